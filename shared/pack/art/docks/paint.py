"""Strokes that many of the zone's drawings share."""

import math
from functools import cache

from ..actors import font
from ..maps.canvas import Canvas, Point, noise

glyphs = cache(font.drawn)


def letter(art: Canvas, text: str, middle: int, top: int, tones: str, scale: int = 1) -> None:
    """Capitals in the game's own face; a second tone is their shadow."""
    dots: list[tuple[int, int]] = []
    pen = 0
    for character in text:
        if character == " ":
            pen += 3
            continue
        glyph = glyphs()[character]
        left, _, right, _ = glyph.bounds()
        dots += [(pen + x - left, y) for x, y in glyph.pixels]
        pen += right - left + 1
    first, left = min(y for _, y in dots), middle - (pen - 1) * scale // 2
    for drop, key in reversed(list(enumerate(tones))):
        for x, y in dots:
            art.rect(left + x * scale, top + (y - first) * scale + drop, scale, scale, key)


def strut(art: Canvas, start: Point, end: Point, tones: str) -> None:
    """A bar with one line for each tone, the first on its left or upper side."""
    steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
    for step, key in enumerate(tones):
        dx, dy = (step, 0) if steep else (0, step)
        art.line((start[0] + dx, start[1] + dy), (end[0] + dx, end[1] + dy), key)


def truss(art: Canvas, start: Point, end: Point, depths: Point, bays: int, tones: str) -> None:
    """A tapering girder that hangs under the line from `start` to `end`."""

    def place(step: int, lower: int) -> Point:
        share = step / bays
        depth = depths[0] + (depths[1] - depths[0]) * share
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        return x, y + depth * lower

    for step in range(bays):
        art.line(place(step, step % 2), place(step + 1, 1 - step % 2), tones[-1])
    for lower in (0, 1):
        strut(art, place(0, lower), place(bays, lower), tones)


def ring(art: Canvas, x: float, y: float, radii: Point, tones: str) -> None:
    """A hoop between an inner and an outer radius, lit from the top left."""
    inner, outer = radii
    for row in range(math.floor(y - outer), math.ceil(y + outer)):
        for column in range(math.floor(x - outer), math.ceil(x + outer)):
            dx, dy = column + 0.5 - x, row + 0.5 - y
            distance = math.hypot(dx, dy)
            if inner <= distance <= outer:
                slope = (2 * distance - inner - outer) / (outer - inner)
                shade = 0.5 + slope * (dx + dy) / distance * 0.5
                art.dot(column, row, tones[min(max(int(shade * len(tones)), 0), len(tones) - 1)])


def stripes(art: Canvas, x: int, y: int, width: int, height: int, tones: str = "O1") -> None:
    for row in range(y, y + height):
        for column in range(x, x + width):
            art.dot(column, row, tones[(column + row) % 8 < 4])


def swap(art: Canvas, x: int, y: int, width: int, height: int, old: str, new: str) -> None:
    """Repaint part of a drawing, keeping its shading."""
    art.paste(art.crop(x, y, width, height).recoloured(old, new), x, y)


def streak(art: Canvas, x: int, y: int, length: int, tones: str) -> None:
    """Rust running down from a point."""
    for dx in (-1, 0, 1):
        drop = length if dx == 0 else int(length * noise(x, y, dx) * 0.6)
        art.rect(x + dx, y, 1, drop, tones[dx != 0])


def porthole(art: Canvas, x: float, y: float, radius: float, tones: str = "edb") -> None:
    art.disc(x, y, radius + 1, "n")
    art.boss(x, y, radius, tones)
    art.disc(x, y, radius - 1.6, "u")
    art.disc(x + 0.5, y + 0.7, radius - 2.6, "U")
    art.line((x - radius / 3, y), (x, y - radius / 3 - 1), "S")


def pane(art: Canvas, x: int, y: int, width: int, height: int) -> None:
    """Glass that mirrors the sky."""
    for row in range(height):
        for column in range(width):
            glint = (x + column + row) % 19 in (3, 4, 7)
            art.dot(x + column, y + row, "u" if row < 2 else "S" if glint else "U")


def wheel(art: Canvas, x: float, y: float, radius: float) -> None:
    art.boss(x, y, radius, "21n")
    art.boss(x, y, radius / 2, "543")
