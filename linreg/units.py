"""Units, as a label carries them: "Length (cm)", "Length [cm]", "L/cm" or "Length in cm"."""

import re

_SYMBOLS = "[mck]?[msgAV]|[NKJWΩ]|°C|k?Hz|k?Pa|min"
_WORDS = "(?:second|minute|hour|day|week|month|year|(?:centi|kilo|milli)?(?:metre|gram))s|cm|km|kg"
_RATES = {"m/s", "N/m", "V/A", "V/m", "J/K", "J/kg", "N/kg"}  # Units, not a symbol and its unit.
_UNIT = re.compile(
    r"(?<=\S) ?\(((?:[^()]|\([^()]*\))+)\)$|(?<=\S) ?\[([^][]+)\]$| / (\S+)$"
    rf"|(?<=^[A-Za-z])/({_SYMBOLS})$| in ({_WORDS})$"
)


def split(label: str) -> tuple[str, str]:
    """The name and the unit, which may be empty. "ln(x)" has none.

    >>> split("Length (cm)"), split("T / s"), split("Marks")
    (('Length', 'cm'), ('T', 's'), ('Marks', ''))
    >>> split("I/A"), split("Time in seconds"), split("m/s"), split("Hours in nets")
    (('I', 'A'), ('Time', 'seconds'), ('m/s', ''), ('Hours in nets', ''))
    """
    found = label not in _RATES and _UNIT.search(label)
    if not found or re.search(r"\b(ln|log\S*|sin|cos|tan|sqrt|exp)$|[√/]$", label[: found.start()]):
        return label, ""
    return label[: found.start()], next(filter(None, found.groups()))


def of_slope(x_label: str, y_label: str) -> str:
    """The unit of y for each unit of x, as far as the labels tell.

    >>> of_slope("I (A)", "V (V)"), of_slope("1/V (1/ml)", "P (kPa)"), of_slope("Age (years)", "n")
    ('V/A', 'kPa·ml', 'per year')
    """
    (x_name, across), (_, up) = split(x_label), split(y_label)
    if across == up:
        return ""
    if not across:
        return f"{up} per unit of “{x_name}”"
    if across.startswith("1/"):
        return f"{up}·{across[2:]}".lstrip("·")
    across = re.sub(r"\b(second|minute|hour|day|week|month|year)s\b( since .*)?", r"\1", across)
    if not up or " " in up or "/" in up:
        return f"{up} per {across}".lstrip()
    return f"{up}/({across})" if re.search(r"[\s/·]", across) else f"{up}/{across}"
