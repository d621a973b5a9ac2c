"""From text to rows. Text that is too large, or is not text at all, is refused first."""

import re
from itertools import islice

from linreg.table.cells.kinds import DIGIT
from linreg.table.limits import MOST_BYTES, MOST_ROWS, TOO_LARGE, TOO_LONG
from linreg.table.rows import LISTS, PAIRS, SAMPLE, Row, Rows, why_no_points
from linreg.table.text import separators
from linreg.table.text.cutting import cut
from linreg.table.text.lists import named_lists
from linreg.values import DataError

MOST_LINES = MOST_ROWS + 5 * SAMPLE  # There may be a title and notes besides the rows.
NOT_TEXT = (
    "This kind of file is not plain text, nor an .xlsx workbook. "
    "Copy the cells and paste them, or save the sheet as CSV UTF-8."
)
# The bullet or number of a list, before a point with its own separator.
_LISTED = re.compile(r"^ {0,8}(?:[•*·]|\d{1,6}[.)]) {1,8}(?=\W?\d[^,;\t]{0,200}[,;\t]\D{0,20}\d)")
_RULE = re.compile(r"(?=.*(?:[-=]{2}|:-|-:))[-=|:+ ]*|sep=.")


def split(text: str) -> Rows:
    lines = _checked_lines(text)
    ruled = [n for n, line in enumerate(lines, 1) if len(line) < 500 and _RULE.fullmatch(line)]
    content = lines.copy()
    for number in ruled:
        content[number - 1] = ""
    if listed := named_lists(content):
        return Rows(listed, LISTS, lines, ruled)
    if separators.at_least_half(map(_LISTED.match, filter(DIGIT.search, content[:SAMPLE]))):
        content = [_LISTED.sub("", line) for line in content]
    sample = _sample(content)
    separator = separators.choose(sample)
    if separator is None:
        top = enumerate(content[:SAMPLE], 1)
        raise DataError(why_no_points([Row(n, line[:2000].split()) for n, line in top]))
    if separator == PAIRS:
        _refuse_too_many(max(map(text.count, "([")))
    filled = (row for row in cut(content, separator, sample) if any(row.cells))
    rows = list(islice(filled, MOST_LINES + 1))
    _refuse_too_many(len(rows))
    return Rows(rows, separator, lines, ruled)


def lines_of(text: str) -> list[str]:
    """The lines, whichever system's endings they have."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def refuse_binary(text: str) -> None:
    if re.search(r"[\x00-\x08]", text) or text.startswith("%PDF"):
        raise DataError(NOT_TEXT)


def _checked_lines(text: str) -> list[str]:
    if len(text) > MOST_BYTES:
        raise DataError(TOO_LARGE)
    refuse_binary(text)
    lines = lines_of(text.replace("\ufeff", "").encode(errors="replace").decode())
    # Rough counts, down and across, so that a huge table is refused before it is read.
    _refuse_too_many(max(len(lines), *map(max(lines, key=len).count, ",;\t| ")) // 2)
    return lines


def _refuse_too_many(rows: int) -> None:
    if rows > MOST_LINES:
        raise DataError(TOO_LONG)


def _sample(lines: list[str]) -> list[str]:
    """The top of the text, where the header is, and a few lines from all over the rest."""
    filled = [line for line in lines if line.strip()]
    rest = [line for line in filled[SAMPLE // 2 :] if DIGIT.search(line)]
    sample = filled[: SAMPLE // 2] + rest[:: 1 + len(rest) // (SAMPLE // 2)]
    if not any(map(DIGIT.search, sample)):
        raise DataError("There are no numbers here. Give two columns, with one point on each line.")
    return [line[:2000] for line in sample]
