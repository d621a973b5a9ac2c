"""Mark hand work as a teacher would: find the first slip, and give credit for what follows it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from linreg.calculations import KINDS, Calculation, calculation
from linreg.calculations.givens import AT
from linreg.calculations.steps import SWAPPED
from linreg.marking.marker import Mark, marks
from linreg.values import DataError, paired

__all__ = ["RULE", "Mark", "Marked", "check", "mark"]

RULE = (
    "A step is right if it follows from exact values or from your own earlier answers. Round rows "
    "and answers to 2 decimal places or more (3 significant figures below 0.1). Slopes, "
    "intercepts, r and predictions may also have 3 significant figures. A prediction is not right "
    "if rounding has moved it by over 2% of the spread of y."
)
_DIVIDED = ("cov", "sd_x", "sd_y")
_TABLE_KINDS = ("deviations", "sums", "correlation")


class Marked(NamedTuple):
    """`right` is True, False, or None if something was empty or unreadable and nothing was wrong.

    `message` points to the first step that needs attention, and `marks` has every step given.
    """

    right: bool | None
    message: str
    marks: list[Mark]


def check(
    x: Iterable[object], y: Iterable[object], *, at: object = None, **answers: object
) -> Marked:
    """Mark a hand calculation. Answers can be numbers, or text such as "13/2" or "6,5".

    Give `slope` and `intercept`, and any steps before them: `mean_x`, `mean_y`, `sxy`, `sxx`, or
    else `sum_x`, `sum_y`, `sum_xy`, `sum_xx`. A `prediction` needs the x it was made `at`.

    Examples:
        >>> check([1, 2, 3], [5, 7, 9], slope="4/2", intercept=3).right
        True
        >>> print(check([1, 2, 3], [5, 7, 9], slope=2, intercept=11).message)
        The intercept: not yet. It looks as if slope × x̄ was added instead of subtracted.

        `r` is marked too, with or without `sum_yy`, `syy`, `cov`, `sd_x` and `sd_y`.

        >>> check([3, 6, 2, 9, 5], [4, 5, 8, 6, 7], r=-0.173).right
        True
    """
    xs, ys = paired(x, y)
    givens: dict[str, object] = {"x": xs, "y": ys} | ({} if at is None else {"at": at})
    kinds = [kind for kind in _TABLE_KINDS if at is None or AT in KINDS[kind].givens]
    kinds = kinds if ys.low < ys.high else kinds[:2]
    # The method that the reader used is the one with most of the steps that they gave.
    methods = [calculation(kind, givens) for kind in kinds]
    work = max(methods, key=lambda method: sum(name in method.asks for name in answers))
    names = [step.name for step in work.steps]
    if unknown := [name for name in answers if name not in names]:
        raise DataError(f"There is no step {unknown[0]!r} here. The steps are {', '.join(names)}.")
    if ys.low == ys.high and {"r", "b_xy", "a_xy"} & set(answers):
        calculation("correlation", {"x": xs, "y": ys})  # This says why they are undefined.
    return mark(work, answers)


def mark(work: Calculation, answers: Mapping[str, object]) -> Marked:
    """Mark the steps that appear in `answers`, and any cells, named like `dxdy_1`."""
    given = list(marks(work, answers))
    if _astray(given):
        given = _by_n_minus_one(work, answers, given)
        given = _seen_as_swapped(work, answers, given)
    verdicts = [mark.verdict for mark in given]
    first = {mark.verdict: mark for mark in reversed(given)}
    if wrong := first.get("wrong"):
        carried = "follows" in verdicts and verdicts.count("wrong") == 1
        credit = " Your later steps follow correctly from it." if carried else ""
        return Marked(False, f"{wrong.label}: {wrong.comment}{credit}", given)
    if unread := first.get("unreadable"):
        return Marked(None, f"{unread.label}: {unread.comment}", given)
    if "right" not in first:
        return Marked(None, "Nothing to check yet. Fill in as much as you can.", given)
    if empty := first.get("empty"):
        return Marked(None, f"Right so far. Still to find: {empty.label}.", given)
    remarks = [mark for mark in given if mark.comment != "right."]
    remark = f" {remarks[0].label}: {remarks[0].comment}" if remarks else ""
    return Marked(True, f"All correct. Well done!{remark}", given)


def _astray(given: list[Mark]) -> int:
    return sum(mark.verdict in {"wrong", "follows"} for mark in given)


def _by_n_minus_one(
    work: Calculation, answers: Mapping[str, object], given: list[Mark]
) -> list[Mark]:
    """Some books divide by n − 1 for covariance and standard deviations. That is as good."""
    filled = [mark for mark in given if mark.verdict != "empty" and mark.name in work.step]
    telling = [mark for mark in filled if mark.name in _DIVIDED]
    if not telling and "cov" in work.asks:  # Then it shows only in how r was rounded.
        telling = [mark for mark in filled if mark.name == "r"]
    if "divisor" not in work.givens or not _astray(telling):
        return given
    steps = {mark.name: answers[mark.name] for mark in telling}
    for mark in filled[: filled.index(telling[0])]:  # An earlier slip has no bearing, so mend it.
        steps[mark.name] = work.value(mark.name) if _astray([mark]) else answers[mark.name]
    other, names = work.with_given("divisor", work.givens["n"] - 1), {m.name for m in telling}
    if _astray([mark for mark in marks(other, steps) if mark.name in names]) < _astray(telling):
        return list(marks(other, answers))
    return given


def _seen_as_swapped(
    work: Calculation, answers: Mapping[str, object], given: list[Mark]
) -> list[Mark]:
    """If the work would all be right with the columns exchanged, say so at its first slip."""
    if _astray(given) < 2 or not {"x", "y"} <= set(work.data):
        return given
    x, y = work.data["x"], work.data["y"]
    spreads = {"x": work.spreads["y"], "y": x.high - x.low}
    other = replace(work, data={"x": y, "y": x}, spreads=spreads)
    if y.low == y.high or any(mark.verdict == "wrong" for mark in marks(other, answers)):
        return given
    first = next(mark for mark in given if mark.verdict == "wrong")
    comment = (
        f"not yet. It looks as if {SWAPPED} throughout. Your arithmetic is right for the line of "
        "x on y, but y must be the quantity that is predicted."
    )
    swapped = first._replace(comment=comment, slips=(SWAPPED,))
    return [swapped if mark is first else mark for mark in given]
