"""Getting a table in, and seeing how it was read."""

import pytest
from playwright.sync_api import expect

from support.access import faults
from support.reader import Widget, paste, saved
from support.saving import bring_back
from support.workbooks import workbook

MINE = "Class 9\nName,Hours,Marks\nAsha,1,2\nRavi,2,4\nTom,,\nAnn,3,6\nBo,4,30\n"


@pytest.fixture
def data(visit):
    return Widget(visit("your-data/"), "your-data")


def fill(data, text):
    paste(data.page, data.field("Paste your data"), text)
    data.settled()


def open_file(data, content):
    data.field("Open a file").set_input_files({"name": "f", "mimeType": "", "buffer": content})


def test_a_dot_finds_its_row_and_the_plot_stays_in_view(data):
    fill(data, MINE)
    dot = data.root.locator("[data-canvas] circle").last
    dot.scroll_into_view_if_needed()
    box = dot.bounding_box()
    data.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tick = data.root.locator(".picked").get_by_role("checkbox", name="Use line 7")
    expect(tick).to_be_in_viewport()
    tick.tap()
    expect(data.headline.first).to_have_text("ŷ = 2x")
    expect(tick).not_to_be_checked()
    expect(data.root.locator(".table-view .glance > svg")).to_be_in_viewport(ratio=0.9)
    data.shows("Not used: above the table")
    saved(data.page, '"left_out":[7]')
    data.page.reload()
    expect(data.headline.first).to_have_text("ŷ = 2x")
    data.field("Paste your data").press("ControlOrMeta+End")
    data.page.keyboard.type("Di,5,10")
    data.shows("Using 4 rows")
    expect(data.root.locator(".typing .glance > svg")).to_be_in_viewport(ratio=0.9)
    expect(data.field("Paste your data")).to_be_in_viewport(ratio=0.9)


def test_a_second_paste_takes_the_place_of_the_first_table_which_is_kept(data):
    fill(data, MINE)
    data.field("Paste your data").press("ArrowUp")
    data.page.evaluate("navigator.clipboard.writeText('p\\tq\\r\\n1\\t3\\r\\n2\\t6')")
    data.page.keyboard.press("ControlOrMeta+v")
    expect(data.field("Paste your data")).to_have_value("p\tq\n1\t3\n2\t6")
    data.field("Or use real data").select_option("India: family size")
    data.shows("Source: Gapminder")
    bring_back(data, "Class 9")
    expect(data.field("Paste your data")).to_have_value(MINE)


def test_a_doubt_is_settled_with_one_tap(data):
    fill(data, MINE + "Pupil,Age,Height\nAsha,14,150\nRavi,15,161\n")
    data.shows("could be the header of a second table")
    assert faults(data.page) == []
    data.press("Use the table below it")
    expect(data.headline.first).to_have_text("ŷ = 11x − 4")
    data.page.keyboard.press("Enter")  # The focus has gone to the grid's fold.
    expect(data.root.get_by_role("checkbox", name="Use line 9")).to_be_visible()
    assert faults(data.page) == []


def test_files_and_workbooks_open_without_being_sent_anywhere(data, host):
    sent = []
    data.page.context.on("request", lambda r: r.method != "GET" and sent.append(r))
    for content, shown in [
        (MINE.encode("utf-16"), "Using 4 rows"),
        ("an;prix\r\n1;£2,5\r\n2;£4,5".encode("cp1252"), "prix (£)"),
        (b"1,2\n" * 2_600_000, "10 MB"),
    ]:
        open_file(data, content)
        data.shows(shown)
    assert not [address for address, _ in host.served if "/workbook." in address]
    open_file(data, workbook(One=[["a", "b"], [1, 5], [2, 10]], Two=[[1, 3], [2, 6]]))
    expect(data.headline.first).to_have_text("ŷ = 5x")
    data.field("Sheet").select_option("Two")
    expect(data.headline.first).to_have_text("ŷ = 3x")
    open_file(data, b"PK\x03\x04" + bytes(range(256)))
    data.shows("could not be opened")
    assert sent == []
