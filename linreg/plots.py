"""Scatter plots and residual plots, as SVG."""

import sys
from collections.abc import Iterable
from fractions import Fraction
from itertools import islice

from linreg.axes import Axis
from linreg.canvas import Canvas
from linreg.dots import MOST_DOTS
from linreg.line import Fit, Line
from linreg.text import MX_C, X_ON_Y, Notation, equation, number
from linreg.values import Column, DataError, column, count, exact, paired

AnyLine = Fit | Line | tuple[object, object]
Range = tuple[object, object] | None


class Plot:
    """A finished picture. `.svg` is its text."""

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def _repr_svg_(self) -> str:
        return self.svg

    def save(self, path: str) -> None:
        """Write the picture to an SVG file, for a browser or a word processor."""
        with open(path, "w", encoding="utf-8") as file:
            file.write(self.svg)

    def show(self) -> None:
        """Show the picture under a cell. Outside the book, save it and print where."""
        if hasattr(sys.stdout, "show_svg"):
            sys.stdout.show_svg(self.svg)
            return
        import tempfile  # Slow to import, and a cell never needs it.

        with tempfile.NamedTemporaryFile(prefix="plot-", suffix=".svg", delete=False) as file:
            file.write(self.svg.encode())
        print("Open this file to see the plot:", file.name)


def plot(
    x: Iterable[object],
    y: Iterable[object],
    *lines: AnyLine,
    x_on_y: AnyLine | None = None,
    residuals: bool = False,
    squares: bool = False,
    title: str = "",
    x_label: str = "x",
    y_label: str = "y",
    x_range: Range = None,
    y_range: Range = None,
    zero: bool = False,
) -> Plot:
    """Draw the points, and any lines: each a fit, or a `(slope, intercept)` pair.

    `x_on_y` is one more line, which predicts x from y, such as `fit(y, x)`.
    `residuals` draws the first line's misses as dashes, and `squares` draws their squares too.
    A range is a `(low, high)` pair; leave it out for round numbers that hold all the points.
    `zero` makes those take in the origin and each line's intercept.

    Examples:
        >>> picture = plot([1, 2, 3], [5, 7, 8], (2, 3), residuals=True, x_label="Hours")
        >>> picture.svg[:4]
        '<svg'
    """
    xs, ys = paired(x, y)
    named = [_named(line) for line in lines]
    origin = [Fraction(0)] if zero else []
    across = [xs.low, xs.high, *origin]
    up = [ys.low, ys.high, *origin, *(line.predict(end) for line, _ in named for end in across)]
    x_axis, y_axis = _axis(x_range, across), _axis(y_range, up)
    height = 340 if residuals or squares else 270  # Taller, so that small misses show.
    canvas = Canvas(x_axis, y_axis, str(x_label), str(y_label), height, title=str(title))
    words = describe(xs, ys, str(x_label), str(y_label))
    for pen, (line, name) in enumerate(named):
        canvas.line(line, pen, name)
        words += f" The line {name} is drawn."
    if x_on_y is not None:
        line, name = _named(x_on_y, X_ON_Y)
        canvas.line(line, len(named), name, x_on_y=True)
        words += f" The line {name} is drawn."
    if named and (residuals or squares):
        every = 1 + len(xs) // MOST_DOTS
        canvas.misses(islice(zip(xs, ys, strict=True), 0, None, every), named[0][0], squares)
        words += f" {'Squares' if squares else 'Dashes'} show how far it misses each point."
    if outside := canvas.dots(xs, ys):
        canvas.note(off_the_paper(outside))
    return Plot(canvas.svg(words))


def residual_plot(line: Fit, *, x_label: str = "x") -> Plot:
    """Draw each residual against its x. A pattern here means a line is the wrong shape."""
    if not isinstance(line, Fit):
        raise DataError("residual_plot needs a fit, as in residual_plot(linreg.fit(x, y)).")
    xs, misses = line.exact.x, line.exact.residuals
    furthest = max(-misses.low, misses.high) or Fraction(1)
    x_axis, y_axis = Axis.around(xs.low, xs.high), Axis.around(-furthest, furthest)
    canvas = Canvas(x_axis, y_axis, str(x_label), "Residual", height=210)
    canvas.line(Line(Fraction(0), Fraction(0)))
    canvas.dots(xs, misses)
    return Plot(canvas.svg(describe(xs, misses, str(x_label), "Residual")))


def describe(xs: Column, ys: Column, x_label: str, y_label: str) -> str:
    """A scatter plot in words."""
    if len(xs) <= 8:
        points = ", ".join(f"({number(x)}, {number(y)})" for x, y in zip(xs, ys, strict=True))
        return f"{y_label} against {x_label}. The points are {points}."
    return (
        f"{y_label} against {x_label}: {count(len(xs), 'point')}, from {number(xs.low)} to "
        f"{number(xs.high)} across and from {number(ys.low)} to {number(ys.high)} up."
    )


def off_the_paper(points: int) -> str:
    """What to say of points that the ranges leave out."""
    return (
        f"{count(points, 'point')} outside the ranges {'is' if points == 1 else 'are'} not shown."
    )


def _named(line: AnyLine, notation: Notation = MX_C) -> tuple[Line, str]:
    match line:
        case Fit():
            return line.exact, line.equation(notation)
        case Line(slope, intercept) | (slope, intercept):
            drawn = Line(exact(slope, "The slope"), exact(intercept, "The intercept"))
            return drawn, equation(drawn.slope, drawn.intercept, notation)
    raise DataError("A line to draw must be a fit, or a pair like (slope, intercept).")


def _axis(asked: Range, values: list[Fraction]) -> Axis:
    if asked is None:
        return Axis.around(min(values), max(values))
    ends = column(asked, "the range")
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise DataError("A range must be two numbers, the smaller first, like (0, 100).")
    return Axis.between(ends[0], ends[1])
