"""Our `dqn` beside Stable-Baselines3's DQN and sb3-contrib's masked PPO: CPU seconds to reach one return.

pip install '.[benchmarks]'
python benchmarks/stable_baselines.py [--domain flights] [--seeds 3] [--seconds 30]

All three meet the same simulated users. The peers get the batched environment, so that it is as fast for
them as for us, and their DQN, which knows no masks, is scored with them. Scoring is not timed.
"""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN
from stable_baselines3.common.vec_env import VecEnv

import dialoom
from dialoom.api import new_learner
from dialoom.gym import DialogueVectorEnv
from dialoom.training import Training, train_learner
from measuring import command_line, print_table

SHARE = 0.9  # the return to reach lies this far along the way from `random` to `rules`
SCORED = 1000
SIDE_BY_SIDE = 64
ENDLESS = 10**8  # steps; a race is stopped by its check

Check = Callable[[dialoom.Policy], float]


class Batched(VecEnv):
    """A Dialoom vector environment under Stable-Baselines3's own vector interface."""

    def __init__(self, domain: dialoom.Domain, user: str | None, seed: int) -> None:
        self.env = DialogueVectorEnv(domain, SIDE_BY_SIDE, user)
        self.first_seed, self.scale = seed, domain.task.reward_scale
        super().__init__(SIDE_BY_SIDE, self.env.single_observation_space, self.env.single_action_space)

    def reset(self) -> np.ndarray:
        return self.env.reset(seed=self.first_seed)[0]

    def step_async(self, actions: np.ndarray) -> None:
        self.actions = actions

    def step_wait(self) -> Any:
        features, rewards, done, _, _ = self.env.step(self.actions)
        return features, rewards / self.scale, done, [{} for _ in done]

    def env_method(self, name: str, *_: Any, **__: Any) -> list[Any]:
        return list(getattr(self.env, name)())

    def get_attr(self, name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.env, name)] * self.num_envs

    def env_is_wrapped(self, *_: Any, **__: Any) -> list[bool]:
        return [False] * self.num_envs

    def set_attr(self, *_: Any, **__: Any) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.env.close()


class Peer(dialoom.Policy):
    def __init__(self, model: Any) -> None:
        self.model = model

    def values(self, observation: dialoom.Observation) -> np.ndarray:
        features = torch.as_tensor(observation.features)
        with torch.no_grad():
            if isinstance(self.model, DQN):
                return self.model.q_net(features).numpy()
            return self.model.policy.get_distribution(features).distribution.logits.numpy()


def peer_dqn(env: VecEnv, discount: float, seed: int) -> Any:
    """The defaults are for Atari; these are in the range of RL Zoo's settings for small tasks."""
    return DQN(
        "MlpPolicy",
        env,
        learning_rate=1e-3,
        batch_size=128,
        learning_starts=1000,
        buffer_size=100_000,
        train_freq=1,
        gradient_steps=4,
        target_update_interval=2000,
        exploration_fraction=30_000 / ENDLESS,
        gamma=discount,
        seed=seed,
    )


def peer_ppo(env: VecEnv, discount: float, seed: int) -> Any:
    """The default rollout of 2,048 steps, spread over the batch, with larger and bolder updates."""
    rollout = 2048 // SIDE_BY_SIDE
    return MaskablePPO("MlpPolicy", env, 1e-3, rollout, batch_size=256, gamma=discount, seed=seed)


def race_peer(model: Any, check: Check, target: float, limit: float) -> tuple[float | None, float]:
    """Seconds to the target, if it is reached in time, and the best return seen."""
    spent, best, due, resumed = 0.0, -np.inf, 0.1, time.process_time()

    def go_on(*_: Any) -> bool:
        nonlocal spent, best, due, resumed
        if spent + time.process_time() - resumed < due:
            return True
        spent += time.process_time() - resumed
        best, due = max(best, check(Peer(model))), spent * 1.15
        resumed = time.process_time()
        return best < target and spent < limit

    model.learn(ENDLESS, callback=go_on)
    return spent if best >= target else None, best


def race_ours(
    domain: dialoom.Domain, user: str | None, seed: int, check: Check, target: float
) -> tuple[float | None, float]:
    """Default settings, scored as often as the peers are."""
    learner = new_learner(domain, "dqn", {"checks": 1, "check_dialogues": 1}, seed)
    best, due = -np.inf, 0.02

    def watch(training: Training) -> None:
        nonlocal best, due
        if training.seconds >= due and best < target:
            best, due = max(best, check(learner)), training.seconds * 1.15
            if best >= target:
                raise KeyboardInterrupt

    training = train_learner(domain, learner, dialoom.load_profile(domain, user), seed, watch)
    return training.seconds if best >= target else None, best


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--domain", default="flights")
    parser.add_argument("--user")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=30, help="the limit for each run of a peer")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.optim.Adam([torch.zeros(1, requires_grad=True)])  # its first use imports much; nobody pays for that
    domain, user = dialoom.load_domain(arguments.domain), arguments.user

    def check(policy: dialoom.Policy, dialogues: int = SCORED) -> float:
        return dialoom.evaluate(domain, policy, dialogues, user=user, seed=999).reward

    floor, ceiling = (check(dialoom.load_policy(domain, name)) for name in ("random", "rules"))
    target = floor + SHARE * (ceiling - floor)
    print(f"{domain.name}: random {floor:.2f}, rules {ceiling:.2f}, return to reach {target:.2f}\n")
    seeds = range(arguments.seeds)
    races = {"Dialoom dqn": [race_ours(domain, user, seed, check, target) for seed in seeds]}
    for name, build in (("sb3-contrib masked PPO", peer_ppo), ("Stable-Baselines3 DQN", peer_dqn)):
        models = (build(Batched(domain, user, seed), domain.task.discount, seed) for seed in seeds)
        races[name] = [race_peer(model, check, target, arguments.seconds) for model in models]
    rows = [
        [name, *(f"{s:.2f} s" if s is not None else f"not reached (best {best:.2f})" for s, best in runs)]
        for name, runs in races.items()
    ]
    print_table(["CPU seconds", *(f"seed {seed}" for seed in seeds)], rows)


if __name__ == "__main__":
    main()
