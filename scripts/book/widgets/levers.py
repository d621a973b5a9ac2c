"""What the figures with a line of the reader's own have in common: two handles that move it."""

from dataclasses import dataclass
from fractions import Fraction

from book.markup import Child
from book.widgets.base import Event, Json, Number
from book.widgets.figure import Figure, FigureOptions
from linreg.canvas import Canvas
from linreg.line import Line
from linreg.paper import Point
from linreg.text import number, rounded
from linreg.values import exact


@dataclass(frozen=True, kw_only=True)
class LeverOptions(FigureOptions):
    line: tuple[Number, Number] | None = None  # The slope and intercept to start from.
    step: Number | None = None  # A handle stops only at multiples of this.


class Levers(Figure):
    options: LeverOptions

    def first(self) -> Json:
        slope, intercept = self.options.line or (0, rounded(self.given.exact.mean_y, 0))
        return {"slope": str(exact(slope)), "intercept": str(exact(intercept))}

    def start(self) -> Json:
        return super().start() | {"done": False}

    def on_drag(self, event: Event) -> None:
        self.lift(int(event.name), self.tidy(self.pointed_at(event))[1])

    def on_key(self, event: Event) -> None:
        end = int(event.name)
        self.lift(end, self.stepped(self.ends()[end], event.value)[1])

    def grains(self) -> Point:
        across, up = super().grains()
        return across, exact(self.options.step or up)

    @property
    def line(self) -> Line:
        return Line(Fraction(self.now["slope"]), Fraction(self.now["intercept"]))

    def ends(self) -> list[Point]:
        """The handles sit either side of the mean, so whole-number heights can balance."""
        best, line = self.given.exact, self.line
        reach = min(best.mean_x - best.x.low, best.x.high - best.mean_x)
        return [(x, line.predict(x)) for x in (best.mean_x - reach, best.mean_x + reach)]

    def lift(self, end: int, height: Fraction) -> None:
        """Move one handle, and swing the line about the other."""
        ends = self.ends()
        (x, _), (pivot_x, pivot_y) = ends[end], ends[1 - end]
        slope = (height - pivot_y) / (x - pivot_x)
        self.now.update(slope=str(slope), intercept=str(height - slope * x))

    def levers(self, canvas: Canvas) -> Child:
        return [
            self.grip(
                canvas,
                end,
                (x, min(max(y, canvas.y.low), canvas.y.high)),
                f"{side} handle of your line, at height {number(y)}. Up and down arrows move it.",
                class_="lever",
            )
            for end, (side, (x, y)) in enumerate(zip(("Left", "Right"), self.ends(), strict=True))
        ]
