"""`dialoom track`"""

from datetime import date
from typing import Any

import click

from dialoom.api import with_tracker
from dialoom.cli import options, voice
from dialoom.cli.lines import serve
from dialoom.contracts.talk import Occasion
from dialoom.conversation import Tracking, status_as_json
from dialoom.conversation.protocol import Request
from dialoom.loading import load_domain


@click.command()
@options.domain_argument
@options.today
@options.embeddings
@options.tracker
@options.seed
@click.option("--json", is_flag=True, expose_value=False, help="The output is JSON in any case.")
@options.log
def command(domain_name: str, today: date, embeddings: bool, tracker: str | None, seed: int) -> None:
    """Replay logged turns, as JSON lines on standard input, through understanding and tracking alone."""
    domain = with_tracker(load_domain(domain_name), tracker)
    tracking = Tracking(domain, Occasion(today, embeddings=embeddings), seed)

    def answer(request: Request) -> dict[str, Any]:
        if request.reset:
            tracking.restart(request.reply if request.said is None else None, request.luck)
        if request.said is None:
            return status_as_json(tracking.talk.status())
        return status_as_json(tracking.hear(request.said, request.system, request.reply))

    serve(answer, voice.Speech(domain).hear_file)
