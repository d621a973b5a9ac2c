"""Read a table as people type, paste or save it. When in doubt, ask rather than guess.

The work goes in stages, each with one rule. They all rely on `cells`, which reads a single cell.

| Stage | Gives | Rule |
| --- | --- | --- |
| `files` | Text | A workbook's sheet becomes text too |
| `text` | Rows | The separator is the mark that makes the best table |
| `layout` | One table | A header has names where the points under it have values |
| `choice` | x and y | They are found only if no other columns could be meant |
| `columns` | Values | A column has one decimal mark and one unit |
| `points` | A `Table` | Each row gives a point, or the reason that it does not |
"""

from collections.abc import Iterable

from linreg.table.cells import quoted
from linreg.table.cells.dates import ORDERS
from linreg.table.choice import choose
from linreg.table.files import choose_sheet, decode, is_workbook, sheets_in
from linreg.table.files.stored import known_mark
from linreg.table.points import Skipped, Table, read_points
from linreg.table.raw import RawTable
from linreg.values import DataError

__all__ = ["Skipped", "Table", "decode", "read_table"]


def read_table(
    text: str | bytes,
    x: str | int | None = None,
    y: str | int | None = None,
    decimal: str | None = None,
    *,
    dates: str | None = None,
    header: int | None = None,
    sideways: bool | None = None,
    leave_out: Iterable[int] = (),
    keep: Iterable[int] = (),
    sheet: str | None = None,
) -> Table:
    r"""Read two columns of numbers from text, or from the bytes of a file or an .xlsx workbook.

    Choose columns by name or by position from 0; a table with just two columns of numbers needs
    no choice. `decimal` is "." or ",", and settles numbers like 1,200 when nothing else does.
    `dates` is "dmy" or "mdy". Raises `DataError` if the table cannot be read, or could be read in
    two ways.

    The rest overrule what would be decided: the `header`'s line (0 for none), whether the table
    runs `sideways`, the lines to `leave_out` or to `keep`, and a workbook's `sheet`.

    Examples:
        >>> table = read_table("Hours,Marks\n1,40\n2,absent\n3,50\n4,12", leave_out=[5])
        >>> table.x, table.y
        ([1, 3], [40, 50])
        >>> print(table.skipped[0])
        Line 3: Marks is “absent”, not a number.
    """
    if not isinstance(text, str | bytes):
        raise DataError(f"A table must be text, or a file's bytes, not {type(text).__name__}.")
    if decimal not in {None, ".", ","}:
        raise DataError('The decimal mark must be "." or ",".')
    if dates not in {None, *ORDERS}:
        raise DataError('The order of dates must be "dmy" or "mdy".')
    if isinstance(header, bool) or not isinstance(header, int | None):
        raise DataError("The header must be a line's number, or 0 for none.")
    sheets = sheets_in(text) if isinstance(text, bytes) else {"": text}
    sheet = choose_sheet(sheets, sheet)
    if isinstance(text, bytes) and is_workbook(text):
        decimal = decimal or known_mark(sheets[sheet])
    raw = RawTable(sheets[sheet], header, sideways)
    left_out, kept = raw.positions(leave_out), raw.positions(keep)
    if left_out & kept:
        raise DataError(f"{raw.row_name(min(left_out & kept))} cannot be both kept and left out.")
    points = read_points(raw, choose(raw, x, y), decimal, dates, left_out)
    for row in sorted(kept):
        if fault := points.fault(row):
            raise DataError(f"{raw.row_name(row)} cannot be kept: {fault}.")
    table = points.table(points.unused(left_out, kept))
    if len(sheets) > 1:
        table.notes.append(
            f"This is the sheet {quoted(sheet)}, of {', '.join(map(quoted, sheets))}."
        )
    return table
