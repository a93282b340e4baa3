"""The Smelter, foreman of the foundry: a furnace in a hard hat, with a hammer and a ladle."""

from dataclasses import dataclass
from math import sin, sqrt, tau

from .cel import Cel, Parts, Point, stack
from .effects import blast
from .shapes import box, disc, dome, oval, puff, ray, stroke
from .sheet import Animation, Sprite

PART = Parts("smelter")

CYCLE = 8
DOOR = (-9, -29)
MUZZLE = (5, -19)


@dataclass(frozen=True)
class Pose:
    """`heat` runs from 0 to 2. `hammer` is the height of the fist that holds it.

    `near` and `far` move the boots from where they stand.
    """

    frame: int
    drop: int = 0
    nod: int = 0
    push: int = 0
    gape: int = 0
    heat: int = 0
    hammer: int = 27
    ladle: int = 38
    eyes: str = "glare"
    hat: Point = (0, 0)
    cracked: bool = False
    near: Point = (0, 0)
    far: Point = (0, 0)


def belly() -> Cel:
    def sag(x: int) -> int:
        """How far a hoop round the belly dips towards the viewer."""
        return round(4 * sqrt(max(0, 1 - ((x + 0.5) / 27) ** 2)))

    def ramp(x: int, y: int) -> str:
        level = y - sag(x)
        if level in (-9, 10):
            return "cdeww"
        if -9 < level < -5 or 10 < level < 14:
            return "bcdee"
        if level in (-5, 14) or x == round(-0.62 * 27 * sqrt(max(0, 1 - (y / 24) ** 2))):
            return "aarrR"
        return "arRoe"

    rivets = stack(PART["rivet"].at(x, sag(x) + y) for x in range(-23, 24, 5) for y in (-8, 11))
    shell = dome(27, 23, ramp)
    return (shell + (rivets & shell)).inked().at(0, -30)


def furnace(frame: int, heat: int) -> Cel:
    """The door, with flames that rise with the heat, and bars that open at full heat."""
    fire = box(4, 3, 21, 13, "a")
    for key, height in zip("rRoOyw", (13, 10.5, 8, 5.5, 3, 0), strict=True):
        for x in range(4, 25):
            phase = tau * frame / CYCLE
            lick = 1.8 * sin(x * 1.1 + phase * 2) + 1.3 * sin(x * 0.5 - phase)
            tall = min(13, round(height + lick + 3.5 * heat - abs(x - 14) * 0.25))
            fire += box(x, 16 - tall, 1, tall, key)
    bars = stack(PART["bar"].at(x, 2) for x in (7, 11, 16, 20)).where(
        lambda _, y: y < 16 - 5 * heat
    )
    return ((fire + bars).where(lambda x, y: y > 3 or 6 < x < 22) + PART["door"]).inked().at(*DOOR)


def smoke(frame: int, x: int, top: int, hot: bool) -> Cel:
    def cloud(age: float) -> Cel:
        radius = 2.5 + 3 * age if age < 0.7 else 4.6 - 11 * (age - 0.7)
        ramp = "oOy" if hot and age < 0.45 else "345" if age < 0.6 else "234"
        return puff(radius, ramp).at(x - round(6 * age * age), top - round(13 * age))

    ages = sorted(((frame / CYCLE + i / 3) % 1 for i in range(3)), reverse=True)
    return stack(map(cloud, ages))


def hose(start: Point, end: Point) -> Cel:
    """A ribbed arm."""
    ribs = (
        puff(4, "345w")
        .inked("1")
        .at(*(a + (b - a) * i // 5 for a, b in zip(start, end, strict=True)))
        for i in range(5, -1, -1)
    )
    return stroke(disc(4, "k"), start, end).inked() + stack(ribs)


def hammer_arm(height: int, shoulder: Point) -> Cel:
    """The hammer hangs from a low fist and stands over a high one."""
    x = -33
    head = -height - 24 if height > 40 else -height + 12
    haft = stroke(PART["haft"], (x - 2, head + 7), (x - 2, -height + (9 if height > 40 else -9)))
    return (
        hose(shoulder, (x - 4, -height))
        + haft.inked()
        + PART("hammer", x - 13, head)
        + PART("fist", x - 7, -height - 5)
    )


def ladle_arm(height: int, shoulder: Point, frame: int) -> Cel:
    bowl = PART("ladle", 26, -height)
    bubble = disc((1, 1.6, 2.2, 0)[frame % 4], "y").at(32 + frame // 4 * 7, -height)
    drip = PART["drip"].at(33, -height + 6 + frame * frame // 2)
    return hose(shoulder, (36, -height + 2)) + bowl + bubble + drip


def head(pose: Pose) -> Cel:
    eyes = PART[f"eyes-{pose.eyes}"].at(-1, -64)
    face = PART["face"].where(lambda _, y: y < 12 + pose.gape).at(-9, -66).inked()
    return (
        face
        + (eyes.swapped("oOy", "pPw") if pose.heat and not pose.cracked else eyes)
        + PART("jaw", -11, -58 + pose.gape)
        + PART("hat", -13, -79).at(*pose.hat)
    )


def figure(pose: Pose) -> Cel:
    x, y = pose.push, pose.drop
    stacks = stack(
        smoke(pose.frame + lag, left + 5, top, pose.heat > 0) + PART("chimney", left, top)
        for left, top, lag in ((-20, -77, 0), (-30, -69, 3), (20, -68, 5))
    )
    needle = ray(0, 3, 0.55 + 0.15 * pose.heat + 0.06 * (pose.frame % 2), "k").at(-16, -24)
    trunk = belly() + PART("gauge", -20, -28) + needle + furnace(pose.frame, pose.heat)
    if pose.cracked:
        trunk += PART["cracks"].at(-17, -44).inked("a")
    near_shoulder = PART("shoulder", -34, -56).at(x, y + pose.nod)
    arm = hammer_arm(pose.hammer, (-28 + x, -45 + y))
    return (
        stacks.at(x, y)
        + ladle_arm(pose.ladle, (28 + x, -46 + y), pose.frame)
        + PART("shoulder", 14, -56).shaded().at(x, y + pose.nod)
        + hose((12 + x, -16 + y), (13 + pose.far[0], -10 + pose.far[1]))
        + hose((-12 + x, -16 + y), (-15 + pose.near[0], -10 + pose.near[1]))
        + PART("boot", 6, -11).shaded().at(*pose.far)
        + trunk.at(x, y)
        + PART("boot", -22, -11).at(*pose.near)
        + (near_shoulder + arm if pose.hammer > 40 else arm + near_shoulder)
        + head(pose).at(x, y + pose.nod)
    )


def idle(frame: int) -> Cel:
    breath = (0, 0, 1, 1, 2, 2, 1, 1)
    return figure(
        Pose(
            frame,
            drop=breath[frame] // 2,
            nod=(breath[frame - 1] + 1) // 2,
            gape=2 - breath[frame],
            ladle=38 - breath[frame - 2],
        )
    )


def move(frame: int) -> Cel:
    """Each boot swings high and slams down, and the body sinks onto it."""
    stride = ((6, 0), (3, 0), (0, 0), (-3, 0), (-6, 0), (-4, -4), (2, -8), (7, -6))
    beat = frame % 4
    near, far = stride[frame], stride[frame - 4]
    pose = Pose(
        frame,
        drop=(2, 0, -2, -2)[beat],
        nod=(1, 1, 0, 0)[beat],
        push=(1, 0, -1, -1, 0, 1, 1, 1)[frame],
        gape=(0, 1, 2, 2)[beat],
        hammer=(30, 30, 32, 34, 35, 34, 33, 32)[frame],
        ladle=(40, 39, 38, 37, 35, 36, 38, 40)[frame],
        hat=(0, (-2, -1, 0, 0)[beat]),
        near=near,
        far=far,
    )
    heel = near[0] - 22 if frame < 4 else far[0] + 6
    spots = (heel - 2 - 2 * beat, heel + 23 + 2 * beat) if beat < 3 else ()
    return figure(pose) + stack(puff(4 - beat, "45w").at(x, -4 - beat) for x in spots)


def jump(frame: int) -> Cel:
    """Hammer overhead, on the jets in his boots."""
    pose = Pose(frame * 2, -2, 0, 0, 4, 1, 56, 50, hat=(0, -2), near=(2, -7), far=(2, -9))
    jets = stack(
        oval(4.5 - i, 7 - i * 1.5 - (frame + x) % 2 * 1.5, key).at(x, y)
        for x, y in ((-15, -8), (-4, -8), (14, -10), (23, -10))
        for i, key in enumerate("Royw")
    )
    return jets + figure(pose)


def windup(frame: int) -> Cel:
    shake = frame % 2
    pose = Pose(frame, 0, -1, -shake, 4, 1 + frame // 2 % 2, 56 + shake, 44, hat=(0, -shake))
    reach = 20 - 3 * (frame % 4)
    sparks = stack(ray(reach, reach + 3, i / 8 + 0.06, "w").inked("p") for i in range(8))
    core = disc(4 + frame % 4, "p") + disc(3 + frame % 4, "P") + disc(2 + frame % 4, "w")
    return figure(pose) + (sparks + core).at(*MUZZLE).where(lambda _, y: y < 0)


def attack(frame: int) -> Cel:
    push = (-3, -2, -1, 0)[frame]
    pose = Pose(
        frame, int(frame < 2), 1, push, 4 - frame, 2 - frame // 2, hat=(0, -(3, 4, 2, 0)[frame])
    )
    size = (8, 6, 3, 0)[frame]
    tongues = (ray(0, size * (2.2 - i % 2 * 0.7), i / 12, "w") for i in range(12))
    flare = (stack(tongues) + disc(size, "w")).inked("P").inked("p") if size else Cel()
    dust = stack(puff(5 - frame, "45w").at(x, -5 - frame) for x in (-43, -19 + 2 * frame))
    return figure(pose) + dust + flare.at(4 * frame, 0).at(*MUZZLE).where(lambda _, y: y < 0)


def dying(frame: int) -> Cel:
    shake = (-2, 1, -1, 2)[frame % 4]
    pose = Pose(frame, 2, 1, shake, 4, 2, 27, 30, "broken", (shake, -2 - frame % 3), cracked=True)
    cel = figure(pose).where(lambda _, y: y < 0)
    bursts = (((-16, -40), 0), ((20, -52), 3), ((14, -16), 5))
    fire = stack(blast(11, (frame + lag) % CYCLE, CYCLE).at(*spot) for spot, lag in bursts)
    return (cel.lit() if frame % 4 == 0 else cel) + fire


def sprite() -> Sprite:
    animations = {
        "idle": Animation([idle(i) for i in range(CYCLE)], 7),
        "windup": Animation([windup(i) for i in range(CYCLE)], 3),
        "attack": Animation([attack(i) for i in range(4)], 3, once=True),
        "dying": Animation([dying(i) for i in range(CYCLE)], 3),
        "move": Animation([move(i) for i in range(CYCLE)], 6),
        "jump": Animation([jump(i) for i in range(4)], 3),
    }
    return Sprite("smelter", (96, 96), (48, 96), animations)
