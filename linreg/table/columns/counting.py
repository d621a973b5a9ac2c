"""A column of dates or times as numbers. The unit says what they are counted from."""

import re
from collections import Counter
from datetime import date
from decimal import Decimal
from itertools import accumulate, pairwise
from typing import NamedTuple

from linreg.table.cells import quoted
from linreg.table.cells.dates import DAY, HOUR, MINUTE, ORDERS, Moment, as_moment, financial_year
from linreg.values import DataError


class DateOrderError(DataError):
    """Nothing shows whether 01/02/2024 is in February or in January."""


class Counted(NamedTuple):
    """The number for each cell that has one, their unit, and what had to be assumed."""

    numbers: dict[str, Decimal]
    unit: str
    notes: tuple[str, ...] = ()


def count_dates(name: str, cells: list[str], order: str | None) -> Counted:
    """A column's cells as numbers. Those that differ in form from most of them get none."""
    years = {cell: Decimal(year) for cell in cells if (year := financial_year(cell))}
    moments = _moments(name, cells, order)
    if len(years) > len(moments) or moments.keys() <= years.keys():  # 2011-12 is both.
        return Counted(years, "starting year")
    [(usual, _)] = Counter(moment.form for moment in moments.values()).most_common(1)
    moments = {cell: moment for cell, moment in moments.items() if moment.form == usual}
    no_year, no_month, no_day = usual
    if no_month:
        return _times(name, moments)
    if no_day:
        months = {cell: Decimal(12 * (m.year or 0) + (m.month or 0)) for cell, m in moments.items()}
        return _since(months, {1: "months"})
    return _days(name, moments, no_year)


def are_durations(name: str, cells: list[str]) -> bool:
    """Whether these are a stopwatch's readings, which are as likely to be y as x."""
    moments = {cell: moment for cell in cells if (moment := as_moment(cell, "dmy"))}
    times = {
        cell: m.seconds for cell, m in moments.items() if not m.month and m.seconds is not None
    }
    return _durations(name, times) is not None


def _moments(name: str, cells: list[str], order: str | None) -> dict[str, Moment]:
    """The moments in the order of day and month that was given, or that the column shows."""
    distinct = dict.fromkeys(cells)

    def read(order: str) -> dict[str, Moment]:
        return {cell: moment for cell in distinct if (moment := as_moment(cell, order))}

    if order or not any(re.match(r"(\D+ )?\d\d?[-/.]\d", cell) for cell in distinct):
        return read(order or "dmy")
    day_first, month_first = map(read, ORDERS)
    if day_first == month_first or day_first.keys() > month_first.keys():
        return day_first
    if month_first.keys() > day_first.keys():
        return month_first
    cell = next(cell for cell in distinct if day_first.get(cell) != month_first.get(cell))
    raise DateOrderError(
        f"In the column {quoted(name)}, the dates do not agree on which comes first in "
        f"{quoted(cell)}, the day or the month. Say which."
        if day_first.keys() != month_first.keys()
        else f"In the column {quoted(name)}, {quoted(cell)} could have the day or the month "
        "first. Say which."
    )


def _days(name: str, moments: dict[str, Moment], no_year: bool) -> Counted:
    years = [moment.year or 0 for moment in moments.values()]
    years, notes = _made_up_years(name, [*moments.values()]) if no_year else (years, ())
    seconds = {
        cell: (date(year, m.month or 1, 1).toordinal() + (m.day or 0)) * DAY
        + (m.seconds or Decimal())
        for year, (cell, m) in zip(years, moments.items(), strict=True)
    }
    units = {DAY: "days", HOUR: "hours", MINUTE: "minutes", 1: "seconds"}
    return _since(seconds, units)._replace(notes=notes)


def _made_up_years(name: str, moments: list[Moment]) -> tuple[list[int], tuple[str, ...]]:
    """A year for each date that has none, and a note if the choice matters."""
    months = [moment.month or 0 for moment in moments]
    turns = (int(before - after > 6) for before, after in pairwise(months))
    years = list(accumulate(turns, initial=0))
    leap = [year for year, m in zip(years, moments, strict=True) if (m.month, m.day) == (2, 29)]
    note = (
        f"The dates in {quoted(name)} have no year, so February was given "
        f"{29 if leap else 28} days, and a step back of over six months starts a new year."
    )
    matters = years[-1] or min(months) <= 2 < max(months)
    first = 2000 - leap[0] if leap else 2001
    return [first + year for year in years], (note,) if matters else ()


def _durations(name: str, seconds: dict[str, Decimal]) -> Counted | None:
    """Times that are lengths of time, as the heading or their size shows, and so start from 0."""
    colons, name = {cell.count(":") for cell in seconds}, name.lower()
    if colons == {2} and re.search(r"duration|elapsed|taken|\blap\b", name):
        return Counted(seconds, "seconds")
    if colons != {1} or re.search("(?i)m", "".join(seconds)):
        return None
    if re.search(r"[(\[/] ?min(ute)?s?[)\]]?$", name):
        return Counted({cell: round(value / HOUR, 6) for cell, value in seconds.items()}, "min")
    if re.search(r"\b(m|mm|mins?)\W(s|ss|secs?)\b|[(\[/] ?(s|secs?|seconds)[)\]]?$", name) or any(
        value > DAY or value % MINUTE for value in seconds.values()
    ):
        return Counted({cell: value / MINUTE for cell, value in seconds.items()}, "seconds")
    return None


def _times(name: str, moments: dict[str, Moment]) -> Counted:
    """Times of day, or a stopwatch's minutes and seconds."""
    seconds = {cell: moment.seconds or Decimal() for cell, moment in moments.items()}
    if durations := _durations(name, seconds):
        return durations
    units = {HOUR: "hours", MINUTE: "minutes", 1: "seconds"}
    times = list(seconds.values())
    for dial, turn in ((DAY, "midnight"), (DAY // 2, "12 o'clock")):
        # Each step goes the short way round the dial, as from 23:30 to 00:30, or 12:30 to 1:00.
        steps = [(after - before).remainder_near(dial) for before, after in pairwise(times)]
        run = list(accumulate(steps, initial=times[0]))
        plain = dial == DAY or (max(times) < 13 * HOUR and not re.search("(?i)m", "".join(seconds)))
        if run != times and plain and all(-dial / 8 <= step <= dial / 3 for step in steps):
            note = f"The times in {quoted(name)} were taken to run on past {turn}."
            return _since(dict(zip(seconds, run, strict=True)), units)._replace(notes=(note,))
    return _since(seconds, units)


def _since(values: dict[str, Decimal], units: dict[int, str]) -> Counted:
    """Counted from the earliest, in the largest unit that keeps them whole."""
    start = min(values, key=values.__getitem__)
    gaps = {cell: value - values[start] for cell, value in values.items()}
    size = next((size for size in units if not any(gap % size for gap in gaps.values())), 1)
    return Counted({cell: gap / size for cell, gap in gaps.items()}, f"{units[size]} since {start}")
