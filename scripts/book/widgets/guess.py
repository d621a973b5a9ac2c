"""Move a line of your own, watch its squares, then see how far it was from the best."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from book.markup import Child, Html, join, tag
from book.maths import symbols
from book.parts import button, buttons, fold, note
from book.valleys import valleys
from book.widgets.base import Event, Json
from book.widgets.figure import headline, typed_number
from book.widgets.levers import LeverOptions, Levers
from linreg.line import Line
from linreg.text import equation, in_full, number

GOAL = "Drag out a bad line, with over twice the best SSE, whose residuals add up to exactly 0."
VALLEYS = "SSE against slope and against intercept"


@dataclass(frozen=True, kw_only=True)
class GuessOptions(LeverOptions):
    goal: Literal["zero-sum"] | None = None


class Guess(Levers):
    options: GuessOptions

    def first(self) -> Json:
        return super().first() | {"revealed": False}

    def on_set(self, event: Event) -> None:
        super().on_set(event)
        if (value := typed_number(event.value)) is not None:
            self.now[event.name] = str(value)

    def on_reveal(self, event: Event) -> None:
        self.now["revealed"] = not self.now["revealed"]

    def view(self) -> Html:
        best, mine, canvas = self.given.exact, self.line, self.canvas()
        residuals = mine.misses(best.x, best.y)
        sse, name = residuals.dot(residuals), equation(mine.slope, mine.intercept, at=[best.x.high])
        canvas.misses(zip(best.x, best.y, strict=True), mine, squares=True)
        canvas.line(mine, pen=1)
        if self.now["revealed"]:
            canvas.line(best)
        canvas.dots(best.x, best.y)
        goal = self.options.goal
        score = f"SSE {number(sse)}"
        if goal:
            score += f", residuals add to {number(residuals.total)}"
        self.effects["say"] = f"Your line is {name}. {score}."
        met = not residuals.total and sse > 2 * best.sse
        praise = "Any line through the mean point does it, however badly it fits."
        words = f"Your line, {name}, with a square on each miss. {score}."
        return join(
            self.challenge(GOAL, met, praise) if goal else None,
            self.stage(canvas, words, self.levers(canvas)),
            headline(name, score),
            buttons(
                self.entry("slope", "Slope", in_full(mine.slope)),
                self.entry("intercept", "Intercept", in_full(mine.intercept)),
            ),
            self.at_rest("buttons", self._buttons),
            self.typing_warning(),
            self._verdict(mine, sse) if self.now["revealed"] else None,
        )

    def _buttons(self) -> Html:
        reveal = "Hide the best line" if self.now["revealed"] else "Show the best line"
        return buttons(button(reveal, "reveal", class_="primary"), self.undo_and_reset())

    def _verdict(self, mine: Line, sse: Fraction) -> Child:
        best = self.given.exact
        tilt, height = best.excess(mine)
        parts = {"Best possible": best.sse, "Wrong tilt": tilt, "Wrong height": height}
        rows = [
            tag(
                "div",
                tag("span", name),
                tag("span", class_="share", style=f"width:{float(100 * part / (sse or 1)):.1f}%"),
                tag("strong", number(part)),
            )
            for name, part in (parts | {"Your SSE": sse}).items()
        ]
        found = "You found it! " if sse == best.sse else ""
        summary = f"{found}The best line, drawn solid, is {self.given.equation()}."
        self.effects["say"] += f" {summary} Tilt costs {number(tilt)}, height {number(height)}."
        return [
            note("good" if found else "info", symbols(summary)),
            tag("div", rows, class_="split"),
            self.at_rest("valleys", lambda: fold(VALLEYS, valleys(tuple(best.x), tuple(best.y)))),
        ]
