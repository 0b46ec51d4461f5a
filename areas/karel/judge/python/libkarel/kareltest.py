"""Runs input validators as unit tests, with the interface of omegaUp's libkarel.kareltest."""

import io
import sys
import unittest

import libkarel

MYPY = False
if MYPY:
    from typing import Set, Tuple  # noqa: F401

_STEPS = ((1, -1, 0), (2, 0, 1), (4, 1, 0), (8, 0, -1))  # Each has a wall's mask, and the step that it blocks.


class TestCase(unittest.TestCase):
    """It has `world` (also named `input`), the expected `output` and `caseName`."""

    def setUp(self):  # type: () -> None
        with io.open("data.in", "rb") as world, io.open("data.out", "rb") as result:
            self.world = self.input = libkarel.KarelInput(world.read())
            self.output = libkarel.KarelOutput(result.read())
        self.caseName = sys.argv[1]

    def reachableCells(self):  # type: () -> Set[Tuple[int, int]]
        pending = [(self.world.x, self.world.y)]
        reached = set(pending)
        while pending:
            x, y = pending.pop()
            walls = int(self.world.paredes(x, y))
            for mask, dx, dy in _STEPS:
                if not walls & mask and (x + dx, y + dy) not in reached:
                    reached.add((x + dx, y + dy))
                    pending.append((x + dx, y + dy))
        return reached

    def worldBoundaries(self):  # type: () -> Tuple[int, int]
        """Returns the last column and the last row that Karel can reach."""
        cells = self.reachableCells()
        return max(x for x, _ in cells), max(y for _, y in cells)

    def assertTightWorldSize(self):  # type: () -> None
        self.assertEqual((self.world.w, self.world.h), self.worldBoundaries())

    def assertNoInnerWalls(self):  # type: () -> None
        """Asserts that no wall stands between two cells that Karel can reach."""
        cells = self.reachableCells()
        walls = [((x, y), (x + dx, y + dy)) for x, y in cells for mask, dx, dy in _STEPS[1:3]
                 if (x + dx, y + dy) in cells and int(self.world.paredes(x, y)) & mask]
        self.assertEqual(sorted(walls)[:1], [])


def main():  # type: () -> None
    """Prints 1 if every test of the script passes, and else 0."""
    program = unittest.main(argv=sys.argv[:1], exit=False)
    print(int(program.result.wasSuccessful()))
