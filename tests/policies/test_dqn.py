"""DQN, and curiosity around it."""

import numpy as np
import pytest

import dialoom

BRIEF = {"dialogues": 160, "checks": 1, "check_dialogues": 20}


def same(one, other):
    return all(np.array_equal(array, other.arrays()[name]) for name, array in one.arrays().items())


@pytest.mark.parametrize("name", ["dqn", "dqn-icm"])
def test_it_learns_to_book_without_masks(flights, name):
    policy = dialoom.train(flights, name, BRIEF | {"dialogues": 800}, user="env4")
    score = dialoom.evaluate(flights, policy, 500, user="env4")
    chance = dialoom.evaluate(flights, dialoom.load_policy(flights, "random"), 500, user="env4")
    assert score.success > 0.95 > 0.2 > chance.success and score.reward > 11


@pytest.mark.parametrize("name", ["dqn", "dqn-icm"])
def test_the_seed_decides_the_weights(flights, name):
    first, again, other = (dialoom.train(flights, name, BRIEF, seed=seed) for seed in (1, 1, 2))
    assert same(first, again) and not same(first, other)


@pytest.mark.parametrize(
    "variant",
    [{"encoder": "raw"}, {"warm_up": 0}, {"turn_penalty": False}, {"external": False}, {"beta": 0.9}],
)
def test_each_variant_of_curiosity_learns_something_else(flights, variant):
    settings = BRIEF | {"fade": None}
    assert not same(*(dialoom.train(flights, "dqn-icm", settings | change) for change in ({}, variant)))


def test_the_bonus_never_enters_a_reported_return(flights):
    seen = []
    dialoom.train(flights, "dqn-icm", BRIEF | {"eta": 100, "fade": None}, watch=seen.append)
    score = seen[-1].curve[-1].score
    assert score.reward == pytest.approx(20 * score.success - score.turns)


def test_curiosity_wraps_other_learners_but_never_code_named_in_a_setting(flights):
    wrapped = dialoom.train(flights, "dqn-icm", BRIEF | {"learner": "qlearning"})
    assert "q" in wrapped.arrays()
    with pytest.raises(dialoom.DialoomError, match="no policy called 'os:getcwd'"):
        dialoom.train(flights, "dqn-icm", {"learner": "os:getcwd"})
