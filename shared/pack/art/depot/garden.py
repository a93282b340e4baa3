"""What grows in and round the Depot."""

import math

from ..foundry.lettering import write
from ..maps.canvas import Canvas, noise
from .signs import board, paint


def foliage(art: Canvas, x: float, y: float, across: float, down: float, tones: str) -> None:
    """A mass of leafy clumps, lit from the top right; the tones run from dark to light."""
    art.oval(x, y, across * 0.9, down * 0.9, tones[0])
    count = int(across * down / 11) + 3
    for clump in reversed(range(count)):
        reach, angle = math.sqrt((clump + 0.5) / count), clump * 2.4
        dx, dy = reach * math.cos(angle), reach * math.sin(angle)
        light = (dx * 0.25 - dy * 0.45 + 0.42 + noise(clump, int(x)) * 0.2) * (len(tones) - 1)
        tone = min(max(int(light), 0), len(tones) - 2)
        left, top = x + dx * (across - 4), y + dy * (down - 3)
        art.oval(left, top + 1, 5.2, 4.2, tones[max(tone - 1, 0)])
        art.oval(left, top, 4.6, 3.6, tones[tone])
        for leaf in range(5):
            tip = (round(left - 3 + leaf * 1.5), round(top - 3 + leaf * 5 % 4))
            art.line(tip, (tip[0] + 1, tip[1] + leaf % 2), tones[tone + 1])


def tree() -> Canvas:
    """An apple tree with a tyre swing."""
    art = Canvas(128, 144)
    for end in ((30, 52), (100, 56), (72, 36)):
        art.line((57, 88), end, "a", 5)
        art.line((58, 87), (end[0] + 1, end[1] - 1), "b", 2)
    for y in range(76, 144):
        half = 6 + max(0, y - 126) ** 2 // 36
        middle = 60 + round(3 * math.sin(y / 14))
        art.upright(middle - half, y, half * 2, 1, "aabbbcb")
        for furrow in (-3, 2):
            if noise(y // 7, furrow) < 0.6:
                art.dot(middle + furrow, y, "a")
    art.oval(59, 104, 3, 4.5, "c")
    art.oval(59, 104, 2, 3.5, "k")
    art.rect(96, 60, 1, 52, "d")
    art.boss(96.5, 119, 9, "32n")
    art.disc(96.5, 119, 4.5, ".")
    for x, y, across, down in (
        (30, 52, 27, 20),
        (98, 50, 27, 19),
        (62, 30, 40, 27),
        (62, 60, 25, 14),
    ):
        foliage(art, x, y, across, down, "nffgG")
    for x, y in ((22, 50), (44, 30), (72, 18), (84, 42), (108, 52), (56, 58), (38, 62), (62, 38)):
        art.boss(x, y, 2.6, "oRr")
    return art.outlined()


def bush(blossom: str) -> Canvas:
    art = Canvas(48, 32)
    foliage(art, 24, 23, 21, 13, "nffg")
    for flower in range(8):
        x, y = 8 + flower * 4.4, 16 + noise(flower, ord(blossom[0])) * 12
        art.disc(int(x) + 0.5, int(y) + 0.5, 1.5, blossom[0])
        art.dot(int(x), int(y), blossom[1])
    return art.outlined()


def fence() -> Canvas:
    art = Canvas(32, 32)
    for y in (17, 26):
        art.level(0, y, 32, 3, "32k")
    for x in range(0, 32, 8):
        top = 10 + x % 16 // 8
        art.lathe(x + 4, top, [1, 2, 3, *[3] * 20], "k")
        art.lathe(x + 4, top + 1, [1, *[2] * 21], "334")
    return art


def sunflowers() -> Canvas:
    art = Canvas(32, 48)
    for x, top in ((8, 18), (22, 8), (17, 28)):
        art.line((x, top), (x + (16 - x) // 4, 47), "g")
        for side, drop in ((-1, 11), (1, 16)):
            art.oval(x + side * 3, top + drop, 3, 1.6, "gG"[side > 0])
        for petal in range(10):
            angle = petal * math.tau / 10
            art.disc(x + 4.4 * math.cos(angle), top + 4.4 * math.sin(angle), 1.6, "Oy"[petal > 5])
        art.boss(x, top, 3.2, "cba")
    return art.outlined()


def lamppost() -> Canvas:
    art = Canvas(16, 80)
    art.lathe(8, 18, [3, 2, *[1] * 36, 2, 3, *[2] * 14, 3, 3, 3, 4, 4, 4, 5, 5], "gff")
    art.lathe(8, 8, [5, 5, 5, 5, 4, 4, 4, 4, 3, 3], "OywyO")
    art.lathe(8, 1, [1, 1, 2, 3, 4, 6, 7], "Ggf")
    return art.outlined()


def gate() -> Canvas:
    """The name board on its arch."""
    art = Canvas(176, 128)
    for x in (12, 156):
        art.upright(x, 20, 8, 108, "cdcbba")
        art.box(x - 3, 114, 14, 14, "432")
        art.boss(x + 4, 17, 5, "edc")
        art.line((x + 3, 62), (x + (26 if x < 80 else -21), 40), "b", 3)
    art.level(4, 34, 168, 7, "dccbba")
    for tooth in range(12):
        angle = tooth * math.tau / 12
        art.disc(88 + 17 * math.cos(angle), 22 + 17 * math.sin(angle), 3.2, "d")
    art.boss(88, 22, 16, "edc")
    art.disc(88, 22, 11, "a")
    art.polygon([(82, 15), (88, 21), (93, 15), (91, 13), (88, 15), (84, 13)], "R")
    board(art, 20, 21, 136, 32, "edb", "f")
    paint(art, "THE DEPOT", 88, 29, "wyeeO")
    for x in (58, 117):
        art.rect(x, 53, 1, 4, "4")
    art.box(46, 57, 84, 11, "edc")
    write(art, "ALL ROBOTS FIXED", 88, 60, "a")
    for x, y in ((15, 104), (18, 88), (13, 73), (15, 52), (10, 38), (161, 106), (158, 92)):
        foliage(art, x, y, 7, 8, "ffgG")
        art.boss(x + y % 5 - 2, y, 2.4, "Ppr")
    return art.outlined()


def windpump(turn: float) -> Canvas:
    art = Canvas(64, 128)
    for side in (-1, 1):
        art.line((31 + side * 2, 28), (31 + side * 14, 127), "2", 2)
        for y in range(48, 128, 20):
            near, far = 2 + (y - 28) * 0.12, 2 + (y - 8) * 0.12
            art.line((32 + side * near, y), (32 - side * far, y + 20), "2")
    art.rect(32, 26, 24, 2, "3")
    art.polygon([(52, 26), (62, 19), (60, 27), (62, 34)], "r")
    for blade in range(10):
        corners = [
            (round(30 + reach * math.cos(angle)), round(27 + reach * math.sin(angle)))
            for reach, lead in ((5, 0), (21, 0), (21, 0.5))
            for angle in [(blade + turn + lead) * math.tau / 10]
        ]
        art.polygon(corners, "4")
        art.line(corners[0], corners[1], "5")
    art.boss(30.5, 27.5, 4, "oRr")
    return art.outlined()


def pot(art: Canvas, x: int, y: int, half: int, tones: str = "cdcb") -> None:
    """A flowerpot whose rim is at `y`."""
    art.lathe(x, y + 2, [half - 1 - row / 4 for row in range(half + 2)], tones)
    art.lathe(x, y, [half, half], tones)
    art.rect(x - half + 1, y + 2, half * 2 - 2, 1, "a")


def palm() -> Canvas:
    art = Canvas(48, 64)
    for lean, height in ((-19, 26), (19, 28), (-13, 40), (14, 43), (1, 48)):
        for step in range(18):
            part = step / 17
            x, y = 24 + lean * part**1.6, 54 - height * math.sin(part * 2) * 0.98
            art.dot(round(x), round(y), "G")
            art.dot(round(x), round(y) + 1, "g")
            if step > 5:
                for side in (-1, 1):
                    art.line((x, y + 1), (x + side * 3, y + 5), "gf"[step % 2])
    pot(art, 24, 52, 8, "UsUu")
    return art.outlined()


def basket() -> Canvas:
    art = Canvas(32, 48)
    for x in (8, 23):
        art.line((16, 0), (x, 18), "3")
    pot(art, 16, 19, 8)
    foliage(art, 16, 17, 10, 5, "fgG")
    for x, length in ((7, 18), (12, 9), (21, 23), (25, 12)):
        for y in range(20, 20 + length, 3):
            art.oval(x + y // 3 % 2, y, 1.8, 1.4, "Gg"[y // 3 % 2])
    for x, y in ((11, 15), (18, 13), (22, 17)):
        art.boss(x, y, 2, "Ppp")
    return art.outlined()


def staging() -> Canvas:
    """A glasshouse bench of tomatoes, a cactus and seedlings."""
    art = Canvas(64, 48)
    for x in (4, 57):
        art.upright(x, 36, 3, 12, "cba")
    art.level(1, 35, 62, 3, "dcb")
    art.rect(12, 2, 1, 26, "d")
    foliage(art, 12, 16, 8, 12, "fgG")
    for x, y in ((9, 12), (15, 17), (10, 21)):
        art.boss(x, y, 2.4, "oRr")
    art.lathe(31, 14, [1, 2, *[3] * 12], "gGgf")
    art.level(25, 21, 4, 2, "Gg")
    art.upright(24, 17, 2, 5, "Gg")
    art.disc(31, 13, 1.8, "p")
    for x in (12, 31):
        pot(art, x, 27, 5)
    art.box(41, 30, 19, 5, "cba")
    for x in range(43, 59, 4):
        art.rect(x, 27, 1, 3, "g")
        art.rect(x - 1, 26, 3, 1, "l")
    art.box(24, 41, 9, 7, "432")
    art.line((33, 45), (38, 41), "4")
    return art.outlined()


def ivy() -> Canvas:
    art = Canvas(32, 64)
    for strand, length in enumerate((34, 60, 22, 46)):
        for y in range(2, length, 3):
            x = 5 + strand * 7 + 2 * math.sin(y / 6 + strand) + (y % 2 * 3 - 1.5)
            art.boss(x, y, 2.8 - y / length, "Ggf")
    return art.outlined()


def tussock() -> Canvas:
    """Long grass and a dandelion clock, for the very front."""
    art = Canvas(32, 16)
    for blade in range(11):
        x, height = 5 + blade * 2, 3 + round(math.sin(blade / 3.4) * 4 + noise(blade) * 3)
        art.line((x, 15), (x + (blade - 5) // 2, 16 - height), "gG"[blade % 2])
    art.rect(22, 5, 1, 10, "g")
    art.boss(22.5, 4.5, 2.6, "w54")
    return art
