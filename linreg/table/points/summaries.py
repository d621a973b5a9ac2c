"""Rows that sum up other rows are not points.

A row is a summary when its label plainly says so, or when it has a label and its numbers are the
totals of four or more other rows. A label that could be a name, like Max, must be borne out.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, islice

Pair = tuple[float | None, float | None]  # A row's x and y, as far as it has them.
FEWEST, NEARBY = 4, 200
_same = partial(math.isclose, rel_tol=1e-12)


def borne_out(hints: dict[int, str], pairs: Sequence[Pair], known: Collection[int]) -> list[int]:
    """The rows whose numbers are the "total", "mean", "max" or "min" that they hint at."""
    if not hints:
        return []
    others = [pair for i, pair in enumerate(pairs) if i not in known and i not in hints]
    x, y = ([value for pair in others if (value := pair[k]) is not None] for k in (0, 1))
    if not x or not y:
        return []
    extremes = {"max": (max(x), max(y)), "min": (min(x), min(y))}
    mean = sum(x) / len(x), sum(y) / len(y)
    reach = NEARBY if len(hints) < NEARBY else FEWEST

    def confirmed(i: int) -> bool:
        if hints[i] in extremes:
            return len(others) > 2 and pairs[i] == extremes[hints[i]]
        if hints[i] == "mean":
            return _near(pairs[i], mean, 0.01)
        runs = range(i - 1, max(i - reach, -1), -1), range(i + 1, min(i + reach, len(pairs)))
        sums = (accumulate((pairs[k] for k in run if k not in known), _add) for run in runs)
        return any(_near(pairs[i], total, 0.002) for run in sums for total in islice(run, 1, None))

    return list(filter(confirmed, hints))


def totals(labels: Sequence[str], pairs: Sequence[Pair], known: Collection[int]) -> set[int]:
    """The labelled rows that total the block above or below them, or all the rest."""
    found, down = set(known), range(len(pairs))
    # A grand total at either end belongs to no block.
    for order in (down, down[1:], down[::-1], down[-2::-1]):
        found.update(_block_totals(order, labels, pairs, found))
    rest = [i for i in down if i not in found and any(pairs[i])]
    if len(rest) > FEWEST:  # A row that totals all the others is half of everything.
        across, up = (sum(pairs[i][k] or 0 for i in rest) / 2 for k in (0, 1))
        found.update(islice((i for i in rest if labels[i] and _is(pairs[i], across, up)), 1))
    return found.difference(known)


def ends_with_total(pairs: Sequence[Pair]) -> bool:
    """Whether the last of these, which needs no label, is the total of the others."""

    def is_total(k: int) -> bool:
        *above, last = (pair[k] or 0 for pair in pairs)
        return 0 <= min(above) <= max(above) < last and math.isclose(sum(above), last)

    return len(pairs) > FEWEST and is_total(0) and is_total(1)


def _block_totals(
    order: Iterable[int], labels: Sequence[str], pairs: Sequence[Pair], known: Collection[int]
) -> Iterator[int]:
    """Add up in this order, starting afresh after each summary."""
    across, up, parts = 0.0, 0.0, 0
    for i in order:
        x, y = pairs[i]
        if i in known or (parts >= FEWEST and labels[i] and _is(pairs[i], across, up)):
            yield i
            across, up, parts = 0, 0, 0
        elif x or y:
            across, up, parts = across + (x or 0), up + (y or 0), parts + 1


def _is(pair: Pair, across: float, up: float) -> bool:
    x, y = pair
    return bool(x and y and _same(x, across) and _same(y, up))


def _add(total: Pair, pair: Pair) -> Pair:
    return (total[0] or 0) + (pair[0] or 0), (total[1] or 0) + (pair[1] or 0)


def _near(pair: Pair, other: Pair, share: float) -> bool:
    return all(
        a is not None and b is not None and math.isclose(a, b, rel_tol=share)
        for a, b in zip(pair, other, strict=True)
    )
