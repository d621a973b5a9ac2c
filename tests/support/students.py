"""Simulated students, who work on paper with formulas of their own and know nothing of linreg's."""

import math
import re
from fractions import Fraction
from typing import NamedTuple


class Habit(NamedTuple):
    places: int
    three_figures: bool = False  # For slopes, intercepts, r and predictions.
    calculator: bool = False  # Writes rounded numbers down, but goes on with the full ones.
    other_formulas: bool = False
    shows_steps: bool = True


HABITS = [
    Habit(2),
    Habit(2, other_formulas=True),
    Habit(2, three_figures=True),
    Habit(2, calculator=True),
    Habit(2, shows_steps=False),
    Habit(3, other_formulas=True),
    Habit(3, three_figures=True, calculator=True, other_formulas=True),
    Habit(4),
]


def to_places(value, places):
    unit = Fraction(10) ** -places
    return math.floor(abs(value) / unit + Fraction(1, 2)) * unit * (1 if value > 0 else -1)


class Student:
    """`slip` is the name of a step and what goes wrong with its value."""

    def __init__(self, habit, slip=(None, None)):
        self.habit, self.slip, self.typed = habit, slip, {}

    def attempt(self, kind, givens):
        figures = {name: _exact(value) for name, value in givens.items() if "label" not in name}
        getattr(self, kind)(**figures)
        return self.typed

    def jot(self, value):
        return value if self.habit.calculator else to_places(value, self.habit.places)

    def root(self, value):
        return Fraction(math.sqrt(abs(value)))

    def write(self, name, value, result=False):
        if name == self.slip[0]:
            value = self.slip[1](value)
        for_three = 2 - math.floor(math.log10(abs(value))) if value else 0
        places = for_three if result and self.habit.three_figures else self.habit.places
        written = to_places(value, max(places, for_three) if abs(value) < 0.1 else places)
        if result or self.habit.shows_steps:
            self.typed[name] = written
        return value if self.habit.calculator else written

    def total(self, name, rows):
        return self.write(name, sum(map(self.jot, rows)))

    def line(self, slope, means, at, names=("intercept", "prediction")):
        intercept = self.write(names[0], means[1] - slope * means[0], True)
        if at is not None:
            by_means = means[1] + slope * (at - means[0])
            self.write(
                names[1], by_means if self.habit.other_formulas else slope * at + intercept, True
            )

    def lines(self, slopes, means, at=None, at_y=None):
        self.line(slopes[0], means, at)
        self.line(slopes[1], means[::-1], at_y, ("a_xy", "prediction_x"))

    def s_value(self, name, a, b, means):
        pairs = list(zip(a, b, strict=True))
        if self.habit.other_formulas:
            return self.write(name, sum(p * q for p, q in pairs) - len(a) * means[0] * means[1])
        return self.total(name, [self.jot(p - means[0]) * self.jot(q - means[1]) for p, q in pairs])

    def table(self, x, y, names):
        means = self.write("mean_x", sum(x) / len(x)), self.write("mean_y", sum(y) / len(y))
        parts = {"sxy": (x, y, means), "sxx": (x, x, means[:1] * 2), "syy": (y, y, means[1:] * 2)}
        return means, [self.s_value(name, *parts[name]) for name in names.split()]

    def deviations(self, x, y, at):
        means, (sxy, sxx) = self.table(x, y, "sxy sxx")
        self.line(self.write("slope", sxy / sxx, True), means, at)

    def raw(self, x, y):
        sum_xy = self.total("sum_xy", [a * b for a, b in zip(x, y, strict=True)])
        return sum_xy, self.total("sum_xx", [a * a for a in x])

    def sums(self, x, y, at):
        n, sum_x, sum_y = len(x), self.write("sum_x", sum(x)), self.write("sum_y", sum(y))
        sum_xy, sum_xx = self.raw(x, y)
        slope = self.write("slope", (n * sum_xy - sum_x * sum_y) / (n * sum_xx - sum_x**2), True)
        means = sum_x / n, sum_y / n
        self.line(slope, [*map(self.jot, means)] if self.habit.other_formulas else means, at)

    def origin(self, x, y, at):
        sum_xy, sum_xx = self.raw(x, y)
        self.write("prediction", self.write("slope", sum_xy / sum_xx, True) * at, True)

    def correlation(self, x, y):
        _, (sxy, sxx, syy) = self.table(x, y, "sxy sxx syy")
        n = len(x) - self.habit.other_formulas
        cov = self.write("cov", sxy / n)
        sd_x, sd_y = self.write("sd_x", self.root(sxx / n)), self.write("sd_y", self.root(syy / n))
        self.write("r", cov / (sd_x * sd_y), True)

    def both_lines(self, x, y, **where):
        means, s_values = self.table(x, y, "sxy sxx syy")
        self.s_values(*s_values, *means, **where)

    def s_values(self, sxy, sxx, syy, mean_x, mean_y, **where):
        slopes = self.write("slope", sxy / sxx, True), self.write("b_xy", sxy / syy, True)
        self.lines(slopes, (mean_x, mean_y), **where)
        if self.habit.other_formulas:
            self.r_from(slopes)
        else:
            self.write("r", sxy / self.jot(self.root(sxx * syy)), True)

    def r_from(self, slopes):
        self.write("r", self.root(slopes[0] * slopes[1]) * (1 if slopes[0] > 0 else -1), True)

    def from_sums(self, n, sums, letters, origins=(0, 0), **where):
        u, v = letters
        means = [
            self.write(f"mean_{x}", a + sums[f"sum_{w}"] / n)
            for x, w, a in zip("xy", letters, origins, strict=True)
        ]
        s_values = [
            self.write(f"s{a}{b}", sums[f"sum_{a}{b}"] - sums[f"sum_{a}"] * sums[f"sum_{b}"] / n)
            for a, b in (u + v, u + u, v + v)
        ]
        self.s_values(*s_values, *means, **where)

    def given_sums(self, n, at=None, at_y=None, **sums):
        self.from_sums(n, sums, "xy", at=at, at_y=at_y)

    def coded(self, n, origin_x, origin_y, at=None, at_y=None, **sums):
        self.from_sums(n, sums, "uv", (origin_x, origin_y), at=at, at_y=at_y)

    def miscopied(self, n, wrong, right, **figures):
        for letters in "x", "y", "xy", "xx", "yy":
            out, back = (
                sum(math.prod(pair["xy".index(letter)] for letter in letters) for pair in pairs)
                for pairs in (wrong, right)
            )
            name = f"sum_{letters}"
            figures[name] = self.write(name, figures[name] - out + back)
        self.given_sums(n, **figures)

    def spreads(self, mean_x, mean_y, sd_x, sd_y, r, **where):
        slopes = (
            self.write("slope", r * sd_y / sd_x, True),
            self.write("b_xy", r * sd_x / sd_y, True),
        )
        self.lines(slopes, (mean_x, mean_y), **where)

    def coefficients(self, mean_x, mean_y, b_yx, b_xy, **where):
        self.lines((b_yx, b_xy), (mean_x, mean_y), **where)
        self.r_from((b_yx, b_xy))

    def two_lines(self, lines, **where):
        (a, b, c), (d, e, f) = map(_coefficients, lines)
        mean_x = self.write("mean_x", (c * e - b * f) / (a * e - b * d))
        means = mean_x, self.write("mean_y", (c - a * mean_x) / b)
        first = abs(a * e) < abs(b * d)
        self.write("which", Fraction(1 if first else 2))
        b_yx, b_xy = (-a / b, -e / d) if first else (-d / e, -b / a)
        slopes = self.write("slope", b_yx, True), self.write("b_xy", b_xy, True)
        self.lines(slopes, means, **where)
        self.r_from(slopes)

    def trend(self, years, y, at):
        middle, steps = self.write("middle", sum(years) / len(y)), 1 if len(y) % 2 else 2
        t = [steps * (year - middle) for year in years]
        sum_y = self.write("sum_y", sum(y))
        sum_ty = self.total("sum_ty", [a * b for a, b in zip(t, y, strict=True)])
        slope = self.write("slope", sum_ty / self.total("sum_tt", [a * a for a in t]), True)
        intercept = self.write("intercept", sum_y / len(y), True)
        self.write(
            "prediction", intercept + slope * self.write("t_at", steps * (at - middle)), True
        )

    def score(self, actual, predicted):
        sse = self.total("sse", [(a - p) ** 2 for a, p in zip(actual, predicted, strict=True)])
        mse = self.write("mse", sse / len(actual))
        self.habit = self.habit._replace(shows_steps=True)
        self.write("rmse", self.root(mse))


class LabStudent(Student):
    """Has tiny readings. Keeps 3 significant figures below 0.1, even in what is never typed."""

    def jot(self, value):
        for_three = 2 - math.floor(math.log10(abs(value))) if 0 < abs(value) < 0.1 else 0
        return to_places(value, max(self.habit.places, for_three))

    def s_value(self, name, a, b, means):
        pairs = list(zip(a, b, strict=True))
        if self.habit.other_formulas:
            correction = self.jot(sum(a) * sum(b) / len(a))
            return self.write(name, sum(p * q for p, q in pairs) - correction)
        return self.total(name, [(p - means[0]) * (q - means[1]) for p, q in pairs])


def _exact(value):
    if isinstance(value, list):
        return [*map(_exact, value)]
    text = str(value).replace("−", "-")
    return text if "=" in text else Fraction(text)


def _coefficients(line):
    """a, b and c of ax + by = c, from that or from ax + by + k = 0."""
    a, b, k, c = re.fullmatch(r"(\d*)x([-+]\d*)y([-+]\d+)?=(.*)", line.replace(" ", "")).groups()
    return Fraction(a or 1), Fraction(b if b[1:] else b + "1"), Fraction(c) - Fraction(k or 0)
