"""The four bays, each dressed as the zone to which its three doors lead."""

import math
from collections.abc import Callable

from ..foundry import machines, walls, yard
from ..maps.canvas import Canvas, dither, noise
from .signs import board, paint

WIDTH, HEIGHT = 304, 128
DOORS = (72, 152, 232)
BETWEEN = (112, 192)
ENDS = (28, 276)


def _filled(key_at: Callable[[int, int], str]) -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    for x, y in art.points():
        art.dot(x, y, key_at(x, y))
    return art


def _finish(art: Canvas, name: str, frame: str, face: str, letters: str) -> Canvas:
    """Add what every bay has: door frames, side posts and the name board."""
    for x in DOORS:
        art.arch(x - 20, 78, 40, 50, "k")
        art.arch(x - 19, 79, 38, 49, frame[1])
    for x in (0, WIDTH - 8):
        art.upright(x, 0, 8, HEIGHT, "k" + frame[0] + frame[1] * 3 + frame[2] * 2 + "k")
        art.rivets((x + 3,), range(6, HEIGHT, 12), frame[0] + "k")
    art.level(0, 0, WIDTH, 5, "k" + frame + "k")
    for x in (90, 212):
        art.upright(x, 5, 3, 8, "42k")
    board(art, 68, 11, 168, 32, frame, face)
    paint(art, name, WIDTH // 2, 19, letters)
    return art


def foundry() -> Canvas:
    bricks = walls.masonry("kbaaaan")
    art = _filled(lambda x, y: bricks.at(x, y % 64))
    for x, y in art.points():
        if art.at(x, y) == "k":
            art.dot(x, y, dither("krRo", (y - 64) / 70, x, y, 2))
    for x in ENDS:
        art.paste(yard.ingots(), x - 15, 112)
        art.paste(machines.gear(32, 8, 0, "cba"), x - 16, 74)
        art.paste(machines.vat(), x - 24 + (4 if x < 99 else -4), 4)
    for x in BETWEEN:
        for y in (44, 76, 108):
            art.paste(machines.runnel(0), x - 8, y)
    return _finish(art, "THE FOUNDRY", "Oor", "a", "wyOOo")


def _lifebuoy(art: Canvas, x: int, y: int) -> None:
    art.disc(x, y, 13, "k")
    for column, row in art.points():
        dx, dy = column + 0.5 - x, row + 0.5 - y
        if 6.5 < (reach := math.hypot(dx, dy)) < 12:
            tones = "Rr" if abs(abs(dx) - abs(dy)) < 5 else "w5"
            art.dot(column, row, tones[(reach > 10.3 and dy > 0) or (reach < 8 and dy < 0)])
    art.disc(x, y, 5.5, "u")


def _anchor(art: Canvas, x: int, y: int) -> None:
    iron = Canvas(40, 48)
    iron.disc(20, 28, 15, "4")
    iron.disc(20, 24, 15, ".")
    iron.upright(18, 8, 4, 34, "w543")
    iron.level(11, 14, 18, 3, "edc")
    iron.boss(20, 6, 4.5, "w53")
    iron.disc(20, 6, 2, ".")
    for side in (-1, 1):
        iron.polygon([(20 + side * 15, 24), (20 + side * 17, 33), (20 + side * 9, 31)], "5")
    art.paste(iron.outlined(), x - 20, y)


def docks() -> Canvas:
    art = _filled(lambda x, y: "n" if y % 10 == 9 or (x + y // 10 * 37) % 90 == 0 else "u")
    for top, tones, shift in ((98, "sU", 0), (108, "Ss", 12), (118, "wU", 4)):
        for x in range(WIDTH):
            crest = top + round(6 * abs(math.sin((x + shift) * math.pi / 24)))
            art.rect(x, crest, 1, HEIGHT, tones[1])
            art.rect(x, crest, 1, 2, tones[0])
    for x in BETWEEN:
        art.disc(x, 76, 12, "k")
        art.boss(x, 76, 11, "yOc")
        art.disc(x, 76, 8, "k")
        art.disc(x, 76, 7, "S")
        art.oval(x, 80, 5.6, 3, "U")
        art.disc(x + 3, 73, 1.6, "w")
    for x, y, tones in ((9, 110, "oRr"), (13, 92, "lGg"), (257, 110, "yOc")):
        art.rect(x, y, 38, 18, "k")
        art.box(x + 1, y + 1, 36, 17, tones)
        for rib in range(x + 4, x + 35, 4):
            art.upright(rib, y + 4, 2, 11, tones[2] + tones[0])
    art.rect(36, 5, 1, 22, "e")
    _lifebuoy(art, 36, 38)
    art.rect(268, 5, 1, 14, "4")
    _anchor(art, 268, 16)
    for x, y in ((22, 68), (34, 74), (274, 80)):
        for side in (-1, 1):
            art.cable((x, y), (x + side * 6, y - 1), -2, "w")
    return _finish(art, "THE DOCKS", "w54", "U", "wwSSs")


def _crystals(art: Canvas, x: int, floor: int, size: int, up: int = 1) -> None:
    cluster = Canvas(WIDTH, HEIGHT)
    for lean, part in ((-0.55, 0.6), (0.5, 0.7), (-0.05, 1)):
        prism = Canvas(WIDTH, HEIGHT)
        height, half = round(size * part), max(3, round(size * part / 6))
        for step in range(height):
            middle = x + round(lean * (size / 3 + step * 0.6))
            span = min(half, height - step)
            tones = "lwlG" if span < half else "GlGGgggf"
            prism.upright(middle - span, floor - step * up, span * 2, 1, tones)
        cluster.paste(prism.outlined())
    art.paste(cluster)


def deeps() -> Canvas:
    art = Canvas(WIDTH, HEIGHT, "k")
    for rock in range(190):
        row, column = divmod(rock, 19)
        x, y = column * 17 + row % 2 * 8 + noise(rock) * 6 - 6, row * 14 + noise(rock, 1) * 6
        size, tones = (
            8 + noise(rock, 2) * 3,
            ("1nk", "f1n", "ffn")[min(2, int(y / 60 + noise(rock, 3)))],
        )
        art.oval(x, y + 1, size + 2, size, "k")
        art.oval(x, y, size + 1, size - 1, tones[0])
        art.oval(x + 1, y + 1.5, size, size - 2, tones[1])
    for x in BETWEEN:
        art.upright(x - 4, 40, 8, 88, "kcbbbbak")
        _crystals(art, x, 127, 22)
        art.rect(x - 4, 80, 8, 11, "k")
        art.level(x - 3, 81, 6, 9, "43yyyOO3")
    _crystals(art, 28, 127, 48)
    _crystals(art, 34, 4, 34, -1)
    _crystals(art, 262, 4, 24, -1)
    _crystals(art, 284, 4, 38, -1)
    _crystals(art, 275, 108, 20)
    cart = Canvas(48, 32)
    cart.lathe(24, 4, [19, 19, 19, *(17 - row / 4 for row in range(15))], "34332")
    cart.rect(7, 7, 34, 1, "1")
    cart.rivets(range(12, 38, 6), (10, 17), "51")
    for x in (15, 33):
        cart.boss(x, 24, 5, "dcb")
        cart.dot(x, 24, "k")
    art.paste(cart.outlined(), 251, 99)
    return _finish(art, "THE DEEPS", "dcb", "f", "wllGG")


def _bolt(art: Canvas, x: int, y: int) -> None:
    art.polygon([(x, y - 1), (x + 19, y + 32), (x - 19, y + 32)], "k")
    art.polygon([(x, y + 2), (x + 16, y + 30), (x - 16, y + 30)], "O")
    art.line((x, y + 2), (x - 16, y + 30), "y")
    flash = ((2, 10), (-5, 21), (-1, 21), (-3, 28), (5, 18), (1, 18))
    art.polygon([(x + dx, y + dy) for dx, dy in flash], "k")


def grid() -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    for x in range(-8, WIDTH, 40):
        for y in range(0, HEIGHT, 32):
            art.box(x, y, 40, 32, "Nnk")
            art.rivets((x + 3, x + 36), (y + 3, y + 27), "vk")
    for x in BETWEEN:
        for lane in (-8, 0, 8):
            bend, end = 84 + abs(lane), x + lane * 3 // 2
            art.line((x + lane // 2, 43), (x + lane // 2, bend), "U")
            art.line((x + lane // 2, bend), (end, bend + 8), "U")
            art.line((end, bend + 8), (end, 112), "U")
            art.disc(end + 0.5, 114.5, 2.6, "s")
            art.dot(end, 114, "w")
    for x in ENDS:
        coil = Canvas(32, 72)
        coil.lathe(16, 16, [7, 8, 8, 4] * 5, "45w543")
        coil.lathe(16, 36, [6] * 24, "cdedcb")
        for y in range(37, 60, 2):
            coil.rect(10, y, 12, 1, "b")
        coil.box(4, 60, 24, 12, "432")
        coil.boss(16, 10, 8, "wsU")
        art.paste(coil.outlined(), x - 16, 56)
        for side in (-1, 1):
            fork = [(x + side * dx, 58 - dy) for dx, dy in ((4, 0), (11, 3), (8, 8), (16, 12))]
            for place in range(3):
                art.line(fork[place], fork[place + 1], "S")
        _bolt(art, x + (8 if x < 99 else -8), 8)
    return _finish(art, "THE GRID", "SsU", "n", "wyyyO")
