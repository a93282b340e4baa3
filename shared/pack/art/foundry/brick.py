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
    tile = bond(
        int(variant == 3 or shape == Open.BOTTOM), 0 if left else 2, 0 if right else 2, variant
    )
    if Open.LEFT in shape:
        tile.box(1, 0, 9, 7, "edc")
        tile.box(1, 8, 6, 7, "edc")
    if Open.RIGHT in shape:
        tile.box(6, 0, 9, 7, "ddb")
        tile.box(8, 8, 7, 7, "ddb")
    if Open.BOTTOM in shape:
        tile.level(0, 7, 16, 9, "aaaaaaaak")
        for x in range(0, 16, 4):
            tile.box(x, 8, 3, 7, "dcb" if (x + variant * 4) % 12 else "ccb")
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
    halves = 4 if deep else 2
    tones = (3, 4, 4, 4, 4) if deep else (2, 2, 1, 3, 1)
    pieces = [(bond(tone, halves, halves, seed), 1.0) for seed, tone in enumerate(tones)]
    hot = bond(4, halves, halves, 7)
    hot.rect(2, 7, 12, 1, "r")
    hot.rect(5, 7, 5, 1, "o")
    hot.rect(7, 8, 1, 4, "r")
    return [*pieces, (hot, 0.06)]
