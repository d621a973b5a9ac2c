"""Read two columns row by row. Each row gives a point, or the reason that it does not."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar, cast

from linreg.table.cells import quoted
from linreg.table.cells.kinds import is_value
from linreg.table.cells.units import unit_key
from linreg.table.columns import Cells, ColumnValues, Value, read_dates, read_numbers
from linreg.table.columns.marks import Clues
from linreg.table.layout.headers import numbers_the_columns
from linreg.table.points import labels, summaries
from linreg.table.raw import RawTable
from linreg.table.rows import SAMPLE, Row
from linreg.values import DataError

LEFT_OUT = "you left it out"
Item = TypeVar("Item")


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


class Points:
    """Two columns of a table. Rows are known by their position in `raw.rows`.

    The rows `ignored` are no evidence of how the columns are written.
    """

    def __init__(
        self,
        raw: RawTable,
        columns: tuple[int, int],
        decimal: str | None = None,
        dates: str | None = None,
        ignored: Collection[int] = (),
    ) -> None:
        self.raw, self.columns = raw, columns
        self.notes = list(raw.layout.notes)
        self.reasons: dict[int, str] = {}  # Each rule adds the rows that it rules out.

        named = labels.own_labels(raw, columns)
        meanings = labels.meanings(named, raw.names)
        self._skip_plain_summaries(named, meanings)
        self._skip_column_numbers()
        self._skip_comments()
        self._skip_slipped_rows()

        self.x, self.y = self._read({*self.reasons, *ignored}, decimal, dates)
        self.notes += dict.fromkeys(self.x.notes + self.y.notes)

        pairs = list(zip(_floats(self.x), _floats(self.y), strict=True))
        self._skip_hinted_summaries(named, meanings, pairs)
        self._skip_totals(named, pairs)
        self._skip_unread_rows(pairs)
        self._skip_closing_total(pairs)

    def fault(self, row: int) -> str | None:
        """Why the row could not be a point even if the reader wanted it."""
        return next(
            (v for v in (self.x.values[row], self.y.values[row]) if isinstance(v, str)), None
        )

    def unused(self, leave_out: Collection[int] = (), keep: Collection[int] = ()) -> dict[int, str]:
        """The reason for each row that is not used, once the reader has had their say."""
        kept = {row for row in keep if not self.fault(row)}
        reasons = {row: reason for row, reason in self.reasons.items() if row not in kept}
        return dict(sorted((dict.fromkeys(leave_out, LEFT_OUT) | reasons).items()))

    def table(self, unused: dict[int, str]) -> Table:
        raw = self.raw
        skipped = [
            Skipped(raw.rows[i].line, reason if raw.by_line else f"at point {i + 1}, {reason}")
            for i, reason in unused.items()
        ]
        if len(skipped) == len(raw.rows):
            raise DataError(f"No row gives a point. {skipped[0] if skipped else ''}".strip())
        # Every row whose value is a reason is among the unused.
        x, y = (cast(list[Value], without(column.values, unused)) for column in (self.x, self.y))
        x_label, y_label = map(self._label, self.columns, (self.x.unit, self.y.unit))
        return Table(x, y, x_label, y_label, skipped, list(self.notes))

    def _label(self, position: int, unit: str) -> str:
        name = self.raw.names[position]
        unit = unit or Row(0, self.raw.layout.units).cell(position)
        said = re.findall(r"[(\[]([^()\[\]]*)", name)
        repeated = any(unit_key(unit) == unit_key(part.removeprefix("in ")) for part in said)
        return f"{name} ({unit})" if unit and not repeated else name

    def _read(
        self, ignored: set[int], decimal: str | None, dates: str | None
    ) -> list[ColumnValues]:
        raw, written, read = self.raw, {}, []
        for position in self.columns:
            cells = raw.cells(position)
            trusted = [cell for i, cell in enumerate(cells) if i not in ignored]
            written[position] = Cells(raw.names[position], cells, trusted)
        for position, other in (self.columns, self.columns[::-1]):
            if raw.kinds[position] == "dates":
                read.append(read_dates(written[position], dates))
            else:
                beside = [] if raw.kinds[other] == "dates" else written[other].trusted
                clues = Clues(decimal, beside, raw.text.separator)
                read.append(read_numbers(written[position], clues, raw.layout.sideways))
        return read

    def _skip_plain_summaries(self, named: list[str], meanings: dict[int, str]) -> None:
        self.reasons |= {i: _summary(named[i]) for i in meanings if meanings[i] == labels.PLAINLY}

    def _skip_column_numbers(self) -> None:
        rows = self.raw.rows
        if self.raw.layout.header and rows and numbers_the_columns(rows[0], rows[1:SAMPLE]):
            self.reasons[0] = "it numbers the columns"

    def _skip_comments(self) -> None:
        for i, row in enumerate(self.raw.rows if self.raw.by_line else ()):
            if row.cells[0][:1] in "#%/" and self.raw.text.is_comment(row):
                self.reasons.setdefault(i, "it is a comment")

    def _skip_slipped_rows(self) -> None:
        """Those with too many or too few cells, whose values may stand in the wrong columns."""
        raw, header, width = self.raw, self.raw.layout.header, len(self.raw.names)
        spaced = raw.text.separator == " "
        room = max(width, len(header.cells) if header and not spaced else 0)
        end = 1 + max([*self.columns, *(i for i, kind in enumerate(raw.kinds) if kind != "text")])
        for i, row in enumerate(raw.rows):
            if len(row.cells) > room and row.width > room and any(map(is_value, row.cells[end:])):
                reason = f"it has {row.width} cells, but the table has {width} columns"
                self.reasons.setdefault(i, reason)
            elif spaced and len(row.cells) < end:
                self.reasons.setdefault(i, "a value is missing")

    def _skip_hinted_summaries(
        self, named: list[str], meanings: dict[int, str], pairs: list[summaries.Pair]
    ) -> None:
        """A label that could be a name, or one after the numbers, counts if they bear it out."""
        said = {i: named[i] for i in meanings} | labels.later_labels(self.raw, self.columns)
        hints = {i: h for i in said if i not in self.reasons and (h := labels.hint(said[i]))}
        for i in summaries.borne_out(hints, pairs, self.reasons):
            self.reasons[i] = _summary(said[i])
        names = [i for i in meanings if i not in self.reasons and " " in named[i]]
        self.notes += [
            f"{quoted(named[i])}, on line {self.raw.rows[i].line}, was taken for a name, not a "
            "summary."
            for i in names[:3]
        ]

    def _skip_totals(self, named: list[str], pairs: list[summaries.Pair]) -> None:
        named = named if any(named) else labels.any_labels(self.raw, self.columns)
        for i in summaries.totals(named, pairs, self.reasons) if any(named) else ():
            self.reasons[i] = f"{quoted(named[i])} is the total of other rows"

    def _skip_unread_rows(self, pairs: list[summaries.Pair]) -> None:
        for i, pair in enumerate(pairs):
            if None in pair:
                self.reasons.setdefault(i, self.fault(i) or "")

    def _skip_closing_total(self, pairs: list[summaries.Pair]) -> None:
        used = [i for i in range(len(pairs)) if i not in self.reasons]
        if summaries.ends_with_total([pairs[i] for i in used]):
            self.reasons[used[-1]] = "it is the total of the rows above"


def read_points(
    raw: RawTable,
    columns: tuple[int, int],
    decimal: str | None,
    dates: str | None,
    left_out: Collection[int],
    read: Callable[..., Points] = Points,
) -> Points:
    """Leaving a row out changes how the others are read only if they could not be read with it.

    So a page can `read` through a cache, and leave rows out without reading the columns again.
    """
    raw.ask_about_headers(left_out)
    try:
        return read(raw, columns, decimal, dates)
    except DataError:
        if not left_out:
            raise
    return Points(raw, columns, decimal, dates, left_out)


def without(items: Sequence[Item], positions: Iterable[int]) -> list[Item]:
    """The items, apart from those at these positions.

    >>> without("abcd", [2, 0])
    ['b', 'd']
    """
    kept: list[Item] = []
    for gap, next_gap in pairwise([-1, *sorted(positions), len(items)]):
        kept += items[gap + 1 : next_gap]
    return kept


def _floats(column: ColumnValues) -> list[float | None]:
    return [None if isinstance(value, str) else float(value) for value in column.values]


def _summary(label: str) -> str:
    return f"{quoted(label)} is a summary, not a point"
