"""The reader's own question: whatever it gives, worked out or marked."""

from book.markup import Child, Html, join, tag
from book.maths import symbols
from book.parts import button, buttons, note
from book.tables import given_figures
from book.widgets.base import Event, Json, Widget
from book.widgets.hand_work import HandWork, HandWorkOptions, rehearse
from linreg.calculations import KINDS, Calculation, Given
from linreg.values import DataError

LONGEST = 2000  # Characters in one box.
EXAMPLES = {
    "numbers": "Like 12 15 19.5",
    "pairs": "Like (6, 14), (8, 6)",
    "lines": "Like 2x + 3y = 6, one on each line",
}


class OwnQuestion(Widget):
    """`state["posed"]` is the question as it stood when the reader last asked for something."""

    def start(self) -> Json:
        return {"posed": None, "wanted": "working", "attempt": None}

    @property
    def kind(self) -> str:
        return self.fields.get("kind", "deviations")

    @property
    def question(self) -> Json:
        givens = {given.name: self.fields.get(given.name, "") for given in KINDS[self.kind].givens}
        return {"kind": self.kind, "givens": givens}

    def on_ask(self, event: Event) -> None:
        if self.state["posed"] != self.question and self.state["attempt"]:
            # The answers may still be wanted, if a figure was only mended. Their marks are not.
            self.state["attempt"] = {"fields": self.state["attempt"]["fields"]}
        self.state |= {"posed": self.question, "wanted": event.name or self.state["wanted"]}
        try:
            self.effects["say"] = f"{self._calculation().task} See below."
        except DataError as error:
            self.effects["say"] = str(error)
        self.effects["reveal"] = ".outcome > :first-child"

    def on_rehearse(self, event: Event) -> None:
        rehearse()

    def on_clear(self, event: Event) -> None:
        if any(text.strip() for name, text in self.fields.items() if name != "kind"):
            self.keep(KINDS[self.kind].title)
        elif self.state["attempt"]:
            self.keep("Answers to an earlier question")
        self.state |= self.start() | {"fields": {"kind": self.kind}}
        self.effects["say"] = "The boxes are empty. Your last question is under Earlier versions."

    def part(self, name: str) -> HandWork:
        posed = self.state["posed"]
        options = HandWorkOptions(
            id=self.id(name), calculation=posed["kind"], givens=posed["givens"]
        )
        return HandWork(options, self.state[name])

    def view(self) -> Html:
        titles = {name: kind.title for name, kind in KINDS.items()}
        boxes = [self._box(given) for given in KINDS[self.kind].givens]
        return join(
            buttons(self.menu("kind", "What are you given?", titles, self.kind)),
            tag("div", boxes, class_="givens"),
            buttons(
                button("Show the working", "ask", "working", class_="primary"),
                button("Mark my attempt", "ask", "marking"),
                button("New question", "clear"),
            ),
            tag("div", self._outcome(), class_="outcome"),
        )

    def _box(self, given: Given) -> Html:
        label = [symbols(given.label), None if given.needed else " (optional)"]
        common = {"autocapitalize": "off", "spellcheck": "false"}
        if given.shape == "number":
            box = self.entry(given.name, label, data_enter="ask", **common)
        else:
            text = self.fields.get(given.name, "")
            example = EXAMPLES[given.shape]
            area = tag("textarea", text, name=given.name, rows=2, placeholder=example, **common)
            box = tag("label", tag("span", label), area, class_="field")
        return tag("div", box, id=self.id(f"given-{given.name}"), class_=f"given-{given.shape}")

    def _calculation(self) -> Calculation:
        if any(len(text) > LONGEST for text in self.question["givens"].values()):
            raise DataError(
                f"A box can hold {LONGEST:,} characters. Paste a long table into Your own data."
            )
        return self.part("attempt").calc

    def _outcome(self) -> Child:
        if self.state["posed"] != self.question:
            return None
        try:
            calc = self._calculation()
        except DataError as error:
            return note("warn", symbols(str(error)))
        notes = [note("info", symbols(text)) for text in calc.notes]
        if not calc.asked:
            return notes
        if self.state["wanted"] == "marking":
            return tag("p", tag("strong", "Your attempt")), notes, self.part_view("attempt")
        working = self.part("attempt").worked_answer
        return tag("p", tag("strong", "The working")), given_figures(calc), working
