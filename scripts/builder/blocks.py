"""`python exec="on"` blocks. They run with the page's names, and markdown-exec lays them out."""

import io
import traceback
from contextlib import redirect_stdout
from typing import Any

from markdown import Markdown
from markdown_exec import base_format

from builder import BuildError


def render(code: str, options: dict[str, Any], md: Markdown, names: dict[str, Any]) -> str:
    """`options` are as markdown-exec's validator leaves them. The block may add to `names`."""
    if unknown := options["extra"].keys() - {"title"}:
        raise BuildError(f"Unknown fence option “{min(unknown)}”.")
    return base_format(
        language="python", run=lambda code, **_: _printed(code, names), code=code, md=md, **options
    )


def _printed(code: str, names: dict[str, Any]) -> str:
    try:
        with redirect_stdout(io.StringIO()) as printed:
            exec(compile(code, "<block>", "exec"), names)
    except (Exception, SystemExit) as error:
        raise BuildError(f"This block failed.\n\n{code}\n\n{traceback.format_exc()}") from error
    return printed.getvalue()
