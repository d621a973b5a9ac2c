"""The worker's way into Python. A job that imports a module yet to arrive ends by asking for it."""

import json
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

from pyodide.ffi import to_js  # type: ignore[import-not-found]

from book import bridge
from book.cells.runner import Halt


class ArchiveNeeded(Halt):
    """The job must wait for an archive, then start again."""

    def __init__(self, archive: str) -> None:
        super().__init__()
        self.archive = archive


class DeferredModules:
    """An import finder. `contents` names the modules in each archive that comes later."""

    def __init__(self, contents: dict[str, str]) -> None:
        self.homes = {name: archive for archive in contents for name in contents[archive].split()}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.homes:
            return None
        archive = f"/{self.homes[name]}.zip"
        if not os.path.exists(archive):
            raise ArchiveNeeded(self.homes[name])
        return zipimporter(os.path.join(archive, *name.split(".")[:-1])).find_spec(name)


def start() -> Callable[[str, Callable[[str], object]], object]:
    """Called once per worker. The build writes `_contents`."""
    sys.meta_path.append(DeferredModules(import_module("_contents").CONTENTS))
    return answer


def answer(request: str, send: Callable[[str], object]) -> object:
    """The reply's bytes. Pyodide would copy a string out one character at a time."""
    try:
        reply = bridge.answer(request, send)
    except ArchiveNeeded as needed:
        reply = json.dumps({"needs": needed.archive})
    return to_js(reply.encode())
