"""Every phrase that means something in one domain."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import takewhile
from typing import Any, Literal, NamedTuple

import numpy as np

from dialoom.language.dates import calendar_words
from dialoom.language.english import english, expand, word_set
from dialoom.language.matching import Matcher
from dialoom.language.text import is_common, stem, words
from dialoom.slots.ontology import YES_NO, Field, Ontology, Slot, fold
from dialoom.slots.schema import ValueType
from dialoom.slots.understanding.words import signal_words, small, thesaurus
from dialoom.slots.wishes import read_bounds

PARTIAL = 0.85  # how far `Vegas` is trusted for Las Vegas
FAINT = 0.7  # and `LA`, or `blue` for navy blue, which count only where the slot is pointed to
MOST_SHORTENED = 2000  # values of a field for which such short forms are worked out
MOST_CATEGORIES = 200  # different cells of an info column whose words are looked for
DEGREES = ("least", "less", "more", "most", "low", "high")


class Term(NamedTuple):
    """What a phrase is to a field: a value, a name, a question word, a word of comparison, a unit and so on.

    A `part` term names the field's part, and a `word` is a month or weekday, listed so that typos are mended.
    """

    kind: Literal["value", "label", "asked", "degree", "unit", "any", "part", "word"]
    field: Field
    value: str = ""
    trust: float = 1.0


class Lexicon:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.meanings = {told: _meanings(told) for told in ontology.fields}
        self.grades: dict[Field, list[str]] = {slot: self._graded(slot) for slot in ontology.slots.values()}
        self.yes_no = {told: pair for told in ontology.fields if (pair := _yes_and_no(told))}
        self.amounts = {slot: found for slot in ontology.slots.values() if (found := _amounts(slot))}
        self.cues: dict[str, list[tuple[list[str], Field]]] = defaultdict(list)  # stems, by the last one
        for told in ontology.fields:
            for cue in dict.fromkeys(self._cues(told)):
                if stems := [stem(word) for word in words(cue)]:
                    self.cues[stems[-1]].append((stems, told))
        own = [entry for told in ontology.fields for entry in _own_phrases(told)]
        taken = {(phrase.lower(), term.field.part): term for phrase, term in own if term.field.name != "name"}
        lent = (entry for told in ontology.fields for entry in self._lent_phrases(told))
        free = [
            (phrase, term) for phrase, term in lent if _may_lend(term, taken.get((phrase, term.field.part)))
        ]
        self.matcher = Matcher([*own, *free, *self._general_phrases()])

    def has(self, told: Field, meaning: str) -> bool:
        return meaning in self.meanings[told]

    def extent(self, told: Field) -> tuple[float, float]:
        """The least and greatest amounts that a field's limits or its column lead one to expect."""
        if told.measures is not None and len(known := told.measures[np.isfinite(told.measures)]):
            return float(known.min()), float(known.max())
        least, most = (told.spec.min, told.spec.max) if isinstance(told, Slot) else (None, None)
        return -math.inf if least is None else least, math.inf if most is None else most

    def _graded(self, slot: Slot) -> list[str]:
        """A slot's values from low to high, if they lie on a known scale."""
        for meaning in self.meanings[slot].values():
            if len(graded := _grades(slot, meaning)) > 1:
                return [value for value, _ in graded]
        return []

    def _cues(self, told: Field) -> Iterator[str]:
        yield from told.spec.cues if isinstance(told, Slot) else ()
        if before := words((told.spec.say or "").partition("{")[0]):
            yield " ".join(before[:-1] if before[-1] in small("fillers") else before)
        for meaning in self.meanings[told].values():
            yield from meaning.get("cues", ())

    def _lent_phrases(self, told: Field) -> Iterator[tuple[str, Term]]:
        """What the thesaurus adds, and the short forms of long names."""
        for meaning in self.meanings[told].values():
            for name in meaning.get("names", ()):
                if name not in word_set("function_words"):
                    yield name, Term("label", told, trust=0.9)
            for key, kind in (("asked", "asked"), ("units", "unit"), ("any", "any")):
                yield from ((phrase, Term(kind, told)) for phrase in meaning.get(key, ()))  # type: ignore[arg-type]
            for degree in DEGREES if told.type != "choice" else DEGREES[:4]:
                yield from ((phrase, Term("degree", told, degree)) for phrase in meaning.get(degree, ()))
            if not isinstance(told, Slot):
                continue
            for value, grade in _grades(told, meaning):
                yield from ((phrase, Term("value", told, value)) for phrase in grade)
            if told.type == "number":
                yield from ((said, Term("value", told, n)) for said, n in meaning.get("counts", {}).items())
            if told.yes_no:
                yield from (
                    (said, Term("value", told, told.yes_no[1])) for said in meaning.get("opposites", ())
                )
        for group in thesaurus()["synonyms"] if isinstance(told, Slot) else ():
            if value := next((told.spellings[word] for word in group if word in told.spellings), None):  # type: ignore[attr-defined]
                yield from ((phrase, Term("value", told, value)) for phrase in group)
        for name in _names(told):
            if isinstance(told, Slot) and (none := told.yes_no[1] if told.yes_no else none_value(told)):
                forms = signal_words()["opposites" if told.yes_no else "without"]
                yield from ((form.replace("{name}", name), Term("value", told, none)) for form in forms)
            for word in parts if len(parts := name.split()) > 1 else ():
                if _telling(word, told):
                    yield word, Term("label", told, trust=0.8)
        if len(values := _values(told)) <= MOST_SHORTENED:
            yield from _short_forms(told, values)

    def _general_phrases(self) -> Iterator[tuple[str, Term]]:
        for part in self.ontology.parts:
            if part.slots and not part.is_gate:
                for name in filter(
                    None, [_spaced(part.name), part.spec.entity, *getattr(part.spec, "called", ())]
                ):
                    yield name, Term("part", part.slots[0])
        if dated := next((told for told in self.ontology.fields if told.type in ("date", "time")), None):
            calendar = calendar_words()
            lists = [
                *map(calendar["dates"]["lists"].get, ("month", "weekday", "near")),
                calendar["times"]["periods"],
            ]
            for word in dict.fromkeys(" ".join(expand([key for keys in lists for key in keys])).split()):
                if len(word) > 4:
                    yield word, Term("word", dated, word)


def _may_lend(lent: Term, own: Term | None) -> bool:
    """The author's use of a phrase stands, but a word may have two jobs: `budget food`, `my budget`."""
    return own is None or (own.field is lent.field and own.kind != lent.kind)


def _own_phrases(told: Field) -> Iterator[tuple[str, Term]]:
    """What the domain's file and table say."""
    if told is not told.part.key:
        for name in _names(told):
            if name not in word_set("function_words"):
                yield name, Term("label", told)
    if unit := " ".join(words((told.spec.say or "").partition("}")[2])):
        yield unit, Term("unit", told)
    for value in _values(told):
        yield value, Term("value", told, value)
    if isinstance(told, Slot):
        for value, synonyms in told.spec.synonyms.items():
            yield from ((phrase, Term("value", told, told.spellings[fold(value)])) for phrase in synonyms)


def _amounts(slot: Slot) -> tuple[ValueType, dict[str, float]] | None:
    """The values of a choice as times or numbers, if they all are."""
    types: tuple[ValueType, ...] = ("time", "number") if slot.values and not slot.yes_no else ()
    for type in types:
        wishes = (read_bounds(value.lstrip("$£€"), type, date.min) for value in slot.values)
        measures = [wish.low for wish in takewhile(lambda wish: wish and wish.exact, wishes) if wish]
        if len(measures) == len(slot.values):
            return type, dict(zip(slot.values, measures, strict=True))
    return None


def none_value(slot: Slot) -> str | None:
    """The value that means doing without, such as `none`."""
    return next((slot.spellings[word] for word in sorted(small("none")) if word in slot.spellings), None)


def _yes_and_no(told: Field) -> tuple[str, str] | None:
    if isinstance(told, Slot):
        return told.yes_no
    spellings = {cell.lower(): cell for cell in set(told.cells) if cell} if told.type == "choice" else {}
    return next(
        ((spellings[yes], spellings[no]) for yes, no in YES_NO if spellings.keys() == {yes, no}), None
    )


def _values(told: Field) -> list[str]:
    """The values that are looked for by name."""
    if isinstance(told, Slot):
        return [] if told.yes_no else told.values
    if told.type != "choice" or _yes_and_no(told):
        return []
    cells = Counter(filter(None, told.cells))
    if told is told.part.key:
        return list(cells)
    repeated = len(cells) <= min(MOST_CATEGORIES, cells.total() / 2)
    return [cell for cell in cells if repeated and cell.count(" ") < 4 and re.search(r"[^\W\d]{3}", cell)]


def _short_forms(told: Field, values: list[str]) -> Iterator[tuple[str, Term]]:
    """`Grindstone` for The Grindstone, `salt lake` for Salt Lake City, `LA` for Los Angeles."""
    forms: dict[tuple[str, float], dict[str, None]] = defaultdict(dict)
    for value in values:
        if " " not in value or len(said := words(value)) < 2:
            continue
        content = [word for word in said if word not in word_set("function_words")]
        for word in content:
            if len(word) > 3 and word.isalpha() and not is_common(word) and word not in small("name_openers"):
                forms[word, PARTIAL][value] = None
            elif (
                len(word) > 2
                and word.isalpha()
                and isinstance(told, Slot)
                and word not in small("name_openers")
            ):
                forms[word, FAINT][value] = None
        if said[0] in small("the"):
            forms[" ".join(said := said[1:]), 1.0][value] = None
        for length in range(2, len(said)):
            if said[length - 1] in content and said[0] in content:
                forms[" ".join(said[:length]), PARTIAL][value] = None
        if told is not told.part.key and 1 < len(content) < 4 and "".join(content).isalpha():
            forms["".join(word[0] for word in content), FAINT][value] = None
    for (form, trust), sharing in forms.items():
        if len(sharing) <= (
            3 if " " in form or (isinstance(told, Slot) and len(form) > 2) else 1
        ) and form not in word_set("function_words"):
            yield from ((form, Term("value", told, value, trust)) for value in sharing)


def _names(told: Field) -> list[str]:
    return list(dict.fromkeys([*map(fold, told.spec.called), _spaced(told.name)]))


def _telling(word: str, told: Field) -> bool:
    """Whether one word of a longer name can stand for it, as `kids` does for `allowed for kids`."""
    if word in word_set("function_words") or word in small("empty_names") or len(word) < 3:
        return False
    return word not in _spaced(told.part.name).split() and told.spec.called == []


def _spaced(name: str) -> str:
    """`dog_friendly`, `dogFriendly` and `goodformeal` as words."""
    spaced = " ".join(words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))
    if " " in spaced or not 8 < len(spaced) < 40 or is_common(spaced):
        return spaced
    splits: dict[int, list[str]] = {0: []}
    for end in range(2, len(spaced) + 1):
        for start in [start for start in splits if end - start > 1 and is_common(spaced[start:end])]:
            if end not in splits or len(splits[start]) + 1 < len(splits[end]):
                splits[end] = [*splits[start], spaced[start:end]]
    pieces = splits.get(len(spaced), [])
    return " ".join(pieces) if pieces and len(spaced) >= 3.5 * len(pieces) else spaced


def _meanings(told: Field) -> dict[str, dict[str, Any]]:
    known = thesaurus()["meanings"]
    if told is told.part.key:
        return {"name": known["name"]}
    names = _names(told)
    telling = [word for word in _spaced(told.name).split() if word not in word_set("function_words")]
    forms = {name.removesuffix(english("plural")) for name in (*names, *telling)}
    return {
        key: meaning
        for key, meaning in known.items()
        if meaning.get("type") == told.type
        or any(name.removesuffix(english("plural")) in forms for name in meaning.get("names", ()))
        or (isinstance(told, Slot) and len(_grades(told, meaning)) > 1)
    }


def _grades(slot: Slot, meaning: dict[str, Any]) -> list[tuple[str, list[str]]]:
    """Each value that is a grade of the scale, with its synonyms. None if two share a grade."""
    found = [
        ([slot.spellings[word] for word in grade if word in slot.spellings], grade)
        for grade in meaning.get("grades", ())
    ]
    return [(value, grade if len(values) == 1 else []) for values, grade in found for value in values]
