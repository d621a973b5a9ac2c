"""In a sheet's text, a number that was stored as 1.125 must not be taken for 1125.

A number that the workbook kept as text is in as much doubt as a pasted one.
"""

import re

from linreg.table.cells import GROUPED

LIKE_THOUSANDS = rf"{GROUPED.pattern}(?!\d)"
_STORED = re.compile(rf"(?<![^\t\n]){LIKE_THOUSANDS}")  # Text that starts like this is quoted.
_KEPT_AS_TEXT = re.compile(rf"\d,\d|[^\t\n\d-]{LIKE_THOUSANDS}")


def settled(sheet: str) -> str:
    """Beside numbers kept as text, no one mark will do, so a stored 1.125 is written 1.1250."""
    return _STORED.sub(r"\g<0>0", sheet) if _KEPT_AS_TEXT.search(sheet) else sheet


def known_mark(sheet: str) -> str | None:
    """The decimal mark of a `settled` sheet, if its stored numbers need one."""
    return "." if _STORED.search(sheet) else None
