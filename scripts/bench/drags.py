"""Count the frames that show a new picture while a finger keeps moving across a figure."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser, Locator

from bench import slowing, timers
from testbed.host import Host

STROKES = 6
SPEED = 400  # Pixels a second: enough to reach a new value in each of 60 frames.
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# A frame counts only if Python's drawing is not what it was in the frame before.
_WATCH = """(widget) => {
  let changed = false;
  const watcher = new MutationObserver(() => changed = true);
  watcher.observe(widget.querySelector("svg"), { attributes: true, subtree: true });
  const stroke = window.stroke = { pictures: [], held: true };
  window.ontouchend = () => stroke.held = false;
  const frame = () => {
    if (!stroke.held) return watcher.disconnect();
    if (changed) stroke.pictures.push(performance.now());
    changed = false;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""
_CENTRE = "(picture) => picture.scrollIntoView({ block: 'center' })"
_MIDDLE = """(handle) => {
  const { x, y, width, height } = handle.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
_SLIDE = """async (slider, way) => {
  for (let step = 0; step < 30; step++) {
    await new Promise(requestAnimationFrame);
    slider.stepUp(way);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
  stroke.held = false;
  slider.dispatchEvent(new Event("change", { bubbles: true }));
}"""

Stroke = Callable[[Locator, int], object]


def _drag(across: int, down: int, widget: Locator, way: int) -> None:
    """The browser's own finger, which moves on whether or not the page keeps up."""
    start = widget.locator("[data-handle]").first.evaluate(_MIDDLE)
    path = {"xDistance": way * across, "yDistance": way * down, "speed": SPEED}
    finger = {"gestureSourceType": "touch", "preventFling": False}
    session = widget.page.context.new_cdp_session(widget.page)
    session.send("Input.synthesizeScrollGesture", start | path | finger)


def _slide(widget: Locator, way: int) -> None:
    """That finger cannot move a slider, so a script moves it one step in each frame."""
    widget.get_by_role("slider").evaluate(_SLIDE, way)


# The page, the widget, a stroke that stays on the paper, and how many points to add first.
_POINTS = "by-hand/", "drag", partial(_drag, 170, -170)
FIGURES: dict[str, tuple[str, str, Stroke, int]] = {
    "One of 5 points, on the first page opened": (*_POINTS, 0),
    "A line by eye": ("rule-to-data/", "by-eye", partial(_drag, 0, 200), 0),
    "A line and its squares": ("best/", "zero-sum", partial(_drag, 0, -180), 0),
    "A prediction's slider": ("predicting/", "slide", _slide, 0),
    "A point, with a challenge": ("cautions/", "flip", partial(_drag, 170, -130), 0),
    "One of 5 points, on a later page": (*_POINTS, 0),
    "One of 50 points": (*_POINTS, 45),
}


def measure(browser: Browser, site: Path) -> Iterator[list[str]]:
    with Host(site) as host, slowing.slowed(browser, host) as measured:
        yield [slowing.MEASURED, measured]
        yield from _rates(browser, host)


def _rates(browser: Browser, host: Host) -> Iterator[list[str]]:
    """For each figure, new pictures a second, and the wait that nine in ten of them beat."""
    with timers.new_page(browser, host, **PHONE) as page:
        for name, (path, widget_id, stroke, added) in FIGURES.items():
            page.goto(path)
            widget = page.locator(f"#widget-{widget_id}")
            for action in ("reset", *["add"] * added):
                timers.click(widget.locator(f"[data-do={action}]"))
            widget.locator("svg").first.evaluate(_CENTRE)
            timers.read(page)
            gaps = [gap for turn in range(STROKES) for gap in _gaps(widget, stroke, (-1) ** turn)]
            slow = statistics.quantiles(gaps, n=10)[-1]
            yield [name, f"{1000 / statistics.mean(gaps):.0f} a second; {slow:.0f} ms"]


def _gaps(widget: Locator, stroke: Stroke, way: int) -> list[float]:
    widget.evaluate(_WATCH)
    stroke(widget, way)
    widget.page.wait_for_function("!document.querySelector('.widget[aria-busy=true]')")
    pictures = widget.page.evaluate("stroke.pictures")
    return [later - earlier for earlier, later in pairwise(pictures)]
