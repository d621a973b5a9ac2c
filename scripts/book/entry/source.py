"""The reader's text and their choices about it. Each stage is worked out only when it changes."""

from bisect import bisect
from dataclasses import dataclass
from functools import cached_property, lru_cache

from linreg.table import Table
from linreg.table.choice import choose
from linreg.table.points import LEFT_OUT, Points, read_points, without
from linreg.table.raw import RawTable
from linreg.values import DataError


@dataclass(frozen=True)
class Source:
    """Everything that decides the points. What cannot be read raises `DataError`.

    `left_out` and `put_back` hold the numbers that the grid shows beside the rows.
    """

    text: str
    header: int | None = None
    sideways: bool | None = None
    x: int | None = None
    y: int | None = None
    decimal: str | None = None
    dates: str | None = None
    left_out: frozenset[int] = frozenset()
    put_back: frozenset[int] = frozenset()

    @property
    def raw(self) -> RawTable:
        found = _raw(self.text, self.header, self.sideways)
        if isinstance(found, DataError):
            raise found.with_traceback(None)
        return found

    @cached_property
    def columns(self) -> tuple[int, int]:
        """The reader's choice, as far as it still makes sense for this table."""
        width = len(self.raw.names)
        x, y = (i if i is not None and i < width else None for i in (self.x, self.y))
        return choose(self.raw, x, y)

    @property
    def points(self) -> Points:
        if isinstance(self._points, DataError):
            raise self._points.with_traceback(None)
        return self._points

    @cached_property
    def unused(self) -> dict[int, str]:
        return self.points.unused(self.positions(self.left_out), self.positions(self.put_back))

    @cached_property
    def table(self) -> Table:
        return self.points.table(self.unused)

    @cached_property
    def whole_rows(self) -> list[int]:
        """The rows in use, and those that would be if the reader had not left them out."""
        return without(range(len(self.raw.rows)), self._skipped)

    @cached_property
    def whole(self) -> tuple[Table, list[int]]:
        """The points of `whole_rows`, and which of them are left out."""
        skipped = list(self._skipped)
        left_out = [row - bisect(skipped, row) for row in self.unused if row not in self._skipped]
        return self.points.table(self._skipped) if left_out else self.table, left_out

    def positions(self, numbers: frozenset[int]) -> frozenset[int]:
        return self.raw.positions(numbers & self.raw.places.keys() if numbers else ())

    @cached_property
    def _skipped(self) -> dict[int, str]:
        return {row: reason for row, reason in self.unused.items() if reason != LEFT_OUT}

    @cached_property
    def _points(self) -> Points | DataError:
        try:
            left_out = self.positions(self.left_out)
            return read_points(self.raw, self.columns, self.decimal, self.dates, left_out, _read)
        except DataError as error:
            return error


@lru_cache(maxsize=1)
def _raw(text: str, header: int | None, sideways: bool | None) -> RawTable | DataError:
    """A refusal is remembered too, as each redrawing asks many times."""
    try:
        return RawTable(text, header, sideways)
    except DataError as error:
        return error


_read = lru_cache(maxsize=1)(Points)
source = lru_cache(maxsize=1)(Source)
