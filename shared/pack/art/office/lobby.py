"""The forecourt and the lobby, where the company shows off."""

import math

from ..foundry.machines import gear
from ..maps.canvas import Canvas
from . import lettering
from .ornament import both, casting, diamond, marble, plate, polar, portal, ring, sunburst


def marquee(frame: int) -> Canvas:
    art = Canvas(160, 80)
    sunburst(art, 80, 38, 37, 1, "k")
    sunburst(art, 80, 38, 36, 15, "ca")
    sunburst(art, 80, 38, 22, 1, "k")
    sunburst(art, 80, 38, 21, 7, "Od")
    sunburst(art, 80, 38, 9, 1, "y")
    portal(art, 2, 32, 156, 40, 4, "kedbkn")
    lettering.neon(art, "HEAD OFFICE", 80, 46, "wPp")
    art.level(0, 66, 160, 10, "kedbbbbcak")
    for bulb in range(26):
        art.rect(4 + bulb * 6, 69, 2, 3, "w" if (bulb - frame) % 4 == 0 else "O")
    return art


def entrance() -> Canvas:
    art = Canvas(96, 80)
    portal(art, 0, 0, 96, 80, 6, "kVvvNkdcbkn")
    sunburst(art, 48, 34, 22, 11, "bc")
    for x in (14, 37, 60):
        plate(art, x, 34, 23, 46, "dcb")
        for y, key in ((37, "b"), (46, "a"), (58, "n")):
            art.rect(x + 4, y, 15, 72 - y, key)
        art.line((x + 5, 50), (x + 13, 40), "c")
        art.level(x + 2, 56, 19, 2, "ec")
    return art


def limousine() -> Canvas:
    art = Canvas(112, 32)
    casting(art, [(20, 13), (28, 3), (62, 3), (70, 13)], "322k")
    for x, width in ((29, 10), (41, 10), (53, 9)):
        art.box(x, 6, width, 7, "knv")
        art.line((x + 2, 10), (x + 5, 7), "m")
    art.polygon([(3, 24), (13, 12), (102, 12), (104, 25)], "r")
    art.level(13, 12, 90, 3, "Rre")
    art.level(5, 21, 99, 5, "aaa4k")
    for x in range(76, 96, 3):
        art.rect(x, 16, 1, 4, "a")
    art.upright(102, 11, 4, 14, "543k")
    art.line((102, 10), (105, 7), "e")
    for x in (26, 88):
        art.polygon([(x - 22, 25), (x - 6, 16), (x + 6, 16), (x + 12, 25)], "1")
        art.line((x - 20, 23), (x - 6, 16), "3")
        art.line((x - 6, 16), (x + 6, 16), "4")
        art.disc(x, 25, 7, "k")
        art.disc(x, 25, 5, "5")
        art.boss(x, 25, 3.4, "dcb")
    return art.outlined()


def torchere() -> Canvas:
    art = Canvas(16, 64)
    art.upright(6, 16, 4, 44, "kdbk")
    casting(art, [(5, 50), (10, 50), (13, 62), (2, 62)])
    casting(art, [(2, 3), (13, 3), (10, 15), (5, 15)], "wyOk")
    for x in (6, 9):
        art.rect(x, 3, 1, 13, "d")
    art.level(4, 16, 8, 3, "dck")
    art.level(4, 0, 8, 3, "kdc")
    return art


def sconce() -> Canvas:
    art = Canvas(16, 32)
    sunburst(art, 8, 17, 8, 5, "ey")
    casting(art, [(2, 17), (13, 17), (9, 23), (8, 30), (6, 23)])
    return art


def chandelier(frame: int) -> Canvas:
    art = Canvas(80, 64)
    art.upright(38, 0, 4, 22, "kdbk")
    for end in (8, 71):
        art.cable((39.5, 4), (end, 21), 4, "b")
    for tier in reversed(range(4)):
        half, top = 33 - tier * 8, 21 + tier * 8
        for x in range(40 - half, 40 + half, 3):
            is_lit = (x // 3 + tier * 3 + frame * 2) % 8 == 0
            art.upright(x, top + 2, 3, 8 + x % 2 * 2, "wwe" if is_lit else "edb")
        art.level(39 - half, top, 2 * half + 2, 3, "Oca")
    diamond(art, 40, 59, 2, 4, "e")
    return art


def palm() -> Canvas:
    art = Canvas(48, 64)
    for reach, rise, key in (
        (-21, 14, "f"), (21, 16, "f"), (-9, 38, "f"), (14, 35, "f"),
        (-19, 28, "g"), (20, 26, "g"), (3, 41, "g"),
    ):  # fmt: skip
        for step in range(21):
            along = step / 20
            x, y = 24 + reach * along**1.4, 46 - rise * math.sin(along * 2)
            art.dot(round(x), round(y), key)
            if step > 6 and step % 2:
                art.line((x, y), (x - 3, y + 5), key)
                art.line((x, y), (x + 3, y + 5), key)
                art.dot(round(x), round(y), "G" if key == "g" else "g")
    casting(art, [(15, 46), (32, 46), (28, 59), (19, 59)])
    for x in (18, 22, 26):
        art.line((x, 50), (x + 2, 53), "a")
        art.line((x + 4, 50), (x + 2, 53), "a")
    plate(art, 16, 59, 16, 5, "cba")
    return art


def reception() -> Canvas:
    art = Canvas(112, 48)
    art.paste(marble(100, 22, "vNV", 4), 6, 26)
    for x in (4, 96):
        art.upright(x, 26, 12, 22, "kdcbdcbcbabk")
    art.level(1, 22, 110, 5, "kVVvk")
    plate(art, 26, 31, 60, 13, "cab")
    lettering.write(art, "NO VISITORS", 56, 34, "d")
    sunburst(art, 24, 22, 4, 3, "ced")
    art.dot(24, 17, "e")
    art.upright(85, 12, 2, 10, "db")
    casting(art, [(81, 8), (90, 8), (93, 13), (78, 13)], "Ggfk")
    art.rect(80, 14, 12, 1, "y")
    plate(art, 48, 17, 18, 6, "54r")
    return art


def statue() -> Canvas:
    """The Spirit of Output, holding up a cog."""
    art = Canvas(128, 160)
    portal(art, 0, 0, 128, 160, 10, "kbaakn")
    sunburst(art, 64, 76, 56, 21, "Nn")
    for x in range(10, 118, 12):
        art.rect(x, 78, 5, 82, "N")
    art.paste(gear(48, 10, 0, "dcb"), 40, 10)
    limbs = (
        [(50, 72), (14, 58), (20, 70), (50, 86)],
        [(50, 82), (22, 74), (28, 84), (52, 94)],
        [(52, 92), (31, 88), (38, 97), (54, 101)],
        [(54, 104), (62, 104), (61, 122), (53, 122)],
        [(53, 124), (61, 124), (61, 138), (49, 138)],
        [(34, 58), (40, 54), (53, 70), (48, 77)],
        [(33, 56), (40, 38), (45, 40), (40, 58)],
        [(39, 32), (46, 34), (47, 41), (39, 40)],
    )
    for limb in limbs:
        for side in both(limb, 128):
            casting(art, side)
    casting(art, [(47, 71), (80, 71), (71, 99), (56, 99)], "edca")
    casting(art, [(54, 99), (73, 99), (69, 108), (58, 108)])
    casting(art, [(57, 54), (64, 50), (70, 54), (69, 68), (58, 68)], "edca")
    art.level(58, 58, 12, 3, "apa")
    diamond(art, 63, 83, 5, 8, "a")
    diamond(art, 63, 83, 3, 5, "p")
    plate(art, 42, 138, 44, 8, "Vvn")
    plate(art, 34, 145, 60, 15, "VNn")
    lettering.write(art, "OUTPUT", 64, 149, "d")
    return art


def fountain(frame: int) -> Canvas:
    art = Canvas(48, 64)
    for way in (-1, 1):
        for reach, rise in ((21, 44), (12, 56)):
            for step in range(44):
                along = step / 43
                x, y = 23.5 + way * reach * along, 44 - rise * math.sin(along * 3.5) * 0.7
                beat = (step - frame * 2) % 8
                art.rect(round(x), round(y), 1, 2, "SsUUUu u"[beat])
    art.upright(20, 46, 8, 18, "kdccbbak")
    casting(art, [(14, 42), (33, 42), (27, 49), (20, 49)])
    return art


def rope() -> Canvas:
    art = Canvas(32, 16, wrap=True)
    art.cable((2, 5), (34, 5), 5, "a")
    art.cable((2, 4), (34, 4), 5, "r")
    art.upright(1, 3, 2, 12, "db")
    art.boss(2, 2.5, 2.4, "edb")
    art.level(-1, 14, 6, 2, "db")
    return art


def banner() -> Canvas:
    art = Canvas(32, 80)
    art.polygon([(4, 3), (27, 3), (27, 64), (16, 76), (4, 64)], "r")
    art.upright(23, 3, 5, 61, "ararr")
    for y in (46, 53, 60):
        art.line((7, y), (15, y + 8), "c")
        art.line((24, y), (16, y + 8), "c")
    sunburst(art, 16, 30, 10, 7, "dr")
    portal(art, 10, 22, 12, 18, 2, "adc")
    art.level(1, 0, 30, 4, "kdbk")
    return art.outlined()


def clock(frame: int) -> Canvas:
    """It never reaches going-home time."""
    art = Canvas(64, 64)
    for ray in range(24):
        end = polar((31, 31), 30 - ray % 2 * 6, ray / 24)
        art.line((31, 31), end, "b" if ray % 2 else "c", 2)
    art.disc(32, 32, 19, "n")
    ring(art, 32, 32, 20, "kdcak")
    for hour in range(12):
        art.line(polar((31.5, 31.5), 12, hour / 12), polar((31.5, 31.5), 14, hour / 12), "d")
    art.line((31, 31), polar((31, 31), 8, -0.16), "e", 2)
    art.line((31.5, 31.5), polar((31.5, 31.5), 13, 0.28 + frame % 2 * 0.02), "P")
    return art


def carpet() -> Canvas:
    art = Canvas(16, 16)
    art.level(0, 0, 16, 7, "PRRRrOk")
    for x in (3, 11):
        diamond(art, x, 2, 2, 1, "O")
        art.dot(x, 2, "r")
    for x in range(0, 16, 2):
        art.rect(x, 5, 1, 2, "d")
    return art


def medallion() -> Canvas:
    art = Canvas(64, 32)
    for tier in range(3):
        art.level(2 + tier * 6, 8 + tier * 5, 60 - tier * 12, 4, "kdck")
    art.disc(32, 15, 12, "n")
    ring(art, 32, 15, 13, "kdck")
    sunburst(art, 32, 19, 8, 7, "dn")
    art.rect(26, 20, 12, 1, "c")
    return art


def sign(text: str, tones: str) -> Canvas:
    width = (lettering.words(text, "k", 2).width + 29) // 16 * 16
    art = Canvas(width, 32)
    portal(art, 0, 0, width, 30, 2, "kcbkk")
    lettering.neon(art, text, width // 2, 9, tones)
    art.level(0, 27, width, 4, "kcbk")
    return art


def plaque(text: str) -> Canvas:
    width = (lettering.words(text, "k").width + 21) // 16 * 16
    art = Canvas(width, 16)
    plate(art, 0, 1, width, 15, "cab")
    lettering.write(art, text, width // 2, 5, "e")
    return art
