"""The simulated user of slot domains, and the channel through which it is heard."""

import numpy as np
import pytest

import dialoom
from dialoom.rollout import Dialogues, roll_out
from dialoom.simulators.slots.channel import fingerprint
from dialoom.slots.actions import Verb
from dialoom.slots.index import count_rows
from dialoom.slots.moves import User
from support import EXAMPLES


def outcomes(domain, choose, user=None, size=300):
    return roll_out(domain, dialoom.load_profile(domain, user), choose, size, np.random.default_rng(0))[0]


@pytest.mark.parametrize("name", ["flights", "travel", EXAMPLES / "cafes.yaml", EXAMPLES / "pizza.yaml"])
def test_rules_serve_a_noisy_user_and_sooner_than_chance(name):
    domain = dialoom.load_domain(name)
    rules, chance = (
        dialoom.evaluate(domain, dialoom.load_policy(domain, policy), 600) for policy in ("rules", "random")
    )
    assert rules.success >= 0.97 and rules.turns < chance.turns


def test_noise_costs_turns():
    domain = dialoom.load_domain("flights")
    rules = dialoom.load_policy(domain, "rules")
    turns = [dialoom.evaluate(domain, rules, 1000, user=user).turns for user in ("env1", "env3", "env6")]
    assert turns == sorted(turns) and turns[2] > turns[0] + 0.5


def test_hanging_up_is_no_success():
    def close(seen):
        return np.full(seen.size, seen.actions.of(Verb.CLOSE))

    result = outcomes(dialoom.load_domain("flights"), close)
    assert not result.success.any() and (result.reward == -1).all()


def test_a_user_who_is_asked_the_same_thing_over_and_over_leaves():
    result = outcomes(dialoom.load_domain("flights"), lambda seen: np.zeros(seen.size, int), "env2")
    assert not result.success.any() and set(result.turns) == {6, 7}


def test_a_booking_that_differs_from_the_goal_is_a_failure():
    domain, rng = dialoom.load_domain("flights"), np.random.default_rng(0)
    rules = dialoom.load_policy(domain, "rules")
    dialogues, ended = Dialogues(domain, dialoom.load_profile(domain, "clean"), 200, rng), []
    while len(dialogues.manager.part):
        booked = dialogues.manager.booked
        booked[booked >= 0] = (booked[booked >= 0] + 1000) % 2000  # a flight on another route
        reaction = dialogues.step(rules.act(dialogues.manager.observe()))
        ended += reaction.success[reaction.done].tolist()
    assert len(ended) == 200 and not any(ended)


def test_pydials_goals_match_two_or_three_rows():
    domain = dialoom.load_domain(EXAMPLES / "cafes.yaml")
    users = Dialogues(domain, dialoom.load_profile(domain, "env1"), 300, np.random.default_rng(0)).users
    found = domain.layout.tables[0].matching(users.agenda.goal, domain.layout.codebook)
    assert set(count_rows(found)) == {2, 3}


@pytest.mark.parametrize(("user", "right", "listed"), [("env3", 0.85, 0.91), ("env6", 0.70, 0.87)])
def test_the_channel_has_pydials_statistics(user, right, listed):
    domain, size = dialoom.load_domain("flights"), 5000
    users = Dialogues(domain, dialoom.load_profile(domain, user), size, np.random.default_rng(0)).users
    heard = users.heard()
    true = fingerprint(heard.moves) == fingerprint(users.agenda.move)[heard.dialogue]
    assert true[heard.rank == 0].mean() == pytest.approx(right, abs=0.02)
    assert true.sum() / size == pytest.approx(listed, abs=0.03)
    assert np.bincount(heard.dialogue, heard.score).max() <= 1
    assert not (heard.moves.type == User.BYE).any()
