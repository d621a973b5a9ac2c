"""Turn whatever numbers we are given into exact ones, or say what is wrong with them."""

import math
import operator
from collections.abc import Iterable, Iterator, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from numbers import Rational
from typing import Any

MOST_DIGITS = 400  # Either side of the point: more than any float has, yet quick to work with.
TOO_BIG = 10**MOST_DIGITS


class DataError(ValueError):
    """The data cannot be used. The message says why, and what to change."""


class Column:
    """Exact numbers, kept as whole numbers over one `scale` because those add up fastest.

    >>> numbers = column([1.5, 2, 0.25])
    >>> numbers.whole, numbers.scale, numbers.total
    ([6, 8, 1], 4, Fraction(15, 4))

    Arithmetic goes row by row, with another column or with one number.

    >>> ((numbers - Fraction(1)) ** 2).total
    Fraction(29, 16)
    """

    def __init__(self, whole: list[int], scale: int) -> None:
        self.whole, self.scale = whole, scale

    def __len__(self) -> int:
        return len(self.whole)

    def __getitem__(self, index: int) -> Fraction:
        return Fraction(self.whole[index], self.scale)

    def __iter__(self) -> Iterator[Fraction]:
        return (Fraction(value, self.scale) for value in self.whole)

    def __sub__(self, other: "Column | Fraction") -> "Column":
        other = self._alike(other)
        scale = math.lcm(self.scale, other.scale)
        mine, theirs = scale // self.scale, scale // other.scale
        pairs = zip(self.whole, other.whole, strict=True)
        return Column([a * mine - b * theirs for a, b in pairs], scale)

    def __mul__(self, other: "Column | Fraction") -> "Column":
        other = self._alike(other)
        return Column(list(map(operator.mul, self.whole, other.whole)), self.scale * other.scale)

    __rmul__ = __mul__

    def __truediv__(self, number: Fraction) -> "Column":
        return self * (1 / number)

    def __pow__(self, power: int) -> "Column":
        return Column([value**power for value in self.whole], self.scale**power)

    def _alike(self, other: "Column | Fraction") -> "Column":
        if isinstance(other, Column):
            return other
        return Column([other.numerator] * len(self), other.denominator)

    @cached_property
    def total(self) -> Fraction:
        """Σx."""
        return Fraction(sum(self.whole), self.scale)

    @cached_property
    def low(self) -> Fraction:
        """The smallest value."""
        return Fraction(min(self.whole), self.scale)

    @cached_property
    def high(self) -> Fraction:
        """The largest value."""
        return Fraction(max(self.whole), self.scale)

    def dot(self, other: "Column") -> Fraction:
        """Σxy: multiply pair by pair, then add."""
        return Fraction(sum(map(operator.mul, self.whole, other.whole)), self.scale * other.scale)


def column(values: Iterable[object], name: str = "x") -> Column:
    """Check every value, and keep them all exactly."""
    if isinstance(values, Column):
        return values
    if isinstance(values, str | bytes | Set | Mapping) or not isinstance(values, Iterable):
        kind = type(values).__name__
        raise DataError(
            f"{name} must be a list of numbers, like [1, 2, 3], but its type is {kind}."
        )
    values = list(values)
    if short := _short_decimals(values):
        return short
    ratios = []
    for position, value in enumerate(values, start=1):
        try:
            ratios.append(_ratio(value))
        except DataError as error:
            raise DataError(f"Value {position} of {name} {error}") from None
    scale = math.lcm(*{bottom for _, bottom in ratios})
    return Column([top * (scale // bottom) for top, bottom in ratios], scale)


def in_lowest_terms(whole: list[int], scale: int) -> Column:
    """The column of these whole numbers over `scale`, with any common factor cancelled."""
    common = math.gcd(scale, *whole)
    return Column([value // common for value in whole] if common > 1 else whole, scale // common)


def paired(x: Iterable[object], y: Iterable[object]) -> tuple[Column, Column]:
    """Two exact columns with one y for each x, and at least one point."""
    xs, ys = column(x, "x"), column(y, "y")
    if len(xs) != len(ys):
        raise DataError(
            f"There {'is' if len(xs) == 1 else 'are'} {count(len(xs), 'x value')} but "
            f"{count(len(ys), 'y value')}. Every x needs one y."
        )
    if not xs:
        raise DataError("There are no points: x and y are both empty.")
    return xs, ys


def exact(value: object, name: str = "The value") -> Fraction:
    """The number as a fraction. A float means the decimal it prints as.

    >>> exact(0.1)
    Fraction(1, 10)
    """
    if type(value) is Fraction:
        return value
    try:
        return Fraction(*_ratio(value))
    except DataError as error:
        raise DataError(f"{name} {error}") from None


def to_float(value: Fraction, name: str) -> float:
    """The nearest float, unless the value is beyond what floats can hold."""
    try:
        nearest = float(value)
    except OverflowError:
        raise DataError(f"The {name} is too large for a float. Use bigger units.") from None
    if value and not nearest:
        raise DataError(f"The {name} is too small for a float. Use smaller units.")
    return nearest


def root(value: Fraction) -> Fraction:
    """The square root, to 30 digits or more however large or small it is."""
    top, bottom = value.as_integer_ratio()
    return Fraction(math.isqrt(top * bottom * 10**60), bottom * 10**30)


def count(number: int, noun: str) -> str:
    """'1 point', '5 points'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _short_decimals(values: list[Any]) -> Column | None:
    """A quick way for the usual case: ordinary numbers, with no more places than the first few.

    No two decimals of up to 15 digits share a float. So one that gives the float back is the
    decimal that it prints as.
    """
    if not values or not {*map(type, values)} <= {int, float}:
        return None
    try:
        scale = 10 ** max(len(repr(value).partition(".")[2]) for value in values[:100])
        whole = [round(value * scale) for value in values]
    except (OverflowError, ValueError):  # An infinity, or a NaN.
        return None
    if max(map(abs, whole)) >= 10**15 or [value / scale for value in whole] != values:
        return None
    return in_lowest_terms(whole, scale)


def _ratio(value: object) -> tuple[int, int]:
    """Numerator and denominator. An error's text is the end of a sentence about the value."""
    if type(value) is float and math.isfinite(value):  # The commonest case, and always in range.
        return Decimal(repr(value)).as_integer_ratio()
    if isinstance(value, int | Rational):
        top, bottom = int(value.numerator), int(value.denominator)
        if abs(top) > TOO_BIG or bottom > TOO_BIG:
            raise DataError(f"has more than {MOST_DIGITS} digits, which is too many to use.")
        return top, bottom
    try:
        decimal = value if isinstance(value, Decimal) else Decimal(str(value))
    except ArithmeticError:
        decimal = Decimal("NaN")
    if not decimal.is_finite():
        raise DataError(f"is {_shown(value)}, which is not a number we can use. Mend or remove it.")
    if abs(decimal.adjusted()) > MOST_DIGITS or len(str(decimal)) > MOST_DIGITS:
        raise DataError(f"is {_shown(value)}, which has too many digits to use.")
    return decimal.as_integer_ratio()


def _shown(value: object) -> str:
    text = repr(value) if isinstance(value, str) else str(value)
    return text if len(text) <= 40 else text[:40] + "…"
