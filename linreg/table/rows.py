"""Rows of cells: what the text is cut into, and what every later stage works on."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from linreg.table.cells import quoted
from linreg.table.cells.kinds import DIGIT, has_two_values, is_value
from linreg.table.limits import MOST_COLUMNS

SAMPLE = 200  # How many rows are enough to decide something by.
PAIRS, LISTS = "()", "[]"  # In place of a separator, for '(1, 40), (2, 45)' and 'x = [1, 2]'.
COMMENT = re.compile(r"\s*(?:#+|%|//)(?: |$)")


class Row(NamedTuple):
    """The cells of one row, and the line of the text where it starts."""

    line: int
    cells: list[str]

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    @property
    def width(self) -> int:
        """The number of cells, without empty ones at the end."""
        width = len(self.cells)
        while width and not self.cells[width - 1]:
            width -= 1
        return width

    @property
    def values(self) -> list[int]:
        """The positions of the cells that hold a number or a date."""
        return [i for i, cell in enumerate(self.cells[:MOST_COLUMNS]) if is_value(cell)]


class Rows(NamedTuple):
    """The rows that hold anything, the lines that they came from, and those that are only rules."""

    rows: list[Row]
    separator: str
    lines: list[str]
    ruled: list[int]

    def points(self, start: int, stop: int | None = None) -> Iterator[int]:
        """The positions of the rows that could be points, as they hold two values."""
        for i in range(len(self.rows))[start:stop]:
            if has_two_values(self.rows[i].cells) and not self.is_comment(self.rows[i]):
                yield i

    def points_from(self, start: int) -> list[Row]:
        """The next few of those, if they are near. They show what a header would stand over."""
        return [self.rows[i] for i in islice(self.points(start, start + 10), 3)]

    def is_comment(self, row: Row) -> bool:
        return bool(COMMENT.match(self.lines[row.line - 1]))

    def follows_gap(self, row: Row) -> bool:
        return row.line > 1 and not self.lines[row.line - 2].strip(' \t,;"')


def why_no_points(rows: list[Row], under: int = 0) -> str:
    for row in rows[1:SAMPLE] + rows[:1]:
        unread = [cell for cell in row.cells if DIGIT.search(cell) and not is_value(cell)]
        if unread and len(re.findall(r"\d+(?:\.\d+)?", " ".join(row.cells))) > 1:
            return (
                f"Line {row.line} has {quoted(unread[0])}, which is not one number. Write "
                "x and y as plain numbers, with a comma, tab or space between them."
            )
    return (
        f"No row {f'under line {under} ' if under else ''}has two numbers. Give an x and a y on "
        "each line, with a comma, tab or space between them."
    )
