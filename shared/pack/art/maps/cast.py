"""Turn a stage's marks and notes into map objects. These marks mean the same in every zone:

    S start   F checkpoint   o coin   $ coin in a hiding place   + heart   L life
    m mushroom   T tank   * the stage's secret

A zone adds marks for its enemies. All else is placed by the notes of `notes.py`.
"""

from dataclasses import dataclass, field, replace

from . import notes
from .plan import Plan
from .tileset import TILE, Properties
from .tmx import Actor

PLAIN = {
    "S": "start",
    "F": "checkpoint",
    "o": "coin",
    "$": "coin",
    "+": "heart",
    "L": "life",
    "m": "mushroom",
    "T": "tank",
    "*": "secret",
}

# How many cells an enemy with borders strays from its mark, at most.
BEAT = 3


@dataclass(frozen=True)
class Role:
    """What an enemy's mark stands for."""

    kind: str
    properties: Properties = field(default_factory=dict)
    blocks: str = ""
    """If set, it gets borders near its mark that stop short of these marks."""
    floor: str | None = None
    """If set, the borders keep it over these marks."""


def actors(plan: Plan, roles: dict[str, Role]) -> list[Actor]:
    found = [notes.standing(PLAIN[plan.at(*at)], *at) for at in plan.cells("".join(PLAIN))]
    for x, y in plan.cells("".join(roles)):
        role = roles[plan.at(x, y)]
        borders = _beat(plan, x, y, role.blocks, role.floor) if role.blocks else {}
        found.append(replace(notes.standing(role.kind, x, y), properties=role.properties | borders))
    return notes.linked([replace(actor, name="") for actor in found] + notes.actors(plan), {})


def _beat(plan: Plan, x: int, y: int, blocks: str, floor: str | None) -> Properties:
    def border(step: int) -> int:
        end = x
        while (
            abs(end - x) < BEAT
            and plan.at(end + step, y) not in blocks
            and (floor is None or plan.at(end + step, y + 1) in floor)
        ):
            end += step
        return end * TILE + TILE // 2 - step * 2

    return {"left": border(-1), "right": border(1)}
