"""Small shapes that recur all over the power station."""

import math
from itertools import pairwise

from ..foundry.lettering import write
from ..maps.canvas import Canvas, Point, dither, noise

# From highlight to shadow.
PORCELAIN = "edcb"
GLASS = "SGgf"


def insulator(art: Canvas, middle: int, top: int, discs: int, half: int, tones: str) -> None:
    """A stack of skirts, three rows to each."""
    for y in range(top, top + discs * 3, 3):
        art.upright(middle - half + 1, y, half * 2 - 2, 1, tones[1] + tones[0] + tones[1:3])
        art.upright(middle - half, y + 1, half * 2, 1, tones[1] + tones[1:])
        art.rect(middle - max(1, half - 2), y + 2, max(1, half - 2) * 2, 1, "k")


def chevrons(art: Canvas, x: int, y: int, width: int, height: int, tones: str = "Ok") -> None:
    for row in range(y, y + height):
        for column in range(x, x + width):
            art.dot(column, row, tones[(column + row) // 4 % 2])


def bolt(art: Canvas, x: int, y: int, key: str, scale: float = 1) -> None:
    """The company's mark, seven by ten at a scale of one."""
    corners = ((3, 0), (6, 0), (4, 3), (6, 3), (1, 9), (2, 5), (0, 5))
    art.polygon([(x + round(dx * scale), y + round(dy * scale)) for dx, dy in corners], key)


def warning(art: Canvas, x: int, y: int) -> None:
    art.polygon([(x + 8, y - 1), (x + 17, y + 15), (x - 1, y + 15)], "k")
    art.polygon([(x + 8, y + 1), (x + 15, y + 14), (x + 1, y + 14)], "O")
    art.line((x + 8, y + 1), (x + 1, y + 14), "y")
    bolt(art, x + 6, y + 6, "k", 0.75)


def jagged(start: Point, end: Point, steps: int, swing: float, seed: int) -> list[Point]:
    """The corners of a discharge between two points."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = math.hypot(dx, dy)
    points = [start]
    for step in range(1, steps):
        aside = (noise(seed, step) - 0.5 + 0.22 * (-1) ** step) * swing / length
        along = step / steps
        points.append((start[0] + dx * along - dy * aside, start[1] + dy * along + dx * aside))
    return [*points, end]


def trace(art: Canvas, points: list[Point], key: str, weight: int = 1) -> None:
    back = (weight - 1) // 2
    for (x, y), (to_x, to_y) in pairwise(points):
        art.line((x - back, y - back), (to_x - back, to_y - back), key, weight)


def spoke(centre: Point, radius: float, turn: float) -> Point:
    angle = turn * math.tau
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def meter(art: Canvas, x: int, y: int, radius: int, reading: float, face: str = "4") -> None:
    art.disc(x, y, radius + 1, "k")
    art.boss(x, y, radius, "dcb")
    art.disc(x, y, radius - 1.5, face)
    for tick in range(7 if radius > 5 else 0):
        px, py = spoke((x, y), radius - 3, 0.45 + tick * 0.1)
        art.dot(int(px), int(py), "r" if tick > 4 else "1")
    centre = (x - 0.5, y - 0.5)
    art.line(centre, spoke(centre, radius - 2.5, 0.5 + reading / 2), "k")


def slats(art: Canvas, x: int, y: int, width: int, height: int, tones: str) -> None:
    for row in range(height):
        art.rect(x, y + row, width, 1, tones[row % len(tones)])


def ball(art: Canvas, x: float, y: float, radius: float, ramp: str) -> None:
    """A sphere lit from the top left; the ramp runs from light to dark."""
    for row in range(int(y - radius), int(y + radius) + 1):
        for column in range(int(x - radius), int(x + radius) + 1):
            dx, dy = (column + 0.5 - x) / radius, (row + 0.5 - y) / radius
            if math.hypot(dx, dy) <= 1:
                shade = math.hypot(dx + 0.35, dy + 0.4) / 1.4
                art.dot(column, row, dither(ramp, shade, column, row, 2.5))


def plaque(text: str) -> Canvas:
    width = len(text) * 4 + 9
    art = Canvas((width + 17) // 16 * 16, 16)
    left = (art.width - width) // 2
    art.box(left, 2, width, 11, "Uun")
    art.rivets((left + 2, left + width - 3), (7,), "sn")
    write(art, text, art.width // 2, 5, "y")
    return art.outlined()
