"""Read two columns row by row. Each row gives a point, or the reason that it does not."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from linreg.table import summaries
from linreg.table.cells import quoted
from linreg.table.columns import ColumnValues, NumberColumn, Value, read_dates
from linreg.table.headers import numbers_the_columns
from linreg.table.kinds import is_value
from linreg.table.labels import any_labels, own_labels
from linreg.table.raw import RawTable
from linreg.table.rows import SAMPLE, Row
from linreg.table.units import unit_key
from linreg.values import DataError

LEFT_OUT = "you left it out"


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
        labels = own_labels(raw, columns)
        self.reasons = self._misshapen() | summaries.plainly_labelled(labels, raw.names)
        self.x, self.y = self._read({*self.reasons, *ignored}, decimal, dates)
        self.notes += dict.fromkeys(self.x.notes + self.y.notes)
        self._find_summaries(labels)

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
        x, y = (
            [v for i, v in enumerate(column.values) if i not in unused and not isinstance(v, str)]
            for column in (self.x, self.y)
        )
        labels = map(self._label, self.columns, (self.x.unit, self.y.unit))
        return Table(x, y, next(labels), next(labels), skipped, list(self.notes))

    def _label(self, position: int, unit: str) -> str:
        name = self.raw.names[position]
        unit = unit or Row(0, self.raw.layout.units).cell(position)
        said = re.findall(r"[(\[]([^()\[\]]*)", name)
        repeated = any(unit_key(unit) == unit_key(part.removeprefix("in ")) for part in said)
        return f"{name} ({unit})" if unit and not repeated else name

    def _misshapen(self) -> dict[int, str]:
        """Rows that are no data, or whose values may stand in the wrong columns."""
        raw, reasons = self.raw, {}
        header, width = raw.layout.header, len(raw.names)
        room = max(width, len(header.cells) if header and raw.text.separator != " " else 0)
        end = 1 + max([*self.columns, *(i for i, kind in enumerate(raw.kinds) if kind != "text")])
        for i, row in enumerate(raw.rows):
            if raw.by_line and row.cells[0][:1] in "#%/" and raw.text.is_comment(row):
                reasons[i] = "it is a comment"
            elif len(row.cells) > room and row.width > room and any(map(is_value, row.cells[end:])):
                reasons[i] = f"it has {row.width} cells, but the table has {width} columns"
            elif raw.text.separator == " " and len(row.cells) < end:
                reasons[i] = "a value is missing"
        if header and raw.rows and numbers_the_columns(raw.rows[0], raw.rows[1:SAMPLE]):
            reasons[0] = "it numbers the columns"
        return reasons

    def _read(
        self, ignored: set[int], decimal: str | None, dates: str | None
    ) -> list[ColumnValues]:
        raw, numbers, read = self.raw, {}, {}
        for position in self.columns:
            name, cells = raw.names[position], raw.cells(position)
            trusted = [cell for i, cell in enumerate(cells) if i not in ignored]
            if raw.kinds[position] == "dates":
                read[position] = read_dates(name, cells, trusted, dates)
            else:
                numbers[position] = NumberColumn(name, cells, trusted, raw.layout.sideways)
        for position, column in numbers.items():
            beside = next((other for other in numbers.values() if other is not column), None)
            read[position] = column.read(raw.text.separator, decimal, beside)
        return [read[position] for position in self.columns]

    def _find_summaries(self, labels: list[str]) -> None:
        """Those that only their numbers give away."""
        raw, reasons = self.raw, self.reasons
        x, y = (
            [None if isinstance(value, str) else float(value) for value in column.values]
            for column in (self.x, self.y)
        )
        pairs = list(zip(x, y, strict=True))
        texts = [i for i, kind in enumerate(raw.kinds) if kind == "text" and i not in self.columns]
        doubtful = summaries.doubtful(labels)
        suspects = {i: label for i, label in enumerate(labels) if label in doubtful}
        for position in texts[:3]:  # As in 'North, Total'.
            cells = raw.cells(position)
            said = set(filter(summaries.SAYS_TOTAL.fullmatch, set(cells)))
            suspects |= {i: cell for i, cell in enumerate(cells) if cell in said}
        if raw.rows and summaries.doubtful([margin := raw.rows[-1].cell(len(raw.names))]):
            suspects[len(pairs) - 1] = margin  # 'Mean', written beside the last row.
        if suspects := {i: label for i, label in suspects.items() if i not in reasons}:
            reasons |= summaries.borne_out(suspects, pairs, set(reasons))
        named = labels if any(labels) else any_labels(raw, texts)
        reasons |= summaries.totals(named, pairs, set(reasons))
        for i, pair in enumerate(pairs):
            if None in pair:
                reasons.setdefault(i, self.fault(i) or "")
        used = [i for i in range(len(pairs)) if i not in reasons]
        if used and all(summaries.ends_with_total([v[i] or 0 for i in used]) for v in (x, y)):
            reasons[used[-1]] = "it is the total of the rows above"
        self._note_doubts([i for i in used if labels[i] in doubtful and " " in labels[i]], labels)

    def _note_doubts(self, suspects: list[int], labels: list[str]) -> None:
        """Say what was decided about rows that could be read another way."""
        rows = self.raw.rows
        self.notes += [
            f"{quoted(labels[i])}, on line {rows[i].line}, was taken for a name, not a summary."
            for i in suspects[:3]
        ]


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
    raw.ask_if_two_tables(left_out)
    try:
        return read(raw, columns, decimal, dates)
    except DataError:
        if not left_out:
            raise
    return Points(raw, columns, decimal, dates, left_out)
