"""The beat on which the whole zone runs, and the plates, arcs and lamps that keep it.

    a cyan plate    b yellow plate    0-5 an arc that strikes in that sixth of the bar

Arc 4 strikes just while the cyan plates are out, and arc 1 while the yellow ones are.
"""

from ..actors.cel import Cel
from ..actors.sheet import Animation, Sprite
from ..maps.canvas import Canvas
from ..maps.plan import Note, Plan
from . import forms

BAR = 3.0
DARK = 0.9
LIT = BAR - DARK
ARCS = "012345"

# Each plate's sprite, its phase, and its tones from highlight to shadow.
PLATES = {"a": ("grid-cyan", 0.0, "wSsU"), "b": ("grid-yellow", BAR / 2, "wyOo")}


def arcs(plan: Plan) -> list[tuple[int, range]]:
    """Each upright run of an arc's mark, as its column and its rows."""
    found = []
    for x, y in plan.cells(ARCS):
        if plan.at(x, y - 1) != plan.at(x, y):
            end = next(row for row in range(y, plan.height) if plan.at(x, row) != plan.at(x, y))
            found.append((x, range(y, end)))
    return found


def notes(plan: Plan) -> list[Note]:
    """What the plan's plates and arcs stand for."""
    texts = [
        f"mover {columns[0]}-{columns[-1]},{y} - sprite={sprite} on={LIT:g} off={DARK:g} phase={phase:g}"
        for mark, (sprite, phase, _) in PLATES.items()
        for columns, y in plan.runs(mark)
    ]
    for x, rows in arcs(plan):
        phase = LIT + (int(plan.at(x, rows[0])) - 4) * BAR / len(ARCS)
        texts.append(f"hazard {x},{rows[0]}-{rows[-1]} - on={DARK:g} off={LIT:g} phase={phase:.1f}")
    return [Note("put", text, 0) for text in texts]


def _plate(mark: str, frame: int) -> Canvas:
    """Cyan carries a wave and yellow a row of beads, so that colour is not all that differs."""
    white, light, body, shadow = list(PLATES[mark][2])
    art = Canvas(48, 16)
    art.level(2, 0, 44, 9, white + light + body * 4 + shadow * 2 + "k")
    for x in range(4, 44):
        step = (x + frame * 2) % 8
        if mark == "a":
            art.rect(x, 2 + min(step, 8 - step), 1, 1, white)
        elif step < 3:
            art.rect(x, 3, 1, 3, white if step == 1 else light)
    for x in (0, 42):
        art.rect(x, 0, 6, 11, "k")
        art.box(x + 1, 0, 4, 10, "w42")
        art.rect(x + 2, 3, 2, 4, body)
    return art


def sprites() -> list[Sprite]:
    def piece(art: Canvas, place: int) -> Cel:
        cut = art.crop(place * 16, 0, 16, 16)
        return Cel({point: cut.at(*point) for point in cut.points() if cut.at(*point) != "."})

    return [
        Sprite(
            name,
            (16, 16),
            (0, 0),
            {
                part: Animation([piece(_plate(mark, frame), place) for frame in range(4)], 5)
                for place, part in enumerate(("left", "middle", "right"))
            },
        )
        for mark, (name, _, _) in PLATES.items()
    ]


def electrode(hanging: bool) -> Canvas:
    art = Canvas(16, 16)
    forms.insulator(art, 8, 5, 3, 6, forms.PORCELAIN)
    art.level(3, 1, 10, 4, "wyOc")
    art.level(1, 13, 14, 2, "42")
    art = art.outlined()
    if hanging:
        art.rows.reverse()
    return art
