"""Routes through tiny data, where every rounding that the reader does not type shows in the end."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from linreg.calculations import Calculation, formulas
from linreg.marking.rounding import MOST_ROWS, PLACES, jotted
from linreg.values import exact


class Style(NamedTuple):
    """How one reader works."""

    places: int
    by_rows: bool  # Rounds each row by itself. Or else uses raw sums, and rounds each line.
    in_calculator: bool  # Writes an answer down rounded, but goes on with all of it.


def styles(calculation: Calculation) -> list[Style]:
    """Every style, if x or y ranges over less than 1 and could be worked by hand. Or else none."""
    is_short = all(len(column) <= MOST_ROWS for column in calculation.data.values())
    if not is_short or not any(0 < spread < 1 for spread in calculation.spreads.values()):
        return []
    return [Style(*choices) for choices in product(PLACES, (True, False), (False, True))]


class Route:
    """The numbers of a reader who keeps to one style, and who typed what is `written`."""

    def __init__(
        self,
        calculation: Calculation,
        written: Mapping[tuple[str, int], list[Fraction]],
        style: Style,
    ) -> None:
        self.calculation, self.written, self.style = calculation, written, style
        self._held: dict[str, Any] = {**calculation.givens, **calculation.data}

    def results(self, formula: str) -> list[Fraction]:
        """What the formula comes to in one go, then with each side of its last sign rounded."""
        if name := formulas.totalled(formula):
            column = self._get(name)
            is_rounded = self.style.by_rows and name not in self.calculation.data
            return [exact(sum(map(self._jotted, column))) if is_rounded else column.total]
        if not (parts := formulas.last_operation(formula)):
            return [exact(self._in_one_go(formula))]
        left, sign, right = parts
        versions = zip(self._side(left), self._side(right), strict=True)
        return [formulas.evaluate(f"a {sign} b", {"a": a, "b": b}) for a, b in versions]

    def _side(self, side: str) -> tuple[Fraction, Fraction]:
        """As it is, and as written. A single name has been rounded already, if it ever is."""
        value = exact(self._in_one_go(side))
        return value, value if formulas.names(side) == (side,) else self._jotted(value)

    def _in_one_go(self, formula: str) -> Any:
        known = {name: self._get(name) for name in formulas.names(formula)}
        return formulas.evaluate(formula, known)

    def _jotted(self, value: Fraction) -> Fraction:
        return jotted(value, self.style.places)

    def _get(self, name: str) -> Any:
        if name not in self._held:
            self._held[name] = self._found(name)
        return self._held[name]

    def _found(self, name: str) -> Any:
        step, is_asked = self.calculation.step[name], name in self.calculation.asks
        if self.calculation.is_column(name):
            return self._in_one_go(step.ways[0])
        if (name, 0) in self.written and not self.style.in_calculator:
            return self.written[name, 0][0]
        by_sums = step.column and not self.style.by_rows and len(step.ways) > 1
        value = self.results(step.ways[1 if by_sums else 0])[0 if self.style.by_rows else -1]
        is_kept_whole = self.style.in_calculator if is_asked else step.column
        return value if is_kept_whole else self._jotted(value)
