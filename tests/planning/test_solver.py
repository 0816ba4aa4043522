import numpy as np
import pytest

from dialoom.contracts.flat import Pomdp
from dialoom.planning.lookahead import action_values
from dialoom.planning.solver import Solver, solve
from support import cli, cli_json

# The problem of Kaelbling, Littman and Cassandra, whose optimal value is 19.371.
TIGER = """
discount: 0.95
states: left right
actions: listen open-left open-right
observations: left right
T: * uniform
T: listen identity
O: * uniform
O: listen
0.85 0.15
0.15 0.85
R: * : * : * : * 10
R: listen : * : * : * -1
R: open-left : left : * : * -100
R: open-right : right : * : * -100
"""


def random_model(rng, states=4, actions=3, observations=3):
    """With outcomes that some states rule out, and episodes that may end."""
    seeing = rng.random((actions, states, observations)) * (rng.random((actions, states, observations)) < 0.5)
    seeing[:, np.arange(states), np.arange(states) % observations] += 0.3
    seeing /= seeing.sum(axis=2, keepdims=True)
    return Pomdp(
        start=np.full(states, 1 / states),
        rewards=rng.normal(size=(actions, states)),
        continues=rng.choice([1, 1, 0.5], (actions, states)),
        transitions=list(rng.dirichlet(np.ones(states), (actions, states))),
        moves=np.arange(actions),
        outcomes=seeing.transpose(0, 2, 1).reshape(-1, states),
        causes=np.arange(actions).repeat(observations),
        discount=0.2,
    )


def by_definition(pomdp, belief, future):
    """[action]: Bellman's equation, for a belief that is scaled by its chance."""
    values = pomdp.rewards @ belief
    for outcome, action in zip(pomdp.outcomes, pomdp.causes, strict=True):
        following = (belief * pomdp.continues[action]) @ pomdp.transitions[action] * outcome
        values[action] += pomdp.discount * future(following)
    return values


def searched(pomdp, belief, depth):
    return by_definition(pomdp, belief, lambda b: searched(pomdp, b, depth - 1)).max() if depth else 0


def test_solve_finds_the_tigers_value(tmp_path):
    (tmp_path / "tiger.pomdp").write_text(TIGER)
    (found,) = cli_json("solve", tmp_path / "tiger.pomdp", "--seconds", 60)
    assert 19.37 < found["value"] < 19.372
    assert found["action"] == "listen" and found["settled"]


def test_solve_names_a_missing_file(tmp_path):
    assert "absent.pomdp" in cli("solve", tmp_path / "absent.pomdp", status=2).stderr


@pytest.mark.parametrize("seed", range(4))
def test_the_value_agrees_with_exhaustive_search_and_is_a_lower_bound_at_every_step(seed):
    rng = np.random.default_rng(seed)
    pomdp = random_model(rng)
    optimum, beyond = searched(pomdp, pomdp.start, 4), 0.2**4 * abs(pomdp.rewards).max() / 0.8
    assert solve(pomdp, 60, rng).value == pytest.approx(optimum, abs=beyond)
    solver, values = Solver(pomdp, rng, negligible=0.2), []
    for _ in range(6):
        values.append(solver.value())
        solver.add(solver.wander(10, 3, erratic=0.5), 10)
        solver.back_up()
    assert values == sorted(values) and values[0] < values[-1] <= optimum + beyond


@pytest.mark.parametrize("seed", range(4))
def test_looking_ahead_from_many_beliefs_is_bellmans_equation(seed):
    rng = np.random.default_rng(seed)
    pomdp, vectors = random_model(rng), rng.normal(size=(6, 4))
    beliefs = rng.dirichlet(np.ones(4), 5)[[0, 1, 2, 1, 3, 4]]
    found = action_values(pomdp, vectors, beliefs, np.tile(np.arange(3), (6, 1)), negligible=0)
    wanted = [by_definition(pomdp, belief, lambda b: (vectors @ b).max()) for belief in beliefs]
    assert np.allclose(found, wanted, atol=1e-5)
