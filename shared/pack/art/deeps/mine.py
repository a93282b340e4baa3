"""The miners' gear, from the headframe down to the pumps."""

import math

from ..foundry.lettering import write
from ..maps.canvas import Canvas, noise
from . import forms
from .forms import OLD_WOOD, limb, timber

IRON = "n123"


def headframe(turn: float) -> Canvas:
    art = Canvas(160, 160)
    timber(art, (92, 44), (154, 162), 7, OLD_WOOD)
    for y in (48, 84, 120):
        left, right = 42 - (y - 44) * 0.26, 86 + (y - 44) * 0.26
        if y < 120:
            timber(art, (left, y), (right + 9, y + 36), 3, "kaab")
            timber(art, (right, y), (left - 9, y + 36), 3, "kaab")
        timber(art, (left, y), (right + (y - 44) * 0.27, y), 5, OLD_WOOD)
    for top, foot in ((42, 10), (86, 118)):
        timber(art, (top, 42), (foot, 162), 8, OLD_WOOD)
    art.rect(63, 24, 1, 136, "1")
    art.line((102, 13), (150, 146), "1")
    art.box(134, 152, 26, 8, "32k")
    forms.ball(art, (146, 148), 9, "arR")
    forms.ball(art, (146, 148), 3, IRON)
    sheave = Canvas(160, 160)
    forms.wheel(sheave, (84, 23), 21, turn, "Rra")
    art.paste(sheave.outlined())
    for x in (74, 94):
        limb(art, (84, 23), (x, 42), (1.5, 2), IRON)
    timber(art, (30, 44), (104, 44), 6, "abcd")
    art.rect(41, 75, 46, 19, "k")
    art.box(42, 76, 44, 17, "gf1")
    write(art, "PIT 7", 64, 80, "e", 2)
    return art


def cabin() -> Canvas:
    """The lamp room."""
    art = Canvas(96, 80)
    art.upright(68, 2, 8, 24, "k3221k")
    art.box(66, 2, 12, 3, "32k")
    for y in range(36, 82, 6):
        timber(art, (9, y), (87, y), 5, OLD_WOOD)
    for x in (9, 87):
        timber(art, (x, 32), (x, 81), 5, OLD_WOOD)
    for y in range(14, 34):
        inset = (34 - y) // 2
        for x in range(1 + inset, 95 - inset):
            rusty = noise(x // 4, (y + x // 4 * 3) // 7) < 0.18
            art.dot(x, y, "k" if y == 33 else ("cbba" if rusty else "gff1")[x % 4])
    for x in (18, 58):
        art.box(x - 1, 45, 22, 20, "kkk")
        art.level(x, 46, 20, 18, "oOOye")
        art.rect(x + 9, 46, 2, 18, "a")
        art.rect(x, 54, 20, 1, "a")
        timber(art, (x - 2, 66), (x + 22, 66), 2, "abcd")
    art.paste(lantern(0).crop(0, 12, 16, 20), 40, 36)
    return art.outlined()


def pine(rows: int) -> Canvas:
    height = rows * 16
    art = Canvas(48, height)
    timber(art, (24, height - 24), (24, height + 1), 5, OLD_WOOD)
    for top in range(height - 34, 0, -11):
        tier = Canvas(48, height)
        half = 7 + top * 15 / height
        for x in range(round(24 - half), round(24 + half)):
            out = abs(x - 23.5) / half
            first, last = top + int(out * 14), top + 17 + (0, 2, 3, 1)[(x + top) % 4]
            tier.rect(x, first, 1, last - first, "f" if x < 28 + noise(x, top) * 4 else "1")
            tier.rect(x, first, 1, int(2 + noise(x, top) * 5) * (x < 25), "g")
        art.paste(tier.outlined("n"))
    return art


def lantern(frame: int) -> Canvas:
    art = Canvas(16, 32)
    art.box(5, 14, 6, 3, "431")
    art.box(3, 17, 10, 2, "432")
    art.upright(4, 19, 8, 8, "oOyyyyOo")
    art.rect(7, 21 + frame, 2, 4 - frame, "w")
    art.rect(4, 19, 1, 8, "3")
    art.rect(11, 19, 1, 8, "2")
    art.box(3, 27, 10, 3, "431")
    art = art.outlined()
    for y in range(0, 14, 3):
        art.rect(7, y, 2, 2, "3")
        art.dot(8, y + 2, "1")
    return art


def festoon() -> Canvas:
    art = Canvas(64, 16)
    art.cable((0, 1), (63, 1), 7, "2")
    for x, y in ((11, 6), (31, 9), (51, 6)):
        art.rect(x, y, 2, 2, "3")
        art.disc(x + 1, y + 4, 2.2, "O")
        art.rect(x, y + 3, 1, 2, "w")
    return art


def tub() -> Canvas:
    """A full tub, parked."""
    art = Canvas(48, 32)
    forms.rubble(art, 24, 11, (34, 11), ("n12", "fgG", "123"))
    art.polygon(((6, 11), (41, 11), (38, 24), (9, 24)), "1")
    for x in (11, 22, 33):
        art.upright(x, 12, 3, 13, "32n")
    art.box(4, 10, 40, 4, "32n")
    art.rivets((12, 23, 34), (16, 21), "4n")
    for x in (14, 34):
        art.disc(x, 25, 5, "k")
        art.boss(x, 25, 4, "cba")
        art.rect(x - 1, 24, 2, 2, "k")
    return art.outlined()


def spoil() -> Canvas:
    art = Canvas(64, 32)
    limb(art, (36, 20), (47, 4), (1, 1), "bcd")
    art.cable((40, 2), (55, 10), -3, "4")
    art.cable((41, 3), (54, 10), -2, "3")
    forms.rubble(art, 30, 32, (58, 24), ("kab", "abc", "n12", "kab", "abc", "bdO"))
    return art


def kegs() -> Canvas:
    art = Canvas(32, 32)
    for x, y in ((8, 17), (23, 17), (15, 2)):
        keg = Canvas(32, 32)
        keg.lathe(x, y, [5.4 + math.sin(row / 14 * math.pi) * 1.6 for row in range(15)], "bcbbaa")
        for hoop in (2, 11):
            keg.upright(x - 6, y + hoop, 12, 2, "34321")
        keg.rect(x - 3, y + 6, 4, 3, "r")
        art.paste(keg.outlined())
    return art


def chute() -> Canvas:
    """An ore bin under the roof."""
    art = Canvas(64, 64)
    for y in range(3, 46, 6):
        inset = max(0, y - 15) * 0.55
        timber(art, (5 + inset, y), (59 - inset, y), 5, OLD_WOOD)
    for top, foot in ((9, 24), (55, 40)):
        limb(art, (top, 0), (top, 18), (1.5, 1.5), IRON)
        limb(art, (top, 18), (foot, 46), (1.5, 1.5), IRON)
    art.upright(23, 46, 18, 10, "k233221nk")
    art.box(21, 55, 22, 4, "32k")
    return art


def pump(phase: float) -> Canvas:
    """A beam engine that nods over the sump."""
    art = Canvas(144, 112)
    nod = math.sin(phase) * 8
    crank = (110 + math.cos(phase) * 9, 82 + nod)
    flywheel = Canvas(144, 112)
    forms.wheel(flywheel, (110, 82), 27, phase / math.tau * 2, "cba")
    art.paste(flywheel.outlined())
    for foot in (50, 86):
        timber(art, (68, 24), (foot, 113), 7, OLD_WOOD)
    timber(art, (54, 78), (82, 78), 5, OLD_WOOD)
    limb(art, (24, 22 - nod), (24, 70), (1.5, 1.5), "2345")
    limb(art, (110, 22 + nod), crank, (2, 2), "1234")
    for end in ((24, 22 - nod), (110, 22 + nod)):
        limb(art, (68, 22), end, (8, 4), "n1fg")
        forms.ball(art, end, 2.5, "bcd")
    forms.ball(art, (68, 22), 5, "abcd")
    art.upright(11, 62, 26, 50, "k1fggfff11nk")
    for y in (60, 76, 106):
        art.box(8, y, 32, 5, "cbk")
        art.rivets(range(11, 38, 5), (y + 1,), "da")
    art.box(19, 85, 10, 17, "kk2")
    art.rect(21, 92, 6, 8, "G")
    art.rect(21, 92, 6, 1, "l")
    return art


def shrine() -> Canvas:
    """Helmets and candles on a bench."""
    art = Canvas(64, 32)
    for x in (10, 54):
        timber(art, (x, 22), (x, 33), 4, OLD_WOOD)
    for x in (18, 44):
        forms.ball(art, (x, 19), 6, "cdOy")
        art.boss(x, 16, 2.5, "w52")
    timber(art, (2, 22), (62, 22), 4, "abcd")
    for x, tall in ((6, 5), (29, 9), (33, 6), (57, 7)):
        art.upright(x, 19 - tall, 2, tall, "ed")
        art.level(x, 15 - tall, 1, 3, "oyw")
    return art
