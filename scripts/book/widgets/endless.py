"""A fresh problem whenever the reader wants one."""

import os

from book.markup import Html, join, tag
from book.parts import button, buttons
from book.practice.levels import LEVELS
from book.practice.problems import TOPICS, Problem, problem
from book.practice.worksheets import SELECTIONS
from book.widgets.base import Event, Json, Options
from book.widgets.hand_work import HandWork, HandWorkOptions
from linreg.values import count
from linreg.working import METHODS

CHOICES = ("kind", "level", "method")  # The fields that outlast a problem.
# The method has a menu of its own, so one entry serves both.
KIND_NAMES = {key: selection.name for key, selection in SELECTIONS.items() if key != "sums"}
KIND_NAMES["deviations"] = "A line from a table"


class Endless(HandWork):
    """Hand work on generated problems."""

    options: Options  # type: ignore[assignment]

    def start(self) -> Json:
        return super().start() | {"kind": "deviations", "level": 1, "serial": 0, "solved": 0}

    @property
    def made(self) -> Problem:
        return problem(self.state["kind"], self.state["level"], self.state["serial"])

    @property
    def problem(self) -> HandWorkOptions:
        kind, _, givens = self.made
        if kind in METHODS:
            return HandWorkOptions(id=self.options.id, givens=givens, method=kind)
        return HandWorkOptions(id=self.options.id, givens=givens, calculation=kind)

    def on_new(self, event: Event) -> None:
        kind, level = self.state["kind"], self.state["level"]
        typed = [name for name, text in self.fields.items() if name not in CHOICES and text.strip()]
        if typed:
            self.keep(f"{TOPICS[kind].name}, level {level}: {count(len(typed), 'answer')}")
        kinds = SELECTIONS[self.fields.get("kind", "deviations")].kinds
        # Another setting, and not the same data as a classmate.
        jump = 1 + 40 * os.urandom(1)[0]
        self.state |= super().start() | {
            "fields": {name: self.fields[name] for name in CHOICES if name in self.fields},
            "kind": kinds[(kinds.index(kind) + 1) % len(kinds) if kind in kinds else 0],
            "level": int(self.fields.get("level", 1)),
            "serial": self.state["serial"] + jump,
            "solved": self.state["solved"] + self.state["done"],
        }
        self.effects["say"] = f"New problem. {self.made.story}"

    def view(self) -> Html:
        solved = self.state["solved"] + self.state["done"]
        levels = {number: level.name for number, level in LEVELS.items()}
        return join(
            buttons(
                self.menu("kind", "Kind of the next problem", KIND_NAMES, self.fields.get("kind")),
                self.menu("level", "Level of the next problem", levels, self.fields.get("level")),
                button("New problem", "new"),
            ),
            tag("p", self.made.story, " The data are made up."),
            super().view(),
            tag("p", f"Solved so far: {solved}.", class_="rule") if solved else None,
        )
