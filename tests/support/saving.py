"""Saved work, handled as a reader would."""

import json

from playwright.sync_api import expect


def earlier(part):
    """Open a cell's, widget's or question's earlier versions, and give their rows."""
    fold = part.root.locator("details.earlier")
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    return fold.get_by_role("listitem")


def bring_back(part, text):
    """Bring back the newest version whose label or preview has `text`."""
    earlier(part).filter(has_text=text).first.get_by_role("button").click()
    expect(part.root.locator("details.earlier")).not_to_have_attribute("open", "")


def put(page, records):
    """Write records straight into the store, as another edition would have."""
    page.evaluate(_PUT, records)


def save_file(page):
    """Everything that the footer's file holds."""
    with page.expect_download() as download:
        page.get_by_role("button", name="Save it to a file").click()
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def open_file(page, content, button="Open saved work"):
    """Open a file of saved work, and give what the page says about it."""
    page.get_by_role("button", name=button).click()
    text = content if isinstance(content, str) else json.dumps(content)
    file = {"name": "work.json", "mimeType": "application/json", "buffer": text.encode()}
    page.get_by_label("File of saved work").set_input_files(file)
    said = page.locator("dialog").locator(".message").inner_text()
    page.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_have_count(0)
    return said


def work_file(current=(), earlier=()):
    """A file in format 1. Each entry of `current` is an activity and its work."""
    entries = [{"activity": key, "at": 1, "work": work} for key, work in dict(current).items()]
    return {"kind": "linreg saved work", "format": 1, "current": entries, "earlier": list(earlier)}


def clear_all(page):
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Clear all saved work").click()


def another_tab(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


_PUT = """(records) => new Promise((resolve) => {
  const opening = indexedDB.open("linreg:/school/book/");
  opening.onupgradeneeded = () => opening.result.createObjectStore("work");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("work", "readwrite");
    for (const key in records) writing.objectStore("work").put(records[key], key);
    writing.oncomplete = resolve;
  };
})"""
