"""scripts/benchmark: print each table as Markdown."""

import argparse
import sys
from collections.abc import Iterable
from itertools import chain

from playwright.sync_api import sync_playwright

from bench import drags, features, in_page, native, peer, race
from builder import ROOT
from builder.tools import call
from testbed.chromium import launch_options

PARTS = ("race", "page", "features", "drags", "slow", "python")
SCALES = ("Usual size", "Ten times that")


def show(heads: list[str], rows: Iterable[list[str]]) -> None:
    print()
    for row in chain([heads, ["---"] * len(heads)], rows):
        print("|", " | ".join(row), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/benchmark")
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--rounds", type=int, default=3, help="rounds on the faster link")
    options = parser.parse_args()
    parts, site = [options.only] if options.only else PARTS, ROOT / "site"
    call(sys.executable, "-m", "builder")
    with sync_playwright() as playwright:
        if "race" in parts:
            rows = race.race(playwright, {"book": site, "peer": peer.build()}, options.rounds)
            show(["Measure", "This book", "PyScript", "Ratio"], rows)
        browser = playwright.chromium.launch(**launch_options())
        if "page" in parts:
            show(["In the page", "Result"], in_page.measure(browser, site))
        if "features" in parts:
            show(["Feature", *SCALES], features.at_full_speed(browser, site))
        if "drags" in parts:
            show(["Dragging on a slow processor", "Frames"], drags.measure(browser, site))
        if "slow" in parts:
            show(["On a slow processor", *SCALES], features.slowed_down(browser, site))
    if "python" in parts:
        show(["Rows", *(f"{size:,}" for size in native.SIZES)], native.tables())
        show(["In Python", *SCALES], native.questions())
        show(["Building", "Time"], native.builds())


main()
