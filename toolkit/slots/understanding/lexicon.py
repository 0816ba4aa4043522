"""Every phrase that means something in one domain."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple

from dialoom.language.dates import calendar_words
from dialoom.language.english import english, expand, word_set
from dialoom.language.matching import Matcher
from dialoom.language.text import is_common, stem, words
from dialoom.slots.ontology import Field, Ontology, Part, Slot, fold
from dialoom.slots.understanding.nature import Nature, spaced
from dialoom.slots.understanding.words import signal_words, small, thesaurus

ONE_WORD = 0.8  # how far one word of a field's name is trusted for it
PARTIAL = 0.85  # how far `Vegas` is trusted for Las Vegas
FAINT = 0.7  # and `LA`, or `blue` for navy blue, which count only where the slot is pointed to
MOST_SHORTENED = 2000  # values of a field for which such short forms are worked out
DEGREES = ("least", "less", "more", "most", "low", "high")


class Term(NamedTuple):
    """What a phrase is to a field: a value, a name, a question word, a word of comparison, a unit and so on.

    A `part` term names the field's part, and a `word` is a month or weekday, listed so that typos are mended.
    """

    kind: Literal["value", "label", "asked", "degree", "unit", "any", "part", "word"]
    field: Field
    value: str = ""
    trust: float = 1.0


Entries = Iterator[tuple[str, Term]]


class Lexicon:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.nature = {told: Nature(told) for told in ontology.fields}
        self.yes_no = {told: nature.yes_no for told, nature in self.nature.items() if nature.yes_no}
        self.cues: dict[str, list[tuple[list[str], Field]]] = defaultdict(list)  # stems, by the last one
        for told, nature in self.nature.items():
            for cue in dict.fromkeys(_cues(nature)):
                if stems := [stem(word) for word in words(cue)]:
                    self.cues[stems[-1]].append((stems, told))
        self.matcher = Matcher(chain(*map(self._entries, ontology.parts), self._calendar_words()))

    def has(self, told: Field, meaning: str) -> bool:
        return meaning in self.nature[told].meanings

    def _entries(self, part: Part) -> Entries:
        """The author's use of a phrase stands, though a field's word may have two jobs, as `budget` has."""
        natures = [self.nature[told] for told in part.fields]
        taken: dict[str, Term] = {}
        for nature in natures:
            for phrase, term in _own_phrases(nature):
                if not nature.is_key:
                    taken[phrase.lower()] = term
                yield phrase, term
        names = [spaced(part.name), part.spec.entity, *getattr(part.spec, "called", ())]
        entities = [] if part.is_gate else [" ".join(words(name)) for name in names if name]
        for phrase, term in chain(*map(_lent_phrases, natures)):
            own = taken.get(phrase) or taken.get(phrase.removesuffix(english("plural")))
            shared = own and (own.kind != term.kind if own.field is term.field else term.trust == ONE_WORD)
            free = own is None or shared
            if free and not (term.kind == "value" and term.trust < 1 and phrase in entities):
                yield phrase, term
        yield from ((name, Term("part", part.slots[0])) for name in entities)

    def _calendar_words(self) -> Entries:
        dated = next((told for told in self.ontology.fields if told.type in ("date", "time")), None)
        dates, periods = calendar_words()["dates"]["lists"], calendar_words()["times"]["periods"]
        phrases = expand([*dates["month"], *dates["weekday"], *dates["near"], *periods])
        for word in dict.fromkeys(" ".join(phrases).split()):
            if dated and len(word) > 4:
                yield word, Term("word", dated, word)


def _cues(nature: Nature) -> Iterator[str]:
    told = nature.told
    yield from told.spec.cues if isinstance(told, Slot) else ()
    if before := words((told.spec.say or "").partition("{")[0]):
        yield " ".join(before[:-1] if before[-1] in small("fillers") else before)
    for meaning in nature.meanings.values():
        yield from meaning.get("cues", ())


def _own_phrases(nature: Nature) -> Entries:
    """What the domain's file and table say."""
    told = nature.told
    for name in () if nature.is_key else nature.names:
        if name not in word_set("function_words"):
            yield name, Term("label", told)
    for unit in ((told.spec.say or "").partition("}")[2], told.unit.after):
        yield " ".join(words(unit)), Term("unit", told)
    yield from ((value, Term("value", told, value)) for value in nature.values)
    if isinstance(told, Slot):
        for value, synonyms in told.spec.synonyms.items():
            yield from ((phrase, Term("value", told, told.spellings[fold(value)])) for phrase in synonyms)


def _lent_phrases(nature: Nature) -> Entries:
    """What the thesaurus adds, and the short forms of long names."""
    told = nature.told
    for meaning in nature.meanings.values():
        names = (name for name in meaning.get("names", ()) if name not in word_set("function_words"))
        yield from ((name, Term("label", told, trust=0.9)) for name in names)
        for kind, key in (
            (Term("asked", told), "asked"),
            (Term("unit", told), "units"),
            (Term("any", told), "any"),
        ):
            yield from ((phrase, kind) for phrase in meaning.get(key, ()))
        for degree in DEGREES if nature.type != "choice" else DEGREES[:4]:
            yield from (
                (phrase, Term("degree", told, degree)) for phrase in _degrees(meaning.get(degree, ()))
            )
    for name in nature.names:
        if nature.type == "number" and name.endswith(english("plural")):  # for 1 day
            yield name.removesuffix(english("plural")), Term("unit", told)
        if " " in name and name.replace(" ", "") in spaced(told.name).replace(" ", ""):
            yield from (
                (word, Term("label", told, trust=ONE_WORD)) for word in name.split() if _telling(word, told)
            )
    if nature.is_key and any(map(str.isdigit, "".join(told.cells[:1]))):
        forms = (form.replace("{name}", spaced(told.column or "")) for form in signal_words()["codes"])
        yield from ((form, Term("asked", told)) for form in forms)
    if isinstance(told, Slot):
        yield from ((phrase, Term("value", told, value)) for phrase, value in _synonyms(told, nature))
    if len(values := nature.values) <= MOST_SHORTENED:
        yield from _short_forms(told, values)


def _degrees(phrases: Iterable[str]) -> Iterator[str]:
    """With `too late` comes `a bit late`."""
    for phrase in phrases:
        yield phrase
        first, _, rest = phrase.partition(" ")
        if first in small("too") and rest not in word_set("function_words"):
            yield from (f"{opening} {rest}" for opening in signal_words()["excess"])


def _synonyms(slot: Slot, nature: Nature) -> Iterator[tuple[str, str]]:
    """Everyday phrases, each with the value that it stands for."""
    for meaning in nature.meanings.values():
        yield from ((phrase, value) for value, grade in nature.graded(meaning) for phrase in grade)
        if slot.type == "number":
            yield from meaning.get("counts", {}).items()
        if nature.yes_no:
            yield from ((phrase, nature.yes_no[1]) for phrase in meaning.get("opposites", ()))
    for group in thesaurus()["synonyms"]:
        if value := next((slot.spellings[word] for word in group if word in slot.spellings), None):
            yield from ((phrase, value) for phrase in group)
    for family in thesaurus()["families"]:  # the others are understood, so as to be turned down by name
        if len(slot.spellings.keys() & family) > 1:
            yield from ((word, word) for word in family if not any(word in value for value in slot.spellings))
    if none := nature.yes_no[1] if nature.yes_no else nature.none:
        forms = signal_words()["opposites" if nature.yes_no else "without"]
        yield from ((form.replace("{name}", name), none) for form in forms for name in nature.names)


def _short_forms(told: Field, values: list[str]) -> Entries:
    """`Grindstone` for The Grindstone, `salt lake` for Salt Lake City, `LA` for Los Angeles."""
    sharing: dict[tuple[str, float], dict[str, None]] = defaultdict(dict)
    for value in values:
        if not value.isalnum():
            for form in _shortenings(words(value), told):
                sharing[form][value] = None
    for (phrase, trust), meant in sharing.items():
        if len(meant) <= (3 if " " in phrase or (isinstance(told, Slot) and len(phrase) > 2) else 1):
            yield from ((phrase, Term("value", told, value, trust)) for value in meant)


def _shortenings(said: list[str], told: Field) -> Iterator[tuple[str, float]]:
    if len(said) > 1 and said[0] in small("titles"):
        yield " ".join(said := said[1:]), 1.0
    content = [word for word in said if word not in word_set("function_words")]
    for word in content if len(said) > 1 else ():
        if word.isalpha() and word not in small("name_openers"):
            if len(word) > 3 and not is_common(word):
                yield word, PARTIAL
            elif len(word) > 2 and isinstance(told, Slot):
                yield word, FAINT
    for length in range(2, len(said)):
        if said[length - 1] in content and said[0] in content:
            yield " ".join(said[:length]), PARTIAL
        if isinstance(told, Slot) and (said[-length] in content or said[-1].isdigit()):
            yield " ".join(said[-length:]), PARTIAL
    initials = "".join(word[0] for word in content)
    is_word = initials in word_set("function_words") or initials in english("contractions")
    if told is not told.part.key and 1 < len(initials) < 4 and "".join(content).isalpha() and not is_word:
        yield initials, FAINT


def _telling(word: str, told: Field) -> bool:
    """Whether one word of a longer name can stand for it, as `kids` does for `allowed for kids`."""
    empty = word in word_set("function_words") or word in small("empty_names") or len(word) < 3
    return not empty and word not in spaced(told.part.name).split()
