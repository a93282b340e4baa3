"""The landmarks of the buried giant, and the bore that was driven into it."""

import math
from itertools import pairwise

from ..foundry.machines import gear
from ..maps.canvas import Canvas, Point, dither, noise
from . import forms
from .forms import DIM_GREEN, DIM_PINK, ball, limb

BRONZE, BRASS = "n1fggG", "kabcd"


def _weather(art: Canvas) -> None:
    """Score the bronze into plates, from whose seams stains have run."""
    darker = dict(zip("Ggf1", "gf1n", strict=True))
    for x, y in art.points():
        course, down = divmod(y + (x - art.width // 2) ** 2 // 700, 22)
        across = (x + course * 15) % 30
        stained = down < noise(x // 2, course) ** 4 * 18
        if art.at(x, y) in darker and (down == 0 or across == 0 or stained):
            art.dot(x, y, darker[art.at(x, y)])
        elif art.at(x, y) == "g" and down == 19 and across % 6 == 3:
            art.dot(x, y, "G")


def hand() -> Canvas:
    """It reaches out of the lake, with crystals growing between its fingers."""
    art = Canvas(176, 192)
    limb(art, (92, 200), (88, 140), (29, 22), BRONZE)
    for y in (152, 172):
        limb(art, (66, y), (112, y), (4, 4), BRASS)
        art.rivets(range(68, 112, 7), (y - 1,), "ea")
    fingers: tuple[tuple[Point, ...], ...] = (
        ((60, 118), (32, 106), (17, 84), (16, 64)),
        ((62, 80), (49, 51), (46, 29), (54, 13)),
        ((83, 74), (81, 43), (85, 21), (97, 8)),
        ((104, 77), (112, 48), (121, 29), (134, 21)),
        ((120, 90), (139, 72), (152, 59), (165, 58)),
    )
    forms.cluster(art, (70, 76), 34, DIM_PINK, 4)
    limb(art, (88, 118), (89, 100), (29, 36), BRONZE)
    for joints in fingers:
        limb(art, (88, 128), joints[0], (2, 2.5), "kab")
        for number, (here, there) in enumerate(pairwise(joints)):
            limb(art, here, there, (9.5 - number * 1.3, 8 - number * 1.3), BRONZE)
            ball(art, here, 6.5 - number, BRASS)
            art.rect(int(here[0]) - 2, int(here[1]), 4, 1, "k")
    _weather(art)
    ball(art, (89, 108), 15, BRASS)
    ball(art, (89, 108), 9, "kuUsS")
    forms.cluster(art, (120, 192), 40, DIM_GREEN, 1)
    return art


def head(gaze: float) -> Canvas:
    """Sunk to the chin; `gaze` from 0 to 1 is how brightly its one good eye burns."""
    art = Canvas(208, 176)
    for x in (22, 186):
        limb(art, (x, 84), (x, 112), (16, 16), BRASS)
        limb(art, (x, 66), (x + (x - 104) // 8, 22), (3, 1.5), BRASS)
    limb(art, (104, 88), (104, 130), (78, 72), BRONZE)
    for side in (-1, 1):
        for step in range(9):
            place = (104 + side * (26 + math.sin(step / 8 * 1.5) * 26), 19 + step * 4.6)
            ball(art, place, 1.5, "fgG", "n")
        for vent in range(4):
            x = 104 + side * (48 + vent * 6)
            limb(art, (x, 114 - vent), (x, 128 - vent * 2), (1, 1), "kk", "n")
    _weather(art)
    limb(art, (104, 14), (104, 62), (7, 10), BRASS)
    for x in (68, 140):
        ball(art, (x, 88), 23, BRASS)
        art.disc(x, 88, 17, "k")
    for x, y in art.points():
        out = math.dist((x, y), (67.5, 89)) / 15
        if out < 1:
            art.dot(x, y, dither("uUsSw", (1 - out**2) * (0.6 + gaze * 0.4), x, y, 2))
    forms.cluster(art, (142, 102), 46, "NvmpP", 6)
    for side in (-1, 1):
        limb(art, (104 + side * 10, 72), (104 + side * 62, 64), (7, 5), BRONZE)
    limb(art, (104, 78), (104, 114), (5, 10), BRONZE)
    limb(art, (62, 148), (146, 148), (16, 16), "kk", "n")
    for tooth in range(8):
        x = 58 + tooth * 12
        art.box(x, 133, 10, 9 + tooth % 3, "dcb" if tooth != 5 else "kkk")
        art.box(x, 153, 10, 10, "cba" if tooth != 2 else "kkk")
    limb(art, (40, 172), (168, 172), (11, 11), BRONZE)
    for x in (36, 172):
        limb(art, (x, 138), (x + (104 - x) // 12, 176), (10, 12), BRONZE)
        ball(art, (x, 138), 7, BRASS)
    forms.cluster(art, (22, 176), 38, DIM_GREEN, 3)
    forms.rubble(art, 176, 176, (60, 24), ("nNv", "NvV"))
    return art


def heart(beat: float) -> Canvas:
    """A caged crystal that still throbs."""
    art = Canvas(144, 144)
    for x, bend in ((44, 20), (72, 72), (100, 124)):
        for end in (0, 144):
            knee = (bend, 72 + (end - 72) * 0.72)
            limb(art, (bend, end), knee, (6, 6), "kn1f")
            limb(art, knee, (x, 72), (6, 7), "kn1f")
    art.paste(gear(112, 16, 0, "ban"), 16, 16)
    ball(art, (72, 72), 43, BRASS)
    art.disc(72, 72, 36, "k")
    for x, y in art.points():
        out = math.dist((x, y), (71.5, 71.5)) / 35
        if out < 1:
            art.dot(x, y, dither("knvm", (1 - out) * (1.2 + beat * 1.6), x, y, 1.5))
    forms.cluster(art, (72, 96), 54, forms.PINK if beat > 0.4 else "NvmpP", 3)
    limb(art, (59, 102), (85, 102), (5, 5), BRASS)
    for bolt in range(12):
        angle = bolt * math.tau / 12
        ball(art, (72 + math.cos(angle) * 39.5, 72 + math.sin(angle) * 39.5), 1.6, "cde")
    return art


def bellows(breath: float) -> Canvas:
    art = Canvas(64, 96)
    top = 22 + breath * 20
    art.upright(28, 0, 8, 50, "k34321k")
    for fold in range(6, -1, -1):
        y = top + (84 - top) * fold / 6
        limb(art, (12, y), (52, y), (5, 5), "kNvv")
    for y in (top - 4, 90):
        limb(art, (7, y), (57, y), (4, 4), "kabc")
        art.rivets(range(9, 57, 9), (int(y) - 1,), "da")
    return art


def sinews() -> Canvas:
    art = Canvas(96, 48)
    for left, right, sag, tones in ((2, 70, 38, "1n"), (20, 93, 26, "ba"), (8, 50, 16, "f1")):
        for drop, key in enumerate((*tones, "k")):
            art.cable((left, drop), (right, drop), sag, key)
    return art


def bore() -> Canvas:
    """The mouth of a tunnel that something has drilled, ring behind ring."""
    art = Canvas(112, 96)
    for x, y in art.points():
        dx, dy = x - 55.5, y - 55.5
        out, angle = math.hypot(dx, dy), math.atan2(dy, dx)
        if out < 51 + noise(int(angle * 6)) * 4:
            groove = (out + angle / math.tau * 9) % 9 / 9
            level = (out - 16) / 44 * (0.45 + groove * 0.55) + dy / 400
            art.dot(x, y, dither("knNvV", level, x, y, 4))
    return art.outlined()
