#!/usr/bin/env python3
"""Time the programs of bench/karel on jugada and on ReKarel's C++ VM, in one run.

Both must print the stored result. They run alternately, and each keeps its least CPU time (user plus system, whole
process). jugada starts from the source; the peer gets the bytecode already compiled.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import measure

PROGRAMS = Path(__file__).parent / "karel"


def checked_run(command: measure.Command, program: Path) -> measure.Run:
    done = measure.run(command, program.with_suffix(".in").read_bytes())
    if done.exit != 0 or done.output != program.with_suffix(".out").read_bytes():
        sys.exit(f"{command[0]}: exit {done.exit}, and not the expected result of {program.name}")
    return done


def compare(options: argparse.Namespace, program: Path) -> tuple[measure.Run, measure.Run]:
    source = [str(program), "--dialect", "rekarel"]
    with tempfile.TemporaryDirectory() as folder:
        bytecode = Path(folder, "program.kx")
        subprocess.run([options.jugada, "karel", "compile", *source, "-o", bytecode], check=True, capture_output=True)
        ours = [options.jugada, "karel", "run", *source, "--engine", options.engine]
        return measure.alternate(lambda: checked_run(ours, program),
                                 lambda: checked_run([options.peer, bytecode], program), options.repeats)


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
        ours, peer = compare(options, program)
        ratios.append(peer.seconds / ours.seconds)
        print(f"| {program.stem} | {1000 * peer.seconds:.0f} | {1000 * ours.seconds:.1f} | {ratios[-1]:.1f} |",
              flush=True)
    print(measure.summary(ratios))


if __name__ == "__main__":
    main()
