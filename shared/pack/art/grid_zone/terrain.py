"""Lay the Grid's tiles over a plan's marks.

# concrete   R rock       M machine casing   % false concrete, which hides what is behind it
= catwalk    - crossarm   H ladder           ^ spikes    ~ water
B brick      ? coin block                    ! mushroom block
"""

from collections.abc import Callable
from pathlib import Path

from .. import workshop
from ..maps import canvas, edges
from ..maps.canvas import Canvas, noise
from ..maps.edges import Open
from ..maps.material import material
from ..maps.plan import Plan
from ..maps.scenery import Scenery
from ..maps.tileset import Cell
from ..maps.tmx import TileLayer
from ..workshop.fittings import bonus
from . import masses, water
from .sheet import Sheet

SOLID = "#RMB?!"
FLOOR = SOLID + "=-H"
HIDDEN = "%$"
GROUND = "#R" + HIDDEN


def _deck(truss: bool) -> Canvas:
    """A left end, a middle and a right end."""
    art = Canvas(48, 16)
    if truss:
        for x in range(0, 48, 16):
            for key, drop in (("k", 1), ("4", 0)):
                art.line((x, 3 + drop), (x + 7, 9 + drop), key)
                art.line((x + 8, 9 + drop), (x + 15, 3 + drop), key)
        art.level(7, 10, 34, 3, "53k")
        art.level(0, 0, 48, 5, "wS54k")
    else:
        art.level(0, 0, 48, 8, "w5k4443k")
        for x in range(1, 48, 4):
            art.rect(x, 2, 2, 3, "1")
            art.dot(x + 2, 2, "5")
    for x in (0, 43):
        art.rect(x, 0, 5, 8, "k")
        art.box(x + 1, 0, 3, 7, "yOc")
    return art


def _ladder() -> Canvas:
    art = Canvas(16, 32)
    for y in range(2, 32, 8):
        art.level(3, y - 1, 10, 4, "kyck")
    for x in (1, 11):
        art.upright(x, 0, 4, 32, "kyOk")
    art.level(0, 0, 16, 4, "wyck")
    return art


class Terrain:
    def __init__(self, tiles: Sheet) -> None:
        self.tiles = tiles
        grids = canvas.load(Path(workshop.__file__).parent / "grids.txt")
        self.faces = {
            "#": tiles.add(masses.concrete(), "solid"),
            "R": tiles.add(masses.rock(), "solid"),
        }
        # Collision comes from the tile on any layer, so a false wall needs tiles of its own.
        self.false_face = tiles.add(masses.concrete())
        self.rims = {"#": self._rims(masses.concrete_rim), "R": self._rims(masses.rock_rim)}
        panels = masses.casing_panels()
        self.casing = material(tiles, masses.casing_edge, masses.VARIANTS, panels, panels)
        self.decks = {mark: tiles.add(_deck(mark == "-"), "platform") for mark in "=-"}
        self.ladder = tiles.add(_ladder(), "ladder")
        self.pool = tiles.add([water.pool(frame) for frame in range(water.FRAMES)], "water", 130)
        self.blocks = {
            "B": tiles.add(grids["brick"], "brick").gid(),
            "^": tiles.add(grids["spikes"].crop(0, 0, 16, 16), "spikes").gid(),
        }
        for mark, holds in (("?", "coin"), ("!", "mushroom")):
            self.blocks[mark] = tiles.add(bonus(grids[holds]), "bonus").gid()
            tiles.describe(self.blocks[mark], {"holds": holds})
        self._glooms: dict[tuple[int, ...], int] = {}

    def _rims(self, draw: Callable[[Open, int], Canvas]) -> dict[Open, list[int]]:
        return {
            shape: [self.tiles.loose(draw(shape, it)).gid() for it in range(masses.VARIANTS)]
            for shape in (Open(0), *edges.shapes())
        }

    def lay(self, plan: Plan, scenery: Scenery) -> TileLayer:
        """The layer that collides; rims and false walls go into the scenery."""
        gids = self.casing.lay(plan, "M", "M")
        for cell in plan.cells(GROUND):
            mark = plan.at(*cell)
            stack = scenery.inset
            if mark in HIDDEN:
                mark, stack = "#", scenery.front
                stack.put(cell, self.false_face.gid(*cell))
            else:
                gids[cell] = self.faces[mark].gid(*cell)
            shape = edges.shape_at(plan, cell, GROUND if mark == "R" else "#" + HIDDEN)
            stack.put(cell, self.rims[mark][shape][int(noise(*cell) * masses.VARIANTS)])
        for mark, deck in self.decks.items():
            for columns, y in plan.runs(mark):
                for x in columns:
                    gids[x, y] = deck.gid(0 if x == columns[0] else 1 + (x == columns[-1]))
        for x, y in plan.cells("H"):
            gids[x, y] = self.ladder.gid(0, plan.at(x, y - 1) == "H")
        for x, y in plan.cells("~"):
            gids[x, y] = self.pool.gid(x, sum(plan.at(x, y - up) == "~" for up in (1, 2)))
        gids |= {cell: self.blocks[plan.at(*cell)] for cell in plan.cells("".join(self.blocks))}
        return TileLayer("terrain", gids=gids)

    def gloom(self, plan: Plan) -> TileLayer:
        """Darken the ground by how far each tile's corners are from the air."""
        around = ((0, 0), (1, 0), (0, 1), (1, 1))
        depths: dict[Cell, int] = {
            (x, y): 0
            for x in range(-3, plan.width + 4)
            for y in range(-3, plan.height + 4)
            if all(plan.at(x - dx, y - dy) in "#R" for dx, dy in around)
        }
        for depth in range(3):
            deeper = [
                (x, y)
                for x, y in depths
                if all(depths.get((x + dx, y + dy), -1) >= depth for dx, dy in edges.SIDES.values())
            ]
            depths |= dict.fromkeys(deeper, depth + 1)
        layer = TileLayer("gloom", 0.6)
        for x, y in plan.cells("#R"):
            corners = tuple(min(3, depths.get((x + dx, y + dy), 0) * 2) for dx, dy in around)
            if corners not in self._glooms:
                self._glooms[corners] = self.tiles.loose(masses.gloom(corners)).gid()
            layer.gids[x, y] = self._glooms[corners]
        return layer
