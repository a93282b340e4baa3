"""Signwriting in the game's own letters, and strings of lights and flags."""

import math
from functools import cache

from ..actors import font
from ..maps.canvas import Canvas

glyphs = cache(font.drawn)


def _line(text: str) -> set[tuple[int, int]]:
    pixels: set[tuple[int, int]] = set()
    left = 0
    for letter in text:
        if letter == " ":
            left += 4
            continue
        glyph = glyphs()[letter]
        pixels |= set(glyph.at(left, -glyph.bounds()[1]).pixels)
        left += glyph.bounds()[2] + 1
    return pixels


def _doubled(pixels: set[tuple[int, int]]) -> set[tuple[int, int]]:
    """Twice the size, with the steps of each slope filled in."""
    large = {(x * 2 + dx, y * 2 + dy) for x, y in pixels for dx in (0, 1) for dy in (0, 1)}
    for x, y in pixels:
        for dx in (-1, 1):
            if (x + dx, y + 1) in pixels:
                if (x + dx, y) not in pixels and (x + dx * 2, y + 1) not in pixels:
                    large.add((x * 2 + (2 if dx > 0 else -1), y * 2 + 1))
                if (x, y + 1) not in pixels and (x - dx, y) not in pixels:
                    large.add((x * 2 + (dx > 0), y * 2 + 2))
    return large


def paint(art: Canvas, text: str, middle: int, top: int, tones: str, large: bool = True) -> None:
    """Capitals with a drop shadow; the tones run down the letters."""
    pixels = _doubled(_line(text)) if large else _line(text)
    width, height = (max(axis) + 1 for axis in zip(*pixels, strict=True))
    left = middle - width // 2
    for x, y in pixels:
        art.rect(left + x - large, top + y - large, 2 + large * 2, 2 + large * 2, "k")
    for x, y in pixels:
        art.dot(left + x, top + y, tones[y * len(tones) // height])


def board(art: Canvas, x: int, y: int, width: int, height: int, frame: str, face: str) -> None:
    """A framed panel with clipped corners; the frame's tones run from light to dark."""
    art.rect(x + 1, y, width - 2, height, "k")
    art.rect(x, y + 1, width, height - 2, "k")
    art.box(x + 1, y + 1, width - 2, height - 2, frame)
    art.box(x + 4, y + 4, width - 8, height - 8, "k" + face + frame[0])
    for left in (x + 4, x + width - 4):
        for top in (y + 4, y + height - 4):
            art.boss(left, top, 3, frame)


def _droop(x: int, width: int) -> int:
    return 1 + round(11 * math.sin(x / width * math.pi))


def festoon(frame: int) -> Canvas:
    art = Canvas(96, 32)
    for x in range(96):
        art.dot(x, _droop(x, 96), "k")
    for bulb, x in enumerate(range(6, 96, 12)):
        y, tones = _droop(x, 96), ("oOy", "rpP", "oOy", "gGl")[bulb % 4]
        art.rect(x - 1, y + 1, 2, 2, "3")
        art.oval(x, y + 5.5, 2.4, 3, tones[0])
        art.oval(x, y + 5, 1.6, 2.2, tones[1 + ((bulb + frame) % 3 > 0)])
        if (bulb + frame) % 3 == 1:
            art.rect(x - 1, y + 4, 1, 2, "w")
    return art


def bunting() -> Canvas:
    art = Canvas(80, 32)
    for flag, left in enumerate(range(2, 78, 11)):
        tones = ("Rr", "ed", "gf", "Uu")[flag % 4]
        for across in range(9):
            length = 10 - abs(across - 4) * 2
            art.rect(left + across, _droop(left + across, 80), 1, length, tones[across > 4])
    for x in range(80):
        art.dot(x, _droop(x, 80), "d")
    return art
