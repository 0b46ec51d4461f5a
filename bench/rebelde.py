"""Time `jugada rebelde solve` beside a SAT model for CaDiCaL in one run, and then counting and very large mazes.

The peer is bench/rebelde/peer_cadical.cpp, the target `rebelde_peer`. Both get the same grid, and every
path is checked. They run alternately, and each keeps its least CPU time (user plus system, whole process). A peer with
no answer after 10 s is not run again, and its row has no ratio.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path
from typing import Any

import measure

TESTS = Path(__file__).resolve().parent.parent / "tests"
sys.path.insert(0, str(TESTS / "tools"))
from witness_rebelde import path_error, read_grid  # type: ignore[import]  # noqa: E402

PEER_SECONDS = 10
PREFIX = "rebelde-bench-"
PATHS_ACROSS_11 = "1568758030464750013214100"  # OEIS A007764.


def bench_cases(command: str) -> list[dict[str, Any]]:
    cases = map(json.loads, (TESTS / "cases" / "rebelde.jsonl").read_text(encoding="utf-8").splitlines())
    return [case for case in cases if case["id"].startswith(PREFIX) and case["args"][1] == command]


def solve_command(jugada: Path, changes: int) -> measure.Command:
    return [jugada, "rebelde", "solve", "-", "--changes", str(changes), "--json"]


def random_grid(jugada: Path, size: str, seed: int = 1) -> str:
    return measure.answered([jugada, "rebelde", "generate", "--size", size, "--exits", "3", "--seed", str(seed),
                             "--format", "grid"]).output.decode()


def is_solution(answer: Any, grid: str, changes: int) -> bool:
    return answer["found"] is True and not path_error(read_grid(grid), changes, answer["path"])


def check_solution(done: measure.Run, grid: str, changes: int, has_path: bool) -> None:
    answer = json.loads(done.output) if done.exit == 0 else {}
    if answer.get("found") != has_path or (has_path and not is_solution(answer, grid, changes)):
        sys.exit(f"exit {done.exit}, and not a right answer for N = {changes}")


def compare(options: argparse.Namespace, grid: str, changes: int, has_path: bool) -> tuple[measure.Run, measure.Run]:
    peer_runs: list[measure.Run] = []

    def run_peer() -> measure.Run:
        if not peer_runs or not peer_runs[-1].timed_out:
            peer_runs.append(measure.run([options.sat_model, str(changes)], grid.encode(), PEER_SECONDS))
        return peer_runs[-1]

    ours, peer = measure.alternate(lambda: measure.run(solve_command(options.jugada, changes), grid.encode()),
                                   run_peer, options.repeats)
    for done in [ours] if peer.timed_out else [ours, peer]:
        check_solution(done, grid, changes, has_path)
    return ours, peer


def time_solving(options: argparse.Namespace) -> None:
    print("| Maze | N | Path | CaDiCaL, ms | jugada, ms | Ratio |\n| --- | ---: | --- | ---: | ---: | ---: |")
    ratios = []
    for case in bench_cases("solve"):
        changes, has_path = case["expect"]["n"], case["expect"]["found"]
        ours, peer = compare(options, case["stdin"], changes, has_path)
        ratios.append(measure.ratio(ours, peer))
        peer_time = "no answer" if peer.timed_out else f"{1000 * peer.seconds:.0f}"
        print(f"| {case['id'].removeprefix(PREFIX)} | {changes} | {'yes' if has_path else 'no'} | {peer_time} "
              f"| {1000 * ours.seconds:.1f} | {measure.ratio_text(ratios[-1])} |", flush=True)
    print(f"\nRatio: {measure.summary(ratios)}.")


def time_near_the_top(options: argparse.Namespace) -> None:
    """A question is open if `exits` leaves some exit undecided."""
    measure.header("Side", "Questions", "Open after 10 s", "Median, ms", "Slowest settled, ms")
    for side in (12, 16, 20):
        command: measure.Command = [options.jugada, "rebelde", "exits", "-", "--json", "--timeout", str(PEER_SECONDS)]
        grids = [random_grid(options.jugada, f"{side}x{side}", seed).encode() for seed in (1, 2)]
        runs = [measure.run([*command, "--changes", str(side * side - short)], grid)
                for grid in grids for short in range(8, 25, 4)]
        if any(done.exit not in (0, 3) for done in runs):
            sys.exit(f"`exits` fails on a side of {side}")
        measure.row(side, len(runs), sum(done.exit == 3 for done in runs),
                    1000 * statistics.median(done.seconds for done in runs),
                    1000 * max(done.seconds for done in runs if done.exit == 0))


def time_alone(options: argparse.Namespace) -> None:
    def timed(task: str, command: measure.Command, grid: str) -> measure.Run:
        done = measure.quickest(measure.run(command, grid.encode()) for _ in range(options.repeats))
        print(f"| {task} | {1000 * done.seconds:.0f} | {measure.megabytes(command, grid.encode())} |", flush=True)
        return done

    print("| Task | ms | Peak MB |\n| --- | ---: | ---: |")
    counts = [(case["stdin"], case["expect"]["total"]) for case in bench_cases("count")]
    for grid, total in [*counts, ("1" * 10 + "0\n" + ("1" * 11 + "\n") * 10, PATHS_ACROSS_11)]:
        side, exits = len(grid.split()), grid.count("0")
        done = timed(f"count {side} × {side}, {exits} exit{'s' * (exits > 1)}",
                     [options.jugada, "rebelde", "count", "-", "--json"], grid)
        if done.exit != 0 or json.loads(done.output)["total"] != total:
            sys.exit(f"exit {done.exit}, and not the total {total}")
    long_count: measure.Command = [options.jugada, "rebelde", "count", "-", "--json", "--timeout", "0"]
    grid = random_grid(options.jugada, "11x40")
    measure.row("count 11 × 40, 3 exits", round(1000 * measure.answered(long_count, grid.encode()).seconds),
                measure.megabytes(long_count, grid.encode()))
    grid, changes = random_grid(options.jugada, "1000x1000"), 500_000
    check_solution(timed(f"solve 1000 × 1000, N = {changes}", solve_command(options.jugada, changes), grid),
                   grid, changes, True)
