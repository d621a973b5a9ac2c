"""The marking rule, tried on students with several habits, over every kind and level."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

from book.practice.levels import LEVELS
from book.practice.problems import TOPICS, problem
from linreg import marking
from linreg.calculations import calculation
from linreg.text import in_full
from support.students import HABITS, Habit, LabStudent, Student

SLIPS = [
    lambda value: -value,
    lambda value: value + 1,
    lambda value: value - Fraction(1, 10),
    lambda value: value + Fraction(3, 100),
    lambda value: value * 10,
    lambda value: value * Fraction(98, 100),
]


def questions(turns):
    for level in LEVELS:
        for serial in (len(LEVELS) * turn + level for turn in turns):
            for kind in TOPICS:
                yield kind, problem(kind, level, serial).givens
            table = problem("sums", level, serial).givens
            yield "origin", table
            # Readings with decimals, whose products do not fit in two places.
            for kind in "deviations", "sums":
                yield kind, table | {name: [v * 107 / 100 for v in table[name]] for name in "xy"}


def tiny_questions():
    """The same tables in units that make x about 0.1 and y about 0.03."""
    for serial, kind in enumerate(["deviations", "sums", "correlation", "both_lines"]):
        table = problem(kind, 3, serial).givens
        times = {"x": Fraction(13, 1000), "y": Fraction(7, 10_000)}
        columns = {name: [value * times[name] for value in table[name]] for name in "xy"}
        yield kind, columns | ({"at": table["at"] * times["x"]} if "at" in table else {})


def mark(work, typed):
    return marking.mark(work, {name: in_full(value) for name, value in typed.items()})


def has_drifted(work, typed, marked):
    """Whether the only complaints are about results that really have moved too far."""

    def is_far(name):
        if name == "r":
            return abs(typed[name]) > 1.02
        return abs(typed[name] - work.value(name)) > work.spreads[work.step[name].counts_in] / 50

    return all(
        "keep more digits" in one.comment.lower() and is_far(one.name)
        for one in marked.marks
        if one.verdict != "right"
    )


def simulate(asked, student, habits):
    dice, tally, faults = random.Random(11), Counter(), []
    for kind, givens in asked:
        work = calculation(kind, givens)
        honest = [student(habit).attempt(kind, givens) for habit in habits]
        for habit, typed in zip(habits, honest, strict=True):
            marked = mark(work, typed)
            outcome = (
                "accepted"
                if marked.right
                else "drifted"
                if has_drifted(work, typed, marked)
                else "refused"
            )
            tally[outcome] += 1
            if outcome == "refused":
                faults.append((kind, givens, habit, marked.message))

            name = dice.choice(sorted(typed))
            try:
                slipped = student(habit, (name, dice.choice(SLIPS))).attempt(kind, givens)
            except ZeroDivisionError:
                continue
            # Rounding could explain anything among the honest answers, give or take a last digit.
            fair = [other[name] for other in honest if name in other]
            if not min(fair) - Fraction(1, 100) <= slipped[name] <= max(fair) + Fraction(1, 100):
                passed = mark(work, slipped).right
                tally["passed" if passed else "caught"] += 1
                if passed:
                    faults.append((kind, givens, habit, name, float(slipped[name])))
    return tally, faults


def test_honest_work_is_accepted_and_slips_are_caught():
    tally, faults = simulate(questions(range(1)), Student, HABITS)
    assert min(tally["accepted"], tally["caught"]) > 300
    assert tally["refused"] <= 0.005 * (tally["accepted"] + tally["refused"]), faults
    assert tally["passed"] <= 0.005 * (tally["caught"] + tally["passed"]), faults


def test_so_they_are_with_tiny_data_and_roundings_that_are_never_typed():
    choices = product((2, 4), *[(False, True)] * 3)
    habits = [Habit(places, False, *rest) for places, *rest in choices]
    tally, faults = simulate(tiny_questions(), LabStudent, habits)
    assert min(tally["accepted"], tally["caught"]) > 30
    assert not faults
