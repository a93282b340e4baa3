"""Containers in their lines' liveries, and the pallets that cranes carry."""

from ..actors.cel import Cel
from ..actors.sheet import Animation, Sprite
from ..maps.canvas import Canvas, noise
from .paint import letter, ring, streak, stripes, strut

RED, GREEN, ORANGE, WHITE, PLUM, GOLD = "PRra", "lGgf", "yOoc", "ww53", "PmVv", "wyOd"

# How far above a hung pallet its trolleys run.
DROP = 64


def _castings(art: Canvas, tones: str) -> None:
    art.level(1, 1, art.width - 2, 4, "w" + tones[:2] + tones[3])
    art.level(1, 27, art.width - 2, 4, tones[3] + tones[1:])
    for x in (1, art.width - 5):
        art.box(x, 1, 4, 30, tones[0] + tones[1] + tones[3])
        for y in (1, 26):
            art.box(x, y, 4, 5, "w42")
            art.rect(x + 1, y + 2, 2, 1, "k")


def _emblem(art: Canvas, x: int, shape: str, key: str) -> None:
    if shape == "fish":
        art.oval(x + 2, 16, 6, 4, key)
        art.polygon([(x - 3, 16), (x - 8, 12), (x - 8, 19)], key)
        art.dot(x + 5, 15, "k")
    elif shape == "waves":
        for y in (11, 15, 19):
            for dx in (-7, 0):
                art.cable((x + dx, y), (x + dx + 7, y), 2, key)
    elif shape == "sun":
        art.disc(x, 16, 3.5, key)
        for dx, dy in ((6, 0), (0, 6), (4, 4), (4, -4)):
            art.line((x - dx - 0.5, 15.5 - dy), (x + dx - 0.5, 15.5 + dy), key)
    else:
        for dx in (-7, -1):
            strut(art, (x + dx, 10), (x + dx + 4, 15), key * 3)
            strut(art, (x + dx + 4, 16), (x + dx, 21), key * 3)


def container(columns: int, tones: str, name: str, emblem: str = "") -> Canvas:
    """The tones run from highlight to shadow."""
    width = columns * 16
    _, bright, face, shadow = list(tones)
    ink = "u" if tones in (WHITE, GOLD) else "w"
    art = Canvas(width, 32, "k")
    for x in range(4, width - 4, 4):
        art.upright(x, 4, 4, 24, bright * 2 + face + shadow)
    art.rect(4, 5, width - 8, 1, shadow)
    board = len(name) * 7 + 6 + 18 * bool(emblem)
    left = (width - board) // 2
    art.rect(left, 9, board, 15, bright if ink == "u" else face)
    letter(art, name, width // 2 + 9 * bool(emblem), 13, ink + (face if ink == "u" else shadow))
    if emblem:
        _emblem(art, left + 11, emblem, ink)
    for stain in range(2):
        streak(art, 7 + stain * (width - 17), 5, 4 + int(noise(stain, len(name)) * 9), "bc")
    _castings(art, tones)
    for x in (width // 3 - 3, width * 2 // 3 - 3):
        art.rect(x, 28, 6, 2, "k")
    return art


def doors(tones: str) -> Canvas:
    art = Canvas(32, 32, "k")
    for y in range(4, 28, 6):
        art.level(4, y, 24, 6, tones[3] + tones[1] * 2 + tones[2] * 3)
    art.rect(15, 4, 1, 24, "k")
    _castings(art, tones)
    for x in (8, 12, 18, 22):
        art.upright(x, 4, 2, 24, "5" + tones[3])
        art.rect(x - 1, 18 + x % 4, 3, 1, "w")
    art.box(20, 8, 5, 4, "yyO")
    return art


def tanker(tones: str) -> Canvas:
    art = Canvas(48, 32, "k")
    art.rect(2, 2, 44, 28, "1")
    for inset, x in ((5, 5), (2, 6), (0, 8)):
        art.level(x, 6 + inset, 48 - 2 * x, 20 - 2 * inset, "5www555443")
    for x in (13, 33):
        art.level(x, 6, 2, 20, "45443322")
    art.polygon([(24, 10), (29, 15), (24, 20), (19, 15)], "o")
    art.rect(24, 13, 1, 3, "k")
    art.dot(24, 17, "k")
    _castings(art, tones)
    return art


def liveries() -> list[Canvas]:
    return [
        container(6, RED, "HERRING", "fish"),
        container(6, GREEN, "KELP CO", "waves"),
        container(6, ORANGE, "SUNDIAL", "sun"),
        container(6, WHITE, "BRINE", "waves"),
        container(6, PLUM, "PRONTO", "chevrons"),
        container(4, GOLD, "COGS"),
        container(4, RED, "OIL", "sun"),
        container(4, GREEN, "NUTS"),
        container(4, PLUM, "TEA", "waves"),
        container(4, ORANGE, "AFT", "chevrons"),
        *map(tanker, (GREEN, RED)),
        *map(doors, (RED, GREEN, GOLD, PLUM)),
    ]


def far_stack() -> Canvas:
    """The next row of the yard, in shadow, so that nobody tries to stand on it."""
    art = Canvas(192, 96, wrap=True)
    for tier in range(3):
        for bay in range(3):
            light, face, dark = list(
                ("321", "vNn", "321", "ban", "3f1", "VvN")[(tier * 2 + bay) % 6]
            )
            x, y = bay * 64, tier * 32
            art.box(x, y, 64, 32, light + face + "n")
            for rib in range(x + 5, x + 60, 4):
                art.rect(rib, y + 4, 1, 24, dark)
            art.rect(x + 1, y + 3, 62, 1, dark)
            art.rect(x + 42, y + 8, 14, 5, face)
            art.rivets(range(x + 43, x + 55, 3), (y + 9,), light * 2)
            art.rivets((x + 2, x + 61), (y + 1, y + 28), "32")
    return art


def hollow() -> Canvas:
    """A container whose side has rusted through, so that something can be seen to glint in it."""
    art = container(6, WHITE, "EMPTY")
    for x, y, across in ((12, 21, 4), (16, 24, 5), (82, 12, 3)):
        art.oval(x, y, across + 1, 4, "c")
        art.oval(x, y, across, 3, "k")
    art.rect(81, 12, 3, 1, "y")
    art.rect(82, 11, 1, 3, "y")
    return art


def _pallet(part: int, hung: bool) -> Cel:
    art = Canvas(48, DROP + 16)
    for x in (3, 43):
        if hung:
            art.upright(x, 4, 2, DROP - 8, "41")
            art.rect(x - 3, 0, 8, 8, "k")
            art.box(x - 2, 1, 6, 6, "yOc")
            art.rect(x, 3, 2, 2, "1")
        ring(art, x + 1, DROP - 2, (1, 3.4), "w41")
    art.level(0, DROP, 48, 13, "kweddk111kOck")
    for x in range(0, 48, 8):
        art.rect(x + 7, DROP + 1, 1, 4, "b")
    for x in (1, 20, 39):
        art.box(x, DROP + 6, 8, 3, "dcb")
    stripes(art, 0, DROP + 10, 48, 2)
    for x in (0, 47):
        art.rect(x, DROP, 1, 13, "k")
    piece = art.crop(part * 16, 0, 16, art.height)
    return Cel({(x, y - DROP): key for x, y in piece.points() if (key := piece.at(x, y)) != "."})


def pallets() -> list[Sprite]:
    """One that hangs from trolleys, and one that is hoisted up ropes in the scenery."""
    return [
        Sprite(
            name,
            (16, 16 + above),
            (0, above),
            {
                piece: Animation([_pallet(part, above == DROP)])
                for part, piece in enumerate(("left", "middle", "right"))
            },
        )
        for name, above in (("docks-pallet", DROP), ("docks-hoist", 8))
    ]
