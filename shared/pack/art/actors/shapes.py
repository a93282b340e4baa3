"""The few shapes that are easier to compute than to draw: discs, rings, rods and domes."""

from collections.abc import Callable
from math import ceil, cos, floor, hypot, sin, sqrt, tau

from .cel import Cel, Point, stack


def polar(radius: float, turns: float) -> Point:
    """The offset at a distance and a fraction of a clockwise turn from the right."""
    return round(radius * cos(turns * tau)), round(radius * sin(turns * tau))


def box(left: int, top: int, width: int, height: int, key: str) -> Cel:
    return Cel({(left + x, top + y): key for x in range(width) for y in range(height)})


def oval(across: float, down: float, key: str) -> Cel:
    """An ellipse of these radii round the anchor."""
    return Cel(
        {
            (x, y): key
            for x in range(floor(-across), ceil(across))
            for y in range(floor(-down), ceil(down))
            if hypot((x + 0.5) / across, (y + 0.5) / down) <= 1
        }
    )


def disc(radius: float, key: str) -> Cel:
    return oval(radius, radius, key)


def ring(radius: float, thickness: float, key: str) -> Cel:
    return disc(radius, key) - disc(radius - thickness, key)


def stroke(brush: Cel, start: Point, end: Point) -> Cel:
    """The brush dragged along a straight line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return stack(
        brush.at(start[0] + round(dx * i / steps), start[1] + round(dy * i / steps))
        for i in range(steps + 1)
    )


def ray(inner: float, outer: float, turns: float, key: str) -> Cel:
    return stroke(box(0, 0, 1, 1, key), polar(inner, turns), polar(outer, turns))


def puff(radius: float, ramp: str) -> Cel:
    """A ball of smoke or flame in a dark-to-light ramp, lit from the top left."""
    ball = disc(radius, ramp[0])
    for step, key in enumerate(ramp[1:], 1):
        shift = -round(radius * 0.17 * step)
        ball += disc(radius * (1 - 0.62 * step / len(ramp)), key).at(shift, shift) & ball
    return ball


def dome(across: int, down: int, ramp: Callable[[int, int], str]) -> Cel:
    """A polished bulge lit from the top left, in the five-shade ramp given for each pixel."""
    pixels = {}
    for x, y in oval(across, down, "k").pixels:
        nx, ny = (x + 0.5) / across, (y + 0.5) / down
        light = -0.55 * nx - 0.5 * ny + 0.67 * sqrt(max(0, 1 - nx * nx - ny * ny))
        light += 0.018 if (x + y) % 2 else -0.018
        shade = sum(light > level for level in (0.2, 0.62, 0.93, 0.995))
        bounced = light < -0.3
        pixels[x, y] = ramp(x, y)[1 if bounced else shade]
    return Cel(pixels)
