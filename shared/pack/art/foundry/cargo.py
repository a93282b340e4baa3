"""Crates and containers that heroes can stand on."""

from ..maps.canvas import Canvas
from .lettering import write


def crate(size: int) -> Canvas:
    art = Canvas(size, size, "k")
    art.box(1, 0, size - 2, size - 1, "edb")
    frame = 3 if size == 16 else 4
    inner = size - 2 * frame
    art.box(frame, frame, inner, inner - 1, "acd")
    for x in range(frame + 4, size - frame - 1, 4):
        art.rect(x, frame + 1, 1, inner - 3, "b")
    for key, drop in (("a", 1), ("e", -1), ("d", 0)):
        art.line((frame, size - frame - 3 + drop), (size - frame - 2, frame + drop), key, 2)
    for x in (1, size - frame - 2):
        for y in (0, size - frame - 2):
            art.box(x, y, frame + 1, frame + 1, "w42")
            art.dot(x + 2, y + 2, "1")
    return art


def container(tones: str, stencil: str) -> Canvas:
    """The tones run from highlight to shadow."""
    light, bright, face, shadow = list(tones)
    art = Canvas(64, 32, "k")
    for x in range(2, 62, 5):
        art.upright(x, 3, 5, 26, bright + face * 2 + shadow * 2)
    art.level(1, 0, 62, 6, light + bright * 2 + face + "k" + shadow)
    art.level(1, 27, 62, 4, "k" + bright + face + shadow)
    art.box(19, 11, 27, 11, shadow * 2 + "k")
    write(art, stencil, 32, 14, light)
    for x in (1, 59):
        art.box(x, 0, 4, 31, bright + face + "k")
        for y in (0, 26):
            art.box(x, y, 4, 5, "w42")
    for x, length in ((9, 5), (10, 8), (11, 3), (50, 6), (51, 3)):
        art.rect(x, 5, 1, length, "b")
        art.rect(63 - x, 27 - length // 2, 1, length // 2, "c")
    return art
