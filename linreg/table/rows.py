"""Cut text into rows of cells, working out what separates them."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from linreg.table.cells import LEADING_MONEY, UNITS, as_number, unit_name
from linreg.values import DataError

SAMPLE = 200
_PAIR = r"\(([^()]*?)(?:; ?|, |,(?![^()]*(?:;|, )))([^()]*)\)"
_LABELLED_LIST = re.compile(r"([^\d=:,;\t|]+?) *[=:] *[\[(]?([-−+.\d][^=:]*?)[\])]?")
_RULE = re.compile(r"[-=|:+ \t]*[-=]{2}[-=|:+ \t]*|sep=.")


class Row(NamedTuple):
    """The cells of one row, and the line of the text where it starts."""

    line: int
    cells: list[str]


def split(text: str) -> tuple[list[Row], str]:
    """The rows that hold anything, and the separator that was used."""
    lines = [line.rstrip(" ") for line in re.split(r"\r\n?|\n", text)]
    lines = ["" if len(line) < 500 and _RULE.fullmatch(line) else line for line in lines]
    with_digits = [line for line in lines if re.search(r"\d", line)]
    sample = with_digits[:: 1 + len(with_digits) // SAMPLE]
    if not sample:
        raise DataError("There are no numbers here. Give two columns, with one point on each line.")
    separator = _separator([line[:2000] for line in sample])
    return [row for row in _rows(lines, separator) if any(row.cells)], separator


def _separator(sample: list[str]) -> str:
    if sum(bool(re.match(r"\s*[\[{]?\([^()]*[,;]", line)) for line in sample) * 2 >= len(sample):
        return "()"
    unquoted = [re.sub(r'"[^"]*"', "q", line).strip(" ;") for line in sample]
    for separator in "\t|;→":
        if sum(separator in line for line in unquoted) * 2 >= len(sample):
            return separator
    by_comma, by_space = _score(sample, ","), _score(sample, " ")
    if by_comma == by_space > 0 and all(re.search(r"\d \d", line) for line in sample):
        raise DataError(
            f"In “{sample[0][:40]}” either the comma or the space could separate the columns. "
            "Put a semicolon between the columns."
        )
    return "," if by_comma >= by_space else " "


def _score(sample: list[str], separator: str) -> float:
    """How many rows get two numbers, marked down for cells whose digits make no number."""
    usable = clean = digits = 0.0
    for line in sample:
        cells = [c for row in _rows([line], separator) for c in row.cells if re.search(r"\d", c)]
        numbers = sum(as_number(cell) is not None for cell in cells)
        usable += 1 if numbers >= 2 else 0.1 * (len(cells) >= 2)
        clean, digits = clean + numbers, digits + len(cells)
    return usable * (clean + 0.1) / (digits + 0.1)


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    if separator in {" ", "()"}:
        for number, line in enumerate(lines, start=1):
            if separator == " ":
                yield Row(number, _words(line))
            else:
                yield from (Row(number, cells) for cells in _pairs(line))
        return
    if separator == "|":
        lines = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if reader.line_num > start:
                _refuse_open_quote(cells, separator, start)
            if cells and (labelled := _label_and_list(cells[0])):
                cells = [*labelled, *cells[1:-1], *(c.rstrip("])") for c in cells[1:][-1:])]
            bare = (re.sub(r"^ *\*\*(.*\w.*)\*\* *$", r"\1", cell) for cell in cells)
            yield Row(start, [cell.strip() for cell in (bare if separator == "|" else cells)])
            start = reader.line_num + 1
    except csv.Error:
        raise DataError(f"Line {start} has a very long cell, or a quote left open.") from None


def _refuse_open_quote(cells: list[str], separator: str, line: int) -> None:
    """A cell may run over several lines, but not over lines that look like rows of the table."""
    swallowed = (part for cell in cells for part in cell.split("\n")[1:])
    if any(sum(bool(as_number(c.strip('" '))) for c in p.split(separator)) > 1 for p in swallowed):
        raise DataError(f'Line {line} opens a quote (") that runs over the next rows. Remove it.')


def _label_and_list(text: str) -> tuple[str, str] | None:
    """Both halves of 'x = 1 2 3' or 'marks: [40, 45]'."""
    found = (
        _LABELLED_LIST.fullmatch(text)
        if len(text) < 2000 and ("=" in text or ":" in text)
        else None
    )
    return (found[1], found[2]) if found else None


def _pairs(line: str) -> list[list[str]]:
    """The points of '(1, 40), (2, 45)'. Anything else on the line is a row of its own."""
    rows = []
    for part in re.split(r"(\([^()]{0,200}\))", line):
        if pair := re.fullmatch(_PAIR, part):
            three = pair[2].count(",") and not as_number(pair[2].strip())
            rows.append([part] if three else [pair[1].strip(), pair[2].strip()])
        elif re.search(r"\w", part) and part.strip(" ,;") != "and":
            rows.append([cell.strip() for cell in part.strip(" ,;").split(",")])
    return rows


def _words(line: str) -> list[str]:
    """Cells separated by spaces, with each unit kept beside its number."""
    if labelled := _label_and_list(line):
        return [labelled[0], *_words(labelled[1])]
    wide = re.split(r"[ \t]{2,}", line.strip())
    if len(wide) > 1 and not any(re.search(r"\d [-−+.]?\d", cell) for cell in wide):
        return [cell.strip('"') for cell in wide]
    cells: list[str] = []
    for word in re.findall(r'"[^"]*"|[^ \t]+', line):
        last = cells[-1] if cells else ""
        money = unit_name(word) in LEADING_MONEY
        after_number = last[-1:].isdigit() and unit_name(word) in UNITS and not money
        if after_number or (last and word[0] == "(") or unit_name(last) in LEADING_MONEY:
            cells[-1] += " " + word
        else:
            cells.append(word.strip('"'))
    return cells
