"""The means and r from two regression lines, without being told which is which."""

from dataclasses import replace
from fractions import Fraction

from linreg import text
from linreg.calculations import steps
from linreg.calculations.description import Calculation, Step
from linreg.calculations.from_figures import from_figures, givens
from linreg.calculations.givens import Given, Kind
from linreg.calculations.steps import X_ON_Y, Y_ON_X
from linreg.values import DataError

LINES = Given("lines", "The two lines", "lines")
TASK = "Find the means, say which line is y on x, and find r."
ORDINALS = {1: "first", 2: "second"}
WRONG_LINE = "the lines were taken the wrong way round, which would put r² over 1"


def describe(lines: list[str], **figures: Fraction) -> Calculation:
    from linreg.calculations.equations import read_line  # Its parser is slow to import.

    (p1, q1, k1), (p2, q2, k2) = first, second = read_line(lines[0]), read_line(lines[1])
    same_slope = p1 * q2 == p2 * q1
    if same_slope and (p1 * k2 != p2 * k1 or q1 * k2 != q2 * k1):
        raise DataError(
            "These lines are parallel, so they cannot be a pair of regression lines. "
            "Both must pass through the mean point."
        )
    if same_slope and not p1 * q1:
        raise DataError("These are one level or upright line, so they cannot be both lines.")
    # The shallower line is y on x. The other way round, the product of the slopes is over 1.
    y_on_x, x_on_y = (1, 2) if abs(p1 * q2) <= abs(p2 * q1) else (2, 1)
    known = {"p1": p1, "q1": q1, "k1": k1, "p2": p2, "q2": q2, "k2": k2, "line": Fraction(y_on_x)}
    own = [*_means(first, second), *_coefficients(y_on_x, x_on_y)]
    if not same_slope:
        own.insert(2, _which(known, y_on_x, x_on_y))
    symbols = {name: name.translate(str.maketrans("12", "₁₂")) for name in known}
    work = from_figures(TASK, known | figures, own, ["which"], symbols)
    one_line = ["The two lines are the same line, so every point lies on it."] if same_slope else []
    return replace(work, stated=[*lines, *work.stated], notes=[*one_line, *work.notes])


def _means(*lines: tuple[Fraction, Fraction, Fraction]) -> list[Step]:
    signs = "a sign was lost in moving a number across the equals sign"
    mean_x = steps.mean("x")._replace(
        ways=("(k1·q2 − k2·q1) ÷ (p1·q2 − p2·q1)",),
        slips={
            "this is ȳ, so the two means have changed places": "(p1·k2 − p2·k1) ÷ (p1·q2 − p2·q1)",
            signs: "(k2·q1 − k1·q2) ÷ (p1·q2 − p2·q1)",
        },
        hints=("Both lines pass through (x̄, ȳ), so solve the two equations together.",),
        lines=(
            "Both lines pass through (x̄, ȳ). Write each as px + qy = k, and eliminate y.",
            *(_tidied(*line) for line in lines),
        ),
    )
    mean_y = steps.mean("y")._replace(
        ways=(
            "(k1 − p1·mean_x) ÷ q1",
            "(k2 − p2·mean_x) ÷ q2",
            "(p1·k2 − p2·k1) ÷ (p1·q2 − p2·q1)",
        ),
        slips={signs: "(k1 + p1·mean_x) ÷ q1"},
        hints=("Put x̄ into either equation, and solve it for y.",),
    )
    return [mean_x, mean_y]


def _which(known: dict[str, Fraction], y_on_x: int, x_on_y: int) -> Step:
    p, q = known[f"p{y_on_x}"], known[f"q{y_on_x}"]
    other_p, other_q = known[f"p{x_on_y}"], known[f"q{x_on_y}"]
    b_yx, b_xy = -p / q, -other_q / other_p
    product = f"{text.term(b_yx)} × {text.term(b_xy)} {text.equals(b_yx * b_xy, 3)}"
    return Step(
        "which",
        "Which line is y on x? Type 1 or 2",
        "Decide which line is which",
        ("line",),
        {WRONG_LINE: "3 − line"},
        (
            "Suppose that the first is y on x. Solve it for y, and solve the second for x.",
            "Multiply those two slopes. The product is r², so if it is over 1, swap the lines.",
        ),
        lines=(
            f"Try the {ORDINALS[y_on_x]} as y on x, and the {ORDINALS[x_on_y]} as x on y.",
            f"Their slopes then give r² = {product}",
            f"That is not over 1, so the {ORDINALS[y_on_x]} line is y on x.",
        ),
    )


def _coefficients(y_on_x: int, x_on_y: int) -> list[Step]:
    found = []
    for line, own, other, (a, b) in (Y_ON_X, y_on_x, x_on_y, "pq"), (X_ON_Y, x_on_y, y_on_x, "qp"):
        solve = f"Solve the line of {line.y} on {line.x} for {line.y}"
        # A reader who chose the wrong line may still solve it rightly, and earns credit for that.
        first, second = "2 − which", "which − 1"  # Each is 1 if that line was chosen, or else 0.
        if line is X_ON_Y:
            first, second = second, first
        as_chosen = f"−(({first})·{a}1 + ({second})·{a}2) ÷ (({first})·{b}1 + ({second})·{b}2)"
        slope = steps.slope(line, both=True)._replace(
            ways=(f"−{a}{own} ÷ {b}{own}", as_chosen),
            slips={
                WRONG_LINE: f"−{a}{other} ÷ {b}{other}",
                f"the line was solved for {line.x} instead of {line.y}": f"−{b}{own} ÷ {a}{own}",
                "the sign did not change as the term crossed over": f"{a}{own} ÷ {b}{own}",
            },
            hints=(f"{solve}. The slope is the number that multiplies {line.x}.",),
        )
        usual = steps.intercept(line, both=True)
        hints = (f"{solve}. The intercept is the number that stands alone.",)
        found += [slope, usual._replace(ways=(f"k{own} ÷ {b}{own}", *usual.ways), hints=hints)]
    return found


def _tidied(p: Fraction, q: Fraction, k: Fraction) -> str:
    terms = [
        f"{'−' if times < 0 else '+'} {'' if abs(times) == 1 else text.term(abs(times))}{letter}"
        for times, letter in ((p, "x"), (q, "y"))
        if times
    ]
    left = " ".join(terms)
    return f"{left[0].strip('+')}{left[2:]} = {text.in_full(k)}"


KIND = Kind("Two regression lines", (LINES, *givens("", optional="sd_x sd_y")), describe)
