"""The fences `python live`, `python exec="on"` and `question`, and a check on spelling."""

import itertools
import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

from markdown import Markdown
from markdown_exec import base_format
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound
from pymdownx.superfences import SuperFencesException

from builder import BuildError, cells, chapter, questions

# Every opening line that a page may use, apart from a bare language.
_KNOWN = re.compile(
    r'python live( raises| id="[a-z0-9-]+")*|python exec="on"|question id="[a-z0-9-]+"'
    r'|(?P<language>[\w+-]*)( title="[^"]*")?'
)


def check(lines: list[str]) -> None:
    """Markdown shows a misspelt fence as plain code or plain text, so refuse it here."""
    for opening in _openings(lines):
        known = _KNOWN.fullmatch(opening)
        if not known or not _is_language(known["language"]):
            raise BuildError(f"Unknown fence “{opening}”. Did you mean “python live”?")


def accepts(language: str, inputs: dict[str, str], options: dict[str, Any], *_: object) -> bool:
    options.update(inputs)
    return language == "question" or "live" in inputs or "exec" in inputs


def render(
    src: str, language: str, _class: str, options: dict[str, Any], md: Markdown, **_: object
) -> str:
    try:
        if language == "question":
            return questions.question(src, options["id"])
        return _python(src, options, md)
    except (Exception, SystemExit) as error:  # SuperFences swallows every error but its own.
        raise SuperFencesException(
            error if isinstance(error, BuildError) else repr(error)
        ) from error


def _python(code: str, options: dict[str, Any], md: Markdown) -> str:
    """Both Python fences run through markdown-exec."""
    if "exec" in options:
        return base_format(language="python", run=_printed, code=code, md=md)
    name = options.get("id") or str(next(vars(md).setdefault("unnamed_cells", itertools.count(1))))

    def run(source: str, **_: object) -> str:
        return cells.render(source, name, raises="raises" in options)

    return base_format(language="python", run=run, code=code, md=md, html=True)


def _printed(code: str, **_: object) -> str:
    with redirect_stdout(StringIO()) as printed:
        exec(code, chapter.names())
    return printed.getvalue()


def _is_language(name: str | None) -> bool:
    try:
        return not name or bool(get_lexer_by_name(name))
    except ClassNotFound:
        return False


def _openings(lines: list[str]) -> Iterator[str]:
    fence = None
    for line in lines:
        found = re.fullmatch(r"[\s>]*(`{3,}|~{3,})([^`]*)", line)
        if found and fence is None:
            fence = found[1]
            yield found[2].strip()
        elif found and found[1] == fence:
            if found[2].strip():
                raise BuildError(f"The fence before “{line.strip()}” is never closed.")
            fence = None
    if fence:
        raise BuildError("A fence is never closed.")
