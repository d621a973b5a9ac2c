"""One fit of the reader's table, with all that was decided on the way to it."""

import math
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import cache, lru_cache

from book.results.changes import Change
from linreg.fitting import fit
from linreg.line import Fit
from linreg.table import Table
from linreg.table.columns import Value
from linreg.table.points import without
from linreg.text import number
from linreg.values import Column, DataError, column, in_lowest_terms, paired


class Record:
    """`readings` are the rows in use, `table` is what they were changed into, and `line` fits it.

    `whole` also has the rows that the reader left out. A row is known by its position there.
    """

    def __init__(
        self,
        whole: Table,
        left_out: Sequence[int] = (),
        changes: tuple[Change, Change] = (Change(), Change()),
        through_origin: bool = False,
    ) -> None:
        self.whole, self.left_out, self.through_origin = whole, left_out, through_origin
        x, y = without(whole.x, left_out), without(whole.y, left_out)
        self.readings = Table(x, y)
        self.table = Table(
            _changed(x, changes[0], whole.x_label), _changed(y, changes[1], whole.y_label)
        )
        self._label(changes)
        self.line = fit(
            self.table.x if changes[0].alters else _exact_without(whole.x, left_out),
            self.table.y if changes[1].alters else _exact_without(whole.y, left_out),
            through_origin=through_origin,
        )
        self.aside = self._aside()
        self.aside_columns = (
            column(x for x, _ in self.aside.values()),
            column(y for _, y in self.aside.values()),
        )
        self.line_with_all = self._line_with_all()
        self.reading_columns = cache(lambda: paired(x, y))  # Only a fit to logs draws these.

    def renamed(self, changes: tuple[Change, Change]) -> "Record":
        """The same numbers, shared and not worked out again, under these changes' names."""
        record = copy(self)
        record._label(changes)
        return record

    @property
    def used(self) -> list[int]:
        """The row of each point that is fitted."""
        return without(range(len(self.whole.x)), self.left_out)

    @property
    def labels(self) -> tuple[str, str]:
        return self.table.x_label, self.table.y_label

    @property
    def worked_out(self) -> list[tuple[str, list[Value]]]:
        """The columns of `table` that are not simply the readings, with their labels."""
        both = zip(self.labels, self.table[:2], (self.x_change, self.y_change), strict=True)
        return [(label, values) for label, values, change in both if change.alters]

    def point(self, row: int) -> tuple[Fraction, Fraction] | None:
        """Where a row is plotted."""
        if row in self.aside:
            xs, ys = self.aside_columns
            position = list(self.aside).index(row)
        elif row not in self.left_out:
            xs, ys = self.line.exact.x, self.line.exact.y
            position = row - sum(other < row for other in self.left_out)
        else:
            return None
        return xs[position], ys[position]

    def _label(self, changes: tuple[Change, Change]) -> None:
        self.x_change, self.y_change = changes
        x_read, y_read = self.whole.x_label, self.whole.y_label
        x_label, y_label = self.x_change.label(x_read), self.y_change.label(y_read)
        self.table = self.table._replace(x_label=x_label, y_label=y_label)
        self.readings = self.readings._replace(
            x_label=x_read if self.x_change.alters else x_label,
            y_label=y_read if self.y_change.alters else y_label,
        )

    def _aside(self) -> dict[int, tuple[Value, Value]]:
        """The changed point of each row that was left out, if it has one."""
        xs = self.x_change.applied([self.whole.x[row] for row in self.left_out])
        ys = self.y_change.applied([self.whole.y[row] for row in self.left_out])
        points = zip(self.left_out, xs, ys, strict=True)
        return {row: (x, y) for row, x, y in points if x is not None and y is not None}

    def _line_with_all(self) -> Fit | None:
        """The line if the rows that were left out were put back."""
        if self.aside:
            line, (x, y) = self.line.exact, self.aside_columns
            with suppress(DataError):
                every = _joined(line.x, x), _joined(line.y, y)
                return fit(*every, through_origin=self.through_origin)
        return None


def _exact_without(readings: list[Value], left_out: Sequence[int]) -> Column:
    """Leaving out another row does not make all the readings exact again."""
    every = _exact(tuple(readings))
    return in_lowest_terms(without(every.whole, left_out), every.scale)


_exact = lru_cache(maxsize=2)(column)


def _joined(first: Column, second: Column) -> Column:
    scale = math.lcm(first.scale, second.scale)
    whole: list[int] = []
    for part in (first, second):
        times = scale // part.scale
        whole += [value * times for value in part.whole] if times > 1 else part.whole
    return Column(whole, scale)


def _changed(readings: list[Value], change: Change, label: str) -> list[Value]:
    if not change.alters:
        return readings
    values = change.applied(readings)
    if None not in values:
        return [value for value in values if value is not None]
    why = change.then.needs or "The outcome is too large to work with."
    raise DataError(
        f"“{label}” has the value {number(readings[values.index(None)])}, so "
        f"“{change.label(label)}” cannot be worked out. {why} Leave that row out, or choose "
        "another change."
    )
