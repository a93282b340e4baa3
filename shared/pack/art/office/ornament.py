"""The motifs that the whole tower is built from: rays, steps, veins and cast metal."""

import math
from collections.abc import Sequence

from ..maps.canvas import Canvas, noise

Corners = Sequence[tuple[int, int]]

FRAMES = range(4)
# Highlight, face, shade and outline, dull enough to stay behind the playfield.
BRONZE = "dcba"


def swell(x: float, y: float, seed: int) -> float:
    """Smooth noise from 0 to 1, with one hill to each unit."""
    left, top = math.floor(x), math.floor(y)
    across, down = ((part % 1) ** 2 * (3 - 2 * (part % 1)) for part in (x, y))
    upper, lower = (
        noise(left, row, seed) * (1 - across) + noise(left + 1, row, seed) * across
        for row in (top, top + 1)
    )
    return upper * (1 - down) + lower * down


def marble(width: int, height: int, tones: str, seed: int) -> Canvas:
    """A slab; the tones are ground, cloud and vein."""
    art = Canvas(width, height, tones[0])
    for x, y in art.points():
        drift = swell(x / 13, y / 13, seed) * 0.8 + swell(x / 4, y / 4, seed + 1) * 0.14
        grain = ((x + y * 1.3) / 38 + drift + seed * 0.37) % 1
        if grain < 0.035:
            art.dot(x, y, tones[2])
        elif grain < 0.16 or (grain < 0.3 and (x + y) % 2):
            art.dot(x, y, tones[1])
    return art


def polar(middle: tuple[float, float], reach: float, turn: float) -> tuple[float, float]:
    """A point round a middle; a quarter turn is straight up."""
    angle = turn * math.tau
    return middle[0] + math.cos(angle) * reach, middle[1] - math.sin(angle) * reach


def sunburst(art: Canvas, x: float, y: float, radius: float, rays: int, tones: str) -> None:
    """The upper half of a disc, in wedges that take the tones by turns."""
    for row in range(math.floor(y - radius), math.ceil(y)):
        for column in range(math.floor(x - radius), math.ceil(x + radius)):
            dx, dy = column + 0.5 - x, y - row - 0.5
            if math.hypot(dx, dy) <= radius:
                wedge = int(math.atan2(dy, dx) / math.pi * rays)
                art.dot(column, row, tones[wedge % len(tones)])


def ring(art: Canvas, x: float, y: float, radius: float, tones: str) -> None:
    """A hoop, its tones running inwards a pixel each."""
    for row in range(math.floor(y - radius), math.ceil(y + radius)):
        for column in range(math.floor(x - radius), math.ceil(x + radius)):
            depth = radius - math.hypot(column + 0.5 - x, row + 0.5 - y)
            if 0 <= depth < len(tones):
                art.dot(column, row, tones[int(depth)])


def stepped(art: Canvas, x: int, y: int, width: int, height: int, step: int, key: str) -> None:
    """A rectangle whose shoulders rise in two steps."""
    for tier in range(3):
        drop = (2 - tier) * step
        art.rect(x + tier * step, y + drop, width - 2 * tier * step, height - drop, key)


def portal(art: Canvas, x: int, y: int, width: int, height: int, step: int, tones: str) -> None:
    """Stepped mouldings one inside another; the last tone fills the opening."""
    for inset, key in enumerate(tones):
        stepped(art, x + inset, y + inset, width - 2 * inset, height - inset, step, key)


def diamond(art: Canvas, x: int, y: int, across: int, down: int, key: str) -> None:
    art.polygon([(x - across, y), (x, y - down), (x + across, y), (x, y + down)], key)


def casting(art: Canvas, corners: Corners, tones: str = BRONZE) -> None:
    """An outlined solid, lit from the left."""
    left, top = min(x for x, _ in corners) - 1, min(y for _, y in corners) - 1
    part = Canvas(max(x for x, _ in corners) - left + 2, max(y for _, y in corners) - top + 2)
    part.polygon([(x - left, y - top) for x, y in corners], tones[1])
    for y, row in enumerate(part.rows):
        span = [x for x, key in enumerate(row) if key != "."]
        for place, x in enumerate(span):
            if place < len(span) * 0.2:
                part.dot(x, y, tones[0])
            elif place > len(span) * 0.62:
                part.dot(x, y, tones[2])
    part.rim(0, -1, tones[1], tones[0])
    art.paste(part.outlined(tones[3]), left, top)


def both(corners: Corners, width: int) -> tuple[Corners, Corners]:
    """A shape and its reflection across a drawing."""
    return corners, [(width - 1 - x, y) for x, y in corners]


def plate(art: Canvas, x: int, y: int, width: int, height: int, tones: str) -> None:
    """An outlined, bevelled rectangle."""
    art.rect(x, y, width, height, "k")
    art.box(x + 1, y + 1, width - 2, height - 2, tones)
