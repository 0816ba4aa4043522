"""The chat as a person sees it: replies on the screen, and slash commands."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from dialoom.acts import Act
from dialoom.cli import options, stdio
from dialoom.cli.session import Session
from dialoom.contracts.talk import Command
from dialoom.conversation import Alternative, Reply
from dialoom.errors import DialoomError, suggest

BAR = 20
MOST_VALUES, MOST_ACTIONS = 5, 12
ALIASES = {"exit": "quit", "?": "help", "reset": "restart"}


class Console:
    def __init__(self, session: Session) -> None:
        self.session, self.conversation = session, session.conversation
        self.over = False

    def take(self, line: str) -> None:
        """Answer a typed line. A mistake in it is shown, and the chat goes on."""
        try:
            if line.startswith("/"):
                self._run(line[1:])
            elif line:
                self.hear([Alternative(line)])
            elif self.conversation.last.done:
                self.present(self.session.restart())
        except DialoomError as error:
            stdio.note(str(error))

    def hear(self, alternatives: Sequence[Alternative]) -> None:
        reply = self.session.hear(alternatives)
        readings = self.conversation.turns[-1].hypotheses
        self.over = bool(reply.done and readings and Act("bye") in readings[0].acts)
        self.present(reply)

    def hear_speech(self, alternatives: Sequence[Alternative]) -> None:
        stdio.show(f"(heard: {alternatives[0].said})" if alternatives else "(heard nothing)", dim=True)
        self.hear(alternatives)

    def present(self, reply: Reply) -> str:
        """Gives nothing more to show, so that a command can end with it."""
        stdio.show(stdio.wrapped(reply.text), fg="cyan")
        try:
            self.session.speech.speak(reply.text)
        except KeyboardInterrupt:  # it cuts the speech short; a second one, at the prompt, leaves
            stdio.show()
        return ""

    def commands(self) -> dict[str, Command]:
        session = self.session
        return {
            "belief": Command("Show what the system believes so far.", self._belief),
            "why": Command("Show how the policy valued its actions; /why TEXT where you choose.", self._why),
            "policy": Command("/policy NAME swaps the policy in mid-dialogue.", self._policy),
            "undo": Command("Take back your last turn.", lambda _: self.present(session.undo())),
            "restart": Command("Start a new dialogue.", lambda _: self.present(session.restart())),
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
        if command := commands.get(ALIASES.get(name.lower(), name.lower())):
            if text := command.run(rest.strip()):
                stdio.show(stdio.wrapped(text))
        elif self.conversation.talk.claims(line):  # such as a story's /hint
            self.hear([Alternative(line)])
        else:
            known = [f"/{known}" for known in commands]
            raise DialoomError(f"There is no command /{name[:40]}. {suggest(f'/{name}', known)}")

    def _belief(self, _: str) -> str:
        status, rows = self.conversation.last.status, []
        for slot, values in status.belief.items():
            likeliest = sorted(values.items(), key=lambda pair: -pair[1])[:MOST_VALUES]
            rows += [("" if rank else slot, value, p) for rank, (value, p) in enumerate(likeliest)]
        slots = max(map(len, status.belief), default=0)
        longest = max((len(value) for _, value, _ in rows), default=0)
        lines = [f"{slot:<{slots}}  {value:<{longest}}  {_bar(p)} {p:4.0%}" for slot, value, p in rows]
        if status.requested:
            lines.append(f"asked for: {', '.join(status.requested)}")
        return "\n".join(lines) or "Nothing is known yet."

    def _why(self, text: str) -> str:
        if not (actions := self.conversation.why(text)):
            return "The policy has not had to decide anything yet."
        lines = [f"{value:10.3f}  {name}" for name, value in actions[:MOST_ACTIONS]]
        if len(actions) > MOST_ACTIONS:
            lines.append(f"and {len(actions) - MOST_ACTIONS} more")
        return "\n".join([f"Action values under {self.session.policy_name}, best first:", *lines])

    def _policy(self, name: str) -> str:
        if not (name := _unquoted(name)):
            return f"The policy is {self.session.policy_name}. /policy NAME swaps it."
        options.allow_plug_ins(name)
        try:
            self.session.swap_policy(name)
        except KeyboardInterrupt:
            return f"Stopped. The policy is still {self.session.policy_name}."
        return f"The policy is now {name}."

    def _reload(self, _: str) -> str:
        opening = self.session.reload()
        stdio.show(f"Reloaded {self.conversation.domain.document.path}.", dim=True)
        return self.present(opening)

    def _save(self, name: str) -> str:
        transcript = self.session.transcript
        numbered = (Path(f"transcript-{number}.jsonl") for number in count(1))
        path = Path(_unquoted(name)) if name else transcript.path or next(filter(_is_free, numbered))
        if path != transcript.path and not _is_free(path):
            raise DialoomError(f"{path}: already exists. Choose another name.")
        transcript.keep_in(path)
        return f"Saved to {path}, and later turns will be too."

    def _audio(self, name: str) -> str:
        if not name:
            return "Name a sound file: /audio turn.wav"
        self.hear_speech(self.session.speech.hear_file(Path(_unquoted(name))))
        return ""

    def _help(self, _: str) -> str:
        lines = [f"  /{name:<9} {command.help}" for name, command in self.commands().items()]
        return "\n".join([self.conversation.talk.help(), *lines])

    def _quit(self, _: str) -> str:
        self.over = True
        return ""


def _bar(share: float) -> str:
    return ("█" * round(BAR * share)).ljust(BAR, "·")


def _is_free(path: Path) -> bool:
    return not os.path.lexists(path)


def _unquoted(text: str) -> str:
    return os.path.expanduser(text.strip("\"'"))  # noqa: PTH111  (Path's raises on an unknown ~name)
