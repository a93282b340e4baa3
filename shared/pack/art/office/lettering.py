"""High-waisted capitals for the tower's signs."""

from ..maps.canvas import Canvas

SHEET = """
A    B    C    D    E   F   G    H    I K    L   M     N     O    P    R    S    T   U    V     W     X     Y
.##. ###. .### ###. ### ### .### #..# # #..# #.. #...# #...# .##. ###. ###. .### ### #..# #...# #...# #...# #...#
#..# #..# #... #..# #.. #.. #... #..# # #.#. #.. ##.## ##..# #..# #..# #..# #... .#. #..# #...# #...# .#.#. #...#
#..# ###. #... #..# ### ### #... #### # ##.. #.. #.#.# #.#.# #..# #..# #..# .##. .#. #..# #...# #...# ..#.. .#.#.
#..# #..# #... #..# #.. #.. #.## #..# # #.#. #.. #.#.# #..## #..# #..# #..# ...# .#. #..# .#.#. #.#.# .#.#. ..#..
#### #..# #... #..# #.. #.. #..# #..# # #..# #.. #...# #...# #..# ###. ###. ...# .#. #..# .#.#. #.#.# #...# ..#..
#..# #..# #... #..# #.. #.. #..# #..# # #..# #.. #...# #...# #..# #... #.#. ...# .#. #..# ..#.. ##.## #...# ..#..
#..# ###. .### ###. ### #.. .##. #..# # #..# ### #...# #...# .##. #... #..# ###. .#. .##. ..#.. #...# #...# ..#..
"""
GLYPHS = {
    letter: rows for letter, *rows in zip(*map(str.split, SHEET.strip().splitlines()), strict=True)
} | {" ": [".."] * 7}


def words(text: str, key: str, scale: int = 1) -> Canvas:
    """A line of text with a clear pixel all round it."""
    rows = [".".join(GLYPHS[letter][row] for letter in text) for row in range(7)]
    art = Canvas(len(rows[0]) * scale + 2, 7 * scale + 2)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark == "#":
                art.rect(1 + x * scale, 1 + y * scale, scale, scale, key)
    return art


def write(art: Canvas, text: str, middle: int, top: int, key: str) -> None:
    line = words(text, key)
    art.paste(line, middle - line.width // 2, top - 1)


def neon(art: Canvas, text: str, middle: int, top: int, tones: str, scale: int = 2) -> None:
    """Glowing letters; the tones are core, tube and glow."""
    line = words(text, tones[1], scale)
    line.rim(-1, 0, tones[1], tones[0])
    art.paste(line.outlined(tones[2]), middle - line.width // 2, top - 1)
