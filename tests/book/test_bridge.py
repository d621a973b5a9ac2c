import json
import sys

from book.bridge import answer


def test_linreg_is_imported_once_and_only_for_a_cell_that_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "linreg", None)  # So that whatever was there is put back.
    del sys.modules["linreg"]
    for code, stays in (("print(1)", False), ("import linreg", True)):
        reply = json.loads(answer(json.dumps({"code": code}), lambda html: None))
        assert reply["result"]["ended"] == "finished"
        assert ("linreg" in sys.modules) == stays
