"""The faces and rims of solid ground: concrete, rock and enamelled machine casing."""

import math

from ..maps.canvas import Canvas, dither, noise
from ..maps.edges import Open
from . import forms

VARIANTS = 4


def concrete() -> Canvas:
    """Chamfered blocks of uneven length, streaked by rain."""
    art = Canvas(128, 96, "n", wrap=True)
    courses = ((32, 48, 16, 32), (48, 32, 48), (32, 32, 24, 40), (40, 24, 32, 32))
    for row in range(6):
        x, y = row * 56, row * 16
        for width in courses[row % 4]:
            _block(art, x, y, width)
            x += width
    return art


def _block(art: Canvas, x: int, y: int, width: int) -> None:
    art.box(x, y, width - 1, 15, "321")
    art.rect(x + 1, y + 13, width - 2, 1, "1")
    for corner in (x, x + width - 2):
        art.dot(corner, y, "1")
        art.dot(corner, y + 14, "n")
    art.rect(x + 2, y + 1, int(noise(x, y) * width * 0.6), 1, "3")
    for streak in range(width // 14):
        left = x + 4 + int(noise(x, y, streak) * (width - 10))
        length = 2 + int(noise(streak, y, x) * 7)
        art.rect(left, y + 13 - length, 1, length, "1")
        art.rect(left + 1, y + 13 - length // 2, 2, length // 2, "1")
    if width >= 40:
        art.rivets((x + 6, x + width - 8), (y + 6,), "n3")
    elif noise(y, x, 3) < 0.35:
        forms.trace(art, forms.jagged((x + 12, y), (x + 17, y + 9), 3, 4, x), "n")


def concrete_rim(shape: Open, variant: int) -> Canvas:
    tile = Canvas(16, 16)
    if Open.LEFT in shape:
        tile.upright(0, 0, 7, 16, "k54433n")
        tile.rect(1, 15, 6, 1, "1")
        tile.dot(3, 4 + variant * 2, "2")
    if Open.RIGHT in shape:
        tile.upright(9, 0, 7, 16, "n33445k")
        tile.rect(9, 15, 6, 1, "1")
        tile.dot(12, 4 + variant * 2, "2")
    if Open.BOTTOM in shape:
        tile.level(0, 9, 16, 7, "n33245k")
        tile.rect(4, 10, 8, 3, "1")
        tile.rect(4, 10, 8, 1, "n")
    if Open.TOP in shape:
        tile.level(0, 0, 16, 11, "wS5544443kn")
        tile.rect(1 + variant * 2, 1, 5, 1, "s")
        tile.rect(10 - variant * 2, 4, 3, 1, "5")
        tile.rect(3 + variant * 3, 6, 1, 2, "3")
        if variant % 2:
            tile.rect(15, 2, 1, 7, "2")
        if shape & (Open.LEFT | Open.RIGHT):
            forms.chevrons(tile, 0, 3, 16, 5, "y1")
    _close(tile, shape)
    return tile


def _close(tile: Canvas, shape: Open) -> None:
    for side, x in ((Open.LEFT, 0), (Open.RIGHT, 15)):
        if side in shape:
            tile.rect(x, 0, 1, 16, "k")


def rock() -> Canvas:
    """Boulders lit from the top left, seamless both ways."""
    size = 96
    art = Canvas(size, size)
    seeds = [
        (
            column * 24 + row % 2 * 12 + noise(column, row) * 17,
            row * 16 + noise(row, column, 1) * 13,
        )
        for column in range(4)
        for row in range(6)
    ]

    def owner(x: int, y: int) -> int:
        def distance(seed: int) -> float:
            dx = (x - seeds[seed][0] + 48) % size - 48
            dy = (y - seeds[seed][1] + 48) % size - 48
            return math.hypot(dx * 0.75, dy + dx * 0.2)

        return min(range(len(seeds)), key=distance)

    owners = {point: owner(*point) for point in art.points()}
    for (x, y), seed in owners.items():
        key = "v" if (x - seeds[seed][0] + (y - seeds[seed][1]) * 2.2 + 3) % size > 55 else "N"
        for dx, dy, tone in (
            (2, 3, "n"),
            (-1, -1, "3" if key == "v" else "v"),
            (1, 0, "k"),
            (0, 1, "k"),
        ):
            if owners[(x + dx) % size, (y + dy) % size] != seed:
                key = tone
        art.dot(x, y, key)
    return art


def rock_rim(shape: Open, variant: int) -> Canvas:
    tile = Canvas(16, 16)
    split = 5 + variant * 2
    for side, x, tones in ((Open.LEFT, 3, "43v"), (Open.RIGHT, 13, "3vN")):
        if side in shape:
            for top, height in ((0, split), (split, 16 - split)):
                reach = 3 + height / 3
                tile.oval(x, top + height / 2, reach + 1, height / 2 + 1, "k")
                for inset, key in enumerate(tones):
                    middle = top + height / 2 + inset * 0.7
                    tile.oval(
                        x + inset * 0.6, middle, reach - inset * 0.6, height / 2 - inset * 0.7, key
                    )
    if Open.BOTTOM in shape:
        tile.level(0, 13, 16, 3, "N3k")
    if Open.TOP in shape:
        for x in range(16):
            hang = 5 + (0, 2, 4, 1)[x % 4] + int(noise(x // 4, variant) * 3)
            tile.rect(x, 0, 1, hang + 2, "k")
            tile.rect(x, 0, 1, hang + 1, "f")
            tile.rect(x, 0, 1, hang - 2, "g")
            tile.rect(x, 0, 1, max(1, hang - 6), "G")
            tile.dot(x, 0, "S" if (x + variant * 5) % 13 < 2 else "G")
    _close(tile, shape)
    return tile


def casing_edge(shape: Open, variant: int) -> Canvas:
    tile = Canvas(16, 16, "u")
    for x in range(0, 16, 4):
        tile.upright(x, 0, 4, 16, "Uuun")
    if Open.BOTTOM in shape:
        tile.level(0, 10, 16, 6, "k4332k")
        tile.rivets((3, 11), (12,), "51")
    for side, x in ((Open.LEFT, 0), (Open.RIGHT, 10)):
        if side in shape:
            tile.upright(x, 0, 6, 15 if Open.BOTTOM in shape else 16, "ksUUuk")
            tile.rivets((x + 2,), (3, 11), "Sn")
    if Open.TOP in shape:
        tile.level(0, 0, 16, 9, "wyyyyyckn")
        forms.chevrons(tile, 0, 2, 16, 4, "O1")
        tile.rect(variant * 3 + 1, 1, 3, 1, "w")
    _close(tile, shape)
    return tile


def casing_panels() -> list[tuple[Canvas, float]]:
    def plate(width: int, height: int) -> Canvas:
        art = Canvas(width, height, "k")
        art.box(0, 0, width, height - 1, "Uun")
        art.rivets((2, width - 3), (2, height - 5), "sn")
        return art

    vent, badge, gauges = plate(16, 16), plate(32, 32), plate(32, 16)
    forms.slats(vent, 4, 4, 8, 8, "kU")
    badge.boss(16, 15, 11, "knU")
    forms.bolt(badge, 11, 8, "O", 1.6)
    for x, reading in ((10, 0.3), (22, 0.8)):
        forms.meter(gauges, x, 8, 5, reading, "5")
    return [(plate(16, 16), 0.3), (vent, 0.6), (badge, 2), (gauges, 1), (plate(32, 16), 0.5)]


def gloom(corners: tuple[int, ...]) -> Canvas:
    """The darkness deep in a mass, from how deep each of a tile's corners lies."""
    tile = Canvas(16, 16)
    top_left, top_right, bottom_left, bottom_right = corners
    for x, y in tile.points():
        top = top_left + (top_right - top_left) * x / 15
        bottom = bottom_left + (bottom_right - bottom_left) * x / 15
        tile.dot(x, y, dither(".1nk", (top + (bottom - top) * y / 15) / 3, x, y, 1.4))
    return tile


def ammonite() -> Canvas:
    art = Canvas(32, 32)
    for step in range(46):
        radius = 1.5 * 1.043**step
        x, y = forms.spoke((15, 15), radius, step / 19)
        art.disc(x, y, radius * 0.42 + 1, "k")
        art.disc(x, y, radius * 0.42, "3" if step % 2 else "v")
    return art


def roots() -> Canvas:
    art = Canvas(48, 48)
    for root, (x, y) in enumerate(((4, 20), (14, 36), (27, 44), (43, 28))):
        points = forms.jagged((21 + root * 2, 0), (x, y), 6, 6, root)
        forms.trace(art, points, "b")
        forms.trace(art, points[:4], "b", 2)
        forms.trace(art, points[:3], "c")
    return art.outlined()
