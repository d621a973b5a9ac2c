"""Where a plot's axes start and end, and where their ticks go. Exact, so every machine agrees."""

import math
from fractions import Fraction
from typing import NamedTuple

from linreg.text import fixed, magnitude, number


class Axis(NamedTuple):
    """An axis from `low` to `high`, with a tick at each multiple of `step`."""

    low: Fraction
    high: Fraction
    step: Fraction

    @classmethod
    def between(cls, low: Fraction, high: Fraction, most: int = 7) -> "Axis":
        """An axis with exactly these ends, and at `most` so many steps."""
        rough = (high - low) / most
        power = Fraction(10) ** magnitude(rough)
        return cls(low, high, next(power * k for k in (1, 2, 5, 10) if power * k >= rough))

    @classmethod
    def around(cls, low: Fraction, high: Fraction, most: int = 7) -> "Axis":
        """An axis with round ends and a little room beyond `low` and `high`.

        >>> [int(tick) for tick in Axis.around(Fraction(40), Fraction(65)).ticks]
        [35, 40, 45, 50, 55, 60, 65, 70]
        """
        room = (high - low) / 25 or abs(low) / 10 or Fraction(1)
        start, end = low - room, high + room
        if low >= 0:
            start = max(start, Fraction(0))
        step = cls.between(start, end, most).step
        return cls(math.floor(start / step) * step, math.ceil(end / step) * step, step)

    @property
    def steps(self) -> Fraction:
        """How many steps long the axis is."""
        return (self.high - self.low) / self.step

    @property
    def ticks(self) -> list[Fraction]:
        first, last = math.ceil(self.low / self.step), math.floor(self.high / self.step)
        return [k * self.step for k in range(first, last + 1)]

    def label(self, tick: Fraction) -> str:
        """The tick's text, with just enough digits to tell it from its neighbours."""
        fine = magnitude(self.step)
        if -6 <= fine <= 6:
            return fixed(tick, max(0, -fine))
        return number(tick, max(2, magnitude(tick) - fine))

    def share(self, value: Fraction) -> float:
        """How far along the axis a value is: 0 at the low end, 1 at the high end, 99 at most.

        It is (value − low) ÷ (high − low), worked in whole numbers for speed in a drag.
        """
        (a, b), (c, d), (e, f) = (v.as_integer_ratio() for v in (value, self.low, self.high))
        top, bottom = (a * d - c * b) * f, (e * d - c * f) * b
        return top / bottom if abs(top) < 99 * bottom else 99 if top > 0 else -99
