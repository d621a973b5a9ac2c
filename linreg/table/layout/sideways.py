"""A textbook's table has a row of x above a row of y. It is turned to run down."""

from itertools import zip_longest

from linreg.table.cells.kinds import is_value
from linreg.table.limits import MOST_COLUMNS, TOO_WIDE
from linreg.table.rows import LISTS, SAMPLE, Row
from linreg.values import DataError


def is_sideways(header: Row | None, body: list[Row]) -> bool:
    """A few long rows, each starting with its name."""
    rows = [row for row in body[:SAMPLE] if row.width > 1]
    if not 2 <= len(rows) <= 4:
        return False
    labels = [row.cells[0].lower() for row in rows]
    labelled = not any(map(is_value, labels))
    points = max(len(row.values) for row in rows)
    if header:
        return labelled and len(rows) == 2 and points >= 4
    return labels == ["x", "y"] or (points > len(rows) and (labelled or len(rows) == 2))


def turned(rows: list[Row], separator: str) -> tuple[Row | None, list[Row]]:
    """The header, if the rows start with names, and a row for each column."""
    if len(rows) > MOST_COLUMNS:
        raise DataError(f"Turned sideways, each row is a column. {TOO_WIDE}")
    data = [row for row in rows if len(row.values) > 1]
    if separator in {" ", LISTS} and len({len(row.cells) for row in data}) > 1:
        sizes = " and ".join(f"line {r.line} has {sum(map(is_value, r.cells))}" for r in data[:4])
        raise DataError(f"The rows need the same number of values, but {sizes}.")
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    first, *rest = [Row(rows[0].line, list(cells)) for cells in columns if any(cells)]
    return (None, [first, *rest]) if first.values else (first, rest)
