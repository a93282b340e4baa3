"""Lay the Docks' tiles over a plan's marks.

# quay      M hull      W deckhouse     Y machinery     C containers, two rows to a tier
X crate     B brick     ? coin block    ! mushroom block
= planks    - grating   H ladder        ~ sea           ^ spikes
> < belts   } { fast belts  ) ( slow belts
"""

import math
from collections.abc import Callable, Iterable
from pathlib import Path

from ..foundry.cargo import crate
from ..maps import canvas, edges
from ..maps.canvas import Canvas, noise
from ..maps.edges import Open
from ..maps.plan import Plan
from ..maps.tileset import TILE, Cell, Stamp, Tileset
from ..workshop.fittings import bonus
from . import cargo, ground

BELTS = {">": 55, "<": -55, "}": 75, "{": -70, ")": 45, "(": -45}
SOLID = "#MWYCXB?!" + "".join(BELTS)
PHASES = [math.tau * frame / 8 for frame in range(8)]

BELOW_DECK = 21

# A belt that is let into a floor does not break that floor's edge into pieces.
LET_IN = "".join(BELTS)


def borrowed(part: str) -> dict[str, Canvas]:
    """Another part's tile grids: things that must look the same wherever they are met."""
    path = Path(__file__).parent.parent / part / "grids.txt"
    return {name: art.crop(0, 0, art.width, TILE) for name, art in canvas.load(path).items()}


def cut_away(plan: Plan, walls: Iterable[Cell]) -> set[Cell]:
    """The hull round the rooms below deck, which shows its frames instead of its paint."""
    rooms = {x for x, y in walls if y >= BELOW_DECK and plan.at(x, plan.height) == "M"}
    return {(x, y) for x, y in plan.cells("M") if y >= BELOW_DECK and x in rooms}


class Mass:
    def __init__(self, tiles: Tileset, face: Canvas, trim: Callable[[Open, int], Canvas]) -> None:
        self.face = tiles.add(face, "solid")
        self.trims = {
            shape: [
                tiles.add(trim(shape, variant)).gid()
                for variant in range(ground.VARIANTS if shape == Open.TOP else 1)
            ]
            for shape in edges.shapes()
        }


class Terrain:
    def __init__(self, tiles: Tileset) -> None:
        foundry, workshop = borrowed("foundry"), borrowed("workshop")
        self.masses = {
            "#": Mass(tiles, ground.stone(), ground.stone_trim),
            "M": Mass(tiles, ground.hull(), ground.hull_trim),
            "W": Mass(tiles, ground.cabin(), ground.cabin_trim),
            "Y": Mass(tiles, ground.machine(), ground.machine_trim),
        }
        self.frames = tiles.add(ground.frames(), "solid")
        self.containers = [tiles.add(art, "solid") for art in cargo.liveries()]
        self.crates = [
            (tiles.add(crate(size), "solid"), weight) for size, weight in ((16, 0.001), (32, 50.0))
        ]
        self.ledges = {
            "=": tiles.add(ground.planks(), "platform"),
            "-": tiles.add(ground.grating(), "platform"),
        }
        self.singles = {
            "B": tiles.add(workshop["brick"], "brick").gid(),
            "^": tiles.add(foundry["spikes"], "spikes").gid(),
            "H": tiles.add(foundry["ladder"].recoloured("edcbO", "yOdcw"), "ladder").gid(),
        }
        for mark, holds in (("?", "coin"), ("!", "mushroom")):
            self.singles[mark] = tiles.add(bonus(workshop[holds]), "bonus").gid()
            tiles.describe(self.singles[mark], {"holds": holds})
        self.sea = tiles.add([ground.sea(phase) for phase in PHASES], "water", 130)

    def lay(self, plan: Plan, cutaway: set[Cell]) -> dict[Cell, int]:
        gids = edges.pave(plan.cells("X"), self.crates) | self._stow(plan)
        for mark, mass in self.masses.items():
            gids |= {cell: mass.face.gid(*cell) for cell in plan.cells(mark)}
        gids |= {cell: self.frames.gid(*cell) for cell in cutaway}
        for mark, gid in self.singles.items():
            gids |= dict.fromkeys(plan.cells(mark), gid)
        for mark, ledge in self.ledges.items():
            for columns, y in plan.runs(mark):
                for x in columns:
                    gids[x, y] = ledge.gid(0 if x == columns[0] else 1 + (x == columns[-1]))
        for x, y in plan.cells("~"):
            gids[x, y] = self.sea.gid(x, sum(plan.at(x, y - up) == "~" for up in (1, 2)))
        return gids

    def tide(self, plan: Plan, waterline: int, cutaway: set[Cell]) -> dict[Cell, int]:
        """The sea in front of quays and hulls, where no hero can be."""
        return {
            (x, y): self.sea.gid(x, y - waterline)
            for x, y in plan.cells("#M")
            if y >= waterline and (x, y) not in cutaway
        }

    def trim(self, plan: Plan) -> dict[Cell, int]:
        gids = {}
        for mark, mass in self.masses.items():
            for x, y in plan.cells(mark):
                shape = edges.shape_at(plan, (x, y), mark + LET_IN)
                if shape:
                    choices = mass.trims[shape]
                    gids[x, y] = choices[int(noise(x, y) * len(choices))]
        return gids

    def _stow(self, plan: Plan) -> dict[Cell, int]:
        """Fill each tier with the containers that have gone longest unused."""
        gids: dict[Cell, int] = {}
        queue = list(self.containers)
        cells = set(plan.cells("C"))
        for x, y in sorted(cells):
            if (x, y) in gids:
                continue
            room = 0
            while (x + room, y) in cells and (x + room, y) not in gids:
                room += 1
            fresh = (box for box in queue if gids.get((x - 1, y)) not in box.gids.values())
            box = next((box for box in fresh if _suits(box, room, noise(x, y))), None)
            if box is None or any((x + dx, y + dy) not in cells for dx, dy in box.gids):
                raise ValueError(f"no container fits at column {x}, row {y}")
            queue.append(queue.pop(queue.index(box)))
            gids |= {(x + dx, y + dy): gid for (dx, dy), gid in box.gids.items()}
        return gids


def _suits(box: Stamp, room: int, luck: float) -> bool:
    if room <= 6:
        return box.width == (3 if room == 5 else room)
    return box.width == (6 if luck < 0.6 and room != 7 else 4)
