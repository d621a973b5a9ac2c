"""Time a reader's action from inside the page, until its result has been laid out."""

from typing import Any

from playwright.sync_api import Browser, Locator, Page

from testbed.host import Host

_SCRIPT = """
window.timed = (root, act, finished) => new Promise((resolve, reject) => {
  setTimeout(reject, 60_000, new Error(`Nothing came of ${act}`));
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (!finished()) return;
    watcher.disconnect();
    root.getBoundingClientRect();
    resolve(performance.now() - start);
  });
  watcher.observe(root, { attributes: true, childList: true, subtree: true });
  act();
});
window.press = (cell, action = "run") => timed(
  cell, () => cell.querySelector(`[data-action=${action}]`).click(),
  () => /done|error|stepping/.test(cell.dataset.state));
window.use = (widget, act) => {
  let began = false;
  const finished = () => (began ||= widget.ariaBusy == "true") && widget.ariaBusy == "false";
  return timed(widget, act, finished);
};
"""
_CHOOSE = """(menu, value) => use(menu.closest(".widget"), () => {
  menu.value = value;
  menu.dispatchEvent(new Event("input", { bubbles: true }));
})"""
_PASTE = """async (box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  let pause = 0, last = performance.now();
  const beat = () => {
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  };
  const pulse = setInterval(beat, 5);
  box.select();
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  const took = await use(box.closest(".widget"), () => box.dispatchEvent(paste));
  beat();
  clearInterval(pulse);
  return [took, pause];
}"""


def new_page(browser: Browser, host: Host, **device: Any) -> Page:
    page = browser.new_page(base_url=host.url, service_workers="block", **device)
    page.add_init_script(_SCRIPT)
    page.set_default_timeout(120_000)
    return page


def opened(page: Page, path: str) -> float:
    """Open a page and run its first cell, if it has one."""
    page.goto(path)
    if not page.locator(".live-cell").count():
        return 0
    run = "cell => press(cell).then(() => performance.now())"
    return float(page.locator(".live-cell").first.evaluate(run))


def read(page: Page) -> None:
    """Pause as a reader does before they act. The browser goes on optimising Python meanwhile."""
    page.wait_for_timeout(4000)


def write(cell: Locator, code: str) -> None:
    cell.locator(".live-code").click()
    cell.locator(".cm-content").fill(code)


def press(cell: Locator, action: str = "run") -> float:
    return float(cell.evaluate("(cell, action) => press(cell, action)", action))


def click(control: Locator) -> float:
    return float(control.evaluate("it => use(it.closest('.widget'), () => it.click())"))


def choose(menu: Locator, value: str) -> float:
    return float(menu.evaluate(_CHOOSE, value))


def paste(page: Page, text: str) -> tuple[float, float]:
    """The time to a result, and the longest for which the page could not respond."""
    took, pause = page.get_by_label("Paste your data").evaluate(_PASTE, text)
    return took, pause
