"""The factory city in three seamless strips, each nearer and darker than the last."""

import math

from ..maps.canvas import Canvas, dither, noise


def _haze(art: Canvas, top: int, depth: int, key: str) -> None:
    for x, y in art.points():
        if y > top and art.at(x, y) != ".":
            art.dot(x, y, dither(" " + key, (y - top) / depth, x, y))


def _windows(art: Canvas, x: int, y: int, width: int, height: int, keys: str) -> None:
    for row in range(y, y + height, 5):
        for column in range(x, x + width - 1, 3):
            art.rect(column, row, 1, 2, keys[int(noise(column // 2, row) * len(keys))])


def _tower(art: Canvas, x: int, top: int, width: int, key: str, style: int) -> None:
    art.rect(x, top, width, art.height, key)
    if style == 0:
        art.rect(x + 3, top - 7, width - 6, 7, key)
        art.rect(x + width // 2 - 1, top - 13, 3, 6, key)
        art.rect(x + width // 2, top - 25, 1, 12, key)
    elif style == 1:
        art.disc(x + width / 2, top, width / 2 - 1, key)
        art.rect(x + width // 2, top - width // 2 - 5, 1, 6, key)
    elif style == 2:
        for place, stack in enumerate(range(x + 1, x + width - 3, 6)):
            art.rect(stack, top - 24 + place * 4, 3, 30, key)
            art.rect(stack - 1, top - 22 + place * 4, 5, 1, key)
    else:
        art.polygon([(x, top), (x + width - 1, top - 8), (x + width - 1, top)], key)
        art.rect(x - 2, top + 5, width + 4, 2, key)


def far() -> Canvas:
    art = Canvas(640, 220, wrap=True)
    for number, x in enumerate(range(0, 640, 16)):
        top = 84 + int(noise(number, 5) * 26)
        _tower(art, x, top, 9 + int(noise(number, 6) * 10), "m", int(noise(number, 7) * 4))
    city = Canvas(640, 220, wrap=True)
    for number, x in enumerate(range(0, 640, 20)):
        swell = max(0, math.cos((x - 130) * math.tau / 320))
        top = 116 - int(noise(number) * 22 + swell**2 * (20 + noise(number, 9) * 44))
        width = 13 + int(noise(number, 1) * 12)
        _tower(city, x, top, width, "V", int(noise(number, 2) * 4))
        _windows(city, x + 3, top + 6, width - 5, 50, "      mmd")
    for x, y in ((90, 84), (420, 90)):
        city.lattice(x, y, 80, 4, "V")
    city.rect(0, 122, 640, 100, "V")
    city.rim(1, 0, "V", "m")
    art.paste(city)
    _haze(art, 116, 46, "m")
    return art


def _smoke(art: Canvas, x: int, y: int, seed: int) -> None:
    for key, inset in (("m", 0), ("V", 1.5)):
        for puff in range(17):
            size = (2.5 + puff * 0.55) * (0.7 + noise(seed, puff) * 0.5) * min(1, (18 - puff) / 5)
            drift = puff**1.55 * 1.1
            rise = puff**0.75 * 4.4 + noise(puff, seed) * 5
            art.oval(x - drift - inset, y - rise - inset, size * 1.3, size * 0.85, key)


def _chimney(art: Canvas, x: int, top: int, radius: int) -> None:
    _smoke(art, x, top + 2, x)
    art.lathe(x, top, [radius + row / 45 for row in range(art.height - top)], "NvvvV")
    for y in (top, top + 5, top + 44):
        art.upright(x - radius - 2, y, radius * 2 + 4, 2, "NvvVm")
    for y in (top + 13, top + 27):
        art.upright(x - radius, y, radius * 2, 7, "vVVVm")
    art.dot(x - 1, top + 8, "R")


def _crane(art: Canvas, x: int, top: int, reach: int) -> None:
    art.lattice(x, top, 7, 150, "v")
    art.lattice(x - 24, top + 14, reach + 24, 5, "v")
    art.line((x + 3, top - 4), (x + reach - 12, top + 14), "v")
    art.line((x + 3, top - 4), (x - 22, top + 14), "v")
    art.rect(x + 2, top - 5, 3, 6, "v")
    art.rect(x - 24, top + 17, 11, 8, "v")
    art.rect(x + 5, top + 19, 9, 8, "v")
    art.rect(x + 9, top + 21, 4, 2, "d")
    art.rect(x + reach - 16, top + 18, 1, 26, "v")
    art.lathe(x + reach - 16, top + 44, [6, 6, 5, 5, 5, 5, 4, 4, 3], "NvV")
    art.rect(x + reach - 20, top + 43, 8, 1, "o")


def _cooler(art: Canvas, x: int, top: int) -> None:
    radii = [17 + ((row - 20) / 15) ** 2 * 0.9 for row in range(90)]
    art.lathe(x, top, radii, "NvvvvVV")
    art.upright(x - 19, top, 38, 2, "vvVVm")
    for stud in range(x - 15, x + 16, 4):
        art.rect(stud, top + 6, 2, 3, "N")


def _stoves(art: Canvas, x: int, top: int) -> None:
    """A blast furnace beside its row of domed stoves."""
    dome = [math.sqrt(81 - max(0, 8.5 - row) ** 2) for row in range(90)]
    for place in range(3):
        art.lathe(x + place * 20, top + 34, dome, "NvvvV")
    for y in (48, 66):
        art.rect(x - 10, top + y, 70, 1, "N")
    art.lathe(x + 72, top + 22, [min(16, 7 + row / 5) for row in range(100)], "NvvvV")
    for dx in (64, 77):
        art.upright(x + dx, top, 4, 30, "vvvV")
    art.lattice(x + 60, top + 6, 25, 5, "v")
    art.line((x + 64, top + 2), (x + 20, top + 34), "v", 3)
    art.line((x + 80, top + 12), (x + 136, top + 96), "v", 4)
    _windows(art, x + 62, top + 60, 20, 4, "oc")


def middle() -> Canvas:
    art = Canvas(896, 260, wrap=True)
    for x, top, radius in ((36, 62, 5), (60, 84, 4), (474, 48, 6), (502, 76, 4), (760, 92, 4)):
        _chimney(art, x, top, radius)
    _crane(art, 196, 72, 78)
    _crane(art, 790, 96, 70)
    _stoves(art, 560, 78)
    _stoves(art, 84, 104)
    _cooler(art, 384, 124)
    _cooler(art, 428, 114)
    for number, x in enumerate(range(0, 896, 56)):
        top = 160 + int(noise(number, 11) * 18)
        art.upright(x, top, 50, 100, "v" * 24 + "V")
        for tooth in range(x, x + 48, 12):
            if number % 3:
                art.polygon([(tooth, top), (tooth + 11, top - 6), (tooth + 11, top)], "v")
                art.rect(tooth + 11, top - 6, 1, 6, "m")
        _windows(art, x + 5, top + 6, 40, 9, "NNNN dc")
    art.rect(0, 186, 896, 80, "v")
    _haze(art, 178, 44, "V")
    return art


def _holder(art: Canvas, x: int, top: int) -> None:
    """A gas holder in its guide frame."""
    dome = [38 * math.sqrt(1 - (max(0, 9.5 - row) / 10) ** 2) for row in range(90)]
    art.lathe(x, top + 12, dome, "nNNNNNv")
    for y in range(top + 26, top + 90, 14):
        art.rect(x - 38, y, 76, 1, "n")
    for y in (top, top + 30):
        art.lattice(x - 42, y, 85, 5, "N")
    for post in (-42, -24, 0, 23, 41):
        art.upright(x + post, top - 3, 3, 100, "nNv")


def _sphere(art: Canvas, x: int, top: int) -> None:
    for leg in (-19, -7, 5, 17):
        art.upright(x + leg, top + 22, 3, 70, "nNv")
    art.lattice(x - 18, top + 44, 37, 12, "N")
    art.lathe(x, top, [math.sqrt(484 - (row - 21.5) ** 2) for row in range(44)], "nNNNvv")
    art.level(x - 25, top + 21, 50, 2, "vn")
    art.rect(x - 3, top - 3, 6, 4, "N")
    art.dot(x, top - 4, "R")


def _hopper(art: Canvas, x: int, top: int) -> None:
    """An ore bunker and the belt that feeds it."""
    for leg in (2, 28):
        art.lattice(x + leg, top + 24, 8, 80, "N")
    art.line((x + 36, top + 8), (x + 126, top + 56), "v", 6)
    art.line((x + 36, top + 9), (x + 126, top + 57), "N", 7)
    for step in range(1, 9):
        art.rect(x + 38 + step * 10, top + 11 + step * 16 // 3, 2, 2, "nnc"[step % 3])
    art.lattice(x + 80, top + 38, 6, 70, "N")
    art.box(x, top, 38, 26, "vNn")
    art.polygon([(x - 3, top), (x + 19, top - 9), (x + 40, top)], "N")
    art.line((x + 19, top - 9), (x + 40, top), "V")
    art.lathe(x + 19, top + 26, [17 - row * 0.8 for row in range(17)], "nNNv")
    _windows(art, x + 6, top + 7, 28, 9, "nnncd")


def near() -> Canvas:
    art = Canvas(768, 150, wrap=True)
    _holder(art, 70, 26)
    _hopper(art, 176, 22)
    _sphere(art, 420, 28)
    _sphere(art, 474, 40)
    _hopper(art, 590, 36)
    for x in (140, 350, 545, 740):
        art.lattice(x, 14, 6, 100, "N")
        art.rect(x - 7, 18, 20, 2, "N")
    for start, end in ((140, 350), (350, 545), (545, 740), (740, 908)):
        art.cable((start + 12, 20), (end - 7, 20), 17, "N")
    for x in range(0, 768, 48):
        art.upright(x + 10, 76, 4, 40, "nNNv")
        top = 94 + int(noise(x) * 12)
        art.box(x, top, 48, 60, "vNn")
        _windows(art, x + 6, top + 6, 36, 10, "nnnnnnb")
    art.level(0, 76, 768, 6, "vNNNnn")
    art.level(0, 85, 768, 3, "vNn")
    for x in range(0, 768, 32):
        art.box(x, 75, 3, 8, "vNn")
    _haze(art, 108, 36, "n")
    return art
