"""The repair shop's benches, tools and stores."""

import math

from ..foundry.lettering import write
from ..maps.canvas import Canvas, dither, noise

Grids = dict[str, Canvas]


def stand(art: Canvas, thing: Canvas, x: int, floor: int) -> None:
    """Outline a grid and set it down with its feet on a row."""
    inked = thing.crop(-1, -1, thing.width + 2, thing.height + 2).outlined()
    art.paste(inked, x - 1, floor - thing.height - 1)


def pegboard(grids: Grids) -> Canvas:
    art = Canvas(80, 32)
    art.box(1, 1, 78, 30, "dcb")
    art.box(3, 3, 74, 26, "abb")
    art.rivets(range(6, 76, 4), range(5, 28, 4), "a ")
    x = 7
    for name in ("saw", "hammer", "spanner", "pliers", "driver", "driver", "spanner"):
        stand(art, grids[name], x, 7 + x % 3 + grids[name].height)
        x += grids[name].width + 4
    return art.outlined()


def bench(grids: Grids, frame: int) -> Canvas:
    """The old mechanic, welding a patient back together."""
    art = Canvas(96, 48)
    for x in (32, 88):
        art.upright(x, 34, 4, 14, "dcba")
    art.box(62, 35, 26, 11, "cba")
    for y in (36, 41):
        art.box(64, y, 22, 4, "dcb")
        art.rect(73, y + 1, 4, 1, "y")
    art.level(29, 31, 66, 4, "edcb")
    art.line((88, 30), (91, 16), "3", 2)
    art.line((91, 16), (78, 9), "3", 2)
    art.lathe(75, 8, [2, 3, 4, 5, 6, 6], "oRRr")
    art.rect(72, 14, 6, 2, "y")
    art = art.outlined()
    stand(art, grids["sleeper"].transposed().recoloured("SG", "3R"), 42, 32)
    stand(art, grids["oilcan"], 66, 31)
    stand(art, grids["mug"], 81, 31)
    stand(art, grids["mechanic"], 6, 48)
    arm = Canvas(96, 48)
    arm.line((22, 35), (30, 27), "4", 2)
    arm.line((30, 27), (37, 22 + frame % 2), "5", 2)
    arm.line((37, 22 + frame % 2), (42, 22), "O")
    art.paste(arm.outlined())
    if frame < 4:
        art.disc(44, 22, 2 + frame % 2, "S")
        art.disc(44, 22, 1.3, "w")
        for spark in range(6):
            angle, reach = -noise(spark, frame) * math.pi, 5 + (spark + frame) % 4 * 3
            art.dot(round(44 + reach * math.cos(angle)), round(22 + reach * math.sin(angle)), "y")
    return art


def shelves(grids: Grids, seed: int) -> Canvas:
    art = Canvas(64, 80)
    art.box(2, 4, 60, 76, "cba")
    art.box(5, 7, 54, 71, "kna")
    art.level(0, 2, 64, 4, "dcbk")
    for shelf, floor in enumerate(range(23, 80, 18)):
        x = 8
        for place in range(4):
            kind = (shelf * 3 + place * (shelf % 2 + 1) + seed) % 6
            if kind == 0:
                stand(art, grids["jar"], x + 2, floor)
            elif kind == 1:
                for book in range(3):
                    height = 9 + (book + shelf) % 3 * 2
                    art.box(x + book * 4, floor - height, 4, height, ("Rra", "gf1", "Uun")[book])
                    art.rect(x + book * 4 + 1, floor - height + 2, 2, 1, "d")
            elif kind == 2:
                art.box(x, floor - 9, 11, 9, "dcb")
                art.rect(x + 3, floor - 6, 5, 3, "e")
            elif kind == 3:
                stand(art, grids["sleeper"].crop(1, 2, 12, 8).recoloured("S", "2"), x, floor)
            elif kind == 4:
                art.boss(x + 6, floor - 5, 5.5, "dcb")
                art.disc(x + 6, floor - 5, 2, "k")
            else:
                for left, top, tones in ((0, 6, "3Uu"), (6, 6, "3Rr"), (3, 12, "3gf")):
                    art.level(x + left, floor - top, 5, 6, "4" + tones + "23")
            x += 12
        art.level(4, floor, 56, 3, "dba")
    return art.outlined()


def pod(grids: Grids, frame: int, occupied: bool) -> Canvas:
    """A charging bay."""
    art = Canvas(32, 64)
    art.upright(14, 0, 4, 14, "cdcb")
    art.arch(1, 10, 30, 54, "c")
    art.arch(2, 10, 27, 54, "e")
    art.arch(3, 12, 26, 52, "d")
    art.arch(5, 22, 22, 37, "k")
    art.arch(6, 23, 20, 35, "p")
    for x, y in art.points():
        if art.at(x, y) == "p":
            art.dot(x, y, dither("nffg" if occupied else "kn1f", (y - 22) / 36, x, y, 1.5))
    art.box(8, 15, 16, 6, "kkb")
    for cell in range(1 + frame if occupied else 4):
        art.level(9 + cell * 4, 16, 3 - (cell == 3), 4, "lGGg")
    if occupied:
        stand(art, grids["sleeper"], 9, 56)
        if frame:
            write(art, "Z", 18 + frame, 35 - frame * 3, "S")
    else:
        art.cable((16, 24), (21, 40), 8, "3")
        art.box(19, 38, 4, 5, "yOc")
    art.line((8, 34), (11, 28), "g")
    art.level(1, 57, 30, 7, "5432221")
    art.rivets(range(5, 30, 7), (60,), "Ok")
    return art.outlined()


def van() -> Canvas:
    """The breakdown van, itself up on a jack."""
    art = Canvas(112, 64)
    art.line((34, 34), (9, 8), "O", 4)
    art.line((34, 37), (9, 11), "c", 2)
    art.line((10, 9), (56, 20), "3")
    art.rect(9, 12, 1, 12, "4")
    art.disc(9, 27, 3.5, "5")
    art.disc(8, 26, 2, ".")
    art.level(12, 34, 48, 19, "Gggggeeggfff")
    art.arch(56, 14, 34, 39, "g")
    art.rect(56, 20, 12, 33, "g")
    art.rect(63, 14, 16, 2, "G")
    art.level(84, 32, 20, 21, "GGggggeeggfff")
    art.level(56, 42, 30, 11, "eeegggffff")
    art.polygon([(62, 20), (79, 20), (85, 32), (62, 32)], "k")
    art.polygon([(63, 21), (78, 21), (83, 31), (63, 31)], "u")
    art.line((67, 29), (73, 23), "s")
    art.rect(59, 22, 1, 28, "f")
    art.rect(62, 36, 5, 1, "5")
    art.lathe(71, 9, [2, 3, 3, 3, 4], "oyOo")
    art.boss(104, 38, 3.6, "wyO")
    art.level(100, 49, 9, 4, "w543")
    write(art, "RESCUE", 35, 36, "e")
    for x in (28, 88):
        art.disc(x, 52, 12, "f")
        art.disc(x, 53, 10, "k")
    art.rect(10, 54, 96, 10, ".")
    art.boss(28, 55, 9, "21n")
    art.boss(28, 55, 4.5, "w53")
    art.boss(88, 51, 3.5, "dcb")
    art.polygon([(88, 54), (94, 63), (82, 63)], "R")
    art.polygon([(88, 58), (90, 62), (86, 62)], "k")
    return art.outlined()


def tyres() -> Canvas:
    art = Canvas(32, 32)
    for x, y in ((3, 24), (6, 16), (4, 8)):
        art.level(x + 1, y, 21, 8, "322211nk")
        art.level(x, y + 2, 23, 4, "2211")
        for tread in range(x + 2, x + 22, 3):
            art.line((tread, y + 2), (tread + 1, y + 5), "n")
    return art.outlined()


def blueprint() -> Canvas:
    art = Canvas(48, 48)
    art.box(3, 5, 42, 36, "Uun")
    for x, y, width, height in ((10, 11, 14, 10), (12, 22, 10, 8), (11, 31, 5, 5), (18, 31, 5, 5)):
        art.box(x, y, width, height, "sus")
    art.rivets((15, 19), (15,), "SS")
    art.rect(13, 8, 1, 3, "s")
    art.box(22, 24, 6, 4, "sus")
    for y in (12, 15, 18, 28, 31, 34):
        art.rect(30, y, 7 + y % 5, 1, "U")
    art.rivets((5, 42), (7, 37), "Rk")
    return art.outlined()


def notice(lines: tuple[str, ...]) -> Canvas:
    """Chalk on a slate."""
    art = Canvas(64, 32)
    art.box(2, 1, 60, 30, "dcb")
    art.box(4, 3, 56, 26, "k1n")
    for row, line in enumerate(lines):
        write(art, line, 32, 6 + row * 7, "54O"[row])
    return art.outlined()


def pointer(grids: Grids) -> Canvas:
    art = Canvas(16, 32)
    art.upright(7, 20, 3, 12, "cba")
    art.box(1, 10, 14, 11, "cba")
    art.paste(grids["arrow"], 3, 12)
    return art.outlined()
