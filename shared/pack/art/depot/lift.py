"""The grand lift to Head Office: marble, brass and pink neon."""

import math

from ..maps.canvas import Canvas, noise
from .signs import board, paint

WIDTH, HEIGHT = 304, 176
DOORS = (72, 152, 232)
BRASS = "eOc"


def shaft() -> Canvas:
    art = Canvas(80, 32, "n")
    for x in range(8, 72, 16):
        art.line((x, 0), (x + 15, 31), "v")
        art.line((x + 15, 0), (x, 31), "v")
    for x in (34, 45):
        art.upright(x, 0, 2, 32, "42")
    for x in (0, 72):
        art.upright(x, 0, 8, 32, "kedddcbk")
    return art


def _marble(art: Canvas) -> None:
    for inset, top in ((96, 8), (48, 32), (8, 56)):
        art.box(inset, top, WIDTH - inset * 2, HEIGHT, "vNn")
        art.level(inset - 3, top, WIDTH - inset * 2 + 6, 6, "yOdck" + "p")
    for vein in range(70):
        x, y = int(noise(vein, 41) * WIDTH), int(noise(vein, 42) * HEIGHT)
        for step in range(14):
            x, y = x + 1, y + (noise(vein, step) < 0.6)
            if art.at(x, y) == "N":
                art.dot(x, y, "v")


def _indicator(art: Canvas) -> None:
    """A sunburst dial, whose hand points at the top floor."""
    for x, y in art.points():
        reach, angle = math.hypot(x - 151.5, y - 60), math.atan2(60 - y, x - 151.5)
        if y < 60 and reach < 43:
            ray = "dc"[int(angle / math.pi * 15) % 2]
            key = "k" if reach > 42 or 25 < reach < 26.4 else "O" if reach > 39 else ray
            art.dot(x, y, "a" if reach <= 25 else key)
    for floor in range(7):
        angle = (floor + 0.5) * math.pi / 7
        art.disc(
            152 + 20 * math.cos(angle), 59 - 20 * math.sin(angle), 2, "P" if floor == 0 else "e"
        )
    art.line((151, 57), (166, 53), "w", 2)
    art.boss(152, 58, 4, BRASS)


def front() -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    _marble(art)
    _indicator(art)
    for x in (28, 112, 192, 276):
        art.upright(x - 9, 92, 18, 84, "k45w5455454343" + "3k")
        for y, half in ((88, 13), (92, 11), (168, 11), (172, 13)):
            art.rect(x - half - 1, y, half * 2 + 2, 5, "k")
            art.level(x - half, y, half * 2, 4, "yOdc")
    for x in (28, 276):
        art.lathe(x, 68, [12, 12, 11, 11, 10, 9, 8, 7, 6, 5, 4, 3], "pPwPp")
        for lean in (-7, 0, 7):
            art.line((x + lean, 68), (x, 80), "d")
        art.lathe(x, 80, [4, 4, 2, 2, 2, 2, 3, 5], "dyOc")
    for x in DOORS:
        for half, top in ((25, 130), (22, 126)):
            art.rect(x - half - 1, top - 1, half * 2 + 2, 52, "k")
            art.box(x - half, top, half * 2, 52, BRASS)
        art.rect(x - 18, 129, 36, 47, "r")
    board(art, 64, 60, 176, 32, "yOc", "n")
    paint(art, "HEAD OFFICE", 152, 68, "wPPpp")
    return art.outlined()
