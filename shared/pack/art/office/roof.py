"""What stands outside: on the ledges by night, and on the roof at sunrise."""

import math

from ..maps.canvas import Canvas, noise
from . import lettering
from .ornament import casting, plate, polar, portal, ring, sunburst


def eagle() -> Canvas:
    """A steel gargoyle that juts out under a ledge."""
    art = Canvas(48, 32)
    for tier in range(3):
        y = 20 - tier * 7
        casting(art, [(1, y), (16 + tier * 4, y - 4), (22 + tier * 3, y + 2), (1, y + 9)], "432k")
    casting(art, [(20, 3), (35, 2), (40, 6), (38, 13), (22, 16)], "543k")
    casting(art, [(38, 5), (44, 6), (46, 13), (42, 11), (37, 12)], "edck")
    art.line((31, 5), (36, 7), "k")
    art.rect(33, 7, 2, 2, "p")
    return art


def flag(frame: int) -> Canvas:
    art = Canvas(48, 80)
    for x in range(34):
        wave = math.sin(x / 5 - frame * math.pi / 2)
        top, height = 7 + round(wave * x / 14) + x // 5, 18 - x * 2 // 5
        art.rect(9 + x, top, 1, height, "R" if wave > 0.3 else "r")
        art.rect(9 + x, top + height // 2 - 1, 1, 2, "d")
    art.upright(7, 4, 2, 74, "53")
    art.boss(8, 3.5, 2.6, "edc")
    art.level(4, 76, 8, 4, "432k")
    return art.outlined()


def hoarding(text: str, tones: str) -> Canvas:
    width = (lettering.words(text, "k", 5).width + 31) // 16 * 16
    art = Canvas(width, 48)
    portal(art, 0, 0, width, 44, 2, "kVn")
    art.lattice(2, 8, width - 4, 16, "k")
    art.lattice(2, 24, width - 4, 16, "k")
    art.level(0, 43, width, 5, "kvNnk")
    lettering.neon(art, text, width // 2, 6, tones, 5)
    return art


def casement() -> Canvas:
    art = Canvas(32, 48)
    portal(art, 2, 0, 28, 44, 3, "nmVkb")
    art.rect(6, 22, 20, 22, "c")
    art.rect(6, 34, 20, 10, "d")
    for y in range(12, 24, 3):
        art.rect(6, y, 20, 1, "a")
    art.rect(15, 4, 2, 40, "k")
    art.rect(6, 26, 20, 1, "k")
    art.level(0, 43, 32, 5, "kdmvn")
    return art


def balustrade() -> Canvas:
    art = Canvas(32, 32)
    for turn in (0.06, 0.15, 0.25, 0.35, 0.44):
        art.line((18, 31), polar((18, 31), 15, turn), "N")
    sunburst(art, 18.5, 32, 5, 1, "N")
    art.level(0, 15, 32, 3, "PNn")
    art.upright(0, 13, 5, 19, "nNNvP")
    art.rect(1, 12, 3, 1, "P")
    return art


def spire() -> Canvas:
    art = Canvas(128, 192)
    casting(art, [(63, 1), (67, 60), (60, 60)], "vmek")
    for tier in range(5):
        radius, y = 14 + tier * 10, 62 + tier * 22
        art.arch(64 - radius, y - 16, radius * 2, 192, "n")
        for x in range(65 - radius, 63 + radius):
            rise = round(math.sqrt((radius - 1) ** 2 - (x - 63.5) ** 2))
            top = y - 16 + radius - rise
            art.rect(x, top, 1, 192, "NvvVVVmmP"[(x - 64 + radius) * 9 // (radius * 2)])
            art.rect(x, top, 1, 2, "e" if x > 56 else "m")
        middle = (63.5, y - 16 + radius)
        for light in range(1, 4 + tier):
            turn = light / (4 + tier) / 2
            ends = ((radius - 4, 0), (radius - 13, -0.5 / radius), (radius - 13, 0.5 / radius))
            corners = [polar(middle, reach, turn + lean) for reach, lean in ends]
            art.polygon([(round(x), round(y)) for x, y in corners], "y" if turn < 0.2 else "n")
    sunburst(art, 64, 186, 25, 11, "dc")
    art.level(6, 184, 116, 8, "kemVVvNk")
    # Half a tile over, so that a door stands in its middle.
    return art.crop(-8, 0, 144, 192)


def cistern() -> Canvas:
    art = Canvas(64, 96)
    art.lattice(14, 60, 36, 36, "N", 2)
    art.upright(10, 20, 44, 40, "aabbbbcccdde")
    for x in range(14, 54, 5):
        art.rect(x, 20, 1, 40, "a" if x < 32 else "b")
    for y in (28, 42, 54):
        art.level(9, y, 46, 2, "VN")
    casting(art, [(32, 4), (57, 20), (6, 20)], "vVPn")
    art.level(6, 59, 52, 4, "mVNn")
    return art


def planter() -> Canvas:
    art = Canvas(48, 32)
    for radius, lift, key in ((6, 0, "f"), (4, 2, "g"), (1.6, 4, "G")):
        for x in range(8, 42, 6):
            art.disc(x + lift / 2, 17 - lift - noise(x) * 5, radius, key)
    for bloom in range(8):
        x, y = 5 + bloom * 5, 8 + int(noise(bloom, 2) * 10)
        art.disc(x + 0.5, y + 0.5, 1.6, "Pw"[bloom % 2])
        art.dot(x, y, "O")
    plate(art, 3, 21, 42, 11, "dcb")
    art.rect(6, 26, 36, 1, "b")
    return art


def pigeons(frame: int) -> Canvas:
    art = Canvas(32, 16)
    for x, is_pecking in ((7, frame == 1), (21, frame == 3)):
        art.oval(x, 11, 4, 2.6, "4")
        art.line((x - 6, 9), (x, 11), "3")
        y = 12 if is_pecking else 7
        art.disc(x + 4, y, 2, "5")
        art.dot(x + 6, y, "O")
        art.dot(x + 4, y - 1, "k")
        art.dot(x + 2, 9, "g")
        art.rect(x, 14, 1, 2, "p")
    return art.outlined("n")


def deckchair() -> Canvas:
    art = Canvas(64, 64)
    art.upright(43, 18, 2, 46, "ec")
    sunburst(art, 44, 22, 19, 7, "Rw")
    art.rect(24, 17, 40, 6, ".")
    art.upright(43, 17, 2, 8, "ec")
    art.line((5, 38), (29, 62), "c", 2)
    art.line((33, 52), (9, 62), "d", 2)
    for drop, key in enumerate("wsU"):
        art.cable((6, 37 + drop), (33, 50 + drop), 7, key)
    plate(art, 49, 55, 8, 9, "yOc")
    art.line((54, 55), (58, 50), "w")
    return art.outlined("n")


def telescope() -> Canvas:
    art = Canvas(32, 48)
    for foot in (6, 15, 24):
        art.line((15, 26), (foot, 46), "b", 2)
    casting(art, [(3, 25), (26, 10), (30, 17), (5, 28)], "edcn")
    art.line((27, 11), (30, 16), "S")
    ring(art, 16, 24, 4, "ndc")
    return art


def bunting(frame: int) -> Canvas:
    """Memos, put to better use."""
    art = Canvas(96, 32)
    art.cable((0, 2), (95, 2), 12, "N")
    for number, x in enumerate(range(5, 90, 10)):
        y = 3 + round(48 * (x + 3) / 95 * (1 - (x + 3) / 95))
        flutter = (0, 1, 0, -1)[(frame + number) % 4]
        art.polygon([(x, y), (x + 6, y), (x + 3 + flutter, y + 8)], "wRsOG"[number % 5])
    return art


def stairhead() -> Canvas:
    art = Canvas(80, 80)
    portal(art, 2, 4, 76, 76, 8, "nemVV")
    for y in range(28, 80, 8):
        art.rect(6, y, 68, 1, "v")
    art.upright(70, 24, 5, 56, "mmPPe")
    sunburst(art, 40, 30, 17, 9, "dc")
    plate(art, 22, 30, 36, 50, "dnb")
    for step in range(5):
        art.level(25 + step * 5, 55 + step * 5, 30 - step * 5, 4, "vNNn")
    return art
