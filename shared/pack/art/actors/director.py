"""The Director: a monitor on a safe on a rocket desk, with a rubber stamp and a fountain pen."""

from dataclasses import dataclass
from math import atan2, hypot, sin, tau

from .cel import Cel, Parts, Point, stack
from .foreman import CYCLE, SHAKE, alarmed, charge, drum, flare, jet, wrecked
from .metal import RED, STEEL, forged, line, polygon, rivets, rod, rounded
from .shapes import box, disc, oval, polar, puff, ray, ring
from .sheet import Animation, Sprite

PART = Parts("director")

MUZZLE = (2, -42)
WOOD = "abbcd"
GOLD = "cdOyw"
SUIT = "nuuUs"
VAULT = "nffgG"


@dataclass(frozen=True)
class Pose:
    """`stamp` and `pen` are where his fists are. `door` runs from shut, 0, to wide open, 2."""

    frame: int
    lean: int = 0
    nod: int = 0
    stamp: Point = (-47, -46)
    pen: Point = (47, -44)
    door: int = 0
    drawers: int = 0
    thrust: int = 7
    face: str = "stern"


def sunburst(radius: int, rays: int, ramps: tuple[str, str], stepped: int = 0) -> Cel:
    """A fan over the anchor, whose every other ray is `stepped` shorter."""
    pixels = {}
    for x, y in disc(radius, "k").where(lambda _, y: y < 0).pixels:
        index, within = divmod(atan2(-y - 0.5, -x - 0.5) / tau * 2 * rays, 1)
        is_odd = int(index) % 2
        if hypot(x + 0.5, y + 0.5) <= radius - stepped * is_odd:
            pixels[x, y] = ramps[is_odd][(within < 0.75) + (within < 0.3)]
    return Cel(pixels)


def throne(hot: bool) -> Cel:
    """The back of his chair: a shell of red leather, piped with gold or lit with neon."""
    shell = sunburst(37, 9, ("arr", "arR"), 4)
    piping = shell.inked("w" if hot else "O")
    return (piping.swapped("arR", "rpP") if hot else piping).inked()


def pedestal(pose: Pose, lag: int) -> Cel:
    """A leg: drawers that rattle, over a rocket."""
    flame = jet(5, pose.thrust + (pose.frame + lag) % 2 * 3).at(0, -2) if pose.thrust else Cel()
    nozzle = drum(polygon("k", (-5, -6), (5, -6), (8, -1), (-8, -1)), GOLD)
    case = forged(rounded(-10, -24, 20, 19, 2), WOOD)

    def drawer(row: int) -> Cel:
        out = pose.drawers * ((pose.frame // 2 + row + lag) % 2)
        front = box(-7, 0, 14, 4, "c") + box(-7, 0, 14, 1, "d") + box(-2, 1, 4, 1, "y")
        papers = box(-5, -2, 9, 2, "w") if out else Cel()
        return (papers + (front + box(-2, 2, 4, 1, "a")).inked("a")).at(
            out, -22 + 5 * row + out // 2
        )

    return flame + nozzle + case + stack(map(drawer, (2, 1, 0)))


def desk(pose: Pose) -> Cel:
    apron = forged(
        polygon(
            "k", (-16, -24), (16, -24), (16, -9), (8, -9), (8, -6), (-8, -6), (-8, -9), (-16, -9)
        ),
        WOOD,
    )
    inlay = sunburst(12, 9, ("dOy", "aab")).inked("a") + puff(3.5, "Oyw").where(lambda _, y: y < 0)
    top = forged(rounded(-39, -29, 78, 6, 2), "abcde") + box(-38, -25, 76, 1, "O")
    corners = stack(forged(box(x, -29, 5, 6, "k"), GOLD) for x in (-39, 34))
    legs = pedestal(pose, 0).at(-24, 0) + pedestal(pose, 1).at(24, 0)
    return apron + inlay.at(0, -10) + legs + top + corners


def safe(pose: Pose) -> Cel:
    """Drawn round the muzzle. The door swings out on its right."""
    case = forged(rounded(-16, -16, 32, 29, 3), STEEL)
    if pose.door:
        inside = rounded(-12, -12, 24, 22, 2, "n").inked() + disc(10, "a") + disc(7, "r")
        width = 14 - 3 * pose.door
        leaf = polygon("k", (13, -12), (13 + width, -15), (13 + width, 13), (13, 10))
        bolts = stack(box(12 + width, y, 4, 2, "w").inked() for y in (-9, -2, 5))
        return (
            case
            + inside
            + PART("ingots", -11, 6)
            + PART("ingots", -1, 6)
            + bolts
            + forged(leaf, VAULT)
        )
    panel = rounded(-10, -10, 20, 18, 3, "O") - rounded(-9, -9, 18, 16, 2)
    door = forged(rounded(-12, -12, 24, 22, 2), VAULT) + panel
    handles = [pose.frame / CYCLE / 4 + i / 4 for i in range(4)]
    spokes = stack(ray(2, 7, it, "y") + puff(1.6, "Oyw").at(*polar(7, it)) for it in handles)
    dial = (ring(5.5, 1.4, "O") + spokes).inked() + puff(2.8, "45w").inked()
    hinges = stack(drum(box(11, y, 3, 5, "k"), GOLD) for y in (-9, 3))
    return case + door + dial.at(0, -1) + hinges + rivets(STEEL, (-14, -10), (-14, -2), (-14, 6))


def pinstriped(shape: Cel) -> Cel:
    cloth = forged(shape, SUIT)
    return cloth + cloth.where(lambda x, _: x % 3 == 0).swapped("u", "U")


def jacket() -> Cel:
    half = pinstriped(polygon("k", (-33, -60), (-8, -62), (-8, -28), (-21, -28)))
    lapel = forged(
        polygon("k", (-17, -62), (-10, -62), (-14, -32), (-23, -51), (-19, -53), (-22, -56)),
        "uUUsS",
    )
    pad = stack(
        forged(rounded(-39 + 4 * i, -59 - 3 * i, 16 - 3 * i, 4, 1), GOLD) for i in (2, 1, 0)
    )
    side = half + lapel + pad
    return side + side.mirrored().at(3, 0)


def monitor(pose: Pose) -> Cel:
    is_furious = pose.face == "furious"
    glass = rounded(-12, -84, 30, 19, 4)
    sweep = -84 + pose.frame * 3
    ramp = "rrR" if is_furious else "nuU"
    screen = Cel(
        {
            (x, y): ramp[2 if y == sweep else 1 if y % 2 or pose.face == "broken" else 0]
            for x, y in glass.pixels
        }
    )
    face = PART[f"face-{pose.face}"].at(-10, -81)
    knobs = stack(puff(1.6, "cdw").inked().at(-16, y) for y in (-80, -75))
    vents = stack(box(-18, y, 4, 1, "b") for y in (-71, -69, -67))
    case = forged(rounded(-20, -87, 41, 25, 6), "cdeew")
    aerials = stack(
        line("5", (1, -89), tip).inked() + puff(2, "pPw").inked().at(*tip)
        for tip in ((-9, -99 + pose.nod), (12, -100 + pose.nod))
    )
    mount = forged(oval(6, 4, "k"), GOLD).at(1, -87)
    age = pose.frame / CYCLE
    smoke = puff(1.5 + 2 * sin(age * tau / 2), "45w").at(27 + round(3 * age), -71 - pose.frame * 2)
    cigar = Cel() if pose.face in ("furious", "broken") else smoke + PART("cigar", 13, -68)
    return aerials + mount + case + knobs + vents + screen.inked() + face + cigar


def sleeve(shoulder: Point, fist: Point) -> Cel:
    side = 1 if fist[0] > 0 else -1
    is_raised = fist[1] < shoulder[1]
    elbow = (fist[0] + side, shoulder[1] - 2) if is_raised else (shoulder[0] + 3 * side, -42)
    joint = puff(3.5, "cdOy").inked().at(*elbow)
    cuff = forged(disc(4.6, "k"), GOLD).at(
        (elbow[0] + 2 * fist[0]) // 3, (elbow[1] + 2 * fist[1]) // 3
    )
    return rod(shoulder, elbow, 4.6, "nnuU") + rod(elbow, fist, 4.2, "nnuU") + joint + cuff


def stamp() -> Cel:
    """Drawn round the fist that holds it."""
    grip = drum(box(-2, -6, 5, 17, "k"), "abcde") + puff(5, "bcde").inked().at(0, -9)
    ferrule = drum(polygon("k", (-4, 7), (5, 7), (9, 11), (-8, 11)), GOLD)
    block = forged(rounded(-12, 11, 25, 9, 2), "abcde") + PART["verdict"].at(-7, 12)
    return grip + ferrule + forged(box(-11, 20, 23, 3, "k"), RED) + block + PART("glove", -6, -4)


def pen() -> Cel:
    """Drawn round the fist that holds it, like a sceptre."""
    barrel = drum(rounded(-13, -3, 21, 7, 3), "n1245", upright=False)
    bands = stack(drum(box(x, -3, 2, 7, "k"), GOLD, upright=False) for x in (-10, 6))
    whole = barrel + bands + PART("nib", 9, -3)
    return whole.turned().flipped().mirrored() + PART("glove", -6, -4)


def figure(pose: Pose) -> Cel:
    x, y = pose.lean, pose.nod // 2
    hot = pose.face == "furious"
    trunk = (jacket() + safe(pose).at(*MUZZLE)).at(x, y)
    head = monitor(pose).at(x + x // 2, pose.nod) + PART("collar", -8, -62).at(x, y)
    ringing = pose.frame % 2 if hot else 0
    clutter = PART("lamp", -35, -38) + PART("telephone", 22, -38 - 2 * ringing)
    return (
        throne(hot).at(1 + x // 2, -59)
        + sleeve((34 + x, -54 + y), pose.pen)
        + sleeve((-31 + x, -54 + y), pose.stamp)
        + trunk
        + desk(pose)
        + clutter
        + head
        + pen().at(*pose.pen)
        + stamp().at(*pose.stamp)
    )


def banknotes(frame: int) -> Cel:
    """What flutters out of the open safe."""
    ages = [(frame / CYCLE + i / 6) % 1 for i in range(6)]
    notes = (PART("banknote") if (frame + i) % 2 else PART("banknote").turned() for i in range(6))
    return stack(
        note.at(*polar(10 + 34 * age, i * 0.41)).at(0, round(8 * age * age))
        for i, (note, age) in enumerate(zip(notes, ages, strict=True))
    ).at(*MUZZLE)


def idle(frame: int) -> Cel:
    breath = (0, 0, 1, 1, 2, 2, 1, 1)
    stamp, pen = (-49, -46 + 2 * breath[frame - 2]), (47, -42 + breath[frame - 3])
    return figure(Pose(frame, nod=breath[frame], stamp=stamp, pen=pen, thrust=5))


def move(frame: int) -> Cel:
    jolt = frame // 2 % 2
    return figure(Pose(frame, 3, 1, (-50, -50 + jolt), (49, -42 - jolt), 0, 1, 6, "grin"))


def windup(frame: int) -> Cel:
    shake = frame % 2
    pose = Pose(frame, -shake, -1, (-48, -86 - shake), (49, -74 + shake), 2, 3, 6, "furious")
    return alarmed(figure(pose), frame) + charge(frame, 4).at(*MUZZLE)


def attack(frame: int) -> Cel:
    stamp = (-50, (-30, -26, -32, -40)[frame])
    pose = Pose(frame, frame - 3, 2 - frame // 2, stamp, (47, -46), 2 - frame // 2, 2, 6, "furious")
    return figure(pose) + banknotes(frame) + flare(frame).at(*MUZZLE)


def dying(frame: int) -> Cel:
    shake = SHAKE[frame % 4]
    pose = Pose(frame, shake, 3, (-47, -28 - shake), (47, -28 + shake), 2, 3, 0, "broken")
    return wrecked(figure(pose), frame, ((-26, -64), (28, -52), (-10, -18))) + banknotes(frame)


def sprite() -> Sprite:
    animations = {
        "idle": Animation([idle(i) for i in range(CYCLE)], 5),
        "move": Animation([move(i) for i in range(CYCLE)], 3),
        "windup": Animation([windup(i) for i in range(CYCLE)], 3),
        "attack": Animation([attack(i) for i in range(4)], 3, once=True),
        "dying": Animation([dying(i) for i in range(CYCLE)], 3),
    }
    return Sprite("director", (128, 120), (66, 106), animations)
