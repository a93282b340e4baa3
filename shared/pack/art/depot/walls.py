"""The Depot's back walls, joinery, windows and lamps."""

import math

from ..maps.canvas import Canvas, dither, noise


def boards() -> Canvas:
    art = Canvas(96, 96, "a")
    for x in range(0, 96, 12):
        art.rect(x, 0, 1, 96, "k")
        joint = int(noise(x, 3) * 88)
        for grain in range(5):
            left, top = x + 3 + int(noise(x, grain) * 7), int(noise(grain, x, 1) * 80)
            art.rect(left, top, 1, 5 + grain * 3, "nb"[grain == 0])
        art.level(x + 1, joint, 11, 2, "kb")
        art.rivets((x + 3, x + 9), (joint + 4,), "bk")
    return art


def wainscot() -> Canvas:
    art = Canvas(32, 32, "f")
    for x in range(0, 32, 8):
        art.upright(x, 6, 2, 22, "n1")
    art.level(0, 2, 32, 6, "kcbbkn")
    art.level(0, 27, 32, 5, "kbaaa")
    return art


def post() -> Canvas:
    art = Canvas(16, 48)
    art.upright(2, 0, 12, 48, "kcbbbbbbbaak")
    for x, y, length in ((6, 2, 14), (9, 10, 20), (5, 28, 12), (8, 38, 8)):
        art.rect(x, y, 1, length, "a")
    return art


def corbel() -> Canvas:
    """The curved braces at the head of a post."""
    art = Canvas(80, 32)
    for x, y in art.points():
        reach = math.hypot(38 - abs(x - 39.5), 34 - y)
        if abs(x - 39.5) < 36 and 31 < reach < 37:
            art.dot(x, y, "a" if reach < 32.5 else "c" if reach > 36 else "b")
    return art.outlined()


def rafter() -> Canvas:
    art = Canvas(48, 16)
    art.level(0, 0, 48, 10, "kcbbbbbaak")
    for x, y, length in ((3, 3, 14), (22, 5, 18), (36, 3, 8)):
        art.rect(x, y, length, 1, "a")
    return art


def window() -> Canvas:
    """Curtains, and a pot on the sill; the panes are clear."""
    art = boards().crop(0, 0, 64, 64)
    art.rect(5, 3, 54, 56, "k")
    art.box(6, 4, 52, 54, "dcb")
    art.rect(9, 7, 46, 48, "k")
    art.rect(10, 8, 44, 46, ".")
    art.upright(31, 8, 3, 46, "cba")
    art.level(10, 28, 44, 2, "ca")
    for y in range(4, 52):
        width = round(15 - 10 * math.sin(min(y / 36, 1) * math.pi / 2) ** 3) + max(0, y - 38) // 4
        for across in range(width + 1):
            key = (
                "k"
                if across == width
                else "O"
                if y in (36, 37)
                else "rRra"[across * 9 // width % 4]
            )
            art.dot(3 + across, y, key)
            art.dot(60 - across, y, key)
    art.level(1, 2, 62, 3, "edk")
    art.level(2, 55, 60, 6, "edcbak")
    return art


def rose() -> Canvas:
    """A round window, glazed like a cog."""
    art = boards()
    art.disc(48, 48, 46, "k")
    art.boss(48, 48, 45, "dcb")
    art.boss(48, 48, 40, "abd")
    art.disc(48, 48, 37, "k")
    art.disc(48, 48, 36, ".")
    for spoke in range(8):
        dx, dy = math.cos(spoke * math.tau / 8), math.sin(spoke * math.tau / 8)
        art.line((47 + dx * 14, 47 + dy * 14), (47 + dx * 36, 47 + dy * 36), "a", 2)
        art.boss(48 + dx * 42, 48 + dy * 42, 2, "eOb")
    art.disc(48, 48, 15, "a")
    art.disc(48, 48, 13, ".")
    return art


def glazing() -> Canvas:
    art = Canvas(32, 48)
    for start, length in (((7, 19), 9), ((8, 23), 4)):
        art.line(start, (start[0] + length, start[1] - length), "s")
    art.level(0, 0, 32, 3, "gfk")
    art.upright(0, 0, 3, 48, "gfk")
    for x, y in art.points():
        if y > 2 and x > 2 and 15 < math.hypot(x - 17, max(0, 18 - y)) < 16.6:
            art.dot(x, y, "f")
    return art


def shingles() -> Canvas:
    """A roof seen from below its eaves."""
    art = Canvas(32, 32, "k", wrap=True)
    for row in reversed(range(5)):
        for x in range(row % 2 * 4, 32, 8):
            art.oval(x + 4, 6 + row * 5.5, 4.4, 5, "k")
            art.oval(x + 4, 5 + row * 5.5, 3.6, 5, "r" if noise(x, row) < 0.7 else "b")
            art.rect(x + 2, 8 + row * 11 // 2, 3, 1, "R")
    art.level(0, 0, 32, 4, "kedk")
    return art


def lantern() -> Canvas:
    art = Canvas(16, 32)
    art.lathe(8, 15, [3, 4, 5, 5, 5, 5, 5, 4, 4, 3], "oOywyOo")
    art.lathe(8, 10, [1, 2, 3, 5, 6], "dedcb")
    art.lathe(8, 25, [4, 4, 2], "dedcb")
    art = art.outlined()
    art.upright(7, 0, 2, 10, "3k")
    return art


def cord() -> Canvas:
    art = Canvas(16, 16)
    art.upright(7, 0, 2, 16, "3k")
    return art


def glow(size: int) -> Canvas:
    """Lamplight, in rings."""
    art = Canvas(size * 16, size * 16)
    for x, y in art.points():
        distance = math.hypot(x + 0.5 - size * 8, y + 0.5 - size * 8) / (size * 8)
        art.dot(x, y, dither(".bcoOy", max(0, 1 - distance) * 1.15, x, y, 2.2))
    return art


def burrow(frame: int) -> Canvas:
    """A clockwork mouse at home under the floor."""
    art = Canvas(48, 32)
    art.arch(3, 2, 42, 29, "k")
    art.arch(5, 4, 38, 26, "b")
    art.arch(10, 7, 28, 23, "c")
    art.level(5, 28, 38, 2, "da")
    art.rect(24, 4, 1, 5, "k")
    art.disc(24.5, 11, 2.5, "y")
    things = Canvas(48, 32)
    things.box(29, 21, 9, 7, "edb")
    things.polygon([(30, 20), (36, 17), (36, 20)], "y")
    things.oval(17, 25, 6, 3.5, "4")
    things.polygon([(20, 22), (26, 25), (20, 27)], "5")
    things.disc(20, 21, 2.2, "P")
    things.dot(22, 24, "k")
    things.rect(14, 19, 1, 3, "O")
    things.rect(12 + frame, 17, 5 - frame * 2, 2, "O")
    art.paste(things.outlined())
    return art


def cellar() -> Canvas:
    """Casks of oil, laid down to age."""
    art = Canvas(64, 32)
    art.oval(32, 26, 31, 25, "v")
    art.oval(32, 27, 28, 23, "k")
    for x, y in ((17, 24), (32, 24), (47, 24), (24.5, 13), (39.5, 13)):
        art.boss(x, y, 7, "32n")
        art.boss(x, y, 5.5, "abb")
        art.rect(int(x) - 2, y - 4, 1, 9, "a")
        art.rect(int(x), y + 1, 2, 2, "d")
    return art
