"""The big machines that give a room its character."""

import math

from ..maps.canvas import Canvas, dither, noise

TILT = math.radians(-28)


def _vessel(along: float) -> float:
    """A converter's radius at a distance below its pivot."""
    if along > 18:
        return 30 * math.sqrt(max(0, 1 - ((along - 18) / 22) ** 2))
    return 30 - max(0, -along - 12) * 0.5


def converter(phase: float) -> Canvas:
    """A tilted converter on its trunnions, blowing flame."""
    art = Canvas(112, 144)
    blast = Canvas(112, 144)
    for x, y in art.points():
        across = (x - 64) * math.cos(TILT) + (y - 92) * math.sin(TILT)
        along = (y - 92) * math.cos(TILT) - (x - 64) * math.sin(TILT)
        band = any(abs(along - middle) < half for middle, half in ((-44, 3), (0, 6), (20, 2)))
        radius = _vessel(along) + band * 2
        if along > -47 and abs(across) < radius:
            tones = "12332211n" if band else "abcbbaaan"
            seam = not band and (abs(along + 24) < 0.6 or 6 < along < 7.5 or -41 < along < -39.5)
            stud = round(across) % 6 == 0 and round(along) in (-27, -21, -11, 12)
            key = dither(tones, (across / radius + 1) / 2, x, y, 2.5)
            art.dot(x, y, "k" if seam else "c" if stud else key)
        elif along <= -47:
            reach = (-along - 47) / 52
            lick = math.sin(across * 0.7 + math.sin(along * 0.2 + phase) * 1.6)
            pulse = math.sin(along * 0.35 + phase * 2)
            heat = 1 - reach * (1 + lick * 0.3 + pulse * 0.1) - (across / 14) ** 2 * 0.8
            blast.dot(x, y, dither(".rRoOy", heat, x, y, 4))
    art.polygon([(56, 92), (72, 92), (90, 138), (38, 138)], "k")
    art.polygon([(57, 93), (71, 93), (88, 138), (40, 138)], "1")
    art.line((57, 93), (40, 138), "2", 2)
    art.polygon([(64, 110), (75, 133), (53, 133)], "k")
    art.box(32, 137, 64, 7, "21n")
    art.rivets(range(36, 94, 7), (139,), "3k")
    art.disc(64, 92, 13, "k")
    art.boss(64, 92, 12, "32n")
    art.boss(64, 92, 6, "dcb")
    for bolt in range(8):
        angle = bolt * math.tau / 8
        art.dot(round(63.5 + 9 * math.cos(angle)), round(91.5 + 9 * math.sin(angle)), "4")
    art = art.outlined()
    art.paste(blast)
    return art


def engine(phase: float) -> Canvas:
    """A blowing engine: a piston that drives a flywheel."""
    art = Canvas(112, 64)
    art.boss(82, 30, 28, "ban")
    art.disc(82, 30, 22, "k")
    art.disc(82, 30, 21, ".")
    for spoke in range(6):
        angle = phase + spoke * math.tau / 6
        art.line((81, 29), (81 + 22 * math.cos(angle), 29 + 22 * math.sin(angle)), "a", 3)
    art.polygon([(78, 30), (86, 30), (96, 58), (68, 58)], "1")
    art.line((78, 30), (68, 58), "2")
    art.boss(82, 30, 7, "21k")
    pin = (81 + 11 * math.cos(phase), 29 + 11 * math.sin(phase))
    head = round(pin[0]) - 34
    art.level(30, 29, head - 30, 3, "432")
    art.line((81, 29), pin, "b", 3)
    art.line((head, 29), pin, "3", 2)
    art.box(head - 3, 26, 6, 9, "cba")
    art.boss(pin[0] + 1, pin[1] + 1, 3, "dcb")
    art.box(8, 42, 22, 17, "21n")
    art.level(4, 18, 28, 25, "1fgfff1n")
    for x in (2, 29):
        art.level(x, 16, 4, 29, "bcdcbbaa")
    art.upright(13, 8, 7, 10, "bcba")
    art.box(1, 57, 108, 7, "21n")
    art.rivets(range(5, 108, 8), (59,), "3k")
    return art.outlined()


def ropeway(step: int) -> Canvas:
    """Small full ladles that file along an overhead rail."""
    art = Canvas(48, 32, wrap=True)
    art.level(0, 2, 48, 4, "211k")
    art.disc(step, 4, 3, "k")
    art.disc(step, 4, 2, "3")
    art.rect(step, 6, 1, 6, "2")
    for side in (-7, 6):
        art.line((step, 11), (step + side, 18), "2")
    art.lathe(step, 18, [8, 7, 7, 7, 7, 6, 6, 6, 5, 3], "abbaak")
    art.upright(step - 6, 17, 12, 2, "roOOor")
    art.upright(step - 7, 22, 14, 1, "1221n")
    art.dot(step - 4 + int(noise(step) * 8), 14 + step // 2 % 3, "o")
    return art
