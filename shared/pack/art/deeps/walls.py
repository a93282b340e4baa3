"""The rock behind the action, which rounds off each cave and opens on to the backdrops.

It clings to the terrain by itself. A note `tunnel 0-29,20-26` closes a block with it, and
`open 0-29,0-13` keeps it out of one.
"""

import math

from ..maps.plan import Plan
from ..maps.tileset import Cell, Tileset
from . import rock
from .terrain import MASS, ROCK, phase

WORDS = ("tunnel", "open")

Look = tuple[str, tuple[bool, ...], Cell]


def noted(plan: Plan, word: str) -> set[Cell]:
    areas = (area for note in plan.notes if note.word == word for area in note.areas())
    return {(x, y) for columns, rows in areas for x in columns for y in rows}


def _corners(plan: Plan) -> set[Cell]:
    """The grid's corners that have a stone: those with enough rock round them."""
    closed, clear = noted(plan, "tunnel"), noted(plan, "open")
    mass = closed | set(plan.cells(ROCK))
    near = [(dx, dy) for dx in range(-3, 3) for dy in range(-4, 2)]
    found = set()
    for x, y in plan.marks.keys() - clear:
        share = sum((x + dx, y + dy) in mass for dx, dy in near) / len(near)
        if share > 0.3 + math.sin(x * 0.6 + y * 0.4) * 0.12 + math.sin(x * 0.23 + 1) * 0.1:
            found.add((x, y))
    inside = {(x + dx, y + dy) for x, y in closed for dx, dy in rock.CORNERS}
    return found | inside


def looks(plan: Plan, mark: str) -> dict[Cell, Look]:
    corners = _corners(plan)
    found = {}
    for x, y in plan.marks:
        filled = tuple((x + dx, min(y + dy, plan.height - 1)) in corners for dx, dy in rock.CORNERS)
        hidden = all(plan.at(x + dx, y + dy) in MASS for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        if any(filled) and not hidden:
            found[x, y] = (mark, filled, phase((x, y)))
    return found


class Walls:
    def __init__(self, tiles: Tileset, rocks: dict[str, rock.Rock], used: set[Look]) -> None:
        self.gids = {
            look: tiles.add(rocks[look[0]].backing(*look[1:])).gid() for look in sorted(used)
        }

    def lay(self, wall: dict[Cell, Look]) -> dict[Cell, int]:
        return {cell: self.gids[look] for cell, look in wall.items()}
