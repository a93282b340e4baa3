"""The hero's poses, composed from a head, a torso, two arms and two boots."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .cel import Cel, Parts, Point
from .shapes import ring, stroke
from .sheet import Animation, Sprite

PART = Parts("hero")

# Where each part joins: a boot's ankle, an arm's shoulder.
JOINTS = {
    "boot-flat": (1, 0),
    "boot-heel": (0, 1),
    "boot-toe": (2, 0),
    "boot-back": (2, 0),
    "arm-down": (1, 0),
    "arm-back": (4, 0),
    "arm-ahead": (1, 0),
    "arm-up": (4, 2),
    "gun-low": (0, 0),
    "gun-high": (-1, 5),
    "gun": (1, 1),
}

# A boot and its top left corner.
Foot = tuple[str, int, int]

# One leg through contact, landing, passing, push-off and the swing back to the front.
STRIDE: list[Foot] = [
    ("heel", 3, -6),
    ("flat", 0, -5),
    ("flat", -3, -5),
    ("toe", -8, -6),
    ("back", -10, -9),
    ("back", -8, -9),
    ("toe", -2, -8),
    ("heel", 3, -9),
]


def head(eyes: str, antenna: str = "up") -> Cel:
    """The head, with its left edge on the anchor and its chin ten rows below."""
    aerial = PART(f"antenna-{antenna}", 0 if antenna == "up" else -1, -3)
    return (aerial + PART("head") + PART[f"eyes-{eyes}"].at(7, 5)).at(-1, -1)


def limb(name: str, x: int, y: int) -> Cel:
    dx, dy = JOINTS[name]
    return PART(name, x - dx, y - dy)


def leg(hip: Point, foot: Foot) -> Cel:
    kind, x, y = foot
    dx, dy = JOINTS[f"boot-{kind}"]
    shin = stroke(PART["shin"], hip, (x + dx, y + dy))
    return (shin + PART[f"boot-{kind}"].at(x, y)).inked()


@dataclass(frozen=True)
class Pose:
    """An upright hero. `drop` lowers the body and `lean` pushes it forward; `nod` is the head's."""

    near: Foot = ("flat", -6, -5)
    far: Foot = ("flat", 1, -5)
    drop: int = 0
    lean: int = 0
    nod: Point = (0, 0)
    arm: str = "down"
    gun: str = "gun-low"
    recoil: int = 0
    eyes: str = "open"
    antenna: str = "up"

    def firing(self, recoil: int = 0) -> "Pose":
        return replace(self, gun="gun", eyes="keen", recoil=recoil)

    def cel(self) -> Cel:
        x, y = self.lean, self.drop
        gun = limb(self.gun, (3 if self.gun == "gun" else 3 + x) - self.recoil, y - 13)
        return (
            PART("tank", x - 8, y - 15)
            + leg((0, y - 8), self.far).shaded()
            + leg((-3, y - 8), self.near)
            + PART("torso", x - 5, y - 14)
            + head(self.eyes, self.antenna).at(x - 7 + self.nod[0], y - 25 + self.nod[1])
            + gun
            + limb(f"arm-{self.arm}", x - 6, y - 13)
        )


def idle() -> list[Pose]:
    breath = [Pose(), Pose(), Pose(drop=1, nod=(0, -1)), Pose(drop=1), Pose(drop=1)]
    breath.append(Pose(nod=(0, 1), antenna="back"))
    return [*breath, breath[0], replace(breath[1], eyes="blink"), *breath[2:]]


def run() -> list[Pose]:
    arms = ("back", "back", "down", "ahead", "ahead", "ahead", "down", "back")
    return [
        Pose(
            near=STRIDE[i],
            far=STRIDE[(i + 4) % 8],
            drop=(0, 1, 0, -1)[i % 4],
            lean=1,
            nod=(1, 0),
            arm=arms[i],
            recoil=(0, 0, 1, 2, 2, 2, 1, 0)[i],
            antenna=("back", "back", "flat", "flat")[i % 4],
        )
        for i in range(8)
    ]


def dash(flicker: int, firing: bool) -> Cel:
    gun = PART("gun", 2, -9) if firing else PART("gun-low", 1, -8)
    return (
        PART[f"jet-{flicker}"].at(-19, -14)
        + leg((-2, -6), ("flat", -2, -5)).shaded()
        + leg((-6, -6), ("back", -13, -7))
        + PART["tank"].turned().at(-3, -14).inked()
        + PART("torso-dash", -7, -9)
        + head("keen", "flat").at(-4, -19)
        + gun
        + limb("arm-back", -4, -9)
    )


def crouch(firing: bool, recoil: int = 0) -> Cel:
    return (
        PART("tank", -9, -11)
        + PART("boot-flat", 1, -5).shaded()
        + PART("torso", -5, -9)
        + PART("boot-flat", -7, -5)
        + head("keen" if firing else "open", "back").at(-7 - recoil, -19)
        + (PART("gun", 2 - recoil, -9) if firing else PART("gun-low", 3, -8))
        + limb("arm-ahead", -6, -9)
    )


def climb(step: int, firing: bool) -> Cel:
    reach = (2, 0, -2, 0)[step]
    bob = step % 2
    body = (
        stroke(PART["shin"], (-3, -9), (-4, -7 + reach)).inked()
        + stroke(PART["shin"], (1, -9), (2, -7 - reach)).inked()
        + PART("boot-rear", -5, -7 + reach)
        + PART("boot-rear", 1, -7 - reach)
        + PART("arm-reach", -10, -18 - reach)
        + (Cel() if firing else PART("arm-reach", -10, -18 + reach).mirrored())
        + PART("torso-back", -4, -14 - bob)
    )
    if firing:
        body += head("keen").at(-7, -25 - bob) + PART("gun", 2, -14)
    else:
        body += PART("antenna-up", -7, -29 - bob) + PART("head-back", -7, -26 - bob)
    return body + PART("tank-back", -3, -14 - bob)


def ghost(frame: int) -> Cel:
    """The head alone, carried by a rotor in a bubble."""
    bubble = ring(13, 1, "U") + ring(13, 1, "s").where(lambda x, y: x + y < 0)
    glint = ring(11, 1, "w").where(lambda x, y: x < -6 and -8 < y < -2)
    face = PART("head") + PART["eyes-blink" if frame == 5 else "eyes-open"].at(7, 5)
    flier = PART(f"rotor-{frame % 3}", 1, -3) + face
    return (bubble + flier.at(-8, -5) + glint).at(0, -14 - (0, 0, 1, 1, 1, 0)[frame])


@dataclass(frozen=True)
class Build:
    """How a hero of one size is drawn. `crown` is the height of its head."""

    upright: Callable[[Pose], Cel]
    dash: Callable[[int, bool], Cel]
    crouch: Callable[[bool, int], Cel]
    climb: Callable[[int, bool], Cel]
    ghost: Callable[[int], Cel]
    crown: int


def animations(build: Build) -> dict[str, Animation]:
    """Every animation of a hero; both sizes share the poses and the timing."""
    draw = build.upright
    rising = Pose(("toe", -7, -6), ("toe", 1, -9), -1, arm="back", gun="gun-high", eyes="up")
    jump = [replace(rising, antenna="flat"), replace(rising, near=("back", -7, -8), antenna="back")]
    falling = Pose(("toe", -7, -8), ("heel", 2, -6), arm="up", gun="gun-high", lean=-1, nod=(1, 0))
    fall = [replace(falling, gun="gun-low"), replace(falling, gun="gun-low", far=("heel", 2, -7))]
    struck = Pose(("heel", -3, -6), ("heel", 3, -9), 0, -2, (-2, 0), "back", "gun-high", 0, "hurt")
    dead = replace(struck, near=("back", -10, -9), eyes="dead", antenna="flat")
    glad = Pose(arm="up", gun="gun-high", eyes="happy", nod=(-1, 0), recoil=-1)
    leap = replace(glad, near=("toe", -7, -6), far=("heel", 2, -8), antenna="back")
    asleep = draw(Pose(drop=2, nod=(1, 1), eyes="off", antenna="flat")).swapped("yO", "43")

    def cels(poses: list[Pose]) -> list[Cel]:
        return [draw(pose) for pose in poses]

    def firing(poses: list[Pose]) -> list[Cel]:
        return [draw(pose.firing()) for pose in poses]

    kick = replace(Pose().firing(2), lean=-1, antenna="back")
    cheer = [draw(replace(glad, drop=2)), *(draw(leap).at(0, -h) for h in (2, 3, 3)), draw(glad)]
    snores = [Cel(), PART("snore", 11, -build.crown), PART("snore", 13, -build.crown - 4)]
    warp = [build.dash(i % 2, True).at(0, -4).inked("Sw"[i // 2]) for i in range(4)]
    return {
        "idle": Animation(cels(idle()), 9),
        "idle-fire": Animation(cels([kick, Pose().firing(1), Pose().firing()]), 3, once=True),
        "run": Animation(cels(run()), 4),
        "run-fire": Animation(firing(run()), 4),
        "jump": Animation(cels(jump), 8, once=True),
        "jump-fire": Animation(firing(jump), 8, once=True),
        "fall": Animation(cels(fall), 6),
        "fall-fire": Animation(firing(fall), 6),
        "dash": Animation([build.dash(i, False) for i in range(2)], 3),
        "dash-fire": Animation([build.dash(i, True) for i in range(2)], 3),
        "crouch": Animation([build.crouch(False, 0)]),
        "crouch-fire": Animation([build.crouch(True, i) for i in (1, 0)], 4, once=True),
        "climb": Animation([build.climb(i, False) for i in range(4)], 7),
        "climb-fire": Animation([build.climb(i, True) for i in range(4)], 7),
        "hurt": Animation([draw(struck).lit().inked("w").at(0, -1), draw(struck)], 4, once=True),
        "die": Animation([draw(dead), draw(dead).lit().inked("y")], 4),
        "ghost": Animation([build.ghost(i) for i in range(6)], 6),
        "warp": Animation(warp, 3),
        "cheer": Animation(cheer, 7),
        "offline": Animation([asleep + snore for snore in snores], 30),
    }


def sprite() -> Sprite:
    build = Build(Pose.cel, dash, crouch, climb, ghost, crown=27)
    return Sprite("hero", (40, 36), (20, 36), animations(build), team=True)
