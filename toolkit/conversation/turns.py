"""What goes into a turn and what comes out of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dialoom.acts import Act, Hypothesis, format_acts
from dialoom.contracts.talk import Status, Talk
from dialoom.language.controls import control

# Acts come from recognisers that also invent them, so a control act needs more support than control words.
CONTROL_BY_WORDS, CONTROL_BY_ACTS = 0.5, 0.9


class Alternative(NamedTuple):
    """One entry of an n-best list: words to be understood, or acts that already are."""

    said: str | tuple[Act, ...]
    score: float = 1.0

    def as_json(self) -> dict[str, Any]:
        said = {"text": self.said} if isinstance(self.said, str) else {"act": format_acts(self.said)}
        return {**said, "score": float(self.score)}


@dataclass(frozen=True)
class Reply:
    text: str
    acts: tuple[Act, ...]
    status: Status

    @property
    def act(self) -> str:
        return format_acts(self.acts)

    @property
    def done(self) -> bool:
        return self.status.done

    @property
    def result(self) -> dict[str, Any] | None:
        return self.status.result

    def as_json(self) -> dict[str, Any]:
        return {"text": self.text, "act": self.act, **status_as_json(self.status)}


def status_as_json(status: Status) -> dict[str, Any]:
    fields = {"state": status.state, "belief": status.belief, "requested": status.requested}
    result = {} if status.result is None else {"result": status.result}
    return {**fields, **status.extras, "done": status.done, **result}


class Luck(NamedTuple):
    """What a dialogue's wording and chance are drawn from."""

    seed: int
    dialogue: int = 0  # counts restarts, so that each dialogue has its own

    def following(self) -> "Luck":
        return Luck(self.seed, self.dialogue + 1)


@dataclass
class Turn:
    """All that is needed to take a turn again. The opening has no hypotheses."""

    hypotheses: list[Hypothesis] | None
    decisions: list[int] = field(default_factory=list)


def understand(talk: Talk, alternatives: Sequence[Alternative]) -> list[Hypothesis]:
    """One list of readings from a whole n-best list, likeliest first."""
    scores: dict[tuple[Act, ...], float] = defaultdict(float)
    total = max(1.0, sum(alternative.score for alternative in alternatives))
    texts: dict[str, float] = defaultdict(float)
    for said, score in alternatives:
        if not isinstance(said, str):
            scores[said] += score / total
        elif (act := control(said)) and not talk.claims(said):
            scores[act,] += score / total
        else:
            texts[said] += score / total
    for acts, score in talk.understand_list(texts) if texts else ():
        scores[acts] += score
    return sorted((Hypothesis(*entry) for entry in scores.items() if entry[1]), key=lambda h: -h.score)


def steering(alternatives: Sequence[Alternative], hypotheses: Sequence[Hypothesis]) -> str | None:
    """Which of help, repeat, undo and restart a turn asks for, if any."""
    in_words = any(isinstance(alternative.said, str) for alternative in alternatives)
    if hypotheses and hypotheses[0].score >= (CONTROL_BY_WORDS if in_words else CONTROL_BY_ACTS):
        match hypotheses[0].acts:
            case (Act("help" | "repeat" | "undo" | "restart" as wanted, ()),):
                return wanted
    return None
