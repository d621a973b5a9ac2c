"""The least-squares line. Every number here is an exact fraction, so nothing is rounded."""

from collections.abc import Iterable
from fractions import Fraction

from linreg.line import Exact, Fit, Line
from linreg.values import Column, DataError, exact, paired, to_float

Data = Iterable[object]
Sums = tuple[Fraction, Fraction, Fraction, Fraction, Fraction]
ONLY_ONE_POINT = "There is only one point. A line needs at least two."
EVERY_X_EQUAL = "Every x is the same, so there is no slope. Use two different x values."
EVERY_X_ZERO = "Every x is 0, so a line through the origin has no slope. Use another x value."


def fit(
    x: Data,
    y: Data,
    *,
    through_origin: bool = False,
) -> Fit:
    """Find the line with the smallest sum of squared residuals.

    `x` and `y` hold the same number of values. They can be lists, tuples, ranges, generators,
    NumPy arrays or pandas columns. Raises `DataError` if no single line is best.

    With `through_origin`, the intercept is held at 0. Ask for that only when y must be 0 at x = 0.

    Examples:
        >>> line = fit([1, 2, 3], [5, 7, 9])
        >>> line.slope, line.intercept
        (2.0, 3.0)
        >>> line.predict(2.5)
        8.0

        >>> print(fit([1, 2, 3], [2, 4, 6.7], through_origin=True))
        ŷ = 2.15x
    """
    # Check them; make them exact.
    x, y = paired(x, y)
    n = len(x)

    x_bar = x.total / n
    y_bar = y.total / n
    # x.dot(y) adds up x times y.
    sxx = x.dot(x) - n * x_bar * x_bar
    sxy = x.dot(y) - n * x_bar * y_bar
    syy = y.dot(y) - n * y_bar * y_bar
    sums = x_bar, y_bar, sxx, sxy, syy

    if through_origin:
        return _at_origin(x, y, sums)
    if n == 1:
        raise DataError(ONLY_ONE_POINT)
    if sxx == 0:
        raise DataError(EVERY_X_EQUAL)

    m = sxy / sxx
    c = y_bar - m * x_bar
    line = Exact(m, c, x, y, *sums)
    return Fit(line)


def _at_origin(x: Column, y: Column, sums: Sums) -> Fit:
    sum_xx = x.dot(x)
    if sum_xx == 0:
        raise DataError(EVERY_X_ZERO)
    return Fit(Exact(x.dot(y) / sum_xx, Fraction(0), x, y, *sums, through_origin=True))


def sse(x: Data, y: Data, *, slope: object, intercept: object) -> float:
    """Score any line by its sum of squared residuals. Lower is better.

    Examples:
        >>> sse([1, 2, 3], [5, 7, 9], slope=2, intercept=4)
        3.0
    """
    line = Line(exact(slope, "The slope"), exact(intercept, "The intercept"))
    residuals = line.misses(*paired(x, y))
    return to_float(residuals.dot(residuals), "SSE")
