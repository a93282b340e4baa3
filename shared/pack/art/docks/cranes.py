"""Cranes, in parts that a plan can put together, and the supports of belts and piers."""

from ..maps.canvas import Canvas
from .paint import letter, pane, ring, streak, stripes, strut, truss, wheel


def leg() -> Canvas:
    art = Canvas(32, 48)
    for y in (0, 24):
        strut(art, (6, y), (24, y + 22), "cb")
        strut(art, (24, y), (6, y + 22), "dc")
        art.level(6, y, 20, 2, "db")
    for x in (2, 24):
        art.upright(x, 0, 6, 48, "bedccb")
        art.box(x - 1, 0, 8, 7, "edb")
        art.rivets((x + 1, x + 4), (2,), "wb")
    return art


def boom() -> Canvas:
    art = Canvas(32, 16, wrap=True)
    for x in (0, 16):
        strut(art, (x, 12), (x + 8, 2), "dc")
        strut(art, (x + 8, 2), (x + 16, 12), "cb")
    art.level(0, 0, 32, 4, "bedb")
    art.level(0, 11, 32, 5, "edb42")
    return art


def head() -> Canvas:
    """The winding house and its stays, which stand on a boom."""
    art = Canvas(224, 80)
    for foot in (2, 44, 221):
        art.line((112, 5), (foot, 79), "2")
    strut(art, (96, 79), (110, 4), "bedcb")
    strut(art, (126, 79), (111, 4), "bedcb")
    art.level(104, 32, 16, 3, "edb")
    art.boss(113, 6, 5, "w42")
    house = Canvas(80, 48)
    house.box(3, 14, 72, 34, "w54")
    for x in range(7, 72, 4):
        house.rect(x, 18, 1, 28, "4")
    house.level(1, 11, 76, 4, "PRra")
    house.box(8, 22, 42, 13, "uun")
    letter(house, "ATLAS", 29, 25, "w")
    pane(house, 56, 22, 14, 10)
    streak(house, 53, 15, 16, "cd")
    art.paste(house.outlined("2"), 120, 32)
    return art


def cab() -> Canvas:
    art = Canvas(48, 32)
    art.rect(12, 0, 24, 4, "2")
    art.polygon([(3, 4), (42, 4), (42, 29), (11, 29), (3, 19)], "5")
    art.rect(3, 4, 40, 2, "w")
    pane(art, 6, 8, 13, 11)
    pane(art, 21, 8, 9, 11)
    art.box(33, 8, 8, 16, "445")
    stripes(art, 11, 26, 32, 3)
    return art.outlined("2")


def bogie() -> Canvas:
    art = Canvas(64, 32)
    for x in (9, 22, 42, 55):
        wheel(art, x, 27, 5)
    art.polygon([(3, 24), (16, 10), (47, 10), (60, 24)], "c")
    art.rim(0, -1, "c", "e")
    stripes(art, 4, 21, 56, 4, "Oa")
    art.boss(32, 15, 3.5, "542")
    return art.outlined("a")


def luffer() -> Canvas:
    """An old quay crane, with a net of sacks on its hook."""
    art = Canvas(192, 192)
    truss(art, (58, 98), (170, 8), (18, 4), 14, "Ggf")
    art.line((36, 52), (170, 8), "2")
    art.line((36, 52), (112, 54), "2")
    strut(art, (18, 96), (35, 52), "Ggf")
    strut(art, (52, 96), (36, 52), "Ggf")
    for start, end in (((24, 150), (72, 174)), ((64, 150), (16, 174))):
        strut(art, start, end, "gf")
    strut(art, (28, 134), (10, 190), "fGggf")
    strut(art, (57, 134), (75, 190), "fGggf")
    art.level(22, 132, 46, 7, "fGgggff")
    art.level(14, 174, 62, 3, "Ggf")
    art.upright(32, 124, 26, 8, "3432121")
    house = Canvas(80, 48)
    house.box(2, 18, 14, 22, "432")
    house.box(14, 8, 52, 34, "edc")
    for x in range(18, 64, 4):
        house.rect(x, 12, 1, 28, "c")
    house.level(11, 5, 58, 4, "Ggff")
    pane(house, 46, 14, 18, 13)
    house.rect(54, 14, 1, 13, "e")
    house.boss(28, 23, 8, "ww4")
    letter(house, "7", 28, 20, "r")
    art.paste(house.outlined("a"), 2, 82)
    art.boss(171, 11, 5, "542")
    art.rect(174, 12, 1, 48, "2")
    art.box(171, 56, 7, 7, "yOc")
    for x in (163, 174, 185):
        art.line((174, 63), (x, 80), "b")
    art.oval(174.5, 86, 14, 12, "b")
    for x, y in ((168, 83), (180, 82), (174, 90)):
        art.boss(x, y, 7, "edc")
    for x, y in art.points():
        if y > 72 and x > 158 and art.at(x, y) in "edc" and 0 in ((x + y) % 6, (x - y) % 6):
            art.dot(x, y, "b")
    for x in (12, 77):
        wheel(art, x, 188, 4)
    return art


def rope() -> Canvas:
    art = Canvas(16, 16)
    art.upright(3, 0, 2, 16, "41")
    art.rivets((3,), range(0, 16, 4), "2 ")
    return art


def sheave() -> Canvas:
    art = rope()
    ring(art, 8, 6, (1, 5.5), "yOdb")
    art.rect(7, 0, 2, 7, "2")
    return art


def trestle() -> Canvas:
    art = Canvas(16, 16)
    art.line((4, 0), (11, 7), "2")
    art.line((11, 8), (4, 15), "3")
    for x in (2, 11):
        art.upright(x, 0, 3, 16, "432")
    return art


def pile() -> Canvas:
    art = Canvas(16, 32)
    art.upright(4, 0, 8, 32, "acdccbba")
    for x, y, length in ((7, 2, 7), (9, 14, 9), (6, 22, 6)):
        art.rect(x, y, 1, length, "b")
    art.level(3, 11, 10, 3, "431")
    return art


def stanchion() -> Canvas:
    art = Canvas(16, 16)
    art.upright(6, 0, 4, 16, "2432")
    art.level(5, 7, 6, 2, "42")
    return art


def nameboard() -> Canvas:
    art = Canvas(192, 32)
    art.box(2, 3, 188, 23, "ww4")
    art.box(4, 5, 184, 19, "nuU")
    letter(art, "HEAVY HAULAGE", 96, 7, "wn", 2)
    return art.outlined()


def beacon(frame: int) -> Canvas:
    """A turning lamp that hangs from a boom."""
    art = Canvas(16, 16)
    art.level(4, 1, 8, 3, "542")
    art.lathe(8, 4, (4, 4, 4, 4, 4, 3, 2), "Rrra")
    art.upright(4 + frame * 2, 4, 2, 5, "yO")
    return art.outlined()


def grab() -> Canvas:
    """A clamshell bucket, for the end of a chain."""
    art = Canvas(48, 48)
    for side in (-1, 1):
        strut(art, (23 + side * 2, 6), (23 + side * 17, 26), "43")
        jaw = [(24 + side * across, y) for across, y in ((2, 22), (21, 24), (19, 36), (8, 45))]
        art.polygon(jaw, "4" if side < 0 else "3")
        art.line(jaw[0], jaw[1], "5")
        for rib in (8, 14):
            art.line((24 + side * rib, 25), (24 + side * (rib // 2 + 5), 46 - rib // 2), "2")
    art.upright(22, 0, 4, 22, "5432")
    art.box(18, 2, 12, 8, "edc")
    art.boss(24, 23, 4, "542")
    return art.outlined("2")
