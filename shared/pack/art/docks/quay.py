"""The furniture of the quayside, and the craft that lie along it."""

import math

from ..maps.canvas import Canvas, dither
from .paint import letter, pane, porthole, ring, streak, stripes, strut, swap, wheel


def gateway() -> Canvas:
    art = Canvas(176, 128)
    for x in (6, 156):
        art.lattice(x, 30, 14, 84, "g", 2)
        art.rect(x, 30, 1, 84, "G")
        art.box(x - 3, 112, 20, 16, "edb")
        art.box(x - 2, 26, 18, 5, "Ggf")
        art.boss(x + 7, 20, 6, "wyO")
    art.lattice(20, 32, 136, 12, "g", 2)
    board = Canvas(176, 64)
    board.oval(88, 22, 18, 18, "w")
    board.box(22, 22, 132, 28, "ww4")
    board.box(25, 25, 126, 22, "nuU")
    board.disc(88, 17, 10, "u")
    board.rect(25, 24, 126, 1, "w")
    board.rect(87, 10, 2, 12, "y")
    board.rect(84, 12, 8, 1, "y")
    board.cable((82, 17), (93, 17), 5, "y")
    letter(board, "THE DOCKS", 88, 29, "wn", 2)
    art.paste(board.outlined("n"))
    return art


def bollard() -> Canvas:
    art = Canvas(16, 16)
    art.upright(5, 6, 7, 9, "3421")
    art.oval(8.5, 5, 5.5, 2.5, "2")
    art.oval(7.5, 4.5, 3.5, 1.4, "4")
    art.level(3, 14, 11, 2, "31")
    for y in (9, 11):
        for x in range(4, 13):
            art.rect(x, y, 1, 2, "edc"[(x + y) % 3])
    return art.outlined("n")


def lifebelt() -> Canvas:
    art = Canvas(16, 32)
    art.upright(7, 3, 3, 29, "dcb")
    ring(art, 8, 12, (3, 7), "ww54")
    for area in ((6, 4, 4, 16), (0, 10, 16, 4)):
        swap(art, *area, "w54", "oRr")
    return art.outlined("a")


def lamppost() -> Canvas:
    art = Canvas(32, 80)
    art.upright(15, 10, 3, 60, "Ggf")
    art.lathe(16, 64, [2 + row / 5 for row in range(16)], "gGgff")
    for x in (6, 26):
        art.cable((16, 14), (x, 8), -5, "f")
        art.lathe(x, 8, (1, 2, 4, 5), "Ggf")
        art.lathe(x, 12, (3, 3, 3, 2), "wwS5")
    art.boss(16.5, 8, 2.5, "yOc")
    return art


def railing() -> Canvas:
    art = Canvas(32, 16)
    art.level(0, 3, 32, 2, "w4")
    art.rect(0, 9, 32, 1, "4")
    for x in (7, 23):
        art.upright(x, 3, 2, 13, "w3")
    return art


def drums() -> Canvas:
    art = Canvas(32, 32)
    for x, y, tones in ((2, 18, "343221"), (16, 18, "cdcbba"), (9, 4, "gGggff")):
        art.upright(x, y, 13, 14, tones)
        for hoop in (0, 4, 9):
            art.upright(x, y + hoop, 13, 1, tones[1] * 2 + tones[0])
            art.rect(x, y + hoop + 1, 13, 1, tones[-1])
    return art.outlined("1")


def pots() -> Canvas:
    """Crab pots, and their floats."""
    art = Canvas(48, 32)
    for x, y in ((2, 19), (21, 19), (11, 6)):
        art.arch(x, y, 18, 13, "c")
        art.arch(x + 1, y + 1, 16, 11, "a")
        for px, py in art.points():
            if art.at(px, py) == "a" and ((px + py) % 4 == 0 or (px - py) % 4 == 0):
                art.dot(px, py, "g")
        art.level(x, y + 11, 18, 2, "db")
    art.boss(42, 28, 4, "wOo")
    art.boss(33, 16, 3, "wPm")
    return art.outlined("a")


def hut() -> Canvas:
    art = Canvas(112, 96)
    for y in range(40, 96, 5):
        art.level(10, y, 92, 5, "55443")
    art.upright(82, 6, 8, 20, "dcb")
    art.polygon([(3, 42), (18, 20), (93, 20), (108, 42)], "b")
    for x, y in art.points():
        if art.at(x, y) == "b" and y >= 20 and y % 4 and (x + y // 4 * 3) % 6:
            art.dot(x, y, "d" if y % 4 == 1 else "c")
    art.box(18, 56, 50, 26, "nnw")
    for x in range(23, 64, 8):
        art.rect(x, 58, 1, 7, "4")
        art.oval(x + 0.5, 70, 2.5, 5, "5")
        art.rect(x - 1, 68, 1, 5, "w")
        art.rect(x - 1, 64, 3, 1, "s")
    art.level(15, 81, 56, 3, "edb")
    for stripe, x in enumerate(range(14, 72, 6)):
        art.level(x, 48, 6, 9, ("rRRRr", "5www5")[stripe % 2])
        art.oval(x + 3, 57, 3, 3, "Rw"[stripe % 2])
    art.box(78, 58, 18, 38, "fgf")
    porthole(art, 87, 68, 5)
    art.dot(92, 80, "y")
    art.box(17, 25, 78, 13, "ww4")
    letter(art, "FISH+CHIPS", 56, 28, "u")
    return art.outlined("a")


def tug() -> Canvas:
    """Her waterline is the top of the last row."""
    art = Canvas(144, 96)
    art.upright(54, 2, 2, 26, "53")
    art.rect(47, 10, 16, 1, "4")
    art.line((55, 4), (8, 56), "3")
    art.upright(82, 22, 16, 30, "OyOOddc")
    art.upright(82, 18, 16, 6, "232211")
    art.upright(82, 29, 16, 4, "RPRRrr")
    art.box(36, 48, 72, 22, "w54")
    art.box(40, 28, 34, 21, "ww4")
    art.level(37, 25, 40, 4, "PRra")
    for x in (43, 53, 63):
        pane(art, x, 32, 8, 9)
    for x in (48, 64, 80, 96):
        porthole(art, x, 56, 3.5)
    for x in range(4, 140):
        sheer = round(68 - 13 * max(0, 1 - x / 70) ** 2 - 3 * max(0, (x - 100) / 40))
        keel = min(96, 58 + (x - 3) * 4, 66 + (141 - x) * 4)
        for y in range(sheer, keel):
            band = (
                "wRRr"[y - sheer] if y - sheer < 4 else dither("32211", (y - sheer) / 20, x, y, 2)
            )
            art.dot(x, y, band)
    for x in range(50, 130, 18):
        art.rect(x, 68, 1, 4, "e")
        ring(art, x + 0.5, 76, (2, 5.5), "3nk")
    letter(art, "PIP", 26, 70, "w")
    return art.outlined("n")


def smoke(frame: int) -> Canvas:
    art = Canvas(48, 48)
    for puff in range(3, -1, -1):
        age = (puff + frame / 4) / 4
        radius = 3 + 6 * math.sin(age * 2.9)
        x, y = 9 + age * age * 30, 46 - age * 38
        art.disc(x, y, radius, "5")
        art.disc(x - 1, y - 1, radius - 1, "w")
    return art


def buoy(phase: float) -> Canvas:
    art = Canvas(32, 64)
    top, lean = 16 + round(1.4 * math.sin(phase)), round(2 * math.cos(phase))
    for foot in (8, 21):
        strut(art, (foot, top + 27), (14 + (foot > 8) + lean, top + 4), "Rr")
    art.lathe(16 + lean // 2, top + 15, (1, 2, 3, 3, 3, 4), "yOc")
    art.level(10 + lean // 2, top + 12, 12, 2, "w4")
    art.boss(16 + lean, top + 2, 3.4, "wyO" if math.sin(phase) > 0 else "543")
    art.lathe(16, top + 27, (9, 11, 12, 12, 12, 12, 12, 11, 10, 9, 8, 7), "RPRRrra")
    swap(art, 0, top + 30, 32, 2, "PRra", "ww54")
    return art.outlined("a")


def lighthouse() -> Canvas:
    art = Canvas(80, 208)
    art.lathe(40, 50, [15 + row * 0.075 for row in range(144)], "5www5543")
    for x, y in art.points():
        if (y + x * 0.45 + 8) % 56 < 26 and art.at(x, y) != ".":
            art.dot(x, y, {"w": "R", "5": "R" if x < 40 else "r", "4": "r", "3": "a"}[art.at(x, y)])
    for y in range(192, 208, 4):
        art.lathe(40, y, (29, 29, 29), "deeddcb")
        art.rect(11, y + 3, 58, 1, "b")
        art.rivets(range(14 + y % 8, 68, 9), (y + 1,), "cb")
    for y in (72, 112, 148):
        art.arch(35, y, 9, 14, "w")
        art.arch(37, y + 2, 5, 10, "u")
    art.arch(31, 180, 18, 28, "w")
    art.arch(33, 182, 14, 26, "f")
    art.lathe(40, 46, (24, 24, 23, 20, 18, 17, 16), "34321")
    art.upright(28, 24, 24, 22, "sSwwSsU")
    art.lathe(40, 28, (2, 4, 5, 6, 6, 6, 6, 6, 5, 4, 3, 2, 2, 4, 4), "OywyO")
    for x in (28, 35, 44, 51):
        art.rect(x, 24, 1, 22, "2")
    art.lathe(40, 10, [15 * math.sin((row + 1) / 9) for row in range(14)], "RPRRrra")
    art.rect(39, 3, 2, 8, "O")
    art = art.outlined("n")
    art.rect(16, 37, 48, 1, "2")
    for x in range(16, 64, 4):
        art.rect(x, 37, 1, 9, "2")
    return art


def forklift() -> Canvas:
    art = Canvas(64, 48)
    for start, end in (((8, 28), (10, 9)), ((33, 30), (28, 9)), ((9, 8), (29, 8))):
        strut(art, start, end, "32")
    art.box(13, 20, 4, 10, "32n")
    art.line((28, 28), (23, 21), "n", 2)
    art.polygon([(2, 31), (6, 27), (20, 27), (22, 33), (36, 30), (37, 42), (2, 42)], "g")
    art.rim(0, -1, "g", "G")
    stripes(art, 2, 35, 6, 5)
    art.boss(18, 6, 2.4, "yOo")
    art.upright(38, 4, 4, 40, "4321")
    art.level(42, 31, 20, 2, "53")
    art.box(43, 17, 17, 14, "dcb")
    art.rect(50, 17, 3, 14, "e")
    wheel(art, 13, 42, 6)
    wheel(art, 32, 42, 6)
    return art.outlined("1")


def anchor() -> Canvas:
    art = Canvas(48, 64)
    ring(art, 24, 38, (14, 20), "5432")
    art.rect(0, 0, 48, 44, ".")
    for side in (-1, 1):
        tip = 24 + side * 20
        art.polygon([(tip, 34), (tip + side, 47), (tip - side * 10, 44)], "4")
    art.upright(21, 12, 6, 46, "45432")
    art.polygon([(18, 56), (29, 56), (24, 62)], "3")
    art.level(10, 17, 28, 4, "5432")
    ring(art, 24, 8, (2.5, 6), "5432")
    streak(art, 24, 21, 14, "cb")
    return art.outlined("k")


def tyre() -> Canvas:
    art = Canvas(32, 32)
    ring(art, 16, 21, (4, 9.5), "321n")
    art = art.outlined("k")
    art.upright(15, 6, 2, 11, "ed")
    art.boss(16, 6, 2.5, "542")
    return art


def outfall(frame: int) -> Canvas:
    art = Canvas(32, 48)
    art.boss(16, 21, 9, "edb")
    art.disc(16, 21, 6, "k")
    for x in (12, 16, 20):
        art.upright(x - 1, 17, 2, 8, "32")
    for y in range(25, 40):
        for x in range(13, 19):
            art.dot(x, y, "wSssUs"[((y - frame * 3) // 2 + x * x) % 6])
    return art


def bunting(frame: int) -> Canvas:
    art = Canvas(96, 32)
    for flag, x in enumerate(range(3, 90, 10)):
        y = round(2 + 48 * (x + 3) / 96 * (1 - (x + 3) / 96))
        sway = round(1.6 * math.sin(flag + frame * math.tau / 4))
        art.polygon([(x, y), (x + 6, y), (x + 3 + sway, y + 8)], "RywgO"[flag % 5])
    art.cable((0, 1), (95, 1), 12, "2")
    return art


def flag(frame: int) -> Canvas:
    art = Canvas(48, 64)
    for x in range(30):
        turn = x / 4 - frame * math.tau / 4
        top = 5 + round(math.sin(turn) * x / 12)
        for y in range(16):
            if abs(y - 7.5) < 8 - x / 4:
                tones = "un" if math.hypot(x - 7, y - 7.5) < 3.6 else "yO"
                art.dot(9 + x, top + y, tones[math.cos(turn) > 0.5])
    art.upright(7, 3, 2, 61, "w3")
    art.boss(8, 2, 2, "yOc")
    return art


def signpost(text: str) -> Canvas:
    art = Canvas(64, 32)
    art.upright(30, 14, 3, 18, "543")
    art.polygon([(1, 2), (56, 2), (62, 9), (56, 16), (1, 16)], "w")
    art.polygon([(2, 3), (55, 3), (60, 9), (55, 15), (2, 15)], "u")
    letter(art, text, 30, 6, "w")
    return art.outlined("n")


def near_piles() -> Canvas:
    """Roped piles between the camera and the quay."""
    art = Canvas(48, 48)
    for x, top in ((4, 14), (28, 22), (15, 4)):
        art.upright(x, top + 2, 13, 48, "abaannk")
        art.oval(x + 6.5, top + 2, 6.5, 2.5, "b")
        art.oval(x + 6.5, top + 2, 3, 1, "a")
    for y in (30, 33, 36):
        for x in range(3, 42):
            art.rect(x, y + (12 < x < 30), 1, 2, "cbb"[(x + y) % 3])
    return art.outlined()
