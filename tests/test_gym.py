import numpy as np
import pytest

import dialoom
from dialoom.files import shipped

gymnasium = pytest.importorskip("gymnasium")
from gymnasium.utils.env_checker import check_env  # noqa: E402

from dialoom.gym import DialogueEnv  # noqa: E402


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", shipped("domains"))
def test_gymnasiums_checker_passes(name):
    check_env(gymnasium.make("Dialoom-v0", domain=name).unwrapped)


@pytest.mark.parametrize("name", ["flights", "wheelchair-five", "taikun", "night-train"])
def test_dialogues_that_replace_finished_ones_are_as_hard_as_any(name):
    domain, size, rng = dialoom.load_domain(name), 300, np.random.default_rng(0)
    env = gymnasium.make_vec("Dialoom-v0", size, domain=domain)
    _, info = env.reset(seed=0)
    returns, ended = np.zeros(size), np.zeros(size, int)
    while ended.min() < 2:
        features, rewards, done, _, info = env.step(dialoom.any_allowed(info["action_mask"] > 0, rng))
        assert features in env.observation_space and not info["replaced"].any()
        assert not done.any() or (info["_final_obs"] == done).all()
        returns += rewards * (ended == 1)  # each row's second dialogue
        ended += done
    expected = dialoom.evaluate(domain, dialoom.load_policy(domain, "random"), size)
    assert returns.mean() == pytest.approx(expected.reward, abs=2.5 * expected.reward_ci95)


def test_a_masked_action_is_replaced_and_an_impossible_one_refused():
    env = DialogueEnv("flights")
    env.reset(seed=0)
    with pytest.raises(dialoom.DialoomError, match="from 0 to"):
        env.step(-1)
    assert env.step(env.action_masks().argmin())[4]["replaced"]


def test_stable_baselines_trains_on_it():
    baselines = pytest.importorskip("stable_baselines3")
    model = baselines.DQN("MlpPolicy", DialogueEnv("lighthouse"), learning_starts=20, buffer_size=500, seed=0)
    before = model.q_net.parameters_to_vector()
    model.learn(100)
    assert model.ep_success_buffer and not np.array_equal(model.q_net.parameters_to_vector(), before)
