#!/usr/bin/env python3
"""Time the programs of bench/karel on jugada and on ReKarel's C++ VM, in one run.

Both must print the stored result. They run alternately, and each keeps its least CPU time (user plus system, whole
process). jugada starts from the source; the peer gets the bytecode already compiled.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAMS = Path(__file__).parent / "karel"


def cpu_seconds_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], program: Path) -> float:
    before = cpu_seconds_so_far()
    with program.with_suffix(".in").open("rb") as world:
        done = subprocess.run(command, stdin=world, capture_output=True)
    seconds = cpu_seconds_so_far() - before
    if done.returncode != 0 or done.stdout != program.with_suffix(".out").read_bytes():
        sys.exit(f"{' '.join(command)}: exit {done.returncode}, and not the expected result of {program.name}")
    return seconds


def measure(options: argparse.Namespace, program: Path) -> tuple[float, float]:
    """The peer's time and jugada's."""
    source = [str(program), "--dialect", "rekarel"]
    with tempfile.TemporaryDirectory() as folder:
        bytecode = str(Path(folder, "program.kx"))
        subprocess.run([options.jugada, "karel", "compile", *source, "-o", bytecode], check=True, capture_output=True)
        ours = [options.jugada, "karel", "run", *source, "--engine", options.engine]
        pairs = [(timed([options.peer, bytecode], program), timed(ours, program)) for _ in range(options.repeats)]
    return min(peer for peer, _ in pairs), min(jugada for _, jugada in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jugada", help="the jugada binary")
    parser.add_argument("peer", help="the `karel` binary of ReKarel's C++ VM")
    parser.add_argument("--engine", default="fused")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    print("| Program | ReKarel VM, ms | jugada, ms | Ratio |\n| --- | ---: | ---: | ---: |")
    ratios = []
    for program in sorted(PROGRAMS.glob("*.k[pj]")):
        peer, ours = measure(options, program)
        ratios.append(peer / ours)
        print(f"| {program.stem} | {1000 * peer:.0f} | {1000 * ours:.1f} | {ratios[-1]:.1f} |", flush=True)
    print(f"| geometric mean | | | {statistics.geometric_mean(ratios):.1f} |")


if __name__ == "__main__":
    main()
