"""Words in an SVG picture: escaped, and made to fit the room that they have."""

import re
from html import escape

ROW, LETTER = 19, 7  # The room that a line of text takes, and one letter of it.


def plain(words: str) -> str:
    """Escaped, and without the control characters that XML forbids."""
    return escape(re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", words))


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{plain(words)}</text>'


def fitted(x: float, y: float, words: str, room: int, anchor: str = "middle") -> str:
    """Text made smaller to fit the room. Past reading size it loses its middle, not its unit."""
    most = max(room // 5, 8)
    if len(words) > most:
        words = f"{words[: most // 2]}…{words[-(most // 2) :]}"
    if LETTER * len(words) <= room:
        return text(x, y, words, anchor)
    return f'<g font-size="{12 * room / LETTER / len(words):.1f}">{text(x, y, words, anchor)}</g>'


def wrapped(words: str, most: int) -> list[str]:
    """Up to three rows of text, each of at `most` so many letters."""
    if not words:
        return []
    import textwrap  # Few plots have a title or a remark.

    return textwrap.wrap(words, most, max_lines=3, placeholder="…")
