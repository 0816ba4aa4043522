"""The one loop in which a learner is trained."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from threadpoolctl import threadpool_limits

from dialoom.batch import Array
from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Learner
from dialoom.evaluation import CHECKING, TRAINING, Score, score_policy, stream
from dialoom.profiles import Profile
from dialoom.rollout import roll_out


@dataclass(frozen=True)
class Checkpoint:
    """A point on the learning curve."""

    dialogues: int  # learned from so far
    seconds: float  # of CPU time so far, without the checks
    score: Score
    measures: dict[str, float]


@dataclass
class Training:
    """How a training went, or is going."""

    planned: int
    dialogues: int = 0
    seconds: float = 0.0
    curve: list[Checkpoint] = field(default_factory=list)
    kept: Checkpoint | None = None  # the point whose policy the learner ends with
    converged: bool = False
    interrupted: bool = False


def train_learner(
    domain: Domain,
    learner: Learner,
    profile: Profile,
    seed: int = 0,
    watch: Callable[[Training], None] = lambda training: None,
) -> Training:
    """Train `learner` in place. Ctrl-C ends the training early and keeps what was learned."""
    settings, rng = learner.settings, stream(seed, TRAINING)
    training = Training(settings.dialogues)
    kept: dict[str, Array] = {}

    def practise(until: int) -> None:
        while training.dialogues < until and not training.converged:
            started = time.process_time()
            size = min(learner.side_by_side(), until - training.dialogues)
            explore = partial(learner.explore, progress=training.dialogues / training.planned)
            _, experience = roll_out(domain, profile, explore, size, rng, record=True)
            assert experience is not None
            training.dialogues += size
            learner.learn(experience, training.dialogues / training.planned)
            training.converged = learner.converged()
            training.seconds += time.process_time() - started
            watch(training)

    def check() -> None:
        nonlocal kept
        if training.curve and training.curve[-1].dialogues == training.dialogues:
            return
        score = score_policy(domain, learner, profile, settings.check_dialogues, stream(seed, CHECKING))
        point = Checkpoint(training.dialogues, training.seconds, score, learner.measures())
        # Among points that the check cannot tell apart, the later has learned more.
        best = max((earlier.score.reward for earlier in training.curve), default=score.reward)
        if not settings.keep_best or score.reward + score.reward_ci95 >= best:
            kept, training.kept = learner.arrays(), point
        training.curve.append(point)
        watch(training)

    # The matrices are small: more threads would only spin, and could change the order of sums.
    with threadpool_limits(1):
        try:
            for point in range(1, settings.checks + 1):
                practise(until=-(-training.planned * point // settings.checks))
                check()
        except KeyboardInterrupt:
            training.interrupted = True
            check()
    learner.restore(kept)
    return training
