"""A calculation set out as it would be in an exam, and hints towards it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import Literal, NamedTuple

from linreg import text
from linreg.calculations import Calculation, Step, calculation, digits, formulas
from linreg.calculations.description import Equation
from linreg.calculations.digits import Digits
from linreg.grids import Grid, aligned, grid_of
from linreg.grids import residual_grid as residual_grid
from linreg.line import Fit
from linreg.text import MINUS, MX_C, Notation

Method = Literal["deviations", "sums"]
METHODS: dict[Method, str] = {"deviations": "Deviations from the means", "sums": "Raw sums"}
LONGEST_LINE = 64  # Past this, each side of an equation gets a line of its own.


class Stage(NamedTuple):
    """A heading, then a table if the stage needs one, then lines of arithmetic."""

    title: str
    lines: list[str]
    grid: Grid | None = None


def steps(
    line: Fit,
    method: Method = "deviations",
    notation: Notation = MX_C,
    most: int | None = None,
    at: object = None,
) -> list[Stage]:
    """The working from a fit's data to its equation, and on to a prediction `at` some x."""
    fit = line.exact
    kind = "origin" if fit.through_origin else method
    work = calculation(kind, {"x": fit.x, "y": fit.y, "at": at})
    equations = [equation._replace(places=line.fewest_places) for equation in work.equations]
    return shown(replace(work, equations=equations), notation, most)


def shown(work: Calculation, notation: Notation = MX_C, most: int | None = None) -> list[Stage]:
    """The whole working. Its table shows at most `most` rows."""
    writer, stages = _Writer(work, notation), []
    first_total = next((step for step in work.asked if step.column), None)
    for title, group in groupby(work.asked, key=lambda step: step.title):
        together = list(group)
        grid = writer.grid(most) if first_total in together else None
        stages.append(Stage(title, writer.lines(together), grid))
        done = [step.name for step in together]
        stages += [writer.equation(e) for e in work.equations if (e.intercept or e.slope) in done]
    return stages


def hints(work: Calculation, name: str) -> list[str]:
    """A step's hints, from the gentlest to the one with the numbers filled in."""
    return _Writer(work, MX_C).hints(work.step[name]) if name in work.step else []


def as_text(working: Sequence[Stage]) -> str:
    """The stages as plain text, for a terminal or a cell."""
    parts = []
    for position, stage in enumerate(working, start=1):
        table = aligned(stage.grid) if stage.grid else []
        parts.append("\n   ".join([f"{position}. {stage.title}", *table, *stage.lines]))
    return "\n\n".join(parts)


class _Writer:
    def __init__(self, work: Calculation, notation: Notation) -> None:
        self.work, self.notation, self.digits = work, notation, Digits(work)

    def lines(self, together: list[Step]) -> list[str]:
        if all(self._symbol(step) == self._formula(step) for step in together):  # Plain totals.
            totals = [f"{self._symbol(step)} {self._result(step, True)}" for step in together]
            return [", ".join([f"n = {self.digits.text('n')}", *totals])]
        return [line for step in together for line in (*step.lines, *self._worked(step))]

    def grid(self, most: int | None) -> Grid:
        work = self.work
        columns = [work.column(name) for name in work.table]
        grid = grid_of(
            [work.symbol(name, self.notation) for name in work.table],
            [list(islice(column, most)) for column in columns],
            [column.total for column in columns],
            [name in work.data for name in work.table],
            self.digits.in_fractions,
        )
        totals = dict(zip(work.table, grid.totals, strict=True))
        if not self.digits.in_fractions:  # A total is written as the next lines use it.
            totals |= {s.column: self._total(s) for s in work.asked if s.column}
        shown = ["" if name == "year" else totals[name] for name in work.table]
        return grid._replace(totals=shown, hidden=len(columns[0]) - len(grid.rows))

    def equation(self, line: Equation) -> Stage:
        slope = self.work.value(line.slope)
        intercept = self.work.value(line.intercept) if line.intercept else 0
        notation = line.notation or self.notation
        written = text.equation(slope, intercept, notation, line.reach, line.places)
        return Stage(line.title, [written + line.remark])

    def hints(self, step: Step) -> list[str]:
        last = "Start with {numbers} + …" if step.column else "Work out {numbers}."
        fills = {name: self.digits.term(name) for name in self._inputs(step)}
        fills |= {"formula": self._formula(step), "numbers": self._numbers(step)}
        templates = step.hints if len(step.hints) > 1 else (*step.hints, last)
        return [hint.format_map(fills) for hint in templates]

    def _worked(self, step: Step) -> list[str]:
        """Symbol = formula = numbers = result, with ≈ wherever something was rounded."""
        if step.lines and step.ways[0] in self.work.givens:  # A choice, which its lines explain.
            return []
        sides, is_exact = [f"{self._symbol(step)} = {self._formula(step)}"], True
        if not step.column:
            is_exact = all(map(self.digits.is_exact, self._inputs(step)))
            if (numbers := self._numbers(step)) != self.digits.term(step.name):
                sides.append(f"{'=' if is_exact else '≈'} {numbers}")
            sides += self._divided(step.ways[0]) if is_exact else []
        sides[-1] += f" {self._result(step, is_exact)}"
        return [whole] if len(whole := " ".join(sides)) <= LONGEST_LINE else sides

    def _divided(self, way: str) -> list[str]:
        """One more side, if the formula divides one bracket by another and both come out short."""
        match formulas.last_operation(way):
            case (over, "÷", under) if over.endswith(")") and under.startswith("("):
                top, bottom = (text.term(self.work.worked_out(half)) for half in (over, under))
                return [f"= {top} ÷ {bottom}"] if len(top + bottom) < 24 else []
        return []

    def _result(self, step: Step, follows_exactly: bool) -> str:
        value, written = self.work.value(step.name), self.digits.text(step.name)
        if not (follows_exactly and self.digits.is_exact(step.name)):
            return f"≈ {written}"
        if "/" in written:
            return f"= {written} ≈ {digits.decimal(value, self.digits.places(step.name))}"
        if self.digits.in_fractions and "." in written and step.role == "result":
            return f"= {str(value).replace('-', MINUS)} = {written}"
        return f"= {written}"

    def _total(self, step: Step) -> str:
        written = self.digits.text(step.name)
        return digits.cell(self.work.value(step.name), None) if "/" in written else written

    def _symbol(self, step: Step) -> str:
        return self.work.symbol(step.name, self.notation)

    def _formula(self, step: Step) -> str:
        return step.says or self.work.in_symbols(step.ways[0], self.notation)

    def _inputs(self, step: Step) -> tuple[str, ...]:
        return () if step.column else formulas.names(step.ways[0])

    def _numbers(self, step: Step) -> str:
        """The formula with its numbers put in. For a total, that is the first two rows."""
        if step.column:
            rows = range(min(2, len(self.work.column(step.column))))
            return " + ".join(self._in_row(step.column, row) for row in rows)
        known = {name: self.work.value(name) for name in self._inputs(step)}
        return formulas.in_numbers(step.ways[0], known, self.digits.term)

    def _in_row(self, name: str, row: int) -> str:
        if name in self.work.data:
            return text.term(self.work.data[name][row])
        if not self.work.is_column(name):
            return self.digits.term(name)
        way = self.work.step[name].ways[0]
        numbers = formulas.in_numbers(way, {}, lambda need: self._in_row(need, row))
        return f"({numbers})" if " − " in way else numbers
