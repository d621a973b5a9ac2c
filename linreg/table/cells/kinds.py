"""Tell values from words, a cell or a column at a time, without working the values out."""

import re
from collections import Counter
from functools import lru_cache
from typing import Literal

from linreg.table.cells import as_number, is_missing
from linreg.table.cells.dates import are_packed, is_date
from linreg.table.cells.units import is_known, unit_key

# "other numbers" are marks like 18/20, or all in brackets. They are seldom the ones meant.
Kind = Literal["numbers", "other numbers", "dates", "text"]
DIGIT = re.compile(r"[\d¼-¾⅐-⅞]")


@lru_cache(maxsize=4096)
def is_value(cell: str) -> bool:
    """Whether the cell is a number or a date."""
    return as_number(cell) is not None or (bool(DIGIT.search(cell)) and is_date(cell))


def is_word(cell: str) -> bool:
    """Whether the cell says something other than a value, or that there is none."""
    return not is_value(cell) and not is_missing(cell)


def has_two_values(cells: list[str]) -> bool:
    values = filter(is_value, cells)
    return bool(next(values, "") and next(values, ""))


def kind_of(cells: list[str]) -> Kind:
    """What at least half of the cells that say anything are."""
    values = [cell for cell in cells if is_value(cell)]
    if not values or len(values) < sum(map(is_word, cells)):
        return "text"
    if sum(map(_reads_as_date, values)) * 2 > len(values) or are_packed(values):
        return "dates"
    units = Counter(unit_key(number.unit) for number in map(as_number, values) if number)
    [(usual, sharing)] = units.most_common(1)
    if sharing * 2 <= len(values) and "" not in units and not any(map(is_known, units)):
        return "text"  # Such as addresses, which only start with a number.
    seldom = usual.startswith("outof") or all(cell[0] == "(" for cell in values)
    return "other numbers" if seldom else "numbers"


def _reads_as_date(value: str) -> bool:
    """'5 Jan' is a date, although Jan could be a unit."""
    number = as_number(value)
    return not number or (bool(number.unit) and is_date(value))
