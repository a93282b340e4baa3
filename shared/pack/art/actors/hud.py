"""Markers, portraits, icons and the panel that the interface is built from."""

from .cel import Parts
from .sheet import Animation, Sprite
from .weapons import WEAPONS

PART = Parts("hud")


def marker() -> Sprite:
    own = PART["own"].inked("w").inked().standing()
    right = PART["arrow"]
    down = right.moved(lambda x, y: (y, x))
    arrows = {"left": right.mirrored(), "right": right, "up": down.flipped(), "down": down}
    animations = {"own": Animation([own.at(0, -lift) for lift in (0, 1, 2, 1)], 8)}
    for name, arrow in arrows.items():
        animations[f"arrow-{name}"] = Animation([arrow.inked(key).standing() for key in "kw"], 20)
    return Sprite("marker", (12, 12), (6, 12), animations, team=True)


def face() -> Sprite:
    shell = PART("face", 1, 2)
    shells = {"ok": shell, "hurt": shell.swapped("n", "a"), "out": shell.shaded()}
    animations = {
        mood: Animation([cel + PART[f"face-{mood}"].at(4, 8)]) for mood, cel in shells.items()
    }
    return Sprite("hud-face", (16, 16), (0, 0), animations, team=True)


def sprites() -> list[Sprite]:
    icons = ("life", "coin", "weapon-plain", "skull", "clock")
    weapons = tuple(f"weapon-{weapon}" for weapon in WEAPONS)
    duel = ("strike", "sweep", "guard", "heal", "gamble", "flee", "cursor")
    stills = {name: Animation([PART[name]]) for name in (*icons, *weapons, *duel)}
    return [
        marker(),
        face(),
        Sprite("hud-icon", (8, 8), (0, 0), stills),
        Sprite("panel", (24, 24), (0, 0), {"idle": Animation([PART["panel"]])}),
    ]
