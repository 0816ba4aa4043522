"""`dialoom chat`"""

import getpass
import random
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

import click

from dialoom.cli import options, stdio, voice
from dialoom.cli.console import Console
from dialoom.cli.lines import serve
from dialoom.cli.session import Session
from dialoom.contracts.talk import Occasion
from dialoom.conversation import Reply
from dialoom.conversation.protocol import Request
from dialoom.files import refuse_to_overwrite


@click.command()
@options.domain_argument
@options.policy
@options.as_json
@options.today
@click.option("--as", "person", metavar="NAME", help="Whose habits to remember.  [default: your login name]")
@click.option("--anonymous", is_flag=True, help="Remember nothing about the person, and recall nothing.")
@click.option(
    "--transcript",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Keep the conversation in this file, in the form that `dialoom track` replays.",
)
@options.force
@options.embeddings
@options.tracker
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    help="Fixes the wording and any luck.  [default: 0, or a fresh one in a terminal]",
)
@options.log
@voice.options
def command(
    domain_name: str,
    policy_name: str,
    as_json: bool,
    today: date,
    person: str | None,
    anonymous: bool,
    transcript: Path | None,
    force: bool,
    embeddings: bool,
    tracker: str | None,
    seed: int | None,
    **voice_options: Any,
) -> None:
    """Talk to a domain. Type /help in the chat for its commands."""
    if anonymous and person:
        raise click.UsageError("--as names a person and --anonymous does not. Choose one.")
    if transcript:
        refuse_to_overwrite(transcript, force)
    occasion = Occasion(today, None if anonymous else person or _login(), embeddings)
    interactive = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
    # A person wants a new game each time, and a script the same one.
    luck = random.randrange(2**31) if interactive and seed is None else seed or 0
    speech = voice_options | {"json": as_json}
    session = Session(domain_name, policy_name, occasion, seed or 0, luck, tracker, speech)
    if transcript:
        session.transcript.keep_in(transcript)
    with suppress(KeyboardInterrupt):  # one of the ordinary ways to leave
        if as_json:
            _in_json(session)
        elif interactive:
            _in_terminal(Console(session))
        else:
            _piped(Console(session))


def _in_json(session: Session) -> None:
    def spoken(reply: Reply) -> dict[str, Any]:
        sound = session.speech.speak(reply.text)
        return reply.as_json() | ({"audio": str(sound)} if sound else {})

    def answer(request: Request) -> dict[str, Any]:
        if request.reset:
            session.restart()
        return spoken(session.conversation.last if request.said is None else session.hear(request.said))

    stdio.emit(spoken(session.conversation.last))
    session.warm_up()
    serve(answer, session.speech.hear_file)


def _in_terminal(console: Console) -> None:
    title = f"{console.conversation.domain.name} under {console.session.policy_name}"
    stdio.show(f"{title}. Tab completes, /help lists the commands.", dim=True)
    console.present(console.conversation.last)
    from dialoom.cli.terminal import Terminal  # a fifth of the start-up, spent while the person reads

    Terminal(console).run()


def _piped(console: Console) -> None:
    console.present(console.conversation.last)
    for line in stdio.input_lines():
        if sys.stdout.isatty():
            stdio.show(f"> {line}")
        console.take(line)
        if console.over:
            return


def _login() -> str | None:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return None
