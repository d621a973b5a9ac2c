"""Fit a line to a table from the terminal: linreg FILE, or python -m linreg FILE."""

import argparse
import io
import json
import sys
from contextlib import suppress
from os.path import exists, samefile
from typing import Any

import linreg
from linreg import reading, working
from linreg.table import Table
from linreg.table.cells.dates import ORDERS
from linreg.table.choice import ChoiceError
from linreg.table.columns.counting import DateOrderError
from linreg.table.columns.marks import DecimalMarkError
from linreg.table.limits import MOST_BYTES
from linreg.table.raw import HeaderError, SecondTableError
from linreg.text import NOTATIONS

MOST_LISTED = 20
READING = ("x", "y", "decimal", "dates", "sheet", "header", "sideways", "leave_out", "keep")


def numbers(text: str) -> list[int]:
    return [int(number) for number in text.split(",")]


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser("linreg", description="Fit a line to a table.")
    add = made.add_argument
    add("file", metavar="FILE", help="a CSV, TSV, text or .xlsx file, or - for standard input")
    add("--x", metavar="COL", help="the x column: its name, or its position from 0")
    add("--y", metavar="COL", help="the y column")
    add("--decimal", choices=[".", ","], help="the decimal mark, if the file leaves a doubt")
    add("--dates", choices=ORDERS, help="whether the day or the month comes first")
    add("--sheet", metavar="NAME", help="a workbook's sheet")
    add("--header", metavar="LINE", type=int, help="the header's line, or 0 for none")
    add("--sideways", action=argparse.BooleanOptionalAction, help="each column holds a point")
    lines: dict[str, Any] = {"metavar": "LINES", "type": numbers, "action": "extend", "default": []}
    add("--leave-out", help="rows not to fit, like 4,9", **lines)
    add("--keep", help="rows to fit although they look like summaries", **lines)
    add("--through-origin", action="store_true", help="fit a line with intercept 0")
    add("--notation", choices=NOTATIONS, default="mx+c", help="the letters to use")
    add("--svg", metavar="OUT", help="also save the plot in this file")
    output = made.add_mutually_exclusive_group().add_argument
    output("--working", nargs="?", choices=working.METHODS, const="deviations", help="show steps")
    output("--json", action="store_true", help="print the fit as JSON")
    return made


def as_json(table: Table, line: linreg.Fit) -> str:
    names = ["slope", "intercept", "n", "r", "r_squared", "sse", "rmse", "slope_error"]
    record = {name: getattr(line, name) for name in names}
    record |= {"x": table.x_label, "y": table.y_label, "notes": table.notes}
    return json.dumps(record | {"skipped": [row._asdict() for row in table.skipped]}, indent=2)


def as_report(table: Table, line: linreg.Fit, options: argparse.Namespace) -> str:
    notation = NOTATIONS[options.notation]
    parts = [
        [f"{notation.x}: {table.x_label}", f"{notation.y}: {table.y_label}", *table.notes],
        [line.equation(notation)],
        [f"{name:10}{value}" for name, value in reading.figures(line).items()],
        reading.reading(line, table.x_label, table.y_label),
        [reading.slope_error(line, table.x_label, table.y_label)],
    ]
    if options.working:
        parts.append([working.as_text(working.steps(line, options.working, notation))])
    if table.skipped:
        more = ["… --json lists them all."] if len(table.skipped) > MOST_LISTED else []
        listed = map(str, table.skipped[:MOST_LISTED])
        parts.append([f"Rows skipped: {len(table.skipped):,}", *listed, *more])
    return "\n\n".join("\n".join(lines) for lines in parts)


def main() -> None:
    options = parser().parse_args()
    try:
        with sys.stdin.buffer if options.file == "-" else open(options.file, "rb") as file:
            content = file.read(MOST_BYTES + 1)
        table = linreg.read_table(content, **{name: getattr(options, name) for name in READING})
        line = linreg.fit(table.x, table.y, through_origin=options.through_origin)
        output = as_json(table, line) if options.json else as_report(table, line, options)
        if options.svg:
            if options.file != "-" and exists(options.svg) and samefile(options.svg, options.file):
                raise linreg.DataError("The plot would overwrite the table. Choose another name.")
            plot = linreg.plot(table.x, table.y, line, x_label=table.x_label, y_label=table.y_label)
            plot.save(options.svg)
    except DecimalMarkError as error:
        sys.exit(f"linreg: {error} Add --decimal . or --decimal ,")
    except DateOrderError as error:
        sys.exit(f"linreg: {error} Add --dates dmy or --dates mdy")
    except HeaderError as error:
        sys.exit(f"linreg: {error} Add --header {error.line} if it is, or --header 0 if not")
    except SecondTableError as error:
        headers = f"--header {error.own_header} or --header {error.lines[0]}"
        sys.exit(f"linreg: {error} Add {headers}, or --leave-out {','.join(map(str, error.lines))}")
    except ChoiceError as error:
        sys.exit(f"linreg: {error} Add --x and --y")
    except linreg.DataError as error:
        sys.exit(f"linreg: {error}")
    except OSError as error:
        sys.exit(f"linreg: {error.filename}: {error.strerror}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # ŷ and Σ are in no Windows code page.
    with suppress(BrokenPipeError):  # As when piped to `head`.
        print(output, flush=True)


if __name__ == "__main__":
    main()
