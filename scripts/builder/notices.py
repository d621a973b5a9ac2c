"""The licences of everything that the site hands on to its readers."""

import json
import re
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from builder import NODE_MODULES, ROOT
from linreg.datasets import catalogue

# Bundled into the site, along with whatever they depend on.
FROM_NPM = (
    "@codemirror/commands @codemirror/lang-python comlink idb-keyval morphdom xz-decompress "
    "workbox-precaching"
)
FROM_PYPI = ("mkdocs-material", "ftfy", "openpyxl", "et-xmlfile")
PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0, whose text stands further down. Its source is at
https://github.com/pyodide/pyodide. This site changes its files: unused exports and services are
removed, and the interpreter and the compiled standard library are sent in parts (see
scripts/runtime in the book's source). It includes zlib (Jean-loup Gailly and Mark Adler), bzip2
(Julian Seward), libmpdec, and the parts listed under MIT-parts.
"""
INSIDE = """\
Material for MkDocs bundles RxJS (Apache-2.0), Lunr, clipboard.js and escape-html (MIT), and
focus-visible (W3C Software and Document Licence).
"""


def write(site: Path) -> None:
    sections = {"linreg": (ROOT / "LICENSE").read_text()}
    sections["Pyodide"] = PYODIDE
    sections["CPython"] = Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text()
    for name in FROM_PYPI:
        sections[name] = _pypi_licence(name)
    sections["Inside other packages"] = INSIDE
    for name in ["katex", *sorted(_with_dependencies(FROM_NPM.split()))]:
        texts = [path.read_text() for path in sorted((NODE_MODULES / name).glob("[Ll][Ii][Cc]*"))]
        sections[name] = "\n".join(texts) or f"Licence: {_manifest(name)['license']}"
    sections["Data sets"] = "\n".join(
        f"{about.title}. {about.source}. Licence: {about.licence}."
        for about in catalogue().values()
    )
    for folder in ("linreg/datasets/licences", "scripts/builder/licences"):
        for path in sorted((ROOT / folder).iterdir()):
            sections[path.stem] = path.read_text(encoding="utf-8")
    text = "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{body}" for name, body in sections.items())
    (site / "licences.txt").write_text(text, encoding="utf-8-sig")


def _pypi_licence(name: str) -> str:
    package = distribution(name)  # Its `files` would look for each of the theme's icons on disk.
    files = re.findall(r"^(.*/LICEN[CS]E(?:\.\w+)?),", package.read_text("RECORD") or "", re.M)
    return "\n".join(package.locate_file(file).read_text(encoding="utf-8") for file in files)


def _manifest(name: str) -> dict[str, str]:
    manifest: dict[str, str] = json.loads((NODE_MODULES / name / "package.json").read_text())
    return manifest


def _with_dependencies(names: list[str]) -> set[str]:
    needed = (_with_dependencies(list(_manifest(name).get("dependencies", ""))) for name in names)
    return set(names).union(*needed)
