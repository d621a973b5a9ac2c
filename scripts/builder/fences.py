"""What SuperFences calls for the fences `python live`, `python exec="on"` and `question`."""

from typing import Any

import markdown_exec
from markdown import Markdown
from pymdownx.superfences import SuperFencesException

from builder import BuildError, blocks, cells, questions
from builder.extension import Page


def accepts(
    language: str, inputs: dict[str, str], options: dict[str, Any], attrs: Any, md: Markdown
) -> bool:
    if language == "question" or "live" in inputs:
        options.update(inputs)
        return True
    return markdown_exec.validator(language, inputs, options, attrs, md)


def render(
    src: str, language: str, _class: str, options: dict[str, Any], md: Markdown, **_: object
) -> str:
    page = Page.of(md)
    try:
        if language == "question":
            return questions.question(src, options["id"])
        if "live" in options:
            name = options.get("id") or str(next(page.cell_numbers))
            return cells.render(src, name, "raises" in options)
        return blocks.render(src, options, md, page.values.for_next_block(options["session"]))
    except Exception as error:  # SuperFences swallows every error but its own.
        raise SuperFencesException(
            error if isinstance(error, BuildError) else repr(error)
        ) from error
