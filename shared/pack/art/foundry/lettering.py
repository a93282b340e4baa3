"""Capitals three pixels wide, for signs and stencils."""

from ..maps.canvas import Canvas

# Five rows to a letter; each octal digit is one row's three pixels.
LETTERS = {
    "A": "25755", "B": "65656", "C": "34443", "D": "65556", "E": "74647", "F": "74644",
    "G": "34553", "H": "55755", "I": "72227", "K": "55655", "L": "44447", "N": "75555",
    "O": "75557", "P": "65644", "R": "65655", "S": "34216", "T": "72222", "U": "55557",
    "V": "55552", "Y": "55222", "1": "26227", "2": "61247", "7": "71222", " ": "00000",
    "J": "11152", "M": "57755", "W": "55775", "X": "55255", "Z": "71247", "3": "61216",
    "4": "55711", "9": "75716", "0": "25552",
}  # fmt: skip


def write(canvas: Canvas, text: str, middle: int, top: int, key: str, scale: int = 1) -> None:
    left = middle - (len(text) * 4 - 1) * scale // 2
    for place, letter in enumerate(text):
        for row, digit in enumerate(LETTERS[letter]):
            for column in range(3):
                if int(digit) & 4 >> column:
                    x = left + (place * 4 + column) * scale
                    canvas.rect(x, top + row * scale, scale, scale, key)
