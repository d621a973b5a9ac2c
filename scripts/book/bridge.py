"""The one door from the browser into Python. Only JSON text passes through it."""

import json
import traceback
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from book.cells.jobs import perform


def answer(request: str, send: Callable[[str], object]) -> str:
    """Do one job: run a cell, mark an exercise or update a widget.

    The reply is a `Reply` of scripts/web/protocol.ts.
    """
    job = json.loads(request)
    try:
        return json.dumps({"result": _do(job, send)})
    except Exception:
        return json.dumps({"fault": traceback.format_exc()})


def _do(job: dict[str, Any], send: Callable[[str], object]) -> Mapping[str, object]:
    # A plain cell is what the reader waits for first, so it imports nothing more.
    if "widget" in job:
        from book.widgets import respond

        return respond(job["widget"], job["setup"], job["state"], job["events"])
    if "linreg" in job["code"]:
        import_module("linreg")  # A cell's own imports are undone, and so done again at each run.
    return perform(job, send)
