"""The depths of the dam, seen behind its halls: windows, penstocks and columns."""

from ..maps.canvas import Canvas, dither, noise
from . import forms


def far() -> Canvas:
    """The downstream wall, with the storm behind its windows."""
    art = Canvas(480, 330, "n")
    for y in range(0, 330, 10):
        for x in range(y % 20, 480, 20):
            if noise(x, y) < 0.3:
                art.rect(x, y, 19, 9, "1")
    for left in range(0, 480, 120):
        art.upright(left, 0, 14, 330, "k1N11nk")
        for inset, key in ((0, "1"), (2, "N"), (5, "k"), (7, "p")):
            art.arch(left + 34 + inset, 36 + inset, 66 - inset * 2, 150 - inset * 2, key)
        art.level(left + 30, 182, 74, 5, "2N1nk")
        for x in range(left + 22, left + 112, 24):
            art.arch(x, 214, 18, 44, "k")
            art.rect(x + 8, 222, 2, 2, "c")
    for x, y in art.points():
        if art.at(x, y) == "p":
            bar = (x % 120 - 41) % 13 == 12 or y % 20 == 0
            streak = (y + noise(x + y // 4) * 90) % 90 < 7
            art.dot(x, y, "n" if bar else dither("NNuuU", (y - 40) / 175 + streak * 0.2, x, y, 2))
    for y in (18, 200, 258):
        art.level(0, y, 480, 6, "2N11nk")
    return art


def middle() -> Canvas:
    """Penstocks dropping to a far row of generators."""
    art = Canvas(600, 380, wrap=True)
    for x in (50, 350):
        art.upright(x, 0, 38, 240, "kn1221111nnnk")
        for y in range(12, 230, 44):
            art.upright(x - 2, y, 42, 5, "k12322111nnk")
            art.rect(x - 2, y + 5, 42, 1, "k")
        art.upright(x + 46, 0, 6, 260, "k1nk")
    for x in (69, 219, 369, 519):
        for top, half, height in ((206, 12, 12), (218, 30, 12), (230, 46, 44)):
            art.lathe(x, top, [half - 3, half - 1] + [half] * height, "n1221111nnk")
            art.upright(x - half + 3, top, half * 2 - 6, 1, "2321")
        for slot in range(x - 38, x + 38, 7):
            art.rect(slot, 238, 3, 11, "u")
        art.rect(x - 1, 203, 2, 3, "d")
    art.lattice(0, 84, 600, 12, "1", 2)
    for x in (190, 480):
        art.box(x, 80, 34, 20, "21k")
        art.rect(x + 5, 85, 8, 5, "c")
        art.upright(x + 20, 100, 4, 40, "1  1")
        art.boss(x + 22, 144, 6, "21k")
    art.level(0, 266, 600, 6, "2111nk")
    for x, y in art.points():
        if y >= 272:
            art.dot(x, y, "n" if x % 30 < 5 or (x + y) % 30 < 2 else "k")
    return art


def near() -> Canvas:
    """Black columns, with cables slung between them."""
    art = Canvas(520, 430, wrap=True)
    for x in (60, 320):
        art.upright(x, 0, 20, 430, "Nnkkkkkkkn")
        for y in range(40, 430, 130):
            art.box(x - 4, y, 28, 8, "Nkk")
            art.polygon([(x - 3, y + 8), (x + 22, y + 8), (x + 10, y + 26)], "k")
            forms.slats(art, x + 8, y + 40, 4, 6, "uk")
        for y, sag in ((44, 30), (46, 44), (174, 26)):
            for drop in (0, 1):
                art.cable((x + 20, y + drop), (x + 260, y + drop), sag, "k")
    return art
