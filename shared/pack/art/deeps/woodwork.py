"""The mine's timber: shoring, stagings, ladders, cribs and trestles."""

from ..foundry.lettering import write
from ..maps.canvas import Canvas, noise
from . import forms
from .forms import OLD_WOOD, timber

NEW_WOOD = "bcde"


def staging() -> Canvas:
    """Planks on a joist: the left end, the middle and the right end."""
    art = Canvas(48, 16)
    timber(art, (3, 8), (45, 8), 4, "abbc")
    for x in range(0, 48, 16):
        timber(art, (x + 1, 3.5), (x + 16 - (x == 32), 3.5), 5, NEW_WOOD)
        art.rivets((x + 3, x + 13), (3,), "ae")
        forms.ball(art, (x + 8, 9.5), 2.6, "bcd")
    return art


def post() -> Canvas:
    art = Canvas(16, 32)
    timber(art, (8, -2), (8, 34), 6, OLD_WOOD)
    art.box(4, 20, 8, 4, "32k")
    return art


def rope() -> Canvas:
    art = Canvas(16, 16)
    for y in range(16):
        art.rect(7, y, 2, 1, "b")
        art.dot(7 + y % 2, y, "c" if y % 4 < 2 else "a")
    return art


def ladder() -> Canvas:
    art = Canvas(16, 32)
    for x in (3, 13):
        timber(art, (x, 1), (x, 34), 2, "bccd")
    for y in range(2, 32, 8):
        timber(art, (1, y + 0.5), (15, y + 0.5), 3, NEW_WOOD)
        art.rivets((3, 12), (y,), "a ")
    return art


def crib(size: int) -> Canvas:
    """Logs stacked crosswise."""
    art = Canvas(size, size, "k")
    for y in range(0, size, 16):
        timber(art, (1, y + 4.5), (size - 1, y + 4.5), 7, NEW_WOOD)
        art.rivets((3, size - 4), (y + 4,), "ae")
        for x in range(4, size, 8):
            art.boss(x, y + 12.5, 3.8, "edb")
            art.rect(x - 1, y + 12, 2, 1, "b")
    return art


def shoring(rows: int) -> Canvas:
    """Two legs and a cap, with knee braces."""
    height = rows * 16
    art = Canvas(80, height)
    for top, foot, knee in ((11, 7, 27), (69, 73, 53)):
        timber(art, (top, 27), (knee, 8), 4, "kaab")
        timber(art, (top, 6), (foot, height + 1), 8, OLD_WOOD)
        art.box(foot - 5, height - 14, 10, 4, "32k")
    timber(art, (1, 6), (79, 6), 9, OLD_WOOD)
    for x in (7, 65):
        art.box(x, 3, 8, 12, "32k")
        art.rivets((x + 2, x + 5), (5, 11), "4k")
    return art


def lagging() -> Canvas:
    """Boards that hold back a loose wall."""
    art = Canvas(80, 48)
    for y in range(4, 48, 8):
        ends = ((2 + noise(y) * 9, y), (78 - noise(y, 1) * 9, y + (y == 12) * 4))
        timber(art, *ends, 6, "knaa" if y % 16 == 4 else "kaab")
    for x in (17, 62):
        timber(art, (x, 1), (x, 49), 5, "kaab")
        art.rivets((x,), range(4, 48, 8), "3k")
    return art


def trestle() -> Canvas:
    art = Canvas(48, 32)
    for ends in (((6, 2), (42, 30)), ((42, 2), (6, 30))):
        timber(art, *ends, 3, "knaa")
    for x in (5, 43):
        timber(art, (x, -2), (x, 34), 5, "kaab")
    timber(art, (1, 5), (47, 5), 4, "kaab")
    art.rivets((5, 42), (4,), "3k")
    return art


def rail() -> Canvas:
    """Track over a drop, too thin and dark to be taken for a floor."""
    art = Canvas(16, 16)
    art.level(0, 0, 16, 3, "32k")
    for x in (2, 10):
        art.box(x, 2, 5, 3, "bak")
    return art


def track() -> Canvas:
    art = Canvas(16, 16)
    art.level(0, 11, 16, 3, "k42")
    for x in (1, 9):
        art.box(x, 14, 6, 3, "cba")
        art.dot(x + 2, 13, "5")
    return art


def fence() -> Canvas:
    art = Canvas(32, 32)
    for y in (17, 25):
        timber(art, (-2, y), (34, y), 3, "kaab")
    for x, lean in ((6, -1), (22, 1)):
        timber(art, (x + lean, 11), (x, 33), 4, OLD_WOOD)
    return art


def signpost(text: str) -> Canvas:
    art = Canvas(48, 32)
    timber(art, (24, 4), (24, 33), 4, OLD_WOOD)
    half = len(text) * 2 + 4
    art.rect(23 - half, 6, half * 2 + 2, 13, "k")
    art.box(24 - half, 7, half * 2, 11, "cba")
    write(art, text, 24, 10, "e")
    art.rivets((25 - half, 22 + half), (8, 15), "k ")
    return art


def barricade() -> Canvas:
    """A worked-out side gallery, boarded up, from which something looks out."""
    art = Canvas(64, 64)
    art.rect(10, 12, 44, 52, "k")
    for x in (9, 55):
        timber(art, (x, 10), (x, 65), 7, OLD_WOOD)
    timber(art, (1, 9), (63, 9), 8, OLD_WOOD)
    for ends in (((4, 30), (60, 22)), ((4, 40), (60, 46)), ((6, 58), (58, 53))):
        timber(art, *ends, 5, "kaab")
    art.rivets((36, 41), (32,), "Gg")
    return art


def near_timbers() -> Canvas:
    """Fallen props between the camera and the floor."""
    art = Canvas(96, 96)
    for ends in (((14, 92), (38, 6)), ((86, 90), (14, 30)), ((68, 92), (76, 36))):
        timber(art, *ends, 12, "kknN")
    art.rivets((28, 32), (38, 44), "vk")
    forms.rubble(art, 48, 92, (94, 26), ("kkn", "kka"))
    return art
