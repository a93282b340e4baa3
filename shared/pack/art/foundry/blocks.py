"""Breakable bricks and bonus blocks as tiles, and the marks that lay them.

K breakable brick     ? bonus block with a coin     ! bonus block with a mushroom
"""

from ..actors import obstacles
from ..maps.plan import Plan
from ..maps.tileset import Cell, Tileset
from .cels import tile

MARKS = "K?!"


class Blocks:
    def __init__(self, tiles: Tileset) -> None:
        looks = obstacles.block().animations
        self.gids = {"K": tiles.add(tile(looks["brick"].frames[0]), "brick").gid()}
        for mark, holds in (("?", "coin"), ("!", "mushroom")):
            frames = [tile(frame) for frame in looks["bonus"].frames]
            self.gids[mark] = tiles.add(frames, "bonus", 100).gid()
            tiles.describe(self.gids[mark], {"holds": holds})

    def lay(self, plan: Plan) -> dict[Cell, int]:
        return {cell: self.gids[plan.at(*cell)] for cell in plan.cells(MARKS)}
