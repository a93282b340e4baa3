"""The notes under a plan's screens that place map objects. Columns count from the screen's left.

    put CLASS 12,13 NAME key=value ...     stands in a cell; 12,10-13 is a rectangle of cells
    path NAME 4,9 8,5 12,9                 a line through cells; back at the first, a loop
    hint 15,3 TEXT                         centred on the cell's left side

A NAME of `-` is none. In a value, `@NAME` refers to an object. `left` and `right` are columns.
"""

import re
import shlex
from dataclasses import replace

from .plan import Note, Plan
from .tileset import TILE, Properties, Reference
from .tmx import Actor

RECTANGLES = ("gate", "barrier", "mover", "belt", "draught", "hazard")
MOVER_HEIGHT = 8


def standing(kind: str, column: int, row: int) -> Actor:
    return Actor(kind, column * TILE + TILE // 2, (row + 1) * TILE, name=kind)


def _put(note: Note) -> Actor:
    kind, place, name, *settings = shlex.split(note.text)
    ((columns, rows),) = Note(kind, place, note.left).areas()
    actor = standing(kind, columns[0], rows[0])
    if kind in RECTANGLES:
        size = (len(columns) * TILE, MOVER_HEIGHT if kind == "mover" else len(rows) * TILE)
        actor = Actor(kind, columns[0] * TILE, rows[0] * TILE, size=size)
    properties: Properties = {}
    for key, value in (setting.split("=", 1) for setting in settings):
        is_border = key in ("left", "right")
        properties[key] = (note.left + int(value)) * TILE + TILE // 2 if is_border else value
    return replace(actor, name="" if name == "-" else name, properties=properties)


def _path(note: Note) -> Actor:
    name, *places = note.text.split()
    points = [[int(part) * TILE for part in place.split(",")] for place in places]
    left, top = points[0]
    corners = tuple((x - left, y - top) for x, y in points)
    return Actor("", note.left * TILE + left, top, name=name, corners=corners)


def _hint(note: Note) -> Actor:
    place, _, line = note.text.partition(" ")
    column, row = map(float, place.split(","))
    x, y = round((note.left + column) * TILE), round(row * TILE) + TILE // 2
    return Actor("hint", x, y, {"text": line}, name="hint")


READERS = {"put": _put, "path": _path, "hint": _hint}
WORDS = tuple(READERS)


def actors(plan: Plan) -> list[Actor]:
    return [READERS[note.word](note) for note in plan.notes if note.word in READERS]


def linked(found: list[Actor], words: Properties) -> list[Actor]:
    """The objects in their final order, with references, numbers and `words` filled in."""
    found = sorted(found, key=lambda it: (it.kind == "hint", it.kind == "coin", it.x, it.y))
    meanings: Properties = {"true": True, "false": False, **words}
    meanings |= {f"@{actor.name}": Reference(index) for index, actor in enumerate(found, 1)}

    def meaning(text: str) -> str | int:
        if text in meanings or text.startswith("@"):
            return meanings[text]
        return int(text) if re.fullmatch(r"-?\d+", text) else text

    return [
        replace(it, properties={key: meaning(str(value)) for key, value in it.properties.items()})
        for it in found
    ]
