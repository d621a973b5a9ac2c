"""The words that name each row, as against remarks about it, and what they say of it."""

import re
from collections.abc import Sequence
from itertools import filterfalse

from linreg.table.cells import is_missing
from linreg.table.cells.kinds import is_value
from linreg.table.layout.headers import LABEL_HEADING
from linreg.table.raw import RawTable

TOTALS = {"total", "totals", "subtotal", "subtotals", "grandtotal", "sum", "sums"}
TOTALS |= {"totale", "summe", "gesamt", "σύνολο", "итого", "всего", "कुल", "योग", "合计", "合計"}
MEANS = {"mean", "means", "average", "averages", "avg", "median", "overall"}
MEANS |= {"moyenne", "promedio", "mittelwert", "औसत"}
_STATISTIC = re.compile(
    r"[σ∑] ?[a-z²]{0,3}|all( india)?|count|range|variance|maximum|minimum|highest|lowest|mode"
    r"|s ?d|st ?dev|std( ?dev\w*)?|standard dev\w*"
)
_BETWEEN_WORDS = re.compile(r"\[\w*\]|[\s()/*†‡:=,.–—-]+")
_TITLE = re.compile(r"[^\s:(]+ [A-Z\d]")  # Like Total Recall.
_REMARKS = re.compile(r"(?i)grade|remark|rating|result|comment|note|performance|level|band")
_WORDY = re.compile(r"\W*[^\W\d]|∑")
PLAINLY = "summary"


def own_labels(raw: RawTable, columns: tuple[int, int]) -> list[str]:
    """Each row's first words, before its numbers or in a column of names."""
    first = min(columns)
    before = [i for i in range(first) if not _REMARKS.search(raw.names[i])]
    after = [i for i in range(first + 1, len(raw.names)) if LABEL_HEADING.fullmatch(raw.names[i])]
    return _first_words(raw, [*before, first, *after[:1]])


def any_labels(raw: RawTable, columns: tuple[int, int]) -> list[str]:
    """For rows with no labels of their own: the first column of words that are not remarks."""
    wordy = [i for i in _text_columns(raw, columns) if not _REMARKS.search(raw.names[i])]
    return _first_words(raw, wordy[:1])


def later_labels(raw: RawTable, columns: tuple[int, int]) -> dict[int, str]:
    """The Total of 'North, Total' in each row, and anything in the margin beside the last."""
    found: dict[int, str] = {}
    for position in _text_columns(raw, columns)[:3]:
        cells = enumerate(raw.cells(position))
        found |= {i: cell for i, cell in cells if cell.lower().rpartition(" ")[2] in TOTALS}
    if raw.rows and (margin := raw.rows[-1].cell(len(raw.names))):
        found[len(raw.rows) - 1] = margin
    return found


def meanings(labels: Sequence[str], names: Sequence[str]) -> dict[int, str]:
    """For each row whose label suggests a summary: `PLAINLY`, or what it may be the name of."""
    columns = {name.lower() for name in names}
    said = {label: meant for label in set(labels) if (meant := _meaning(label, columns))}
    if "SD" in said and sum(len(code) == 2 and code.isupper() for code in set(labels)) > 2:
        del said["SD"]  # A code among codes.
    if [*said.values()].count("total") > 1 + len(labels) // 30:  # Too many to be names.
        said |= {label: PLAINLY for label in said if said[label] == "total"}
    return {i: said[label] for i, label in enumerate(labels) if label in said}


def hint(cell: str) -> str | None:
    """The "total", "mean", "max" or "min" that a cell speaks of."""
    words = _words(cell)
    if words in (["max"], ["min"]):
        return words[0]
    return "total" if TOTALS.intersection(words) else "mean" if words[0] in MEANS else None


def _meaning(label: str, columns: set[str]) -> str | None:
    """'North total' and 'Total marks' are summaries, but 'Total Recall' and 'Max' may be names."""
    words = _words(label)
    if words[1:] == ["sum"]:  # As in Dim Sum.
        return "total"
    if words[-1] in TOTALS or words[-1] in MEANS or _STATISTIC.fullmatch(" ".join(words)):
        return PLAINLY
    if words[0] not in TOTALS and words[0] not in MEANS:
        return words[0] if words in (["max"], ["min"]) else None
    like_a_title = _TITLE.match(label) and not label.isupper()
    return hint(label) if like_a_title and " ".join(words[1:]) not in columns else PLAINLY


def _words(label: str) -> list[str]:
    text = _BETWEEN_WORDS.sub(" ", label[:200].lower())
    return text.removeprefix("sub ").removeprefix("grand ").split() or [""]


def _text_columns(raw: RawTable, chosen: tuple[int, int]) -> list[int]:
    return [i for i, kind in enumerate(raw.kinds) if kind == "text" and i not in chosen]


def _first_words(raw: RawTable, positions: list[int]) -> list[str]:
    found = [""] * len(raw.rows)
    for position in reversed(positions):
        cells = raw.cells(position)
        words = set(filterfalse(is_missing, filter(_WORDY.match, set(cells))))
        if raw.kinds[position] != "text":
            words = set(filterfalse(is_value, words))
        if words:
            found = [new if new in words else old for new, old in zip(cells, found, strict=True)]
    return found
