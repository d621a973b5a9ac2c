"""Read a column as a whole: one decimal mark and one unit, decided by all of its cells."""

import re
from collections import Counter
from decimal import Decimal
from typing import NamedTuple

from linreg.table.cells import (
    LEADING_MONEY,
    MONEY,
    UNITS,
    Number,
    as_number,
    is_date,
    is_missing,
    quoted,
)
from linreg.values import DataError, exact

Value = int | float | Decimal


class DecimalMarkError(DataError):
    """Nothing shows whether 1,200 means one thousand two hundred or one point two."""


class Reading(NamedTuple):
    """Each cell's number, or else the reason it has none, and the column's unit."""

    values: list[Value | str]
    unit: str


def holds_dates(cells: list[str]) -> bool:
    """Whether most of the column is dates or times, including ones written like 20240131."""
    filled = [cell for cell in cells if not is_missing(cell)]
    packed = [re.fullmatch(r"(19|20)\d\d(0\d|1[012])[0-3]\d", cell) for cell in filled]
    return sum(map(is_date, filled)) * 2 > len(filled) or (len(packed) > 2 and all(packed))


def holds_numbers(cells: list[str]) -> bool:
    """Whether at least half of the cells that say anything are numbers."""
    numbers = sum(as_number(cell) is not None for cell in cells)
    return numbers > 0 and numbers * 2 >= sum(not is_missing(cell) for cell in cells)


def marks_shown(numbers: list[Number | None]) -> Counter[str]:
    """How many numbers can be read only with a decimal point, and only with a decimal comma."""
    return Counter(mark for n in numbers if n and len(n.readings) == 1 for mark in n.readings)


def read(name: str, cells: list[str], separator: str, usual_mark: str | None) -> Reading:
    """`usual_mark` is the decimal mark to use if the column itself leaves a doubt."""
    numbers = [as_number(cell) for cell in cells]
    unit = _unit(name, cells, numbers)
    mark = _mark(name, cells, numbers, separator, usual_mark)
    money = unit in MONEY
    values: list[Value | str] = []
    for cell, number in zip(cells, numbers, strict=True):
        if number is None:
            values.append(f"{name} is {quoted(cell)}, not a number" if cell else f"{name} is blank")
        elif mark not in number.readings or (number.unit != unit and (number.unit or not money)):
            values.append(f"{name} is {quoted(cell)}, which is not written like the others")
        else:
            values.append(_value(number.readings[mark], name))
    return Reading(values, unit)


def _few(misfits: int, total: int) -> bool:
    return misfits * 4 <= total


def _unit(name: str, cells: list[str], numbers: list[Number | None]) -> str:
    units = Counter(number.unit for number in numbers if number)
    if len(units) < 2:
        return next(iter(units), "")
    named = units.keys() - {""}
    if len(named) == 1 and named <= MONEY:
        return named.pop()  # People often leave the sign off some amounts.
    (usual, fitting), *others = units.most_common()
    rival = next((unit for unit, _ in others if usual and unit in UNITS), None)
    if rival is None and _few(units.total() - fitting, units.total()):
        return usual
    examples = [
        next(quoted(cell) for cell, n in zip(cells, numbers, strict=True) if n and n.unit == unit)
        for unit in (usual, rival or others[0][0])
    ]
    raise DataError(
        f"The column {quoted(name)} mixes units: {' and '.join(examples)}. "
        "Write every value in the same unit."
    )


def _mark(
    name: str, cells: list[str], numbers: list[Number | None], separator: str, usual: str | None
) -> str:
    shown = marks_shown(numbers)
    pairs = [(cell, number) for cell, number in zip(cells, numbers, strict=True) if number]
    doubtful = [(cell, n) for cell, n in pairs if len(set(n.readings.values())) > 1]
    if shown:
        mark, votes = shown.most_common(1)[0]
        # One stray "2,5" must not turn a column of "1.250" into thousands.
        rivals = [cell for cell, n in pairs if mark not in n.readings]
        if not rivals and mark == "," and votes < len(doubtful):
            rivals = [cell for cell, _ in doubtful if "." in cell]
        if _few(len(rivals), votes + len(rivals)):
            return mark
        example = next(cell for cell, n in pairs if n.readings.keys() == {mark})
        raise DataError(
            f"The column {quoted(name)} uses commas and points in two ways: {quoted(example)} and "
            f"{quoted(rivals[0])}. Write every number the same way."
        )
    if usual or not doubtful:
        return usual or "."
    cell, number = doubtful[0]
    with_comma = any("," in cell for cell, _ in doubtful)
    hundreds = with_comma and any(re.fullmatch(r"\d{3}", cell) for cell, _ in pairs)
    settled = separator == "," or hundreds or not with_comma
    if number.unit in LEADING_MONEY or (settled and separator != ";"):
        return "."
    small, large = sorted((Decimal(text) for text in number.readings.values()), key=abs)
    raise DecimalMarkError(
        f"In the column {quoted(name)}, {quoted(cell)} could mean {large} or {small}. "
        "Say whether the decimal mark is a point or a comma."
    )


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
