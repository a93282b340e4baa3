"""The morning sky, its clouds, and what glints and wheels in the distance."""

import math

from ..maps.canvas import Canvas, dither, noise

SUN = (372, 44)
FRAMES = 6


def sky() -> Canvas:
    art = Canvas(480, 200)
    for x, y in art.points():
        distance = math.dist((x, y), SUN)
        glow = math.exp(-((distance / 40) ** 2)) * 0.3
        art.dot(x, y, dither("UssSS", (y + 10) / 190 + glow, x, y, 1.7))
        rays = max(0, math.cos(math.atan2(y - SUN[1], x - SUN[0]) * 8)) ** 6
        if distance < 14:
            art.dot(x, y, "w")
        elif distance < 44:
            art.dot(x, y, dither("wS ", (distance - 13) / (15 + rays * 16), x, y, 1.5))
    return art


def _cumulus(length: int, height: int, seed: int) -> Canvas:
    """Heaped puffs on a flat base, each lit from the top right."""
    art = Canvas(length + 40, height + 16)
    base = height + 14
    for tier, lift in enumerate((1.0, 0.8, 0.58, 0.34, 0.08)):
        for puff in range(tier * 5 % 11, length, 8 + height // 12):
            swell = math.sin(math.pi * (puff + 4) / (length + 8)) ** 1.1
            swell *= 0.72 + 0.28 * math.sin(puff / 13 + seed)
            radius = 3 + swell * height * (0.1 + 0.13 * noise(seed, puff, tier))
            x = 20 + puff + noise(puff, seed, tier) * 8 - 4
            y = base - 2 - swell * height * (lift + noise(puff, tier) * 0.14) * 0.78
            art.oval(x, y, radius * 1.2, radius, "S")
            lit = radius * (0.92 - tier * 0.05)
            art.oval(x + radius * 0.2, y + lit - radius, lit * 1.15, lit, "w")
    for x, y in art.points():
        belly = (y - base + height * 0.25 + 2 * math.sin(x / 5 + seed)) / (height * 0.25)
        if y >= base:
            art.dot(x, y, ".")
        elif art.at(x, y) != "." and belly > 0:
            art.dot(x, y, dither(" S", belly, x, y, 1.5))
    art.oval(length * 0.45, base + 0.5, length * 0.42, 1, "S")
    return art


def clouds() -> Canvas:
    art = Canvas(900, 160, wrap=True)
    for left, base, length, height in (
        (150, 150, 210, 84),
        (560, 150, 170, 62),
        (780, 150, 130, 36),
        (400, 144, 90, 26),
        (350, 62, 90, 28),
        (690, 58, 120, 30),
        (520, 84, 50, 14),
        (30, 104, 60, 16),
    ):
        cloud = _cumulus(length, height, left)
        art.paste(cloud, left, base - cloud.height)
    return art


def sparkle(frame: int) -> Canvas:
    art = Canvas(96, 32)
    for glint in range(13):
        x, y = 3 + int(noise(glint, 4) * 90), 2 + glint * 28 // 13
        reach = (0, 1, 2, 0, -1, -1)[(frame + glint * 5) % FRAMES]
        if reach >= 0:
            art.rect(x - reach, y, 2 * reach + 1, 1, "w")
        if reach == 2:
            art.rect(x, y - 1, 1, 3, "w")
    return art


def flock(frame: int) -> Canvas:
    """Gulls too far off to be taken for enemies."""
    art = Canvas(48, 32)
    for bird, (x, y) in enumerate(((7, 20), (22, 8), (38, 24), (40, 6))):
        tip, elbow = ((-3, -2), (-1, -2), (1, -1), (2, 1), (0, 0), (-2, -1))[
            (frame + bird) % FRAMES
        ]
        for side in (-1, 1):
            art.line((x, y), (x + side * 2, y + elbow), "w")
            art.line((x + side * 2, y + elbow), (x + side * 4, y + tip), "w")
            art.dot(x + side * 4, y + tip, "3")
        art.dot(x, y + 1, "4")
    return art
