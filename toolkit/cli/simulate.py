"""`dialoom simulate`"""

from typing import Any

import click

from dialoom.acts import format_acts
from dialoom.cli import options, stdio
from dialoom.cli.policies import open_policy
from dialoom.cli.simulation import in_words, simulation
from dialoom.contracts.domain import Domain
from dialoom.contracts.talk import Occasion, Status
from dialoom.conversation import Alternative, Reply
from dialoom.conversation.standins import Episode, as_heard, as_text, converse, dialogue_seeds
from dialoom.profiles import Profile

MARGIN = 9


@click.command()
@options.policy
@click.option("--dialogues", type=click.IntRange(1, 10**6), default=2, help="How many.", show_default=True)
@in_words
@simulation
def command(
    domain: Domain,
    profile: Profile,
    policy_name: str,
    dialogues: int,
    text: bool,
    occasion: Occasion,
    seed: int,
    as_json: bool,
) -> None:
    """Print sample dialogues: what the user meant, what was heard, the belief and the reply."""
    policy = open_policy(policy_name, domain, seed, profile)
    for number, own_seed in enumerate(dialogue_seeds(seed, dialogues), 1):
        episode = converse(domain, policy, profile, own_seed, as_text if text else as_heard, occasion)
        if as_json:
            stdio.emit(_as_json(episode))
        else:
            _print(number, episode)


def _as_json(episode: Episode) -> dict[str, Any]:
    exchanges = [
        {
            "user": line.text,
            "meant": format_acts(line.acts),
            "heard": [alternative.as_json() for alternative in heard],
            "reply": reply.as_json(),
        }
        for line, heard, reply in episode.exchanges
    ]
    outcome = {"success": episode.success, "reward": episode.reward, "turns": episode.turns}
    return {"opening": episode.opening.as_json(), "exchanges": exchanges, **outcome, **episode.tallies}


def _print(number: int, episode: Episode) -> None:
    click.secho(f"Dialogue {number}", bold=True)
    _system(episode.opening)
    for line, heard, reply in episode.exchanges:
        _row("user", line.text)
        _row("  meant", format_acts(line.acts), dim=True)
        _row("  heard", ", ".join(map(_scored, heard)), dim=True)
        _row("  belief", _belief(reply.status), dim=True)
        _system(reply)
    outcome = "Success" if episode.success else "No success"
    stdio.show(f"{outcome}: reward {episode.reward:g} in {episode.turns} turns.\n")


def _system(reply: Reply) -> None:
    _row("system", reply.text)
    _row("  act", reply.act, dim=True)


def _row(label: str, text: str, dim: bool = False) -> None:
    if text:
        lines = f"{label:<{MARGIN}}" + text.replace("\n", "\n" + " " * MARGIN)
        stdio.show(stdio.wrapped(lines, MARGIN), dim=dim)


def _scored(alternative: Alternative) -> str:
    said = alternative.said
    return f"{repr(said) if isinstance(said, str) else format_acts(said)} {alternative.score:.2f}"


def _belief(status: Status) -> str:
    best = {slot: max(values, key=values.__getitem__) for slot, values in status.belief.items() if values}
    return ", ".join(f"{slot}={value} {status.belief[slot][value]:.2f}" for slot, value in best.items())
