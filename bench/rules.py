"""Time the rule language beside a C++ program written for each model of bench/rules, and one model beside Spin.

Unlike the other parts, a ratio here is jugada's figure over the peer's, so less is better. The peers are compiled
first, which is not timed; jugada's time includes reading and compiling the rule.
"""

import argparse
import json
import re
import shlex
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import measure

MODELS = Path(__file__).resolve().parent / "rules"


@dataclass(frozen=True)
class Model:
    name: str
    words: str  # jugada's arguments, where RULE stands for the model's file.
    keys: tuple[str, ...]  # Those of jugada's answer that the C++ program prints, in order.
    libraries: tuple[str, ...] = ()

    def command(self, jugada: Path) -> measure.Command:
        rule = f"@{MODELS / self.name}.rule"
        return [jugada, *(rule if word == "RULE" else word for word in shlex.split(self.words)), "--json"]

    def answer(self, done: measure.Run) -> list[str]:
        answer = json.loads(done.output)
        return [str(answer[key]) for key in self.keys]


SLIDING = Model("sliding", "frog count --jumps RULE", ("count",))
ROWS = [
    SLIDING,
    Model("domineering", "game solve RULE", ("winner", "winning_move_count")),
    Model("chain", "frog expect --jumps RULE", ("expected",), ("-lgmpxx", "-lgmp")),
    Model("avoiding", "frog paths --jumps RULE --to 'x > y' --exactly 14", ("count",)),
    Model("divisors", "game solve RULE", ("score",)),
    Model("torus", "frog paths --jumps RULE --to '(1,2)' --exactly 1000 --mod 1000000007", ("remainder",)),
]


def build(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{done.stderr}exit {done.returncode}: {shlex.join(map(str, command))}")


def compare(options: argparse.Namespace, model: Model, peer: measure.Command, pattern: str) -> tuple[float, float]:
    """Prints the model's row, and gives its ratios of time and of memory. `pattern` captures the peer's answer."""
    command = model.command(options.jugada)
    ours, theirs = measure.alternate(lambda: measure.answered(command), lambda: measure.answered(peer), options.repeats)
    found = re.search(pattern, theirs.output.decode())
    if found is None or found[1].split() != model.answer(ours):
        sys.exit(f"{model.name}: jugada answers {' '.join(model.answer(ours))[:300]}, "
                 f"and the peer {found[1][:300] if found else 'nothing'}")
    our_memory, their_memory = measure.kilobytes(command), measure.kilobytes(peer)
    time, memory = ours.seconds / theirs.seconds, our_memory / their_memory
    measure.row(model.name, f"{1000 * theirs.seconds:.0f}", f"{1000 * ours.seconds:.0f}", f"{time:.2f}",
                their_memory / 1024, our_memory / 1024, f"{memory:.2f}")
    return time, memory


def header(peer: str) -> None:
    measure.header("Model", f"{peer}, ms", "jugada, ms", f"Time over {peer}", f"{peer}, MB", "jugada, MB",
                   f"Memory over {peer}")


def summary(ratios: list[float]) -> str:
    return f"geometric mean {statistics.geometric_mean(ratios):.2f}x, greatest {max(ratios):.2f}x"


def time_models(options: argparse.Namespace) -> None:
    for model in ROWS:
        build("g++", "-std=c++20", "-O2", MODELS / f"{model.name}.cpp", "-o", model.name, *model.libraries)
    header("C++")
    ratios = [compare(options, model, [f"./{model.name}"], r"(.+)") for model in ROWS]
    print(f"\nTime: {summary([time for time, _ in ratios])}. Memory: {summary([memory for _, memory in ratios])}.")


def time_spin(options: argparse.Namespace) -> None:
    build(options.spin, "-a", MODELS / "sliding.pml")
    build("gcc", "-O2", "-DSAFETY", "-DNOREDUCE", "pan.c", "-o", "pan")
    header("Spin")
    # The table has as many slots as the C++ program's, and the stack has room for a path through every position.
    compare(options, SLIDING, ["./pan", "-E", "-w22", "-m2000000"], r"(\d+) states, stored")
