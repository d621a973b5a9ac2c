"""From opening a page to the result of a Run pressed at once, for the book and for the peer."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright

from testbed.chromium import launch_options
from testbed.host import Host, Link

LINKS = {"9 Mbit/s, 60 ms": Link(9, 60), "1.6 Mbit/s, 150 ms": Link(1.6, 150)}
SELECTORS = {  # The Run button, and where its result appears.
    "book": ("[data-action=run]:enabled", "[data-state=done] .live-output"),
    "peer": (".py-editor-run-button", ".py-editor-output"),
}
IMPATIENT_READER = """([run, output]) => {
  const look = () => {
    if (!window.pressed) window.pressed = document.querySelector(run), window.pressed?.click();
    const shown = document.querySelector(output)?.textContent;
    if (shown?.includes("6.5")) window.took = performance.now();
    else setTimeout(look, 8);
  };
  look();
}"""
KEPT = "navigator.serviceWorker.ready.then(() => true)"


class Visits(NamedTuple):
    first: float
    megabytes: float
    again: float


def race(playwright: Playwright, folders: dict[str, Path], rounds: int) -> Iterator[list[str]]:
    """Rows of measure, book, peer and ratio. The two take turns, and each figure is a median."""
    # On the slow link the bytes decide the time, so one round is enough.
    for (label, link), times in zip(LINKS.items(), (rounds, 1), strict=True):
        runs = [
            {name: _visits(playwright, name, folder, link) for name, folder in folders.items()}
            for _ in range(times)
        ]
        book, peer = (
            Visits(*map(statistics.median, zip(*(run[name] for run in runs), strict=True)))
            for name in ("book", "peer")
        )
        yield _row(f"First visit, {label}", book.first, peer.first, "s")
        yield _row(f"Return visit, {label}", book.again, peer.again, "s")
    yield _row("Bytes before the first result", book.megabytes, peer.megabytes, "MB")


def _row(measure: str, book: float, peer: float, unit: str) -> list[str]:
    return [measure, f"{book:.2f} {unit}", f"{peer:.2f} {unit}", f"{peer / book:.2f}×"]


def _visits(playwright: Playwright, name: str, folder: Path, link: Link) -> Visits:
    with (
        Host(folder, link) as host,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        host.compress_ahead()
        context = playwright.chromium.launch_persistent_context(profile, **launch_options())
        context.set_default_timeout(120_000)
        context.add_init_script(f"({IMPATIENT_READER})({list(SELECTORS[name])})")
        first, sent = _visit(context, host, settle=name == "book")
        again = statistics.median(_visit(context, host)[0] for _ in range(3))
        context.close()
    return Visits(first, sent / 1e6, again)


def _visit(context: BrowserContext, host: Host, settle: bool = False) -> tuple[float, int]:
    page = context.new_page()
    page.goto(host.url, wait_until="commit")
    took, sent = page.wait_for_function("window.took", polling=50).json_value(), host.sent
    if settle:  # A real return visit goes through the service worker, which checks for a deploy.
        link, host.link = host.link, Link()  # Filling its store is not timed.
        page.evaluate(KEPT)
        host.link = link
    page.wait_for_timeout(1000)
    page.close()
    return took / 1000, sent
