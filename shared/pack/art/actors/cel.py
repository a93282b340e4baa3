"""A drawing as palette characters placed round an anchor, and the ways to combine drawings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from .. import grid
from ..palette import HEX, colour

Point = tuple[int, int]

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Cel:
    """Pixels by their offset from the anchor: x runs right and y runs down."""

    pixels: dict[Point, str] = field(default_factory=dict)

    def __add__(self, above: "Cel") -> "Cel":
        return Cel(self.pixels | above.pixels)

    def __sub__(self, hole: "Cel") -> "Cel":
        return self.where(lambda x, y: (x, y) not in hole.pixels)

    def __and__(self, window: "Cel") -> "Cel":
        return self.where(lambda x, y: (x, y) in window.pixels)

    def where(self, keep: Callable[[int, int], bool]) -> "Cel":
        return Cel({point: key for point, key in self.pixels.items() if keep(*point)})

    def moved(self, to: Callable[[int, int], Point]) -> "Cel":
        return Cel({to(*point): key for point, key in self.pixels.items()})

    def at(self, dx: int, dy: int) -> "Cel":
        return self.moved(lambda x, y: (x + dx, y + dy))

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom; the last two lie just outside the drawing."""
        xs, ys = zip(*self.pixels, strict=True)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1

    def centred(self) -> "Cel":
        left, top, right, bottom = self.bounds()
        return self.at(-left - (right - left) // 2, -top - (bottom - top) // 2)

    def standing(self) -> "Cel":
        """Moved so that the middle of its bottom edge is on the anchor."""
        centred = self.centred()
        return centred.at(0, -centred.bounds()[3])

    def mirrored(self) -> "Cel":
        return self.moved(lambda x, y: (-1 - x, y))

    def flipped(self) -> "Cel":
        return self.moved(lambda x, y: (x, -1 - y))

    def turned(self) -> "Cel":
        """A quarter turn clockwise about the anchor."""
        return self.moved(lambda x, y: (-1 - y, x))

    def swapped(self, old: str, new: str) -> "Cel":
        table = str.maketrans(old, new)
        return Cel({point: key.translate(table) for point, key in self.pixels.items()})

    def filled(self, key: str) -> "Cel":
        return Cel(dict.fromkeys(self.pixels, key))

    def inked(self, key: str = "k") -> "Cel":
        """With an outline one pixel thick."""
        return Cel({(x + dx, y + dy): key for x, y in self.pixels for dx, dy in SIDES}) + self

    def shaded(self) -> "Cel":
        """One step darker, for a limb on the far side."""
        return self.swapped("w5432sUedcyOoRlGg", "54321UudcbOocrGgf")

    def lit(self) -> "Cel":
        """One step lighter, for a flash."""
        return self.swapped("12345abcderRoOyfgGl", "2345wbcdewRoOywgGlw")

    def resized(self, across: float, down: float) -> "Cel":
        """Stretched about the anchor by repeating or dropping whole rows and columns."""
        left, top, right, bottom = self.bounds()
        return Cel(
            {
                (x, y): key
                for x in range(round(left * across), round(right * across))
                for y in range(round(top * down), round(bottom * down))
                if (key := self.pixels.get((int((x + 0.5) // across), int((y + 0.5) // down))))
            }
        )


def stack(layers: Iterable[Cel]) -> Cel:
    """The layers drawn in order, the first at the back."""
    return Cel({point: key for layer in layers for point, key in layer.pixels.items()})


class Parts:
    """The pictures of one file in `grids`, each with its top left corner on the anchor."""

    def __init__(self, name: str) -> None:
        keys: dict[object, str] = {colour(key): key for key in HEX}
        pictures = grid.load(Path(__file__).parent / "grids" / f"{name}.txt")
        self.cels = {
            part: Cel(
                {
                    (x, y): key
                    for x in range(image.width)
                    for y in range(image.height)
                    if (key := keys.get(image.getpixel((x, y))))
                }
            )
            for part, image in pictures.items()
        }

    def __getitem__(self, part: str) -> Cel:
        """The part exactly as drawn."""
        return self.cels[part]

    def __call__(self, part: str, x: int = 0, y: int = 0) -> Cel:
        """The part with its top left corner at (x, y), and an outline round it."""
        return self.cels[part].at(x, y).inked()
