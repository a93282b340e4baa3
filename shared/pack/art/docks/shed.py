"""The inside of the sorting shed, all in shade so that the belts stand out."""

from ..maps.canvas import Canvas, dither, noise
from .paint import letter, ring, stripes, strut


def cladding() -> Canvas:
    art = Canvas(96, 64)
    for x in range(0, 96, 6):
        art.upright(x, 0, 6, 64, "ffff1n")
    art.level(0, 0, 96, 5, "21nnn")
    art.rivets(range(2, 96, 12), (8, 58), "gn")
    for x in (19, 61, 62, 85):
        art.rect(x, 5, 1, 6 + int(noise(x) * 22), "1")
    return art


def window() -> Canvas:
    art = cladding().crop(0, 8, 64, 48)
    art.box(2, 2, 60, 42, "32n")
    for x in range(6, 58, 18):
        for y in (6, 24):
            art.rect(x, y, 16, 16, ".")
            art.line((x + 1, y + 6), (x + 6, y + 1), "w")
    art.level(0, 43, 64, 4, "432n")
    return art


def sunbeam() -> Canvas:
    art = Canvas(144, 128)
    for x, y in art.points():
        along = x - y * 0.62 - 4
        if 0 <= along < 54 and along % 18 < 15:
            art.dot(x, y, dither(".5S", min(y / 12, 1 - y / 128), x, y, 1.5))
    return art


def rafters() -> Canvas:
    art = Canvas(64, 32, wrap=True)
    for x in (0, 32):
        strut(art, (x, 0), (x + 16, 22), "32n")
        strut(art, (x + 16, 22), (x + 32, 0), "21n")
        art.box(x + 12, 18, 10, 6, "32n")
    art.level(0, 22, 64, 4, "322n")
    return art


def column() -> Canvas:
    art = Canvas(16, 32)
    art.upright(2, 0, 12, 32, "n3211111232n")
    art.rivets((6, 9), (4, 20), "3n")
    return art


def _parcel(art: Canvas, x: int, base: int, width: int, height: int) -> None:
    art.box(x, base - height, width, height, "cba")
    art.rect(x + width // 2 - 1, base - height, 2, height - 1, "c")
    art.rect(x + 2, base - 4, 3, 2, "4")


def racking() -> Canvas:
    art = Canvas(80, 80)
    for shelf in (24, 50, 76):
        x = 5
        while x < 62:
            width = 10 + int(noise(x, shelf) * 8)
            if noise(shelf, x) < 0.85:
                _parcel(art, x, shelf, width, 8 + int(noise(x, shelf, 1) * 12))
            x += width + 1
        art.level(2, shelf, 76, 3, "32n")
    for x in (1, 76):
        art.upright(x, 2, 3, 78, "32n")
    return art


def parcel_line(step: int) -> Canvas:
    """Parcels that ride an overhead chain."""
    art = Canvas(32, 32, wrap=True)
    art.level(0, 2, 32, 4, "32nn")
    art.rivets(range(step % 4, 32 + step % 4, 4), (4,), "3 ")
    art.rect(step + 8, 6, 1, 7, "3")
    for x in (step + 2, step + 14):
        art.line((step + 8, 12), (x, 17), "3")
    _parcel(art, step + 1, 28, 15, 11)
    return art


def chute() -> Canvas:
    """A spiral slide for parcels."""
    art = Canvas(48, 32)
    for wrap in (-32, 0, 32):
        strut(art, (44, wrap + 16), (3, wrap + 32), "211111nn")
    art.upright(20, 0, 8, 32, "23321n")
    for wrap in (-32, 0):
        _parcel(art, 25, wrap + 12, 10, 9)
        strut(art, (3, wrap), (44, wrap + 16), "4333222n")
    return art


def hopper() -> Canvas:
    art = Canvas(48, 48)
    art.lathe(24, 0, [22] * 14 + [22 - row * 0.6 for row in range(22)] + [9] * 8, "234332211n")
    art.level(1, 12, 46, 3, "42n")
    art.rivets(range(5, 46, 6), (4,), "4n")
    stripes(art, 14, 42, 20, 4, "dn")
    return art.outlined("n")


def board(frame: int) -> Canvas:
    art = Canvas(96, 48)
    for x in (14, 80):
        art.rect(x, 0, 2, 8, "3")
    art.box(2, 6, 92, 40, "32n")
    art.box(5, 9, 86, 34, "kk3")
    for line, (place, state) in enumerate((("NORTH", "LATE"), ("SOUTH", "LATE"), ("WEST", "LOST"))):
        letter(art, place, 29, 12 + line * 10, "d")
        if line < 2 or frame:
            letter(art, state, 72, 12 + line * 10, "gr"[line == 2])
    return art


def shutter() -> Canvas:
    art = Canvas(80, 80)
    art.box(2, 4, 76, 76, "32n")
    for y in range(14, 58, 4):
        art.level(8, y, 64, 4, "3221")
    art.rect(8, 58, 64, 22, "k")
    _parcel(art, 16, 80, 18, 13)
    _parcel(art, 36, 80, 12, 9)
    stripes(art, 8, 56, 64, 3, "dn")
    art.level(0, 2, 80, 10, "2433221n")
    letter(art, "BAY 4", 40, 28, "41", 2)
    return art


def scales() -> Canvas:
    art = Canvas(48, 64)
    art.upright(21, 26, 6, 32, "3321")
    art.box(3, 57, 42, 7, "32n")
    art.disc(24, 17, 13, "4")
    ring(art, 24, 17, (11, 15), "dcba")
    art.rivets((16, 31), (11, 21), "1 ")
    art.rivets((24,), (8,), "11")
    art.line((24, 17), (30, 10), "r", 2)
    _parcel(art, 6, 57, 14, 12)
    return art.outlined("n")


def fascia() -> Canvas:
    art = Canvas(176, 48)
    for x in (20, 150):
        art.lattice(x, 28, 6, 20, "2")
    art.box(2, 4, 172, 26, "ww4")
    art.box(5, 7, 166, 20, "fgG")
    letter(art, "SORTING SHED", 88, 10, "wf", 2)
    return art.outlined("n")


def northlight() -> Canvas:
    """One tooth of the roof."""
    art = Canvas(64, 32)
    art.polygon([(0, 31), (48, 6), (63, 31)], "g")
    for x, y in art.points():
        if art.at(x, y) == "g" and x % 4 == 0:
            art.dot(x, y, "f")
    strut(art, (0, 29), (48, 4), "w53")
    strut(art, (48, 5), (60, 31), "3sSw")
    return art
