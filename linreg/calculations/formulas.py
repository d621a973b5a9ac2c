"""Formulas as a textbook writes them. One text is both worked out and shown.

A formula has names, whole numbers, brackets and the signs + − × ÷ ² √. A dot (·) multiplies
without showing a sign between symbols, and a leading ± takes the sign of the first name.
A whole formula such as "Σxy" is the total of a column of the table.

>>> evaluate("sxy ÷ √(sxx·syy)", {"sxy": Fraction(3), "sxx": Fraction(4), "syy": Fraction(9)})
Fraction(1, 2)
>>> in_symbols("n·sum_xx − sum_x²", {"n": "n", "sum_xx": "Σx²", "sum_x": "Σx"})
'nΣx² − (Σx)²'
"""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from types import CodeType
from typing import Any

from linreg import values

_NAME = "[a-z][a-z0-9_]*"
_AS_PYTHON = str.maketrans({"−": "-", "×": "*", "·": "*", "÷": "/", "²": "**2", "√": "root"})


@lru_cache(maxsize=1000)
def names(formula: str) -> tuple[str, ...]:
    """The names in a formula, each once."""
    return tuple(dict.fromkeys(re.findall(_NAME, formula)))


def totalled(formula: str) -> str | None:
    """The column that the formula adds up, if that is what it does."""
    return formula[1:] if formula.startswith("Σ") else None


def root(value: Fraction) -> Fraction:
    """The square root. Like dividing by zero, a negative number raises an `ArithmeticError`."""
    if value < 0:
        raise ArithmeticError("A negative number has no square root.")
    return values.root(value)


def evaluate(
    formula: str, known: Mapping[str, Any], root: Callable[[Fraction], Fraction] = root
) -> Any:
    """Work a formula out: a fraction from fractions, or a column if any name is a column."""
    result = eval(_compiled(formula), {"root": root}, known)  # Only our own formulas come here.
    return -result if _is_negated(formula, known) else result


def in_symbols(formula: str, symbols: Mapping[str, str]) -> str:
    """The formula with each name's symbol, bracketed where it would be misread."""

    def symbol(found: re.Match[str]) -> str:
        text = symbols[found[0]]
        before, after = formula[: found.start()][-1:], formula[found.end() :][:1]
        is_sum = " − " in text and not text.startswith("(")
        if (after == "²" and text[0] == "Σ") or (is_sum and {before, after} & set("Σ·²")):
            return f"({text})"
        return f"{text} " if after == "·" and text[0] in "ΣSσb" and len(text) > 1 else text

    return re.sub(_NAME, symbol, formula).replace("·", "")


def in_numbers(formula: str, known: Mapping[str, Fraction], term: Callable[[str], str]) -> str:
    """The formula with `term(name)` in place of each name."""
    signed = formula.replace("±", "−" if _is_negated(formula, known) else "")
    return re.sub(_NAME, lambda found: term(found[0]), signed).replace("·", " × ")


@lru_cache(maxsize=1000)
def last_operation(formula: str) -> tuple[str, str, str] | None:
    """The +, −, × or ÷ that is done last, between its two sides.

    >>> last_operation("sum_xx − sum_x² ÷ n"), last_operation("√(sxx ÷ n)")
    (('sum_xx', '−', 'sum_x² ÷ n'), None)
    """
    depth, found = 0, {}
    for at, sign in enumerate(formula):
        depth += (sign == "(") - (sign == ")")
        if at and not depth and sign in "+−÷×":
            found[sign in "+−"] = formula[: at - 1], sign, formula[at + 2 :]
    return found.get(True) or found.get(False)


def _is_negated(formula: str, known: Mapping[str, Any]) -> bool:
    return formula.startswith("±") and known[names(formula)[0]] < 0


@lru_cache(maxsize=1000)
def _compiled(formula: str) -> CodeType:
    bracketed = re.sub(f"√({_NAME})", r"√(\1)", formula.removeprefix("±"))
    return compile(bracketed.translate(_AS_PYTHON), "<formula>", "eval")
