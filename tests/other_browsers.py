"""Firefox and WebKit, through their own drivers. Run by scripts/test-browsers, not scripts/test."""

import base64
import shutil
import subprocess
import time

import psutil
import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.workbooks import workbook
from testbed.host import Host

CHOOSE = """arguments[0].value = arguments[1];
arguments[0].dispatchEvent(new Event("input", {bubbles: true}));"""
CATCH_DOWNLOAD = """window.caught = null;
HTMLAnchorElement.prototype.click = async function () {
  const reader = new FileReader();
  reader.onload = () => { window.caught = reader.result; };
  reader.readAsDataURL(await (await fetch(this.href)).blob());
};"""


def needs(program, package):
    return shutil.which(program) or pytest.fail(f"{program} is missing: {package}", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or needs(
        "firefox-esr", "apt install firefox-esr"
    )
    options.set_preference("full-screen-api.ignore-widgets", True)  # Xvfb has no window manager.
    driver = needs("geckodriver", "get it from conda-forge or from Mozilla")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    driver = needs("WebKitWebDriver", "apt install webkit2gtk-driver")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


@pytest.fixture(scope="module", autouse=True)
def screen():
    command = [needs("Xvfb", "apt install xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", ":" + server.stdout.readline().strip())
            yield
        server.terminate()


class Reader:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, path):
        self.driver.get(self.host.url + path)

    def find(self, selector):
        WebDriverWait(self.driver, 30).until(lambda d: d.find_elements("css selector", selector))
        found = self.driver.find_element("css selector", selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    def sees(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        WebDriverWait(self.driver, 30).until(lambda d: d.execute_script(script, selector, text))

    def press(self, words):
        """A button or a fold, by the start of its text."""
        path = f"//*[self::button or self::summary][starts-with(normalize-space(), '{words}')]"
        found = WebDriverWait(self.driver, 30).until(lambda d: d.find_elements("xpath", path))[0]
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        found.click()

    def choose(self, name, value):
        menu = self.find(f"select[name={name}]")
        self.driver.execute_script(CHOOSE, menu, value)

    def download(self, button):
        self.driver.execute_script(CATCH_DOWNLOAD)
        self.press(button)
        caught = WebDriverWait(self.driver, 30).until(lambda d: d.execute_script("return caught"))
        return base64.b64decode(caught.partition(",")[2])

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(
            Keys.CONTROL
        ).perform()

    def is_idle(self):
        """Whether the browser's processes, between them, spend a second doing next to nothing."""
        processes = psutil.Process(self.driver.service.process.pid).children(recursive=True)
        before = sum(process.cpu_times().user for process in processes)
        time.sleep(1)
        return sum(process.cpu_times().user for process in processes) - before < 0.1

    def run(self, code):
        self.find(".live-code").click()
        self.find(".cm-focused")
        self.control("a")
        ActionChains(self.driver).send_keys(code).perform()
        self.find("[data-action=run]").click()


@pytest.fixture(scope="module", params=[firefox, webkit])
def reader(request, site):
    with Host(site) as host, request.param() as driver:
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        driver.set_window_size(900, 900)
        yield Reader(driver, host)


def test_a_failed_download_is_tried_again(reader):
    """This comes first, because it needs a browser that has not fetched Python yet."""
    reader.host.faults = {"/rest.": "404"}
    reader.open("galton/")
    reader.run("import unicodedata as u; print(u.name('x'))")
    reader.sees(".live-cell", "could not be downloaded")
    reader.host.faults = {}
    reader.find("[data-action=run]").click()
    reader.sees(".live-output", "LATIN SMALL LETTER X")


def test_run(reader):
    reader.open("")
    reader.find("[data-action=run]").click()
    reader.sees("[data-state=done] .live-output", "slope: 6.5")
    reader.run("import statistics; print(statistics.mean([1, 4]))")
    reader.sees("[data-state=done] .live-output", "2.5")


def test_stop(reader):
    reader.open("galton/")
    reader.run("while True: print(7)")
    reader.sees("[data-state=running] .live-output", "Output stops here")
    reader.find("[data-action=stop]").click()
    reader.find("[data-state=stopped]")
    reader.run("print(6 * 7)")
    reader.sees("[data-state=done] .live-output", "42")


def test_stop_ends_a_loop_that_never_leaves_python(reader):
    reader.open("python/")
    reader.run("print('begun'); any(False for _ in iter(int, 1))")
    reader.sees("[data-state=running] .live-output", "begun")
    assert not reader.is_idle()
    reader.find("[data-action=stop]").click()
    waiting = WebDriverWait(reader.driver, 30, ignored_exceptions=[psutil.NoSuchProcess])
    waiting.until(lambda _: reader.is_idle(), "The stopped program is still running.")


def test_drag(reader):
    reader.open("by-hand/")
    drag = ActionChains(reader.driver).click_and_hold(reader.find("#widget-drag [data-handle='4']"))
    drag.move_by_offset(0, 120).move_by_offset(0, 120).release().perform()
    reader.sees("#widget-drag .headline", "ŷ = −")


def test_paste(reader):
    reader.open("your-data/")
    box = reader.find("textarea")
    box.click()
    reader.control("a")
    box.send_keys(Keys.ENTER.join(["a;b", "1;2,5", "2;4,5"]))
    reader.control("a")
    reader.control("c")
    reader.find("[data-do=clear]").click()
    reader.sees("#widget-your-data", "to begin")
    reader.find("textarea").click()
    reader.control("v")
    reader.sees(".headline", "ŷ = 2x + 0.5")


def test_saved_work(reader):
    reader.open("residuals/")
    reader.run("print(11 * 11)")
    reader.sees("[data-state=done] .live-output", "121")
    reader.driver.refresh()
    reader.sees(".live-code", "print(11 * 11)")


def test_an_earlier_version_and_the_file_of_saved_work(reader):
    reader.open("best/")
    reader.run("print(12 * 12)")
    reader.sees("[data-state=done] .live-output", "144")
    reader.find("[data-action=reset]").click()
    reader.find(".earlier")
    reader.driver.refresh()
    reader.press("Earlier versions")
    reader.press("Bring back")
    reader.sees(".live-code", "print(12 * 12)")
    assert b"print(12 * 12)" in reader.download("Save it to a file")


def test_step_and_input(reader):
    reader.open("cautions/")
    reader.run("import random; print(random.random()); word = input(); print(word * 2)")
    reader.find("[data-action=step]").click()
    reader.find(".stepping .prompt input").send_keys("ab" + Keys.ENTER)
    reader.sees(".variables mark", "word = 'ab'")
    reader.sees(".step-line", "import random")
    reader.sees(".live-output", "abab")


def test_a_program_that_needs_the_rest_of_python(reader):
    reader.open("correlation/")
    reader.run("print('once'); import cmath, unicodedata as u; print(cmath.sqrt(-4), u.name('a'))")
    reader.sees("[data-state=done] .live-output", "2j LATIN SMALL LETTER A")
    assert reader.find("[data-state=done] .live-output").text.count("once") == 1


def test_full_screen(reader):
    reader.open("residuals/")
    before = reader.find("#widget-guess svg.plot").size["width"]
    reader.find("#widget-guess .enlarge").click()
    assert reader.find("dialog[open] svg.plot").size["width"] > before
    reader.find("dialog[open] [data-handle='0']").send_keys(Keys.ARROW_DOWN)
    reader.sees("dialog[open] .headline", "x + ")
    reader.press("Close")
    reader.find(":not(dialog *) > #widget-guess")


def test_a_lesson_is_filled_in_and_shows_as_begun_on_the_home_page(reader):
    reader.open("trends/")
    reader.find("#question-renumber [data-needed]").click()
    reader.open("raw-sums/")
    for box, product in enumerate([100, 165, 260, 350, 480], start=1):
        reader.find(f"#widget-raw-sums tbody tr:nth-child({box}) input").send_keys(str(product))
    reader.press("Check")
    reader.sees("#widget-raw-sums", "2 of 3")
    reader.open("")
    reader.sees("#carry-on", "Carry on with lesson 4")
    reader.find("#carry-on .begun[href$='trends/']")


def test_the_book_works_offline(reader):
    reader.open("summary/")
    reader.sees("#offline-copy", "Ready for offline use")
    reader.host.down = True
    try:
        reader.open("predicting/")
        reader.run("print(13 * 13)")
        reader.sees("[data-state=done] .live-output", "169")
    finally:
        reader.host.down = False


def test_own_question(reader):
    reader.open("your-question/")
    reader.choose("kind", "coefficients")
    reader.find("[name=b_yx]").send_keys("-1.2")
    reader.find("[name=b_xy]").send_keys("-0.3")
    reader.press("Mark my attempt")
    reader.find("[name=r]").send_keys("-0.6" + Keys.ENTER)
    reader.sees("#widget-question", "All correct")


def test_a_worksheet_link(reader):
    reader.open("worksheets/#sheet=114-0001")
    reader.find("[name=mean_x]").send_keys("999" + Keys.ENTER)
    reader.sees("#widget-worksheet", "Not yet")


def test_a_workbook_becomes_a_lab_graph(reader, tmp_path):
    book = tmp_path / "lab.xlsx"
    book.write_bytes(workbook(Lab=[["L", "T"], [2, 2], [8, 4], [18, 6], [5, 90]]))
    reader.open("your-data/")
    reader.find("[type=file]").send_keys(str(book))
    reader.sees("#widget-your-data", "Using 4 rows")
    reader.find(".table-view summary").click()
    reader.find("[aria-label='Use line 5']").click()
    reader.sees("#widget-your-data", "Using 3 rows")
    reader.press("Make a lab graph")
    reader.press("Change y")
    reader.choose("y_then", "square")
    reader.sees(".results .headline", "ŷ = 2x")
    assert reader.download("Save plot (PNG)").startswith(b"\x89PNG")
