"""Back walls, and the windows that let the night in."""

from ..maps.canvas import Canvas, dither, noise
from .ornament import diamond, marble, polar, portal, ring, stepped, sunburst


def panelling() -> Canvas:
    """Book-matched marble between strips of bronze."""
    art = Canvas(64, 64, "n")
    for y, seed in ((0, 3), (32, 11)):
        leaf = marble(28, 31, "NNn" if y else "NNv", seed)
        art.paste(leaf, 4, y)
        art.paste(leaf.mirrored(), 32, y)
    art.upright(0, 0, 3, 64, "nba")
    art.upright(61, 0, 3, 64, "nba")
    return art


def wainscot() -> Canvas:
    art = Canvas(32, 32)
    art.box(0, 0, 32, 32, "nnk")
    art.box(3, 8, 26, 19, "knN")
    sunburst(art, 16, 25, 11, 9, "Nn")
    art.level(0, 0, 32, 5, "cbaak")
    art.level(0, 29, 32, 3, "ank")
    return art


def window(height: int) -> Canvas:
    art = Canvas(64, height)
    art.box(0, 0, 64, height, "Nnk")
    portal(art, 2, 2, 60, height - 4, 6, "kcbaak.")
    for turn in (0.1, 0.18, 0.25, 0.32, 0.4):
        art.line((31.5, 40), polar((31.5, 40), 29, turn), "a")
    sunburst(art, 32, 40, 9, 7, "cb")
    for x in (20, 42):
        art.upright(x, 40, 2, height - 44, "ba")
    for y in range(40, height - 20, 32):
        art.level(8, y, 48, 2, "ba")
        art.line((24, y + 16), (33, y + 7), "v")
    for x in (8, 44):
        art.line((x, height - 22), (x + 6, height - 14), "b")
        art.line((x + 11, height - 22), (x + 6, height - 14), "b")
    art.level(0, height - 7, 64, 7, "VvvNnkk")
    return art


def rose() -> Canvas:
    """The boardroom's great fanlight."""
    art = Canvas(256, 144)
    art.box(0, 0, 256, 144, "ank")
    for x, y in art.points():
        if 2 < x < 253 and y > 2 and (min(x, 255 - x) + y) % 8 == 0:
            art.dot(x, y, "a")
    sunburst(art, 128, 136, 127, 45, "ba")
    sunburst(art, 128, 136, 119, 1, ".")
    for ray in range(1, 10):
        art.line(polar((127, 135), 12, ray / 20), polar((127, 135), 118, ray / 20), "a", 2)
        art.line(polar((127, 135), 12, ray / 20), polar((127, 135), 118, ray / 20), "b")
    for radius, tones in ((128, "kc"), (121, "kcbak"), (86, "ba")):
        ring(art, 128, 136, radius, tones)
    art.level(0, 136, 256, 8, "cbbaankk")
    return art


def pigeonholes() -> Canvas:
    art = Canvas(96, 64, "a")
    for x in range(0, 96, 12):
        for y in range(0, 64, 16):
            art.rect(x + 1, y + 1, 10, 12, "k")
            art.rect(x + 3, y + 4, 8, 9, "n")
            art.rect(x + 4, y + 14, 4, 1, "b")
            luck = noise(x, y, 5)
            if luck < 0.3:
                for letter in range(1 + int(luck * 10)):
                    art.line((x + 2 + letter * 3, y + 12), (x + 4 + letter * 2, y + 6), "v")
            elif luck < 0.5:
                art.box(x + 3, y + 8, 7, 5, "vNn")
    return art


def glazing() -> Canvas:
    """The green tiles of the back rooms."""
    art = Canvas(64, 32, "n", wrap=True)
    for y in range(0, 32, 8):
        for x in range(y % 16, 64 + y % 16, 16):
            art.rect(x, y, 15, 7, "1")
            art.rect(x, y, 15, 1 + 5 * (noise(x, y) < 0.3), "f")
    return art


def lining() -> Canvas:
    art = Canvas(64, 64)
    for x in (0, 32):
        for y in (0, 32):
            art.box(x, y, 32, 32, "1nk")
            art.rivets(range(x + 3, x + 30, 8), (y + 2,), "2k")
            if x == y:
                for slat in range(y + 9, y + 26, 4):
                    art.level(x + 6, slat, 20, 2, "k1")
    return art


def cabling() -> Canvas:
    art = Canvas(64, 64, "n")
    for x in (0, 32):
        art.upright(x, 0, 4, 64, "k1nk")
        for strand in (9, 12, 15):
            art.rect(x + strand, 0, 1, 64, "N" if x else "k")
        art.box(x + 7, 12 + x, 11, 4, "N1k")
    art.level(0, 0, 64, 3, "1nk")
    return art


def curtain_wall() -> Canvas:
    """The lift shaft's glass."""
    art = Canvas(64, 64)
    for start, end in (((0, 0), (31, 31)), ((62, 0), (31, 31))):
        art.line(start, end, "n", 2)
    art.upright(31, 31, 2, 33, "Nn")
    diamond(art, 31, 31, 3, 5, "a")
    art.upright(0, 0, 5, 64, "kNNnk")
    art.level(0, 0, 64, 5, "kNNnk")
    art.box(0, 0, 6, 6, "bak")
    return art


def facade() -> Canvas:
    """The tower from outside: piers, and a few offices still working late."""
    art = Canvas(96, 96, "n")
    for x in range(0, 96, 32):
        art.upright(x, 0, 12, 96, "kvNNnNNnNNnk")
        for y in (0, 48):
            for drop in (2, 7):
                art.line((x + 13, y + drop + 5), (x + 21, y + drop), "N", 2)
                art.line((x + 29, y + drop + 5), (x + 21, y + drop), "N", 2)
            art.rect(x + 14, y + 17, 16, 28, "k")
            ramp = "abc" if (x, y) in ((0, 48), (64, 0)) else "kn1"
            for column in range(x + 15, x + 29):
                for row in range(y + 18, y + 44):
                    art.dot(column, row, dither(ramp, (row - y - 16) / 34, column, row, 2))
            art.rect(x + 21, y + 17, 2, 28, "k")
            art.rect(x + 14, y + 26, 16, 1, "k")
            art.level(x + 13, y + 45, 18, 2, "vk")
    return art


def wallpaper() -> Canvas:
    """Wine-red scallops."""
    art = Canvas(32, 32, "a", wrap=True)
    for row in range(5):
        x, y = row % 2 * 16, row * 16
        sunburst(art, x, y + 1, 17, 1, "n")
        sunburst(art, x, y + 1, 16, 1, "a")
        for turn in (0.15, 0.25, 0.35):
            art.line(polar((x, y), 4, turn), polar((x, y), 12, turn), "b" if turn == 0.25 else "n")
    return art


def ledgers() -> Canvas:
    art = Canvas(96, 64, "k")
    for y in (0, 32):
        x = 4
        while x < 90:
            width, height = 4 + int(noise(x, y) * 3), 19 + int(noise(y, x) * 7)
            art.box(x, y + 28 - height, width, height, ("Nnk", "f1k", "ank")[x * 7 // 30 % 3])
            art.rect(x + 1, y + 32 - height, width - 2, 1, "b")
            art.rect(x + 1, y + 20, width - 2, 3, "N")
            x += width + 4 * (noise(x, y, 2) < 0.1)
        art.level(0, y + 28, 96, 4, "bank")
    art.upright(0, 0, 4, 64, "bank")
    return art


def column() -> Canvas:
    art = Canvas(32, 16)
    art.upright(5, 0, 22, 16, "kvVvVVvVvvNvvNvNNnNnnk")
    return art


def capital() -> Canvas:
    art = Canvas(32, 32)
    art.paste(column(), 0, 16)
    sunburst(art, 16, 22, 17, 9, "cb")
    stepped(art, 9, 13, 14, 8, 2, "d")
    art.level(0, 0, 32, 7, "kdccbak")
    art.level(4, 21, 24, 5, "kdcbk")
    return art


def pedestal() -> Canvas:
    art = Canvas(32, 16)
    for inset, y in ((4, 0), (2, 4)):
        art.level(inset, y, 32 - 2 * inset, 4, "dcbk")
    art.box(0, 8, 32, 8, "Vvn")
    return art
