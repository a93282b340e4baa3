"""Dithered light and shade, for the translucent layers."""

import math

from ..maps.canvas import Canvas, dither


def cone() -> Canvas:
    """A lamp's beam, five tiles wide, from a bulb in the middle of its first row."""
    art = Canvas(80, 96)
    for x, y in art.points():
        if y >= 10:
            across = abs(x - 39.5) / (7 + (y - 10) * 0.4)
            strength = min(1, (1 - across) * 3.5) * (1 - (y - 10) / 88)
            art.dot(x, y, dither(".bcoO", strength, x, y, 1.6))
    return art


def halo(columns: int, rows: int) -> Canvas:
    art = Canvas(columns * 16, rows * 16)
    for x, y in art.points():
        distance = math.hypot((x + 0.5) / columns / 8 - 1, (y + 0.5) / rows / 8 - 1)
        art.dot(x, y, dither(".rrR", max(0, 1 - distance) ** 1.4 * 1.5, x, y))
    return art


def heat() -> Canvas:
    """The air over a pool, fading out at both ends; the last row lies behind the surface."""
    art = Canvas(80, 96)
    for x, y in art.points():
        side = min(x + 1, 80 - x, 32) / 32
        art.dot(x, y, dither(".rrRR", (y / 80) ** 1.8 * side, x, y))
    return art


def shaft() -> Canvas:
    """Low sun slanting in through a window."""
    art = Canvas(128, 112)
    for x, y in art.points():
        along = x + y * 0.6 - 70
        if 0 <= along < 48 and along % 16 < 13:
            art.dot(x, y, dither(".vVm", min(y / 16, 1 - y / 112), x, y, 1.5))
    return art


def shade() -> Canvas:
    """The shadow that a ceiling throws on the wall under it."""
    art = Canvas(16, 32)
    for x, y in art.points():
        art.dot(x, y, dither("k.", (y - 6) / 18, x, y))
    return art
