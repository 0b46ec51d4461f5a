"""Time the counts of counting/bench.jsonl beside Normaliz and LattE, in one run.

Each case has its answer, and its input for each peer that can take it. A peer is stopped after 10 s, or once it is
slower than the other.
"""

import argparse
import functools
import json
import math
import re
import sys
from pathlib import Path
from typing import Any

import measure

CASES = Path(__file__).resolve().parent / "counting" / "bench.jsonl"
PEER_SECONDS = 10


def run_peer(binary: Path, task: dict[str, Any], seconds: int) -> measure.Run:
    Path(task["file"]).write_text(task["input"], encoding="utf-8")
    return measure.run([binary, *task["args"]], cpu_limit=seconds)


def check_peer(name: str, done: measure.Run, case: dict[str, Any]) -> None:
    said = Path("problem.out").read_text(encoding="utf-8") if name == "normaliz" else done.output.decode()
    if not set(case["expect"].values()) & set(re.findall(r"\d+", said)):
        sys.exit(f"{name} does not give the answer of {case['id']}")


def time_counts(options: argparse.Namespace) -> None:
    measure.header("Case", "Faster peer", "Peer, ms", "jugada, ms", "Ratio", "MB")
    ratios = []
    for case in map(json.loads, CASES.read_text(encoding="utf-8").splitlines()):
        command = [options.jugada, *case["args"], "--json"]
        ours = functools.partial(measure.answered, command)
        mine = measure.quickest(ours() for _ in range(options.repeats))
        answer = json.loads(mine.output)
        if any(answer[key] != value for key, value in case["expect"].items()):
            sys.exit(f"wrong answer on {case['id']}")
        best: tuple[str, measure.Run] | None = None
        for name, task in case["peers"].items():
            seconds = math.ceil(best[1].seconds) if best else PEER_SECONDS
            theirs = functools.partial(run_peer, getattr(options, name), task, seconds)
            peer = theirs()
            if not peer.timed_out and (not best or peer.seconds < 2 * best[1].seconds):
                check_peer(name, peer, case)
                again, peer = measure.alternate(ours, theirs, options.repeats)
                mine = measure.quickest([mine, again])
                best = best if best and best[1].seconds <= peer.seconds else (name, peer)
        ratio = measure.ratio(mine, best[1]) if best else None
        ratios += [ratio] if case["peers"] else []
        measure.row(case["id"].removeprefix("counting-bench-"), best[0] if best else "–",
                    1000 * best[1].seconds if best else "–", 1000 * mine.seconds, measure.ratio_text(ratio),
                    measure.megabytes(command))
    print(f"\nRatio: {measure.summary(ratios)}.")
