"""Tell apart tables that stand one under another. Each later one starts at its own header."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from linreg.table.cells.kinds import is_value
from linreg.table.layout import headers
from linreg.table.rows import LISTS, Row, Rows, why_no_points
from linreg.values import DataError

FEWEST = 3  # Fewer points than this, above a longer table, belong to its title.
MOST_TABLES = 50
_PLAIN_NUMBER = re.compile(r"(?!(19|20)\d\d$)-?\d+([.,]\d+)?")
_STARTS_AS_VALUE = re.compile(r"(?i)(rs)?\W{0,4}\d")


class Span(NamedTuple):
    """A table as positions among the rows: its header, and where its body starts and stops.

    `doubtful` are the rows in it that could as well be the header of another table.
    """

    header: int | None
    start: int
    stop: int
    doubtful: list[int]


def table(text: Rows, header_line: int | None) -> Span:
    return _first_table(text) if header_line is None else _table_under(text, header_line)


def _first_table(text: Rows) -> Span:
    """The first with enough points, or else the one with the most."""
    sizes = []
    for span in islice(_tables(text), MOST_TABLES):
        sizes.append((_size(text, span.start, span.stop), span))
        if sizes[-1][0] >= FEWEST:
            break
    if not sizes:
        raise DataError(why_no_points(text.rows))
    return max(sizes, key=lambda found: found[0])[1]


def _table_under(text: Rows, line: int) -> Span:
    """The one whose header the reader named, as far as any other header. Line 0 means none."""
    header = next((i for i, row in enumerate(text.rows) if row.line == line), None)
    if line and header is None:
        raise DataError(f"Line {line} cannot be the header, as no row starts there.")
    start = 0 if header is None else header + 1
    first = next(text.points(start), None)
    if first is None:
        raise DataError(why_no_points(text.rows[start:], line))
    stop, doubtful = _end(text, header, first)
    return Span(header, start, min([stop, *doubtful]), [])


def _tables(text: Rows) -> Iterator[Span]:
    start = 0
    while (first := next(text.points(start), None)) is not None:
        header = headers.first_header(text, start, first)
        top = first if header is None else header + 1
        while header is None and top > start and _is_part_filled(text, text.rows[top - 1]):
            top -= 1
        start, doubtful = _end(text, header, first)
        yield Span(header, top, start, doubtful)


def _end(text: Rows, header: int | None, first: int) -> tuple[int, list[int]]:
    """Where the next table or its title starts, and the doubtful rows before that."""
    rows, own = text.rows, None if header is None else text.rows[header]
    doubtful: list[int] = []
    for i in _interruptions(text, own, first):
        points = text.points_from(i + 1)
        if not _is_header(text, rows[i], own, points):
            continue
        if _is_set_apart(text, i, own, first, points[0]):
            while _is_title(rows[i - 1]):
                i -= 1
            return i, doubtful
        if all(map(rows[i].cell, points[0].values)) and not text.is_comment(rows[i]):
            doubtful.append(i)
    return len(rows), doubtful


def _interruptions(text: Rows, header: Row | None, first: int) -> Iterator[int]:
    """The rows worth a closer look: those that start as a header does, or hold no plain number.

    Years and the like are a point too, unless they come after a gap or a title.
    """
    rows, corner = text.rows, header.cells[0] if header else None
    column = rows[first].values[1]
    for i in range(first + 1, len(rows) - 1) if text.separator != LISTS else ():
        row = rows[i]
        if row.cells[0] == corner or headers.LABEL_HEADING.fullmatch(row.cells[0]):
            yield i
        elif not any(map(_PLAIN_NUMBER.fullmatch, row.cells)):
            follows_on = not text.follows_gap(row) and not _is_title(rows[i - 1])
            if not (follows_on and _STARTS_AS_VALUE.match(row.cell(column))):
                yield i


def _is_header(text: Rows, row: Row, own: Row | None, points: list[Row]) -> bool:
    """The table's `own` header again, or two or more names and nothing else over the points."""
    if not points or row.width < 2 or all(map(_PLAIN_NUMBER.fullmatch, row.cells)):
        return False
    if own and _words(row) == _words(own):
        return True
    if text.separator == " " and abs(row.width - points[0].width) > 1:  # A sentence.
        return False
    names = headers.names(row, points)
    return len(names) > 1 and all(row.cells[column].lower() in names for column in row.values)


def _is_set_apart(text: Rows, i: int, own: Row | None, first: int, point: Row) -> bool:
    """Whether more than its names shows that row `i` is not a row of this table."""
    row = text.rows[i]
    if _size(text, first, i) < FEWEST and not (own and _shape(text.rows[first]) == _shape(point)):
        return True  # What stands above is a title with numbers in it.
    shares_a_name = own and set(_words(row)) & set(_words(own))
    apart = text.follows_gap(row) or _is_title(text.rows[i - 1]) or shares_a_name
    return bool(apart) and not text.is_comment(row)


def _size(text: Rows, start: int, stop: int) -> int:
    """How many of the first points here are alike in shape. Sentences with numbers are not."""
    shapes = [_shape(text.rows[i]) for i in islice(text.points(start, stop), 10)]
    return max(map(shapes.count, shapes), default=0)


def _shape(point: Row) -> list[int]:
    return point.values[:2]


def _is_title(row: Row) -> bool:
    return row.width < 2 and not is_value(row.cells[0])


def _is_part_filled(text: Rows, row: Row) -> bool:
    return len(row.cells) > 1 and bool(row.values) and not text.is_comment(row)


def _words(row: Row) -> list[str]:
    return [cell.lower() for cell in row.cells if cell]
