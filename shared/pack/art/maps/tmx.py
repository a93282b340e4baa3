"""Layers and objects, and the Tiled map file that holds them."""

import base64
import struct
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from . import zones
from .canvas import Canvas
from .tileset import TILE, Cell, Properties, child, write_properties, write_xml

VIEW = (480, 270)
MIRROR = 0x80000000


@dataclass
class TileLayer:
    name: str
    opacity: float = 1
    gids: dict[Cell, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Backdrop:
    """A picture that repeats sideways; `top` is its screen y when the camera is at the map's top."""

    name: str
    art: Canvas
    parallax: tuple[float, float] = (1, 1)
    top: int = 0
    left: int = 0


@dataclass(frozen=True)
class Actor:
    """A point, a rectangle if it has a size, or a line if it has corners; ids count from 1."""

    kind: str
    x: int
    y: int
    properties: Properties = field(default_factory=dict)
    size: tuple[int, int] | None = None
    name: str = ""
    corners: tuple[tuple[int, int], ...] = ()
    """Offsets from the object; a line that ends where it began is a polygon."""


Layer = TileLayer | Backdrop | list[Actor]


@dataclass(frozen=True)
class Level:
    width: int
    height: int
    tileset: str
    background: str
    properties: Properties
    layers: list[Layer]

    def write(self, pack: Path, name: str) -> None:
        """Write the map, and the backdrops that it shows."""
        write_xml(self.captioned(name).render(pack), pack / "levels" / f"{name}.tmx")

    def captioned(self, name: str) -> "Level":
        return replace(self, properties=self.properties | zones.caption(name))

    def render(self, pack: Path) -> Element:
        """Write the backdrops, and return the map that shows them."""
        header = {
            "version": "1.8",
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "width": self.width,
            "height": self.height,
            "tilewidth": TILE,
            "tileheight": TILE,
            "infinite": 0,
            "parallaxoriginx": VIEW[0] // 2,
            "parallaxoriginy": VIEW[1] // 2,
            "backgroundcolor": self.background,
            "nextlayerid": len(self.layers) + 1,
            "nextobjectid": sum(len(each) for each in self.layers if isinstance(each, list)) + 1,
        }
        root = Element("map", {key: str(value) for key, value in header.items()})
        write_properties(root, self.properties)
        child(root, "tileset", firstgid=1, source=f"../tiles/{self.tileset}.tsx")
        for number, layer in enumerate(self.layers, 1):
            if isinstance(layer, TileLayer):
                self._tiles(root, number, layer)
            elif isinstance(layer, Backdrop):
                source = f"backdrops/{self.tileset}-{layer.name}.png"
                layer.art.save(pack / source)
                _backdrop(root, number, layer, f"../{source}")
            else:
                _actors(root, number, layer)
        return root

    def _tiles(self, root: Element, number: int, layer: TileLayer) -> None:
        entry = child(
            root, "layer", id=number, name=layer.name, width=self.width, height=self.height
        )
        if layer.opacity != 1:
            entry.set("opacity", str(layer.opacity))
        gids = [layer.gids.get((x, y), 0) for y in range(self.height) for x in range(self.width)]
        packed = zlib.compress(struct.pack(f"<{len(gids)}I", *gids), 9)
        data = child(entry, "data", encoding="base64", compression="zlib")
        data.text = base64.b64encode(packed).decode()


def _backdrop(root: Element, number: int, layer: Backdrop, source: str) -> None:
    entry = child(
        root, "imagelayer", id=number, name=layer.name, offsetx=layer.left, offsety=layer.top
    )
    entry.attrib |= {"parallaxx": str(layer.parallax[0]), "parallaxy": str(layer.parallax[1])}
    entry.set("repeatx", "1")
    child(entry, "image", source=source, width=layer.art.width, height=layer.art.height)


def _actors(root: Element, number: int, actors: list[Actor]) -> None:
    group = child(root, "objectgroup", id=number, name="actors")
    for identity, actor in enumerate(actors, 1):
        words = {key: word for key, word in (("name", actor.name), ("type", actor.kind)) if word}
        entry = child(group, "object", id=identity, **words, x=actor.x, y=actor.y)
        write_properties(entry, actor.properties)
        if actor.size:
            entry.attrib |= {"width": str(actor.size[0]), "height": str(actor.size[1])}
        elif actor.corners:
            closed = actor.corners[0] == actor.corners[-1]
            points = " ".join(f"{x},{y}" for x, y in actor.corners[: -1 if closed else None])
            child(entry, "polygon" if closed else "polyline", points=points)
        else:
            child(entry, "point")
