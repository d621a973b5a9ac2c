"""The box that holds the table's text. Typing and pasting there lose nothing."""

import json
import zlib
from contextlib import suppress

from book.entry import edits, grid
from book.markup import Html, tag
from book.parts import button, buttons, note
from book.widgets.base import Event, Json
from book.widgets.table_choices import TableChoices
from linreg.table.limits import MOST_BYTES, TOO_LARGE
from linreg.table.text import lines_of
from linreg.values import DataError, count

# A browser's text box crawls beyond this size, so a longer table shows only its start.
LONGEST_EDITABLE, PREVIEW = 50_000, 1_500
KEPT = "The table that was here is kept under Earlier versions."


class TableBox(TableChoices):
    """The field `given` is the checksum of a ready-made or shared table, as it came.

    The state has the other way to take the last `paste`.
    """

    about_the_table: tuple[str, ...] = (
        *("x", "y", "header", "sideways", "decimal", "known_decimal", "dates", "find"),
        *("dataset", "credit", "given", "sheet"),
    )

    def start(self) -> Json:
        return super().start() | {"paste": None, "typing": False}

    def handle(self, event: Event) -> None:
        super().handle(event)
        self.state["ready_made"] = not self._is_own()  # For when the page itself keeps the state.

    def on_paste(self, event: Event) -> None:
        """Lines pasted among others are more rows only if they plainly continue the table."""
        before, pasted, after = ("\n".join(lines_of(part)) for part in json.loads(event.value))
        table = edits.table_in(pasted)
        if table is None or len(pasted) > MOST_BYTES or edits.table_in(before + after) is None:
            self._edit(before + pasted + after)
            return
        joined = "\n".join(part.strip("\n") for part in (before, pasted, after)).strip("\n") + "\n"
        more_rows = False
        with suppress(DataError):
            more_rows = edits.continues(self.source, before, table)
        if more_rows:
            self._edit(joined)
            self.state["paste"] = {"added": True, "text": pasted}
            return
        whole = (self.text.rstrip("\n"), pasted.lstrip("\n"))
        self._replace(pasted)
        self.effects["status"] = KEPT
        if not table.layout.header and sum(map(len, whole)) < MOST_BYTES:
            self.state["paste"] = {"added": False, "text": "\n".join(whole)}

    def on_paste_otherwise(self, event: Event) -> None:
        if self.state["paste"]:
            self._replace(self.state["paste"]["text"])
            self.effects["focus"] = "textarea"

    def on_clear(self, event: Event) -> None:
        self._replace("")
        self.effects["focus"] = "textarea"

    def _box(self) -> Html:
        long = len(self.text) > LONGEST_EDITABLE
        box = tag(
            "textarea",
            "\n" + (self.text[:PREVIEW] + "\n…" if long else self.text),  # HTML drops a first "\n".
            name="text",
            id=self.id("text"),
            rows=7,
            readonly=long,
            data_paste_replaces=long or not self._is_own(),
            data_longest=LONGEST_EDITABLE,
            wrap="off",
            spellcheck="false",
            autocomplete="off",
            autocapitalize="off",
        )
        shortened = "Only the start is shown. To change this long table, paste again or Clear."
        return tag(
            "div",
            tag("label", "Paste your data", for_=self.id("text")),
            box,
            tag("small", shortened if long else "One point on each line, with x before y."),
            class_="field wide",
        )

    def _other_way(self) -> Html | None:
        if not self.state["paste"]:
            return None
        said, otherwise = (
            ("The pasted rows were added to your table.", "Use only the pasted rows")
            if self.state["paste"]["added"]
            else ("The pasted rows took the place of your table.", "Add them to it instead")
        )
        return note("info", said, buttons(button(otherwise, "paste_otherwise")))

    def _edit(self, text: str) -> None:
        if len(text) > MOST_BYTES:
            self.effects["status"] = TOO_LARGE
            return
        text = "\n".join(lines_of(text))
        if edits.is_another_table(self.text, text):
            self._replace(text)
            return
        if edits.loses_work(self.text, text):
            self._keep_table()
        self._follow_rows(text)
        if not self.state["typing"] and text != self.text:
            self.effects["reveal"] = ".typing"
        self.fields["text"] = text
        self.state |= {"paste": None, "typing": True}

    def _follow_rows(self, text: str) -> None:
        """What was chosen about a line moves with it."""
        moved = edits.follow(self.text.split("\n"), text.split("\n"))
        old = self.source
        if old.header:
            self.fields["header"] = str(moved(old.header) or "")
        if old.left_out or old.put_back:
            with suppress(DataError):
                if not old.raw.by_line:
                    cells = [row.cells for row in old.raw.rows]
                    self.fields["text"] = text
                    moved = edits.follow(cells, [row.cells for row in self.source.raw.rows])
        for name in ("left_out", "put_back"):
            self.state[name] = [number for number in map(moved, self.state[name]) if number]
        self.state["picked"] = None

    def _replace(self, text: str, **more: str) -> None:
        self._keep_table()
        kept = {k: value for k, value in self.fields.items() if k not in self.about_the_table}
        self.state |= TableBox.start(self)
        self.state["fields"] = kept | {"text": "\n".join(lines_of(text))} | more

    def _keep_table(self) -> None:
        lines = [line for line in self.text.split("\n") if line.strip()]
        if lines and self.text != self.options.text:
            first = grid.shortened(" ".join(lines[0].split()))
            self.keep(f"{first}: {count(len(lines), 'line')}", self._is_own())

    def _is_own(self) -> bool:
        return self.text != self.options.text and self.fields.get("given") != checksum(self.text)


def checksum(text: str) -> str:
    return str(zlib.crc32(text.encode(errors="replace")))
