"""`karel shrink` and `karel stress` on the packages of an archive. No Python runs, so no validator does."""

import argparse
import json
import statistics
import sys
from pathlib import Path
from typing import Any

import judge
import measure

WORLDS = 2_000
ONE_IN = 20  # The peer runs one of every so many of those worlds.


def answer_of(command: measure.Command) -> Any:
    return json.loads(measure.run([*command, "--json"]).output)


def time_shrinking(options: argparse.Namespace) -> None:
    """Shrinks every wrong program from the largest case that it fails."""
    rows: dict[str, list[tuple[float, Any]]] = {}
    for problem in judge.problems(options, "token"):
        for result in judge.judged(options, problem.folder, problem.others)["results"] if problem.others else []:
            failed = [case for group in result["groups"] for case in group["cases"] if case["verdict"] != "AC"]
            if not failed:
                continue
            case = max(failed, key=lambda case: (problem.folder / "cases" / f"{case['name']}.in").stat().st_size)
            command = [options.jugada, "karel", "shrink", problem.folder, result["solution"], "--case", case["name"],
                       "--no-validator", "--json"]
            done = measure.quickest(measure.answered(command) for _ in range(options.repeats))
            for found in json.loads(done.output)["found"]:
                rows.setdefault("TLE" if case["verdict"] == "TLE" else "WA or RTE", []).append((done.seconds, found))
    measure.header("Verdict", "Programs", "Minimal", "Items before", "after", "Cells before", "after", "Median, ms",
                   "Most, ms")
    for verdict, results in sorted(rows.items(), reverse=True):
        sizes = [round(statistics.median(found[when][key] for _, found in results))
                 for key in ("items", "cells") for when in ("start_size", "size")]
        times = [1000 * seconds for seconds, _ in results]
        measure.row(verdict, len(results), sum(found["minimal"] for _, found in results), *sizes,
                    round(statistics.median(times)), round(max(times)))


def peer_seconds(options: argparse.Namespace, programs: list[Path], worlds: list[str]) -> float:
    """The peer only runs: it is given the bytecode and the worlds, and compares nothing."""
    seconds = 0.0
    for program in programs:
        measure.answered([options.jugada, "karel", "compile", program, "--dialect", "classic", "-o", "a.kx"])
        for world in worlds:
            done = measure.run([options.classic_vm, "a.kx"], world.encode())
            if b"<resultados" not in done.output:
                sys.exit(f"{program}: the peer gives no result")
            seconds += done.seconds
    return seconds


def time_stress(options: argparse.Namespace) -> None:
    """Stresses each reference against one more right program. Making the worlds and shrinking them count too."""
    rates: list[tuple[float, float, str]] = []
    for problem in judge.problems(options, "token"):
        results = judge.judged(options, problem.folder, problem.others)["results"] if problem.others else []
        for solution in [Path(result["solution"]) for result in results if result["verdict"] == "AC"][:1]:
            command = [options.jugada, "karel", "stress", problem.folder, solution, "--worlds", str(WORLDS),
                       "--no-validator"]
            answer = answer_of([*command, "--sample", str(ONE_IN)])
            if answer.get("worlds"):
                ours = measure.quickest(measure.answered(command) for _ in range(options.repeats)).seconds
                peer = peer_seconds(options, [problem.reference, solution], answer["sample"])
                rates.append((answer["worlds"] / ours, len(answer["sample"]) / peer, problem.folder.name))
    rates.sort(key=lambda rate: rate[0] / rate[1])
    measure.header("Package", "Peer, worlds a second", "jugada", "Ratio")
    for title, (ours, peer, name) in [("worst", rates[0]), ("median", rates[len(rates) // 2]), ("best", rates[-1])]:
        measure.row(f"{name}, the {title}", round(peer), round(ours), ours / peer)
    print(f"\nRatio on {len(rates)} packages: {measure.summary([ours / peer for ours, peer, _ in rates])}.")
