"""`karel judge` on every package of an archive, beside the tools that omegaUp's runner starts for each case."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import measure
from karel import WALK

CLASSIC_EXITS = {"TLE": {1}, "RTE": {2, 3, 4, 5}}


@dataclass
class Problem:
    folder: Path
    reference: Path
    others: list[Path]  # In the package.
    borrowed: list[Path]  # The rest of those that its tests.json names, most of them trivial.


def judge_command(options: argparse.Namespace, folder: Path, solutions: list[Path]) -> measure.Command:
    return [options.jugada, "karel", "judge", folder, *solutions]


def judged(options: argparse.Namespace, folder: Path, solutions: list[Path]) -> Any:
    return json.loads(measure.run([*judge_command(options, folder, solutions), "--json"]).output)


def tested_programs(folder: Path) -> set[Path]:
    listing = folder / "tests" / "tests.json"
    entries = json.loads(listing.read_bytes()).get("solutions", []) if listing.exists() else []
    return {path.resolve() for entry in entries if (path := listing.parent / entry["filename"]).is_file()}


def problems(options: argparse.Namespace, validator: str) -> Iterator[Problem]:
    Path("walk.kj").write_bytes(WALK)
    for folder in sorted(cases.parent for cases in options.archive.glob("**/cases")):
        answer = judged(options, folder, [Path("walk.kj")])
        if answer.get("reference") and answer["validator"].startswith(validator):
            reference = (folder / answer["reference"]).resolve()
            programs = {path.resolve() for path in folder.glob("**/*.k[pj]") if path.is_file() and path.stat().st_size}
            yield Problem(folder, reference, sorted(programs - {reference}),
                          sorted(tested_programs(folder) - programs - {reference}))


def cases_of(options: argparse.Namespace, folder: Path, solution: Path) -> list[tuple[Any, bytes]]:
    """Each case's result and world."""
    return [(case, (folder / "cases" / f"{case['name']}.in").read_bytes())
            for group in judged(options, folder, [solution])["results"][0]["groups"] for case in group["cases"]]


def peer_seconds(options: argparse.Namespace, folder: Path, solution: Path) -> float:
    """The peer only compiles and runs: it neither makes the expected outputs nor compares them."""
    seconds = measure.run(["node", options.kareljs, "compile", solution, "-o", "a.kx"]).seconds
    for case, world in cases_of(options, folder, solution):
        done = measure.run([options.classic_vm, "a.kx"], world)
        if done.exit not in CLASSIC_EXITS.get(case["verdict"], {0}):
            sys.exit(f"{solution}: jugada says {case['verdict']} on {case['name']}, and the peer exits {done.exit}")
        seconds += done.seconds
    return seconds


@dataclass
class Tally:
    title: str
    solutions: int = 0
    peer: float = 0
    ours: float = 0
    megabytes: int = 0

    def add(self, options: argparse.Namespace, folder: Path, solutions: list[Path], peer: float) -> None:
        command = judge_command(options, folder, solutions)
        self.solutions += len(solutions)
        self.peer += peer
        self.ours += measure.quickest(measure.answered(command) for _ in range(options.repeats)).seconds
        self.megabytes = max(self.megabytes, measure.megabytes(command))


def report(*tallies: Tally) -> None:
    measure.header("In one call for each package", "Solutions", "Peer, ms", "jugada, ms", "Ratio", "MB")
    for tally in tallies:
        measure.row(tally.title, tally.solutions, round(1000 * tally.peer), round(1000 * tally.ours),
                    tally.peer / tally.ours, tally.megabytes)


def time_tokens(options: argparse.Namespace) -> None:
    tallies = Tally("Its official solution"), Tally("All its programs"), Tally("Those and all that its authors test")
    for problem in problems(options, "token"):
        solutions: list[Path] = []
        seconds = 0.0
        for tally, more in zip(tallies, ([problem.reference], problem.others, problem.borrowed)):
            solutions += more
            seconds += sum(peer_seconds(options, problem.folder, solution) for solution in more)
            tally.add(options, problem.folder, solutions, seconds)
    report(*tallies)


def time_validators(options: argparse.Namespace) -> None:
    """The peer's time is only that of starting Python on the validator for each case."""
    tally = Tally("Its official solution")
    for problem in problems(options, "custom-py3"):
        script = next(problem.folder.glob("validator.*"))
        validate: measure.Command = ["env", f"PYTHONPATH={options.libkarel}", "python3", script]
        seconds = 0.0
        for case, world in cases_of(options, problem.folder, problem.reference):
            output = measure.answered([options.jugada, "karel", "run", problem.reference], world).output
            Path("data.in").write_bytes(world)
            Path("data.out").write_bytes(output)
            done = measure.answered([*validate, case["name"], "kp"], output)
            if float(done.output.split()[0]) != case["fraction"]:
                sys.exit(f"{problem.folder}: the validator disagrees on {case['name']}")
            seconds += done.seconds
        tally.add(options, problem.folder, [problem.reference], seconds)
    report(tally)
