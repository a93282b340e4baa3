"""The Dynamo's room: a great stator, open to the storm."""

import math

from ..maps.canvas import Canvas, dither
from . import forms, walls

CENTRE = (239.5, 122.5)
BORE = 74


def _ring(out: float, turn: float, light: float, x: int, y: int) -> str:
    slot = turn * 28 % 1
    if out < BORE + 2 or 105 < out < 107 or out > 119:
        return "k"
    if out < BORE + 7 or out > 107:
        return dither("n123", 0.4 + light * 0.28 + (out > 117) * 0.2, x, y, 3)
    if slot < 0.24:
        return "k" if slot < 0.08 or slot > 0.17 else "u"
    return dither(
        "kabc", 0.8 - abs(slot - 0.55) * 1.1 - int(out) % 3 // 2 * 0.3 + light * 0.1, x, y, 3
    )


def chamber() -> Canvas:
    art = Canvas(480, 272)
    wall = walls.shuttering()
    for x, y in art.points():
        art.dot(x, y, wall.at(x % wall.width, y % wall.height))
    for y in (104, 122):
        art.level(0, y, 480, 9, "kbbaaaank")
        for x in range(14, 480, 41):
            art.box(x, y - 2, 6, 13, "32k")
    art.polygon([(170, 170), (310, 170), (362, 230), (118, 230)], "k")
    art.polygon([(172, 170), (308, 170), (359, 230), (121, 230)], "1")
    art.line((172, 170), (121, 230), "2")
    for x, y in art.points():
        dx, dy = x - CENTRE[0], y - CENTRE[1]
        out = math.hypot(dx, dy)
        if out < BORE:
            art.dot(x, y, ".")
        elif out < 121:
            art.dot(x, y, _ring(out, math.atan2(dy, dx) / math.tau, -(dx + dy) / out, x, y))
    for step in range(28):
        across, down = forms.spoke(CENTRE, 113, step / 28)
        art.boss(across, down, 2.6, "42k")
    for step in range(8):
        art.line(forms.spoke(CENTRE, 30, step / 8), forms.spoke(CENTRE, BORE, step / 8), "k", 2)
    forms.trace(art, [forms.spoke(CENTRE, 30, step / 32) for step in range(33)], "k", 2)
    return art
