"""List what there is to finish on each page, so that any page can show how far the reader is."""

import json
from pathlib import Path

from builder.built import Tag


def activities(tags: list[Tag]) -> list[str]:
    """The ids of the questions, exercises and widgets with a Done badge, but not folded ones."""
    found, inside = [], None
    for name, attributes, folded in tags:
        if name == "section" and (section := attributes.get("id")):
            plain_cell = section.startswith("cell-") and "data-exercise" not in attributes
            inside = None if folded or plain_cell else section
        elif attributes.get("class") == "done" and inside:
            found.append(inside)
            inside = None
    return found


def write(site: Path, pages: dict[Path, list[Tag]]) -> None:
    lists = {
        f"{path.parent.name}/": activities(tags)
        for path, tags in pages.items()
        if path.parent.parent == site
    }
    (site / "activities.json").write_text(json.dumps(lists), encoding="utf-8")
