"""The Dynamo, foreman of the grid: one angry eye in a wheel of copper coils, with plugs for fists."""

from dataclasses import dataclass
from itertools import pairwise
from math import cos, sin, tau

from .cel import Cel, Parts, Point, stack
from .foreman import CYCLE, SHAKE, alarmed, bolt, drum, flare, lathed, wrecked
from .metal import STEEL, forged, line, polygon, rivets, rod
from .shapes import box, disc, dome, oval, polar, puff, ring, stroke
from .sheet import Animation, Sprite

PART = Parts("dynamo")

HUB = (0, -25)
ENAMEL = "NuUsS"
COILS = 8
EYE = (3, -4)


@dataclass(frozen=True)
class Pose:
    """Drawn round the hub. `spread` pushes the coils out, and `lid` lowers the brow."""

    frame: int
    spread: int = 0
    lid: int = 0
    look: Point = (2, 1)
    gape: int = 0
    near: Point = (-36, 12)
    far: Point = (36, 12)
    hot: bool = False
    broken: bool = False


def coil(turns: float, start: int, hot: bool) -> Cel:
    """A bobbin of wire under a steel shoe, standing out from the hub."""
    c, s = cos(turns * tau), sin(turns * tau)
    lit_side = 1 if c - s >= 0 else -1
    pixels = {}
    for x, y in box(-10, -10, 20, 20, "k").at(*polar(start + 6, turns)).pixels:
        along = (x + 0.5) * c + (y + 0.5) * s - start
        side = ((y + 0.5) * c - (x + 0.5) * s) * lit_side
        if 0 <= along < 9 and abs(side) < 5:
            shade = lathed(side / 5) + (1 if along % 3 < 2 else -1)
            pixels[x, y] = ("rRoOyw" if hot else "bbcoOe")[max(0, shade)]
        elif 9 <= along < 12.5 - side * side / 30 and abs(side) < 6.5:
            pixels[x, y] = "k" if along < 9.8 else "345ww"[lathed(side / 6.5)]
    return Cel(pixels).inked()


def wheel(pose: Pose) -> Cel:
    turn = 0 if pose.broken else pose.frame / CYCLE
    angles = [(i + turn) / COILS for i in range(COILS)]
    rim = (ring(26, 3, "2") + ring(26, 1, "3")).inked()
    spokes = stack(rod((0, 0), polar(22 + pose.spread, it), 1.6, STEEL) for it in angles)
    return rim + spokes + stack(coil(it, 19 + pose.spread, pose.hot) for it in angles)


def eye(pose: Pose) -> Cel:
    ball = dome(11, 10, lambda _x, _y: "pPwww" if pose.hot else "45www")
    iris = puff(6, "rpP" if pose.hot else "oOy").inked("r") + oval(1.6, 4.4, "k")
    iris += box(-4, -2, 2, 2, "w")
    pupil = PART["eye-broken"].centred() if pose.broken else iris.at(*pose.look)
    socket = forged(oval(13, 12, "k"), STEEL) + (ball + (pupil & ball)).inked()
    if pose.broken:
        return socket
    edge = pose.lid - 3
    lid = ball.where(lambda x, y: y < edge + 1 - abs(x - 2) * 0.45).filled("u").inked()
    brow = polygon("k", (-17, -13), (2, -5), (17, -14), (15, -7), (2, 1), (-13, -6))
    return socket + lid + forged(brow, "cOOyw").at(0, edge - 1)


def casing(pose: Pose) -> Cel:
    shell = dome(20, 20, lambda _x, _y: ENAMEL).inked()
    studs = rivets("nuUsw", *(polar(17.5, turns / 16) for turns in (6, 7, 8, 9, 11, 12, 13)))
    throat = box(-5, 10, 17, 4 + pose.gape, "p" if pose.hot else "r").inked()
    mouth = throat + PART("jaw", -7, 13 + pose.gape) + PART("teeth", -5, 9)
    cracks = PART["cracks"].at(-18, -2).inked("n") if pose.broken else Cel()
    return shell + studs + cracks + eye(pose).at(*EYE) + mouth


def horns(pose: Pose) -> Cel:
    """Two insulators, with an arc that climbs between them."""
    post = rod((-9, -16), (-15, -30), 2, STEEL) + PART("insulator", -21, -46)
    climb = pose.frame % 4
    peak = (0, -40 - 2 * climb)
    glow = "p" if pose.hot else "s"
    arc = bolt((-15, -44), peak, pose.frame, glow) + bolt(peak, (14, -44), pose.frame + 3, glow)
    return (Cel() if pose.broken else arc) + post + post.mirrored()


def arm(fist: Point, frame: int, hot: bool) -> Cel:
    """A flex that arches from the hub to a plug on the right, which hangs or is held high."""
    x, y = fist
    bow = 12 if y < 0 else -14

    def along(part: float) -> Point:
        reach = 18 + (x - 18) * sin(part * tau / 4)
        return round(reach), round(y * part + bow * sin(part * tau / 2))

    path = [along(i / 8) for i in range(9)]
    flex = stack(stroke(disc(1.6, "r"), a, b) for a, b in pairwise(path)) + line("R", *path).at(
        -1, -1
    )
    plug = drum(box(-3, -2, 4, 5, "k"), STEEL, upright=False) + PART("plug", 0, -4)
    if hot or frame % 4 == 0:
        plug += bolt((17, -3), (17, 3), frame, "p" if hot else "s")
    hanging = plug.turned().mirrored()
    return flex.inked() + (hanging.flipped() if y < 0 else hanging).at(x, y)


def crackle(pose: Pose) -> Cel:
    count, radius = (4, 32 + pose.spread) if pose.hot else (1, 31)
    starts = (pose.frame * 0.375 + i / count for i in range(count))
    return stack(
        bolt(polar(radius, it), polar(radius, it + 0.125), pose.frame, "p" if pose.hot else "s")
        for it in starts
    )


def figure(pose: Pose) -> Cel:
    near = arm((-pose.near[0], pose.near[1]), pose.frame + 2, pose.hot).mirrored()
    return near + arm(pose.far, pose.frame, pose.hot) + wheel(pose) + horns(pose) + casing(pose)


def idle(frame: int) -> Cel:
    bob = (0, 0, -1, -1, -2, -2, -1, -1)
    near, far = (-38, 11 + 2 * bob[frame - 2]), (38, 11 + 2 * bob[frame - 3])
    pose = Pose(frame, lid=-bob[frame] // 2, gape=-bob[frame - 1] // 2, near=near, far=far)
    return (figure(pose) + crackle(pose)).at(*HUB).at(0, bob[frame] + 1)


def move(frame: int) -> Cel:
    flap = (0, 1, 2, 1)[frame % 4]
    pose = Pose(frame, 0, 1, (4, 1), 2, (-41, 4 + flap), (36, 12 - flap))
    return (figure(pose) + crackle(pose)).at(*HUB)


def windup(frame: int) -> Cel:
    shake = frame % 2
    pose = Pose(frame * 2 % CYCLE, 4, -2, (1, 1), 4, (-44, -12 - shake), (44, -13 + shake), True)
    return (alarmed(figure(pose), frame) + crackle(pose)).at(*HUB).at(-shake, 0)


def attack(frame: int) -> Cel:
    pose = Pose(frame, (5, 2, -1, 0)[frame], 2, (1, 1), 4 - frame, (-42, 2), (42, 2), frame < 2)
    radius = 26 + 6 * frame
    wave = (ring(radius, 3 - frame, "w").inked("p")) if frame < 3 else Cel()
    return (figure(pose) + wave + flare(frame).at(*EYE)).at(*HUB)


def dying(frame: int) -> Cel:
    shake = SHAKE[frame % 4]
    pose = Pose(frame, frame % 3, gape=5, near=(-35, 16 + shake), far=(35, 16 - shake), broken=True)
    cel = (figure(pose) + crackle(pose)).at(shake, 0)
    return wrecked(cel, frame, ((-20, -16), (22, -6), (-8, 20))).at(*HUB)


def sprite() -> Sprite:
    animations = {
        "idle": Animation([idle(i) for i in range(CYCLE)], 4),
        "move": Animation([move(i) for i in range(CYCLE)], 2),
        "windup": Animation([windup(i) for i in range(CYCLE)], 3),
        "attack": Animation([attack(i) for i in range(4)], 3, once=True),
        "dying": Animation([dying(i) for i in range(CYCLE)], 3),
    }
    return Sprite("dynamo", (112, 96), (56, 80), animations)
