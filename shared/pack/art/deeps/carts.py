"""The zone's movers: an ore cart, a cage's deck and one of the giant's pistons."""

import math

from ..actors.cel import Cel
from ..actors.sheet import Animation, Sprite
from ..maps.canvas import Canvas

FRAMES = range(4)


def _cart(frame: int) -> Canvas:
    art = Canvas(48, 16)
    art.polygon(((2, 3), (45, 3), (43, 10), (4, 10)), "o")
    art.rect(3, 4, 42, 1, "r")
    art.level(4, 8, 40, 3, "RRr")
    for x in (14, 30):
        art.upright(x, 4, 3, 7, "542")
    art.rivets((6, 20, 26, 41), (6,), "yr")
    art.level(1, 1, 46, 3, "w53")
    art = art.outlined()
    for x in (9, 24, 39):
        art.disc(x, 12, 4.6, "k")
        art.boss(x, 12, 3.7, "532")
        angle = frame * math.pi / 4
        dx, dy = math.cos(angle) * 2, math.sin(angle) * 2
        art.line((x - 0.5 - dx, 11.5 - dy), (x - 0.5 + dx, 11.5 + dy), "w")
    return art


def _cage(frame: int) -> Canvas:
    art = Canvas(48, 16)
    art.level(1, 1, 46, 3, "w53")
    for x in range(1, 47):
        for y in range(4, 8):
            art.dot(x, y, "O" if (x + y) % 8 < 4 else "1")
    for x in range(0, 48, 8):
        art.line((x + 1, 8), (x + 4, 12), "4")
        art.line((x + 7, 8), (x + 4, 12), "3")
    art.rect(4, 12, 41, 1, "3")
    for x in (4, 44):
        art.boss(x, 6, 3, "yRr" if frame < 2 else "Rra")
    return art.outlined()


def _piston(frame: int) -> Canvas:
    art = Canvas(48, 16)
    art.level(1, 1, 46, 5, "yeddb")
    art.level(3, 6, 42, 5, "ngff1")
    art.level(6, 11, 36, 3, "dcb")
    for x in range(8, 48, 16):
        art.rect(x - 3, 8, 6, 2, "UsSs"[frame])
        art.rivets((x - 4, x + 3), (3,), "wb")
    return art.outlined()


def _sprite(name: str, frames: list[Canvas]) -> Sprite:
    def cel(art: Canvas) -> Cel:
        return Cel({at: art.at(*at) for at in art.points() if art.at(*at) != "."})

    animations = {
        part: Animation([cel(frame.crop(place * 16, 0, 16, 16)) for frame in frames], 6)
        for place, part in enumerate(("left", "middle", "right"))
    }
    return Sprite(name, (16, 16), (0, 0), animations)


def sprites() -> list[Sprite]:
    drawings = {"mover-cart": _cart, "mover-cage": _cage, "mover-piston": _piston}
    return [_sprite(name, [draw(frame) for frame in FRAMES]) for name, draw in drawings.items()]
