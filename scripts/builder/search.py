"""A page as the theme's search should read it: in plain symbols, and with its tables in rows."""

import re
import unicodedata
from html import escape
from xml.etree.ElementTree import Element, fromstring

_FORMULA = re.compile(r"<book-maths.*?(<math.*?</math>).*?</book-maths>", re.DOTALL)
_ACCENTS = {"ˉ": "\N{COMBINING MACRON}", "^": "\N{COMBINING CIRCUMFLEX ACCENT}"}
# The search keeps paragraphs, and drops every other tag without leaving a space.
_BREAKS = {
    r"</t[dh]>\s*(?=<t[dh])": r"\g<0> · ",
    r"<(tr|dt|dd|summary|figcaption)\b[^>]*>": r"\g<0><p>",
    r"</(tr|dt|dd|summary|figcaption)>": r"</p>\g<0>",
    r"<br ?/?>": " ",
    r"S<sub>(\w\w)</sub>": r"S\1",
}


def readable(html: str) -> str:
    html = _FORMULA.sub(lambda found: escape(_written(fromstring(found[1]))), html)
    html = re.sub(r'<div class="formula">(.*?)</div>', r"<p>\1</p>", html)
    for pattern, replacement in _BREAKS.items():
        html = re.sub(pattern, replacement, html)
    return unicodedata.normalize("NFC", html)


def _written(maths: Element) -> str:
    """MathML as it would be typed on one line."""
    parts = [_written(child) for child in maths]
    match maths.tag.rpartition("}")[2], parts:
        case "annotation", _:
            return ""
        case "mo", _ if maths.text in {"=", "+", "−", "×", "÷", "≈"}:
            return f" {maths.text} "
        case "mspace", _:
            return " "
        case "mtable", rows:
            return "; ".join(rows)
        case "mover", [base, accent]:
            return base + _ACCENTS.get(accent, accent)
        case "msup", [base, power]:
            return base + ("²" if power == "2" else f"^{_grouped(power)}")
        case "msubsup", [base, low, "2"]:
            return f"{base}{low}²"
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)} ÷ {_grouped(bottom)}"
        case "msqrt", _:
            return f"√{_grouped(''.join(parts))}"
    return (maths.text or "") + "".join(parts)


def _grouped(text: str) -> str:
    return f"({text})" if " " in text.strip() else text
