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
    """A long cloud, lit from below; the tones are body, belly and rim."""
    cloud = Canvas(length + 60, height * 2 + 12)
    floor = cloud.height - 6
    for key, lift in zip(tones[::-1], (0, 1, 4), strict=True):
        for puff in range(0, length, 7):
            swell = math.sin(math.pi * puff / length) ** 1.5
            size = 1.5 + swell * height * (0.35 + 0.65 * noise(left, puff))
            sink = noise(puff // 21, left) * 4 * swell
            x, y = 30 + puff - lift * 0.7, floor - size * 0.8 + sink - lift * swell
            cloud.oval(x, y, 9 + size * 1.3, size * 0.8, key)
    cloud.rect(4, floor + 3, length // 2, 1, tones[1])
    cloud.rect(length // 2 + 20, floor + 5, length // 3, 1, tones[1])
    art.paste(cloud, left, base - floor)


def clouds() -> Canvas:
    art = Canvas(800, 150, wrap=True)
    for left, base, length, height, tones in (
        (10, 40, 190, 13, "NVm"),
        (350, 30, 130, 9, "NvV"),
        (560, 50, 170, 14, "vVm"),
        (130, 72, 130, 9, "vmP"),
        (390, 76, 170, 11, "VmP"),
        (690, 92, 150, 8, "VmP"),
        (190, 108, 100, 4, "mde"),
        (320, 124, 130, 4, "mme"),
        (540, 112, 110, 5, "Vme"),
    ):
        _bank(art, left, base, length, height, tones)
    return art
