import numpy as np
import pytest

import dialoom
from dialoom.loading import new_policy
from dialoom.rollout import roll_out


def lead(domain, policy):
    score = dialoom.evaluate(domain, policy, dialogues=8000)
    return score.success - score.tallies["loss"]


def test_it_beats_the_adversary_and_survives_saving(taikun, tmp_path):
    policy = dialoom.train(taikun, "lstd", settings={"dialogues": 5000, "checks": 1})
    dialoom.save_policy(policy, taikun, tmp_path / "lstd.safetensors")
    loaded = dialoom.load_policy(taikun, tmp_path / "lstd.safetensors")
    np.testing.assert_array_equal(loaded.weights, policy.weights)
    assert 0.08 < lead(taikun, loaded) < 0.18


@pytest.mark.parametrize(
    ("form", "features", "width"),
    [("batch", "counts", 3), ("growing", "counts", 3), ("growing", "binary", 18)],
)
def test_the_papers_forms_do_better_than_random(taikun, form, features, width):
    settings = {"dialogues": 3000, "checks": 1, "form": form, "features": features}
    policy = dialoom.train(taikun, "lstd", settings=settings)
    assert len(policy.weights) == 7 * (1 + width)
    assert lead(taikun, policy) > -0.2  # random play is at -0.37


def test_the_weights_are_the_least_squares_fixed_point(taikun):
    settings = {"features": "counts", "trace": 0, "iterations": 50, "ridge": 5}
    policy, rng = new_policy("lstd", taikun, settings), np.random.default_rng(0)
    choose = new_policy("random", taikun).act
    _, experience = roll_out(taikun, dialoom.load_profile(taikun), choose, 300, rng, record=True)
    policy.learn(experience, 1)

    values, actions = experience.view(policy.values), experience.actions
    best = np.append(np.where(experience.view(lambda seen: seen.mask), values, -np.inf).max(axis=1), 0)
    errors = experience.rewards + best[experience.following] - values[np.arange(len(actions)), actions]
    counts = np.insert(experience.view(lambda seen: seen.counts), 0, 1, axis=1)
    pulls = np.concatenate([errors[actions == a] @ counts[actions == a] for a in range(7)])
    np.testing.assert_allclose(pulls, 5 * policy.weights, atol=2)


def test_it_learns_with_no_memory_to_spare(taikun):
    policy = dialoom.train(taikun, "lstd", settings={"dialogues": 4000, "checks": 1, "memory": 0})
    assert not policy.batches and lead(taikun, policy) > 0.03


def test_counts_are_refused_where_there_are_none():
    with pytest.raises(dialoom.DialoomError, match="no counts"):
        dialoom.train(dialoom.load_domain("wheelchair"), "lstd", settings={"features": "binary"})
