"""The choices that make the reader's table into a lab graph, and the controls for them."""

from fractions import Fraction
from functools import lru_cache

from book.entry.source import Source
from book.markup import Child, Html, tag
from book.maths import symbols
from book.parts import button, buttons, fold, note
from book.results import report
from book.results.changes import FUNCTIONS, Change
from book.results.graphs import Graph, Look
from book.results.record import Record
from book.widgets.base import Event
from book.widgets.own_table import OwnTable
from linreg import reading
from linreg.line import Fit
from linreg.text import NOTATIONS, Notation
from linreg.typed import meanings
from linreg.values import DataError

SCALINGS = {"": "No scaling", "divide": "Divide by", "multiply": "Multiply by"}
LINES = {"": "Free to cross anywhere", "origin": "Through the origin"}
AXES = {"": "Close around the points", "zero": "Include zero"}
NOT_A_NUMBER = "Type one plain number, like 6.5 or 1200."
LONGEST_NAME, LONGEST_TITLE = 60, 120

# For each axis, the fields that make its quantity, and those whose numbers are in that quantity.
MAKING = {a: (f"{a}_scale", f"{a}_by", f"{a}_name", f"{a}_unit", f"{a}_then") for a in "xy"}
MEASURED = {"x": ("x_from", "x_to", "at"), "y": ("y_from", "y_to", "at_y")}
CHOICES = ("line", "title", "axes", *MAKING["x"], *MAKING["y"], *MEASURED["x"], *MEASURED["y"])


class LabGraph(OwnTable):
    about_the_table = (*OwnTable.about_the_table, *CHOICES)

    @property
    def record(self) -> Record:
        """Raises `DataError` if the table cannot be read, changed or fitted."""
        changes = self._change("x"), self._change("y")
        return _record(self.source, changes, self.fields.get("line") == "origin")

    @property
    def line(self) -> Fit:
        """The fit, with the digits for whatever the reader has asked of it."""
        return _with_digits(self.record.line, (*self.asked("at"),), (*self.asked("at_y"),))

    @property
    def notation(self) -> Notation:
        return NOTATIONS.get(self.fields.get("notation", ""), NOTATIONS["mx+c"])

    @property
    def graph(self) -> Graph:
        return self._graph_and_fault()[0]

    def asked(self, name: str) -> list[Fraction]:
        """The number typed in a field, in a list that is empty unless there is just one."""
        typed = self.fields.get(name, "").strip()
        return _one_number(typed, self.record.labels["y" in name]) if typed else []

    def on_set(self, event: Event) -> None:
        """What was chosen for a quantity goes where that quantity goes."""
        before = self._columns() if event.name in ("x", "y", "header", "sideways") else None
        super().on_set(event)
        if before is not None:
            self._follow_columns(before)
        for axis in "xy":
            if event.name in (f"{axis}_scale", f"{axis}_by", f"{axis}_then"):
                self._take(MEASURED[axis])
        if event.name in ("at", "at_y") and (answer := self.answer(event.name)):
            self.effects["say"] = answer[1]

    def on_tap(self, event: Event) -> None:
        row = self.graph.tapped(*map(float, event.value.split()))
        if row is not None:
            self.pick(row)

    def answer(self, name: str) -> tuple[bool, str] | None:
        """The line's answer to the x in "at" or the y in "at_y", and whether to trust it."""
        find = report.prediction if name == "at" else report.read_back
        return next((find(self.record, typed) for typed in self.asked(name)), None)

    def answer_shown(self, name: str) -> Child:
        if not (answer := self.answer(name)):
            return note("info", NOT_A_NUMBER) if self.fields.get(name, "").strip() else None
        inside, words = answer
        return note("good" if inside else "warn", symbols(words))

    def lab_controls(self, fault: str | None) -> Html:
        """One fold. It stays while a `fault` stops the fit, since it may hold the cure."""
        picture = note("warn", fault) if fault else Html(self.graph.small(self.picked))
        return fold(
            "Make a lab graph",
            tag("div", picture, class_="preview"),
            self._quantity("x", self.table.x_label),
            self._quantity("y", self.table.y_label),
            self._layout(None if fault else self._graph_and_fault()[1]),
            buttons(self._choice("line", "The line", LINES)),
            tag("div", None if fault else self._outcome()),
            id=self.id("lab"),
            class_="fold lab screen-only",
        )

    def _outcome(self) -> Child:
        record, line = self.record, self.line
        advice = reading.origin(line) if record.through_origin else None
        return [
            tag("p", advice and symbols(advice), class_="meaning"),
            tag("p", symbols(reading.slope_error(line, *record.labels))),
            buttons(self.entry("at_y", f"Find x when “{record.table.y_label}” is")),
            tag("div", self.answer_shown("at_y")),
            buttons(button("Print the lab record", "print", class_="primary")),
        ]

    def _quantity(self, axis: str, label: str) -> Html:
        scale, by, name, unit, then = MAKING[axis]
        usual = self._change(axis).usual_name_and_unit(label)
        unread = f"{axis} is not scaled yet. Type one plain number other than 0, like 20."
        functions = {key: function.title for key, function in FUNCTIONS.items()}
        return fold(
            f"Change {axis}: {label}",
            buttons(
                self._choice(scale, f"Scale {axis}", SCALINGS),
                self.entry(by, "This number") if self.fields.get(scale) else None,
            ),
            tag("div", None if self._scaling(axis) else note("warn", unread)),
            buttons(
                self.entry(name, "Call it", placeholder=usual[0], maxlength=LONGEST_NAME),
                self.entry(unit, "Its unit", placeholder=usual[1], maxlength=LONGEST_NAME),
            ),
            buttons(self._choice(then, "Then", functions)),
            id=self.id(f"change-{axis}"),
        )

    def _layout(self, fault: str | None) -> Html:
        ranges = [
            buttons(
                self.entry(f"{axis}_from", f"{axis} from"), self.entry(f"{axis}_to", f"{axis} to")
            )
            for axis in "xy"
        ]
        return fold(
            "Title and axes",
            buttons(self.entry("title", "Title", maxlength=LONGEST_TITLE)),
            buttons(self._choice("axes", "Axes", AXES)),
            ranges,
            tag("div", note("warn", fault) if fault else None),
            id=self.id("layout"),
        )

    def _choice(self, name: str, label: str, options: dict[str, str]) -> Html:
        return self.menu(name, label, options, self.fields.get(name, ""))

    def _change(self, axis: str) -> Change:
        scale, _, name, unit, then = (self.fields.get(f, "").strip() for f in MAKING[axis])
        function = FUNCTIONS.get(then, FUNCTIONS[""])
        return Change(scale == "divide", self._scaling(axis) or Fraction(1), name, unit, function)

    def _scaling(self, axis: str) -> Fraction | None:
        """The number to scale by. One that is half typed must not take the results away."""
        typed = self.fields.get(f"{axis}_by", "").strip()
        if not (typed and self.fields.get(f"{axis}_scale")):
            return Fraction(1)
        return next(iter(_one_number(typed)), None)

    def _graph_and_fault(self) -> tuple[Graph, str | None]:
        """Ranges that cannot be used are set aside, with the reason."""
        plain = Look(self.fields.get("title", "").strip(), self.fields.get("axes") == "zero")
        graph = Graph(self.record, plain, self.line.equation(self.notation), self.notation)
        try:
            x_ends, y_ends = ((self._end(axis, "from"), self._end(axis, "to")) for axis in "xy")
            ranged = graph._replace(look=plain._replace(x_ends=x_ends, y_ends=y_ends))
            ranged.axes()
        except DataError as error:
            return graph, str(error)
        return ranged, None

    def _end(self, axis: str, end: str) -> Fraction | None:
        if not self.fields.get(f"{axis}_{end}", "").strip():
            return None
        if not (typed := self.asked(f"{axis}_{end}")):
            raise DataError(f"“{axis} {end}” cannot be read. {NOT_A_NUMBER}")
        return typed[0]

    def _columns(self) -> list[tuple[int, str]]:
        """The position and name of x and of y, once both are known."""
        try:
            return [(i, self.source.raw.names[i]) for i in self.source.columns]
        except DataError:
            return []

    def _follow_columns(self, before: list[tuple[int, str]]) -> None:
        chosen = [self._take(MAKING[axis] + MEASURED[axis]) for axis in "xy"]
        for axis, column in zip("xy", self._columns(), strict=False):
            if column in before:
                choices = zip(
                    MAKING[axis] + MEASURED[axis], chosen[before.index(column)], strict=True
                )
                self.fields.update({name: value for name, value in choices if value})

    def _take(self, names: tuple[str, ...]) -> list[str]:
        """Empty these fields, and return what they held."""
        return [self.fields.pop(name, "") for name in names]


def _one_number(typed: str, label: str = "") -> list[Fraction]:
    numbers = set(meanings(typed, label))
    return list(numbers) if len(numbers) == 1 else []


_with_digits = lru_cache(maxsize=1)(Fit.with_digits_for)


@lru_cache(maxsize=1)
def _record(source: Source, changes: tuple[Change, Change], through_origin: bool) -> Record:
    x, y = (change._replace(name="", unit="") for change in changes)
    return _unnamed_record(source, (x, y), through_origin).renamed(changes)


@lru_cache(maxsize=1)
def _unnamed_record(source: Source, changes: tuple[Change, Change], through_origin: bool) -> Record:
    """Typing a name changes no number."""
    return Record(*source.whole, changes, through_origin)
