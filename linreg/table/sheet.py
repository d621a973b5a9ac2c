"""Choose two columns of a table and read their points."""

import math
import re
from functools import cached_property
from typing import NamedTuple

from linreg.table import columns, layout
from linreg.table.cells import as_number, quoted
from linreg.table.columns import Value
from linreg.table.rows import SAMPLE, Row
from linreg.values import DataError

Choice = str | int | None
_ROW_NUMBER = re.compile(
    r"#|id|index|no|number|row|rownames|unnamed: 0|(s|sl|sr|serial|roll)[. _]*(no|number)|sn"
)
_SUMMARY = re.compile(
    r"(?:(?:grand|sub|class)[- ]?)?(?:totals?|sums?|means?|averages?|avg|median|overall|[σ∑]\w*)\b"
    r"|[σ∑]"
)
_CLOSING = re.compile(
    _SUMMARY.pattern + r"|(?:m(?:ax|in)(?:imum)?|highest|lowest|count|range|s\.?d|st ?dev|std)$"
    r"|standard dev"
)


class Skipped(NamedTuple):
    """A row that gave no point: its `line` in the text, and the `reason`."""

    line: int
    reason: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.reason}."


class Table(NamedTuple):
    """The lists `x` and `y`, `x_label`, `y_label`, the rows `skipped`, and any `notes`."""

    x: list[Value]
    y: list[Value]
    x_label: str = "x"
    y_label: str = "y"
    skipped: list[Skipped] = []  # noqa: RUF012
    notes: list[str] = []  # noqa: RUF012


class Sheet:
    """A table whose columns have not been chosen yet."""

    def __init__(self, text: str) -> None:
        self.names, self.rows, self.separator, self.notes = layout.find(text)
        self._sample = self.rows[:: 1 + len(self.rows) // SAMPLE]

    @cached_property
    def usable(self) -> list[int]:
        """The columns of numbers, without any that only numbers the rows."""
        found = [
            i
            for i in range(len(self.names))
            if columns.holds_numbers(_cells(self._sample, i)) and not self._holds_dates(i)
        ]
        measured = [i for i in found if not self._numbers_rows(i)]
        chosen = measured if len(measured) >= 2 else found
        return chosen[::-1] if [self.names[i].lower() for i in chosen] == ["y", "x"] else chosen

    def choose(self, x: Choice, y: Choice, guess: bool = False) -> tuple[int, int]:
        """Both positions. With `guess`, take the first usable columns when there is a choice."""
        asked = [None if choice is None else self._position(choice) for choice in (x, y)]
        spare = [i for i in self.usable if i not in asked] if None in asked else []
        if len(spare) < asked.count(None):
            for position in range(len(self.names)):
                self._refuse_dates(position)
            raise DataError(f"Two columns of numbers are needed. The columns are {self._listed()}.")
        if len(spare) > asked.count(None) and not guess:
            raise DataError(f"Choose the x and y columns from {self._listed()}.")
        first, second = (spare.pop(0) if position is None else position for position in asked)
        if first == second:
            raise DataError(f"x and y are both {quoted(self.names[first])}. Choose two columns.")
        return first, second

    def read(self, x: int, y: int, decimal: str | None = None) -> Table:
        """The points in two columns, and every row that gave none."""
        self._refuse_dates(x)
        self._refuse_dates(y)
        faults = self._faults()
        rows = [row for i, row in enumerate(self.rows) if i not in faults]
        mark = decimal or self._usual_mark
        xs, ys = (
            columns.read(self.names[i], _cells(rows, i), self.separator, mark) for i in (x, y)
        )
        skipped = [Skipped(self.rows[i].line, reason) for i, reason in faults.items()]
        points = []
        for row, across, up in zip(rows, xs.values, ys.values, strict=True):
            if isinstance(across, str) or isinstance(up, str):
                skipped.append(Skipped(row.line, str(across if isinstance(across, str) else up)))
            else:
                points.append((row.line, across, up))
        if not points:
            raise DataError(f"No row has a number in both columns. {min(skipped)}")
        x_values, y_values = [point[1] for point in points], [point[2] for point in points]
        if _ends_with_total(x_values) and _ends_with_total(y_values):
            skipped.append(Skipped(points[-1][0], "it is the total of the rows above"))
            del x_values[-1], y_values[-1]
        labels = _label(self.names[x], xs.unit), _label(self.names[y], ys.unit)
        return Table(x_values, y_values, *labels, sorted(skipped), list(self.notes))

    def _faults(self) -> dict[int, str]:
        """Rows that cannot be trusted, whichever columns are chosen."""
        width, faults = len(self.names), {}
        foot = len(self.rows)
        while foot and _could_close(self.rows[foot - 1]):
            foot -= 1
        for i, row in enumerate(self.rows):
            if len(row.cells) > width and any(row.cells[width:]):
                faults[i] = f"it has {layout.used(row)} cells, but the table has {width} columns"
            elif self.separator == " " and len(row.cells) < width:
                faults[i] = "a value is missing"
            elif label := _summary_label(row, closing=i >= foot):
                faults[i] = f"{quoted(label)} is a summary, not a point"
        return faults

    @cached_property
    def _usual_mark(self) -> str | None:
        """The decimal mark that the table's other numbers show, if they agree."""
        shown = columns.marks_shown([as_number(c) for row in self._sample for c in row.cells])
        mark, votes = shown.most_common(1)[0] if shown else (None, 0)
        return mark if votes == shown.total() and (mark == "." or votes > 1) else None

    def _holds_dates(self, position: int) -> bool:
        return columns.holds_dates(_cells(self._sample, position))

    def _refuse_dates(self, position: int) -> None:
        if self._holds_dates(position):
            example = next(filter(None, _cells(self._sample, position)))
            raise DataError(
                f"The column {quoted(self.names[position])} holds dates or times, like "
                f"{quoted(example)}. Use a plain number instead, such as the year, or the days "
                "or minutes since the start. (Write a fraction or a range as one number too.)"
            )

    def _numbers_rows(self, position: int) -> bool:
        """Named like a serial number, or a nameless 1, 2, 3… before columns that have names."""
        name = self.names[position].lower().rstrip(".")
        if name == "column 1" and self.names[-1] != f"Column {len(self.names)}":
            return _cells(self.rows[:3], 0) in (["0", "1", "2"], ["1", "2", "3"])
        return bool(_ROW_NUMBER.fullmatch(name))

    def _position(self, choice: str | int) -> int:
        if isinstance(choice, int) and 0 <= choice < len(self.names):
            return choice
        wanted = " ".join(str(choice).split())
        matches = [i for i, name in enumerate(self.names) if name == wanted]
        matches = matches or [i for i, n in enumerate(self.names) if n.lower() == wanted.lower()]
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


def _cells(rows: list[Row], position: int) -> list[str]:
    return [row.cells[position] if position < len(row.cells) else "" for row in rows]


def _could_close(row: Row) -> bool:
    """A summary or a footnote."""
    return bool(_summary_label(row, closing=True)) or not any(map(as_number, row.cells))


def _summary_label(row: Row, closing: bool) -> str | None:
    """'Total' marks a summary anywhere; 'Total marks' only at the foot, as it could be a name."""
    for cell in row.cells:
        if cell and not cell[0].isdigit():
            text = cell.lower().rstrip(":=. ")
            if _SUMMARY.fullmatch(text) or (closing and _CLOSING.match(text)):
                return cell
    return None


def _ends_with_total(values: list[Value]) -> bool:
    *above, last = map(float, values)
    return (
        len(above) >= 4 and 0 <= min(above) <= max(above) < last and math.isclose(sum(above), last)
    )


def _label(name: str, unit: str) -> str:
    return f"{name} ({unit})" if unit and f"({unit}" not in name.lower() else name
