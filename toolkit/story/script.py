"""A story file with its names looked up and its conditions parsed."""

import re
import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from dialoom.documents import Document, Place
from dialoom.errors import DialoomError, Mistake, suggest
from dialoom.story import schema
from dialoom.story.logic import Effect, Term, Values, Variable, is_name, parse_condition, parse_effects

T = TypeVar("T")

BLANK = re.compile(r"\{(\w+)\}")
MOST_SUGGESTIONS = 20  # each searches every scene's name


class Branch(NamedTuple):
    holds: Term | None
    chances: dict[int, float]  # by scene


class Choice(NamedTuple):
    written: schema.Choice
    column: int  # its action's id
    holds: Term | None
    effects: list[Effect]
    branches: list[Branch]


class Paragraph(NamedTuple):
    text: str
    holds: Term | None


class Scene(NamedTuple):
    name: str
    written: schema.Scene
    paragraphs: list[Paragraph]
    effects: list[Effect]
    choices: list[Choice]


class Script:
    """Whatever is wrong goes into `mistakes` and is patched over, so that the rest can still be studied."""

    def __init__(self, document: Document, file: schema.StoryFile) -> None:
        self.document = document
        self.file = file
        self.mistakes: list[Mistake] = []
        self.sound = True  # whether every condition and effect could be read
        self.variables = self._variables()
        self.numbers = {name: number for number, name in enumerate(file.scenes)}
        self.scenes = [self._scene(name, written) for name, written in file.scenes.items()]
        self.nowhere = len(self.scenes)  # the ending that dead links lead to
        self.start = self._find(file.start, ("start",)) if file.start else 0
        if self.start == self.nowhere:
            self.sound = False
        elif not (opening := self.scenes[self.start]).choices:
            self._note(
                ("scenes", opening.name), f"the story starts at '{opening.name}', which has no choices."
            )
        if self.mistakes:
            self.scenes.append(Scene("", schema.Scene(), [], [], []))

    def first_values(self) -> Values:
        declared: list[schema.Flag | schema.Counter] = [
            *self.file.flags.values(),
            *self.file.counters.values(),
        ]
        return tuple(int(variable.start) for variable in declared)

    def counters_in(self, text: str) -> list[str]:
        return [name for name in BLANK.findall(text) if name in self.file.counters]

    def fill(self, text: str, values: Values) -> str:
        """Write counters into a text. Other braces are the author's own, and stay."""
        for name in self.counters_in(text):
            text = text.replace(f"{{{name}}}", str(values[self.variables[name].place]))
        return text

    def _variables(self) -> dict[str, Variable]:
        ranges = [("flags", name, 0, 1) for name in self.file.flags]
        ranges += [("counters", name, each.least, each.most) for name, each in self.file.counters.items()]
        variables: dict[str, Variable] = {}
        for place, (section, name, least, most) in enumerate(ranges):
            if name in variables:
                self._note((section, name), f"'{name}' is both a flag and a counter. Rename one.")
            elif not is_name(name):
                advice = "Use letters, digits and _, and none of: and, or, not, is, yes, no, true, false."
                self._note((section, name), f"'{name}' cannot be written in a condition. {advice}")
            variables[name] = Variable(place, least, most)
        return variables

    def _scene(self, name: str, written: schema.Scene) -> Scene:
        at = ("scenes", name)
        paragraphs = [
            Paragraph(paragraph.text, self._condition(paragraph.when, (*at, "text", number, "if")))
            for number, paragraph in enumerate(written.text)
        ]
        # Authors tend to write the right choice first. Scrambled ids keep that from any policy.
        positions = sorted(
            range(len(written.choices)), key=lambda n: zlib.crc32(f"{n} {name}".encode()) % 8191
        )
        columns = {position: column for column, position in enumerate(positions)}
        choices = [
            self._choice(choice, columns[number], (*at, "choices", number))
            for number, choice in enumerate(written.choices)
        ]
        return Scene(name, written, paragraphs, self._effects(written.effects, (*at, "set")), choices)

    def _choice(self, written: schema.Choice, column: int, at: Place) -> Choice:
        if not (written.to or written.effects or written.reply):
            self._note(
                at, f"'{written.say}' leads nowhere. Add 'to', or a 'reply' or 'set' to stay in the scene."
            )
        if written.to and written.to[-1].when:
            self._note((*at, "to"), "the last branch needs no 'if': it is taken when no other holds.")
        branches = [self._branch(branch, (*at, "to"), number) for number, branch in enumerate(written.to)]
        holds = self._condition(written.when, (*at, "if"))
        return Choice(written, column, holds, self._effects(written.effects, (*at, "set")), branches)

    def _branch(self, written: schema.Branch, at: Place, number: int) -> Branch:
        total = sum(written.to.values())
        if not total:
            self._note((*at, number), "'to' needs a scene with a weight above 0.")
        found = [(self._find(name, (*at, number, "to", name)), weight) for name, weight in written.to.items()]
        chances = {scene: weight / total for scene, weight in found if weight}
        return Branch(self._condition(written.when, (*at, number, "if")), chances or {len(self.numbers): 1.0})

    def _find(self, name: str, at: Place) -> int:
        if name not in self.numbers:
            advice = suggest(name, self.numbers) if len(self.mistakes) < MOST_SUGGESTIONS else ""
            self._note(at, f"dead link: there is no scene called '{name}'. {advice}".strip())
        return self.numbers.get(name, len(self.numbers))

    def _condition(self, text: str, at: Place) -> Term | None:
        return self._parsed(parse_condition, text, at) if text else None

    def _effects(self, texts: Sequence[str], at: Place) -> list[Effect]:
        return [effect for text in texts for effect in self._parsed(parse_effects, text, at) or []]

    def _parsed(self, parse: Callable[[str, dict[str, Variable]], T], text: str, at: Place) -> T | None:
        try:
            return parse(text, self.variables)
        except DialoomError as error:
            self._note(at, str(error))
            self.sound = False
            return None

    def _note(self, at: Place, message: str) -> None:
        self.mistakes.append(self.document.mistake(at, message))
