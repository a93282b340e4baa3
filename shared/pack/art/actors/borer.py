"""The Borer, foreman of the deeps: a mole on caterpillar tracks, with a drill for a nose."""

from dataclasses import dataclass, replace
from math import asin, cos, pi, sin, sqrt, tau

from .cel import Cel, Parts, Point, stack
from .foreman import CYCLE, SHAKE, alarmed, charge, drum, flare, jet, lathed, wrecked
from .metal import BRASS, STEEL, forged, hazard, line, polygon, rivets, rod, rounded
from .shapes import box, disc, dome, polar, puff, ring
from .sheet import Animation, Sprite

PART = Parts("borer")

HIDE = "NvVmP"
MUZZLE = (7, -14)
PORT = (-15, -24)
HINGE = -42
SNOUT = (18, -21)
DRILL_LENGTH = 38
DRILL_RADIUS = 15


@dataclass(frozen=True)
class Pose:
    """`rear` is the slope of the body over the tracks. `spin` counts quarter turns."""

    frame: int
    spin: float = 0
    roll: int = 0
    drop: int = 0
    push: int = 0
    rear: float = 0
    gape: int = 0
    paw: Point = (0, 0)
    hat: int = 0
    hot: bool = False
    eye: str = "glare"


def wheel(radius: float, roll: int) -> Cel:
    bolts = stack(
        box(-1, -1, 2, 2, "b").at(*polar(radius - 2, roll / 12 + i / 3)) for i in range(3)
    )
    return (puff(radius, "cdde") + bolts + disc(1.2, "w")).inked()


def tracks(roll: int) -> Cel:
    belt, well = rounded(-45, -14, 54, 13, 6), rounded(-43, -12, 50, 9, 4, "n")

    def link(x: int, y: int) -> str:
        place = x - roll if y < -7 else x + roll
        return ("5431" if y < -7 else "4321")[(place + (y if not -41 < x < 5 else 0)) % 4]

    links = Cel({point: link(*point) for point in belt.pixels})
    cleats = stack(box(x, -1, 2, 1, "3") for x in range(-39 - roll % 4, 4, 4))
    wheels = stack(wheel(4, roll).at(x, -7) for x in (-38, -28, -18, -8, 2))
    return (links + cleats).at(0, -1).inked() + (well + wheels).at(0, -1)


def drill(spin: float, slope: float, hot: bool) -> Cel:
    """A cone with a screw thread, drawn at its slope so that the thread stays clean."""
    c, s = 1 / sqrt(1 + slope**2), slope / sqrt(1 + slope**2)
    pixels = {}
    for x, y in box(-8, -28, 50, 48, "k").pixels:
        along, side = (x + 0.5) * c - (y + 0.5) * s, (x + 0.5) * s + (y + 0.5) * c
        radius = DRILL_RADIUS * max(0, 1 - max(0, along) / DRILL_LENGTH) ** 0.85
        if along < 0 or not radius:
            continue
        across = max(-1, min(1, side / radius))
        thread = (along / 8 + asin(across) / pi * 0.7 - spin / 4) % 1
        if abs(side) > radius + (1.2 if thread < 0.4 else -0.3):
            continue
        ramp = "rRoOyw" if hot and along > 21 + (x + y) % 2 * 2 else "1" + STEEL
        shade = lathed(across) + (2 if thread < 0.2 else 1 if thread < 0.68 else -1)
        pixels[x, y] = "n" if thread > 0.87 else ramp[max(0, min(5, shade))]
    return Cel(pixels).inked()


def hull() -> Cel:
    def ramp(x: int, y: int) -> str:
        strap = (x + round(5 * cos(y / 15 * pi / 2))) % 14
        return "abcde" if strap < 2 else "nnNNv" if strap == 2 else "vVmmP"

    shell = dome(30, 17, ramp).where(lambda _, y: y < 7)
    louvres = stack(box(-15, y, 7, 1, "n") + box(-15, y + 1, 7, 1, "P") for y in (-8, -5, -2))
    studs = rivets("Nvvvw", (-24, 0), (-23, -4), (-2, -12), (3, -12))
    return (shell + louvres + studs).inked().at(-15, -20)


def back(pose: Pose) -> Cel:
    """The tail pipe, and a crest of blades that bristles with his temper."""
    pipe = drum(rounded(-53, -33, 11, 13, 4) - box(-47, -33, 6, 8, "k"), BRASS)
    cap = drum(polygon("k", (-55, -38), (-45, -38), (-47, -32), (-53, -32)), STEEL)
    ages = sorted(((pose.frame / CYCLE + i / 3) % 1 for i in range(3)), reverse=True)
    smoke = stack(
        puff(2 + 3 * sin(age * pi), "345").at(-50 - round(4 * age), -39 - round(13 * age))
        for age in ages
    )
    fumes = jet(4, 12 + pose.frame % 2 * 4).flipped().at(-50, -38) if pose.hot else smoke
    roots = ((-43, -36), (-36, -41), (-28, -43), (-20, -44))
    crest = stack(PART("blade", x, y + (0 if pose.rear else 2)) for x, y in roots)
    return fumes + pipe + cap + crest


def head(pose: Pose) -> Cel:
    skull = dome(13, 13, lambda _x, _y: "VmmPw").where(lambda _, y: y < 5).inked().at(8, -23)
    throat = polygon("r", (1, -19), (19, -19), (18, -12 + pose.gape), (4, -12 + pose.gape))
    jaw = forged(polygon("k", (-3, -18), (5, -13), (20, -12), (17, -8), (1, -9)), HIDE)
    goggle = box(-5, -29, 8, 3, "b").inked() + forged(disc(7.5, "k"), BRASS).at(10, -26)
    eye = (disc(6, "n") + PART[f"eye-{pose.eye}"].at(-6, -4)).at(10, -26)
    return (
        throat.inked()
        + jaw.at(0, pose.gape)
        + skull
        + PART("teeth", 5, -17)
        + goggle
        + (eye.swapped("oOy", "pPw") if pose.hot else eye)
    )


def helmet(pose: Pose) -> Cel:
    return (PART("helmet", -6, -42) + PART("lamp", 11, -43)).at(0, pose.hat)


def lift(pose: Pose, x: int) -> int:
    return pose.drop - round((x - HINGE) * pose.rear)


def figure(pose: Pose) -> Cel:
    port = forged(disc(6, "k"), BRASS) + disc(4.4, "k") + puff(3.5, "pPw" if pose.hot else "gGlw")
    skirt = (hazard(box(-43, -16, 40, 3, "k"))).inked()
    body = back(pose) + hull() + skirt + port.at(*PORT)
    if pose.eye == "broken":
        body += PART["cracks"].at(-34, -29).inked("n")
    body = body.moved(lambda x, y: (x, y + lift(pose, x)))
    # The head stays level, as a sheared face is unreadable.
    neck = lift(pose, 8)
    nose = (SNOUT[0], SNOUT[1] + neck - round(8 * pose.rear))
    collar = drum(rounded(-4, -16, 6, 32, 2), BRASS, upright=False)
    collar += stack(box(-3, y, 4, 1, "b") for y in range(-14 + round(pose.spin) % 4, 15, 4))
    collar = collar.moved(lambda x, y: (x + round(y * pose.rear), y))
    rams = stack(
        rod((x, -12), (x + 3, -15 + lift(pose, x)), 1.8, STEEL) + ring(2, 1, "O").at(x, -12)
        for x in (-20, -6)
    )
    wrist = (1 + pose.paw[0], -7 + pose.paw[1])
    arm = rod((-7, -13 + lift(pose, -7)), wrist, 2.6, STEEL) + PART("paw", -2, -4).at(*wrist)
    far_paw = PART("paw", 12, -10).swapped("Pm", "mV").shaded().at(-pose.paw[0] // 2, pose.paw[1])
    upper = (
        far_paw
        + body
        + drill(pose.spin, pose.rear * 1.6, pose.hot).at(*nose)
        + collar.at(*nose)
        + (head(pose) + helmet(pose)).at(-4, neck)
        + arm
    )
    return rams + tracks(pose.roll) + upper.at(pose.push, 0)


def dirt(frame: int) -> Cel:
    """What the tracks throw up behind them."""
    ages = [(frame / 4 + i / 3) % 1 for i in range(3)]
    clouds = (puff(5.5 - 3.5 * age, "cde").at(-45 - round(14 * age), -6) for age in ages)
    stones = (
        puff(1.6, "bcd").inked().at(-46 - round(14 * age), -9 - round(12 * sin(age * 2.4)))
        for age in ages
    )
    return stack(clouds) + stack(stones)


def idle(frame: int) -> Cel:
    sniff = (0, 0, 1, 1, 2, 1, 1, 0)
    pose = Pose(
        frame,
        spin=frame / 2,
        drop=-(frame % 2),
        gape=sniff[frame],
        paw=(sniff[frame - 2], 0),
        eye="shut" if frame == 7 else "glare",
    )
    return figure(pose)


def move(frame: int) -> Cel:
    paw = (round(4 * cos(frame / 4 * tau)), min(0, round(3 * sin(frame / 4 * tau))))
    pose = Pose(frame, frame, frame * 3 // 2, frame % 2, 1, 0, 2, paw, -(frame % 2), hot=True)
    sparks = stack(
        line("yw"[i % 2], polar(3, turn), polar(5 + (frame + i) % 3 * 2, turn))
        for i, turn in enumerate((0.68 + frame % 2 * 0.08, 0.32 - frame % 2 * 0.08, 0.85, 0.15))
    )
    return dirt(frame) + figure(pose) + sparks.at(SNOUT[0] + DRILL_LENGTH, SNOUT[1])


def reared(frame: int, rear: float) -> Pose:
    paw = (6 + frame // 2 % 2 * 2, -round(rear * 40) - frame // 2 % 2 * 2)
    return Pose(frame, frame, frame, 0, -(frame % 2), rear, 4, paw, -1 - frame % 2, hot=True)


def windup(frame: int) -> Cel:
    pose = reared(frame, 0.26)
    glow = charge(frame, 3).at(MUZZLE[0], MUZZLE[1] + lift(pose, MUZZLE[0]))
    return (dirt(frame) + alarmed(figure(pose), frame) + glow).where(lambda _, y: y < 1)


def jump(frame: int) -> Cel:
    jets = stack(jet(4, 8 + (frame + x // 10) % 2 * 3).at(x, -3) for x in (-38, -28, -8, 2))
    return jets + figure(reared(frame, 0.12))


def attack(frame: int) -> Cel:
    rear, drop = ((0.14, 0), (0.04, 1), (0, 2), (0, 1))[frame]
    pose = Pose(frame, frame, 0, drop, 0, rear, 3 - frame, hat=-(2, 4, 3, 1)[frame], hot=frame < 2)
    return figure(pose) + flare(frame).at(MUZZLE[0], MUZZLE[1] + lift(pose, MUZZLE[0]))


def dying(frame: int) -> Cel:
    pose = Pose(frame, 0, 0, 1, SHAKE[frame % 4], 0, 4, (3, 0), -2 - frame % 3, eye="broken")
    return wrecked(figure(pose), frame, ((-28, -32), (28, -22), (-14, -13)))


def sprite() -> Sprite:
    animations = {
        "idle": Animation([idle(i) for i in range(CYCLE)], 6),
        "move": Animation([move(i) for i in range(CYCLE)], 2),
        "windup": Animation([windup(i) for i in range(CYCLE)], 3),
        "attack": Animation([attack(i) for i in range(4)], 3, once=True),
        "dying": Animation([dying(i) for i in range(CYCLE)], 3),
        "jump": Animation([jump(i) for i in range(4)], 3),
    }
    # The drill reaches further than the tail, so the middle of the whole lies ahead of the origin.
    centred = {
        name: replace(it, frames=[cel.at(-5, 0) for cel in it.frames])
        for name, it in animations.items()
    }
    return Sprite("borer", (128, 76), (68, 66), centred)
