"""Read a column as a whole: one decimal mark and one unit, decided by all of its cells.

Only the `trusted` cells count as evidence, which those of a summary do not.
"""

import re
from collections import Counter
from decimal import Decimal
from typing import NamedTuple

from linreg.table.cells import as_number, quoted
from linreg.table.cells.units import MONEY, is_known, is_multiple, unit_key
from linreg.table.columns.counting import count_dates
from linreg.table.columns.marks import Clues, Evidence, are_few, decimal_mark
from linreg.values import DataError, exact

Value = int | float | Decimal
_LOSS = re.compile(r"^\D*\(.*\)|\d-$|^- \d")
_PLAIN = re.compile(r"(?:-?[0-9]++(?:\.[0-9]++)?+\n)++")


class Cells(NamedTuple):
    """One column as it is written."""

    name: str
    all: list[str]
    trusted: list[str]


class ColumnValues(NamedTuple):
    """Each cell's number, or else the reason that it has none."""

    values: list[Value | str]
    unit: str
    notes: tuple[str, ...] = ()


def read_dates(cells: Cells, order: str | None) -> ColumnValues:
    numbers, unit, notes = count_dates(cells.name, cells.trusted, order)
    values = [
        _value(f"{numbers[cell].normalize():f}", cells.name)
        if cell in numbers
        else _unread(cells.name, cell, "not a date or time like the others")
        for cell in cells.all
    ]
    return ColumnValues(values, unit, notes)


def read_numbers(cells: Cells, clues: Clues, sideways: bool) -> ColumnValues:
    if _are_plain(cells.all, clues):  # Most columns, so it pays to answer them first.
        return ColumnValues([float(cell) if "." in cell else int(cell) for cell in cells.all], "")
    name = cells.name
    numbers = {cell: as_number(cell) for cell in dict.fromkeys(cells.all)}
    evidence = [(cell, number) for cell in cells.trusted if (number := numbers[cell])]
    _ask_about_bullets(name, evidence)
    unit, spellings = _shared_unit(evidence, sideways)
    _refuse_mixed_units(name, evidence, unit, spellings)
    mark = decimal_mark(name, evidence, clues)

    def read(cell: str) -> Value | str:
        number = numbers[cell]
        if number is None:
            return _unread(name, cell, "not a number")
        if mark not in number.readings or number.unit not in spellings:
            return _unread(name, cell, "which is not written like the others")
        return _value(number.readings[mark], name)

    loss = next((cell for cell, _ in evidence if _LOSS.search(cell)), None)
    notes = (f"In {quoted(name)}, {quoted(loss)} was read as negative.",) if loss else ()
    return ColumnValues(list(map(read, cells.all)), unit.strip("? "), notes)


def _are_plain(cells: list[str], clues: Clues) -> bool:
    """Whether all are short numbers like -2.5, and nothing suggests that 1.200 could be 1200."""
    text = "\n".join(cells) + "\n"
    short = max(map(len, cells), default=0) <= 15 and text.count("\n") == len(cells)
    if not (short and _PLAIN.fullmatch(text)):
        return False
    if "." not in text or re.search(r"\.(?!\d{3}\n)", text):
        return True
    commas = clues.separator == ";" or re.search(r"[,，٫]|\.\d{3}\.", " ".join(clues.beside))
    return text.count(".") == len(cells) and (clues.given == "." or not (clues.given or commas))


def _ask_about_bullets(name: str, evidence: Evidence) -> None:
    if len(evidence) > 1 and all(cell.startswith("- ") for cell, _ in evidence):
        raise DataError(
            f"In the column {quoted(name)}, every value starts like {quoted(evidence[0][0])}. "
            "If the dashes only mark a list, remove them. If they are minus signs, remove the "
            "space after each."
        )


def _shared_unit(evidence: Evidence, sideways: bool) -> tuple[str, set[str]]:
    """The column's unit as most cells spell it, and every spelling that can stand for it."""
    units = [number.unit for _, number in evidence]
    spelt = Counter(filter(None, units))
    if not spelt:
        return "", {""}
    [(unit, _)] = spelt.most_common(1)
    same = {spelling for spelling in spelt if unit_key(spelling) == unit_key(unit)}
    said, unsaid = sum(spelt[spelling] for spelling in same), units.count("")
    # People leave the unit off some cells, or write it only on the first, or to end a line.
    said_once = said == 1 and is_known(unit) and unit in (units[0], sideways and units[-1])
    if not is_multiple(unit) and (unit_key(unit) in MONEY or said_once or said >= unsaid):
        return unit, same | {""}
    return (unit, same) if said > unsaid else ("", {""})


def _refuse_mixed_units(name: str, evidence: Evidence, unit: str, spellings: set[str]) -> None:
    """A few misfits are skipped, but not if they are in a rival unit, like 300 m among km."""
    misfits = [(cell, number.unit) for cell, number in evidence if number.unit not in spellings]
    rivals = [cell for cell, other in misfits if unit and is_known(other)]
    if rivals or not are_few(len(misfits), len(evidence)):
        usual = next(cell for cell, number in evidence if number.unit == unit)
        raise DataError(
            f"The column {quoted(name)} mixes units: {quoted(usual)} and "
            f"{quoted(rivals[0] if rivals else misfits[0][0])}. Write every value in the same unit."
        )


def _unread(name: str, cell: str, why: str) -> str:
    return f"{name} is {quoted(cell)}, {why}" if cell else f"{name} is blank"


def _value(text: str, name: str) -> Value | str:
    """The plainest type that holds the number exactly."""
    if len(text) <= 15 and "e" not in text:
        return float(text) if "." in text else int(text)
    try:
        fraction = exact(text, name)
    except DataError:
        return f"{name} is {quoted(text)}, which has too many digits to use"
    if abs(fraction) < 1e300 and exact(float(fraction)) == fraction:
        return float(fraction)
    return Decimal(text)
