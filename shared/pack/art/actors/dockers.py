"""The enemies of the Docks: a cargo crab, a gull and a harpooner."""

from .cel import Cel, Parts, stack
from .enemies import Pose, enemy, legs
from .metal import line
from .shapes import puff
from .sheet import Sprite

PART = Parts("dockers")


def crab(pose: Pose) -> Cel:
    def leg(hip: int, foot: int, beat: int) -> Cel:
        dx, dy = pose.step(beat)
        knee = (foot + dx // 2, -4 + dy // 2)
        return (line("4", (hip, -5), knee) + line("w", knee, (foot + dx, -2 + dy))).inked()

    def claw(beat: int) -> Cel:
        shut = pose.firing or (not pose.angry and (pose.frame + beat) % 4 < 2)
        return PART(f"crab-claw-{int(shut)}", 8, -11 - 4 * pose.angry - (not shut))

    feet = stack(leg(*at, 2 * i) for i, at in enumerate(((-5, -9), (-3, -5), (4, 8), (2, 4))))
    spikes = stack(PART("crab-spike", x, y) for x, y in ((-7, -17), (-2, -18), (3, -17)))
    claws = claw(0) + claw(2).mirrored().at(-1, 0)
    body = spikes.at(0, -pose.angry) + PART("crab-shell", -9, -13) + claws
    return feet + body.at(pose.push, pose.drop)


def gull(pose: Pose) -> Cel:
    beat = 0 if pose.angry else 2 if pose.firing else (0, 1, 2, 1)[pose.frame]
    wing = PART(f"gull-wing-{beat}", *((-8, -17), (-10, -10), (-8, -9))[beat])
    far = PART(f"gull-wing-{beat}", *((-3, -18), (-8, -11), (-3, -8))[beat]).shaded()
    bolt = Cel() if pose.firing else PART("gull-bolt", -3, -4 + pose.angry)
    return (far + bolt + PART("gull-body", -12, -13) + wing).at(pose.push, -(beat == 2))


def harpooner(pose: Pose) -> Cel:
    """He draws the harpoon back and braces, and it is gone from the gun when he fires."""
    pull = 3 * pose.angry + 2 * pose.firing
    gun = PART("harpooner-gun", -5, -19)
    if not pose.firing:
        gun = PART("harpoon", 9, -20) + gun
    helmet = PART("harpooner-helmet", -7 - pose.angry, -29)
    bubble = puff(1.4, "Sw").inked("U").at(-7 - pose.frame % 2, -29 - pose.frame)
    body = bubble + PART("harpooner-coil", -12, -17) + PART("harpooner-body", -7, -15) + helmet
    body += (gun + PART("harpooner-arm", -6, -19)).at(-pull, 1 - pose.drop * pose.angry)
    feet = legs(pose, PART("harpooner-boot", -3, -4), 8, "nNvV", 3 + pose.angry)
    return feet + body.at(pose.push, pose.drop)


def sprites() -> list[Sprite]:
    return [
        enemy("crab", crab, None, 4, PART, roomy=True),
        enemy("gull", gull, (0, -2), 6, PART, roomy=True),
        enemy("harpooner", harpooner, (13, -17), 8, PART, roomy=True),
    ]
