"""What solid ground is made of: a face that repeats, and a bright trim for its edges."""

import math

from ..maps.canvas import Canvas, dither, noise
from ..maps.edges import Open
from .paint import streak, stripes, strut

VARIANTS = 4


def _frame(shape: Open, left: str, right: str, under: str, corner: str) -> Canvas:
    """The sides and underside of a trim; each string of tones runs inwards from the air."""
    tile = Canvas(16, 16)
    if Open.BOTTOM in shape:
        tile.level(0, 16 - len(under), 16, len(under), under[::-1])
    if Open.LEFT in shape:
        tile.upright(0, 0, len(left), 16, left)
    if Open.RIGHT in shape:
        tile.upright(16 - len(right), 0, len(right), 16, right[::-1])
    for inner, x, y in (
        (Open.TOP_LEFT, 0, 0),
        (Open.TOP_RIGHT, 10, 0),
        (Open.BOTTOM_LEFT, 0, 10),
        (Open.BOTTOM_RIGHT, 10, 10),
    ):
        if inner in shape:
            tile.box(x, y, 6, 6, corner)
    return tile


def _inked(tile: Canvas, shape: Open) -> Canvas:
    for side, area in (
        (Open.TOP, (0, 0, 16, 1)),
        (Open.BOTTOM, (0, 15, 16, 1)),
        (Open.LEFT, (0, 0, 1, 16)),
        (Open.RIGHT, (15, 0, 1, 16)),
    ):
        if side in shape:
            tile.rect(*area, "k")
    return tile


def stone() -> Canvas:
    """Sandstone blocks with worn corners."""
    art = Canvas(128, 64, "a", wrap=True)
    for course, y in enumerate((0, 11, 22, 32, 43, 54)):
        height = 9 if y in (22, 54) else 10
        x = int(noise(course) * 20)
        widths = sorted((16, 19, 21, 22, 24, 26), key=lambda width: noise(width, course))
        for width in widths:
            light, face, dark = list(("dcb", "dcb", "edc", "dcb", "cba")[int(noise(x, y) * 4.5)])
            art.box(x, y, width - 1, height, light + face + dark)
            art.rivets((x, x + width - 2), (y, y + height - 1), "b ")
            art.rect(x + 2, y + 1, int(noise(x, y, 1) * width / 2), 1, light)
            art.rect(x + width // 2, y + height - 2, width // 2 - 2, 1, dark)
            for pit in range(2):
                px = x + 3 + int(noise(x, y, pit) * (width - 8))
                art.rect(px, y + 3 + pit * 2, 2, 1, dark)
                art.dot(px + 1, y + 4 + pit * 2, light)
            x += width
    return art


def stone_trim(shape: Open, variant: int) -> Canvas:
    tile = _frame(shape, "keed", "kbcd", "kabc", "edb")
    if shape & (Open.LEFT | Open.RIGHT):
        for y, width in ((0, 11), (8, 7)):
            if Open.LEFT in shape:
                tile.box(1, y, width, 8, "edb")
            if Open.RIGHT in shape:
                tile.box(15 - width, y, width, 8, "edb")
    if Open.TOP in shape:
        tile.level(0, 0, 16, 12, "kwweeeeddcka")
        if variant % 2:
            tile.upright(13, 2, 2, 8, "cw")
        tile.rect(2 + variant * 2, 4, 3, 1, "d")
        tile.dot(9 - variant, 6, "d")
        if variant == 2:
            tile.line((8, 3), (6, 6), "c")
            tile.line((6, 6), (8, 9), "b")
        if shape & (Open.LEFT | Open.RIGHT):
            stripes(tile, 0, 3, 16, 5)
    return _inked(tile, shape)


def weed() -> Canvas:
    """The tide mark, for the row above the waterline and the row of it."""
    art = Canvas(64, 32, wrap=True)
    for x, y in art.points():
        edge = 9 + 1.5 * math.sin(x * math.tau / 32) + noise(x // 3) * 4
        if y > edge:
            art.dot(x, y, dither("gffn", (y - edge + 1) / 12 + noise(x, 1) * 0.2, x, y, 3))
    for shell in range(7):
        art.rivets((int(noise(shell, 5) * 64),), (12 + int(noise(shell, 6) * 5),), "53")
    return art


def hull() -> Canvas:
    """Long red strakes, lapped and riveted, with the frames showing through the paint."""
    art = Canvas(128, 64, "r", wrap=True)
    for x, y in art.points():
        hollow = math.sin(x % 32 / 32 * math.pi) * math.sin(y % 32 / 32 * math.pi)
        art.dot(x, y, dither("rb", (hollow - 0.55) * (x % 32 < 15) * 0.7, x, y))
    for y in (0, 32):
        art.level(0, y + 29, 128, 3, "Rba")
        art.rivets(range(2, 128, 4), (y + 25,), "Rb")
        streak(art, 22 + y * 2, y, 9 + y // 3, "cb")
    art.upright(63, 0, 2, 64, "bR")
    art.rivets((60, 67), range(2, 64, 4), "Rb")
    return art


def frames() -> Canvas:
    """The hull where it is cut away: girders, and the pipes that run between them."""
    art = Canvas(96, 64, "a", wrap=True)
    for y, tones in ((10, "cbbn"), (44, "3221n"), (51, "bbn")):
        art.level(0, y, 96, len(tones), tones)
    for x, y in ((0, 0), (48, 32)):
        strut(art, (x + 8, y + 28), (x + 46, y + 2), "rbbbn")
        art.box(x + 62, y + 8, 6, 8, "cbn")
    for y in (0, 32):
        art.level(0, y, 96, 6, "rbbbbn")
        art.rivets(range(3, 96, 6), (y + 2,), "ca")
    for x in (0, 48):
        art.upright(x, 0, 11, 64, "nrbbbbbbban")
        for y in (13, 23, 45, 55):
            art.oval(x + 5.5, y + 1, 2.5, 3, "r")
            art.oval(x + 5.5, y, 2.5, 3, "n")
        for y in (0, 32):
            art.box(x - 2, y, 15, 8, "crn")
            art.rivets((x + 1, x + 9), (y + 3,), "da")
    return art


def hull_trim(shape: Open, variant: int) -> Canvas:
    tile = _frame(shape, "kw543k", "k3454k", "k2345k", "543")
    if Open.TOP in shape:
        tile.level(0, 0, 16, 14, "klGGggfkww554k")
        tile.rivets((3, 11), (9,), "35")
        for x in range(1, 16, 4):
            tile.line((x, 3), (x + 1, 2), "l")
        if variant == 0:
            tile.rect(5, 9, 5, 2, "1")
            streak(tile, 7, 11, 5, "cd")
        if shape & (Open.LEFT | Open.RIGHT):
            stripes(tile, 0, 2, 16, 5)
    elif shape & (Open.LEFT | Open.RIGHT):
        tile.rivets((2 if Open.LEFT in shape else 13,), (3, 11), "24")
    return _inked(tile, shape)


def cabin() -> Canvas:
    """The white panels of a deckhouse."""
    art = Canvas(96, 48, "4", wrap=True)
    for x in range(0, 96, 32):
        art.box(x, 0, 32, 48, "w54")
        art.rivets((x + 3, x + 28), range(4, 40, 8), "w3")
    art.level(0, 40, 96, 8, "wUUuw543")
    streak(art, 35, 6, 11, "de")
    return art


def cabin_trim(shape: Open, variant: int) -> Canvas:
    tile = _frame(shape, "kww54", "k3445", "k2345", "w53")
    if Open.TOP in shape:
        tile.level(0, 0, 16, 11, "keddckww5k3")
        tile.rect(variant * 4 + 1, 1, 1, 4, "b")
    return _inked(tile, shape)


def machine() -> Canvas:
    """The yellow casing of the port's machinery."""
    art = Canvas(96, 64, "b", wrap=True)
    for x, y, width, height in (
        (0, 0, 48, 32),
        (48, 0, 48, 32),
        (32, 32, 32, 32),
        (64, 32, 64, 32),
    ):
        art.box(x, y, width, height, "yOb")
        for column in range(x + 1, x + width - 1):
            for row in range(y + 20, y + 31):
                art.dot(column, row, dither("Od", (row - y - 20) / 9, column, row))
        art.rivets((x + 3, x + width - 5), (y + 3, y + height - 6), "wc")
    art.box(8, 7, 32, 18, "bny")
    for x, y, radius in ((17, 16, 6), (30, 15, 5)):
        for tooth in range(8):
            angle = tooth * math.tau / 8
            art.disc(x + radius * math.cos(angle), y + radius * math.sin(angle), 1.4, "3")
        art.boss(x, y, radius, "432")
        art.disc(x, y, 1.5, "n")
    for y in range(8, 24, 4):
        art.level(56, y, 22, 3, "acy")
    art.boss(85, 12, 4, "cwy")
    art.line((85, 12), (86, 10), "r")
    art.boss(48, 47, 11, "cdy")
    art.disc(48, 47, 8, "n")
    for x in range(42, 56, 3):
        art.rect(x, 42, 1, 10, "3")
    art.level(70, 42, 40, 5, "5432c")
    for x in (70, 88, 108):
        art.box(x, 40, 4, 9, "542")
    art.box(112, 40, 9, 14, "b1y")
    art.rivets((116,), (43,), "Gg")
    art.rivets((116,), (48,), "Rr")
    return art


def machine_trim(shape: Open, variant: int) -> Canvas:
    tile = _frame(shape, "kwy", "kbc", "k", "yOc")
    if Open.BOTTOM in shape:
        tile.rect(0, 10, 16, 1, "b")
        stripes(tile, 0, 11, 16, 4)
    if Open.TOP in shape:
        tile.level(0, 0, 16, 6, "kw543k")
        tile.rivets((2 + variant % 2, 10), (2,), "2w")
    return _inked(tile, shape)


def sea(phase: float) -> Canvas:
    """Three rows deep, and darker than any water in the distance."""
    art = Canvas(64, 48, wrap=True)
    for x, y in art.points():
        turn = x * math.tau / 64
        crest = 1 - 2 * abs(math.sin(turn + phase / 2))
        depth = y - 3 + crest * 1.7 + math.sin(turn - phase) * 0.9
        if depth < 0:
            continue
        ripple = math.sin(depth * 0.8 + 1.6 * math.sin(turn * 2 + phase + depth // 8 * 2))
        fade = 0.2 + depth / 46 - (ripple > 0.78) * 0.24
        foam = 1.6 + crest * 1.1 + noise(x // 2) * 0.9
        tone = dither("sUuun", fade, x, y, 2.5)
        art.dot(x, y, "w" if depth < max(foam, 1) else "S" if depth < foam + 1.6 else tone)
    return art


def planks() -> Canvas:
    """A left end, a middle and a right end."""
    art = Canvas(48, 16)
    art.level(0, 0, 48, 10, "keeddckcbk")
    for x in range(0, 48, 8):
        art.upright(x, 1, 2, 5, "bw")
        art.dot(x + 4, 3, "b")
    art.rivets(range(7, 48, 16), (7,), "53")
    for x in (0, 47):
        art.rect(x, 0, 1, 10, "k")
    return art


def grating() -> Canvas:
    art = Canvas(48, 16)
    art.level(0, 0, 48, 9, "kwy11OOck")
    for x in range(0, 48, 4):
        art.upright(x + 1, 3, 2, 2, "yd")
    for x in (0, 44):
        art.rect(x, 0, 4, 11, "k")
        art.box(x + 1, 1, 2, 9, "w53")
    return art
