"""The storm, and the valley under it: the dam, the cooling towers and the line of pylons."""

import math

from ..maps.canvas import Canvas, dither, noise
from . import forms

MOON = (352, 70)


def sky() -> Canvas:
    art = Canvas(480, 290)
    for x, y in art.points():
        away = math.hypot((x - MOON[0] + 240) % 480 - 240, (y - MOON[1]) * 1.15)
        glow = 0.62 * math.exp(-((away / 62) ** 2))
        art.dot(x, y, dither("nNuuU", min(y / 190, 0.8) + glow, x, y, 2))
    art.disc(*MOON, 23, "U")
    forms.ball(art, *MOON, 22, "SS554")
    for dx, dy, radius in ((-8, -6, 4), (7, 5, 5.5), (-5, 11, 3), (9, -10, 2.5), (-14, 4, 2)):
        art.disc(MOON[0] + dx, MOON[1] + dy + 1, radius, "S")
        art.disc(MOON[0] + dx, MOON[1] + dy, radius, "4")
    return art


def _billow(art: Canvas, x: float, y: float, radius: float, tones: str) -> None:
    """One swelling of cloud; the tones are its lit crown, its shoulder and its body."""
    for inset, key in zip((0, 1.3, radius * 0.42), tones, strict=True):
        art.oval(x - inset * 0.7, y + inset, radius * 1.5, radius, key)


def clouds() -> Canvas:
    """Thunderheads on the horizon."""
    art = Canvas(720, 170, wrap=True)
    for tier, (base, tones) in enumerate(((62, "Uuu"), (84, "UuN"))):
        for row in range(3):
            for x in range(0, 720, 20):
                tower = math.sin(x * math.tau / 240 + tier * 2) + math.sin(x * math.tau / 360 + 1)
                y = base + row * 15 - tower * 16 + noise(x, row, tier) * 12
                crown = tones if row == 0 else tones[1] + tones[2] * 2
                _billow(art, x + noise(x, row) * 12, y, 8 + noise(row, x, tier) * 8, crown)
    for x, y in art.points():
        if y > 80:
            art.dot(x, y, dither(" uuU", (y - 80) / 75, x, y, 1.5))
    return art


def overcast() -> Canvas:
    """The ragged underside of the storm, from which the lightning comes."""
    art = Canvas(800, 112, wrap=True)
    for tier, (base, tones) in enumerate(((38, "UuN"), (28, "uNn"), (8, "Nnk"))):
        for inset, key in zip((0, 1.4, 5), tones, strict=True):
            for x in range(0, 800, 16):
                sag = (
                    math.sin(x * math.tau / 400 + tier * 0.6) * 13
                    + math.sin(x * math.tau / 160 + tier * 2) * 6
                )
                radius = 7 + noise(x, tier) * 9
                y = base + sag + noise(tier, x) * 8 - inset
                art.oval(x - inset, y, radius * 1.9, radius, key)
                art.rect(x - 16, 0, 32, int(y), key)
    return art


def _dam(art: Canvas, left: int, top: int) -> None:
    for x in range(170):
        crest = top + round(4 * math.sin(math.pi * x / 170))
        for y in range(crest, top + 70):
            key = dither("22N1", x / 260 + (y - crest) / 110, x, y, 2)
            art.dot(left + x, y, "1" if x % 14 == 0 else key)
        art.dot(left + x, crest, "3")
        art.dot(left + x, crest + 4, "1")
        if x % 14 == 7:
            art.rect(left + x, crest - 3, 1, 3, "2")
            art.dot(left + x, crest - 4, "y")
    for x in (58, 86, 114):
        art.arch(left + x, top + 11, 11, 8, "n")
        for column in range(1, 10):
            for y in range(top + 16, top + 70):
                level = (y / 19 + noise(x, column)) % 1
                art.dot(left + x + column, y, dither("uuUU", level, column, y, 4))
    for x in (42, 130):
        art.upright(left + x, top - 12, 9, 22, "3221")
        art.polygon(
            [(left + x - 1, top - 12), (left + x + 4, top - 17), (left + x + 9, top - 12)], "1"
        )
        art.rect(left + x + 3, top - 8, 2, 3, "O")


def far() -> Canvas:
    art = Canvas(720, 220, wrap=True)
    _dam(art, 215, 58)
    for middle, top in ((30, 26), (560, 10), (655, 38), (130, 14), (460, 28), (190, 44), (405, 48)):
        for y in range(top, 130):
            wander = 4 * math.sin(y * 0.21 + middle) + 2 * math.sin(y * 0.53)
            reach = (y - top) * 1.05
            ridge = middle + wander * min(1, reach / 14) + reach * 0.2
            for x in range(int(middle - reach - wander * 0.4), int(middle + reach + wander * 0.4)):
                gully = math.sin((x - y * 0.8) * 0.3 + wander * 0.5) > 0.35
                lit = x > ridge and (not gully or y - top < 14)
                art.dot(x, y, dither("2N", (y - top - 10) / 50, x, y, 2) if lit else "N")
    art.rim(0, -1, "2", "3")
    for x, y in art.points():
        if y > 92:
            mist = (y - 96 + 4 * math.sin(x * math.tau / 120)) / 90
            art.dot(x, y, dither(" uuNN", mist, x, y, 1.5))
    for lamp in range(90):
        x, y = int(noise(lamp // 9) * 720 + noise(lamp, 1) * 46), 112 + int(noise(lamp, 2) * 14)
        art.dot(x, y, "sdU"[lamp % 3])
    return art


def hyperboloid(height: int, waist: float) -> list[float]:
    """A cooling tower's radius, row by row."""
    return [waist * math.hypot(1, (y / height - 0.24) * 1.7) for y in range(height)]


def _cooling_tower(art: Canvas, middle: int, height: int) -> None:
    top, waist = 150 - height, height * 0.21
    for puff in range(11, -1, -1):
        x = middle - puff**1.5 * 2.2 + (noise(puff, middle) - 0.5) * waist * 0.8
        radius = waist * 0.55 * (1 - puff / 15)
        _billow(art, x, top - 1 - puff**0.8 * 5, radius, "2NN" if puff % 3 else "22N")
    radii = hyperboloid(height, waist)
    art.lathe(middle, top, radii, "nnnnn1121")
    for y in (0, 5):
        art.upright(
            middle - round(radii[y]), top + y, round(radii[y]) * 2, 1, "1123" if y == 0 else "nn11"
        )
    for x in (-0.8, 0, 0.8):
        art.rect(int(middle + x * waist), top + 8, 2, 1, "R")
    for x in range(middle - int(radii[-8]), middle + int(radii[-8]) - 4, 6):
        art.polygon([(x, 149), (x + 2, 143), (x + 4, 149)], "u")


def middle() -> Canvas:
    art = Canvas(900, 280, wrap=True)
    for x, height in ((150, 78), (84, 104), (690, 92), (760, 66)):
        _cooling_tower(art, x, height)
    for x in (452, 476, 548):
        art.upright(x, 52, 8, 70, "n1122")
        for y in (56, 68):
            art.upright(x, y, 8, 5, "aabb")
        art.rect(x + 3, 50, 2, 2, "R")
    for x, width, top in (
        (440, 56, 104),
        (496, 44, 118),
        (536, 34, 108),
        (570, 50, 130),
        (190, 60, 134),
    ):
        art.rect(x, top, width, 50, "1")
        art.rect(x, top, width, 1, "2")
        art.rect(x + width - 2, top + 1, 2, 50, "2")
        for column in range(x + 5, x + width - 6, 7):
            forms.slats(
                art, column, top + 7, 3, 147 - top - 8, "nnNuu"[int(noise(column) * 5)] * 3 + "1"
            )
            if noise(column, 4) < 0.3:
                art.rect(column, top + 11, 3, 3, "d")
    for x, y in art.points():
        if y > 148 + 3 * math.sin(x * math.tau / 180):
            art.dot(x, y, dither("1NNn", (y - 150) / 80, x, y, 1.5))
    return art


def fir(art: Canvas, middle: int, base: int, height: int, key: str) -> None:
    for y in range(height):
        half = round(y * 0.2 + y % 6 * 0.55 * min(1, y / 12))
        art.rect(middle - half, base - height + y, half * 2 + 1, 1, key)


def near() -> Canvas:
    art = Canvas(780, 260, wrap=True)
    masts = ((90, 14), (350, 0), (610, 24), (870, 14))
    for (x, top), (to_x, to_top) in zip(masts, masts[1:], strict=False):
        for side in (-1, 1):
            forms.trace(
                art, [(x, top), (x + side * 4, top + 40), (x + side * 15, top + 110)], "n", 2
            )
            for y in range(12, 100, 11):
                upper, lower = (max(3, (row - 15) * 0.155) for row in (y, y + 11))
                art.line((x + side * upper, top + y), (x - side * lower, top + y + 11), "n")
            for y, reach in ((18, 16), (34, 22)):
                forms.trace(art, [(x, top + y - 6), (x + side * reach, top + y), (x, top + y)], "n")
                art.rect(x + side * reach, top + y, 1, 6, "2")
        for y, reach in ((24, 16), (40, -22)):
            art.cable((x + reach, top + y), (to_x + reach, to_top + y), 22, "n")
    for key, drop in (("n", 0), ("k", 62)):
        for x in range(780):
            ground = int(108 + drop + 9 * math.sin(x * math.tau / 260 + drop + 2))
            art.rect(x, ground, 1, 200, key)
            if x % 7 == 0 and noise(x, drop) < 0.7:
                fir(art, x, ground + 6, 16 + int(noise(drop, x) * (22 + drop / 3)), key)
        for x, y in art.points():
            if key == "n" and y > 122 and art.at(x, y) == "n":
                art.dot(x, y, dither("nN", (y - 122) / 50, x, y))
    return art
