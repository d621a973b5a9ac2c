"""Time the package, the command and the build."""

import re
import shutil
import statistics
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import linreg
from bench import inputs
from book.cells.stepper import step_through
from book.practice.worksheets import SheetNumber
from builder import ROOT
from builder.tools import call
from linreg.calculations import KINDS, calculation
from linreg.marking import mark

SIZES = (30, 10_000, 100_000)
Jobs = dict[str, Callable[[], object]]


def _ms(job: Callable[[], object]) -> float:
    """The best of three, unless once takes over a second."""
    once = timeit.timeit(job, number=1)
    return 1000 * (once if once > 1 else min(once, *timeit.repeat(job, number=1, repeat=2)))


def _rows(columns: Iterable[Jobs]) -> Iterator[list[str]]:
    times = [{name: _ms(job) for name, job in jobs.items()} for jobs in columns]
    for name in times[0]:
        yield [name, *(f"{each[name]:.{2 if each[name] < 10 else 0}f} ms" for each in times)]


def tables() -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _rows(_table_jobs(size, Path(folder)) for size in SIZES)


def _table_jobs(size: int, folder: Path) -> Jobs:
    (x, y), text, book = inputs.points(size), inputs.table(size), inputs.workbook(size)
    (folder / "table.tsv").write_text(text)
    (folder / "table.xlsx").write_bytes(book)
    command = partial(call, sys.executable, "-m", "linreg")
    return {
        "Python's float fit, for scale": partial(statistics.linear_regression, x, y),
        "linreg.fit": partial(linreg.fit, x, y),
        "linreg.fit, through the origin": partial(linreg.fit, x, y, through_origin=True),
        "linreg.rmse": partial(linreg.rmse, x, y),
        "linreg.read_table": partial(linreg.read_table, text),
        "linreg.read_table, a workbook": partial(linreg.read_table, book),
        "linreg.plot": partial(linreg.plot, x, y),
        "linreg.check": partial(linreg.check, x, y, slope="-3.5", intercept="4,900"),
        "linreg.check, r": partial(linreg.check, x, y, r="-0.9"),
        "The command": partial(command, folder / "table.tsv"),
        "The command, with working and a plot": partial(
            command, folder / "table.tsv", "--working", "--svg", folder / "plot.svg"
        ),
        "The command, on a workbook": partial(command, folder / "table.xlsx"),
    }


def questions() -> Iterator[list[str]]:
    return _rows(map(_question_jobs, (1, 10)))


def _question_jobs(scale: int) -> Jobs:
    def check(kind: str, givens: dict[str, str]) -> None:
        work = calculation(kind, givens)
        mark(work, dict.fromkeys(work.answers, "4.37"))

    def sheets() -> None:
        for _ in range(scale):
            assert SheetNumber(3, "every", 9, next(serials)).problems

    serials = iter(range(scale * 100, 9999))
    lines = [f"8x - 10y + 6{'6' * scale} = 0", f"40x - 18y = 2{'14' * scale}"]
    checks = {
        f"Check: {kind}": partial(check, kind, inputs.question(kind, scale)) for kind in KINDS
    }
    return {
        **checks,
        "linreg.solve, by the digits in two lines": partial(linreg.solve, lines=lines),
        "Step through a loop of 50 turns": partial(step_through, inputs.loop(50 * scale)),
        "Make a worksheet of 9 problems": sheets,
    }


def builds() -> Iterator[list[str]]:
    """`scripts/serve` runs the same build after each change."""
    with tempfile.TemporaryDirectory() as folder:
        docs = shutil.copytree(ROOT / "docs", Path(folder, "docs"))
        command = sys.executable, "-m", "builder", "--docs", docs, "--site", Path(folder, "site")
        yield ["Build, with Python already packed", f"{_ms(partial(call, *command)) / 1000:.1f} s"]
        for page in docs.glob("*.md"):
            text = page.read_text()
            if not re.search(r"exercise\(|session=", text):  # These can appear only once.
                rest = re.sub(r"(?s)\{\{ \w+ = .+? \}\}", "", text)  # Each value is named once.
                copies = (re.sub(r'( id="|widget\("\w+", ")', rf"\1c{k}-", rest) for k in range(9))
                page.write_text("\n\n".join([text, *copies]))
        yield [
            "The same with lessons ten times as long",
            f"{_ms(partial(call, *command)) / 1000:.1f} s",
        ]
