"""Untidy data to time with."""

import random


def points(count: int) -> tuple[list[float], list[float]]:
    dice = random.Random(count)
    x = [round(dice.uniform(0, 900), 2) for _ in range(count)]
    return x, [round(5000 - 3.7 * at + dice.gauss(0, 400), 3) for at in x]


def table(rows: int) -> str:
    """As pasted from a spreadsheet."""
    lines = (f"Site {i}\t{x}\t{y}\n" for i, (x, y) in enumerate(zip(*points(rows), strict=True)))
    return "Place\tHeight\tYield\n" + "".join(lines)
