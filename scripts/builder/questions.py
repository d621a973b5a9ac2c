"""Questions and exercises. Every reply is written into the page, so none waits for Python."""

import re

import markdown

from book.markup import Child, Html, join, tag
from book.parts import done_badge, fold
from book.practice.exercises.ladder import EXERCISES
from builder import BuildError, cells


def prose(text: str, inline: bool = False) -> Html:
    """A little Markdown, maths included, as HTML."""
    converted = markdown.markdown(
        text.strip(),
        extensions=["smarty", "pymdownx.arithmatex"],
        extension_configs={"pymdownx.arithmatex": {"generic": True}},
    )
    return Html(converted.removeprefix("<p>").removesuffix("</p>") if inline else converted)


def question(source: str, name: str) -> Html:
    """A choice, whose options start `- ( )` or `- (x)`; or else one answered in words."""
    body = _choice if re.search(r"^- \([ x]\) ", source, re.MULTILINE) else _written
    identity = f"question-{name}"
    return tag(
        "section",
        done_badge(False),
        body(source, identity),
        id=identity,
        class_="question",
        data_search_exclude=True,
    )


def exercise(name: str) -> Html:
    """A task, its cell, and hints that open one inside another with the solution last."""
    task = EXERCISES[name]
    cell = cells.render(task.starter, name.replace("_", "-"), exercise=name)
    help_ = fold("Show a solution", cells.listing(task.solution), class_="fold answer")
    for number, hint in reversed(list(enumerate(task.hints, start=1))):
        help_ = fold(f"Hint {number}", prose(hint), help_, class_="fold answer")
    return tag("div", prose(task.task), cell, help_, class_="exercise")


def _choice(source: str, name: str) -> Child:
    asked, *parts = re.split(r"^- \(([ x])\) (.*)\n?", source, flags=re.MULTILINE)
    options = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    if [mark for mark, *_ in options].count("x") != 1 or not all(r.strip() for *_, r in options):
        raise BuildError(f"{name} needs one right option, and a reply under every option.")
    rows = []
    for mark, text, reply in options:
        right = mark == "x"
        radio = tag(
            "input", type="radio", name=name, value=text, data_needed=right, autocomplete="off"
        )
        verdict = tag("strong", "Yes. " if right else "Not quite. ")
        tone = "good" if right else "warn"
        said = tag("div", verdict, prose(reply, inline=True), class_=f"reply message {tone}")
        label = tag("label", radio, tag("span", prose(text, inline=True)))
        rows.append(tag("div", label, said, class_="choice"))
    return tag("fieldset", tag("legend", prose(asked, inline=True)), rows)


def _written(source: str, name: str) -> Child:
    asked, _, rest = source.partition("\n---\n")
    model, *points = re.split(r"^- \[ \] ", rest, flags=re.MULTILINE)
    if not model.strip() or not points:
        raise BuildError(f"{name} needs a line “---”, a model answer, and a “- [ ]” checklist.")
    checklist = [
        tag(
            "label",
            tag(
                "input",
                type="checkbox",
                name=f"point-{i}",
                value="on",
                data_needed=True,
                autocomplete="off",
            ),
            tag("span", prose(point, inline=True)),
        )
        for i, point in enumerate(points)
    ]
    compare = tag("p", tag("strong", "Mark your own. Did you…"))
    return join(
        tag("label", prose(asked, inline=True), for_=f"{name}-text", class_="asked"),
        tag("textarea", name="text", id=f"{name}-text", rows=4, autocomplete="off"),
        fold("Compare with a model answer", prose(model), compare, checklist, class_="fold answer"),
    )
