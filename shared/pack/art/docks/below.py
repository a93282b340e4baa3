"""Below decks: the holds, the cold store and the engine room."""

import math

from ..maps.canvas import Canvas, dither, noise
from .paint import letter, ring, streak, strut, wheel


def ribs() -> Canvas:
    """The inside of the hull: plates between pierced frames."""
    art = Canvas(96, 64, "1")
    for y in (0, 32):
        for x in (0, 48):
            art.box(x, y, 48, 32, "21n")
            art.rivets(range(x + 16, x + 46, 6), (y + 3,), "2n")
    streak(art, 28, 5, 17, "aa")
    streak(art, 82, 37, 12, "aa")
    for x in (0, 48):
        art.upright(x, 0, 14, 64, "n32222222221nn")
        for y in range(8, 64, 16):
            art.oval(x + 6.5, y + 1, 3, 5, "3")
            art.oval(x + 6.5, y, 3, 5, "n")
    return art


def frost() -> Canvas:
    """The cold store's quilted lining, with its cooling coils."""
    art = Canvas(64, 64, "n")
    for x in (0, 32):
        for y in (0, 32):
            art.box(x, y, 32, 32, "uNn")
    for x, y in art.points():
        if art.at(x, y) == "N":
            art.dot(x, y, dither("uN", (y % 32 + x % 32 - 4) / 22, x, y))
    for y in (10, 18):
        art.level(0, y, 64, 3, "43n")
    for x in range(2, 64, 5):
        art.rect(x, 21, 1, int(noise(x) * 6), "4")
    return art


def icicles() -> Canvas:
    art = Canvas(48, 16)
    for x in range(0, 48, 6):
        length = 4 + int(noise(x, 2) * 10)
        art.polygon([(x, 0), (x + 5, 0), (x + 2, length)], "s")
        art.line((x + 1, 0), (x + 2, length - 2), "S")
    art.rect(0, 0, 48, 1, "w")
    return art


def tunny() -> Canvas:
    """A frozen fish on a hook."""
    art = Canvas(32, 64)
    art.rect(15, 0, 1, 12, "4")
    art.polygon([(8, 8), (15, 13), (23, 8), (16, 20)], "3")
    art.polygon([(4, 36), (16, 28), (28, 40), (16, 44)], "3")
    art.lathe(
        16, 16, [1.5 + 7 * math.sin((row / 44) ** 1.5 * math.pi) for row in range(44)], "455432"
    )
    art.cable((10, 48), (21, 48), -2, "2")
    art.rect(12, 52, 2, 2, "n")
    return art.outlined("n")


def car(tones: str) -> Canvas:
    """A lashed-down saloon; the tones run from light to dark."""
    art = Canvas(64, 32)
    art.oval(29, 16, 17, 12, tones[1])
    art.oval(32, 21, 29, 8, tones[1])
    art.rect(4, 21, 57, 6, tones[1])
    art.rim(0, -1, tones[1], tones[0])
    art.rect(4, 24, 57, 4, tones[2])
    art.polygon([(17, 14), (21, 8), (28, 7), (28, 14)], "2")
    art.polygon([(31, 14), (31, 7), (37, 8), (42, 14)], "2")
    art.line((33, 12), (36, 9), "4")
    art.rect(8, 18, 48, 1, tones[0])
    art.rect(57, 18, 3, 3, "e")
    for x in (16, 48):
        wheel(art, x, 26, 6)
    art = art.outlined("n")
    for foot, head in ((0, 8), (63, 55)):
        art.line((foot, 31), (head, 22), "d")
    return art


def sacks() -> Canvas:
    art = Canvas(64, 32)
    for x, y in ((23, 3), (14, 8), (34, 8), (3, 14), (18, 15), (33, 14), (47, 15)):
        art.polygon([(x + 3, y - 2), (x + 10, y - 2), (x + 7, y + 3)], "c")
        radii = [2.5 + 5 * math.sin(min(row / 11, 1.25) * math.pi / 2) for row in range(15)]
        art.lathe(x + 7, y + 2, [radius + 1 for radius in radii], "n")
        art.lathe(x + 7, y + 2, radii, "bccbba")
        art.rect(x + 4, y + 2, 6, 1, "d")
        art.line((x + 7, y + 4), (x + 9, y + 8), "a")
        art.rect(x + 2, y + 11, 10, 1, "a")
    return art


def stencil(text: str) -> Canvas:
    art = Canvas(112, 32)
    letter(art, text, 56, 8, "3n", 2)
    return art


def bulkhead() -> Canvas:
    """The engine room's sooty plates."""
    art = Canvas(64, 64, "k", wrap=True)
    for y in (0, 32):
        for x in (y // 2, 32 + y // 2):
            art.box(x, y, 32, 32, "Nnk")
            art.rivets((x + 3, x + 15, x + 28), (y + 3, y + 27), "vk")
    for y in range(10, 22, 3):
        art.level(8, y, 16, 2, "kN")
    strut(art, (52, 38), (74, 58), "Nk")
    strut(art, (74, 38), (52, 58), "Nk")
    return art


def cylinder(phase: float) -> Canvas:
    """One throw of the main engine, with its crosshead and crank."""
    art = Canvas(80, 160)
    pin = (40 + 15 * math.sin(phase), 130 - 15 * math.cos(phase))
    head = round(pin[1] - math.sqrt(42**2 - (pin[0] - 40) ** 2))
    art.disc(40, 130, 23, "k")
    art.boss(40, 130, 20, "321")
    art.disc(80 - pin[0], 260 - pin[1], 7, "1")
    art.upright(37, 54, 6, head - 54, "354321")
    strut(art, (37, head), (pin[0] - 3, pin[1]), "n4332n")
    art.boss(*pin, 5, "dcb")
    art.box(30, head - 4, 20, 9, "cba")
    for top, foot in ((18, 2), (54, 70)):
        strut(art, (top, 56), (foot, 152), "ngffff1n")
    art.level(0, 150, 80, 10, "gffff1n")
    art.lathe(40, 14, [28] * 42, "fggffff11n")
    for y in (12, 32, 52):
        art.upright(9, y, 62, 5, "acbbbaa")
        art.rivets(range(13, 70, 6), (y + 1,), "ea")
    art.lathe(40, 4, [12 + row * 2 for row in range(8)], "234321n")
    art.upright(36, 0, 8, 5, "bdcba")
    art.box(31, 21, 18, 8, "cba")
    return art


def firebox(frame: int) -> Canvas:
    art = Canvas(96, 96)
    art.upright(38, 0, 20, 14, "12321n")
    art.box(10, 78, 76, 18, "21n")
    art.boss(48, 50, 42, "321")
    ring(art, 48, 50, (36, 42), "cbba")
    for step in range(20):
        angle = step * math.tau / 20
        art.rivets((round(47.5 + 39 * math.cos(angle)),), (round(49 + 39 * math.sin(angle)),), "da")
    for middle in (31, 65):
        art.boss(middle, 62, 13, "43n")
        for x, y in art.points():
            if math.hypot(x + 0.5 - middle, y - 61.5) < 10:
                flame = (y - 51) / 22 + 0.2 * math.sin(x * 0.9 + frame * math.tau / 4)
                art.dot(x, y, "k" if x % 4 == 0 else dither("arRoO", flame, x, y, 2))
    for x in (34, 48, 62):
        y = 28 if x == 48 else 33
        art.boss(x, y, 6, "dcb")
        art.disc(x, y, 4, "5")
        art.line((x, y), (x + (frame + x) % 3 * 2 - 3, y - 3), "r")
    return art


def near_chain() -> Canvas:
    art = Canvas(16, 16)
    ring(art, 8, 5, (2, 5), "Nnk")
    art.upright(6, 8, 4, 8, "Nnkk")
    art.upright(6, 0, 4, 2, "Nnkk")
    return art
