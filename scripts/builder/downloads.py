"""A page's code as a program and as a notebook, so that the code is written once.

A page asks for them by naming a session after the program: `session="regression.py"`.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from book.notebook import Block, notebook
from builder.source import Fence, fences, pieces
from builder.values import Values


def write(site: Path, docs: Path) -> None:
    """Put both files beside each page that asks for them."""
    for page in docs.rglob("*.md"):
        text = page.read_text(encoding="utf-8")
        openings = " ".join(fence.opening for fence in fences(text))
        if session := re.search(r'session="(\w+)\.py"', openings):
            blocks = list(_blocks(Values().filled_in(text)))
            stem = site / page.relative_to(docs).with_suffix("") / session[1]
            stem.with_suffix(".py").write_text(_program(blocks), encoding="utf-8")
            stem.with_suffix(".ipynb").write_text(notebook(blocks), encoding="utf-8")


def _blocks(page: str) -> Iterator[Block]:
    """The title, then each section that shows the source of a block."""
    sections: list[list[Block]] = [[]]
    for piece in pieces(page):
        if not isinstance(piece, Fence):
            rest, *headed = re.split(r"^(?=## )", piece, flags=re.MULTILINE)
            sections[-1] += _prose(rest)
            sections += [list(_prose(text)) for text in headed]
        elif " source=" in piece.opening:
            sections[-1].append(("code", piece.code))
    yield "markdown", page.partition("\n")[0]
    for section in sections[1:]:
        if any(kind == "code" for kind, _ in section):
            yield from section


def _prose(text: str) -> Iterator[Block]:
    """A link to another page would lead nowhere, so only its words are kept."""
    if text.strip():
        yield "markdown", re.sub(r"\[([^]]*)\]\([^):]*\)", r"\1", text)


def _program(blocks: list[Block]) -> str:
    """The code, with the headings as comments."""
    return "\n".join(
        text if kind == "code" else f"# {text.lstrip('# ').splitlines()[0]}\n"
        for kind, text in blocks
        if kind == "code" or text.startswith("#")
    )
