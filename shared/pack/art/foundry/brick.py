"""Furnace brick: sunlit at the edges, sooty within."""

from ..maps.canvas import Canvas, noise
from ..maps.edges import Open

VARIANTS = 4

# Highlight, face, shadow and mortar, from the brightest brick to the darkest.
TONES = ("dcba", "cbba", "bbak", "baak", "aank")


def _lay(canvas: Canvas, x: int, y: int, tone: int, seed: int) -> None:
    light, face, shadow, mortar = list(TONES[tone])
    canvas.rect(x, y, 16, 8, mortar)
    canvas.box(x, y, 15, 7, light + face + shadow)
    canvas.dot(x, y, face)
    canvas.dot(x + 14, y + 6, mortar)
    canvas.rect(x + 9 + int(noise(seed) * 4), y, 2, 1, face)
    for speck in range(3):
        left, top = 2 + int(noise(seed, speck) * 10), 2 + int(noise(speck, seed, 1) * 4)
        canvas.rect(x + left, y + top, 1 + speck % 2, 1, (light, shadow, mortar)[speck])


def bond(upper: int, left: int, right: int, seed: int) -> Canvas:
    """A whole brick over two halves, each in its own tone."""
    tile = Canvas(16, 16)
    _lay(tile, 0, 0, upper, seed)
    _lay(tile, -8, 8, left, 1)
    _lay(tile, 8, 8, right, 1)
    return tile


def edge(shape: Open, variant: int) -> Canvas:
    level = bool(shape & (Open.TOP | Open.BOTTOM))
    left = level or bool(shape & (Open.LEFT | Open.BOTTOM_LEFT))
    right = level or bool(shape & (Open.RIGHT | Open.BOTTOM_RIGHT))
    tile = bond(int(variant == 3), 0 if left else 2, 0 if right else 2, variant)
    if Open.LEFT in shape:
        tile.box(1, 0, 9, 7, "edc")
        tile.box(1, 8, 6, 7, "edc")
    if Open.RIGHT in shape:
        tile.box(6, 0, 9, 7, "ddb")
        tile.box(8, 8, 7, 7, "ddb")
    if Open.BOTTOM in shape:
        tile.level(0, 12, 16, 4, "acbk")
        tile.rivets((3, 11), (13,), "da")
    if Open.TOP in shape:
        tile.level(0, 0, 16, 9, "weedddcab")
        tile.rect(15 if variant % 2 else 7, 1, 1, 6, "b")
        tile.rect(2 + variant * 3, 3, 3, 1, "e")
        tile.rect(11 - variant * 2, 5, 2, 1, "c")
    for side, x, inward in ((Open.LEFT, 0, 1), (Open.RIGHT, 15, -1)):
        if side in shape:
            tile.rect(x, 0, 1, 16, "k")
            for end, y in ((Open.TOP, 0), (Open.BOTTOM, 15)):
                if end in shape:
                    tile.dot(x, y, ".")
                    tile.dot(x + inward, y, "k")
    return tile


def courses(deep: bool) -> list[tuple[Canvas, float]]:
    """Pieces for the inside of a mass, with how often each is wanted."""
    halves = 3 if deep else 2
    tones = (3, 3, 4, 4, 2) if deep else (2, 2, 1, 3, 1)
    pieces = [(bond(tone, halves, halves, seed), 1.0) for seed, tone in enumerate(tones)]
    hot = bond(4, halves, halves, 7)
    hot.rect(2, 7, 12, 1, "r")
    hot.rect(5, 7, 5, 1, "o")
    hot.rect(7, 8, 1, 4, "r")
    tie = bond(halves, halves, halves, 8)
    tie.disc(8.5, 8.5, 5.5, "k")
    tie.boss(8, 8, 5, "321")
    tie.box(6, 6, 4, 4, "43k")
    return [*pieces, (hot, 0.12), (tie, 0.08)]


def flue() -> Canvas:
    """A barred arch with a fire behind it."""
    art = Canvas(48, 32)
    art.arch(4, 1, 40, 31, "k")
    art.arch(5, 2, 38, 30, "c")
    art.arch(7, 4, 34, 28, "b")
    for end in ((5, 19), (8, 10), (15, 4), (24, 2), (32, 4), (39, 10), (42, 19)):
        art.line((24, 22), end, "a")
    art.arch(10, 7, 28, 25, "k")
    for across, down, key in ((13, 17, "a"), (12, 11, "r"), (9, 6, "o"), (5, 3, "O")):
        art.oval(24, 30, across, down, key)
    for x in range(13, 36, 5):
        art.upright(x, 9 + abs(x - 23) // 3, 2, 22, "1k")
    art.level(3, 29, 42, 3, "cbk")
    return art


def window() -> Canvas:
    """A lit window for the face of a building."""
    art = Canvas(32, 48)
    art.arch(3, 3, 26, 40, "k")
    art.arch(4, 4, 24, 39, "c")
    art.arch(7, 7, 18, 36, "k")
    art.arch(8, 8, 16, 34, "b")
    art.level(8, 20, 16, 22, "cccdddO")
    for y in (19, 27, 35):
        art.rect(8, y, 16, 1, "k")
    art.rect(15, 8, 2, 34, "k")
    art.rect(17, 28, 7, 7, "a")
    art.level(2, 42, 28, 4, "dcak")
    return art
