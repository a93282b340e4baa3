"""Props for the open air: the yard and the rooftops."""

import math

from ..maps.canvas import Canvas, noise
from .lettering import write
from .machines import vat


def fence() -> Canvas:
    art = Canvas(48, 32)
    for x, y in art.points():
        if y > 8 and ((x + y) % 6 == 0 or (x - y) % 6 == 0):
            art.dot(x, y, "1")
    art.level(0, 7, 48, 2, "31")
    art.upright(0, 3, 3, 29, "32k")
    art.cable((2, 3), (48, 3), 2, "2")
    return art


def lamppost() -> Canvas:
    art = Canvas(32, 80)
    art.upright(4, 6, 3, 74, "321")
    art.box(2, 66, 7, 14, "32n")
    art.box(3, 40, 5, 3, "cba")
    art.line((5, 6), (10, 1), "3", 2)
    art.level(10, 1, 15, 2, "32")
    art.line((6, 16), (17, 3), "2")
    art.lathe(24, 3, [2, 2, 4, 6, 7, 7], "gGgff")
    art = art.outlined()
    art.upright(19, 9, 10, 2, "OywwyO")
    art.rect(22, 11, 4, 1, "y")
    return art


def wagon() -> Canvas:
    """A torpedo car, which carries molten iron by rail."""
    body = Canvas(32, 88)
    body.lathe(16, 0, [min(15, 6 + min(row, 87 - row) * 0.36) for row in range(88)], "bcbbaan")
    art = Canvas(112, 48)
    art.paste(body.transposed(), 12, 7)
    for x in (36, 74):
        art.level(x, 8, 3, 30, "23321n")
    art.rivets(range(42, 72, 4), (13, 31), "ca")
    art.box(47, 4, 18, 6, "32n")
    art.level(49, 3, 14, 2, "Oo")
    art.rect(52, 5, 1, 7, "o")
    write(art, "NO 7", 56, 20, "d")
    for x in (2, 80):
        art.box(x + (2 if x < 9 else 16), 16, 10, 19, "32n")
        art.box(x, 34, 30, 5, "32n")
        for wheel in (7, 23):
            art.disc(x + wheel, 42, 6.5, "k")
            art.boss(x + wheel, 42, 5.5, "31n")
            art.disc(x + wheel, 42, 1.5, "c")
    return art.outlined()


def gantry() -> Canvas:
    art = Canvas(208, 160)
    for x in (14, 180):
        art.lattice(x + 1, 29, 14, 126, "a", 3)
        art.lattice(x, 28, 14, 126, "b", 2)
        art.rect(x, 28, 1, 126, "c")
        art.box(x - 6, 151, 26, 9, "32n")
    art.line((28, 56), (54, 30), "b", 3)
    art.line((178, 56), (152, 30), "b", 3)
    art.lattice(0, 15, 208, 16, "a", 3)
    art.lattice(0, 14, 208, 16, "b", 3)
    art.rect(0, 14, 208, 1, "c")
    art.rect(49, 6, 110, 28, "k")
    art.box(50, 7, 108, 26, "32n")
    art.box(53, 10, 102, 20, "kn2")
    write(art, "FOUNDRY", 105, 13, "r", 3)
    write(art, "FOUNDRY", 104, 12, "O", 3)
    art.rivets((51, 156), (9, 19, 29), "41")
    art.box(128, 34, 22, 8, "32k")
    for x in (134, 143):
        art.rect(x + 2 - x // 140 * 4, 42, 1, 12, "1")
    art.paste(vat(), 115, 50)
    return art


def heap() -> Canvas:
    art = Canvas(80, 32)
    for lump in range(170):
        x = 4 + noise(lump) * 72
        crest = 31 - 26 * math.sin(x / 80 * math.pi) ** 2
        y = crest + (33 - crest) * lump / 170
        art.boss(x, y + 2, 2.5 + noise(lump, 2) * 1.5, ("21k", "21k", "ban", "1nk")[lump % 4])
    return art


def ingots() -> Canvas:
    art = Canvas(32, 16)
    for row in range(3):
        for place in range(3 - row):
            x, y = 1 + row * 5 + place * 10, 12 - row * 4
            art.box(x, y, 9, 4, "32n" if row < 2 else "Oor")
    return art.outlined()


def coil() -> Canvas:
    art = Canvas(32, 32)
    for radius in (13, 10, 7):
        art.boss(16, 18, radius, "32n")
    art.disc(16, 18, 4, "k")
    art.line((18, 14), (23, 7), "b", 2)
    art.polygon([(2, 31), (4, 25), (12, 31)], "b")
    art.polygon([(29, 31), (27, 25), (19, 31)], "a")
    return art.outlined()


def cistern() -> Canvas:
    art = Canvas(64, 112)
    art.lattice(14, 58, 36, 36, "1", 2)
    for top, foot in ((14, 8), (48, 54)):
        art.line((top, 58), (foot, 110), "2", 2)
    art.upright(30, 58, 5, 54, "2321n")
    art.lathe(32, 18, [22] * 38, "abcbbaan")
    for x in range(14, 54, 5):
        art.rect(x, 18, 1, 38, "a")
    for y in (25, 47):
        art.upright(9, y, 46, 2, "23321n")
    art.lathe(32, 3, [1 + row * 1.7 for row in range(16)], "123321n")
    art.box(4, 56, 56, 4, "32n")
    write(art, "2", 28, 32, "d", 2)
    return art.outlined()


def stack() -> Canvas:
    art = Canvas(32, 144)
    art.lathe(16, 6, [9 + row / 30 for row in range(138)], "abbaan")
    for y in range(10, 144, 4):
        for x in range(8 + y % 8 // 2, 25, 6):
            art.rect(x, y, 3, 1, "a" if x < 18 else "n")
    for y, half in ((2, 12), (12, 11), (56, 12), (104, 14)):
        art.upright(16 - half, y, half * 2, 4, "23321n")
    art.rect(14, 9, 2, 2, "R")
    return art.outlined()


def skylight() -> Canvas:
    art = Canvas(48, 32)
    art.polygon([(1, 31), (34, 10), (46, 31)], "1")
    art.polygon([(10, 29), (33, 14), (40, 29)], "b")
    art.polygon([(18, 29), (32, 21), (37, 29)], "c")
    for x in (19, 26, 33):
        art.line((x, 31), (x, 32 - x * 0.62), "n")
    art.line((1, 30), (34, 9), "3", 2)
    art.line((34, 9), (45, 30), "2", 2)
    return art.outlined()


def aerial() -> Canvas:
    art = Canvas(32, 80)
    art.lattice(13, 32, 6, 48, "1")
    art.rect(15, 4, 2, 30, "1")
    for y, half in ((10, 6), (16, 9), (22, 12)):
        art.rect(16 - half, y, half * 2, 1, "2")
    art.oval(22, 42, 4, 8, "3")
    art.oval(24, 42, 3, 7, "1")
    art.disc(16, 3, 2, "R")
    return art


def hoarding(lit: bool) -> Canvas:
    art = Canvas(112, 80)
    for x in (16, 86):
        art.lattice(x, 40, 10, 40, "1", 2)
    art.box(1, 4, 110, 40, "32k")
    art.box(4, 7, 104, 34, "kn1")
    for text, top, tones in (("NEVER", 10, "us"), ("STOP POURING", 27, "rp" if lit else "nr")):
        write(art, text, 57, top + 1, tones[0], 2)
        write(art, text, 56, top, tones[1], 2)
    for x in (10, 82):
        art.level(x, 13, 20, 5, "u s u")
    return art


def plaque(text: str) -> Canvas:
    art = Canvas(48, 16)
    art.box(2, 2, 44, 11, "cak")
    write(art, text, 24, 5, "d")
    return art.outlined()


def wreckage() -> Canvas:
    """A dark heap of pipe and cog for the very front."""
    art = Canvas(80, 32)
    for tooth in range(10):
        angle = tooth * math.tau / 10
        art.disc(24 + 19 * math.cos(angle), 30 + 19 * math.sin(angle), 3.4, "k")
    art.disc(24, 30, 18, "k")
    art.disc(24, 30, 8, ".")
    art.line((40, 30), (62, 6), "k", 7)
    art.line((58, 4), (68, 14), "k", 4)
    art.oval(56, 34, 24, 11, "k")
    art.rim(0, -1, "k", "N")
    return art
