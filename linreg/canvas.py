"""A picture in SVG: graph paper, and marks placed on it in the data's own units."""

from collections.abc import Iterable
from fractions import Fraction

from linreg.axes import Axis
from linreg.dots import scatter, spots
from linreg.lettering import ROW, fitted, plain, text, wrapped
from linreg.line import Line
from linreg.paper import BOTTOM, RIGHT, TOP, Paper, Point, Spot, finely_ruled, labelled, left_margin
from linreg.values import Column

WIDTH = 360
FONTS = "Arial,sans-serif"

# Plain colours, which any program can draw. A page's theme restyles each mark by its class.
INK, POINT, MISS = "#1d232b", "#17508f", "#a86a00"
HOLLOW = f'class="hollow" fill="none" stroke="{POINT}" stroke-width="1.5"'
# Lines differ in dash as well as in colour.
PENS = (
    'class="pen-line" stroke="#c93f1f"',
    'class="pen-other" stroke="#0f7a5c" stroke-dasharray="9 4"',
    'class="pen-third" stroke="#7b3fb5" stroke-dasharray="2 4"',
)


class Canvas:
    """Add marks with the methods below, then call `svg`."""

    def __init__(
        self,
        x: Axis,
        y: Axis,
        x_label: str = "x",
        y_label: str = "y",
        height: int = 270,
        width: int = WIDTH,
        title: str = "",
    ) -> None:
        self.x, self.y, self.width = x, y, width
        heading = wrapped(title, width // 8 - 1)
        top, self.height = TOP + ROW * len(heading), height + ROW * len(heading)
        self._paper = Paper(x, y, left_margin(y), width - RIGHT, top, self.height - BOTTOM)
        self.ruling = labelled(self._paper, x_label, y_label)
        self._clipped: list[str] = []
        self._on_top = [
            f'<g font-size="14" font-weight="700">{text(width / 2, ROW * row - 2, words)}</g>'
            for row, words in enumerate(heading, start=1)
        ]
        self._thinned = False

    @classmethod
    def graph_paper(cls, x: Axis, y: Axis, x_label: str, y_label: str, side: Fraction) -> "Canvas":
        """Finely ruled paper, on which one step of each axis makes a square of this side."""
        width = left_margin(y) + round(side * x.steps) + RIGHT
        canvas = cls(x, y, x_label, y_label, TOP + round(side * y.steps) + BOTTOM, width)
        canvas.fine_grid()
        return canvas

    def place(self, x: Fraction, y: Fraction) -> Spot:
        """Where a point falls on the picture, measured from its top left corner."""
        return self._paper.across(x), self._paper.down(y)

    def holds(self, x: Fraction, y: Fraction) -> bool:
        """Whether a point is on the paper."""
        return self.x.low <= x <= self.x.high and self.y.low <= y <= self.y.high

    def point_at(self, across: float, down: float) -> Point:
        """The point that is this share of the way across and down the whole picture."""
        return self._paper.point_at(across * self.width, down * self.height)

    def spots(self, xs: Column, ys: Column) -> list[Spot | None]:
        """`place` for every point at once, with `None` for any that is off the paper."""
        return spots(xs, ys, self._paper)

    def dots(self, xs: Column, ys: Column, hollow: bool = False) -> int:
        """Draw the points, and return how many are off the paper."""
        dots = scatter(xs, ys, self._paper)
        self._thinned |= dots.thinned
        paint = HOLLOW if hollow else f'class="dots" fill="{POINT}"'
        self._on_top.append(f'<g {paint} opacity="{dots.opacity}">{dots.circles}</g>')
        return dots.outside

    def line(self, line: Line, pen: int = 0, label: str = "", x_on_y: bool = False) -> None:
        """Draw a line right across the paper, and name it in the key if it has a label.

        With `x_on_y`, the line takes a y and predicts an x.
        """
        given, predicted = (self.y, self.x) if x_on_y else (self.x, self.y)
        low, high = given.low, given.high
        if line.slope:  # Stop at the paper's edges, however steep the line is.
            edges = [line.solve(predicted.low), line.solve(predicted.high)]
            low, high = max(low, min(edges)), min(high, max(edges))
        if low <= high:
            ends = [(end, line.predict(end)) for end in (low, high)]
            self.curve([(b, a) if x_on_y else (a, b) for a, b in ends], pen)
        if label:
            self.key(label, pen)

    def curve(self, points: Iterable[Point], pen: int = 0) -> None:
        """Join the points in order."""
        path = " ".join("{:.1f},{:.1f}".format(*self.place(*point)) for point in points)
        style = PENS[pen % len(PENS)]
        self._clipped.append(f'<polyline points="{path}" fill="none" stroke-width="2.2" {style}/>')

    def key(self, label: str, pen: int = 0) -> None:
        """Add a row under the plot that says what a pen stands for."""
        start = self._paper.left + 38
        name = fitted(start, self.height + 12, label, self.width - start - 24, "start")
        self._on_top.append(
            f'<path d="M{self._paper.left} {self.height + 8}h30" stroke-width="2.2" '
            f"{PENS[pen % len(PENS)]}/>{name}"
        )
        self.height += ROW

    def note(self, words: str) -> None:
        """Add a remark under the plot."""
        for row in wrapped(words, self.width // 6 - 2):
            self._on_top.append(text(self.width / 2, self.height + 13, row))
            self.height += ROW

    def misses(self, points: Iterable[Point], line: Line, squares: bool = False) -> None:
        """Draw each residual as a dashed upright, and if asked as the side of a square."""
        paper = self._paper
        gaps = [(paper.across(x), paper.down(y), paper.down(line.predict(x))) for x, y in points]
        if squares:
            boxes = "".join(_square(*gap, rising=line.slope >= 0) for gap in gaps)
            paint = f'fill="{MISS}" fill-opacity=".22" stroke="{MISS}" stroke-width=".6"'
            self._clipped.append(f'<g class="squares" {paint}>{boxes}</g>')
        uprights = "".join("M{:.1f} {:.1f}V{:.1f}".format(*gap) for gap in gaps)
        self._clipped.append(
            f'<path class="misses" d="{uprights}" fill="none" stroke="{MISS}" stroke-width="2.2" '
            'stroke-dasharray="3 1.5"/>'
        )

    def fine_grid(self) -> None:
        """Rule each square of the grid into fifths, for plotting by hand."""
        self.ruling += finely_ruled(self._paper)

    def band(self, low: Fraction, high: Fraction, label: str) -> None:
        """Shade the paper between two x values."""
        paper = self._paper
        start, end = paper.across(low), paper.across(high)
        self._clipped.append(
            f'<path class="band" d="M{start:.1f} {paper.top}H{end:.1f}V{paper.floor}H{start:.1f}z" '
            f'fill="{POINT}" opacity=".14"/>{text((start + end) / 2, paper.floor - 6, label)}'
        )

    def mark(self, x: Fraction, y: Fraction, label: str = "", below: bool = False) -> None:
        """Ring one point, with a label on the side that has more room."""
        across, down = self.place(x, y)
        shift, anchor = (-9, "end") if across > self.width * 0.6 else (9, "start")
        self._on_top.append(
            f'<circle class="mark" cx="{across:.1f}" cy="{down:.1f}" r="6" fill="none" '
            'stroke="currentColor" stroke-width="1.8"/>'
            + text(across + shift, down + (18 if below or down < 30 else -9), label, anchor)
        )

    def svg(self, description: str) -> str:
        """The finished picture. `description` is for readers who cannot see it."""
        _, _, left, right, top, floor = self._paper
        wide, high = right - left, floor - top
        clip = f'x="{left}" y="{top}" width="{wide}" height="{high}"'
        if self._thinned:
            self.note("Dots are thinned. The fit uses every point.")
            self._thinned = False
        size = f'width="{self.width}" height="{self.height}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" class="plot" {size} '
            f'viewBox="0 0 {self.width} {self.height}" role="img" '
            f'aria-label="{plain(description)}" color="{INK}" fill="currentColor" font-size="12" '
            f'font-family="{FONTS}"><desc>{plain(description)}</desc>'
            f'<rect class="backdrop" {size} fill="#fff"/><g>{self.ruling}</g>'
            f'<svg {clip} viewBox="{left} {top} {wide} {high}">{"".join(self._clipped)}</svg>'
            f"{''.join(self._on_top)}</svg>"
        )


def _square(across: float, actual: float, predicted: float, rising: bool) -> str:
    """The square on a miss, on the side that is away from the line."""
    side = abs(actual - predicted)
    away = side if (actual > predicted) == rising else -side
    corner = f"M{across:.1f} {min(actual, predicted):.1f}"
    return f'<path d="{corner}h{away:.1f}v{side:.1f}h{-away:.1f}z"/>'
