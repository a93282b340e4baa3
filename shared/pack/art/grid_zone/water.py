"""Water and weather in motion: pools, falls, rain and lightning."""

import math

from ..maps.canvas import Canvas, dither, noise
from . import forms

FRAMES = 6


def pool(frame: int) -> Canvas:
    """Three rows deep, and live: sparks run along under the surface."""
    art = Canvas(64, 48, wrap=True)
    phase = math.tau * frame / FRAMES
    for x, y in art.points():
        swell = 1.2 * math.sin(x * math.tau / 32 + phase) + 0.7 * math.sin(
            x * math.tau / 16 - phase
        )
        depth = y - 3 - swell
        ripple = math.sin(y * 1.1 + 2 * math.sin(x * math.tau / 32 + y * 0.45 + phase))
        if depth >= 2:
            art.dot(
                x,
                y,
                dither(
                    "sUuuN",
                    (depth / 62) ** 0.5 - (ripple > 0.8) * 0.2 + (ripple < -0.85) * depth / 170,
                    x,
                    y,
                    3,
                ),
            )
        elif depth >= 0:
            art.dot(x, y, "w" if depth < 1 and swell < 0 else "S")
    left = frame * 43
    forms.trace(art, forms.jagged((left, 10), (left + 15, 11), 5, 5, frame), "y")
    return art


def fall(frame: int, ramp: str) -> Canvas:
    """A sheet of water three tiles wide, whose middle may repeat."""
    art = Canvas(48, 48)
    for x, y in art.points():
        flow = (y / 48 - frame / FRAMES + noise(x % 16 // 2)) % 1
        edge = min(x, 47 - x) - 1.5 - math.sin((y / 48 - frame / FRAMES) * math.tau * 2)
        if edge > 0:
            level = flow**4 * 0.6 + noise(x % 16 // 2, 5) * 0.3 + (edge < 2) * 0.3
            art.dot(x, y, dither(ramp, level, x, y, 4))
    return art


def foam(frame: int) -> Canvas:
    art = Canvas(80, 32)
    for key, size in (("U", 8), ("s", 6), ("S", 3.5)):
        for lump in range(-3, 4):
            rise = 2.5 * math.sin(math.tau * frame / FRAMES + lump * 2.1)
            art.disc(40 + lump * 8, 15 + abs(lump) * 1.5 + rise, size - abs(lump) * 0.5, key)
    for drop in range(14):
        age = (frame / FRAMES + noise(drop)) % 1
        x = 40 + (10 + noise(drop, 1) * 14 + age * 14) * (-1) ** drop
        art.dot(int(x), int(12 - age * (1 - age) * 44), "Ss"[drop % 2])
    return art


def rain(frame: int) -> Canvas:
    art = Canvas(96, 64, wrap=True)
    for drop in range(16):
        age = (frame / FRAMES + noise(drop, 3)) % 1
        x, y = drop * 6 + noise(drop) * 6 - age * 16, noise(drop, 1) * 64 + age * 64
        length = (11, 6, 7)[drop % 3]
        for step in range(length):
            key = "S" if step > 7 else "s" if step > 3 else "U"
            art.dot(round(x - step / 4), int(y + step) % 64, key)
    return art


def splashes(frame: int) -> Canvas:
    """The lowest row of rain, bursting on the ground."""
    art = rain(frame).crop(0, 0, 96, 16)
    for drop in range(9):
        x, age = drop * 10 + 4 + int(noise(drop) * 5), (frame + drop * 5) % FRAMES
        if age < 4:
            for side in (-1, 1):
                art.rect(x + side * (age + 1), (14, 12, 11, 13)[age], 1, 2 - age // 2, "w")
    return art


def lightning(seed: int, rest: int) -> list[tuple[Canvas, int]]:
    """A far strike that fades, and comes again every third beat."""
    spine = forms.jagged((34, 0), (26 + seed * 5, 143), 13, 17, seed)
    frames = []
    for halo, core in (("Us", "w"), ("uU", "S"), (" u", "U")):
        art = Canvas(80, 144)
        for index, side in ((3, 1), (5, -1), (8, 1)):
            x, y = spine[index]
            forms.trace(art, forms.jagged((x, y), (x + side * 24, y + 34), 6, 8, index), halo[1])
        for key, weight in ((halo[0], 5), (halo[1], 3), (core, 1)):
            forms.trace(art, spine, key, weight)
        frames.append(art)
    dark = Canvas(80, 144)
    return [(dark, rest), *zip(frames, (150, 120, 130), strict=True), (dark, 8600 - rest)]
