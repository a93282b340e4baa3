"""The steelworks after dark, seen from high up: a red sky, the plain of lights, the towers."""

import math

from ..maps.canvas import Canvas, dither, noise


def sky() -> Canvas:
    art = Canvas(480, 290)
    for x, y in art.points():
        swell = 9 * math.sin(x * math.tau / 480 + 1)
        art.dot(x, y, dither("knnNNaarrc", (y + swell * y / 170) / 178, x, y, 1.8))
    for star in range(60):
        art.dot(int(noise(star, 51) * 480), int(noise(star, 52) ** 1.4 * 76), "vV5"[star % 3])
    for x, y in art.points():
        if math.dist((x, y), (350, 48)) < 17 and (bite := math.dist((x, y), (343, 43))) > 16:
            art.dot(x, y, "d" if bite < 17.5 else "e")
    return art


def _plume(art: Canvas, x: int, y: int, size: float, tones: str) -> None:
    """Smoke that leans with the wind; its first tone is the underside, lit by the works."""
    for tier, key in enumerate(tones):
        for puff in range(16):
            radius = (
                size * (0.7 + puff / 14) * (0.6 + noise(x, puff) * 0.5) * min(1, (17 - puff) / 5)
            )
            left = x + puff**1.6 * size / 9 + (noise(puff, x) - 0.5) * size
            top = y - puff**0.8 * size * 0.62
            art.oval(
                left - tier, top - tier * 2, radius * 1.2 - tier, radius * 0.85 - tier / 2, key
            )


def plain() -> Canvas:
    art = Canvas(640, 200, wrap=True)
    for number, x in enumerate(range(0, 640, 7)):
        top = 62 - int(noise(number, 53) ** 3 * 24)
        art.rect(x, top, 6, 30, "b")
        if number % 5 == 0:
            art.rect(x + 2, top - 13, 2, 14, "b")
            art.dot(x + 2, top - 14, "y")
        if number % 15 == 0:
            _plume(art, x + 3, top - 16, 4, "cb")
    for x, y in art.points():
        if y >= 64:
            art.dot(x, y, dither("baann", (y - 64) / 70, x, y, 1.5))
    for lamp in range(520):
        x, y = int(noise(lamp, 54) * 640), 64 + int(noise(lamp, 55) ** 2 * 30) * 3
        art.rect(x, y, 1 + (y > 100), 1, "cdOcb"[lamp % 5])
    for x in range(640):
        river = 84 + 9 * math.sin(x * math.tau / 320) + 3 * math.sin(x * math.tau / 128)
        art.level(x, round(river), 1, 2 + round((river - 72) / 9), "roRr")
    return art


def _cooler(art: Canvas, x: int, top: int, waist: int) -> None:
    _plume(art, x - 4, top, waist * 0.6, "mVv")
    radii = [waist * math.hypot(1, (row - waist) / waist / 2.2) for row in range(art.height - top)]
    art.lathe(x, top, radii, "nnNNNab")
    for y, radius in enumerate(radii, top):
        for rib in (-0.75, -0.4, 0, 0.4):
            art.dot(x + round(radius * rib), y, "n")
    half = round(radii[0]) + 1
    art.upright(x - half, top, half * 2, 3, "NvvVc")
    for lamp in (-0.7, 0, 0.7):
        art.rect(x + round(half * lamp), top + 7, 2, 2, "R")


def _furnace(art: Canvas, x: int, top: int) -> None:
    art.lathe(x, top + 44, [min(24, 10 + row / 4) for row in range(200)], "nnNNab")
    for dx in (-13, 8):
        art.upright(x + dx, top + 8, 5, 50, "nNNb")
        art.line((x + dx, top + 8), (x - 2, top - 4), "N", 5)
    art.line((x, top - 2), (x - 62, top + 74), "N", 6)
    art.lathe(x - 60, top + 72, [min(13, 4 + row) for row in range(200)], "nnNNab")
    for y in (26, 46, 72, 100):
        art.lattice(x - 20 - y // 8, top + y, 41 + y // 4, 5, "N")
        for lamp in range(x - 18 - y // 8, x + 21 + y // 8, 9):
            art.dot(lamp, top + y - 1, "O")
    for drop in (0, 7):
        art.line((x + 14, top + 28 + drop), (x + 104, top + 150 + drop), "N", 2)
    art.lathe(x, top - 15, [1, 1, 2, 2, 3, 3, 3, 3, 2, 2, 1], "RoyoR")


def towers() -> Canvas:
    art = Canvas(832, 300, wrap=True)
    _cooler(art, 150, 122, 20)
    _cooler(art, 84, 104, 26)
    _furnace(art, 340, 92)
    _cooler(art, 560, 134, 18)
    _furnace(art, 700, 118)
    for x, y in art.points():
        if y > 190 and art.at(x, y) != ".":
            art.dot(x, y, dither(" a", (y - 190) / 50, x, y))
    return art


def bridges() -> Canvas:
    """Pipe bridges and stack tops, nearly black."""
    art = Canvas(640, 160, wrap=True)
    for x in range(0, 640, 80):
        art.lattice(x, 46, 10, 114, "k", 2)
    for x in (130, 470):
        art.level(x, 18, 70, 8, "bnnk")
        for left in (x, x + 62):
            art.upright(left, 20, 8, 24, "knnb")
    for start, length in ((200, 272), (540, 232)):
        art.level(start - 8, 40, length + 14, 8, "bnnk")
    art.lattice(0, 52, 640, 8, "k")
    for x, top in ((40, 4), (300, 16), (330, 28)):
        art.lathe(x, top, [7 + row / 40 for row in range(160)], "kknnna")
        art.upright(x - 9, top, 18, 3, "knNb")
        art.rect(x - 1, top + 7, 2, 2, "R")
    for x in range(0, 640, 32):
        art.polygon([(x, 96), (x + 31, 82), (x + 31, 160), (x, 160)], "k")
        art.rect(x + 30, 84, 2, 10, "b")
    return art
