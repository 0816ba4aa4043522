"""Options that several commands share."""

import os
import sys
from datetime import date, datetime
from pathlib import Path
from typing import Any

import click


def _as_date(_context: click.Context, _option: click.Parameter, moment: datetime | None) -> date:
    return moment.date() if moment else date.today()


def _start_log(context: click.Context, _option: click.Parameter, path: Path | None) -> None:
    if path is None:
        return
    from dialoom.log import logger

    logger.remove()
    try:
        sink = logger.add(context.with_resource(path.open("a", encoding="utf-8", errors="replace")))
    except OSError as error:
        raise click.BadParameter(f"{path}: cannot be written: {error.strerror}.") from None
    logger.enable("dialoom")
    context.call_on_close(lambda: logger.remove(sink))


def allow_plug_ins(*names: str) -> None:
    """Let a `module:Class` that the user typed be found in the working folder, after installed packages."""
    if any(":" in name and not os.path.lexists(name) for name in names) and os.curdir not in sys.path:
        sys.path.append(os.curdir)


def find_plug_ins(_context: click.Context, _option: click.Parameter, names: Any) -> Any:
    allow_plug_ins(*names if isinstance(names, tuple) else [names or ""])
    return names


domain_argument = click.argument("domain_name", metavar="DOMAIN")
policy = click.option(
    "--policy",
    "policy_name",
    default="rules",
    show_default=True,
    callback=find_plug_ins,
    help="A policy's name, or the path of a trained one.",
)
seed = click.option("--seed", type=click.IntRange(min=0), default=0, help="The same seed repeats a run.")
user = click.option("--user", metavar="PROFILE", help="The simulated user: a profile's name or file.")
error_rate = click.option("--error-rate", type=float, help="How often the user is misheard, from 0 to 1.")
simulator = click.option(
    "--simulator", metavar="NAME", callback=find_plug_ins, help="A plug-in simulator, or module:Class."
)
tracker = click.option(
    "--tracker", metavar="NAME", callback=find_plug_ins, help="A plug-in tracker, or module:Class."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Write only JSON to standard output.")
force = click.option("--force", is_flag=True, help="Replace a file that is in the way.")
embeddings = click.option(
    "--embeddings", is_flag=True, help="Also understand paraphrases, with sentence embeddings."
)
today = click.option(
    "--today",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    callback=_as_date,
    help="The date on which the conversation takes place.",
)
log = click.option(
    "--log",
    type=click.Path(path_type=Path, dir_okay=False),
    callback=_start_log,
    expose_value=False,
    help="Add a detailed log to this file.",
)
