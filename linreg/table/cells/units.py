"""Units. Any that a column shares is accepted; these lists only help to compare them."""

import re
from functools import lru_cache

MONEY = frozenset("₹$£€¥")
# Written before the amount, which then has a decimal point: $1,200.50.
LEADING_MONEY = frozenset("₹$£?")

_MEASURES = re.compile(
    r"[kcmµμnM]?(?:[mglsnvawjω]|hz|pa|mol|ohm)|in|ft|mile|lb|oz|h|min|k|°[cf]?|%|km/h|mph|m/s[2²]?"
    r"|(?:kilo|centi|milli)?(?:met(?:re|er)|lit(?:re|er)|gram|volt|amp(?:ere)?|watt|joule|newton)"
    r"|deg(?:ree)?s?(?:c|f|celsius)?|celsiu|kelvin|tonne|[₹$£€¥]"
)
_COUNTS = re.compile(r"day|week|month|year|mark|(?:sq|cu)(?:ft|[ck]?m)?")
_MULTIPLES = re.compile(
    r"[%‰]|percent|(?:^|[₹$£€¥?])(?:lakh|lac|crore|cr|thousand|million|billion|mn|bn|outof\d+)"
    r"|[₹$£€¥?][klmb]$"
)
_SAME = {"rs": "₹", "inr": "₹", "rupee": "₹", "us$": "$", "hr": "h", "hour": "h", "minute": "min"}
_SAME |= {"sec": "s", "second": "s", "yr": "year", "inche": "in", "inch": "in", "feet": "ft"}
_WORD = r"(?:[°º] ?)?[^\s\d!-/:-@\[-`{-~¼-¾⅐-⅞±]{1,20}(?:\^?-?[123])?\.?"
_SHAPE = re.compile(rf"[%‰°₹$£€¥]|/?{_WORD}(?:(?: ?/ ?|[ ·.-]){_WORD}){{0,3}}")
_NOT_UNITS = re.compile(r"(?:st|nd|rd|th|[ap]\.?m|to|or|and)\b")


@lru_cache(maxsize=256)
def is_unit_shaped(text: str) -> bool:
    """Whether the text after a number could be its unit, like 'sq ft' but not '½' or 'ft 3'."""
    opens = text[0].isalpha() or text[0] in "%‰°℃℉₹$£€¥/"
    return opens and bool(_SHAPE.fullmatch(text)) and not _NOT_UNITS.match(text.lower())


@lru_cache(maxsize=256)
def unit_key(unit: str) -> str:
    """The same for all spellings of one unit.

    >>> unit_key("Kms"), unit_key("Rs."), unit_key("MW") == unit_key("mW")
    ('km', '₹', False)
    """
    if re.fullmatch(r"M(?:[WVJΩ]|Hz|Pa)", unit):
        return "M" + unit[1:].lower()
    words = (word.rstrip(".") for word in unit.lower().split())
    singular = (word.removesuffix("s") if len(word) > 2 else word for word in words)
    return "".join(_SAME.get(word, word) for word in singular)


def is_known(unit: str) -> bool:
    key = unit_key(unit)
    return bool(_MEASURES.fullmatch(key) or _COUNTS.fullmatch(key)) or is_multiple(unit)


def is_measure(unit: str) -> bool:
    """A unit that would hardly be a column's name, as 'hours' and 'marks' are."""
    return bool(_MEASURES.fullmatch(unit_key(unit))) and not unit.lower().startswith("hour")


def is_multiple(unit: str) -> bool:
    """Whether leaving the unit off changes the size of the number, as with % or lakh."""
    return unit == "k" or bool(_MULTIPLES.search(unit_key(unit)))
