"""The executive floor, the boardroom and the Auditor's corridor."""

import math

from ..maps.canvas import Canvas, dither, noise
from . import lettering
from .ornament import both, casting, plate, polar, portal, ring, sunburst


def portrait(title: str) -> Canvas:
    """A foreman's tool, framed and struck off."""
    art = Canvas(48, 64)
    plate(art, 2, 0, 44, 52, "edb")
    art.box(6, 4, 36, 44, "ank")
    sunburst(art, 24, 40, 17, 9, "Nn")
    if title == "SMELTER":
        art.cable((13, 24), (34, 24), -13, "4")
        art.lathe(24, 23, [12, 12, *[11] * 9, 10, 10, 9, 8, 6], "3432")
        art.level(13, 21, 22, 3, "yOo")
    elif title == "HAULER":
        for tooth in range(12):
            art.line(polar((23, 26), 9, tooth / 12), polar((23, 26), 14, tooth / 12 + 0.04), "4", 2)
        art.boss(24, 27, 11, "543")
        art.boss(24, 27, 4, "Rra")
    elif title == "BORER":
        casting(art, [(24, 9), (33, 36), (14, 36)], "543k")
        for y in (18, 24, 30):
            art.line((24 - (y - 6) // 3, y + 3), (24 + (y - 9) // 3, y), "1")
        plate(art, 13, 36, 22, 7, "Ggf")
    else:
        casting(art, [(28, 9), (15, 28), (23, 28), (19, 43), (33, 22), (25, 22)], "Ssuk")
    art.line((7, 17), (19, 5), "r", 3)
    plate(art, 2, 52, 44, 12, "bak")
    lettering.write(art, title, 24, 54, "d")
    return art


def drape() -> Canvas:
    art = Canvas(32, 144)
    for y in range(144):
        width = 9 + 21 * math.cos(y / 96 * math.pi / 2) if y < 96 else 9 + (y - 96) ** 0.5
        for x in range(round(width)):
            fold = math.sin(x / width * math.tau * 3.5)
            art.dot(x, y, dither("nar", 0.62 + fold * 0.5, x, y, 3))
    art.level(0, 94, 11, 4, "edcb")
    art.upright(9, 98, 3, 11, "dcb")
    art.level(0, 0, 32, 4, "kdbk")
    return art.outlined()


def sofa() -> Canvas:
    art = Canvas(64, 32)
    sunburst(art, 32, 30, 27, 11, "gf")
    art.rect(0, 24, 64, 8, ".")
    plate(art, 6, 20, 52, 9, "gf1")
    for x in (2, 53):
        art.arch(x, 13, 9, 16, "k")
        art.arch(x + 1, 14, 7, 14, "f")
        art.rect(x + 2, 16, 1, 10, "g")
        art.upright(x + 3, 29, 3, 3, "dcb")
    return art.outlined()


def safe() -> Canvas:
    art = Canvas(48, 48)
    plate(art, 3, 4, 42, 42, "321")
    art.box(8, 9, 32, 32, "c1b")
    ring(art, 24, 25, 10, "kdck")
    for spoke in range(6):
        art.line((23.5, 24.5), polar((23.5, 24.5), 12, spoke / 6), "d")
    art.boss(24, 25, 3, "edb")
    for x in (6, 36):
        art.rect(x, 46, 6, 2, "k")
    return art


def table() -> Canvas:
    """Empty seats, and a surround for the door."""
    art = Canvas(224, 64)
    for x in (22, 52, 156, 186):
        portal(art, x, 24, 16, 30, 2, "kbna")
    portal(art, 96, 2, 48, 62, 4, "kcbkar")
    for x in (24, 176):
        art.upright(x, 48, 24, 16, "kbaabaanannk")
    art.level(2, 43, 220, 7, "kcbaank")
    for x in (26, 56, 160, 190):
        art.level(x, 41, 9, 2, "43")
    return art


def chart(title: str, way: int) -> Canvas:
    art = Canvas(64, 64)
    plate(art, 0, 0, 64, 56, "cba")
    art.rect(4, 4, 56, 48, "k")
    for place in range(8, 60, 8):
        art.rect(place, 16, 1, 34, "n")
        art.rect(6, 16 + place * 5 // 8, 52, 1, "n")
    lettering.write(art, title, 32, 7, "d")
    heights = (-14, -6, -10, 2, -2, 8, 14)
    for step in range(6):
        start, end = ((8 + at * 8, 33 - way * heights[at]) for at in (step, step + 1))
        art.line(start, end, "g" if way > 0 else "p", 2)
    return art


def paperwork() -> Canvas:
    art = Canvas(48, 80)
    for left, top in ((16, 4), (2, 38), (29, 52)):
        pile = Canvas(48, 80)
        for y in range(top, 80, 3):
            lean = round(math.sin(y / 13 + left) * 2 + noise(left, y) * 2)
            pile.level(left + lean, y, 15, 3, "rra" if noise(y, left) < 0.15 else "432")
        art.paste(pile.outlined())
    return art


def monocle(frame: int) -> Canvas:
    """The Auditor's shadow on the glass of its door."""
    art = Canvas(160, 176)
    portal(art, 0, 0, 160, 176, 12, "kcbakff1kg")
    for x, y in art.points():
        if art.at(x, y) == "g":
            ray = int(math.atan2(84 - y, x - 79.5) / math.pi * 13 + 26) % 2
            glow = 1.1 - math.dist((x, y), (80, 84)) / 110 + ray * 0.12
            art.dot(x, y, dither("k1fg", glow, x, y, 2))
    art.polygon([(60, 26), (100, 26), (96, 60), (64, 60)], "k")
    art.rect(64, 51, 33, 5, "a")
    art.oval(80, 61, 33, 4, "k")
    art.polygon([(62, 62), (98, 62), (99, 90), (90, 104), (70, 104), (61, 90)], "k")
    for side in both(
        [(80, 100), (56, 96), (60, 106), (28, 112), (20, 132), (30, 176), (80, 176)], 160
    ):
        art.polygon(side, "k")
    art.polygon([(78, 110), (82, 110), (85, 140), (80, 148), (75, 140)], "a")
    art.polygon([(65, 72), (76, 76), (67, 78)], "R")
    art.cable((98, 78), (106, 118), 8, "b")
    art.disc(89, 76, 8, "u")
    ring(art, 89, 76, 10, "dc")
    art.disc(89 + (-3, -3, 1, -1)[frame], 77, 3, "S")
    for x in range(71, 90, 4):
        art.rect(x, 92, 3, 4, "2")
    return art


def counter() -> Canvas:
    """The window at which nobody is ever served."""
    art = Canvas(64, 64)
    portal(art, 4, 0, 56, 44, 4, "kcbk1")
    for y in range(12, 40, 3):
        art.level(9, y, 46, 2, "32")
    plate(art, 13, 20, 38, 13, "Rra")
    lettering.write(art, "CLOSED", 32, 23, "e")
    plate(art, 3, 46, 58, 18, "ban")
    art.level(0, 42, 64, 5, "kdcbk")
    return art
