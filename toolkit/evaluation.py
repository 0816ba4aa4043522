"""Scoring a policy that neither explores nor learns."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Policy
from dialoom.profiles import Profile
from dialoom.rollout import Outcomes, roll_out

MOST_CELLS = 2**24  # in a batch's action features, its largest view
Z95 = 1.96

# One seed gives each purpose its own random stream, so no policy is scored on the users it learned from.
TRAINING, CHECKING, TESTING = range(3)


def stream(seed: int, purpose: int) -> Rng:
    return np.random.default_rng([seed, purpose])


@dataclass(frozen=True)
class Score:
    dialogues: int
    success: float
    success_ci95: float
    reward: float
    reward_ci95: float
    turns: float
    tallies: dict[str, float]

    @classmethod
    def of(cls, outcomes: Outcomes) -> "Score":
        return cls(
            len(outcomes.reward),
            float(outcomes.success.mean()),
            _share_margin(outcomes.success),
            float(outcomes.reward.mean()),
            float(Z95 * outcomes.reward.std() / np.sqrt(max(len(outcomes.reward) - 1, 1))),
            float(outcomes.turns.mean()),
            {name: float(tally.mean()) for name, tally in outcomes.tallies.items()},
        )

    def as_json(self) -> dict[str, Any]:
        fields = asdict(self)
        tallies = fields.pop("tallies")
        return fields | tallies


def play(domain: Domain, policy: Policy, profile: Profile, dialogues: int, rng: Rng) -> Outcomes:
    batch = int(np.clip(MOST_CELLS // (domain.task.actions * domain.task.action_features), 1024, 16384))
    sizes = [min(batch, dialogues - start) for start in range(0, dialogues, batch)]
    return Outcomes.joined([roll_out(domain, profile, policy.act, size, rng)[0] for size in sizes])


def score_policy(domain: Domain, policy: Policy, profile: Profile, dialogues: int, rng: Rng) -> Score:
    return Score.of(play(domain, policy, profile, dialogues, rng))


def _share_margin(hits: Array) -> float:
    """Agresti and Coull's interval, which stays honest when every dialogue succeeds."""
    trials = len(hits) + Z95**2
    share = (hits.sum() + Z95**2 / 2) / trials
    return float(Z95 * np.sqrt(share * (1 - share) / trials))
