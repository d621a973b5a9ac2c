import pytest
from playwright.sync_api import expect

from support.reader import RECORDS, Cell, Widget, saved

PUT = """([key, record]) => new Promise((resolve) => {
  const opening = indexedDB.open("linreg:/school/book/");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("work", "readwrite");
    writing.objectStore("work").put(record, key);
    writing.oncomplete = resolve;
  };
})"""


def test_an_edit_survives_a_reload(visit):
    page = visit()
    Cell(page).type("print('mine')")
    saved(page, "mine")
    page.reload()
    assert Cell(page).run() == "mine\n"


def test_format_1_opens_and_a_new_starter_is_offered(visit):
    page = visit()
    work = {"code": "print('mine')", "starter": "print('old')", "done": False}
    page.evaluate(PUT, ["#cell-first-fit", {"format": 1, "work": work}])
    page.reload()
    cell = Cell(page)
    assert cell.run() == "mine\n"
    cell.press("Use the new version")
    expect(cell.code).to_contain_text("linreg.fit")


def test_work_from_a_newer_edition_is_not_overwritten(visit):
    page = visit()
    page.evaluate(PUT, ["#cell-first-fit", {"format": 2, "work": "future"}])
    page.reload()
    Cell(page).run("print(1)")
    expect(page.get_by_text("not saving your work")).to_be_visible()
    assert "future" in page.evaluate(RECORDS)


BLOCKED = """for (const name of ["indexedDB", "localStorage", "caches"])
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});"""
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }"


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_everything_runs_without_storage(visit, script):
    page = visit("residuals/", script=script)
    assert Cell(page).run("print(2 + 2)") == "4\n"
    expect(page.get_by_text("not saving your work")).to_be_visible()
    Widget(page, "guess").field("Slope").fill("3")
    Widget(page, "guess").shows("ŷ = 3x")


def test_two_books_on_one_origin_keep_apart(visit, host, site):
    host.books["/other/"] = site
    page = visit()
    Cell(page).type("print('first book')")
    saved(page, "first book")
    page.goto("/other/")
    assert "slope" in Cell(page).run()
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Clear all saved work").click()
    page.goto("./")
    assert Cell(page).run() == "first book\n"


def test_two_tabs_build_on_each_others_work(visit):
    one = visit("by-hand/")
    two = one.context.new_page()
    two.goto("by-hand/")
    Cell(one).type("print('one')")
    expect(Cell(two).code).to_contain_text("print('one')")
    Widget(one, "scooters").field("The slope").fill("-5")
    expect(Widget(two, "scooters").field("The slope")).to_have_value("-5")
    Widget(two, "scooters").field("The intercept").fill("70")
    saved(two, '"intercept":"70"')
    one.reload()
    expect(Widget(one, "scooters").field("The slope")).to_have_value("-5")
    expect(Widget(one, "scooters").field("The intercept")).to_have_value("70")


def test_clearing_leaves_nothing_for_the_next_student(visit):
    page = visit("residuals/")
    other = page.context.new_page()
    other.goto("your-data/")
    other.get_by_label("Paste your data").fill("a,b\n1,777\n2,5")
    Widget(other, "your-data").shows("−772x")
    Cell(page).type("print('mine')")
    page.get_by_label("−5").check()
    saved(page, "−5")
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Clear all saved work").click()
    assert page.evaluate(RECORDS) == "[]"
    expect(page.get_by_label("−5")).not_to_be_checked()
    expect(Cell(page).code).not_to_contain_text("mine")
    Widget(other, "your-data").shows("6.5x")
