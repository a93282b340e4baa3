"""The blast furnace from its top to its hearth, and the mains that feed it."""

import math

from ..maps.canvas import Canvas, dither, noise
from .lettering import write
from .molten import burn


def main() -> Canvas:
    """A gas main to walk on: its left end, two lengths, and its right end."""
    art = Canvas(64, 32)
    for x, y in art.points():
        art.dot(x, y, dither("eedOddcccbbaa", y / 31, x, y, 3))
    art.rect(0, 0, 64, 1, "w")
    art.rect(0, 31, 64, 1, "k")
    art.rect(23, 1, 1, 30, "b")
    art.rivets((26,), range(4, 29, 5), "ea")
    for x in (0, 37, 56):
        art.rect(x, 0, 8, 32, "k")
        art.level(x + 1, 0, 6, 31, "w5w5444332")
        art.rivets((x + 3,), range(4, 29, 6), "w1")
    return art


def stove() -> Canvas:
    art = Canvas(96, 144)
    art.upright(43, 2, 10, 12, "1321n")
    art.level(40, 1, 16, 3, "32n")
    dome = [38 * math.sqrt(1 - (max(0, 33.5 - row) / 34) ** 2) for row in range(134)]
    art.lathe(48, 10, dome, "nNvvNNnna")
    for y, radius in enumerate(dome, 10):
        for seam in (-0.7, -0.25, 0.25, 0.7):
            art.dot(48 + round(radius * seam), y, "n")
        art.dot(47 + round(radius), y, "r")
    for y in (44, 84, 124):
        art.upright(8, y, 80, 5, "n2321nna")
        art.rivets(range(12, 86, 6), (y + 1,), "4n")
    art.boss(34, 66, 9, "32n")
    for radius, key in ((6, "k"), (5, "r"), (3, "o")):
        art.disc(34, 66, radius, key)
    art.lattice(66, 48, 7, 96, "2")
    return art.outlined()


def flare(phase: float) -> Canvas:
    art = Canvas(48, 160)
    art.lattice(16, 70, 16, 90, "2")
    art.upright(20, 48, 8, 112, "2321n")
    art.lathe(24, 44, [7, 7, 7, 6, 6, 5, 4], "bcba")
    art.level(11, 68, 26, 3, "32n")
    art = art.outlined()
    for y in range(44):
        rise = (44 - y) / 44
        middle = 24 + rise * (5 + 4 * math.sin(y / 5 + phase))
        for x in range(48):
            across = abs(x - middle) / (4 + 8 * math.sin(rise * 2.6))
            heat = 1.15 - across**2 * 0.8 - rise + 0.1 * math.sin(y / 2 + x + phase * 2)
            art.dot(x, y, dither(" rRoOy", heat, x, y, 4))
    return art


def windsock(frame: int) -> Canvas:
    art = Canvas(48, 64)
    art.upright(4, 6, 2, 58, "42")
    for x in range(30):
        half, sag = 5 - x // 9, round(x * x / 130 + math.sin(x / 4 - frame * math.pi / 2) * x / 18)
        art.level(7 + x, 12 - half + sag, 1, half * 2, ("oRr", "554")[x // 6 % 2])
    return art.outlined()


def sheave(turn: float) -> Canvas:
    """The wheel at the head of the skip hoist."""
    art = Canvas(80, 96)
    art.boss(40, 32, 30, "cba")
    art.disc(40, 32, 24, ".")
    for spoke in range(8):
        angle = (spoke + turn) * math.tau / 8
        art.line((39, 31), (39 + 24 * math.cos(angle), 31 + 24 * math.sin(angle)), "b", 2)
    for foot in (14, 62):
        art.line((38, 32), (foot, 92), "2", 4)
        art.line((38, 32), (foot, 92), "3")
    art.lattice(22, 72, 37, 9, "2")
    art.boss(40, 32, 7, "432")
    return art.outlined()


def skip() -> Canvas:
    art = Canvas(48, 32)
    for lump in range(14):
        art.boss(9 + lump * 2.3, 11 - 4 * math.sin(lump / 4.2) + noise(lump) * 3, 3, "21k")
    art.lathe(24, 11, [20 - row / 3 for row in range(15)], "bcbbaa")
    art.level(3, 10, 42, 3, "32n")
    write(art, "COKE", 24, 16, "d")
    for x in (14, 34):
        art.boss(x, 27, 4.5, "32n")
    return art.outlined()


def bleeder() -> Canvas:
    """An uptake, with its weighted lid."""
    art = Canvas(48, 96)
    art.upright(15, 18, 18, 78, "nNvNNna")
    art.lathe(24, 10, [13, 13, 12, 11, 10, 9, 9, 9], "12321n")
    art.line((11, 8), (36, 1), "3", 2)
    art.boss(40, 6, 4, "cba")
    art.upright(14, 9, 20, 1, "roOor")
    for y in (34, 62, 90):
        art.upright(12, y, 24, 4, "12321n")
        art.rivets(range(15, 34, 5), (y + 1,), "4n")
    return art.outlined()


def bell() -> Canvas:
    """The cone that seals the furnace, hung from its gantry."""
    art = Canvas(192, 208)
    for x in (4, 174):
        art.lattice(x, 12, 14, 196, "1", 2)
    art.lattice(0, 4, 192, 14, "2", 2)
    art.upright(92, 18, 8, 50, "2432")
    radii = [12 + 26 * (row / 120) ** 0.45 + 42 * (row / 120) ** 3 for row in range(120)]
    art.lathe(96, 62, radii, "nabcbbaan")
    for y, radius in enumerate(radii, 62):
        for seam in (-0.6, 0, 0.6):
            art.dot(96 + round(radius * seam), y, "a")
        for x in range(96 - round(radius), 96 + round(radius)):
            art.dot(x, y, dither(" rR", (y - 150) / 44, x, y, 1.5))
    for y in (76, 110, 176):
        half = round(radii[y - 58]) + 2
        art.upright(96 - half, y, half * 2, 5, "n123221n")
        art.rivets(range(100 - half, 94 + half, 7), (y + 1,), "4n")
    art.boss(96, 60, 9, "32n")
    art.disc(96, 60, 3, "k")
    write(art, "BIG BELLA", 96, 92, "d")
    return art.outlined()


def lining() -> Canvas:
    """Carbon blocks, with the heat showing in their joints."""
    art = Canvas(96, 64, wrap=True)
    for x, y in art.points():
        heat = math.sin(x * math.tau / 96 + math.sin(y * math.tau / 64) * 2) * 0.5 + 0.4
        art.dot(x, y, dither("kaar", heat, x, y, 3))
    for row in range(4):
        for column in range(4):
            x, y = column * 24 + row % 2 * 12, row * 16
            art.box(x + 1, y + 1, 23, 15, "Nnk" if noise(row, column) < 0.6 else "nnk")
            art.line((x + 4, y + 13), (x + 9 + int(noise(column, row) * 10), y + 13), "a")
            art.rect(x + 5 + column * 4, y + 4 + row, 2, 1, "k")
    return art


def tuyere(phase: float) -> Canvas:
    """A nozzle through which the blast goes in."""
    art = Canvas(48, 64)
    art.upright(19, 0, 10, 24, "12321n")
    art.upright(16, 12, 16, 4, "abcba")
    art.boss(24, 40, 19, "32n")
    art.boss(24, 40, 15, "abc")
    art.disc(24, 40, 12, "k")
    art.disc(24, 40, 11, "p")
    burn(art, phase, 54, 34, "karRo")
    for x in (19, 23, 27):
        art.upright(x, 29, 2, 22, "1k")
    for bolt in range(8):
        angle = bolt * math.tau / 8
        art.dot(round(23.5 + 17 * math.cos(angle)), round(39.5 + 17 * math.sin(angle)), "4")
    return art.outlined()


def bustle() -> Canvas:
    art = Canvas(48, 32)
    art.level(0, 8, 48, 24, "k12322111nnak")
    art.rect(4, 6, 8, 26, "k")
    art.level(5, 7, 6, 24, "bccbbaa")
    art.rivets((7,), range(10, 30, 5), "da")
    art.upright(7, 0, 2, 6, "21")
    return art
