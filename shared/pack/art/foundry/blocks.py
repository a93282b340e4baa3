"""Breakable bricks and bonus blocks as tiles, and the marks that lay them.

K breakable brick     ? bonus block with a coin     ! bonus block with a mushroom
"""

from ..actors import obstacles
from ..actors.cel import Cel
from ..maps.canvas import Canvas
from ..maps.plan import Plan
from ..maps.tileset import TILE, Cell, Tileset

MARKS = "K?!"


def drawn(cel: Cel) -> Canvas:
    art = Canvas(TILE, TILE)
    for (x, y), key in cel.pixels.items():
        art.dot(x, y, key)
    return art


class Blocks:
    def __init__(self, tiles: Tileset) -> None:
        looks = obstacles.block().animations
        self.gids = {"K": tiles.add(drawn(looks["brick"].frames[0]), "brick").gid()}
        for mark, holds in (("?", "coin"), ("!", "mushroom")):
            frames = [drawn(frame) for frame in looks["bonus"].frames]
            self.gids[mark] = tiles.add(frames, "bonus", 100).gid()
            tiles.describe(self.gids[mark], {"holds": holds})

    def lay(self, plan: Plan) -> dict[Cell, int]:
        return {cell: self.gids[plan.at(*cell)] for cell in plan.cells(MARKS)}
