"""A header is a row with names where the points under it have values."""

import re
from itertools import pairwise

from linreg.table.cells import as_number
from linreg.table.cells.kinds import is_word
from linreg.table.cells.units import is_known, is_measure
from linreg.table.rows import SAMPLE, Row, Rows

LABEL_HEADING = re.compile(r"(?i)name|label|student|pupil|item|state|region|country")
_YEAR = re.compile(r"(19|20)\d\d")
_THOUSANDS = re.compile(r"[1-3],?\d{3}\b")


def names(row: Row, points: list[Row]) -> set[str]:
    """The different names that the row has over the values of these points."""
    cells = {row.cell(column).lower() for point in points[:2] for column in point.values}
    if _values_are_names(row, points):
        return cells - {""}
    words = set(filter(is_word, cells))
    return words if len(words) > _measurements(row) else set()


def first_header(text: Rows, start: int, first: int) -> int | None:
    """Of the rows from `start` to the `first` with two values, the one with the most names."""
    rows = text.rows
    points, later = text.points_from(first), text.points_from(first + 1)
    above = range(max(start, first - SAMPLE), first)
    wordy = [i for i in above if _could_head(rows[i], points)]
    wordy = [i for i in wordy if not (i - 1 in wordy and _gives_units(rows[i], rows[i - 1]))]
    scores: dict[int, float] = {i: len(names(rows[i], points)) for i in wordy}
    if len(later) > 1 and len(own := names(rows[first], later)) > 1:
        scores[first] = len(own) + (-0.5 if _blends_in(rows[first], later[0]) else 0.5)

    # Of 'Name, Hours, Marks' and 'Cy, away, busy', the upper is the header. But with only two
    # columns, or only spaces between them, the upper is more likely to be a title.
    upper = points[0].width > 2 and text.separator != " "

    def rank(i: int) -> tuple[float, ...]:
        gaps = sum(map(text.follows_gap, rows[i + 1 : first + 1]))
        return scores[i], -gaps, rows[i].width >= points[0].width, -i if upper else i

    return max(scores, key=rank, default=None)


def is_units_row(row: Row) -> bool:
    """Like '(h), (out of 100)' or 'seconds, degrees C', under the names."""
    cells = [cell for cell in row.cells if cell.strip("-")]
    units = [cell for cell in cells if cell[0] in "([" or is_measure(cell.removeprefix("in "))]
    only_letters = all(len(unit) == 1 and unit.isalpha() for unit in units)  # 'L, t' are names.
    enough = len(cells) if only_letters else len(cells) / 2
    return len(units) >= enough and all(map(is_word, cells))


def numbers_the_columns(row: Row, points: list[Row]) -> bool:
    """The '1, 2, 3' or '(1), (2), (3)' under the header of an official table."""
    cells = row.cells[: row.width]
    bare = [cell.strip("()").lstrip("-") for cell in cells]  # A spreadsheet makes −1 of (1).
    if bare != [str(n) for n in range(1, len(cells) + 1)] or len(cells) < 2 or not points:
        return False
    if all(cell[0] == "(" for cell in cells):
        return True
    columns = [[point.cell(i) for point in points if point.cell(i)] for i in range(len(cells))]
    if len(cells) == 2:  # 1, 2 is a likely point, unless the other x are years.
        return all(map(_YEAR.fullmatch, columns[0]))
    small = re.compile(r"-?\d\d?([.,]\d+)?")
    return any(not any(map(small.fullmatch, column)) for column in columns)


def could_be_a_point(header: Row, points: list[Row]) -> bool:
    """Two years over two columns that are mostly of their size: '2000, 2005' and '1500, 1600'."""
    if len(header.values) != 2 or _sorts(header) != {"year"}:
        return False
    alike = [p for p in points if all(_THOUSANDS.match(p.cell(i)) for i in header.values)]
    return len(alike) * 2 >= len(points) > 0 and not LABEL_HEADING.fullmatch(header.cells[0])


def _could_head(row: Row, points: list[Row]) -> bool:
    """A lone cell is a title. 'NA, NA' is a row with no values, but 'Absent, Late' may be names."""
    filled = sum(map(bool, row.cells))
    if filled < 2 and (len(row.cells) != 2 or row.cells[0]):
        return False
    said = {row.cell(column).lower() for column in points[0].values}
    return bool(names(row, points)) or sum(map(str.isalpha, said)) > 1


def _gives_units(row: Row, above: Row) -> bool:
    """Names may have their units under them. A title like 'Mass = 5 g, g = 9.8' may not."""
    return is_units_row(row) and not above.values and "=" not in "".join(above.cells)


def _values_are_names(row: Row, points: list[Row]) -> bool:
    """As in 'Name, 1, 2', or pandas's ', 0, 1', or where they are unlike the values below."""
    corner = row.cells[0]
    numbered = LABEL_HEADING.fullmatch(corner) and row.cells[1:3] == ["1", "2"]
    if numbered or row.cells[:3] == ["", "0", "1"]:
        return all(point.cells[0] != corner for point in points)
    sorts = _sorts(row)
    if len(row.values) < 2 or len(sorts) > 1 or sorts == {""} or _sort_goes_on(row, points):
        return False
    return sorts != {"year"} or _are_near([int(row.cells[column]) for column in row.values])


def _sort_goes_on(row: Row, points: list[Row]) -> bool:
    """Whether a whole point, or a whole column, is of the row's one sort too."""
    sorts = _sorts(row)
    columns = (Row(0, [point.cell(column) for point in points]) for column in row.values)
    return any(_sorts(other) == sorts for other in [*points, *columns])


def _are_near(years: list[int]) -> bool:
    return len(years) > 3 or all(0 < abs(a - b) <= 10 for a, b in pairwise(years))


def _sorts(row: Row) -> set[str]:
    return {_sort(row.cells[column]) for column in row.values}


def _sort(value: str) -> str:
    """A "year", a "date", a "phrase" like '2019 sales', or else the number's unit, if any."""
    number = as_number(value)
    if number is None:
        return "date"
    if _YEAR.fullmatch(value):
        return "year"
    return "phrase" if number.unit and not is_known(number.unit) else number.unit


def _measurements(row: Row) -> int:
    """How many of its values could hardly be names."""
    return sum(_sort(row.cells[column]) not in {"year", "date", "phrase"} for column in row.values)


def _blends_in(row: Row, point: Row) -> bool:
    """Whether the row could be a point too, as '2000, 2005' could above '1500, 1600'."""
    alike = _measurements(row) or any(map(_THOUSANDS.match, point.cells))
    return bool(alike) and not LABEL_HEADING.fullmatch(row.cells[0])
