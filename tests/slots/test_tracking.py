"""What the belief tracker makes of scored acts."""

from itertools import pairwise

import numpy as np
import pytest

import dialoom
from dialoom.acts import Hypothesis, parse_acts
from dialoom.rollout import Dialogues, roll_out
from support import EXAMPLES

CAFES = EXAMPLES / "cafes.yaml"


@pytest.fixture
def talk():
    return dialoom.load_domain(CAFES).talk(dialoom.Occasion(), np.random.default_rng(0))


def hear(talk, nbest, after=None):
    if after:
        talk.overhear(parse_acts(after))
    talk.hear([Hypothesis(parse_acts(act), score) for act, score in nbest.items()])
    return talk.status()


def test_a_second_hypothesis_that_keeps_coming_up_wins(talk):
    first = hear(talk, {'inform(area="south")': 0.5, 'inform(area="north")': 0.4})
    assert first.state == {"area": "south"}
    second = hear(talk, {'inform(area="centre")': 0.5, 'inform(area="north")': 0.4})
    assert second.state == {"area": "north"}


def test_a_plain_no_hands_the_belief_to_the_runner_up(talk):
    hear(talk, {'inform(area="south")': 0.6, 'inform(area="north")': 0.3})
    status = hear(talk, {"negate()": 1}, after='confirm(area="south")')
    assert status.state == {"area": "north"}
    assert status.belief["area"].get("south", 0) < 0.01


def test_a_denial_removes_a_value(talk):
    hear(talk, {'inform(area="south")': 1})
    assert hear(talk, {'deny(area="south",area="centre")': 1}).state == {"area": "centre"}


def test_a_yes_makes_a_value_sure_and_silence_only_likelier(talk):
    before = hear(talk, {'inform(area="south")': 0.4}).belief["area"]["south"]
    passed = hear(talk, {'inform(price="cheap")': 1}, after='confreq(area="south",price)')
    assert before < passed.belief["area"]["south"] < 0.97
    assert hear(talk, {"affirm()": 1}, after='confirm(area="south")').belief["area"]["south"] > 0.99


def test_a_bare_any_goes_to_the_slot_that_was_asked(talk):
    assert hear(talk, {'inform(="dontcare")': 1}, after="request(price)").state == {"price": "dontcare"}


def test_a_question_about_a_value_is_no_wish(talk):
    assert hear(talk, {'confirm(price="cheap")': 1}).state == {}


@pytest.mark.parametrize("name", [CAFES, "flights", "travel"])
def test_beliefs_stay_probabilities_under_heavy_noise(name):
    domain = dialoom.load_domain(name)
    policy, profile = dialoom.load_policy(domain, "random"), dialoom.load_profile(domain, "env6", 0.5)
    _, experience = roll_out(domain, profile, policy.act, 60, np.random.default_rng(1), record=True)
    chances = experience.view(lambda seen: seen.manager.tracker.belief.chances)
    assert chances.min() >= 0 and 0.99 < chances.sum(axis=-1).max() <= 1.001
    assert (np.diff(chances, axis=-1) <= 1e-6).all()


def test_a_value_is_right_about_as_often_as_its_confidence_says_or_more():
    domain, rng = dialoom.load_domain("flights"), np.random.default_rng(2)
    dialogues = Dialogues(domain, dialoom.load_profile(domain), 4000, rng)
    dialogues.step(dialoom.load_policy(domain, "rules").act(dialogues.manager.observe()))
    belief = dialogues.manager.tracker.belief
    right = belief.best == dialogues.users.agenda.goal
    bands = [
        (belief.confidence > low) & (belief.confidence <= high) for low, high in pairwise([0.15, 0.6, 0.9, 1])
    ]
    shares = [right[band].mean() for band in bands]
    assert shares == sorted(shares)
    assert all(
        share > belief.confidence[band].mean() - 0.08 for share, band in zip(shares, bands, strict=True)
    )
