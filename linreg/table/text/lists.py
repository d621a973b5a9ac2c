"""Columns written as named lists, as in a program: x = [1, 2, 3], or in a notebook: x: 1 2 3."""

import re
from itertools import islice

from linreg.table.cells.kinds import has_two_values
from linreg.table.rows import Row

MOST_LISTS = 50
_NAME = r"""['"]?([^\W\d][^=:,;\t|'"{}\[\]\n]{0,60}?)['"]? {0,40}(?:=|:|<-)"""
_CALL = r"(?:[\w.]{0,30}\(\s{0,40}(?=\[)|c(?=\())?"  # np.array( or R's c
_ITEMS = r"((?:[^\[\]()]++|\[[^\[\],]{0,100}\])*+)"
_BRACKETED = re.compile(rf"(?m)(?:^|[{{(,;])\s{{0,40}}{_NAME}\s{{0,40}}{_CALL}[\[(]{_ITEMS}[\])]")
_BARE = re.compile(rf"(?m)^ {{0,40}}{_NAME}[ \t]{{0,40}}([-−+.\d][^=:\n]*+)$")
_TABLE_ROW = re.compile(r"(?:[^=:(\[]*[,;\t])?[\s\"]*-?\d")


def named_lists(lines: list[str]) -> list[Row]:
    """A row of each list's name and items, if lists hold the data. Any other line is one cell."""
    text = "\n".join(lines)
    if not any(sign in text[:5000] for sign in ("=", ":", "<-")):
        return []
    return _lists_in(text, lines, _BRACKETED) or _lists_in(text, lines, _BARE)


def _lists_in(text: str, lines: list[str], form: re.Pattern[str]) -> list[Row]:
    rows, others = [], dict(enumerate(lines, 1))
    for found, cells in _columns(text, form):
        first, last = (text.count("\n", 0, at) + 1 for at in (found.start(1), found.end()))
        rows.append(Row(first, cells))
        for line in range(first, last + 1):
            others.pop(line, None)
    # A table can have lists in its cells, or above it.
    starts = [*others.values(), *(lines[row.line - 1] for row in rows)]
    if not rows or any(_TABLE_ROW.match(line[:200]) for line in starts):
        return []
    rows += [Row(line, [said.strip()]) for line, said in others.items() if said.strip()]
    return sorted(rows, key=lambda row: row.line)


def _columns(text: str, form: re.Pattern[str]) -> list[tuple[re.Match[str], list[str]]]:
    """Two or more lists of values with different names, and any lists of words as long."""
    found = list(islice(form.finditer(text), MOST_LISTS))
    lists = [(named, [named[1].strip(), *_items(named[2], form is _BARE)]) for named in found]
    lengths = [len(cells) for _, cells in lists if has_two_values(cells)]
    if len(lengths) < 2 or not len({named[1] for named in found}) == len(found) < MOST_LISTS:
        return []
    return [(named, cells) for named, cells in lists if len(cells) in lengths]


def _items(text: str, bare: bool) -> list[str]:
    text = re.sub(r"[\[\]]", "", text).strip().rstrip(",;")
    if ";" in text or "\t" in text.replace(",\n\t", ""):
        separator = r"[;\t]"
    elif re.search(r"\d\s+[-−+.]?\d", text):
        separator = r",?\s+"
    else:
        separator = r",\s" if bare and ", " in text else ","  # Only there is 1,200 one item.
    return [item.strip().strip("'\"") for item in re.split(separator, text)]
