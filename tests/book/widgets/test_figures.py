import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.widgets import FIGURE, Session


def test_a_whole_drag_is_one_undo_and_reset_can_be_undone():
    points = Session("points")
    for down in (0.5, 0.6, 0.7):
        points.do("drag", "4", f"0.8 {down}")
    dragged = points.do("release", "4")
    assert "6.5x" in points.do("reset")
    assert points.do("undo") == dragged
    assert "6.5x + 32.5" in points.do("undo")


def test_axes_grow_for_a_typed_point_but_not_for_a_dragged_one():
    points = Session("points")
    points.do("drag", "4", "1 0")
    assert points.state["now"] == {"points": [*points.state["now"]["points"][:4], ["6", "100"]]}
    points.do("set", "y4", "500")
    assert int(points.state["now"]["y_range"][1]) >= 500


def test_too_few_points_is_explained():
    points = Session("points")
    shown = [points.do("remove", "0") for _ in range(5)]
    assert "only one point" in shown[3]
    assert "no points" in shown[4]


def test_each_slide_is_one_undo():
    slider = Session("predict")
    for end in range(1, 6):
        for at in (end - 0.5, end):
            slider.do("set", "at", str(at))
        slider.do("release", "at")
    assert "At x = 4," in slider.do("undo")


@pytest.mark.parametrize("place", ["0.55 0.98", "0.03 0.45", "0.5 0.01"])
def test_a_tap_on_the_margin_adds_no_point(place):
    points = Session("points")
    points.do("tap", value=place)
    assert len(points.state["now"]["points"]) == 5


def test_a_double_tap_on_the_paper_adds_one_point():
    points = Session("points")
    points.do("tap", value="0.3 0.2")
    points.do("tap", value="0.31 0.21")
    assert len(points.state["now"]["points"]) == 6


def test_the_folds_are_not_drawn_until_a_drag_ends():
    points = Session("points")
    assert "Find the slope" not in points.do("drag", "4", "0.8 0.5")
    assert "data-unchanged" in points.html
    assert "<text" not in points.html
    assert "Find the slope" in points.do("release", "4")
    assert "data-unchanged" not in points.html


def test_a_nudge_to_a_second_point_does_not_spoil_the_flip():
    points = Session("points", goal="flip")
    points.do("set", "y0", "41")
    points.do("set", "y4", "5")
    assert points.state["done"]


@pytest.mark.parametrize("spoiler", [("set", "y2", "80"), ("add",), ("remove", "0")])
def test_the_flip_says_when_it_cannot_be_won(spoiler):
    points = Session("points", goal="flip")
    points.do(*spoiler)
    points.do("set", "y3", "-99")
    assert not points.state["done"]
    assert "<p><strong>Not that way." in points.html
    points.do("reset")
    points.do("set", "y4", "5")
    assert points.state["done"]


@pytest.mark.parametrize("stop", [False, True])
def test_passing_through_the_answer_does_not_win(stop):
    guess = Session("guess", goal="zero-sum", line=[0, 51])
    assert "add to 2.5" in guess.do("key", "0", "ArrowUp")
    assert "add to 0" in guess.do("key", "0", "ArrowUp")
    if not stop:
        guess.do("drag", "0", "0.5 0.2")
    guess.do("release", "0")
    assert guess.state["done"] == stop


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ([6.5, 45], "Too high."),
        ([6.5, 20], "Too low."),
        ([0, 52], "Too flat."),
        ([12, 16], "Too steep."),
        ([-5, 67], "wrong way"),
        ([7, 30], ""),
    ],
)
def test_a_line_by_eye_is_told_its_worse_fault(line, advice):
    eye = Session("by_eye", **FIGURE, line=line)
    assert advice in eye.do("show")
    assert eye.state["done"] == (not advice)


def test_dots_on_a_rule_must_be_hit_exactly_and_can_be():
    rule = FIGURE | {"y": [15, 30, 45, 60, 75]}
    eye = Session("by_eye", **rule, line=[15, 5], step=5)
    for end in "01":
        assert not (eye.state or {}).get("done")
        eye.do("key", end, "ArrowDown")
        eye.do("release", end)
    assert eye.state["done"]


def test_the_refresher_has_one_handle_for_each_number():
    stairs = Session("slope", **FIGURE, line=[1, 3], step=1)
    assert "y = x + 2" in stairs.do("key", "0", "ArrowDown")
    assert "it goes 1 down" in [stairs.do("key", "1", "ArrowDown") for _ in range(2)][-1]


def test_the_best_line_is_not_a_bad_line():
    guess = Session("guess", goal="zero-sum", line=[6.5, 30])
    guess.do("set", "intercept", "32.5")
    assert not guess.state["done"]


ACTIONS = st.one_of(
    st.tuples(st.sampled_from(["undo", "reset", "add", "remove"])),
    st.tuples(
        st.sampled_from(["drag", "tap", "grab", "release"]),
        st.sampled_from("0149"),
        st.sampled_from(["0 0", "1 1", ".5 .4"]),
    ),
    st.tuples(
        st.just("key"), st.sampled_from("0149"), st.sampled_from(["Shift+ArrowUp", "Delete"])
    ),
    st.tuples(
        st.just("set"), st.sampled_from(["x0", "y9"]), st.sampled_from(["", "-9e8", "1/3", "<b>"])
    ),
)


@settings(max_examples=25)
@given(st.lists(ACTIONS, max_size=12))
def test_no_run_of_gestures_breaks_the_figure(actions):
    points = Session("points", goal="miss-all", residuals=True)
    for action in actions:
        points.do(*action)
        assert "<b>" not in points.html
    assert "6.5x + 32.5" in points.do("reset")


def test_the_limits_of_the_possible_are_written_as_decimals():
    assert "from 0.5 to 9.5" in Session("predict", possible=[0.5, 9.5]).do("show")
