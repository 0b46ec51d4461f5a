"""Time `jugada frog count` beside barvinok's iscc, in one run.

The region is |x1| + ... + |xd| <= R. Both programs run alternately, and each keeps its least CPU time (user plus
system, whole process). Where iscc answers, the counts must agree; where it has not in 10 s, the row has no ratio.
"""

import argparse
import itertools
import json
import random
import re
import sys
from pathlib import Path

import measure

Jumps = list[tuple[int, ...]]

PEER_SECONDS = 10
SETS = {
    "G2": "(7,2) (2,7) (-5,-10) (-10,-5)",
    "P2": "(7,2) (2,7) (5,10) (10,5)",
    "P2b": "(17,2) (3,19) (11,13) (8,5) (6,23) (29,7)",
    "M2": "(7,2) (-7,-2) (2,7) (5,10) (3,11)",
    "G3": "(7,2,1) (1,7,2) (2,1,7) (-5,-10,-3) (-3,-5,-10) (-10,-3,-5)",
    "P3": "(3,1,0) (0,3,1) (1,0,3) (2,2,1) (1,2,4)",
    "M3": "(2,1,-1) (-2,-1,1) (3,0,1) (0,2,1) (1,3,4)",
    "G4": "(3,1,0,2) (2,3,1,0) (0,2,3,1) (1,0,2,3) (-4,-2,-5,-1) (-1,-4,-2,-5)",
    "P4": "(2,1,0,0) (0,2,1,0) (0,0,2,1) (1,0,0,2) (1,1,1,1) (3,0,1,1)",
    "M4": "(1,-1,2,0) (-1,1,-2,0) (2,1,0,0) (0,2,1,0) (0,0,2,1) (1,0,1,3)",
}


def parse_jumps(text: str) -> Jumps:
    return [tuple(map(int, point.split(","))) for point in re.findall(r"\((.*?)\)", text)]


def command(jugada: Path, jumps: Jumps, radius: str) -> measure.Command:
    region = "+".join(f"|{name}|" for name in "xyzw"[:len(jumps[0])]) + f" <= {radius}"
    return [jugada, "frog", "count", "--jumps", " ".join(map(str, jumps)), "--region", region, "--json"]


def count(jugada: Path, jumps: Jumps, radius: str) -> measure.Run:
    return measure.answered(command(jugada, jumps, radius))


def iscc_script(jumps: Jumps, radius: int) -> bytes:
    """iscc has no absolute value, so the region is one inequality for each choice of signs."""
    axes = "xyzw"[:len(jumps[0])]
    times = [f"m{index}" for index in range(len(jumps))]
    conditions = [f"{name} >= 0" for name in times]
    for axis, name in enumerate(axes):
        conditions.append(f"{name} = " + "".join(f"{jump[axis]:+}{m}" for jump, m in zip(jumps, times)).lstrip("+"))
    for signs in itertools.product("+-", repeat=len(axes)):
        conditions.append("".join(sign + name for sign, name in zip(signs, axes)).lstrip("+") + f" <= {radius}")
    return f"card {{[{','.join(axes)}]: exists {','.join(times)}: {' and '.join(conditions)}}};\n".encode()


def compare(options: argparse.Namespace, jumps: Jumps) -> tuple[measure.Run, measure.Run]:
    def ours() -> measure.Run:
        return count(options.jugada, jumps, "10^100")

    def theirs() -> measure.Run:
        return measure.run([options.iscc], iscc_script(jumps, 10**100), PEER_SECONDS)

    first = theirs()
    if first.timed_out:
        return measure.quickest(ours() for _ in range(options.repeats)), first
    mine, peer = measure.alternate(ours, theirs, options.repeats)
    if re.findall(r"\d+", peer.output.decode()) != [json.loads(mine.output)["count"]]:
        sys.exit(f"the counts differ on {jumps}: iscc says {peer.output!r}")
    return mine, peer


def time_named_sets(options: argparse.Namespace) -> None:
    print("| Set | iscc, ms | jugada, ms | Ratio | MB | 10^1000 over 10^100 | Formula, ms |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    ratios = []
    for name, text in SETS.items():
        jumps = parse_jumps(text)
        ours, peer = compare(options, jumps)
        longer, formula = (measure.quickest(count(options.jugada, jumps, radius) for _ in range(options.repeats))
                           for radius in ("10^1000", "n"))
        ratios.append(measure.ratio(ours, peer))
        theirs = f"over {1000 * PEER_SECONDS}" if peer.timed_out else f"{1000 * peer.seconds:.1f}"
        megabytes = measure.megabytes(command(options.jugada, jumps, "10^100"))
        print(f"| {name} | {theirs} | {1000 * ours.seconds:.1f} | {measure.ratio_text(ratios[-1])} "
              f"| {megabytes} | {longer.seconds / ours.seconds:.1f} | {1000 * formula.seconds:.1f} |", flush=True)
    print(f"\nRatio: {measure.summary(ratios)}.")


def time_random_sets(options: argparse.Namespace) -> None:
    times = []
    for seed in range(100):
        draw = random.Random(seed)
        jumps: Jumps = draw.sample(list(itertools.product(range(13), repeat=2)), draw.randint(4, 6))
        times.append(measure.quickest(count(options.jugada, jumps, "10^100") for _ in range(options.repeats)).seconds)
    times.sort()
    print(f"100 random sets of four to six jumps in [0,12]^2: median {1000 * times[50]:.1f} ms, "
          f"slowest {1000 * times[-1]:.1f} ms")
