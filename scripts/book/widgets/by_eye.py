"""Lay a line through the dots by eye, with no score to go by."""

from fractions import Fraction

from book.markup import Html, join, tag
from book.parts import buttons
from book.widgets.figure import headline
from book.widgets.levers import LeverOptions, Levers
from linreg.text import equation

NEAR_ENOUGH = Fraction(1, 15)  # Of the SSE of a level line through the middle.
EVERY_DOT = "through every dot", "One straight line fits them all exactly."
MIDDLE = "through the middle of the dots", "It cannot touch them all, but it is close to each."


class ByEye(Levers):
    options: LeverOptions

    def view(self) -> Html:
        best, mine, canvas = self.given.exact, self.line, self.canvas()
        canvas.line(mine, pen=1)
        canvas.dots(best.x, best.y)
        name = equation(mine.slope, mine.intercept, at=[best.x.high])
        advice = self._advice()
        self.effects["say"] = f"Your line is {name}. {advice}"
        where, praise = MIDDLE if best.sse else EVERY_DOT
        words = f"Your line, {name}, among {best.n} dots. {advice}"
        return join(
            self.challenge(f"Drag the two squares to lay the line {where}.", not advice, praise),
            self.stage(canvas, words, self.levers(canvas)),
            headline(name),
            buttons(self.undo_and_reset(), tag("span", advice, class_="advice")),
        )

    def _advice(self) -> str:
        """The line's worse fault, or nothing if it is near enough."""
        best, mine = self.given.exact, self.line
        tilt, height = best.excess(mine)
        if tilt + height <= (NEAR_ENOUGH * best.syy if best.sse else 0):
            return ""
        if height >= tilt:
            return "Too high." if mine.predict(best.mean_x) > best.mean_y else "Too low."
        if mine.slope * best.slope < 0:
            return "It slopes the wrong way."
        return "Too steep." if abs(mine.slope) > abs(best.slope) else "Too flat."
