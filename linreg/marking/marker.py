"""Mark one box after another, each against what came before it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from typing import Literal, NamedTuple

from linreg.calculations import Calculation, Step
from linreg.marking import routes, slips
from linreg.marking.paper import Box, Paper, Range, distinct
from linreg.marking.rounding import is_near, is_roughly, is_rounding_of, last_digit, places_for
from linreg.text import in_full, number
from linreg.typed import is_blank, meanings, scale_of

Verdict = Literal["right", "follows", "wrong", "empty", "unreadable"]
MOST_DRIFT = Fraction(2, 100)  # Of the spread of y: how far rounding may move a prediction.
BEYOND_ONE = "r is never beyond ±1, so keep more digits in the steps before it."


class Mark(NamedTuple):
    """One step's `name`, `label`, `verdict`, `comment`, and the `slips` that would explain it."""

    name: str
    label: str
    verdict: Verdict
    comment: str
    slips: tuple[str, ...] = ()


def marks(calculation: Calculation, answers: Mapping[str, object]) -> Iterator[Mark]:
    """A mark for each step in `answers`, and for each cell of the table that was filled in."""
    marker = _Marker(calculation)
    return (marker.mark(name, box, answers[name]) for name, box in _boxes(calculation, answers))


def _boxes(calculation: Calculation, answers: Mapping[str, object]) -> list[tuple[str, Box]]:
    """The boxes in the order of working: the cells, row by row, come just before their totals."""
    steps = [(step.name, Box(step.name)) for step in calculation.steps if step.name in answers]
    columns = [name for name in calculation.table if name not in calculation.data]
    cells = []
    for key, answer in answers.items():
        name, _, row = key.rpartition("_")
        is_cell = name in columns and row.isdecimal() and 0 < int(row) <= calculation.value("n")
        if is_cell and not is_blank(answer):
            cells.append((key, Box(name, int(row))))
    cells.sort(key=lambda cell: (cell[1].row, columns.index(cell[1].name)))
    first_total = next((step.name for step in calculation.asked if step.column), "")
    earlier = [step.name for step in calculation.steps]
    earlier = earlier[: earlier.index(first_total)] if first_total else earlier
    before = sum(name in earlier for name, _ in steps)
    return [*steps[:before], *cells, *steps[before:]]


class _Marker:
    def __init__(self, calculation: Calculation) -> None:
        self.calculation, self.erred = calculation, False
        styles = routes.styles(calculation)
        self.sound = Paper(calculation, styles)  # With only their right answers on it.
        # With all of them. A route that never reads an answer back cannot carry a slip.
        self.theirs = Paper(calculation, [style for style in styles if not style.in_calculator])
        self.scales = {letter: scale_of(label) for letter, label in calculation.labels.items()}

    def mark(self, name: str, box: Box, typed: object) -> Mark:
        step = self.calculation.step[box.name]
        label = f"Row {box.row}, {self.calculation.symbol(box.name)}" if box.row else step.label
        return Mark(name, label, *self._judge(step, box, typed))

    def _judge(self, step: Step, box: Box, typed: object) -> tuple[Verdict, str, tuple[str, ...]]:
        if is_blank(typed):
            return "empty", "", ()
        values = meanings(typed, " ".join(self.calculation.labels.values()))
        if not values:
            return "unreadable", "that is hard to read. Type a number, like 6.5 or 13/2.", ()
        scale = self.scales.get(step.counts_in, 1)
        converted = [value / scale for value in values if scale > 1]
        exact = self.calculation.in_row(*box)

        if found := self._match(box, values + converted, [(exact, exact)], self.sound):
            if drift := self._drift(step, found[0], exact):
                return "wrong", drift, ()
            held = distinct(found[0], *self._in_calculator(step, box, found[0]), found[1], exact)
            self.sound.written[box] = self.theirs.written[box] = held
            if step.name == "r" and abs(found[0]) > 1:
                return "right", f"right, from your numbers. {BEYOND_ONE}", ()
            if found[0] in values:
                return "right", "right.", ()
            return "right", f"right. In the question's units, that is {in_full(found[0])}.", ()
        self.sound.written[box] = [exact]
        if self.erred and (found := self._match(box, values + converted, [], self.theirs)):
            self.theirs.written[box] = distinct(*found)
            return "follows", "this follows correctly from your earlier answer.", ()
        comment, causes = self._diagnose(step, box, values)
        self.erred, self.theirs.written[box] = True, values
        return "wrong", comment, tuple(causes)

    def _match(
        self, box: Box, answers: list[Fraction], first: Iterable[Range], paper: Paper
    ) -> tuple[Fraction, Fraction] | None:
        """The answer, and the number that it is a rounding of."""
        for low, high in chain(first, paper.results(box)):
            for answer in answers:
                value = low if low is high else min(max(answer, low), high)
                if self._rounds_to(box, value, answer):
                    return answer, value
        return None

    def _in_calculator(self, step: Step, box: Box, answer: Fraction) -> list[Fraction]:
        """What their own numbers gave before it was rounded. They may have gone on with that."""
        with suppress(ArithmeticError):
            value = self.sound.likeliest(step.ways[0], box.row)
            if self._rounds_to(box, value, answer):
                return [value]
        return []

    def _rounds_to(self, box: Box, value: Fraction, answer: Fraction) -> bool:
        if not is_near(answer, value):
            return False
        fewest = places_for(self.calculation.step[box.name], value, self.calculation)
        return is_rounding_of(answer, value, fewest)

    def _drift(self, step: Step, answer: Fraction, exact: Fraction) -> str | None:
        """What to say if sound but rounded working has led to a bad prediction or a wild r."""
        if step.name == "r" and abs(answer) - MOST_DRIFT > max(Fraction(1), abs(exact)):
            return f"not yet. {BEYOND_ONE}"
        if step.role != "prediction":
            return None
        digit = last_digit(answer, places_for(step, answer, self.calculation)) or 0
        spread, moved = self.calculation.spreads[step.counts_in], abs(answer - exact)
        if moved <= max(digit, MOST_DRIFT * spread, abs(exact) / 10**13):
            return None
        advice = "Keep more digits in the steps before it, above all in the slope"
        if len(step.ways) > 1:
            advice += (
                f", or predict from the means, with {self.calculation.in_symbols(step.ways[1])}"
            )
        return (
            "not yet. Your method is sound, but rounding has carried the answer far from "
            f"{number(exact)}. {advice}."
        )

    def _diagnose(self, step: Step, box: Box, values: list[Fraction]) -> tuple[str, list[str]]:
        def gives(value: Fraction) -> bool:
            return any(self._rounds_to(box, value, answer) for answer in values)

        try:
            due = self.theirs.likeliest(step.ways[0], box.row)
        except ArithmeticError:
            due = self.calculation.in_row(*box)
        causes = (
            slips.named(self.theirs, box, gives)
            or [cause for answer in values for cause in slips.general(due, answer, gives)][:1]
        )
        column = step.column if step.column in self.calculation.table else None
        rows = range(1, int(self.calculation.value("n")) + 1) if column else ()
        if column and all(Box(column, row) in self.theirs.written for row in rows):
            return "not yet. It is not the total of your rows, so add the column up again.", []
        if column and not causes:
            causes = slips.in_rows(self.theirs, column, values[0])
        if len(causes) == 1:
            return f"not yet. It looks as if {causes[0]}.", causes
        if causes:
            return f"not yet. More than one slip gives this: maybe {'; or '.join(causes)}.", causes
        if any(is_roughly(value, due) for value in values):
            few = step.role != "working" or abs(due) < Fraction(1, 10)
            places = "3 significant figures" if few else "2 decimal places"
            return f"very close. Check the last digit, and round to {places} or more.", []
        if column and column not in self.calculation.data:
            return "not yet. Go through the table of working, to find the row that is out.", []
        return "not yet. Go through this step's arithmetic again.", []
