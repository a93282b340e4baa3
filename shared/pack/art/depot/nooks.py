"""Little rooms and finds, set into the Depot's stonework."""

from ..foundry.lettering import write
from ..maps.canvas import Canvas, dither
from .shop import Grids, stand


def _room(width: int, height: int, lamp: int) -> Canvas:
    """Striped wallpaper round a lamp, in a closed frame."""
    art = Canvas(width, height)
    art.box(1, 1, width - 2, height - 2, "cba")
    art.rect(4, 4, width - 8, height - 8, "k")
    for x in range(5, width - 5):
        for y in range(5, height - 5):
            level = 1.05 - (abs(x - lamp) + abs(y - 14)) / 80 - 0.1 * (x % 8 < 2)
            art.dot(x, y, dither("nabc", level, x, y, 2))
    art.rect(lamp, 5, 1, 5, "k")
    art.lathe(lamp, 9, [2, 3, 4, 5], "gGgf")
    art.rect(lamp - 2, 13, 4, 2, "y")
    return art.outlined()


def bunks(grids: Grids, frame: int) -> Canvas:
    """The night shift, asleep."""
    art = _room(112, 64, 56)
    head = grids["sleeper"].crop(0, 2, 14, 8)
    for x in (9, 65):
        for y, quilt in ((32, "RU"[x > 9]), (54, "gO"[x > 9])):
            art.box(x + 2, y - 5, 9, 5, "w54")
            stand(art, head, x + 3, y - 3)
            art.oval(x + 26, y - 2, 11, 6 + frame % 2 / 2, "k")
            art.oval(x + 26, y - 2, 10, 5 + frame % 2 / 2, quilt)
            art.rivets(range(x + 20, x + 34, 4), (y - 4,), "e ")
            art.level(x, y, 38, 5, "dcbaa")
            write(art, "Z", x + 19 + frame, y - 13 - frame, "S")
        for post in (x, x + 37):
            art.upright(post, 16, 2, 43, "db")
    stand(art, grids["oilcan"], 51, 59)
    return art


def laundry(grids: Grids) -> Canvas:
    art = _room(96, 48, 20)
    art.cable((30, 10), (90, 10), 4, "e")
    for x, y, tones in ((38, 13, "oRr"), (52, 15, "w54"), (66, 15, "Ggf"), (79, 13, "sUu")):
        art.box(x, y, 5, 11, tones)
        art.box(x, y + 8, 8, 4, tones)
        art.dot(x + 2, y - 1, "O")
    art.box(9, 21, 22, 22, "543")
    art.boss(20, 34, 7, "w31")
    art.disc(20, 34, 4.5, "U")
    art.rect(18, 32, 3, 1, "S")
    art.rivets((12, 16), (23,), "Rk")
    art.lathe(48, 35, [10, 9, 9, 9, 8, 8, 8, 7], "dedc")
    stand(art, grids["cat"].crop(0, 0, 8, 6), 44, 36)
    stand(art, grids["jar"], 72, 43)
    return art


def roots() -> Canvas:
    art = Canvas(80, 64)
    for start, bend, end in (
        ((38, 0), (26, 16), (8, 24)),
        ((42, 0), (54, 20), (72, 30)),
        ((40, 0), (36, 30), (44, 58)),
        ((36, 28), (24, 38), (20, 50)),
        ((54, 20), (54, 34), (62, 46)),
    ):
        art.line(start, bend, "b", 4 if start[1] == 0 else 2)
        art.line(start, bend, "c")
        art.line(bend, end, "b", 2)
    return art.outlined()


def drain() -> Canvas:
    """A copper pipe and its stopcock."""
    art = Canvas(96, 32)
    art.level(6, 14, 84, 8, "bcdcbbaa")
    for x in (6, 30, 62, 86):
        art.level(x, 12, 4, 12, "cddcbba")
    art.upright(46, 7, 4, 8, "432")
    art.level(41, 5, 14, 3, "oRr")
    return art.outlined()
