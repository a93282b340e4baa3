"""Sunrise from the roof, with the four zones at rest along the horizon."""

import math

from ..maps.canvas import Canvas, dither, noise
from . import city
from .ornament import polar, ring, swell

SUN = (372, 112)
SHORE = 96


def sky() -> Canvas:
    art = Canvas(480, 280)
    for x, y in art.points():
        distance = math.dist((x, y), SUN)
        ray = int(math.atan2(SUN[1] - y, x - SUN[0]) / math.pi * 15 + 30) % 2
        glow = max(0, 1 - distance / 300) * (0.2 + ray * 0.08)
        art.dot(x, y, dither("uUUs5PPeey", y / 200 + glow + 0.08, x, y, 2.5))
        if distance < 30:
            art.dot(x, y, "w" if distance < 26 else "y")
    return art


def clouds() -> Canvas:
    art = Canvas(720, 100, wrap=True)
    for left, top, length in ((10, 40, 150), (230, 22, 100), (400, 58, 140), (570, 30, 120)):
        city.streak(art, left, top, length, "wwP")
    for bird in range(7):
        x, y = 250 + bird * 11, 56 + abs(bird - 4) * 4
        art.line((x - 2, y - 2), (x, y), "v")
        art.line((x + 2, y - 2), (x, y), "v")
    return art


def _block(art: Canvas, x: int, width: int, height: int, tones: str = "vVe") -> None:
    art.rect(x, SHORE - height, width, height, tones[1])
    art.rect(x, SHORE - height, width // 3, height, tones[0])
    art.rect(x + width - 1, SHORE - height, 1, height, tones[2])


def _foundry(art: Canvas, left: int) -> None:
    for x, height in ((22, 62), (38, 74), (54, 54)):
        _block(art, left + x, 7, height, "bce")
        for y in (4, 12):
            art.rect(left + x, SHORE - height + y, 7, 3, "e")
    for puff in range(4):
        art.oval(left + 40 - puff * 6, SHORE - 78 - puff * 3, 2 + puff, 1.5 + puff / 2, "w")
    art.lathe(left + 100, SHORE - 50, [3] * 8 + [5, 6, 7, 8] + [9] * 20 + [12] * 18, "vVVme")
    art.line((left + 98, SHORE - 46), (left + 134, SHORE - 2), "v", 2)
    for x in range(left + 4, left + 84, 16):
        art.polygon([(x, SHORE - 18), (x + 15, SHORE - 28), (x + 15, SHORE - 18)], "v")
        art.rect(x + 15, SHORE - 28, 1, 10, "e")
        art.rect(x, SHORE - 18, 16, 18, "b")
        art.arch(x + 5, SHORE - 13, 6, 10, "O")


def _docks(art: Canvas, left: int) -> None:
    for x in (left + 14, left + 62):
        for leg in (0, 16):
            art.rect(x + leg, SHORE - 44, 2, 44, "r")
        art.line((x, SHORE - 22), (x + 16, SHORE - 40), "r")
        art.lattice(x - 10, SHORE - 47, 45, 5, "R")
        art.rect(x + 7, SHORE - 62, 2, 16, "r")
        for end in (-10, 34):
            art.line((x + 8, SHORE - 62), (x + end, SHORE - 47), "V")
        art.rect(x + 28, SHORE - 42, 1, 12, "v")
    for x in range(8):
        for y in range(1 + int(noise(x, 9) * 3)):
            tones = ("sUu", "Odc", "Ggf", "Rrb")[(x + y * 3) % 4]
            art.box(left + 2 + x * 10, SHORE - 5 - y * 5, 10, 5, tones)
    x = left + 88
    art.polygon([(x, SHORE - 6), (x + 54, SHORE - 8), (x + 47, SHORE + 4), (x + 3, SHORE + 4)], "2")
    art.rect(x + 3, SHORE + 3, 45, 2, "r")
    art.box(x + 8, SHORE - 17, 22, 11, "ww5")
    art.rivets(range(x + 11, x + 28, 3), (SHORE - 14,), "u5")
    art.level(x + 15, SHORE - 25, 6, 8, "1RwR")


def _deeps(art: Canvas, left: int) -> None:
    for x in range(150):
        height = 66 - abs(x - 88) * (0.74 if x < 88 else 1.05) + swell(x / 7, 0, 3) * 9 - 5
        for y in range(round(height)):
            ridge = x - 88 + (66 - y) * 0.2 + swell(x / 5, y / 5, 1) * 14
            art.dot(left + x, SHORE - y, "e" if y > height - 2.5 and x > 86 else "Vm"[ridge > 8])
    art.arch(left + 74, SHORE - 20, 20, 21, "c")
    art.arch(left + 77, SHORE - 17, 14, 18, "f")
    for x, y, height in ((82, 0, 9), (87, 0, 6), (104, 14, 16), (111, 11, 10), (64, 24, 11)):
        x, y = left + x, SHORE - y
        art.polygon([(x - 3, y), (x, y - height), (x + 3, y)], "g")
        art.polygon([(x, y), (x, y - height), (x + 2, y)], "l")
    art.lattice(left + 24, SHORE - 40, 10, 40, "b")
    art.line((left + 30, SHORE - 40), (left + 52, SHORE), "b", 2)
    ring(art, left + 29, SHORE - 45, 8, "bc")
    for spoke in range(6):
        art.line((left + 29, SHORE - 45), polar((left + 29, SHORE - 45), 6, spoke / 6), "b")


def _grid(art: Canvas, left: int) -> None:
    for x, height in ((22, 50), (54, 42)):
        radii = [9 + (row / height - 0.25) ** 2 * 14 for row in range(height)]
        art.lathe(left + x, SHORE - height, radii, "3345w")
    _block(art, left + 26, 44, 14, "uUS")
    art.rivets(range(left + 30, left + 68, 4), (SHORE - 9,), "yO")
    for x in (left + 92, left + 136):
        for way in (-1, 1):
            art.line((x, SHORE - 66), (x + way * 8, SHORE), "2")
            for y in range(6, 60, 10):
                art.line((x + way * y / 8, SHORE - 66 + y), (x - way * (y + 10) / 8, 40 + y), "2")
        for y in (54, 44):
            art.rect(x - 10, SHORE - y, 21, 1, "2")
            art.cable(
                (x - 10, SHORE - y + 1), (x - 36, SHORE - y + 1 + 14 * (x < left + 99)), 5, "3"
            )


def horizon() -> Canvas:
    art = Canvas(1152, 170, wrap=True)
    for x in range(1152):
        rise = 12 + 6 * math.sin(x / 1152 * math.tau * 5) + 3 * math.sin(x / 1152 * math.tau * 17)
        art.rect(x, SHORE - round(rise), 1, 30, "P")
    for x, y in art.points():
        if y >= SHORE:
            art.dot(x, y, dither("ePmV", (y - SHORE + 4) / 70, x, y, 2))
    for glint in range(260):
        x, y = int(noise(glint, 1) * 1152), SHORE + 2 + int(noise(glint, 2) * 36)
        art.rect(x, y, 3 + glint % 7, 1, "eP"[glint % 2])
    for x in (*range(0, 250, 9), *range(900, 1152, 9)):
        _block(art, x, 8, 6 + int(noise(x) ** 2 * 26), "mme")
    art.level(0, SHORE, 1152, 2, "Vm")
    for number, zone in enumerate((_foundry, _docks, _deeps, _grid)):
        zone(art, 250 + number * 162)
    return art


def streets() -> Canvas:
    """The city below, with its lights out."""
    art = city.rank((780, 150), 20, 26, "PmVVm")
    art.paste(city.rank((780, 140), 39, 22, "mVvvV"), 0, 10)
    return art
