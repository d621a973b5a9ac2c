"""How each number of a working is written, so that every line is true as it stands."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from linreg.calculations import formulas
from linreg.calculations.description import Calculation
from linreg.text import MINUS, MOST_PLACES, coefficients, fixed, in_full, magnitude, read, rounded
from linreg.values import Column

SAMPLE = 12  # The first rows of a table decide between fractions and decimals.
MOST_READABLE = 7  # Places. A step that needs more is better kept as a fraction.
MOST_EXTRA = 30  # Places that a number may gain so that the next line comes out.


def fewest_places(value: Fraction) -> int:
    """Two places, or three significant figures for a number smaller than 0.1."""
    power = magnitude(value)
    return 2 if power >= -1 else 2 - power


def places_in(value: Fraction, most: int) -> int | None:
    """How many decimal places the value has, unless that is more than `most`."""
    return next((p for p in range(most + 1) if not 10**p % value.denominator), None)


def column_places(column: Sequence[Fraction]) -> int | None:
    """The places for a column that ends with its total, or `None` if it can be shown in full."""
    places = max(2, 2 - magnitude(max(map(abs, column[:-1]))))
    return None if all(places_in(v, max(places, 4)) is not None for v in column) else places


def suit_fractions(data: Sequence[Column], cells: Sequence[Fraction]) -> bool:
    """Whether a person would work in fractions: whole-number data, and only small denominators."""
    short = all(cell.denominator < 100 or places_in(cell, 4) is not None for cell in cells)
    return short and all(column.scale == 1 for column in data)


def cell(value: Fraction, places: int | None) -> str:
    """A number in a table."""
    if places is not None:
        return fixed(value, places)
    full = in_full(value)
    return f"{full} ≈ {decimal(value, fewest_places(value))}" if "/" in full else full


def decimal(value: Fraction, places: int) -> str:
    """The rounded value, without trailing zeros."""
    return in_full(rounded(value, places))


class Digits:
    """Chooses fractions or decimals for a calculation, and the places of each decimal."""

    def __init__(self, calculation: Calculation) -> None:
        self.calculation = calculation
        columns = [calculation.column(name) for name in calculation.table]
        cells = [column[row] for column in columns for row in range(min(len(column), SAMPLE))]
        used = {name for step in calculation.asked for name in formulas.names(step.ways[0])}
        figures = [
            calculation.givens[name] for name in used & set(calculation.givens) - {"at", "at_y"}
        ]
        decimals = [v for v in figures if v.denominator > 1 and places_in(v, 20) is not None]
        self.in_fractions = not decimals and suit_fractions([*calculation.data.values()], cells)
        self._keeps_fractions = self.in_fractions
        self._places: dict[str, int] = {}
        self._choose_places()
        if not self.in_fractions and self._longest() > MOST_READABLE:
            # With years as x, a rounded slope needs ten places. Its fraction is shorter.
            in_decimals, longest = self._places, self._longest()
            self._keeps_fractions = True
            self._choose_places()
            if self._longest() >= longest:
                self._keeps_fractions, self._places = False, in_decimals

    def places(self, name: str) -> int:
        """The places of the name's decimal."""
        fewest = 3 if name == "r" else fewest_places(self.calculation.value(name))
        return max(fewest, self._places.get(name, 0))

    def is_exact(self, name: str) -> bool:
        """Whether the name's value is written with nothing rounded."""
        value = self.calculation.value(name)
        is_short = self._keeps_fractions and value.denominator < 10_000
        if is_short or name in self.calculation.givens:
            return True
        return places_in(value, self.places(name) + 2) is not None

    def written(self, name: str) -> Fraction:
        """The number that later lines use."""
        value = self.calculation.value(name)
        return value if self.is_exact(name) else rounded(value, self.places(name))

    def text(self, name: str) -> str:
        """That number as text. One that was rounded keeps its trailing zeros."""
        value = self.calculation.value(name)
        return in_full(value) if self.is_exact(name) else fixed(value, self.places(name))

    def term(self, name: str) -> str:
        """That text, bracketed if it would be misread inside a formula."""
        text = self.text(name)
        return f"({text})" if "/" in text or text.startswith(MINUS) else text

    def _longest(self) -> int:
        return max(self._places.values(), default=0)

    def _choose_places(self) -> None:
        """Start from the digits that each equation needs, and add more until all comes out."""
        self._places = {}
        for line in self.calculation.equations:
            names = [line.slope, line.intercept] if line.intercept else [line.slope]
            slope, intercept, *_ = *map(self.calculation.value, names), Fraction(0)
            texts = coefficients(slope, intercept, line.reach, line.places)
            for name, text in zip(names, texts, strict=False):
                self._places[name] = places_in(read(text), MOST_PLACES) or 0
        for _ in range(MOST_EXTRA):
            if not self._lengthen():
                break

    def _lengthen(self) -> bool:
        """Add a place to the rounded numbers of each line that does not yet come out."""
        short = set()
        for step in self.calculation.asked:
            needs = () if step.column else formulas.names(step.ways[0])
            if inexact := [name for name in needs if not self.is_exact(name)]:
                with suppress(ArithmeticError):
                    result = formulas.evaluate(step.ways[0], {n: self.written(n) for n in needs})
                    gap = abs(result - self.written(step.name))
                    shown = len(self.text(step.name).partition(".")[2])
                    if 2 * gap * 10 ** max(shown, self.places(step.name)) < 1:
                        continue
                short.update(inexact)
        for name in short:
            self._places[name] = self.places(name) + 1
        return bool(short)
