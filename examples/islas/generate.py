"""Hace los casos. Si lo cambias, ejecuta: jugada karel genera CARPETA"""

from karelgen import World, subtask


def mar(rng, width, last):
    world = World(width, 1, bag="infinite", show="marked")
    world.karel(1, 1, "east")
    world.row(1, [rng.choice([0, rng.randint(1, 9)]) for _ in range(width - 2)] + [last], start=2)
    world.mark(1, 1)
    return world


@subtask("agua", points=30, cases=3)
def agua(rng, i):
    return mar(rng, 11 * i * i, last=0)


@subtask("orilla", points=70, cases=4)
def orilla(rng, i):
    return mar(rng, 25 * i, last=rng.randint(1, 9))
