import pytest
from playwright.sync_api import expect, sync_playwright

from testbed.chromium import shell_options
from testbed.host import Host

expect.set_options(timeout=20_000)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**shell_options())


@pytest.fixture
def host(site):
    with Host(site) as serving:
        yield serving


@pytest.fixture
def visit(browser, host):
    """Opens a page as a new reader. Any 404, console error or off-site request fails the test.

    With `trouble`, the test is breaking the network or Python on purpose, so only an uncaught
    exception or an off-site request does.
    """
    contexts, faults = [], []

    def open_page(path="", script="", trouble=False, **options):
        options = PHONE | {"service_workers": "block"} | options
        context = browser.new_context(base_url=host.url, **options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        ours = (host.url.removesuffix("school/book/"), "data:", "blob:")
        context.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        context.on("weberror", lambda event: faults.append(str(event.error)))
        if not trouble:
            context.on("console", lambda m: m.type == "error" and faults.append(m.text))
            context.on("response", lambda r: r.status >= 400 and faults.append(r.url))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(path or "./")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
