"""The hub's own sprites: the practice target and the bays' doors."""

import math

from ..actors.sheet import Animation, Sprite
from ..foundry.cels import cel
from ..maps.canvas import Canvas, dither

DOOR = (32, 48)


def _target(lean: int, height: int = 16) -> Canvas:
    """A tin bullseye that nods on a spring."""
    art = Canvas(32, 32)
    x, y = 16 + lean, 31 - height
    for turn, row in enumerate(range(27, y, -2)):
        art.level(14 + lean * turn // 5, row, 5, 2, "52")
    art.level(10, 28, 12, 3, "edb")
    for radius, key in ((9, "w"), (8, "R"), (6, "w"), (4, "R"), (2, "y")):
        art.disc(x, y, radius, key)
    art.rim(2, 2, "R", "r")
    art.rim(1, 1, "w", "4")
    return art.outlined()


def target() -> Sprite:
    anchor = (16, 32)
    nodding = Animation([cel(_target(lean), anchor) for lean in (0, 1, 0, -1)], 12)
    flat = Animation([cel(_target(0, 9), anchor)])
    return Sprite("target", (32, 32), anchor, {"idle": nodding, "move": nodding, "squashed": flat})


def _doorway(lamp: str) -> Canvas:
    """A steel arch with its opening marked `p`; the lamp's tones run from light to dark."""
    art = Canvas(*DOOR)
    art.arch(0, 2, 32, 46, "k")
    art.arch(1, 3, 30, 45, "3")
    art.arch(1, 3, 29, 45, "5")
    art.arch(2, 4, 28, 44, "4")
    art.arch(4, 7, 24, 41, "k")
    art.arch(5, 8, 22, 40, "p")
    art.rivets((2, 29), range(20, 46, 7), "w2")
    art.disc(16, 4.5, 4.5, "k")
    art.boss(16, 4.5, 3.5, lamp)
    return art


def _open(frame: int) -> Canvas:
    """Daylight, and an arrow that says to press up."""
    art = _doorway("lGg")
    for x, y in art.points():
        if art.at(x, y) == "p":
            ripple = 0.07 * math.sin(y / 2.5 + frame * math.tau / 6)
            art.dot(x, y, dither("oOyw", (y - 4) / 44 - abs(x - 15.5) / 40 + ripple, x, y, 2))
    arrow = Canvas(16, 16)
    arrow.lathe(8, 1, [1, 2, 3, 4, 5, 6, 2, 2, 2, 2, 2], "lGGg")
    art.paste(arrow.outlined(), 8, 15 + (0, 0, 1, 2, 2, 1)[frame])
    return art


def _shut(locked: bool) -> Canvas:
    art = _doorway("Rra")
    for x, y in art.points():
        if art.at(x, y) == "p":
            art.dot(x, y, "3221"[y % 4] if y < 43 else "dn"[(x + y) % 6 < 3])
    if locked:
        lock = Canvas(16, 20)
        lock.arch(3, 1, 10, 10, "5")
        lock.arch(5, 3, 6, 8, ".")
        lock.box(2, 8, 12, 10, "yOc")
        lock.disc(8, 12, 1.6, "k")
        lock.rect(7, 13, 2, 3, "k")
        art.paste(lock.outlined(), 8, 17)
    return art


def door() -> Sprite:
    anchor = (16, 48)
    animations = {
        "closed": Animation([cel(_shut(locked=False), anchor)]),
        "open": Animation([cel(_open(frame), anchor) for frame in range(6)], 6),
        "locked": Animation([cel(_shut(locked=True), anchor)]),
    }
    return Sprite("bay-door", DOOR, anchor, animations)
