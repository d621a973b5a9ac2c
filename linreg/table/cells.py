"""What one cell of a table says: a number with its unit, a date, nothing, or words."""

import re
from typing import NamedTuple

_CURRENCY = r"₹|rs\.?|inr|us\$|\$|£|€|¥"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<before>{_CURRENCY}) ?(?P<late_sign>[-+]?))?"
    r"(?P<body>[.,]?\d(?:[\d.,']| (?=\d{3}(?!\d)))*)(?P<power>e[-+]?\d+)?"
    rf" ?(?P<after>%|/-|{_CURRENCY}|°? ?[^\W\d_][^\W\d]{{0,11}}[²³]?(?:/[^\W\d]{{1,3}})?\.?|°)?"
)
# The same digits can be written with a decimal point (1,200.5) or a decimal comma (1.200,5).
_SPACED = r"[1-9]\d{0,2}(?:[ ']\d{3})+"
_FORMS = {
    ".": re.compile(rf"(?:\d*|0,000|[1-9]\d{{0,2}}(?:,\d{{2,3}})*,\d{{3}}|{_SPACED})(?:\.\d*)?"),
    ",": re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:\.\d{{3}})+|{_SPACED})(?:,\d+)?"),
}
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DATE = re.compile(
    r"\d{1,4}[-/]\d{1,4}(?:[-/]\d{1,4})?(?:[ t].*)?|\d\d?\.\d\d?\.\d{2,4}|\d\d?:\d\d.*"
    rf"|[\d.]+ ?[ap]\.?m\.?|\d\d?(?:st|nd|rd|th)?[- ]?{_MONTH}(?:[-, ].*)?|{_MONTH}[-,. ]+\d.*"
)
_MISSING = re.compile(r"|[-*?._]+|#?n/?a|n\.a\.|nan|null|none|nil|ab|absent|missing|#\w+[/!?].*")
_PLAIN = re.compile(r"-?(?![1-9][0-9]{0,2}\.[0-9]{3}$)[0-9]{1,15}(?:\.[0-9]{1,15})?")  # Not 1.200
_LOOKALIKES = str.maketrans("−–—‒－\xa0\u202f\u2009’．，", "-----   '.,")
_SAME_UNIT = {"rs": "₹", "inr": "₹", "rupee": "₹", "/-": "₹", "us$": "$", "hr": "h", "hour": "h"}
_SAME_UNIT |= {"minute": "min", "sec": "s", "second": "s", "yr": "year"}

MONEY = frozenset({"₹", "$", "£", "€", "¥"})
# Written before the amount, which then has a decimal point: $1,200.50.
LEADING_MONEY = frozenset({"₹", "$", "£"})
UNITS = MONEY | frozenset(
    {"km", "m", "cm", "mm", "in", "ft", "mile", "kg", "g", "mg", "lb", "l", "ml", "km/h", "mph"}
    | {"h", "min", "s", "ms", "day", "week", "month", "year", "°c", "°f", "°", "%", "mark"}
    | {"lakh", "crore", "cr", "million", "billion"}
)


class Number(NamedTuple):
    """A cell's number as Python would spell it, for each decimal mark it can be read with."""

    readings: dict[str, str]
    unit: str = ""


def tidy(cell: str) -> str:
    """Lower case, with ordinary spaces and minus signs."""
    return cell.translate(_LOOKALIKES).strip().lower()


def unit_name(word: str) -> str:
    """One spelling for each unit: 'kms' and 'km', or 'Rs.' and '₹'."""
    word = word.lower().replace(" ", "").rstrip(".")
    if word.endswith("s") and word not in {"s", "ms", "rs"}:
        word = word[:-1]
    return _SAME_UNIT.get(word, word)


def as_number(cell: str) -> Number | None:
    """The number in a cell, if it holds one.

    >>> as_number("Rs. 4,25,000")
    Number(readings={'.': '425000'}, unit='₹')
    >>> as_number("1,200").readings
    {'.': '1200', ',': '1.200'}
    """
    if _PLAIN.fullmatch(cell):  # Most cells, so it pays to answer them first.
        return Number({".": cell} if "." in cell else {".": cell, ",": cell})
    text = tidy(cell)
    found = _NUMBER.fullmatch(text) if len(text) < 100 else None
    if not found or (found["sign"] and found["late_sign"]):
        return None
    if found["after"] and (is_date(text) or found["after"] in {"st", "nd", "rd", "th"}):
        return None
    sign, body, power = found["sign"] or found["late_sign"] or "", found["body"], found["power"]
    readings = {
        mark: sign + re.sub(rf"[^\d{mark}]", "", body).replace(",", ".") + (power or "")
        for mark, form in _FORMS.items()
        if form.fullmatch(body)
    }
    units = dict.fromkeys(unit_name(part) for part in found.group("before", "after") if part)
    return Number(readings, " ".join(units)) if readings else None


def is_date(cell: str) -> bool:
    """Whether the cell looks like a date or a time of day."""
    return bool(_DATE.fullmatch(tidy(cell[:100])))


def is_missing(cell: str) -> bool:
    """Whether the cell is one of the usual ways to say that there is no value."""
    return bool(_MISSING.fullmatch(tidy(cell)))


def quoted(cell: str) -> str:
    """The cell as a message shows it."""
    text = " ".join(cell.split())
    return f"“{text if len(text) <= 40 else text[:40] + '…'}”"
