import re

import pytest

from book.widgets import hand_work
from linreg import marking
from support.widgets import Session


def test_hints_come_one_at_a_time_for_the_step_in_hand():
    work = Session("hand_work")
    work.do("set", "mean_x", "3")
    shown = [work.do("hint") for _ in range(3)]
    assert "all the y values" in shown[0]
    assert ["total is 260" in text for text in shown] == [False, True, True]
    assert ["Write the line" in text for text in shown] == [False, False, True]


def fill(work, **answers):
    for name, value in answers.items():
        work.do("set", name, str(value))
    return work.do("check")


def test_the_rule_stands_beside_the_boxes():
    assert marking.RULE in Session("hand_work").do("show")


def test_a_wrong_total_leads_to_the_wrong_row():
    work = Session("hand_work")
    assert "Find the wrong row" in fill(work, mean_x=3, mean_y=52, sxy=55)
    work.do("find", "dxdy")
    assert work.effects["focus"] == work.effects["reveal"] == "#w-step-dxdy_1 input"
    shown = fill(work, dxdy_1=24, dxdy_2=7, dxdy_3=0, dxdy_4=-2, dxdy_5=26)
    assert "Go to the wrong row" in shown
    assert re.findall(r'name="(\w+)"[^>]*aria-invalid', work.html) == ["dxdy_4"]
    work.do("find", "dxdy")
    assert work.effects["focus"] == "#w-step-dxdy_4 input"
    fill(work, dxdy_1="")
    work.do("find", "dxdy")
    assert work.effects["focus"] == "#w-step-dxdy_4 input"
    assert "wrong row" not in fill(work, dxdy_4=8, sxy=65)


def test_a_slip_outside_the_table_does_not_lead_to_it():
    assert "wrong row" not in fill(Session("hand_work"), mean_x=15, mean_y=52, sxy=1)


def test_a_long_table_is_not_offered_to_be_filled_in():
    long = Session("hand_work", x=list(range(31)), y=[k % 7 for k in range(31)])
    assert "wrong row" not in fill(long, mean_x=15, sxx=1)
    assert "fieldset" not in long.html


def test_any_calculation_can_be_asked_for():
    work = Session("hand_work", calculation="correlation", at=None)
    assert "Method" not in work.do("show")
    assert "✓ Right" in fill(work, r=0.99)
    with pytest.raises(ValueError, match="sum_zz"):
        Session("hand_work", givens={"sum_zz": 1}).do("show")


def test_typing_and_hints_do_not_work_the_question_out_or_mark_it_again(monkeypatch):
    work = Session("hand_work")
    work.do("set", "mean_x", "4")
    work.do("check")
    monkeypatch.delattr(hand_work, "calculation")
    monkeypatch.delattr(marking, "mark")
    assert "Not yet" in work.do("set", "mean_y", "")
    assert "Take the total" in work.do("hint")


@pytest.mark.parametrize("kind", ["hand_work", "endless", "own_question", "worksheet"])
def test_a_rehearsal_marks_a_question_and_changes_nothing(kind, monkeypatch):
    work, marked = Session(kind), []
    shown, state = work.do("show"), work.state
    hand_work.rehearse.cache_clear()
    monkeypatch.setattr(marking, "mark", lambda *given: marked.append(given))
    assert (work.do("rehearse"), work.state, len(marked)) == (shown, state, 1)
