"""What the commands that meet simulated users have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from dialoom.api import with_tracker
from dialoom.cli import options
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
