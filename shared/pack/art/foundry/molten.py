"""Molten metal in motion: pools, falls, sparks and flames."""

import math

from ..maps.canvas import Canvas, dither, noise

FRAMES = 8
PHASES = [math.tau * frame / FRAMES for frame in range(FRAMES)]


def pool(phase: float) -> Canvas:
    """Three rows deep: white hot at the surface, with a crust of cooling plates below."""
    art = Canvas(64, 48, wrap=True)
    plates = [
        (
            column * 16 + row % 2 * 8 + noise(column, row) * 8 + 1.6 * math.cos(phase + row * 2),
            row * 8 + noise(row, column, 3) * 5 + math.sin(phase + column * math.pi / 2),
        )
        for column in range(4)
        for row in range(1, 7)
    ]
    for x, y in art.points():
        swell = math.sin(x * math.tau / 32 + phase) + 0.6 * math.sin(x * math.tau / 64 - phase)
        depth = y - 2.6 - swell
        if depth < 0:
            continue
        near, second = sorted(
            math.hypot(((x - px + 32) % 64 - 32) * 0.55, y - py) for px, py in plates
        )[:2]
        crust = min((second - near) / 2.6, 1) * min(depth / 14, 1)
        heat = 0.93 - min(depth / 9, 1) * 0.16 - depth / 150 - crust * 0.27
        art.dot(x, y, "w" if depth < 1 else dither("arRoOy", heat, x, y, 3))
    return art


def fall(frame: int) -> Canvas:
    art = Canvas(16, 32)
    for x, y in art.points():
        flow = (y - frame * 32 / FRAMES) * math.tau / 32
        across = abs(x - 7.5) / (7.2 + 0.8 * math.sin(flow + (x > 7) * 2))
        streak = math.sin(flow + noise(x // 2) * math.tau)
        if across < 1:
            art.dot(x, y, dither("RoOyw", 0.84 - across**2 * 0.7 + streak * 0.17, x, y, 4))
    return art


def splash(frame: int) -> Canvas:
    """Where a fall meets a pool, whose surface is at the top of the second row."""
    art = Canvas(48, 32)
    for key, size in (("O", 5.5), ("y", 4.5), ("w", 2.5)):
        for lump in range(-2, 3):
            rise = 1.5 * math.sin(PHASES[frame] * 2 + lump * 2)
            art.disc(24 + lump * 5, 17 + abs(lump) + rise, size - abs(lump) * 0.6, key)
    for drop in range(10):
        age = (frame / FRAMES + noise(drop)) % 1
        x = 24 + (6 + age * (8 + noise(drop, 1) * 9)) * (-1) ** drop
        y = 17 - age * (1 - age) * (30 + noise(drop, 2) * 34)
        art.rect(int(x), int(y), 1 + (age < 0.5), 1 + (age < 0.5), "yyOo"[int(age * 4)])
    return art


def embers(frame: int) -> Canvas:
    art = Canvas(48, 32)
    for ember in range(5):
        age = (frame / FRAMES + ember * 0.4) % 1
        x = 4 + ember * 9 + 2 * math.sin(age * 6 + ember)
        art.dot(int(x), int(31 - age * (16 + noise(ember) * 15)), "yOOoR"[int(age * 5)])
    return art


def burn(art: Canvas, phase: float, base: int, reach: int, ramp: str = "karRoOy") -> None:
    """Fill the pixels marked `p` with flames that rise from row `base`."""
    for x, y in art.points():
        if art.at(x, y) == "p":
            sway = x + 2 * math.sin(y * 0.22 + phase)
            tongue = math.sin(sway * 0.55 + 2 * math.sin(sway * 0.19 + phase))
            flicker = math.sin(y * 0.3 + phase + sway * 0.23)
            rise = (base - y) / reach
            heat = 1 - rise * (1 + tongue * 0.28 + flicker * 0.12)
            art.dot(x, y, dither(ramp, heat, x, y, 3))
