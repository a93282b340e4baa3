"""The five things that the tower is built of, each a cap, two mouldings and a filling."""

from collections.abc import Callable
from dataclasses import dataclass

from ..maps.canvas import Canvas, noise
from ..maps.edges import Open
from ..maps.material import Pieces
from .ornament import diamond, marble, plate, portal, sunburst

VARIANTS = 4
CORNERS = {
    Open.TOP_LEFT: (0, 0),
    Open.TOP_RIGHT: (9, 0),
    Open.BOTTOM_LEFT: (0, 9),
    Open.BOTTOM_RIGHT: (9, 9),
}


@dataclass(frozen=True)
class Style:
    cap: Callable[[int], Canvas]
    slab: Callable[[int, int, int], Canvas]
    """Draws a piece of filling from its width, its height and a seed."""
    moulding: str
    """Tones from the air inwards."""
    stud: str
    dimming: tuple[str, str]

    def edge(self, shape: Open, variant: int) -> Canvas:
        tile = self.cap(variant) if Open.TOP in shape else self.slab(16, 16, variant)
        depth, under = len(self.moulding), 7 if Open.TOP in shape else 0
        if Open.BOTTOM in shape and Open.TOP not in shape:
            tile.level(0, 16 - depth, 16, depth, self.moulding[::-1])
            for x in range(1, 16, 4):
                tile.rect(x, 11, 1, 2, self.stud[2])
        for side, x, way in ((Open.LEFT, 0, 1), (Open.RIGHT, 15, -1)):
            if side in shape:
                tile.upright(min(x, x + way * (depth - 1)), under, depth, 16, self.moulding[::way])
                tile.rect(x, 0, 1, 16, "k")
                stud = min(x, x + way * 7)
                if Open.TOP in shape:
                    plate(tile, stud, 6, 8, 7, self.stud)
                    tile.dot(x, 0, ".")
                if Open.BOTTOM in shape:
                    plate(tile, stud, 8, 8, 8, self.stud)
        if Open.BOTTOM in shape:
            tile.rect(0, 15, 16, 1, "k")
        for corner, (x, y) in CORNERS.items():
            if corner in shape:
                plate(tile, x, y, 7, 7, self.stud)
        return tile

    def filling(self, deep: bool) -> Pieces:
        sizes = ((16, 16, 0.001), (32, 16, 0.02), (16, 32, 0.02), *[(32, 32, 9.0)] * 5)
        pieces = [(self.slab(w, h, seed), weight) for seed, (w, h, weight) in enumerate(sizes)]
        return [(art.recoloured(*self.dimming) if deep else art, weight) for art, weight in pieces]


def _marble_cap(variant: int) -> Canvas:
    tile = Canvas(16, 16)
    tile.level(0, 0, 16, 16, "wwww54kdkkkkkkck")
    tile.paste(marble(16, 3, "w54", variant * 3), 0, 1)
    for x in (0, 8):
        sunburst(tile, x + 4, 14, 4.6, 5, "Oc")
        tile.rect(x + 3, 13, 2, 1, "y")
    return tile


def _marble_slab(width: int, height: int, seed: int) -> Canvas:
    art = Canvas(width, height, "k")
    art.paste(marble(width - 1, height - 1, "f1g", seed * 7))
    if width == height == 32:
        for x in (0, 31):
            for y in (0, 31):
                diamond(art, x, y, 3, 3, "k")
                diamond(art, x, y, 2, 2, "c")
    return art


def _timber_cap(variant: int) -> Canvas:
    tile = Canvas(16, 16)
    tile.level(0, 0, 16, 16, "weeddckbccccbbak")
    for x in (0, 8):
        tile.line((x + 4, 1), (x + 1, 4), "c")
    if variant % 2:
        plate(tile, 4, 7, 8, 7, "eOc")
        tile.rect(7, 10, 2, 1, "b")
    else:
        tile.rect(1 + variant * 2, 9, 8, 1, "d")
        tile.rect(8 - variant, 11, 7, 1, "b")
    return tile


def _drawers(width: int, height: int, seed: int) -> Canvas:
    art = Canvas(width, height)
    wide = width if seed % 2 else 16
    for x in range(0, width, wide):
        for y in range(0, height, 16):
            art.box(x, y, wide, 16, "aak")
            art.box(x + 1, y + 1, wide - 3, 13, "bba")
            art.rect(x + 3, y + 3 + int(noise(x, y, seed) * 8), wide // 3, 1, "a")
            art.box(x + wide // 2 - 4, y + 4, 7, 4, "cca")
            art.level(x + wide // 2 - 3, y + 9, 5, 2, "ck")
    return art


def _duct_cap(variant: int) -> Canvas:
    tile = Canvas(16, 16)
    tile.level(0, 0, 16, 16, "w55543k233333321")
    for x in range(1, 16, 4):
        tile.rect(x, 2, 2, 2, "2")
    if variant == 0:
        plate(tile, 5, 6, 6, 10, "543")
    else:
        tile.rivets((3, 11), (10,), "51")
    return tile


def _sheet_metal(width: int, height: int, seed: int) -> Canvas:
    art = Canvas(width, height)
    art.box(0, 0, width, height, "32k")
    if seed in (1, 4):
        for y in range(6, height - 5, 4):
            art.level(6, y, width - 12, 3, "k13")
    elif width == height == 32:
        art.polygon([(2, 29), (15, 16), (29, 29)], "1")
        art.line((2, 2), (15, 15), "3")
        art.line((29, 2), (16, 15), "3")
    art.rivets((2, width - 4), (2, height - 5), "41")
    return art


def _circuit_cap(variant: int) -> Canvas:
    tile = Canvas(16, 16)
    tile.level(0, 0, 16, 16, "wS5543kuUsUuk11k")
    tile.rect(15, 1, 1, 5, "2")
    tile.rect(2 + variant * 2, 9, 5, 1, "S")
    tile.upright(0, 7, 2, 8, "31")
    return tile


def _circuit(width: int, height: int, seed: int) -> Canvas:
    art = Canvas(width, height)
    art.box(0, 0, width, height, "21k")
    for y in range(5, height - 5, 5):
        bend = 4 + int(noise(y, seed) * (width - 13))
        art.line((2, y), (bend, y), "u")
        art.line((bend, y), (bend + 3, y + 3), "u")
        art.line((bend + 3, y + 3), (width - 5, y + 3), "u")
        art.rect(width - 5, y + 2, 2, 2, "U")
    if width == height == 32 and seed % 3 == 0:
        for x in range(10, 22, 2):
            art.rect(x, 9, 1, 14, "3")
        plate(art, 8, 11, 15, 10, "2nk")
        art.dot(11, 14, "p")
    return art


def _stone_cap(variant: int) -> Canvas:
    tile = Canvas(16, 16)
    tile.level(0, 0, 16, 16, "weeedcaVmmmmmmVN")
    tile.rect(variant * 4, 1, 1, 4, "d")
    for x in (0, 8):
        tile.polygon([(x, 8), (x + 7, 8), (x + 4, 13), (x + 3, 13)], "v")
        tile.polygon([(x + 1, 7), (x + 6, 7), (x + 4, 11), (x + 3, 11)], "d")
        tile.line((x + 1, 7), (x + 3, 11), "e")
    return tile


def _ashlar(width: int, height: int, seed: int) -> Canvas:
    art = Canvas(width, height, "N", wrap=True)
    for y in range(0, height, 8):
        for x in range(y % 16, width + y % 16, 16):
            art.rect(x, y, 15, 7, "V" if noise(x, y, seed) < 0.75 else "v")
            art.rect(x, y, 4 + int(noise(y, x, seed) * 11), 1, "m")
            art.rect(x + 5, y + 6, 10, 1, "v")
    if seed == 5:
        art.box(8, 8, 16, 15, "NvV")
        portal(art, 10, 10, 12, 11, 2, "mV")
    return art


STYLES = {
    "#": Style(_marble_cap, _marble_slab, "kw54kdk", "eOc", ("f1gc", "1nfb")),
    "M": Style(_timber_cap, _drawers, "keddcbk", "eOc", ("cba", "ban")),
    "D": Style(_duct_cap, _sheet_metal, "k55431k", "w53", ("4321", "321n")),
    "Z": Style(_circuit_cap, _circuit, "k54kUuk", "S42", ("U321", "u21n")),
    "W": Style(_stone_cap, _ashlar, "keddmVN", "edc", ("mVvN", "VvNn")),
}
