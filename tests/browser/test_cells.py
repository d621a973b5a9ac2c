import re
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from builder.tools import call
from runtime.interpreter import PYODIDE
from support.building import PAGES
from support.pages import source
from support.reader import Cell, until
from testbed.host import Link

FIT = "import linreg\nprint(linreg.fit([1, 2], [3, 5]))"
CELL = r'<section [^>]*class="live-cell".*?</section>'
TAKE_OUTPUT = "box => { const built = box.innerHTML; box.replaceChildren(); return built; }"


def assert_one_python(page):
    def pythons():
        return [worker for worker in page.workers if "search" not in worker.url]

    if len(pythons()) > 1:  # Chromium takes a moment to end a busy worker.
        with pythons()[0].expect_event("close"):
            pass
    assert len(pythons()) == 1


def test_every_cell_gives_its_built_output_in_any_order(visit, host, site):
    """The whole book's cells are put on one page, so that one Python runs them all, last first."""
    cells = [
        markup.replace('id="cell-', f'id="cell-{number}-', 1)
        for number, path in enumerate(PAGES)
        for markup in re.findall(CELL, source(site, path), flags=re.S)
    ]
    assert len(cells) == sum(source(site, path).count('class="live-cell"') for path in PAGES) >= 20
    home = re.sub(CELL, "", source(site, ""), flags=re.S)
    page = visit("about:blank")
    whole = home.replace("</article>", "".join(cells) + "</article>")
    page.route(host.url, lambda route: route.fulfill(body=whole, content_type="text/html"))
    page.goto("./")
    for position in reversed(range(len(cells))):
        cell = Cell(page, f".live-cell >> nth={position}")
        built = cell.output.evaluate(TAKE_OUTPUT)
        cell.root.locator("[data-action=run]:enabled").dispatch_event("click")
        cell.reaches("error" if "traceback" in built else "done")
        assert cell.output.inner_html() == built, cell.root.get_attribute("id")
    assert not [address for address, _ in host.served if "/library." in address]


def test_editing_a_mark_gives_a_new_fit_and_reset_undoes_it(visit):
    cell = Cell(visit())
    built = cell.output.inner_html()
    cell.type(cell.code.get_attribute("data-code").replace("65]", "20]"))
    cell.page.keyboard.press("ControlOrMeta+Enter")
    cell.reaches("done")
    assert "slope: -2.5" in cell.output.text_content()
    assert "ŷ = −2.5x + 50.5" in cell.output.locator("svg.plot").text_content()
    cell.press("Reset")
    cell.reaches("built")
    assert cell.output.inner_html() == built
    cell.press("Bring back my edit")
    expect(cell.code).to_contain_text("60, 20]")


def test_an_early_run_is_queued_with_progress(visit, host):
    host.link = Link(megabits=0.8)
    cell = Cell(visit())
    cell.start()
    cell.reaches("loading")
    cell.shows("%")
    cell.press("Stop")
    cell.reaches("stopped")
    host.link = Link()
    assert "slope: 6.5" in cell.run()
    assert len([address for address, _ in host.served if ".wasm" in address]) == 1


def test_an_endless_loop_can_be_stopped(visit):
    page = visit("python/")
    cell, other = Cell(page), Cell(page, "#cell-trace")
    cell.start("while True: pass")
    cell.reaches("running")
    other.start()
    other.shows("Waiting for a running cell")
    cell.press("Stop")
    cell.reaches("stopped")
    other.reaches("done")
    expect(cell.code).to_contain_text("while True")
    assert cell.run(FIT) == "ŷ = 2x + 1\n"
    assert_one_python(page)


def test_a_flood_streams_is_capped_and_stops(visit):
    cell = Cell(visit())
    cell.start("print('first')\nwhile True: pass")
    expect(cell.output).to_have_text("first")
    cell.start("while True: print('x', end='')")
    cell.shows("Output stops here")
    cell.press("Stop")
    cell.reaches("stopped")
    assert len(cell.output.text_content()) < 21_000


def test_input_asks_in_the_page(visit):
    cell = Cell(visit())
    cell.start(
        "import random\nsecret = random.random()\nprint(secret)\nwhile True:\n"
        "    try:\n        n = int(input('Hours? '))\n        break\n"
        "    except:\n        print('Again')\nprint(n * 2, secret)"
    )
    expect(cell.field("Hours?")).to_be_focused()
    secret = cell.output.text_content().split()[0]
    cell.page.keyboard.type("many\n")
    cell.shows("Again")
    cell.field("Hours?").fill("21")
    cell.press("Enter")
    cell.reaches("done")
    assert cell.output.text_content() == f"{secret}\nHours? many\nAgain\nHours? 21\n42 {secret}\n"
    cell.start()
    expect(cell.field("Hours?")).to_be_focused()
    cell.press("Stop")
    expect(cell.field("Hours?")).to_have_count(0)


def test_time_chance_and_set_order_outlast_the_worker_between_answers(visit):
    page = visit("python/")
    cell, other = Cell(page), Cell(page, ".live-cell >> nth=1")
    cell.start(
        "import datetime, random, secrets, time, uuid\nrandom.seed()\n"
        "print(random.random(), secrets.token_hex(), uuid.uuid1(), set('abcdefgh'), id([]))\n"
        "clocks = time.time, time.perf_counter, lambda: datetime.datetime.now().timestamp()\n"
        "start = [now() for now in clocks]\ninput('Go? ')\n"
        "print(*[now() - then for now, then in zip(clocks, start)])"
    )
    expect(cell.field("Go?")).to_be_focused()
    question = cell.output.text_content().splitlines()[0]
    other.start("while True: pass")
    other.reaches("running")
    other.press("Stop")
    page.evaluate("{ const real = Date.now; Date.now = () => real() + 3600e3; }")
    cell.field("Go?").press("Enter")
    cell.reaches("done")
    first, _, last = cell.output.text_content().splitlines()
    assert first == question
    assert [round(float(seconds) / 3600, 1) for seconds in last.split()] == [1, 1, 1]


@pytest.mark.parametrize(
    ("code", "state", "words"),
    [
        ("import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)", "error", "itself"),
        ("big = []\nwhile True: big.append(bytearray(10**7))", "error", "memory"),
        ("import posix\nposix.abort()", "error", "crashed"),
    ],
)
def test_the_next_run_works_after_a_crash(visit, code, state, words):
    cell = Cell(visit(trouble=True))
    assert words in cell.run(code, state)
    assert cell.run(FIT) == "ŷ = 2x + 1\n"


def test_the_next_run_works_after_a_program_that_ends_itself_or_recurses(visit):
    cell = Cell(visit())
    for code, state, words in [
        ("def f(): f()\nf()", "error", "keeps calling itself"),
        ("exit()", "done", "ended itself"),
        ("import os\nos._exit(1)", "done", "ended itself"),
    ]:
        assert words in cell.run(code, state)
        assert cell.run(FIT) == "ŷ = 2x + 1\n"


def test_tampering_harms_no_other_cell_or_widget(visit):
    page = visit("by-hand/")
    cell = Cell(page)
    cell.run(
        "import builtins, sys, linreg\nlinreg.fit = linreg.fitting.fit = None\n"
        "linreg.Fit.equation = builtins.print = sys.stdout = None"
    )
    page.get_by_role("button", name="Point 5 at").press("Delete")
    expect(page.locator("#widget-drag .headline")).to_contain_text("SSE 7.5")
    expect(page.locator("#widget-drag [data-handle]")).to_have_count(4)
    assert cell.run(FIT) == "ŷ = 2x + 1\n"


def test_output_stays_text(visit):
    cell = Cell(visit())
    assert cell.run("print('<img src=x>', end='')\nprint('a < b', end='')") == "<img src=x>a < b"
    assert "<img src=x>" in cell.run("raise ValueError('<img src=x>')", "error")
    expect(cell.output.locator("img")).to_have_count(0)


def test_a_mistake_is_marked_and_explained(visit):
    cell = Cell(visit())
    assert "curly double quote" in cell.run("x = 1\nprint(“hi”)", "error")
    expect(cell.code.locator(".error-line")).to_have_text("print(“hi”)")
    shown = cell.run("import linreg\nlinreg.fit([1], [1, 2])", "error")
    assert shown.startswith("Line 2:\n    linreg.fit([1], [1, 2])\nDataError")
    cell.run("for i in range(60): print(i)\nprnt()", "error")
    expect(cell.output.locator(".traceback")).to_be_in_viewport(ratio=0.99)
    expect(cell.root.locator(".status")).to_have_text("Stopped by an error on line 2.")
    assert "Use lists with math" in cell.run("import numpy", "error")
    cell.output.get_by_role("link").click()
    cell.page.wait_for_url("**/book/libraries/")


IMPORT_ALL = """
import importlib, warnings
warnings.simplefilter("ignore")
for name in NAMES.split():
    try:
        importlib.import_module(name)
    except Exception:
        print(name)
"""


def test_the_whole_standard_library_imports_as_in_plain_pyodide(visit, host, tmp_path):
    files = zipfile.ZipFile(PYODIDE / "python_stdlib.zip").namelist()
    names = [f[:-3].removesuffix("/__init__").replace("/", ".") for f in files if f.endswith(".py")]
    names = [n for n in names if not n.endswith("__main__") and n not in {"this", "antigravity"}]
    cell = Cell(visit())
    assert (
        cell.run("print('once')\nimport statistics\nprint(statistics.mean([1, 4]))")
        == "once\n2.5\n"
    )
    failed = cell.run(IMPORT_ALL.replace("NAMES", repr(" ".join(names)))).split()
    assert len(names) - len(failed) > 450
    program = tmp_path / "failed.py"
    program.write_text(IMPORT_ALL.replace("NAMES", repr(" ".join(failed))))
    text = f"fs.readFileSync('{program}', 'utf8')"
    plain = f"import('pyodide').then(async (p) => (await p.loadPyodide()).runPython({text}))"
    assert call("node", "-e", plain).split() == failed


def test_the_trimmed_interpreter_still_does_real_work(visit):
    code = (
        "import bz2, ctypes, datetime, decimal, hashlib, linreg, pickle, time, unicodedata, zlib\n"
        "import xml.etree.ElementTree as xml\ntime.sleep(0.01)\n"
        "print(bz2.decompress(bz2.compress(b'a')), hashlib.md5(b'').hexdigest()[:4],\n"
        "unicodedata.name('₹'), '日'.encode('sjis'), ctypes.c_int(3).value,\n"
        "ctypes.CFUNCTYPE(ctypes.c_int)(lambda: 7)(), xml.fromstring('<a/>').tag,\n"
        "datetime.date(2024, 2, 29).strftime('%a'), pickle.loads(pickle.dumps(2**70)))\n"
        "help(linreg.fit)"
    )
    shown = Cell(visit()).run(code)
    assert shown.startswith(f"b'a' d41d INDIAN RUPEE SIGN b'\\x93\\xfa' 3 7 a Thu {2**70}")
    assert "smallest sum of squared residuals" in shown


def test_keys_go_to_the_editor_and_can_leave_it(visit):
    page = visit("residuals/")
    cell = Cell(page)
    cell.code.press("Enter")
    editor = cell.root.locator(".cm-content")
    expect(editor).to_be_focused()
    page.keyboard.type("sfnp/")
    expect(editor).to_contain_text("sfnp/import")
    assert page.url.endswith("residuals/")
    assert [editor.get_attribute(name) for name in ("autocapitalize", "autocorrect")] == ["off"] * 2
    page.keyboard.press("Tab")
    expect(cell.button("Run")).to_be_focused()
    page.keyboard.press("s")
    page.wait_for_timeout(300)
    expect(cell.button("Run")).to_be_focused()


def test_going_away_and_back_leaves_one_python(visit):
    page = visit()
    Cell(page).start("while True: pass")
    Cell(page).reaches("running")
    page.goto("galton/")
    Cell(page).run()
    page.go_back()
    assert Cell(page).run(FIT) == "ŷ = 2x + 1\n"
    assert_one_python(page)


def test_a_page_kept_for_the_back_button_gives_up_its_python(visit):
    """Playwright turns that cache off, so send the events that it would."""
    page = visit()
    Cell(page).run()
    [python] = [worker for worker in page.workers if "search" not in worker.url]
    with python.expect_event("close"):
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert Cell(page).run(FIT) == "ŷ = 2x + 1\n"


def test_a_cell_downloads_as_a_file(visit):
    cell = Cell(visit())

    def downloaded(code):
        cell.type(code)
        with cell.page.expect_download() as download:
            cell.press("Download as a .py file")
        assert download.value.suggested_filename == "first_fit.py"
        return download.value.path()

    def on_windows(code):
        windows = {"PYTHONIOENCODING": "cp1252"}
        return call(sys.executable, downloaded(code), env=windows)

    assert downloaded("print(1)").read_text() == "print(1)"
    assert on_windows(FIT) == "ŷ = 2x + 1\n"
    assert on_windows("# Mine\nfrom __future__ import annotations\nprint('₹')") == "₹\n"


def test_nothing_moves_as_python_loads_or_the_editor_opens(visit):
    watch = """window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach((e) => { shift += e.value; }))
        .observe({type: "layout-shift", buffered: true});"""
    page = visit(script=watch)
    cell = Cell(page)
    size = cell.root.bounding_box()
    until(page, "performance.getEntriesByType('resource').some(r => r.name.includes('/editor.'))")
    assert page.evaluate("shift") == 0
    cell.code.click()
    expect(cell.root.locator(".cm-content")).to_be_focused()
    cell.run()
    assert cell.root.bounding_box()["height"] == pytest.approx(size["height"], abs=2)
