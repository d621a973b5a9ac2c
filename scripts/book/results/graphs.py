"""The pictures of a record: on the page, in small, and on graph paper."""

import math
from collections.abc import Sequence
from copy import deepcopy
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from book.results.record import Record
from linreg.axes import Axis
from linreg.canvas import Canvas
from linreg.line import Fit
from linreg.plots import describe, off_the_paper
from linreg.text import Notation, number
from linreg.values import DataError, count, exact

MOST_DASHES = 40
FINGER = 26  # How far from a dot a tap may land, on a picture 360 wide.
PAPER = 590, 480  # The most that graph paper takes of an A4 page, in CSS pixels.
SQUARES = 16, 8  # About how many large squares an axis may be cut into there.
CURVE_PIECES = 80

Ends = tuple[Fraction | None, Fraction | None]


class Look(NamedTuple):
    """How the reader wants the graph. An end that is `None` is chosen to suit the points."""

    title: str = ""
    zero: bool = False
    x_ends: Ends = None, None
    y_ends: Ends = None, None


class Graph(NamedTuple):
    """A record as it is to be drawn, with its equation and the letters for it."""

    record: Record
    look: Look
    equation: str
    notation: Notation

    def axes(self, across: int = 7, up: int = 7) -> tuple[Axis, Axis]:
        """Raises `DataError` if a range runs backwards."""
        record, look = self.record, self.look
        line, (aside_x, aside_y) = record.line.exact, record.aside_columns
        origin = [Fraction(0)] if look.zero else []
        xs = [end for c in (line.x, aside_x) if c for end in (c.low, c.high)] + origin
        ys = [end for c in (line.y, aside_y) if c for end in (c.low, c.high)] + origin
        reach = [line.x.low, line.x.high, *origin, *(end for end in look.x_ends if end is not None)]
        ys += map(line.predict, reach)
        return _axis("x", xs, look.x_ends, across), _axis("y", ys, look.y_ends, up)

    def whole(self, picked: int | None = None) -> str:
        """The main picture, with a ring on the row that was `picked`."""
        return self._svg(_on_screen(self, small=False), picked)

    def small(self, picked: int | None = None) -> str:
        return self._svg(_on_screen(self, small=True), picked)

    def on_graph_paper(self) -> tuple[str, str]:
        """The picture at the round scales that spread the points widest, and a note of them."""

        def side(axes: tuple[Axis, Axis]) -> Fraction:
            return min(room / axis.steps for room, axis in zip(PAPER, axes, strict=True))

        def area(axes: tuple[Axis, Axis]) -> Fraction:
            """The paper that one unit of x by one of y takes."""
            return side(axes) ** 2 / (axes[0].step * axes[1].step)

        x, y = max((self.axes(*most) for most in product(SQUARES, SQUARES)), key=area)
        canvas = Canvas.graph_paper(x, y, *self.record.labels, side((x, y)))
        scale = f"Scale: one large square is {number(x.step)} across and {number(y.step)} up."
        return self._svg(_drawn(self, canvas), None), scale

    def tapped(self, across: float, down: float) -> int | None:
        """The row whose dot is under a tap on the main picture."""
        canvas, record, line = _on_screen(self, small=False), self.record, self.record.line.exact
        finger = across * canvas.width, down * canvas.height
        spots = canvas.spots(line.x, line.y) + canvas.spots(*record.aside_columns)
        rows = zip([*record.used, *record.aside], spots, strict=True)
        gaps = ((math.dist(spot, finger), row) for row, spot in rows if spot)
        gap, row = min(gaps, default=(math.inf, 0))
        return row if gap <= FINGER else None

    def _svg(self, canvas: Canvas, picked: int | None) -> str:
        record, line, canvas = self.record, self.record.line.exact, deepcopy(canvas)
        point = None if picked is None else record.point(picked)
        if point and canvas.holds(*point):
            canvas.mark(*point)
        words = f"{describe(line.x, line.y, *record.labels)} The line {self.equation} is drawn."
        if record.line_with_all:
            words += f" {_with_all(self, record.line_with_all)} is dashed."
        return canvas.svg(words)


@lru_cache(maxsize=1)
def curve_picture(record: Record, equation: str) -> str:
    """The readings as they were taken, with the curve that the line stands for."""
    readings, line = record.readings, record.line.exact
    xs, ys = record.reading_columns()
    labels = readings.x_label, readings.y_label
    canvas = Canvas(Axis.around(xs.low, xs.high), Axis.around(ys.low, ys.high), *labels)
    points = []
    for piece in range(CURVE_PIECES + 1):
        x = xs.low + (xs.high - xs.low) * piece / CURVE_PIECES
        plotted = record.x_change.of(x)
        y = None if plotted is None else record.y_change.undone(line.predict(plotted))
        if y is not None:
            points.append((x, exact(y)))
    canvas.curve(points)
    canvas.key(equation)
    canvas.dots(xs, ys)
    return canvas.svg(f"{describe(xs, ys, *labels)} The curve {equation} is drawn.")


@lru_cache(maxsize=2)
def _on_screen(graph: Graph, small: bool) -> Canvas:
    line, labels = graph.record.line.exact, graph.record.labels
    if small:
        return _drawn(graph, Canvas(*graph.axes(up=3), *labels, height=150))
    dashes = line.n <= MOST_DASHES
    canvas = Canvas(*graph.axes(), *labels, height=340 if dashes else 270, title=graph.look.title)
    if dashes:
        canvas.misses(zip(line.x, line.y, strict=True), line)
    return _drawn(graph, canvas)


def _drawn(graph: Graph, canvas: Canvas) -> Canvas:
    record, line = graph.record, graph.record.line.exact
    canvas.line(line, label=graph.equation)
    if record.line_with_all:
        canvas.line(record.line_with_all.exact, 1, _with_all(graph, record.line_with_all))
    outside = canvas.dots(line.x, line.y)
    if record.aside:
        outside += canvas.dots(*record.aside_columns, hollow=True)
    if outside:
        canvas.note(off_the_paper(outside))
    return canvas


def _with_all(graph: Graph, line: Fit) -> str:
    dots = count(len(graph.record.aside), "hollow dot").removeprefix("1 ")
    return f"With the {dots}: {line.equation(graph.notation)}"


def _axis(name: str, values: Sequence[Fraction], ends: Ends, most: int) -> Axis:
    start, end = ends
    low, high = min(values) if start is None else start, max(values) if end is None else end
    if ends != (None, None) and low >= high:
        raise DataError(
            f"The {name} axis cannot run from {number(low)} to {number(high)}. "
            "Make its start smaller than its end."
        )
    roomy = Axis.around(low, high, most)
    if start is None:
        return roomy if end is None else roomy._replace(high=end)
    return roomy._replace(low=start) if end is None else Axis.between(start, end, most)
