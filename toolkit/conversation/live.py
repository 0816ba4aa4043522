"""A live conversation with any domain under any policy."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from dialoom.acts import Act
from dialoom.contracts.domain import Domain
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Policy
from dialoom.contracts.talk import Decide, Occasion, Status
from dialoom.conversation.turns import Alternative, Luck, Reply, Turn, steering, understand
from dialoom.errors import DialoomError
from dialoom.log import logger

_CHANGED = "The conversation cannot be taken up again: its domain has changed."


class Conversation:
    """One dialogue after another with one person. `policy` may be swapped at any time."""

    def __init__(
        self, domain: Domain, policy: Policy, occasion: Occasion | None = None, seed: int = 0
    ) -> None:
        self.domain = domain
        self.policy = policy
        self.occasion = occasion or Occasion()
        self.seed = seed
        self.dialogue = -1
        self.restart()

    @property
    def luck(self) -> Luck:
        return Luck(self.seed, self.dialogue)

    def restart(self, previous: Status | None = None) -> Reply:
        """Open a new dialogue. `previous` is the finished one that the person may still refer to."""
        self.dialogue += 1
        self.previous = previous
        self._replay([])
        return self._take(Turn(None))

    def say(self, text: str) -> Reply:
        return self.hear([Alternative(text)])

    def hear(self, alternatives: Sequence[Alternative]) -> Reply:
        """Answer a user turn. After a finished dialogue, it is the first turn of a new one."""
        if self.last.done:
            self.restart(self.last.status)
        hypotheses = understand(self.talk, alternatives)
        logger.debug("heard {} as {}", alternatives, hypotheses)
        match steering(alternatives, hypotheses):
            case "help":
                return Reply(self.talk.help(), (Act("help"),), self.last.status)
            case "repeat":
                return self.last
            case "undo":
                return self.undo()
            case "restart":
                return self.restart()
        reply = self._take(Turn(hypotheses))
        logger.debug("replied {}", reply)
        if reply.status.done:
            self.talk.finish()
        return reply

    def undo(self) -> Reply:
        """Take back the person's last turn, and say again what came before it."""
        if self.last.done:
            self.talk.unfinish()
        self._replay(self.turns[:-1] or self.turns)
        return self.last

    def why(self, text: str = "") -> list[tuple[str, float]]:
        """The policy's value for each allowed action at its last decision, best first."""
        observation = self.talk.ponder(text) or self._observation
        if observation is None:
            return []
        names, values = observation.action_names(0), self.policy.values(observation)[0]
        allowed = [(names[action], float(values[action])) for action in np.flatnonzero(observation.mask[0])]
        return sorted(allowed, key=lambda pair: -pair[1])

    def save(self) -> str:
        """The dialogue so far as JSON text, which `resume` takes up in any process."""
        from dialoom.conversation.snapshots import Snapshot

        return Snapshot.of(self).model_dump_json()

    @classmethod
    def resume(cls, domain: Domain, policy: Policy, saved: str | bytes) -> Self:
        """Go on where `save` left off. `last` is the reply that the person has yet to answer."""
        from dialoom.conversation.snapshots import Snapshot

        snapshot = Snapshot.read(saved, domain)
        conversation = cls.__new__(cls)
        conversation.domain, conversation.policy = domain, policy
        conversation.occasion, conversation.seed = snapshot.occasion, snapshot.seed
        conversation.dialogue, conversation.previous = snapshot.dialogue, snapshot.previous
        conversation._replay(snapshot.taken())
        if conversation.last.act != snapshot.act:  # or the person's yes would go to another offer
            raise DialoomError(_CHANGED)
        return conversation

    def _replay(self, turns: Sequence[Turn]) -> None:
        self.talk = self.domain.talk(self.occasion, np.random.default_rng(self.luck))
        if self.previous:
            self.talk.follow(self.previous)
        self.turns: list[Turn] = []
        self._observation: Observation | None = None
        for turn in turns:
            self._take(turn)

    def _take(self, turn: Turn) -> Reply:
        if turn.hypotheses is None:
            utterance = self.talk.open(self._decider(turn))
        else:
            self.talk.hear(turn.hypotheses)
            utterance = self.talk.reply(self._decider(turn))
        self.turns.append(turn)
        self.last: Reply = Reply(utterance.text, utterance.acts, self.talk.status())
        return self.last

    def _decider(self, turn: Turn) -> Decide:
        """Repeats the decisions that the turn has on record, and records new ones."""
        recorded = iter(list(turn.decisions))

        def decide(observation: Observation) -> int:
            self._observation = observation
            if (action := next(recorded, None)) is None:
                action = int(self.policy.act(observation)[0])
                turn.decisions.append(action)
            elif action >= observation.mask.shape[1]:
                raise DialoomError(_CHANGED)
            return action

        return decide
