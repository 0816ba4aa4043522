"""The sizes of the full and the reduced space, as `dialoom check` reports them."""

import numpy as np
import pytest

import dialoom
from dialoom.files import shipped
from dialoom.rollout import roll_out

EXP2 = shipped("config/experiments")["reduced-spaces"].parent / "parts" / "exp2.yaml"


@pytest.mark.parametrize(
    ("name", "full", "reduced"),
    [
        ("flights", (3126, 93722), (630, 5636)),
        (EXP2, (3255, 95979), (663, 5760)),
        ("travel", (4125, 110097), (957, 6672)),
    ],
)
def test_the_sizes_are_the_posters(name, full, reduced):
    spaces = dialoom.load_domain(name).examine().sizes["spaces"]
    assert (spaces["full"]["states"], spaces["full"]["state_actions"]) == full
    assert (spaces["reduced"]["states"], spaces["reduced"]["state_actions"]) == reduced


@pytest.mark.parametrize(("space", "states", "pairs"), [("reduced", 630, 5636), ("full", 3126, 93722)])
def test_a_learner_stays_within_its_counted_space(space, states, pairs):
    settings = {"space": space, "dialogues": 3000, "epsilon": 0.9, "checks": 1, "check_dialogues": 10}
    met = dialoom.train(dialoom.load_domain("flights"), "qlearning", settings).measures()
    assert states / 10 < met["states"] <= states and met["state_actions"] <= pairs


def test_every_state_allows_something_in_either_space():
    domain = dialoom.load_domain("travel")
    policy, profile = dialoom.load_policy(domain, "random"), dialoom.load_profile(domain, "env6")
    _, experience = roll_out(domain, profile, policy.act, 100, np.random.default_rng(0), record=True)
    reduced = experience.view(lambda seen: seen.tabular(reduced=True)[1])
    full = experience.view(lambda seen: seen.tabular(reduced=False)[1])
    assert reduced.any(axis=1).all() and (full >= reduced).all()
