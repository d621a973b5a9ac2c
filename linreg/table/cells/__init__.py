"""What one cell of a table says. It is read whole or not at all, apart from a footnote mark."""

import re
from typing import NamedTuple

from linreg.table.cells.units import is_unit_shaped

_CURRENCY = r"[₹$£€¥?]|rs\.?|inr|us\$"  # Excel's plain CSV writes ₹ as a question mark.
_FRACTIONS = {"½": "5", "¼": "25", "¾": "75", "⅛": "125", "⅜": "375", "⅝": "625", "⅞": "875"}
_FRACTIONS |= {" 1/2": "5", " 1/4": "25", " 3/4": "75", "⅕": "2", "⅖": "4", "⅗": "6", "⅘": "8"}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_POWER = r"10(?:(?:\^|\*\*)\(?[-+]?\d+\)?|[⁻⁺]?[⁰¹²³⁴-⁹]+)"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<before>{_CURRENCY}) ?(?P<late_sign>[-+]?) ?)?"
    r"(?P<body>[.,]?\d(?:[\d.,']| (?=\d{3}(?!\d)))*|)"
    rf"(?: ?(?P<fraction>{'|'.join(_FRACTIONS)})|(?P<power>e[-+]?\d+| ?[×x*·] ?{_POWER}))?"
    r" ?(?P<after>.*)",
    re.IGNORECASE,
)
_BRACKETED = re.compile(rf"((?:{_CURRENCY})?) ?\( ?([^()+-]+?) ?\)(%?)", re.IGNORECASE)
_NO_MONEY = re.compile(rf"({_CURRENCY}) ?-|- ?(€)", re.IGNORECASE)
_FOOTNOTE = re.compile(r"(?: ?(?:\[[^\[\]]{1,20}\]|[*†‡]))+$")
# The same digits can be written with a decimal point (1,200.5) or a decimal comma (1.200,5).
_SPACED = r"(?!0)\d{1,3}(?:[ ']\d{3})+"
_FORMS = {
    ".": re.compile(rf"(?:\d*|0,000|(?!0)\d{{1,3}}(?:,\d{{2,3}})*,\d{{3}}|{_SPACED})(?:\.\d*)?"),
    ",": re.compile(rf"(?:\d*|(?!0)\d{{1,3}}(?:\.\d{{3}})+|{_SPACED})(?:,\d+)?"),
}
_WORDS = re.compile(r"(?!rs|inr|us\$)[a-z]", re.IGNORECASE)
_UNGROUPED = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}
_MISSING = re.compile(
    r"|[-*?._]+|#?n/?a|n\.a\.?|nan|null|none|nil|missing|#\w+[/!?].*"
    r"|ab|absent|sick|ill|late|(on )?leave|excused|exempt|pending"
)
_PLAIN = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]{1,15})?")
GROUPED = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")  # 1.200 may be twelve hundred.
_LOOKALIKES = str.maketrans("−–—‒－’．，٫٬", "-----'.,.,", "\u200b\u200e\u200f")
LONGEST = 100  # No number or date is written with more characters.


class Number(NamedTuple):
    """A cell's number as Python would spell it, for each decimal mark it can be read with."""

    readings: dict[str, str]
    unit: str = ""


def tidy(cell: str) -> str:
    """Lower case, with ordinary spaces and minus signs."""
    return _ordinary(cell).lower()


def bare(cell: str) -> str:
    """With ordinary spaces and minus signs, and without a footnote mark."""
    text = _ordinary(cell)
    return _FOOTNOTE.sub("", text) if text.endswith(("]", "*", "†", "‡")) else text


def as_number(cell: str) -> Number | None:
    """The number in a cell, if it holds one.

    >>> as_number("Rs. 4,25,000")
    Number(readings={'.': '425000'}, unit='Rs.')
    >>> as_number("(1,200)").readings
    {'.': '-1200', ',': '-1.200'}
    """
    if _PLAIN.fullmatch(cell):  # Most cells, so it pays to answer them first.
        if GROUPED.fullmatch(cell):
            return Number({".": cell, ",": cell.replace(".", "")})
        return Number({".": cell} if "." in cell else {".": cell, ",": cell})
    if len(cell) > LONGEST or _WORDS.match(cell):
        return None
    found = _NUMBER.fullmatch(_spelt_out(bare(cell)))
    if not found or (found["sign"] and found["late_sign"]):
        return None
    readings, unit = _readings(found), _unit(found)
    return Number(readings, unit) if readings and unit is not None else None


def is_missing(cell: str) -> bool:
    """Whether the cell is one of the usual ways to say that there is no value."""
    text = cell[:LONGEST]
    return bool(_MISSING.fullmatch(text.lower() if text.isascii() else tidy(text)))


def quoted(cell: str) -> str:
    """The cell as a message shows it."""
    text = " ".join(cell.split())
    return f"“{text if len(text) <= 40 else text[:40] + '…'}”"


def _ordinary(cell: str) -> str:
    return " ".join(cell.translate(_LOOKALIKES).split())


def _spelt_out(text: str) -> str:
    """An accountant's '₹ -', '(310)' and '310-', and a bare '10³', as others would write them."""
    if zero := _NO_MONEY.fullmatch(text):
        return f"{zero[1] or zero[2]}0"
    if loss := _BRACKETED.fullmatch(text):
        return "-" + "".join(loss.groups())
    if text.endswith("-") and text[-2:-1].isdigit():
        return "-" + text[:-1]
    return "1×" + text if re.match(_POWER, text) else text


def _readings(found: re.Match[str]) -> dict[str, str]:
    sign, body, power = found["sign"] or found["late_sign"] or "", found["body"], found["power"]
    if found["fraction"]:
        whole = body or "0"
        mixed = f"{sign}{whole}.{_FRACTIONS[found['fraction']]}"
        return dict.fromkeys(_FORMS, mixed) if whole.isdecimal() else {}
    exponent = "e" + re.findall(r"[-+]?\d+", _exponent(power))[-1] if power else ""
    return {
        mark: sign + body.translate(_UNGROUPED[mark]) + exponent
        for mark, form in _FORMS.items()
        if body and form.fullmatch(body)
    }


def _exponent(power: str) -> str:
    """'×10¹⁴' as '×^14'."""
    return re.sub(r"(?<=[×xX*· ])10", "^", power, count=1).translate(_RAISED)


def _unit(found: re.Match[str]) -> str | None:
    """What stands round the digits, or `None` if that is no unit."""
    before, after = found["before"] or "", found["after"]
    if not after:
        return before
    if after == "/-":
        return before or "₹"
    if out_of := re.fullmatch(r"/ ?([1-9]\d{0,2}|1000)", after):
        return f"out of {out_of[1]}"
    if not is_unit_shaped(after):
        return None
    return f"{before} {after}".strip()
