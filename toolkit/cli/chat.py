"""`dialoom chat`"""

import getpass
import sys
from datetime import date
from pathlib import Path
from typing import Any

import click

from dialoom.cli import options, voice
from dialoom.cli.lines import serve
from dialoom.cli.session import Session
from dialoom.contracts.talk import Occasion
from dialoom.conversation import Reply
from dialoom.conversation.protocol import Request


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
@options.seed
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
    seed: int,
    **voice_options: Any,
) -> None:
    """Talk to a domain. Type /help in the chat for its commands."""
    if anonymous and person:
        raise click.UsageError("--as names a person and --anonymous does not. Choose one.")
    occasion = Occasion(today, None if anonymous else person or _login(), embeddings)
    session = Session(domain_name, policy_name, occasion, seed, tracker, voice_options | {"json": as_json})
    if transcript:
        session.record(transcript, force)
    try:
        if as_json:
            _in_json(session)
        elif sys.stdin.isatty() and sys.stdout.isatty():
            from dialoom.cli.terminal import Terminal

            Terminal(session).run()
        else:
            _piped(session)
    except KeyboardInterrupt:
        return  # one of the ordinary ways to leave


def _in_json(session: Session) -> None:
    def spoken(reply: Reply) -> dict[str, Any]:
        session.update_transcript()
        sound = session.speech.speak(reply.text)
        return reply.as_json() | ({"audio": str(sound)} if sound else {})

    def answer(request: Request) -> dict[str, Any]:
        conversation = session.conversation
        if request.reset:
            conversation.restart()
        return spoken(conversation.last if request.said is None else conversation.hear(request.said))

    options.emit(spoken(session.conversation.last))
    serve(answer, session.speech.hear_file)


def _piped(session: Session) -> None:
    session.present(session.conversation.last)
    for line in options.input_lines():
        if sys.stdout.isatty():
            options.show(f"> {line}")
        session.take(line)
        if session.over:
            return


def _login() -> str | None:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return None
