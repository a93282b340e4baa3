"""Lay Head Office's tiles over a plan's marks.

# marble    M timber    D ducting   Z server floor   W outer stone   X parcels
= gallery   H ladder    ^ spikes    ~ water
B brick     ? coin block            ! mushroom block
"""

from ..maps import edges
from ..maps.canvas import Canvas, dither
from ..maps.material import material
from ..maps.plan import Plan
from ..maps.tileset import Cell, Tileset
from . import masonry, post
from .ornament import FRAMES, casting, diamond, plate, sunburst

BUILT = "".join(masonry.STYLES)
SOLID = BUILT + "XB?!"
FLOOR = SOLID + "=H"


def gallery() -> Canvas:
    art = Canvas(48, 16)
    for x in range(4, 48, 8):
        art.disc(x, 6, 4.5, "k")
        art.disc(x, 6, 3.4, "d")
        art.disc(x, 5.5, 2, "b")
    art.level(0, 0, 48, 6, "wyOdck")
    for x in (0, 42):
        casting(art, [(x + 1, 1), (x + 4, 1), (x + 4, 8), (x + 3, 12), (x + 1, 8)], "yOck")
        art.rect(x + 1, 0, 4, 1, "w")
    return art


def ladder() -> Canvas:
    art = Canvas(16, 32)
    for y in range(2, 32, 8):
        art.level(2, y, 12, 4, "keck")
    for x in (0, 12):
        art.upright(x, 0, 4, 32, "keck")
    art.level(0, 0, 16, 4, "wOck")
    return art


def spindles() -> Canvas:
    """Bill spikes, with the bills still on them."""
    art = Canvas(16, 16)
    for x in (3, 11):
        casting(art, [(x, 1), (x + 3, 13), (x - 2, 13)], "ww4k")
        art.rect(x, 1, 1, 3, "R")
        art.line((x - 3, 10), (x + 4, 8), "p")
    art.level(0, 13, 16, 3, "Rrk")
    return art


def water(frame: int) -> Canvas:
    art = Canvas(32, 32, wrap=True)
    for x, y in art.points():
        crest = 3 + ((x + frame * 4) % 16 < 7)
        if y >= crest:
            art.dot(x, y, "S" if y == crest else dither("sUuu1", (y - 4) / 26, x, y, 2))
    for x, y in ((3, 8), (20, 11), (11, 15)):
        art.rect(x + (0, 1, 2, 1)[frame], y, 6, 1, "s")
    return art


def brick() -> Canvas:
    art = Canvas(16, 16, "k", wrap=True)
    for row, y in enumerate((0, 5, 10)):
        for x in (0, 8):
            art.box(x + row % 2 * 4, y, 7, 4 + row // 2, "dcb")
    return art


def bonus(holds: str) -> Canvas:
    art = Canvas(16, 16)
    plate(art, 0, 0, 16, 16, "yOc")
    if holds == "coin":
        diamond(art, 8, 8, 5, 5, "c")
        diamond(art, 7, 7, 4, 4, "w")
        diamond(art, 7, 7, 1, 1, "o")
    else:
        sunburst(art, 8, 9, 5.4, 5, "RwRwR")
        art.box(6, 9, 4, 4, "wec")
    return art


class Terrain:
    def __init__(self, tiles: Tileset) -> None:
        self.materials = {
            mark: material(
                tiles, style.edge, masonry.VARIANTS, style.filling(False), style.filling(True)
            )
            for mark, style in masonry.STYLES.items()
        }
        self.parcels = [
            (tiles.add(post.parcel(width, height), "solid"), weight)
            for width, height, weight in ((16, 16, 0.001), (32, 16, 0.1), (32, 32, 50.0))
        ]
        self.gallery = tiles.add(gallery(), "platform")
        self.ladder = tiles.add(ladder(), "ladder")
        self.water = tiles.add([water(frame) for frame in FRAMES], "water", 180)
        self.blocks = {"^": tiles.add(spindles(), "spikes"), "B": tiles.add(brick(), "brick")}
        for mark, holds in (("?", "coin"), ("!", "mushroom")):
            self.blocks[mark] = tiles.add(bonus(holds), "bonus")
            tiles.describe(self.blocks[mark].gid(), {"holds": holds})

    def lay(self, plan: Plan) -> dict[Cell, int]:
        gids = edges.pave(plan.cells("X"), self.parcels)
        for mark, stuff in self.materials.items():
            gids |= stuff.lay(plan, mark, BUILT)
        for cell in plan.cells("".join(self.blocks)):
            gids[cell] = self.blocks[plan.at(*cell)].gid()
        for columns, y in plan.runs("="):
            for x in columns:
                gids[x, y] = self.gallery.gid(0 if x == columns[0] else 1 + (x == columns[-1]))
        for x, y in plan.cells("H"):
            gids[x, y] = self.ladder.gid(0, plan.at(x, y - 1) == "H")
        for x, y in plan.cells("~"):
            gids[x, y] = self.water.gid(x, plan.at(x, y - 1) == "~")
        return gids
