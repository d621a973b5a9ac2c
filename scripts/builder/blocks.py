"""`python exec="on"` blocks. markdown-exec runs them and lays them out, with the page's names."""

from typing import Any

from markdown import Markdown
from markdown_exec import ExecutionError, base_format

# Its public formatter takes no names, and only warns of a block that fails. The version is pinned.
from markdown_exec._internal.formatters.python import _run_python, _sessions_globals

from builder import BuildError


def render(code: str, options: dict[str, Any], md: Markdown, names: dict[str, Any]) -> str:
    """`options` are as markdown-exec's validator leaves them. The block may add to `names`."""
    if unknown := options["extra"].keys() - {"title"}:
        raise BuildError(f"Unknown fence option “{min(unknown)}”.")

    def run(code: str, session: str, **more: Any) -> str:
        session = session or "page"
        _sessions_globals[session] = names
        try:
            return _run_python(code, session=session, **more)
        except (ExecutionError, SystemExit) as error:
            cause = error if isinstance(error, ExecutionError) else repr(error)
            raise BuildError(f"This block failed.\n\n{code}\n\n{cause}") from error

    return base_format(language="python", run=run, code=code, md=md, **options)
