"""The cooling tower: wet concrete, water, and what drips and turns inside."""

import math

from ..maps.canvas import Canvas, dither, noise
from ..maps.edges import Open
from .lettering import write

VARIANTS = 4


def _cast(columns: int, rows: int, tones: str) -> Canvas:
    """A poured block with its tie holes; the tones are light, face, shadow and stain."""
    art = Canvas(columns * 16, rows * 16, "k")
    art.box(0, 0, art.width - 1, art.height - 1, tones)
    for x in range(5, art.width - 4, 16):
        for y in range(5, art.height - 4, 16):
            art.rect(x, y, 2, 2, tones[2])
            art.rect(x, y + 2, 2, 1, tones[0])
            art.rect(x, y + 3, 1, int(noise(x, y, columns, rows) * 7), tones[3])
    for x in range(1, art.width - 2):
        damp = int(noise(x // 3, columns, rows) ** 2 * 6)
        art.rect(x, art.height - 2 - damp, 1, damp, tones[3])
    return art


def blocks(tones: str) -> list[tuple[Canvas, float]]:
    sizes = ((1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (3, 2))
    return [(_cast(columns, rows, tones), (columns * rows) ** 2 / 9) for columns, rows in sizes]


def edge(shape: Open, variant: int) -> Canvas:
    tile = Canvas(16, 16, "3")
    tile.level(0, 13, 16, 3, "221")
    tile.rect(15 if variant % 2 else 6, 0, 1, 15, "2")
    tile.rivets((2 + variant * 3,), (9,), "14")
    if Open.LEFT in shape:
        tile.upright(0, 0, 5, 16, "k5544")
    if Open.RIGHT in shape:
        tile.upright(11, 0, 5, 16, "2445k")
    if Open.BOTTOM in shape:
        tile.level(0, 11, 16, 5, "2443k")
    if Open.TOP in shape:
        tile.level(0, 0, 16, 8, "w5555442")
        for x in range(2, 14):
            if variant % 2 == 0:
                growth = round(math.sin((x - 1.5) / 12 * math.pi) * (2 + noise(x, variant) * 6))
                tile.level(x, 3, 1, growth + 1, "Gggf")
        for side, x in ((Open.LEFT, 0), (Open.RIGHT, 15)):
            if side in shape:
                tile.rect(x, 0, 1, 16, "k")
    return tile


def water(phase: float) -> Canvas:
    """Scalding water: a row of surface, and a row of depths."""
    art = Canvas(32, 32)
    for x, y in art.points():
        depth = y - 3 - 1.4 * math.sin(x * math.tau / 32 + phase)
        if depth >= 0:
            art.dot(x, y, "w" if depth < 1 else dither("SsUUuu", (depth / 28) ** 0.6, x, y, 2))
    for bubble in range(4):
        rise = 30 - (phase / math.tau + noise(bubble, 6)) % 1 * 24
        art.boss(4 + bubble * 8, rise, 1.4 + bubble % 2, "SUs")
    return art


def wall() -> Canvas:
    """The inside of the shell: ribs, and the streaks that run down between them."""
    art = Canvas(96, 64, "1")
    for x, y in art.points():
        streak = (y % 32 + noise(x // 2, y // 32) ** 3 * -30 + 4) / 7
        art.dot(x, y, dither("f1", streak, x, y) if x % 48 > 8 else "n1221nnkn"[x % 48])
    for y in (0, 32):
        for x in (9, 57):
            art.rect(x, y, 39, 1, "n")
            art.rivets((x + 8, x + 30), (y + 16,), "k2")
    return art


def colonnade() -> Canvas:
    """The slanting legs on which the shell stands, with mist between them."""
    art = Canvas(64, 64, wrap=True)
    for x, y in art.points():
        art.dot(x, y, dither("knfg", y / 84, x, y, 1.4))
    for key, shift, weight in (("k", -1, 8), ("2", 0, 6), ("1", 2, 4)):
        for foot in (-3, 61):
            art.line((29 + shift, 2), (foot + shift, 62), key, weight)
    art.level(0, 0, 64, 7, "k3221nk")
    return art


def louvres() -> Canvas:
    art = Canvas(64, 48)
    art.box(0, 4, 64, 44, "2kn")
    for y in range(7, 44, 6):
        art.level(2, y, 60, 4, "21nn")
        art.rect(4 + int(noise(y) * 40), y, 14, 2, "f")
    art.upright(0, 4, 4, 44, "221k")
    return art


def spray(frame: int) -> Canvas:
    art = Canvas(32, 32)
    for drop in range(12):
        age = (frame / 4 + noise(drop, 7)) % 1
        x = 16 + (drop - 5.5) * (0.3 + age * 2)
        art.rect(round(x), round(11 + age * 19), 1, 2, "sUu"[int(age * 3)])
    art.level(0, 2, 32, 6, "k321nk")
    art.lathe(16, 7, [2, 2, 3, 4], "cdb")
    return art


def fan(turn: float) -> Canvas:
    """The great fan, with the night behind it."""
    art = Canvas(112, 112)
    art.disc(56, 56, 55, "k")
    art.boss(56, 56, 54, "32n")
    art.disc(56, 56, 47, "k")
    for x, y in art.points():
        if (reach := math.hypot(x - 55.5, y - 55.5)) < 45:
            blade = (math.atan2(y - 55.5, x - 55.5) / math.tau * 6 - turn + reach / 110) % 1
            sky = dither("nNar", y / 110, x, y, 1.5)
            art.dot(x, y, "k32211k"[int(blade * 14)] if blade < 0.5 else sky)
    for bolt in range(16):
        angle = bolt * math.tau / 16
        art.boss(56 + 50.5 * math.cos(angle), 56 + 50.5 * math.sin(angle), 1.8, "43k")
    art.disc(56, 56, 12, "k")
    art.boss(56, 56, 11, "cba")
    art.boss(56, 56, 5, "32k")
    return art


def numeral() -> Canvas:
    art = Canvas(80, 64)
    write(art, "TOWER", 40, 4, "3", 3)
    write(art, "4", 40, 25, "c", 7)
    for y in range(3, 64, 7):
        art.rect(int(noise(y) * 50), y, 22, 1, ".")
    return art


def moss() -> Canvas:
    art = Canvas(32, 32)
    for x in range(3, 29):
        length = math.sin((x - 2) / 27 * math.pi) * (6 + noise(x // 2, 9) ** 2 * 22)
        art.level(x, 2 + x % 3 // 2, 1, round(length) + 1, "ggfff" if x % 4 else "Gggff")
    return art


def mist(phase: float) -> Canvas:
    art = Canvas(48, 16)
    for x, y in art.points():
        swell = math.sin(x * math.tau / 48 + phase) + 0.5 * math.sin(x * math.tau / 16 - phase)
        art.dot(x, y, dither(".3", (y - 5 + swell * 3) / 22, x, y))
    return art
