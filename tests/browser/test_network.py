import pytest
from playwright.sync_api import expect

from support.devices import SAVING_DATA
from support.reader import Cell, Widget
from testbed.host import Link


def fetched(host, part):
    return [address for address, status in host.served if part in address and status == 200]


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (".wasm", "404"),
        (".wasm", "cut"),
        (".wasm", "garbled"),
        ("/modules.", "429"),
        ("/script.", "cut"),
        ("/linreg.", "garbled"),
        ("/worker.", "404"),
    ],
)
def test_a_failed_download_can_be_retried(visit, host, file, fault):
    host.faults = {file: fault}
    cell = Cell(visit(trouble=True))
    assert "could not be downloaded" in cell.run("print(6 * 7)", "error")
    host.faults = {}
    cell.press("Retry")
    cell.reaches("done")
    expect(cell.output).to_have_text("42")


def test_the_rest_of_the_library_and_the_editor_can_be_retried(visit, host):
    host.faults = {"/library.": "cut", "/editor.": "429"}
    cell = Cell(visit(trouble=True))
    cell.code.click()
    expect(cell.code.locator("textarea")).to_be_focused()
    del host.faults["/editor."]
    cell.run("import calendar\nprint(calendar.isleap(2024))", "error")
    host.faults = {}
    cell.press("Retry")
    expect(cell.output).to_have_text("True")


FAST_CLOCK = "{const t = setTimeout; window.setTimeout = (f, ms) => t(f, ms >= 20000 ? 3000 : ms)}"


def test_a_stalled_download_gives_up_but_a_slow_one_is_left_alone(visit, host):
    host.faults = {".wasm": "stall"}
    cell = Cell(visit(script=FAST_CLOCK, trouble=True))
    assert "could not be downloaded" in cell.run(state="error")
    host.faults, host.link = {}, Link(3)  # The rest takes five seconds, longer than the patience.
    cell.press("Retry")
    cell.reaches("done")


def test_a_gesture_outlives_a_failed_download_and_a_reload(visit, host):
    host.faults = {".wasm": "404"}
    page = visit("by-hand/", trouble=True)
    figure = Widget(page, "drag")
    figure.drag(4, 0, 120)
    figure.shows("could not be downloaded")
    page.reload()
    figure.shows("could not be downloaded")
    host.faults = {}
    figure.press("Retry")
    expect(figure.headline).not_to_contain_text("6.5x")


def test_the_book_reads_without_javascript(visit):
    page = visit("by-hand/", java_script_enabled=False)
    for part in (".katex-html", "figure svg", ".widget svg.plot", ".live-output"):
        expect(page.locator(part).first).to_be_visible()
    page.get_by_label("The first and last points").check()
    expect(page.get_by_text("Joining those ignores")).to_be_visible()
    page.goto("practice/")
    page.get_by_text("Worked answer", exact=True).click()
    expect(page.get_by_text("ŷ = 8.5x + 22")).to_be_visible()


@pytest.mark.parametrize("script", ["delete window.WebAssembly", "delete WebAssembly.Tag"])
def test_an_old_browser_gets_a_message_and_a_readable_book(visit, host, script):
    page = visit(script=script)
    expect(page.locator("#too-old")).to_contain_text("too old")
    shown = Cell(page).run(state="error")
    assert "slope: 6.5" in shown
    assert "too old" in shown
    assert not fetched(host, "/python/")


def test_saving_data_puts_off_python_until_it_is_wanted(visit, host):
    script = SAVING_DATA
    page = visit(script=script, service_workers="allow")
    page.wait_for_timeout(1500)
    assert not fetched(host, "/python/")
    assert not fetched(host, "sw.js")
    Cell(page).run()
