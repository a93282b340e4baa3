"""The machinery that keeps the tower running: fans, computers and lifts."""

import math

from ..maps.canvas import Canvas, noise
from . import lettering
from .ornament import casting, diamond, plate, polar, portal, ring, sunburst


def turbine(frame: int) -> Canvas:
    """A fan in the outer wall, with the sky between its blades."""
    art = Canvas(96, 96)
    art.box(0, 0, 96, 96, "21k")
    art.rivets((5, 90), (5, 89), "3k")
    for x, y in art.points():
        reach = math.hypot(x - 47.5, y - 47.5)
        if reach < 42:
            blade = (math.atan2(y - 47.5, x - 47.5) / math.tau * 6 + reach / 90 - frame / 4) % 1
            art.dot(x, y, "3221n....."[int(blade * 10)])
    ring(art, 48, 48, 46, "k3221k")
    art.boss(48, 48, 11, "32k")
    art.boss(48, 48, 5, "cba")
    return art


def blower(frame: int) -> Canvas:
    """Set into the floor under a draught."""
    art = Canvas(48, 32)
    plate(art, 0, 0, 48, 26, "543")
    art.rect(4, 4, 40, 13, "k")
    for blade in range(3):
        turn = (blade + frame / 4) / 3 * math.tau
        tip = 24 + round(math.cos(turn) * 19)
        art.polygon([(24, 9), (tip, 6), (tip, 13), (24, 11)], "s" if math.sin(turn) > 0 else "u")
    art.upright(21, 6, 6, 11, "keOdck")
    for x in range(3, 45):
        art.rect(x, 19, 1, 4, "O" if x % 8 < 4 else "1")
    art.level(0, 0, 48, 2, "w4")
    return art


def trunking() -> Canvas:
    art = Canvas(48, 32)
    art.level(0, 5, 48, 22, "k233222211111nnk")
    for x in range(4, 40, 6):
        art.rect(x, 7, 1, 18, "1")
    art.level(42, 3, 5, 26, "k34332221nk")
    return art


def chiller() -> Canvas:
    art = Canvas(64, 64)
    plate(art, 2, 8, 60, 56, "321")
    art.rect(7, 24, 50, 34, "k")
    for y in range(26, 56, 6):
        art.level(9, y, 46, 4, "Uuun")
    lettering.write(art, "COLD CASH", 32, 14, "s")
    art.level(1, 6, 62, 4, "S544")
    for x in (3, 9, 22, 41, 54, 59):
        art.polygon([(x - 1, 24), (x + 1, 24), (x, 28 + int(noise(x) * 12))], "5")
    return art


def rack(frame: int) -> Canvas:
    art = Canvas(32, 64)
    plate(art, 0, 0, 32, 64, "21n")
    for y in range(5, 56, 8):
        art.box(4, y, 24, 7, "knN")
        art.rect(18, y + 3, 8, 1, "2")
        for x in (6, 10, 14):
            art.rect(x, y + 2, 2, 2, "sGpUuufu"[int(noise(x, y, frame) * 8)])
    return art


def tape_deck(frame: int) -> Canvas:
    art = Canvas(48, 80)
    portal(art, 0, 0, 48, 80, 3, "k321")
    art.box(5, 11, 38, 34, "kn2")
    for x, way in ((14, 1), (33, -1)):
        art.line((x, 28), (24, 39), "c")
        art.boss(x + 0.5, 22.5, 8.5, "432")
        for spoke in range(3):
            hole = polar((x + 0.5, 22.5), 4.6, (spoke + way * frame / 4) / 3)
            art.disc(*hole, 2, "n")
    art.box(20, 37, 9, 5, "432")
    for button, key in enumerate("rgcUp"):
        art.rect(8 + button * 7, 49, 4, 3, key)
    for y in range(58, 76, 3):
        art.level(7, y, 34, 2, "k2")
    return art


def mainframe(frame: int) -> Canvas:
    """The eye that does the company's sums."""
    art = Canvas(160, 128)
    for x in (0, 128):
        art.paste(rack(0), x, 64)
    portal(art, 24, 0, 112, 128, 9, "k322k1")
    sunburst(art, 80, 56, 45, 19, "un")
    art.oval(80, 56, 39, 22, "k")
    art.oval(80, 56, 37, 20, "c")
    art.oval(80, 56, 35, 18, "n")
    look = (-9, 0, 9, 0)[frame]
    for radius, key in ((15, "V"), (13, "p"), (9, "P"), (6, "k")):
        art.disc(80 + look, 56, radius, key)
    art.rect(74 + look, 49, 3, 3, "w")
    for y in range(40, 74, 3):
        for x in range(44, 116):
            art.dot(x, y, {"p": "m", "P": "p"}.get(art.at(x, y), " "))
    art.box(36, 84, 88, 15, "kk2")
    lettering.write(art, "MORE MORE MORE", 80, 88, "s")
    for x in range(38, 122, 6):
        for y in (104, 110, 116):
            art.box(x, y, 4, 4, "Uun" if noise(x, y) < 0.4 else "2nk")
    return art


def loom() -> Canvas:
    art = Canvas(64, 32)
    for sag, key in ((20, "u"), (13, "v"), (7, "2")):
        art.cable((0, 2), (63, 2), sag, "k")
        art.cable((0, 1), (63, 1), sag, key)
    art.box(0, 0, 4, 6, "32k")
    return art


def electrode() -> Canvas:
    art = Canvas(16, 16)
    plate(art, 0, 0, 16, 12, "yOc")
    art.polygon([(9, 2), (5, 6), (8, 6), (6, 9), (11, 5), (8, 5)], "k")
    return art


def nozzle() -> Canvas:
    art = Canvas(16, 16)
    plate(art, 0, 0, 16, 11, "oRr")
    for x in (3, 7, 11):
        art.rect(x, 1, 2, 6, "k")
    return art


def bulkhead() -> Canvas:
    art = Canvas(16, 16)
    art.upright(6, 0, 4, 4, "k21k")
    art.disc(8, 9, 7, "1")
    art.boss(8, 9, 5, "Ggf")
    for y in (7, 10):
        art.rect(2, y, 12, 1, "1")
    art.rect(8, 3, 1, 12, "1")
    return art


def gauges(frame: int) -> Canvas:
    art = Canvas(48, 48)
    for x, top in ((12, 12), (34, 22)):
        art.upright(x - 3, top, 6, 48, "kcbbak")
        art.disc(x, top, 9, "3")
        ring(art, x, top, 11, "kdck")
        art.line(polar((x, top), 5, 0.1), polar((x, top), 6, 0.04), "R", 2)
        art.line((x, top), polar((x, top), 6, 0.16 + noise(x, frame) * 0.14), "w")
    art.level(0, 38, 48, 7, "kcbbaak")
    art.boss(23, 41, 5, "Rrk")
    return art


def hawser() -> Canvas:
    art = Canvas(16, 16)
    art.upright(6, 0, 4, 16, "k32k")
    for y in range(0, 16, 4):
        art.line((7, y), (8, y + 1), "1")
    return art


def sheave(frame: int) -> Canvas:
    art = Canvas(48, 48)
    for spoke in range(6):
        art.line((23, 23), polar((23, 23), 19, (spoke + frame / 4) / 6), "b", 2)
    ring(art, 24, 24, 23, "kcbbak")
    art.boss(24, 24, 6, "dck")
    return art


def counterweight() -> Canvas:
    art = Canvas(16, 48)
    for y in range(8, 43, 5):
        plate(art, 0, y, 16, 6, "321")
    casting(art, [(6, 0), (9, 0), (13, 7), (2, 7)])
    return art


def emblem(art: Canvas, name: str, x: int, y: int) -> None:
    """A department's sign, eleven pixels across."""
    if name == "sun":
        for ray in range(8):
            art.line(polar((x, y), 5, ray / 8), polar((x, y), 6, ray / 8), "O")
        art.disc(x + 0.5, y + 0.5, 3.4, "y")
    elif name == "gem":
        diamond(art, x, y, 5, 5, "s")
        diamond(art, x, y, 2, 2, "k")
    else:
        art.disc(x + 0.5, y + 0.5, 5.4, "P")
        art.disc(x + 3.5, y - 1, 4.4, "k")


def lift_front(name: str) -> Canvas:
    art = Canvas(80, 96)
    portal(art, 12, 6, 56, 90, 6, "kVvvNkcbkn")
    art.disc(40.5, 32.5, 11, "k")
    ring(art, 40.5, 32.5, 13, "kedk")
    emblem(art, name, 40, 32)
    return art


def directory() -> Canvas:
    art = Canvas(96, 80)
    portal(art, 0, 0, 96, 78, 3, "kedbk")
    art.level(0, 75, 96, 4, "kdbk")
    lettering.write(art, "DIRECTORY", 48, 9, "d")
    art.rect(10, 19, 76, 1, "b")
    rows = (("COMPLAINTS", "sun"), ("BOARDROOM", "moon"), ("REFUNDS", "gem"))
    for row, (department, name) in enumerate(rows):
        art.paste(lettering.words(department, "w"), 10, 25 + row * 17)
        emblem(art, name, 79, 29 + row * 17)
    return art
