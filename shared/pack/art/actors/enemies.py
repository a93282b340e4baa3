"""The ordinary enemies: each is one drawing function, and all share the way they wind up."""

from collections.abc import Callable
from dataclasses import dataclass

from .cel import Cel, Parts, Point, stack
from .metal import rod
from .shapes import box, disc, polar, puff, ray, ring
from .sheet import Animation, Sprite

PART = Parts("enemies")


@dataclass(frozen=True)
class Pose:
    """A moment in a four-frame cycle. `push` slides the body forward over the feet."""

    frame: int = 0
    moving: bool = False
    drop: int = 0
    push: int = 0
    angry: bool = False
    firing: bool = False

    def step(self, offset: int) -> Point:
        """How far a foot is from its resting place, `offset` frames later in the cycle."""
        cycle = ((2, 0), (0, 0), (-2, 0), (0, -2))
        return cycle[(self.frame + offset) % 4] if self.moving else (0, 0)


def legs(pose: Pose, boot: Cel, length: int, ramp: str, stance: int) -> Cel:
    """Two legs that swing from the hips, with the boots `stance` either side of the middle."""

    def leg(side: int, offset: int) -> Cel:
        dx, dy = pose.step(offset)
        ankle = side * (1 if pose.moving else stance) + dx * 2
        hip = (side * 2 + pose.push, pose.drop - length)
        return rod(hip, (ankle, dy - 4), 1.6, ramp) + boot.at(ankle, dy)

    return leg(1, 2).shaded() + leg(-1, 0)


def scrap(pose: Pose) -> Cel:
    gape = 3 if pose.firing else 1 if pose.angry else 0
    body = (
        PART(f"scrap-key-{(0, 1, 2, 1)[pose.frame % 4]}", -10, -13)
        + box(-5, -10, 10, 4, "p" if gape else "k").inked()
        + PART("scrap-jaw", -7, -7)
        + PART("scrap-head", -7, -16 - gape).where(lambda _, y: gape > 0 or y < -7)
    )
    near, far = PART("scrap-foot", -5, -4), PART("scrap-foot", 1, -4).shaded()
    return far.at(*pose.step(2)) + near.at(*pose.step(0)) + body.at(pose.push, pose.drop)


def beetle(pose: Pose) -> Cel:
    legs = stack(
        PART(
            f"beetle-leg-{(0, 2, 1, 0)[(pose.frame + 2 * i) % 4] if pose.moving else i % 2}", x, -4
        )
        for i, x in enumerate((-8, -3, 2))
    )
    head = PART("beetle-head", 3, -13 - pose.firing * 2 + (pose.frame == 2))
    shell = PART("beetle-shell", -10, -14 - pose.angry)
    return legs + (shell + head).at(pose.push, pose.drop)


def sentry(pose: Pose) -> Cel:
    lamp = PART("sentry-lamp", -6, -23)
    head = PART("sentry-head", -9, -21)
    if pose.frame % 4 < 2:
        lamp = lamp.lit().lit()
    else:
        head = head.swapped("yo", "OR")
    top = lamp + head + PART("sentry-gun", -2 - 2 * pose.firing, -14)
    return PART("sentry-base", -8, -9) + top.at(pose.push, pose.drop)


def welder(pose: Pose) -> Cel:
    body = PART("welder-tank", -9, -20) + PART("welder-body", -6, -15)
    body += PART("welder-head", -6, -25 + pose.angry) + PART("welder-arm", -5, -17)
    body += PART[f"welder-flame-{pose.frame % 3}"].at(10, -17)
    feet = legs(pose, PART("welder-boot", -2, -4), 8, "arRo", 3 + pose.angry)
    return feet + body.at(pose.push, pose.drop)


def drone(pose: Pose) -> Cel:
    bulb = PART["drone-bulb"].at(0, -10)
    body = (
        PART(f"drone-rotor-{(0, 1, 2, 1)[pose.frame % 4]}", -10, -15)
        + PART("drone-fin", -10, -13 + pose.moving)
        + PART("drone-gun", -2 * pose.firing, -4)
        + PART("drone-shade", -7, -13)
        + (bulb.lit() if pose.angry or pose.frame == 1 else bulb)
    )
    return body.at(pose.push, pose.drop - 1)


def boiler(pose: Pose) -> Cel:
    raised = 1 if pose.angry else 0
    side = PART("boiler-spike-side", -9 - raised, -24 - raised)
    belly = PART("boiler-body", -11, -22)
    body = (
        side
        + side.mirrored().at(-1, 0)
        + PART("boiler-spike", -2, -26 - raised)
        + (belly.swapped("RoO", "oOy") if pose.frame % 2 else belly)
        + PART(f"boiler-gauge-{int(pose.angry or pose.frame == 2)}", -12, -15)
        + PART("boiler-spout", 7 - 2 * pose.firing, -17)
    )
    steam = puff((1.5, 2.2, 2.8, 1.5)[pose.frame % 4], "45w").at(-13, -20 - 2 * (pose.frame % 4))
    near, far = PART("boiler-foot", -8, -4), PART("boiler-foot", 2, -4).shaded()
    return far.at(*pose.step(2)) + near.at(*pose.step(0)) + (steam + body).at(pose.push, pose.drop)


def gathering(frame: int) -> Cel:
    """A shot forming at a muzzle, inside a ring that closes on it."""
    radius = (2, 3, 2.5, 3.5)[frame % 4]
    reach = 8 - frame % 4
    gaps = stack(disc(2, "k").at(*polar(reach, i / 4 + frame / 8)) for i in range(4))
    core = (disc(radius, "p") + disc(radius - 1, "w")).inked("r")
    return (ring(reach, 1, "P") - gaps) + core


def flash() -> Cel:
    rays = stack(ray(0, 6 - i % 2, i / 8, "w") for i in range(8))
    return (rays + disc(2, "w")).inked("p")


def enemy(
    name: str,
    draw: Callable[[Pose], Cel],
    muzzle: Point | None,
    pace: int,
    parts: Parts = PART,
    roomy: bool = False,
) -> Sprite:
    """A `roomy` sheet has space for tall bodies and long guns, and below the feet."""
    size, anchor = ((48, 44), (24, 38)) if roomy else ((40, 32), (20, 32))

    def windup(frame: int) -> Cel:
        cel = draw(Pose(frame, drop=1, push=-(frame % 2), angry=True))
        cel = cel.lit().inked("w") if frame >= 2 else cel.inked("P")
        return cel + gathering(frame).at(*muzzle) if muzzle else cel

    attack = [draw(Pose(i, push=push, firing=i < 2)) for i, push in enumerate((-2, -2, -1, 0))]
    if muzzle:
        attack[0] += flash().at(*muzzle)
    frames = {
        "idle": [draw(Pose(i, drop=i // 2)) for i in range(4)],
        "move": [draw(Pose(i, moving=True, drop=1 - i % 2)) for i in range(4)],
        "windup": [windup(i) for i in range(4)],
        "attack": attack,
        "squashed": [parts(f"{name}-squashed").standing()],
    }
    ticks = {"idle": 10, "move": pace, "windup": 3, "attack": 3, "squashed": 30}
    animations = {
        action: Animation(
            [cel.where(lambda _, y: y < size[1] - anchor[1]) for cel in cels],
            ticks[action],
            once=action in ("attack", "squashed"),
        )
        for action, cels in frames.items()
    }
    return Sprite(name, size, anchor, animations)


def sprites() -> list[Sprite]:
    return [
        enemy("enemy", scrap, (8, -8), 7),
        enemy("beetle", beetle, None, 4),
        enemy("sentry", sentry, (10, -13), 8),
        enemy("welder", welder, (11, -16), 8),
        enemy("drone", drone, (8, -4), 4),
        enemy("boiler", boiler, (12, -15), 9),
    ]
