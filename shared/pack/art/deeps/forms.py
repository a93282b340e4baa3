"""Shaded solids from which the zone's props are built."""

import math
from collections.abc import Sequence

from ..maps.canvas import Canvas, Point, dither, noise

# Each runs from dark to light.
GREEN, PINK = "fgGlw", "vmpPw"
DIM_GREEN, DIM_PINK = "1ffgG", "NvVmp"
WOOD, OLD_WOOD = "abcd", "kabc"


def prism(art: Canvas, foot: Point, lean: float, size: Point, tones: str, ink: str = "k") -> None:
    """A crystal of `size` (width, length) that leans so many degrees to the right."""
    half, length = size[0] / 2, size[1]
    sine, cosine = math.sin(math.radians(lean)), math.cos(math.radians(lean))
    tip = (foot[0] + sine * length, foot[1] - cosine * length)
    for x, y in _around(foot, tip, half + 2):
        dx, dy = x + 0.5 - foot[0], y + 0.5 - foot[1]
        across, along = dx * cosine + dy * sine, dx * sine - dy * cosine
        room = min(half, (length - along) * 0.7) - abs(across)
        if room < -1 or along < -half:
            continue
        facet = 0 if across < -half * 0.35 else 1 if across < half * 0.4 else 2
        shoulder = length - half * 1.43 - (half * 0.5 if facet == 1 else 0)
        if room < 0:
            key = ink
        elif along > shoulder:
            key = tones[4 if along - shoulder < 1 and facet < 2 else (3, 3, 2)[facet]]
        elif abs(across + half * 0.35) < 0.55 and along > length * 0.3:
            key = tones[4 if along > length * 0.55 else 3]
        else:
            flaw = (along + across * 1.4 + foot[0]) % (half * 3 + 9) < half * 0.4 and facet == 1
            level = (0.5, 0.3, 0.02)[facet] + along / length * 0.3 + flaw * 0.22
            key = dither(tones, level, x, y, 5)
        art.dot(x, y, key)


def cluster(art: Canvas, foot: Point, length: float, tones: str, seed: int, ink: str = "k") -> None:
    """Crystals that fan out from one root, the tallest at the back."""
    parts = ((-24, 0.72), (27, 0.66), (3, 1), (-52, 0.45), (55, 0.42), (-12, 0.36), (22, 0.27))
    for number, (lean, share) in enumerate(parts if length > 20 else parts[:3]):
        reach = length * share * (0.82 + 0.18 * noise(seed, number))
        root = (foot[0] + lean * length / 260, foot[1])
        turn = lean + (noise(number, seed, 1) - 0.5) * 18
        prism(art, root, turn, (2.5 + reach * 0.2, reach), tones, ink)


def limb(art: Canvas, start: Point, end: Point, radii: Point, tones: str, ink: str = "k") -> None:
    """A tapering rod with round ends, lit from the top left; with no length it is a ball."""
    run, rise = end[0] - start[0], end[1] - start[1]
    for x, y in _around(start, end, max(radii) + 2):
        dx, dy = x + 0.5 - start[0], y + 0.5 - start[1]
        share = min(max((dx * run + dy * rise) / (run**2 + rise**2 or 1), 0), 1)
        radius = radii[0] + (radii[1] - radii[0]) * share
        dx, dy = (dx - run * share) / radius, (dy - rise * share) / radius
        out = math.hypot(dx, dy)
        if out <= 1:
            light = 0.2 - dx * 0.3 - dy * 0.4 + math.sqrt(1 - out**2) * 0.42
            art.dot(x, y, dither(tones, light, x, y, 4))
        elif (out - 1) * radius < 1:
            art.dot(x, y, ink)


def ball(art: Canvas, middle: Point, radius: float, tones: str, ink: str = "k") -> None:
    limb(art, middle, middle, (radius, radius), tones, ink)


def timber(art: Canvas, start: Point, end: Point, width: float, tones: str, ink: str = "k") -> None:
    """A squared baulk with its grain along it."""
    length = math.dist(start, end)
    run, rise = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    side = 1 if run * 0.86 - rise * 0.5 > 0 else -1
    for x, y in _around(start, end, width):
        dx, dy = x + 0.5 - start[0], y + 0.5 - start[1]
        along, across = dx * run + dy * rise, (dy * run - dx * rise) * side + width / 2
        if not (-1 <= along < length + 1 and -1 <= across < width + 1):
            continue
        fibre = int(across)
        grain = noise(fibre, int(along + noise(fibre) * 9) // 7, int(start[0])) < 0.24
        if not (0 <= along < length and 0 <= across < width):
            art.dot(x, y, ink)
        elif across < 1:
            art.dot(x, y, tones[3 - grain])
        else:
            art.dot(x, y, tones[1 if grain or across >= width - 1 else 2])


def spire(art: Canvas, root: Point, length: float, width: float, tones: str) -> None:
    """A dripstone that hangs, or with a negative length stands; tones run from left to right."""
    for step in range(int(abs(length))):
        left = 1 - step / abs(length)
        swell = 1 + 0.14 * math.sin(step * 4 / width**0.8 + root[0])
        radius = 0.6 + width / 2 * (left * 0.62 + left**5 * 0.38) * swell
        y = int(root[1] + math.copysign(step, length))
        for x in range(round(root[0] - radius), round(root[0] + radius)):
            art.dot(x, y, dither(tones, (x + 0.5 - root[0] + radius) / radius / 2, x, y, 6))


def rubble(art: Canvas, middle: int, base: int, size: Point, ramps: Sequence[str]) -> None:
    """A heap of lumps, `size` wide and high."""
    for y in range(base - int(size[1]) + 4, base + 1, 3):
        half = size[0] / 2 * (1 - (base - y) / size[1]) - 3
        for x in range(int(middle - half), int(middle + half) + 1, 5):
            tones = ramps[int(noise(x, y, 2) * len(ramps))]
            place = (x + noise(x, y) * 3 - 1, y + noise(y, x) * 2)
            ball(art, place, 2.2 + noise(x, y, 1) * 1.6, tones)


def wheel(art: Canvas, middle: Point, radius: float, turn: float, tones: str) -> None:
    """Six spokes in a rim; a `turn` of 1 brings the next spoke round."""
    for x, y in _around(middle, middle, radius):
        dx, dy = x + 0.5 - middle[0], y + 0.5 - middle[1]
        out = math.hypot(dx, dy)
        spoke = abs((math.atan2(dy, dx) / math.tau * 6 - turn) % 1 - 0.5) * out
        if radius - 3.5 < out <= radius:
            art.dot(x, y, tones[0 if (dx + dy < 0) == (out > radius - 1.7) else 2])
        elif out < radius and spoke < 1:
            art.dot(x, y, tones[1])
    art.boss(*middle, max(2.5, radius / 5), tones)


def flipped(art: Canvas) -> Canvas:
    return art.transposed().mirrored().transposed()


def _around(start: Point, end: Point, margin: float) -> list[tuple[int, int]]:
    xs, ys = (
        range(int(min(pair) - margin) - 1, int(max(pair) + margin) + 2)
        for pair in zip(start, end, strict=True)
    )
    return [(x, y) for y in ys for x in xs]
