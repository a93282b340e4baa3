"""Riveted steel: bright frames at the edges and darker machinery panels within."""

from ..maps.canvas import Canvas, dither, noise
from ..maps.edges import Open

VARIANTS = 6


def edge(shape: Open, variant: int) -> Canvas:
    if Open.TOP in shape:
        tile = _deck(variant)
    elif shape == Open.BOTTOM:
        tile = _joist(variant)
    elif shape in (Open.LEFT, Open.RIGHT):
        tile = _joist(variant).transposed()
    else:
        tile = _block()
    if Open.BOTTOM in shape:
        tile.level(0, 12, 16, 4, "132k")
        tile.rivets((3, 11), (13,), "51")
    if Open.LEFT in shape:
        tile.upright(0, 0, 4, 16, "k541")
    if Open.RIGHT in shape:
        tile.upright(12, 0, 4, 16, "143k")
    if Open.TOP in shape:
        _tread(tile, warning=bool(shape & (Open.LEFT | Open.RIGHT)))
    for corner, x, y in (
        (Open.TOP_LEFT, 0, 0),
        (Open.TOP_RIGHT, 10, 0),
        (Open.BOTTOM_LEFT, 0, 10),
        (Open.BOTTOM_RIGHT, 10, 10),
    ):
        if corner in shape:
            tile.box(x, y, 6, 6, "541")
            tile.rivets((x + 2,), (y + 2,), "w2")
    for side, x, inward in ((Open.LEFT, 0, 1), (Open.RIGHT, 15, -1)):
        if side in shape:
            tile.rect(x, 0, 1, 16, "k")
            if Open.TOP in shape:
                tile.dot(x, 0, ".")
                tile.dot(x + inward, 0, "k")
            if Open.BOTTOM in shape:
                tile.rect(0, 15, 16, 1, "k")
                tile.dot(x, 15, ".")
                tile.dot(x + inward, 14, "k")
    return tile


def _tread(tile: Canvas, warning: bool) -> None:
    tile.level(0, 0, 16, 7, "w55443k")
    for x in range(16):
        if warning:
            for y in range(2, 6):
                tile.dot(x, y, "1" if (x + y) % 8 < 4 else "OOOd"[y - 2])
        elif x % 4 == 1:
            tile.dot(x, 2, "3")
            tile.dot(x + 1, 2, "w")
            tile.dot(x - 1, 3, "3")


def _deck(variant: int) -> Canvas:
    """The beam under a tread."""
    tile = Canvas(16, 16)
    tile.level(0, 7, 16, 9, "12333342k")
    if variant in (0, 3):
        tile.box(4, 7, 8, 8, "542")
        tile.rivets((6, 9), (9, 12), "w2")
    elif variant == 4:
        for x, length in ((3, 3), (4, 6), (5, 4), (6, 2), (11, 3), (12, 2)):
            tile.rect(x, 8, 1, length, "c")
            tile.dot(x, 8, "b")
    else:
        for x in (2, 10):
            tile.rect(x, 9, 4, 3, "1")
            tile.rect(x, 9, 4, 1, "k")
            tile.rect(x, 12, 4, 1, "4")
    return tile


def _joist(variant: int) -> Canvas:
    """An I-beam, seen from the side."""
    tile = Canvas(16, 16)
    tile.level(0, 0, 16, 16, "k431122222221332")
    if variant == 0:
        tile.box(3, 2, 10, 11, "431")
        tile.rivets((5, 10), (4, 9), "51")
    elif variant < 4:
        tile.oval(8, 8.5, 4, 2.5, "3")
        tile.oval(8, 7.5, 4, 2.5, "n")
    else:
        tile.rivets((3, 11), (7,), "41")
        tile.rect(5, 3, variant - 2, 2, "b")
    return tile


def _block() -> Canvas:
    tile = Canvas(16, 16, "1")
    tile.box(0, 0, 16, 15, "432")
    tile.rivets((5, 10), (3, 9), "51")
    return tile


def _plate(columns: int, rows: int, seed: int = 0) -> Canvas:
    width, height = columns * 16, rows * 16
    plate = Canvas(width, height, "n")
    plate.box(0, 0, width - 1, height - 1, "321")
    for x, y in plate.points():
        if plate.at(x, y) == "2":
            plate.dot(x, y, dither("21", (y - height + 9) / 14, x, y))
    xs = (*range(3, width - 8, 8), width - 5)
    plate.rivets(xs, (3, height - 6), "41")
    for x in xs:
        if noise(x, width, height, seed) < 0.3:
            plate.rect(x, 5, 1, 2 + int(noise(x, seed) * height / 3), "b")
    return plate


def _louvre() -> Canvas:
    plate = _plate(2, 1)
    plate.box(6, 3, 19, 9, "nk3")
    for x in range(8, 24, 3):
        plate.upright(x, 4, 2, 7, "31")
    return plate


def _brace() -> Canvas:
    plate = _plate(3, 2)
    plate.box(5, 6, 37, 19, "kn3")
    for key, drop in (("k", 1), ("3", -1), ("2", 0)):
        plate.line((6, 22 + drop), (22, 8 + drop), key, 2)
        plate.line((23, 8 + drop), (39, 22 + drop), key, 2)
    plate.box(19, 6, 9, 6, "321")
    plate.rivets((21, 25), (8,), "41")
    return plate


def _works() -> Canvas:
    """An open hatch full of tubing."""
    plate = _plate(3, 2)
    plate.box(5, 6, 37, 19, "kk3")
    plate.level(6, 9, 35, 4, "321n")
    plate.level(6, 18, 35, 3, "21n")
    for x in (9, 15):
        plate.upright(x, 7, 4, 17, "bcba")
        plate.upright(x - 1, 14, 6, 2, "cdcb")
    plate.box(26, 11, 12, 11, "32n")
    plate.level(28, 13, 8, 3, "kfg")
    plate.dot(29, 18, "o")
    plate.dot(33, 18, "G")
    return plate


def _main() -> Canvas:
    plate = Canvas(64, 16, "n")
    plate.level(0, 2, 64, 11, "kbcdcbbbaak")
    for x in (18, 42):
        plate.box(x, 1, 4, 13, "cba")
    for x in (0, 58):
        plate.box(x, 0, 6, 15, "321")
        plate.rivets((x + 2,), (3, 10), "41")
    return plate


def _porthole() -> Canvas:
    plate = _plate(2, 2)
    plate.disc(16, 16, 10.5, "n")
    plate.boss(15.5, 15.5, 9.5, "431")
    for radius, key in ((7, "k"), (6, "a"), (4.5, "r"), (2.5, "o")):
        plate.disc(15.5, 19 - radius / 2, radius, key)
    for x in (12, 15, 18):
        plate.rect(x, 10, 1, 12, "k")
    return plate


def panels() -> list[tuple[Canvas, float]]:
    """Pieces for the inside of a mass, with how often each is wanted."""
    return [
        (_plate(1, 1), 0.05),
        (_plate(1, 2), 0.3),
        (_plate(2, 1), 0.7),
        (_plate(3, 1, 1), 0.7),
        (_plate(2, 2, 2), 2),
        (_plate(3, 2, 3), 2),
        (_louvre(), 0.3),
        (_brace(), 0.9),
        (_works(), 0.6),
        (_main(), 0.25),
        (_porthole(), 0.4),
    ]


def dimmed(panel: Canvas) -> Canvas:
    return panel.recoloured("4321ndcbor", "321nkcbara")
