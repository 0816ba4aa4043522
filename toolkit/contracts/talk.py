"""One live dialogue: the edge where a manager's arrays meet words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from dialoom.acts import Act, Hypothesis
from dialoom.contracts.observation import Observation

Decide = Callable[[Observation], int]  # the policy's action for a batch of one


@dataclass(frozen=True)
class Occasion:
    """The circumstances of a conversation."""

    today: date = field(default_factory=date.today)
    person: str | None = None  # whose habits to remember; nothing is remembered without one
    embeddings: bool = False  # whether sentence embeddings may propose meanings


class Utterance(NamedTuple):
    text: str
    acts: tuple[Act, ...]


@dataclass(frozen=True)
class Status:
    """Where a dialogue stands, in JSON values."""

    state: dict[str, Any] = field(default_factory=dict)
    belief: dict[str, dict[str, float]] = field(default_factory=dict)
    requested: list[str] = field(default_factory=list)
    done: bool = False
    result: dict[str, Any] | None = None
    extras: dict[str, Any] = field(default_factory=dict)  # further fields of the kind's own


class Command(NamedTuple):
    """A slash command that a kind adds to the chat."""

    help: str
    run: Callable[[str], str]  # from the rest of the line to the text to show


class Talk(ABC):
    """A manager of one dialogue, with understanding before it and wording after it.

    A conversation undoes and resumes by replaying hypotheses and decisions into a fresh talk with the same
    random seed. So all that matters must pass through `hear` and `decide`, and only `finish`, `unfinish` and
    commands may touch anything outside. Help, repeat, undo and restart never reach a talk.
    """

    @abstractmethod
    def open(self, decide: Decide) -> Utterance: ...

    @abstractmethod
    def understand(self, text: str) -> list[Hypothesis]:
        """Readings of a line in the present context. Scores sum to at most 1. Changes nothing."""

    def understand_list(self, texts: Mapping[str, float]) -> list[Hypothesis]:
        """Readings of the scored lines of an n-best list, for a kind that weighs them against each other."""
        return [Hypothesis(acts, s * texts[text]) for text in texts for acts, s in self.understand(text)]

    @abstractmethod
    def hear(self, hypotheses: Sequence[Hypothesis]) -> None:
        """Track a user turn. Acts and items that mean nothing here are passed over; `bye()` is honoured."""

    @abstractmethod
    def reply(self, decide: Decide) -> Utterance: ...

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def help(self) -> str:
        """What the person can say at this point."""

    def claims(self, text: str) -> bool:
        """Whether a line that sounds like a control, such as "go back", is something on offer here."""
        return False

    def overhear(self, acts: Sequence[Act]) -> None:  # noqa: B027
        """Take logged acts as what the system has just said, in place of `reply`."""

    def follow(self, previous: Status) -> None:  # noqa: B027
        """Called before `open` when this dialogue comes straight after a finished one."""

    def finish(self) -> None:  # noqa: B027
        """Called once when a live dialogue is done, and never in a replay."""

    def unfinish(self) -> None:  # noqa: B027
        """The inverse of `finish`, called when the turn that ended the dialogue is taken back."""

    def commands(self) -> Mapping[str, Command]:
        return {}

    def ponder(self, text: str) -> Observation | None:
        """What `/why TEXT` should show values for, if not the policy's last decision."""
        return None
