"""What the reader decides about a table: its columns, header, direction and rows."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass

from book.entry import grid
from book.entry.source import Source, source
from book.markup import Child, Html, tag
from book.parts import button, buttons, fold, note
from book.widgets.base import Event, Json, Options, Widget
from linreg.table import Table
from linreg.table.choice import ChoiceError
from linreg.table.columns.counting import DateOrderError
from linreg.table.columns.marks import DecimalMarkError
from linreg.table.raw import HeaderError, SecondTableError
from linreg.values import DataError, count

MOST_LISTED, MOST_HEADERS = 200, 30
MARKS = {"": "Choose…", ".": "A point: 1,200.5", ",": "A comma: 1.200,5"}
ORDERS = {"": "Choose…", "dmy": "Day first: 31/01/2024", "mdy": "Month first: 01/31/2024"}
DIRECTIONS = {"no": "Down: a point in each row", "yes": "Sideways: a point in each column"}
CHOOSE = "This table has more than two columns of numbers. Choose x and y to see the line."


@dataclass(frozen=True, kw_only=True)
class TableOptions(Options):
    text: str  # The example.


class TableChoices(Widget):
    """The state's `left_out`, `put_back` and `picked` hold rows by their numbers in the grid."""

    options: TableOptions

    def start(self) -> Json:
        return {"left_out": [], "put_back": [], "picked": None, "page": 0}

    @property
    def text(self) -> str:
        return self.fields.get("text", self.options.text)

    @property
    def source(self) -> Source:
        said = self.fields.get
        header, x, y = (int(said(k, "")) if said(k) else None for k in ("header", "x", "y"))
        return source(
            self.text,
            header,
            {"yes": True, "no": False}.get(said("sideways", "")),
            x,
            y,
            said("decimal") or said("known_decimal"),
            said("dates") or None,
            frozenset(self.state["left_out"]),
            frozenset(self.state["put_back"]),
        )

    @property
    def table(self) -> Table:
        """The points in use. Raises `DataError`, which `choices` has then explained."""
        return self.source.table

    @property
    def whole(self) -> tuple[Table, list[int]]:
        """The points with those that the reader left out, and where those stand among them."""
        return self.source.whole

    @property
    def picked(self) -> int | None:
        """Which of the `whole` points the reader last tapped."""
        if self.state["picked"] is None:
            return None
        row = self.source.raw.places.get(self.state["picked"])
        rows = self.source.whole_rows
        return bisect_left(rows, row) if row is not None and row in rows else None

    def pick(self, point: int) -> None:
        """Show the row of one of the `whole` points."""
        row = self.source.whole_rows[point]
        self._turn_to(row)
        self.effects["reveal"] = ".as-read .picked"
        self.effects["say"] = f"{self.source.raw.row_name(row)} of your table."

    def glance(self) -> Child:
        """The result in small, to stay in view while the table is edited."""
        return None

    def on_set(self, event: Event) -> None:
        if event.name in {"x", "y"} and event.value:
            self._keep_other_column(event)
        elif event.name == "sideways":
            self.state |= TableChoices.start(self)
            self.fields.update(x="", y="")
        elif event.name == "header":
            self.state["page"] = 0
        elif event.name == "find" and event.value.strip().isdecimal():
            with suppress(DataError, KeyError, ValueError):
                self._turn_to(self.source.raw.places[int(event.value)])
        super().on_set(event)

    def on_header(self, event: Event) -> None:
        self.on_set(Event("set", "header", event.name))
        self.effects["focus"] = ".table-view > summary"

    def on_one_table(self, event: Event) -> None:
        """Leave out the rows that could have been headers."""
        with suppress(DataError):
            self.state["left_out"] = sorted(
                {*self.state["left_out"], *self.source.raw.layout.doubtful}
            )
        self.effects["focus"] = ".table-view > summary"

    def on_page(self, event: Event) -> None:
        self.state["page"] = int(event.name)

    def on_row(self, event: Event) -> None:
        """Leave a row out, or put it back."""
        number, skipped = int(event.name), False
        with suppress(DataError):
            skipped = self.source.raw.places.get(number) in self.source.unused
        if number in self.state["left_out"]:
            self.state["left_out"].remove(number)
        else:
            self.state["put_back" if skipped else "left_out"].append(number)
        self.state["picked"] = number

    def choices(self, glance: Child) -> Child:
        """The menus that matter now, what was read or else why nothing was, and the grid."""
        error, skipped = None, None
        try:
            outcome, skipped = self._receipt(), self._skipped()
        except DataError as raised:
            error = raised
            outcome = self._why_no_line(error)
        questions = [
            self.menu(name, label, options, self.fields.get(name, ""))
            for name, label, options, doubt in (
                ("decimal", "Decimal mark", MARKS, DecimalMarkError),
                ("dates", "Order of dates", ORDERS, DateOrderError),
            )
            if self.fields.get(name) or isinstance(error, doubt)
        ]
        return [
            buttons(self._column_menus(), questions),
            tag("div", outcome, class_="screen-only"),
            fold(
                "See the table, or leave rows out",
                self._grid(glance),
                id=self.id("grid"),
                class_="fold table-view screen-only",
            ),
            # This comes last, or the grid would move under the finger as the list grows.
            tag("div", skipped, class_="screen-only"),
        ]

    def _why_no_line(self, error: DataError) -> Html:
        message = CHOOSE if isinstance(error, ChoiceError) else str(error)
        self.effects.setdefault("say", message)
        if isinstance(error, HeaderError):
            answers = [
                button("It is the header", "header", error.line),
                button("It is a point", "header", 0),
            ]
        elif isinstance(error, SecondTableError):
            answers = [
                button("Use the table above it", "header", error.own_header),
                button("Use the table below it", "header", error.lines[0]),
                button("It is all one table", "one_table"),
            ]
        else:
            return note("info" if isinstance(error, ChoiceError) else "warn", message)
        return note("info", message, buttons(answers))

    def _keep_other_column(self, event: Event) -> None:
        """Choosing one column leaves the other as shown, or swaps them if it was the other."""
        with suppress(DataError):
            mine, other = map(str, self.source.columns[:: 1 if event.name == "x" else -1])
            self.fields["y" if event.name == "x" else "x"] = mine if other == event.value else other

    def _turn_to(self, row: int) -> None:
        raw = self.source.raw
        self.state |= {"picked": raw.numbers[row], "page": grid.page_of(raw, row)}

    def _column_menus(self) -> Child:
        try:
            names = {str(i): grid.shortened(name) for i, name in enumerate(self.source.raw.names)}
        except DataError:
            return None
        chosen: tuple[object, ...] = tuple(self.fields.get(axis, "") for axis in "xy")
        options = {"": "Choose…"} | names
        with suppress(DataError):
            chosen, options = self.source.columns, names
        return [
            self.menu("x", "x: predict from", options, chosen[0]),
            self.menu("y", "y: to be predicted", options, chosen[1]),
        ]

    def _receipt(self) -> Child:
        table = self.table
        rows = count(len(table.x), "row")
        used = f"Using {rows}: x is “{table.x_label}” and y is “{table.y_label}”."
        return [
            tag("p", used, class_="receipt"),
            note("info", [tag("div", text) for text in table.notes]) if table.notes else None,
        ]

    def _skipped(self) -> Html | None:
        skipped = self.table.skipped
        listed = [tag("li", str(row)) for row in skipped[:MOST_LISTED]]
        if len(skipped) > MOST_LISTED:
            listed.append(tag("li", f"… and {len(skipped) - MOST_LISTED:,} more."))
        title, few = f"{count(len(skipped), 'row')} skipped", len(listed) < 6
        return fold(title, tag("ul", listed), open=few, class_="fold warn") if listed else None

    def _grid(self, glance: Child) -> Child:
        try:
            view = grid.TableGrid(
                self.source, self.state["page"], self.state["picked"], self.id("row")
            )
        except DataError:
            return self._layout_menus([])
        word = "line" if view.raw.by_line else "point"
        find = self.entry("find", f"Go to {word}", inputmode="numeric") if view.last_page else None
        return [
            tag("div", glance, class_="glance"),
            tag("p", "Untick a row to leave it out. Tap a dot on the big plot to find its row."),
            tag("div", view.pager()),
            view.table(),
            buttons(find),
            self._layout_menus([line for line, _ in view.shown]),
        ]

    def _layout_menus(self, in_view: list[int]) -> Html:
        header, sideways = self.fields.get("header", ""), self.fields.get("sideways", "no")
        with suppress(DataError):
            sideways = "yes" if self.source.raw.layout.sideways else "no"
        offered = sorted({*range(1, MOST_HEADERS), *in_view, int(header or 0)} - {0})
        lines = self.text.split("\n", offered[-1])
        headers = {"": "Find it for me", "0": "There is none"} | {
            str(n): f"Line {n}: {grid.shortened(lines[n - 1])}"
            for n in offered
            if n <= len(lines) and (lines[n - 1].strip() or str(n) == header)
        }
        return buttons(
            self.menu("header", "The header", headers, header),
            self.menu("sideways", "The table runs", DIRECTIONS, sideways),
        )
