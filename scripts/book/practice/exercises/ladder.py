"""The exercises, easiest first. Everything about one is in its entry here."""

from typing import NamedTuple


class Mistake(NamedTuple):
    """A common wrong program: the solution with `right` changed to `wrong`.

    Any program that gives the same results on every case gets the `message`.
    """

    right: str
    wrong: str
    message: str


class Exercise(NamedTuple):
    """The reader writes `function`. On each of the `cases` it must do what the solution does."""

    function: str
    task: str
    starter: str
    solution: str
    hints: list[str]
    cases: list[tuple[object, ...]]
    mistakes: list[Mistake]


# Uneven, falling, negative and decimal data, none of which appears in the book.
_DATA = [
    ([1, 2, 6], [9, 8, 2]),
    ([0, 3, 4, 9], [2, 3, 11, 13]),
    ([-2, 5, 1, 1, 7, 12], [4, -1, 6, 3, -8, -9]),
    ([1.5, 2.5, 7, 3.2, 10], [20.5, 31, 64, 30, 101.25]),
    # Then good data that an over-careful program refuses.
    ([3, 8], [4, 1]),
    ([1, 1, 2], [3, 5, 10]),
    ([2, 5, 5], [7, 7, 7]),
    ([0.001, 0, -0.001], [-1, 0, 1]),
]
_LINES = [(-1, 10), (2, 1), (-0.5, 3), (9.5, 4), (1, -2), (3, 0), (0, 7), (0.125, 0.375)]
_WITH_LINES = [(*data, *line) for data, line in zip(_DATA, _LINES, strict=True)]
_WITH_LINES.append(([4], [6], 2, 1))

_FIT = """\
    mean_x = sum(xs) / len(xs)
    mean_y = sum(ys) / len(ys)
    sxy = 0
    sxx = 0
    for x, y in zip(xs, ys):
        dx = x - mean_x
        dy = y - mean_y
        sxy += dx * dy
        sxx += dx ** 2
    m = sxy / sxx
    c = mean_y - m * mean_x
    return m, c
"""

_MEAN = Exercise(
    function="mean",
    task="Write `mean(values)`, which returns the mean of a list of any length.",
    starter="def mean(values):\n    return 0\n\nprint(mean([4, 6, 11]))  # want 7.0\n",
    solution="def mean(values):\n    return sum(values) / len(values)\n",
    hints=[
        "A mean is the total divided by how many values there are.",
        "`sum(values)` gives the total, and `len(values)` counts the values.",
    ],
    cases=[*((ys,) for _, ys in _DATA), ([5],)],
    mistakes=[
        Mistake(" / len(values)", "", "That is the total. Divide it by the number of values."),
        Mistake(" / ", " // ", "// throws away the decimal part. Divide with a single /."),
        Mistake("len(values)", "3", "Not every list has 3 values. Count them with len."),
        Mistake("len(values)", "5", "Not every list has 5 values. Count them with len."),
    ],
)

_PREDICT = Exercise(
    function="predict",
    task="Write `predict(m, c, x)`, which returns the height at `x` of the line with slope `m` "
    "and intercept `c`.",
    starter="def predict(m, c, x):\n    return 0\n\nprint(predict(2, 5, 10))  # want 25\n",
    solution="def predict(m, c, x):\n    return m * x + c\n",
    hints=["The line is y = mx + c.", "Python needs a `*` wherever you multiply."],
    cases=[(3, 4, 6), (-1.5, 20, 8), (0.25, -7, 0), (0, 9, 100), (2, 0, -3.5), (0.125, 1.375, 7)],
    mistakes=[
        Mistake("m * x + c", "c * x + m", "The slope multiplies x. You have swapped m and c."),
        Mistake(" + c", "", "The intercept is missing. Add c."),
        Mistake("x + c", "(x + c)", "Multiply x by the slope first, and only then add c."),
    ],
)

_RESIDUALS = Exercise(
    function="residuals",
    task="Write `residuals(xs, ys, m, c)`, which returns a list of the residuals of the line "
    "y = mx + c, one for each point.",
    starter="""\
def residuals(xs, ys, m, c):
    result = []
    # add one residual for each point
    return result

print(residuals([1, 2], [4, 4], 2, 1))
# want [1, -1]
""",
    solution="""\
def residuals(xs, ys, m, c):
    result = []
    for x, y in zip(xs, ys):
        result.append(y - (m * x + c))
    return result
""",
    hints=[
        "A residual is the actual y minus the predicted y.",
        "`for x, y in zip(xs, ys):` visits the points one at a time.",
        "In the loop, use `result.append(...)`. Keep the prediction inside brackets.",
    ],
    cases=list(_WITH_LINES),
    mistakes=[
        Mistake(
            "y - (m * x + c)", "m * x + c - y", "The signs are flipped: take actual − predicted."
        ),
        Mistake(
            "(m * x + c)", "m * x + c", "Without brackets round m * x + c, c is added back on."
        ),
        Mistake("y - (m * x + c)", "m * x + c", "Those are the predictions. Take each from its y."),
        Mistake("y - (m * x + c)", "abs(y - (m * x + c))", "A residual keeps its sign. Drop abs."),
        Mistake(
            "    return", "        return", "Your return is inside the loop, so it stops early."
        ),
    ],
)

_SSE = Exercise(
    function="sse",
    task="Write `sse(xs, ys, m, c)`, which returns the sum of the squared residuals.",
    starter="""\
def sse(xs, ys, m, c):
    total = 0
    # add each squared residual
    return total

print(sse([1, 2], [6, 4], 2, 1))
# want 10
""",
    solution="""\
def sse(xs, ys, m, c):
    total = 0
    for x, y in zip(xs, ys):
        total += (y - (m * x + c)) ** 2
    return total
""",
    hints=[
        "Loop over the points and find each residual, as you did before.",
        "`** 2` squares a number, and `total += ...` adds to the total.",
    ],
    cases=list(_WITH_LINES),
    mistakes=[
        Mistake(" ** 2", "", "These residuals are not squared, so they cancel each other."),
        Mistake("** 2", "* 2", "* 2 doubles a number. To square it, write ** 2."),
        Mistake(" ** 2\n    return total", "\n    return total ** 2", "Square first, then add."),
        Mistake("+=", "=", "Each pass replaces the total. Use += to add to it."),
        Mistake("return total", "return total / len(xs)", "That is the MSE. SSE is not divided."),
        Mistake(
            "    return", "        return", "Your return is inside the loop, so it stops early."
        ),
    ],
)

_WHOLE_FIT = Exercise(
    function="fit",
    task="Write `fit(xs, ys)`, which returns the slope and then the intercept of the "
    "least-squares line.",
    starter="""\
def fit(xs, ys):
    m = 0
    c = 0
    return m, c

print(fit([1, 2, 3], [5, 7, 9]))
# want (2.0, 3.0)
# Add two more tests of your own.
""",
    solution="def fit(xs, ys):\n" + _FIT,
    hints=[
        "Follow the hand method: the means, then Sxy and Sxx, then the slope, then the intercept.",
        "In one loop, add `(x - mean_x) * (y - mean_y)` to `sxy`, and "
        "`(x - mean_x) ** 2` to `sxx`.",
        "After the loop, `m = sxy / sxx` and `c = mean_y - m * mean_x`.",
    ],
    cases=list(_DATA),
    mistakes=[
        Mistake("return m, c", "return c, m", "Right numbers, wrong order. The slope comes first."),
        Mistake("sxy / sxx", "sxx / sxy", "The slope is upside down. It is Sxy ÷ Sxx."),
        Mistake("mean_y - m", "mean_y + m", "The slope is right. Now subtract m * mean_x."),
        Mistake("dx ** 2", "dy ** 2", "Sxx squares the x deviations, not y's."),
        Mistake(
            "sxy / sxx",
            "(ys[-1] - ys[0]) / (xs[-1] - xs[0])",
            "That slope joins the first and last points. Every point needs a say.",
        ),
    ],
)

_CHECKS = """\
    if len(xs) != len(ys):
        raise ValueError("Every x needs one y.")
    if len(set(xs)) < 2:
        raise ValueError("A line needs two different x values.")
"""

_SAFE_FIT = Exercise(
    function="safe_fit",
    task="Make `safe_fit` raise a `ValueError` if the lists have different lengths, or if there "
    "are fewer than two different x values. Good data must still be fitted.",
    starter="def safe_fit(xs, ys):\n    # put your checks here\n"
    + _FIT
    + """
try:
    print(safe_fit([1, 2], [5, 7, 90]))
except ValueError as error:
    print("Refused:", error)
""",
    solution="def safe_fit(xs, ys):\n" + _CHECKS + _FIT,
    hints=[
        '`raise ValueError("your message")` stops a function and says why.',
        "Compare `len(xs)` with `len(ys)` before you work anything out.",
        "`set(xs)` keeps one of each value, so `len(set(xs))` counts the different ones.",
    ],
    cases=[
        *_DATA,
        ([1, 2], [3, 5, 8]),
        ([1, 2, 4], [3, 5]),
        ([4, 4, 4], [1, 2, 3]),
        ([0.1, 0.1, 0.1], [1, 2, 4]),
        ([7], [2]),
        ([], []),
    ],
    mistakes=[
        Mistake("!=", ">", "Either list could be the longer one. Compare the lengths with !=."),
        Mistake(
            "len(set(xs))", "len(xs)", "Three points can all share one x. Count different ones."
        ),
        Mistake("< 2", "< 3", "Two different x values are enough for a line."),
        Mistake(
            "len(set(xs)) < 2",
            "len(xs) < 2 or len(set(xs)) < len(xs)",
            "Points may share an x, as long as they do not all share it.",
        ),
        Mistake(
            "len(set(xs)) < 2",
            "len(set(xs)) < 2 or len(set(ys)) < 2",
            "Equal y values are good data: their line is level.",
        ),
        Mistake("< 2", "== 1", "Nearly there. What if the lists are empty?"),
        Mistake(
            "len(set(xs)) < 2",
            "not xs or sum((x - sum(xs) / len(xs)) ** 2 for x in xs) == 0",
            "Floats can leave Sxx a hair above 0 when every x is equal. Look at the x values.",
        ),
    ],
)

EXERCISES = {e.function: e for e in (_MEAN, _PREDICT, _RESIDUALS, _SSE, _WHOLE_FIT, _SAFE_FIT)}
