"""`I don't mind`, `any area`, `whenever`: which slots the person leaves open."""

from collections.abc import Iterator

from dialoom.acts import DONTCARE, Item
from dialoom.language.matching import Match
from dialoom.slots.ontology import Slot
from dialoom.slots.understanding.lexicon import Term
from dialoom.slots.understanding.sentence import Finding, Sentence, Span, by_span, may_stay_open, sure


def indifference(sentence: Sentence) -> Iterator[Finding]:
    """Comes before `statements`, because `wifi doesn't matter` takes the mention of wifi away."""
    open_slots: list[str] = []
    for signal in sentence.said("dontcare", "needless", "unwanted"):
        vague = signal.end - signal.start == 1 and sentence.is_a("vague", signal.start)
        if vague and signal.start in sentence.spent:  # any brand but Dell
            continue
        if (
            vague
            and sentence.is_a("quantifiers", signal.start)
            and sentence.is_a("partitives", signal.start - 1)
        ):
            continue  # the price of both
        names = _named_after_any(signal, sentence) if vague else _named_around(signal, sentence)
        if signal.value != "dontcare":  # `I don't need wifi` is a stance, and `skip the area` is for here
            names = [name for name in names if not sentence.lexicon.yes_no.get(name.value.field)]
        for name in names:
            sentence.spent.update(range(name.start, name.end))
            sentence.mentions = [m for m in sentence.mentions if m.start != name.start]
            open_slots.append(name.value.field.name)
        if not names and signal.value == "dontcare":
            open_slots += _unnamed(signal, vague, sentence)
    for name in _slot_names(sentence, (0, len(sentence))):
        if _is_widened(name, sentence):
            sentence.spent.update(range(name.start - 2, name.end))
            open_slots.append(name.value.field.name)
    given = {mention.field.name for mention in sentence.mentions}
    for slot in dict.fromkeys(open_slots):
        if slot not in given and (slot or (not given and set(open_slots) == {""})):
            yield sure("inform", Item(slot, DONTCARE))


def _is_widened(name: Match[Term], sentence: Sentence) -> bool:
    """`is there one in any other area?`, `another area is fine`."""
    lead = name.start - 2 - sentence.is_a("vague", name.start - 2)
    accepted = sentence.said_after(name.end, "accepted")
    return sentence.is_a("other", name.start - 1) and (accepted or sentence.is_a("places", lead))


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
    found: list[Match[Term]] = []
    for name in _slot_names(sentence, (signal.end, sentence.clause(signal.start)[1])):
        between = (["sorts", "or", "and"], found[-1].end) if found else (["sorts"], signal.end)
        # `any wifi?` asks for it, and `any wifi` does not.
        asking = sentence.is_asking(name.start) or sentence.said(
            "verify", "not", "needless", "no", within=(0, name.start)
        )
        asks = (
            name.value.field in sentence.lexicon.yes_no
            and asking
            and not sentence.said_after(name.end, "accepted")
        )
        if sentence.only(*between, name.start) and not asks:
            found.append(name)
    if (
        found
        or not sentence.ends_phrase(signal.end)
        or sentence.marked("any", within=(signal.start, signal.end))
    ):
        return found
    before = _slot_names(sentence, (signal.start - 4, signal.start))[-1:]
    return [name for name in before if sentence.only(["links"], name.end, signal.start)]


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
    context, end = sentence.context, sentence.clause(signal.start)[1]
    if sentence.is_a("existentials", signal.start - 1):  # is there anywhere that...
        return []
    if sentence.said("the_rest", within=sentence.clause(signal.start)):
        return [s.name for s in context.part.asked if may_stay_open(s) and s.name not in context.wishes] or [
            ""
        ]
    if typed := sentence.marked("any", within=(signal.start, signal.end)):
        slots = [term for term in typed if isinstance(term.value.field, Slot)]
        if slots and (sentence.ends_phrase(signal.end) or slots[0].value.field.name in context.topics):
            return [sentence.nearest(slots).value.field.name]
    following = sentence.mentioned((signal.end, min(signal.end + 3, end)))
    if following and (vague or not context.topics or following[0].field.name in context.topics):
        return []  # `any thai`, `I don't mind thai`
    opens = sentence.only(["courtesies"], 0, signal.start) and not sentence.is_asking(signal.start)
    if context.topics and opens and not sentence.marked("degree"):
        return context.topics
    return [] if vague and _is_a_plain_word(signal, sentence) else context.topics or [""]


def _is_a_plain_word(signal: Match[str], sentence: Sentence) -> bool:
    """`anything cheaper`, `not anywhere` and `any ideas` leave nothing open."""
    start, end = sentence.clause(signal.start)
    negations = sentence.said("not", "no", within=(max(start, signal.start - 3), signal.start))
    if sentence.said_after(signal.end, "less", "more") or (
        negations and not sentence.said_before(signal.start, "no")
    ):
        return True
    general = sentence.is_a("sorts", signal.end) or sentence.marked(
        "part", within=(signal.end, signal.end + 1)
    )
    if not (general or sentence.ends_phrase(signal.end)):
        return True
    if sentence.is_a("agents", signal.end):
        return True
    in_a_request = (
        sentence.mentioned((start, end))
        or sentence.is_asking(signal.start)
        or not all(map(sentence.ends_phrase, range(start, signal.start)))
    )
    return bool(in_a_request) and not sentence.context.topics
