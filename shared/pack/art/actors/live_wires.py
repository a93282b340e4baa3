"""The enemies of the Grid: a spark, a coil tower and a lineman."""

from .cel import Cel, Parts, stack
from .enemies import Pose, enemy, legs
from .metal import line
from .shapes import box, disc
from .sheet import Sprite

PART = Parts("live_wires")


def spark(pose: Pose) -> Cel:
    """Bolts leap from the sides and the corners by turns, so it is jagged in every frame."""
    bolts = Cel()
    for side in range(4):
        bolt = (
            PART("spark-bolt", 3, -10) if (side + pose.frame) % 2 else PART("spark-prong", -2, -12)
        )
        bolts = (bolts + bolt).turned()
    bolts = bolts.mirrored() if pose.frame > 1 else bolts
    ball = disc(6, "p").inked() + PART["spark-core"].at(-5, -5)
    return (bolts + ball).at(pose.push, -7)


def tesla(pose: Pose) -> Cel:
    """A band of charge climbs the coil; the whole coil lights before a shot."""
    coil = PART("tesla-coil", -4, -21)
    band = coil if pose.angry else coil & box(-4, -11 - 3 * pose.frame, 8, 2, "k")
    coil += band.swapped("abcde", "RoOyw")
    ring = PART("tesla-ring", -7, -21)
    out = int(pose.angry)
    spikes = stack(PART("tesla-spike", x, y - out) for x, y in ((-6, -31), (3, -31)))
    head = spikes + PART("tesla-spike", -2, -33 - out) + PART("tesla-head", -6, -29)
    head += PART["tesla-eye"].at(-2, -27)
    sway = pose.frame % 2
    bolt = line("w", (7, -20), (10 - sway, -17), (7 + sway, -15), (10, -12), (7, -9))
    bolt = bolt if out else bolt.inked("U")
    bolts = bolt + bolt.mirrored() if out else (bolt, Cel(), bolt.mirrored(), Cel())[pose.frame]
    return bolts + coil + ring + PART("tesla-base", -8, -9) + head.at(pose.push, 0)


def lineman(pose: Pose) -> Cel:
    """He carries the fork low, and levels it to fire."""
    level = pose.angry or pose.firing
    jitter = pose.frame % 2
    crackle = line("w", (13, -18), (12 + 2 * jitter, -17), (14 - 2 * jitter, -16), (13, -15))
    fork = PART("lineman-fork", -1, -19) + (crackle if level else crackle.filled("Ss"[jitter]))
    arm = (fork + PART("lineman-arm", -4, -18)).at(-2 * pose.angry, 0 if level else 1)
    body = PART("lineman-reel", -11, -19) + PART("lineman-body", -4, -17)
    body += PART("lineman-head", -5 + pose.moving - pose.angry, -28) + arm
    feet = legs(pose, PART("lineman-boot", -2, -4), 9, "coOy", 2 + 2 * level)
    return feet + body.at(pose.push, pose.drop)


def sprites() -> list[Sprite]:
    return [
        enemy("spark", spark, None, 3, PART, roomy=True),
        enemy("tesla", tesla, (0, -25), 8, PART, roomy=True),
        enemy("lineman", lineman, (12, -16), 6, PART, roomy=True),
    ]
