"""Layers and objects, and the Tiled map file that holds them."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from .canvas import Canvas
from .tileset import TILE, Cell, child, write_xml

VIEW = (480, 270)
MIRROR = 0x80000000

Properties = dict[str, str | int]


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


@dataclass(frozen=True)
class Actor:
    """A point object, or a rectangle if it has a size."""

    kind: str
    x: int
    y: int
    properties: Properties = field(default_factory=dict)
    size: tuple[int, int] | None = None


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
        _properties(root, self.properties)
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
        write_xml(root, pack / "levels" / f"{name}.tmx")

    def _tiles(self, root: Element, number: int, layer: TileLayer) -> None:
        entry = child(
            root, "layer", id=number, name=layer.name, width=self.width, height=self.height
        )
        if layer.opacity != 1:
            entry.set("opacity", str(layer.opacity))
        rows = (
            ",".join(str(layer.gids.get((x, y), 0)) for x in range(self.width))
            for y in range(self.height)
        )
        child(entry, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    group = child(parent, "properties")
    for name, value in sorted(properties.items()):
        typed = {"type": "int"} if isinstance(value, int) else {}
        child(group, "property", name=name, **typed, value=value)


def _backdrop(root: Element, number: int, layer: Backdrop, source: str) -> None:
    entry = child(root, "imagelayer", id=number, name=layer.name, offsetx=0, offsety=layer.top)
    entry.attrib |= {"parallaxx": str(layer.parallax[0]), "parallaxy": str(layer.parallax[1])}
    entry.set("repeatx", "1")
    child(entry, "image", source=source, width=layer.art.width, height=layer.art.height)


def _actors(root: Element, number: int, actors: list[Actor]) -> None:
    group = child(root, "objectgroup", id=number, name="actors")
    for identity, actor in enumerate(actors, 1):
        entry = child(group, "object", id=identity, type=actor.kind, x=actor.x, y=actor.y)
        _properties(entry, actor.properties)
        if actor.size:
            entry.attrib |= {"width": str(actor.size[0]), "height": str(actor.size[1])}
        else:
            child(entry, "point")
