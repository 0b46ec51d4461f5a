"""Makes the cases of a Karel problem. `jugada karel generate` brings this module to a package's generate.py.

A `World` only notes its calls. src/world_calls.cpp makes the world from them, and words any error.
"""

import json
import operator
import os
import random
import sys
import time
import traceback
from typing import Any, Callable, Dict, Iterable, List, MutableSequence, Optional, Sequence, Tuple, TypeVar, Union

__all__ = ["Random", "World", "subtask"]

Item = TypeVar("Item")
Count = Union[int, str]
Place = Optional[Tuple[str, int]]

_SCRIPT = "generate.py"
_FOLDER = os.path.dirname(os.path.abspath(__file__))
_WORD = (1 << 64) - 1
_SECONDS_OF_BATCH = 3


class Random:
    """Draws from SplitMix64, so a seed gives the same numbers on every system and in every version of Python."""

    def __init__(self, key: str) -> None:
        self._state = 0xCBF29CE484222325  # The key's FNV-1a hash is the first state.
        for byte in key.encode("utf-8"):
            self._state = (self._state ^ byte) * 0x100000001B3 & _WORD

    def _next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return mixed ^ mixed >> 31

    def randint(self, low: int, high: int) -> int:
        """Returns a number from low to high, both included."""
        count = operator.index(high) - operator.index(low) + 1
        if count < 1:
            raise ValueError(f"randint({low}, {high})")
        words = (count.bit_length() + 63) // 64
        while True:
            drawn = 0
            for _ in range(words):
                drawn = drawn << 64 | self._next()
            if drawn < (1 << 64 * words) // count * count:  # The rest would favour the small remainders.
                return low + drawn % count

    def choice(self, items: Sequence[Item]) -> Item:
        if not len(items):
            raise IndexError(f"choice({items!r})")
        return items[self.randint(0, len(items) - 1)]

    def sample(self, items: Sequence[Item], count: int) -> List[Item]:
        """Returns so many items from different places, in random order."""
        if not 0 <= count <= len(items):
            raise ValueError(f"sample: {count} / {len(items)}")
        moved: Dict[int, int] = {}  # The shuffle is noted and not made, so a huge range costs nothing.
        chosen = []
        for place in range(count):
            other = self.randint(place, len(items) - 1)
            chosen.append(items[moved.get(other, other)])
            moved[other] = moved.get(place, place)
        return chosen

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for place, item in enumerate(self.sample(items, len(items))):
            items[place] = item


def _caller() -> Place:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals is globals():
        frame = frame.f_back
    return os.path.basename(frame.f_code.co_filename), frame.f_lineno


def _plain(value: Any) -> Any:
    """JSON has no infinity, and takes only Python's own numbers."""
    if isinstance(value, float):
        return value if value - value == 0 else str(value)
    if isinstance(value, (int, str)):
        return int(value) if isinstance(value, bool) else value
    return operator.index(value) if hasattr(value, "__index__") else repr(value)


class World:
    """Karel starts at (1, 1), facing north. Each method returns the world."""

    def __init__(self, width: int, height: int, bag: Count = 0, show: Union[str, Iterable[str]] = "all",
                 **settings: Any) -> None:
        """`settings` are those of a world as text, such as steps=1000."""
        self.width, self.height = width, height
        shown = show if isinstance(show, str) else " ".join(show)
        lines = [("size", f"{width} {height}"), ("bag", bag), ("show", shown), *settings.items()]
        self._calls: List[Any] = []
        self._note("World", "\n".join(f"{key}: {value}" for key, value in lines))

    @classmethod
    def parse(cls, text: str) -> "World":
        """Reads a world as text. It has no `width` or `height`."""
        world = cls.__new__(cls)
        world._calls = []
        return world._note("parse", text)

    def _note(self, name: str, *arguments: Any) -> "World":
        self._calls.append([name, _caller(), [item if type(item) is list else _plain(item) for item in arguments]])
        return self

    def karel(self, x: int, y: int, heading: str = "north") -> "World":
        return self._note("karel", x, y, heading)

    def pile(self, x: int, y: int, n: Count) -> "World":
        return self._note("pile", x, y, n)

    def row(self, y: int, counts: Iterable[Count], start: int = 1) -> "World":
        return self._note("row", y, [_plain(count) for count in counts], start)

    def column(self, x: int, counts: Iterable[Count], start: int = 1) -> "World":
        return self._note("column", x, [_plain(count) for count in counts], start)

    def mark(self, x: int, y: int) -> "World":
        return self._note("mark", x, y)

    def wall(self, x: int, y: int, side: str) -> "World":
        return self._note("wall", x, y, side)

    def box(self, x1: int, y1: int, x2: int, y2: int) -> "World":
        """Puts walls around the rectangle that has these two cells in its corners."""
        return self._note("box", x1, y1, x2, y2)

    def cap(self, action: str, n: int) -> "World":
        return self._note("cap", action, n)


Maker = Callable[[Random, int], World]
_declared: List[Dict[str, Any]] = []
_makers: List[Maker] = []


def subtask(name: str, points: float, cases: int) -> Callable[[Maker], Maker]:
    """Declares a group of cases. The function gets a `Random` and the number of a case, from 1."""
    place = _caller()

    def declare(maker: Maker) -> Maker:
        _declared.append({"name": _plain(name), "points": _plain(points), "cases": _plain(cases), "place": place})
        _makers.append(maker)
        return maker

    return declare


def _describe(error: BaseException) -> Dict[str, Any]:
    """Returns the traceback without this module's frames, and the innermost place in the package."""
    os.chdir(_FOLDER)  # The traceback finds the script's lines there.
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    places = [(frame.filename, frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [(os.path.basename(file), line) for file, line in places
           if line and os.path.dirname(os.path.abspath(file)) == _FOLDER]
    lines = ["Traceback (most recent call last):\n"] if frames else []
    lines += traceback.format_list(frames[-20:]) + traceback.format_exception_only(type(error), error)
    return {"traceback": "".join(lines).replace(_FOLDER + os.sep, ""), "place": own[-1] if own else None}


def _serve() -> None:
    """Reads the orders from the input, and writes the answer as the last line of the output."""
    orders = json.load(sys.stdin)
    output, sys.stdout = sys.stdout, sys.stderr
    answer: Dict[str, Any] = {"subtasks": _declared, "worlds": []}
    deadline = time.monotonic() + _SECONDS_OF_BATCH
    sys.argv = [os.path.join(_FOLDER, _SCRIPT)]
    try:
        random.seed(0)  # A script that draws from Python's own module still gives the same cases each time.
        with open(sys.argv[0], "rb") as file:
            code = compile(file.read(), _SCRIPT, "exec")
        exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})
        for index, name, number, seed in orders:
            key = f"{seed}:{name}:{number}"
            random.seed(key)
            world = _makers[index](Random(key), number)
            answer["worlds"].append(list(world._calls) if isinstance(world, World) else _declared[index])
            if time.monotonic() > deadline:
                break
    except BaseException as error:
        answer.update(_describe(error))
    output.write("\n" + json.dumps(answer, default=repr))
