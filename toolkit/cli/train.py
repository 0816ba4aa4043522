"""`dialoom train`"""

import os
import shlex
from pathlib import Path
from typing import Any

import click
import numpy as np

from dialoom.api import new_learner
from dialoom.cli import options, stdio
from dialoom.cli.policies import remember, train_visibly
from dialoom.cli.simulation import simulation
from dialoom.contracts.domain import Domain
from dialoom.documents import Document, merged
from dialoom.errors import DialoomError, Mistakes
from dialoom.files import refuse_to_overwrite
from dialoom.plots import Curve, Panel, plot
from dialoom.profiles import Profile
from dialoom.storage import is_policy, last_trained, save_policy
from dialoom.tables.writing import write_csv
from dialoom.training import Training


@click.command()
@click.option("--policy", "name", required=True, callback=options.find_plug_ins, help="The learner's name.")
@click.option("--dialogues", type=click.IntRange(min=1), help="How many dialogues to learn from.")
@click.option("--out", type=click.Path(path_type=Path, dir_okay=False), help="Where to save the policy.")
@click.option("--set", "changes", multiple=True, metavar="KEY=VALUE", help="Change a setting. Repeatable.")
@options.force
@simulation
def command(
    domain: Domain,
    profile: Profile,
    name: str,
    dialogues: int | None,
    out: Path | None,
    changes: tuple[str, ...],
    seed: int,
    force: bool,
    as_json: bool,
) -> None:
    """Train a policy against simulated users, and save the best one."""
    settings = read_settings(changes) | ({"dialogues": dialogues} if dialogues else {})
    learner = new_learner(domain, name, settings, seed)
    path = out or last_trained(domain, name)
    _check_place(path, force or out is None)

    training = train_visibly(domain, name, learner, profile, seed)
    if training.kept is None or not training.dialogues:
        raise KeyboardInterrupt  # nothing was learned, so an earlier policy stays
    save_policy(learner, domain, path)
    if out:
        remember(domain, name, learner)
    curve = _save_curve(training, f"{name} on {domain.name}", path)

    score = training.kept.score
    if as_json:
        done = {"out": str(path), "dialogues": training.dialogues, "policy": name, "curve": str(curve)}
        how = {"seconds": training.seconds, "converged": training.converged}
        kept = {"dialogues": training.kept.dialogues, "score": score.as_json()}
        stdio.emit(done | how | {"interrupted": training.interrupted, "kept": kept})
    ending = "Interrupted" if training.interrupted else "Converged" if training.converged else "Finished"
    (stdio.note if as_json else stdio.show)(
        f"{ending} after {training.dialogues:,} dialogues and {training.seconds:.1f} CPU seconds.\n"
        f"Kept the policy at {training.kept.dialogues:,} dialogues: "
        f"success {score.success:.1%}, reward {score.reward:.2f} ± {score.reward_ci95:.2f}.\n"
        f"Policy: {path}\nLearning curve: {curve}\n"
        f"Chat with it: {_chat_command(name, out)}"
    )
    if training.interrupted:
        raise KeyboardInterrupt


def read_settings(changes: tuple[str, ...]) -> dict[str, Any]:
    """`a.b=1` stands for {"a": {"b": "1"}}. Values are written as in YAML."""
    settings: dict[str, Any] = {}
    for change in changes:
        key, equals, text = change.partition("=")
        if not equals or not key.strip():
            raise DialoomError(f"--set {change}: should look like KEY=VALUE, such as dialogues=2000.")
        try:
            value = Document.from_text(f"value: {text}", Path()).data["value"]
        except Mistakes as wrong:
            raise DialoomError(f"--set {change}: {wrong.mistakes[0].message}") from None
        for step in reversed(key.strip().split(".")):
            value = {step: value}
        settings = merged(settings, value)
    return settings


def _chat_command(name: str, out: Path | None) -> str:
    typed = click.get_current_context().params
    policy = name if out is None else f"{name}@{out}" if ":" in name else str(out)
    tracker = ["--tracker", typed["tracker"]] if typed["tracker"] else []
    return shlex.join(["dialoom", "chat", typed["domain_name"], "--policy", policy, *tracker])


def _check_place(path: Path, force: bool) -> None:
    """Find out before the training that its result could not be saved. No other work is replaced unasked."""
    try:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        refuse_to_overwrite(path, force or is_policy(path) or (path.is_file() and not path.stat().st_size))
    except OSError as error:
        raise DialoomError(f"{path}: cannot be written: {error.strerror}.") from None
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise DialoomError(f"{path}: cannot be written: {folder} is not a folder that you may write to.")


def _save_curve(training: Training, title: str, policy: Path) -> Path:
    rows = [
        point.score.as_json() | {"dialogues": point.dialogues, "seconds": point.seconds} | point.measures
        for point in training.curve
    ]
    write_csv(policy.with_name(f"{policy.name}.curve.csv"), rows)

    def panel(figure: str) -> Panel:
        x, y, margin = np.array([(row["dialogues"], row[figure], row[f"{figure}_ci95"]) for row in rows]).T
        return Panel(title, "dialogues", figure, {title: Curve(x, y, margin)})

    picture = policy.with_name(f"{policy.name}.curve.png")
    plot([panel("reward"), panel("success")], picture)
    return picture
