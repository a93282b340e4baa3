"""The Latin-1 font: drawn glyphs, and accented letters composed from them."""

import unicodedata

from PIL import Image

from ..palette import colour
from .cel import Cel, Parts
from .shapes import box

WIDTH, HEIGHT = 8, 12
COLUMNS = 16
CODES = range(32, 256)
X_HEIGHT_ROW = 4
BELOW_BASELINE_ROW = 9


def drawn() -> dict[str, Cel]:
    glyphs = {
        character: strip.at(-WIDTH * i, 0) & box(0, 0, WIDTH, HEIGHT, "w")
        for characters, strip in Parts("font").cels.items()
        for i, character in enumerate(characters)
    }
    return glyphs | {"\N{SOFT HYPHEN}": glyphs["-"]}


def accented(letter: str, glyph: Cel, mark_name: str, marks: Parts) -> Cel:
    mark = marks[mark_name]
    if letter == "i":
        glyph = glyph.where(lambda _, y: y >= X_HEIGHT_ROW)
    row = 0 if letter.isupper() else 1
    if mark_name == "CEDILLA":
        row = BELOW_BASELINE_ROW
    elif mark_name == "RING ABOVE":
        row = 0
    elif mark_name == "DIAERESIS" and letter.islower():
        row = 2
    cel = glyph + mark.at((glyph.bounds()[2] - sum(mark.bounds()[::2])) // 2, row)
    return cel.at(-cel.bounds()[0], 0)


def image() -> Image.Image:
    glyphs, marks = drawn(), Parts("accents")
    sheet = Image.new("RGBA", (COLUMNS * WIDTH, len(CODES) // COLUMNS * HEIGHT))
    for index, character in enumerate(map(chr, CODES)):
        glyph = glyphs.get(character, Cel())
        letter, *combining = list(unicodedata.normalize("NFD", character))
        if combining:
            mark_name = unicodedata.name(combining[0]).removeprefix("COMBINING ")
            glyph = accented(letter, glyphs[letter], mark_name, marks)
        row, column = divmod(index, COLUMNS)
        for point in glyph.at(column * WIDTH, row * HEIGHT).pixels:
            sheet.putpixel(point, colour("w"))
    return sheet
