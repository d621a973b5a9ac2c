import math
import re
from fractions import Fraction
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given, settings

import linreg
from linreg import marking, text, working
from linreg.calculations import KINDS, calculation
from support.data import FALLING, B, datasets
from support.exams import EXAMS

ARITHMETIC = re.compile(r"[−\d.()×÷²√/+ ]+")
YEARS = [2015, 2016, 2017, 2018, 2019, 2022], [10, 13.1, 13, 17, 18, 23]


def value(side):
    side = re.sub(r"√([\d.]+)", r"√(\1)", side)
    side = re.sub(r"\d[\d.]*", r"Fraction('\g<0>')", side)
    signs = {"−": "-", "×": "*", "÷": "/", "²": "**2", "√": "root"}
    names = {"Fraction": Fraction, "root": lambda square: Fraction(str(math.sqrt(square)))}
    return eval(side.translate(str.maketrans(signs)), names)


def count_true_sums(stages):
    """Fails unless = joins equal numbers, and ≈ leads to the left side correctly rounded."""
    count = 0
    for line in (
        line for stage in stages for line in re.split("\n(?![=≈])", "\n".join(stage.lines))
    ):
        parts = [part.strip() for part in re.split("([=≈])", line)]
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            if ARITHMETIC.fullmatch(left) and ARITHMETIC.fullmatch(right):
                exactly = 1e-12 if "√" in left else 0
                half = Fraction(1, 2 * 10 ** len(right.partition(".")[2]))
                assert abs(value(left) - value(right)) <= (exactly if sign == "=" else half), line
                count += 1
    return count


def test_the_working_of_class_b_by_raw_sums():
    shown = working.as_text(working.steps(linreg.fit(*B), "sums", text.A_BX))
    assert "ΣX = 20, ΣY = 320, ΣXY = 1355, ΣX² = 90" in shown
    assert "(5 × 1355 − 20 × 320) ÷ (5 × 90 − 20²)" in shown
    assert "375 ÷ 50 = 15/2 = 7.5" in shown
    assert shown.endswith("Ŷ = 34 + 7.5X")


@settings(max_examples=15)
@given(datasets)
def test_every_line_of_arithmetic_is_true_as_written(data):
    for method in working.METHODS:
        assert count_true_sums(working.steps(linreg.fit(*data), method, at=3)) >= 3


@pytest.mark.parametrize(("kind", "givens"), [exam[:2] for exam in EXAMS])
def test_the_working_of_every_kind_is_true_as_written(kind, givens):
    assert count_true_sums(working.shown(calculation(kind, givens))) >= 2


@pytest.mark.parametrize("method", working.METHODS)
@pytest.mark.parametrize("data", [YEARS, ([*range(10), 17], [k * k for k in range(11)])])
def test_awkward_data_get_decimals_that_still_come_out(data, method):
    stages = working.steps(linreg.fit(*data), method, at=2020)
    assert count_true_sums(stages) >= 3
    assert not re.search(r"/\d{3}", working.as_text([s for s in stages if s.grid]))
    assert not re.search(r"\.\d{8}", working.as_text(stages))


def test_a_short_exact_result_still_comes_out_from_a_rounded_number():
    work = calculation("figures", {"sxy": 120, "sxx": 90, "r": 0.5, "sd_y": 8})
    assert count_true_sums(working.shown(work)) >= 3


def test_a_table_that_is_copied_from_the_working_is_marked_right():
    work = calculation("deviations", {"x": YEARS[0], "y": YEARS[1]})
    grid = working.shown(work)[1].grid
    cells = {
        f"{name}_{row}": cell
        for row, line in enumerate(grid.rows, start=1)
        for name, cell in zip(work.table[2:], line[2:], strict=True)
    }
    marked = marking.mark(work, cells | {"sxy": grid.totals[4]})
    assert (marked.right, len(marked.marks)) == (True, 25)


def test_a_table_has_every_row_or_else_still_totals_them_all():
    line = linreg.fit(*FALLING)
    grid = working.steps(line, "sums", most=2)[0].grid
    assert (len(grid.rows), grid.hidden, grid.totals[0]) == (2, 4, "33")
    assert working.residual_grid(line, most=2).hidden == 4
    assert len(working.steps(linreg.fit(range(300), range(300)))[1].grid.rows) == 300


def test_rounded_rows_say_so():
    cars = linreg.load("mtcars")
    grid = working.residual_grid(linreg.fit(cars.x, cars.y))
    assert grid.rows[0][:3] == ["2.62", "21", "23.28"]
    assert "rounded" in grid.note
    assert not working.residual_grid(linreg.fit(*B)).note


def test_a_line_through_the_origin_has_its_own_working_and_totals():
    line = linreg.fit([1, 2, 4], [3, 3, 3], through_origin=True)
    shown = working.as_text(working.steps(line, "deviations"))
    assert "m = Σxy ÷ Σx² = 21 ÷ 21 = 1" in shown
    assert "mean" not in shown
    assert working.residual_grid(line).totals == ["7", "9", "7", "2", "6"]


def test_the_recipe_in_the_manual_makes_a_whole_kind(monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/about/marking.md").read_text(encoding="utf-8")
    recipe = {}
    exec(dedent(manual.split("```python\n")[-1].split("    ```")[0]), recipe)
    monkeypatch.setitem(KINDS, "sd", recipe["KIND"])
    work = calculation("sd", {"x": "2 4 4 4 5 5 7 9"})
    assert working.as_text(working.shown(work)).endswith("= √(232 ÷ 8 − (40 ÷ 8)²) = 2")
    assert "root was not taken" in marking.mark(work, {"sd_x": 4}).message
    assert working.hints(work, "sd_x")[0] == "Use √(Σx² ÷ n − (Σx ÷ n)²)."


def test_the_working_keeps_the_digits_that_a_fit_was_given():
    line = linreg.fit(*FALLING).with_digits_for(x=[5000])
    assert line.equation() != linreg.fit(*FALLING).equation()
    stages = working.steps(line)
    assert stages[-1].lines == [line.equation()]
    assert stages[2].lines[-1].endswith(line.coefficients()[0])


def test_a_prediction_can_be_had_as_a_step_of_its_own():
    stage = working.steps(linreg.fit(*B), at=Fraction(3))[-1]
    assert stage[:2] == ("Predict at x = 3", ["ŷ = mx + c = 7.5 × 3 + 34 = 56.5"])
