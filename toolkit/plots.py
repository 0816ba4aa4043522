"""Learning curves as PNG files."""

import io
from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialoom.batch import Array
from dialoom.files import write_atomically

MOST_COLUMNS = 3
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")


class Curve(NamedTuple):
    x: Array | None  # None draws a level line, for a policy that does not learn
    y: Array
    margin: Array


class Panel(NamedTuple):
    title: str
    x_label: str
    y_label: str
    curves: Mapping[str, Curve]


def plot(panels: Sequence[Panel], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    rows = ceil(len(panels) / MOST_COLUMNS)
    columns = ceil(len(panels) / rows)
    labels = list(dict.fromkeys(label for panel in panels for label in panel.curves))
    png = io.BytesIO()
    with rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}):
        figure = Figure(figsize=(max(4.4 * columns, 6.4), 3.2 * rows + 0.6), layout="constrained")
        lines = {}
        for number, panel in enumerate(panels, 1):
            axes = figure.add_subplot(rows, columns, number)
            axes.set(title=panel.title, xlabel=panel.x_label, ylabel=panel.y_label)
            axes.grid(alpha=0.25)
            axes.locator_params(axis="x", nbins=5)  # large counts need the room
            axes.xaxis.set_major_formatter("{x:,.10g}")
            for label, (x, y, margin) in panel.curves.items():
                lap, place = divmod(labels.index(label), len(COLOURS))
                colour = COLOURS[place]
                if x is None:
                    lines[label] = axes.axhline(float(y[0]), color=colour, linestyle="--", linewidth=1)
                else:
                    (lines[label],) = axes.plot(x, y, color=colour, marker=".x+"[lap % 3])
                    spread = np.nan_to_num(margin)
                    axes.fill_between(x, y - spread, y + spread, color=colour, alpha=0.15, linewidth=0)
            heights = np.concatenate([curve.y for curve in panel.curves.values()])
            if (span := np.ptp(heights)) > 0:  # the wide bands of a few seeds must not flatten the curves
                low, high = axes.get_ylim()
                axes.set_ylim(max(low, heights.min() - span / 2), min(high, heights.max() + span / 2))
        if len(lines) > 1:
            across = min(len(lines), max(3, 2 * columns))
            figure.legend(lines.values(), lines, loc="outside lower center", ncols=across, frameon=False)
        figure.savefig(png, format="png", dpi=90)
    write_atomically(path, png.getvalue())
