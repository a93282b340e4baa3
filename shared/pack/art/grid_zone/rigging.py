"""Structures drawn to the size that a plan asks: pylons, portals, cooling towers and wires."""

import math
from itertools import pairwise

from ..foundry.lettering import write
from ..maps.canvas import Canvas, Point, dither, noise
from . import forms
from .skyline import hyperboloid


def _strut(art: Canvas, start: Point, end: Point, tones: str) -> None:
    art.line(start, end, tones[1], 2)
    art.line(start, end, tones[0])


def pylon(width: int, height: int) -> Canvas:
    art = Canvas(width, height)
    middle = width // 2

    def half(y: float) -> float:
        neck = width * 0.2
        splay = max(0, y / height - 0.35) / 0.65
        return min(y * 0.5, neck) + math.pow(splay, 1.4) * (middle - neck - 5)

    stages = [6.0, 30.0]
    while stages[-1] < height - 90:
        stages.append(stages[-1] + max(24, half(stages[-1]) * 1.5))
    stages.append(height - 4)
    for top, bottom in pairwise(stages):
        for side in (-1, 1):
            _strut(
                art, (middle + side * half(top), top), (middle - side * half(bottom), bottom), "3k"
            )
            waist = (top + bottom) / 2
            art.line(
                (middle + side * half(waist), waist),
                (middle + side * half(top) / 2, top + (bottom - top) / 4),
                "2",
            )
        _strut(art, (middle - half(top), top), (middle + half(top), top), "4k")
    for top, bottom in pairwise(stages):
        for side in (-1, 1):
            for dx, key in enumerate("k443k", -2):
                art.line(
                    (middle + side * half(top) + dx, top),
                    (middle + side * half(bottom) + dx, bottom),
                    key,
                )
    for y in stages[1:]:
        for side in (-1, 1):
            x = round(middle + side * half(y))
            art.box(x - 3, int(y) - 3, 7, 7, "53k")
            art.dot(x, int(y), "1")
    art.disc(middle + 0.5, 4, 3.5, "r")
    art.disc(middle + 0.5, 3.5, 2, "R")
    art.dot(middle, 3, "P")
    return art


def portal(width: int, height: int) -> Canvas:
    """The two A-frames that carry a busbar."""
    art = Canvas(width, height)
    for x in (12, width - 13):
        for y in range(0, height, 12):
            upper, lower = 3 + 7 * y / height, 3 + 7 * (y + 12) / height
            art.line((x - upper, y), (x + lower, y + 12), "2")
            art.line((x + upper, y), (x - lower, y + 12), "2")
        for side in (-1, 1):
            _strut(art, (x + side * 3, 0), (x + side * 10, height), "31")
        art.box(x - 12, height - 4, 25, 4, "32k")
    return art


def tower(width: int, height: int) -> Canvas:
    """A cooling tower from close by, on its ring of raked legs."""
    art = Canvas(width, height)
    middle, skirt = width // 2, height - 40
    radii = hyperboloid(height, (middle - 2) / 1.64)
    for y, radius in enumerate(radii[:skirt]):
        for x in range(middle - round(radius), middle + round(radius)):
            across = (x - middle) / radius
            rib = int((across + 0.25 * across**3 + 2) * 11)
            seam = rib != int(((x + 1 - middle) / radius + 0.25 * across**3 + 2) * 11)
            stain = y < 26 + noise(rib) * 70
            level = 0.72 - abs(across - 0.5) * 0.42 - stain * 0.13 - (seam or y % 32 == 0) * 0.17
            key = dither("kn123", level, x, y, 3)
            if 16 <= y < 32:
                key = dither("kabc" if rib // 2 % 2 else "n234", level + 0.1, x, y, 3)
            art.dot(x, y, key)
    for y, tones in (
        (0, "234454"),
        (1, "123343"),
        (2, "112232"),
        (5, "k"),
        (skirt - 5, "122343"),
        (skirt - 1, "k"),
    ):
        art.upright(middle - round(radii[y]), y, round(radii[y]) * 2, 1, tones)
    reach = int(radii[skirt])
    for x in range(middle - reach + 4, middle + reach - 8, 22):
        for lean in (-11, 11):
            art.line((x, skirt), (x + lean, height), "n", 4)
            art.line((x + 2, skirt), (x + lean + 2, height), "2")
    art.disc(middle, 112, 30, "u")
    art.disc(middle, 112, 26, "n")
    forms.bolt(art, middle - 13, 93, "c", 4.4)
    write(art, "UNIT 2", middle, 150, "3", 2)
    return art


def wire(width: int, rise: int, sag: int) -> Canvas:
    """A line between the middles of two cells, the right one `rise` pixels higher."""
    art = Canvas(width + 16, (abs(rise) + sag + 31) // 16 * 16)
    start = 8 + max(rise, 0)
    for drop, key in ((0, "4"), (1, "k")):
        points: list[Point] = [
            (8 + x, start + drop - rise * x / width + 4 * sag * x * (width - x) / width**2)
            for x in range(width + 1)
        ]
        forms.trace(art, points, key)
    return art
