"""The game's 32 colours, each named by the character that stands for it in text grids."""

from pathlib import Path

from PIL import Image, ImageColor

Colour = tuple[int, int, int, int]

CLEAR: Colour = (0, 0, 0, 0)

# Each ramp runs from dark to light.
RAMPS: dict[str, dict[str, str]] = {
    "dusk": {"k": "0d0b1a", "n": "1b1833", "N": "2b2750", "v": "453a6b", "V": "6b4f8a", "m": "a05c8f"},
    "steel": {"1": "232c42", "2": "36445e", "3": "526581", "4": "7c90a8", "5": "b0c0cf", "w": "f4f7f2"},
    "rust": {"a": "3d1f27", "b": "6b3230", "c": "a1523a", "d": "d18a4f", "e": "f0c987"},
    "fire": {"r": "9c1f3a", "R": "e23c3f", "o": "f7762b", "O": "ffb03a", "y": "ffeb6b"},
    "green": {"f": "17453f", "g": "2c8557", "G": "72cc5c", "l": "c6f28a"},
    "blue": {"u": "1d3b8f", "U": "2873d6", "s": "43b9f0", "S": "a3f0f5"},
    "pink": {"p": "e8509b", "P": "ffa3c0"},
}  # fmt: skip

HEX: dict[str, str] = {key: f"#{code}" for ramp in RAMPS.values() for key, code in ramp.items()}


def colour(key: str) -> Colour:
    """The colour that a grid character stands for; a dot is clear."""
    if key == ".":
        return CLEAR
    red, green, blue = ImageColor.getrgb(HEX[key])[:3]
    return (red, green, blue, 255)


def save(image: Image.Image, path: Path) -> None:
    """Write a PNG with a palette of its own, which is half the size and loses nothing."""
    data = image.convert("RGBA").tobytes()
    pixels = [data[at : at + 4] for at in range(0, len(data), 4)]
    numbers = {pixel: number for number, pixel in enumerate(sorted(set(pixels)))}
    indexed = Image.frombytes("P", image.size, bytes(numbers[pixel] for pixel in pixels))
    indexed.putpalette(b"".join(numbers), "RGBA")
    path.parent.mkdir(parents=True, exist_ok=True)
    indexed.save(path, optimize=True)
