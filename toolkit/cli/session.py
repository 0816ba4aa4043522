"""One sitting at the chat: the conversation, its slash commands and its transcript."""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from dialoom.acts import Act
from dialoom.api import with_tracker
from dialoom.cli import options
from dialoom.cli.policies import open_policy
from dialoom.cli.voice import Speech
from dialoom.contracts.talk import Command, Occasion
from dialoom.conversation import Alternative, Conversation, Reply, Turn
from dialoom.conversation.protocol import transcript
from dialoom.errors import DialoomError, suggest
from dialoom.files import refuse_to_overwrite, write_atomically
from dialoom.loading import load_domain

BAR = 20
MOST_DIALOGUES = 100  # held for a later /save, so that a chat that serves for days does not grow
MOST_VALUES, MOST_ACTIONS = 5, 12


class Session:
    def __init__(
        self,
        domain_name: str,
        policy_name: str,
        occasion: Occasion,
        seed: int,
        tracker: str | None,
        voice_options: Mapping[str, Any],
    ) -> None:
        self.domain_name, self.policy_name, self.tracker = domain_name, policy_name, tracker
        domain = with_tracker(load_domain(domain_name), tracker)
        self.speech = Speech(domain, **voice_options)
        self.conversation = Conversation(domain, open_policy(policy_name, domain, seed), occasion, seed)
        self.over = False
        self.transcript: Path | None = None
        self.dialogues: dict[int, list[Turn]] = {}

    def take(self, line: str) -> None:
        """Answer a typed line. A mistake in it is shown, and the chat goes on."""
        try:
            if line.startswith("/"):
                self._run(line[1:])
            elif line:
                self.hear([Alternative(line)])
            elif self.conversation.last.done:
                self.present(self.conversation.restart())
        except DialoomError as error:
            options.note(str(error))

    def hear(self, alternatives: Sequence[Alternative]) -> None:
        reply = self.conversation.hear(alternatives)
        readings = self.conversation.turns[-1].hypotheses
        self.over = bool(reply.done and readings and Act("bye") in readings[0].acts)
        self.present(reply)

    def hear_speech(self, alternatives: Sequence[Alternative]) -> None:
        _aside(f"(heard: {alternatives[0].said})" if alternatives else "(heard nothing)")
        self.hear(alternatives)

    def present(self, reply: Reply) -> None:
        click.secho(_wrapped(options.plain(reply.text)), fg="cyan")
        self.update_transcript()
        try:
            self.speech.speak(reply.text)
        except KeyboardInterrupt:  # it cuts the speech short; a second one, at the prompt, leaves
            click.echo()

    def record(self, path: Path, force: bool = False) -> None:
        refuse_to_overwrite(path, force or path == self.transcript)
        self._write(path)
        self.transcript = path

    def update_transcript(self) -> None:
        if self.transcript is None and len(self.dialogues) >= MOST_DIALOGUES:
            del self.dialogues[next(iter(self.dialogues))]
        self.dialogues[self.conversation.dialogue] = self.conversation.turns
        try:
            if self.transcript:
                self._write(self.transcript)
        except DialoomError as error:  # the turn has been taken, so it must still be answered
            options.note(str(error))

    def commands(self) -> dict[str, Command]:
        return {
            "belief": Command("Show what the system believes so far.", self._belief),
            "why": Command("Show how the policy valued its actions; /why TEXT where you choose.", self._why),
            "policy": Command("/policy NAME swaps the policy in mid-dialogue.", self._policy),
            "undo": Command("Take back your last turn.", lambda _: self._say(self.conversation.undo())),
            "restart": Command("Start a new dialogue.", lambda _: self._say(self.conversation.restart())),
            "reload": Command("Read the domain file again and start anew.", self._reload),
            "save": Command("/save FILE keeps a transcript that `dialoom track` replays.", self._save),
            "audio": Command("/audio FILE speaks your turn from a sound file.", self._audio),
            **self.conversation.talk.commands(),
            "help": Command("Show this.", self._help),
            "quit": Command("Leave. So do Ctrl-C and Ctrl-D.", self._quit),
        }

    def _run(self, line: str) -> None:
        name, _, rest = line.partition(" ")
        commands = self.commands()
        if command := commands.get({"exit": "quit", "?": "help"}.get(name.lower(), name.lower())):
            if text := command.run(rest.strip()):
                options.show(text)
        elif self.conversation.talk.claims(line):  # such as a story's /hint
            self.hear([Alternative(line)])
        else:
            known = [f"/{known}" for known in commands]
            raise DialoomError(f"There is no command /{name[:40]}. {suggest(f'/{name}', known)}")

    def _say(self, reply: Reply) -> str:
        self.present(reply)
        return ""

    def _belief(self, _: str) -> str:
        status, rows = self.conversation.last.status, []
        for slot, values in status.belief.items():
            likeliest = sorted(values.items(), key=lambda pair: -pair[1])[:MOST_VALUES]
            rows += [(slot * (not rank), value, p) for rank, (value, p) in enumerate(likeliest)]
        if not rows:
            return "Nothing is known yet."
        slots, values_ = (max(len(row[column]) for row in rows) for column in (0, 1))
        lines = [f"{slot:<{slots}}  {value:<{values_}}  {_bar(p)} {p:4.0%}" for slot, value, p in rows]
        return "\n".join(lines + [f"asked for: {', '.join(status.requested)}"] * bool(status.requested))

    def _why(self, text: str) -> str:
        if not (actions := self.conversation.why(text)):
            return "The policy has not had to decide anything yet."
        lines = [f"{value:10.3f}  {name}" for name, value in actions[:MOST_ACTIONS]]
        more = [f"and {len(actions) - MOST_ACTIONS} more"] * (len(actions) > MOST_ACTIONS)
        return "\n".join([f"Action values under {self.policy_name}, best first:", *lines, *more])

    def _policy(self, name: str) -> str:
        if name := _unquoted(name):
            options.find_plug_ins(None, None, name)
            try:
                self.conversation.policy = open_policy(name, self.conversation.domain, self.conversation.seed)
            except KeyboardInterrupt:
                return f"Stopped. The policy is still {self.policy_name}."
            self.policy_name = name
        return f"The policy is {'now ' * bool(name)}{self.policy_name}."

    def _reload(self, _: str) -> str:
        """A file with mistakes leaves the chat as it was."""
        domain, conversation = with_tracker(load_domain(self.domain_name), self.tracker), self.conversation
        try:
            policy = open_policy(self.policy_name, domain, conversation.seed)
        except DialoomError as error:
            options.note(f"{error}\nGoing on under rules.")
            self.policy_name, policy = "rules", open_policy("rules", domain)
        conversation.domain, conversation.policy = domain, policy
        _aside(f"Reloaded {domain.document.path}.")
        return self._say(conversation.restart())

    def _save(self, name: str) -> str:
        numbered = (Path(f"transcript-{number}.jsonl") for number in range(1, 10**6))
        path = _path(name) if name else self.transcript or next(p for p in numbered if not p.exists())
        if path != self.transcript and path.exists():
            raise DialoomError(f"{path}: already exists. Choose another name.")
        self.record(path)
        return f"Saved to {path}, and later turns will be too."

    def _audio(self, name: str) -> str:
        if not name:
            return "Name a sound file: /audio turn.wav"
        self.hear_speech(self.speech.hear_file(_path(name)))
        return ""

    def _help(self, _: str) -> str:
        lines = [f"  /{name:<9} {command.help}" for name, command in self.commands().items()]
        return "\n".join([self.conversation.talk.help(), *lines])

    def _quit(self, _: str) -> str:
        self.over = True
        return ""

    def _write(self, path: Path) -> None:
        lines = transcript(self.dialogues.values())
        write_atomically(path, "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines))


def _wrapped(text: str) -> str:
    """A terminal would break long lines in mid-word."""
    if not sys.stdout.isatty():
        return text
    width = max(shutil.get_terminal_size().columns, 20)
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))


def _aside(text: str) -> None:
    click.secho(options.plain(text), dim=True)


def _bar(share: float) -> str:
    return ("█" * round(BAR * share)).ljust(BAR, "·")


def _unquoted(text: str) -> str:
    return os.path.expanduser(text.strip("\"'"))  # noqa: PTH111


def _path(text: str) -> Path:
    return Path(_unquoted(text))
