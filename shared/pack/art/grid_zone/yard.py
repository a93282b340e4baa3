"""What stands in the substation, on the hill and along the crest of the dam."""

import math

from ..foundry.lettering import write
from ..maps.canvas import Canvas, dither, noise
from . import forms
from .forms import GLASS, PORCELAIN, insulator


def gateway(lit: bool) -> Canvas:
    """The way in, under a neon sign with one failing letter."""
    art = Canvas(160, 112)
    for x in (6, 138):
        art.lattice(x + 2, 32, 12, 72, "3", 2)
        art.box(x - 2, 98, 20, 14, "431")
        forms.chevrons(art, x - 1, 102, 18, 5, "c1")
        insulator(art, x + 8, 12, 5, 5, PORCELAIN)
        forms.ball(art, x + 8, 8, 4, "w543")
    art.lattice(2, 27, 156, 12, "3", 2)
    art.box(27, 14, 106, 31, "421")
    art.box(30, 17, 100, 25, "kn3")
    art = art.outlined()
    for place, letter in enumerate("THE GRID"):
        tones = "usS" if lit or place != 6 else "n12"
        x = 42 + place * 12 - (place > 3) * 6
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            write(art, letter, x + dx - 1, 22 + dy, tones[0], 3)
        write(art, letter, x - 1, 22, tones[1], 3)
    for x, y in art.points():
        if art.at(x, y) == "s" and y < 29:
            art.dot(x, y, "S")
    emblem = Canvas(20, 22)
    forms.bolt(emblem, 3, 1, "y", 2)
    art.paste(emblem.outlined("c").outlined(), 70, -1)
    return art


def transformer() -> Canvas:
    art = Canvas(96, 80)
    art.rect(72, 24, 2, 16, "2")
    art.rect(86, 24, 2, 22, "2")
    art.level(66, 12, 27, 14, "234332211")
    art.oval(67, 19, 3, 7, "2")
    art.rect(79, 12, 1, 14, "1")
    art.rect(86, 15, 2, 7, "U")
    for x in (22, 38, 54):
        insulator(art, x, 12, 7, 5, PORCELAIN)
        art.upright(x - 1, 4, 2, 8, "53")
        art.level(x - 4, 6, 8, 2, "53")
        art.upright(x - 4, 33, 8, 4, "3421")
    art.box(12, 39, 66, 35, "321")
    art.level(9, 36, 72, 5, "4332k")
    art.rivets(range(12, 80, 6), (37,), "51")
    for left, count in ((2, 6), (68, 6)):
        art.level(left + 1, 45, count * 4, 24, "2nnnnnnn2")
        for fin in range(count):
            art.upright(left + fin * 4, 43, 4, 28, "321k")
            art.dot(left + fin * 4, 43, "4")
    forms.warning(art, 31, 46)
    forms.meter(art, 58, 50, 5, 0.7)
    forms.slats(art, 52, 60, 12, 9, "k31")
    art.box(31, 65, 16, 5, "43n")
    art.level(6, 73, 82, 3, "31k")
    for x in (14, 68):
        art.box(x, 76, 12, 4, "321")
    return art.outlined()


def breaker() -> Canvas:
    art = Canvas(48, 64)
    for x in (8, 24, 40):
        insulator(art, x, 10, 9, 4, GLASS)
        art.upright(x - 3, 5, 6, 5, "3432")
        art.upright(x - 3, 22, 6, 3, "3432")
        art.rect(x - 1, 2, 1, 3, "4")
    art.cable((8, 3), (23, 3), 3, "c")
    art.cable((24, 3), (39, 3), 3, "c")
    art.level(2, 37, 44, 5, "4322n")
    for x in (6, 39):
        art.upright(x, 42, 3, 22, "321")
    art.line((8, 43), (39, 62), "1")
    art.line((39, 43), (8, 62), "1")
    art.box(17, 44, 14, 14, "321")
    art.rect(20, 47, 2, 2, "G")
    art.rect(25, 47, 2, 2, "r")
    forms.slats(art, 20, 52, 8, 4, "n2")
    return art.outlined()


def horns(frame: int) -> Canvas:
    """A spark that climbs between two rods."""
    art = Canvas(32, 64)
    art.box(3, 52, 26, 12, "321")
    forms.meter(art, 16, 58, 4, frame / 6)
    for x, tip in ((10, 3), (22, 28)):
        insulator(art, x, 40, 4, 4, PORCELAIN)
        forms.trace(art, [(x - 0.5, 40), (15.5 + (x - 16) / 3, 34), (tip, 3)], "d")
    art = art.outlined()
    y, half = 31 - frame * 5, 2 + frame * 1.7
    forms.trace(art, forms.jagged((15.5 - half, y), (15.5 + half, y), 2 + frame, 4, frame), "s")
    return art


def fence() -> Canvas:
    art = Canvas(48, 32, wrap=True)
    for x, y in art.points():
        if y > 9 and ((x + y) % 6 == 0 or (x - y) % 6 == 0):
            art.dot(x, y, "2" if (x + y) % 48 < 14 else "1")
    for x in range(0, 48, 6):
        for step in range(16):
            px, py = forms.spoke((x, 5), 3.6, step / 16)
            art.dot(round(px), round(py), "3" if 9 < step < 13 else "1")
    art.level(0, 9, 48, 2, "3n")
    art.upright(0, 3, 3, 29, "32k")
    return art


def lamppost(lit: bool) -> Canvas:
    art = Canvas(48, 80)
    art.upright(6, 10, 3, 70, "432")
    art.upright(4, 64, 7, 16, "34321")
    forms.trace(art, [(6, 10), (8, 5), (13, 2), (21, 2)], "3", 2)
    art.polygon([(20, 3), (27, 3), (31, 7), (16, 7)], "3")
    art.rect(20, 3, 7, 1, "5")
    art.level(18, 8, 12, 2, "wy" if lit else "cb")
    return art.outlined()


def drum() -> Canvas:
    art = Canvas(32, 32)
    art.disc(19, 19, 12, "a")
    art.disc(17, 19, 10, "c")
    art.boss(13, 19, 12.5, "cba")
    for y in (12, 17, 22, 27):
        half = int(math.sqrt(121 - (y - 19) ** 2))
        art.rect(13 - half, y, half * 2, 1, "a")
    art.boss(13, 19, 4.5, "42k")
    art.disc(13, 19, 1.5, "k")
    art.rivets((6, 19), (14, 24), "da")
    return art.outlined()


def truck() -> Canvas:
    """The linemen's lift truck, left with its boom up."""
    art = Canvas(96, 80)
    for start, end in (((30, 52), (10, 28)), ((10, 28), (52, 10))):
        art.line(start, end, "b", 4)
        art.line(start, end, "d", 2)
    art.line((36, 54), (20, 40), "4")
    art.boss(12, 30, 4, "42k")
    art.polygon([(54, 5), (71, 5), (69, 19), (56, 19)], "3")
    art.level(53, 4, 20, 3, "542")
    art.rect(57, 8, 1, 10, "4")
    art.box(24, 49, 16, 7, "321")
    art.box(4, 55, 56, 15, "dcb")
    for x in (7, 38, 49):
        art.box(x, 58, 9, 8, "bcd")
    art.polygon([(61, 44), (77, 44), (84, 56), (92, 58), (92, 69), (61, 69)], "c")
    forms.trace(art, [(61, 69), (61, 44), (77, 44)], "d")
    art.line((84, 56), (92, 58), "d")
    art.polygon([(65, 47), (75, 47), (80, 56), (65, 56)], "u")
    art.line((68, 54), (73, 48), "s")
    forms.bolt(art, 64, 58, "e")
    art.rect(90, 60, 3, 3, "y")
    art.level(66, 41, 5, 3, "yOo")
    art.level(2, 68, 92, 3, "321")
    for x in (24, 78):
        art.disc(x, 71, 10, "k")
        art.boss(x, 72, 8, "21n")
        art.boss(x, 72, 4, "532")
    return art.outlined()


def danger() -> Canvas:
    art = Canvas(32, 48)
    art.upright(15, 20, 3, 28, "321")
    art.box(2, 25, 29, 9, "543")
    write(art, "DANGER", 16, 27, "r")
    forms.warning(art, 8, 8)
    return art.outlined()


def pine(width: int, height: int) -> Canvas:
    """Tiers of drooping boughs, moonlit from the right."""
    art = Canvas(width, height)
    middle = width // 2
    art.upright(middle - 2, height - 20, 5, 20, "naab")
    for y in range(height - 14, 8, -12):
        reach = 2 + (middle - 4) * y / (height - 12)
        tier = Canvas(width, height)
        for bough in (-1, 1, -0.55, 0.6, -0.15, 0.2):
            tip = (round(middle + bough * reach - 1), y + round(4 - 5 * abs(bough) + noise(y) * 2))
            root = middle + round(bough * reach * 0.3)
            top = max(1, y - 17)
            girth = min(4, int(reach / 3))
            corners = [(middle, top), (root - girth, y - 6), tip, (root + girth, y - 6)]
            tier.polygon(corners, "f" if bough > -0.5 else "1")
            tier.line(corners[3], tip, "g" if bough > 0 else "f")
            tier.line(corners[1], tip, "n")
        tier.rim(1, -1, "f", "g")
        art.paste(tier.outlined())
    return art


def fronds(width: int, height: int, tones: str) -> Canvas:
    art = Canvas(width, height)
    for blade in range(width // 2):
        x = width * (0.3 + noise(blade, width) * 0.5)
        reach, lean = height * (0.4 + noise(blade, 1) * 0.55), (x / width - 0.6) * width
        points = [(x + lean * (step / 4) ** 2, height - reach * step / 4) for step in range(5)]
        forms.trace(art, points, tones[blade % len(tones)], 1 + (height > 16))
    return art


def windsock(frame: int) -> Canvas:
    art = Canvas(32, 48)
    art.upright(27, 4, 2, 44, "42")
    for x in range(23):
        y = 9 + math.sin(x * 0.35 - frame * math.tau / 4) * x / 11
        half = 4.5 - x / 9
        art.level(25 - x, round(y - half), 1, round(half * 2), "554" if x // 5 % 2 else "ocb")
    return art.outlined()


def parapet() -> Canvas:
    art = Canvas(32, 32)
    for x in range(0, 32, 8):
        art.lathe(x + 4, 16, (2, 1, 1, 1, 2, 2, 3, 3, 3, 2, 1, 2, 2), "2321")
    art.level(0, 12, 32, 4, "432k")
    art.level(0, 29, 32, 3, "321")
    return art


def globe() -> Canvas:
    art = Canvas(16, 64)
    art.box(1, 41, 14, 23, "321")
    art.level(0, 39, 16, 3, "432")
    art.upright(6, 14, 4, 25, "3421")
    art.level(4, 14, 8, 3, "dcb")
    forms.ball(art, 8, 8, 6, "wyyOd")
    return art.outlined()


def intake() -> Canvas:
    """The tower through which the dam is entered."""
    art = Canvas(128, 176)
    for top, half in ((20, 24), (36, 42), (70, 60)):
        art.upright(64 - half, top, half * 2, 176 - top, "n1122222332")
        for x in range(64 - half + 6, 64 + half - 6, 12):
            art.upright(x, top + 8, 4, 176, "k1n2")
        art.level(62 - half, top, half * 2 + 4, 6, "54321k")
    for x in range(32, 96, 12):
        art.arch(x - 1, 46, 7, 19, "k")
        art.arch(x, 47, 5, 17, "O" if x != 68 else "u")
        art.rect(x, 55, 5, 1, "b")
    art.lathe(64, 4, [20 * math.sqrt((row + 1) / 16) for row in range(16)], "nffggf")
    art.rect(63, 0, 2, 5, "4")
    art.boss(64, 94, 15, "4nk")
    forms.bolt(art, 57, 84, "O", 2.3)
    for inset, key in ((0, "k"), (1, "4"), (3, "3"), (7, "k"), (9, "p")):
        art.arch(34 + inset, 114 + inset, 60 - inset * 2, 70, key)
    for x, y in art.points():
        if art.at(x, y) == "p":
            art.dot(x, y, dither("knu", (y - 124) / 56, x, y))
    # Half a tile of margin centres the arch on a door.
    return art.outlined().crop(-8, 0, 144, 176)
