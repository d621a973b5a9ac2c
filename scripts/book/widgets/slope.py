"""A refresher on y = mx + c: one handle is the intercept, and the other is the slope."""

from fractions import Fraction

from book.markup import Html, join, tag
from book.parts import buttons
from book.widgets.figure import headline
from book.widgets.levers import LeverOptions, Levers
from linreg.paper import Point
from linreg.text import MX_C, equation, number


class Slope(Levers):
    options: LeverOptions

    def ends(self) -> list[Point]:
        return [(Fraction(x), self.line.predict(x)) for x in (0, 1)]

    def lift(self, end: int, height: Fraction) -> None:
        if end:
            super().lift(end, height)
        else:
            self.now["intercept"] = str(height)

    def view(self) -> Html:
        best, mine, canvas = self.given.exact, self.line, self.canvas()
        stairs = [(x + run, mine.predict(x)) for x in range(int(canvas.x.high)) for run in (0, 1)]
        stairs.append((int(canvas.x.high), mine.predict(canvas.x.high)))
        canvas.curve([(Fraction(x), y) for x, y in stairs], pen=2)
        canvas.line(mine, pen=1)
        canvas.dots(best.x, best.y)
        name = equation(mine.slope, mine.intercept, MX_C._replace(y_hat="y"))
        way = "up" if mine.slope >= 0 else "down"
        words = (
            f"It starts at height {number(mine.intercept)}. "
            f"For each 1 across, it goes {number(abs(mine.slope))} {way}."
        )
        hit = "✓ Through the dots" if not any(best.excess(mine)) else ""
        self.effects["say"] = f"{name}. {words} {hit}"
        return join(
            self.stage(
                canvas, f"The line {name}, drawn as a staircase. {words}", self.levers(canvas)
            ),
            headline(name, hit),
            tag("p", words, class_="meaning"),
            buttons(self.undo_and_reset()),
        )
