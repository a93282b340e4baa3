"""The machinery that works away behind the action."""

import math

from ..maps.canvas import Canvas, dither, noise
from .lettering import write
from .molten import burn


def gear(size: int, teeth: int, turn: float, tones: str) -> Canvas:
    """A wheel with a hole for each tooth, so that a turn of one tooth loops."""
    art = Canvas(size, size)
    middle = size / 2
    for x, y in art.points():
        dx, dy = x + 0.5 - middle, y + 0.5 - middle
        radius = math.hypot(dx, dy) / (middle - 1)
        pitch = abs((math.atan2(dy, dx) / math.tau * teeth - turn) % 1 - 0.5)
        hole = 0.38 < radius < 0.64 and pitch < 0.29
        if not hole and (radius < 0.82 or (radius < 1 and pitch < 0.3 - (radius - 0.82) * 0.7)):
            art.dot(x, y, tones[2] if 0.69 < radius < 0.73 else tones[1])
    art.rim(1, 1, tones[1], tones[2])
    art.rim(-1, -1, tones[1], tones[0])
    art.boss(middle, middle, size / 8, tones)
    art.boss(middle, middle, size / 16, "32k")
    return art.outlined()


def fan(turn: float) -> Canvas:
    art = Canvas(48, 48)
    art.box(0, 0, 48, 48, "21k")
    art.rivets((3, 44), (3, 43), "3k")
    art.boss(24, 24, 22, "32k")
    art.disc(24, 24, 19, "k")
    for x, y in art.points():
        radius = math.hypot(x - 23.5, y - 23.5)
        if radius < 18:
            blade = (math.atan2(y - 23.5, x - 23.5) / math.tau * 5 - turn + radius / 50) % 1
            art.dot(x, y, "21nn"[int(blade * 7)] if blade < 0.55 else dither("vVm", y / 44, x, y))
    art.boss(24, 24, 5, "32k")
    return art


def furnace(phase: float) -> Canvas:
    art = Canvas(80, 96)
    art.upright(30, 0, 20, 20, "1232211n")
    art.lathe(40, 10, [min(33, 12 + row * 1.2) for row in range(80)], "abcbbaan")
    for y, half in ((8, 13), (28, 35), (44, 35)):
        art.upright(40 - half, y, half * 2, 4, "12332211n")
        art.rect(40 - half, y + 4, half * 2, 1, "k")
        art.rivets(range(43 - half, 39 + half, 6), (y + 1,), "4n")
    art.box(28, 34, 24, 9, "21k")
    write(art, "HOT", 40, 36, "d")
    art.arch(17, 49, 46, 42, "k")
    art.arch(18, 50, 44, 40, "3")
    art.arch(19, 52, 42, 38, "2")
    art.arch(23, 55, 34, 34, "k")
    art.arch(24, 56, 32, 32, "p")
    burn(art, phase, 92, 42)
    for x in range(27, 54, 6):
        art.upright(x, 57 + abs(x - 39) // 3, 2, 32, "nk")
    art.box(3, 87, 74, 9, "21n")
    art.rivets(range(7, 76, 8), (90,), "3k")
    return art.outlined()


def vat() -> Canvas:
    """A full crucible hanging from its bail."""
    art = Canvas(48, 64)
    art.line((23, 5), (3, 17), "2", 3)
    art.line((23, 5), (42, 17), "2", 3)
    art.line((23, 5), (3, 17), "3")
    art.boss(24, 5, 4.5, "32n")
    radii = [18 - row / 9 - max(0, row - 25) ** 2 / 9 for row in range(34)]
    art.lathe(24, 26, radii, "abcbbaan")
    for y, half in ((36, 18), (49, 16)):
        art.upright(24 - half, y, half * 2, 3, "1232211n")
        art.rect(25 - half, y + 3, half * 2 - 2, 1, "k")
        art.rivets(range(27 - half, 22 + half, 5), (y,), "4n")
    art.oval(24, 27, 20, 5.5, "k")
    art.oval(24, 25.5, 20, 5.5, "3")
    for across, down, key in ((17, 4, "r"), (16, 3.2, "o"), (12, 2.2, "O"), (6, 1.2, "y")):
        art.oval(24, 25.5, across, down, key)
    for x, length in ((14, 4), (15, 9), (16, 3), (30, 5)):
        art.rect(x, 29, 1, length, "o")
    for x in (2, 42):
        art.box(x, 17, 4, 21, "32n")
        art.boss(x + 2, 38, 3.4, "dcb")
    return art.outlined()


def tank() -> Canvas:
    art = Canvas(48, 80)
    dome = [19 * math.sqrt(1 - (max(0, 11.5 - row) / 12) ** 2) for row in range(64)]
    art.upright(20, 1, 8, 8, "1321")
    for x in (8, 35):
        art.upright(x, 66, 5, 14, "221n")
    art.lathe(24, 6, dome, "n1fgff1nn")
    for y in (20, 44, 66):
        art.upright(4, y, 40, 3, "1232211n")
        art.rivets(range(7, 42, 5), (y,), "3n")
    art.box(29, 26, 6, 16, "kk2")
    art.rect(31, 33, 2, 7, "G")
    art.boss(16, 33, 5, "dcb")
    art.disc(16, 33, 3, "4")
    art.line((15, 33), (17, 31), "k")
    write(art, "GAS", 22, 53, "3")
    return art.outlined()


def console(frame: int) -> Canvas:
    art = Canvas(48, 32)
    art.polygon([(2, 20), (5, 4), (42, 4), (45, 20)], "1")
    art.rect(5, 4, 38, 1, "2")
    art.box(8, 7, 17, 11, "kf2")
    for x in range(9, 24):
        art.dot(x, 12 + round(2.5 * math.sin((x + frame * 2) * math.tau / 8)), "G")
    for lamp in range(6):
        key = "RsO"[lamp % 3] if noise(lamp, frame) < 0.5 else "n"
        art.rect(28 + lamp % 3 * 4, 8 + lamp // 3 * 5, 2, 2, key)
    art.box(1, 19, 46, 4, "32n")
    art.box(4, 23, 40, 9, "n1n")
    for x in range(8, 40, 3):
        art.rect(x, 25, 1, 5, "k")
    return art.outlined()


def runnel(frame: int) -> Canvas:
    """A far stream in a channel, dimmer than the metal that can be touched."""
    art = Canvas(16, 32)
    art.upright(1, 0, 14, 32, "k21kaaaaaak1nk")
    for x in range(5, 11):
        for y in range(32):
            flow = math.sin((y - frame * 8) * math.tau / 32 + x * 2.2)
            art.dot(x, y, dither("arRo", 0.85 - abs(x - 7.5) * 0.2 + flow * 0.24, x, y, 3))
    art.level(0, 12, 16, 5, "k321k")
    art.rivets((2, 13), (13,), "4n")
    return art


def spout() -> Canvas:
    """The nozzle under which a fall begins."""
    art = Canvas(48, 16)
    art.lathe(24, 0, [15, 15, 14, 13, 12, 11, 10, 10], "234321")
    art.upright(12, 7, 24, 3, "cdedcb")
    return art.outlined()


def steam(frame: int) -> Canvas:
    """A cowl that puffs."""
    art = Canvas(16, 48)
    for puff in range(4):
        age = (puff + frame / 4) / 4
        x, size = 8 + 2 * math.sin(age * 7), 1.5 + 4 * math.sin(age * math.pi)
        art.disc(x, 32 - age * 29, size, "4" if age < 0.5 else "V")
        art.disc(x - 1, 33 - age * 29, size - 1, "3" if age < 0.5 else "v")
    art.upright(4, 36, 8, 12, "k23321nk")
    art.upright(2, 34, 12, 3, "k343221k")
    art.upright(2, 45, 12, 3, "k232211k")
    return art
