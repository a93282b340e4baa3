"""The view from the Depot before sunrise: the sky, the factory city and its river."""

import math

from ..maps.canvas import Canvas, dither, noise

MOON = (412, 66)


def sky() -> Canvas:
    art = Canvas(480, 300)
    for x, y in art.points():
        art.dot(x, y, dither("knnuuuUUsSe", (y + 2) / 196, x, y, 1.8))
    for star in range(120):
        x, y = int(noise(star, 21) * 480), int(noise(star, 22) ** 1.3 * 118)
        art.dot(x, y, "Us4S"[star % 4])
        if star % 17 == 0:
            art.rect(x - 2, y, 5, 1, "U")
            art.rect(x, y - 2, 1, 5, "U")
            art.disc(x + 0.5, y + 0.5, 1.1, "S")
            art.dot(x, y, "w")
    craters = ((-8, -7, 5), (-2, 8, 6.5), (9, -3, 3.5), (-13, 5, 2.5), (3, -13, 2), (11, 9, 2))
    for x, y in art.points():
        dx, dy = x - MOON[0], y - MOON[1]
        if (distance := math.hypot(dx, dy)) < 22:
            level = 1.25 - math.hypot(dx - 7, dy + 6) / 32
            level -= 0.42 * any(math.hypot(dx - cx, dy - cy) < size for cx, cy, size in craters)
            art.dot(x, y, dither("deew", level, x, y, 2.5))
        elif distance < 36:
            art.dot(x, y, dither("U ", (distance - 22) / 13, x, y))
    return art


def clouds() -> Canvas:
    art = Canvas(720, 140, wrap=True)
    for left, base, length, height, tones in (
        (20, 62, 130, 22, "UuN"),
        (370, 58, 110, 13, "sUu"),
        (560, 40, 100, 15, "UuN"),
        (-30, 122, 140, 24, "PmV"),
        (200, 128, 120, 14, "ePm"),
        (420, 124, 170, 26, "PmV"),
    ):
        cloud = Canvas(length + 40, 48)
        for tier, key in enumerate(tones):
            for puff in range(0, length, 9):
                swell = math.sin(math.pi * (puff + 4) / (length + 8)) ** 2
                size = 3 + swell * height * (0.3 + noise(left, puff) * 0.35)
                y = 46 - size * 0.7 + tier * (1.5 + tier * size / 7)
                cloud.oval(20 + puff - tier * 2, y, size * 1.3 + 2, size, key)
        art.paste(cloud, left, base - 48)
        art.oval(left + length / 2 + 20, base, length / 2 + 16, 1.2, tones[2])
        art.oval(left + length * 0.8, base + 4.5, length / 4, 0.9, tones[1])
    return art


def _lit(art: Canvas, x: int, y: int, width: int, height: int, keys: str) -> None:
    for row in range(y, y + height, 4):
        for column in range(x, x + width, 3):
            art.rect(column, row, 1, 2, keys[int(noise(column, row, 2) * len(keys))])


def _head_office(art: Canvas, x: int) -> None:
    art.rect(x, 0, 1, 16, "N")
    art.dot(x, 0, "P")
    for half, top in ((3, 13), (6, 22), (10, 34), (14, 58), (20, 86)):
        art.upright(x - half, top, half * 2 + 1, 130 - top, "NNNNuuU")
        art.rect(x - half, top, half * 2 + 1, 1, "p")
    for dx in (-7, -3, 3, 7):
        art.rect(x + dx, 48, 1, 70, "v")
    art.rect(x, 50, 1, 66, "p")
    art.oval(x + 0.5, 41.5, 6, 3.2, "p")
    art.disc(x + 0.5, 41.5, 2, "w")
    _lit(art, x - 17, 90, 36, 24, "   P")


def _works(art: Canvas, x: int) -> None:
    for dx, top in ((0, 62), (11, 52), (24, 70)):
        for puff in range(9):
            size = 1.5 + math.sin(puff / 2.9) * 3.4
            art.oval(x + dx + 2 - puff**1.5, top - 2 - puff * 2.6, size * 1.3, size, "Vm"[puff < 3])
        art.upright(x + dx, top, 5, 70, "uuuU")
        art.level(x + dx, top, 5, 7, "o  r  r")
    art.lathe(x + 46, 78, [min(12, 4 + row / 2) for row in range(50)], "NuuuU")
    art.rect(x - 10, 102, 70, 30, "u")
    for left in range(x - 6, x + 56, 8):
        art.arch(left, 106, 4, 7, "o")


def _harbour(art: Canvas, x: int) -> None:
    for left in (x, x + 46):
        art.lattice(left, 80, 12, 44, "u")
        art.rect(left - 20, 82, 44, 3, "u")
        for end in (-18, 22):
            art.line((left + 5, 66), (left + end, 82), "u")
        art.rect(left + 5, 66, 2, 16, "u")
        art.rect(left - 12, 85, 1, 10, "u")
        art.rect(left - 16, 95, 9, 4, "V")
        art.dot(left + 5, 65, "R")


def _hill(art: Canvas, x: int) -> None:
    """The pit head, and the pylons that march over its spoil heap."""
    for dx in range(-90, 91):
        art.rect(x + dx, 118 - round(30 * math.cos(dx / 58) ** 2), 1, 50, "u")
    art.lattice(x - 4, 66, 7, 24, "u")
    art.line((x + 2, 68), (x + 18, 92), "u", 2)
    art.disc(x, 64, 6, "u")
    art.disc(x, 64, 4, ".")
    art.rect(x - 5, 63, 10, 1, "u")
    art.arch(x - 12, 98, 7, 8, "G")
    for left, top in ((x + 48, 62), (x + 92, 72)):
        for side in (-1, 1):
            art.line((left, top), (left + side * 7, top + 48), "u")
        for drop, half in ((7, 7), (14, 10), (24, 4), (34, 5)):
            art.rect(left - half, top + drop, half * 2 + 1, 1, "u")
        art.dot(left, top - 1, "y")
    art.cable((x + 58, 76), (x + 82, 86), 4, "u")


def far() -> Canvas:
    art = Canvas(720, 236, wrap=True)
    for number, x in enumerate(range(0, 720, 9)):
        top = 112 - int(noise(number, 31) ** 2 * 26)
        art.rect(x, top, 6 + number % 4, 40, "s")
        art.rect(x + 2, top - number % 7, 1, 8, "s")
    for number, x in enumerate(range(0, 720, 13)):
        downtown = math.exp(-(((x - 70) / 70) ** 2)) + 0.6 * math.exp(-(((x - 560) / 50) ** 2))
        top = 114 - int(noise(number, 32) * (12 + downtown * 34) + downtown * 12)
        art.rect(x, top, 11, 60, "U")
        art.rect(x + 2, top - 3, 5 + number % 3, 3, "U")
        _lit(art, x + 2, top + 3, 8, 36, "    se")
    _head_office(art, 70)
    _works(art, 190)
    _harbour(art, 330)
    _hill(art, 630)
    for number, x in enumerate(range(0, 720, 12)):
        top = 120 - int(noise(number, 33) * 9)
        art.rect(x, top, 12, 20, "u")
        _lit(art, x + 1, top + 3, 10, 124 - top, "     O")
    art.level(0, 128, 720, 108, "U" + "u" * 8)
    art.rect(0, 128, 720, 1, "N")
    for glint in range(420):
        depth = noise(glint, 35) ** 1.6
        x, y = int(noise(glint, 34) * 720), 130 + int(depth * 25) * 2
        art.rect(x, y, 3 + int(noise(glint) * 9), 1, "sesu"[glint % 4] if depth < 0.2 else "U")
    return art


def river() -> Canvas:
    """A viaduct, with the first train of the day on it."""
    art = Canvas(768, 120, wrap=True)
    art.rect(0, 50, 768, 44, "N")
    for x in range(0, 768, 48):
        art.arch(x + 6, 57, 38, 40, "v")
        art.arch(x + 7, 59, 36, 40, "n")
        art.arch(x + 10, 59, 33, 40, ".")
        art.box(x - 2, 54, 5, 40, "vNn")
        art.rect(x, 39, 1, 11, "n")
        art.disc(x + 0.5, 38.5, 1.6, "O")
        art.dot(x, 38, "w")
        for ripple in range(5):
            art.rect(x - 5 + ripple % 2 * 2, 95 + ripple * 2, 11 - ripple, 1, "N")
    art.level(0, 49, 768, 5, "VvNNn")
    for x in range(250, 370, 30):
        art.level(x, 38, 28, 10, "vNNNNNNn")
        for pane in range(x + 2, x + 26, 5):
            art.level(pane, 40, 3, 3, "dc")
        for wheel in (x + 5, x + 23):
            art.disc(wheel, 48, 2, "k")
    art.level(370, 39, 26, 8, "Vvvvnk")
    art.box(370, 35, 9, 11, "Vvn")
    art.rect(373, 37, 3, 3, "y")
    art.rect(390, 34, 3, 5, "k")
    art.rect(396, 41, 2, 2, "y")
    for wheel in (375, 383, 391):
        art.disc(wheel, 47, 3, "k")
    for puff in range(9):
        x, y, size = 390 - puff * 7, 31 - puff**0.6 * 4, 2 + math.sin(puff / 2.8) * 3
        art.oval(x, y, size * 1.3, size, "4")
        art.oval(x + 1, y - 1, size * 1.1, size * 0.8, "5")
    return art
