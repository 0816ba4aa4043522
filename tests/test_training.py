"""The loops that every policy runs in."""

import numpy as np
import pytest

import dialoom
from dialoom.rollout import roll_out
from dialoom.training import train_learner


class Forgetful(dialoom.Learner):
    """Plays by the rules for its first 200 dialogues, and against them afterwards."""

    @classmethod
    def for_domain(cls, domain, settings, rng):
        learner = cls(domain.task, settings, rng)
        learner.rules, learner.seen = domain.rules, 0
        return learner

    def values(self, observation):
        return self.rules(observation) * (1 if self.seen <= 200 else -1)

    def learn(self, experience, progress):
        self.seen += experience.turns[0].stop

    def arrays(self):
        return {"seen": np.array(self.seen)}

    def restore(self, arrays):
        self.seen = int(arrays["seen"])


@pytest.mark.parametrize(("keep_best", "seen"), [(True, 200), (False, 400)])
def test_training_keeps_the_best_point_unless_told_not_to(flights, keep_best, seen):
    settings = dialoom.LearnerSettings(dialogues=400, checks=4, check_dialogues=200, keep_best=keep_best)
    learner = Forgetful.for_domain(flights, settings, np.random.default_rng(0))
    train_learner(flights, learner, dialoom.load_profile(flights))
    assert learner.seen == seen


def test_experience_links_each_decision_to_the_next_of_its_dialogue(flights):
    policy, profile = dialoom.load_policy(flights, "random"), dialoom.load_profile(flights)
    outcomes, past = roll_out(flights, profile, policy.act, 50, np.random.default_rng(0), record=True)
    going = past.following >= 0
    assert (past.dialogue[past.following[going]] == past.dialogue[going]).all()
    assert (past.turn[past.following[going]] == past.turn[going] + 1).all()
    assert np.allclose(past.accumulate(past.rewards, 1)[:50], outcomes.reward)
    assert past.view(lambda seen: seen.mask)[np.arange(len(past.actions)), past.actions].all()


def test_an_interval_covers_the_mean_about_as_often_as_it_claims(flights):
    rules = dialoom.load_policy(flights, "rules")
    mean = dialoom.evaluate(flights, rules, 8000, seed=99).reward
    scores = [dialoom.evaluate(flights, rules, 100, seed=seed) for seed in range(20)]
    assert sum(abs(score.reward - mean) <= score.reward_ci95 for score in scores) >= 16
    assert sum(abs(score.reward - mean) <= score.reward_ci95 / 4 for score in scores) <= 14
