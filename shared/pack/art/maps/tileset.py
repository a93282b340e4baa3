"""Gather drawings into one sheet and write it as a Tiled tileset."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from .canvas import Canvas

TILE = 16

Cell = tuple[int, int]


class Reference(int):
    """A property that points at an object by its id."""


Properties = dict[str, str | int]


@dataclass(frozen=True)
class Stamp:
    """A drawing as a block of global tile ids; 0 is an empty cell."""

    width: int
    height: int
    gids: dict[Cell, int]

    def gid(self, x: int = 0, y: int = 0) -> int:
        """The tile at a cell, with the block repeating in both directions."""
        return self.gids.get((x % self.width, y % self.height), 0)


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def write_properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    group = child(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, bool):
            child(group, "property", name=name, type="bool", value=str(value).lower())
        elif isinstance(value, Reference):
            child(group, "property", name=name, type="object", value=int(value))
        else:
            typed = {"type": "int"} if isinstance(value, int) else {}
            child(group, "property", name=name, **typed, value=value)


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


class Tileset:
    """A sheet on which each drawing stays in one piece, so it can be picked up in Tiled."""

    def __init__(self, name: str, columns: int = 48) -> None:
        self.name, self.columns = name, columns
        self._floor = 0
        self._properties: dict[int, Properties] = {}
        self._brushes: dict[str, Element] = {}
        self._chances: dict[int, float] = {}
        self._tiles: dict[int, Canvas] = {}
        self._types: dict[int, str] = {}
        self._animations: dict[int, list[tuple[int, int]]] = {}

    def add(self, art: Canvas | list[Canvas], terrain: str = "", frame_ms: int = 120) -> Stamp:
        """Add a drawing or an animation's frames; `terrain` is the word that makes it collide."""
        frames = art if isinstance(art, list) else [art]
        width, height = frames[0].width // TILE, frames[0].height // TILE
        first = self._room(width, height)
        homes = {(x, y): first + y * self.columns + x for y in range(height) for x in range(width)}
        cuts = {
            (x, y): [frame.crop(x * TILE, y * TILE, TILE, TILE) for frame in frames]
            for x, y in homes
        }
        for cell, home in homes.items():
            self._tiles[home] = cuts[cell][0]
        gids = {}
        for cell, home in homes.items():
            if all(cut.rows == Canvas(TILE, TILE).rows for cut in cuts[cell]):
                continue
            gids[cell] = home + 1
            if terrain:
                self._types[home] = terrain
            if any(cut.rows != cuts[cell][0].rows for cut in cuts[cell]):
                ids = [home, *map(self._add_frame, cuts[cell][1:])]
                self._animations[home] = [(tile, frame_ms) for tile in ids]
        return Stamp(width, height, gids)

    def new_row(self) -> None:
        """Put later drawings below all earlier ones, so that things of a kind stay together."""
        self._floor = (max(self._tiles) // self.columns + 1) * self.columns

    def describe(self, gid: int, properties: Properties) -> None:
        self._properties[gid - 1] = properties

    def brush(
        self, name: str, colour: str, joins: dict[int, list[bool]], kind: str = "mixed"
    ) -> None:
        """Teach Tiled's terrain brush which neighbours each tile joins, clockwise from the top."""
        brush = self._brushes[name] = Element("wangset", name=name, type=kind, tile="-1")
        child(brush, "wangcolor", name=name, color=colour, tile=-1, probability=1)
        for gid, sides in sorted(joins.items()):
            child(brush, "wangtile", tileid=gid - 1, wangid=",".join(str(int(s)) for s in sides))

    def weigh(self, gid: int, chance: float) -> None:
        """Set how often a brush picks a tile; at 0 it joins on to the tile but never paints it."""
        self._chances[gid - 1] = chance

    def _add_frame(self, cut: Canvas) -> int:
        home = self._room(1, 1)
        self._tiles[home] = cut
        return home

    def _room(self, width: int, height: int) -> int:
        block = [y * self.columns + x for y in range(height) for x in range(width)]
        return next(
            first
            for first in count(self._floor)
            if first % self.columns + width <= self.columns
            and not any(first + offset in self._tiles for offset in block)
        )

    def write(self, folder: Path) -> None:
        rows = max(self._tiles) // self.columns + 1
        sheet = Canvas(self.columns * TILE, rows * TILE)
        for index, tile in self._tiles.items():
            sheet.paste(tile, index % self.columns * TILE, index // self.columns * TILE)
        sheet.save(folder / f"{self.name}.png")

        root = Element("tileset", version="1.8", name=self.name)
        root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE)}
        root.attrib |= {"tilecount": str(rows * self.columns), "columns": str(self.columns)}
        child(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        for index in sorted({*self._types, *self._animations, *self._properties, *self._chances}):
            entry = child(root, "tile", id=index)
            if index in self._types:
                entry.set("type", self._types[index])
            if index in self._chances:
                entry.set("probability", str(self._chances[index]))
            write_properties(entry, self._properties.get(index, {}))
            if index in self._animations:
                animation = child(entry, "animation")
                for frame, duration in self._animations[index]:
                    child(animation, "frame", tileid=frame, duration=duration)
        if self._brushes:
            child(root, "wangsets").extend(self._brushes.values())
        write_xml(root, folder / f"{self.name}.tsx")
