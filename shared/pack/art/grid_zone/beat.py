"""The beat on which the whole zone runs, and the plates and arcs that keep it.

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
PLATES = {"a": ("grid-cyan", 0.0, "wSsU"), "b": ("grid-yellow", BAR / 2, "wwyO")}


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
            art.rect(x, 3, 1, 3, "c" if step == 1 else shadow)
    for x in (0, 42):
        art.rect(x, 0, 6, 11, "k")
        art.box(x + 1, 0, 4, 10, "w42")
        art.rect(x + 2, 3, 2, 4, body)
    return art


def emitter(mark: str) -> Canvas:
    """A plate's left end, which stays to show where the plate will be, and in which colour."""
    art = Canvas(16, 16)
    art.rect(0, 0, 6, 11, "k")
    art.box(1, 1, 4, 9, "321")
    art.level(2, 3, 2, 4, PLATES[mark][2][2:])
    return art


def _trolley(frame: int) -> Canvas:
    """A deck on wheels, which runs along a rope."""
    art = Canvas(48, 16)
    art.disc(24, 9, 6.5, "k")
    art.boss(24, 9, 5.5, "543")
    for spoke in range(3):
        art.line((23.5, 8.5), forms.spoke((23.5, 8.5), 4, (spoke + frame / 4) / 3), "1")
    art.level(1, 0, 46, 7, "wyyyyck")
    forms.chevrons(art, 1, 2, 46, 3, "O1")
    for x in (0, 42):
        art.rect(x, 0, 6, 10, "k")
        art.box(x + 1, 0, 4, 9, "w42")
        art.rect(x + 2, 3, 2, 2, "Rr"[frame // 2])
    return art


def _mover(name: str, frames: list[Canvas]) -> Sprite:
    def piece(art: Canvas, place: int) -> Cel:
        cut = art.crop(place * 16, 0, 16, 16)
        return Cel({point: cut.at(*point) for point in cut.points() if cut.at(*point) != "."})

    animations = {
        part: Animation([piece(art, place) for art in frames], 5)
        for place, part in enumerate(("left", "middle", "right"))
    }
    return Sprite(name, (16, 16), (0, 0), animations)


def sprites() -> list[Sprite]:
    looks = {name: [_plate(mark, it) for it in range(4)] for mark, (name, _, _) in PLATES.items()}
    looks["grid-trolley"] = [_trolley(frame) for frame in range(4)]
    return [_mover(name, frames) for name, frames in looks.items()]


def electrode(hanging: bool) -> Canvas:
    art = Canvas(16, 16)
    forms.insulator(art, 8, 5, 3, 6, forms.PORCELAIN)
    art.level(3, 1, 10, 4, "wyOc")
    art.level(1, 13, 14, 2, "42")
    art = art.outlined()
    if hanging:
        art.rows.reverse()
    return art
