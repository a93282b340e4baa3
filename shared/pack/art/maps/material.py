"""A solid material: tiles for every edge and corner, laid to fit a plan."""

from collections.abc import Callable
from dataclasses import dataclass

from . import edges
from .canvas import Canvas, noise
from .edges import Open
from .plan import Plan
from .tileset import Cell, Stamp, Tileset

Pieces = list[tuple[Canvas, float]]


@dataclass
class Material:
    """Tiles for every edge, for the ring inside that, and for the depths."""

    rims: dict[Open, list[Stamp]]
    shallow: list[tuple[Stamp, float]]
    deep: list[tuple[Stamp, float]]

    def lay(self, plan: Plan, marks: str, joins: str) -> dict[Cell, int]:
        gids = {}
        shallow: list[Cell] = []
        deep: list[Cell] = []
        for cell in plan.cells(marks):
            if shape := edges.shape_at(plan, cell, joins):
                choices = self.rims[shape]
                gids[cell] = choices[int(noise(*cell) * len(choices))].gid()
            else:
                (deep if edges.buried(plan, cell, joins, 3) else shallow).append(cell)
        return gids | edges.pave(shallow, self.shallow) | edges.pave(deep, self.deep)


def material(
    tiles: Tileset,
    edge: Callable[[Open, int], Canvas],
    variants: int,
    shallow: Pieces,
    deep: Pieces,
) -> Material:
    straight = (*edges.SIDES, Open.TOP | Open.BOTTOM)
    rims = {
        shape: [
            tiles.add(edge(shape, variant), "solid")
            for variant in (range(variants) if shape in straight else (1,))
        ]
        for shape in edges.shapes()
    }
    return Material(
        rims,
        [(tiles.add(art, "solid"), weight) for art, weight in shallow],
        [(tiles.add(art, "solid"), weight) for art, weight in deep],
    )
