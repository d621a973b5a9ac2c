"""Drag, add and remove points, and watch the best line follow."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from book.markup import Child, Html, join, tag
from book.parts import button, buttons, fold
from book.tables import MOST_ROWS, table, working_list
from book.widgets.base import Event, Json
from book.widgets.figure import Figure, FigureOptions, headline, typed_number
from linreg import reading, working
from linreg.axes import Axis
from linreg.canvas import Canvas
from linreg.fitting import fit
from linreg.line import Fit
from linreg.paper import Point
from linreg.text import in_full, number
from linreg.values import DataError, column, count

MOST_POINTS = 60
NUDGE = Fraction(1, 20)  # Of an axis. A point that has moved no further was touched by accident.


@dataclass(frozen=True, kw_only=True)
class PointsOptions(FigureOptions):
    residuals: bool = False
    goal: Literal["miss-all", "flip"] | None = None


class Points(Figure):
    options: PointsOptions

    def first(self) -> Json:
        pairs = zip(column(self.options.x), column(self.options.y), strict=True)
        return {"points": [[str(x), str(y)] for x, y in pairs]}

    def start(self) -> Json:
        return super().start() | {"chosen": None, "done": False}

    def on_grab(self, event: Event) -> None:
        self.state["chosen"] = int(event.name)

    def on_drag(self, event: Event) -> None:
        self._move(int(event.name), self.tidy(self.pointed_at(event)))

    def on_key(self, event: Event) -> None:
        index = int(event.name)
        if event.value in {"Delete", "Backspace"}:
            self.on_remove(event)
        elif index < len(self.now["points"]):
            self._move(index, self.stepped(self._points()[index], event.value))

    def on_release(self, event: Event) -> None:
        if (index := int(event.name)) < len(self.now["points"]):
            x, y = self._points()[index]
            self.effects["say"] = f"({in_full(x)}, {in_full(y)})."

    def on_tap(self, event: Event) -> None:
        """A tap on the margin adds nothing, and nor does the second half of a double tap."""
        spot = self.pointed_at(event)
        if self.canvas().holds(*spot) and not any(self._near(spot, at) for at in self._points()):
            self._add(self.tidy(spot))

    def on_add(self, event: Event) -> None:
        canvas = self.canvas()
        spots = (canvas.point_at(k / 13 % 0.7 + 0.25, k / 7 % 0.6 + 0.15) for k in range(4, 99))
        taken = set(self._points())
        self._add(next(spot for spot in map(self.tidy, spots) if spot not in taken))
        self.effects["focus"] = "#" + self.id(f"grip-{self.state['chosen']}")

    def on_remove(self, event: Event) -> None:
        index = int(event.name) if event.name else self.state["chosen"]
        if index is not None:
            del self.now["points"][index : index + 1]
            self.state["chosen"] = None
            self.effects |= {"say": "Point removed.", "focus_if_lost": "[data-do=add]"}

    def on_set(self, event: Event) -> None:
        super().on_set(event)
        value, axis, index = typed_number(event.value), event.name[0], int(event.name[1:])
        if value is None or index >= len(self.now["points"]):
            return
        self.now["points"][index]["xy".index(axis)] = str(value)
        # Only typing changes the axes, so they hold still under a finger.
        low, high = (Fraction(str(end)) for end in getattr(self.options, f"{axis}_range"))
        values = [point["xy".index(axis)] for point in self._points()]
        self.now.pop(f"{axis}_range", None)
        if min(values) < low or max(values) > high:
            wider = Axis.around(min(low, *values), max(high, *values))
            self.now[f"{axis}_range"] = [str(wider.low), str(wider.high)]

    def view(self) -> Html:
        points, canvas = self._points(), self.canvas()
        xs, ys = column(x for x, _ in points), column(y for _, y in points)
        labels = self.options.x_label, self.options.y_label
        line = None
        try:
            line = fit(xs, ys)
        except DataError as error:
            name, meaning = "No line yet", str(error)
        if line:
            canvas.line(line.exact)
            if self.options.residuals:
                canvas.misses(points, line.exact)
            name, meaning = line.equation(), reading.slope(line, *labels)
        canvas.dots(xs, ys)
        grips = [self._grip(canvas, index, point) for index, point in enumerate(points)]
        words = f"{labels[1]} against {labels[0]}: {count(len(xs), 'point')}. {name}"
        score = f"SSE {number(line.exact.sse)}" if line and self.options.residuals else None
        if "say" in self.effects or self.state["history"]:
            self.effects["say"] = f"{self.effects.get('say', '')} {name}"
        return join(
            self._goal(line),
            self.stage(canvas, words, grips, data_canvas=True),
            headline(name, score),
            tag("p", meaning, class_="meaning"),
            self.at_rest(
                "tools",
                lambda: [
                    self._buttons(len(points)),
                    fold("Edit the table", self._table(points)),
                    fold("See the working", _working(line) if line else meaning),
                ],
            ),
        )

    def _points(self) -> list[Point]:
        return [_point(x, y) for x, y in self.now["points"]]

    def _buttons(self, points: int) -> Html:
        full = points >= MOST_POINTS
        unchosen = self.state["chosen"] is None or self.state["chosen"] >= points
        return buttons(
            button("Add", "add", aria_label="Add point", aria_disabled=str(full).lower()),
            button(
                "Remove", "remove", aria_label="Remove point", aria_disabled=str(unchosen).lower()
            ),
            self.undo_and_reset(),
        )

    def _grip(self, canvas: Canvas, index: int, point: Point) -> Html:
        chosen = index == self.state["chosen"]
        if self.moving and not chosen:
            return tag("button", id=self.id(f"grip-{index}"), data_unchanged=True)
        x, y = map(in_full, point)
        label = f"Point {index + 1} at {x}, {y}. Arrow keys move it; Delete removes it."
        return self.grip(canvas, index, point, label, class_="chosen" if chosen else None)

    def _near(self, one: Point, other: Point) -> bool:
        pairs = zip(one, other, self.axes, strict=True)
        return all(a == b or abs(a - b) <= NUDGE * (on.high - on.low) for a, b, on in pairs)

    def _move(self, index: int, point: Point) -> None:
        if index < len(self.now["points"]):
            self.now["points"][index] = [str(value) for value in point]
            self.state["chosen"] = index

    def _add(self, point: Point) -> None:
        if len(self.now["points"]) >= MOST_POINTS:
            self.effects["status"] = f"This figure holds up to {MOST_POINTS} points."
            return
        self.now["points"].append([str(value) for value in point])
        self.state["chosen"] = len(self.now["points"]) - 1

    def _table(self, points: list[Point]) -> Child:
        def box(name: str, value: Fraction, label: str) -> Html:
            text = self.fields.get(name, in_full(value))
            return tag("input", type="text", name=name, value=text, aria_label=label)

        rows = [
            [
                box(f"x{i}", x, f"x of point {i + 1}"),
                box(f"y{i}", y, f"y of point {i + 1}"),
                button("✕", "remove", i, aria_label=f"Delete row {i + 1}", data_once=True),
            ]
            for i, (x, y) in enumerate(points)
        ]
        heads = [self.options.x_label, self.options.y_label, "Delete"]
        return table("The points", heads, rows), self.typing_warning()

    def _goal(self, line: Fit | None) -> Html | None:
        if self.options.goal == "miss-all":
            return self.challenge(
                "Drag the points until the line misses every one.",
                line is not None and all(line.exact.residuals.whole),
                "It touches none of them, and it is still the best line.",
            )
        if self.options.goal == "flip":
            start, now = self.given.exact, self._points()
            stayed = sum(map(self._near, zip(start.x, start.y, strict=True), now))
            return self.challenge(
                "Make the line slope the other way by dragging just one point.",
                line is not None and line.slope * start.slope < 0,
                "One point has outvoted all the others.",
                foul="Move only one of these points. Press Undo or Reset.",
                fouled=len(now) != start.n or stayed < start.n - 1,
            )
        return None


@lru_cache(maxsize=4 * MOST_POINTS)  # All but one are the same at each move of a drag.
def _point(x: str, y: str) -> Point:
    return Fraction(x), Fraction(y)


def _working(line: Fit) -> Html:
    return working_list(working.steps(line, most=MOST_ROWS))
