"""Sums that were made with some pairs copied wrongly. Mend the sums, then go on as usual."""

from dataclasses import replace
from fractions import Fraction

from linreg.calculations.description import Calculation, Step, symbol
from linreg.calculations.from_figures import from_figures
from linreg.calculations.givens import Given, Kind
from linreg.calculations.kinds import given_sums
from linreg.text import in_full
from linreg.values import DataError

Pairs = list[tuple[Fraction, Fraction]]
TASK = "Correct the sums. Then find the regression lines and r, as far as the sums allow."
TERMS = {"sum_x": "{x}", "sum_y": "{y}", "sum_xy": "{x} × {y}", "sum_xx": "{x}²", "sum_yy": "{y}²"}
MOST_PAIRS = 10


def describe(wrong: Pairs, right: Pairs, **figures: Fraction) -> Calculation:
    if len(wrong) != len(right) or not 0 < len(wrong) <= min(MOST_PAIRS, int(figures["n"])):
        raise DataError(
            f"Give one right pair for each wrong pair: at most {MOST_PAIRS}, and no more than n."
        )
    sums = [name for name in TERMS if name in figures]
    known = {f"old_{name}" if name in sums else name: value for name, value in figures.items()}
    for which, pairs in ("wrong", wrong), ("right", right):
        for row, (x, y) in enumerate(pairs):
            known |= {f"{which}_x{row}": x, f"{which}_y{row}": y}
    own = [_corrected(name, len(wrong)) for name in sums]
    work = from_figures(TASK, known, own, [*sums, "sxy", "sxx", "syy"])
    stated = [f"{symbol(name)} = {in_full(figures[name])}" for name in sums]
    mistake = f"{_listed(wrong)} should have been {_listed(right)}"
    return replace(work, stated=[*work.stated, *stated, mistake])


def _corrected(name: str, pairs: int) -> Step:
    def terms(sign: str, which: str, term: str = TERMS[name]) -> str:
        each = (term.format(x=f"{which}_x{row}", y=f"{which}_y{row}") for row in range(pairs))
        return "".join(f" {sign} {one}" for one in each)

    old, out, back = f"old_{name}", terms("−", "wrong"), terms("+", "right")
    slips = {
        "the sum was not corrected": old,
        "the wrong values were added, and the right ones taken away": (
            old + terms("+", "wrong") + terms("−", "right")
        ),
        "the wrong values were taken away, but the right ones not added": old + out,
        "the right values were added, but the wrong ones not taken away": old + back,
    }
    if TERMS[name].endswith("²"):
        plain = TERMS[name].removesuffix("²")
        unsquared = terms("−", "wrong", plain) + terms("+", "right", plain)
        slips["the values were not squared"] = old + unsquared
    each = symbol(name).removeprefix("Σ")
    return Step(
        name,
        f"The corrected {symbol(name)}",
        "Correct the sums",
        (old + out + back,),
        slips,
        (f"Take away {each} for each wrong pair, and add {each} for each right one.",),
        says="old − wrong + right",
    )


def _listed(pairs: Pairs) -> str:
    return " and ".join(f"({in_full(x)}, {in_full(y)})" for x, y in pairs)


KIND = Kind(
    "Sums with miscopied pairs",
    (
        *given_sums.KIND.givens[:-2],
        Given("wrong", "The pairs as they were copied", "pairs"),
        Given("right", "The pairs as they should be", "pairs"),
        *given_sums.KIND.givens[-2:],
    ),
    describe,
)
