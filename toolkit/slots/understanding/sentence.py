"""A line as tokens, with its clauses, its signal words and the domain's phrases marked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby
from typing import Any, NamedTuple

from dialoom.acts import Act, Item
from dialoom.language.english import word_set
from dialoom.language.matching import EXACT, INFLECTED, TYPO, Match, longest
from dialoom.language.numbers import read_number
from dialoom.language.text import PUNCTUATION, is_common, spelled, stem
from dialoom.slots.ontology import Field, Slot
from dialoom.slots.understanding.context import Context
from dialoom.slots.understanding.lexicon import Lexicon, Term
from dialoom.slots.understanding.words import phrases, signal_matcher, small

LONGEST_LEAD = 5  # tokens

Span = tuple[int, int]
Finding = list[tuple[Act, float]]  # rival readings of one thing said, whose scores sum to at most 1


class Option(NamedTuple):
    """What a stretch of words would mean if it were meant for one field."""

    field: Field
    readings: list[tuple[str, float]]  # values as acts write them, likeliest first
    fit: float = 0.0  # how well the words themselves suit the field
    also: tuple[str, ...] = ()  # further values that are meant along with the reading

    @property
    def value(self) -> str:
        """Empty for words that look like a value but name none, such as the 30th of February."""
        return self.readings[0][0] if self.readings else ""


class Stance(Enum):
    WANTED = auto()
    REFUSED = auto()
    NEEDLESS = auto()
    FALLBACK = auto()
    QUERIED = auto()  # "is it cheap?"
    PASSING = auto()  # "since there is no thai"


@dataclass(eq=False)
class Mention:
    """A value that was said. Once roles are given, its first option is the one meant."""

    start: int
    end: int
    options: list[Option]
    lead: int = 0  # tokens of a bound or unit that come before it, as in `less than $`
    trail: int = 0
    support: float = 0.0  # from cues and names, for the option meant
    stance: Stance = Stance.WANTED
    follows: "Mention | None" = field(default=None, repr=False)  # the one before it in `a, b or c`
    replaces: "Mention | None" = field(default=None, repr=False)  # the `a` of `change a to b`
    rivals: list[Field] = field(default_factory=list)  # slots that it suits just as well

    @property
    def field(self) -> Field:
        return self.options[0].field

    @property
    def readings(self) -> list[tuple[str, float]]:
        return self.options[0].readings

    @property
    def value(self) -> str:
        return self.options[0].value

    @property
    def fields(self) -> set[Field]:
        return {option.field for option in self.options}

    @property
    def is_period(self) -> bool:
        return self.field.type == "time" and "-" in self.value

    @property
    def values(self) -> list[str]:
        return [self.value, *self.options[0].also]

    @property
    def first(self) -> int:
        return self.start - self.lead

    @property
    def last(self) -> int:
        return self.end + self.trail

    def give_to(self, told: Field) -> None:
        self.options.sort(key=lambda option: option.field is not told)


class Sentence:
    def __init__(self, text: str, lexicon: Lexicon, context: Context) -> None:
        self.lexicon, self.context = lexicon, context
        pairs = spelled(text)
        self.tokens = [token for token, _ in pairs]
        self.written = [written for _, written in pairs]
        signals = longest(possible := signal_matcher().find(self.tokens, EXACT))
        found = lexicon.matcher.find(self.tokens, skip=covered(signals))
        terms = longest(match for match in found if self._credible(match, signals))
        possible += self._misspelt_signals(covered(terms) | covered(signals))
        signals = longest(signal for signal in possible if not any(_cuts(term, signal) for term in terms))
        for match in terms:
            if match.value.kind == "word" and match.end - match.start == 1:
                self.tokens[match.start] = match.value.value
        self.terms = [match for match in terms if match.value.kind != "word"]
        self.signals = [
            signal for signal in signals if not any(_swallows(term, signal) for term in self.terms)
        ]
        self.stems = [stem(token) for token in self.tokens]
        plain = [token for token in self.tokens if token not in PUNCTUATION]
        self.gist = " ".join([word for word in plain if word not in small("courtesies")] or plain)
        self.mentions: list[Mention] = []
        self.spent: set[int] = set()  # tokens of signals and names that have done their work
        self._breaks = [at for at in range(len(self.tokens)) if self._is_break(at)]
        for name in self.marked("part"):
            if self._describes_the_whole(name):
                self.terms.remove(name)
                self.spent.update(range(name.start, name.end))

    def __len__(self) -> int:
        return len(self.tokens)

    def word(self, at: int) -> str:
        return self.tokens[at] if 0 <= at < len(self.tokens) else ""

    def quote(self, start: int, end: int) -> str:
        """Some tokens as they were typed."""
        return " ".join(written for written, _ in groupby(self.written[start:end]))

    def is_a(self, kind: str, at: int) -> bool:
        return self.word(at) in small(kind)

    def only(self, kinds: Iterable[str], start: int, end: int) -> bool:
        """Whether nothing but small words of these kinds stands in a stretch."""
        return all(any(self.is_a(kind, at) for kind in kinds) for at in range(start, end))

    def clause(self, at: int) -> Span:
        start = max((mark + 1 for mark in self._breaks if mark < at), default=0)
        return start, min((mark for mark in self._breaks if mark >= at), default=len(self))

    def full_stops(self, at: int) -> Span:
        """The whole sentence around a token, where a line has several."""
        stops = [mark for mark in self._breaks if self.tokens[mark] in (".", "?")]
        start = max((mark + 1 for mark in stops if mark < at), default=0)
        return start, min((mark for mark in stops if mark >= at), default=len(self))

    def said(self, *kinds: str, within: Span | None = None) -> list[Match[str]]:
        start, end = within or (0, len(self))
        return [s for s in self.signals if s.value in kinds and s.end > start and s.start < end]

    def said_before(self, at: int, *kinds: str) -> bool:
        return any(signal.end == at for signal in self.said(*kinds))

    def said_after(self, at: int, *kinds: str) -> bool:
        return any(signal.start == at for signal in self.said(*kinds))

    def led_by(self, kind: str, at: int) -> bool:
        """Whether one of the `leads` ends just before a token. Unlike signals, they hide no other words."""
        leads = (" ".join(self.tokens[start:at]) for start in range(max(at - LONGEST_LEAD, 0), at))
        return any(phrases("leads").get(lead) == kind for lead in leads)

    def marked(self, *kinds: str, within: Span | None = None, of: Field | None = None) -> list[Match[Term]]:
        start, end = within or (0, len(self))
        terms = (t for t in self.terms if t.value.kind in kinds and t.end > start and t.start < end)
        return [term for term in terms if of in (None, term.value.field)]

    def names_beside(self, mention: Mention, told: Field) -> bool:
        """Whether a field is named next to a value: `3 nights`, `day: Friday`, `Hull as the destination`."""
        around = (mention.first - 4, mention.last + 3)
        names = self.marked("label", "unit", "degree", within=around, of=told)
        return any(self._is_name_of(name, mention) for name in names)

    def _is_name_of(self, name: Match[Term], mention: Mention) -> bool:
        kind, told = name.value.kind, name.value.field
        link = name.start - 2 if self.is_a("possessives", name.start - 1) else -1
        looks_back = kind == "label" and self.is_a("equals", link)
        if name.start > mention.last:
            return (looks_back and link == mention.last) or self._is_measure_of(name, mention)
        if name.start >= mention.start or name.end > mention.first:
            return kind != "degree" or name.start < mention.start
        # A name that comes before may already belong to an earlier value.
        taken = looks_back and any(value.end == link for value in self.marked("value", of=told))
        counted = self.lexicon.nature[told].type == "number" and read_number(
            self.tokens, max(name.start - 1, 0)
        )
        return kind == "label" and not (taken or counted) and self.only(["links"], name.end, mention.first)

    def _is_measure_of(self, name: Match[Term], mention: Mention) -> bool:
        """`16 gb of memory`, in a unit that the domain does not know."""
        unit, *rest = self.tokens[mention.last : name.start]
        strange = unit.isalpha() and not is_common(unit) and mention.last not in covered(self.terms)
        linked = len(rest) < 2 and self.only(["partitives"], mention.last + 1, name.start)
        return name.value.field.type == "number" and strange and linked

    def counts_something(self, at: int) -> bool:
        """Whether the token at `at` is the name or the unit of a number."""
        names = (term.value.field for term in self.marked("label", "unit") if term.start == at)
        return any(self.lexicon.nature[told].type == "number" for told in names)

    def cues_ending(self, at: int) -> Iterator[tuple[Field, int]]:
        """The fields with a cue that ends with the token at `at`, and where each cue starts."""
        for stems, told in self.lexicon.cues.get(self.stems[at], ()) if at >= 0 else ():
            if self.stems[max(at + 1 - len(stems), 0) : at + 1] == stems:
                yield told, at + 1 - len(stems)

    def cue_before(self, mention: Mention, told: Field, faint: bool = True) -> bool:
        """Whether one of a field's cues leads straight into a value. `in`, `on` and the like are faint."""
        at = mention.start - 1
        while at >= 0:
            for cued, start in self.cues_ending(at):
                if cued is told and (faint or start < at or not self.is_a("faint_cues", at)):
                    return True
            if at < mention.first and not self.is_a("fillers", at):
                break
            at -= 1
        return False

    def mentioned(self, within: Span) -> list[Mention]:
        return [mention for mention in self.mentions if within[0] <= mention.start < within[1]]

    def is_asking(self, at: int) -> bool:
        return self.word(self.full_stops(at)[1]) == "?"

    def is_capitalised(self, at: int) -> bool:
        """Whether a word has a capital that neither the start of a sentence nor shouting explains."""
        opens = at == 0 or self.word(at - 1) in (".", "?")
        return self.written[at][0].isupper() and not opens and any(w.islower() for w in self.written)

    def ends_phrase(self, at: int) -> bool:
        """Whether the token at `at` is not a noun or adjective that the words before it belong to."""
        word = self.word(at)
        plain = not word or word in PUNCTUATION or word in word_set("function_words") or word == "-"
        return plain or any(signal.start == at for signal in self.signals)

    def focus(self, at: int) -> str:
        """The name of the part that the words at a token are about: the last named, or the current."""
        named = self.marked("part", within=self.clause(at)) or self.marked(
            "part", within=(self.full_stops(at)[0], at)
        )
        named = [
            term for term in named if not self.said("no", "needless", within=(term.start - 2, term.start))
        ]
        if not named:
            return self.context.part.name
        leading = [term for term in named if term.start > at and self.only_values(at, term.start)]
        before = [term for term in named if term.start <= at]
        return (leading[0] if leading else before[-1] if before else named[0]).value.field.part.name

    def only_values(self, start: int, end: int) -> bool:
        return end - start <= 3 and not any(map(self.ends_phrase, range(start, end)))

    def nearest(self, terms: Iterable[Match[Term]]) -> Match[Term]:
        """Of the fields that a phrase may name, the one that is likeliest meant."""

        def rank(match: Match[Term]) -> tuple[float, ...]:
            told = match.value.field
            here = told.part.name == self.focus(match.start)
            # An address and a price tell more than an area and a price range.
            exact = not isinstance(told, Slot) and (
                self.lexicon.has(told, "address") or self.lexicon.has(told, "price")
            )
            cued = any(told is other for other, _ in self.cues_ending(self.clause(match.start)[1] - 1))
            own = match.value.trust if match.value.kind == "label" else 0
            return here, cued, told.name in self.context.topics, own, exact, -told.index

        return max(terms, key=rank)

    def _describes_the_whole(self, name: Match[Term]) -> bool:
        """`A return flight from York` is not about the return part, whose cities are already fixed."""
        part = name.value.field.part
        values = (term.value.field for term in self.marked("value", within=self.clause(name.start)))
        return part.index > self.context.part.index and any(
            t in part.slots and t not in part.asked for t in values
        )

    def _is_break(self, at: int) -> bool:
        known: list[Match[Any]] = [*self.terms, *self.signals]
        if any(phrase.start < at < phrase.end for phrase in known):
            return False
        joins = self.is_a("and", at) and self.is_a("subjects", at + 1)
        return self.tokens[at] in PUNCTUATION or self.is_a("contrasts", at) or joins

    def _misspelt_signals(self, known: set[int]) -> list[Match[str]]:
        """`doesnt mater`. A single word has nothing to vouch for it."""
        if all(
            at in known or not token.isalpha() or is_common(token) for at, token in enumerate(self.tokens)
        ):
            return []
        found = signal_matcher().find(self.tokens, TYPO, skip=known)
        return [match for match in found if match.score < INFLECTED and match.end - match.start > 1]

    def _credible(self, match: Match[Term], signals: list[Match[str]]) -> bool:
        term, length = match.value, match.end - match.start
        around = (s for s in signals if s.start <= match.start and match.end <= s.end)
        if any(
            s.end - s.start > length and s.value not in ("plain", "range", "is_there", "list") for s in around
        ):
            return False
        if term.kind == "word":
            return match.score < INFLECTED
        if match.score == EXACT:
            return True
        if term.kind in ("degree", "any", "asked") or term.trust < 0.8:
            return False
        if match.score < INFLECTED:
            return term.trust == 1 or (term.kind == "label" and match.score >= TYPO)
        # `read` is not Reading, though `mushrooms` are mushroom
        proper = term.kind == "value" and (term.trust < 1 or term.field is term.field.part.key)
        inflected = length == 1 and is_common(word := self.tokens[match.start])
        return not (inflected and (proper or (term.value.istitle() and len(word) < len(term.value) - 1)))


def sure(act: str, *items: Item) -> Finding:
    return [(Act(act, items), 1.0)]


def may_stay_open(told: Field) -> bool:
    """Whether a search can do without a wish about a field."""
    return isinstance(told, Slot) and told.spec.any and bool(told.column)


def covered(matches: Iterable[Match[Any] | Mention]) -> set[int]:
    return {at for match in matches for at in range(match.start, match.end)}


def by_span(terms: Iterable[Match[Term]]) -> list[list[Match[Term]]]:
    groups: dict[Span, list[Match[Term]]] = {}
    for term in terms:
        groups.setdefault((term.start, term.end), []).append(term)
    return list(groups.values())


def _cuts(term: Match[Term], signal: Match[str]) -> bool:
    """`is not good with kids` holds no `is not good`, where `good with kids` is a slot."""
    return term.value.kind in ("label", "value") and signal.start < term.start < signal.end < term.end


def _swallows(term: Match[Term], signal: Match[str]) -> bool:
    """`the good luck takeaway` holds no `good`, and `less expensive` no `less`."""
    inside = term.start <= signal.start and signal.end <= term.end
    return inside and term.end - term.start > signal.end - signal.start and term.value.kind != "asked"
