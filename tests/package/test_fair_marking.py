from fractions import Fraction

import pytest

from linreg import check, marking
from linreg.calculations import calculation
from linreg.typed import meanings
from support.data import SHOP, A

DELIVERIES = [1, 2, 3, 5, 7, 8], [9, 14, 14, 23, 26, 33]
YEARS = [2015, 2016, 2017, 2018, 2019, 2022], [10, 13, 13, 17, 18, 23]
CLASS_A = calculation("deviations", {"x": A[0], "y": A[1]})
PRODUCTS = {f"dxdy_{row}": product for row, product in enumerate([24, 7, 0, 8, 26], start=1)}


def test_rows_that_were_each_rounded():
    assert check(*DELIVERIES, mean_x=4.33, mean_y=19.83, sxy=124.31).right is True
    assert check(*DELIVERIES, mean_x=4.33, mean_y=19.83, sxy=124.13).right is False


def test_tiny_rows_keep_three_figures():
    table = [0.02, 0.05, 0.11, 0.13, 0.22], [0.011, 0.02, 0.027, 0.036, 0.044]  # Σxy is 0.01855.
    assert check(*table, sum_xy=0.0186).right is True
    assert "rounded too far" in check(*table, sum_xy=0.0190).message


def test_raw_sums_may_go_through_rounded_means():
    sums = {"sum_x": 26, "sum_y": 119, "sum_xy": 640, "sum_xx": 152}
    assert check(*DELIVERIES, **sums, slope=3.16, intercept=6.15).right is True
    assert check(*DELIVERIES, **sums, slope=3.16, intercept=6.17).right is False


@pytest.mark.parametrize("means", [{"mean_x": "31/6", "mean_y": "299/6"}, {}])
def test_a_slip_is_not_excused_by_a_rounding_that_the_reader_never_made(means):
    table = [2, 3, 4, 5, 8, 9], [71, 63, 60, 50, 29, 26]
    assert check(*table, **means, sxy=-257.83).right is True
    assert check(*table, **means, sxy=-258.83).right is False


def test_a_prediction_that_rounding_has_spoilt_is_explained():
    marked = check(*YEARS, at=2020, slope=1.84, intercept=-3692.78, prediction=24.02)
    assert [mark.verdict for mark in marked.marks] == ["right", "right", "wrong"]
    assert "method is sound" in marked.message
    assert "far from 19.65. Keep more digits" in marked.message
    assert check(*YEARS, at=2020, slope=1.84, intercept=-3692.78, prediction=19.65).right


def test_a_prediction_may_always_be_out_by_its_own_last_digit():
    assert check([1, 2, 3], [1231, 1232, 1233], at=4, prediction=1230).right is True


def test_three_figures_are_for_results_only():
    assert check([0, 3], [100, 470], slope=123).right is True
    assert "very close" in check(*DELIVERIES, mean_y=19.8).message


def test_an_answer_that_is_a_third_out_is_not_called_close():
    assert "very close" not in check([0, 2], [0, 3], slope=1).message


def test_a_result_near_zero_needs_only_two_places():
    assert check([1, 2, 3, 4], [10, 31, 29, 12], r="0.05").right is True


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[(text, 8.5) for text in ("8½", "8 ½", "8 1/2", "(17/2)", "₹8.50", "8.5 marks", "8.5/-")],
        *[(text, -8.5) for text in ("−8½", "-(17/2)", "17/(-2)", "-8.5 km per hour", "-0.85e1")],
        ("½", 0.5),
        ("73 lakh", 7_300_000),
        ("2√9", 6),
    ],
)
def test_answers_are_read_whole(typed, value):
    assert meanings(typed) == [Fraction(value)]


@pytest.mark.parametrize(
    "typed",
    ["22x", "22 x", "22t", "22k", "22²", "22 and a half", "22 or 23", "22+1", "22 squared", "2 2"],
)
def test_answers_are_never_read_in_part(typed):
    assert check([0, 1], [0, 22], slope=typed).right is None


@pytest.mark.parametrize(
    "unit", ["%", "m", " V", " s", " t", " cups", " cm²", " km/h", " per cent", " (2 d.p.)", " 3sf"]
)
def test_any_unit_may_follow_an_answer(unit):
    assert meanings(f"6.5{unit}") == [6.5]


def test_a_slope_may_name_the_thousands_that_y_counts_in():
    work = calculation("sums", {"x": A[0], "y": A[1], "y_label": "Price (₹ thousands)"})
    assert marking.mark(work, {"slope": "₹6.5 thousand per year"}).right is True
    assert check(*A, slope="6.5 thousand").right is False


@pytest.mark.parametrize(("typed", "slope"), [("6½", 6), ("73 lakh", 73), ("(6)", -6)])
def test_a_different_number_is_wrong(typed, slope):
    assert check([0, 1], [0, slope], slope=typed).right is False


def test_an_amount_in_other_units_is_recognised():
    assert "100 times too large" in check(*SHOP, at=12, prediction="₹12,400").message
    givens = {"x": SHOP[0], "y": SHOP[1], "at": 12, "y_label": "Sales (₹ hundreds)"}
    marked = marking.mark(calculation("sums", givens), {"prediction": "₹12,400"})
    assert marked.right is True
    assert "that is 124" in marked.message


@pytest.mark.parametrize(
    "steps",
    [
        {"mean_x": 52, "mean_y": 3, "sxy": 65, "sxx": 430},
        {"sum_x": 260, "sum_y": 15, "sum_xy": 845, "sum_xx": 13950},
        {},
    ],
)
def test_x_and_y_swapped_throughout(steps):
    marked = check(*A, **steps, slope=0.151, intercept=-4.85)
    assert marked.right is False
    assert "swapped throughout" in marked.message


@pytest.mark.parametrize(
    ("total", "words"),
    [
        (51, "row 2 (x = 2) has the wrong sign"),
        (39, "row 5 (x = 5) was left out"),
        (64, "find the row"),
    ],
)
def test_a_wrong_total_leads_to_its_row(total, words):
    assert words in marking.mark(CLASS_A, {"sxy": total}).message


def test_a_wrong_cell_is_named_and_carried_forward():
    cells = PRODUCTS | {"dy_4": "9", "dxdy_4": "9", "dxdx_1": ""}
    marked = marking.mark(CLASS_A, cells | {"mean_y": 52, "sxy": 66, "slope": 6.6})
    assert marked.message.startswith("Row 4, y − y\N{COMBINING MACRON}: not yet.")
    astray = {mark.name: mark.verdict for mark in marked.marks if mark.verdict != "right"}
    assert astray == {"dy_4": "wrong", "dxdy_4": "follows", "sxy": "follows", "slope": "follows"}


def test_right_rows_with_a_wrong_total_need_adding_again():
    assert "add the column up again" in marking.mark(CLASS_A, PRODUCTS | {"sxy": 64}).message


def test_a_cell_has_slips_of_its_own():
    assert "doubled instead of squared" in marking.mark(CLASS_A, {"dxdx_1": -4}).message


def test_a_long_table_is_marked():
    x = range(5000)
    y = [3 * value + value % 7 for value in x]
    marked = check(x, y, mean_x=2499.5, mean_y=1, sxy=5, slope=3)
    assert [mark.verdict for mark in marked.marks] == ["right", "wrong", "wrong", "right"]


def test_a_calculators_display_is_always_enough():
    large = (
        [137, 411, 822, 1233, 1507, 2877, 3151],
        [13169, 20260, 19247, 31403, 24312, 52676, 61793],
    )
    sxy = calculation("deviations", {"x": large[0], "y": large[1]}).value("sxy")
    assert check(*large, sxy=f"{float(sxy):.10g}").right is True
    assert check(*large, sxy=round(sxy) + 1).right is False
    assert check([0, 3], [0, 20], slope="6.6666666").right is True


def test_a_variance_may_be_rounded_before_its_root_is_taken():
    table = [0.1, 0.3, 0.5, 0.9, 1.3], [2, 1, 4, 3, 5]  # The variance of x is 0.1856.
    assert check(*table, sxx=0.928, sd_x=0.44).right is True
    assert check(*table, sxx=0.928, sd_x=0.45).right is False


def test_one_slip_does_not_make_a_steady_n_minus_one_wrong():
    marked = check([3, 6, 2, 9, 5], [4, 5, 8, 6, 7], cov=-0.75, sd_x=2.74, sd_y=2.5)
    assert [mark.verdict for mark in marked.marks] == ["right", "right", "wrong"]
    assert "leaves the variance" in marked.message


@pytest.mark.parametrize(
    ("y", "steps", "right"),
    [
        ([1, 2, 3], {"cov": 0.67, "sd_x": 0.816, "sd_y": 0.816, "r": 1.01}, True),
        ([0, 0.14, 0.28], {"cov": 0.0933, "sd_x": 0.816, "sd_y": 0.11, "r": 1.04}, False),
    ],
)
def test_an_r_beyond_one_never_passes_without_a_word(y, steps, right):
    marked = check([1, 2, 3], y, **steps)
    assert marked.right is right
    assert "never beyond ±1" in marked.message


def test_slopes_follow_from_the_wrong_choice_of_line():
    work = calculation("two_lines", {"lines": ["4x + 3y + 7 = 0", "3x + 4y + 8 = 0"]})
    marked = marking.mark(work, {"which": 1, "slope": -1.33, "b_xy": "-4/3"})
    assert [mark.verdict for mark in marked.marks] == ["wrong", "follows", "follows"]


def test_a_slope_may_stay_in_the_calculator_after_rounded_totals():
    steps = {"mean_x": 2017.83, "mean_y": 15.67, "sxy": 56.67, "sxx": 30.83, "slope": 1.84}
    intercept = round(15.67 - 56.67 / 30.83 * 2017.83, 2)
    assert check(*YEARS, **steps, intercept=intercept).right is True
    assert check(*YEARS, **steps, intercept=intercept + 0.1).right is False
