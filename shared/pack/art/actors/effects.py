"""Shots, flashes, smoke and explosions, all centred on the anchor."""

from math import sin, tau

from .cel import Cel, Parts, stack
from .shapes import box, disc, oval, polar, puff, ray, ring
from .sheet import Animation, Sprite

PART = Parts("effects")

# A fireball's ramps, from the first flash to cold smoke.
COOLING = ("Oyww", "oOyw", "RoOy", "rRoO", "vrRo", "Nv34", "Nv3")

# Direction in turns, reach and size of each lobe: uneven, so the cloud does not look like a flower.
LOBES = (
    (0.70, 1.0, 1.0),
    (0.86, 0.9, 0.8),
    (0.55, 0.95, 0.85),
    (0.01, 1.0, 0.95),
    (0.41, 1.05, 0.7),
    (0.15, 0.95, 0.8),
    (0.28, 0.8, 0.95),
)


def star(size: int) -> Cel:
    return PART[f"star-{size}"].centred()


def cold(cel: Cel) -> Cel:
    return cel.swapped("Oy", "sS")


def blast(radius: int, frame: int, frames: int) -> Cel:
    """A flash, then a fireball whose lobes drift apart, cool and are eaten from the middle."""
    if frame == 0:
        spikes = stack(ray(0, radius * (0.9 - i % 2 * 0.3), i / 8, "w") for i in range(8))
        return (spikes + disc(radius * 0.42, "w")).inked("y")
    age = (frame - 1) / (frames - 2)
    spread = radius * (0.34 + 0.36 * age**0.6)
    size = radius * (0.34 + 0.1 * sin(age * tau * 0.7) - 0.1 * age)
    cloud = Cel()
    for i, (turns, reach, scale) in enumerate(LOBES):
        ramp = COOLING[min(6, int(age * 6 + i % 2 * 0.6))]
        lobe = puff(size * scale, ramp)
        if age > 0.6:
            lobe -= disc(size * scale * (age - 0.25), "k").at(*polar(size * 0.6, turns + 0.5))
        cloud += lobe.at(*polar(spread * reach, turns))
    if age < 0.45:
        cloud += puff(radius * (0.46 - 0.4 * age), COOLING[int(age * 4)])
    if age < 0.6:
        cloud = cloud.inked("R" if age < 0.2 else "a")
    flight = radius * (0.75 + 0.2 * age)
    embers = (ray(flight - 3 * (1 - age), flight, i / 7 + 0.06, "yO"[age > 0.5]) for i in range(7))
    return cloud + stack(embers)


def big_blast(frame: int) -> Cel:
    wave = ring(14 + 5.5 * frame, 3 - frame * 0.6, "wwyO"[frame]) if frame < 4 else Cel()
    followers = (((-13, -11), 2), ((14, -5), 3), ((-3, 14), 4))
    return (
        wave
        + blast(29, frame, 12)
        + stack(blast(14, frame - lag, 8).at(*at) for at, lag in followers if 0 <= frame - lag < 8)
    )


def spark(frame: int) -> Cel:
    inner, outer = ((0, 6), (3, 9), (7, 10), (10, 11))[frame]
    rays = stack(ray(inner, outer, i / 6 + 0.04, "wwyO"[frame]) for i in range(6))
    cores = (disc(4, "w").inked("y"), star(2), ring(5, 1, "O") + star(0), Cel())
    return rays + cores[frame]


def ricochet(frame: int) -> Cel:
    reach = 3 + 2 * frame
    chips = (
        ray(reach, reach + 2 - frame // 2, turns, "wSsU"[frame])
        for turns in (0.33, 0.46, 0.58, 0.7)
    )
    return stack(chips).at(0, frame // 2) + (cold(star(1 - frame)) if frame < 2 else Cel())


def dust(frame: int) -> Cel:
    radius = (2.2, 3.2, 3, 2.2, 1.3)[frame]
    ramp = "45w" if frame < 3 else "345"
    return stack(
        puff(radius * scale, ramp).at(
            side * round((4 + 2 * frame) * scale), -round(radius * scale) - frame // 3
        )
        for side in (-1, 1)
        for scale in (0.6, 1)
    )


def dash(frame: int) -> Cel:
    radius = (2.5, 4, 3.6, 2.6, 1.5)[frame]
    ramp = "45w" if frame < 3 else "345"
    return puff(radius * 0.6, ramp).at(4 - frame, 1) + puff(radius, ramp).at(-frame, -(frame // 2))


def sparkle(frame: int) -> Cel:
    motes = stack(star(0).at(*polar(3 + 1.6 * frame, i / 4 + 0.125)) for i in range(4))
    if frame >= 4:
        motes = motes.where(lambda x, y: motes.pixels[x, y] == "w").filled("yO"[frame - 4])
    return (motes if frame else Cel()) + (star((1, 2, 1, 0)[frame]) if frame < 4 else Cel())


def beam(frame: int) -> Cel:
    half = (1, 3, 7, 9, 6, 3, 1, 0)[frame]
    bottom = (-4, 12, 12, 12, 12, 10, 2, 0)[frame]
    column = stack(
        oval(half - inset, 36, key).at(0, bottom - 22).where(lambda _, y: -32 <= y < bottom)
        for inset, key in ((0, "s"), (1, "S"), (2, "w"))
        if half > inset
    )
    column = column.where(lambda _, y: y > -22 or y % (2 if y > -28 else 3) == 0)
    if frame < 2:
        return column
    hoop = oval(6 + 1.8 * frame, 3.5, "S") - oval(4 + 2 * frame, 2.2, "S")
    motes = stack(
        cold(star(0)).at(x, y - 3 * frame) for x, y in ((-11, 8), (10, 2), (-6, -4), (13, 14))
    )
    return column + hoop.at(0, 14 - 2 * frame) + motes


def charge(frame: int, full: bool) -> Cel:
    """Motes that spiral into the hero through a turning ring, which is gold at full charge."""
    radius, count = (17, 6) if full else (13, 4)
    aura = Cel()
    for i in range(count):
        age = (frame / 6 + i / 2) % 1
        turns, reach = i / count + age * 0.1, radius - age * 7
        mote = star(1 if full and 0.3 < age < 0.6 else 0) if age < 0.7 else box(0, 0, 1, 1, "w")
        aura += ray(reach, min(radius, reach + 3), turns - 0.01, "O") + mote.at(
            *polar(reach, turns)
        )
    halo = ring(radius - frame % 3, 2 if full else 1, "y" if frame % 2 else "O")
    gaps = stack(disc(5, "k").at(*polar(radius, i / 3 + frame / 18)) for i in range(3))
    # The dark edge keeps the ring in sight against a daytime sky.
    edge = ring(radius - frame % 3 + 1, 1, "c" if full else "u")
    aura = (edge + halo - gaps) + aura
    return aura if full else cold(aura)


def large_shot(frame: int) -> Cel:
    """A white-hot rivet in a sheath of flame."""
    flame = Cel()
    for key, across, down in (("u", 10, 9), ("U", 9, 8), ("s", 8, 6.5)):
        flame += oval(across, down, key).at(4, 0)
        for y in range(-round(down) + 1, round(down) - 1):
            tail = round(across + 6 - abs(y + 0.5) * 0.9 + 2.5 * sin(y * 1.3 + frame * tau / 4))
            flame += box(4 - tail, y, tail, 1, key)
    rivet = PART["large-rivet"].centred().at(3, 0)
    return flame + (rivet.inked("S") if frame % 2 else rivet)


def sprites(flourishes: dict[str, Animation]) -> list[Sprite]:
    alert = PART["alert"].centred().inked("p").inked()
    effects = {
        "muzzle": Animation([PART[f"muzzle-{i}"].at(-3, -3) for i in range(3)], 2, once=True),
        "spark": Animation([spark(i) for i in range(4)], 3, once=True),
        "ricochet": Animation([ricochet(i) for i in range(4)], 3, once=True),
        "dust": Animation([dust(i) for i in range(5)], 3, once=True),
        "dash": Animation([dash(i) for i in range(5)], 3, once=True),
        "blast": Animation([blast(16, i, 9) for i in range(9)], 3, once=True),
        "sparkle": Animation([sparkle(i) for i in range(6)], 3, once=True),
        "beam": Animation([beam(i) for i in range(8)], 3, once=True),
        "charge-1": Animation([charge(i, full=False) for i in range(6)], 3),
        "charge-2": Animation([charge(i, full=True) for i in range(6)], 2),
        "alert": Animation([alert, alert.swapped("p", "R").at(0, -1)], 5),
    }
    shots = {
        "small": Animation([PART[f"small-{i}"].centred().inked("u") for i in range(2)], 3),
        "medium": Animation([PART[f"medium-{i}"].centred().inked("u") for i in range(2)], 3),
        "large": Animation([large_shot(i) for i in range(4)], 2),
    }
    fly = Animation([PART(f"ball-{i}").centred() for i in (0, 1, 0, 2)], 3)
    big = Animation([big_blast(i) for i in range(12)], 3, once=True)
    return [
        Sprite("effect", (48, 64), (24, 32), effects | flourishes),
        Sprite("shot", (32, 20), (16, 10), shots),
        Sprite("enemy-shot", (12, 12), (6, 6), {"fly": fly}),
        Sprite("big-blast", (64, 64), (32, 32), {"blast": big}),
    ]
