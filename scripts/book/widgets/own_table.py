"""Getting the reader's table in: by typing, pasting, a file, a ready-made set or a link."""

import base64
import re
from collections.abc import Sequence

from book.markup import Child, Html, tag
from book.parts import button, buttons, note
from book.widgets.base import Event, Json
from book.widgets.table_box import TableBox, checksum
from linreg import datasets
from linreg.table import Table
from linreg.table.files import choose_sheet, is_workbook, sheets_in
from linreg.table.files.stored import known_mark
from linreg.table.limits import MOST_BYTES
from linreg.text import MINUS, in_full
from linreg.values import DataError, count


class OwnTable(TableBox):
    """The state has a link's table that is `offered`, and a workbook's `sheets`."""

    @classmethod
    def upgraded(cls, state: Json, events: list[Event]) -> tuple[Json, list[Event]]:
        """Version 1 had one `earlier` table for Undo, and guessed columns that are now asked."""
        from book.entry.upgrade import as_shown

        def renewed(fields: dict[str, str]) -> dict[str, str]:
            name = fields.get("dataset", "")
            given = {"given": checksum(datasets.text(name))} if name in datasets.catalogue() else {}
            return as_shown(fields) | given

        offered = state.get("offered")
        state = state | {
            "fields": renewed(state["fields"]),
            "earlier": renewed(state.get("earlier") or {}),
            "offered": offered and {"fields": {"text": offered, "given": checksum(offered)}},
        }
        return state, [Event("earlier"), *(event for event in events if event.do != "undo")]

    def start(self) -> Json:
        return super().start() | {"offered": None, "sheets": {}}

    @property
    def credit(self) -> str:
        about = datasets.catalogue().get(self.fields.get("dataset", ""))
        if about is None:
            return self.fields.get("credit", "")
        return f"{about.description} Source: {about.source}. Licence: {about.licence}."

    def offer(self, table: Table, left_out: Sequence[int] = (), **fields: str) -> None:
        """Open a shared table with its `credit` and other fields, asking first if work is here."""
        text = _as_text(table)
        # Nothing is left to be found, and neither end row is taken for anything but a point.
        fields |= {"header": "1", "sideways": "no", "x": "0", "y": "1", "known_decimal": "."}
        self.state["offered"] = {
            "fields": fields | {"text": text, "given": checksum(text)},
            "left_out": [point + 2 for point in left_out],
            "put_back": [2, len(table.x) + 1],
        }
        if self.text.strip() in {"", self.options.text.strip(), text.strip()}:
            self.on_accept(Event("accept"))
        else:
            self.effects["reveal"] = ".offer"

    def on_accept(self, event: Event) -> None:
        offered, self.state["offered"] = self.state["offered"], None
        if offered:
            self._replace(**offered.pop("fields"))
            self.state |= offered

    def on_decline(self, event: Event) -> None:
        self.state["offered"] = None

    def on_earlier(self, event: Event) -> None:
        """Move version 1's table for Undo to the earlier versions."""
        if earlier := self.state.pop("earlier", None):
            fields, self.state["fields"] = self.fields, earlier
            self._keep_table()
            self.state["fields"] = fields

    def on_set(self, event: Event) -> None:
        if event.name == "text":
            self._edit(event.value)
        elif event.name == "sheet" and event.value in self.state["sheets"]:
            self._open_sheet(self.state["sheets"], event.value)
        elif event.name != "dataset":
            super().on_set(event)
        elif event.value in datasets.catalogue():
            text = datasets.text(event.value)
            self._replace(text, dataset=event.value, given=checksum(text))
        elif event.value:
            self.effects["status"] = "That data set is no longer in the book."

    def on_file(self, event: Event) -> None:
        data = base64.b64decode(event.value)
        try:
            sheets = sheets_in(data)
        except DataError as error:
            self.effects["status"] = f"{event.name} was not opened. {error}"
            return
        if is_workbook(data):
            self._open_sheet(sheets, choose_sheet(sheets, None))
        else:
            self._replace(sheets[""])

    def inputs(self) -> Child:
        glance = self.glance()
        sheets = {name: name for name in self.state["sheets"]}
        titles = {"": "Choose…"} | {
            name: about.title for name, about in datasets.catalogue().items()
        }
        picker = tag("input", type="file", data_most_bytes=MOST_BYTES)
        begin = note("info", "Type or paste two columns of numbers to begin.")
        beside = glance or tag("p", "No line to show.", class_="credit")
        return [
            tag("div", self._offer(), class_="offer"),
            tag(
                "div",
                tag("div", beside if self.state["typing"] else None, class_="glance"),
                self._box(),
                class_="typing screen-only",
            ),
            tag("div", self._other_way()),
            buttons(
                tag("label", "Open a file", picker, class_="file"),
                button("Clear", "clear"),
                self.menu("dataset", "Or use real data", titles, self.fields.get("dataset", "")),
                self.menu("sheet", "Sheet", sheets, self.fields.get("sheet")) if sheets else None,
            ),
            tag("div", tag("p", self.credit, class_="credit") if self.credit else None),
            tag("div", self.choices(glance) if self.text.strip() else begin),
        ]

    def _offer(self) -> Html | None:
        if not self.state["offered"]:
            return None
        rows = count(self.state["offered"]["fields"]["text"].count("\n") - 1, "row")
        choices = button("Open the shared table", "accept"), button("Keep mine", "decline")
        return note(
            "info", f"This link holds a table of {rows}, but you have one here.", buttons(choices)
        )

    def _replace(self, text: str, **more: str) -> None:
        super()._replace(text, **more)
        self.state["sheets"] = {}

    def _open_sheet(self, sheets: dict[str, str], name: str) -> None:
        # Looking through a workbook's sheets loses nothing, so it keeps no copies.
        looking = sheets is self.state["sheets"] and self.text == sheets[self.fields["sheet"]]
        if looking and not self.state["left_out"]:
            self.fields["text"] = ""
        self._replace(sheets[name], sheet=name, known_decimal=known_mark(sheets[name]) or "")
        self.state["sheets"] = sheets if len(sheets) > 1 else {}


def _as_text(table: Table) -> str:
    """The points under their labels, which stay as they are."""

    def cell(label: str) -> str:
        label = re.sub(r"[\x00-\x1f]", " ", label)
        return label if re.fullmatch(r"\w[\w ()]*", label) else '"' + label.replace('"', '""') + '"'

    head = f"{cell(table.x_label.strip() or 'x')},{cell(table.y_label.strip() or 'y')}\n"
    rows = "".join(f"{in_full(x)},{in_full(y)}\n" for x, y in zip(table.x, table.y, strict=True))
    return head + rows.replace(MINUS, "-")
