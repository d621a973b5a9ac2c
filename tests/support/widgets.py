import html
import json
import re

from book.widgets import respond
from support.data import A

DATA = {"x": A[0], "y": A[1], "x_label": "Hours", "y_label": "Marks"}
FIGURE = DATA | {"x_range": [0, 6], "y_range": [0, 100]}
SETUPS = {
    "points": FIGURE,
    "guess": FIGURE,
    "predict": FIGURE | {"at": 3, "possible": [0, 100]},
    "hand_work": DATA | {"at": 3},
    "your_data": {"text": "x,y\n1,1\n2,2", "cell": "c"},
}


class Session:
    """Drives a widget as the page does, with its state passing through JSON each time."""

    def __init__(self, kind, state=None, **setup):
        self.kind, self.state = kind, state
        self.setup = {"id": "w"} | SETUPS.get(kind, {}) | setup

    def do(self, do, name="", value="", part=""):
        """To "show" is to send no event, as the page does to have saved work drawn."""
        events = [] if do == "show" else [{"do": do, "name": name, "value": value, "part": part}]
        reply = json.loads(json.dumps(respond(self.kind, self.setup, self.state, events)))
        self.state, self.effects, self.html = reply["state"], reply["effects"], reply["html"]
        return html.unescape(re.sub(r"<[^>]*>", "", self.html))
