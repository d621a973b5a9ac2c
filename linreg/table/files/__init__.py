"""What a file holds: text, or a workbook's sheets."""

from contextlib import suppress

from linreg.table.cells import quoted
from linreg.table.limits import MOST_BYTES, TOO_LARGE
from linreg.table.raw import RawTable
from linreg.table.rows import SAMPLE
from linreg.table.text import NOT_TEXT, refuse_binary
from linreg.values import DataError


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheets_in(data: bytes) -> dict[str, str]:
    """The text of each sheet by name. A text file is one sheet with no name."""
    if len(data) > MOST_BYTES:
        raise DataError(TOO_LARGE)
    if is_workbook(data):
        # Most readers never need to download openpyxl.
        from linreg.table.files.workbook import sheets

        found = sheets(data)
    else:
        found = {"": decode(data)}
    if not any(text.strip("\ufeff \t\r\n") for text in found.values()):
        raise DataError("The file is empty, so there are no numbers to fit.")
    return found


def choose_sheet(sheets: dict[str, str], name: str | None) -> str:
    """The sheet with that name in any letter case, or else the first that holds a table."""
    if name is None:
        for title, text in sheets.items() if len(sheets) > 1 else ():
            with suppress(DataError):
                top = RawTable("\n".join(text.split("\n")[:SAMPLE]))
                if len(top.rows) > 1 and sum(kind != "text" for kind in top.kinds) > 1:
                    return title
        return next(iter(sheets))
    if "" in sheets:
        raise DataError("Only a workbook has sheets to choose from.")
    for title in sheets:
        if title.strip().lower() == str(name).strip().lower():
            return title
    listed = ", ".join(map(quoted, sheets))
    raise DataError(f"There is no sheet {quoted(str(name))}. Choose from {listed}.")


def decode(data: bytes) -> str:
    """The text in a file saved as UTF-8, UTF-16 or Windows-1252."""
    from ftfy import guess_bytes  # Only files need it, so `import linreg` does not.

    try:
        text = guess_bytes(data)[0]
    except UnicodeError:
        raise DataError(NOT_TEXT) from None
    refuse_binary(text)
    return text
