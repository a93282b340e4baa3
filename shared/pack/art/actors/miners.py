"""The enemies of the Deeps: a bat, a digger and a geode."""

from .cel import Cel, Parts, stack
from .effects import star
from .enemies import Pose, enemy, legs
from .shapes import box, ray
from .sheet import Sprite

PART = Parts("miners")


def bat(pose: Pose) -> Cel:
    beat = 0 if pose.angry else (0, 1, 2, 1)[pose.frame]
    wing = PART(f"bat-wing-{beat}", *((-14, -15), (-16, -10), (-14, -8))[beat])
    return (wing + wing.mirrored() + PART("bat-body", -5, -12)).at(pose.push, -beat)


def digger(pose: Pose) -> Cel:
    """His lamp turns red and he ducks under his helmet before the gun goes off."""
    lamp = PART("digger-lamp", 4, -23)
    rays = stack(ray(3, 5 + pose.frame % 2, turns, "y") for turns in (-0.11, 0, 0.1)).at(8, -22)
    light = (rays + lamp).swapped("wyO", "PRr") if pose.angry else rays + lamp
    duck = pose.angry - 3 * pose.firing
    body = PART("digger-pick", -14, -19) + PART("digger-body", -9, -12)
    body += PART("digger-face", -6, -17) + (PART("digger-helmet", -8, -25) + light).at(0, duck)
    body += PART("digger-gun", -1 - 2 * pose.angry - pose.firing, -13 - pose.angry - pose.firing)
    feet = legs(pose, PART("digger-boot", -3, -4), 5, "arRo", 4)
    return feet + body.at(pose.push, pose.drop)


def geode(pose: Pose) -> Cel:
    """The crystals rise out of the stone as it charges."""
    out = 3 * pose.angry + pose.firing
    shard = PART("geode-shard", -11 - out, -21 - out)
    crystals = shard + shard.mirrored().at(0, 1) + PART("geode-spire", -4, -25 - out)
    crystals = box(-6, -14, 12, 4, "w") + crystals
    if not out:
        crystals += star(0).at(*((-1, -22), (-8, -18), (1, -16), (8, -17))[pose.frame])
    gaze = 0 if out else (0, 1, 1, 0)[pose.frame]
    eye = PART("geode-eye", -4, -10) + box(gaze, -8, 2, 2, "k")
    foot = PART("geode-foot", -11, -4)
    body = crystals + PART("geode-shell", -10, -12) + eye
    return body.at(pose.push, 0) + foot + foot.mirrored().shaded()


def sprites() -> list[Sprite]:
    return [
        enemy("bat", bat, None, 4, PART, roomy=True),
        enemy("digger", digger, (13, -12), 9, PART, roomy=True),
        enemy("geode", geode, (0, -12), 8, PART, roomy=True),
    ]
