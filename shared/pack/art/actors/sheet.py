"""Lays a sprite's frames out as a PNG and describes them in TOML."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from .. import palette
from ..palette import HEX, colour
from .cel import Cel, Point

# Dark, mid and light for each player; team art is drawn in the first. None is violet,
# because a violet hero vanishes against the dusk sky.
TEAM_RAMPS = ("uUs", "rRo", "gGl", "cOy", "rpP", "fgS", "35w", "bcd")


@dataclass(frozen=True)
class Animation:
    frames: list[Cel]
    ticks: int = 8
    once: bool = False


@dataclass(frozen=True)
class Sprite:
    name: str
    size: Point
    anchor: Point
    animations: dict[str, Animation]
    team: bool = False

    def save(self, folder: Path) -> None:
        palette.save(self.image(), folder / f"{self.name}.png")
        (folder / f"{self.name}.toml").write_text(self.description(), encoding="utf-8")

    def image(self) -> Image.Image:
        width, height = self.size
        columns = max(len(animation.frames) for animation in self.animations.values())
        image = Image.new("RGBA", (width * columns, height * len(self.animations)))
        for row, (name, animation) in enumerate(self.animations.items()):
            for column, frame in enumerate(animation.frames):
                for (x, y), key in frame.at(*self.anchor).pixels.items():
                    if not (0 <= x < width and 0 <= y < height):
                        raise ValueError(
                            f"{self.name}: frame {column} of {name} spans {frame.bounds()} round"
                            f" the anchor {self.anchor}, which overflows the size {self.size}"
                        )
                    image.putpixel((column * width + x, row * height + y), colour(key))
        return image

    def description(self) -> str:
        lines = [f"size = {list(self.size)}", f"anchor = {list(self.anchor)}"]
        if self.team:
            ramps = (", ".join(f'"{HEX[key]}"' for key in ramp) for ramp in TEAM_RAMPS)
            lines += ["team = [", *(f"    [{ramp}]," for ramp in ramps), "]"]
        lines += ["", "[animations]"]
        for row, (name, animation) in enumerate(self.animations.items()):
            timing = f"frames = {len(animation.frames)}, ticks = {animation.ticks}"
            once = ", once = true" if animation.once else ""
            lines.append(f"{name} = {{ row = {row}, {timing}{once} }}")
        return "\n".join(lines) + "\n"
