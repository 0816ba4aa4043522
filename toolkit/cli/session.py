"""One sitting at the chat, typed, piped or in JSON: its conversation, policy, speech and transcript."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from dialoom.acts import Act
from dialoom.api import with_tracker
from dialoom.cli import stdio
from dialoom.cli.policies import open_policy
from dialoom.cli.voice import Speech
from dialoom.contracts.talk import Occasion, Status
from dialoom.conversation import Alternative, Conversation, Reply
from dialoom.conversation.transcript import Transcript
from dialoom.errors import DialoomError
from dialoom.loading import load_domain


class Session:
    def __init__(
        self,
        domain_name: str,
        policy_name: str,
        occasion: Occasion,
        seed: int,
        luck: int,
        tracker: str | None,
        voice_options: Mapping[str, Any],
    ) -> None:
        """`seed` is for the policy and its training, and `luck` for the wording and chance in the domain."""
        self.domain_name, self.policy_name, self.tracker, self.seed = domain_name, policy_name, tracker, seed
        domain = with_tracker(load_domain(domain_name), tracker)
        self.speech = Speech(domain, **voice_options)
        self.conversation = Conversation(domain, open_policy(policy_name, domain, seed), occasion, luck)
        self.transcript = Transcript()
        self.transcript.opening(self.conversation.last, self.conversation.luck)

    def warm_up(self) -> None:
        """Understanding builds its indexes at the first line and the first typo: spare the person that."""
        with suppress(DialoomError):  # a real line will raise it again
            self.conversation.talk.understand("warming upp")

    def hear(self, alternatives: Sequence[Alternative]) -> Reply:
        conversation = self.conversation
        if conversation.last.done:
            self.restart(conversation.last.status)
        question = conversation.last
        try:
            reply = conversation.hear(alternatives)
        except DialoomError as error:
            if conversation.last is question:
                raise
            stdio.note(str(error))  # the dialogue ended, but what was learned could not be stored
            reply = conversation.last
        self._record(self.transcript.turn, question.acts, alternatives, reply)
        return reply

    def undo(self) -> Reply:
        """Unlike the words "go back", this also takes back the turn that ended a dialogue."""
        reply = self.conversation.undo()
        self._record(self.transcript.turn, (), [Alternative((Act("undo"),))], reply)
        return reply

    def restart(self, previous: Status | None = None) -> Reply:
        reply = self.conversation.restart(previous)
        self._record(self.transcript.opening, reply, self.conversation.luck)
        return reply

    def swap_policy(self, name: str) -> None:
        self.conversation.policy = open_policy(name, self.conversation.domain, self.seed)
        self.policy_name = name

    def reload(self) -> Reply:
        """A file with mistakes leaves the chat as it was."""
        domain = with_tracker(load_domain(self.domain_name), self.tracker)
        try:
            policy = open_policy(self.policy_name, domain, self.seed)
        except DialoomError as error:
            stdio.note(f"{error}\nGoing on under rules.")
            self.policy_name, policy = "rules", open_policy("rules", domain)
        self.conversation.domain, self.conversation.policy = domain, policy
        self.speech.switch_to(domain)
        return self.restart()

    def _record(self, write: Callable[..., None], *line: Any) -> None:
        try:
            write(*line)
        except DialoomError as error:  # the turn has been taken, so it must still be answered
            stdio.note(str(error))
