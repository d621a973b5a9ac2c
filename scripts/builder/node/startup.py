"""Run inside Pyodide by the build: print the library files that the book's own work imports."""

import pkgutil
import sys

import linreg
from linreg.book.runner import run

for found in pkgutil.walk_packages(linreg.__path__, "linreg."):
    if found.name != "linreg.__main__":
        __import__(found.name)
run("prnt(1)", len)

files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
print(*sorted({file.partition(".zip/")[2] for file in files if file.startswith("/lib/")}))
