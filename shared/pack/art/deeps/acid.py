"""Acid in motion, and the light that it and the lamps give."""

import math

from ..foundry import light, molten
from ..maps.canvas import Canvas, dither, noise

FRAMES = molten.FRAMES


def pool(frame: int) -> Canvas:
    """Three rows deep, with froth on top and bubbles rising through it."""
    art = Canvas(64, 48, wrap=True)
    phase = molten.PHASES[frame]
    for x, y in art.points():
        depth = y - 2.4 - math.sin(x * math.tau / 32 + phase) * 1.2
        ripple = math.sin(y * 0.9 + 2 * math.sin(x * math.tau / 64 * 2 - phase + y * 0.35))
        if depth >= 0:
            level = 0.62 + 0.42 * math.exp(-depth / 4) - depth / 78 + ripple * 0.07 * (y < 32)
            art.dot(x, y, "w" if depth < 1 else dither("fgGl", level, x, y, 3))
    for bubble in range(7):
        age = (frame / FRAMES + noise(bubble)) % 1
        across = bubble * 9 + 3 + math.sin(age * 7)
        down = 8 + (1 - age) * (8 + noise(bubble, 1) * 14)
        art.disc(across, down, 1 + age * 1.8, "l")
        art.disc(across + 0.3, down + 0.3, age * 1.8 + 0.01, "g")
    return art


def fall(frame: int) -> Canvas:
    return molten.fall(frame).recoloured("RoOy", "fgGl")


def splash(frame: int) -> Canvas:
    return molten.splash(frame).recoloured("oOy", "gGl")


def fumes(frame: int) -> Canvas:
    """Bubbles that swell on the surface, float off and burst."""
    art = Canvas(48, 16)
    for bubble in range(2):
        age = (frame + bubble * 3) % FRAMES
        x, y = 10 + bubble * 25, 17 - age * 1.8
        if age < 6:
            art.disc(x, y, 1.5 + age * 0.4, "G")
            art.disc(x, y, 0.5 + age * 0.4, ".")
            art.dot(x - 1, int(y) - 1, "l")
        elif age == 6:
            art.rivets((x - 4, x + 3), (2, 8), "l ")
    return art


def haze() -> Canvas:
    return light.heat().recoloured("rR", "gG")


def glow(tiles: int, tones: str) -> Canvas:
    """A pool of light in rings; the tones run from its edge to its middle."""
    art = Canvas(tiles * 16, tiles * 16)
    for x, y in art.points():
        out = math.hypot(x + 0.5 - tiles * 8, y + 0.5 - tiles * 8) / (tiles * 8)
        art.dot(x, y, dither("." + tones, max(0, 1 - out) ** 1.15 * 1.2, x, y, 1.5))
    return art
