"""How each engine's time and memory grow from its usual size to ten times that."""

import argparse
import functools
import json
import math
import operator
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import karel
import measure
import rebelde

HARVEST = Path(__file__).resolve().parent.parent / "examples" / "cosecha"


@dataclass
class Task:
    words: list[str | Path]
    is_right: Callable[[Any], Any]
    stdin: bytes = b""


def karel_steps(_: Path, size: int) -> Task:
    Path("a.kj").write_text(f"class program {{ program() {{ iterate ({size // 5}) "
                            "if (frontIsClear) move(); else turnleft(); } }")
    world = b'<e><condiciones instruccionesMaximasAEjecutar="-1"/><mundo ancho="99" alto="99"/></e>'
    return Task(["karel", "run", "a.kj"], lambda answer: sum(answer["actions"].values()) == size // 5, world)


def karel_cells(_: Path, size: int) -> Task:
    side = math.isqrt(size)
    Path("a.kj").write_bytes(karel.WALK)
    return Task(["karel", "run", "a.kj"], lambda answer: answer["actions"]["move"] == side - 1, karel.full_world(side))


def karel_lines(_: Path, size: int) -> Task:
    functions = "".join(f"void f{index}() {{ if (frontIsClear) move(); }}\n" for index in range(size))
    return Task(["karel", "compile", "-"], lambda answer: answer["bytecode"].count("FORWARD") == size,
                f"class program {{ {functions} program() {{ f0(); }} }}".encode())


def judged_solutions(_: Path, size: int) -> Task:
    return Task(["karel", "judge", HARVEST, *[HARVEST / "solutions" / "una-fila.kj"] * size],
                lambda answer: [result["score"] for result in answer["results"]] == [40] * size)


def frog_digits(_: Path, size: int) -> Task:
    """In n jumps or fewer a knight reaches 14n² − 6n + 5 squares (OEIS A018836)."""
    n = 10**size
    return Task(["frog", "count", "--jumps", "(±1,±2) (±2,±1)", "--at-most", f"10^{size}"],
                lambda answer: int(answer["count"]) == 14 * n * n - 6 * n + 5)


def nim_rows(_: Path, size: int) -> Task:
    rows = [index * 2654435761 % 2**40 for index in range(size)]
    return Task(["nim", "-"], lambda answer: int(answer["nim_sum"]) == functools.reduce(operator.xor, rows),
                " ".join(map(str, rows)).encode())


def searched_heaps(_: Path, size: int) -> Task:
    loses = bytearray(b"\1") * (size + 1)
    for heap in range(size + 1):
        for root in range(1, math.isqrt(size - heap) + 1) if loses[heap] else ():
            loses[heap + root * root] = 0
    return Task(["game", "sequence", "n -> n - k for k in 1..n if k is square", "--to", str(size), "--summary"],
                lambda answer: answer["losing_count"] == sum(loses))


def maze_cells(jugada: Path, size: int) -> Task:
    side = math.isqrt(size)
    grid = rebelde.random_grid(jugada, f"{side}x{side}")
    return Task(["rebelde", "solve", "-", "--changes", str(size // 2)],
                lambda answer: rebelde.is_solution(answer, grid, size // 2), grid.encode())


ROWS: list[tuple[str, int, Callable[[Path, int], Task]]] = [
    ("Karel: steps", 10**7, karel_steps), ("Karel: cells, as JSON", 10**4, karel_cells),
    ("Karel: lines", 10**3, karel_lines), ("Judge: solutions", 100, judged_solutions),
    ("Frog: digits", 100, frog_digits), ("Nim: rows", 10**5, nim_rows),
    ("Take a square: heaps", 10**5, searched_heaps), ("Rebelde: cells", 10**5, maze_cells),
]


def time_growth(options: argparse.Namespace) -> None:
    measure.header("What grows", "Size", "ms", "MB", "Ten times: ms", "MB", "Time grows by")
    for title, size, make in ROWS:
        figures = []
        for task in (make(options.jugada, scale * size) for scale in (1, 10)):
            command = [options.jugada, *task.words, "--json"]
            done = measure.quickest(measure.answered(command, task.stdin) for _ in range(options.repeats))
            if not task.is_right(json.loads(done.output)):
                sys.exit(f"{title}: a wrong answer")
            figures.append((1000 * done.seconds, measure.megabytes(command, task.stdin)))
        measure.row(title, f"{size:,}", *figures[0], *figures[1], figures[1][0] / figures[0][0])
