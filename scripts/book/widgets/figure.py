"""What the figures you can handle have in common: data, axes, handles, Undo and Reset."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from book.frames import framed
from book.markup import Child, Html, join, tag
from book.maths import together
from book.parts import button, done_badge, note
from book.widgets.base import DataOptions, Event, Json, Number, Widget
from linreg.axes import Axis
from linreg.canvas import Canvas
from linreg.fitting import fit
from linreg.line import Fit
from linreg.paper import Point
from linreg.text import magnitude
from linreg.typed import meanings

MOST_UNDOS = 50
LARGEST = 10**9
UNREADABLE = "Type a plain number, like 6.5 or 1200, no bigger than a billion."
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


@dataclass(frozen=True, kw_only=True)
class FigureOptions(DataOptions):
    x_range: tuple[Number, Number]
    y_range: tuple[Number, Number]


class Figure(Widget):
    """`state["now"]` is the part that Undo and Reset put back."""

    options: FigureOptions
    moving = False  # Whether a handle is still being held.

    def first(self) -> Json:
        """`state["now"]` as the page was built."""
        raise NotImplementedError

    def start(self) -> Json:
        return {"now": self.first(), "history": [], "gesture": None}

    @property
    def now(self) -> Json:
        now: Json = self.state["now"]
        return now

    def handle(self, event: Event) -> None:
        """One step of Undo is a whole drag, slide or key press, or one spell of typing."""
        before = deepcopy(self.now)
        self.moving = event.do == "drag" or (event.do == "key" and "Arrow" in event.value)
        gesture = f"{event.do} {event.name}" if self.moving or event.do == "set" else None
        if event.do != "set":
            self.fields.clear()
        if gesture != self.state["gesture"]:
            self.state["gesture"] = None
        super().handle(event)
        if self.now != before and event.do != "undo":
            if self.state["gesture"] is None:
                self.state["history"] = [*self.state["history"], before][-MOST_UNDOS:]
            self.state["gesture"] = gesture

    def on_grab(self, event: Event) -> None:
        """Touching a handle does not move it."""

    def on_release(self, event: Event) -> None:
        """Letting go ends the gesture, which `handle` sees to."""

    def on_undo(self, event: Event) -> None:
        if self.state["history"]:
            self.state["now"] = self.state["history"].pop()

    def on_reset(self, event: Event) -> None:
        self.state["now"] = self.first()

    @property
    def given(self) -> Fit:
        """The best line for the author's data."""
        return _best(tuple(self.options.x), tuple(self.options.y))

    @property
    def axes(self) -> list[Axis]:
        ranges = [self.now.get(key) or getattr(self.options, key) for key in ("x_range", "y_range")]
        return [_axis(str(low), str(high)) for low, high in ranges]

    def canvas(self) -> Canvas:
        x, y = self.axes
        return Canvas(x, y, self.options.x_label, self.options.y_label, height=320)

    def pointed_at(self, event: Event) -> Point:
        """The point under the pointer, which may be off the paper."""
        return self.canvas().point_at(*map(float, event.value.split()))

    def grains(self) -> Point:
        """The smallest moves across and up."""
        x, y = self.axes
        return grain(x), grain(y)

    def tidy(self, point: Point) -> Point:
        """The nearest point on the paper that has round numbers."""
        x, y = (
            min(max(round(value / size) * size, axis.low), axis.high)
            for value, size, axis in zip(point, self.grains(), self.axes, strict=True)
        )
        return x, y

    def stepped(self, point: Point, key: str) -> Point:
        """Where an arrow key takes a point. With Shift it goes five times as far."""
        times, (wide, high) = 5 if key.startswith("Shift+") else 1, self.grains()
        across, up = ARROWS.get(key.removeprefix("Shift+"), (0, 0))
        x, y = self.tidy((point[0] + across * times * wide, point[1] + up * times * high))
        return x if across else point[0], y if up else point[1]

    def stage(self, canvas: Canvas, description: str, *grips: Child, **more: object) -> Html:
        """The framed picture. While a handle is held, the page keeps the paper that it has."""
        svg = canvas.svg(description)
        if self.moving:
            svg = svg.replace(f"<g>{canvas.ruling}", "<g data-unchanged>")
        return framed(svg, grips, **more)

    def grip(self, canvas: Canvas, name: object, point: Point, label: str, **more: object) -> Html:
        """A real button laid over the picture, so that touch, mouse and keys all reach it."""
        across, down = canvas.place(*point)
        place = f"left:{100 * across / canvas.width:.2f}%;top:{100 * down / canvas.height:.2f}%"
        return tag(
            "button",
            type="button",
            id=self.id(f"grip-{name}"),
            data_handle=name,
            style=place,
            aria_label=label,
            **more,
        )

    def undo_and_reset(self) -> Child:
        idle = "false" if self.state["history"] else "true"
        return [button("Undo", "undo", aria_disabled=idle), button("Reset", "reset")]

    def typing_warning(self) -> Html | None:
        unread = any(typed_number(text) is None for text in self.fields.values())
        return note("warn", UNREADABLE) if unread else None

    def at_rest(self, name: str, draw: Callable[[], Child]) -> Html:
        """A costly part of the view, which stays as it is until the handle is let go."""
        contents = None if self.moving else draw()
        return tag("div", contents, id=self.id(name), data_unchanged=self.moving)

    def challenge(
        self, task: str, met: bool, praise: str, foul: str = "", fouled: bool = False
    ) -> Html:
        """A task above a figure. Its height never changes, so the figure holds still.

        Passing through the answer does not count. `foul` says why the task cannot now be done.
        """
        met = met and not fouled and not self.moving
        self.state["done"] |= met
        faces = [("Challenge: ", task), ("You did it! ", praise), ("Not that way. ", foul)]
        shown = 2 if fouled else 1 if met else 0
        if shown:
            self.effects["say"] = "".join(faces[shown])
        stack = [
            tag("p", tag("strong", lead), words, class_=None if face == shown else "off")
            for face, (lead, words) in enumerate(faces)
            if words
        ]
        tone = ("info", "good", "warn")[shown]
        return join(
            done_badge(self.state["done"]), tag("div", stack, class_=f"message {tone} stack")
        )


# These two are asked for at each move of a drag.
@lru_cache(maxsize=8)
def _best(x: tuple[Number, ...], y: tuple[Number, ...]) -> Fit:
    return fit(x, y)


@lru_cache(maxsize=16)
def _axis(low: str, high: str) -> Axis:
    return Axis.between(Fraction(low), Fraction(high))


def headline(equation: str, score: str | None = None) -> Html:
    return tag("p", tag("strong", together(equation)), tag("span", score), class_="headline")


def grain(axis: Axis) -> Fraction:
    """The smallest move along an axis: a power of ten that gives at least 40 positions."""
    return Fraction(10) ** magnitude((axis.high - axis.low) / 40)


def typed_number(text: str) -> Fraction | None:
    """The number in a field, unless it is unreadable, could be two numbers, or is absurd."""
    values = set(meanings(text))
    if len(values) != 1:
        return None
    value = values.pop()
    return value if abs(value) <= LARGEST and value.denominator <= LARGEST else None
