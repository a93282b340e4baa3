"""Lay the Foundry's tiles over a plan's marks.

# steel     B brick     % false brick, which hides what is behind it
X crate     C container = catwalk     H ladder     ^ spikes
~ molten pool           | molten fall
Q concrete  W water     P gas main, two rows tall    I slabs

The marks of `blocks.py` are laid too.
"""

from ..maps import edges
from ..maps.canvas import Canvas
from ..maps.edges import Open
from ..maps.material import material
from ..maps.plan import Plan
from ..maps.tileset import Cell, Tileset
from . import blocks, brick, cargo, ladles, molten, steel, summit, tower

SOLID = "#BXCQPI" + blocks.MARKS
FLOOR = SOLID + "=H"


def hiding(plan: Plan) -> str:
    """The marks that lie behind false brick; the secret does only if it adjoins some."""
    return "%$*" if any(plan.at(x - 1, y) == "%" for x, y in plan.cells("*")) else "%$"


class Terrain:
    def __init__(self, tiles: Tileset, grids: dict[str, Canvas]) -> None:
        panels = steel.panels()
        dimmed = [(steel.dimmed(art), weight) for art, weight in panels]
        self.steel = material(tiles, steel.edge, steel.VARIANTS, panels, dimmed)
        self.brick = material(
            tiles, brick.edge, brick.VARIANTS, brick.courses(deep=False), brick.courses(deep=True)
        )
        self.concrete = material(
            tiles, tower.edge, tower.VARIANTS, tower.blocks("321f"), tower.blocks("21nf")
        )
        self.blocks = blocks.Blocks(tiles)
        self.main = tiles.add(summit.main(), "solid")
        self.slabs = tiles.add(ladles.slabs(), "solid")
        self.water = tiles.add([tower.water(phase) for phase in molten.PHASES], "water", 140)
        self.crates = [
            (tiles.add(cargo.crate(size), "solid"), weight)
            for size, weight in ((16, 0.001), (32, 50.0))
        ]
        self.containers = [
            (tiles.add(cargo.container(tones, stencil), "solid"), 50.0)
            for tones, stencil in (("lGgf", "ORE 12"), ("SsUu", "BOLTS"), ("edcb", "SLAG"))
        ]
        catwalk = Canvas(48, 16)
        for x in range(0, 48, 16):
            catwalk.paste(grids["girder"], x)
        catwalk.paste(grids["girder-end"])
        catwalk.paste(grids["girder-end"].mirrored(), 43)
        self.catwalk = tiles.add(catwalk, "platform")
        ladder = Canvas(16, 32)
        for y in (0, 16):
            ladder.paste(grids["ladder"], 0, y)
        ladder.level(0, 0, 16, 4, "eOck")
        self.ladder = tiles.add(ladder, "ladder")
        self.spikes = tiles.add(grids["spikes"], "spikes")
        self.pool = tiles.add([molten.pool(phase) for phase in molten.PHASES], "water", 140)
        self.fall = tiles.add([molten.fall(frame) for frame in range(molten.FRAMES)], "water", 60)

        # Collision comes from the tile on any layer, so a false wall needs tiles of its own.
        self.false_face = tiles.add(brick.edge(Open.RIGHT, 1))
        self.false_brick = [(tiles.add(art), weight) for art, weight in brick.courses(deep=False)]

    def lay(self, plan: Plan) -> dict[Cell, int]:
        gids = self.steel.lay(plan, "#", "#") | self.brick.lay(plan, "B", "B#" + hiding(plan))
        gids |= edges.pave(plan.cells("X"), self.crates)
        gids |= edges.pave(plan.cells("C"), self.containers)
        gids |= self.concrete.lay(plan, "Q", "Q") | self.blocks.lay(plan)
        for mark, strip in (("=", self.catwalk), ("I", self.slabs), ("P", self.main)):
            for columns, y in plan.runs(mark):
                for x in columns:
                    part = 1 + (x % 4 == 0 and strip.width > 3)
                    part = {columns[0]: 0, columns[-1]: strip.width - 1}.get(x, part)
                    gids[x, y] = strip.gid(part, plan.at(x, y - 1) == mark)
        for x, y in plan.cells("W"):
            gids[x, y] = self.water.gid(x, plan.at(x, y - 1) == "W")
        for x, y in plan.cells("H"):
            gids[x, y] = self.ladder.gid(0, plan.at(x, y - 1) == "H")
        for cell in plan.cells("^"):
            gids[cell] = self.spikes.gid()
        for x, y in plan.cells("~"):
            gids[x, y] = self.pool.gid(x, sum(plan.at(x, y - up) == "~" for up in (1, 2)))
        for x, y in plan.cells("|"):
            gids[x, y] = self.fall.gid(0, y)
        return gids

    def disguise(self, plan: Plan) -> dict[Cell, int]:
        """The false walls; they cover the coins marked `$`, and a secret among them."""
        cells = plan.cells(hiding(plan))
        faces = [
            cell for cell in cells if Open.RIGHT in edges.shape_at(plan, cell, "B#" + hiding(plan))
        ]
        return edges.pave(cells, self.false_brick) | dict.fromkeys(faces, self.false_face.gid())
