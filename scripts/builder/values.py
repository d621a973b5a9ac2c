"""The values that a page computes between {{ and }}, and the names that it gives them."""

import re
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from book.markup import Html
from builder import BuildError, chapter
from linreg import Fit
from linreg.text import number

_COMPUTED = re.compile(r"(\\?)\{\{\s(.+?)\s\}\}", re.DOTALL)


class Values:
    """One page's. `place` gives the text that is to stand for a piece of HTML."""

    def __init__(self, place: Callable[[Html], str] = str) -> None:
        self._place = place
        self._names = chapter.names()
        self._times_given = Counter[str]()
        self._sessions: dict[str, dict[str, Any]] = {}

    def filled_in(self, text: str) -> str:
        """Replace each {{ expression }} with its value, in prose, maths and cells alike."""
        return _COMPUTED.sub(self._value, text)

    def names_for_block(self, session: str) -> dict[str, Any]:
        """Blocks run later, when a name that was given twice would have only its last value."""
        names = {name: value for name, value in self._names.items() if self._times_given[name] < 2}
        names["__name__"] = "__main__"
        return self._sessions.setdefault(session, names) if session else names

    def _value(self, found: re.Match[str]) -> str:
        whole, escaped, code = found.group(0, 1, 2)
        if escaped:
            return whole[1:]
        try:
            if naming := re.match(r"(\w+) = ", code):  # For the rest of the page.
                self._times_given[naming[1]] += 1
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
