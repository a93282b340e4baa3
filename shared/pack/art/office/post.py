"""The mail room: parcels, sacks, tubes and sealing wax."""

from ..maps.canvas import Canvas, noise
from . import lettering
from .ornament import casting, plate, polar, portal, ring


def parcel(width: int, height: int) -> Canvas:
    art = Canvas(width, height)
    plate(art, 0, 0, width, height, "wec")
    art.rect(2, height - 4, width - 3, 2, "d")
    art.rect(width - 4, 2, 2, height - 4, "d")
    art.rect(width // 3, 1, 1, height - 2, "b")
    art.rect(1, height // 2, width - 2, 1, "b")
    art.boss(width // 3 + 0.5, height // 2 + 0.5, 3, "RRr")
    if width > 16:
        art.box(17, 3, 10, height // 2 - 4, "ww5")
        art.rect(23, 4, 3, 2, "U")
        for y in range(8, height // 2 - 2, 2):
            art.rect(18, y, 7, 1, "4")
    return art


def envelope(art: Canvas, x: int, y: int, tones: str = "543") -> None:
    art.box(x, y, 9, 6, tones)
    art.line((x + 1, y + 1), (x + 4, y + 3), tones[2])
    art.line((x + 7, y + 1), (x + 4, y + 3), tones[2])


def sacks() -> Canvas:
    art = Canvas(48, 32)
    for x, top in ((24, 3), (11, 11), (36, 13)):
        sack = Canvas(48, 32)
        sack.lathe(x, top, [4, 4, 3, 2, 3, 5, 7, 8, 8, *[9] * (21 - top), 8], "VVvvN")
        sack.rect(x - 3, top + 3, 6, 1, "d")
        sack.rect(x - 8, top + 11, 16, 2, "r")
        sack.line((x, top + 5), (x + 3, top + 9), "N")
        art.paste(sack.outlined())
    envelope(art, 19, 26)
    return art


def trolley() -> Canvas:
    art = Canvas(48, 32)
    for letter in range(11):
        envelope(art, 7 + letter * 11 % 27, 2 + letter + int(noise(letter) * 3))
    casting(art, [(5, 13), (42, 13), (39, 25), (8, 25)], "cbbk")
    for x in range(10, 40, 4):
        art.rect(x, 15, 1, 10, "a")
    art.line((5, 13), (1, 6), "4", 2)
    for x in (13, 34):
        art.boss(x, 28, 4, "42k")
    return art


def drift() -> Canvas:
    """Letters that nobody will answer."""
    art = Canvas(80, 48)
    art.polygon([(3, 47), (40, 12), (76, 47)], "N")
    for letter in range(70):
        y = 7 + letter * 35 // 69
        x = 36 + int((noise(letter, 3) - 0.5) * (y - 5) * 1.9)
        envelope(art, x, y, ("432", "VvN", "32n")[letter % 3])
    return art.outlined()


def tube(frame: int) -> Canvas:
    art = Canvas(64, 16, wrap=True)
    art.level(0, 3, 64, 10, "k3211nn12k")
    art.level(frame * 8, 5, 11, 6, "deccba")
    art.rect(frame * 8 + 4, 5, 3, 6, "r")
    for x in (0, 32):
        art.level(x, 1, 4, 14, "kcdccbbbak")
    return art


def kettle() -> Canvas:
    """It hangs over each pour."""
    art = Canvas(48, 48)
    for x in (9, 36):
        art.upright(x, 0, 3, 14, "cba")
    art.lathe(24, 10, [20, 20, 18, *[19] * 14, 18, 18, 17, 16, 15, 13, 11, 8, *[6] * 9], "cedccba")
    art.level(5, 8, 38, 3, "oRr")
    for x, length in ((9, 7), (16, 3), (35, 9)):
        art.upright(x, 10, 2, length, "Rr")
    lettering.write(art, "WAX", 24, 18, "a")
    art.level(15, 43, 18, 4, "edcb")
    return art.outlined()


def franker(frame: int) -> Canvas:
    art = Canvas(96, 96)
    portal(art, 8, 4, 80, 92, 6, "kgff1k1")
    art.rect(24, 42, 48, 40, "k")
    plate(art, 24, 22, 48, 15, "cab")
    lettering.write(art, "DENIED", 48, 26, "R")
    drop = (0, 6, 20, 10)[frame]
    art.upright(44, 42, 8, 6 + drop, "k343221k")
    plate(art, 32, 46 + drop, 32, 10, "dcb")
    art.level(34, 56 + drop, 28, 3, "Rra")
    for x in range(-12, 48, 16):
        envelope(art, min(max(24 + x + frame * 4, 24), 63), 76)
    plate(art, 2, 82, 92, 14, "f1n")
    art.rivets(range(8, 90, 8), (87,), "ck")
    for x in (13, 83):
        ring(art, x, 56, 12, "kcbk")
        for spoke in range(4):
            art.line((x, 56), polar((x, 56), 9, spoke / 4 + frame / 16), "c")
        art.boss(x, 56, 3, "dcb")
    return art


def pendant() -> Canvas:
    art = Canvas(16, 32)
    art.rect(7, 0, 2, 20, "k")
    art.disc(8, 27, 3, "y")
    casting(art, [(6, 19), (9, 19), (14, 26), (1, 26)], "Ggfk")
    return art
