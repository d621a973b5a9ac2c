"""The offline copy, also on hosts that are less tidy than GitHub Pages, or that move."""

import shutil

import pytest
from playwright.sync_api import expect

from support.building import PAGES, build, copy_of_docs
from support.devices import SAVING_DATA
from support.reader import Cell, Widget, saved, until
from support.workbooks import workbook
from testbed.host import Host, Link

KEPT = "async () => (await navigator.serviceWorker.getRegistration())?.active?.state == 'activated'"


@pytest.fixture(scope="module")
def second_edition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("second")
    docs = copy_of_docs(folder)
    for file, more in {"index.md": "\nSecond edition.", "styles/parts.css": "h1{top:0}"}.items():
        (docs / file).write_text((docs / file).read_text() + more)
    assert build(folder / "site", docs).returncode == 0
    return folder / "site"


def copy_line(page):
    return page.locator("#offline-copy")


def go_offline(page, host):
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_the_whole_book_works_offline_after_one_visit(visit, host):
    page = visit(service_workers="allow", trouble=True)
    Cell(page).run()
    until(page, KEPT)
    order = [address for address, _ in host.served]
    assert order.index("/school/book/sw.js") > next(
        i for i, name in enumerate(order) if ".wasm" in name
    )
    go_offline(page, host)
    for path in PAGES:
        page.goto(path or "./")
        expect(page.locator("h1")).to_be_visible()
    page.goto("galton/?from=chat")
    assert Cell(page).run("import statistics\nprint(statistics.median([1, 9, 4]))") == "4\n"


@pytest.mark.parametrize("delay_ms", [0, 150])
def test_a_deploy_reaches_the_next_visit_whole(visit, host, second_edition, delay_ms):
    page = visit(service_workers="allow")
    Cell(page).run()
    until(page, KEPT)
    old_tab = page.context.new_page()
    old_tab.goto("galton/")

    host.books["/school/book/"] = second_edition
    host.served.clear()

    host.link = Link(delay_ms=delay_ms)
    page.goto("./", wait_until="commit")
    expect(page.get_by_text("Second edition")).to_be_visible()
    host.link = Link()
    Cell(page).run()
    waiting = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
    until(page, waiting)
    old_styles = old_tab.locator("link[href*='book.']").evaluate("link => link.href")
    assert old_tab.evaluate("url => caches.match(url).then(Boolean)", old_styles)
    assert not [name for name, status in host.served if "assets/python/" in name and status == 200]

    old_tab.close()
    page.reload()
    until(page, "url => caches.match(url).then((found) => !found)", old_styles)
    host.down = True
    page.goto("./")
    expect(page.get_by_text("Second edition")).to_be_visible()
    Cell(page).run()


def test_with_data_saver_the_book_is_kept_only_on_request(visit, host):
    page = visit(script=SAVING_DATA, service_workers="allow", trouble=True)
    expect(copy_line(page)).to_contain_text("Not kept for offline use")
    keep = copy_line(page).get_by_role("button")
    promised = float(keep.inner_text().partition("(")[2].split()[0])
    before = host.sent
    host.faults = {"galton": "429"}
    keep.click()
    expect(copy_line(page)).to_contain_text("could not be kept")
    host.faults = {}
    keep.click()
    expect(copy_line(page)).to_have_text("Ready for offline use.")
    assert (host.sent - before) / 1e6 == pytest.approx(promised, rel=0.1)
    go_offline(page, host)
    page.goto("your-data/")
    cells = workbook(Marks=[["a", "b"], [1, 3], [2, 5], [3, 7]])
    file = {"name": "marks.xlsx", "mimeType": "application/octet-stream", "buffer": cells}
    page.get_by_label("Open a file").set_input_files(file)
    Widget(page, "your-data").shows("ŷ = 2x + 1")


def test_a_host_may_add_to_pages_and_a_reader_may_drop_the_last_slash(visit, host):
    host.injects = True
    page = visit(service_workers="allow", trouble=True)
    expect(copy_line(page)).to_contain_text("Ready for offline use, but for Excel")
    assert not [address for address, _ in host.served if "workbook" in address]
    host.link = Link(delay_ms=100)
    page.goto("galton/")
    page.evaluate("window.stayed = true")
    Cell(page).run()
    assert page.evaluate("window.stayed")
    go_offline(page, host)
    page.goto("by-hand?from=chat#end")
    assert page.url == f"{host.url}by-hand/?from=chat#end"
    Cell(page).run()


def test_a_page_of_another_edition_is_not_kept(visit, host, site, tmp_path):
    mixed = host.books["/school/book/"] = shutil.copytree(site, tmp_path / "site")
    shutil.copy(mixed / "best/index.html", mixed / "galton/index.html")
    page = visit(service_workers="allow")
    expect(copy_line(page)).to_contain_text("could not be kept")


def test_a_reader_follows_a_move_and_takes_their_work_along(browser, host, site):
    with Host(site) as new, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        Cell(page).type("print('mine')")
        saved(page, "mine")
        expect(copy_line(page)).to_contain_text("Ready")
        host.moved_to, host.link = new.url.removesuffix("/school/book/"), Link(delay_ms=150)
        page.goto(host.url, wait_until="commit")
        expect(page).to_have_url(new.url)

        with context.expect_page() as opened:
            page.get_by_role("link", name=f"Save it from {host.url}").click()
        with opened.value.expect_download() as download:
            opened.value.get_by_role("button", name="Save my work to a file").click()
        page.get_by_role("button", name="Open the file here").click()
        page.get_by_label("File of saved work").set_input_files(download.value.path())
        expect(Cell(page).code).to_contain_text("print('mine')")

        page.goto(f"{host.url}galton/#end", wait_until="commit")
        expect(page).to_have_url(f"{new.url}galton/#end")
        expect(page.locator("#moved")).to_have_count(0)
