"""Check the finished HTML: every link and file it names is there, and no id is used twice."""

from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from builder import BuildError


class _Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.links: list[str] = []
        self.ids: Counter[str] = Counter()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value for name, value in attrs if name in {"href", "src"} and value]
        self.ids.update(value for name, value in attrs if name == "id" and value)


def check(site: Path) -> None:
    """MkDocs checks links written in Markdown, but not those in HTML or in computed parts."""
    site = site.resolve()
    pages = {path: _Page(path) for path in site.rglob("index.html")}
    for path, page in pages.items():
        faults = [f"the id “{name}” is used twice" for name, n in page.ids.items() if n > 1]
        for link in page.links:
            url = urlsplit(link)
            target = (path.parent / unquote(url.path)).resolve()
            target = target / "index.html" if target.is_dir() else target
            lost = url.fragment and target in pages and url.fragment not in pages[target].ids
            if not url.scheme and (lost or not target.is_relative_to(site) or not target.exists()):
                faults.append(f"the link “{link}” is broken")
        if faults:
            raise BuildError(f"In {path.relative_to(site)}, {faults[0]}.")
