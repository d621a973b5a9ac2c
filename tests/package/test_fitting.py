import math
import random
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st

import linreg
from linreg.line import Line
from linreg.values import column
from support.data import SHOP, A, B, datasets, numbers


@pytest.mark.parametrize(
    ("data", "expected"), [(A, (6.5, 32.5, 7.5)), (B, (7.5, 34, 7.5)), (SHOP, (8.5, 22, 40))]
)
def test_the_books_lines(data, expected):
    line = linreg.fit(*data)
    assert (line.slope, line.intercept, line.sse) == expected


def test_everything_the_book_says_of_class_a():
    line = linreg.fit(*A)
    exact = line.exact
    assert (exact.mean_x, exact.mean_y, exact.sxy, exact.sxx) == (3, 52, 65, 10)
    assert line.residuals == [1, -0.5, -2, 1.5, 0]
    assert exact.r_squared == Fraction(169, 172)
    assert [line.predict(x) for x in (3.5, 6, 20)] == [55.25, 71.5, 162.5]
    assert (line.mse, line.rmse) == (1.5, pytest.approx(1.5**0.5))
    assert linreg.sse(*A, slope=7, intercept=30) == 15
    assert exact.excess(Line(7, 30)) == (2.5, 5)
    assert linreg.fit(A[0], [40, 45, 50, 60, 20]).slope == -2.5


def test_the_nudges_and_the_shop():
    nudges = [(7.5, 35), (7.5, 33), (8, 34), (7, 34)]
    assert [linreg.sse(*B, slope=m, intercept=c) for m, c in nudges] == [12.5, 12.5, 30, 30]
    assert linreg.fit(*SHOP).predict(12) == 124


@pytest.mark.parametrize("seed", range(25))
def test_agrees_with_scipy(seed):
    dice = random.Random(seed)
    slope, noise = dice.uniform(-9, 9), dice.uniform(0.1, 50)
    x = [dice.uniform(-100, 300) for _ in range(dice.randint(3, 300))]
    y = [slope * at + 17 + dice.gauss(0, noise) for at in x]
    ours, oracle = linreg.fit(x, y), scipy.stats.linregress(x, y)
    expected = (oracle.slope, oracle.intercept, oracle.rvalue)
    assert (ours.slope, ours.intercept, ours.r) == pytest.approx(expected, rel=1e-9)
    assert ours.slope_error == pytest.approx(oracle.stderr, rel=1e-9)


def test_gives_nists_certified_digits_for_norris():
    [path] = Path(scipy.stats.__file__).parent.rglob("Norris.dat")
    rows = [line.split() for line in path.read_text().splitlines()[60:] if line.strip()]
    line = linreg.fit([float(x) for _, x in rows], [float(y) for y, _ in rows])
    assert line.n == 36
    assert f"{line.slope:.15g}" == "1.00211681802045"
    assert f"{line.intercept:.15g}" == "-0.262323073774029"


@given(datasets, numbers, numbers)
def test_shifting_the_points_shifts_the_line(data, across, up):
    x, y = data
    before = linreg.fit(x, y).exact
    after = linreg.fit([v + across for v in x], [v + up for v in y]).exact
    assert after.slope == before.slope
    assert after.predict(across) == before.intercept + Fraction(up)


@given(datasets, st.integers(1, 99), st.integers(-99, 99))
def test_scaling_the_points_scales_the_slope(data, across, up):
    x, y = data
    scaled = linreg.fit([v * across for v in x], [v * up for v in y]).exact
    assert scaled.slope == linreg.fit(x, y).exact.slope * up / across


@given(datasets, st.randoms())
def test_order_does_not_matter(data, dice):
    shuffled = dice.sample(list(zip(*data, strict=True)), len(data[0]))
    ours, again = linreg.fit(*data), linreg.fit(*zip(*shuffled, strict=True))
    assert (ours.slope, ours.intercept, ours.r) == (again.slope, again.intercept, again.r)


@given(datasets)
def test_both_normal_equations_and_both_formulas_hold(data):
    line = linreg.fit(*data).exact
    x, y = (np.array([Fraction(v) for v in column]) for column in data)
    residuals, n = y - (line.slope * x + line.intercept), len(x)
    assert list(line.residuals) == list(residuals)
    assert (sum(residuals), x @ residuals, residuals @ residuals) == (0, 0, line.sse)
    assert line.slope == (n * x @ y - sum(x) * sum(y)) / (n * x @ x - sum(x) ** 2)
    dx, dy = x - sum(x) / n, y - sum(y) / n
    assert line.slope == (dx @ dy) / (dx @ dx)


@given(datasets, numbers, numbers, st.booleans())
def test_any_lines_excess_is_its_tilt_plus_its_height(data, p, q, through_origin):
    best = linreg.fit(*data, through_origin=through_origin).exact
    total = best.sse + sum(best.excess(Line(Fraction(p), Fraction(q))))
    assert linreg.sse(*data, slope=p, intercept=q) == float(total)


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([1, 2, 3], [52, 58], "3 x values but 2 y values"),
        ([], [], "no points"),
        ([1], [2], "only one point"),
        ([0.1, 0.1, 0.1], [1, 2, 3], "Every x is the same"),
        ([1, float("nan")], [1, 2], "Value 2 of x is nan"),
        ([1, 2], [float("inf"), 2], "Value 1 of y is inf"),
        ([1, 2], [1, None], "Value 2 of y is None"),
        ([1, "ten"], [1, 2], "Value 2 of x is 'ten'"),
        ([1, "1e999999999"], [1, 2], "too many digits"),
        ([1, Decimal("1e-999999999")], [1, 2], "too many digits"),
        ([1, 10**5000], [1, 2], "more than 400 digits"),
        ("123", [1, 2, 3], "must be a list"),
        ({1, 2}, [1, 2], "must be a list"),
        (5, [1], "must be a list"),
        ([1e-200, 2e-200], [1e200, 3e200], "slope is too large"),
        ([1e200, 2e200], [1e-200, 3e-200], "slope is too small"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_data_is_explained(x, y, message):
    with pytest.raises(linreg.DataError, match=message):
        linreg.fit(x, y)


def test_gives_nists_certified_digits_through_the_origin():
    line = linreg.fit(range(60, 71), range(130, 141), through_origin=True)
    assert [f"{value:.15g}" for value in (line.slope, line.slope_error, line.sse)] == [
        "2.07438016528926",
        "0.0165289256198347",
        "127.272727272727",
    ]
    assert (line.intercept, line.r) == (0, 1)
    assert line.r_squared == pytest.approx(1 - 127.272727272727 / 110)
    assert sum(miss**2 for miss in line.residuals) == pytest.approx(line.sse)
    assert line.rmse == pytest.approx((line.sse / 11) ** 0.5)


LENGTHS = [60, 70, 80, 90, 100, 110]
PERIODS_SQUARED = [(time / 20) ** 2 for time in (31.2, 33.5, 36.0, 38.0, 40.2, 42.0)]


@pytest.mark.parametrize(
    ("x", "y", "through_origin", "slope", "error"),
    [
        ([0.10, 0.21, 0.29, 0.41, 0.50], [0.5, 1.0, 1.5, 2.0, 2.5], True, "4.97034", "0.0561"),
        (LENGTHS, PERIODS_SQUARED, False, "0.0398726", "0.000432"),
        (LENGTHS, PERIODS_SQUARED, True, "0.0402576", "8.36e-05"),
    ],
)
def test_lab_slopes_and_their_errors(x, y, through_origin, slope, error):
    line = linreg.fit(x, y, through_origin=through_origin)
    assert (f"{line.slope:.6g}", f"{line.slope_error:.3g}") == (slope, error)


def test_the_origin_stands_in_for_one_point():
    assert linreg.fit([1, 2], [3, 5]).slope_error is None
    assert linreg.fit([2], [3], through_origin=True).slope_error is None
    repeated = linreg.fit([2, 2], [3, 5], through_origin=True)
    assert (repeated.slope, repeated.slope_error, repeated.r) == (2, 0.5, None)
    with pytest.raises(linreg.DataError, match="Every x is 0"):
        linreg.fit([0, 0], [3, 5], through_origin=True)


def test_r_follows_the_points_even_if_the_line_cannot():
    line = linreg.fit([1, 2, 3], [9, 8, 7], through_origin=True)
    assert (line.slope > 0, line.r) == (True, -1)


def test_r_at_its_edges():
    level = linreg.fit([1, 2, 3], [4, 4, 4])
    assert (level.slope, level.r, level.r_squared) == (0, None, None)
    assert linreg.fit([0.1, 0.2, 0.7], [0.3, 0.6, 2.1]).r == 1
    assert linreg.fit([0.1, 0.2, 0.7], [-0.3, -0.6, -2.1]).r == -1


@pytest.mark.parametrize("offset", [10**9, 1e12])
def test_a_large_offset_loses_nothing(offset):
    assert linreg.fit([x + offset for x in A[0]], A[1]).slope == 6.5


@pytest.mark.parametrize("power", [200, -200])
def test_extreme_sizes_give_the_slope_and_refuse_only_what_overflows(power):
    line = linreg.fit(*([float(f"{v}e{power}") for v in column] for column in A))
    assert line.slope == 6.5
    assert str(line) == f"ŷ = 6.5x + 3.25e{power + 1}"
    with pytest.raises(linreg.DataError, match="SSE is too"):
        _ = line.sse


@pytest.mark.parametrize(
    "form",
    [
        tuple,
        iter,
        np.array,
        pd.Series,
        lambda values: np.array(values, dtype=np.float32),
        lambda values: pd.Series(values, index=[9, 8, 7, 6, 5], dtype="Float64"),
        lambda values: map(Decimal, values),
        lambda values: map(Fraction, values),
    ],
)
def test_any_kind_of_column(form):
    assert linreg.fit(form(A[0]), form(A[1])).slope == 6.5
    assert linreg.fit(range(1, 6), form(A[1])).intercept == 32.5


@given(
    st.lists(
        st.integers()
        | st.floats(allow_nan=False, allow_infinity=False)
        | st.builds(round, st.floats(-1e13, 1e13), st.integers(0, 4)),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from([[], [0.5] * 100]),
)
def test_a_float_is_exactly_the_decimal_that_it_prints_as(values, before):
    meant = [Fraction(repr(value)) for value in before + values]
    read = column(before + values)
    assert (list(read), read.scale) == (meant, math.lcm(*(value.denominator for value in meant)))


def test_needs_only_the_standard_library():
    code = "import linreg; print(linreg.check([1, 2], [3, 5], slope=2).right, linreg.read_table)"
    root = Path(linreg.__file__).parent.parent
    done = subprocess.run([sys.executable, "-SE", "-c", code], cwd=root, capture_output=True)
    assert done.stdout.startswith(b"True")
