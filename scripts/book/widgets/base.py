"""What every widget is: a state, handlers that change it, and a view that draws it as HTML.

The page keeps the state and sends it back with each event, so Python remembers nothing between
events. The state is also what the reader's device saves, so its keys must stay readable for good.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from book.markup import Child, Html, tag
from book.widgets.effects import Effects

Json = dict[str, Any]
Number = int | float | str


class Event(NamedTuple):
    """One thing the reader did. It is handled by the widget's `on_<do>` method.

    | The reader uses | `do` | `name` | `value` |
    | --- | --- | --- | --- |
    | a `button`, or Enter in a `data-enter` | its action | its name | |
    | any field with a `name` | `set` | that name | its text |
    | a file input | `file` | the file's name | its bytes in base64 |
    | a handle with `data-handle="name"` | `grab`, then `drag` | that name | "across down" |
    | letting go of a handle, its key or a slider | `release` | its name | |
    | a key on such a handle | `key` | that name | the key |
    | a tap on a `data-canvas` | `tap` | | "across down" |
    | an address with the widget's `link_key` | `link` | | the fragment |
    | nothing yet, but the widget is in sight | `rehearse` | | |

    "across down" is the pointer's place on the picture, each from 0 to 1. `part` names the
    widget inside this one where it happened, if any.
    """

    do: str
    name: str = ""
    value: str = ""
    part: str = ""


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a page's author may ask of a widget. The build refuses anything else."""

    id: str


@dataclass(frozen=True, kw_only=True)
class DataOptions(Options):
    x: Sequence[Number]
    y: Sequence[Number]
    x_label: str
    y_label: str


class Widget:
    """`options` are what the page's author asked for; `state` is what the reader has done since.

    A subclass declares its own kind of options by annotating `options`.
    """

    options: Options
    link_key: str | None = None  # With "data", an address ending #data=… sends a `link` event.
    version = 1  # Of the state. Raise it, and write `upgraded`, when a key changes its meaning.

    def __init__(self, options: Options, state: Json | None = None) -> None:
        self.options = options
        self.state: Json = {"fields": {}} | self.start() | (state or {}) | {"version": self.version}
        self.effects: Effects = {}

    @classmethod
    def upgraded(cls, state: Json, events: list[Event]) -> tuple[Json, list[Event]]:
        """A state of an earlier version, and the events saved with it, as they would be today."""
        raise NotImplementedError

    def start(self) -> Json:
        """The state before the reader has done anything."""
        return {}

    def view(self) -> Html:
        """The widget's contents. Give an `id` to anything whose position can change."""
        raise NotImplementedError

    @property
    def fields(self) -> dict[str, str]:
        """What the reader has typed or chosen, by field name."""
        fields: dict[str, str] = self.state["fields"]
        return fields

    def handle(self, event: Event) -> None:
        if not event.part:
            getattr(self, f"on_{event.do}")(event)
            return
        part = self.part(event.part)
        part.handle(event._replace(part=""))
        self.state[event.part] = part.state
        kept = self.effects.get("keep", [])
        for version in part.effects.get("keep", []):
            whole = deepcopy(self.state) | {event.part: version["state"]}
            kept.append(version | {"state": whole})
        self.effects |= part.effects
        if kept:
            self.effects["keep"] = kept

    def part(self, name: str) -> "Widget":
        """A widget inside this one, made afresh from `state[name]`."""
        raise NotImplementedError

    def part_view(self, name: str) -> Html:
        return tag("div", self.part(name).view(), data_part=name)

    def keep(self, label: str, own: bool = True) -> None:
        """Call this before replacing the reader's work, so that they can bring it back."""
        state = deepcopy(self.state)
        self.effects.setdefault("keep", []).append({"state": state, "label": label, "own": own})

    def on_set(self, event: Event) -> None:
        self.fields[event.name] = event.value

    def on_rehearse(self, event: Event) -> None:
        """Nobody sees this. A widget may do now what would be slow the first time."""

    def id(self, part: str) -> str:
        """An HTML id that no other widget on the page has."""
        return f"{self.options.id}-{part}"

    def entry(self, name: str, label: Child, value: str = "", **attributes: object) -> Html:
        """A labelled one-line field, which shows `value` until the reader types in it."""
        value = self.fields.get(name, value)
        box = tag("input", type="text", name=name, value=value, autocomplete="off", **attributes)
        return tag("label", tag("span", label), box, class_="field")

    def menu(self, name: str, label: Child, options: Mapping[Any, str], chosen: object) -> Html:
        """A labelled drop-down list of `options`, which maps each value to its text."""
        items = [
            tag("option", text, value=value, selected=str(value) == str(chosen))
            for value, text in options.items()
        ]
        menu = tag("select", items, name=name, id=self.id(name), autocomplete="off")
        return tag("div", tag("label", label, for_=self.id(name)), menu, class_="field")
