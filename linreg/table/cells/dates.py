"""What one cell says as a date, a clock time or a financial year."""

import re
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from linreg.table.cells import LONGEST, bare

ORDERS = ("dmy", "mdy")
MINUTE, HOUR, DAY = 60, 3600, 86400
_MONTHS = ["january", "february", "march", "april", "may", "june", "july", "august", "september"]
_MONTHS += ["october", "november", "december"]

_YEAR, _NAME = r"(?P<year>[12]\d{3})", r"(?P<name>[a-z]{3,9})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DATES = [
    re.compile(form)
    for form in (
        rf"{_YEAR}(?P<by>[-/.])(?P<month>\d\d?)(?P=by){_DAY}",
        r"(?P<one>\d\d?)(?P<by>[-/.])(?P<other>\d\d?)(?P=by)(?P<year>\d\d|\d{4})",
        rf"{_DAY}[-/ ]?{_NAME}(?:(?:[-/]|,? (?=\d{{4}})|)(?P<year>\d\d|\d{{4}}))?",
        rf"{_NAME}(?:-|,? (?=\d{{4}})| ?')(?P<year>\d\d|\d{{4}})",
        rf"{_NAME} {_DAY}(?:,? {_YEAR})?",
        rf"{_YEAR}[-/](?P<month>0[1-9]|1[012])",
        rf"{_YEAR}[- ]{_NAME}",
        rf"(?P<month>0?[1-9]|1[012])[-/]{_YEAR}",
    )
]
_CLOCK = re.compile(
    r"(?:^|,? |(?<=\d)t)(?P<hours>\d\d?)(?=:|(?:\.\d\d)? ?[ap]\.?m)(?:[:.](?P<minutes>[0-5]\d))?"
    r"(?::(?P<seconds>[0-5]\d))?(?P<part>[.,]\d{1,9})? ?(?:(?P<half>[ap])\.?m\.?)?"
    r"(?:z|utc|(?P<zone>[-+]\d\d):?(?P<zone_minutes>\d\d))?$"
)
_WEEKDAY = r"mon|tue|wed|thu|fri|sat|sun"
_OPENING = re.compile(rf"(?i)\W*(?:\d|fy|{_WEEKDAY}|{'|'.join(month[:3] for month in _MONTHS)})")
_FINANCIAL = re.compile(r"(?:fy ?)?([12]\d{3}) ?[-/] ?(\d\d|\d{4})(?: ?\(\w{1,4}\.?\))?")
_PACKED = re.compile(r"((?:19|20)\d\d)(0[1-9]|1[012])(0[1-9]|[12]\d|3[01])")


class Moment(NamedTuple):
    """As much as a cell says of a date and a time. `seconds` are since midnight."""

    year: int | None
    month: int | None
    day: int | None
    seconds: Decimal | None

    @property
    def form(self) -> tuple[bool, ...]:
        return self.year is None, self.month is None, self.day is None


def is_date(cell: str) -> bool:
    """Whether the cell is a date, a time of day or a financial year."""
    if len(cell) > LONGEST or cell.isdigit() or not _OPENING.match(cell):
        return False
    return bool(financial_year(cell) or any(as_moment(cell, order) for order in ORDERS))


def are_packed(cells: list[str]) -> bool:
    """Whether these are all dates written like 20240131."""
    return len(cells) > 2 and all(map(_PACKED.fullmatch, cells))


def financial_year(cell: str) -> int | None:
    found = _FINANCIAL.fullmatch(bare(cell[:LONGEST]).lower())
    follows = found and int(found[2]) in {int(found[1]) + 1, (int(found[1]) + 1) % 100}
    return int(found[1]) if found and follows else None


def as_moment(cell: str, order: str) -> Moment | None:
    text = _PACKED.sub(r"\1-\2-\3", bare(cell[:LONGEST]).lower())
    text = re.sub(rf"^(?:{_WEEKDAY})[a-z]*,? ", "", text)
    clock = _CLOCK.search(text)
    seconds = _seconds(clock) if clock else None
    text = text[: clock.start()] if clock else text
    if not text:
        return Moment(None, None, None, seconds) if clock else None
    found = next(filter(None, (form.fullmatch(text) for form in _DATES)), None)
    return _dated(found, order, seconds) if found else None


def _dated(found: re.Match[str], order: str, seconds: Decimal | None) -> Moment | None:
    parts = found.groupdict()
    if "one" in parts:
        parts["day"], parts["month"] = found.group("one", "other")[:: 1 if order == "dmy" else -1]
    if "name" in parts:
        months = (i for i, month in enumerate(_MONTHS, 1) if month.startswith(found["name"]))
        parts["month"] = str(next(months, 0))
    if len(parts["year"] or "") == 2:
        parts["year"] = ("19" if int(parts["year"]) >= 50 else "20") + parts["year"]
    year, month, day = (int(parts[k]) if parts.get(k) else None for k in ("year", "month", "day"))
    try:
        date(2000 if year is None else year, month or 0, 1 if day is None else day)
    except ValueError:
        return None
    return Moment(year, month, day, seconds)


def _seconds(clock: re.Match[str]) -> Decimal:
    hours, minutes, seconds = (int(clock[k] or 0) for k in ("hours", "minutes", "seconds"))
    if clock["half"]:
        hours = hours % 12 + 12 * (clock["half"] == "p")
    if clock["zone"]:
        hours -= int(clock["zone"])
        minutes -= int(clock["zone"][0] + clock["zone_minutes"])
    part = Decimal((clock["part"] or "0").replace(",", "."))
    return hours * HOUR + minutes * MINUTE + seconds + part * (1 if clock["seconds"] else MINUTE)
