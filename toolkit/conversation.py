"""A live conversation with any domain under any policy."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from dialoom.acts import Act, Hypothesis, format_acts
from dialoom.contracts.domain import Domain
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Policy
from dialoom.contracts.talk import Decide, Occasion, Status, Talk, Utterance
from dialoom.language.controls import control

# Acts come from recognisers that also invent them, so a control act needs more support than control words.
CONTROL_BY_WORDS, CONTROL_BY_ACTS = 0.5, 0.9


class Alternative(NamedTuple):
    """One entry of an n-best list: words to be understood, or acts that already are."""

    said: str | tuple[Act, ...]
    score: float = 1.0


@dataclass(frozen=True)
class Reply:
    text: str
    act: str
    status: Status

    def as_json(self) -> dict[str, Any]:
        status = self.status
        fields = {"state": status.state, "belief": status.belief, "requested": status.requested}
        result = {} if status.result is None else {"result": status.result}
        return {"text": self.text, "act": self.act, **fields, **status.extras, "done": status.done, **result}


@dataclass
class Turn:
    """All that is needed to take a turn again. The opening has no hypotheses."""

    hypotheses: list[Hypothesis] | None
    decisions: list[int] = field(default_factory=list)


def understand(talk: Talk, alternatives: Sequence[Alternative]) -> list[Hypothesis]:
    """One list of readings from a whole n-best list, likeliest first."""
    scores: dict[tuple[Act, ...], float] = defaultdict(float)
    total = max(1.0, sum(alternative.score for alternative in alternatives))
    for said, score in alternatives:
        if not isinstance(said, str):
            readings = [Hypothesis(said)]
        elif act := control(said):
            readings = [Hypothesis((act,))]
        else:
            readings = talk.understand(said)
        for reading in readings:
            scores[reading.acts] += reading.score * score / total
    return sorted((Hypothesis(*entry) for entry in scores.items() if entry[1]), key=lambda h: -h.score)


class Conversation:
    """One dialogue after another with one person. `policy` may be swapped at any time."""

    def __init__(
        self, domain: Domain, policy: Policy, occasion: Occasion | None = None, seed: int = 0
    ) -> None:
        self.domain = domain
        self.policy = policy
        self.occasion = occasion or Occasion()
        self.seed = seed
        self.dialogue = -1  # counts restarts, so that each dialogue has its own luck
        self.restart()

    def restart(self) -> Reply:
        self.dialogue += 1
        self._replay([])
        return self._take(Turn(None))

    def say(self, text: str) -> Reply:
        return self.hear([Alternative(text)])

    def hear(self, alternatives: Sequence[Alternative]) -> Reply:
        """Answer a user turn. After a finished dialogue, it is the first turn of a new one."""
        if self.last.status.done:
            self.restart()
        hypotheses = understand(self.talk, alternatives)
        in_words = any(isinstance(alternative.said, str) for alternative in alternatives)
        if hypotheses and hypotheses[0].score >= (CONTROL_BY_WORDS if in_words else CONTROL_BY_ACTS):
            match hypotheses[0].acts:
                case (Act("help", ()),):
                    return Reply(self.talk.help(), "help()", self.last.status)
                case (Act("repeat", ()),):
                    return self.last
                case (Act("undo", ()),):
                    return self.undo()
                case (Act("restart", ()),):
                    return self.restart()
        reply = self._take(Turn(hypotheses))
        if reply.status.done:
            self.talk.finish()
        return reply

    def undo(self) -> Reply:
        """Take back the person's last turn, and say again what came before it."""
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

    def _replay(self, turns: Sequence[Turn]) -> None:
        self.talk = self.domain.talk(self.occasion, np.random.default_rng([self.seed, self.dialogue]))
        self.turns: list[Turn] = []
        self._observation: Observation | None = None
        for turn in turns:
            self._take(turn)

    def _take(self, turn: Turn) -> Reply:
        utterance: Utterance
        if turn.hypotheses is None:
            utterance = self.talk.open(self._decider(turn))
        else:
            self.talk.hear(turn.hypotheses)
            utterance = self.talk.reply(self._decider(turn))
        self.turns.append(turn)
        self.last: Reply = Reply(utterance.text, format_acts(utterance.acts), self.talk.status())
        return self.last

    def _decider(self, turn: Turn) -> Decide:
        """Repeats the decisions that the turn has on record, and records new ones."""
        recorded = iter(list(turn.decisions))

        def decide(observation: Observation) -> int:
            self._observation = observation
            if (action := next(recorded, None)) is None:
                action = int(self.policy.act(observation)[0])
                turn.decisions.append(action)
            return action

        return decide
