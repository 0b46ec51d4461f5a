"""The olympiad's older helper for input validators. Its star import also gives libkarel, sys, os and deque."""

import os  # noqa: F401
import sys  # noqa: F401
import traceback
from collections import deque  # noqa: F401

import libkarel
import libkarel.kareltest


class KarelTest(libkarel.kareltest.TestCase):
    def __init__(self):  # type: () -> None
        libkarel.kareltest.TestCase.__init__(self, "test")
        self.setUp()

    def test(self):  # type: () -> None
        """A script overrides this."""

    def run(self, result=None):  # type: (object) -> None
        """Prints 1 if `test` passes, and else 0."""
        try:
            self.test()
        except Exception:
            traceback.print_exc()
            print(0)
        else:
            print(1)


def _list_piles_as_text(kind):  # type: (type) -> None
    """The libkarel of its day listed piles as strings, and scripts compare them so."""
    listed = getattr(kind, "lista_zumbadores").fget
    setattr(kind, "lista_zumbadores", property(lambda self: {cell: str(count) for cell, count in listed(self).items()}))


_list_piles_as_text(libkarel.KarelInput)
_list_piles_as_text(libkarel.KarelOutput)
