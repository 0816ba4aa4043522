import numpy as np
import pytest

import dialoom
from dialoom.batch import best_allowed
from dialoom.rollout import Dialogues


@pytest.fixture(scope="module")
def planned():
    taikun = dialoom.load_domain("taikun")
    return taikun, dialoom.train(taikun, "pomdp")


def test_it_leads_by_about_15_points_and_survives_saving(planned, tmp_path):
    taikun, policy = planned
    dialoom.save_policy(policy, taikun, tmp_path / "pomdp.safetensors")
    score = dialoom.evaluate(
        taikun, dialoom.load_policy(taikun, tmp_path / "pomdp.safetensors"), dialogues=16_000
    )
    assert 0.125 < score.success - score.tallies["loss"] < 0.175


def test_shown_the_hidden_hand_it_reaches_the_ceiling(planned):
    """So the model agrees with the simulator, and the gap above is what secrecy costs."""
    taikun, policy = planned
    games, lead, size = (
        Dialogues(taikun, dialoom.load_profile(taikun), 12_000, np.random.default_rng(0)),
        0,
        12_000,
    )
    while len(games.manager.hand):
        shown = np.eye(20, dtype=np.float32)[games.users.table.hands[:, 1]].transpose(1, 2, 0)
        games.manager.belief = type(games.manager.belief)(taikun.inference, 0)
        games.manager.belief.note(lambda chances, _: chances, shown)
        seen = games.manager.observe()
        reaction = games.step(best_allowed(policy.values(seen), seen.mask))
        lead += reaction.success.sum() - reaction.tallies["loss"].sum()
    assert lead / size == pytest.approx(0.205, abs=0.025)
