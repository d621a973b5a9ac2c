"""Choose the x and y columns. One that is not given is found only if no other could be meant."""

import re

from linreg.table.cells import quoted
from linreg.table.cells.kinds import DIGIT, is_value
from linreg.table.columns.counting import are_durations
from linreg.table.raw import RawTable
from linreg.values import DataError

Choice = str | int | None
_ROW_NUMBER = re.compile(
    r"#|id|index|no|number|row|rownames|unnamed: 0|(s|sl|sr|serial|roll)[. _]*(no|number)|sn"
)


class ChoiceError(DataError):
    """More than two columns could be meant."""


def choose(raw: RawTable, x: Choice, y: Choice) -> tuple[int, int]:
    """The positions of both."""
    asked = [None if choice is None else _position(raw, choice) for choice in (x, y)]
    spare = _spare(raw, asked) if None in asked else []
    first, second = (spare.pop(0) if position is None else position for position in asked)
    if first == second:
        raise DataError(f"x and y are both {quoted(raw.names[first])}. Choose two columns.")
    return first, second


def numbers_rows(raw: RawTable, position: int) -> bool:
    """Named like a serial number, or a nameless 1, 2, 3… before columns that have names."""
    name = raw.names[position].lower().rstrip(".")
    if name == "column 1" and raw.names[-1] != f"Column {len(raw.names)}":
        return raw.sample(0)[:3] in (["0", "1", "2"], ["1", "2", "3"])
    return bool(_ROW_NUMBER.fullmatch(name))


def _position(raw: RawTable, choice: str | int) -> int:
    """Text is a name, or a name in another letter case, or else a position."""
    if isinstance(choice, int) and 0 <= choice < len(raw.names):
        return choice
    wanted = " ".join(str(choice).split())
    loose = [name.lower().removeprefix("# ") for name in raw.names]
    positions = [str(i) for i in range(len(raw.names))]
    for name, names in ((wanted, raw.names), (wanted.lower(), loose), (wanted, positions)):
        if names.count(name) > 1:
            raise DataError(f"Several columns are called {quoted(wanted)}. Choose by position.")
        if name in names:
            return names.index(name)
    raise DataError(f"There is no column {quoted(wanted)}. Choose from {_listed(raw)}.")


def _spare(raw: RawTable, asked: list[int | None]) -> list[int]:
    """Just enough columns for those that were not asked for, with the likelier x first."""
    spare: list[int] = []
    needed = asked.count(None)
    for group in _candidates(raw):
        if len(spare) < needed:
            spare += [i for i in group if i not in asked]
    if len(spare) < needed:
        raise DataError(f"Two columns of numbers are needed. {_what_there_is(raw)}")
    if len(spare) > needed:
        raise ChoiceError(f"Choose the x and y columns from {_listed(raw)}.")
    if any(numbers_rows(raw, i) for i in spare):
        _refuse_empty_column(raw)
    return sorted(spare, key=lambda i: (not _tells_when(raw, i), raw.names[i].lower() != "x", i))


def _candidates(raw: RawTable) -> list[list[int]]:
    """Plain numbers are the likeliest to be meant, then other values, then serial numbers."""
    groups: list[list[int]] = [[], [], []]
    for i, kind in enumerate(raw.kinds):
        if kind != "text":
            serial = numbers_rows(raw, i) and not _has_decimals(raw, i)
            groups[2 if serial else 0 if kind == "numbers" else 1].append(i)
    return groups


def _has_decimals(raw: RawTable, position: int) -> bool:
    """An Index of 1.33 is a measurement, whatever its name suggests."""
    return any(re.fullmatch(r"\d+[.,]\d\d?", cell) for cell in raw.sample(position))


def _tells_when(raw: RawTable, position: int) -> bool:
    dates = raw.kinds[position] == "dates"
    return dates and not are_durations(raw.names[position], raw.sample(position))


def _refuse_empty_column(raw: RawTable) -> None:
    """A serial number must not stand in for readings that have yet to be taken."""
    for i, name in enumerate(raw.names):
        if name != f"Column {i + 1}" and not any(raw.sample(i)):
            raise DataError(f"The column {quoted(name)} is empty. Fill it in, or choose x and y.")


def _what_there_is(raw: RawTable) -> str:
    for row in raw.sampled_rows:
        for name, kind, cell in zip(raw.names, raw.kinds, row.cells, strict=False):
            if kind == "text" and DIGIT.search(cell) and not is_value(cell):
                return f"On line {row.line}, {name} is {quoted(cell)}, which is not one number."
    return f"The columns are {_listed(raw)}."


def _listed(raw: RawTable) -> str:
    listed = [f"{i} {quoted(name)}" for i, name in enumerate(raw.names[:30])]
    return ", ".join(listed) + (", …" if len(raw.names) > 30 else "")
