"""Mark a code exercise by comparing what the reader's function does with what the solution does."""

import io
import math
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from numbers import Real
from typing import Any

from book.cells.mistakes import explain
from book.cells.replay import Reply
from book.cells.runner import Namespace, Outcome, run
from book.markup import Html, tag
from book.practice.exercises.ladder import EXERCISES, Exercise, Mistake


def mark(
    name: str, code: str, send: Callable[[str], object], reply: Reply | None = None
) -> tuple[Outcome, bool]:
    """Run the cell, then try its function on the hidden cases. Says whether it is solved."""
    exercise = EXERCISES[name]
    theirs: list[object] = []
    refusals: list[BaseException] = []
    held: list[str] = []

    def examine(names: Namespace) -> None:
        if callable(function := names.get(name)):
            theirs.extend(_results(function, exercise))
            if (error := sys.exception()) and _refused_by(function, error):
                refusals.append(error)

    def show(piece: str) -> None:
        (held.append if refusals else send)(piece)

    outcome = run(code, show, reply, then=examine)
    if not theirs:
        if outcome.ended != "asking":
            send(
                tag("div", f"Nothing to check: no function {name} was made.", class_="message info")
            )
        return outcome, False
    failure = _failure(exercise, code, theirs)
    if refusals and not failure:  # The reader tried bad data, and the function did its job.
        held[-1] = tag("div", f"{name} refused your data: {refusals[0]}", class_="message info")
        outcome = Outcome("finished")
    for piece in held:
        send(piece)
    passed = f"Solved! {name} was right on all {len(theirs)} hidden tests."
    send(failure or tag("div", passed, class_="message good"))
    return outcome, failure is None


def program(exercise: Exercise, mistake: Mistake) -> str:
    """The wrong program that a known mistake stands for."""
    return exercise.solution.replace(mistake.right, mistake.wrong)


def _failure(exercise: Exercise, code: str, theirs: list[object]) -> Html | None:
    wanted = _results_of(exercise.solution, exercise)
    failed = next((i for i, want in enumerate(wanted) if not _same(theirs[i], want)), None)
    if failed is None:
        return None
    got, arguments = theirs[failed], ", ".join(map(repr, exercise.cases[failed]))
    report = {
        "We tried": f"{exercise.function}({arguments})",
        "It gave": _shown(got),
        "We expected": "a ValueError" if _refused(wanted[failed]) else _shown(wanted[failed]),
    }
    return tag(
        "div",
        tag("strong", "Not yet. "),
        _advice(exercise, theirs),
        tag("dl", [(tag("dt", key), tag("dd", tag("code", text))) for key, text in report.items()]),
        explain(got, code)[0] if isinstance(got, Exception) else None,
        class_="message warn",
    )


def _advice(exercise: Exercise, theirs: list[object]) -> str | None:
    if all(result is None for result in theirs):
        return "Your function gives nothing back. print only shows a value: use return."
    for mistake in exercise.mistakes:
        if _same(theirs, _results_of(program(exercise, mistake), exercise)):
            return mistake.message
    if all(_same(result, theirs[0]) for result in theirs) and not isinstance(theirs[0], Exception):
        return "Your function gives the same answer whatever it is given. Use its arguments."
    return None


def _results_of(source: str, exercise: Exercise) -> list[object]:
    names: Namespace = {}
    exec(source, names)
    return _results(names[exercise.function], exercise)


def _results(function: Callable[..., object], exercise: Exercise) -> list[object]:
    """What the function returns or raises on each case."""
    results: list[object] = []
    with redirect_stdout(io.StringIO()):
        for case in exercise.cases:
            try:  # The function may change its lists, so it gets copies.
                results.append(function(*(a[:] if isinstance(a, list) else a for a in case)))
            except Exception as error:
                results.append(error)
    return results


def _refused(result: object) -> bool:
    return isinstance(result, ValueError)


def _refused_by(function: object, error: BaseException) -> bool:
    callers = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
    return _refused(error) and getattr(function, "__code__", None) in callers


def _same(got: Any, want: Any) -> bool:
    if isinstance(want, Exception):
        return _refused(got) if _refused(want) else type(got) is type(want)
    if isinstance(want, list | tuple):
        return (
            isinstance(got, list | tuple) and len(got) == len(want) and all(map(_same, got, want))
        )
    if isinstance(want, int | float) and isinstance(got, Real):
        with suppress(OverflowError):
            return math.isclose(got, want, rel_tol=1e-9, abs_tol=1e-9)
    return got is want


def _shown(result: object) -> str:
    if isinstance(result, Exception):
        return f"an error: {type(result).__name__}"
    return reprlib.Repr(maxlist=12, maxother=80).repr(result)
