import json
import math
import re

import pytest

from support.widgets import Session

PENDULUM = "L (cm),Time for 20 swings (s)\n60,31.2\n70,33.5\n80,36.0\n90,38.0\n100,40.2\n110,42.0"
PERIOD_SQUARED = {"y_scale": "divide", "y_by": "20", "y_name": "T", "y_then": "square"}


def opened(text=PENDULUM, **choices):
    page = Session("your_data", {"version": 2, "fields": {"text": text} | choices})
    return page, page.do("show")


def followed(page, name=""):
    page.do("share", name)
    friend = Session("your_data")
    return friend, friend.do("link", value=page.effects["link"])


def test_the_pendulum_gives_its_slope_with_unit_and_error():
    page, shown = opened(**PERIOD_SQUARED)
    assert "y is “T² (s²)”" in shown
    assert "0.039873 ± 0.000432 s²/cm" in shown
    shown = page.do("set", "line", "origin")
    assert "0.0402576 ± 0.0000836 s²/cm" in shown
    assert "only when y must be 0" in shown
    shown = page.do("set", "at_y", "4")
    assert "at x ≈ 99.36. As a reading, “Time for 20 swings (s)” is about 40." in shown
    assert "99.36" in page.effects["say"]
    page.do("set", "x_scale", "divide")
    assert "4.02576 ± 0.00836 s²/m" in page.do("set", "x_by", "100")


@pytest.mark.parametrize(
    ("label", "choices", "changed", "first"),
    [
        ("v (m/s)", {"x_then": "square"}, "v² ((m/s)²)", "16"),
        ("Area (cm²)", {"x_then": "root"}, "√Area (cm)", "2"),
        ("Object distance (cm)", {"x_then": "inverse"}, "1/(Object distance) (1/cm)", "0.25"),
        ("N (counts)", {"x_then": "ln"}, "ln(N / counts)", "1.38629"),
        ("N", {"x_then": "log"}, "log₁₀(N)", "0.60206"),
        ("I (A)", {"x_scale": "multiply", "x_by": "1000"}, "I (mA)", "4000"),
        ("I (µA)", {"x_scale": "divide", "x_by": "1000000"}, "I (A)", "0.000004"),
        ("A (m²)", {"x_scale": "multiply", "x_by": "10000"}, "A (cm²)", "40000"),
        ("10 sheets (mm)", {"x_scale": "divide", "x_by": "10", "x_name": "d"}, "d (mm)", "0.4"),
        ("m (kg)", {"x_scale": "multiply", "x_by": "9.8", "x_unit": "N"}, "m × 9.8 (N)", "39.2"),
    ],
)
def test_labels_units_and_values_follow_a_change(label, choices, changed, first):
    page, _ = opened(f"{label},y\n4,1\n7,2\n9,4", **choices)
    page.do("csv")
    rows = page.effects["download"]["text"].splitlines()
    assert rows[:2] == [f"\ufeff{label},y,{changed}", f"4,1,{first}"]


def test_logs_of_values_that_share_their_first_digits_stay_apart():
    _, shown = opened("t,y\n1000000000,1\n1000000001,2\n1000000002,3", x_then="ln")
    assert float(re.search(r"ŷ = ([\d.]+)x", shown)[1]) == pytest.approx(1e9, rel=1e-3)


@pytest.mark.parametrize(
    ("choices", "curve"),
    [
        ({"y_then": "ln"}, "y = 3 × 2ˣ"),
        ({"y_then": "log", "y_scale": "divide", "y_by": "50"}, "y = 3 × 2ˣ"),
        ({"y_then": "ln", "x_scale": "divide", "x_by": "2"}, "y = 3 × e^(1.386 × x ÷ 2)"),
    ],
)
def test_a_fit_to_logs_gives_the_curve(choices, curve):
    assert f"the curve is {curve}, where" in opened("x,y\n1,6\n2,12\n4,48", **choices)[1]


def test_logs_on_both_axes_give_a_power():
    _, shown = opened("x,y\n1,5\n4,40\n9,135", x_then="log", y_then="ln")
    assert "y = 5 × x^1.5," in shown


def test_the_straightened_curve_of_an_exam():
    points = zip([0.9, 1.6, 2.4, 3.2], [1.7, 1.9, 2.3, 2.6], strict=True)
    _, shown = opened("\n".join(f"{x}\t{math.exp(y)}" for x, y in points), y_then="ln")
    size, growth = map(float, re.search(r"y = ([\d.]+) × ([\d.]+)ˣ", shown).groups())
    assert (round(size, 2), round(growth, 2)) == (3.7, 1.5)
    assert f"{size * growth**3.2:.3g}" == f"{math.exp(0.40354 * 3.2 + 1.30783):.3g}"


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"y_then": "ln"}, "“N” has the value 0, so “ln(N)” cannot be worked out"),
        ({"y_scale": "divide", "y_by": "0"}, "other than 0"),
        ({"x_from": "5", "x_to": "2"}, "cannot run from 5 to 2"),
        ({"y_to": "lots"}, "“y to” cannot be read"),
    ],
)
def test_a_choice_that_cannot_be_is_explained_and_can_be_undone(choices, message):
    page, shown = opened("t,N\n1,9\n2,4\n3,0", **choices)
    assert message in shown
    assert all(f'name="{name}"' in page.html for name in choices)


def test_ranges_and_zero_shape_the_saved_plot():
    page, _ = opened(title="Swing", axes="zero", x_to="95")
    page.do("png")
    words = re.findall(r">([^<]+)</text>", page.effects["download"]["text"])
    assert page.effects["download"]["png"]
    assert words.count("0") == 2
    assert {"Swing", "2 points outside the ranges are not shown."} <= set(words)


def test_choices_do_not_outlive_what_they_were_made_for():
    page, _ = opened(y_to="50", title="Swing", **PERIOD_SQUARED)
    page.do("set", "y_then", "root")
    assert "y_to" not in page.state["fields"]
    page.do("set", "dataset", "cars")
    assert not {"title", "y_by"} & set(page.state["fields"])


def test_choices_follow_their_column_when_the_axes_are_swapped():
    page, _ = opened(**PERIOD_SQUARED)
    assert "x is “T² (s²)” and y is “L (cm)”" in page.do("set", "x", "1")


def test_choices_are_not_applied_to_a_second_table_in_the_same_text():
    page, _ = opened(PENDULUM + "\n\nI,V\n1,2\n2,4\n3,6", **PERIOD_SQUARED)
    assert "T²" in page.do("set", "header", "1")
    assert "ŷ = 2x" in page.do("set", "header", "9")


def test_typing_a_name_neither_fits_nor_places_the_points_again(monkeypatch):
    page, _ = opened(y_then="ln")
    page.do("row", "3")
    for work in ("book.results.record.fit", "linreg.dots.spots"):
        monkeypatch.setattr(work, lambda *_, **__: pytest.fail("It was worked out again."))
    assert "y is “ln(T / s)”" in page.do("set", "y_name", "T")


def test_a_tap_on_a_dot_picks_its_row_and_a_tap_elsewhere_does_not():
    page, _ = opened(title="Swing")
    picture = re.search(r"data-canvas>(.*?)<button", page.html)[1]
    width, height = map(float, re.search(r'viewBox="0 0 (\d+) (\d+)"', picture).groups())
    x, y = map(float, re.findall(r'<circle cx="([\d.]+)" cy="([\d.]+)"', picture)[2])
    page.do("tap", value="0.95 0.8")
    assert 'class="mark"' not in page.html
    page.do("tap", value=f"{(x + 9) / width} {y / height}")
    assert f'class="mark" cx="{x}" cy="{y}"' in page.html


def test_a_link_shows_what_the_sender_saw():
    choices = {"line": "origin", "title": "Swing", "axes": "zero", "at_y": "4", "notation": "a+bx"}
    page, _ = opened(**PERIOD_SQUARED | choices)
    friend, _ = followed(page)
    results = [session.html.partition('class="results"')[2] for session in (page, friend)]
    assert results[0] == results[1] != ""


def test_a_link_keeps_odd_labels_swapped_columns_and_the_credit():
    assert "x is “10th marks”" in followed(opened("10th marks,12th marks\n1,2\n2,4")[0])[1]
    assert "ŷ = 0.5x" in followed(opened("x,y\n1,2\n2,4", x="1", y="0")[0])[1]
    page = Session("your_data")
    page.do("set", "dataset", "india-families")
    assert "Source: Gapminder" in followed(followed(page)[0])[1]


def test_a_teachers_link_gives_nothing_away_and_marks_the_line_that_was_set():
    friend, shown = followed(opened(line="origin", **PERIOD_SQUARED)[0], "hidden")
    assert "0.040" not in shown + json.dumps(friend.effects) + friend.html
    assert "<svg" not in friend.html
    friend.do("set", "slope", "0.04026", part="work")
    assert "✓ Right" in friend.do("check", part="work")


@pytest.mark.parametrize("change", [("text", PENDULUM + "\n120,44"), ("dataset", "cars")])
def test_hand_work_is_kept_with_its_table_when_the_table_changes(change):
    page, _ = opened(mode="try")
    page.do("set", "mean_x", "85", part="work")
    page.do("check", part="work")
    assert "✓ Right" not in page.do("set", *change)
    [kept] = page.effects["keep"]
    assert kept["own"]
    assert "✓ Right" in Session("your_data", kept["state"]).do("show")


def test_the_printed_table_has_the_readings_and_what_was_worked_out():
    printed = opened(**PERIOD_SQUARED)[0].do("print")
    assert "T² (s²)6031.22.4347033.52.8068036.03.240" in printed
    assert "one large square is 5 across and 0.2 up" in printed
    assert "“T” is “Time for 20 swings (s) ÷ 20”" in printed


def test_the_working_shows_every_row_on_request():
    page, shown = opened("\n".join(f"{k},{k * k}" for k in range(1, 21)))
    assert "and 8 more" in shown
    assert "and 8 more" not in page.do("every_row")
    page, _ = opened("\n".join(f"{k},{k % 7}" for k in range(1001)))
    page.do("every_row")
    assert len(page.effects["download"]["text"].splitlines()) > 2002


def test_with_years_every_slope_on_the_page_gives_the_prediction():
    _, shown = opened("Year,v\n2015,15.2\n2016,17.9\n2017,19.1\n2019,23.05", at="2018")
    m, c = map(float, re.search(r"Slope([\d.]+)Intercept−([\d.]+)", shown).groups())
    assert f"At x = 2018, ŷ ≈ {m * 2018 - c:.2f}." in shown


def test_reading_x_back_gives_every_equation_on_the_page_the_same_digits():
    _, shown = opened("x,y\n100,2.01\n400,2.13\n900,2.38", at_y="2.3")
    [(m, c)] = set(re.findall(r"ŷ = ([\d.]+)x \+ (\d\.\d+)", shown))
    assert f"at x ≈ {(2.3 - float(c)) / float(m):.2f}." in shown


def test_a_row_left_out_is_hollow_on_the_plot_bracketed_on_paper_and_in_the_link():
    page, _ = opened("x,y\n1,2\n2,4\n3,6\n4,20")
    shown = page.do("row", "5")
    assert "ŷ = 2x" in shown
    assert "With the hollow dot: ŷ = 5.6x − 6" in shown
    assert "36(4)(20)A reading in brackets" in page.do("print")
    assert "With the hollow dot: ŷ = 5.6x − 6" in followed(page)[1]


def test_leaving_out_the_row_that_has_no_log_brings_the_line_back():
    page, _ = opened("t,N\n1,8\n2,4\n3,0\n4,1", y_then="ln")
    assert "y = 16 × 0.5ˣ" in page.do("row", "4")


def test_a_links_question_is_brought_into_view():
    sender, _ = opened()
    sender.do("share")
    page, _ = opened("a,b\n1,2\n2,5")
    page.do("link", value=sender.effects["link"])
    assert page.effects["reveal"] == ".offer"
    assert '<div class="offer"><' in page.html
