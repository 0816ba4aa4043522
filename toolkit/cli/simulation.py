"""What the commands that meet simulated users have in common."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import Any

import click

from dialoom.api import with_tracker
from dialoom.cli import options
from dialoom.contracts.talk import Occasion
from dialoom.loading import load_domain
from dialoom.profiles import load_profile


def simulation(command: Callable[..., None]) -> Callable[..., None]:
    """Adds DOMAIN and the options that choose the users. The command gets a domain and a profile."""

    @options.domain_argument
    @options.user
    @options.error_rate
    @options.simulator
    @options.tracker
    @options.seed
    @options.as_json
    @options.log
    @wraps(command)
    def loaded(
        domain_name: str,
        user: str | None,
        error_rate: float | None,
        simulator: str | None,
        tracker: str | None,
        **others: Any,
    ) -> None:
        domain = with_tracker(load_domain(domain_name), tracker)
        command(domain, load_profile(domain, user, error_rate, simulator), **others)

    return loaded


def in_words(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --text and its circumstances to a `simulation`. The command gets `text` and an occasion."""

    @click.option("--text", is_flag=True, help="Let the user type sentences, through real understanding.")
    @options.embeddings
    @options.today
    @wraps(command)
    def worded(embeddings: bool, today: date, **others: Any) -> None:
        if others["text"] and others["error_rate"]:
            raise click.UsageError("--error-rate garbles acts, and --text sends sentences. Choose one.")
        command(occasion=Occasion(today, embeddings=embeddings), **others)

    return worded
