"""The ventilation fans and their ducts."""

import math

from ..maps.canvas import Canvas, dither
from . import forms

TURNS = (0, 0.25, 0.5, 0.75)


def blower(columns: int, turn: float) -> Canvas:
    """A fan that blows upwards, tipped a little towards the camera to show its blades."""
    width = columns * 16
    art = Canvas(width, 32)
    middle = width // 2
    art.lathe(middle, 18, [middle - 4 - row * 0.6 for row in range(11)], "2343221n")
    art.box(8, 28, width - 16, 3, "321")
    art.rivets(range(10, width - 8, 6), (24,), "5n")
    art.oval(middle, 14, middle - 1, 8, "k")
    for x in range(1, width - 1):
        lip = 8 + round(7 * math.sqrt(1 - ((x + 0.5 - middle) / (middle - 1)) ** 2))
        for y in range(lip - 1, lip + 5):
            tones = "yOOo" if (x + y) % 8 < 4 else "21nn"
            art.dot(x, y, tones[x * 4 // width])
    art.oval(middle, 8.5, middle - 1, 7.5, "3")
    art.oval(middle, 8, middle - 1, 7, "w")
    art.oval(middle + 0.5, 8.4, middle - 1.8, 6.6, "4")
    for x, y in art.points():
        dx, dy = (x + 0.5 - middle) / (middle - 3.5), (y - 7.5) / 5.4
        out = math.hypot(dx, dy)
        if out < 1:
            blade = (math.atan2(dy, dx) / math.tau * 4 - turn + out * 0.25) % 1
            art.dot(x, y, "SsU"[int(blade * 6)] if blade < 0.5 and out < 0.92 else "k")
    forms.limb(art, (middle, 8), (middle, 5), (3, 1.8), "345w")
    return art.outlined()


def standpipe() -> Canvas:
    art = Canvas(48, 16)
    art.upright(15, 0, 18, 16, "k1232211nk")
    art.box(13, 9, 22, 4, "32k")
    return art


def gale(turn: float) -> Canvas:
    """A great fan on a stand, turned a little from the camera, that blows to the right."""
    art = Canvas(80, 80)
    for foot in (12, 48):
        forms.limb(art, (30, 50), (foot, 80), (2.5, 2.5), "n123")
    forms.limb(art, (11, 35), (24, 35), (9, 12), "n1fg")
    for x in range(24, 41):
        art.oval(x, 35, 15, 30 + (x - 24) * 0.2, "k" if x in (24, 31) else "2" if x > 31 else "1")
    art.oval(41, 35, 16, 34, "4")
    art.oval(42, 35.5, 15, 33, "3")
    for x, y in art.points():
        dx, dy = (x - 41.5) / 13, (y - 34.5) / 30
        out = math.hypot(dx, dy)
        if out < 1:
            blade = (math.atan2(dy, dx) / math.tau * 5 - turn + out * 0.3) % 1
            lit = blade < 0.55 and out < 0.92
            art.dot(x, y, dither("sUu", blade / 0.55, x, y, 4) if lit else "k")
    forms.limb(art, (42, 35), (48, 35), (5, 2), "2345")
    art = art.outlined()
    for y, start in ((6, 50), (35, 57), (63, 50)):
        for x in range(start, start + 21):
            flap = math.sin(x * 0.45 - turn * math.tau) * (x - start) / 8
            art.level(x, round(y + flap), 1, 2, "Oc")
    return art


def duct() -> Canvas:
    """Canvas ducting on hoops."""
    art = Canvas(32, 16)
    for x in range(32):
        sag = round(math.sin(x % 16 / 16 * math.pi) * 1.4)
        art.level(x, 3 + sag, 1, 10, "k12211nk" if x % 16 else "k3432k")
    art.rect(0, 0, 1, 3, "2")
    return art
