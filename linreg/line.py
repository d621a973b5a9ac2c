"""The least-squares line. Every number here is an exact fraction, so nothing is rounded."""

from collections.abc import Iterable

from linreg.result import Exact, Fit, Line
from linreg.values import DataError, exact, paired, to_float


def fit(x: Iterable[object], y: Iterable[object]) -> Fit:
    """Find the line with the smallest sum of squared residuals.

    `x` and `y` hold the same number of values. They can be lists, tuples, ranges, generators,
    NumPy arrays or pandas columns. Raises `DataError` if no single line is best.

    >>> line = fit([1, 2, 3], [5, 7, 9])
    >>> line.slope, line.intercept
    (2.0, 3.0)
    >>> line.predict(2.5)
    8.0
    """
    xs, ys = paired(x, y)  # checks the values
    n = len(xs)
    if n == 1:
        raise DataError("There is only one point. A line needs at least two.")

    mean_x = xs.total / n
    mean_y = ys.total / n
    # xs.dot(ys) is the sum of x * y
    sxx = xs.dot(xs) - n * mean_x * mean_x
    sxy = xs.dot(ys) - n * mean_x * mean_y
    syy = ys.dot(ys) - n * mean_y * mean_y
    if sxx == 0:
        raise DataError("Every x is the same, so there is no slope. Use two different x values.")

    slope = sxy / sxx
    intercept = mean_y - slope * mean_x
    return Fit(Exact(slope, intercept, xs, ys, mean_x, mean_y, sxx, sxy, syy))


def sse(x: Iterable[object], y: Iterable[object], *, slope: object, intercept: object) -> float:
    """Score any line by its sum of squared residuals. Lower is better.

    >>> sse([1, 2, 3], [5, 7, 9], slope=2, intercept=4)
    3.0
    """
    line = Line(exact(slope, "The slope"), exact(intercept, "The intercept"))
    residuals = line.misses(*paired(x, y))
    return to_float(residuals.dot(residuals), "SSE")
