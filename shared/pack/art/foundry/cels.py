"""Carry drawings between the canvases of tiles and the cels of sprites."""

from ..actors.cel import Cel, Point
from ..maps.canvas import Canvas
from ..maps.tileset import TILE


def cel(art: Canvas, anchor: Point = (0, 0)) -> Cel:
    pixels = {point: art.at(*point) for point in art.points() if art.at(*point) != "."}
    return Cel(pixels).at(-anchor[0], -anchor[1])


def tile(drawing: Cel) -> Canvas:
    art = Canvas(TILE, TILE)
    for (x, y), key in drawing.pixels.items():
        art.dot(x, y, key)
    return art
