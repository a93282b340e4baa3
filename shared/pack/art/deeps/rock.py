"""Rock as a bed of stones. Each stone belongs to a corner of the tile grid and is lit or left out
as a whole, so that neither the fall of the light nor a wall's edge follows the tiles."""

import math
from dataclasses import dataclass
from itertools import product

from ..maps.canvas import Canvas, noise
from ..maps.edges import Open
from ..maps.tileset import TILE, Cell

# The pattern repeats after this many tiles.
ACROSS, DOWN = 4, 3
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
CRACK, SHADOW, FACE, LIGHT, GLINT = range(5)


@dataclass(frozen=True)
class Stone:
    x: float
    y: float
    bulk: float
    luck: float


@dataclass(frozen=True)
class Grain:
    """One pixel: which of its tile's corners owns it, and how far it is from a crack."""

    corner: int
    luck: float
    height: float
    tone: int


class Bed:
    """Rounded boulders, or with `cleft` slanting slabs that break into facets."""

    def __init__(self, seed: int, cleft: bool) -> None:
        self.seed, self.cleft = seed, cleft
        pixels = product(range(ACROSS * TILE), range(DOWN * TILE))
        self.grains = {(x, y): self._grain(x, y) for x, y in pixels}

    def at(self, phase: Cell, x: int, y: int) -> Grain:
        return self.grains[phase[0] * TILE + x, phase[1] * TILE + y]

    def _stones(self, column: int, row: int) -> list[Stone]:
        rolls = [noise(self.seed, column % ACROSS, row % DOWN, roll) for roll in range(8)]
        x, y = column * TILE + (rolls[0] - 0.5) * 9, row * TILE + (rolls[1] - 0.5) * 7
        if rolls[2] < 0.62:
            return [Stone(x, y, 20 + rolls[3] * 50, rolls[4])]
        dx, dy = math.cos(rolls[5] * math.tau) * 4.5, math.sin(rolls[5] * math.tau) * 4
        return [Stone(x + dx, y + dy, 0, rolls[6]), Stone(x - dx, y - dy, 10, rolls[7])]

    def _warp(self, dx: float, dy: float) -> tuple[float, float]:
        return (dx + dy * 0.45, dy * 0.85) if self.cleft else (dx * 0.85, dy * 1.15)

    def _grain(self, x: int, y: int) -> Grain:
        near = [
            (math.hypot(*self._warp(x - stone.x, y - stone.y)) ** 2 - stone.bulk, corner, stone)
            for corner, (dx, dy) in enumerate(CORNERS)
            for stone in self._stones(x // TILE + dx, y // TILE + dy)
        ]
        (least, corner, stone), *others = sorted(near, key=lambda it: it[0])
        walls = []
        for power, _, other in others:
            span = math.hypot(*self._warp(other.x - stone.x, other.y - stone.y))
            facing = -((other.x - stone.x) * 0.5 + (other.y - stone.y) * 0.86) / span
            walls.append(((power - least) / span / 2, facing))
        softness = 0.25 if self.cleft else 1.15
        weights = [math.exp(-gap / softness) for gap, _ in walls]
        height = -softness * math.log(sum(weights))
        light = sum(w * facing for w, (_, facing) in zip(weights, walls, strict=True))
        light /= sum(weights)
        if height < 0.5:
            tone = CRACK
        elif light < -0.2 and height < (4.2 if self.cleft else 1.4 - light * 2.4):
            tone = SHADOW
        elif light > 0.3 and height < (3.6 if self.cleft else 1.2 + light * 2.2):
            tone = GLINT if light > 0.88 and 1.2 < height < 2.3 else LIGHT
        else:
            tone = SHADOW if noise(x // 2, y, self.seed) < 0.05 else FACE
        return Grain(corner, stone.luck, height, tone)


@dataclass(frozen=True)
class Rock:
    bed: Bed
    ramps: tuple[str, ...]
    """Five tones each, from the stones in the open air to those in the dark."""
    cap: str
    """The floor's colours, from the top down."""
    wall: str

    def ground(self, shape: Open, depths: tuple[int, ...], phase: Cell) -> Canvas:
        """A solid tile whose corners lie `depths` tiles from the air."""
        art = Canvas(TILE, TILE)
        for x, y in art.points():
            grain = self.bed.at(phase, x, y)
            depth = depths[grain.corner]
            ramp = self.ramps[(0, 1 + (grain.luck > 0.7), 3 + (grain.luck > 0.6), 4)[depth]]
            key = ramp[grain.tone]
            inside = _inside(shape, x, y, grain.height)
            along = phase[0] * TILE + x
            thick = 5.2 + 1.3 * math.sin(along * math.tau / 12.8) + math.sin(along * math.tau / 32)
            if inside < 0:
                continue
            if inside < 1:
                key = "k"
            elif Open.TOP in shape and y < thick + 1:
                key = self._floor(along, min(y, int(inside)) if y < 4 else y, thick)
            elif inside < 2 and grain.tone != CRACK:
                key = self.ramps[0][FACE if Open.BOTTOM in shape and y > 9 else LIGHT]
            art.dot(x, y, key)
        return art

    def _floor(self, along: int, y: int, thick: float) -> str:
        if y >= thick:
            return self.cap[3]
        if y >= thick - 1.2:
            return self.cap[2]
        worn = noise(along // 3, 5) < 0.5
        if y <= 1 + worn:
            return self.cap[0]
        return self.cap[2 if noise(along // 2, y) < 0.14 else 1]

    def backing(self, filled: tuple[bool, ...], phase: Cell) -> Canvas:
        """The wall behind the action, with stones at the corners that are `filled`."""
        art = Canvas(TILE, TILE)
        for x, y in art.points():
            grain = self.bed.at(phase, x, y)
            if filled[grain.corner]:
                art.dot(x, y, self.wall[min(grain.tone, FACE if grain.luck < 0.45 else GLINT)])
        return art


def _inside(shape: Open, x: int, y: int, height: float) -> float:
    """How far a pixel is within the outline, which dips into the cracks except on a floor."""
    dip = max(0.0, 3.2 - max(height, 0))
    far = float(TILE)
    across = min(
        x - dip * 0.8 if Open.LEFT in shape else far,
        TILE - 1 - x - dip * 0.8 if Open.RIGHT in shape else far,
    )
    top = y if Open.TOP in shape else far
    bottom = TILE - 1 - y - dip * 1.3 if Open.BOTTOM in shape else far
    if Open.TOP in shape and y < 5:
        across = min(x if Open.LEFT in shape else far, TILE - 1 - x if Open.RIGHT in shape else far)
    return min(_rounded(across, top, 3), _rounded(across, bottom, 8))


def _rounded(across: float, down: float, radius: float) -> float:
    if across < radius and down < radius:
        return radius - math.hypot(radius - across, radius - down) + 0.3
    return min(across, down)


def earth() -> Rock:
    return Rock(Bed(7, False), ("abcde", "abccd", "aabcc", "kaabb", "kkkaa"), "edca", "knn11")


def slate() -> Rock:
    return Rock(Bed(3, True), ("nvVmP", "nNvVm", "knNvV", "knnNN", "kkknn"), "wPmn", "kn11f")
