"""The values that a page computes between {{ and }}, and the names that it gives them."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from book.markup import Html
from builder import BuildError, chapter
from builder.source import Fence, pieces
from linreg import Fit
from linreg.text import number

_COMPUTED = re.compile(r"(\\?)\{\{\s(.+?)\s\}\}", re.DOTALL)


class Values:
    """One page's. `place` gives the text that is to stand for a piece of HTML."""

    def __init__(self, place: Callable[[Html], str] = str) -> None:
        self._place = place
        self._names = chapter.names()
        self._at_blocks: list[dict[str, Any]] = []
        self._sessions: dict[str, dict[str, Any]] = {}

    def filled_in(self, page: str) -> str:
        """Replace each {{ expression }} with its value, in prose, maths and cells alike."""
        filled = []
        for piece in pieces(page):
            text = piece.whole if isinstance(piece, Fence) else piece
            filled.append(_COMPUTED.sub(self._value, text))
            if isinstance(piece, Fence) and piece.opening.startswith("python exec="):
                self._at_blocks.append(dict(self._names))
        return "".join(filled)

    def for_next_block(self, session: str) -> dict[str, Any]:
        """Blocks run later, each with the names as they were where it stands, or its session's."""
        here = self._at_blocks.pop(0)
        names = self._sessions.setdefault(session, {}) if session else {}
        names |= here | names
        return names

    def _value(self, found: re.Match[str]) -> str:
        whole, escaped, code = found.group(0, 1, 2)
        if escaped:
            return whole[1:]
        try:
            if re.match(r"\w+ = ", code):  # For the rest of the page.
                exec(code, self._names)
                return ""
            result = eval(f"({code}\n)", self._names)
        except (Exception, SystemExit) as error:
            raise BuildError(f"{whole} failed: {error!r}") from error
        if isinstance(result, Fit):
            return str(result).replace(" ", "\N{NO-BREAK SPACE}")
        if isinstance(result, Html):
            return self._place(result)
        return number(result) if isinstance(result, Fraction | float) else str(result)
