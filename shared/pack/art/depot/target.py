"""The practice target: a tin bullseye that nods on a spring."""

from ..actors.cel import Cel
from ..actors.sheet import Animation, Sprite
from ..maps.canvas import Canvas

SIZE, ANCHOR = (32, 32), (16, 31)


def _target(lean: int, height: int = 16) -> Cel:
    art = Canvas(*SIZE)
    x, y = 16 + lean, 31 - height
    for turn, row in enumerate(range(27, y, -2)):
        art.level(14 + lean * turn // 5, row, 5, 2, "52")
    art.level(10, 28, 12, 3, "edb")
    art.boss(x, y, 9, "w54")
    for radius, key in ((8, "R"), (6, "w"), (4, "R"), (2, "y")):
        art.disc(x, y, radius, key)
    art.rim(2, 2, "R", "r")
    art = art.outlined()
    inked = ((x, y) for x, y in art.points() if art.at(x, y) != ".")
    return Cel({(x - ANCHOR[0], y - ANCHOR[1]): art.at(x, y) for x, y in inked})


def sprite() -> Sprite:
    nodding = Animation([_target(lean) for lean in (0, 1, 0, -1)], 12)
    animations = {"idle": nodding, "move": nodding, "squashed": Animation([_target(0, 9)])}
    return Sprite("target", SIZE, ANCHOR, animations)
