"""Build a table of working with the reader, one column or total at a time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from book.markup import Child, Html, join, tag
from book.maths import symbols
from book.parts import Tone, button, buttons, done_badge, note
from book.tables import table
from book.widgets.base import DataOptions, Event, Json, Number, Widget
from linreg import text
from linreg.calculations import Calculation, calculation, formulas
from linreg.line import Line
from linreg.marking import Mark, marker
from linreg.values import exact

PLACES = 3
Box = tuple[str, int]  # A column and a row from 1, or else a step and 0.


@dataclass(frozen=True, kw_only=True)
class ColumnsOptions(DataOptions):
    ask: Mapping[str, str]  # For each turn, the names to fill in and what to tell the reader.
    show: Sequence[str] = ()  # Columns that are filled in from the start.
    line: tuple[Number, Number] | None = None  # Score this slope and intercept, and fit nothing.
    letters: Literal["mx+c", "a+bx"] = "mx+c"
    table: bool = True


class Columns(Widget):
    options: ColumnsOptions
    said: Html | None = None  # The reply to the last thing that the reader did.

    def start(self) -> Json:
        return {"turn": 0, "checked": {}, "done": False}

    @cached_property
    def turns(self) -> list[list[str]]:
        return [names.split() for names in self.options.ask]

    @cached_property
    def calc(self) -> Calculation:
        options = self.options
        if options.line:
            line = Line(*map(exact, options.line))
            predicted = [line.predict(x) for x in options.x]
            whole = calculation("score", {"actual": options.y, "predicted": predicted})
        else:
            whole = calculation("deviations", {"x": options.x, "y": options.y})
        names = [*options.show, *(name for turn in self.turns for name in turn)]
        if unknown := set(names) - set(whole.step):
            raise KeyError(f"This calculation has no column or step called {unknown.pop()}.")
        columns = [name for name in names if whole.is_column(name)]
        return replace(whole, table=[*whole.data, *columns], asks=[*whole.asks, *names])

    def on_check(self, event: Event) -> None:
        if not self._boxes():
            return
        self.state["checked"] = dict(self.fields)
        marks = self._marks()
        unfinished = [mark for mark in marks.values() if mark.verdict != "right"]
        slip = next((mark for mark in unfinished if mark.verdict != "empty"), None)
        if slip:
            self._say("warn", f"{slip.label}: {slip.comment}")
        elif len(unfinished) == len(marks):
            self._say("info", "Type an answer in a box first.")
        elif unfinished:
            self._say("good", "Right so far.")
        else:
            self.state["turn"] += 1
            self.state["done"] |= not self._boxes()
            self._say("good", "Right.")
        following = [mark.name for mark in unfinished] or [_key(box) for box in self._boxes()]
        target = slip.name if slip else next(iter(following), "again")
        self.effects["focus"] = f"#{self.id(target)}"

    def on_help(self, event: Event) -> None:
        """Work out the first box that is not right."""
        self.state["checked"] = dict(self.fields)
        marks = self._marks()
        box = next((box for box in self._boxes() if marks[_key(box)].verdict != "right"), None)
        if not box:
            self.on_check(event)
            return
        self.fields[_key(box)] = text.number(self.calc.in_row(*box), PLACES)
        self.on_check(event)
        self.effects["focus_if_lost"] = self.effects.pop("focus")
        result = text.equals(self.calc.in_row(*box), PLACES)
        self._say("info", f"{self._label(box)}: {self._arithmetic(box)} {result}")

    def on_again(self, event: Event) -> None:
        self.state |= {"turn": 0, "checked": {}, "fields": {}}
        self.effects["focus"] = f"#{self.id(_key(self._boxes()[0]))}"

    def view(self) -> Html:
        turn, marks = self.state["turn"], self._marks()
        if self._boxes():
            count = f"{turn + 1} of {len(self.turns)}. " if len(self.turns) > 1 else None
            now, *later = [symbols(words) for words in self.options.ask.values()][turn:]
            on_paper = [tag("p", words, class_="print-only") for words in later]
            task = note("info", tag("strong", count, class_="screen-only"), now, on_paper)
            controls = [button("Check", "check", class_="primary"), button("Show me one", "help")]
        else:
            task = note("good", tag("strong", "All filled in."))
            controls = [button("Start again", "again", id=self.id("again"))]
        so_far = self._working(self.turns[: turn + 1], lambda box: self._cell(box, marks))
        return join(
            done_badge(self.state["done"]),
            task,
            tag("div", so_far, class_="screen-only"),
            tag("div", self._working(self.turns, self._printed), class_="print-only"),
            buttons(controls),
            tag("div", self.said, id=self.id("said")),
        )

    def _boxes(self) -> list[Box]:
        """What this turn asks for. Nothing, once the last is over."""
        rows = range(1, len(self.options.x) + 1)
        names = self.turns[self.state["turn"]] if self.state["turn"] < len(self.turns) else []
        return [
            (name, row) for name in names for row in (rows if self.calc.is_column(name) else [0])
        ]

    def _marks(self) -> dict[str, Mark]:
        """A box keeps its mark only while it holds the answer that was checked."""
        boxes = {_key(box): box for box in self._boxes()}
        checked = self.state["checked"].items() & self.fields.items()
        answers: dict[str, object] = {key: typed for key, typed in checked if key in boxes}
        # The rows above a total are right, so a wrong total is not their fault.
        for name, _ in boxes.values():
            if (column := self.calc.step[name].column) and name in answers:
                cells = enumerate(self.calc.column(column), start=1)
                answers |= {_key((column, row)): text.in_full(value) for row, value in cells}
        found = {mark.name: mark for mark in marker.marks(self.calc, answers)}
        return {
            key: found.get(key, Mark(key, "", "empty", ""))._replace(label=self._label(box))
            for key, box in boxes.items()
        }

    def _arithmetic(self, box: Box) -> str:
        name, row = box
        step = self.calc.step[name]
        if step.column:
            return " + ".join(map(text.term, self.calc.column(step.column)))
        known = {need: self.calc.in_row(need, row) for need in formulas.names(step.ways[0])}
        return formulas.in_numbers(step.ways[0], known, lambda need: text.term(known[need]))

    def _say(self, tone: Tone, words: str) -> None:
        self.said, self.effects["say"] = note(tone, symbols(words)), words

    def _symbol(self, name: str) -> str:
        return self.calc.symbol(name, text.NOTATIONS[self.options.letters])

    def _label(self, box: Box) -> str:
        name, row = box
        return f"Row {row}, {self._symbol(name)}" if row else self._symbol(name)

    def _cell(self, box: Box, marks: Mapping[str, Mark]) -> Child:
        """A box to fill in, or else the number that belongs there."""
        key = _key(box)
        if key not in marks:
            return text.number(self.calc.in_row(*box), PLACES)
        verdict = marks[key].verdict
        entry = tag(
            "input",
            type="text",
            name=key,
            id=self.id(key),
            value=self.fields.get(key, ""),
            autocomplete="off",
            data_enter="check",
            aria_label=self._label(box),
            aria_invalid="true" if verdict not in ("right", "empty") else None,
        )
        sign = {"right": "✓", "empty": ""}.get(verdict, "✗")
        return tag("span", entry, tag("span", sign, class_=f"verdict {verdict}"), class_="blank")

    def _printed(self, box: Box) -> Child:
        """Paper has a space for every answer still to come, as it cannot take turns."""
        if self._is_to_come(box[0]):
            return tag("span", self.fields.get(_key(box)), class_="space")
        return text.number(self.calc.in_row(*box), PLACES)

    def _is_to_come(self, name: str) -> bool:
        return any(name in names for names in self.turns[self.state["turn"] :])

    def _working(self, turns: list[list[str]], cell: Callable[[Box], Child]) -> Child:
        """The table and the results that these turns ask for."""
        names = [name for names in turns for name in names]
        steps = [self.calc.step[name] for name in names if not self.calc.is_column(name)]
        totals = {step.column: step.name for step in steps if step.column}
        results = [self._result(step.name, cell) for step in steps if not step.column]
        return self._table(names, totals, cell) if self.options.table else None, tag("div", results)

    def _result(self, name: str, cell: Callable[[Box], Child]) -> Html:
        sign = "=" if self._is_to_come(name) else text.equals(self.calc.value(name), PLACES)[0]
        shown = symbols(self._symbol(name)), f" {sign} ", cell((name, 0))
        return tag("span", shown, class_="result")

    def _table(
        self, names: list[str], totals: Mapping[str, str], cell: Callable[[Box], Child]
    ) -> Html:
        def total(name: str) -> Child:
            return tag("small", symbols(self._symbol(name))), cell((name, 0))

        calc, options = self.calc, self.options
        columns = [name for name in calc.table if name in (*calc.data, *options.show, *names)]
        heads = [symbols(self._symbol(name)) for name in columns]
        rows = [[cell((name, row)) for name in columns] for row in range(1, len(options.x) + 1)]
        foot = [total(totals[name]) if name in totals else None for name in columns]
        if options.line:  # A score needs no x, but the reader finds each point by it.
            heads, foot = [symbols("x"), *heads], [None, *foot]
            rows = [[text.in_full(x), *row] for x, row in zip(options.x, rows, strict=True)]
        bottom = tag("tr", [tag("td", one) for one in foot], class_="totals")
        return table("Table of working", heads, rows, bottom if any(foot) else None)


def _key(box: Box) -> str:
    """The box's name, as marking knows it."""
    name, row = box
    return f"{name}_{row}" if row else name
