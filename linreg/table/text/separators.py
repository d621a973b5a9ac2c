"""The separator is the mark that makes the best table of a sample of the lines."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from linreg.table.cells import quoted
from linreg.table.cells.kinds import DIGIT, has_two_values, is_value
from linreg.table.rows import COMMENT, PAIRS
from linreg.table.text.cutting import STAMP, cut
from linreg.values import DataError

MARKS = "\t|;→،，,"
_STARTS_WITH_PAIR = re.compile(
    r"[^\d\t,;|()]*[(\[][^()\[\]\t]*[,;][^()\[\]\t]*[)\]](?![,;]?\s*[-+]?\d)"
)


class Trial(NamedTuple):
    """How well one separator does."""

    mark: str
    points: int  # The rows that get two values.
    headed: bool  # Whether a row of names above them has as many cells as they have.
    clean: float  # The share of their cells with digits that are values.

    def rank(self, most: int) -> tuple[float, ...]:
        """A header counts first, then enough points, then a mark that seldom stands in a cell."""
        seldom = self.mark not in ", "
        headed, enough = self.headed and self.points * 4 >= most, self.points * 2 >= most
        return headed, enough, seldom, 0 if seldom else self.points * self.clean


def choose(sample: list[str]) -> str | None:
    data = [line for line in sample if DIGIT.search(line) and not COMMENT.match(line)]
    if at_least_half(map(_STARTS_WITH_PAIR.match, data)):
        return PAIRS
    data = [STAMP.sub(r"\1,", line).replace("->", "→") for line in data]
    trials = [_trial(sample, mark) for mark in MARKS if mark in "".join(data)]
    if not any(_leaves_no_doubt(trial, sample, data) for trial in trials):
        trials.append(_trial(sample, " "))
    most = max(trial.points for trial in trials)
    if not most:  # A separator still helps, in order to name the cell that cannot be read.
        return next((mark for mark in MARKS if at_least_half(mark in line for line in data)), None)
    best = max(trials, key=lambda trial: trial.rank(most))
    _ask_if_tied(best, trials, data)
    return best.mark


def at_least_half(findings: Iterable[object]) -> bool:
    """Whether there are some, and at least half of them hold."""
    held = list(map(bool, findings))
    return 0 < sum(held) >= len(held) / 2


def _ask_if_tied(best: Trial, trials: list[Trial], data: list[str]) -> None:
    tied = best.mark == "," and best.clean == 1 and best._replace(mark=" ") in trials
    if tied and all(re.search(r"\d \d", line) and "," in line for line in data):
        raise DataError(
            f"In {quoted(data[0])} either the comma or the space could separate the columns. "
            "Put a semicolon between the columns."
        )


def _leaves_no_doubt(trial: Trial, sample: list[str], data: list[str]) -> bool:
    """Whether any spaces must be inside the cells, as in '10 to 20, 4'."""
    on_every_line = all(trial.mark in line for line in sample)
    if trial.mark == ",":  # Unless it stands between names too, it may be a decimal comma.
        return on_every_line and not DIGIT.search(sample[0])
    return on_every_line or trial.points * 2 >= len(data)


def _trial(sample: list[str], mark: str) -> Trial:
    # The sample has gaps, so a quote must not run on from one of its lines to the next.
    pieces = [sample] if mark == " " else [[line] for line in sample]
    rows = [row.cells for piece in pieces for row in cut(piece, mark, piece)]
    full = [i for i, row in enumerate(rows) if has_two_values(row) and not COMMENT.match(sample[i])]
    if not full:
        return Trial(mark, 0, False, 0)
    points = [rows[i] for i in full]
    return Trial(mark, len(points), _is_headed(rows[: full[0]], points), _clean_share(points))


def _is_headed(above: list[list[str]], points: list[list[str]]) -> bool:
    widths = set(map(len, points[:3]))
    return any(len(cells) in widths and re.search(r"[^\W\d]", "".join(cells)) for cells in above)


def _clean_share(points: list[list[str]]) -> float:
    with_digits = [cell for cells in points for cell in cells[:20] if DIGIT.search(cell)]
    return sum(map(is_value, with_digits)) / max(len(with_digits), 1)
