import json
import struct

from playwright.sync_api import expect

from support.reader import RECORDS, Cell, Part, Widget, saved
from support.saving import earlier, open_file, save_file, work_file

MARKUP = "<img src=x onerror=alert(1)>"
WHATSAPP = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 WA4A/2.25"
SHARES = """navigator.canShare = ({files}) => files[0].type == "image/png";
navigator.share = async ({files, text}) => { window.shared = text ?? files[0].name; };"""


def test_all_work_goes_to_another_device_and_replaces_nothing_for_good(visit):
    page = visit("residuals/")
    Cell(page).type("print('older')")
    Cell(page).press("Reset")
    Cell(page).type("print('from the phone')")
    page.get_by_label("−5").check()
    Widget(page, "guess").field("Slope").fill("3")
    Widget(page, "guess").shows("ŷ = 3x")
    page.goto("summary/")
    file = save_file(page)
    assert (file["kind"], file["format"]) == ("linreg saved work", 1)

    page = visit("residuals/")
    cell = Cell(page)
    cell.type("print('from the laptop')")
    assert "work on 3 activities" in open_file(page, file)
    expect(cell.code).to_contain_text("from the phone")
    expect(page.get_by_label("−5")).to_be_checked()
    Widget(page, "guess").shows("ŷ = 3x")
    assert "all here" in open_file(page, file)
    expect(earlier(cell).locator("pre")).to_have_text(
        ["print('from the laptop')", "print('older')"]
    )


def test_a_file_that_is_not_whole_is_refused_and_changes_nothing(visit):
    page = visit("summary/")
    good = {"#cell-first-fit": {"code": "1", "starter": ""}}
    for damaged in (
        "a,b\n1,2",
        "null",
        json.dumps(work_file(good))[:-9],
        "[" * 100_000 + "]" * 100_000,
        work_file(good | {"#cell-other": {"code": 5, "starter": ""}}),
        work_file(good | {"#widget-w": {"state": {}, "pending": [None]}}),
        work_file(good | {"anything": {}}),
    ):
        assert "not a file of saved work" in open_file(page, damaged)
    assert "newer edition" in open_file(page, work_file(good) | {"format": 2})
    assert page.evaluate(RECORDS) == "[]"
    page.get_by_role("button", name="Save it to a file").click()
    expect(page.locator("dialog")).to_contain_text("no work to save")


def test_work_is_brought_from_an_old_address_although_that_cannot_be_noted(visit, host):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    page = visit(f"./?moved-from={host.url}old/", script=full)
    work = work_file({"#cell-first-fit": {"code": "print('mine')", "starter": ""}})
    said = open_file(page, work, button="Open the file here")
    expect(Cell(page).code).to_contain_text("print('mine')")
    assert "Opened the work on 1 activity" in said


def test_nothing_in_a_strangers_file_runs_or_becomes_markup(visit):
    page = visit("your-data/", script="window.print = () => { window.printed = true; }")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    table = {"fields": {"text": f"{MARKUP},y\n1,3\n2,5\n3,7"}}
    code = {"code": f"print('ran') # {MARKUP}", "starter": ""}
    events = [{"do": do} for do in ("cell", "print", "csv")]
    cell_key = "your-data/#cell-your-data"
    current = {"your-data/#widget-your-data": {"state": table, "pending": events}, cell_key: code}
    old = {"activity": cell_key, "at": 1, "label": MARKUP, "own": True, "work": code}
    open_file(page, work_file(current, [old]))
    cell = Cell(page, "#cell-your-data")
    for _ in ("as opened", "after a reload"):
        Widget(page, "your-data").shows("ŷ = 2x + 1")
        expect(earlier(cell)).to_contain_text(MARKUP)
        expect(cell.code).to_contain_text("print('ran')")
        cell.reaches("built")
        expect(page.locator("img[src=x]")).to_have_count(0)
        assert not page.evaluate("window.printed")
        page.reload()
    assert not downloads


def test_a_browser_inside_an_app_shares_or_copies_instead(visit):
    page = visit(
        script=SHARES, user_agent=WHATSAPP, permissions=["clipboard-read", "clipboard-write"]
    )
    Cell(page).type("print('mine')")
    saved(page, "mine")
    Cell(page).root.get_by_role("button", name="Download").click()
    offer = Part(page, "dialog.notice")
    offer.press("Share")
    assert "print('mine')" in page.evaluate("window.shared")
    offer.press("Close")
    page.get_by_role("button", name="Save it to a file").click()
    offer.press("Copy")
    offer.shows("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")

    page = visit()
    page.get_by_role("button", name="Open saved work").click()
    page.get_by_text("Or paste work").click()
    page.get_by_label("Copied work").fill(copied)
    page.get_by_role("button", name="Open it").click()
    expect(Cell(page).code).to_contain_text("print('mine')")


def test_any_phone_can_ask_for_another_way_to_get_a_picture(visit):
    page = visit("your-data/", script=SHARES, is_mobile=True)
    with page.expect_download() as download:
        Widget(page, "your-data").root.get_by_role("button", name="PNG").click()
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">I", picture[16:20]) == (1600,)
    page.get_by_role("button", name="Did not get").click()
    offer = Part(page, "dialog.notice")
    expect(offer.root.locator("img[src^='data:image/png']")).to_be_visible()
    offer.press("Share")
    assert page.evaluate("window.shared").endswith(".png")
