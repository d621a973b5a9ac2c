"""Python does unseen work only so that the reader's own is quick."""

from support.reader import Cell, Widget, until

NOTE_JOBS = """window.jobs = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...more) {
  if (message.path == "answer") jobs.push(JSON.parse(message.argumentList[0].value));
  postMessage.call(this, message, ...more);
}"""


def test_only_a_widget_in_sight_is_rehearsed_and_nothing_comes_of_it(visit):
    page = visit("by-hand/", script=NOTE_JOBS)
    figure = Widget(page, "drag")
    figure.root.scroll_into_view_if_needed()
    before = figure.root.inner_html()
    until(page, "() => jobs.some((job) => job.widget == 'points')")
    Cell(page).run()  # Jobs take turns, so the rehearsal is over.
    assert figure.root.inner_html() == before
    assert not page.evaluate("jobs.some((job) => job.widget == 'hand_work')")
    assert page.evaluate("compiledPython instanceof WebAssembly.Module")


def test_nothing_is_rehearsed_that_would_wait_for_a_download(visit, host):
    host.faults = {"/python/book.": "404"}
    page = visit("by-hand/", script=NOTE_JOBS, trouble=True)
    with page.context.expect_event("response", lambda response: "/python/book." in response.url):
        Widget(page, "drag").root.scroll_into_view_if_needed()
    Cell(page).run()
    assert not page.evaluate("jobs.some((job) => job.widget)")
