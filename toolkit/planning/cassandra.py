"""Reads POMDPs in Cassandra's `.pomdp` format."""

import re
from collections.abc import Iterator
from math import isfinite, prod
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.flat import Pomdp
from dialoom.errors import Mistake, Mistakes, refuse, suggest
from dialoom.files import read_text
from dialoom.language.prose import counted
from dialoom.planning.tables import Chances, Index, TooLarge, expected_rewards

MOST_MEGABYTES = 50
MOST_NAMES = 100_000  # states, actions or observations
MOST_CELLS = 20_000_000  # actions times states times observations
ROUNDING = 0.011  # how far from 1 a row may sum: three times 0.33 is enough
LARGEST = 1e15

_AXES = {
    "T": ("actions", "states", "states"),
    "O": ("actions", "states", "observations"),
    "R": ("actions", "states", "states", "observations"),
}
_HEADINGS = ("discount", "values", "states", "actions", "observations", "start", *_AXES)
_HEADING = re.compile(rf"(?<![^\s])({'|'.join(_HEADINGS)}|start\s+(?:in|ex)clude)\s*:")
_COMMENT = re.compile(r"#[^\n]*")


class Named(NamedTuple):
    pomdp: Pomdp
    states: list[str]
    actions: list[str]
    observations: list[str]


def read_pomdp(path: Path) -> Named:
    return parse_pomdp(read_text(path, MOST_MEGABYTES), path)


def parse_pomdp(text: str, path: Path) -> Named:
    """Costs become negative rewards."""
    return _Reader(_COMMENT.sub("", text.replace("\r\n", "\n").replace("\r", "\n")), path).read()


class _Reader:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.line: int | None = 1
        self.given: dict[str, Any] = {}  # what the lines before the tables said
        self.tables: dict[str, Chances] = {}
        self.rewards: list[tuple[list[Index], Array]] = []

    def read(self) -> Named:
        try:
            for heading, body in self.statements():
                if heading in _AXES:
                    self.entry(heading, body)
                else:
                    self.preamble(heading, body.split())
            self.line = None
            return self.model()
        except TooLarge as error:
            self.refuse(str(error))

    def statements(self) -> Iterator[tuple[str, str]]:
        heading, begun, line = None, 0, 1
        for found in [*_HEADING.finditer(self.text), None]:
            body = self.text[begun : found.start() if found else None]
            if found and heading in _AXES and body.rstrip()[-1:] in ("", ":"):
                continue  # a state or an action that is called T, O or start
            self.line = line
            if heading:
                yield heading, body
            elif body.strip():
                self.line += body[: len(body) - len(body.lstrip())].count("\n")
                self.refuse_word(body.split()[0])
            if found:
                line += self.text.count("\n", begun, found.end())
                heading, begun = " ".join(found[1].split()), found.end()

    def preamble(self, heading: str, words: list[str]) -> None:
        key = heading.split()[0]
        if key in self.given:
            self.refuse(f"'{key}' is given twice. Remove one.")
        if stray := next((at for at, word in enumerate(words) if ":" in word), None):
            self.refuse_word(words[stray].partition(":")[0] or words[stray - 1])
        if key == "discount":
            value: Any = float(self.numbers(words, 1, "the discount")[0])
            if not 0 <= value < 1:
                self.refuse(f"the discount should be at least 0 and less than 1, not {value:g}.")
        elif key == "values":
            if (value := " ".join(words)) not in ("reward", "cost"):
                self.refuse(f"'values' should be reward or cost, not '{value[:40]}'.")
        else:
            value = self.start(heading, words) if key == "start" else self.declared(key, words)
        self.given[key] = value

    def declared(self, axis: str, words: list[str]) -> dict[str, int]:
        numbered = len(words) == 1 and words[0].isdecimal()
        count = int(words[0].lstrip("0")[:9] or 0) if numbered else len(words)
        if not 1 <= count <= MOST_NAMES:
            self.refuse(
                f"there should be at least one of the {axis}, and at most the limit of {MOST_NAMES:,}."
            )
        names = {name: at for at, name in enumerate(map(str, range(count)) if numbered else words)}
        if len(names) < count:
            twice = next(name for at, name in enumerate(words) if names[name] != at)
            self.refuse(f"'{twice[:40]}' is listed twice among the {axis}.")
        return names

    def start(self, heading: str, words: list[str]) -> Array:
        states = self.names("states")
        chances = np.zeros(len(states))
        if words == ["uniform"]:
            chances[:] = 1
        elif heading != "start" or (len(words) == 1 and (len(states) > 1 or words[0] in states)):
            for word in words:
                chances[self.index("states", word)] = 1
            chances = 1 - chances if heading == "start exclude" else chances
            if not chances.any():
                self.refuse("no state is left to start in.")
        else:
            chances = self.chances(words, len(states))
            if abs(chances.sum() - 1) > ROUNDING:
                self.refuse(f"the start chances sum to {chances.sum():g}, not 1.")
        return chances / chances.sum()

    def entry(self, table: str, body: str) -> None:
        *leading, last = body.split(":")
        words = last.split()
        named = [part.strip() for part in leading] + words[:1]
        axes = _AXES[table]
        for part in leading:
            if len(part.split()) > 1:
                self.refuse_word(part.split()[-1])
        if not words or not len(axes) - 2 <= len(named) <= len(axes):
            self.refuse(f"should look like {table}: {' : '.join(axis[:-1] for axis in axes)} number.")
        at = [self.index(axis, name) for axis, name in zip(axes, named, strict=False)]
        shape = [len(self.names(axis)) for axis in axes[len(at) :]]
        if table == "R":
            self.rewards.append((at, self.numbers(words[1:], prod(shape), "this entry").reshape(shape)))
            return
        chances = self.table(table)
        if not shape:
            chances.set_cell(at, self.chance(words[1:]), self.line)
        elif words[1:] == ["identity"] and len(shape) == 2 and shape[0] == shape[1]:
            chances.set_identity(at[0], self.line)
        elif words[1:] == ["uniform"]:
            chances.set_rows(at, np.full(shape[-1], 1 / shape[-1]), self.line)
        elif words[1:] == ["reset"] and table == "T":
            chances.set_rows(at, self.start_chances(), self.line)
        else:
            chances.set_rows(at, self.chances(words[1:], prod(shape)).reshape(shape), self.line)

    def model(self) -> Named:
        states, actions, observations = (list(self.names(a)) for a in ("states", "actions", "observations"))
        discount = self.names("discount")
        moving, seeing = self.checked("T"), self.checked("O").toarray().reshape(len(actions), len(states), -1)
        rewards = expected_rewards(self.rewards, moving, seeing)
        causes, seen = np.nonzero(seeing.any(axis=1))
        matrices = [moving[at : at + len(states)] for at in range(0, moving.shape[0], len(states))]
        dense = len(states) <= 64 or moving.nnz > 0.1 * prod(moving.shape)
        pomdp = Pomdp(
            start=self.start_chances(),
            rewards=-rewards if self.given.get("values") == "cost" else rewards,
            continues=np.ones(rewards.shape),
            transitions=[matrix.toarray() for matrix in matrices] if dense else matrices,
            moves=np.arange(len(actions)),
            outcomes=seeing[causes, :, seen],
            causes=causes,
            discount=discount,
        )
        return Named(pomdp, states, actions, observations)

    def checked(self, table: str) -> Any:
        """A table as a sparse matrix with a row for each action and state, each summing to exactly 1."""
        matrix = self.table(table).matrix()
        sums = matrix.sum(axis=1)
        if len(wrong := np.flatnonzero(abs(sums - 1) > ROUNDING)):
            actions, states, mistakes = list(self.names("actions")), list(self.names("states")), []
            for row in wrong[:20]:
                action, state = divmod(row, len(states))
                entry = f"{table}: {actions[action]} : {states[state]}"
                message = f"the chances of {entry} sum to {sums[row]:g}, not 1."
                mistakes.append(Mistake(self.path, int(self.tables[table].lines[row]) or None, message))
            raise Mistakes(mistakes)
        matrix.data /= sums.repeat(np.diff(matrix.indptr))
        return matrix

    def table(self, name: str) -> Chances:
        if name not in self.tables:
            if prod(len(self.names(axis)) for axis in _AXES["O"]) > MOST_CELLS:
                self.refuse(f"actions times states times observations is over the limit of {MOST_CELLS:,}.")
            self.tables[name] = Chances(*(len(self.names(axis)) for axis in _AXES[name]))
        return self.tables[name]

    def start_chances(self) -> Array:
        return self.given["start"] if "start" in self.given else self.start("start", ["uniform"])

    def names(self, key: str) -> Any:
        if key not in self.given:
            self.refuse(f"'{key}:' is missing. Put it at the top of the file.")
        return self.given[key]

    def index(self, axis: str, word: str) -> Index:
        names = self.names(axis)
        if word in names:
            return names[word]
        if word == "*":
            return slice(None)
        if not (word.isdecimal() and len(word) < 10 and int(word) < len(names)):
            hint = f"They are numbered 0 to {len(names) - 1}." if word.isdecimal() else suggest(word, names)
            self.refuse(f"'{word[:40]}' is not among the {axis}. {hint}")
        return int(word)

    def chance(self, words: list[str]) -> float:
        if len(words) == 1 and 0 <= (chance := self.number(words[0])) <= 1:
            return chance
        return float(self.chances(words, 1)[0])

    def chances(self, words: list[str], count: int) -> Array:
        chances = self.numbers(words, count, "this entry")
        if len(wrong := chances[(chances < 0) | (chances > 1 + ROUNDING)]):
            self.refuse(f"a chance should be from 0 to 1, not {wrong[0]:g}.")
        return chances

    def numbers(self, words: list[str], count: int, what: str) -> Array:
        numbers = np.array([self.number(word) for word in words])
        if len(numbers) != count:
            self.refuse(f"{what} should have {counted(count, 'number')}, but has {len(numbers):,}.")
        return numbers

    def number(self, word: str) -> float:
        try:
            number = float(word)
        except ValueError:
            self.refuse(f"'{word[:40]}' stands where a number should, such as 0.25.")
        if not isfinite(number) or abs(number) > LARGEST:
            self.refuse(f"'{word[:40]}' should be a number within the limit of ±{LARGEST:g}.")
        return number

    def refuse_word(self, word: str) -> NoReturn:
        word = word.partition(":")[0][:40]
        self.refuse(f"'{word}' does not begin a statement, or a colon is missing. {suggest(word, _HEADINGS)}")

    def refuse(self, message: str) -> NoReturn:
        refuse(self.path, self.line, message)
