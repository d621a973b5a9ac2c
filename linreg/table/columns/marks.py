"""Decide a column's decimal mark. Evidence counts the same for points as for commas."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from linreg.table.cells import Number, as_number, quoted
from linreg.table.cells.units import LEADING_MONEY, unit_key
from linreg.values import DataError

Evidence = list[tuple[str, Number]]  # Cells, each with its number.


class DecimalMarkError(DataError):
    """The table does not show whether 1,200 means one thousand two hundred or one point two."""


class Clues(NamedTuple):
    """What can settle a column's mark if its own cells do not."""

    given: str | None
    beside: list[str]  # The cells of the other chosen column.
    separator: str


def decimal_mark(name: str, evidence: Evidence, clues: Clues) -> str:
    """Go by the column's own cells, then the reader, then the column beside it, or else ask."""
    if _votes([number for _, number in evidence]):
        return _shown_mark(name, evidence, clues.given)
    doubtful = [(cell, number) for cell, number in evidence if _is_doubtful(number)]
    if clues.given or not doubtful:
        return clues.given or "."
    cell, number = doubtful[0]
    if unit_key(number.unit)[:1] in LEADING_MONEY:
        return "."
    likely = _likely_mark(evidence, clues.separator)
    beside = _votes(filter(None, map(as_number, clues.beside)))
    if len(beside) == 1 and (beside.total() > 1 or not likely):
        return next(iter(beside))
    if likely:
        return likely
    small, large = sorted(map(Decimal, number.readings.values()), key=abs)
    raise DecimalMarkError(
        f"In the column {quoted(name)}, {quoted(cell)} could mean {large} or {small}. "
        "Say whether the decimal mark is a point or a comma."
    )


def _votes(numbers: Iterable[Number]) -> Counter[str]:
    """How many can be read only with a decimal point, and how many only with a decimal comma."""
    return Counter(mark for n in numbers if len(n.readings) == 1 for mark in n.readings)


def _shown_mark(name: str, evidence: Evidence, given: str | None) -> str:
    """The mark that nearly all the cells agree on."""
    [(mark, _)] = _votes(number for _, number in evidence).most_common(1)
    showing = [(cell, n) for cell, n in evidence if n.readings.keys() == {mark}]
    rivals = [cell for cell, number in evidence if mark not in number.readings]
    doubtful = [cell for cell, number in evidence if _is_doubtful(number)]
    # One stray 2,5 must not turn a column of 1.250 into thousands, nor 2.5 one of 1,250.
    if len(showing) < len(doubtful) and all(abs(float(n.readings[mark])) < 100 for _, n in showing):
        rivals += [cell for cell in doubtful if mark not in cell]
    if are_few(len(rivals), len(showing) + len(rivals)):
        return mark
    if given:
        return given
    raise DecimalMarkError(
        f"The column {quoted(name)} uses commas and points in two ways: "
        f"{quoted(showing[0][0])} and {quoted(rivals[0])}. Write every number the same way, "
        "or say which is the decimal mark."
    )


def _likely_mark(evidence: Evidence, separator: str) -> str | None:
    """For a column like 950, 1,200, 1,350, in which no cell settles the matter by itself."""
    doubtful = {cell: number for cell, number in evidence if _is_doubtful(number)}
    written = set("".join(doubtful)) & set(".,")
    if separator == ";" or len(written) > 1:
        return None
    wholes = [abs(float(n.readings["."])) for cell, n in evidence if cell not in doubtful]
    hundreds = [whole for whole in wholes if 100 <= whole < 1000]
    least = min(abs(float(text)) for n in doubtful.values() for text in n.readings.values())
    # Plain hundreds suggest that the others are thousands, but not in 98.125, 99.500, 101.
    thousands = least * 3 < min(hundreds, default=0)
    if written == {","}:
        return "." if thousands or separator == "," else None
    if thousands:
        return "," if hundreds == wholes and separator != "," else None
    return "."


def _is_doubtful(number: Number) -> bool:
    """Whether the decimal mark changes its value."""
    return len(set(number.readings.values())) > 1


def are_few(misfits: int, total: int) -> bool:
    return misfits * 4 <= total
