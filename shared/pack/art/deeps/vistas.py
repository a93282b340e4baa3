"""The backdrops: the hills over the pit, the great stope and the crystal caverns."""

import math

from ..maps.canvas import Canvas, dither, noise
from ..maps.tmx import Backdrop
from . import forms, growth

# The sky ends at this depth in the map, behind solid ground.
SURFACE = 256


def _swell(x: int, width: int, seed: int) -> float:
    """A rolling line, from about -1 to 1, that joins up after `width`."""
    return sum(
        math.sin(x * math.tau * waves / width + noise(seed, waves) * math.tau) * share
        for waves, share in ((1, 0.3), (3, 0.4), (7, 0.22), (17, 0.09), (41, 0.04))
    )


def _sky() -> Canvas:
    art = Canvas(480, SURFACE, wrap=True)
    for x, y in art.points():
        art.dot(x, y, dither("2345ee", y / 150, x, y, 2))
    art.disc(130, 104, 19, "w")
    for cloud in range(14):
        x, y = int(noise(cloud, 1) * 480), 14 + cloud * 8
        for puff in range(5):
            size = (14 + noise(cloud, puff) * 20, 1.5 + noise(puff, cloud) * 3)
            art.oval(
                x + puff * 13, y - size[1] + 2, *size, "e" if y > 80 else "5" if y > 45 else "4"
            )
            art.oval(x + puff * 13, y + 2, size[0], 1, "w" if y > 80 else "e" if y > 45 else "5")
    for x in range(480):
        art.rect(x, int(134 + _swell(x, 480, 4) * 24), 1, SURFACE, "4")
    return art


def _tips() -> Canvas:
    """Spoil tips and other pits' headframes, behind a wood."""
    art = Canvas(640, SURFACE, wrap=True)
    for x, top in ((70, 138), (150, 156), (380, 132), (540, 152)):
        art.polygon(((x - 110, 215), (x - 4, top), (x + 4, top), (x + 100, 215)), "3")
        shade = ((x + 4, top), (x + 100, 215), (x + 26, 215), (x + 8, top + 26), (x + 12, top + 16))
        art.polygon(shade, "2")
        art.lattice(x - 2, top - 12, 6, 12, "2")
        art.cable((x, top - 12), (x + 110, 186), 8, "2")
    for x in (250, 470):
        art.lattice(x, 140, 12, 60, "3", 2)
        art.line((x + 10, 142), (x + 42, 200), "3", 2)
        forms.wheel(art, (x + 6, 134), 9, 0, "333")
        art.rect(x - 34, 172, 60, 40, "3")
        art.rect(x - 28, 136, 5, 40, "3")
        art.rivets(range(x - 20, x + 20, 8), (177,), "ee")
    for base, key in ((204, "2"), (224, "1")):
        art.rect(0, base, 640, SURFACE, key)
        for x in range(0, 640, 6):
            tall = 10 + noise(x, base) * 14 + _swell(x, 640, base) * 12
            for step in range(int(tall)):
                half = int(step * 0.24 + step % 4 * 0.5)
                art.rect(x - half, base - int(tall) + step + 1, half * 2 + 1, 1, key)
    return art


def _cave(art: Canvas, roof: int, floor: int, tones: str, seed: int, columns: int) -> None:
    """A roof and a floor with their dripstones, some of which have met."""
    width, body = art.width, tones[2]
    for number in range(columns):
        x = int((number + noise(seed, number) * 0.6) * width / columns)
        thick = 44 + noise(number, seed) * 30
        forms.spire(art, (x, roof - 20), (floor - roof) * 0.95, thick, tones)
        forms.spire(art, (x, floor + 20), (roof - floor) * 0.85, thick * 1.1, tones)
    for x in range(0, width, 13):
        size = noise(x, seed) ** 3
        sway = _swell(x, width, seed) * 22
        forms.spire(art, (x, roof + sway - 6), 16 + size * 66, 14 + size * 18, tones)
        if noise(seed, x, 1) < 0.5:
            forms.spire(art, (x, floor - sway + 6), -12 - size * 48, 16 + size * 18, tones)
    for x in range(width):
        sway = int(_swell(x, width, seed) * 22)
        art.rect(x, 0, 1, roof + sway, body)
        art.rect(x, floor - sway, 1, art.height, body)


def _gloom(ramp: str, brightest: int) -> Canvas:
    art = Canvas(480, 290, wrap=True)
    for x, y in art.points():
        level = 1 - abs(y - brightest) / 170 + math.sin((x + y * 0.4) * math.tau / 240) * 0.09
        art.dot(x, y, dither(ramp, level, x, y, 1.6))
    return art


def _stope() -> Canvas:
    """The far side of the workings, with galleries cut in tiers."""
    art = _gloom("n1ff", 170)
    _cave(art, 50, 246, "f111", 1, 4)
    for left, y, length in ((10, 122, 170), (210, 160, 200), (380, 104, 130), (60, 200, 150)):
        art.rect(left, y, length, 2, "1")
        art.lattice(left, y + 2, length, 7, "1")
        for x in range(left + 6, left + length, 34):
            art.rect(x, y - 9, 1, 290, "1")
            art.disc(x + 2.5, y - 6.5, 2.2, "b")
            art.dot(x + 2, y - 7, "d")
    return art


def _viaduct() -> Canvas:
    art = Canvas(640, 330, wrap=True)
    for x in range(0, 640, 80):
        art.lattice(x, 196, 20, 140, "n", 2)
        for side in (-1, 1):
            art.line((x + 9 + side * 9, 226), (x + 9 + side * 36, 196), "n", 2)
    art.level(0, 191, 640, 6, "2nnnn")
    for x in (110, 136, 162, 450, 476):
        art.oval(x + 11, 177, 9, 4, "f")
        art.rivets((x + 7, x + 13), (174 + x % 3,), "g ")
        art.polygon(((x, 177), (x + 22, 177), (x + 19, 187), (x + 3, 187)), "n")
        art.rect(x, 177, 23, 1, "2")
        for wheel in (6, 17):
            art.disc(x + wheel, 188, 3, "n")
    for x in (60, 290, 400, 560):
        art.rect(x, 164, 2, 28, "n")
        art.rect(x, 164, 9, 1, "n")
        art.disc(x + 8, 169, 4, "a")
        art.level(x + 7, 167, 2, 4, "cd")
    _cave(art, 62, 290, "1nnn", 5, 2)
    return art


def _crags(tones: str, seed: int) -> Canvas:
    art = Canvas(720, 400, wrap=True)
    _cave(art, 52, 372, tones, seed, 2)
    return art


def _hollow() -> Canvas:
    """A lake that glows, a long way off."""
    art = _gloom("n1ffg", 196)
    _cave(art, 62, 232, "ffff", 8, 5)
    for x in range(20, 480, 53):
        forms.cluster(art, (x, 232), 26 + noise(x) * 34, "ffggg", x, " ")
    for x, y in art.points():
        if y > 228:
            shine = noise((x + y * 7) // 14, y) < 0.3 - (y - 228) / 170
            art.dot(x, y, "g" if shine else dither("f1", (y - 232) / 50, x, y))
        elif y < 110 and art.at(x, y) == "f":
            art.dot(x, y, dither("n1f", y / 105, x, y, 2))
    for worm in range(120):
        art.dot(int(noise(worm, 1) * 480), int(noise(worm, 2) * 110), "gfgG"[worm % 4])
    return art


def _groves() -> Canvas:
    art = Canvas(704, 330, wrap=True)
    hanging = Canvas(704, 330, wrap=True)
    for x, length in ((60, 120), (310, 78), (520, 140)):
        forms.cluster(art, (x, 296), length, "1NNvV", x, "1")
        forms.cluster(hanging, (x + 130, 284), length * 0.6, "11ffg", x + 1, "1")
    art.paste(forms.flipped(hanging))
    for x, columns, rows in ((150, 5, 7), (380, 4, 5), (620, 4, 6)):
        stools = growth.toadstools(columns, rows, "n1123", "211").recoloured("k", "1")
        art.paste(stools, x, 300 - rows * 16)
    _cave(art, 44, 288, "2111", 11, 2)
    return art


def mine() -> list[Backdrop]:
    return [
        Backdrop("stope", _stope(), (0.1, 0.05)),
        Backdrop("viaduct", _viaduct(), (0.28, 0.16)),
        Backdrop("crags", _crags("nkkk", 2), (0.5, 0.3), 20),
        Backdrop("sky", _sky(), (0.04, 1)),
        Backdrop("tips", _tips(), (0.22, 1)),
    ]


def caverns() -> list[Backdrop]:
    return [
        Backdrop("hollow", _hollow(), (0.08, 0.05)),
        Backdrop("groves", _groves(), (0.26, 0.16)),
        Backdrop("columns", _crags("1nnn", 14), (0.5, 0.3)),
    ]
