"""Fill in a hand calculation step by step, and have it marked."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from book.markup import Child, Html, join, tag
from book.maths import symbols
from book.parts import Tone, button, buttons, done_badge, fold, note
from book.tables import given_figures, worked_answer
from book.widgets.base import Event, Json, Number, Options, Widget
from book.widgets.boxes import MOST_ROWS_TO_FILL, Boxes
from linreg import marking, working
from linreg.calculations import Calculation, calculation

ROUNDING = "Round to 2 places or more"


@dataclass(frozen=True, kw_only=True)
class HandWorkOptions(Options):
    x: Sequence[Number] = ()
    y: Sequence[Number] = ()
    x_label: str = "x"
    y_label: str = "y"
    at: Number | None = None  # The x to predict at.
    method: working.Method = "deviations"
    calculation: str | None = None  # A key of KINDS. Without one, the reader chooses a method.
    givens: Mapping[str, Number | Sequence[Any]] = field(default_factory=dict)


class HandWork(Widget):
    options: HandWorkOptions

    def start(self) -> Json:
        return {"checked": {}, "hints": {}, "solution": False, "done": False}

    @property
    def problem(self) -> HandWorkOptions:
        return self.options

    @property
    def method(self) -> working.Method:
        chosen = self.fields.get("method", self.problem.method)
        return "sums" if chosen == "sums" else "deviations"

    @property
    def calc(self) -> Calculation:
        return _calculation(self._question)

    @property
    def worked_answer(self) -> Html:
        return _worked_answer(self._question)

    @property
    def _question(self) -> str:
        """The kind and its givens as JSON, under which slow results are remembered."""
        problem = self.problem
        data = {"x": problem.x or None, "y": problem.y or None, "at": problem.at}
        givens = {name: value for name, value in data.items() if value is not None}
        labels = {"x_label": problem.x_label, "y_label": problem.y_label}
        return json.dumps(
            [problem.calculation or self.method, {**givens, **labels, **problem.givens}]
        )

    def on_check(self, event: Event) -> None:
        self.state["checked"] = self._answers(self.fields)
        marked = self._marked(self.state["checked"])
        self.state["done"] |= bool(marked.right)
        self.effects["say"] = marked.message

    def on_rehearse(self, event: Event) -> None:
        rehearse()

    def on_hint(self, event: Event) -> None:
        name, hints = self._stuck_on()
        given = self.state["hints"].get(name, 0)
        if given < len(hints):
            self.state["hints"][name] = given + 1
            self.effects["say"] = hints[given]
        else:
            self.state["solution"] = True
            self.effects["say"] = "The worked answer is shown below."

    def on_find(self, event: Event) -> None:
        """Go to a column's first wrong cell, or else to its first empty one."""
        marks = self._marked(self._answers(self.state["checked"])).marks
        name = Boxes(self, self.calc).cell_to_mend(event.name, marks)
        self.effects["reveal"] = self.effects["focus"] = f"#{self.id(f'step-{name}')} input"

    def view(self) -> Html:
        calc, problem = self.calc, self.problem
        answers, checked = self._answers(self.fields), self._answers(self.state["checked"])
        marked = self._marked(checked) if self.state["checked"] else None
        # A mark stays only while its answer is the one that was checked.
        marks = {
            mark.name: mark
            for mark in (marked.marks if marked else [])
            if checked[mark.name] == answers[mark.name]
        }
        hints, more = self._hints_given()
        return join(
            done_badge(self.state["done"]),
            given_figures(calc),
            tag("p", symbols(calc.task))
            if problem.calculation
            else buttons(self.menu("method", "Method", working.METHODS, self.method)),
            Boxes(self, calc).view(marks),
            buttons(
                button("Check", "check", class_="primary"),
                button("Hint" if more else "Show the worked answer", "hint"),
            ),
            tag("div", self._message(marked) if marked and checked == answers else None),
            tag("div", [note("info", symbols(hint)) for hint in hints], class_="hints"),
            fold(ROUNDING, tag("p", marking.RULE), id=self.id("rule"), class_="fold rounding"),
            self.worked_answer if self.state["solution"] else None,
        )

    def _answers(self, typed: Mapping[str, str]) -> dict[str, str]:
        return {name: typed.get(name, "") for name in Boxes(self, self.calc).names}

    def _marked(self, answers: dict[str, str]) -> marking.Marked:
        return _marked(self._question, tuple(answers.items()))

    def _stuck_on(self) -> tuple[str, list[str]]:
        """The first step that is not right, and its hints."""
        marks = self._marked(self._answers(self.fields)).marks
        right = {mark.name for mark in marks if mark.verdict == "right"}
        name = next((step.name for step in self.calc.asked if step.name not in right), None)
        return (name, working.hints(self.calc, name)) if name else ("", [])

    def _hints_given(self) -> tuple[list[str], bool]:
        """The hints to show for the step in hand, and whether it has another."""
        if not self.state["hints"] and not self.state["done"]:  # Typing need not wait for marking.
            return [], True
        name, hints = self._stuck_on()
        given = self.state["hints"].get(name, 0)
        return hints[:given], given < len(hints)

    def _message(self, marked: marking.Marked) -> Child:
        tone: Tone = "warn" if marked.right is False else "good" if marked.right else "info"
        return note(tone, symbols(marked.message)), Boxes(self, self.calc).lead(marked.marks)


@cache
def rehearse() -> None:
    """Work and mark a question unseen. A first one takes twice as long as any that follows."""
    calc = calculation("both_lines", {"x": "1 2 4", "y": "3 5 10", "at": "3"})
    marking.mark(calc, dict.fromkeys([*calc.asks, "dx_1", "dxdy_1"], "0.5"))
    worked_answer(calc)


# Every key press draws the widget again, with the same question and the same checked answers.
@lru_cache(maxsize=2)
def _calculation(question: str) -> Calculation:
    return calculation(*json.loads(question))


@lru_cache(maxsize=2)
def _marked(question: str, answers: tuple[tuple[str, str], ...]) -> marking.Marked:
    return marking.mark(_calculation(question), dict(answers))


@lru_cache(maxsize=2)
def _worked_answer(question: str) -> Html:
    return worked_answer(_calculation(question), MOST_ROWS_TO_FILL)
