"""The moving parts of a stage, in pieces that tile: belts, draughts, hazards and blinkers."""

from math import sin, tau

from .cel import Cel, stack
from .metal import line, rounded
from .obstacles import SQUARE, TILE, wrapped
from .shapes import box, disc, oval, polar, puff
from .sheet import Animation, Sprite

# Where a three-piece strip is cut.
PIECES = {"left": 0, "middle": TILE, "right": 2 * TILE}


def piece(strip: Cel, left: int) -> Cel:
    return strip.at(-left, 0) & SQUARE


def conveyor(frame: int, way: int) -> Cel:
    """Three tiles of belt, running right when `way` is 1 and left when it is -1."""
    run = 2 * frame * way
    tread = rounded(1, 1, 46, 14, 4)

    def cleat(x: int, y: int) -> str:
        if y < 4:
            return ("w554", "5443", "4332", "2211")[(0, 1, 1, 1, 1, 1, 2, 3)[(x - run) % 8]][y - 1]
        if y > 11:
            return "1" if (x + run) % 8 < 2 else "32"[y > 13]
        return "1" if (y + (run if x < TILE else -run)) % 8 < 2 else "43"[x > TILE]

    def chevron(x: int, y: int) -> str:
        along = ((x - run) * way + abs(y - 8)) % 8
        return ("yyOo" if way > 0 else "SSsU")[along + (y > 8)] if along < 3 else "n"

    def drum(x: int) -> Cel:
        bolts = (box(-1, -1, 2, 2, "1").at(*polar(2.4, way * frame / 16 + i / 2)) for i in (0, 1))
        return (puff(4.5, "345") + stack(bolts) + disc(1, "w")).inked().at(x, 8)

    belt = Cel({point: cleat(*point) for point in tread.pixels}).inked()
    panel = Cel({point: chevron(*point) for point in box(8, 5, 32, 7, "k").pixels})
    return belt + panel.inked() + drum(8) + drum(40)


def belt() -> Sprite:
    animations = {
        name + suffix: Animation([piece(conveyor(i, way), left) for i in range(8)], 2)
        for way, suffix in ((1, ""), (-1, "-back"))
        for name, left in PIECES.items()
    }
    return Sprite("belt", (TILE, TILE), (0, 0), animations)


def draught() -> Sprite:
    def rising(frame: int) -> Cel:
        streak = Cel({(3, y): key for y, key in enumerate("wS554.4") if key != "."})
        mote = Cel({(11, 9): "5", (11, 10): "4"}).at(round(sin(frame / 8 * tau)), 0)
        return wrapped((streak + mote).at(0, -2 * frame))

    up = [rising(i) for i in range(8)]
    left = [cel.moved(lambda x, y: (y, x)) for cel in up]
    right = [cel.mirrored().at(TILE, 0) for cel in left]
    ways = {"up": up, "left": left, "right": right}
    return Sprite("draught", (TILE, TILE), (0, 0), {n: Animation(f, 1) for n, f in ways.items()})


# Where an arc bends on its way down a tile, in each frame.
KINKS = ((7, 4, 10, 5), (8, 11, 6, 10), (6, 9, 3, 9), (8, 5, 11, 8), (7, 10, 8, 3), (9, 4, 7, 11))


def arc() -> dict[str, Animation]:
    def bolt(frame: int, key: str) -> Cel:
        return line(key, *((KINKS[frame % 6][i % 4], i * 4) for i in range(-1, 6)))

    def live(frame: int) -> Cel:
        core = bolt(frame, "w") + bolt(frame, "w").at(1, 0)
        fork = bolt(frame + 3, "S").moved(lambda x, y: (round((x - 7) * 1.7) + 8, y))
        return (fork + core.inked("y").inked("o")) & SQUARE

    def flicker(frame: int) -> Cel:
        thread = bolt(frame, "Sy"[frame % 2]).moved(lambda x, y: (4 + x // 2, y))
        return thread.where(lambda _, y: (y + frame * 3) % 8 < 4) & SQUARE

    return {
        "on": Animation([live(i) for i in range(6)], 3),
        "warning": Animation([flicker(i) for i in range(6)], 3),
        "off": Animation([Cel()]),
    }


def pour() -> dict[str, Animation]:
    stream = Cel()
    for y in range(TILE):
        left, right = 2 + round(sin(y / TILE * tau)), 14 + round(sin((y / TILE + 0.3) * tau))
        for inset, key in enumerate("rRoOy"):
            stream += box(left + inset, y, right - left - 2 * inset, 1, key)
    stream += box(7, 1, 2, 6, "w") + box(8, 7, 1, 3, "w") + box(6, 11, 1, 3, "w")
    stream += box(10, 10, 1, 5, "O") + box(5, 2, 1, 4, "y") + box(0, 3, 1, 2, "y")
    stream += box(15, 9, 1, 2, "O")
    drip = box(7, 0, 1, 3, "o") + (oval(1, 1.6, "y").inked("o") + box(-1, 0, 1, 1, "w")).at(8, 5)
    return {
        "on": Animation([wrapped(stream.at(0, 2 * i)) for i in range(8)], 1),
        "warning": Animation([wrapped(drip.at(0, 2 * i)) for i in range(8)], 2),
        "off": Animation([Cel()]),
    }


def steam() -> dict[str, Animation]:
    def jet(frame: int) -> Cel:
        """Billows round a scalding pink core, so that nobody takes it for a draught."""
        billows = stack(
            puff(radius + 0.5 * sin((frame / 8 + y / 8) * tau), "45ww").inked("3").at(x, y + lap)
            for lap in (-TILE, 0, TILE, 2 * TILE)
            for x, y, radius in ((5, 0, 3.6), (10, 4, 4.2), (6, 9, 4.4), (11, 13, 3.4))
        )
        core = wrapped(box(7, 0, 2, 7, "P") + box(8, 2, 1, 8, "p") + box(6, 10, 1, 4, "P"))
        return billows.at(0, -2 * frame) + wrapped(core.at(0, -4 * frame)) & SQUARE

    def wisps(frame: int) -> Cel:
        sway = round(sin(frame / 8 * tau))
        return wrapped(
            (puff(1.8, "45w").at(6 + sway, 3) + puff(1.2, "5w").at(10 - sway, 11)).at(0, -2 * frame)
        )

    return {
        "on": Animation([jet(i) for i in range(8)], 1),
        "warning": Animation([wisps(i) for i in range(8)], 2),
        "off": Animation([Cel()]),
    }


def blinker() -> Sprite:
    def slab(frame: int) -> Cel:
        def shade(x: int, y: int) -> str:
            if y in (1, 2, 7):
                return {1: "w", 2: "S", 7: "S"}[y]
            facet = abs(x % 8 - 3.5) + 2.5 - y
            swept = (x + y - 2 * frame) % TILE < 3
            return ("sUu", "wSs")[swept][0 if abs(facet) < 1 else 1 if facet > 0 else 2]

        light = Cel({point: shade(*point) for point in rounded(1, 1, 46, 7, 1).pixels})
        cap = Cel({(x, y): "wyyOOoc"[y - 1] for x in (1, 2, 3) for y in range(1, 8)}).inked()
        motes = stack(box(x, 9 + (frame // 2 + x // 8) % 4, 1, 1, "s") for x in range(5, 48, 8))
        motes = motes.where(lambda x, _: x % TILE == 5)
        return motes + light.inked("u") + cap + cap.mirrored().at(3 * TILE, 0)

    def ghost(frame: int) -> Cel:
        edges = box(0, 0, TILE, 1, "w") + box(0, 7, TILE, 1, "S")
        dots = edges.where(lambda x, y: (x + (frame if y else -frame)) % 4 < 2)
        return dots + box(0, 3, 1, 2, "s") + box(TILE - 1, 3, 1, 2, "s")

    animations = {
        name: Animation([piece(slab(i), left) for i in range(8)], 4)
        for name, left in PIECES.items()
    }
    animations["ghost"] = Animation([ghost(i) for i in range(4)], 8)
    return Sprite("blinker", (TILE, TILE), (0, 0), animations)


def sprites() -> list[Sprite]:
    hazards = {"hazard": arc(), "hazard-pour": pour(), "hazard-steam": steam()}
    dangers = (Sprite(name, (TILE, TILE), (0, 0), beat) for name, beat in hazards.items())
    return [belt(), draught(), *dangers, blinker()]
