"""Graph paper: where a value falls on it, and its grid, numbers and labels in SVG."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from linreg.axes import Axis
from linreg.lettering import LETTER, fitted, text

RIGHT, TOP, BOTTOM = 14, 12, 42  # Margins. The left one depends on the numbers in it.

Point = tuple[Fraction, Fraction]
Spot = tuple[float, float]  # A place on the picture, measured from its top left corner.


class Paper(NamedTuple):
    """Two axes, and where the paper's edges are on the picture."""

    x: Axis
    y: Axis
    left: int
    right: int
    top: int
    floor: int

    def across(self, x: Fraction) -> float:
        return self.left + self.x.share(x) * (self.right - self.left)

    def down(self, y: Fraction) -> float:
        return self.floor - self.y.share(y) * (self.floor - self.top)

    def point_at(self, across: float, down: float) -> Point:
        x = Fraction((across - self.left) / (self.right - self.left))
        y = Fraction((self.floor - down) / (self.floor - self.top))
        return (
            self.x.low + x * (self.x.high - self.x.low),
            self.y.low + y * (self.y.high - self.y.low),
        )


@lru_cache(maxsize=16)
def left_margin(y: Axis) -> int:
    return min(130, 28 + LETTER * max(2, *(len(y.label(tick)) for tick in y.ticks)))


@lru_cache(maxsize=16)  # A figure is drawn on the same paper at each move of a drag.
def labelled(paper: Paper, x_label: str, y_label: str) -> str:
    """The grid, with its numbers and labels."""
    x, y, left, right, top, floor = paper
    x_labels = {tick: x.label(tick) for tick in x.ticks}
    needed = (LETTER * max(map(len, x_labels.values())) + 8) * (len(x_labels) - 1)
    every = max(1, math.ceil(needed / (right - left)))
    numbers = ""
    for tick, label in list(x_labels.items())[::every]:
        across = min(paper.across(tick), right + RIGHT - 3.6 * len(label))
        numbers += text(across, floor + 16, label)
    for tick in y.ticks:
        numbers += text(left - 6, paper.down(tick) + 4, y.label(tick), "end")
    grid = _ruled(paper, x.ticks, y.ticks, 'opacity=".14"')
    return (
        f'<path class="paper" d="M{left} {top}H{right}V{floor}H{left}z" fill="none"/>'
        f"{grid}"
        f'<path d="M{left} {top}V{floor}H{right}" fill="none" stroke="currentColor" opacity=".7"/>'
        f'{numbers}<g font-weight="600">'
        f"{fitted((left + right) / 2, floor + 35, x_label, right - left + 20)}"
        f'<g transform="rotate(-90)">{fitted(-(top + floor) / 2, 13, y_label, floor - top + 20)}'
        "</g></g>"
    )


@lru_cache(maxsize=16)
def finely_ruled(paper: Paper) -> str:
    """Lines that cut each square of the grid into fifths, and the grid again to stand out."""
    x, y = (axis._replace(step=axis.step / 5) for axis in (paper.x, paper.y))
    fifths = _ruled(paper, x.ticks, y.ticks, 'stroke-width=".3" opacity=".4"')
    return fifths + _ruled(paper, paper.x.ticks, paper.y.ticks, 'opacity=".25"')


def _ruled(paper: Paper, xs: Iterable[Fraction], ys: Iterable[Fraction], paint: str) -> str:
    uprights = "".join(f"M{paper.across(x):.1f} {paper.top}V{paper.floor}" for x in xs)
    levels = "".join(f"M{paper.left} {paper.down(y):.1f}H{paper.right}" for y in ys)
    # LibreOffice would fill some of the squares, unless it is told not to.
    return f'<path d="{uprights}{levels}" fill="none" stroke="currentColor" {paint}/>'
