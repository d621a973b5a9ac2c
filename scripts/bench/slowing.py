"""Slow a whole browser down. DevTools' own throttle reaches only the page, and not the worker.

All the browser's processes are paused and resumed by turns. Each turn wakes every one of its
threads, which costs time too, so the pauses are tuned until a fixed sum is `FACTOR` times slower.
"""

import os
import signal
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, Worker

from bench import timers
from testbed.host import Host

MEASURED = "Measured slowing of the page, and of the worker"
FACTOR = 4
SLICE = 0.002  # Seconds for which the browser runs at a time. With its pause, it is half a frame.
BUSY = """() => {
  const start = performance.now();
  let sum = 0;
  for (let i = 0; i < 1e6; i++) sum += (i * i) % 7;
  self.sum = sum;
  return performance.now() - start;
}"""


@contextmanager
def slowed(browser: Browser, host: Host) -> Iterator[str]:
    """Yields the slowing as it was measured once it had been tuned."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    # Playwright makes the browser the leader of a process group of its own.
    group = os.getpgid(next(each["id"] for each in processes if each["type"] == "browser"))
    if group == os.getpgrp():
        raise RuntimeError("The browser cannot be paused without pausing the benchmark.")
    page = timers.new_page(browser, host)
    timers.opened(page, "./")
    timers.read(page)
    [worker] = [each for each in page.workers if "assets/worker." in each.url]
    usual = {place: _busy(place) for place in (page, worker)}
    stretch, finished = float(FACTOR), threading.Event()

    def ration() -> None:
        while not finished.is_set():
            start = time.perf_counter()
            time.sleep(SLICE)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.perf_counter() - start) * max(0, stretch - 1))
            os.killpg(group, signal.SIGCONT)

    def measured() -> list[float]:
        return [_busy(place) / before for place, before in usual.items()]

    thread = threading.Thread(target=ration)
    thread.start()
    try:
        for _ in range(3):
            stretch *= FACTOR / statistics.mean(measured())
        factors = ", ".join(f"{factor:.1f}×" for factor in measured())
        page.close()
        yield factors
    finally:
        finished.set()
        thread.join()


def _busy(place: Page | Worker) -> float:
    return float(statistics.median(place.evaluate(BUSY) for _ in range(7)))
