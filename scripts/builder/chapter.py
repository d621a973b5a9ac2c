"""The names that a page can use between {{ and }}, or in an `exec="on"` block."""

import inspect
from fractions import Fraction
from functools import cache
from typing import Any

import msgspec

import linreg
from book import tables, widgets
from book.markup import Html
from book.maths import together
from book.valleys import valleys
from book.widgets.figure import FigureOptions
from builder import ROOT, cells, diagrams, figures, questions
from linreg import reading, text, working
from linreg.calculations import calculation
from linreg.line import Line
from linreg.table import Table, limits

DATA = ROOT / "docs" / "data"


class Data:
    """A data set with its best line. `.slope`, `.sxy`, `.predict(x)` and the like are exact."""

    def __init__(self, table: Table) -> None:
        self.x, self.y, self.x_label, self.y_label = table[:4]
        self.line = linreg.fit(self.x, self.y)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.line.exact, name)

    @property
    def setup(self) -> dict[str, Any]:
        return {"x": self.x, "y": self.y, "x_label": self.x_label, "y_label": self.y_label}

    @property
    def touched(self) -> list[str]:
        """The points that lie exactly on the line."""
        points = zip(self.x, self.y, self.residuals, strict=True)
        return [f"({x}, {y})" for x, y, miss in points if not miss]

    def plot(self, *lines: Any, **options: Any) -> linreg.Plot:
        labels: dict[str, Any] = {"x_label": self.x_label, "y_label": self.y_label}
        return linreg.plot(self.x, self.y, *lines, **labels | options)

    def score(self, slope: object, intercept: object) -> float:
        """The SSE of any line."""
        return linreg.sse(self.x, self.y, slope=slope, intercept=intercept)

    def table(self) -> Html:
        return tables.data_table(self.line.exact, self.x_label, self.y_label)

    def steps(
        self, method: working.Method = "deviations", letters: str = "mx+c"
    ) -> list[working.Stage]:
        return working.steps(self.line, method, text.NOTATIONS[letters])


def data(x: list[Any], y: list[Any], x_label: str = "x", y_label: str = "y") -> Data:
    return Data(Table(x, y, x_label, y_label))


@cache
def real(name: str) -> Data:
    return Data(linreg.load(name))


def widget(kind: str, name: str, of: Data | None = None, **setup: Any) -> Html:
    """Any widget. A figure's axes fit the data unless `x_range` and `y_range` say otherwise."""
    options = widgets.options_of(kind)
    if of and issubclass(options, FigureOptions):
        setup = figures.roomy_ranges(of.line) | setup
    setup = {"id": f"widget-{name}", **(of.setup if of else {}), **setup}
    msgspec.convert(setup, options)  # Refuses a wrong value. Drawing it refuses a wrong name.
    return widgets.render(kind, setup)


def source(function: Any) -> Html:
    """A function as it stands in its file, without its docstring."""
    before, _, after = inspect.getsource(function).split('"""', 2)
    return cells.listing(before.rstrip() + after)


@cache
def _shared() -> dict[str, Any]:
    examples = {
        path.stem.title(): Data(linreg.read_table(path.read_text(encoding="utf-8")))
        for path in DATA.glob("*.csv")
    }
    helpers: list[Any] = [data, real, widget, source, Fraction, valleys, Line]
    helpers += [figures.figure, figures.gallery, figures.table, questions.exercise]
    helpers += [diagrams.from_intercept, diagrams.votes, diagrams.rectangles, diagrams.mean_square]
    helpers += [diagrams.line_and_misses, diagrams.rise_over_run, diagrams.coded_line]
    helpers += [tables.grid_table, tables.working_list, calculation]
    helpers += [text.number, text.fixed, text.equation, together, working.residual_grid]
    modules = {
        "linreg": linreg,
        "reading": reading,
        "text": text,
        "working": working,
        "limits": limits,
    }
    return examples | modules | {helper.__name__: helper for helper in helpers}


def names() -> dict[str, Any]:
    return dict(_shared())
