"""The night outside the windows: sky, searchlights and three ranks of towers."""

import math

from ..maps.canvas import Canvas, dither, noise
from . import lettering


def sky() -> Canvas:
    art = Canvas(480, 300)
    for x, y in art.points():
        glow = max(0, 1 - math.dist((x, y), (350, 62)) / 90) ** 2
        art.dot(x, y, dither("nNuuuVmp", y / 240 + glow * 0.36, x, y, 2))
    for star in range(110):
        x, y = int(noise(star, 7) * 480), int(noise(star, 8) ** 1.4 * 140)
        art.dot(x, y, "U5S"[star % 3])
        if star % 22 == 0:
            art.rect(x - 2, y, 5, 1, "U")
            art.rect(x, y - 2, 1, 5, "U")
            art.dot(x, y, "w")
    art.disc(350, 62, 24, "5")
    art.disc(347, 60, 21, "w")
    for x, y, radius in ((341, 53, 5), (357, 66, 6), (344, 72, 3), (356, 49, 2.5), (335, 64, 2)):
        art.disc(x, y, radius, "5")
        if radius > 4:
            art.disc(x + 1, y + 1.5, radius - 2, "w")
    return art


def streak(art: Canvas, left: int, top: int, length: int, tones: str) -> None:
    """A streamlined cloud; the tones run from its crown to its belly."""
    for shift, rise, share in ((0.3, 9, 0.35), (0.1, 4, 0.65), (0, 0, 1), (0.45, -5, 0.7)):
        half = length * share / 2
        for drop, key in enumerate(tones):
            middle = left + length * shift + half
            art.oval(middle, top - rise + drop * 1.2, half - drop * 4, 4 - drop * 0.7, key)


def airship() -> Canvas:
    art = Canvas(112, 48)
    art.polygon([(2, 5), (12, 5), (28, 20), (12, 35), (2, 35), (8, 20)], "v")
    for drop, key in enumerate("4VvN"):
        art.oval(58, 19 + drop * 2, 50 - drop, 16 - drop * 1.6, key)
    art.box(48, 35, 24, 6, "vNn")
    art.rivets(range(51, 70, 3), (37,), "ON")
    art.rect(32, 15, 54, 11, "n")
    lettering.write(art, "BUY BOLTS", 59, 17, "p")
    return art


def searchlights() -> Canvas:
    art = Canvas(840, 280, wrap=True)
    for foot, lean in ((130, 0.4), (300, -0.3), (640, 0.22)):
        for y in range(280):
            half, middle = 2 + (280 - y) * 0.06, foot + (280 - y) * lean
            for x in range(round(middle - half), round(middle + half)):
                art.dot(x, y, dither(" U", y / 520, x, y))
    for left, top, length in ((20, 96, 170), (330, 84, 130), (560, 112, 200), (730, 48, 90)):
        streak(art, left, top, length, "3vN")
    art.paste(airship(), 130, 28)
    return art


def tower(art: Canvas, left: int, top: int, width: int, tones: str) -> None:
    """A stepped tower; the tones are lit edge, face, shade, dim window and bright window."""
    edge, face, shade, dim, bright = list(tones)
    step, middle = max(2, width // 8), left + width // 2
    crown = int(noise(left, 1) * 3)
    if crown == 0:
        art.polygon([(middle, top - width), (middle + step, top), (middle - step, top)], face)
        art.line((middle, top - width), (middle + step, top), edge)
    elif crown == 1:
        art.disc(middle, top + 2, width / 2 - step * 2, face)
        art.rect(middle, top - width // 2, 1, width // 2, face)
        art.dot(middle, top - width // 2, "R")
    for tier in range(3):
        x, wide = left + (2 - tier) * step, width - (2 - tier) * step * 2
        y = top + tier * tier * step * 2 + tier * step
        art.rect(x, y, wide, art.height, face)
        art.rect(x, y, wide // 4, art.height, shade)
        art.rect(x + wide - 1, y, 1, art.height, edge)
        art.rect(x, y, wide, 1, edge)
        size = 1 + width // 50
        for column in range(x + 3, x + wide - 3, size * 2 + 1):
            for row in range(y + 4, art.height, size * 3 + 1):
                luck = noise(column // 9, row, left) * 0.6 + noise(column, row) * 0.4
                key = bright if luck < 0.17 else dim if luck < 0.3 else shade
                art.rect(column, row, size, size * 2, key)


def rank(size: tuple[int, int], pitch: int, spread: int, tones: str) -> Canvas:
    art = Canvas(*size, wrap=True)
    for left in sorted(range(0, size[0], pitch), key=lambda x: noise(x, pitch)):
        width = int(min(pitch, 70) * (0.7 + noise(left, 2) * 0.45))
        top = width + int(noise(left, pitch) * spread)
        tower(art, left + int(noise(left, 4) * pitch / 3), top, width, tones)
    return art


def far() -> Canvas:
    art = Canvas(640, 190)
    art.rect(0, 72, 640, 118, "v")
    art.paste(rank((640, 190), 16, 46, "mvvVe"))
    return art


def middle() -> Canvas:
    art = rank((720, 240), 48, 60, "VNncO")
    for x, y, word, key in (
        (112, 112, "OILS", "p"),
        (352, 122, "NUTS", "U"),
        (594, 110, "COGS", "p"),
    ):
        art.rect(x, y, 8, 42, "k")
        for place, letter in enumerate(word):
            lettering.write(art, letter, x + 4, y + 3 + place * 10, key)
    return art


def near() -> Canvas:
    return rank((900, 300), 180, 50, "unkbd")
