"""The book's Markdown extension: computed values and typeset maths."""

import itertools
import re
from typing import cast
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from builder import BuildError, maths, source
from builder.values import Values


class Page(Preprocessor):
    """Fills in a page's values before its fences are read, and holds what those fences share."""

    @staticmethod
    def of(md: Markdown) -> "Page":
        return cast(Page, md.preprocessors["book-page"])

    def run(self, lines: list[str]) -> list[str]:
        self.values = Values(self.md.htmlStash.store)
        self.cell_numbers = itertools.count(1)  # For the cells that have no id.
        text = self.values.filled_in("\n".join(lines))
        source.check(text)
        return text.split("\n")


class Leftovers(Treeprocessor):
    """A stray $, {{ or ``` means that a formula, a value or a fence was never recognised."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.tag == "code" and re.match(r"(python|question) .*\n", element.text or ""):
                raise BuildError(f"This fence is badly indented: {element.text}")
            literal = element.tag == "code" or element.get("class") == "arithmatex"
            for words in (None if literal else element.text, element.tail):
                if words and re.search(r"```|\$|\{\{|\\[a-z]+\{", words):
                    raise BuildError(f"Unfinished maths, value or fence in “{words.strip()[:80]}”.")


class SmallScreens(Treeprocessor):
    """The keyboard must reach a table that scrolls, and short code must not break across lines."""

    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            table.set("tabindex", "0")
        for code in root.iter("code"):
            if len(code.text or "") <= 28:
                code.set("class", "whole")


class Maths(Postprocessor):
    def run(self, text: str) -> str:
        return maths.typeset(text)


class Book(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(Page(md), "book-page", 28)
        md.treeprocessors.register(Leftovers(md), "book-leftovers", 1)
        md.treeprocessors.register(SmallScreens(md), "book-small-screens", 1)
        md.postprocessors.register(Maths(md), "book-maths", 1)
