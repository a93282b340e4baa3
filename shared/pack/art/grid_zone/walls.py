"""Back walls, what is fixed to them or set into the ground, and the light that falls on them."""

import math

from ..maps.canvas import Canvas, dither, noise
from . import forms


def shuttering() -> Canvas:
    """Panels of poured concrete, damp below each joint."""
    art = Canvas(96, 64, "n")
    for left in (0, 48):
        for top in (0, 32):
            for x in range(left + 1, left + 48):
                damp = 3 + int(noise(x // 2, top) ** 4 * 18)
                for y in range(damp, 32):
                    art.dot(x, top + y, dither("n1", (y - damp) / 40 + 0.25, x, y, 3))
            art.rect(left, top, 48, 1, "k")
            art.rect(left, top, 1, 32, "k")
            art.rect(left + 1, top + 1, 47, 1, "N")
            art.rivets((left + 8, left + 39), (top + 8, top + 23), "kN")
    return art


def arcade() -> Canvas:
    """An opening in the wall, through to the halls beyond."""
    art = Canvas(96, 128)
    for top in (0, 64):
        art.paste(shuttering(), 0, top)
    for inset, key in ((0, "k"), (1, "2"), (2, "1")):
        art.arch(6 + inset, 6 + inset, 84 - inset * 2, 112, key)
    for step in range(11):
        art.line((47.5, 48), forms.spoke((47.5, 48), 41, 0.5 + step / 20), "k")
    art.arch(15, 15, 66, 104, "k")
    art.arch(17, 17, 62, 102, ".")
    art.box(42, 3, 12, 16, "32k")
    for x in range(20, 78, 6):
        art.rect(x, 102, 1, 16, "1")
    art.level(17, 101, 62, 2, "2k")
    art.level(4, 116, 88, 6, "3211nk")
    return art


def staff() -> Canvas:
    """The gauge from which the water's level is read."""
    art = Canvas(16, 48)
    art.upright(3, 0, 11, 48, "k222222221k")
    for y in range(0, 48, 4):
        art.rect(4 + y // 12 % 2 * 4, y, 3 + (y % 12 == 0) * 2, 2, "4" if y < 36 else "c")
    return art


def moss() -> Canvas:
    art = Canvas(48, 32)
    for x in range(2, 46, 2):
        length = int((5 + noise(x, 9) * 26) * math.sin(x * math.pi / 48))
        for y in range(length):
            art.rect(x + y // 3 % 2, y, 1 + (y < length / 2), 1, "g" if (y + x) % 7 == 0 else "f")
    return art


def girder() -> Canvas:
    art = Canvas(32, 16)
    art.level(0, 3, 32, 13, "kcbaaaaaaacbk")
    for x in (0, 16):
        art.upright(x, 6, 2, 7, "bk")
        art.rivets((x + 6, x + 11), (8,), "bk")
    return art


def junction(height: int) -> Canvas:
    """The box in which a run of cable or pipe ends."""
    art = Canvas(16, height, "k")
    art.box(1, 1, 14, height - 2, "321")
    art.rivets((3, 12), (3, height - 5), "4n")
    forms.bolt(art, 5, height // 2 - 4, "c", 0.8)
    return art


def glazing() -> Canvas:
    """The green tiles that line the lower walls."""
    art = Canvas(64, 48, "k", wrap=True)
    for row in range(2, 12):
        for column in range(8):
            x, y = column * 8 + row % 2 * 4, row * 4
            art.rect(x, y, 7, 3, "f" if noise(column, row) * 9 > row - 5 else "1")
            if row < 6 and noise(row, column, 2) < 0.2:
                art.rect(x, y, 3, 1, "g")
    art.level(0, 0, 64, 8, "321knnnk")
    for x in range(0, 64, 4):
        art.rect(x, 4 + x // 4 % 2, 2, 2, "b")
    return art


def panelling() -> Canvas:
    art = Canvas(64, 32, "n")
    for x in (0, 32):
        art.box(x + 1, 1, 31, 31, "vNk")
    art.rivets(range(6, 28, 4), range(6, 28, 4), "n ")
    art.box(38, 6, 21, 21, "nNv")
    return art


def honeycomb() -> Canvas:
    """The shielding of the core."""
    art = Canvas(96, 64, "k", wrap=True)
    for column in range(8):
        for row in range(-1, 5):
            x, y = column * 12, row * 16 + column % 2 * 8
            corners = [
                (x, y + 7),
                (x + 4, y),
                (x + 10, y),
                (x + 14, y + 7),
                (x + 10, y + 14),
                (x + 4, y + 14),
            ]
            luck = noise(column, row % 4, 6)
            art.polygon(corners, "1" if luck < 0.35 else "n")
            forms.trace(art, list(corners[:3]), "f" if luck < 0.35 else "N")
    return art


def window() -> Canvas:
    art = Canvas(64, 64)
    art.box(0, 0, 64, 64, "32k")
    art.box(3, 3, 58, 56, "k.3")
    art.upright(31, 3, 3, 56, "32k")
    for x in (8, 38):
        art.line((x, 24), (x + 14, 10), "2")
        art.line((x + 2, 28), (x + 10, 20), "2")
    forms.slats(art, 4, 4, 56, 9, "21k")
    return art


def culvert(size: int, back: str) -> Canvas:
    """A barred outfall."""
    art = Canvas(size, size)
    middle = size / 2
    art.disc(middle, middle, middle, "k")
    art.boss(middle, middle, middle - 1, "432")
    for step in range(12):
        centre = (middle - 0.5, middle - 0.5)
        art.line(centre, forms.spoke(centre, middle - 2, step / 12), "1")
    art.disc(middle, middle, middle - 5, "p")
    for x, y in art.points():
        if art.at(x, y) == "p":
            art.dot(x, y, "2" if x % 5 == 3 else dither(back, y / size, x, y, 2))
    return art


def louvre() -> Canvas:
    art = Canvas(32, 16, "k")
    art.box(1, 1, 30, 13, "431")
    forms.slats(art, 4, 3, 24, 9, "kn3")
    return art


def cables() -> Canvas:
    """Three cables in cleats, repeating sideways."""
    art = Canvas(48, 16)
    for y, tones in ((2, "Uuk"), (6, "cbk"), (10, "32k")):
        for drop, key in enumerate(tones):
            art.cable((0, y + drop), (47, y + drop), 2, key)
    art.box(0, 0, 5, 15, "42k")
    art.rivets((2,), (3, 10), "5k")
    return art


def pipe() -> Canvas:
    art = Canvas(48, 32)
    art.level(0, 3, 48, 26, "k123322222111nnk")
    art.level(20, 1, 8, 30, "k23443332221nk")
    art.rect(28, 3, 1, 26, "k")
    art.rect(19, 3, 1, 26, "k")
    art.rivets((23,), range(4, 28, 5), "5n")
    return art


def pilaster() -> Canvas:
    art = Canvas(32, 48)
    art.upright(4, 0, 24, 48, "k3222n22n22n221k")
    art.level(3, 44, 26, 4, "321k")
    return art


def tube(lit: bool) -> Canvas:
    art = Canvas(48, 16)
    for x in (14, 33):
        art.rect(x, 0, 1, 5, "3")
    art.level(9, 5, 30, 3, "432")
    art.level(11, 8, 26, 2, "wS" if lit else "32")
    return art.outlined()


def cone(ramp: str) -> Canvas:
    art = Canvas(80, 80)
    for x, y in art.points():
        if y >= 10:
            across = abs(x - 39.5) / (9 + (y - 10) * 0.43)
            art.dot(x, y, dither(ramp, min(1, (1 - across) * 3) * (1 - (y - 10) / 84), x, y, 1.6))
    return art


def halo(size: int, ramp: str) -> Canvas:
    art = Canvas(size, size)
    for x, y in art.points():
        distance = math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) / size * 2
        art.dot(x, y, dither(ramp, (1 - distance) * 1.3, x, y, 1.3))
    return art
