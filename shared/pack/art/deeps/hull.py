"""The buried giant's plating and frame, and the hard things that the zone's floors are set with."""

import math

from ..foundry.machines import gear
from ..maps.canvas import Canvas, noise
from ..maps.edges import Open
from . import forms

VARIANTS = 3


def plate(width: int, height: int, tones: str, seed: int) -> Canvas:
    """Green bronze; the tones are seam, shade, face and light."""
    art = Canvas(width, height, tones[0])
    art.box(0, 0, width - 1, height - 1, tones[3] + tones[2] + tones[1])
    for run in range(width // 8):
        x = 2 + int(noise(seed, run, width) * (width - 6))
        art.rect(x, 1, 2, 2 + int(noise(run, seed) * height * 0.5), tones[1])
    art.rivets((3, width - 5), (3, height - 6), tones[3] + tones[0])
    return art


def plates(tones: str) -> list[tuple[Canvas, float]]:
    louvre, port = plate(32, 16, tones, 4), plate(32, 32, tones, 5)
    for x in range(7, 25, 3):
        louvre.upright(x, 4, 2, 7, "k" + tones[3])
    port.boss(15.5, 15.5, 10, "cba")
    port.disc(15.5, 15.5, 7, "k")
    forms.wheel(port, (15.5, 15.5), 6.5, 0, "cba")
    sizes = ((16, 16, 0.2), (32, 16, 1.0), (16, 32, 0.6), (32, 32, 2.0), (48, 32, 2.0))
    plain = [(plate(width, height, tones, 1), weight) for width, height, weight in sizes]
    return [*plain, (louvre, 0.4), (port, 0.15)]


def innards() -> list[tuple[Canvas, float]]:
    """The depths of the hull, where some plates have come off the works."""
    works, tubes = Canvas(48, 32, "k"), Canvas(32, 32, "k")
    works.paste(gear(32, 8, 0, "ban"))
    works.paste(gear(24, 6, 0.5, "21n"), 25, 5)
    for y in range(1, 32, 8):
        tubes.level(0, y, 32, 6, "abaan" if y == 9 else "1f1nn")
        tubes.box(y * 5 % 24, y - 1, 4, 8, "21k")
    for hatch in (works, tubes):
        for x in (0, hatch.width - 2):
            hatch.upright(x, 0, 2, 32, "1n")
    return [*plates("n1ff")[:-1], (works, 1.2), (tubes, 0.7)]


def edge(shape: Open, variant: int) -> Canvas:
    """A plate with a brass band on each side that meets the air."""
    art = plate(16, 16, "n1fg", variant)
    if variant == 2:
        art.box(5, 7, 6, 4, "kkg")
        art.rect(6, 8, 4, 2, "S")
    if Open.BOTTOM in shape:
        art.level(0, 10, 16, 6, "kdcbak")
        art.rivets((3, 11), (12,), "ea")
    for side, x, tones in ((Open.LEFT, 0, "kedcbk"), (Open.RIGHT, 10, "kdccbk")):
        if side in shape:
            art.upright(x, 0, 6, 16, tones)
            art.rivets((x + 3,), (3, 11), "ea")
    if Open.TOP in shape:
        art.level(0, 0, 16, 8, "kyeddcbk")
        art.rivets((3, 11), (3,), "wb")
        art.rect(15, 2, 1, 5, "b" if variant else " ")
    for corner, sides, x, y in (
        (Open.TOP_LEFT, Open.TOP | Open.LEFT, 0, 0),
        (Open.TOP_RIGHT, Open.TOP | Open.RIGHT, 8, 0),
        (Open.BOTTOM_LEFT, Open.BOTTOM | Open.LEFT, 0, 8),
        (Open.BOTTOM_RIGHT, Open.BOTTOM | Open.RIGHT, 8, 8),
    ):
        if corner in shape or sides in shape:
            art.rect(x, y, 8, 8, "k")
            art.box(x + 1, y + 1, 6, 6, "edb")
            art.rivets((x + 3,), (y + 3,), "wa")
    return art


def lining() -> Canvas:
    """The inside of the giant: conduits between dark plates."""
    art = Canvas(64, 64, "k")
    for x, y, width, height in (
        (0, 0, 40, 24),
        (0, 24, 24, 40),
        (24, 24, 16, 16),
        (24, 40, 16, 24),
    ):
        art.paste(plate(width, height, "knn1", x + y), x, y)
    for x in (41, 48, 57):
        art.upright(x, 0, 6, 64, "n1nnk")
        art.box(x - 1, x * 7 % 56, 8, 4, "21k")
    art.rivets((8, 12, 16), (40,), "fn")
    return art


def rib() -> Canvas:
    """A bowed girder at the edge of a breach, with the lining still on its left."""
    art, skin = Canvas(64, 240), lining()
    for y in range(art.height):
        x = round(46 - math.sin(y / art.height * math.pi) ** 0.8 * 44)
        for column in range(x):
            art.dot(column, y, skin.at(column, y % skin.height))
        art.upright(x, y, 14, 1, "kcbaaaaaaaabak" if y % 40 > 3 else "kccbbbbbbbbbak")
        if y % 40 in (14, 29):
            art.oval(x + 7, y - 2, 2.5, 3.5, "k")
        if y % 8 == 2:
            art.dot(x + 2, y, "d")
    return art


def tusk() -> Canvas:
    """One of the giant's teeth."""
    art = Canvas(32, 48)
    art.lathe(16, 0, [14 - (row / 44) ** 3 * 9 for row in range(44)], "23221n")
    art.upright(1, 6, 30, 5, "bcbbaa")
    art.rivets(range(4, 30, 6), (7,), "da")
    art.line((19, 43), (15, 30), "n")
    art.line((15, 30), (18, 24), "n")
    return art.outlined()


def grating() -> Canvas:
    art = Canvas(48, 16)
    art.level(1, 1, 46, 4, "yedb")
    for x in range(0, 48, 8):
        art.line((x + 1, 5), (x + 4, 9), "c")
        art.line((x + 7, 5), (x + 4, 9), "b")
        art.dot(x + 4, 3, "a")
    art.rect(4, 9, 40, 1, "c")
    return art.outlined()


def spikes() -> Canvas:
    """Drill steels, red at the point."""
    art = Canvas(16, 16)
    for middle in (4, 12):
        art.lathe(middle, 1, [0.6 + row * 0.22 for row in range(12)], "ww53")
        for y in (7, 10):
            art.line((middle - 2, y + 1), (middle + 1, y), "3")
        art.upright(middle - 1, 1, 2, 4, "RR")
    art.level(0, 13, 16, 3, "Rra")
    return art.outlined()


def loose_rock() -> Canvas:
    """A block that is cracked through, and paler than any ground."""
    art = Canvas(16, 16)
    art.box(1, 1, 14, 14, "543")
    art.rect(2, 13, 13, 2, "2")
    art.rect(2, 1, 4, 1, "w")
    for start, end in (
        ((9, 1), (7, 7)),
        ((7, 7), (1, 9)),
        ((7, 7), (11, 10)),
        ((11, 10), (9, 14)),
        ((11, 10), (14, 8)),
    ):
        art.line((start[0] + 1, start[1] + 1), (min(end[0] + 1, 14), min(end[1] + 1, 14)), "5")
        art.line(start, end, "1")
    art.rivets((1, 14), (1, 14), ". ")
    return art.outlined()
