"""What stands on the ship's decks, and what is painted on her side."""

import math

from ..maps.canvas import Canvas, dither
from . import ground
from .paint import letter, pane, porthole, ring, streak, stripes, strut

PLATES = ground.hull()


def _plated(art: Canvas, y: int, edge: int, tones: str) -> None:
    """One row of hull from `edge` rightwards, on the strakes of a hull whose deck is row 20."""
    for x in range(edge, art.width):
        lip = x - edge
        art.dot(x, y, tones[lip] if lip < len(tones) else PLATES.at(x, (y + 16) % 64))


def stem() -> Canvas:
    """The raked bow, from the row under the deck down to the water."""
    art = Canvas(128, 272)
    for y in range(259):
        rake = 108 * math.sin(min(max(y - 14, 0) / 200, 1) * math.pi / 2) ** 1.2
        bulb = 112 - 40 * math.sqrt(max(0, 1 - ((y - 256) / 22) ** 2))
        _plated(art, y, round(min(rake, bulb)), "kPRR")
    return art


def counter() -> Canvas:
    """The overhanging stern, from the row under the deck down to the water."""
    art = Canvas(64, 272)
    for y in range(256):
        _plated(art, y, round(16 - 16 * math.cos(min(max(y - 70, 0) / 110, 1) * math.pi)), "kabb")
    return art.mirrored()


def name() -> Canvas:
    art = Canvas(176, 32)
    letter(art, "IRON MARLIN", 88, 8, "wa", 2)
    return art


def draught_marks() -> Canvas:
    art = Canvas(32, 80)
    for step, number in enumerate("8642"):
        letter(art, number, 10, 4 + step * 18, "wa")
        art.level(17, 10 + step * 18, 8, 2, "wa")
        art.level(17, 19 + step * 18, 4, 2, "wa")
    return art


def scuttle() -> Canvas:
    art = Canvas(32, 32)
    streak(art, 16, 20, 12, "cb")
    porthole(art, 16, 13, 8)
    return art


def bridge_windows() -> Canvas:
    art = Canvas(32, 32)
    art.box(0, 4, 32, 20, "32w")
    for x in (2, 18):
        pane(art, x, 7, 13, 14)
    return art


def cowl() -> Canvas:
    art = Canvas(32, 48)
    art.upright(8, 16, 12, 30, "5ww543")
    art.boss(15, 14, 10, "w54")
    art.oval(22, 13, 6, 11, "w")
    art.oval(23, 13, 4.5, 9, "r")
    art.oval(22, 12, 3, 7, "a")
    art.level(6, 44, 16, 4, "w543")
    art.upright(7, 30, 14, 2, "4532")
    return art.outlined("2")


def winch() -> Canvas:
    art = Canvas(64, 32)
    art.level(2, 27, 60, 5, "Ggff")
    for x in range(14, 42, 2):
        art.level(x, 10, 1, 15, "deddcb")
        art.level(x + 1, 10, 1, 15, "cdcbba")
    for x in (10, 42):
        art.level(x, 4, 4, 24, "gGGggff")
    art.box(47, 13, 13, 14, "Ggf")
    ring(art, 53, 11, (3, 5), "PRr")
    art.level(3, 13, 7, 9, "45432")
    return art.outlined("1")


def lifeboat() -> Canvas:
    art = Canvas(96, 64)
    for x in (14, 76):
        art.upright(x, 8, 4, 56, "w543")
        strut(art, (x, 7), (x + (10 if x < 40 else -7), 2), "w543")
        art.rect(x + (10 if x < 40 else -7), 5, 1, 18, "2")
    boat = Canvas(96, 64)
    for x in range(5, 91):
        swell = (1 - abs((x - 47.5) / 43) ** 3.5) ** 0.7
        boat.level(x, 33 - round(13 * swell), 1, round(13 * swell), "yOOooo")
        boat.level(x, 33, 1, 2 + round(14 * swell), "nwww5554")
    boat.box(60, 14, 14, 8, "yOo")
    pane(boat, 63, 16, 8, 4)
    for x in range(20, 76, 11):
        pane(boat, x, 25, 6, 4)
        boat.cable((x - 3, 35), (x + 8, 35), 4, "c")
    art.paste(boat.outlined("a"))
    return art


def funnel() -> Canvas:
    art = Canvas(112, 128)
    for x in (44, 62):
        art.upright(x, 2, 10, 14, "2321n")
    for y in range(12, 128):
        left, width = 24 - (y - 12) // 7, 68 + (y - 12) // 6
        ramp = "23211n" if y < 30 else "5ww5543" if y % 60 in range(34, 39) else "OyOOddc"
        for x in range(width):
            tones = "UsUUuun" if 39 <= y < 94 else ramp
            art.dot(left + x, y, dither(tones, x / width, left + x, y, 2.5))
    art.polygon(
        [
            (24, 66),
            (42, 63),
            (50, 50),
            (56, 61),
            (72, 64),
            (84, 54),
            (80, 67),
            (84, 79),
            (72, 69),
            (54, 73),
            (42, 70),
        ],
        "w",
    )
    art.dot(45, 66, "u")
    for x in range(24, 84, 20):
        for y in range(106, 120, 3):
            art.level(x, y, 13, 2, "by")
    return art.outlined("n")


def mast() -> Canvas:
    art = Canvas(16, 48)
    art.upright(3, 0, 10, 48, "3ww55443 ")
    art.upright(2, 20, 11, 3, "254432")
    art.rivets((6,), range(4, 48, 8), "35")
    return art


def masthead(frame: int) -> Canvas:
    """A lamp under a turning radar."""
    art = Canvas(48, 48)
    art.upright(21, 10, 5, 38, "w543")
    art.level(10, 30, 27, 3, "w43")
    for x, tones in ((12, "PRr"), (35, "lGg")):
        art.boss(x, 27, 3, tones)
    half = 3 + round(16 * abs(math.cos(frame * math.pi / 6)))
    art.level(24 - half, 5, half * 2, 5, "ww5U4" if frame < 3 else "55443")
    return art.outlined("2")


def shrouds() -> Canvas:
    """Rigging that spreads from a mast in the middle column."""
    art = Canvas(176, 192)
    for side in (-1, 1):
        for spread in (86, 70, 54):
            art.line((87 + side * 4, 0), (87 + side * spread, 191), "3")
        for y in range(40, 192, 10):
            art.line((87 + side * (4 + 50 * y / 191), y), (87 + side * (4 + 82 * y / 191), y), "4")
    return art


def deckhouse() -> Canvas:
    """The wall behind a covered deck."""
    art = Canvas(64, 48)
    for x in (0, 32):
        art.box(x, 0, 32, 48, "432")
        art.rivets((x + 3, x + 28), range(4, 44, 8), "42")
    art.level(0, 38, 64, 2, "42")
    porthole(art, 16, 18, 6, "542")
    return art


def hatchway() -> Canvas:
    art = Canvas(32, 48)
    art.arch(3, 6, 26, 42, "n")
    art.arch(4, 7, 24, 40, "4")
    art.arch(6, 9, 21, 37, "2")
    ring(art, 16, 31, (3.5, 6), "dcb")
    art.rect(11, 31, 10, 1, "c")
    art.rect(16, 26, 1, 10, "c")
    porthole(art, 16, 17, 4, "432")
    stripes(art, 3, 45, 26, 3, "dn")
    return art


def helm() -> Canvas:
    art = Canvas(32, 32)
    art.upright(13, 14, 6, 18, "dcb")
    for dx, dy in ((12, 0), (0, 12), (9, 9), (9, -9)):
        art.line((16 - dx, 14 - dy), (16 + dx, 14 + dy), "d")
    ring(art, 16.5, 14.5, (6.5, 9.5), "edcb")
    art.boss(16.5, 14.5, 3, "yOc")
    return art.outlined("a")


def screw(frame: int) -> Canvas:
    """The propeller, half out of the water."""
    art = Canvas(80, 80)
    art.level(0, 51, 40, 10, "45433221")
    for x, y in art.points():
        dx, dy = (x - 39.5) * 1.35, y - 55.5
        reach = math.hypot(dx, dy) / 46
        across = (math.atan2(dy, dx) * 4 / math.tau + frame / 4 + reach * 0.3) % 1
        if across < 0.75 and reach < math.sin(across / 0.75 * math.pi) ** 0.4:
            art.dot(x, y, dither("edcb", across * 1.2, x, y, 2))
    art.boss(40, 56, 9, "edb")
    art.boss(40, 56, 4, "w52")
    return art.outlined()
