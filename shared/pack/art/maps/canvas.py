"""A drawing surface whose pixels are palette characters."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from .. import grid, palette
from ..palette import HEX, colour

Point = tuple[float, float]

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def noise(*seeds: int) -> float:
    """A repeatable number from 0 up to 1."""
    value = 0x9E3779B9
    for seed in seeds:
        value = ((value ^ (seed & 0xFFFFFFFF)) * 0x85EBCA6B + 0x27D4EB2F) & 0xFFFFFFFF
        value = ((value ^ (value >> 15)) * 0xC2B2AE35) & 0xFFFFFFFF
        value ^= value >> 13
    return value / 2**32


def dither(ramp: str, level: float, x: int, y: int, hardness: float = 1) -> str:
    """The ramp's colour at a level from 0 to 1; hardness narrows the dithered seams."""
    place = min(max(level, 0), 1) * (len(ramp) - 1)
    step = int(place)
    blend = (place - step - 0.5) * hardness + 0.5
    return ramp[min(step + (blend * 16 > BAYER[y % 4][x % 4] + 0.5), len(ramp) - 1)]


class Canvas:
    """Pixels to draw on; with `wrap`, what leaves one side comes in at the other."""

    def __init__(self, width: int, height: int, fill: str = ".", wrap: bool = False) -> None:
        self.width, self.height, self.wrap = width, height, wrap
        self.rows = [[fill] * width for _ in range(height)]

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def at(self, x: int, y: int) -> str:
        x = x % self.width if self.wrap else x
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else "."

    def dot(self, x: int, y: int, key: str) -> None:
        """Set a pixel; a space leaves it as it is."""
        x = x % self.width if self.wrap else x
        if key != " " and 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = key

    def rect(self, x: int, y: int, width: int, height: int, key: str) -> None:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.dot(column, row, key)

    def box(self, x: int, y: int, width: int, height: int, tones: str) -> None:
        """A bevelled rectangle; the tones are top left, face and bottom right."""
        self.rect(x, y, width, height, tones[2])
        self.rect(x, y, width - 1, height - 1, tones[0])
        self.rect(x + 1, y + 1, width - 2, height - 2, tones[1])

    def upright(self, x: int, y: int, width: int, height: int, tones: str) -> None:
        """A standing cylinder, its tones spread from left to right."""
        for column in range(width):
            self.rect(x + column, y, 1, height, tones[column * len(tones) // width])

    def level(self, x: int, y: int, width: int, height: int, tones: str) -> None:
        """A lying cylinder, its tones spread from top to bottom."""
        for row in range(height):
            self.rect(x, y + row, width, 1, tones[row * len(tones) // height])

    def lathe(self, middle: int, top: int, radii: Sequence[float], tones: str) -> None:
        """A round body with one radius for each row, its tones dithered from left to right."""
        for y, radius in enumerate(radii, top):
            half = round(radius)
            for x in range(middle - half, middle + half):
                self.dot(x, y, dither(tones, (x - middle + half) / (2 * half - 1), x, y, 2.5))

    def line(self, start: Point, end: Point, key: str, weight: int = 1) -> None:
        steps = max(1, round(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
        for step in range(steps + 1):
            x = start[0] + (end[0] - start[0]) * step / steps
            y = start[1] + (end[1] - start[1]) * step / steps
            self.rect(math.floor(x + 0.5), math.floor(y + 0.5), weight, weight, key)

    def cable(self, start: Point, end: Point, sag: float, key: str) -> None:
        points = [
            (
                start[0] + (end[0] - start[0]) * step / 12,
                start[1] + (end[1] - start[1]) * step / 12 + sag * step * (12 - step) / 36,
            )
            for step in range(13)
        ]
        for here, there in pairwise(points):
            self.line(here, there, key)

    def oval(self, x: float, y: float, across: float, down: float, key: str) -> None:
        for row in range(math.floor(y - down), math.ceil(y + down)):
            for column in range(math.floor(x - across), math.ceil(x + across)):
                if math.hypot((column + 0.5 - x) / across, (row + 0.5 - y) / down) <= 1:
                    self.dot(column, row, key)

    def disc(self, x: float, y: float, radius: float, key: str) -> None:
        self.oval(x, y, radius, radius, key)

    def boss(self, x: float, y: float, radius: float, tones: str) -> None:
        """A bevelled disc; the tones are top left, face and bottom right."""
        self.disc(x, y, radius, tones[2])
        self.disc(x - 0.5, y - 0.5, radius - 0.7, tones[0])
        self.disc(x, y, radius - 1.3, tones[1])

    def arch(self, x: int, y: int, width: int, height: int, key: str) -> None:
        """A round-topped opening."""
        radius = width / 2
        for row in range(height):
            for column in range(width):
                if math.hypot(column + 0.5 - radius, max(0, radius - row - 0.5)) <= radius:
                    self.dot(x + column, y + row, key)

    def polygon(self, corners: Sequence[tuple[int, int]], key: str) -> None:
        left, top = min(x for x, _ in corners), min(y for _, y in corners)
        size = (max(x for x, _ in corners) - left + 1, max(y for _, y in corners) - top + 1)
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in corners], fill=1)
        for index, inside in enumerate(mask.tobytes()):
            if inside:
                self.dot(left + index % size[0], top + index // size[0], key)

    def rivets(self, xs: Sequence[int], ys: Sequence[int], tones: str) -> None:
        """A head over its shadow at every crossing of the columns and rows."""
        for x in xs:
            for y in ys:
                self.dot(x, y, tones[0])
                self.dot(x, y + 1, tones[1])

    def lattice(self, x: int, y: int, width: int, height: int, key: str, weight: int = 1) -> None:
        """Two chords with cross bracing, running along the longer side."""
        side, length = min(width, height), max(width, height)

        def place(along: int, across: int) -> Point:
            return (x + along, y + across) if width > height else (x + across, y + along)

        far = side - weight
        for along in range(0, length - side + 1, side):
            self.line(place(along, 0), place(along + side - 1, side - 1), key)
            self.line(place(along, side - 1), place(along + side - 1, 0), key)
        for across in (0, far):
            self.line(place(0, across), place(length - weight, across), key, weight)

    def paste(self, other: "Canvas", left: int = 0, top: int = 0) -> None:
        for x, y in other.points():
            if other.rows[y][x] != ".":
                self.dot(left + x, top + y, other.rows[y][x])

    def crop(self, left: int, top: int, width: int, height: int) -> "Canvas":
        part = Canvas(width, height, wrap=self.wrap)
        part.rows = [[self.at(left + x, top + y) for x in range(width)] for y in range(height)]
        return part

    def recoloured(self, old: str, new: str) -> "Canvas":
        swap = dict(zip(old, new, strict=True))
        copy = Canvas(self.width, self.height, wrap=self.wrap)
        copy.rows = [[swap.get(key, key) for key in row] for row in self.rows]
        return copy

    def mirrored(self) -> "Canvas":
        copy = Canvas(self.width, self.height)
        copy.rows = [row[::-1] for row in self.rows]
        return copy

    def transposed(self) -> "Canvas":
        copy = Canvas(self.height, self.width)
        copy.rows = [list(column) for column in zip(*self.rows, strict=True)]
        return copy

    def rim(self, dx: int, dy: int, old: str, new: str) -> None:
        """Recolour the pixels that have clear space at an offset from them."""
        lit = [
            (x, y)
            for x, y in self.points()
            if self.rows[y][x] in old and self.at(x + dx, y + dy) == "."
        ]
        for x, y in lit:
            self.rows[y][x] = new

    def outlined(self, key: str = "k") -> "Canvas":
        copy = self.crop(0, 0, self.width, self.height)
        for x, y in self.points():
            beside = (self.at(x - 1, y), self.at(x + 1, y), self.at(x, y - 1), self.at(x, y + 1))
            if self.rows[y][x] == "." and set(beside) != {"."}:
                copy.rows[y][x] = key
        return copy

    def image(self) -> Image.Image:
        inks = {key: bytes(colour(key)) for key in (*HEX, ".")}
        data = b"".join(inks[key] for row in self.rows for key in row)
        return Image.frombytes("RGBA", (self.width, self.height), data)

    def save(self, path: Path) -> None:
        palette.save(self.image(), path)


def load(path: Path) -> dict[str, Canvas]:
    """Every text grid in a file, ready to be drawn on."""
    keys = {bytes(colour(key)): key for key in (*HEX, ".")}
    canvases = {}
    for name, image in grid.load(path).items():
        canvas = canvases[name] = Canvas(image.width, image.height)
        data = image.tobytes()
        for index, (x, y) in enumerate(canvas.points()):
            canvas.dot(x, y, keys[data[index * 4 : index * 4 + 4]])
    return canvases
