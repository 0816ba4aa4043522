"""Results gathered over seeds: one row for each domain, user and policy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import isnan, nan
from typing import Any

from dialoom.experiments.runs import Result, Run
from dialoom.experiments.schema import Report
from dialoom.experiments.statistics import Estimate, welch

Point = dict[str, float]  # of a learning curve


@dataclass
class Row:
    domain: str
    user: str
    policy: str
    trained_with: str
    tested_alike: bool  # scored on the users that training meets
    results: list[Result] = field(default_factory=list)  # one a seed
    scores: dict[str, Estimate] = field(default_factory=dict)
    training: dict[str, Estimate] = field(default_factory=dict)
    comparisons: dict[str, float] = field(default_factory=dict)  # share, difference and p
    reached: dict[str, list[Point]] = field(default_factory=dict)  # the first point of each seed that did

    @property
    def curves(self) -> list[list[Point]]:
        return [result["curve"] for result in self.results if "curve" in result]

    def as_json(self) -> dict[str, Any]:
        fields = {"domain": self.domain, "user": self.user, "policy": self.policy, "seeds": len(self.results)}
        for name, estimate in (self.scores | self.training).items():
            margin = estimate.margin
            fields |= {name: estimate.mean, f"{name}_ci95": None if isnan(margin) else margin}
        for name, points in self.reached.items():
            fields |= {f"seeds_reaching_{name}": len(points)}
            fields |= {
                f"{cost}_to_{name}": mean_of(points, cost) for cost in ("dialogues", "seconds") if points
            }
        return fields | {name: value for name, value in self.comparisons.items() if not isnan(value)}


def summarise(finished: Iterable[tuple[Run, Result]], report: Report) -> list[Row]:
    rows: dict[tuple[str, str, str], Row] = {}
    for run, result in finished:
        for user, audience in run.tests_with.items():
            key = (run.domain_label, user, run.policy_label)
            row = rows.setdefault(key, Row(*key, run.user_label, audience == run.trains_with))
            row.results.append(result)
    for row in rows.values():
        _estimate(row, report)
    for (domain, user, policy), row in rows.items():
        rivals = {p: r.scores.get(report.figure) for (d, u, p), r in rows.items() if (d, u) == (domain, user)}
        row.comparisons = _compare(policy, {p: score for p, score in rivals.items() if score}, report)
    cells = {cell: number for number, cell in enumerate(dict.fromkeys(key[:2] for key in rows))}
    return sorted(rows.values(), key=lambda row: cells[row.domain, row.user])


def mean_of(points: Sequence[Point], name: str) -> float:
    return sum(point[name] for point in points) / len(points)


def _estimate(row: Row, report: Report) -> None:
    for name in row.results[0]["tests"][row.user]:
        scores = [result["tests"][row.user][name] for result in row.results]
        over_seeds = Estimate.over_seeds([mean for mean, _ in scores], own_error=scores[0][1])
        row.scores[name] = over_seeds if row.curves else Estimate.pooled(scores)
    for name in row.results[0].get("training", ()):
        by_seed = [result["training"].get(name, nan) for result in row.results]
        row.training[name] = Estimate.over_seeds(by_seed)
    for name, level in report.reach.items() if row.curves else ():
        firsts = (next((p for p in curve if p.get(name, nan) >= level), None) for curve in row.curves)
        row.reached[name] = [point for point in firsts if point]


def _compare(policy: str, scores: dict[str, Estimate], report: Report) -> dict[str, float]:
    comparisons: dict[str, float] = {}
    if policy not in scores:
        return comparisons
    own = scores[policy]
    if report.between and all(label in scores for label in report.between):
        floor, ceiling = (scores[label].mean for label in report.between)
        comparisons["share"] = (own.mean - floor) / (ceiling - floor) if ceiling != floor else nan
    if report.baseline != policy and (baseline := scores.get(report.baseline or "")):
        comparisons |= {"difference": own.mean - baseline.mean, "p": welch(own, baseline)}
    return comparisons
