from functools import cache

import numpy as np
import pytest

import dialoom
from dialoom.contracts.flat import expected


@cache
def five():
    return dialoom.load_domain("wheelchair-five")


@cache
def trained(rule, dialogues=100):
    settings = {"dialogues": dialogues, "checks": 1, "check_dialogues": 1, "flat": {"replanning": rule}}
    return dialoom.train(five(), "pomdp", settings)


def reward(policy):
    return dialoom.evaluate(five(), policy, 4000).reward


def test_planning_on_the_experts_estimates_serves_the_true_user_badly():
    assert -70 < reward(trained("none", 2)) < -25


def test_the_variance_rule_learns_as_well_as_full_replanning_with_far_fewer_backups():
    full, sparing = trained("convergence"), trained("variance")
    assert reward(sparing) > max(72, reward(full) - 4)
    assert 0 < sparing.measures()["backups"] <= full.measures()["backups"] / 5


def test_the_fixed_rule_makes_the_same_backups_after_every_dialogue():
    assert trained("fixed", 5).measures()["backups"] == 10


def test_the_posterior_moves_from_the_expert_to_the_user():
    posterior = trained("variance").planner.posterior
    chances = expected(posterior.counts)
    assert chances["heard_after_confirm"][0] == pytest.approx(0.7, abs=0.06)
    assert chances["heard_after_ask"][0] < 0.68
    _, confirm_wrong, confirm_right, wrong, right = posterior.rewards()
    assert (confirm_wrong, confirm_right, right) == pytest.approx((-2, -1, 100), abs=0.5)
    assert -500 < wrong < -200


def test_a_saved_planner_plays_the_same(tmp_path):
    dialoom.save_policy(trained("variance"), five(), tmp_path / "p.safetensors")
    assert reward(dialoom.load_policy(five(), tmp_path / "p.safetensors")) == reward(trained("variance"))


@pytest.mark.parametrize(("name", "dialogues"), [("lighthouse", 5000), ("flights", 3000)])
def test_without_a_model_it_plans_on_counts(name, dialogues):
    domain = dialoom.load_domain(name)
    learner = dialoom.train(domain, "pomdp", {"dialogues": dialogues, "checks": 1, "check_dialogues": 1})
    policies = dialoom.load_policy(domain, "random"), dialoom.load_policy(domain, "rules"), learner
    low, high, got = (dialoom.evaluate(domain, policy, 1000).reward for policy in policies)
    assert np.interp(got, [low, high], [0, 1]) > 0.7
