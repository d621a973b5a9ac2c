import re

import pytest

from builder import chapter
from support.widgets import DATA, Session


def table(*turns, **options):
    return Session("columns", **DATA, ask=dict.fromkeys(turns, "Do it."), **options)


def fill(session, **answers):
    for name, answer in answers.items():
        session.do("set", name, str(answer))
    return session.do("check")


def column(name, values):
    return {f"{name}_{row}": value for row, value in enumerate(values, start=1)}


def headings(session, medium):
    head = re.search(f'<div class="{medium}-only">.*?<thead>(.*?)</thead>', session.html)[1]
    return head.count("<th")


def test_a_column_appears_only_when_the_one_before_is_right():
    work = table("dx", "dxdx", "sxx")
    fill(work, **column("dx", [-2, -1, 0, 1]))
    assert headings(work, "screen") == 3
    assert work.effects["focus"] == "#w-dx_5"
    fill(work, dx_5="2")
    assert headings(work, "screen") == 4
    assert work.effects["focus"] == "#w-dxdx_1"
    fill(work, **column("dxdx", [4, 1, 0, 1, 4]))
    assert "add the column up again" in fill(work, sxx=11)
    assert not work.state["done"]
    assert "All filled in" in fill(work, sxx="10")
    assert "1 of 3" in work.do("again")
    assert work.state["done"]


def test_paper_has_a_space_for_every_answer_still_to_come():
    work = table("dx", "dxdx", "sxx", "slope")
    fill(work, **column("dx", [-2, -1, 0, 1, 2]))
    assert headings(work, "print") == 4
    assert work.html.count('<span class="space"></span>') == 5 + 1 + 1


@pytest.mark.parametrize(
    ("typed", "reply"),
    [("2", "wrong way round"), ("<b>", "hard to read"), ("", "Type an answer"), ("−2", "Right")],
)
def test_each_answer_gets_its_reply(typed, reply):
    work = table("dx")
    assert reply in fill(work, dx_1=typed)
    assert "<b>" not in work.html


def test_a_mark_goes_when_its_answer_changes():
    work = table("dx")
    assert "✗" in fill(work, dx_1=9)
    assert "✗" not in work.do("set", "dx_1", "-")


def test_help_works_out_the_first_box_that_is_not_right():
    work = table("dy")
    work.do("set", "dy_1", "-12")
    assert "Row 2, y − ȳ: 45 − 52 = −7" in work.do("help").replace("y\N{COMBINING MACRON}", "ȳ")


def test_a_second_tap_after_the_last_answer_does_no_harm():
    work = table("mean_x")
    fill(work, mean_x=3)
    for again in ("check", "help"):
        assert "All filled in" in work.do(again)
        assert "Type an answer" not in work.html


def test_a_given_line_is_scored_as_it_stands():
    assert "All filled in" in fill(table("sse", line=[7, 30], show=["error", "squared"]), sse=15)


def test_a_misspelt_name_stops_the_build():
    with pytest.raises(KeyError, match="sxz"):
        chapter.widget("columns", "w", chapter.names()["A"], ask={"dx": "", "sxz": ""})
