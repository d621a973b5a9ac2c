import pytest
from playwright.sync_api import expect

from support.access import faults
from support.building import PAGES
from support.devices import SAVING_DATA
from support.reader import Cell, Widget


def use_everything(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
    for question in page.locator(".question:has(.choice)").all():
        question.get_by_role("radio").first.check()
    for box in page.locator(".steps input").all()[:2]:
        box.fill("1")
    for button in page.locator("[data-do=check], [data-do=hint], [data-do=reveal]").all():
        button.click()
    if page.locator(".live-cell").count():
        Cell(page).run("print('text', 1) # note\nprnt()", "error")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


@pytest.mark.parametrize("path", PAGES)
def test_every_page_on_a_phone_before_and_after_use_and_then_wide_and_dark(visit, path):
    page = visit(
        path, reduced_motion="reduce", script=SAVING_DATA
    )  # Python waits until it is used.
    assert faults(page) == []
    if page.locator(".live-cell, .widget").count():
        use_everything(page)
        assert faults(page) == []
    page.set_viewport_size({"width": 1280, "height": 740})
    page.get_by_title("Switch to the dark theme").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert faults(page) == []


def test_results_are_announced(visit):
    page = visit("by-hand/")
    announcer = page.locator("#announcer[aria-live]")
    Cell(page).run()
    expect(announcer).to_contain_text("Checks: 0.0 and 0.0")
    page.get_by_role("button", name="Point 5 at").press("ArrowUp")
    expect(announcer).to_contain_text("(5, 66). ŷ = 6.7x")
    Widget(page, "scooters").press("Check")
    expect(announcer).to_contain_text("Nothing to check yet")


def test_stepping_and_looking_after_saved_work(visit):
    page = visit(reduced_motion="reduce", color_scheme="dark")
    cell = Cell(page)
    cell.type("total = 1 + 2")
    cell.press("Step")
    cell.press("Next")
    cell.shows("total = 3")
    assert faults(page) == []
    cell.press("Reset")
    page.get_by_text("Earlier versions").click()
    cell.shows("Before you pressed Reset")
    page.get_by_role("button", name="Save it to a file").click()
    page.get_by_role("button", name="Share or copy it").click()
    dialog = page.get_by_role("dialog", name="linreg-work")
    expect(dialog).to_be_visible()
    assert faults(page) == []
    dialog.get_by_role("button", name="Close").click()
    assert faults(page) == []
    page.get_by_role("button", name="Open saved work").click()
    page.get_by_text("Or paste").click()
    page.get_by_role("button", name="Open it").click()
    expect(page.get_by_text("Nothing was changed")).to_be_visible()
    assert faults(page) == []
