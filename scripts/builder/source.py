"""A page's Markdown, cut into prose and fences."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from builder import BuildError

# Every opening line that a page may use.
_KNOWN = re.compile(
    r'python live( raises| id="[a-z0-9-]+")*|question id="[a-z0-9-]+"'
    r'|python exec="on"( \w+="[^"]*")*'
    r'|(?P<language>[\w+-]*)( title="[^"]*")?'
)


class Fence(NamedTuple):
    opening: str
    code: str
    whole: str


def pieces(page: str) -> Iterator[str | Fence]:
    marks, opening = "", ""
    lines: list[str] = []
    for line in page.splitlines(keepends=True):
        found = re.fullmatch(r"[\s>]*(`{3,}|~{3,})([^`]*)", line)
        if found and not marks:
            yield "".join(lines)
            marks, opening, lines = found[1], found[2].strip(), [line]
        elif found and found[1] == marks:
            if found[2].strip():
                raise BuildError(f"The fence before “{line.strip()}” is never closed.")
            yield Fence(opening, "".join(lines[1:]), "".join([*lines, line]))
            marks, lines = "", []
        else:
            lines.append(line)
    if marks:
        raise BuildError("A fence is never closed.")
    yield "".join(lines)


def fences(page: str) -> list[Fence]:
    return [piece for piece in pieces(page) if isinstance(piece, Fence)]


def check(page: str) -> None:
    """Markdown shows a misspelt fence as plain code or plain text, so refuse it here."""
    for fence in fences(page):
        known = _KNOWN.fullmatch(fence.opening)
        if not known or not _is_language(known["language"]):
            raise BuildError(f"Unknown fence “{fence.opening}”. Did you mean “python live”?")


def _is_language(name: str | None) -> bool:
    try:
        return not name or bool(get_lexer_by_name(name))
    except ClassNotFound:
        return False
