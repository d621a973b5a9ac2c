"""The numbers that a reader had in hand at each point of their working."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from linreg.calculations import Calculation, formulas
from linreg.marking.rounding import MOST_ROWS, PLACES, jotted, jotted_rows, row_places, total_limits
from linreg.marking.routes import Route, Style
from linreg.values import Column, exact

Habit = int | None  # What we cannot see was rounded by habit: to so many places, or not at all.
USUAL_WAYS = 2  # Of a step's formulas, those that every route through tiny data is tried on.
MOST_MIXTURES = 32  # Of typed and exact values in one formula. More is only ever many slips.


class Box(NamedTuple):
    """Where an answer goes: a step, or a column and a row counted from 1."""

    name: str
    row: int = 0


# The least and the most that a formula can give. They differ only for a total of rounded rows.
Range = tuple[Fraction, Fraction]


class Paper:
    """Boxes are `written` in order, each with the values that later steps may have used."""

    def __init__(self, calculation: Calculation, styles: list[Style]) -> None:
        self.calculation = calculation
        self.written: dict[tuple[str, int], list[Fraction]] = {}
        self._unwritten: dict[tuple[str, int, Habit], list[Fraction]] = {}
        self._columns: dict[tuple[object, ...], Column] = {}
        self._routes = [Route(calculation, self.written, style) for style in styles]

    def results(self, box: Box) -> Iterator[Range]:
        """All that the box could fairly hold, the likeliest first."""
        ways = self.calculation.step[box.name].ways
        open_ways = [way for way in ways if self._is_open(way, box.row)]
        for habit in None, *PLACES:
            for way in ways if habit is None else open_ways:
                try:
                    yield from self._results(way, box.row, habit)
                except ArithmeticError:
                    continue
        for route, way in product(() if box.row else self._routes, ways[:USUAL_WAYS]):
            with suppress(ArithmeticError):
                yield from [(value, value) for value in route.results(way)]

    def likeliest(self, formula: str, row: int = 0, habit: Habit = None) -> Fraction:
        """What a formula gives from the reader's own numbers."""
        if column := formulas.totalled(formula):
            if habit is None or column in self.calculation.data or self._is_long(column):
                return self.column(column).total
            return jotted_rows(self.column(column, habit), habit).total
        return _evaluate(formula, self._known(formulas.names(formula), row, habit), habit)

    def slipped(self, formula: str, row: int) -> Iterator[Fraction]:
        """What a wrong formula gives, from their numbers or from the exact ones."""
        yield self.likeliest(formula, row)
        names = formulas.names(formula)
        if self._is_open(formula, row) and self._matters(PLACES[0], names, row):
            yield self.likeliest(formula, row, PLACES[0])
        held = {name: self._held(name, row, None) for name in names}
        if sum(map(len, held.values())) > len(held):
            yield _evaluate(formula, {name: values[-1] for name, values in held.items()}, None)

    def column(self, name: str, habit: Habit = None) -> Column:
        """A column, worked out from the reader's own means."""
        return self._column(name, self._known(self.calculation.needs[name], 0, habit), habit)

    def _results(self, way: str, row: int, habit: Habit) -> Iterator[Range]:
        if column := formulas.totalled(way):
            yield from self._totals(column, habit)
            return
        names = formulas.names(way)
        if habit is None or "√" in way or self._matters(habit, names, row):
            for known in self._mixtures(names, row, habit):
                try:
                    for value in _outcomes(way, known, habit):
                        yield value, value
                except ArithmeticError:
                    continue

    def _is_open(self, way: str, row: int) -> bool:
        """Whether the way leaves anything to habit: a root, or a number that was not typed."""
        if column := formulas.totalled(way):
            return bool(self.calculation.needs[column]) and not self._is_long(column)
        steps, written = self.calculation.step, self.written
        return "√" in way or any(
            name in steps and (name, row) not in written and (name, 0) not in written
            for name in formulas.names(way)
        )

    def _matters(self, habit: Habit, names: tuple[str, ...], row: int) -> bool:
        return self._known(names, row, habit) != self._known(names, row, None)

    def _is_long(self, column: str) -> bool:
        return len(self.calculation.column(column)) > MOST_ROWS

    def _known(self, names: tuple[str, ...], row: int, habit: Habit) -> dict[str, Fraction]:
        return {name: self._held(name, row, habit)[0] for name in names}

    def _mixtures(
        self, names: tuple[str, ...], row: int, habit: Habit
    ) -> list[dict[str, Fraction]]:
        held = [self._held(name, row, habit) for name in names]
        choices = list(islice(product(*held), MOST_MIXTURES))
        if len(choices) == MOST_MIXTURES:  # Never lose all unrounded, or all exact.
            choices += [tuple(values[: k + 1][-1] for values in held) for k in (1, 2, 3)]
        return [dict(zip(names, choice, strict=True)) for choice in choices]

    def _held(self, name: str, row: int, habit: Habit) -> list[Fraction]:
        """The values that the reader may have used for a name."""
        if row and not self.calculation.is_column(name):
            row = 0
        if (name, row) in self.written:
            return self.written[name, row]
        if (name, row, habit) not in self._unwritten:
            self._unwritten[name, row, habit] = self._guess(Box(name, row), habit)
        return self._unwritten[name, row, habit]

    def _guess(self, box: Box, habit: Habit) -> list[Fraction]:
        """What was not typed was still worked out, and perhaps rounded if it went on paper."""
        if box.name not in self.calculation.step:
            return [self.calculation.in_row(*box)]
        ways = self.calculation.step[box.name].ways
        value = self.likeliest(ways[0], box.row, habit)
        on_paper = box.row or box.name in self.calculation.asks or box.name.startswith("mean_")
        if on_paper and habit is not None:
            return [jotted(value, habit)]
        values = [value]
        for way in ways[1:] if on_paper else ():
            with suppress(ArithmeticError):
                values.append(self.likeliest(way))
        return distinct(*values, self.calculation.in_row(*box))

    def _totals(self, name: str, habit: Habit) -> Iterator[Range]:
        exactly = self.calculation.column(name)
        if name in self.calculation.data:
            yield exactly.total, exactly.total
            return
        rows = {row for _, row in self.written if row}  # These count as the reader has them.
        own = sum(self._held(name, row, habit)[0] for row in rows)
        fewest = row_places(exactly)
        for known in self._mixtures(self.calculation.needs[name], 0, habit):
            column = self._column(name, known, habit)
            if rows:
                rest = [value for row, value in enumerate(column.whole, 1) if row not in rows]
                low, high = total_limits(Column(rest, column.scale), fewest)
                yield own + low, own + high
            yield total_limits(column, fewest)

    def _column(self, name: str, known: dict[str, Fraction], habit: Habit) -> Column:
        """The column, from earlier columns that were rounded by habit."""
        needs = self.calculation.needs[name]
        if not needs:
            return self.calculation.column(name)

        def earlier(need: str) -> Column:
            column = self._column(need, known, habit)
            return column if need in self.calculation.data else jotted_rows(column, habit)

        key = name, habit, *(known[need].as_integer_ratio() for need in needs)
        if key not in self._columns:
            is_exact = habit is None and all(known[n] == self.calculation.value(n) for n in needs)
            self._columns[key] = (
                self.calculation.column(name)
                if is_exact
                else self.calculation.column_from(name, known.__getitem__, earlier)
            )
        return self._columns[key]


def distinct(*values: Fraction) -> list[Fraction]:
    """Each value once, in order."""
    return list({value.as_integer_ratio(): value for value in values}.values())


def _evaluate(formula: str, known: dict[str, Fraction], habit: Habit) -> Fraction:
    return exact(formulas.evaluate(formula, known, lambda v: jotted(formulas.root(v), habit)))


def _outcomes(formula: str, known: dict[str, Fraction], habit: Habit) -> Iterator[Fraction]:
    """A root may be rounded after it is taken, or before, as a variance often is."""
    yield _evaluate(formula, known, habit)
    if habit is not None and "√" in formula:
        yield exact(formulas.evaluate(formula, known, lambda v: formulas.root(jotted(v, habit))))
