"""The book's interactive parts. The build draws each once; the browser redraws it on events."""

import json
from functools import cache
from importlib import import_module
from typing import TypedDict, get_type_hints

from book.markup import Html, tag
from book.widgets.base import Event, Json, Options, Widget
from book.widgets.effects import Effects


class Redrawn(TypedDict):
    html: str
    state: Json
    effects: Effects


def render(kind: str, setup: Json) -> Html:
    """A widget as it stands in the built page. `setup` is its options, as plain data."""
    widget = _class(kind)(options_of(kind)(**setup))
    return tag(
        "section",
        tag("div", widget.view(), class_="widget-view"),
        tag("div", class_="status", role="status"),
        id=widget.options.id,
        class_=f"widget widget-{kind}",
        data_widget=kind,
        data_setup=json.dumps(setup),
        data_link_key=widget.link_key,
        data_search_exclude=True,
    )


def respond(kind: str, setup: Json, state: Json | None, events: list[Json]) -> Redrawn:
    """Apply the page's events to a widget's state, and draw the result."""
    made, happened = _class(kind), [Event(**event) for event in events]
    if state and state.get("version", 1) < made.version:
        state, happened = made.upgraded(state, happened)
    widget = made(options_of(kind)(**setup), state)
    for event in happened:
        widget.handle(event)
    return {"html": widget.view(), "state": widget.state, "effects": widget.effects}


@cache
def options_of(kind: str) -> type[Options]:
    options: type[Options] = get_type_hints(_class(kind))["options"]
    return options


@cache
def _class(kind: str) -> type[Widget]:
    """The kind `your_data` is the class `YourData` in the module `your_data`."""
    module = import_module(f"{__name__}.{kind}")
    found: type[Widget] = getattr(module, kind.title().replace("_", ""))
    return found
