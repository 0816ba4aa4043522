"""`I don't mind`, `any area`, `whenever`: which slots the person leaves open."""

from collections.abc import Iterator

from dialoom.acts import DONTCARE, Item
from dialoom.language.matching import Match
from dialoom.slots.ontology import Slot
from dialoom.slots.understanding.lexicon import Term
from dialoom.slots.understanding.sentence import Finding, Sentence, Span, by_span, sure


def indifference(sentence: Sentence) -> Iterator[Finding]:
    """Comes before `statements`, because `wifi doesn't matter` takes the mention of wifi away."""
    open_slots: list[str] = []
    for signal in sentence.said("dontcare", "needless", "unwanted"):
        vague = signal.end - signal.start == 1 and sentence.is_a("vague", signal.start)
        names = _named_after_any(signal, sentence) if vague else _named_around(signal, sentence)
        if signal.value != "dontcare":  # `I don't need wifi` is a stance, and `skip the area` is for here
            names = [name for name in names if not sentence.lexicon.yes_no.get(name.value.field)]
        for name in names:
            sentence.spent.update(range(name.start, name.end))
            sentence.mentions = [m for m in sentence.mentions if m.start != name.start]
            open_slots.append(name.value.field.name)
        if not names and signal.value == "dontcare":
            open_slots += _unnamed(signal, vague, sentence)
    for name in _slot_names(sentence, (0, len(sentence))):  # is there one in any other area?
        if sentence.is_a("other", name.start - 1) and sentence.is_a(
            "places", name.start - 2 - sentence.is_a("vague", name.start - 2)
        ):
            sentence.spent.update(range(name.start - 2, name.end))
            open_slots.append(name.value.field.name)
    given = {mention.field.name for mention in sentence.mentions}
    for slot in dict.fromkeys(open_slots):
        if slot not in given and (slot or (not given and set(open_slots) == {""})):
            yield sure("inform", Item(slot, DONTCARE))


def _slot_names(sentence: Sentence, within: Span) -> list[Match[Term]]:
    terms = [t for t in sentence.marked("label", "asked", within=within) if isinstance(t.value.field, Slot)]
    names = [sentence.nearest(rivals) for rivals in by_span(terms)]
    return [
        name
        for name in names
        if not any(m.field is name.value.field and m.start != name.start for m in sentence.mentions)
    ]


def _named_after_any(signal: Match[str], sentence: Sentence) -> list[Match[Term]]:
    """`any kind of food`, `any area or price`, `price: any`."""
    found, at = [], signal.end
    for name in _slot_names(sentence, (signal.end, sentence.clause(signal.start)[1])):
        if sentence.only(
            ["sorts", *(["or", "and"] if found else [])], at, name.start
        ) and not sentence.lexicon.yes_no.get(name.value.field):
            found, at = [*found, name], name.end
    before = _slot_names(sentence, (signal.start - 4, signal.start))[-1:]
    if (
        not found
        and before
        and sentence.ends_phrase(signal.end)
        and not sentence.marked("any", within=(signal.start, signal.end))
    ):
        return before if sentence.only(["links"], before[0].end, signal.start) else []
    return found


def _named_around(signal: Match[str], sentence: Sentence) -> list[Match[Term]]:
    """`the price doesn't matter`, `I don't care about area, price or food`, `as for food, whatever works`."""
    start, end = sentence.clause(signal.start)
    if asking := sentence.said("ask", within=(signal.end + 2, end)):
        end = asking[0].start if sentence.is_a("requesters", asking[0].start) else end
    names = _slot_names(sentence, (start, end))
    for name in _slot_names(sentence, (end, sentence.full_stops(signal.start)[1])) if names else ():
        if names[-1].start > signal.start and sentence.only(
            ["or", "and", "links"], names[-1].end, name.start
        ):
            names.append(name)
    if not names and start:
        topic = sentence.clause(start - 1)
        if topic[1] - topic[0] < 7 and not sentence.said("ask", within=(topic[0], topic[0] + 1)):
            return _slot_names(sentence, topic)
    return names


def _unnamed(signal: Match[str], vague: bool, sentence: Sentence) -> list[str]:
    context, (start, end) = sentence.context, sentence.clause(signal.start)
    if sentence.is_a("existentials", signal.start - 1):  # is there anywhere that...
        return []
    if typed := sentence.marked("any", within=(signal.start, signal.end)):
        slots = [term for term in typed if isinstance(term.value.field, Slot)]
        if slots and (sentence.ends_phrase(signal.end) or slots[0].value.field.name in context.topics):
            return [sentence.nearest(slots).value.field.name]
    following = sentence.mentioned((signal.end, min(signal.end + 3, end)))
    if following and (vague or not context.topics or following[0].field.name in context.topics):
        return []  # `any thai`, `I don't mind thai`
    if (
        context.topics
        and not sentence.marked("degree")
        and sentence.only(["courtesies"], 0, signal.start)
        and not sentence.is_asking(signal.start)
    ):
        return context.topics
    if vague and sentence.said_after(signal.end, "less", "more"):
        return []
    if (
        vague
        and (sentence.mentioned((start, end)) or sentence.is_asking(signal.start))
        and not context.topics
    ):
        return []
    if (
        vague
        and sentence.said("not", "no", within=(max(start, signal.start - 3), signal.start))
        and not sentence.said_before(signal.start, "no")
    ):
        return []
    if vague and not (
        sentence.ends_phrase(signal.end)
        or sentence.is_a("sorts", signal.end)
        or sentence.marked("part", within=(signal.end, signal.end + 1))
    ):
        return []
    if vague and not context.topics and not all(map(sentence.ends_phrase, range(start, signal.start))):
        return []
    return context.topics or [""]
