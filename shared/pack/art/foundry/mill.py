"""The rolling mill's machines, and its long hall as two backdrops."""

import math

from ..maps.canvas import Canvas, dither, noise
from .lettering import write
from .molten import burn

# Every machine here wears the same green paint.
PAINT = "gf1"


def _roll(art: Canvas, x: int, y: int, radius: float, angle: float) -> None:
    art.disc(x, y, radius + 1, "k")
    art.boss(x, y, radius, "432")
    art.boss(x, y, radius * 0.62, "123")
    for spoke in range(4):
        turn = angle + spoke * math.tau / 4
        art.disc(x + radius * 0.42 * math.cos(turn), y + radius * 0.42 * math.sin(turn), 1.3, "4")
    art.disc(x, y, radius / 6, "k")


def table(frame: int) -> Canvas:
    """Rollers that carry the glowing strip."""
    art = Canvas(32, 32)
    art.level(0, 20, 32, 5, "k21nk")
    art.upright(12, 25, 7, 7, "k21nk")
    for x in (8, 24):
        _roll(art, x, 16, 4.5, frame * math.tau / 16)
    art.level(0, 7, 32, 4, "oRra")
    art.rect(frame * 8, 8, 6, 1, "o")
    return art


def stand(frame: int) -> Canvas:
    """Four rolls in their housing; the strip passes at the height of a table."""
    art = Canvas(80, 112)
    for x in (24, 50):
        art.upright(x, 6, 6, 14, "2432")
        art.rivets(range(x, x + 6), range(8, 20, 3), "1 ")
        art.level(x - 6, 2, 18, 5, "dcbba")
    art.arch(6, 14, 68, 98, "g")
    art.arch(8, 16, 66, 96, "1")
    art.arch(8, 16, 63, 96, "f")
    art.arch(20, 34, 40, 78, "k")
    art.rivets((13, 65), range(46, 104, 9), "gk")
    art.box(27, 21, 26, 10, "dcb")
    write(art, "MILL", 40, 24, "e")
    turn = frame * math.tau / 16
    _roll(art, 40, 53, 16, -turn)
    _roll(art, 40, 78, 8, turn)
    _roll(art, 40, 100, 8, -turn)
    art.box(2, 105, 76, 7, "21n")
    for x in range(4, 76):
        art.level(x, 106, 1, 4, "".join("cn"[(x + y) % 8 < 4] for y in range(4)))
    art = art.outlined()
    art.level(0, 87, 80, 4, "OoRr")
    for spark in range(7):
        age = (frame / 4 + noise(spark)) % 1
        art.dot(round(49 + age * 26), round(86 - age * (4 + spark * 3)), "yOo"[int(age * 3)])
    return art


def shear(frame: int) -> Canvas:
    art = Canvas(64, 96)
    drop = (0, 0, 3, 22, 16, 7)[frame]
    art.upright(28, 16, 8, 16 + drop, "3543")
    blade = [(12, 30 + drop), (51, 30 + drop), (51, 42 + drop), (12, 52 + drop)]
    art.polygon(blade, "2")
    art.line(blade[2], blade[3], "4", 2)
    art.rivets(range(17, 50, 7), (33 + drop,), "41")
    for x in (4, 51):
        art.box(x, 16, 9, 80, PAINT)
        art.rivets((x + 4,), range(26, 92, 9), "gk")
    art.box(1, 8, 62, 14, PAINT)
    art.lathe(32, 1, [8, 10, 11, 11, 11, 11, 11], "bcba")
    for x in range(4, 60):
        art.level(x, 13, 1, 5, "".join("cn"[(x + y) % 8 < 4] for y in range(5)))
    art.box(12, 76, 40, 20, "21n")
    return art.outlined()


def coiler(frame: int) -> Canvas:
    """The strip winds up, and cools towards the middle."""
    art = Canvas(96, 80)
    art.polygon([(40, 40), (56, 40), (66, 79), (30, 79)], "1")
    art.boss(48, 38, 36, PAINT)
    for bolt in range(16):
        angle = bolt * math.tau / 16
        art.boss(48 + 33 * math.cos(angle), 38 + 33 * math.sin(angle), 1.6, "43k")
    for x, y in art.points():
        if (reach := math.hypot(x - 47.5, y - 37.5)) < 30:
            wind = (reach / 5 + math.atan2(y - 37.5, x - 47.5) / math.tau + frame / 4) % 1
            art.dot(x, y, "k" if wind < 0.3 else dither("aabrRo", reach / 34 + wind / 9, x, y, 3))
    _roll(art, 48, 38, 9, frame * math.tau / 16)
    return art.outlined()


def soaker(phase: float) -> Canvas:
    """A pit in which ingots are kept hot."""
    art = Canvas(80, 32)
    art.rect(10, 0, 60, 16, "p")
    burn(art, phase, 20, 19, "..rRoO")
    art.lathe(40, 15, [32 + row / 4 for row in range(17)], "abbbaan")
    for y in range(20, 32, 4):
        art.rivets(range(8 + y % 8, 74, 8), (y,), "kk")
        art.rect(6, y - 1, 68, 1, "k")
    art.level(5, 13, 70, 5, "k321k")
    return art


def tongs() -> Canvas:
    art = Canvas(48, 112)
    art.box(8, 8, 32, 12, PAINT)
    for x in (14, 34):
        art.boss(x, 8, 4, "432")
    art.upright(21, 20, 6, 34, "2321")
    art.lathe(24, 78, [7 + row / 12 for row in range(28)], "rRoOoRr")
    for side in (-1, 1):
        joints = [(23 + side * dx, y) for dx, y in ((0, 52), (-11, 62), (13, 76), (8, 86))]
        for place in range(3):
            art.line(joints[place], joints[place + 1], "32"[side > 0], 3)
    art.boss(24.5, 69.5, 3, "dcb")
    return art.outlined()


def moulds() -> Canvas:
    art = Canvas(48, 32)
    for x, tones in ((9, "ra"), (24, "Rr"), (39, "oR")):
        art.lathe(x, 8, [5 + row / 10 for row in range(19)], "2321n")
        art.level(x - 4, 7, 8, 2, tones)
        art.upright(x - 7, 13, 14, 2, "bcba")
    art.box(1, 26, 46, 3, "cba")
    for x in (8, 40):
        art.boss(x, 29, 3, "32n")
    return art.outlined()


def pulpit() -> Canvas:
    """The driver's cabin, hung from the roof."""
    art = Canvas(80, 112)
    for x in (14, 58):
        art.lattice(x, 0, 8, 44, "2")
    art.polygon([(5, 44), (74, 44), (67, 80), (12, 80)], "f")
    art.polygon([(10, 49), (69, 49), (66, 66), (13, 66)], "p")
    for x, y in art.points():
        if art.at(x, y) == "p":
            art.dot(x, y, "k" if x % 15 == 10 else dither("bcd", (y - 49) / 16, x, y, 2))
    art.arch(28, 55, 10, 12, "k")
    art.rect(29, 59, 5, 2, "R")
    art.level(2, 41, 76, 5, "ggf1k")
    art.rect(12, 68, 56, 1, "g")
    write(art, "PULPIT 3", 40, 72, "4")
    return art.outlined()


def far_hall() -> Canvas:
    """The far wall, and the glow of another line of stands."""
    art = Canvas(384, 320, wrap=True)
    for x, y in art.points():
        art.dot(x, y, dither("knnnaaarba", max(0, y - 50) / 226, x, y, 1.4))
    for x in range(0, 384, 96):
        art.arch(x + 22, 70, 52, 84, "k")
        art.arch(x + 25, 73, 46, 78, "N")
        art.level(x + 25, 116, 46, 35, "NvvvV")
        for bar in range(x + 25, x + 71, 9):
            art.rect(bar, 73, 1, 78, "n")
        for y in range(86, 150, 13):
            art.rect(x + 25, y, 46, 1, "n")
        art.upright(x - 4, 0, 8, 320, "kkna")
    art.level(0, 164, 384, 3, "bak")
    for x in range(0, 384, 48):
        top = 186 + x % 96 // 6
        art.arch(x + 12, top, 24, 70, "a")
        art.rect(x + 18, top - 6, 3, 8, "a")
        art.rect(x + 27, top - 6, 3, 8, "a")
        art.rect(x + 20, top + 12, 8, 26, "r")
    art.level(0, 226, 384, 3, "cRr")
    art.level(0, 232, 384, 88, "aann" + "k" * 4)
    return art


def near_hall() -> Canvas:
    """Roof trusses, columns and a travelling crane, against the glow."""
    art = Canvas(576, 320, wrap=True)
    for x in range(0, 576, 192):
        art.lattice(x, 0, 16, 320, "n", 3)
        for side in (-1, 1):
            art.line((x + 7, 120), (x + 7 + side * 46, 78), "n", 4)
        art.rect(x + 96, 78, 1, 34, "k")
        art.lathe(x + 96, 112, [2, 3, 5, 7], "nN")
        art.rect(x + 92, 116, 8, 1, "d")
    art.lattice(0, 64, 576, 16, "n", 3)
    art.box(250, 80, 60, 16, "Nnk")
    for x in (272, 286):
        art.rect(x, 96, 1, 50, "k")
    art.boss(279, 164, 19, "bnk")
    art.disc(279, 164, 7, ".")
    for x, size in ((50, 17), (86, 17), (68, -17), (430, 22), (476, 15)):
        y = 256 - abs(size) - (28 if size < 0 else 0)
        for radius in range(abs(size), 5, -4):
            art.boss(x, y, radius, "ank")
    art.level(0, 254, 576, 66, "nkkk")
    return art
