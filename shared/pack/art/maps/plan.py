"""Read a level written as text, one screen after another from left to right.

    = The screen's name
    30 ..........      a map row's number, then one mark for each cell
    35 ..S...o...      a row left out repeats the one above; those over the first repeat it
    36 ##########
    fence 0-9,35       any other line is a note: a word, then what it needs

A `;` opens a comment line.
"""

from dataclasses import dataclass, field
from pathlib import Path

from .tileset import Cell


@dataclass(frozen=True)
class Note:
    """A line under a screen; `left` is the map column at which that screen begins."""

    word: str
    text: str
    left: int

    def areas(self) -> list[tuple[range, range]]:
        """The text as map columns and rows: `3,35` is a cell and `0-9,30-35` a block."""
        pairs = (place.split(",") for place in self.text.split())
        return [(_span(columns, self.left), _span(rows, 0)) for columns, rows in pairs]


@dataclass
class Plan:
    height: int
    width: int = 0
    marks: dict[Cell, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    def at(self, x: int, y: int) -> str:
        """The mark in a cell; the border's marks go on for ever outside the map."""
        return self.marks[min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)]

    def cells(self, marks: str) -> list[Cell]:
        """Where any of the marks stand, column by column."""
        return sorted(cell for cell, mark in self.marks.items() if mark in marks)

    def runs(self, marks: str) -> list[tuple[range, int]]:
        """Each unbroken level stretch of the marks, as its columns and its row."""
        found = []
        for x, y in self.cells(marks):
            if x == 0 or self.at(x - 1, y) not in marks:
                end = x
                while end < self.width and self.at(end, y) in marks:
                    end += 1
                found.append((range(x, end), y))
        return found

    def texts(self, word: str) -> list[str]:
        return [note.text for note in self.notes if note.word == word]


def _span(text: str, origin: int) -> range:
    first, _, last = text.partition("-")
    return range(origin + int(first), origin + int(last or first) + 1)


def read(paths: list[Path], height: int) -> Plan:
    plan = Plan(height)
    for path in paths:
        for screen in ("\n" + path.read_text(encoding="utf-8")).split("\n= ")[1:]:
            _append(plan, screen.splitlines(), path)
    return plan


def _append(plan: Plan, lines: list[str], path: Path) -> None:
    rows: dict[int, str] = {}
    for line in lines[1:]:
        word, _, text = line.strip().partition(" ")
        if word.isdigit():
            rows[int(word)] = text
        elif word and not word.startswith(";"):
            plan.notes.append(Note(word, text, plan.width))
    row = rows[min(rows)]
    width = len(row)
    for y in range(plan.height):
        row = rows.get(y, row)
        if len(row) != width:
            raise ValueError(f"{path.name}, {lines[0]}: row {y} is {len(row)} wide, not {width}")
        plan.marks.update({(plan.width + x, y): mark for x, mark in enumerate(row)})
    plan.width += width
