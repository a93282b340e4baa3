"""What grows underground: crystals, dripstones, fungus and roots, and what the rock has kept."""

import math

from ..maps.canvas import Canvas, dither, noise
from . import forms
from .forms import DIM_GREEN, DIM_PINK


def crystals(tiles: int, tones: str, seed: int) -> Canvas:
    size = tiles * 16
    art = Canvas(size, size)
    forms.cluster(art, (size / 2, size), size - 2, tones, seed)
    return art


def twinkling(art: Canvas) -> list[Canvas]:
    """Frames in which a star comes and goes on the topmost glint."""
    x, y = next((x, y) for x, y in art.points() if art.at(x, y) in "wP")
    frames = []
    for reach in (0, 0, 0, 0, 2, 4, 2):
        frame = art.crop(0, 0, art.width, art.height)
        frame.rect(x - reach, y, reach * 2 + 1, 1, "w")
        frame.rect(x, y - reach, 1, reach * 2 + 1, "w")
        frames.append(frame)
    return frames


def monolith() -> Canvas:
    """Crystals as big as trees, which have fallen across each other."""
    art = Canvas(176, 144)
    for foot, lean, size, tones in (
        ((136, 150), -33, (24, 160), DIM_GREEN),
        ((44, 150), 27, (30, 164), DIM_PINK),
        ((36, 148), -14, (18, 92), DIM_PINK),
        ((140, 148), 16, (17, 78), DIM_GREEN),
    ):
        forms.prism(art, foot, lean, size, tones)
    forms.cluster(art, (92, 144), 46, "NvVmP", 2)
    return art


def organ() -> Canvas:
    """Upright crystals in ranks, like an organ's pipes."""
    art = Canvas(96, 128)
    for tones, left, tallest in (("n11ff", 10, 126), ("n1ffg", 17, 78)):
        for x in range(left, 90, 15):
            length = tallest * (1 - abs(x - 50) / 75) * (0.85 + noise(x) * 0.15)
            forms.prism(art, (x, 128), 0, (13, length), tones, "n")
    return art


def dripstones(tones: str, seed: int, rows: int) -> Canvas:
    art = Canvas(32, rows * 16)
    for number, (x, share) in enumerate(((7, 0.5), (25, 0.62), (15, 1))):
        length = (rows * 16 - 2) * share * (0.7 + 0.3 * noise(seed, number))
        forms.spire(art, (x, 0), length, 6 + share * 5 * rows**0.7, tones)
    return art.outlined()


def roots(seed: int, tones: str) -> Canvas:
    """Strands that hang from a roof; the last tone is a bead at each one's end."""
    art = Canvas(16, 32)
    for strand in range(3):
        length = 8 + int(noise(seed, strand) * 21)
        for y in range(length):
            x = round(3 + strand * 5 + math.sin(y * 0.3 + strand * 2 + seed) * 1.3)
            art.rect(x, y, 1 + (y < length / 3), 1, tones[y > length / 2])
        art.rect(x, length, 1, 2, tones[2])
    return art


def _cap(art: Canvas, middle: float, base: int, size: tuple[float, float], tones: str) -> None:
    across, down = size
    art.oval(middle, base, across, down * 0.28 + 1, tones[0])
    for gill in range(-int(across) + 2, int(across) - 1, 4):
        art.line((middle + gill, base), (middle + gill * 0.6, base + down * 0.2), tones[1])
    for x, y in art.points():
        dx, dy = (x + 0.5 - middle) / across, (y - base) / down
        if dy < 0 and math.hypot(dx, dy) < 1:
            art.dot(x, y, dither(tones[1:4], 0.25 - dx * 0.35 - dy * 0.55, x, y, 3))
    for spot, (dx, dy) in enumerate(((-0.55, 0.35), (0.1, 0.7), (0.55, 0.3), (-0.08, 0.25))):
        radius = across * (0.07 + 0.06 * noise(spot, base)) + 0.4
        art.oval(middle + dx * across, base - dy * down, radius, radius * 0.6 + 0.2, tones[4])


def toadstools(columns: int, rows: int, tones: str, stems: str) -> Canvas:
    width, height = columns * 16, rows * 16
    art = Canvas(width, height)
    for place, tall, wide in ((0.5, 0.72, 0.44), (0.2, 0.3, 0.18), (0.78, 0.42, 0.2)):
        top = height - int(height * tall)
        one = Canvas(width, height)
        for y in range(top, height):
            share = (y - top) / (height - top)
            x = round(width * place + math.sin(share * 3) * width * (0.55 - place) * 0.2)
            one.lathe(x, y, [0.6 + width * wide * (0.14 + share**3 * 0.12)], stems)
        _cap(one, width * place, top, (width * wide, min(width * wide * 0.65, top - 2)), tones)
        art.paste(one.outlined())
    return art


def shelf() -> Canvas:
    """A flat cap to stand on: its left end, its middle and its right end."""
    art = Canvas(48, 16)
    for x, y in art.points():
        end = min(x, 47 - x)
        if y == 0 or end < 1 + max(0, 4 - y) ** 2 / 3:
            continue
        if y < 7 + (x % 8 in (2, 3, 4, 5)):
            art.dot(x, y, "SSssUUu"[y - 1])
        elif y < 9 + min(end - 2, 12) / 3 and end > 2:
            art.dot(x, y, "3" if x % 4 == 0 else "5" if y < 11 else "4")
    for x, y in ((8, 4), (20, 3), (27, 5), (39, 4)):
        art.oval(x, y + 0.5, 2.4, 1.2, "w")
    return art.outlined()


def stalk() -> Canvas:
    """The stem under a shelf: a collar, and then a length that repeats."""
    art = Canvas(16, 32)
    art.lathe(8, 0, [5 + math.sin(y * math.tau / 16) * 0.6 for y in range(32)], "3432211")
    for y in range(0, 32, 4):
        art.rect(5 + int(noise(y % 16) * 5), y, 1, 3, "2")
    art.lathe(8, 2, (5, 5, 6, 6, 7, 7), "45432")
    art.rect(3, 8, 10, 1, "1")
    return art.outlined()


def pebbles(seed: int, tones: str) -> Canvas:
    art = Canvas(16, 16)
    for number in range(1 + seed % 3):
        x = 4 + noise(seed, number) * 8
        forms.ball(art, (x, 15.5), 3.6 - number * 0.8, tones)
    return art


def tuft(seed: int, tones: str) -> Canvas:
    art = Canvas(16, 16)
    for blade in range(7):
        x = 2 + blade * 2
        tip = (x + (blade - 3) * 0.6, 13 - noise(seed, blade) * 7)
        art.line((x, 15), tip, tones[blade % 2])
        art.dot(round(tip[0]), round(tip[1]), tones[2])
    return art


def seam(tones: str, seed: int) -> Canvas:
    """Gems or nuggets in a cleft of the rock."""
    art = Canvas(32, 16)
    art.oval(15, 9, 12, 5, "k")
    for x, y, size in ((6, 10, 2), (23, 6 + seed, 2), (17, 10, 3), (11, 6, 4)):
        gem = Canvas(32, 16)
        gem.polygon(
            ((x - size, y), (x - 1, y - size), (x + size, y - 1), (x + 1, y + size)), tones[1]
        )
        gem.polygon(((x - size, y), (x - 1, y - size), (x + size - 1, y - 1), (x, y)), tones[2])
        gem.line((x - size + 1, y - 1), (x - 1, y - size + 1), tones[3])
        gem.dot(x - 1, y - 1, tones[4])
        art.paste(gem.outlined())
    return art


def pocket() -> Canvas:
    """A hollow stone, split open and lined with crystals."""
    art = Canvas(48, 48)
    for radius, key in ((21, "k"), (20, "N"), (18, "V"), (17, "v"), (15, "n")):
        art.oval(24, 24, radius, radius * 0.85, key)
    for step in range(13):
        angle = step * math.tau / 13
        foot = (24 + math.sin(angle) * 14, 24 - math.cos(angle) * 11.5)
        size = (4.5, 5 + noise(step) * 4)
        forms.prism(art, foot, math.degrees(angle) + 180, size, DIM_PINK, "n")
    return art


def ammonite() -> Canvas:
    art = Canvas(32, 32)
    for step in range(46):
        angle, out = step * 0.31, 1.4 * 1.045**step
        place = (15 + math.cos(angle) * out, 14 + math.sin(angle) * out)
        forms.ball(art, place, 0.8 + out * 0.42, "abbc", "a" if step % 2 else "k")
    return art


def skeleton() -> Canvas:
    """A sea lizard that has lain here since before the mine."""
    art = Canvas(112, 48)
    for step in range(19):
        x, y = 28 + step * 4.3, 17 + math.sin(step * 0.33 + 3.4) * 6
        if 1 < step < 10:
            reach = 9 + math.sin((step - 1) * 0.35) * 11
            art.line((x, y), (x + 3, y + reach * 0.6), "c")
            art.line((x + 3, y + reach * 0.6), (x, y + reach), "b")
        art.line((x, y), (x + 2, y - 6 + step * 0.2), "b")
        forms.ball(art, (x, y), 2.7 - step * 0.07, "bcd")
    forms.limb(art, (22, 22), (6, 29), (2.5, 1.2), "bcd")
    forms.limb(art, (21, 16), (4, 18), (6, 2), "bcdd")
    art.disc(20, 15, 2.4, "k")
    for x in range(5, 16, 3):
        art.rect(x, 21, 1, 2, "e")
    return art.outlined()
