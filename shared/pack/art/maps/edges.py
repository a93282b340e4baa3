"""Choose tiles for a mass of terrain: edges and corners outside, assorted pieces inside."""

from collections.abc import Iterable
from enum import Flag, auto

from .canvas import noise
from .plan import Plan
from .tileset import Cell, Stamp


class Open(Flag):
    """The sides of a cell that face the air. A corner counts only between two closed sides."""

    TOP = auto()
    BOTTOM = auto()
    LEFT = auto()
    RIGHT = auto()
    TOP_LEFT = auto()
    TOP_RIGHT = auto()
    BOTTOM_LEFT = auto()
    BOTTOM_RIGHT = auto()


SIDES = {Open.TOP: (0, -1), Open.BOTTOM: (0, 1), Open.LEFT: (-1, 0), Open.RIGHT: (1, 0)}
CORNERS = {
    Open.TOP_LEFT: (Open.TOP | Open.LEFT, -1, -1),
    Open.TOP_RIGHT: (Open.TOP | Open.RIGHT, 1, -1),
    Open.BOTTOM_LEFT: (Open.BOTTOM | Open.LEFT, -1, 1),
    Open.BOTTOM_RIGHT: (Open.BOTTOM | Open.RIGHT, 1, 1),
}


def shapes() -> list[Open]:
    """The 46 ways in which a cell can touch the air."""
    return [
        shape
        for shape in map(Open, range(1, 256))
        if not any(corner in shape and shape & sides for corner, (sides, _, _) in CORNERS.items())
    ]


def shape_at(plan: Plan, cell: Cell, joins: str) -> Open:
    """How a cell touches the air, when the marks in `joins` are of a piece with it."""
    x, y = cell
    shape = Open(0)
    for side, (dx, dy) in SIDES.items():
        if plan.at(x + dx, y + dy) not in joins:
            shape |= side
    for corner, (sides, dx, dy) in CORNERS.items():
        if not shape & sides and plan.at(x + dx, y + dy) not in joins:
            shape |= corner
    return shape


def buried(plan: Plan, cell: Cell, joins: str, depth: int) -> bool:
    """Whether no air is within `depth` cells."""
    reach = range(-depth, depth + 1)
    return all(plan.at(cell[0] + dx, cell[1] + dy) in joins for dx in reach for dy in reach)


def pave(cells: Iterable[Cell], pieces: list[tuple[Stamp, float]]) -> dict[Cell, int]:
    """Cover cells with weighted pieces of any size, avoiding the same piece twice running."""
    free = set(cells)
    gids: dict[Cell, int] = {}
    last = None
    for x, y in sorted(free):
        if (x, y) not in free:
            continue
        draws = [
            (noise(x, y, number) ** (1 / weight) - (stamp is last) * 0.2, number)
            for number, (stamp, weight) in enumerate(pieces)
            if all((x + dx, y + dy) in free for dx, dy in stamp.gids)
        ]
        last = pieces[max(draws)[1]][0]
        for (dx, dy), gid in last.gids.items():
            gids[x + dx, y + dy] = gid
            free.remove((x + dx, y + dy))
    return gids
