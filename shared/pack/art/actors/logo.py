"""The title: RIVET in chrome and RUN in hot metal, on a girder in front of two cogs."""

from math import atan2, cos, hypot, tau

from .cel import Cel, Parts, stack
from .effects import star
from .shapes import box, disc, ring
from .sheet import Animation, Sprite

PART = Parts("logo")

HEIGHT = 30
# The colour of each row of a letter's face: sky, a dark horizon, then the ground's reflection.
CHROME = "wwwwSwSSSSsSsssUu2344545555w5w"
MOLTEN = "wwwywyyyyOyOOOOoRrRRoRoooOoOOy"


def doubled(mask: Cel) -> Cel:
    """Twice the size, with stair steps smoothed into diagonals."""
    solid = mask.pixels
    left, top, right, bottom = mask.bounds()
    return Cel(
        {
            (2 * x + i, 2 * y + j): "w"
            for x in range(left, right)
            for y in range(top, bottom)
            for i in (0, 1)
            for j in (0, 1)
            if ((x, y) in solid) + ((x + 2 * i - 1, y) in solid) + ((x, y + 2 * j - 1) in solid) > 1
        }
    )


def bevelled(face: Cel, light: str, dark: str) -> Cel:
    """With edges one pixel wide for each shade given, the outermost first."""
    cel = face
    for depth in range(len(light), 0, -1):
        cel += (face - (face.at(-depth, 0) & face.at(0, -depth))).filled(dark[depth - 1])
        cel += (face - (face.at(depth, 0) & face.at(0, depth))).filled(light[depth - 1])
    return cel


def slanted(cel: Cel) -> Cel:
    return cel.moved(lambda x, y: (x + (HEIGHT - 1 - y) // 5, y))


def word(text: str, rows: str, light: str, dark: str, side: str) -> Cel:
    faces, x = Cel(), 0
    studs = []
    for letter in text:
        mask = doubled(PART[letter])
        face = bevelled(Cel({(x, y): rows[y] for x, y in mask.pixels}), light, dark)
        studs.append(x + (10 if letter == "T" else 2))
        faces += face.at(x, 0)
        x += mask.bounds()[2] + 3
    faces = slanted(faces) + stack(PART["rivet"].at(stud + 5, 3) for stud in studs)
    depth = stack(faces.filled(side[i // 4]).at(i // 2, i) for i in range(4, 0, -1))
    return depth.inked() + faces.inked()


def cog() -> Cel:
    def toothed(x: int, y: int) -> bool:
        return hypot(x + 0.5, y + 0.5) < 24 or cos(12 * (atan2(y + 0.5, x + 0.5) + tau / 4)) > -0.1

    wheel = bevelled(disc(29, "d").where(toothed), "we", "bc")
    return (wheel + ring(21, 1, "e") + disc(20, "b") + disc(19, "a")).inked()


def girder() -> Cel:
    plate = slanted(box(-110, 0, 215, 33, "1")).at(0, -9)
    stripes = Cel({(x, y): "Ok"[(x + y) // 5 % 2] for x, y in plate.pixels if 17 < y < 22})
    return (bevelled(plate + stripes, "43", "12")).inked()


def sprite() -> Sprite:
    rivet = word("RIVET", CHROME, "w", "4", "Uu")
    run = word("RUN", MOLTEN, "w", "R", "Rr")
    title = (rivet + run.at(118, 0)).inked().centred().at(0, -2)
    glints = star(2).at(-97, -19) + star(1).at(101, -18)
    cel = cog().at(-78, 0) + cog().at(78, 0) + girder() + title + glints
    return Sprite("logo", (224, 60), (112, 30), {"idle": Animation([cel])})
