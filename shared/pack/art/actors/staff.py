"""The enemies of Head Office: an usher, a security camera and a memo."""

from .cel import Cel, Parts, stack
from .enemies import Pose, enemy, legs
from .metal import line
from .shapes import box, oval
from .sheet import Sprite

PART = Parts("staff")


def usher(pose: Pose) -> Cel:
    """He shows you the door: the cap jumps and a white glove points."""
    pointing = pose.angry or pose.firing
    swing = -pose.step(0)[0] // 2
    arm = PART("usher-arm-up", -5, -20) if pointing else PART("usher-arm-down", -5 + swing, -20)
    head = PART("usher-head", -4, -26) + PART("usher-cap", -6, -31 - 2 * pointing)
    body = PART("usher-coat", -7, -21) + head + arm
    feet = legs(pose, PART("usher-shoe", -2, -4), 8, "n123", 2)
    return feet + body.at(pose.push, pose.drop)


def lens(pose: Pose) -> Cel:
    """It zooms in on whoever it is about to shoot."""
    zoom = 3 * pose.angry - pose.firing
    barrel = box(1, -10, 5, 5, "3").inked() + PART("lens-barrel", 3 + zoom, -11)
    barrel += PART("lens-glass", 7 + zoom, -10)
    tally = box(-8, -17, 2, 2, "R" if pose.frame < 2 or pose.angry else "r").inked()
    thrust = (oval(3 - pose.frame % 2, 2, "s") + oval(2 - pose.frame % 2, 1, "w")).at(-4, -1)
    lead = line("4", (-10, -8), (-12, -7), (-13, -4), (-14 + pose.frame % 3, -2)).inked()
    body = lead + thrust + PART("lens-pod", -8, -5) + tally + barrel + PART("lens-body", -10, -14)
    return body.at(pose.push, pose.drop - 1)


def memo(pose: Pose) -> Cel:
    wake = stack(box(-13 - (pose.frame + y) % 4, y, 3, 1, "5") for y in (-8, -3))
    dart = PART(f"memo-{pose.frame // 2}", -10, -11)
    return ((wake if pose.moving else Cel()) + dart).at(pose.push, 0)


def sprites() -> list[Sprite]:
    return [
        enemy("usher", usher, (13, -17), 8, PART, roomy=True),
        enemy("lens", lens, (14, -7), 6, PART, roomy=True),
        enemy("memo", memo, None, 4, PART, roomy=True),
    ]
