"""The ladle lift's sprite, and the fittings from which pours fall and steam rises."""

from ..actors.sheet import Animation, Sprite
from ..maps.canvas import Canvas, dither
from ..maps.tileset import TILE
from .cels import cel


def _tub(frame: int) -> Canvas:
    """A lidded ladle, three tiles wide; its load glows through the slots."""
    art = Canvas(3 * TILE, TILE)
    for y in range(5, 16):
        inset = 1 + (y - 5) ** 2 // 14
        art.rect(inset, y, 48 - inset * 2, 1, "k")
        art.rect(inset + 1, y, 46 - inset * 2, 1, "kdccccbbbak"[y - 5])
    for x in range(10, 38, 8):
        art.rect(x - 1, 8, 6, 4, "k")
        for left in range(x, x + 4):
            art.level(left, 9, 1, 2, dither("oOy", (left + frame * 2) % 8 / 7, 0, 0) + "o")
    art.level(0, 0, 48, 6, "w5443k")
    art.rivets(range(4, 48, 8), (2,), "w2")
    for x in (0, 43):
        art.box(x, 0, 5, 7, "yOk")
    return art


def sprite() -> Sprite:
    animations = {
        name: Animation([cel(_tub(frame).crop(part * TILE, 0, TILE, TILE)) for frame in range(4)])
        for part, name in enumerate(("left", "middle", "right"))
    }
    return Sprite("ladle-lift", (TILE, TILE), (0, 0), animations)


def tundish() -> Canvas:
    """A hanging vessel whose nozzle is in the middle of its bottom edge."""
    art = Canvas(48, 32)
    for foot in (5, 41):
        art.line((23, 0), (foot, 9), "3", 2)
    art.lathe(24, 10, [20 - row**2 / 26 for row in range(17)], "bcdcbba")
    art.upright(3, 9, 42, 4, "3454322")
    art.upright(8, 8, 32, 1, "oOyyOo")
    art.rivets(range(10, 40, 7), (16,), "ea")
    art.lathe(24, 26, [9, 9, 8, 7, 7, 7], "345432")
    return art.outlined()


def nozzle() -> Canvas:
    """A tap hole, set into a ceiling."""
    art = Canvas(48, 16)
    art.lathe(24, 4, [13 - row / 2.5 for row in range(12)], "cdedcb")
    art.upright(10, 3, 28, 3, "345432")
    art.level(19, 11, 10, 5, "karoO")
    return art.outlined()


def grate(tones: str) -> Canvas:
    """A drain or a vent, set into a floor; the tones are what shows between its bars."""
    art = Canvas(48, 16)
    art.rect(11, 0, 26, 11, "k")
    for x in range(12, 36):
        art.level(x, 0, 1, 10, "".join("Ok"[(x + y) % 6 < 3] for y in range(10)))
    art.level(16, 0, 16, 8, tones)
    for x in range(16, 33, 3):
        art.rect(x, 0, 1, 8, "k")
    return art


def standpipe() -> Canvas:
    art = Canvas(16, 16)
    art.upright(3, 5, 10, 11, "kcdcbk")
    art.upright(0, 0, 16, 5, "k45w5432k")
    art.rect(3, 0, 10, 1, "k")
    return art


def slabs() -> Canvas:
    """Cold slabs, two to a tile: a left end, a middle and a right end."""
    art = Canvas(48, 16)
    for y, left, right in ((0, 0, 48), (8, 1, 47)):
        art.rect(left, y, right - left, 8, "k")
        art.level(left + 1, y, right - left - 2, 7, "w544332" if y == 0 else "4433322")
        art.rect(left + 2, y + 2, 3, 3, "Oe"[y > 0])
        for x in range(8 + y // 2, 44, 16):
            art.rect(x, y + 3, 6, 2, "c")
            art.rect(x + 2, y + 5, 5, 1, "b")
    return art


def slope() -> Canvas:
    """One row of a rack that runs down to the right, with the corners that it spills into."""
    art = Canvas(48, 16)
    for y in range(16):
        art.upright(13 + y, y, 7, 1, "k2k11kk" if y % 3 == 0 else "k22111k")
    return art
