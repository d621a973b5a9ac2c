"""A table as it is written, and the choice of two of its columns."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property

from linreg.table.cells import quoted
from linreg.table.counting import are_durations
from linreg.table.kinds import DIGIT, Kind, is_value, kind_of
from linreg.table.layout import Layout
from linreg.table.rows import SAMPLE
from linreg.table.text import split
from linreg.values import DataError

Choice = str | int | None
_ROW_NUMBER = re.compile(
    r"#|id|index|no|number|row|rownames|unnamed: 0|(s|sl|sr|serial|roll)[. _]*(no|number)|sn"
)


class ChoiceError(DataError):
    """More than two columns could be meant."""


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
        self.by_line = not self.layout.sideways and len({r.line for r in self.rows}) == len(
            self.rows
        )
        self.numbers = [row.line if self.by_line else n for n, row in enumerate(self.rows, 1)]
        self._sample = self.rows[:10] + self.rows[10 :: 1 + len(self.rows) // SAMPLE]

    @cached_property
    def kinds(self) -> list[Kind]:
        return [kind_of([row.cell(i) for row in self._sample]) for i in range(len(self.names))]

    @cached_property
    def places(self) -> dict[int, int]:
        """Where the row with each number stands in `rows`."""
        return {number: place for place, number in enumerate(self.numbers)}

    def cells(self, position: int) -> list[str]:
        return [row.cells[position] if position < len(row.cells) else "" for row in self.rows]

    def choose(self, x: Choice, y: Choice) -> tuple[int, int]:
        """Both positions. One that is not given is found only if no other could be meant."""
        asked = [None if choice is None else self._position(choice) for choice in (x, y)]
        spare: list[int] = []
        for group in self._candidates() if None in asked else ():
            if len(spare) < asked.count(None):
                spare += [i for i in group if i not in asked]
        if len(spare) < asked.count(None):
            raise DataError(f"Two columns of numbers are needed. {self._what_there_is()}")
        if len(spare) > asked.count(None):
            raise ChoiceError(f"Choose the x and y columns from {self._listed()}.")
        if any(map(self.numbers_rows, spare)) and (empty := self._empty_columns()):
            raise DataError(
                f"The column {quoted(empty[0])} is empty. Fill it in, or choose x and y."
            )
        spare.sort(key=lambda i: (not self._tells_when(i), self.names[i].lower() != "x", i))
        first, second = (spare.pop(0) if position is None else position for position in asked)
        if first == second:
            raise DataError(f"x and y are both {quoted(self.names[first])}. Choose two columns.")
        return first, second

    def ask_if_two_tables(self, left_out: Collection[int]) -> None:
        """A reader who leaves such a row out has said that it is no header."""
        layout, answered = self.layout, {self.rows[row].line for row in left_out}
        if lines := [line for line in layout.doubtful if line not in answered]:
            raise SecondTableError(
                f"Line {lines[0]}, {quoted(self.text.lines[lines[0] - 1])}, could be the header "
                "of a second table, or a row with no numbers. Say which header to use, or leave "
                "that row out.",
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

    def numbers_rows(self, position: int) -> bool:
        """Named like a serial number, or a nameless 1, 2, 3… before columns that have names."""
        name = self.names[position].lower().rstrip(".")
        if name == "column 1" and self.names[-1] != f"Column {len(self.names)}":
            return [row.cell(0) for row in self.rows[:3]] in (["0", "1", "2"], ["1", "2", "3"])
        return bool(_ROW_NUMBER.fullmatch(name))

    def _empty_columns(self) -> list[str]:
        """The names of those with a heading and nothing under it."""
        named = ((i, name) for i, name in enumerate(self.names) if name != f"Column {i + 1}")
        return [name for i, name in named if not any(row.cell(i) for row in self._sample)]

    def _has_decimals(self, position: int) -> bool:
        """An Index of 1.33 is a measurement, whatever its name suggests."""
        return any(re.fullmatch(r"\d+[.,]\d\d?", row.cell(position)) for row in self._sample)

    def _tells_when(self, position: int) -> bool:
        cells = [row.cell(position) for row in self._sample]
        return self.kinds[position] == "dates" and not are_durations(self.names[position], cells)

    def _candidates(self) -> list[list[int]]:
        """The columns that could be meant, in groups from the likeliest down."""
        values = [i for i, kind in enumerate(self.kinds) if kind != "text"]
        serial = [i for i in values if self.numbers_rows(i) and not self._has_decimals(i)]
        plain = [i for i in values if self.kinds[i] == "numbers" and i not in serial]
        return [plain, [i for i in values if i not in plain + serial], serial]

    def _what_there_is(self) -> str:
        for row in self._sample:
            for name, kind, cell in zip(self.names, self.kinds, row.cells, strict=False):
                if kind == "text" and DIGIT.search(cell) and not is_value(cell):
                    return f"On line {row.line}, {name} is {quoted(cell)}, which is not one number."
        return f"The columns are {self._listed()}."

    def _position(self, choice: str | int) -> int:
        if isinstance(choice, int) and 0 <= choice < len(self.names):
            return choice
        wanted = " ".join(str(choice).split())
        loose = [name.lower().removeprefix("# ") for name in self.names]
        matches = [i for i, name in enumerate(self.names) if name == wanted]
        matches = matches or [i for i, name in enumerate(loose) if name == wanted.lower()]
        if len(matches) > 1:
            raise DataError(f"Several columns are called {quoted(wanted)}. Choose by position.")
        if not matches and isinstance(choice, str) and re.fullmatch(r"[0-9]{1,4}", wanted):
            return self._position(int(wanted))
        if not matches:
            raise DataError(f"There is no column {quoted(wanted)}. Choose from {self._listed()}.")
        return matches[0]

    def _listed(self) -> str:
        listed = [f"{i} {quoted(name)}" for i, name in enumerate(self.names[:30])]
        return ", ".join(listed) + (", …" if len(self.names) > 30 else "")
