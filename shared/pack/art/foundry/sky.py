"""The dusk sky and its clouds."""

import math

from ..maps.canvas import Canvas, dither, noise

SUN = (318, 118)


def sky() -> Canvas:
    art = Canvas(480, 290)
    for x, y in art.points():
        glow = math.exp(-((min(abs(x - SUN[0]), 480 - abs(x - SUN[0])) / 120) ** 2))
        height = (y + 8 + glow * y * 0.16) / 205
        art.dot(x, y, dither("NvVmmdde", height, x, y, 2))
    for star in range(70):
        x, y = int(noise(star, 1) * 480), int(noise(star, 2) ** 1.5 * 56)
        art.dot(x, y, "mV5"[star % 3])
        if star % 19 == 0:
            art.rect(x - 1, y, 3, 1, "m")
            art.rect(x, y - 1, 1, 3, "m")
            art.dot(x, y, "w")
    for x, y in art.points():
        distance = math.dist((x, y), SUN)
        if distance < 34:
            art.dot(x, y, dither("wyyeO", (y - SUN[1] + 44) / 84, x, y, 2))
        elif distance < 54:
            art.dot(x, y, dither("ed ", (distance - 33) / 21, x, y, 1.5))
    return art


def _bank(art: Canvas, left: int, base: int, length: int, height: int, tones: str) -> None:
    """A long cloud, lit from below; the tones run from its bright belly up to its dark crown."""
    for tier, key in enumerate(tones):
        inset = tier * length // 22
        for puff in range(inset, length - inset, 5 + tier):
            swell = math.sin(math.pi * (puff - inset) / (length - 2 * inset))
            size = 1.2 + swell * height * (0.14 + tier * 0.1) * (0.4 + noise(left, puff, tier))
            lift = tier * (0.7 + swell * height * 0.2) + noise(puff // 16, left) * 3 * swell
            across = size * 1.5 + 9 - tier * 2
            art.oval(left + puff, base - lift - size * 0.6, across, size, key)
    for wisp in range(3):
        x = left + int(noise(left, wisp) * length)
        art.oval(x, base + 4.5 + wisp * 2, length / 9, 0.9, tones[1])


def clouds() -> Canvas:
    art = Canvas(800, 150, wrap=True)
    for left, base, length, height, tones in (
        (10, 52, 200, 17, "PmvN"),
        (330, 30, 130, 10, "mVNN"),
        (540, 56, 190, 19, "PmvN"),
        (170, 88, 110, 8, "edVv"),
        (370, 78, 170, 13, "ePVv"),
        (700, 96, 150, 10, "edVv"),
        (310, 124, 120, 5, "edm"),
        (540, 112, 110, 6, "edV"),
    ):
        _bank(art, left, base, length, height, tones)
    return art
