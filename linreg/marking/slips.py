"""Guess how a wrong answer came about."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from linreg.marking.paper import Box, Paper
from linreg.marking.rounding import MOST_ROWS, row_places, total_limits
from linreg.text import in_full, magnitude

Gives = Callable[[Fraction], bool]  # Whether a value, once rounded, is the reader's answer.
PARTNERS = {"slope": "intercept", "intercept": "slope"}


def named(paper: Paper, box: Box, gives: Gives) -> list[str]:
    """The step's own slips that give the answer."""
    calculation, found = paper.calculation, []
    for words, formula in calculation.slips(box.name).items():
        with suppress(ArithmeticError):
            if any(map(gives, paper.slipped(formula, box.row))):
                found.append(words)
    partner = PARTNERS.get(box.name)
    if partner and partner in calculation.asks and gives(calculation.value(partner)):
        found.append("the slope and the intercept have changed places")
    return found


def general(value: Fraction, answer: Fraction, gives: Gives) -> Iterator[str]:
    """Slips that any step can have, given the `value` that it should have had."""
    if gives(-value):
        yield "the sign is wrong"
    if value and answer:
        power = magnitude(3 * answer / value)  # The nearest power of ten.
        if power and gives(value * Fraction(10) ** power):
            yield (
                f"the digits are right but the number is {10 ** abs(power):,} times too "
                f"{'large' if power > 0 else 'small'}. Check the decimal point, and keep to the "
                "units of the question"
            )


def in_rows(paper: Paper, name: str, answer: Fraction) -> list[str]:
    """The slips in one row that would give this total of a column, if there are only a few."""
    column = paper.column(name)
    if len(column) > MOST_ROWS:
        return []
    places = row_places(column)
    if places > 2:
        lowest, highest = total_limits(column, places - 2)
        if lowest <= answer <= highest:
            return ["the rows were rounded too far. Below 0.1, keep 3 significant figures"]
    lowest, highest = total_limits(column, places)
    play, gap = highest - lowest, answer - column.total
    first, across = next(iter(paper.calculation.data.items()))
    found = []
    for times, slip in (-2, "has the wrong sign"), (-1, "was left out"), (1, "was counted twice"):
        low, high = sorted((gap + side * play) * column.scale / times for side in (-1, 1))
        least, most = -(-low // 1), high // 1
        rows = [row for row, value in enumerate(column.whole) if value and least <= value <= most]
        found += [f"row {row + 1} ({first} = {in_full(across[row])}) {slip}" for row in rows[:4]]
    return found if len(found) <= 3 else []
