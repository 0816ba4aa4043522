"""A kind of domain, and the manager that runs its dialogues in batches."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from dialoom.batch import Array, Batch, Rng
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.talk import Occasion, Talk
from dialoom.documents import Document, Schema
from dialoom.documents.lists import Texts
from dialoom.errors import Mistake


class Example(Schema):
    """A conversation that `dialoom check` holds, and what should come of it."""

    say: Texts = Field(min_length=1, description="The user's lines, in order.")
    state: dict[str, str] = Field({}, description="Values that the state should hold afterwards.")
    result: dict[str, str] = Field({}, description="Values that the result should hold.")
    reply: str = Field("", description="Words that the last reply should contain.")
    today: str | None = Field(None, description="The date on which it takes place, such as 2027-10-01.")


class DomainFile(Schema):
    """The keys that every kind shares."""

    format: Literal["1"] = Field("1", description="The version of the file format.")
    name: str = Field("", description="The domain's name. The default is the file's name.")
    kind: str = Field("slots", description="slots, intent, trading or story.")
    about: str = Field("", description="One line that says what the domain is for.")
    examples: list[Example] = Field([], description="Conversations that `dialoom check` runs.")


@dataclass
class Findings:
    """What `dialoom check` learns by studying a domain that loads."""

    mistakes: list[Mistake] = field(default_factory=list)
    warnings: list[Mistake] = field(default_factory=list)
    sizes: dict[str, Any] = field(default_factory=dict)  # JSON values
    scope: int = 1  # a finding rests on what shares this many steps of its place: all scenes, or one slot


class Manager(Batch, ABC):
    """The system's side of a batch of dialogues: it tracks what it hears, and turns actions into acts.

    What is heard and said are arrays in a form of the kind's own, which only its simulator shares.
    """

    @abstractmethod
    def open(self) -> Any:
        """The opening act, which is no decision and costs nothing."""

    @abstractmethod
    def hear(self, heard: Any) -> None: ...

    @abstractmethod
    def observe(self) -> Observation:
        """Views of this manager. Whoever keeps them goes on with a copy of it."""

    @abstractmethod
    def say(self, actions: Array) -> Any: ...


class Domain(ABC):
    """A loaded domain file. It never changes, so any number of dialogues share it."""

    File: ClassVar[type[DomainFile]]
    starter: ClassVar[Path]  # the commented, working file that `dialoom new` copies
    task: Task

    def __init__(self, document: Document) -> None:
        """Subclasses go on to raise `Mistakes` with everything else that stops the domain from working."""
        self.document = document
        self.file: Any = document.parse(self.File)
        self.name: str = self.file.name or document.path.stem
        self.kind: str = self.file.kind.lower() or "slots"

    @abstractmethod
    def signature(self) -> dict[str, list[str]]:
        """The names that a trained policy depends on, such as {"slot": [...]}. Never wording."""

    @abstractmethod
    def manager(self, size: int, rng: Rng, masks: bool = True) -> Manager:
        """`size` fresh dialogues. Without `masks`, senseless actions are allowed too."""

    @abstractmethod
    def rules(self, observation: Any) -> Array:
        """[dialogue, action]: the handwritten policy's preferences."""

    @abstractmethod
    def talk(self, occasion: Occasion, rng: Rng) -> Talk:
        """A fresh live dialogue."""

    @abstractmethod
    def vocabulary(self) -> Sequence[str]:
        """The domain's own phrases, most useful first, for completion and to bias a recogniser."""

    @abstractmethod
    def examine(self) -> Findings: ...
