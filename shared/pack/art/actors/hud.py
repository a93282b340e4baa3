"""Markers, portraits, icons and the panel that the interface is built from."""

from .cel import Cel, Parts, stack
from .shapes import box, oval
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
    pin = PART["pin"].inked("w").inked().standing()
    ripples = [(oval(r, 2, "w") - oval(r - 2, 1, "w")).at(0, -2) for r in (4, 6, 8)]
    bounce = [ripples[0] + pin.resized(1, 0.85), ripples[1] + pin.at(0, -3)]
    bounce += [ripples[2] + pin.at(0, -5), *(pin.at(0, -lift) for lift in (6, 5, 3))]
    animations["look"] = Animation(bounce, 5)
    return Sprite("marker", (16, 22), (8, 22), animations, team=True)


def signal(bars: int) -> Cel:
    columns = Cel()
    for i, height in enumerate((2, 4, 6)):
        ramp = ("oR", "yO", "lG")[bars - 1] if i < bars else "32"
        columns += stack(box(3 * i + x, 7 - height, 1, height, key) for x, key in enumerate(ramp))
    return columns.inked() & box(0, 0, 8, 8, "k")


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
    menus = ("secret", "no-secret", "done", "lock", "foe", "pad", "keys", "chat", "star")
    stills = {name: Animation([PART[name]]) for name in (*icons, *weapons, *duel, *menus)}
    stills |= {f"ping-{bars}": Animation([signal(bars)]) for bars in (1, 2, 3)}
    return [
        marker(),
        face(),
        Sprite("hud-icon", (8, 8), (0, 0), stills),
        Sprite("panel", (24, 24), (0, 0), {"idle": Animation([PART["panel"]])}),
    ]
