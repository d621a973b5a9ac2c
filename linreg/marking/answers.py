"""Read what a student typed, and decide whether it is a given number."""

import re
from fractions import Fraction

from linreg.table.cells import as_number, tidy
from linreg.text import magnitude, rounded
from linreg.values import DataError, exact


def readings(answer: object) -> list[Fraction]:
    """Every number the answer could mean. None of them, if it cannot be read.

    >>> [float(value) for value in readings("1,355")], readings("13/2"), readings("six")
    ([1355.0, 1.355], [Fraction(13, 2)], [])
    """
    try:
        return _typed(answer) if isinstance(answer, str) else [exact(answer)]
    except DataError:
        return []


def fewest_places(value: Fraction) -> int:
    """Two places, or three significant figures for a number smaller than 0.1."""
    return 2 if magnitude(value) >= -1 else 2 - magnitude(value)


def is_rounding_of(answer: Fraction, value: Fraction) -> bool:
    """Whether the answer is the value, exactly or correctly rounded to enough places."""
    if abs(answer - value) <= abs(value) / 10**13:  # As near as a float or a calculator gets.
        return True
    fewest = fewest_places(value)
    places = next((p for p in range(fewest, fewest + 14) if 10**p % answer.denominator == 0), None)
    return places is not None and rounded(value, places) == answer


def is_roughly(answer: Fraction, value: Fraction) -> bool:
    """Whether the answer is the value cut short, or rounded to too few places."""
    places = next((p for p in range(14) if 10**p % answer.denominator == 0), None)
    if places is None or not answer:
        return False
    return answer in {rounded(value, places), Fraction(int(value * 10**places), 10**places)}


def _typed(answer: str) -> list[Fraction]:
    text = re.split("[=≈]", tidy(answer[:200]))[-1].strip()
    if mixed := re.fullmatch(r"(-?)(\d+) +(\d+) ?/ ?(\d+)", text):
        whole, top, bottom = map(int, mixed.group(2, 3, 4))
        return [(whole + Fraction(top, bottom)) * (-1 if mixed[1] else 1)] if bottom else []
    parts = [as_number(part.strip("() ")) for part in re.split("[/÷]", text)]
    # A point is always a decimal point. Only a comma can be read in two ways.
    marks = "." if "," not in text else ".,"
    options = [
        [exact(part.readings[mark]) for mark in marks if mark in part.readings] if part else []
        for part in parts
    ]
    match options:
        case [values]:
            return values
        case [tops, bottoms]:
            return [top / bottom for top in tops for bottom in bottoms if bottom]
    return []
