"""Read a number that someone typed. All of the text must make sense, or none of it is used."""

import math
import re
import unicodedata
from fractions import Fraction

from linreg.table.cells import as_number, tidy
from linreg.values import DataError, exact, root

LONGEST = 200
FRACTION_SIGNS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
# Words that multiply a number, in an answer ("73 lakh") or in a label ("Sales (₹ hundreds)").
SCALES = {"hundred": 100, "thousand": 1000, "lakh": 10**5, "million": 10**6, "crore": 10**7}
SCALES |= {"billion": 10**9, "lac": 10**5, "cr": 10**7, "mn": 10**6, "bn": 10**9}

# Any other word after a number is taken for its unit. These would change what it means.
_NOT_UNITS = {"x", "y", "xy", "k", "π", "pi", "squared", "cubed", "half", "third", "quarter"}
_NOT_UNITS |= {"dozen", "trillion", "negative", "minus", "recurring", "and", "or", "e"}
_SPELT_OUT = str.maketrans(
    {sign: " " + unicodedata.normalize("NFKC", sign).replace("⁄", "/") for sign in FRACTION_SIGNS}
    | {"⁄": "/"}
)
_PLAIN = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_WORD = r"[₹$£€¥%]|°[cf]?|[^\W\d_²³]++"
_UNIT = re.compile(rf"(?:(?:{_WORD})[²³]?[ ./]*)+(?:/-)?$|/-$")
_PRECISION = re.compile(r" *(?:\(| )(?:to )?\d ?(?:d\.? ?p|s\.? ?f)\.?\)?$")  # As in 6.67 (2 d.p.).


def meanings(answer: object, label: str = "") -> list[Fraction]:
    """Every number the answer could mean. None of them, if it cannot be read.

    >>> [float(value) for value in meanings("1,355")], meanings("8½"), meanings("22x")
    ([1355.0, 1.355], [Fraction(17, 2)], [])

    A unit is passed over. A word like "lakh" multiplies, unless the `label` already counts in it.

    >>> meanings("5 V"), meanings("2 lakh"), meanings("2 lakh", "Sales (₹ lakh)")[0]
    ([Fraction(5, 1)], [Fraction(200000, 1)], Fraction(2, 1))
    """
    try:
        return _with_unit(answer, label) if isinstance(answer, str) else [exact(answer)]
    except DataError:
        return []


def is_blank(answer: object) -> bool:
    """Whether nothing was typed."""
    return answer is None or (isinstance(answer, str) and not answer.strip())


def scale_of(label: str) -> int:
    """What a label counts in: 100 for 'Sales (₹ hundreds)', and 1 for most."""
    return math.prod(SCALES.get(word, 1) for word in _words(label.partition(" per ")[0]))


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(_WORD, text.lower())]


def _with_unit(answer: str, label: str) -> list[Fraction]:
    if len(answer) > LONGEST:
        return []
    if _PLAIN.fullmatch(answer):  # Most answers, so it pays to read them first.
        return [exact(answer)]
    text = re.split("[=≈~]", tidy(answer.translate(_SPELT_OUT)))[-1].strip()
    text = _PRECISION.sub("", text)
    unit = _UNIT.search(text)
    if not unit:
        return _ratio(text)
    words, in_label = set(_words(unit[0])), set(_words(label)) - {"x", "y"}
    # 22t is a term of a trend line, and 22 t is in tonnes.
    if words & _NOT_UNITS - in_label or re.search(r"\dt$", text):
        return []
    scale = scale_of(unit[0])
    scales = [1, scale] if words & in_label & set(SCALES) else [scale]
    return [value * times for times in scales for value in _ratio(text[: unit.start()].strip())]


def _ratio(text: str) -> list[Fraction]:
    text = _unbracketed(text)
    if mixed := re.fullmatch(r"([-+]?) *(\d+) +(\d+) ?/ ?(\d+)", text):
        whole, top, bottom = map(int, mixed.group(2, 3, 4))
        sign = -1 if mixed[1] == "-" else 1
        return [sign * (whole + Fraction(top, bottom))] if top < bottom else []
    match [_number(_unbracketed(part.strip())) for part in re.split("[/÷]", text)]:
        case [values]:
            return values
        case [tops, bottoms]:
            return [top / bottom for top in tops for bottom in bottoms if bottom]
    return []


def _unbracketed(text: str) -> str:
    inside = re.fullmatch(r"(-?)\(([^()]*)\)", text)
    return inside[1] + inside[2].strip() if inside else text


def _number(text: str) -> list[Fraction]:
    if surd := re.fullmatch(r"(-?)(\d*) ?√\(?(\d+(?:\.\d+)?)\)?", text):
        return [int(surd[1] + (surd[2] or "1")) * root(exact(surd[3]))]
    found = as_number(text) if re.search(r"[\d.]$", text) else None
    # A point is always a decimal point. Only a comma can be read in two ways.
    marks = ".," if "," in text else "."
    return [exact(found.readings[m]) for m in marks if m in found.readings] if found else []
