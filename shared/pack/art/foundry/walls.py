"""Back walls and the structure, windows and pipework fixed to them."""

from ..maps.canvas import Canvas, dither, noise


def sheeting() -> Canvas:
    """Corrugated cladding for the casting hall."""
    art = Canvas(96, 64, "N")
    for x, y in art.points():
        key = "nNNN"[x % 4]
        if key == "N":
            grime = (y % 32 - 20 + noise(x // 4, y // 32) * 14) / 40
            key = dither("Nn", grime, x, y)
        art.dot(x, y, key)
    for y in (0, 32):
        art.level(0, y, 96, 3, "NNk")
        art.rivets(range(2, 96, 8), (y,), "vn")
        for x in range(2, 96, 8):
            if noise(x, y) < 0.3:
                art.rect(x, y + 3, 2, 3 + int(noise(y, x) * 12), "a")
    art.box(56, 42, 18, 13, "N1k")
    art.rivets((58, 71), (44, 51), "vn")
    return art


def masonry(tones: str) -> Canvas:
    """Small far bricks; the tones are mortar, highlight, then faces to choose from."""
    art = Canvas(96, 64, tones[0], wrap=True)
    for row in range(16):
        for column in range(12):
            x, y = column * 8 + row % 2 * 4, row * 4
            patch = noise(column // 3, row // 3) * 0.5 + noise(column, row, 4) * 0.5
            art.rect(x, y, 7, 3, tones[2 + int(patch * (len(tones) - 2))])
            if noise(row, column, 8) < 0.1:
                art.rect(x, y, 5, 1, tones[1])
    return art


def dado() -> Canvas:
    art = Canvas(32, 32, "n")
    art.box(0, 4, 32, 28, "N1k")
    art.box(4, 9, 24, 18, "knN")
    art.level(0, 0, 32, 5, "vNNnk")
    art.rivets((2, 29), (7, 27), "vk")
    return art


def window() -> Canvas:
    art = Canvas(64, 96)
    art.box(0, 0, 64, 96, "Nnk")
    art.rivets((4, 59), range(4, 90, 12), "vk")
    art.arch(4, 3, 56, 88, "v")
    art.arch(5, 5, 54, 86, "N")
    art.arch(8, 8, 48, 82, "k")
    art.arch(10, 10, 44, 78, ".")
    art.disc(32, 33, 10, "n")
    art.disc(32, 33, 8, ".")
    art.rect(10, 34, 44, 12, ".")
    for end in ((14, 17), (31, 9), (48, 17)):
        art.line((31 + (end[0] - 31) * 0.4, 32 + (end[1] - 32) * 0.4), end, "n", 2)
    for x in (23, 39):
        art.rect(x, 33, 2, 56, "n")
    for y in (33, 51, 69):
        art.rect(10, y, 44, 2, "n")
    for x, y in ((12, 43), (27, 61), (43, 79)):
        art.line((x, y), (x + 5, y - 5), "m")
    art.level(1, 88, 62, 6, "VvNNnk")
    return art


def lights() -> Canvas:
    """A low band of panes that repeats sideways."""
    art = Canvas(32, 48, "n")
    art.level(0, 0, 32, 4, "vNnk")
    art.level(0, 43, 32, 5, "VvNnk")
    for x in (3, 17):
        for y in (5, 18, 31):
            art.rect(x, y, 12, 11, ".")
    art.line((5, 13), (10, 8), "m")
    art.upright(0, 4, 2, 39, "vN")
    return art


def alcove() -> Canvas:
    """A vaulted tunnel with a far fire at its end."""
    art = Canvas(96, 128)
    art.arch(2, 2, 92, 126, "k")
    art.arch(3, 3, 90, 125, "b")
    art.arch(4, 5, 88, 123, "a")
    for end in ((3, 44), (7, 28), (17, 14), (31, 6), (64, 6), (78, 14), (88, 28), (92, 44)):
        art.line((48, 48), end, "k")
    for y in range(58, 128, 12):
        art.rect(3, y, 90, 1, "k")
    for inset, key in ((12, "k"), (21, "n"), (23, "k"), (30, "a"), (32, "p")):
        art.arch(inset, inset * 2 - 12, 96 - inset * 2, 140 - inset * 2, key)
    for x, y in art.points():
        if art.at(x, y) == "p":
            art.dot(x, y, "k" if x % 6 == 3 else dither("karrc", (y - 50) / 84, x, y, 1.5))
    art.box(42, 0, 12, 15, "bak")
    return art


def pillar() -> Canvas:
    art = Canvas(16, 48)
    art.upright(1, 0, 14, 48, "k2211nnnnn121k")
    for y in range(0, 48, 12):
        art.line((5, y), (10, y + 5), "1")
        art.line((10, y + 6), (5, y + 11), "1")
    art.rivets((3, 12), range(3, 48, 6), "3n")
    art.box(0, 20, 16, 6, "21k")
    art.rivets((3, 12), (22,), "3k")
    return art


def beam() -> Canvas:
    art = Canvas(32, 16)
    for key, drop in (("k", 1), ("2", 0)):
        art.line((0, 2 + drop), (15, 11 + drop), key, 2)
        art.line((15, 11 + drop), (31, 2 + drop), key, 2)
    art.level(0, 0, 32, 4, "211k")
    art.level(0, 12, 32, 4, "211k")
    art.rivets((3, 15, 27), (1, 13), "3n")
    return art


def pipe(tones: str) -> Canvas:
    """The tones run from highlight to shadow."""
    light, face, shadow = list(tones)
    art = Canvas(48, 16)
    art.level(0, 3, 48, 10, "k" + face + light + face * 3 + shadow * 3 + "k")
    art.rect(21, 1, 7, 14, "k")
    for x in (22, 25):
        art.level(x, 2, 2, 12, face + light * 2 + face * 3 + shadow * 2)
    return art


def junction() -> Canvas:
    art = Canvas(16, 16, "k")
    art.box(1, 1, 14, 14, "21n")
    art.boss(8, 8, 4.5, "32k")
    art.rivets((2, 13), (2, 12), "3k")
    return art


def track() -> Canvas:
    """The rack along which a ladle lift runs."""
    art = Canvas(16, 16)
    art.level(0, 5, 16, 5, "k211k")
    for x in range(0, 16, 4):
        art.rect(x, 7, 2, 1, "k")
    return art
