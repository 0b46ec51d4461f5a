"""Hace los casos. Si lo cambias, ejecuta: jugada karel genera CARPETA"""

from karelgen import Random, World, subtask


def mar(rng: Random, width: int, last: int) -> World:
    world = World(width, 1, bag="infinite", show="marked")
    world.karel(1, 1, "east")
    world.row(1, [rng.choice([0, rng.randint(1, 9)]) for _ in range(width - 2)] + [last], start=2)
    world.mark(1, 1)
    return world


@subtask("agua", points=30, cases=3)
def agua(rng: Random, i: int) -> World:
    return mar(rng, 11 * i * i, last=0)


@subtask("orilla", points=70, cases=4)
def orilla(rng: Random, i: int) -> World:
    return mar(rng, 25 * i, last=rng.randint(1, 9))
