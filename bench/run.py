#!/usr/bin/env python3
"""jugada's benchmark. It checks each answer, times jugada and a peer in turns, and keeps each one's least CPU time
(user plus system, whole process). A part whose peer is not given is skipped, and says so."""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import counting
import frog
import games
import growth
import judge
import karel
import rebelde
import rules
import setting

PEERS = {
    "rekarel-vm": "the `karel` binary of ReKarel's C++ VM",
    "classic-vm": "the `karel` binary of karel.js's C++ VM",
    "kareljs": "karel.js's `kareljs` script, which runs under node",
    "archive": "a folder of omegaUp problems",
    "libkarel": "the folder that holds omegaUp's `libkarel` package",
    "iscc": "the `iscc` binary of barvinok",
    "normaliz": "the `normaliz` binary, 3.10 or later",
    "latte": "the `count` binary of LattE",
    "ogsolve": "the `ogsolve` binary of beling/impartial-games",
    "czajka": "the C++ `analyze` binary of tczajka/octal-games",
    "sat-model": "the binary built from bench/rebelde/peer_cadical.cpp",
    "spin": "the `spin` binary of the model checker Spin",
}
PARTS: list[tuple[str, str, list[str], Callable[[argparse.Namespace], None]]] = [
    ("karel", "Long Karel runs", ["rekarel-vm"], karel.time_programs),
    ("karel", "Short Karel runs, as the drop-in `karel`", ["rekarel-vm"], karel.time_start),
    ("judge", "Judging with a token validator", ["archive", "kareljs", "classic-vm"], judge.time_tokens),
    ("judge", "Judging with a custom validator", ["archive", "libkarel"], judge.time_validators),
    ("setting", "Shrinking the wrong solutions of an archive", ["archive"], setting.time_shrinking),
    ("setting", "Stress beside a loop over karel.js's VM", ["archive", "classic-vm"], setting.time_stress),
    ("frog", "The frog beside iscc", ["iscc"], frog.time_named_sets),
    ("frog", "The frog on random jumps", [], frog.time_random_sets),
    ("counting", "Counting beside Normaliz and LattE", ["normaliz", "latte"], counting.time_counts),
    ("games", "Octal games", ["ogsolve", "czajka"], games.time_octal_games),
    ("games", "Other games", [], games.time_other_tasks),
    ("rules", "The rule language beside a C++ program for each model", [], rules.time_models),
    ("rules", "The rule language beside Spin", ["spin"], rules.time_spin),
    ("rebelde", "Rebelde beside a SAT model", ["sat-model"], rebelde.time_solving),
    ("rebelde", "Rebelde near the largest N", [], rebelde.time_near_the_top),
    ("rebelde", "Rebelde's counts and large mazes", [], rebelde.time_alone),
    ("growth", "Each engine at ten times its usual size", [], growth.time_growth),
]


def existing(path: str) -> Path:
    if not Path(path).exists():
        raise argparse.ArgumentTypeError(f"{path} does not exist")
    return Path(path).absolute()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jugada", type=existing, help="the jugada binary")
    parser.add_argument("--only", nargs="+", choices=sorted({part[0] for part in PARTS}))
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--all-methods", action="store_true", help="try each method of ogsolve, not only its fastest")
    for name, meaning in PEERS.items():
        parser.add_argument(f"--{name}", type=existing, metavar="PATH", help=meaning)
    options = parser.parse_args()
    for area, title, peers, work in PARTS:
        if options.only and area not in options.only:
            continue
        print(f"## {title}\n", flush=True)
        if missing := [f"--{name}" for name in peers if getattr(options, name.replace("-", "_")) is None]:
            print(f"Skipped: it needs {', '.join(missing)}.")
        else:
            with tempfile.TemporaryDirectory() as folder:
                os.chdir(folder)
                work(options)
        print(flush=True)


if __name__ == "__main__":
    main()
