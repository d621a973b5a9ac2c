"""Find the table among the rows, name its columns, and give every line outside it a reason."""

from linreg.table.cells import quoted
from linreg.table.cells.kinds import is_value, is_word
from linreg.table.layout import headers, stacks
from linreg.table.layout.sideways import is_sideways, turned
from linreg.table.limits import MOST_COLUMNS, MOST_ROWS, TOO_LONG, TOO_WIDE
from linreg.table.rows import LISTS, PAIRS, SAMPLE, Row, Rows
from linreg.values import DataError, count

RULED, ABOVE, BELOW = "a ruled line", "above the table", "part of another table"


class Layout:
    """The columns' `names` and `units`, and the `rows` under them.

    `outside` has the reason for each other line. `doubtful` are the lines of the rows that could
    be the header of another table, and `doubtful_header` is the header's if it could be a point.
    """

    def __init__(self, text: Rows, header_line: int | None, sideways: bool | None) -> None:
        span = stacks.table(text, header_line)
        self.text = text
        self.header = None if span.header is None else text.rows[span.header]
        self.rows = text.rows[span.start : span.stop]
        self.doubtful = [text.rows[i].line for i in span.doubtful]
        self.doubtful_header: int | None = None
        self.units: list[str] = []
        self.notes: list[str] = []

        top = span.start if span.header is None else span.header
        self.outside = dict.fromkeys(text.ruled, RULED)
        self.outside |= {row.line: ABOVE for row in text.rows[:top]}
        self.outside |= {row.line: BELOW for row in text.rows[span.stop :]}

        if sideways is None:
            likely = not header_line and is_sideways(self.header, self.rows)
            sideways = likely or text.separator == LISTS
        self.sideways = sideways
        self.turned_headers = 0  # 1 if a header became the first column of a sideways table.
        if sideways:
            self._turn()
        elif self.header:
            self._look_at(self.header, found=header_line is None)
        if len(self.rows) > MOST_ROWS:
            raise DataError(TOO_LONG)
        self.names = self._names()
        self._note_the_rest(text.rows[span.stop : span.stop + SAMPLE])

    def _turn(self) -> None:
        heading = [self.header] if self.header else []
        whole = [row for row in heading if row.width >= _usual_width(self.rows)] + self.rows
        kept = [row for row in whole if row.width > 1]
        unused = {row.line for row in heading + self.rows} - {row.line for row in kept}
        self.outside |= dict.fromkeys(unused, "not a row of the table")
        self.turned_headers = len(whole) - len(self.rows)
        self.header, self.rows = turned(kept, self.text.separator)
        self.doubtful = []
        self.notes.append("The table runs sideways, so each of its rows was read as a column.")

    def _look_at(self, header: Row, found: bool) -> None:
        if found and len(header.values) > 1:
            self.notes.append(
                f"The numbers on line {header.line} were read as the names of the columns."
            )
            if headers.could_be_a_point(header, self.rows[:SAMPLE]):
                self.doubtful_header = header.line
        if len(self.rows) > 1 and headers.is_units_row(self.rows[0]):
            row = self.rows.pop(0)
            # Spaces do not show which columns have no unit.
            if self.text.separator != " " or row.width == header.width:
                self.units = [cell.strip("()[]-").removeprefix("in ") for cell in row.cells]
            self.outside[row.line] = "the columns' units"

    def _names(self) -> list[str]:
        header, width = self.header or Row(0, []), _usual_width(self.rows)
        names = [" ".join(cell.split()) for cell in header.cells[: header.width]]
        if max(width, len(names)) > MOST_COLUMNS:
            raise DataError(TOO_WIDE)
        if 0 < len(header.cells) < width and self._first_has_no_name(header, width):
            names.insert(0, "")
            self.notes.append(
                f"Line {header.line} has one name too few, so the first column has none."
            )
        if self.text.separator == " ":  # Spaces inside the names may hide where each one ends.
            names = [name.removeprefix("# ") for name in names] if len(names) == width else []
        names += [""] * (width - len(names))
        return [name or f"Column {n}" for n, name in enumerate(names, 1)]

    def _first_has_no_name(self, header: Row, width: int) -> bool:
        """Why the header is short. Raises `DataError` if commas may have cut numbers in two."""
        rows = [row for row in self.rows[:SAMPLE] if row.width == width]
        unnamed = [row for row in rows if any(map(is_value, row.cells[len(header.cells) :]))]
        if unnamed and header.width == width - 1 and _have_row_names(self.text, rows):
            return True
        if self.text.separator == "," and len(unnamed) * 2 > len(rows):
            raise DataError(
                f"Line {header.line} names {count(header.width, 'column')}, but line "
                f"{unnamed[0].line} has {width}: {quoted(','.join(unnamed[0].cells))}. If the "
                "numbers have commas in them, remove those or put semicolons between the columns."
            )
        return False

    def _note_the_rest(self, after: list[Row]) -> None:
        lines: dict[str, list[int]] = {}
        for line, reason in self.outside.items():
            lines.setdefault(reason, []).append(line)
        lines.pop(RULED, None)
        if below := lines.pop(BELOW, None):
            header = next((row for row in after if row.width > 1), after[0])
            self.notes.append(
                f"A second table starts at line {header.line}. Not used: {_span(below)}."
            )
        self.notes += [f"Not read as data: {_span(some)} ({why})." for why, some in lines.items()]


def _usual_width(rows: list[Row]) -> int:
    widths = [row.width for row in rows[:SAMPLE] if row.width > 1]
    return max(widths, key=widths.count, default=1)


def _have_row_names(text: Rows, rows: list[Row]) -> bool:
    """Whether each row starts with a name or a count that has no heading, as R and pandas write."""
    if text.separator in {",", PAIRS}:  # Unless it is quoted, a number may have been cut in two.
        return all(text.lines[row.line - 1].startswith('"') for row in rows)
    firsts = [row.cells[0] for row in rows]
    counts = all(map(str.isdigit, firsts)) and firsts[0] in {"0", "1"}
    return len(set(firsts)) == len(firsts) and (counts or all(map(is_word, firsts)))


def _span(lines: list[int]) -> str:
    return f"line {lines[0]}" if len(lines) == 1 else f"lines {min(lines)} to {max(lines)}"
