"""The tower's own lifts and doors."""

from ..actors.cel import Cel
from ..actors.sheet import Animation, Sprite
from ..maps.canvas import Canvas, dither
from .ornament import FRAMES, casting, plate, sunburst


def _cel(art: Canvas, dx: int = 0, dy: int = 0) -> Cel:
    return Cel({(x + dx, y + dy): art.at(x, y) for x, y in art.points() if art.at(x, y) != "."})


def _car(frame: int) -> Canvas:
    art = Canvas(48, 16)
    casting(art, [(3, 7), (44, 7), (38, 12), (9, 12)], "ccbk")
    art.level(0, 0, 48, 9, "wyOrrrOck")
    for x in range(2, 48, 4):
        art.rect(x, 4, 2, 1, "w" if x // 4 % 4 == frame else "o")
    for x in (0, 43):
        plate(art, x, 0, 5, 10, "wOc")
    return art


def _tube(frame: int) -> Canvas:
    art = Canvas(48, 16)
    art.level(0, 0, 48, 8, "wPPpppmk")
    for x in range(0, 48, 16):
        art.rect(x + frame * 4, 3, 4, 1, "w")
    for x in (0, 43):
        plate(art, x, 0, 5, 9, "w53")
    return art


def _mover(name: str, frames: list[Canvas]) -> Sprite:
    parts = {
        part: Animation([_cel(art.crop(place * 16, 0, 16, 16)) for art in frames])
        for place, part in enumerate(("left", "middle", "right"))
    }
    return Sprite(name, (16, 16), (0, 0), parts)


def _door(gap: int, frame: int) -> Cel:
    art = Canvas(32, 48)
    for x, y in art.points():
        art.dot(x, y, dither("coOyw", y / 60 + (0, 0.04, 0.08, 0.04)[frame], x, y, 2))
    leaf = Canvas(32, 48)
    leaf.box(0, 6, 32, 42, "dcb")
    sunburst(leaf, 16, 28, 14, 9, "eb")
    for x in range(3, 30, 4):
        leaf.rect(x, 30, 2, 15, "b")
    leaf.rect(15, 6, 2, 42, "k")
    art.paste(leaf.crop(0, 0, 16, 48), -gap)
    art.paste(leaf.crop(16, 0, 16, 48), 16 + gap)
    for x in (0, 28):
        art.upright(x, 0, 4, 48, "keck")
    plate(art, 0, 0, 32, 8, "eOc")
    for lamp in FRAMES:
        art.rect(7 + lamp * 5, 3, 3, 2, "w" if gap and lamp == frame else "b")
    return _cel(art, -16, -48)


def every() -> list[Sprite]:
    door = {
        "closed": Animation([_door(0, 0)]),
        "open": Animation([_door(6, frame) for frame in FRAMES], 12),
    }
    return [
        _mover("office-lift", [_car(frame) for frame in FRAMES]),
        _mover("office-neon", [_tube(frame) for frame in FRAMES]),
        Sprite("office-door", (32, 48), (16, 48), door),
    ]
