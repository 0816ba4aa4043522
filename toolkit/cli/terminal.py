"""The chat in a terminal: a prompt with history and completion, and the microphone beside it."""

import asyncio
import threading
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.output import create_output

from dialoom.cli import stdio
from dialoom.cli.console import Console
from dialoom.contracts.domain import Domain
from dialoom.conversation import Alternative
from dialoom.errors import DialoomError
from dialoom.registry import POLICIES

MOST_COMPLETIONS = 50
LONGEST_PHRASE = 5  # words


class Terminal:
    def __init__(self, console: Console) -> None:
        self.console, self.speech = console, console.session.speech
        self.listening = ""
        output = create_output()
        output.enable_cpr = False  # type: ignore[attr-defined]  # nothing here needs the cursor's position
        self.prompt: PromptSession[str | list[Alternative]] = PromptSession(
            [("bold", "> ")],
            completer=Phrases(console),
            complete_while_typing=False,
            reserve_space_for_menu=4,
            placeholder=lambda: [("italic fg:ansibrightblack", self.listening)],
            output=output,
        )

    def run(self) -> None:
        console, conversation = self.console, self.console.conversation
        self.prompt.app.pre_run_callables.append(self._warm_up)
        while not console.over:
            before = conversation.last
            try:
                said = self._read_or_listen() if self.speech.live else self.prompt.prompt()
            except EOFError:
                return
            if isinstance(said, str):
                console.take(said.strip())
            else:
                console.hear_speech(said)
            if conversation.last is not before and conversation.last.done and not console.over:
                stdio.show("That is the end. Press Enter for a new dialogue, or /undo, or /quit.", dim=True)

    def _warm_up(self) -> None:
        """Just after the first prompt is on the screen."""
        asyncio.get_running_loop().call_later(0.1, self.console.session.warm_up)

    def _read_or_listen(self) -> str | list[Alternative]:
        """Whichever comes first: a typed line or a spoken one."""
        app, stop = self.prompt.app, threading.Event()

        def show(status: str) -> None:
            self.listening = status
            app.invalidate()

        def finish(heard: list[Alternative] | DialoomError) -> None:
            if app.is_running and not app.is_done:
                app.exit(exception=heard) if isinstance(heard, DialoomError) else app.exit(result=heard)

        def listen() -> None:
            heard: list[Alternative] | DialoomError | None
            try:
                heard = self.speech.listen(stop, show)
            except DialoomError as error:
                heard = error
            self.listening = ""
            if heard is not None and (loop := app.loop):
                with suppress(RuntimeError):  # a line was typed meanwhile, and the prompt has closed
                    loop.call_soon_threadsafe(finish, heard)

        listener = threading.Thread(target=listen, daemon=True)
        try:
            return self.prompt.prompt(pre_run=listener.start)
        finally:
            stop.set()
            if listener.is_alive():
                listener.join()


class Phrases(Completer):
    """Completes commands, policy names and the domain's own phrases."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.domain: Domain | None = None
        self.phrases: list[tuple[str, str]] = []  # in lower case and as written, sorted

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        if text.startswith("/") and " " not in text:
            for name, command in self.console.commands().items():
                if name.startswith(text[1:]):
                    yield Completion(f"/{name}", -len(text), display_meta=command.help)
        elif text.startswith("/policy "):
            typed = text.removeprefix("/policy ")
            yield from (Completion(n, -len(typed)) for n in POLICIES.targets() if n.startswith(typed))
        else:
            yield from self._phrases(text)

    def _phrases(self, text: str) -> list[Completion]:
        """Those that start with the longest run of last words that any does."""
        if (domain := self.console.conversation.domain) is not self.domain:
            written = map(stdio.plain, domain.vocabulary())
            self.domain, self.phrases = domain, sorted({(phrase.lower(), phrase) for phrase in written})
        words = text.split(" ")[-LONGEST_PHRASE:]
        for start in range(len(words)):
            if found := self._starting_with(" ".join(words[start:])):
                return found
        return []

    def _starting_with(self, typed: str) -> list[Completion]:
        later = islice(self.phrases, bisect_left(self.phrases, (typed.lower(), "")), None)
        fitting = takewhile(lambda phrase: phrase[0].startswith(typed.lower()), later)
        return [Completion(phrase, -len(typed)) for _, phrase in islice(fitting, MOST_COMPLETIONS)]
