"""What to make of words that name no known value: a value that is not served, or a paraphrase of one."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import dropwhile

import numpy as np

from dialoom.acts import Act, Item
from dialoom.batch import Array
from dialoom.language.embeddings import encode
from dialoom.language.english import word_set
from dialoom.language.matching import LOOSE_TYPO
from dialoom.language.numbers import find_numbers
from dialoom.language.text import is_common
from dialoom.slots.ontology import Mode
from dialoom.slots.understanding.lexicon import Lexicon
from dialoom.slots.understanding.sentence import Finding, Mention, Sentence, Span, covered, sure
from dialoom.slots.understanding.words import phrases, small

PROPOSED = 0.55  # the score of a paraphrase: enough to be asked about, and no more
LEAST_SIMILARITY = 0.33
LEEWAY = 0.03  # how much closer a paraphrase may be to the name of the slot than to the value
MOST_PARAPHRASED = 300  # values of a slot, each of which takes a few milliseconds to encode
LONGEST_NAME = 3  # words

_UNSAYABLE = re.compile(r"^[^aeiouy]+$|[^aeiouy\W]{5}|(.)\1\1|asd|sdf|qwe|zx|jk|^.{25}|^(..)\2")


def longer_names(sentence: Sentence) -> Iterator[Finding]:
    """New York is not York. Takes such mentions away."""
    for mention in list(sentence.mentions):
        before = mention.start - 1
        if (
            sentence.is_a("name_openers", before)
            and before not in covered(sentence.terms)
            and sentence.lexicon.nature[mention.field].holds_names
        ) and not sentence.is_a("determiners", before - 1):
            sentence.mentions.remove(mention)
            slots = [
                o.field
                for o in mention.options
                if sentence.cue_before(Mention(before, mention.end, []), o.field)
            ]
            yield sure("unknown", Item([*slots, mention.field][0].name, sentence.quote(before, mention.end)))


def enquiries(sentence: Sentence) -> Iterator[Finding]:
    """`how much is the insurance?` orders none, and no table holds the answer. Takes such mentions away."""
    for mention in list(sentence.mentions):
        start, end = sentence.clause(mention.start)
        choices = all(told.type == "choice" and told.part.key is None for told in mention.fields)
        opening = " ".join(dropwhile(small("openers").__contains__, sentence.tokens[start : mention.start]))
        curious = f"{opening} ".startswith(tuple(f"{phrase} " for phrase in phrases("enquiries")))
        curious |= sentence.is_a("auxiliaries", start) and sentence.is_a("included", mention.end)
        # "How much is a flight from York to Leeds?" does tell what is wanted.
        beside = sentence.mentioned((start, end))
        has_roles = any(sentence.cue_before(other, told) for other in beside for told in other.fields)
        if choices and curious and not has_roles and not mention.field.part.is_gate:
            sentence.mentions.remove(mention)
            sentence.spent.update(range(start, end))
            yield sure("untold")


def doubts(findings: Sequence[Finding], lexicon: Lexicon) -> list[Finding]:
    """`guess(slot)` asks for a question before a value is used: Bolton may not be Boston."""
    weak = (finding[0][0] for finding in findings if finding and finding[0][1] <= LOOSE_TYPO)
    slots = (lexicon.ontology.slots.get(act.items[0].slot) for act in weak if act.type == "inform")
    return [sure("guess", Item(slot.name)) for slot in slots if slot and slot.type == "choice"]


def unserved(sentence: Sentence, acts: Sequence[Act]) -> Iterator[Finding]:
    """`acts` are those found so far."""
    given = {
        item.slot for act in acts for item in act.items if act.type not in ("request", "change", "options")
    }
    for span in _strange_runs(sentence):
        name = _slot_for(span, given, bool(acts), sentence)
        if name is not None and name not in given:
            given.add(name)
            yield sure("unknown", Item(name, sentence.quote(*span)))


def uncounted(sentence: Sentence) -> Iterator[Finding]:
    """`for two people`, where a booking has no slot for them, must not pass as if it had been noted."""
    context, taken = sentence.context, covered(sentence.mentions)
    for number in find_numbers(sentence.tokens) if context.part.mode is Mode.BOOKING else ():
        if number.value > 1 and number.start not in taken and sentence.is_a("persons", number.end):
            yield sure("ignored", Item("words", sentence.quote(number.start, number.end + 1)))
            return


def _strange_runs(sentence: Sentence) -> Iterator[Span]:
    known = (
        covered(sentence.terms)
        | covered(sentence.mentions)
        | covered(sentence.said("yes", "no", "hello", "thanks", "bye", "dontcare", "purpose"))
        | {at for number in find_numbers(sentence.tokens) for at in range(number.start, number.end)}
    )
    start = None
    for at in range(len(sentence) + 1):
        word = sentence.word(at)
        free = word.isalpha() and at not in known and len(word) > 1 and word not in word_set("function_words")
        if (
            free
            and not sentence.is_a("titles", at)
            and (not is_common(word) or sentence.is_capitalised(at) or sentence.is_a("name_openers", at))
        ):
            start = at if start is None else start
        elif start is not None:
            run = sentence.tokens[start:at]
            named = not all(sentence.is_a("name_openers", each) for each in range(start, at))
            initials = sentence.is_capitalised(start) and sentence.quote(start, at).isupper()  # DC
            if named and len(run) <= LONGEST_NAME and (initials or not any(map(_UNSAYABLE.search, run))):
                yield start, at
            start = None


def _slot_for(span: Span, given: set[str], understood: bool, sentence: Sentence) -> str | None:
    """The slot that strange words are offered to; empty if that is unclear, None if they are no value."""
    context, (start, end), mention = sentence.context, span, Mention(*span, [])
    slots = [
        s
        for s in sentence.lexicon.ontology.slots.values()
        if s.type == "choice" and not s.yes_no and s.name not in given
    ]
    here = [slot for slot in slots if slot.part.name == sentence.focus(start)]
    capital = sentence.is_capitalised(start)
    verb = sentence.is_a("infinitives", start - 2) and sentence.is_a("to", start - 1) and not capital
    for slot in here:
        cued = sentence.cue_before(mention, slot, faint=capital or slot.name in context.asked) and not verb
        if sentence.names_beside(mention, slot) or (
            cued and (capital or not sentence.is_a("fillers", start - 1))
        ):
            return slot.name
    for later in sentence.mentioned((end + 1, end + 2)):  # Paris to Leeds
        others = [option.field.name for option in later.options[1:] if option.field in here]
        if others and sentence.cue_before(later, later.field, faint=False) and sentence.is_a("to", end):
            return others[0]
    if sentence.said("not", within=(sentence.clause(start)[0], start)) or sentence.is_a("no", start - 1):
        return None
    asked = [slot.name for slot in here if slot.name in context.topics]
    empty = [slot.name for slot in here if slot.name not in context.wishes]
    describes = sentence.marked("part", within=(end, end + 1)) and not sentence.said(
        "ask", within=(start - 2, start)
    )
    if describes and (len(empty) == 1 or not understood):
        return (asked or empty)[0] if len(asked or empty) == 1 else ""
    rest = (at for at in range(len(sentence)) if not (start <= at < end or sentence.is_a("titles", at)))
    garbled = any(sentence.tokens[at].isalpha() and not is_common(sentence.tokens[at]) for at in rest)
    if understood or garbled or len(sentence) - (end - start) > 8:
        return None
    if asked and not sentence.said("ask", "verify"):
        return asked[0]
    if sentence.said("yes", "no") and context.part.is_gate:  # yes, I'll need wheels
        return None
    led = sentence.is_a("desires", start - 1) or (
        sentence.is_a("indefinites", start - 1) and not context.offering
    )
    introduced = sentence.said_before(start, "plain", "is_there", "range", "correction")
    return "" if introduced or (led and sentence.ends_phrase(end)) else None


class Paraphrases:
    """Proposes the value whose meaning is nearest to a line's."""

    def __init__(self, lexicon: Lexicon) -> None:
        slots = lexicon.ontology.slots.values()
        fit = [
            s
            for s in slots
            if 0 < len(s.values) <= MOST_PARAPHRASED and not s.yes_no and not lexicon.nature[s].holds_names
        ]
        self.items = [(slot, value) for slot in fit for value in slot.values]

    @cached_property
    def _vectors(self) -> Array:
        """`[2, item, dimension]`: each value, and its slot's name alone."""
        labels = {slot: encode([slot.label])[0] for slot in dict(self.items)}
        values = encode([f"{value} {slot.label}" for slot, value in self.items])
        return np.stack([values, [labels[slot] for slot, _ in self.items]])

    def propose(self, sentence: Sentence) -> Finding:
        context, known = sentence.context, covered(sentence.signals) | covered(sentence.terms)
        said = [
            t
            for at, t in enumerate(sentence.tokens)
            if at not in known
            and t.isalpha()
            and t not in word_set("function_words")
            and not sentence.is_a("wanting", at)
        ]
        here = [i for i, (slot, _) in enumerate(self.items) if slot.part is context.part]
        here = [i for i in here if self.items[i][0].name in context.asked] or here
        if not said or not here or sentence.said("not", "needless") or any(map(_UNSAYABLE.search, said)):
            return []
        meaning = encode([" ".join(said)])[0]
        similarity, to_slot = (self._vectors[side, here] @ meaning for side in (0, 1))
        best = similarity.argmax()
        # `hungry` is close to every cuisine, but closer still to the bare word `food`.
        if similarity[best] < max(LEAST_SIMILARITY, to_slot[best] - LEEWAY):
            return []
        slot, value = self.items[here[best]]
        return [(Act("inform", (Item(slot.name, value),)), PROPOSED)]
