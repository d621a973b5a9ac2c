"""Cut lines into cells, once the separator is known."""

import csv
import re
from collections.abc import Iterator

from linreg.table.cells import as_number
from linreg.table.cells.kinds import has_two_values
from linreg.table.rows import PAIRS, Row
from linreg.table.text import spaces
from linreg.values import DataError

STAMP = re.compile(r"^(\d\d:\d\d:\d\d\.\d+) -> ")  # As a serial monitor puts before each line.
_PAIR = re.compile(r"[(\[]([^()\[\]]*?)(?:; ?|, |,(?![^()]*(?:;|, )))([^()\[\]]*)[)\]]")


def cut(lines: list[str], separator: str, sample: list[str]) -> Iterator[Row]:
    """The `sample` of the whole text shows how its lines are written."""
    if separator == PAIRS:
        return (Row(n, cells) for n, line in enumerate(lines, 1) for cells in _pairs(line))
    if any(map(STAMP.match, sample)):
        lines = [STAMP.sub(rf"\1{separator}", line) for line in lines]
    if separator == " ":
        width = spaces.usual_width(sample)
        return (Row(n, spaces.cut(line, width)) for n, line in enumerate(lines, 1))
    if separator == "|":
        return _markdown(lines)
    if separator == "→":
        lines = [line.replace("->", "→") for line in lines]
    if separator == ",":
        lines = [line.rstrip("; ") for line in lines]
    return _delimited(lines, separator)


def _markdown(lines: list[str]) -> Iterator[Row]:
    inner = (line.strip().removeprefix("|").removesuffix("|") for line in lines)
    rows = _delimited([line.replace("\\|", "¦") for line in inner], "|")
    return (Row(row.line, list(map(_without_bold, row.cells))) for row in rows)


def _delimited(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if reader.line_num > start:
                _refuse_open_quote(cells, separator, start)
            yield Row(start, list(map(str.strip, cells)))
            start = reader.line_num + 1
    except csv.Error:
        raise DataError(f"Line {start} has a very long cell, or a quote left open.") from None


def _refuse_open_quote(cells: list[str], separator: str, line: int) -> None:
    """A cell may run over several lines, but not over lines that look like rows of the table."""
    for swallowed in (part for cell in cells for part in cell.split("\n")[1:]):
        inner = [cell.strip('" ') for cell in swallowed.split(separator)]
        if len(inner) >= len(cells) and has_two_values(inner):
            raise DataError(
                f'Line {line} opens a quote (") that runs over the next rows. Remove it.'
            )


def _without_bold(cell: str) -> str:
    bold = cell.startswith("**") and cell.endswith("**") and cell.strip("*")
    return cell[2:-2].strip() if bold else cell


def _pairs(line: str) -> list[list[str]]:
    """The points of '(1, 40), (2, 45)'. Anything else with a digit in it is a row of its own."""
    parts = re.split(r"([(\[][^()\[\]]{0,200}[)\]])", line)
    rows = []
    for part in parts:
        if pair := _PAIR.fullmatch(part):
            three = pair[2].count(",") and not as_number(pair[2].strip())
            rows.append([part] if three else [pair[1].strip(), pair[2].strip()])
        elif re.search(r"\w" if len(parts) == 1 else r"\d|\(", part):
            rows.append([cell.strip() for cell in part.strip(" ,;").split(",")])
    return rows or [[line.strip(" ,;[]{}")]]
