"""Where the robots rest: the hearth and the furniture round it."""

import math

from ..foundry.lettering import write
from ..foundry.molten import burn
from ..foundry.walls import masonry
from ..maps.canvas import Canvas
from .garden import foliage, pot
from .shop import Grids, stand
from .signs import board


def _portrait(art: Canvas, grids: Grids) -> None:
    board(art, 28, 22, 56, 32, "yOc", "u")
    head = grids["sleeper"].crop(0, 0, 14, 14)
    for x, y, ramp in ((33, 50, "oRra"), (65, 50, "lGgf"), (49, 48, "SsUu")):
        stand(art, head.recoloured("5432S", ramp + "w"), x, y)
    art.rect(50, 48, 12, 2, "U")


def hearth(grids: Grids, phase: float) -> Canvas:
    art = Canvas(112, 128)
    bricks = masonry("bdccccd")
    for x, y in art.points():
        half = 34 if y < 68 else 44
        if abs(x - 55.5) < half:
            art.dot(x, y, "b" if x - 55.5 > half - 3 else bricks.at(x, y % 64))
    art = art.outlined()
    _portrait(art, grids)
    art.arch(27, 80, 58, 48, "k")
    art.arch(28, 81, 56, 47, "4")
    for stone in range(1, 10):
        angle = stone * math.pi / 10
        art.line((55.5, 109), (55.5 + 28 * math.cos(angle), 109 - 28 * math.sin(angle)), "2")
    art.arch(33, 86, 46, 42, "k")
    art.arch(35, 88, 42, 36, "p")
    burn(art, phase, 127, 36)
    for start, end in (((42, 121), (64, 117)), ((50, 117), (68, 121))):
        art.line(start, end, "a", 3)
    art.level(8, 124, 96, 4, "5432")
    art.rect(7, 66, 98, 8, "k")
    art.level(8, 67, 96, 6, "eddcba")
    stand(art, grids["kettle"], 86, 67)
    stand(art, grids["mug"], 38, 67)
    stand(art, grids["mug"].recoloured("R", "U"), 47, 67)
    stand(art, grids["oilcan"], 62, 67)
    plant = Canvas(32, 32)
    pot(plant, 16, 24, 4)
    foliage(plant, 16, 19, 7, 6, "fgG")
    art.paste(plant.outlined(), 2, 35)
    return art


def _cat(art: Canvas, grids: Grids, x: int, floor: int, frame: int) -> None:
    tail = grids["cat-tail"]
    stand(art, tail.mirrored() if frame % 2 else tail, x + 18 - frame % 2 * 2, floor - 3)
    stand(art, grids["cat"], x, floor)


def sofa(grids: Grids, frame: int) -> Canvas:
    art = Canvas(64, 32)
    for x in (6, 31):
        art.oval(x + 13, 11, 15, 7, "r")
        art.oval(x + 13, 10, 13, 5, "R")
        art.oval(x + 13, 12, 14, 5, "r")
        art.rect(x, 12, 27, 9, "r")
        art.rivets((x + 7, x + 13, x + 19), (11, 16), "aR")
        art.level(x + 1, 20, 24, 5, "oRRra")
    art.level(4, 25, 56, 4, "rraa")
    for x in (5, 59):
        art.upright(x - 3, 18, 7, 10, "Rrra")
        art.boss(x, 17, 4, "oRr")
        art.rect(x - 1, 29, 3, 3, "d")
    art.box(43, 12, 10, 9, "Ggf")
    art = art.outlined()
    _cat(art, grids, 12, 21, frame)
    return art


def hoard(grids: Grids, frame: int) -> Canvas:
    """The other cat, on all that has ever gone missing."""
    art = Canvas(64, 32)
    for x, y in ((8, 29), (16, 28), (47, 28), (55, 29), (12, 24), (51, 24)):
        art.boss(x, y, 3.6, "edb")
        art.dot(x, y, "k")
    art.oval(32, 27, 16, 5, "V")
    art.oval(32, 25, 14, 3, "m")
    art = art.outlined()
    stand(art, grids["spanner"].transposed(), 2, 22)
    stand(art, grids["mug"], 52, 21)
    grey = {name: grids[name].recoloured("yOoce", "5432w") for name in ("cat", "cat-tail")}
    _cat(art, grey, 22, 25, frame)
    return art


def table(grids: Grids) -> Canvas:
    """Tea for two."""
    art = Canvas(80, 32)
    art.upright(38, 20, 4, 11, "dcba")
    art.level(32, 30, 16, 2, "ca")
    for x in range(22, 58):
        for y in range(15, 22 + (x % 6 < 3)):
            art.dot(x, y, "weR"[x // 3 % 2 + y // 3 % 2])
    chair = Canvas(16, 32)
    chair.upright(2, 8, 2, 24, "db")
    chair.upright(12, 24, 2, 8, "db")
    chair.level(2, 22, 13, 3, "Ggb")
    chair.boss(3, 8, 2, "edb")
    art.paste(chair, 3)
    art.paste(chair.mirrored(), 61)
    art = art.outlined()
    stand(art, grids["oilcan"], 33, 15)
    stand(art, grids["mug"].mirrored(), 24, 15)
    stand(art, grids["mug"], 50, 15)
    return art


def clock(swing: int) -> Canvas:
    art = Canvas(32, 48)
    art.line((15, 24), (15 + swing, 40), "d")
    art.boss(15.5 + swing, 41, 3.4, "yOc")
    art.polygon([(3, 11), (15, 1), (28, 11)], "r")
    art.box(6, 10, 20, 19, "dcb")
    art.line((3, 11), (15, 1), "R")
    art.disc(16, 19, 8, "a")
    art.disc(16, 19, 7, "e")
    art.line((16, 19), (16, 14), "k")
    art.line((16, 19), (12, 21), "k")
    art.rect(14, 6, 3, 3, "k")
    return art.outlined()


def gramophone(grids: Grids, frame: int) -> Canvas:
    art = Canvas(32, 64)
    art.box(5, 46, 22, 16, "dcb")
    art.box(8, 50, 16, 9, "abd")
    for x in (6, 23):
        art.rect(x, 62, 3, 2, "b")
    art.level(8, 44, 14, 2, "3k")
    art.line((7, 45), (6, 37), "d", 2)
    art.polygon([(6, 37), (17, 22), (24, 37)], "d")
    art.line((6, 36), (16, 23), "e")
    art.oval(21, 29, 6, 9, "O")
    art.oval(21, 29.5, 4, 7, "c")
    art.oval(20, 31, 2, 3, "a")
    art = art.outlined()
    x, y = 22 + frame % 2 * 2, 17 - frame * 4
    art.rect(x, y, 3, 2, "e")
    art.rect(x + 2, y - 5, 1, 5, "e")
    art.rect(x + 3, y - 5, 2, 1, "e")
    stand(art, grids["parrot"], 8, 26 - frame % 2)
    return art


def controls() -> Canvas:
    """The brass panel over the three dials, with a gauge for each."""
    art = Canvas(176, 48)
    art.level(20, 30, 136, 4, "dcba")
    for place, tones in enumerate(("Gg", "Oo", "Rr")):
        x = 24 + place * 64
        art.upright(x - 2, 30, 4, 18, "cdba")
        art.boss(x, 31, 11, "edb")
        art.disc(x, 31, 8, "a")
        art.disc(x, 31, 7, tones[0])
        art.disc(x, 32, 5, "e")
        art.line((x, 33), (x - 4 + place * 4, 28), "k")
    art.box(56, 4, 64, 13, "edb")
    write(art, "WORKLOAD", 88, 8, "a")
    art.rivets((59, 116), (9,), "wb")
    art.upright(86, 17, 4, 3, "cdba")
    return art.outlined()
