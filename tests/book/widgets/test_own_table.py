import base64
import json

import pytest

from book import sharing
from linreg import datasets
from linreg.table import Table
from support.data import A
from support.widgets import Session
from support.workbooks import workbook

MINE = "a,b\n1,2\n2,4\n3,7\n"
WIDE = "a,b,c\n1,9,2\n2,9,4\n4,8,8\n"
LINK = ("link", "", sharing.as_link(sharing.Shared(Table(*A))))


def file(content):
    return "file", "f.csv", base64.b64encode(content).decode()


def paste(before, pasted, after=""):
    return "paste", "text", json.dumps([before, pasted, after])


def page_with(text, **fields):
    page = Session("your_data")
    for name, value in ({"text": text} | fields).items():
        page.do("set", name, value)
    return page


def kept(page):
    return [(old["state"]["fields"]["text"], old["own"]) for old in page.effects.get("keep", [])]


@pytest.mark.parametrize(
    "events",
    [
        [("clear",)],
        [("set", "text", "a,b\n9,9")],
        [("set", "text", "x")],
        [("set", "text", "a,b\n1,2\n3,7\n")],
        [("set", "dataset", "anscombe-1")],
        [file(b"1,2\n3,9")],
        [paste(MINE, "p,q\n5,5\n6,9")],
        [LINK, ("accept",)],
    ],
)
def test_a_table_is_kept_before_it_is_replaced(events):
    page = page_with(MINE)
    for event in events:
        shown = page.do(*event)
    assert MINE not in shown
    assert kept(page) == [(MINE, True)]


@pytest.mark.parametrize("event", [LINK, ("set", "dataset", "anscombe-1")])
def test_a_ready_made_or_shared_table_is_the_readers_own_only_once_changed(event):
    page = Session("your_data")
    page.do(*event)
    text = page.state["fields"]["text"]
    assert page.state["ready_made"]
    page.do("set", "text", text[:-12])
    assert (kept(page), page.state["ready_made"]) == ([(text, False)], False)
    page.do("clear")
    assert kept(page) == [(text[:-12], True)]


def test_a_link_never_replaces_a_table_unasked():
    page = page_with(MINE)
    assert MINE in page.do(*LINK)
    assert "6.5x + 32.5" in page.do("accept")


@pytest.mark.parametrize("labels", [("10th marks", "=1+1"), ("y", "x"), ("1", "2"), ("# a;b", '"')])
def test_a_shared_table_is_read_exactly(labels):
    table = Table([1, 2, 3, 4, 10], [100, 1.125, 2.125, 5, 108.25], *labels)
    shown = Session("your_data").do("link", "", sharing.as_link(sharing.Shared(table)))
    assert "Using 5 rows: x is “{}” and y is “{}”".format(*labels) in shown


def test_choices_about_one_table_do_not_reach_the_next():
    page = page_with("a;b\n1;1,200\n2;2,400\n3;3,600")
    assert "Decimal mark" in page.html
    assert "ŷ = 1.2x" in page.do("set", "decimal", ",")
    page.do("row", "2")
    assert "ŷ = 1.25x" in page.do("set", "text", "c,d\n1,1.25\n2,2.5")


@pytest.mark.parametrize(("line", "used"), [("1", "2 rows"), ("0", "3 rows")])
def test_a_header_that_could_be_a_point_is_asked_about(line, used):
    page = page_with("2000,2005\n1500,1600\n2500,2650")
    assert "headline" not in page.html
    assert f'data-do="header" data-name="{line}"' in page.html
    assert f"Using {used}" in page.do("header", line)


def test_day_and_month_are_asked():
    page = page_with("day,n\n01/02/2024,1\n01/03/2024,30")
    assert "ŷ" not in page.html
    assert "ŷ = x + 1" in page.do("set", "dates", "dmy")


def test_no_line_is_shown_until_the_columns_are_chosen():
    page = page_with(WIDE)
    assert "ŷ" not in page.html
    assert "ŷ" not in page.do("set", "x", "0")
    assert "ŷ = 2x" in page.do("set", "y", "2")
    assert "ŷ = 0.5x" in page.do("set", "x", "2")


def test_a_key_pressed_in_a_windows_file_keeps_the_columns():
    page = Session("your_data")
    page.do(*file(WIDE.replace("\n", "\r\n").encode()))
    page.do("set", "x", "0")
    page.do("set", "y", "2")
    assert "ŷ = 2x" in page.do("set", "text", WIDE.replace("8,8", "88,8"))


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf\r\n", b"\x89PNG\0\0"])
def test_an_empty_or_binary_file_leaves_the_table(content):
    page = page_with(MINE)
    assert MINE in page.do(*file(content))
    assert "f.csv was not opened" in page.effects["status"]


def test_a_second_table_is_not_spliced_into_the_first():
    page = page_with(MINE)
    assert "Using 2 rows: x is “p”" in page.do(*paste(MINE[:6], "p,q\r\n5,5\r\n6,9", MINE[6:]))
    page = page_with(MINE.strip())
    assert "Using 2 rows" in page.do(*paste(MINE.strip(), "5,5\n6,9"))
    assert "Using 5 rows" in page.do("paste_otherwise")


def test_rows_pasted_under_a_table_join_it_unless_the_reader_says_not():
    page = page_with(MINE)
    assert "Using 5 rows" in page.do(*paste(MINE, "5,5\n6,9"))
    assert "Using 2 rows" in page.do("paste_otherwise")


def test_the_grid_gives_every_line_and_its_reason():
    shown = page_with("Class 9\na,b\n1,(2)\n2,4\nx,1\nTotal,3\n\nc,d\n7,7\n8,8").do("show")
    for said in ("Class 9Not used: above the table", "(2)as −2", "Not used: a is “x”"):
        assert said in shown
    assert shown.count("Not used: part of another table") == 3


def test_one_tap_leaves_a_row_out_or_puts_it_back():
    page = page_with("a,b\n1,2\n2,4\n3,6\n4,8\n10,20\n")
    assert "Using 5 rows" in page.do("row", "6")
    assert "Line 6: you left it out" in page.do("row", "6")
    assert "Using 5 rows" in page.do("row", "6")


@pytest.mark.parametrize(
    ("text", "row", "edited"),
    [
        (MINE, "4", "Title\n" + MINE),
        (MINE, "4", MINE.replace("7", "70")),
        (MINE, "4", MINE.replace("2,4", "2,4\n0,0")),
        ("x,1,2,3\ny,2,4,7", "3", "x,1,2,3\ny,2,4,70"),
    ],
)
def test_a_row_stays_left_out_as_the_text_is_edited(text, row, edited):
    page = page_with(text)
    page.do("row", row)
    page.do("set", "text", edited)
    assert "ŷ = 2x, from" in page.effects["say"]


def test_the_header_and_the_direction_can_be_overruled():
    assert "x is “1” and y is “2”" in page_with("1,2\n3,4\n5,7", header="1").do("show")
    assert "x is “p” and y is “q”" in page_with("p,1,2\nq,3,5", sideways="yes").do("show")


def test_a_long_grid_is_drawn_a_page_at_a_time():
    page = page_with("a,b\n" + "".join(f"{k},{'?' if k == 70 else k % 7}\n" for k in range(99)))
    assert page.html.count('role="checkbox"') == 12
    assert 'data-name="5" aria-disabled="false">Next unused row' in page.html
    page.do("set", "find", "90")
    assert "Use line 90" in page.html


def test_a_workbooks_sheets_can_be_chosen():
    page = Session("your_data")
    book = workbook(One=[[1, 2], [2, 4]], Two=[[1, 3], [2, 6]])
    assert "ŷ = 2x" in page.do(*file(book))
    assert "ŷ = 3x" in page.do("set", "sheet", "Two")
    assert "Sheet" not in page.do("clear")


def test_only_a_workbooks_stored_numbers_settle_its_decimal_mark():
    page = Session("your_data")
    book = workbook(Stored=[[1, 950], [2, 1.125]], Text=[[1, "1,125"], [2, "2,125"]])
    assert "ŷ = −948.875x" in page.do(*file(book))
    assert "could mean 1125 or 1.125" in page.do("set", "sheet", "Text")
    assert "ŷ = x + 0.125" in page.do("set", "decimal", ",")


@pytest.mark.parametrize(
    ("fields", "labels"),
    [
        ({"text": WIDE}, "ab"),
        ({"text": WIDE, "y": "0"}, "ba"),
        ({"text": "No,d,a\n1,2018-19,4\n2,2019-20,7"}, ("No", "a")),
        ({"text": "s,a,b\n5 sq ft,1,4\n6 sq ft,2,7"}, "ab"),
        ({"text": "Year,2001,2002,2003,2004\na,1,2,3,4\nb,2,3,5,8"}, "ab"),
        ({"text": "a;b;c\n1;1,200;2,5\n2;2,400;3,5"}, "ab"),
        ({"text": "2000,2005\n1500,1600\n2500,2650"}, ("2000", "2005")),
        ({"text": MINE, "dataset": "no-longer-here"}, "ab"),
    ],
)
def test_a_table_of_the_first_edition_keeps_the_columns_it_was_shown_with(fields, labels):
    page = Session("your_data", {"fields": fields, "earlier": None, "offered": None})
    assert "x is “{}” and y is “{}”".format(*labels) in page.do("show")


def test_the_first_editions_undo_and_offer_are_not_lost():
    cars = {"text": datasets.text("anscombe-1"), "dataset": "anscombe-1"}
    page = Session("your_data", {"fields": cars, "earlier": {"text": MINE}, "offered": WIDE})
    page.do("undo")
    assert kept(page) == [(MINE, True)]
    assert WIDE in page.do("accept")
    assert kept(page) == [(cars["text"], False)]


@pytest.mark.parametrize(
    ("answer", "used"),
    [
        (("header", "1"), "3 rows: x is “a”"),
        (("header", "5"), "2 rows: x is “p”"),
        (("one_table",), "5 rows: x is “a”"),
    ],
)
def test_a_row_that_could_be_a_second_header_is_asked_about(answer, used):
    page = page_with(MINE + "p,q\n5,5\n6,9")
    assert "headline" not in page.html
    assert f'data-do="{answer[0]}"' in page.html
    assert f"Using {used}" in page.do(*answer)
