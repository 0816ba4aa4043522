"""What is particular to a recogniser's n-best list: it drops and swaps words, and does not know the dialogue."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dialoom.acts import DONTCARE, Act, Item
from dialoom.slots.ontology import Slot
from dialoom.slots.understanding.context import Context
from dialoom.slots.understanding.lexicon import Lexicon
from dialoom.slots.understanding.sentence import Finding, Sentence, covered
from dialoom.slots.understanding.words import small
from dialoom.slots.wishes import Wish

# How much likelier a recogniser is to have heard each than to have made it up, beyond what the tracker
# allows for noisy acts. Fitted to DSTC2's training calls.
ODDS = {
    "answer": 8.0,  # a wish about the slot that was asked
    "opening": 3.0,  # one of the first wishes
    "aside": 0.4,  # a wish that nothing called for
    "change": 0.1,  # the same, in place of an earlier one
    "correction": 1.0,  # in place of one that was read back
    "retry": 10.0,  # in place of one that nothing matched
    "insistence": 0.2,  # the very one that nothing matched
    "unlisted": 3.0,  # a value that no row has, which people cannot know
    "bye": 0.1,
}
ECHO = 0.3  # the score of a word that sounds just like a value, where one is expected
LEAST_LIKENESS = 0.5
MOST_COMPARED = 300  # values of a slot


def odds(acts: Sequence[Act], context: Context, lexicon: Lexicon) -> float:
    product = 1.0
    for name in _traits(acts, context, lexicon):
        product *= ODDS[name]
    return product


def _traits(acts: Sequence[Act], context: Context, lexicon: Lexicon) -> Iterator[str]:
    if Act("bye") in acts:
        yield "bye"
    wishes = (item for act in acts if act.type in ("inform", "unknown") for item in act.items)
    for name, value in {item.slot: item.value or "" for item in wishes}.items():
        if not (slot := lexicon.ontology.slots.get(name)):
            continue
        same = value in context.wishes.get(name, Wish()).among
        if name in context.asked:
            yield "answer"
        elif name in context.unmet:
            yield "insistence" if same else "retry"
        elif name in context.checked:
            yield "correction"
        elif name in context.wishes:
            yield "aside" if same else "change"
        else:
            yield "aside" if context.asked or context.wishes else "opening"
        if value in lexicon.nature[slot].unlisted:
            yield "unlisted"


def echoes(sentence: Sentence) -> Iterator[Finding]:
    """Everyday words that stand where a value is expected, and sound like one: `hi food` for thai food."""
    context, lexicon = sentence.context, sentence.lexicon
    known = covered(sentence.terms) | covered(sentence.mentions)
    given = {mention.field for mention in sentence.mentions}
    for slot in context.part.asked:
        values = lexicon.nature[slot].values
        if slot in given or not 0 < len(values) <= MOST_COMPARED:
            continue
        ends = [name.start for name in sentence.marked("label", of=slot)]
        if not ends and len(sentence) <= 2 and (slot.name in context.asked or slot.name in context.unmet):
            ends = [len(sentence)]
        for end in ends[:1]:
            spans = [range(start, end) for start in (end - 1, end - 2) if start >= 0]
            heard = ["".join(sentence.tokens[at] for at in span) for span in spans if known.isdisjoint(span)]
            if alike := _alike(tuple(heard), slot):
                yield [(Act("inform", (Item(slot.name, value),)), score) for value, score in alike]


@lru_cache(maxsize=1024)
def _alike(heard: tuple[str, ...], slot: Slot) -> list[tuple[str, float]]:
    from jellyfish import metaphone
    from rapidfuzz.distance.Indel import normalized_similarity as similarity

    meanings = {value: value for value in slot.values} | dict.fromkeys(
        small("any") if slot.spec.any else (), DONTCARE
    )
    likeness: dict[str, float] = {}
    for word in heard:
        sound = metaphone(word)
        for said, value in meanings.items():
            both = (similarity(word, said.lower()) + similarity(sound, metaphone(said))) / 2
            likeness[value] = max(both, likeness.get(value, 0))
    best = sorted(likeness.items(), key=lambda entry: -entry[1])[:3]
    return [(value, ECHO * alike**4) for value, alike in best if alike >= LEAST_LIKENESS]
