"""The great furnace that fills the boss's arena."""

import math

from ..maps.canvas import Canvas, dither
from . import walls
from .lettering import write
from .molten import burn


def _vault(art: Canvas) -> None:
    bricks = walls.masonry("kaknnaa")
    for x, y in art.points():
        art.dot(x, y, bricks.at(x, y % bricks.height))
    for x in (24, 392):
        window = walls.window()
        art.rect(x, 36, window.width, window.height, ".")
        art.paste(window, x, 36)


def _ducts(art: Canvas) -> None:
    half = Canvas(240, 272)
    half.level(104, 44, 80, 20, "k12321nnk")
    half.upright(98, 44, 22, 200, "k123211nnk")
    half.disc(110, 55, 16, "k")
    half.boss(110, 55, 15, "31n")
    half.boss(110, 55, 7, "cbk")
    for bolt in range(8):
        angle = bolt * math.tau / 8
        half.boss(110 + 11 * math.cos(angle), 55 + 11 * math.sin(angle), 1.6, "43k")
    for y in (92, 128, 164, 216):
        half.upright(95, y, 28, 6, "kbcbbaak")
        half.rivets(range(100, 120, 5), (y + 2,), "da")
    half.level(120, 140, 30, 14, "k12321nnk")
    art.paste(half)
    art.paste(half.mirrored(), 240)


def chamber() -> Canvas:
    art = Canvas(480, 272)
    _vault(art)
    _ducts(art)
    body = Canvas(480, 272)
    radii = [44 + 58 * math.sin(min(max(row - 14, 0) / 130, 1) * math.pi / 2) for row in range(240)]
    body.lathe(240, 0, radii, "nabbbaaank")
    for x, y in body.points():
        if body.at(x, y) != ".":
            firelight = (112 - math.hypot(x - 240, (y - 204) * 0.9)) / 52
            if firelight > 0:
                body.dot(x, y, dither(" abr", firelight, x, y, 1.5))
    for y, radius in enumerate(radii):
        for seam in (-0.8, -0.45, 0, 0.45, 0.8):
            body.dot(240 + round(radius * seam), y, "k")
            if y % 7 == 0:
                body.rivets((243 + round(radius * seam),), (y,), "ca")
    for y in (22, 52, 112, 196):
        half = round(radii[y + 4]) + 3
        body.upright(240 - half, y, half * 2, 8, "n12332211nn")
        body.level(240 - half, y + 7, half * 2, 2, "nk")
        body.rivets(range(245 - half, 238 + half, 9), (y + 3,), "4n")
    body.box(214, 34, 52, 15, "32k")
    write(body, "NO 1", 240, 36, "d", 2)
    for side in (-1, 1):
        x = 240 + side * 42
        body.disc(x, 86, 20, "k")
        body.boss(x, 86, 19, "32n")
        body.disc(x, 86, 15, "k")
        for radius, key in ((14, "r"), (11, "R"), (8, "o"), (4, "y")):
            body.disc(x - side * (14 - radius) * 0.3, 86 + (14 - radius) * 0.4, radius, key)
        brow = [(x + side * 24, 62), (x - side * 22, 76), (x - side * 22, 86), (x + side * 24, 72)]
        body.polygon(brow, "1")
        body.line(brow[0], brow[1], "3")
        body.line(brow[2], brow[3], "k", 2)
    body.arch(166, 120, 148, 120, "k")
    body.arch(168, 122, 144, 118, "3")
    body.arch(169, 124, 142, 116, "1")
    for step in range(0, 19):
        angle = step * math.pi / 18
        body.boss(240 + 69 * math.cos(angle), 194 - 69 * math.sin(angle), 2, "43k")
    body.arch(174, 128, 132, 112, "c")
    body.rim(-1, 0, "nka1", "v")
    body.rim(1, 0, "nka1", "v")
    art.paste(body.outlined())
    for x, y in art.points():
        if art.at(x, y) != "." and y < 34:
            art.dot(x, y, dither("k ", y / 34, x, y))
    return art


def maw(phase: float) -> Canvas:
    """The fire door, with its portcullis half raised."""
    art = Canvas(128, 96)
    art.arch(1, 3, 126, 93, "k")
    art.arch(3, 5, 122, 91, "p")
    opening = art.crop(0, 0, 128, 96)
    burn(art, phase, 108, 100, "kkaarrRo")
    for x in range(9, 120, 15):
        tip = 34 + abs(x - 62) // 3
        for y in range(tip + 10):
            width = min(7, tip + 10 - y)
            if opening.at(x + 3, y) != ".":
                art.upright(x + (7 - width) // 2, y, width, 1, "k321nk")
    return art
