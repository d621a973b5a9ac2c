"""Time each feature in the page, at its usual size and at ten times that, once Python is up."""

import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from bench import inputs, slowing, timers
from bench.timers import choose, click
from linreg.calculations import KINDS
from testbed.host import Host

Results = Iterator[tuple[str, str]]

FILL = """(root, [selector, values]) => use(root, () => {
  for (const box of root.querySelectorAll(selector)) {
    box.value = values ? values[box.name] ?? "" : "4.37";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
})"""
OPEN_FILE = """(box, bytes) => use(box.closest(".widget"), () => {
  const chosen = new DataTransfer();
  chosen.items.add(new File([new Uint8Array(bytes)], "table.xlsx"));
  box.files = chosen.files;
  box.dispatchEvent(new Event("change", { bubbles: true }));
})"""
NEXT = """(next) => {
  const start = performance.now();
  next.click();
  next.getBoundingClientRect();
  return performance.now() - start;
}"""
LIST_VERSIONS = """(fold) =>
  timed(fold, () => fold.querySelector("summary").click(), () => fold.querySelector("li"))"""


def at_full_speed(browser: Browser, site: Path) -> Iterator[list[str]]:
    with Host(site) as host:
        for feature in (_questions, _exercise, _worksheet, _step, _table, _versions):
            yield from _rows(browser, host, feature)


def slowed_down(browser: Browser, site: Path) -> Iterator[list[str]]:
    with Host(site) as host, slowing.slowed(browser, host) as measured:
        yield [slowing.MEASURED, measured, ""]
        for feature in (_questions, _exercise):
            yield from _rows(browser, host, feature)


def _rows(
    browser: Browser, host: Host, feature: Callable[[Page, int], Results]
) -> Iterator[list[str]]:
    columns = []
    for scale in (1, 10):
        with timers.new_page(browser, host) as page:
            columns.append(dict(feature(page, scale)))
    for name in columns[0]:
        yield [name, *(column.get(name, "") for column in columns)]


def _ms(*times: float) -> str:
    return f"{statistics.median(times):.0f} ms"


def _questions(page: Page, scale: int) -> Results:
    """Every answer is wrong, so each known slip has to be tried."""
    page.goto("your-question/")
    widget = page.locator("#widget-question")
    working, checking = {}, {}
    choose(widget.locator("[name=kind]"), next(iter(KINDS)))
    timers.read(page)
    for kind in KINDS:
        choose(widget.locator("[name=kind]"), kind)
        widget.evaluate(FILL, [".givens [name]", inputs.question(kind, scale)])
        working[kind] = click(widget.get_by_role("button", name="Show the working"))
        click(widget.get_by_role("button", name="Mark my attempt"))
        widget.evaluate(FILL, [".outcome input[type=text]", None])
        checking[kind] = click(widget.locator("[data-do=check]").last)
    for action, times in {"Work out a question": working, "Check hand work": checking}.items():
        slowest = max(times, key=times.__getitem__)
        yield f"{action}, median kind", _ms(*times.values())
        yield f"{action}, slowest kind", f"{_ms(times[slowest])} ({slowest})"


def _exercise(page: Page, scale: int) -> Results:
    if scale == 1:
        timers.opened(page, "exercises/")
        cell = page.locator("#cell-safe-fit")
        cell.scroll_into_view_if_needed()
        timers.read(page)
        first, *later = (timers.press(cell, "check") for _ in range(6))
        yield "Check a code exercise: the first time, later", f"{_ms(first)}, {_ms(*later)}"


def _worksheet(page: Page, scale: int) -> Results:
    page.goto("worksheets/")
    choose(page.locator("[name=method]"), "every")
    choose(page.locator("[name=size]"), str(min(scale, 9)))
    times = [click(page.locator("[data-do=new]")) for _ in range(7)]
    yield "New worksheet of 1 problem (at most 9)", _ms(*times)


def _step(page: Page, scale: int) -> Results:
    timers.opened(page, "./")
    cell = page.locator(".live-cell").first
    times = []
    for turns in range(49 * scale, 49 * scale + 3):
        timers.write(cell, inputs.loop(turns))
        times.append(timers.press(cell, "step"))
    forward = cell.get_by_role("button", name="Next")
    yield "Step into a loop of 50 turns", _ms(*times)
    yield "The next step", _ms(*(forward.evaluate(NEXT) for _ in range(9)))


def _table(page: Page, scale: int) -> Results:
    timers.opened(page, "your-data/")
    rows, widget = 100 * scale, page.locator("#widget-your-data")
    pastes = [timers.paste(page, inputs.table(rows + more))[0] for more in range(3)]
    yield "Paste 100 rows", _ms(*pastes)
    ticks = widget.locator("[data-do=row]")
    yield "Leave a row out in the grid", _ms(*(click(ticks.nth(row)) for row in range(3)))
    transform = widget.locator("[name=y_then]")
    yield "Transform y", _ms(*(choose(transform, name) for name in ("ln", "inverse", "root")))
    box = widget.locator("[type=file]")
    times = [box.evaluate(OPEN_FILE, list(inputs.workbook(rows + more))) for more in range(3)]
    yield "Open a workbook of 100 rows: the first, the next", f"{_ms(times[0])}, {_ms(times[2])}"


def _versions(page: Page, scale: int) -> Results:
    page.goto("./")
    cell = page.locator(".live-cell").first
    for version in range(3 * scale):
        timers.write(cell, inputs.loop(version))
        cell.get_by_role("button", name="Reset", exact=True).click()
    yield "List 3 earlier versions", _ms(cell.locator("details.earlier").evaluate(LIST_VERSIONS))
