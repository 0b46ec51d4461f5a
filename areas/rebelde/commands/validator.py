"""Rebelde: imprime 1 si Karel se apagó en una salida válida del caso, y 0 si no.

Rebelde: prints 1 if Karel turned off on a valid exit of the case, and 0 if not.
"""

import sys
from xml.etree import ElementTree

# En coordenadas del mundo. / In world coordinates.
VALID_EXITS: "dict[str, list[tuple[int, int]]]" = {}


def is_accepted(case: str, output: bytes) -> bool:
    exits = [(str(x), str(y)) for x, y in VALID_EXITS[case]]
    try:
        program = ElementTree.fromstring(output.strip()).find("programas/programa")
    except ElementTree.ParseError:
        return False
    if program is None or program.get("resultadoEjecucion") != "FIN PROGRAMA":
        return False
    karel = program.find("karel")
    return karel is not None and (karel.get("x"), karel.get("y")) in exits


if __name__ == "__main__":
    print(1 if is_accepted(sys.argv[1], sys.stdin.buffer.read()) else 0)
