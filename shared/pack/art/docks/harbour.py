"""The distance: the bay and its bridge, the terminal across the water, and the open roads."""

import math

from ..maps.canvas import Canvas, dither, noise
from .paint import strut, swap, truss

HORIZON = 60

# Paint as it looks through a mile of morning haze: its lit and its shaded side.
HAZED = ("P4", "e4", "54", "w5", "s4", "54", "S4")


def bay() -> Canvas:
    """The far shore, and the sea from there to the foot of the screen."""
    art = Canvas(720, 200, wrap=True)
    for x in range(720):
        hill = 30 * math.sin(math.pi * x / 330) + 5 * math.sin(x / 19) if x < 330 else 0
        hill += 17 * math.sin(math.pi * (x - 520) / 130) + math.sin(x / 7) if 520 < x < 650 else 0
        for y in range(HORIZON - max(0, round(hill)), HORIZON):
            art.dot(x, y, dither("s5S", 0.1 + (y - HORIZON + hill) / 40, x, y, 1.5))
    for x in range(20, 310, 7):
        tall = int(4 + noise(x) ** 2 * 34 * math.sin(math.pi * (x - 10) / 310))
        art.upright(x, HORIZON - tall, 5 + x % 3, tall, "w55s")
        if tall > 16:
            art.rect(x + 2, HORIZON - tall - 5, 1, 5, "5")
        for y in range(HORIZON - tall + 2, HORIZON - 2, 3):
            art.dot(x + 2, y, "s")
    art.level(310, 48, 230, 2, "w4")
    spans = (((312, 48), (372, 16), 4), ((372, 16), (478, 16), 27), ((478, 16), (538, 48), 4))
    for (left, high), (right, low), sag in spans:
        art.cable((left, high), (right, low), sag, "w")
        for x in range(left, right, 5):
            share = (x - left) / (right - left)
            top = round(high + (low - high) * share + 4 * sag * share * (1 - share))
            art.rect(x, top + 1, 1, 47 - top, "5")
    for x in (371, 477):
        art.upright(x, 13, 3, 47, "w54")
    for y in range(HORIZON, 200):
        for x in range(720):
            art.dot(x, y, dither("UsssssU", 0.09 + (y - HORIZON) / 150, x, y, 1.3))
    for wave in range(520):
        depth = noise(wave, 1) ** 1.5
        x, y = int(noise(wave, 2) * 720), HORIZON + 2 + int(depth * 136)
        length = 2 + int(depth * 12 * noise(wave, 3) + noise(wave, 4) * 4)
        art.rect(
            x, y, length, 1, "S" if wave % 6 and depth < 0.75 else "U" if depth < 0.75 else "s"
        )
    return art


def _stacks(art: Canvas, left: int, base: int, bays: int, tiers: int, size: int) -> None:
    for bay_number in range(bays):
        for tier in range(1 + int(noise(left, bay_number) ** 0.6 * tiers)):
            lit, shaded = list(HAZED[int(noise(left, bay_number, tier) * len(HAZED))])
            x, y = left + bay_number * (size * 3), base - (tier + 1) * size
            art.rect(x, y, size * 3 - 1, size, shaded)
            art.rect(x, y, size * 3 - 2, size - 1, lit)
            for rib in range(2, size * 3 - 3, 2):
                art.rect(x + rib, y + 1, 1, size - 3, shaded)


def _freighter(length: int, hull: str) -> Canvas:
    art = Canvas(length, 60)
    _stacks(art, 20, 45, (length - 62) // 15, 4, 5)
    art.polygon(
        [(0, 40), (18, 40), (22, 44), (length - 1, 44), (length - 5, 59), (13, 59)], hull[1]
    )
    art.rim(0, -1, hull[1], "w")
    swap(art, 0, 46, length, 1, hull[1], hull[0])
    swap(art, 0, 56, length, 4, hull[1], hull[2])
    art.upright(length - 38, 18, 18, 26, "wwwww54")
    art.level(length - 41, 15, 24, 5, "ww3w5")
    art.rivets(range(length - 36, length - 24, 3), range(23, 42, 4), "4 ")
    art.upright(length - 17, 24, 9, 20, "ee4")
    art.level(length - 17, 22, 9, 6, "33w")
    art.rect(length - 31, 5, 1, 10, "4")
    art.rect(length - 34, 9, 7, 1, "4")
    art.rect(9, 28, 1, 12, "4")
    art.rivets(range(12, 30, 3), (49,), "5 ")
    return art


def _gantry(raised: bool) -> Canvas:
    art = Canvas(120, 130)
    tip = (30, 2) if raised else (0, 62)
    art.line((60, 30), (tip[0] + 8, tip[1] + (16 if raised else 0)), "4")
    art.line((60, 30), (30, 62) if not raised else (44, 36), "4")
    art.line((60, 30), (112, 62), "4")
    for x in (56, 86):
        art.upright(x, 62, 4, 68, "w544")
    for start, end in (((58, 62), (59, 30)), ((86, 62), (60, 31)), ((59, 70), (86, 98))):
        strut(art, start, end, "54")
    art.level(56, 98, 34, 3, "w54")
    art.level(52, 125, 42, 4, "544")
    truss(art, (56, 62), (118, 62), (5, 5), 12, "w4")
    if raised:
        strut(art, (54, 64), tip, "ww54")
    else:
        truss(art, tip, (56, 62), (3, 5), 12, "w4")
        art.box(22, 68, 9, 5, "w53")
        for x in (22, 30):
            art.rect(x, 73, 1, 14, "4")
        art.box(18, 87, 17, 6, "we4")
    art.box(90, 53, 20, 9, "w54")
    art.rivets(range(93, 108, 4), (56,), "44")
    return art


def _sloop() -> Canvas:
    art = Canvas(22, 26)
    art.polygon([(10, 0), (10, 20), (0, 20)], "w")
    art.polygon([(12, 4), (20, 20), (12, 20)], "e")
    art.rect(11, 0, 1, 23, "4")
    art.polygon([(1, 22), (21, 22), (17, 25), (4, 25)], "3")
    return art


def _reflect(art: Canvas, waterline: int, depth: int) -> None:
    for x in range(art.width):
        if art.at(x, waterline - 1) != ".":
            art.dot(x, waterline, "w" if noise(x // 4) < 0.6 else "S")
        for down in range(2, depth, 2):
            sway = round(2 * math.sin(down * 1.3))
            above = art.at(x + sway, waterline - down * 2)
            if above != "." and noise(x // 5, down) > down / depth:
                art.dot(x, waterline + down, "S" if above in "wPe5" else "U")


def terminal() -> Canvas:
    art = Canvas(1040, 150, wrap=True)
    _stacks(art, 150, 126, 18, 4, 5)
    for left, raised in ((40, False), (150, False), (300, True), (700, True)):
        art.paste(_gantry(raised), left, -3 * (not raised))
    for x in (812, 842):
        art.upright(x, 104, 27, 22, "5www554")
        art.oval(x + 13.5, 104, 13.5, 3, "w")
        art.line((x + 3, 125), (x + 22, 104), "4")
    for left, length in ((80, 370), (740, 140)):
        art.level(left, 126, length, 6, "w54433")
        art.rivets(range(left + 3, left + length, 7), (129,), "22")
    art.paste(_freighter(190, "544"), -40, 72)
    art.paste(_freighter(140, "544").mirrored(), 520, 72)
    art.paste(_sloop(), 930, 106)
    _reflect(art, 132, 18)
    return art


def roads() -> Canvas:
    """Ships at anchor round a beacon on its rock."""
    art = Canvas(1040, 150, wrap=True)
    art.lathe(420, 66, [4 + row / 14 for row in range(48)], "www54")
    for y in (76, 96):
        swap(art, 410, y, 20, 9, "w54", "Pmm")
    art.level(414, 64, 12, 2, "43")
    art.upright(417, 58, 6, 6, "4yw4")
    art.polygon([(415, 58), (420, 53), (424, 58)], "m")
    for rock in range(22):
        x = 372 + noise(rock) * 96
        tall = (22 - abs(x - 420) / 2.8) * (1 - rock / 34)
        art.polygon([(int(x) - 14, 131), (int(x) - 4, int(131 - tall)), (int(x) + 14, 131)], "4")
        art.polygon([(int(x) - 14, 131), (int(x) - 4, int(131 - tall)), (int(x) - 2, 131)], "5")
    art.paste(_freighter(220, "543"), 60, 72)
    art.paste(_freighter(125, "w54").mirrored(), 700, 72)
    for x in (560, 596, 930):
        art.paste(_sloop(), x, 106)
    _reflect(art, 132, 18)
    return art


def _spar_buoy(art: Canvas, x: int, tones: str) -> None:
    for side in (-1, 1):
        art.line((x + side * 4, 57), (x + side, 42), tones[1])
    art.level(x - 3, 49, 7, 2, tones)
    art.box(x - 2, 38, 5, 5, "w" + tones)
    art.upright(x - 6, 57, 13, 5, tones)


def moorings() -> Canvas:
    """The nearest water: a jetty with its sheds and trawlers, piles and channel buoys."""
    art = Canvas(1200, 76, wrap=True)
    for x in range(104, 380, 12):
        art.upright(x, 50, 3, 12, "43")
        art.line((x, 52), (x + 12, 60), "3")
    art.level(100, 48, 288, 4, "5443")
    for x, width, tall, roof in ((120, 54, 20, "4"), (178, 38, 14, "U"), (300, 66, 24, "4")):
        art.rect(x, 48 - tall, width, tall, "5")
        for board in range(x + 2, x + width, 4):
            art.rect(board, 48 - tall, 1, tall, "4")
        eave = 48 - tall
        art.polygon(
            [(x - 3, eave), (x + 6, eave - 9), (x + width - 7, eave - 9), (x + width + 2, eave)],
            roof,
        )
        art.rect(x + 6, eave - 9, width - 12, 1, "w")
        art.rect(x, eave + 1, width, 2, "4")
        art.box(x + 6, 38, 10, 10, "445")
        art.box(x + width - 15, 38, 9, 5, "33w")
    _stacks(art, 228, 48, 3, 3, 7)
    for x, hull in ((410, "U"), (820, "4")):
        art.upright(x + 38, 38, 17, 15, "www5")
        art.rivets(range(x + 40, x + 53, 4), (41,), "33")
        art.rect(x + 24, 14, 2, 40, "4")
        for foot in (x + 1, x + 50):
            art.line((x + 24, 16), (foot, 46 if foot == x + 1 else 38), "5")
        art.polygon([(x, 46), (x + 26, 52), (x + 66, 52), (x + 62, 61), (x + 9, 61)], hull)
        strut(art, (x, 46), (x + 26, 52), "w")
        art.rect(x + 26, 52, 41, 1, "w")
    for x in (600, 606, 613, 1010, 1017):
        art.upright(x, 40 + x % 7, 5, 22 - x % 7, "543")
        art.rect(x, 40 + x % 7, 5, 2, "w")
    _spar_buoy(art, 700, "e4")
    _spar_buoy(art, 1130, "54")
    _reflect(art, 62, 14)
    return art


def channel() -> Canvas:
    """Buoys and white horses, for the water beside a ship at sea."""
    art = Canvas(800, 76, wrap=True)
    _spar_buoy(art, 180, "e4")
    _spar_buoy(art, 590, "54")
    _reflect(art, 62, 14)
    for wave in range(26):
        x, y = wave * 31, 40 + int(noise(wave, 8) * 32)
        art.cable((x, y + 2), (x + 9, y - 1), 1, "S")
        art.cable((x + 9, y - 1), (x + 18, y + 2), 1, "U")
        art.rect(x + 7, y - 1, 4, 1, "w")
    return art
