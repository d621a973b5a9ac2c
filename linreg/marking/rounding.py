"""How much rounding is fair."""

from fractions import Fraction

from linreg.calculations import Calculation, Step
from linreg.calculations.digits import fewest_places
from linreg.text import magnitude, rounded
from linreg.values import Column

PLACES = (2, 3, 4)  # What people round to.
MOST_ROWS = 1000  # A longer table was worked by machine, so its rows were not rounded.
MOST_PLACES = 14  # Beyond the fewest. A calculator shows no more.
CALCULATOR_DIGITS = 8  # The smallest display. It has no room for a huge total's decimals.


def places_for(step: Step, value: Fraction, calculation: Calculation) -> int:
    """The fewest decimal places that an answer may have. Hundreds are −2 places."""
    if calculation.is_column(step.name):
        return row_places(calculation.column(step.name))
    # An r or an intercept that happens to be near zero needs no more places than any other.
    usual = Fraction(1) if step.name == "r" else calculation.spreads.get(step.counts_in, value)
    places = fewest_places(max(abs(value), usual))
    if step.role == "working" or not value:
        return min(places, max(0, CALCULATOR_DIGITS - 1 - magnitude(value)))
    return min(places, 2 - magnitude(value))


def row_places(column: Column) -> int:
    """Two places, or three significant figures in the largest row if all are below 0.1."""
    return fewest_places(Fraction(max(map(abs, column.whole)), column.scale))


def last_digit(answer: Fraction, fewest: int) -> Fraction | None:
    """What the last digit is worth, taking 6.5 as 6.50. A fraction such as 1/3 has none."""
    top, bottom = answer.as_integer_ratio()
    for places in range(fewest, fewest + MOST_PLACES):
        if not top * 10 ** max(places, 0) % (bottom * 10 ** max(-places, 0)):
            return Fraction(10) ** -places
    return None


def is_near(answer: Fraction, value: Fraction) -> bool:
    """A quick test that every fair rounding passes: within 1%, or within 0.01."""
    (a, b), (c, d) = answer.as_integer_ratio(), value.as_integer_ratio()
    return 100 * abs(a * d - c * b) <= max(abs(a), b) * d


def is_rounding_of(answer: Fraction, value: Fraction, fewest: int) -> bool:
    """Whether the answer is the value, exactly or rounded to at least the `fewest` places."""
    gap = abs(answer - value)
    if gap * 10**13 <= abs(value):  # As near as a float gets.
        return True
    if gap * 10**6 <= abs(value) and gap * 10**5 <= 1:  # Calculators differ in digits this late.
        return True
    if 2 * gap > Fraction(10) ** -fewest:
        return False
    unit = last_digit(answer, fewest)
    return unit is not None and 2 * gap <= unit


def is_roughly(answer: Fraction, value: Fraction) -> bool:
    """Whether the answer is the value cut short or rounded too far, and within a tenth of it."""
    gap = abs(answer - value)
    return gap < 1 and 10 * gap < abs(value) and gap < (last_digit(answer, 0) or 0)


def jotted(value: Fraction, places: int | None) -> Fraction:
    """The value as it would go down on paper. One below 0.1 keeps 3 significant figures."""
    return rounded(value, max(places, fewest_places(value))) if places else value


def jotted_rows(column: Column, places: int | None) -> Column:
    """The column as it would go down on paper. Tiny rows all gain the same extra places."""
    return _rounded_rows(column, row_places(column) + places - 2) if places else column


def total_limits(column: Column, fewest: int) -> tuple[Fraction, Fraction]:
    """The least and the most that rows add up to, each rounded to `fewest` places or more."""
    if not 0 < len(column) <= MOST_ROWS or not 10**fewest % column.scale:
        return column.total, column.total
    scale = column.scale * 10 ** (fewest + 2)
    versions = [column, *(_rounded_rows(column, fewest + extra) for extra in range(3))]
    alike = [[value * (scale // v.scale) for value in v.whole] for v in versions]
    return Fraction(sum(map(min, *alike)), scale), Fraction(sum(map(max, *alike)), scale)


def _rounded_rows(column: Column, places: int) -> Column:
    """Every row rounded, with halves going away from zero."""
    scale, old = 10**places, column.scale
    if not scale % old:
        return column
    sizes = [(2 * abs(value) * scale + old) // (2 * old) for value in column.whole]
    signed = [-size if value < 0 else size for size, value in zip(sizes, column.whole, strict=True)]
    return Column(signed, scale)
