"""What the benchmarks share: the CPU time and the peak memory of a process, and their tables."""

import os
import resource
import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    seconds: float  # User and system, with those of the children that it waited for.
    exit: int
    output: bytes
    timed_out: bool


def run(command: Command, stdin: bytes = b"", cpu_limit: int | None = None) -> Run:
    """A process that reaches `cpu_limit` seconds is stopped, and its `seconds` are then that limit."""
    def limit() -> None:
        if cpu_limit is not None:
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_CPU, (cpu_limit, cpu_limit + 1))

    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as sink:
        source.write(stdin)
        source.seek(0)
        process = subprocess.Popen(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL,
                                   preexec_fn=None if cpu_limit is None else limit)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        sink.seek(0)
        output = sink.read()
    timed_out = cpu_limit is not None and process.returncode == -signal.SIGXCPU
    seconds = float(cpu_limit or 0) if timed_out else usage.ru_utime + usage.ru_stime
    return Run(seconds, process.returncode, output, timed_out)


def answered(command: Command, stdin: bytes = b"") -> Run:
    done = run(command, stdin)
    if done.exit != 0:
        sys.exit(f"exit {done.exit}: {shlex.join(map(str, command))[:300]}")
    return done


def kilobytes(command: Command, stdin: bytes = b"") -> int:
    """Peak resident memory, in one more run. GNU time starts it, since Linux would count this interpreter's too."""
    with tempfile.NamedTemporaryFile("r") as report:
        run(["time", "--format=%M", f"--output={report.name}", *command], stdin)
        return int(report.read().split()[-1])


def megabytes(command: Command, stdin: bytes = b"") -> int:
    return round(kilobytes(command, stdin) / 1024)


def header(*titles: str) -> None:
    row(*titles)
    row("---", *["---:"] * (len(titles) - 1))


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def quickest(runs: Iterable[Run]) -> Run:
    return min(runs, key=lambda done: done.seconds)


def alternate(ours: Callable[[], Run], theirs: Callable[[], Run], repeats: int) -> tuple[Run, Run]:
    """The quickest of each, run in turns so that a busy moment falls on both."""
    pairs = [(ours(), theirs()) for _ in range(repeats)]
    return quickest(mine for mine, _ in pairs), quickest(peer for _, peer in pairs)


def ratio(ours: Run, peer: Run) -> float | None:
    """A peer that was stopped has no time, and so the row has no ratio."""
    return None if peer.timed_out else peer.seconds / ours.seconds


def ratio_text(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}"


def summary(ratios: Sequence[float | None]) -> str:
    values = [value for value in ratios if value is not None]
    if not values:
        return "none, since the peer finishes no row"
    text = f"geometric mean {statistics.geometric_mean(values):.1f}x, least {min(values):.1f}x"
    stopped = len(ratios) - len(values)
    return f"{text}, on the {len(values)} rows that the peer finishes; it is stopped on {stopped}" if stopped else text
