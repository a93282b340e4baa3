"""The Depot's own neighbourhood: crooked houses and trees, the nearest backdrop."""

from ..maps.canvas import Canvas, dither, noise
from .garden import foliage

# Each house's left, eaves, width, and whether its gable faces the street.
HOUSES = (
    (0, 46, 58, False),
    (56, 38, 36, True),
    (150, 62, 70, False),
    (262, 66, 40, True),
    (300, 58, 54, False),
    (420, 36, 40, True),
    (458, 50, 66, False),
    (590, 64, 48, False),
    (636, 48, 38, True),
)


def _window(art: Canvas, x: int, y: int) -> None:
    art.arch(x - 1, y - 1, 8, 11, "k")
    if noise(x, y, 5) < 0.55:
        art.arch(x, y, 6, 9, "c")
        art.level(x, y + 3, 6, 6, "ddO")
    else:
        art.arch(x, y, 6, 9, "N")
    art.rect(x + 3, y, 1, 9, "a")
    art.rect(x, y + 4, 6, 1, "a")
    art.rect(x - 1, y + 10, 8, 1, "v")


def _house(art: Canvas, x: int, eaves: int, width: int, gabled: bool) -> None:
    art.box(x + width - 15, eaves - 26, 8, 24, "bak")
    art.level(x + width - 16, eaves - 27, 10, 3, "Vak")
    for pot in (14, 10):
        art.upright(x + width - pot, eaves - 31, 2, 4, "bc")
    art.box(x, eaves, width, 100, "Nnk" if gabled else "aak")
    for brick in range(26):
        left, top = int(noise(x, brick) * (width - 6)), int(noise(brick, x) * 24) * 3
        art.rect(x + 1 + left, eaves + 4 + top, 4, 1, "N" if gabled else "n")
    middle = x + width // 2
    if gabled:
        art.polygon([(x, eaves), (middle, eaves - 20), (x + width - 1, eaves)], "n")
        for key, drop in (("k", 2), ("3", -1), ("2", 0)):
            for end in (x - 4, x + width + 2):
                art.line((middle - 1, eaves - 22 + drop), (end, eaves + drop), key, 2)
        art.disc(middle, eaves - 6, 4.5, "k")
        art.disc(middle, eaves - 6, 3.2, "O")
        art.rect(middle, eaves - 10, 1, 8, "a")
    else:
        for row in range(17):
            inset = 8 - row * 2 // 3
            for left in range(x + inset, x + width - inset):
                slate = row % 4 == 3 or (left + row // 4 * 3) % 6 == 0
                art.dot(
                    left, eaves - 16 + row, "3" if row == 0 else "n" if slate else "21"[row > 7]
                )
        art.rect(x - 2, eaves + 1, width + 4, 2, "k")
        art.polygon(
            [(middle - 12, eaves - 9), (middle - 5, eaves - 16), (middle + 1, eaves - 9)], "n"
        )
        _window(art, middle - 8, eaves - 10)
    for y in range(eaves + 8, 120, 19):
        for left in range(x + 7, x + width - 9, 16):
            _window(art, left, y)


def street() -> Canvas:
    art = Canvas(768, 128, wrap=True)
    for x, y, size in ((112, 62, 27), (236, 78, 20), (388, 70, 26), (552, 64, 28), (716, 66, 30)):
        art.rect(x - 2, y, 4, 60, "k")
        foliage(art, x, y, size, size * 0.85, "kn1f")
    for house in HOUSES:
        _house(art, *house)
    for start, end in (((92, 44), (152, 66)), ((354, 62), (420, 44)), ((524, 54), (592, 68))):
        art.cable(start, end, 9, "k")
        for bulb in range(1, 8):
            left = start[0] + (end[0] - start[0]) * bulb / 8
            top = start[1] + (end[1] - start[1]) * bulb / 8 + 9 * bulb * (8 - bulb) / 16
            art.rect(round(left), round(top) + 1, 2, 2, "OpOG"[bulb % 4])
    for x in range(0, 768, 24):
        foliage(art, x, 122 - int(noise(x) * 12), 20, 15, "kkn1")
    for x, y in art.points():
        if y > 104 and art.at(x, y) != ".":
            art.dot(x, y, dither(" k", (y - 104) / 30, x, y))
    art.rect(0, 122, 768, 6, "k")
    return art
