"""The program's icon: the hero's face on a hot, riveted plate."""

from pathlib import Path

from PIL import Image, ImageDraw

from .grid import picture
from .palette import colour, save
from .starter.classes import BUILT_IN

SIDE = 24
SIZES = (48, 256)


def plate() -> Image.Image:
    image, last = Image.new("RGBA", (SIDE, SIDE)), SIDE - 1
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, last, last), 3, colour("k"))
    pen.rounded_rectangle((1, 1, last - 1, last - 1), 2, colour("r"))
    pen.rounded_rectangle((1, 1, last - 1, last - 2), 2, colour("O"))
    pen.rounded_rectangle((1, 2, last - 1, last - 2), 2, colour("o"))
    pen.ellipse((3, 3, last - 3, last - 3), colour("O"))
    for x in (2, last - 3):
        for y in (3, last - 4):
            image.alpha_composite(picture(["w5", "4a"]), (x, y))
    return image


def build(folder: Path) -> None:
    icon = plate()
    with Image.open(BUILT_IN / "sprites" / "hud-face.png") as faces:
        icon.alpha_composite(faces.convert("RGBA"), (4, 3), (0, 0, 16, 16))
    for size in SIZES:
        # Whole pixels, and a clear margin for what is left over.
        side, margin = size - size % SIDE, size % SIDE // 2
        large = icon.resize((side, side), Image.Resampling.NEAREST)
        framed = large.crop((-margin, -margin, side + margin, side + margin))
        save(framed, folder / f"rivetrun-{size}.png")
