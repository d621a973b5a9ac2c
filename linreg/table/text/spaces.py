"""Cut lines at their spaces. Cells can hold spaces too, so the table's width decides where."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from linreg.table.cells.dates import is_date
from linreg.table.cells.kinds import DIGIT, has_two_values, is_value, is_word
from linreg.table.cells.units import LEADING_MONEY, is_known, unit_key


def usual_width(sample: list[str]) -> int:
    """The number of cells that suits the most rows, the header among them."""
    rows = [i for i, line in enumerate(sample) if has_two_values(_words(line))]
    votes: Counter[int] = Counter()
    for i in rows:
        ways = [cells for cells in _ways(sample[i]) if has_two_values(cells)]
        votes.update(dict.fromkeys(map(len, ways), 1))
    if rows and rows[0]:
        votes.update({len(cells) for cells in _ways(sample[rows[0] - 1])})
    return max(votes, key=votes.__getitem__, default=2)


def cut(line: str, width: int) -> list[str]:
    """The line as `width` cells, if there is a way."""
    if len(words := line.split()) == width and line.isascii() and '"' not in line:
        return words  # Most lines, so it pays to answer them first.
    fitting = next((cells for cells in _ways(line) if len(cells) == width), None)
    if fitting is not None:
        return fitting
    return _phrases(line) if has_two_values(_words(line)) else _gaps(line)


def _ways(line: str) -> Iterator[list[str]]:
    if re.fullmatch(r"[-\d. \t]*", line):
        yield line.split()
        return
    yield from (way(line) for way in (_gaps, _quantities, _words, _phrases))
    first, *names = _words(line) or [""]
    if (first in {"#", "%", "//"} or first.endswith(":")) and not has_two_values(names):
        yield names


def _gaps(line: str) -> list[str]:
    """Cut only at wide gaps, if there are any and they part all the numbers."""
    cells = re.split(r"[ \t]{2,}|\t", line.strip())
    if len(cells) == 1 or any(re.search(r"\d [-−+.(]?\d", cell) for cell in cells):
        return _quantities(line)
    return [cell.strip('"') for cell in cells]


def _words(line: str) -> list[str]:
    return [word.strip('"') for word in re.findall(r'"[^"]*"|[^ \t]+', line)]


def _quantities(line: str) -> list[str]:
    """Keep '5 km', 'Rs. 50', '1 Jan 2024' and 'Time (s)' whole."""

    def together(last: str, word: str) -> bool:
        if unit_key(word) in LEADING_MONEY:
            return False
        if not DIGIT.search(last):
            return unit_key(last) in LEADING_MONEY or (word[:1] == "(" and not is_value(word))
        return ((last[-1].isdigit() or last.endswith((" sq", " cu"))) and is_known(word)) or (
            not (last + word).isdigit() and is_date(f"{last} {word}")
        )

    return _joined(_words(line), together)


def _phrases(line: str) -> list[str]:
    """Keep 'Asha Rao' whole as well."""
    return _joined(_quantities(line), lambda last, word: is_word(last) and is_word(word))


def _joined(words: list[str], together: Callable[[str, str], bool]) -> list[str]:
    cells = words[:1]
    for word in words[1:]:
        if len(cells[-1]) < 200 and together(cells[-1], word):
            cells[-1] += " " + word
        else:
            cells.append(word)
    return cells
