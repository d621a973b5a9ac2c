"""A table as it is written."""

from collections.abc import Collection, Iterable
from functools import cached_property

from linreg.table.cells import quoted
from linreg.table.cells.kinds import Kind, kind_of
from linreg.table.layout import Layout
from linreg.table.rows import SAMPLE
from linreg.table.text import split
from linreg.values import DataError


class HeaderError(DataError):
    """The numbers on this `line` could be the names of the columns, or the first point."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


class SecondTableError(DataError):
    """The rows on these `lines` could be headers of other tables, or rows with no numbers."""

    def __init__(self, message: str, lines: list[int], own_header: int) -> None:
        super().__init__(message)
        self.lines, self.own_header = lines, own_header


class RawTable:
    """The cells of a table under its columns' names, before any are read as numbers."""

    def __init__(self, text: str, header: int | None = None, sideways: bool | None = None) -> None:
        self.text = split(text)
        self.layout = Layout(self.text, header, sideways)
        self.names, self.rows = self.layout.names, self.layout.rows
        # A row goes by its line. Where rows share lines, they are counted from 1 instead.
        lines = [row.line for row in self.rows]
        self.by_line = not self.layout.sideways and len(set(lines)) == len(lines)
        self.numbers = lines if self.by_line else list(range(1, len(lines) + 1))
        self.sampled_rows = self.rows[:10] + self.rows[10 :: 1 + len(self.rows) // SAMPLE]

    @cached_property
    def kinds(self) -> list[Kind]:
        return [kind_of(self.sample(i)) for i in range(len(self.names))]

    @cached_property
    def places(self) -> dict[int, int]:
        """Where the row with each number stands in `rows`."""
        return {number: place for place, number in enumerate(self.numbers)}

    def cells(self, position: int) -> list[str]:
        return [row.cells[position] if position < len(row.cells) else "" for row in self.rows]

    def sample(self, position: int) -> list[str]:
        """A column's first cells, and a few from all over the rest."""
        return [row.cell(position) for row in self.sampled_rows]

    def ask_about_headers(self, left_out: Collection[int]) -> None:
        """A reader who leaves a doubtful row out has said that it is no header."""
        layout, answered = self.layout, {self.rows[row].line for row in left_out}
        if first := layout.doubtful_header:
            raise HeaderError(
                f"Line {first}, {quoted(self.text.lines[first - 1])}, could be years that name "
                "the columns, or the first point. Say whether it is the header.",
                first,
            )
        if lines := [line for line in layout.doubtful if line not in answered]:
            raise SecondTableError(
                f"Line {lines[0]}, {quoted(self.text.lines[lines[0] - 1])}, could be the header "
                "of a second table, or a row with no numbers. Choose one table by its header, or "
                "leave that row out.",
                lines,
                layout.header.line if layout.header else 0,
            )

    def row_name(self, row: int) -> str:
        return f"{'Line' if self.by_line else 'Point'} {self.numbers[row]}"

    def positions(self, numbers: Iterable[int]) -> frozenset[int]:
        """Where the rows with these numbers stand in `rows`."""
        if not isinstance(numbers, Iterable) or isinstance(numbers, str):
            raise DataError("Give the rows as a list of their lines, like [3, 7].")
        try:
            return frozenset(self.places[number] for number in numbers)
        except KeyError as error:
            word = "line" if self.by_line else "point"
            raise DataError(f"The table has no row at {word} {error}.") from None
