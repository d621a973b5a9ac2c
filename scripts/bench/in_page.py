"""Time opening pages, and running cells."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from bench import timers
from bench.inputs import table
from testbed.host import Host, Link

TAP = """(code) => code.addEventListener("pointerdown", ({ timeStamp }) =>
  code.addEventListener("focusin", ({ target }) => target.matches("textarea, .cm-content") &&
    requestAnimationFrame(() => window.tapTook ??= performance.now() - timeStamp)))"""
STOP = """async () => {
  const [first, looping] = [".live-cell", "#cell-trace"].map((it) => document.querySelector(it));
  const stop = () => looping.querySelector("[data-action=stop]").click();
  return [await timed(looping, stop, () => looping.dataset.state == "stopped"), await press(first)];
}"""
MEMORY = """import gc, importlib
gc.collect()
heap = importlib.import_module("pyodide_js")._module.HEAP8.length
print(f"{heap / 2**20:.0f} MB, {len(gc.get_objects()):,} objects")"""


def measure(browser: Browser, site: Path) -> Iterator[list[str]]:
    with Host(site) as host:
        paths = [p.parent.name + "/" for p in sorted(site.glob("*/index.html"))]
        yield from _readable(browser, host, paths)
        yield from _tapping(browser, host)
        page = timers.new_page(browser, host)
        yield from _cells(page, ["./", *paths])
        yield from _stopping(page)
        yield from _memory(page)
        yield from _pastes(page)


def _readable(browser: Browser, host: Host, paths: list[str]) -> Iterator[list[str]]:
    """Text, maths and outputs need no script, so count what loads without any."""
    sizes = {}
    for path in ["", *paths]:
        page, before = browser.new_page(java_script_enabled=False), host.sent
        page.goto(host.url + path, wait_until="networkidle")
        sizes[path] = (host.sent - before) / 1000
        page.close()
    heaviest = max(sizes, key=lambda path: sizes[path])
    yield ["Bytes before the home page can be read", f"{sizes['']:.0f} KB"]
    yield [f"The same for the heaviest page ({heaviest})", f"{sizes[heaviest]:.0f} KB"]


def _tapping(browser: Browser, host: Host) -> Iterator[list[str]]:
    page, host.link = timers.new_page(browser, host), Link(1.6, 150)
    page.goto("./", wait_until="commit")
    code = page.locator(".live .live-code").first
    code.evaluate(TAP)
    code.click()
    took = page.wait_for_function("window.tapTook").json_value()
    page.close()
    host.link = Link()
    yield ["Tap the code to typing, on the slow link while Python downloads", f"{took:.0f} ms"]


def _cells(page: Page, paths: list[str]) -> Iterator[list[str]]:
    opening, times = [], {}
    for path in paths:
        opening.append(timers.opened(page, path))
        page.wait_for_timeout(400)
        for cell in page.locator(".live-cell").all():
            runs = [timers.press(cell) for _ in range(5)]
            times[cell.get_attribute("id")] = statistics.median(runs)
    slowest = max(times, key=lambda name: times[name])
    later = [took for took in opening[1:] if took]  # Some pages have no cell.
    took = f"{statistics.median(later):.0f} ms, {max(later):.0f} ms"
    yield ["Next page opened to its first result: median, slowest", took]
    yield ["Run to result, median cell", f"{statistics.median(times.values()):.0f} ms"]
    yield [f"Run to result, slowest cell ({slowest})", f"{times[slowest]:.0f} ms"]


def _stopping(page: Page) -> Iterator[list[str]]:
    timers.opened(page, "python/")
    timers.write(page.locator("#cell-trace"), "while True: pass")
    page.locator("#cell-trace [data-action=run]").click()
    page.wait_for_timeout(500)
    stopped, ran = page.evaluate(STOP)
    yield ["Stop an endless loop; then the next result", f"{stopped:.0f} ms; {ran:.0f} ms"]


def _memory(page: Page) -> Iterator[list[str]]:
    timers.opened(page, "python/")
    working, probe = page.locator(".live-cell").nth(0), page.locator(".live-cell").nth(1)
    for cell, code in (
        (working, "import linreg, random\nlinreg.plot([1, 2], [3, 5]).show()"),
        (probe, MEMORY),
    ):
        timers.write(cell, code)
    for runs, total in ((50, 50), (450, 500), (500, 1000)):
        working.evaluate("async (cell, runs) => { while (runs--) await press(cell); }", runs)
        timers.press(probe)
        yield [
            f"Worker memory after {total} runs",
            probe.locator(".live-output").inner_text().strip(),
        ]


def _pastes(page: Page) -> Iterator[list[str]]:
    timers.opened(page, "your-data/")
    timers.read(page)
    for rows in (30, 10_000, 100_000):
        took, pause = timers.paste(page, table(rows))
        page.get_by_text(f"Using {rows:,} rows").wait_for()
        yield [f"Paste {rows:,} rows", f"{took:.0f} ms; longest pause {pause:.0f} ms"]
    tick = timers.click(page.locator("[data-do=row]").first)
    turn = timers.click(page.locator("[data-do=page][aria-disabled=false]").first)
    yield ["Leave one of those out; turn the grid's page", f"{tick:.0f} ms; {turn:.0f} ms"]
