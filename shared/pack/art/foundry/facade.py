"""What is built into or bolted onto the face of solid brick."""

import math
from itertools import pairwise

from ..maps.canvas import Canvas
from .lettering import write


def flue() -> Canvas:
    """A barred arch with a fire behind it."""
    art = Canvas(48, 32)
    art.arch(4, 1, 40, 31, "k")
    art.arch(5, 2, 38, 30, "c")
    art.arch(7, 4, 34, 28, "b")
    for end in ((5, 19), (8, 10), (15, 4), (24, 2), (32, 4), (39, 10), (42, 19)):
        art.line((24, 22), end, "a")
    art.arch(10, 7, 28, 25, "k")
    for across, down, key in ((13, 17, "a"), (12, 11, "r"), (9, 6, "o"), (5, 3, "O")):
        art.oval(24, 30, across, down, key)
    for x in range(13, 36, 5):
        art.upright(x, 9 + abs(x - 23) // 3, 2, 22, "1k")
    art.level(3, 29, 42, 3, "cbk")
    return art


def casement(lit: bool) -> Canvas:
    """An arched window."""
    art = Canvas(32, 48)
    art.arch(3, 3, 26, 40, "k")
    art.arch(4, 4, 24, 39, "c")
    art.arch(7, 7, 18, 36, "k")
    art.arch(8, 8, 16, 34, "b")
    art.level(8, 20, 16, 22, "cccdddO")
    for y in (19, 27, 35):
        art.rect(8, y, 16, 1, "k")
    art.rect(15, 8, 2, 34, "k")
    art.rect(17, 28, 7, 7, "a")
    if not lit:
        art = art.recoloured("bcdOa", "nNNvk")
        art.line((9, 26), (14, 21), "V")
    for x, y in art.points():
        if art.at(x, y) in "cN" and (y < 20 or not 7 < x < 24):
            art.dot(x, y, "a" if y % 6 == 1 else "c" if x < 16 else "b")
    art.level(2, 42, 28, 4, "dcak")
    return art


def cornice() -> Canvas:
    art = Canvas(16, 16)
    art.level(0, 3, 16, 11, "kcbbakaaaak")
    for x in (1, 9):
        art.box(x, 8, 5, 5, "cbk")
    return art


def buckstay() -> Canvas:
    """An iron strap that holds hot brickwork together."""
    art = Canvas(16, 32)
    art.upright(2, 0, 13, 32, "k32111111121k")
    art.rivets((6, 10), range(3, 32, 8), "3k")
    art.rect(0, 12, 16, 9, "k")
    art.box(1, 13, 14, 7, "32n")
    art.rivets((3, 7, 11), (15,), "4n")
    return art


def clock() -> Canvas:
    art = Canvas(64, 64)
    art.disc(33, 33, 29, "k")
    art.boss(32, 32, 28, "dcb")
    art.boss(32, 32, 24, "kad")
    art.disc(32, 32, 22, "3")
    art.disc(33, 33, 20, "4")
    for hour in range(12):
        dx, dy = math.sin(hour * math.tau / 12), math.cos(hour * math.tau / 12)
        art.line(
            (31 + dx * 17, 31 + dy * 17), (31 + dx * 20, 31 + dy * 20), "n", 1 + (hour % 3 == 0)
        )
        art.dot(round(31.5 + dx * 26), round(31.5 + dy * 26), "e")
    art.line((31, 31), (24, 40), "a", 2)
    art.line((31, 31), (43, 20), "a", 2)
    art.boss(32, 32, 3, "cbk")
    return art


def mural() -> Canvas:
    """Lettering painted on long ago, worn through at the mortar."""
    art = Canvas(96, 48)
    write(art, "IRON", 48, 3, "d", 4)
    write(art, "AND STEEL", 48, 29, "c", 2)
    art.level(10, 42, 76, 2, "cb")
    art.rect(0, 7, 96, 1, ".")
    art.rect(0, 15, 96, 1, ".")
    return art


def crack() -> Canvas:
    """The tell of a false wall: light leaks through it."""
    art = Canvas(32, 48)
    branches = (
        ((30, 26), (24, 23), (22, 15), (15, 15), (13, 7), (7, 4)),
        ((24, 23), (18, 31), (9, 31), (6, 38)),
        ((18, 31), (22, 38), (20, 45)),
    )
    for key, weight, shift in (("k", 3, -1), ("O", 1, 0)):
        for branch in branches:
            for (x, y), (to_x, to_y) in pairwise(branch):
                art.line((x + shift, y + shift), (to_x + shift, to_y + shift), key, weight)
    art.disc(23, 24, 2, "y")
    return art
