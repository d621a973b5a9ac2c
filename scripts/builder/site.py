"""What the book adds to MkDocs' pages: scripts, styles, Python, notices and the offline copy."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from builder import built, bundles, chapter, downloads, links, notices, progress, service_worker
from runtime import packing

# Copied in by the theme or a plugin, but never asked for by a page.
_UNUSED = (
    "**/*.map",
    "assets/javascripts/lunr/**/*.js",
    "assets/images/favicon.png",
    "assets/_*.css",
)


def prepare(docs: Path, offline: bool) -> dict[str, Any]:
    """Make the files that every page names. Returns what the theme and `finish` need to know."""
    chapter.DATA = docs / "data"
    waiting = tempfile.TemporaryDirectory()  # MkDocs has yet to empty the site's own folder.
    made = Path(waiting.name)
    assets = {**bundles.scripts(made), "runtime": packing.pack(made)}
    for_theme = {"assets": assets, "styles": bundles.styles(made, docs)}
    return for_theme | {"made": waiting, "docs": docs, "offline": offline}


def finish(site: Path, prepared: Mapping[str, Any]) -> None:
    """Complete the site once its pages are written, and check it."""
    with prepared["made"] as made:
        shutil.copytree(made, site, dirs_exist_ok=True, copy_function=shutil.copyfile)
    site.chmod(0o755)  # It has just been given the temporary folder's private mode.
    for path in [path for pattern in _UNUSED for path in site.glob(pattern)]:
        path.unlink()
    notices.write(site)
    downloads.write(site, prepared["docs"])
    pages = built.pages(site)
    progress.write(site, pages)
    links.check(site, pages)
    if prepared["offline"]:
        service_worker.write(site)
