"""Check the finished HTML: every link and file it names is there, and no id is used twice."""

from collections import Counter
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

from builder import BuildError
from builder.built import Tag


def check(site: Path, pages: dict[Path, list[Tag]]) -> None:
    """MkDocs checks links written in Markdown, but not those in HTML or in computed parts."""
    ids = {path: Counter(_values(tags, "id")) for path, tags in pages.items()}
    for path, tags in pages.items():
        faults = [f"the id “{name}” is used twice" for name, n in ids[path].items() if n > 1]
        for link in _values(tags, "href") + _values(tags, "src"):
            url = urlsplit(link)
            target = Path(normpath(path.parent / unquote(url.path)))
            target = target / "index.html" if target.is_dir() else target
            lost = url.fragment and target in ids and url.fragment not in ids[target]
            if not url.scheme and (lost or not target.is_relative_to(site) or not target.exists()):
                faults.append(f"the link “{link}” is broken")
        if faults:
            raise BuildError(f"In {path.relative_to(site)}, {faults[0]}.")


def _values(tags: list[Tag], attribute: str) -> list[str]:
    return [value for tag in tags if (value := tag.attributes.get(attribute))]
