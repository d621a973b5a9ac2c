"""A trend line through yearly figures, with the years coded so that they add up to 0."""

from fractions import Fraction
from itertools import pairwise

from linreg.calculations import steps
from linreg.calculations.description import Calculation, Equation, Step
from linreg.calculations.givens import Given, Kind
from linreg.text import Notation, in_full, number
from linreg.values import Column, DataError, count

LETTERS = Notation("y = a + bt", "b", "a", x="t", intercept_first=True)
SYMBOLS = {"t": "t", "t_at": "t", "at": "year", "slope": "b", "intercept": "a", "sum_year": "Σyear"}
UNCODED = "the year was used in place of its code t"
INTERCEPT = Step(
    "intercept",
    "a, the trend at the middle",
    "Find a and b",
    ("sum_y ÷ n",),
    {"Σy was not divided by n": "sum_y", "Σy was divided by Σt² instead of n": "sum_y ÷ sum_tt"},
    ("The codes add up to 0, so a is just the mean of y: {formula}.",),
    "result",
    "y",
)
SLOPE = Step(
    "slope",
    "b, the change for each step of t",
    "Find a and b",
    ("sum_ty ÷ sum_tt",),
    {
        "the fraction is upside down": "sum_tt ÷ sum_ty",
        "Σty was divided by n instead of Σt²": "sum_ty ÷ n",
        "this is the change for each year, but b is for each step of t": "sum_ty ÷ sum_tt ÷ unit",
    },
    ("The codes add up to 0, so b is just {formula}.",),
    "result",
)


def describe(years: Column, y: Column, at: Fraction | None = None) -> Calculation:
    n = len(years)
    if n != len(y):
        raise DataError(f"Every year needs one value, but that is {count(n, 'year')} and {len(y)}.")
    gaps = {later - earlier for earlier, later in pairwise(sorted(years.whole))}
    if n < 2 or 0 in gaps:
        raise DataError("A trend needs at least two years, and each year only once.")
    regular = len(gaps) == 1
    # With an even count the middle falls between two years, and half-steps keep t whole.
    unit = Fraction(min(gaps), years.scale * (1 if n % 2 else 2)) if regular else Fraction(1)
    shift = "{} − middle"
    code = {Fraction(1): shift, Fraction(1, 2): f"2·({shift})"}.get(unit, f"({shift}) ÷ unit")
    middle = years.total / n
    coding = "t = " + code.format("year").replace("·", "").replace("unit", in_full(unit))
    givens = {"n": Fraction(n), "unit": unit, "first": years.low, "last": years.high}
    found = [
        Step("sum_year", "Σyear", steps.TABLE, ("Σyear",)),
        _middle("(first + last) ÷ 2" if regular else "sum_year ÷ n", coding),
        *map(steps.total, ("y", "ty", "tt")),
        INTERCEPT,
        SLOPE,
    ]
    if at is not None:
        givens["at"] = at
        found += _forecast(at, code.format("at"))
    reach = [(year - middle) / unit for year in (years.low, years.high, at) if year is not None]
    where = f", where {coding.replace('middle', number(middle, 4))}"
    return Calculation(
        f"Fit the trend line y = a + bt, with {coding}.",
        givens,
        found,
        [step.name for step in found[1:]],
        data={"year": years, "y": y},
        columns=[
            steps.column("t", code.format("year"), {"the code was not scaled": "year − middle"}),
            steps.product("ty", "t", "y"),
            steps.square("tt", "t"),
        ],
        table=["year", "y", "t", "ty", "tt"],
        equations=[Equation("Write the trend line", "slope", "intercept", reach, LETTERS, where)],
        symbols=SYMBOLS | {"unit": in_full(unit)},
        spreads={"y": y.high - y.low},
    )


def _middle(way: str, coding: str) -> Step:
    return Step(
        "middle",
        "The middle of the years",
        "Code the years",
        (way,),
        {"you counted from the first year, not the middle": "first"},
        ("The middle is the mean of the years. It may fall between two of them.",),
        lines=(f"Let {coding}, so that Σt = 0.",),
    )


def _forecast(at: Fraction, code: str) -> list[Step]:
    title = f"Find the trend for {in_full(at)}"
    coded = Step(
        "t_at",
        f"t for {in_full(at)}",
        title,
        (code,),
        {"the code was not scaled": "at − middle", "you counted from the last year": "at − last"},
        ("Code it like the other years: t = {formula}.",),
    )
    prediction = Step(
        "prediction",
        f"The trend for {in_full(at)}",
        title,
        ("intercept + slope·t_at",),
        {UNCODED: "intercept + slope·at", "a was left out": "slope·t_at"},
        ("Put that year's t into your line.",),
        "prediction",
        "y",
    )
    return [coded, prediction]


KIND = Kind(
    "Yearly figures: a trend",
    (
        Given("years", "The years", "numbers"),
        Given("y", "The values", "numbers"),
        Given("at", "Find the trend for the year", needed=False),
    ),
    describe,
)
