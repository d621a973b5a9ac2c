"""Least-squares lines, worked out exactly and explained.

>>> import linreg
>>> line = linreg.fit([1, 2, 3], [5, 7, 9])
>>> print(line)
ŷ = 2x + 3
"""

from linreg.line import fit, sse
from linreg.plots import plot, residual_plot
from linreg.result import Fit, Line
from linreg.values import DataError

__all__ = ["DataError", "Fit", "Line", "fit", "plot", "residual_plot", "sse"]
