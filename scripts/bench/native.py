"""Time the package, the command and the build."""

import re
import shutil
import statistics
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import linreg
from bench.inputs import points, table
from builder import ROOT
from builder.tools import call

SIZES = (30, 10_000, 100_000)


def _ms(job: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(job, number=1, repeat=3))


def measure() -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        times: dict[str, list[float]] = {}
        for size in SIZES:
            (x, y), text, path = points(size), table(size), Path(folder, "table.tsv")
            path.write_text(text)
            jobs: dict[str, Callable[[], object]] = {
                "Python's float fit, for scale": partial(statistics.linear_regression, x, y),
                "linreg.fit": partial(linreg.fit, x, y),
                "linreg.read_table": partial(linreg.read_table, text),
                "linreg.plot": partial(linreg.plot, x, y),
                "linreg.check": partial(linreg.check, x, y, slope="-3.5", intercept="4,900"),
                "python -m linreg": partial(call, sys.executable, "-m", "linreg", path),
            }
            for name, job in jobs.items():
                times.setdefault(name, []).append(_ms(job))
        for name, row in times.items():
            yield [name, *(f"{ms:.2f} ms" if ms < 10 else f"{ms:.0f} ms" for ms in row)]


def builds() -> Iterator[list[str]]:
    """`scripts/serve` runs the same build after each change."""
    with tempfile.TemporaryDirectory() as folder:
        docs = shutil.copytree(ROOT / "docs", Path(folder, "docs"))
        command = sys.executable, "-m", "builder", "--docs", docs, "--site", Path(folder, "site")
        yield ["Build, with Python already packed", f"{_ms(partial(call, *command)) / 1000:.1f} s"]
        for page in docs.glob("*.md"):
            text = page.read_text()
            if "exercise(" not in text:  # Each exercise can appear only once.
                copies = (re.sub(r'( id="|widget\("\w+", ")', rf"\1c{k}-", text) for k in range(10))
                page.write_text("\n\n".join(copies))
        yield [
            "The same with lessons ten times as long",
            f"{_ms(partial(call, *command)) / 1000:.1f} s",
        ]
