"""The finished pages, read once for all that needs to look at their HTML."""

from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple


class Tag(NamedTuple):
    name: str
    attributes: dict[str, str | None]
    folded: bool


class _Reader(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: list[Tag] = []
        self._folds = 0
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._folds += tag == "details"
        self.tags.append(Tag(tag, dict(attrs), self._folds > 0))

    def handle_endtag(self, tag: str) -> None:
        self._folds -= tag == "details"


def tags(html: str) -> list[Tag]:
    return _Reader(html).tags


def pages(site: Path) -> dict[Path, list[Tag]]:
    """Each page's opening tags, by its file."""
    files = sorted(site.rglob("index.html"))
    return {path: tags(path.read_text(encoding="utf-8")) for path in files}
