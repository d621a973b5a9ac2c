"""Put many points on paper at once. They stay whole numbers until the last step, for speed."""

import math
from collections import Counter
from functools import lru_cache
from itertools import compress, islice
from typing import NamedTuple

from linreg.axes import Axis
from linreg.paper import Paper, Spot
from linreg.values import Column

MOST_DOTS = 1500
PATCH = 3  # A thinned plot has one dot for each square of this side, so no outlier is lost.


class Dots(NamedTuple):
    circles: str
    opacity: float
    thinned: bool
    outside: int  # How many points are off the paper.


def spots(xs: Column, ys: Column, paper: Paper) -> list[Spot | None]:
    """Where each point falls, with `None` for any that is off the paper."""
    across = _spread(xs, paper.x, paper.left, paper.right)
    down = _spread(ys, paper.y, paper.floor, paper.top)
    return [None if a is None or d is None else (a, d) for a, d in zip(across, down, strict=True)]


@lru_cache(maxsize=6)  # A page draws the same points again whenever a label changes.
def scatter(xs: Column, ys: Column, paper: Paper) -> Dots:
    """A repeated point is drawn once, with its area showing the count."""
    given = len(xs)
    xs, ys = _within(paper.x, xs, ys)
    ys, xs = _within(paper.y, ys, xs)
    counted = _counted(xs, ys)
    counts = _thinned(xs, ys, paper) if counted is None else counted
    kept = Column([x for x, _ in counts], xs.scale), Column([y for _, y in counts], ys.scale)
    size: float = 4 if len(counts) <= 40 else 3 if len(counts) <= 400 else 2
    size = min(size, 11 / math.sqrt(max(counts.values(), default=1)))
    radii = {times: f"{max(1, size * math.sqrt(times)):.1f}" for times in set(counts.values())}
    circles = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radii[times]}"/>'
        for (x, y), times in zip(filter(None, spots(*kept, paper)), counts.values(), strict=True)
    )
    return Dots(circles, 1 if len(counts) <= 40 else 0.6, counted is None, given - len(xs))


def _within(axis: Axis, values: Column, others: Column) -> tuple[Column, Column]:
    """The rows in which `values` is on the axis."""
    if not values or (axis.low <= values.low and values.high <= axis.high):
        return values, others
    first, last = math.ceil(axis.low * values.scale), math.floor(axis.high * values.scale)
    kept = [first <= value <= last for value in values.whole]
    return (
        Column(list(compress(values.whole, kept)), values.scale),
        Column(list(compress(others.whole, kept)), others.scale),
    )


def _counted(xs: Column, ys: Column) -> dict[tuple[int, int], int] | None:
    """How often each point comes, or `None` as soon as too many of them differ."""
    points, counts = zip(xs.whole, ys.whole, strict=True), Counter[tuple[int, int]]()
    while batch := list(islice(points, MOST_DOTS)):
        counts.update(batch)
        if len(counts) > MOST_DOTS:
            return None
    return counts


def _thinned(xs: Column, ys: Column, paper: Paper) -> dict[tuple[int, int], int]:
    x, y, left, right, top, floor = paper
    wide = max(1, PATCH * (x.high - x.low) * xs.scale // (right - left))
    high = max(1, PATCH * (y.high - y.low) * ys.scale // (floor - top))
    patches = {(a // wide, b // high): (a, b) for a, b in zip(xs.whole, ys.whole, strict=True)}
    return dict.fromkeys(patches.values(), 1)


def _spread(values: Column, axis: Axis, start: int, end: int) -> list[float | None]:
    """Where each value falls along an axis that runs from `start` to `end`."""
    low, high = axis.low * values.scale, axis.high * values.scale
    first, last, (top, bottom) = math.ceil(low), math.floor(high), low.as_integer_ratio()
    times, over = ((end - start) / (high - low) / bottom).as_integer_ratio()
    return [
        start + (value * bottom - top) * times / over if first <= value <= last else None
        for value in values.whole
    ]
