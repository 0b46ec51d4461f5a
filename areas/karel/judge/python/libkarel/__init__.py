"""Karel's worlds and results for a validator, with the interface of omegaUp's libkarel. Python 2.7 and Python 3.

A count of beepers is an integer or the string 'INFINITO'.
"""

import collections
import io
import re
import sys
from xml.parsers import expat

MYPY = False
if MYPY:
    from typing import Any, DefaultDict, Dict, List, Optional, Set, Tuple, Union  # noqa: F401
    Casilla = Tuple[int, int]
    Cantidad = Union[int, str]
    Attributes = Dict[str, str]
else:
    Casilla = tuple

if sys.version_info[0] > 2:
    from enum import IntFlag as _Mask
else:
    _Mask = int


class Direccion(_Mask):
    OESTE = 1
    NORTE = 2
    ESTE = 4
    SUR = 8


class _Elements(object):
    """Holds the attributes of each element, by its name and wherever it sits. An element's text is its attribute ''."""

    def __init__(self, text):  # type: (Union[str, bytes]) -> None
        self.by_name = collections.defaultdict(list)  # type: DefaultDict[str, List[Attributes]]
        self._open = []  # type: List[Attributes]
        parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        data = text if isinstance(text, bytes) else text.encode("utf-8")
        try:
            parser.Parse(data[max(data.find(b"<"), 0):], True)
        except expat.ExpatError:
            if self._open or not self.by_name:  # Whatever follows the root is ignored, as the judges do.
                raise

    def _start(self, name, attributes):  # type: (str, Attributes) -> None
        self.by_name[name].append(attributes)
        self._open.append(attributes)

    def _end(self, name):  # type: (str) -> None
        self._open.pop()

    def _text(self, text):  # type: (str) -> None
        if not text.isspace():
            self._open[-1][""] = self._open[-1].get("", "") + text

    def first(self, name):  # type: (str) -> Attributes
        """Returns the attributes of the first such element, with their names in lower case."""
        found = self.by_name[name]
        return {key.lower(): value for key, value in found[0].items()} if found else {}


def _count(text):  # type: (str) -> Cantidad
    return "INFINITO" if "INFINITO" in text else int(text)


def _cell(attributes):  # type: (Attributes) -> Casilla
    return int(attributes["x"]), int(attributes["y"])


class _Piles(object):
    _piles = {}  # type: Dict[Casilla, Cantidad]

    @property
    def lista_zumbadores(self):  # type: () -> Dict[Casilla, Cantidad]
        return self._piles

    def zumbadores(self, casilla_x, casilla_y):  # type: (int, int) -> Cantidad
        return self._piles.get((casilla_x, casilla_y), 0)


class KarelInput(_Piles):
    """Holds a world."""

    def __init__(self, contents):  # type: (Union[str, bytes]) -> None
        elements = _Elements(contents)
        size, limits, karel = (elements.first(name) for name in ("mundo", "condiciones", "programa"))
        self.w, self.h = int(size["ancho"]), int(size["alto"])
        self.x, self.y = int(karel.get("xkarel", 1)), int(karel.get("ykarel", 1))
        self.direccion = str(karel.get("direccionkarel", "NORTE").strip())
        self.mochila = _count(karel.get("mochilakarel", "0"))
        self.instrucciones_maximas = int(limits.get("instruccionesmaximasaejecutar", "").strip() or 10000000)
        self.longitud_stack = int(limits.get("longitudstack", "").strip() or 65000)
        # A world that lacks these two gives 0, as in omegaUp's libkarel, and not the limit that a run then has.
        self.memoria_stack = int(limits.get("memoriastack", "").strip() or 0)
        self.llamada_maxima = int(limits.get("llamadamaxima", "").strip() or 0)
        self.version = str(elements.first("ejecucion").get("version", "1.0"))

        found = elements.by_name
        self._dumps = [str(dump["tipo"].upper()) for dump in found["despliega"]]
        self.despliega_posicion, self.despliega_orientacion, self.despliega_mundo, self.despliega_instrucciones = (
            kind in self._dumps for kind in ("POSICION", "ORIENTACION", "MUNDO", "INSTRUCCIONES"))
        self._caps = {cap["nombre"]: int(cap["maximoNumeroDeEjecuciones"]) for cap in found["comando"]}
        self._piles = {_cell(pile): _count(pile["zumbadores"]) for pile in found["monton"]}
        self._marks = set(_cell(mark) for mark in found["posicionDump"])
        self._wall_elements = found["pared"]
        self._walls = None  # type: Optional[Dict[Casilla, Direccion]]

    @property
    def despliega(self):  # type: () -> List[str]
        return list(self._dumps)

    @property
    def lista_dump(self):  # type: () -> Set[Casilla]
        return set(self._marks)

    @property
    def mapa_paredes(self):  # type: () -> DefaultDict[Casilla, Direccion]
        return collections.defaultdict(lambda: Direccion(0), self._wall_masks())

    def limite_comando(self, comando):  # type: (str) -> Optional[int]
        return self._caps.get(comando)

    def dump(self, casilla_x, casilla_y):  # type: (int, int) -> bool
        return (casilla_x, casilla_y) in self._marks

    def paredes(self, casilla_x, casilla_y):  # type: (int, int) -> Direccion
        return self._wall_masks().get((casilla_x, casilla_y), _NO_WALLS)

    def _wall_masks(self):  # type: () -> Dict[Casilla, Direccion]
        """Returns each wall on both of its sides, the border included."""
        if self._walls is None:
            north_of = [(x, y) for x in range(1, self.w + 1) for y in (0, self.h)]
            east_of = [(x, y) for y in range(1, self.h + 1) for x in (0, self.w)]
            for wall in self._wall_elements:
                x, y = int(wall["x1"]), int(wall["y1"])
                if "x2" in wall:
                    north_of.append((min(x, int(wall["x2"])) + 1, y))
                else:
                    east_of.append((x, min(y, int(wall["y2"])) + 1))
            masks = collections.defaultdict(int)  # type: DefaultDict[Casilla, int]
            for cells, dx, dy, near, far in ((north_of, 0, 1, 2, 8), (east_of, 1, 0, 4, 1)):
                for x, y in cells:
                    masks[x, y] |= near
                    masks[x + dx, y + dy] |= far
            self._walls = {cell: Direccion(mask) for cell, mask in masks.items()}
        return self._walls


class KarelOutput(_Piles):
    """Holds a result. What it does not show is None."""

    def __init__(self, contents):  # type: (Union[str, bytes]) -> None
        elements = _Elements(contents)
        karel, counts = elements.first("karel"), elements.first("instrucciones")
        self.x, self.y = _cell(karel) if "x" in karel else (None, None)
        self.direccion = str(karel["direccion"]) if "direccion" in karel else None
        self.resultado = str(elements.first("programa").get("resultadoejecucion", "FIN PROGRAMA"))
        self.error = self.resultado != "FIN PROGRAMA"
        self.instrucciones = {action: int(counts[action]) if action in counts else None
                              for action in ("avanza", "gira_izquierda", "coge_zumbador", "deja_zumbador")}
        self._piles = {}
        for row in elements.by_name["linea"]:
            y = int(row["fila"])
            for first, run in _RUN.findall(row.get("", "")):
                for x, word in enumerate(run.split(), int(first)):
                    self._piles[x, y] = _count(word)

    @property
    def lista_zumbadores(self):  # type: () -> Dict[Casilla, Cantidad]
        return dict(self._piles)


_NO_WALLS = Direccion(0)
_RUN = re.compile(r"\((\d+)\)([^(]*)")


def _read(path):  # type: (str) -> bytes
    with io.open(path, "rb") as file:
        return file.read()


def load():  # type: () -> Tuple[KarelInput, KarelOutput, str]
    """Returns the world, the solution's result and the name of the case."""
    return KarelInput(_read("data.in")), KarelOutput(sys.stdin.read()), sys.argv[1]


def load_dict():  # type: () -> Dict[str, Any]
    world, result, name = load()
    return {"case_name": name, "case_input": world, "case_output": KarelOutput(_read("data.out")),
            "contestant_output": result}
