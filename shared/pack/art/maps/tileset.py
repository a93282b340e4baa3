"""Gather drawings into one sheet and write it as a Tiled tileset."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from .canvas import Canvas

TILE = 16
COLUMNS = 48

Cell = tuple[int, int]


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


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


class Tileset:
    """A sheet on which each drawing stays in one piece, so it can be picked up in Tiled."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._tiles: dict[int, Canvas] = {}
        self._types: dict[int, str] = {}
        self._animations: dict[int, list[tuple[int, int]]] = {}

    def add(self, art: Canvas | list[Canvas], terrain: str = "", frame_ms: int = 120) -> Stamp:
        """Add a drawing or an animation's frames; `terrain` is the word that makes it collide."""
        frames = art if isinstance(art, list) else [art]
        width, height = frames[0].width // TILE, frames[0].height // TILE
        first = self._room(width, height)
        homes = {(x, y): first + y * COLUMNS + x for y in range(height) for x in range(width)}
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

    def _add_frame(self, cut: Canvas) -> int:
        home = self._room(1, 1)
        self._tiles[home] = cut
        return home

    def _room(self, width: int, height: int) -> int:
        block = [y * COLUMNS + x for y in range(height) for x in range(width)]
        return next(
            first
            for first in count()
            if first % COLUMNS + width <= COLUMNS
            and not any(first + offset in self._tiles for offset in block)
        )

    def write(self, folder: Path) -> None:
        rows = max(self._tiles) // COLUMNS + 1
        sheet = Canvas(COLUMNS * TILE, rows * TILE)
        for index, tile in self._tiles.items():
            sheet.paste(tile, index % COLUMNS * TILE, index // COLUMNS * TILE)
        sheet.save(folder / f"{self.name}.png")

        root = Element("tileset", version="1.8", name=self.name)
        root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE)}
        root.attrib |= {"tilecount": str(rows * COLUMNS), "columns": str(COLUMNS)}
        child(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        for index in sorted({*self._types, *self._animations}):
            entry = child(root, "tile", id=index)
            if index in self._types:
                entry.set("type", self._types[index])
            if index in self._animations:
                animation = child(entry, "animation")
                for frame, duration in self._animations[index]:
                    child(animation, "frame", tileid=frame, duration=duration)
        write_xml(root, folder / f"{self.name}.tsx")
