"""`dialoom calibrate`: score a policy in spoken dialogues, and write down how the recogniser errs."""

from datetime import date
from pathlib import Path

import click

from dialoom.cli import options, stdio, voice


@click.command()
@options.domain_argument
@options.policy
@click.option(
    "--dialogues", type=click.IntRange(min=1), default=40, show_default=True, help="How many to hold."
)
@click.option(
    "--snr", type=click.IntRange(-20, 100), metavar="DB", help="Add white noise this far below the speech."
)
@click.option("--one-best", is_flag=True, help="Pass on only the top transcript, as if it were certain.")
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Write a user profile to NAME.yaml, and the fitted scores to NAME.confidence.yaml.",
)
@click.option(
    "--speaker", "speakers", metavar="VOICE", multiple=True, help="A Piper voice. Repeat it for several."
)
@voice.recogniser
@voice.confidence
@options.user
@options.today
@options.seed
@options.force
@options.as_json
@options.log
def command(
    domain_name: str,
    policy_name: str,
    dialogues: int,
    snr: int | None,
    one_best: bool,
    out: Path | None,
    speakers: tuple[str, ...],
    recogniser: str | None,
    confidence: Path | None,
    user: str | None,
    today: date,
    seed: int,
    force: bool,
    as_json: bool,
) -> None:
    """Hold spoken dialogues with a simulated user, and measure the recogniser's errors."""
    from dialoom.cli.policies import open_policy
    from dialoom.cli.progress import progress
    from dialoom.contracts.talk import Occasion
    from dialoom.conversation.standins import converse, dialogue_seeds, score_episodes
    from dialoom.errors import DialoomError
    from dialoom.files import refuse_to_overwrite, write_yaml
    from dialoom.loading import load_domain
    from dialoom.profiles import load_profile
    from dialoom.speech.measures import measure, measured_noise
    from dialoom.speech.piper import Piper
    from dialoom.speech.studio import VOICES, SpokenChannel, Studio

    paths = [out, out.with_name(f"{out.stem}.confidence.yaml")] if out else []
    for path in paths:
        refuse_to_overwrite(path, force)
    domain = load_domain(domain_name)
    profile, policy = load_profile(domain, user), open_policy(policy_name, domain, seed)
    ear = voice.open_ear(domain, recogniser, confidence)
    channel = SpokenChannel(Studio(ear, [Piper(name, seed) for name in speakers or VOICES]), snr, one_best)

    episodes = []
    with progress("Spoken dialogues", dialogues) as update:
        for own_seed in dialogue_seeds(seed, dialogues):
            episodes.append(converse(domain, policy, profile, own_seed, channel, Occasion(today)))
            update(len(episodes), f"{sum(episode.success for episode in episodes)} succeeded")
    if not (samples := channel.samples):
        raise DialoomError(f"The simulated user of {domain.name} said nothing, so nothing can be measured.")

    score, errors = score_episodes(episodes), measure(samples, ear.confidence)
    fitted = ear.confidence.fitted([sample.judged for sample in samples])
    if as_json:
        stdio.emit(score.as_json() | errors | {"confidence": fitted.model_dump(exclude={"format"})})
    else:
        cells = {
            "success": f"{score.success:.1%} ± {score.success_ci95:.1%}",
            "reward": f"{score.reward:.2f} ± {score.reward_ci95:.2f}",
            "turns": f"{score.turns:.1f}",
            "words misheard": f"{errors['word_error_rate']:.1%}",
            "turns misunderstood": f"{errors['error_rate']:.1%}",
            "scores off by": f"{errors['calibration_error']:.3f}",
        }
        stdio.print_table(list(cells), [list(cells.values())])
    if paths:
        condition = "without noise" if snr is None else f"at {snr} dB"
        about = f"Heard as in {len(samples)} spoken turns of {domain.name}, {condition}."
        noise = measured_noise(samples, fitted).model_dump()
        users = {
            "masks": profile.masks,
            domain.kind: profile.behaviour.model_dump(mode="json", by_alias=True),
        }
        write_yaml(paths[0], {"format": "1", "about": about, "noise": noise, **users})
        write_yaml(paths[1], fitted.model_dump())
        stdio.note(f"Train with --user {paths[0]}, and chat with --confidence {paths[1]}")
