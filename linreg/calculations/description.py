"""What a calculation is made of. Shown working, marking and hints all read this one description."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

from linreg.calculations import formulas
from linreg.text import MX_C, Notation
from linreg.values import Column


class Step(NamedTuple):
    """One number to find, or one column of the table.

    Each of `ways` is a sound formula for it, and each of `slips` a known wrong one, under the
    words that describe it. A calculation drops those that need something it does not have.
    `hints` may hold {formula}, {numbers} or an earlier name in braces.
    """

    name: str
    label: str
    title: str  # Its heading in the working. Neighbours with one title share the heading.
    ways: tuple[str, ...]
    slips: Mapping[str, str] = {}
    hints: tuple[str, ...] = ()
    role: Literal["working", "result", "prediction"] = "working"
    counts_in: str = ""  # "x" or "y", if it is an amount of one of them.
    says: str = ""  # Words to show in place of the formula's symbols.
    lines: tuple[str, ...] = ()  # Working that leads up to the formula.

    @property
    def column(self) -> str | None:
        """The column of the table that this is the total of."""
        return formulas.totalled(self.ways[0])

    def plus(self, *ways: str, slips: Mapping[str, str] | None = None) -> "Step":
        """The same step, with more ways to get it right or wrong."""
        return self._replace(ways=(*self.ways, *ways), slips={**self.slips, **(slips or {})})


class Equation(NamedTuple):
    """A line to write out once its steps are done, with the digits to predict across `reach`."""

    title: str
    slope: str
    intercept: str | None
    reach: Sequence[Fraction]
    notation: Notation | None = None  # If the reader's choice of letters does not apply.
    remark: str = ""
    places: int = 2  # The fewest that it has.


@dataclass(frozen=True)
class Calculation:
    """Givens, perhaps a table, and steps that each use only what comes before them.

    The steps named in `asks` are shown and asked for. The rest serve other ways and slips.
    """

    task: str
    givens: Mapping[str, Fraction]
    steps: Sequence[Step]
    asks: Sequence[str]
    data: Mapping[str, Column] = field(default_factory=dict)
    columns: Sequence[Step] = ()  # Columns that can be worked out from the data.
    table: Sequence[str] = ()  # The columns that the table of working has.
    equations: Sequence[Equation] = ()
    symbols: Mapping[str, str] = field(default_factory=dict)  # Where `symbol` would not guess.
    spreads: Mapping[str, Fraction] = field(default_factory=dict)  # How widely x and y range.
    labels: Mapping[str, str] = field(default_factory=dict)  # What x and y stand for.
    stated: Sequence[str] = ()  # The givens, as a question would print them.
    notes: Sequence[str] = ()  # What the givens leave open.

    @cached_property
    def step(self) -> dict[str, Step]:
        """Every step and column by name, with the ways it has here. The first is the one shown."""
        found = {column.name: column for column in self.columns}
        known = {*self.givens, *self.data, *found}
        on_page = {*self.givens, *self.table, *self.asks}
        for step in self.steps:
            ways = [way for way in step.ways if known.issuperset(formulas.names(way))]
            ways.sort(key=lambda way: not on_page.issuperset(formulas.names(way)))
            found[step.name] = step._replace(ways=tuple(ways))
            known.add(step.name)
        return found

    @property
    def asked(self) -> list[Step]:
        """The steps that a reader works out, in order."""
        return [self.step[step.name] for step in self.steps if step.name in self.asks]

    @property
    def answers(self) -> dict[str, Fraction]:
        """The exact answer to each of them."""
        return {step.name: self.value(step.name) for step in self.asked}

    @cached_property
    def heads(self) -> dict[str, str]:
        """The heading of each column of the table."""
        return {name: self.symbol(name) for name in self.table}

    @cached_property
    def needs(self) -> dict[str, tuple[str, ...]]:
        """For each column, the single numbers that it is worked out from."""
        found: dict[str, tuple[str, ...]] = dict.fromkeys(self.data, ())
        for column in self.columns:
            names = formulas.names(column.ways[0])
            found[column.name] = tuple({n: n for name in names for n in found.get(name, [name])})
        return found

    def slips(self, name: str) -> dict[str, str]:
        """Those of a step's slips that can be made here."""
        earlier = self.step if self.is_column(name) else takewhile(name.__ne__, self.step)
        known = {*self.givens, *self.data, *earlier}
        slips = self.step[name].slips.items()
        return {words: way for words, way in slips if known.issuperset(formulas.names(way))}

    def has(self, name: str) -> bool:
        """Whether the name is given, or can be worked out."""
        return name in self.givens or name in self.step

    def with_given(self, name: str, value: Fraction) -> "Calculation":
        """The same calculation from a different start."""
        changed = replace(self, givens={**self.givens, name: value})
        vars(changed)["step"] = self.step  # The ways are the same, and slow to sort out again.
        return changed

    def is_column(self, name: str) -> bool:
        """Whether the name stands for a number in every row."""
        return name in self.needs

    def value(self, name: str) -> Fraction:
        """The exact value of a given or a step."""
        if name not in self._values:
            self._values[name] = self.worked_out(self.step[name].ways[0])
        return self._values[name]

    def in_row(self, name: str, row: int) -> Fraction:
        """The exact value in a row, counted from 1. A single number is the same in every row."""
        return self.column(name)[row - 1] if self.is_column(name) else self.value(name)

    def worked_out(self, formula: str) -> Fraction:
        """The exact value of any formula."""
        if column := formulas.totalled(formula):
            return self.column(column).total
        known = {name: self.value(name) for name in formulas.names(formula)}
        return Fraction(formulas.evaluate(formula, known))

    def column(self, name: str) -> Column:
        """The exact values of a column."""
        if name not in self._columns:
            self._columns[name] = self.column_from(name, self.value, self.column)
        return self._columns[name]

    def column_from(
        self, name: str, value: Callable[[str], Fraction], column: Callable[[str], Column]
    ) -> Column:
        """A column, worked out from any version of the values and columns before it."""
        way = self.step[name].ways[0]
        known = {n: column(n) if self.is_column(n) else value(n) for n in formulas.names(way)}
        result: Column = formulas.evaluate(way, known)
        return result

    def symbol(self, name: str, notation: Notation = MX_C) -> str:
        """How a name is written: Σx² for sum_xx, x̄ for mean_x, and so on."""
        if name in self.symbols:
            return self.symbols[name]
        if name in self.step and self.is_column(name):
            return self.in_symbols(self.step[name].ways[0], notation)
        return symbol(name, notation)

    def in_symbols(self, formula: str, notation: Notation = MX_C) -> str:
        """A formula as the book prints it."""
        if (formula, notation) not in self._printed:
            symbols = {name: self.symbol(name, notation) for name in formulas.names(formula)}
            self._printed[formula, notation] = formulas.in_symbols(formula, symbols)
        return self._printed[formula, notation]

    @cached_property
    def _printed(self) -> dict[tuple[str, Notation], str]:
        return {}

    @cached_property
    def _values(self) -> dict[str, Fraction]:
        return dict(self.givens)

    @cached_property
    def _columns(self) -> dict[str, Column]:
        return dict(self.data)


def symbol(name: str, notation: Notation = MX_C) -> str:
    """The usual symbol for a name.

    >>> symbol("sum_xx"), symbol("sxy"), symbol("sd_y"), symbol("slope")
    ('Σx²', 'Sxy', 'σy', 'm')
    """
    x, y = notation.x, notation.y
    fixed = {"x": x, "y": y, "at": x, "at_y": y, "prediction": notation.y_hat, "prediction_x": x}
    fixed |= {"slope": notation.slope, "intercept": notation.intercept, "divisor": "n"}
    if name in fixed:
        return fixed[name]
    if re.fullmatch("s[xyuv]{2}", name):
        return name.title()
    kind, _, letters = name.partition("_")
    letters = re.sub(r"(.)\1", r"\1²", letters).translate({ord("x"): x, ord("y"): y})
    written = {"sum": f"Σ{letters}", "mean": f"{letters}\N{COMBINING MACRON}", "sd": f"σ{letters}"}
    return written.get(kind, name)
