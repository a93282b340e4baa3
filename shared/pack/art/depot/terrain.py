"""The Depot's ground, and the marks that lay it.

# timber and brick     % a false wall     G turf on dry stone
X parts chest          = plank            H ladder
"""

from ..foundry.blocks import Blocks
from ..maps import edges
from ..maps.canvas import Canvas, noise
from ..maps.edges import Open
from ..maps.material import material
from ..maps.plan import Plan
from ..maps.scenery import Scenery
from ..maps.tileset import Cell, Tileset
from ..maps.tmx import MIRROR

VARIANTS = 5
SIZES = ((1, 1), (2, 1), (3, 1), (2, 2), (3, 2))


def _stone(art: Canvas, x: int, y: int, width: int, tones: str) -> None:
    light, face, shadow = list(tones)
    art.rect(x + 1, y, width - 3, 7, shadow)
    art.rect(x, y + 1, width - 1, 5, shadow)
    art.rect(x, y + 1, width - 2, 4, face)
    art.rect(x + 1, y, width - 3, 6, face)
    art.rect(x + 1, y, width // 2, 1, light)
    art.rect(x, y + 1, 2, 1, light)


def stones(columns: int, rows: int, seed: int, tones: tuple[str, ...]) -> Canvas:
    """Dry stone. Every other course ends in half a stone, so that any two pieces join."""
    art = Canvas(columns * 16, rows * 16, "k")
    for course in range(rows * 2):
        x, end = (6, art.width - 6) if course % 2 else (0, art.width)
        if course % 2:
            for left in (-6, end):
                _stone(art, left, course * 8, 12, tones[0])
        while x < end:
            width = 8 + int(noise(seed, course, x) * 8)
            width = end - x if end - x - width < 6 else width
            _stone(art, x, course * 8, width, tones[int(noise(x, course, seed, 1) * len(tones))])
            x += width
    return art


def _ink(tile: Canvas, shape: Open) -> Canvas:
    for side, x, inward in ((Open.LEFT, 0, 1), (Open.RIGHT, 15, -1)):
        if side in shape:
            tile.rect(x, 0, 1, 16, "k")
            for end, y in ((Open.TOP, 0), (Open.BOTTOM, 15)):
                if end in shape:
                    tile.dot(x, y, ".")
                    tile.dot(x + inward, y, "k")
    return tile


def _beam(variant: int) -> Canvas:
    art = Canvas(16, 8)
    art.level(0, 0, 16, 8, "keddddck")
    art.rect(variant * 2, 3, 6, 1, "c")
    art.rect(9 - variant, 5, 5, 1, "c")
    if variant == 2:
        art.oval(11, 4, 2.5, 1.5, "b")
        art.dot(10, 3, "e")
    return art


def timber(shape: Open, variant: int) -> Canvas:
    tile = Canvas(16, 16, "a")
    for course in range(4):
        for x in range(-4 * (course % 2), 16, 8):
            pale = 0 <= x <= 8 and noise(x, course, variant) < 0.4
            tile.box(x, course * 4, 7, 3, "dcc" if pale else "cbb")
    if Open.LEFT in shape:
        tile.paste(_beam(variant).transposed())
    if Open.RIGHT in shape:
        tile.paste(_beam(variant).transposed(), 8)
    if Open.BOTTOM in shape:
        tile.paste(_beam(variant), 0, 8)
    if Open.TOP in shape:
        if shape == Open.TOP:
            tile.level(0, 8, 16, 8, "kaaabcbk")
            tile.rect(4, 8, 8, 8, "k")
            tile.box(5, 8, 6, 7, "dcb")
            tile.rect(7, 10, 2, 2, "b")
        tile.paste(_beam(variant))
        tile.level(0, 0, 16, 2, "we")
        if variant % 2:
            tile.rect(15, 1, 1, 6, "b")
            tile.rivets((12,), (2,), "be")
    for corner, x, y in (
        (Open.TOP_LEFT, 0, 0),
        (Open.TOP_RIGHT, 8, 0),
        (Open.BOTTOM_LEFT, 0, 8),
        (Open.BOTTOM_RIGHT, 8, 8),
    ):
        sides = edges.CORNERS[corner][0]
        if corner in shape or sides in shape:
            tile.box(x, y, 8, 8, "54k")
            tile.rivets((x + 2, x + 5), (y + 3,), "w2")
    return _ink(tile, shape)


def turf(shape: Open, variant: int) -> Canvas:
    bare = shape & (Open.LEFT | Open.RIGHT)
    tile = stones(1, 1, variant, ("VvN", "543", "432") if bare else ("VvN", "432"))
    if Open.LEFT in shape:
        _stone(tile, 1, 8, 10, "543")
    if Open.RIGHT in shape:
        _stone(tile, 6, 8, 10, "543")
    if Open.TOP in shape:
        for x in range(16):
            blade = (0, 2, 3, 1)[x % 4] + int(noise(x // 4, variant) * 3)
            tile.rect(x, 0, 1, 8 + blade, "k")
            tile.rect(x, 0, 1, 7 + blade, "f")
            tile.rect(x, 0, 1, 5 + blade, "g")
            tile.rect(x, 0, 1, 3 + (blade + x) % 3, "G")
            tile.rect(x, 0, 1, 1 + (blade > 3), "l")
    return _ink(tile, shape)


def chest(size: int) -> Canvas:
    """A red cabinet of drawers."""
    art = Canvas(size, size, "k")
    art.box(1, 0, size - 2, size - 1, "oRr")
    art.level(1, 0, size - 2, 4, "w53k")
    for y in range(5, size - 5, 5 if size == 16 else 8):
        art.box(3, y, size - 6, 4 if size == 16 else 7, "oRa")
        art.level(size // 3 + 1, y + size // 12, size // 3, 2, "wr")
    return art


def plank() -> Canvas:
    """A left end, a middle and a right end."""
    art = Canvas(48, 16)
    art.level(0, 0, 48, 7, "weddcbk")
    for x in range(0, 48, 16):
        art.rect(x + 2, 3, 7, 1, "c")
        art.rect(x + 9, 7, 6, 3, "k")
        art.box(x + 10, 6, 4, 3, "cba")
    for x in (0, 47):
        art.rect(x, 0, 1, 7, "k")
    return art


def ladder() -> Canvas:
    art = Canvas(16, 32)
    for y in range(2, 32, 8):
        art.level(2, y, 12, 4, "edbk")
    for x in (0, 12):
        art.upright(x, 0, 4, 32, "keck")
    art.level(0, 0, 16, 6, "weddck")
    return art


def _brace() -> Canvas:
    art = Canvas(16, 32)
    art.line((-1, 19), (12, 6), "b", 3)
    art.line((0, 18), (12, 6), "c")
    return art.outlined()


def _tufts(seed: int) -> Canvas:
    art = Canvas(16, 16)
    for blade in range(5):
        x, height = 1 + blade * 3, 1 + int(noise(seed, blade) * 4)
        art.line((x, 15), (x + blade % 3 - 1, 16 - height), "gG"[height > 2])
    if seed % 3 == 0:
        art.rect(7, 10, 1, 6, "g")
        art.disc(7.5, 9.5, 1.6, "wP"[seed % 2])
        art.dot(7, 9, "O")
    return art


class Terrain:
    def __init__(self, tiles: Tileset) -> None:
        shallow = [(stones(*size, sum(size), ("vNn", "VvN", "21n")), 1.0) for size in SIZES]
        deep = [(stones(*size, sum(size), ("Nnn", "vNn", "1nn")), 1.0) for size in SIZES]
        self.timber = material(tiles, timber, VARIANTS, shallow, deep)
        self.turf = material(tiles, turf, VARIANTS, shallow, deep)
        self.chests = [
            (tiles.add(chest(size), "solid"), weight) for size, weight in ((16, 0.001), (32, 50.0))
        ]
        self.plank = tiles.add(plank(), "platform")
        self.ladder = tiles.add(ladder(), "ladder")
        self.blocks = Blocks(tiles)
        self.false = {side: tiles.add(timber(side, 2)) for side in (Open.LEFT, Open.RIGHT)}
        self.brace = tiles.add(_brace())
        self.tufts = [tiles.add(_tufts(seed)) for seed in range(7)]

    def lay(self, plan: Plan) -> dict[Cell, int]:
        gids = self.timber.lay(plan, "#", "#%") | self.turf.lay(plan, "G", "G#")
        gids |= edges.pave(plan.cells("X"), self.chests) | self.blocks.lay(plan)
        for columns, y in plan.runs("="):
            for x in columns:
                gids[x, y] = self.plank.gid(0 if x == columns[0] else 1 + (x == columns[-1]))
        for x, y in plan.cells("H"):
            gids[x, y] = self.ladder.gid(0, plan.at(x, y - 1) == "H")
        return gids

    def disguise(self, plan: Plan) -> dict[Cell, int]:
        """The false walls, which are two cells thick."""
        return {
            (x, y): self.false[Open.LEFT if plan.at(x + 1, y) == "%" else Open.RIGHT].gid()
            for x, y in plan.cells("%")
        }

    def fringe(self, plan: Plan, scenery: Scenery) -> None:
        """Grow grass on the turf, and brace the planks that meet a wall."""
        for x, y in plan.cells("G"):
            if plan.at(x, y - 1) not in "G#X":
                scenery.inset.put((x, y - 1), self.tufts[int(noise(x) * len(self.tufts))].gid())
        for columns, y in plan.runs("="):
            for x, outward in ((columns[0], -1), (columns[-1], 1)):
                if plan.at(x + outward, y + 1) == "#":
                    for row in range(2):
                        gid = self.brace.gid(0, row) | MIRROR * (outward > 0)
                        scenery.back.put((x, y + row), gid)
