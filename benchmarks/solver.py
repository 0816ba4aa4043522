"""`dialoom solve` beside SARSOP's stated figures and pomdp-py, on models in Cassandra's format.

python benchmarks/solver.py --data FOLDER
"""

import time
from itertools import count
from pathlib import Path

import numpy as np
import pomdp_py
from pomdp_py.algorithms.value_function import value as exact_value
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from dialoom.contracts.flat import Pomdp
from dialoom.planning.cassandra import read_pomdp
from dialoom.planning.solver import solve
from measuring import command_line, print_table

SECONDS = 5
CLOSE = 0.001
# The lower bound that SARSOP, which is in C++, reached on the same kind of machine, and its CPU seconds.
SARSOP = {
    "tiger.95": (19.371, 0.01),
    "4x3.95": (1.890, 0.7),
    "cheese.95": (3.485, 0.01),
    "parr95.95": (7.200, 0.01),
    "voicemail": (2.729, 0.05),
    "Hallway": (0.971, 10),
    "TagAvoid": (-6.328, 10),
}


class Table(pomdp_py.TransitionModel):
    """Serves pomdp-py's models from nested lists, and ends its search when the time is up."""

    def __init__(self, entries: list, deadline: float) -> None:
        self.entries, self.deadline = entries, deadline

    def probability(self, result: int, state: int, action: int) -> float:
        if result == state == 0 and time.process_time() > self.deadline:
            raise TimeoutError
        return self.entries[action][state][result]

    def sample(self, state: int, action: int, following: int) -> float:
        return self.entries[action][state]


def peer_bound(pomdp: Pomdp) -> tuple[float, int]:
    """The deepest horizon that pomdp-py's exact recursion finishes, and the lower bound that it proves.

    Beyond the horizon, the bound counts on repeating the safest action, which is where our solver starts.
    """
    actions, states = (list(range(size)) for size in pomdp.rewards.shape)
    seeing = np.zeros((len(actions), len(states), np.bincount(pomdp.causes).max()))
    for action in actions:
        outcomes = pomdp.outcomes[pomdp.causes == action]
        seeing[action, :, : len(outcomes)] = outcomes.T
    moving = [csr_array(matrix).toarray().tolist() for matrix in pomdp.transitions]
    deadline = time.process_time() + SECONDS
    tables = (Table(entries, deadline) for entries in (moving, seeing.tolist(), pomdp.rewards.tolist()))
    model = (states, actions, list(range(seeing.shape[2])), *tables, pomdp.discount)
    bound = floor = pomdp.rewards.min(axis=1).max() / (1 - pomdp.discount)
    for horizon in count(1):
        try:
            found = exact_value(dict(enumerate(pomdp.start.tolist())), *model, horizon=horizon)
        except TimeoutError:
            break
        bound = found + pomdp.discount**horizon * floor
    return bound, horizon - 1


def seconds_to_reach(pomdp: Pomdp, level: float) -> str:
    """The first of some growing allowances that is enough."""
    for seconds in np.geomspace(0.01, SECONDS, 12):
        if solve(pomdp, seconds, np.random.default_rng(0)).value >= level:
            return f"{seconds:.2f}"
    return "never"


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds pomdp/NAME.pomdp")
    folder = parser.parse_args().data / "pomdp"
    header = ["Model", f"Dialoom in {SECONDS} s", "SARSOP", "CPU s to within 0.1% of it", "SARSOP's CPU s"]
    rows = []
    with threadpool_limits(1):
        for name, (target, peer_seconds) in SARSOP.items():
            pomdp = read_pomdp(folder / f"{name}.pomdp").pomdp
            ours = solve(pomdp, SECONDS, np.random.default_rng(0)).value
            reached = seconds_to_reach(pomdp, target - CLOSE * abs(target))
            peer = "{:.3f} ({})".format(*peer_bound(pomdp))
            rows.append((name, f"{ours:.3f}", f"{target:.3f}", reached, peer_seconds, peer))
    print_table([*header, f"pomdp-py in {SECONDS} s (horizon)"], rows)


if __name__ == "__main__":
    main()
