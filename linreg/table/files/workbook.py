"""An .xlsx workbook's sheets as text, with a tab between cells and a line for each row."""

import io
import re
import warnings
from datetime import datetime, time, timedelta
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from linreg.table.files.stored import LIKE_THOUSANDS, settled
from linreg.table.limits import MOST_BYTES, MOST_ROWS, TOO_LARGE, TOO_LONG
from linreg.values import DataError

UNZIPPED = f"Unzipped, the workbook is too large. {TOO_LARGE}"
DAMAGED = (
    "This file could not be opened as an .xlsx workbook. "
    "Copy the cells and paste them, or save the sheet as CSV UTF-8."
)
EXCEL_ROWS = 2**20
_NEEDS_QUOTES = re.compile(rf'^["#]|[,;|]|^{LIKE_THOUSANDS}')


def sheets(data: bytes) -> dict[str, str]:
    """Each sheet that is neither hidden nor empty, by name."""
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MOST_BYTES:
            raise DataError(UNZIPPED)
        with warnings.catch_warnings(action="ignore"):  # About styles and charts, not cells.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            found, room = {}, MOST_BYTES
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    found[sheet.title], room = _text(sheet, room)
    except DataError:
        raise
    except Exception as error:  # A damaged file can make openpyxl raise almost anything.
        raise DataError(DAMAGED) from error
    return {name: settled(text) for name, text in found.items() if text}


def _text(sheet: Any, room: int) -> tuple[str, int]:
    """The sheet, and how much of the `room` for characters is left."""
    sheet.reset_dimensions()  # Some programs record a wrong size.
    lines = {}
    for number, row in enumerate(islice(sheet.iter_rows(), EXCEL_ROWS)):
        cells = []
        for cell in row:
            cells.append("" if cell.value is None else _written(cell.value, cell.number_format))
            room -= len(cells[-1]) + 1
            if room < 0:
                raise DataError(UNZIPPED)
        if any(cells):
            lines[number] = "\t".join(cells)
            if number > 2 * MOST_ROWS:
                raise DataError(TOO_LONG)
    return "\n".join(lines.get(n, "") for n in range(max(lines, default=-1) + 1)), room


def _written(value: object, style: str) -> str:
    """The value in full, in a form that can be read in only one way."""
    style = re.sub(r'"[^"]*"|\\.|\[[^\]]*\]', "", style or "").lower()
    if isinstance(value, float | int) and not isinstance(value, bool):
        return f"{value * 100:.15g}%" if "%" in style else f"{value:.15g}"
    if isinstance(value, datetime):
        if "y" in style and "d" not in style:
            return f"{value:%b %Y}"
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, time) and "h" not in style:  # A stopwatch's mm:ss.
        value = datetime.combine(datetime.min, value) - datetime.min
    if isinstance(value, timedelta):
        return f"{value.total_seconds():.15g} s"
    text = " ".join(str(value).split())
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
