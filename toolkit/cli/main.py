"""The `dialoom` command. Each subcommand is a module of this package, imported only when it runs."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from dialoom.cli import stdio
from dialoom.errors import DialoomError, suggest

COMMANDS = (
    *("chat", "train", "evaluate", "simulate", "track", "experiment"),
    *("new", "check", "check-policy", "import", "schema", "solve", "calibrate", "list"),
)
IMPORTS = ("pydial", "twee")
INTERRUPTED = 130  # what shells report after Ctrl-C


class LazyGroup(click.Group):
    def __init__(self, *args: Any, names: tuple[str, ...], prefix: str = "", **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.names, self.prefix = names, prefix

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.names and cmd_name not in self.commands:
            command = import_module(f"dialoom.cli.{self.prefix}{cmd_name.replace('-', '_')}").command
            self.add_command(command, cmd_name)
        return self.commands.get(cmd_name)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in self.names and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"There is no command called '{args[0]}'. {suggest(args[0], self.names)}")
        return super().resolve_command(ctx, args)


class Program(LazyGroup):
    def __call__(self, *args: Any, **settings: Any) -> Any:
        """The program's entry, with the settings for the whole process that a library must not touch."""
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small: more threads only spin
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # finding them reads every package
        gc.set_threshold(100_000)  # start-up makes many objects and no garbage
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        return super().__call__(*args, **settings)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DialoomError as error:
            stdio.note(str(error))
            ctx.exit(2)
        except BrokenPipeError:
            raise  # the reader has had enough, and click leaves quietly
        except OSError as error:  # such as a full disk behind standard output
            stdio.note(f"{error.filename or 'dialoom'}: {error.strerror or error}.")
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


@click.group(cls=Program, names=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dialoom", prog_name="dialoom")
def main() -> None:
    """Build, train and talk to dialogue systems. Start with: dialoom chat flights"""


main.add_command(
    LazyGroup("import", names=IMPORTS, prefix="import_", help="Convert another tool's files to a domain.")
)
