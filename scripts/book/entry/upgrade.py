"""A table saved in format 1 keeps the header, columns and decimal mark that it was shown with."""

import re
from contextlib import suppress

from linreg.table.cells import as_number, is_missing
from linreg.table.choice import numbers_rows
from linreg.table.columns.marks import DecimalMarkError
from linreg.table.points import Points
from linreg.table.raw import RawTable
from linreg.table.rows import SAMPLE
from linreg.table.text import lines_of
from linreg.values import DataError

# Format 1's edition did not read (310), 600[3], 5×10^3, 18/20, ?50 or 800 sq ft as numbers.
_READ_ONLY_NOW = re.compile(r"[(\[*†‡^?]|\d/\d|[×x] ?10|\d.*[^\W\d] +[^\W\d]|[₹$£€] *-$")


def as_shown(fields: dict[str, str]) -> dict[str, str]:
    """The fields, with the choices that were then made unasked."""
    if "text" not in fields:
        return fields
    fields = fields | {"text": "\n".join(lines_of(fields["text"]))}
    with suppress(DataError):
        raw = RawTable(fields["text"])
        x, y = _columns(raw, fields)
        fields |= {"x": str(x), "y": str(y)}
        if raw.layout.doubtful_header:
            fields["header"] = str(raw.layout.doubtful_header)
        try:
            Points(raw, (x, y), fields.get("decimal") or None)
        except DecimalMarkError:
            fields |= _mark(raw)
    return fields


def _columns(raw: RawTable, fields: dict[str, str]) -> tuple[int, int]:
    """Those chosen, or else the first columns of plain numbers."""
    first = raw.layout.turned_headers  # The header of a sideways table was not among its columns.
    asked = [int(fields[axis]) + first if fields.get(axis) else None for axis in "xy"]
    asked = [i if i is not None and i < len(raw.names) else None for i in asked]
    found = [i for i in range(first, len(raw.names)) if _held_numbers(raw, i)]
    measured = [i for i in found if not numbers_rows(raw, i)]
    usable = measured if len(measured) >= 2 else found
    if [raw.names[i].lower() for i in usable] == ["y", "x"]:
        usable.reverse()
    spare = [i for i in usable if i not in asked]
    if len(spare) < asked.count(None):
        raise DataError("No line was shown.")
    x, y = (spare.pop(0) if i is None else i for i in asked)
    return x, y


def _held_numbers(raw: RawTable, position: int) -> bool:
    cells = [row.cell(position) for row in raw.rows[:: 1 + len(raw.rows) // SAMPLE]]
    numbers = sum(bool(as_number(cell)) and not _READ_ONLY_NOW.search(cell) for cell in cells)
    said = sum(not is_missing(cell) for cell in cells)
    return numbers > 0 and numbers * 2 >= said and raw.kinds[position] != "dates"


def _mark(raw: RawTable) -> dict[str, str]:
    """Any column could settle the decimal mark, not just the two in use."""
    numbers = (as_number(cell) for row in raw.rows[:SAMPLE] for cell in row.cells)
    shown = {mark for n in numbers if n and len(n.readings) == 1 for mark in n.readings}
    return {"decimal": shown.pop()} if len(shown) == 1 else {}
