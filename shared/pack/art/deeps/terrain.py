"""Lay the Deeps' tiles over a plan's marks.

# earth     R slate      M the giant's hull     X timber crib
= staging   - fungus     : grating              H ladder
^ spikes    v spikes on a roof                  ~ acid     | acid fall
B loose rock             ? coin block           ! mushroom block
"""

from pathlib import Path

from ..maps import canvas, edges
from ..maps.canvas import noise
from ..maps.edges import Open
from ..maps.material import material
from ..maps.plan import Plan
from ..maps.tileset import Cell, Tileset
from ..workshop.fittings import bonus
from . import acid, forms, growth, hull, rock, woodwork

ROCK = "#R"
MASS = ROCK + "M"
SOLID = MASS + "XB?!"
FLOOR = SOLID + "=-:H"

EMBLEMS = Path(__file__).parents[1] / "workshop" / "grids.txt"
SIDES = Open.TOP | Open.BOTTOM | Open.LEFT | Open.RIGHT

# What tells one tile of rock from another: its mark, open sides, corners' depths and phase.
Look = tuple[str, int, tuple[int, ...], Cell]


def phase(cell: Cell) -> Cell:
    return cell[0] % rock.ACROSS, cell[1] % rock.DOWN


def _look(plan: Plan, cell: Cell) -> Look:
    def depth(x: int, y: int) -> int:
        for reach in (1, 2, 3):
            span = range(-reach, reach)
            if any(plan.at(x + dx, y + dy) not in MASS for dx in span for dy in span):
                return reach - 1
        # Stones that sink into the dark at random hide the pattern's repeat.
        return 2 + (noise(x, y) < 0.72)

    depths = tuple(depth(cell[0] + dx, cell[1] + dy) for dx, dy in rock.CORNERS)
    shape = edges.shape_at(plan, cell, MASS) & SIDES
    if plan.at(cell[0], cell[1] - 1) == "~":
        shape &= ~Open.TOP
    return plan.at(*cell), shape.value, depths, phase(cell)


class Terrain:
    def __init__(self, tiles: Tileset, rocks: dict[str, rock.Rock], plans: list[Plan]) -> None:
        emblems = canvas.load(EMBLEMS)
        self.singles = {
            "B": tiles.add(hull.loose_rock(), "brick").gid(),
            "^": tiles.add(hull.spikes(), "spikes").gid(),
            "v": tiles.add(forms.flipped(hull.spikes()), "spikes").gid(),
        }
        for mark, holds in (("?", "coin"), ("!", "mushroom")):
            self.singles[mark] = tiles.add(bonus(emblems[holds]), "bonus").gid()
            tiles.describe(self.singles[mark], {"holds": holds})
        ledges = {"=": woodwork.staging(), "-": growth.shelf(), ":": hull.grating()}
        self.ledges = {mark: tiles.add(art, "platform") for mark, art in ledges.items()}
        self.ladder = tiles.add(woodwork.ladder(), "ladder")
        self.cribs = [
            (tiles.add(woodwork.crib(size), "solid"), weight)
            for size, weight in ((16, 0.001), (32, 50.0))
        ]
        frames = range(acid.FRAMES)
        self.pool = tiles.add([acid.pool(frame) for frame in frames], "water", 130)
        self.fall = tiles.add([acid.fall(frame) for frame in frames], "water", 60)
        self.hull = material(tiles, hull.edge, hull.VARIANTS, hull.plates("n1fg"), hull.innards())
        tiles.new_row()
        # Every possible look would be thousands of tiles, so the sheet has those in use.
        self.rock: dict[Look, int] = {}
        for look in sorted({_look(plan, cell) for plan in plans for cell in plan.cells(ROCK)}):
            art = rocks[look[0]].ground(Open(look[1]), *look[2:])
            self.rock[look] = tiles.add(art, "solid").gid()

    def lay(self, plan: Plan) -> dict[Cell, int]:
        gids = {cell: self.rock[_look(plan, cell)] for cell in plan.cells(ROCK)}
        gids |= self.hull.lay(plan, "M", "M") | edges.pave(plan.cells("X"), self.cribs)
        for mark, gid in self.singles.items():
            gids |= dict.fromkeys(plan.cells(mark), gid)
        for mark, ledge in self.ledges.items():
            for columns, y in plan.runs(mark):
                for x in columns:
                    gids[x, y] = ledge.gid(0 if x == columns[0] else 1 + (x == columns[-1]))
        for x, y in plan.cells("H"):
            gids[x, y] = self.ladder.gid(0, plan.at(x, y - 1) == "H")
        for x, y in plan.cells("~"):
            gids[x, y] = self.pool.gid(x, sum(plan.at(x, y - up) == "~" for up in (1, 2)))
        for x, y in plan.cells("|"):
            gids[x, y] = self.fall.gid(0, y)
        return gids
