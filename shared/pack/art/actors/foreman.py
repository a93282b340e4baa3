"""What the large bosses share: turned metal, jets, lightning, and how they warn, fire and die."""

from collections.abc import Iterable
from math import hypot, sin

from .cel import Cel, Point, stack
from .effects import blast
from .metal import line
from .shapes import disc, oval, ray

CYCLE = 8
SHAKE = (-2, 1, -1, 2)


def lathed(across: float) -> int:
    """The shade, 0 to 4, of a round bar at a place from -1 on its lit side to 1."""
    bands = ((-0.82, 2), (-0.6, 3), (-0.36, 4), (-0.08, 3), (0.42, 2), (0.8, 1))
    return next((shade for edge, shade in bands if across < edge), 0)


def drum(shape: Cel, ramp: str, upright: bool = True) -> Cel:
    """The silhouette as an outlined cylinder."""
    left, top, right, bottom = shape.bounds()

    def across(x: int, y: int) -> float:
        return (x + 0.5 - left) / (right - left) if upright else (y + 0.5 - top) / (bottom - top)

    return Cel({point: ramp[lathed(2 * across(*point) - 1)] for point in shape.pixels}).inked()


def jet(width: float, length: float) -> Cel:
    """A flame that points down from the anchor."""
    cores = (oval(width * (1 - i / 5), length * (1 - i / 5), key) for i, key in enumerate("Royw"))
    return stack(cores).where(lambda _, y: y >= 0)


def bolt(start: Point, end: Point, seed: int, glow: str = "s") -> Cel:
    """Lightning, which each seed kinks in another way."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy)
    steps = max(2, round(length / 5))

    def kink(i: int) -> Point:
        side = (-1) ** (i + seed) * (2 + 1.5 * sin(seed * 2.3 + i * 4.1)) / length
        return round(dx * i / steps - dy * side), round(dy * i / steps + dx * side)

    return line("w", (0, 0), *map(kink, range(1, steps)), (dx, dy)).inked(glow).at(*start)


def charge(frame: int, radius: int) -> Cel:
    """A shot swelling at the muzzle, with sparks falling into it."""
    size, reach = radius + frame % 4, radius + 15 - 3 * (frame % 4)
    sparks = stack(ray(reach, reach + 3, i / 8 + 0.06, "w").inked("p") for i in range(8))
    return sparks + disc(size, "p") + disc(size - 1, "P") + disc(size - 2, "w")


def flare(frame: int) -> Cel:
    """The four frames of a muzzle's flash."""
    size = (7, 5, 3, 0)[frame]
    tongues = (ray(0, size * (2.2 - i % 2 * 0.7), i / 12, "w") for i in range(12))
    return (stack(tongues) + disc(size, "w")).inked("P").inked("p") if size else Cel()


def alarmed(cel: Cel, frame: int) -> Cel:
    """With the blinking outline by which enemies warn."""
    return cel.inked("P" if frame % 4 < 2 else "p")


def wrecked(cel: Cel, frame: int, spots: Iterable[Point]) -> Cel:
    """Flashing, with a blast at each spot in turn."""
    fire = (blast(11, (frame + 3 * i) % CYCLE, CYCLE).at(*spot) for i, spot in enumerate(spots))
    return (cel.lit() if frame % 4 == 0 else cel) + stack(fire)
