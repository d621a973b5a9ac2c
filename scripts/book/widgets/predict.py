"""Slide x along the line and see how far the prediction can be trusted."""

from dataclasses import dataclass
from fractions import Fraction

from book.frames import framed
from book.markup import Html, join, tag
from book.maths import symbols
from book.parts import buttons, note
from book.widgets.base import Event, Json, Number
from book.widgets.figure import Figure, FigureOptions, grain
from linreg import reading
from linreg.text import in_full, number
from linreg.values import exact


@dataclass(frozen=True, kw_only=True)
class PredictOptions(FigureOptions):
    at: Number
    possible: tuple[Number, Number] | None = None  # The lowest and highest y that can be.


class Predict(Figure):
    options: PredictOptions

    def first(self) -> Json:
        return {"at": str(exact(self.options.at))}

    def on_set(self, event: Event) -> None:
        self.now["at"] = str(exact(event.value))

    def view(self) -> Html:
        line, at, canvas = self.given, Fraction(self.now["at"]), self.canvas()
        fit, y_label = line.exact, self.options.y_label
        predicted = fit.predict(at)
        inside, trust = reading.reach(line, at)
        canvas.band(fit.x.low, fit.x.high, "data")
        if self.options.possible:
            low, high = map(exact, self.options.possible)
            canvas.curve([(canvas.x.low, high), (canvas.x.high, high)], pen=2)
            canvas.key(f"The most that is possible: {number(high)}", pen=2)
            if not low <= predicted <= high:
                inside = False
                limits = f"from {in_full(low)} to {in_full(high)}"
                trust = f"Impossible! “{y_label}” must be {limits}. {trust}"
        canvas.line(fit)
        canvas.dots(fit.x, fit.y)
        canvas.mark(at, predicted, number(predicted), below=at < (canvas.x.low + canvas.x.high) / 2)
        answer = reading.prediction(line, at)
        self.effects["say"] = f"{answer} {trust}"
        slider = tag(
            "input",
            type="range",
            name="at",
            min=float(canvas.x.low),
            max=float(canvas.x.high),
            step=float(5 * grain(canvas.x)),
            value=float(at),
            id=self.id("at"),
        )
        label = tag("label", f"{self.options.x_label}: {in_full(at)}", for_=self.id("at"))
        return join(
            framed(
                canvas.svg(f"The line {line.equation()}, with the data's range shaded. {answer}")
            ),
            tag("div", label, slider, class_="field wide screen-only"),
            tag("p", tag("strong", symbols(answer)), class_="headline"),
            note("good" if inside else "warn", trust),
            buttons(self.undo_and_reset()),
        )
