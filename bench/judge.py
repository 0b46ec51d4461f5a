#!/usr/bin/env python3
"""Time `jugada karel judge`, and the drop-in `karel`, beside the tools that they replace, in one run.

Each package under ARCHIVE is judged with its official solution. A token-validated one is compared with `kareljs
compile` plus its C++ VM on each case. A custom-validated one is compared with starting Python on its validator for
each case, which is timed alone and takes libkarel from LIBKAREL.
"""

import argparse
import json
import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import measure

WALK = b"class program { program() { while (frontIsClear) move(); } }"


@dataclass
class Problem:
    folder: Path
    solution: Path
    validator: str
    cases: list[str]


def read_problem(jugada: Path, folder: Path, anything: Path) -> Problem | None:
    answer: Any = json.loads(measure.run([jugada, "karel", "judge", folder, anything, "--json"]).output)
    if not answer.get("reference"):
        return None
    cases = [case["name"] for group in answer["results"][0]["groups"] for case in group["cases"]]
    return Problem(folder, folder / answer["reference"], answer["validator"], cases)


def peer_with_tokens(problem: Problem, kareljs: Path, machine: Path) -> float:
    seconds = measure.run(["node", kareljs, "compile", problem.solution, "-o", "main.kx"]).seconds
    for name in problem.cases:
        done = measure.run([machine, "main.kx"], (problem.folder / "cases" / f"{name}.in").read_bytes())
        if done.exit != 0:
            sys.exit(f"{problem.folder}: the peer fails on {name}")
        seconds += done.seconds
    return seconds


def peer_with_python(problem: Problem, jugada: Path, libkarel: Path) -> float:
    seconds = 0.0
    for name in problem.cases:
        world = (problem.folder / "cases" / f"{name}.in").read_bytes()
        output = measure.run([jugada, "karel", "run", problem.solution], world).output
        Path("data.in").write_bytes(world)
        Path("data.out").write_bytes(output)
        script = next(problem.folder.glob("validator.*"))
        done = measure.run(["env", f"PYTHONPATH={libkarel}", "python3", "-B", script, name, "kp"], output)
        if float(done.output.split()[0]) != 1:
            sys.exit(f"{problem.folder}: the validator refuses {name}")
        seconds += done.seconds
    return seconds


def time_packages(options: argparse.Namespace) -> None:
    totals: dict[str, list[tuple[float, float]]] = {"token": [], "custom": []}
    memory = 0.0
    for cases in sorted(options.archive.glob("**/cases")):
        problem = read_problem(options.jugada, cases.parent, Path("walk.kj"))
        if problem is None or problem.validator == "custom-py2":
            continue
        command = [options.jugada, "karel", "judge", problem.folder, problem.solution]
        ours = measure.quickest(measure.run(command) for _ in range(3))
        memory = max(memory, ours.megabytes)
        if problem.validator == "custom-py3":
            totals["custom"].append((peer_with_python(problem, options.jugada, options.libkarel), ours.seconds))
        else:
            totals["token"].append((peer_with_tokens(problem, options.kareljs, options.classic_vm), ours.seconds))
    print("| Validator | Packages | Peer, s | jugada, s | Ratio | By package |")
    print("| --- | ---: | ---: | ---: | ---: | --- |")
    for kind, pairs in totals.items():
        theirs, mine = (sum(times) for times in zip(*pairs))
        print(f"| {kind} | {len(pairs)} | {theirs:.2f} | {mine:.3f} | {theirs / mine:.1f} "
              f"| {measure.summary(peer / own for peer, own in pairs)} |")
    print(f"\nMost memory: {memory:.0f} MB\n")


def square_world(side: int) -> bytes:
    cells = [(x, y) for x in range(1, side + 1) for y in range(1, side + 1)]
    items = "".join(f'<monton x="{x}" y="{y}" zumbadores="{x + y}"/>\n' for x, y in cells)
    items += "".join(f'<pared x1="{x - 1}" y1="{y}" x2="{x}"/>\n' for x, y in cells if x > 1 and y < side)
    return (f'<ejecucion><mundos><mundo nombre="m" ancho="{side}" alto="{side}">\n{items}</mundo></mundos><programas>'
            '<programa nombre="p1" xKarel="1" yKarel="1" direccionKarel="NORTE" mochilaKarel="0">'
            '<despliega tipo="UNIVERSO"/></programa></programas></ejecucion>').encode()


def time_drop_in(jugada: Path, machine: Path) -> None:
    Path("karel").symlink_to(jugada)
    measure.run([jugada, "karel", "compile", "walk.kj", "--dialect", "rekarel"])
    print("| World | ReKarel VM, ms | `karel`, ms | Ratio |\n| --- | ---: | ---: | ---: |")
    for side in (5, 100):
        world = square_world(side)
        ours, theirs = measure.alternate(lambda: measure.run(["./karel", "walk.kx"], world),
                                         lambda: measure.run([machine, "walk.kx"], world), 100)
        if ours.output != theirs.output:
            sys.exit("the two machines disagree")
        print(f"| {side} × {side}, full | {theirs.seconds * 1000:.2f} | {ours.seconds * 1000:.2f} "
              f"| {theirs.seconds / ours.seconds:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("jugada", "archive", "kareljs", "classic_vm", "rekarel_vm", "libkarel"):
        parser.add_argument(name, metavar=name.upper(), type=lambda path: Path(path).resolve())
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("walk.kj").write_bytes(WALK)
        time_packages(options)
        time_drop_in(options.jugada, options.rekarel_vm)


if __name__ == "__main__":
    main()
