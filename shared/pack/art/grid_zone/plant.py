"""The machinery inside the dam, from the generators to the core."""

import math

from ..foundry.lettering import write
from ..maps.canvas import Canvas, dither, noise
from . import forms

FRAMES = 4


def _wheel(art: Canvas, x: int, y: int, radius: int, poles: int, frame: int) -> None:
    """A rotor wound with copper, which turns by one pole in the course of the frames."""
    for row in range(y - radius, y + radius):
        for column in range(x - radius, x + radius):
            dx, dy = column + 0.5 - x, row + 0.5 - y
            out = math.hypot(dx, dy) / radius
            pole = (math.atan2(dy, dx) / math.tau * poles - frame / FRAMES) % 1
            if out > 1:
                continue
            if out > 0.66:
                turns = "dc" if pole < 0.2 else "cb" if pole < 0.55 else "ba"
                key = "k" if pole > 0.72 or out > 0.95 else turns[int(out * radius) % 2]
            elif out > 0.56:
                key = "3" if dx + dy < 0 else "2"
            else:
                key = "2" if pole < 0.2 else "1" if pole < 0.45 else "k"
            art.dot(column, row, key)
    art.boss(x, y, radius * 0.26, "42k")
    forms.ball(art, x, y, radius * 0.14, "5432")


def generator(frame: int) -> Canvas:
    art = Canvas(128, 96)
    art.level(84, 40, 36, 30, "fggffff11n")
    for x in range(94, 118, 5):
        art.rect(x, 44, 2, 21, "k")
    art.level(119, 50, 7, 10, "3421")
    art.box(92, 70, 24, 20, "21n")
    forms.meter(art, 104, 79, 6, 0.6 + frame % 2 * 0.1)
    for x in (98, 112):
        forms.insulator(art, x, 28, 4, 4, forms.PORCELAIN)
    art.polygon([(16, 60), (80, 60), (90, 90), (6, 90)], "1")
    art.line((16, 60), (6, 90), "3")
    art.disc(48, 46, 44, "k")
    forms.ball(art, 48, 46, 43, "Ggff1")
    for step in range(16):
        across, down = forms.spoke((47.5, 45.5), 39.5, step / 16)
        art.rivets((round(across),), (round(down),), "4k")
    art.boss(48, 46, 36, "kkg")
    _wheel(art, 48, 46, 33, 10, frame)
    art.level(2, 88, 124, 8, "43222211")
    forms.chevrons(art, 4, 91, 120, 3, "b1")
    return art.outlined()


def runner(frame: int) -> Canvas:
    """A turbine behind an inspection port."""
    art = Canvas(80, 80)
    art.disc(40, 40, 40, "k")
    art.boss(40, 40, 39, "321")
    for step in range(12):
        across, down = forms.spoke((39.5, 39.5), 35.5, step / 12)
        art.rivets((round(across),), (round(down),), "4k")
    art.disc(40, 40, 32, "k")
    for x, y in art.points():
        out = math.hypot(x - 39.5, y - 39.5)
        blade = (math.atan2(y - 39.5, x - 39.5) / math.tau * 7 + out / 34 - frame / FRAMES) % 1
        if out < 30:
            art.dot(x, y, dither("321n", blade / 0.6, x, y, 3) if blade < 0.6 else "u")
    forms.ball(art, 40, 40, 8, "4321k")
    return art


def sluice() -> Canvas:
    """The raised gate from under which a fall pours."""
    art = Canvas(80, 64)
    art.box(14, 22, 52, 42, "321")
    for y in (30, 42):
        art.level(15, y, 50, 3, "31k")
        art.rivets(range(19, 64, 7), (y + 5,), "4n")
    forms.chevrons(art, 15, 56, 50, 6, "c1")
    for x in (6, 66):
        art.upright(x, 14, 8, 50, "k3221k")
    art.level(3, 12, 74, 7, "43221k")
    forms.slats(art, 38, 2, 4, 28, "42")
    art.level(28, 6, 24, 3, "cba")
    return art.outlined()


def crane() -> Canvas:
    art = Canvas(48, 80)
    art.polygon([(8, 6), (39, 6), (34, 22), (13, 22)], "b")
    art.box(6, 5, 36, 11, "dcb")
    forms.chevrons(art, 7, 7, 7, 7, "da")
    forms.chevrons(art, 34, 7, 7, 7, "da")
    write(art, "12 T", 24, 8, "a")
    for x in (12, 36):
        art.boss(x, 3, 3.5, "42k")
    art.level(16, 17, 16, 6, "3421")
    for x in (19, 28):
        art.rect(x, 23, 1, 30, "3")
    art.boss(24, 56, 8, "dcb")
    art.boss(24, 56, 3, "42k")
    forms.trace(art, [(23, 64), (23, 68), (27, 71), (26, 75), (21, 76), (18, 72)], "3", 3)
    return art.outlined()


def mimic(frame: int) -> Canvas:
    """A wall map of the network, with its load running along the lines."""
    art = Canvas(160, 80, "k")
    art.box(1, 1, 158, 78, "421")
    art.box(5, 13, 150, 62, "kn3")
    write(art, "STATE OF THE GRID", 80, 5, "5")
    stations = (("FOUNDRY", 28, 26), ("DOCKS", 26, 60), ("DEEPS", 132, 60), ("OFFICE", 130, 26))
    for x in range(9, 152, 6):
        art.rivets((x,), range(17, 72, 6), "N ")
    for name, x, y in stations:
        bend = (x + 80) // 2
        forms.trace(
            art, [(80, 43), (bend + (80 - x) // 5, 43), (bend - (80 - x) // 9, y), (x, y)], "p"
        )
        art.boss(x, y, 4.5, "3" + ("Rr"[frame // 2] if name == "OFFICE" else "g") + "k")
        write(art, name, x, y + 6, "3")
    for x, y in art.points():
        if art.at(x, y) == "p":
            art.dot(x, y, "S" if (abs(x - 80) - frame * 2) % 8 < 2 else "u")
    art.boss(80, 43, 11, "Uuk")
    forms.bolt(art, 76, 36, "O", 1.5)
    return art


def desk(frame: int) -> Canvas:
    art = Canvas(64, 48)
    for left in (5, 35):
        art.box(left, 10, 24, 19, "432")
        art.box(left + 2, 12, 20, 14, "kf3")
    for x in range(18):
        art.dot(8 + x, round(19 + 4 * math.sin(x * 0.6 + frame * math.tau / FRAMES)), "G")
    for bar in range(6):
        height = 2 + int(noise(bar, frame) * 9)
        art.rect(38 + bar * 3, 25 - height, 2, height, "g")
    art.polygon([(4, 28), (59, 28), (62, 35), (1, 35)], "3")
    for key in range(13):
        art.rect(7 + key * 4, 30 + key % 2 * 2, 2, 1, "n5OnRs"[int(noise(key, frame // 2) * 6)])
    art.level(1, 35, 62, 3, "42k")
    for left in (4, 42):
        art.box(left, 38, 18, 10, "21n")
        art.rect(left + 6, 41, 6, 1, "4")
    return art.outlined()


def tapes(frame: int) -> Canvas:
    art = Canvas(32, 64)
    art.box(1, 3, 30, 61, "321")
    art.box(3, 10, 26, 22, "kn3")
    art.rect(4, 5, 24, 3, "u")
    for x, way in ((10, 1), (22, -1)):
        art.boss(x, 18, 5.5, "432")
        for hole in range(3):
            px, py = forms.spoke((x - 1, 17), 3, (hole + way * frame / FRAMES) / 3)
            art.rect(round(px), round(py), 2, 2, "n")
    forms.trace(art, [(6, 22), (12, 28), (19, 28), (25, 22)], "b")
    for lamp in range(18):
        lit = noise(lamp, frame) < 0.35
        art.rect(5 + lamp % 6 * 4, 35 + lamp // 6 * 3, 2, 2, "sOG"[lamp // 6] if lit else "n")
    forms.slats(art, 5, 48, 22, 12, "n21")
    return art.outlined()


def switchboard() -> Canvas:
    art = Canvas(48, 64)
    art.box(1, 2, 46, 62, "21n")
    art.level(1, 1, 46, 3, "432")
    for x, reading in ((13, 0.2), (35, 0.9)):
        forms.meter(art, x, 15, 8, reading)
    for place, x in enumerate((6, 20, 34)):
        art.box(x - 1, 29, 11, 21, "kn2")
        tip = 45 if place == 1 else 31
        for dx in (1, 6):
            art.line((x + dx, 39), (x + dx, tip), "d")
            art.rect(x + dx - 1, 38, 3, 3, "c")
        art.level(x, tip, 9, 2, "Rr")
    forms.chevrons(art, 3, 55, 42, 5, "bn")
    return art.outlined()


def cells() -> Canvas:
    """Accumulator jars on a rack."""
    art = Canvas(48, 48)
    for top in (4, 26):
        for x in (4, 18, 32):
            art.box(x, top + 3, 12, 15, "3n2")
            level = 3 + int(noise(x, top) * 5)
            art.level(x + 1, top + 3 + level, 10, 14 - level, "Uuuuu")
            art.upright(x + 3, top, 6, 15, "c    3")
            art.rect(x + 1, top + 5, 1, 6, "4")
        art.level(1, top + 18, 46, 3, "cba")
    return art.outlined()


def vessel(frame: int) -> Canvas:
    """A coolant column, bubbling."""
    art = Canvas(32, 96)
    art.upright(6, 12, 20, 72, "1fgggffff1")
    art.rect(9, 14, 1, 68, "G")
    for bubble in range(3):
        for y in range(14, 82, 16):
            rise = (bubble * 5 - frame * 4) % 16
            art.rect(12 + bubble * 4, y + rise, 1 + bubble % 2, 1 + bubble % 2, "G")
    for top, radii in (
        (0, [4] * 6 + [10, 12, 13] + [14] * 6),
        (82, [14] * 7 + [12] * 3 + [15] * 4),
    ):
        art.lathe(16, top, radii, "2432211")
    art.upright(4, 46, 24, 4, "2432211")
    return art.outlined()


def core(frame: int) -> Canvas:
    """A caged star."""
    art = Canvas(176, 176)
    centre = (87.5, 87.5)
    art.disc(88, 88, 80, "k")
    forms.ball(art, 88, 88, 79, "3221n")
    art.boss(88, 88, 66, "kk3")
    for x, y in art.points():
        out = math.dist((x, y), centre)
        if out < 63:
            art.dot(x, y, dither("Gggff1n", (out - 14 - (0, 2, 3, 2)[frame]) / 52, x, y, 2))
    for ray in range(5):
        end = forms.spoke(centre, 62, ray / 5 + noise(ray, frame) * 0.15)
        forms.trace(art, forms.jagged(centre, end, 8, 9, ray + frame * 5), "gG"[ray % 2])
    forms.ball(art, 88, 88, 19, "wllGG")
    for clamp in range(8):
        turn = (clamp + 0.5) / 8
        for key, spread, inner, outer in (("k", 0.027, 56, 87), ("b", 0.022, 58, 85)):
            corners = ((inner, -spread), (outer, -spread), (outer, spread), (inner, spread))
            points = [forms.spoke(centre, out, turn + aside) for out, aside in corners]
            art.polygon([(round(x), round(y)) for x, y in points], key)
        for out in range(61, 85, 4):
            art.line(
                forms.spoke(centre, out, turn - 0.02), forms.spoke(centre, out, turn + 0.02), "c"
            )
        art.boss(*forms.spoke(centre, 73, clamp / 8), 3.5, "4gk")
    return art


def coil() -> Canvas:
    art = Canvas(48, 128)
    art.lathe(24, 30, [8] * 66, "bdcbba")
    for y in range(31, 96, 2):
        art.upright(16, y, 16, 1, "acbbaa")
    for y, radius in ((44, 13), (58, 11)):
        art.oval(24, y, radius, 2.5, "2")
        art.rect(26 - radius, y - 2, radius, 1, "4")
    for y in range(18):
        half = 12 + math.sqrt(81 - (y - 8.5) ** 2)
        art.lathe(24, 14 + y, [half], ("3443", "45432", "34322", "23211", "121nn")[y * 5 // 18])
    forms.ball(art, 24, 9, 6, "5432")
    forms.insulator(art, 24, 96, 5, 12, forms.GLASS)
    art.box(6, 111, 36, 17, "321")
    forms.slats(art, 11, 116, 26, 8, "k21")
    return art.outlined()
