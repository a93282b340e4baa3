"""Pictures written as text: one palette character for each pixel."""

from pathlib import Path

from PIL import Image

from .palette import colour


def picture(rows: list[str]) -> Image.Image:
    """Rows of palette characters as an image; short rows end in clear pixels."""
    image = Image.new("RGBA", (max(map(len, rows)), len(rows)))
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            image.putpixel((x, y), colour(key))
    return image


def load(path: Path) -> dict[str, Image.Image]:
    """Every picture in a file, each under a `= name` line. A `;` opens a comment line."""
    grids: dict[str, list[str]] = {}
    rows: list[str] = []
    for line in map(str.strip, path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("="):
            rows = grids[line[1:].strip()] = []
        elif line and not line.startswith(";"):
            rows.append(line)
    return {name: picture(rows) for name, rows in grids.items()}
