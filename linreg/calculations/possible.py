"""Whether any data could have the given figures, allowing for the way that they were rounded."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from linreg.calculations import formulas
from linreg.calculations.description import Calculation, Step
from linreg.calculations.digits import places_in
from linreg.text import equals, in_full, magnitude, number
from linreg.values import DataError

TINY = Fraction(1, 10**12)  # Floats and square roots are not quite exact.
SIGNED = ("slope", "b_xy", "r", "cov", "sxy")  # These all have the same sign.


def versions(start: Calculation) -> list[Calculation]:
    """The figures with n, if they imply it, and with each divisor that books use for variance."""
    known = dict(start.givens)
    for x in "xy":
        if known.get(f"mean_{x}") and f"sum_{x}" in known:
            known.setdefault("n", Fraction(round(known[f"sum_{x}"] / known[f"mean_{x}"])))
    if "n" not in known:
        return [start]
    n = known["n"]
    if n < 2 or n.denominator > 1:
        raise DataError(f"n would be {in_full(n)}, but it must be a whole number, 2 or more.")
    by_n = replace(start, givens=known | {"divisor": n})
    if not {"sd_x", "sd_y", "cov"} & set(known):
        return [by_n]
    symbols = {**start.symbols, "divisor": "(n − 1)"}
    return [by_n, replace(start, givens=known | {"divisor": n - 1}, symbols=symbols)]


def first_possible(candidates: Sequence[Calculation], pool: Sequence[Step]) -> Calculation:
    """The first that could be true. If none could, a `DataError` says why the first cannot."""
    errors = []
    for work in candidates:
        try:
            _check_spreads(work)
            _check_sizes(work)
            _check_signs(work)
            _check_strength(work)
            _check_agreement(work, pool)
        except DataError as error:
            errors.append(error)
        else:
            return work
    raise errors[0]


def is_constant(work: Calculation, x: str) -> bool:
    """Whether the figures make every x (or y) the same."""
    return any(work.has(name) and not work.value(name) for name in (f"s{x}{x}", f"sd_{x}"))


def rounding_warning(work: Calculation, x: str) -> str:
    """Σx² − nx̄² is a small gap between large numbers, so a rounded mean can ruin it."""
    squares, mean = f"s{x}{x}", f"mean_{x}"
    given = set(work.givens)
    if not {mean, f"sum_{x}{x}", "n"} <= given or {squares, f"sum_{x}"} & given:
        return ""
    play = _play(work, lambda nudged: nudged.value(squares), _plainly_rounded)
    if 10 * play <= abs(work.value(squares)):
        return ""
    return (
        f"If {work.symbol(mean)} was rounded, S{x}{x} and all that follows from it may be far "
        f"out. Give Σ{x} in its place."
    )


def _check_spreads(work: Calculation) -> None:
    for x in "xy":
        for name in f"sum_{x}{x}", f"sd_{x}", f"s{x}{x}":
            if name in work.givens and work.value(name) < 0:
                raise DataError(f"{_stated(work, name)} cannot be: it is never negative.")
        if work.has(f"s{x}{x}") and work.value(f"s{x}{x}") < 0:
            raise DataError(
                f"These sums cannot be: they give {_stated(work, f's{x}{x}')}, which makes the "
                f"variance of {x} negative. Squares never add up to less than 0. "
                f"{rounding_warning(work, x)}".strip()
            )
        undefined = [name for name in ("r", "slope" if x == "x" else "b_xy") if name in work.givens]
        linked = [name for name in SIGNED if work.has(name) and work.value(name)] or undefined
        if linked and is_constant(work, x):
            raise DataError(
                f"These figures cannot be: they make every {x} the same, and then "
                f"{_stated(work, linked[0])} is impossible."
            )


def _check_sizes(work: Calculation) -> None:
    """Limits that hold even where too little is given to find r."""
    given = work.givens
    for x in "xy":
        raw, about_mean = f"sum_{x}{x}", f"s{x}{x}"
        if {raw, about_mean} <= set(given) and given[about_mean] > given[raw]:
            raise DataError(f"{_stated(work, about_mean)} cannot be: it is never more than Σ{x}².")
    only_sums = not work.has("r") and {"sum_xy", "sum_xx", "sum_yy"} <= set(given)
    if only_sums and given["sum_xy"] ** 2 > given["sum_xx"] * given["sum_yy"]:
        raise DataError("These sums cannot be: (Σxy)² is never more than Σx² × Σy².")
    if given.get("n") == 2 and abs(given.get("r", Fraction(1))) != 1:
        raise DataError(f"{_stated(work, 'r')} cannot be: two points lie on a line, so r is ±1.")


def _check_signs(work: Calculation) -> None:
    names = sorted(filter(work.has, SIGNED), key=lambda name: name not in work.givens)
    for name in names[1:]:
        first, other = work.value(names[0]), work.value(name)
        if first * other < 0 or bool(first) != bool(other):
            raise DataError(
                f"{_stated(work, names[0])} and {_stated(work, name)} cannot both be true: they "
                "always have the same sign, because both come from the covariance."
            )


def _check_strength(work: Calculation) -> None:
    if not work.has("r") or abs(r := work.value("r")) <= 1 + TINY:
        return
    if "r" in work.givens:
        raise DataError(f"r = {in_full(r)} cannot be: r always lies between −1 and 1.")
    if abs(r) - 1 > _play(work, lambda nudged: nudged.value("r"), _plainly_rounded):
        places = max(3, -magnitude(abs(r) - 1))  # Enough to show that it is over 1.
        if {"slope", "b_xy"} <= set(work.givens):
            raise DataError(
                f"These slopes cannot be: their product is {number(r * r, places)}. It equals r², "
                "so it is never over 1."
            )
        raise DataError(
            f"These figures cannot be: they give r {equals(r, places)}, and r always lies "
            "between −1 and 1."
        )


def _check_agreement(work: Calculation, pool: Sequence[Step]) -> None:
    """Every way to a value must give that value."""
    settled = [step for step in pool if work.has(step.name)]
    for step in sorted(settled, key=lambda step: step.name not in work.givens):
        for way in step.ways:
            if all(map(work.has, formulas.names(way))):
                with suppress(ArithmeticError):
                    _check_way(work, step.name, way)


def _check_way(work: Calculation, name: str, way: str) -> None:
    def gap(version: Calculation) -> Fraction:
        return version.worked_out(way) - version.value(name)

    size = abs(gap(work))
    if size > TINY * abs(work.value(name)) and size > _play(work, gap, _perhaps_rounded):
        raise DataError(
            f"These figures contradict each other by more than their rounding: "
            f"{_stated(work, name)}, but {work.in_symbols(way)} {equals(work.worked_out(way), 3)}. "
            "Check each against the question."
        )


def _play(
    work: Calculation,
    measure: Callable[[Calculation], Fraction],
    is_rounded: Callable[[Fraction, int], bool],
) -> Fraction:
    """How far the measure can move if each rounded figure is out by half of its last digit."""
    total, middle = Fraction(0), measure(work)
    for name, value in work.givens.items():
        places = _places_given(value)
        if name in {"n", "divisor"} or places is None or not is_rounded(value, places):
            continue
        moves = [Fraction(0)]
        for nudge in (side * Fraction(10) ** -places / 2 for side in (1, -1)):
            with suppress(ArithmeticError):
                moves.append(abs(measure(work.with_given(name, value + nudge)) - middle))
        total += max(moves)
    return total


def _places_given(value: Fraction) -> int | None:
    """Its decimal places, or −1 for 1450, which may have been rounded to 3 significant figures."""
    places = places_in(value, 20)
    while (
        places is not None and 2 - magnitude(value) < places <= 0 and not value % 10 ** (1 - places)
    ):
        places -= 1
    return places


def _plainly_rounded(value: Fraction, places: int) -> bool:
    """0.67 and 28.6 look rounded. Slopes of 1.2 and 0.9 do not, and are a favourite trap."""
    return places not in {0, 1} or (places == 1 and abs(value) > 10)


def _perhaps_rounded(value: Fraction, places: int) -> bool:
    return places > 0 or abs(value) >= 10


def _stated(work: Calculation, name: str) -> str:
    return f"{work.symbol(name)} {equals(work.value(name), 3)}"
