"""The table as it was read, a page at a time: its header, its rows, and every other line."""

from bisect import bisect_left
from contextlib import suppress
from functools import lru_cache

from book.entry.source import Source
from book.markup import Child, Html, tag
from book.parts import button, buttons
from linreg.table.points import LEFT_OUT, Points
from linreg.table.raw import RawTable
from linreg.text import MINUS, in_full
from linreg.values import DataError

PAGE, MOST_ACROSS, LONGEST_CELL = 12, 30, 60
FITS_A_PHONE = 3  # With more columns than this, x and y are shown first.


@lru_cache(maxsize=1)
def entries(raw: RawTable) -> list[tuple[int, int]]:
    """Each line of the grid, with its place among the table's rows, or −1 if it is not one."""
    outside = [(line, -1) for line in raw.layout.outside]
    return sorted(outside + [(row.line, i) for i, row in enumerate(raw.rows)])


def page_of(raw: RawTable, row: int) -> int:
    return bisect_left(entries(raw), (raw.rows[row].line, row)) // PAGE


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "…"


class TableGrid:
    """`picked` is the number of the row to mark. `prefix` starts each id."""

    def __init__(self, source: Source, page: int, picked: int | None, prefix: str) -> None:
        self.source, self.raw, self.picked, self.prefix = source, source.raw, picked, prefix
        self.entries = entries(self.raw)
        self.last_page = max(len(self.entries) - 1, 0) // PAGE
        self.page = max(0, min(page, self.last_page))
        self.shown = self.entries[self.page * PAGE :][:PAGE]
        self.chosen: tuple[int, ...] = ()
        self.points: Points | None = None
        self.unused = dict.fromkeys(source.positions(source.left_out), LEFT_OUT)
        with suppress(DataError):  # The grid matters most when the table cannot be read yet.
            self.chosen = source.columns
            self.points, self.unused = source.points, source.unused
        everything = range(len(self.raw.names))
        first = self.chosen if len(everything) > FITS_A_PHONE else ()
        self.columns = list(dict.fromkeys([*first, *everything]))[:MOST_ACROSS]

    def table(self) -> Child:
        rows = [self._outside(line) if row < 0 else self._row(row) for line, row in self.shown]
        whole = tag(
            "table", tag("thead", self._head()), tag("tbody", rows), class_="numbers as-read"
        )
        more = len(self.raw.names) - len(self.columns)
        return [
            tag("div", whole, class_="scroll", role="group", aria_label="Your table", tabindex=0),
            tag("p", f"{more:,} more columns are not shown.", class_="credit") if more else None,
        ]

    def pager(self) -> Html | None:
        if not self.last_page:
            return None
        pages = {page_of(self.raw, row) for row in self.unused} - {self.page}
        unused = min(pages, key=lambda page: (page < self.page, page), default=None)

        def turn(label: str, page: int | None) -> Html:
            off = page is None or not 0 <= page <= self.last_page
            return button(label, "page", page, aria_disabled=str(off).lower())

        return buttons(
            turn("Previous", self.page - 1),
            turn("Next", self.page + 1),
            turn("Next unused row", unused),
            tag("span", f"Page {self.page + 1:,} of {self.last_page + 1:,}", class_="credit"),
        )

    def _head(self) -> Html:
        axes = dict(zip(self.chosen, "xy", strict=False))
        header = self.raw.layout.header
        corner = "Line" if self.raw.by_line else "Point"
        where = tag("small", f"header: {header.line}") if header and self.raw.by_line else None
        names = [
            tag(
                "th",
                shortened(self.raw.names[i]),
                tag("small", f"is {axes[i]}") if i in axes else None,
                scope="col",
                class_="chosen" if i in axes else None,
            )
            for i in self.columns
        ]
        return tag("tr", tag("th", corner, where, scope="col"), names)

    def _row(self, row: int) -> Child:
        number, reason = self.raw.numbers[row], self.unused.get(row)
        fixed = self.points and self.points.fault(row) and number not in self.source.left_out
        tick = button(
            f"{number}",
            "row",
            number,
            id=f"{self.prefix}-{number}",
            role="checkbox",
            aria_checked=str(not reason).lower(),
            aria_label=f"Use {self.raw.row_name(row).lower()}",
        )
        head = tag("th", f"{number}" if fixed else tick, scope="row")
        cells = [self._cell(row, position) for position in self.columns]
        kinds = " ".join(["unused"] * bool(reason) + ["picked"] * (number == self.picked))
        return tag("tr", head, cells, class_=kinds or None), reason and self._why(reason)

    def _cell(self, row: int, position: int) -> Html:
        written = self.raw.rows[row].cell(position)
        if position not in self.chosen:
            return tag("td", shortened(written))
        read = None
        if self.points and row not in self.unused:
            value = (self.points.x, self.points.y)[self.chosen.index(position)].values[row]
            plain = written.rstrip("0").rstrip(".") if "." in written else written
            if (number := in_full(value)) != plain.replace("-", MINUS):
                read = tag("small", f"as {shortened(number)}")
        return tag("td", shortened(written), read, class_="chosen")

    def _outside(self, line: int) -> Child:
        text = shortened(self.raw.text.lines[line - 1].strip())
        cell = tag("td", text, colspan=len(self.columns), class_="whole")
        head = tag("th", f"{line}" if self.raw.by_line else f"Line {line}", scope="row")
        return tag("tr", head, cell, class_="unused"), self._why(self.raw.layout.outside[line])

    def _why(self, reason: str) -> Html:
        said = tag("span", f"Not used: {reason}.")
        return tag("tr", tag("td", said, colspan=len(self.columns) + 1), class_="why")
