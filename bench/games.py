"""Time octal games on jugada, on ogsolve and on Czajka's solver, in one run; then time jugada's other tasks.

All times are CPU seconds of one thread, and the least of the repeats. A peer's answer must agree with jugada's. ogsolve
is told how many heaps a proof needs. Czajka's solver is stopped as soon as it has answered, or once it has taken longer
than ogsolve.
"""

import argparse
import json
import math
import os
import random
import resource
import subprocess
import sys
from dataclasses import dataclass
from typing import Any

import measure

METHODS = ["rc", "rc2", "rcs", "rc2s", "naive"]
LONG_SECONDS = 1.0  # A peer that takes longer runs only once.


@dataclass(frozen=True)
class Row:
    game: str
    method: str | None  # The fastest of ogsolve's; it has none for Grundy's game.
    log_heaps: int | None = None  # Without it, the task is to prove the period.

    @property
    def words(self) -> list[str]:
        task = ["--to", f"2^{self.log_heaps}-1"] if self.log_heaps else ["--prove"]
        return ["game", "sequence", self.game, *task, "--summary", "--json"]

    @property
    def title(self) -> str:
        return f"`{self.game}`, 2^{self.log_heaps} heaps" if self.log_heaps else f"prove `{self.game}`"


ROWS = [Row(".127", "rc2"), Row(".16", "rcs"), Row(".56", "rcs"), Row(".376", "rcs"), Row(".354", "rc"),
        Row(".6", "rc2", 20), Row("grundy", None, 20), Row(".04", "naive", 17)]


def require(text: str, peer: measure.Run) -> measure.Run:
    if not peer.timed_out and text not in peer.output.decode():
        sys.exit(f"a peer does not say “{text}”, but: {peer.output.decode()}")
    return peer


def run_ogsolve(path: str, row: Row, method: str, answer: dict[str, Any], cpu_limit: int | None) -> measure.Run:
    if row.log_heaps:
        last = 2**row.log_heaps - 1
        expected = f"nimber of {last}: {answer['last']} "
    else:
        start, period = answer["values_period"]["preperiod"], answer["values_period"]["period"]
        last = 2 * (start + period) + len(row.game) - 2
        expected = f"period of length {period} and pre-period {start}\n"
    return require(expected, measure.run([path, "0" + row.game, "-m", method, "-n", str(last)], cpu_limit=cpu_limit))


def run_czajka(path: str, row: Row, answer: dict[str, Any], cpu_limit: int) -> measure.Run:
    """It reports at each power of two, and goes on until it has a period."""
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_limit, cpu_limit))

    if row.log_heaps:
        ending, expected = f"n=2^{row.log_heaps} ", f"G[{answer['max_at']}]={answer['max']} "
    else:
        ending, expected = "Found", "start={preperiod} period={period}\n".format(**answer["values_period"])
    process = subprocess.Popen([path, row.game], stdout=subprocess.PIPE, preexec_fn=limit)
    assert process.stdout
    line = next((line for line in process.stdout if line.startswith(ending.encode())), b"")
    os.kill(process.pid, 9)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    process.stdout.close()
    seconds = usage.ru_utime + usage.ru_stime
    timed_out = not line and seconds > 0.9 * cpu_limit
    return require(expected, measure.Run(cpu_limit if timed_out else seconds, process.returncode, line, timed_out))


def compare(options: argparse.Namespace, row: Row) -> tuple[measure.Run, list[measure.Run], list[measure.Run]]:
    ours: list[measure.Run] = []
    ogsolve: list[measure.Run] = []
    czajka: list[measure.Run] = []
    for _ in range(options.repeats):
        ours.append(measure.answered([options.jugada, *row.words]))
        answer = json.loads(ours[-1].output)
        if ogsolve + czajka and measure.quickest(ogsolve + czajka).seconds > LONG_SECONDS:
            continue
        for method in [] if row.method is None else [row.method] + (METHODS if options.all_methods else []):
            cpu_limit = math.ceil(measure.quickest(ogsolve).seconds) if ogsolve else None
            ogsolve.append(run_ogsolve(options.ogsolve, row, method, answer, cpu_limit))
        czajka.append(run_czajka(options.czajka, row, answer, math.ceil(ogsolve[0].seconds) if ogsolve else 600))
    return measure.quickest(ours), ogsolve, czajka


def cell(runs: list[measure.Run]) -> str:
    if not runs:
        return "no such rule"
    best = measure.quickest(runs)
    return f"{'over ' if best.timed_out else ''}{best.seconds:.3g}"


def time_octal_games(options: argparse.Namespace) -> None:
    print("| Task | ogsolve, s | Czajka, s | jugada, s | Ratio | jugada, MB |\n| --- |" + " ---: |" * 5)
    ratios = []
    for row in ROWS:
        ours, ogsolve, czajka = compare(options, row)
        ratios.append(measure.ratio(ours, measure.quickest(ogsolve + czajka)))
        print(f"| {row.title} | {cell(ogsolve)} | {cell(czajka)} | {ours.seconds:.3g} "
              f"| {measure.ratio_text(ratios[-1])} | {measure.megabytes([options.jugada, *row.words])} |", flush=True)
    print(f"\nRatio: {measure.summary(ratios)}.")


def random_rows() -> bytes:
    generator = random.Random(1)
    return " ".join(str(generator.getrandbits(60)) for _ in range(10**6)).encode()


def time_other_tasks(options: argparse.Namespace) -> None:
    piles = ("(a,b,c) -> (a-i*k, b-j*k, c-l*k) for i in 0..1 for j in 0..1 for l in 0..1 if i+j+l > 0 "
             "for k in 1..max(a,b,c)")
    tasks = [
        ("prove `.77`", 3, ["game", "sequence", ".77", "--prove", "--summary"]),
        ("prove `.07`", 3, ["game", "sequence", ".07", "--prove", "--summary"]),
        ("`wythoff`, 100 digits", 5, ["game", "solve", "wythoff", "10^99", "7^118"]),
        ("`fibonacci`, 100 digits", 5, ["game", "solve", "fibonacci", "10^99"]),
        ("`kayles`, 100 digits", 5, ["game", "solve", "kayles", "10^99", "7^118"]),
        ("take a square, to 10^5", 100,
         ["game", "sequence", "n -> n - k for k in 1..n if k is square", "--to", "10^5"]),
        ("three linked piles up to 100", 2000,
         ["game", "count", piles, "(a,b,c) for a in 0..100 for b in a..100 for c in b..100", "--sum", "a+b+c"]),
        ("1249 heaps up to 12491249", 100,
         ["game", "count", "4.330300003", "1..12491249", "--heaps", "1249", "--unordered", "--mod", "912491249"]),
        ("`nim` with 10^6 rows of 60 bits", 300, ["nim", "-"]),
    ]
    print("| Task | Target, ms | jugada, ms |\n| --- | ---: | ---: |")
    for title, target, arguments in tasks:
        command = [options.jugada, *arguments, "--json"]
        rows = random_rows() if "-" in arguments else b""
        repeats = options.repeats * (10 if target < 10 else 1)  # Starting a process is most of these, and varies.
        done = measure.quickest(measure.answered(command, rows) for _ in range(repeats))
        print(f"| {title} | {target} | {1000 * done.seconds:.1f} |", flush=True)
