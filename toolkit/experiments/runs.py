"""One run: a policy is trained once, then scored. It depends on nothing but its own description."""

import traceback
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Learner, Policy
from dialoom.documents import Document, merged
from dialoom.errors import DialoomError, suggest
from dialoom.evaluation import TESTING, play, stream
from dialoom.loading import build_domain, load_domain, new_policy
from dialoom.profiles import Profile, load_profile
from dialoom.training import Training, train_learner

Result = dict[str, Any]  # JSON: "error", or "tests" by label and for a learner "training" and "curve"


@dataclass(frozen=True)
class Scenario:
    """A domain: a shipped name or a path, with changes."""

    source: str
    changes: dict[str, Any]

    def load(self) -> Domain:
        domain = load_domain(self.source)
        if not self.changes:
            return domain
        return build_domain(replace(domain.document, data=merged(domain.document.data, self.changes)))


@dataclass(frozen=True)
class Audience:
    """A user profile: a shipped name, a path or the domain's own, with changes."""

    source: str | None
    error_rate: float | None
    changes: dict[str, Any]

    def load(self, domain: Domain) -> Profile:
        profile = load_profile(domain, self.source, self.error_rate)
        if not self.changes:
            return profile
        behaviour = merged(profile.behaviour.model_dump(by_alias=True), self.changes)
        document = Document(Path(f"changes to the user {profile.name}"), behaviour)
        return replace(profile, behaviour=document.parse(profile.simulator.Behaviour))


@dataclass(frozen=True)
class Run:
    domain_label: str
    policy_label: str
    user_label: str
    seed: int
    scenario: Scenario
    policy: str
    settings: dict[str, Any]
    trains_with: Audience
    tests_with: dict[str, Audience]  # by the label of the row
    test_dialogues: int
    differences: dict[str, tuple[str, str]]
    key: str  # changes with anything that would change the result

    def __str__(self) -> str:
        labels = (self.domain_label, self.policy_label, self.user_label, f"seed {self.seed}")
        return ", ".join(filter(None, labels))


def perform(run: Run) -> Result:
    """A failure is a result too, so that it cannot take other runs with it."""
    try:
        domain = run.scenario.load()
        policy = new_policy(run.policy, domain, run.settings, run.seed)
        with threadpool_limits(1):
            result: Result = {}
            if isinstance(policy, Learner):
                training = train_learner(domain, policy, run.trains_with.load(domain), run.seed)
                if training.interrupted:
                    raise KeyboardInterrupt  # half a run must not be kept as a whole one
                result = _described(training, run.differences)
            result["tests"] = {label: _test(run, domain, policy, a) for label, a in run.tests_with.items()}
        return result
    except DialoomError as error:
        return {"error": str(error)}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}", "traceback": traceback.format_exc()}


def _test(run: Run, domain: Domain, policy: Policy, audience: Audience) -> dict[str, list[float]]:
    """Each figure's mean, and the standard error of that mean."""
    outcomes = play(domain, policy, audience.load(domain), run.test_dialogues, stream(run.seed, TESTING))
    columns = {"success": outcomes.success, "reward": outcomes.reward, "turns": outcomes.turns}
    figures = {name: column.astype(float) for name, column in (columns | outcomes.tallies).items()}
    return {
        name: [float(column.mean()), float(column.std(ddof=1) / np.sqrt(len(column)))]
        for name, column in _with_differences(figures, run.differences).items()
    }


def _described(training: Training, differences: Mapping[str, tuple[str, str]]) -> Result:
    curve = []
    for point in training.curve:
        score = asdict(point.score)
        figures = {name: score[name] for name in ("success", "reward", "turns")} | score["tallies"]
        measures = {name: float(value) for name, value in point.measures.items()}
        spent = {"dialogues": point.dialogues, "seconds": point.seconds}
        curve.append(spent | _with_differences(figures, differences) | measures)
    last = {name: curve[-1][name] for name in ("dialogues", "seconds", *training.curve[-1].measures)}
    return {"training": last | {"converged": float(training.converged)}, "curve": curve}


def _with_differences(figures: dict[str, Any], differences: Mapping[str, tuple[str, str]]) -> dict[str, Any]:
    for name in chain.from_iterable(differences.values()):
        if name not in figures:
            raise DialoomError(f"differences: there is no figure called '{name}'. {suggest(name, figures)}")
    return figures | {name: figures[plus] - figures[minus] for name, (plus, minus) in differences.items()}
