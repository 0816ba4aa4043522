import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dialoom
from dialoom.rollout import Dialogues
from dialoom.trading.belief import Belief
from dialoom.trading.game import OPPONENT

WHEAT, ROCK, SHEEP = range(3)


def after_rounds(domain, rounds, size=1):
    belief = Belief(domain.inference, size)
    for _ in range(rounds):
        belief.note(domain.inference.dealt, np.ones(size, bool))
    return belief


def test_one_update_from_the_starting_hand(taikun):
    np.testing.assert_allclose(
        after_rounds(taikun, 1).chances[ROCK, :4, 0], [1 / 6, 2 / 3, 0, 1 / 6], atol=1e-6
    )


def test_an_offer_shows_what_is_lacking_and_what_is_spare(taikun):
    belief = after_rounds(taikun, 8)
    scores = np.eye(7, dtype=np.float32)[[taikun.game.trade(SHEEP, WHEAT)]]
    belief.note(taikun.inference.offered, scores)
    chances = belief.chances[..., 0]
    assert chances[WHEAT, 5:].sum() > 0.7 and chances[ROCK, 0] > 0.7 and chances[SHEEP, :5].sum() > 0.9


def test_a_refusal_makes_it_likelier_that_the_goods_are_not_there(taikun):
    belief = after_rounds(taikun, 3)
    before = belief.chances[ROCK, 0, 0]
    belief.note(taikun.inference.replied, np.array([taikun.game.trade(SHEEP, ROCK)]), np.zeros(1, np.float32))
    assert before < 0.4 and belief.chances[ROCK, 0, 0] > 0.75


@pytest.mark.parametrize("error_rate", [0, 0.15])
def test_the_belief_is_calibrated(taikun, error_rate):
    rng = np.random.default_rng(0)
    games = Dialogues(taikun, dialoom.load_profile(taikun, error_rate=error_rate), 3000, rng)
    for _ in range(10):
        games.step(dialoom.any_allowed(games.manager.observe().mask, rng))
    chances = games.manager.belief.chances
    true = np.arange(20)[:, None] == games.users.table.hands[:, OPPONENT].T[:, None]
    for low in (0.1, 0.3, 0.5, 0.7):
        band = (chances >= low) & (chances < low + 0.2)
        assert true[band].mean() == pytest.approx(chances[band].mean(), abs=0.06)


@given(st.lists(st.tuples(st.sampled_from("rotd"), st.integers(0, 6), st.floats(0, 1)), max_size=40))
def test_any_evidence_leaves_a_distribution(taikun, events):
    inference, belief = taikun.inference, Belief(taikun.inference, 1)
    for what, trade, score in events:
        evidence = {
            "r": (inference.replied, np.array([trade]), np.float32([score])),
            "o": (inference.offered, np.eye(7, dtype=np.float32)[[trade]]),
            "t": (inference.paid, np.array([trade])),
            "d": (inference.dealt, np.ones(1, bool)),
        }
        belief.note(*evidence[what])
    assert belief.chances.min() >= 0
    np.testing.assert_allclose(belief.chances.sum(axis=1), 1, atol=1e-3)


def test_a_copy_keeps_its_past_when_the_original_moves_on(taikun):
    belief = after_rounds(taikun, 2, size=3)
    copy = belief.take(np.array([2]))
    belief.put(np.array([2]), Belief(taikun.inference, 1))
    np.testing.assert_allclose(copy.chances, after_rounds(taikun, 2).chances, atol=1e-6)
    assert belief.chances[ROCK, 1, 2] == 1
