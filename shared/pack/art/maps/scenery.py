"""Place props where a plan's notes ask, on as few layers as their overlaps allow."""

from dataclasses import dataclass
from enum import Enum, auto

from . import notes
from .plan import Plan
from .tileset import Cell, Stamp
from .tmx import TileLayer


class Depth(Enum):
    WALL = auto()
    """Replaces the wall that was there, so a window's clear pixels show the sky."""
    BACK = auto()
    INSET = auto()
    """Set into the face of solid terrain."""
    FRONT = auto()


@dataclass(frozen=True)
class Prop:
    """A stamp, and any light it casts with that light's offset from the prop's top left."""

    stamp: Stamp
    depth: Depth = Depth.BACK
    light: tuple[Stamp, int, int] | None = None


class Stack:
    """Layers on which each new thing lies over whatever it overlaps."""

    def __init__(self, name: str, opacity: float = 1) -> None:
        self.name, self.opacity = name, opacity
        self.layers: list[TileLayer] = []

    def put(self, cell: Cell, gid: int) -> None:
        if not gid:
            return
        if all(cell in layer.gids for layer in self.layers):
            self.layers.append(TileLayer(f"{self.name} {len(self.layers) + 1}", self.opacity))
        next(layer for layer in self.layers if cell not in layer.gids).gids[cell] = gid

    def stamp(self, stamp: Stamp, left: int, top: int) -> None:
        for (x, y), gid in stamp.gids.items():
            self.put((left + x, top + y), gid)


class Scenery:
    def __init__(self, light_opacity: float) -> None:
        self.wall = TileLayer("wall")
        self.back = Stack("scenery")
        self.light = Stack("light", light_opacity)
        self.inset = Stack("insets")
        self.front = Stack("front")

    def dress(self, plan: Plan, props: dict[str, Prop]) -> None:
        """A note's cell is the prop's bottom left; a span of cells is filled by repeating it."""
        for note in plan.notes:
            if note.word not in notes.WORDS:
                for columns, rows in note.areas():
                    self._place(props[note.word], columns, rows)

    def _place(self, prop: Prop, columns: range, rows: range) -> None:
        stamp = prop.stamp
        if len(columns) == 1:
            columns = range(columns[0], columns[0] + stamp.width)
        if len(rows) == 1:
            rows = range(rows[0] - stamp.height + 1, rows[0] + 1)
        stacks = {Depth.BACK: self.back, Depth.INSET: self.inset, Depth.FRONT: self.front}
        for x in columns:
            for y in rows:
                gid = stamp.gid(x - columns[0], y - rows[0])
                if prop.depth is Depth.WALL:
                    self.wall.gids[x, y] = gid
                else:
                    stacks[prop.depth].put((x, y), gid)
        if prop.light:
            light, dx, dy = prop.light
            self.light.stamp(light, columns[0] + dx, rows[0] + dy)
