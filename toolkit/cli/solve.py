"""`dialoom solve`: a lower bound and a first action for a POMDP in Cassandra's format."""

import time
from pathlib import Path

import click

from dialoom.cli import options, stdio


@click.command()
@click.argument("model", metavar="MODEL.pomdp", type=click.Path(path_type=Path))
@click.option(
    "--seconds",
    type=click.FloatRange(min=0, max=10**6, min_open=True),
    default=5.0,
    show_default=True,
    help="The most CPU time to spend, reading included. It stops sooner when nothing improves.",
)
@options.seed
@options.as_json
def command(model: Path, seconds: float, seed: int, as_json: bool) -> None:
    """Solve a POMDP in Cassandra's format."""
    started = time.process_time()
    import numpy as np
    from threadpoolctl import threadpool_limits

    from dialoom.planning.cassandra import read_pomdp
    from dialoom.planning.solver import solve

    pomdp, states, actions, observations = read_pomdp(model)
    with threadpool_limits(1):
        found = solve(pomdp, started + seconds - time.process_time(), np.random.default_rng(seed))
    spent = time.process_time() - started
    if as_json:
        stdio.emit(found._asdict() | {"action": actions[found.action], "seconds": round(spent, 3)})
        return
    stdio.show(
        f"{model}: {len(states):,} states, {len(actions):,} actions, {len(observations):,} observations"
    )
    stdio.show(f"The start belief is worth at least {found.value:.6g}. First action: {actions[found.action]}")
    stdio.show(
        f"{found.vectors:,} vectors after {found.backups:,} backups of up to {found.beliefs:,} beliefs, in "
        f"{spent:.2f} CPU s. {'It stopped improving.' if found.settled else 'More --seconds may raise it.'}"
    )
