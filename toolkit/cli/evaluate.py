"""`dialoom evaluate`"""

import click

from dialoom.api import evaluate
from dialoom.cli import options, stdio
from dialoom.cli.policies import open_policy
from dialoom.cli.simulation import in_words, simulation
from dialoom.contracts.domain import Domain
from dialoom.contracts.talk import Occasion
from dialoom.conversation.standins import as_text, score_through
from dialoom.evaluation import Score
from dialoom.profiles import Profile

DIALOGUES, DIALOGUES_IN_TEXT = 2000, 200


@click.command()
@click.option(
    "--policy",
    "names",
    multiple=True,
    default=["rules"],
    callback=options.find_plug_ins,
    help="A policy's name, or the path of a trained one. Repeat it to compare.  [default: rules]",
)
@click.option(
    "--dialogues",
    type=click.IntRange(1, 10**8),
    help=f"How many to score.  [default: {DIALOGUES}, or {DIALOGUES_IN_TEXT} with --text]",
)
@in_words
@simulation
def command(
    domain: Domain,
    profile: Profile,
    names: tuple[str, ...],
    dialogues: int | None,
    text: bool,
    occasion: Occasion,
    seed: int,
    as_json: bool,
) -> None:
    """Score policies on fresh simulated users, without exploring or learning."""
    policies = [open_policy(name, domain, seed, profile) for name in names]
    scores = []
    for name, policy in zip(names, policies, strict=True):
        if text:
            size = dialogues or DIALOGUES_IN_TEXT
            score = score_through(domain, policy, profile, size, seed, as_text, occasion)
        else:
            score = evaluate(domain, policy, dialogues or DIALOGUES, user=profile, seed=seed)
        scores.append(score)
        if as_json:
            stdio.emit({"policy": name, "domain": domain.name, "user": profile.name, **score.as_json()})
    if not as_json:
        channel = "through text" if text else f"{profile.noise.error_rate:.0%} errors"
        stdio.show(
            f"{domain.name}, user {profile.name}, {channel}, {scores[0].dialogues:,} dialogues, 95% intervals"
        )
        header = ["policy", "success", "reward", "turns", *scores[0].tallies]
        stdio.print_table(header, [[name, *_cells(s)] for name, s in zip(names, scores, strict=True)])


def _cells(score: Score) -> list[str]:
    return [
        f"{score.success:.1%} ± {100 * score.success_ci95:.1f}",
        f"{score.reward:.2f} ± {score.reward_ci95:.2f}",
        f"{score.turns:.2f}",
        *(f"{share:.1%}" for share in score.tallies.values()),
    ]
