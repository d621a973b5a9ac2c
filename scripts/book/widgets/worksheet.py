"""A worksheet, to print with its key or to answer on the screen."""

import os
from contextlib import suppress

from book.markup import Child, Html, join, tag
from book.parts import button, buttons, done_badge, fold, note
from book.practice import papers
from book.practice.levels import LEVELS
from book.practice.worksheets import MOST_PROBLEMS, SELECTIONS, SERIALS, SheetNumber
from book.widgets.base import Event, Json, Widget
from book.widgets.hand_work import HandWork, HandWorkOptions, rehearse
from linreg.values import DataError


class Worksheet(Widget):
    """`state["number"]` is the last good worksheet number that was chosen.

    While a sheet is answered on the screen, `state["open"]` is its number. Each problem's answers
    are a part, named like "114-0001/2", so opening one sheet never disturbs another.
    """

    link_key = "sheet"
    checking = False  # Then the copy for printing, which is most of the view, is not sent again.

    def start(self) -> Json:
        return {"number": "114-0001", "open": None, "position": 1}

    @property
    def chosen(self) -> SheetNumber:
        return SheetNumber.read(self.state["number"])

    def handle(self, event: Event) -> None:
        super().handle(event)
        self.checking = event.do == "check"

    def on_set(self, event: Event) -> None:
        if event.name == "number":
            super().on_set(event)
            with suppress(DataError):
                self.state["number"] = str(SheetNumber.read(event.value))
        elif event.name == "method":
            self._choose(self.chosen._replace(selection=event.value))
        else:
            choice: Json = {event.name: int(event.value)}
            self._choose(self.chosen._replace(**choice))

    def on_new(self, event: Event) -> None:
        serial = (self.chosen.serial + 1 + int.from_bytes(os.urandom(2)) % (SERIALS - 1)) % SERIALS
        self._choose(self.chosen._replace(serial=serial))

    def on_rehearse(self, event: Event) -> None:
        rehearse()

    def on_print(self, event: Event) -> None:
        self.effects["print"] = f".paper-{event.name}"

    def on_share(self, event: Event) -> None:
        self.effects["link"] = f"{self.link_key}={self.chosen}"

    def on_link(self, event: Event) -> None:
        try:
            self._open(SheetNumber.read(event.value.partition("=")[2]))
        except DataError:
            self.effects["status"] = (
                "That link is damaged or cut short. Ask for the worksheet number, and type it in."
            )

    def on_answer(self, event: Event) -> None:
        self._open(self.chosen)

    def on_go(self, event: Event) -> None:
        self.state["position"] = int(event.name)
        self.effects["reveal"] = self.effects["focus"] = ".problem-title"

    def on_leave(self, event: Event) -> None:
        self.state["open"] = None
        self.effects["focus"] = "[name=method]"

    def part(self, name: str) -> HandWork:
        number, position = name.split("/")
        kind, _, givens = SheetNumber.read(number).problem(int(position) - 1)
        options = HandWorkOptions(
            id=self.id(f"{number}-{position}"), calculation=kind, givens=givens
        )
        return HandWork(options, self.state.get(name))

    def view(self) -> Html:
        if self.state["open"]:
            return self._answering(SheetNumber.read(self.state["open"]))
        number, trouble = self.chosen, None
        try:
            SheetNumber.read(self.fields.get("number", str(number)))
        except DataError as error:
            trouble = note("warn", f"{error} Sheet {number} is still shown.")
        kinds = {key: selection.name for key, selection in SELECTIONS.items()}
        levels = {key: level.name for key, level in LEVELS.items()}
        counts = {size: str(size) for size in range(1, MOST_PROBLEMS + 1)}
        return join(
            buttons(
                self.menu("method", "Kind", kinds, number.selection),
                self.menu("level", "Level", levels, number.level),
                self.menu("size", "Problems", counts, number.size),
                self.entry("number", "Worksheet number", str(number)),
                button("New sheet", "new"),
            ),
            tag("div", trouble),
            buttons(
                button("Print the worksheet", "print", "sheet", class_="primary"),
                button("Print the key", "print", "key"),
            ),
            fold("See the worksheet", papers.sheet(number), id=self.id("sheet")),
            fold("See the key", papers.key(number), id=self.id("key")),
            buttons(button("Link for students", "share"), button("Answer it on screen", "answer")),
        )

    def _answering(self, number: SheetNumber) -> Html:
        position = self.state["position"]
        solved = [self._work(number, at).get("done", False) for at in range(1, number.size + 1)]
        story = number.problem(position - 1).story
        onward = button("Next problem", "go", position + 1) if position < number.size else None
        return join(
            done_badge(all(solved)),
            tag(
                "p",
                f"Worksheet {number}: {sum(solved)} of {number.size} solved",
                class_="paper-title",
            ),
            buttons(_tab(at, done, at == position) for at, done in enumerate(solved, start=1)),
            tag(
                "p",
                tag("strong", f"Problem {position}. "),
                f"{story} (The data are made up.)",
                class_="problem-title",
                tabindex=-1,
            ),
            self.part_view(f"{number}/{position}"),
            buttons(onward, button("Leave this sheet", "leave")),
            tag(
                "div",
                None if self.checking else papers.sheet(number),
                id=self.id(f"paper-{number}"),
                class_="print-only",
                data_unchanged=self.checking,
            ),
        )

    def _work(self, number: SheetNumber, position: int) -> Json:
        work: Json = self.state.get(f"{number}/{position}", {})
        return work

    def _choose(self, number: SheetNumber) -> None:
        self.state |= {"number": str(number), "fields": {}}
        self.effects["say"] = f"Worksheet {number} is ready."

    def _open(self, number: SheetNumber) -> None:
        for position in range(1, number.size + 1):
            self._work(number, position).update(solution=False)
        self.state |= {"open": str(number), "position": 1}
        self.effects["say"] = f"Worksheet {number} is open."
        self.effects["reveal"] = self.effects["focus"] = ".problem-title"


def _tab(position: int, solved: bool, current: bool) -> Child:
    return button(
        f"{position} ✓" if solved else str(position),
        "go",
        position,
        aria_label=f"Problem {position}{', solved' if solved else ''}",
        aria_current="true" if current else None,
        class_="primary" if current else None,
    )
