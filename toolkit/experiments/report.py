"""What an experiment leaves behind: CSV files, a Markdown table and learning curves."""

from collections.abc import Sequence
from math import isnan
from pathlib import Path
from typing import Any

import numpy as np

from dialoom.errors import suggest
from dialoom.experiments.plan import Plan
from dialoom.experiments.runs import Result, Run
from dialoom.experiments.schema import Report
from dialoom.experiments.statistics import Estimate
from dialoom.experiments.summary import Row, mean_of
from dialoom.files import file_name, write_atomically
from dialoom.plots import Curve, Panel, plot
from dialoom.tables.writing import markdown_table, markdown_text, write_csv

COSTS = {"dialogues": "training dialogues", "seconds": "CPU seconds"}
MOST_PANELS = 36


def write_report(plan: Plan, outcomes: Sequence[tuple[Run, Result]], rows: Sequence[Row]) -> None:
    write_csv(plan.out / "results.csv", [line for run, result in outcomes for line in _lines(run, result)])
    points = [_labels(run, run.user_label) | p for run, result in outcomes for p in result.get("curve", ())]
    write_csv(plan.out / "curves.csv", points)
    header, *body = table(rows, plan.file.report)
    failures = ["- " + markdown_text(f"{run}: {r['error']}") for run, r in outcomes if "error" in r]
    sections = [
        f"# {markdown_text(plan.name)}",
        markdown_text(plan.file.about),
        markdown_table(header, body) if body else "",
        method(plan),
        *(["## Failed runs", "\n".join(failures)] if failures else []),
        *(f"![{picture.stem}]({picture.name})" for picture in _plot(plan, rows)),
    ]
    write_atomically(plan.out / "results.md", "\n\n".join(filter(None, sections)) + "\n")


def table(rows: Sequence[Row], report: Report) -> list[list[str]]:
    """A header and a line for each row, without the columns that are empty."""
    cells = [_cells(row, report) for row in rows]
    fullest_first = sorted(cells, key=len, reverse=True)
    header = list(dict.fromkeys(name for row in fullest_first for name, cell in row.items() if cell))
    return [header, *([row.get(name, "") for name in header] for row in cells)]


def method(plan: Plan) -> str:
    report = plan.file.report
    over = "a learner's seeds, and over dialogues otherwise" if len(plan.seeds) > 1 else "dialogues"
    notes = [f"Each run is scored on {plan.test_dialogues:,} fresh dialogues. 95% intervals are over {over}."]
    if report.between:
        notes.append(f"Share is of the distance in {report.figure} from {' to '.join(report.between)}.")
    if report.baseline:
        notes.append(f"p is from Welch's two-sided test of {report.figure}, not corrected for other tests.")
    if report.reach:
        notes.append("The cost of reaching a level is the mean over the seeds that reached it.")
    return " ".join(notes)


def unknown_figures(report: Report, rows: Sequence[Row]) -> list[str]:
    """Which figures exist is known only once there are results."""
    known = dict.fromkeys(name for row in rows for name in (*row.scores, *row.training))
    wanted = dict.fromkeys([report.figure, *report.reach, *report.curves])
    return [f"report: no run has the figure '{n}'. {suggest(n, known)}" for n in wanted if n not in known]


def _cells(row: Row, report: Report) -> dict[str, str]:
    cells = {"domain": row.domain, "user": row.user, "policy": row.policy, "seeds": str(len(row.results))}
    for name, estimate in row.scores.items():
        scale, digits, unit = _style(name)
        cells[f"{name}{unit}"] = _interval(estimate, scale, digits)
    if not isnan(share := row.comparisons.get("share", np.nan)):
        cells["share %"] = f"{100 * share:.0f}"
    if "p" in row.comparisons:
        scale, digits, _ = _style(report.figure)
        cells[f"against {report.baseline}"] = f"{scale * row.comparisons['difference']:+.{digits}f}"
        cells["p"] = "<0.001" if row.comparisons["p"] < 0.001 else f"{row.comparisons['p']:.3f}"
    for name, points in row.reached.items():
        some = f" ({len(points)} of {len(row.curves)} seeds)" * (len(points) < len(row.curves))
        cost = f"{mean_of(points, 'dialogues'):,.0f} in {mean_of(points, 'seconds'):.2f} s" if points else ""
        cells[f"dialogues to {name} {report.reach[name]:g}"] = cost + some if points else "never"
    for name, estimate in row.training.items():
        if name == "converged":
            count = round(estimate.mean * len(row.results))
            cells[name] = f"{count} of {len(row.results)}" if count else ""
        else:
            steady = estimate._replace(error=estimate.error or np.nan)  # "± 0" would be noise
            whole = float(estimate.mean).is_integer() or abs(estimate.mean) >= 100
            cells[COSTS.get(name, name)] = _interval(steady, 1, 0 if whole else 2)
    return cells


def _style(figure: str) -> tuple[int, int, str]:
    """Scale, digits and unit. All but two figures are shares of the dialogues."""
    return (1, 2, "") if figure in ("reward", "turns") else (100, 1, " %")


def _interval(estimate: Estimate, scale: float, digits: int) -> str:
    margin = "" if isnan(estimate.margin) else f" ± {scale * estimate.margin:,.{digits}f}"
    return f"{scale * estimate.mean:,.{digits}f}{margin}"


def _labels(run: Run, user: str) -> dict[str, Any]:
    return {"domain": run.domain_label, "user": user, "policy": run.policy_label, "seed": run.seed}


def _lines(run: Run, result: Result) -> list[dict[str, Any]]:
    if "error" in result:
        return [_labels(run, run.user_label) | {"error": result["error"]}]
    return [
        _labels(run, user) | {name: mean for name, (mean, _) in scores.items()} | result.get("training", {})
        for user, scores in result["tests"].items()
    ]


def _plot(plan: Plan, rows: Sequence[Row]) -> list[Path]:
    """Curves come from the training user, so a row of each policy is enough however many users test it."""
    cells: dict[tuple[str, str], dict[str, Row]] = {}
    for row in rows:
        if row.curves or row.tested_alike:
            cells.setdefault((row.domain, row.trained_with), {}).setdefault(row.policy, row)
    pictures = []
    for figure in plan.file.report.curves:
        for cost, cost_name in COSTS.items():
            panels = []
            for labels, policies in cells.items():
                curves = {p: curve for p, row in policies.items() if (curve := _curve(row, figure, cost))}
                if any(curve.x is not None for curve in curves.values()):
                    panels.append(Panel(", ".join(filter(None, labels)), cost_name, figure, curves))
            for page, start in enumerate(range(0, len(panels), MOST_PANELS), 1):
                name = f"curves-{file_name(figure)}-{cost}{f'-{page}' * (page > 1)}.png"
                pictures.append(plan.out / name)
                plot(panels[start : start + MOST_PANELS], pictures[-1])
    return pictures


def _curve(row: Row, figure: str, cost: str) -> Curve | None:
    if not row.curves:
        level = row.scores.get(figure)
        return Curve(None, np.array([level.mean]), np.array([level.margin])) if level else None
    if not all(figure in point for curve in row.curves for point in curve):
        return None
    # A seed that converged early keeps its last point.
    steps = [
        [curve[min(n, len(curve) - 1)] for curve in row.curves] for n in range(max(map(len, row.curves)))
    ]
    estimates = [Estimate.over_seeds([point[figure] for point in step]) for step in steps]
    y, margin = np.array([(estimate.mean, estimate.margin) for estimate in estimates]).T
    return Curve(np.array([mean_of(step, cost) for step in steps]), y, margin)
