"""Yes, no, hello, thanks and goodbye, read beside whatever else the line says."""

from collections.abc import Iterator, Sequence

from dialoom.acts import DONTCARE, Act, Item
from dialoom.language.english import word_set
from dialoom.language.matching import Match
from dialoom.slots.ontology import Mode, Slot
from dialoom.slots.understanding.sentence import Finding, Sentence, may_stay_open, sure
from dialoom.slots.understanding.words import phrases

UNSURE = 0.7  # that `I don't know` leaves a slot open


def replies(sentence: Sentence, acts: Sequence[Act]) -> Iterator[Finding]:
    """`acts` are those found so far."""
    context = sentence.context
    if not acts and (leaving := _giving_up(sentence)):
        yield leaving
        return
    if context.wishes and phrases("short_answers").get(sentence.gist) == "rethink":
        yield sure("change")
        return
    said = {signal.value for signal in sentence.signals if signal.start not in sentence.spent}
    # thanks, that's it
    enough = "enough" in said and said & {"thanks", "no"} and context.part.mode is Mode.SEARCH
    answer = None if enough else _answer(sentence, acts)
    yield from _as_wishes(answer, said, acts, sentence) or ([sure(answer)] if answer else [])
    if acts:
        return
    if "hello" in said:
        yield sure("hello")
    if "thanks" in said and answer != "negate":
        yield sure("thankyou")
    # `Yes, that's all` agrees to what was read back, and `no, that's all` answers a question.
    agrees = answer == "choose" or (answer == "affirm" and context.checked)
    declines = answer == "negate" and context.asked and _awaits_yes_or_no(sentence) and not context.offering
    if ("bye" in said or enough) and not (agrees or declines):
        yield sure("bye")
    elif "wait" in said and not answer:
        yield sure("wait")


def role_named(sentence: Sentence) -> Finding:
    """The answer to "Is York the origin or the destination?", by a word of one slot's name or a cue."""
    sides = {item.slot: item for act in sentence.context.system if act.type == "select" for item in act.items}
    slots = [slot for name, slot in sentence.lexicon.ontology.slots.items() if name in sides]
    if len(slots) < 2 or sentence.mentions or sentence.said("not", "no"):
        return []
    cued = {told for at in range(len(sentence)) for told, _ in sentence.cues_ending(at)}
    words = {
        slot: {word for name in sentence.lexicon.nature[slot].names for word in name.split()}
        for slot in slots
    }
    telling = set(sentence.tokens) - set.intersection(*words.values()) - word_set("function_words")
    meant = [slot for slot in slots if words[slot] & telling] or [slot for slot in slots if slot in cued]
    return sure("inform", sides[meant[0].name]) if len(meant) == 1 else []


def _giving_up(sentence: Sentence) -> Finding:
    """`forget it` leaves an optional part, or else a dialogue in which nothing is agreed yet."""
    part = sentence.context.part
    if sentence.gist not in phrases("giving_up") or part.mode not in (Mode.FORM, Mode.BOOKING):
        return []
    if part.gates:
        return sure("inform", Item(part.gates[-1].name, part.gates[-1].values[1]))
    return [] if part.index else sure("bye")


def _as_wishes(answer: str | None, said: set[str], acts: Sequence[Act], sentence: Sentence) -> list[Finding]:
    """What a no, or an `I don't know`, tells of a slot that takes neither: "Any area in mind?" "No."."""
    context, lexicon = sentence.context, sentence.lexicon
    asked = [slot for slot in map(lexicon.ontology.slots.get, context.asked) if slot]
    short = None if acts else phrases("short_answers").get(sentence.gist)
    declined = answer == "negate" or short == "no"
    if declined and not context.checked:
        choices = [slot for slot in asked if not slot.yes_no]
        if choices and (none := lexicon.nature[choices[0]].none):
            return [sure("inform", Item(choices[0].name, none))]
        if not said & {"bye", "thanks"} and all(item.value != DONTCARE for act in acts for item in act.items):
            return [_left_open(slot) for slot in choices if may_stay_open(slot)]
    # "Maybe a curry" only softens what follows.
    hedges = any(s.start + 1 == s.end < sentence.clause(s.start)[1] for s in sentence.said("unsure"))
    if "unsure" not in (*said, short) or acts or answer or hedges:
        return []
    if asked:
        return [_left_open(asked[0]) if may_stay_open(asked[0]) else sure("options", Item(asked[0].name))]
    browsing = context.part.mode == Mode.SEARCH and not (context.checked or context.offered)
    return [sure("inform", Item("", DONTCARE))] if browsing else []


def _left_open(slot: Slot) -> Finding:
    return [(Act("inform", (Item(slot.name, DONTCARE),)), UNSURE)]


def _awaits_yes_or_no(sentence: Sentence) -> bool:
    context, slots = sentence.context, sentence.lexicon.ontology.slots
    if context.asked:
        return context.system_did("select") or any(
            name in slots and slots[name].yes_no for name in context.asked
        )
    return bool(context.checked) or context.offering or context.system_did("reqmore")


def _answer(sentence: Sentence, acts: Sequence[Act]) -> str | None:
    """`affirm`, `negate`, `choose` or `ack`, if the line says one apart from its other acts."""
    context = sentence.context
    said = {s.value for s in sentence.signals if s.start not in sentence.spent and _stands_apart(s, sentence)}
    stating = (act for act in acts if act.type in ("inform", "deny", "change", "ambiguous", "unknown"))
    stated = [item for act in stating for item in act.items]
    touched = [item for item in stated if item.slot in context.checked or item.slot in context.asked]
    changed = any(item.value not in context.checked.get(item.slot, ()) for item in touched)
    if changed or any(act.type in ("choose", "rank") for act in acts):
        return None
    takes = any(not _is_in_a_question(signal, sentence) for signal in sentence.said("take")[:1])
    if takes and not stated and not sentence.said("not", "alternatives", "plain"):
        if context.offering and not context.checked:
            return "choose"
        said.add("fine")
    awaited = not acts and _awaits_yes_or_no(sentence)
    if awaited and (short := phrases("short_answers").get(sentence.gist)) in ("yes", "no"):
        return "affirm" if short == "yes" else "negate"
    if "no" in said:
        return None if touched else "negate"
    if "yes" in said or (not touched and _takes_up_suggestion(sentence, acts)):
        return "affirm"
    if not acts and said & {"fine", "ack", "why_not"}:
        return "affirm" if awaited and not context.system_did("reqmore") else "ack"
    refuses = sentence.said("not", "needless", "rejected") and not (
        sentence.said("bye") or sentence.marked("label")
    )
    return "negate" if awaited and refuses and len(sentence) < 10 else None


def _is_in_a_question(signal: Match[str], sentence: Sentence) -> bool:
    """People leave the mark off `where can I buy it`."""
    return sentence.is_asking(signal.start) or sentence.is_a("wh", sentence.clause(signal.start)[0])


def _takes_up_suggestion(sentence: Sentence, acts: Sequence[Act]) -> bool:
    """ "There is no Welsh. Would Thai do?" "What's the address?"."""
    context = sentence.context
    held = (context.wishes[slot].among for slot in context.checked if slot in context.wishes)
    values = {value for values in context.checked.values() for value in values}
    suggested = context.system_did("confirm") and any(among and values.isdisjoint(among) for among in held)
    return suggested and (any(act.type == "request" for act in acts) or bool(sentence.said("thanks")))


def _stands_apart(signal: Match[str], sentence: Sentence) -> bool:
    """`right` and `sure` are answers only at the edge of a clause: not in `the right size`."""
    start, end = sentence.clause(signal.start)
    small = {at for other in sentence.signals for at in range(other.start, other.end)}
    opens = all(
        at in small or sentence.is_a("courtesies", at) or sentence.is_a("openers", at)
        for at in range(start, signal.start)
    )
    if sentence.said("not", within=(max(start, signal.start - 2), signal.start)):
        return False
    between_values = sentence.mentioned((0, signal.start)) and sentence.mentioned((signal.end, len(sentence)))
    if signal.value == "no" and between_values:
        return False  # thai, no wait, greek
    if signal.value in ("yes", "no"):
        return opens or signal.end == end
    complete = sentence.ends_phrase(signal.end) or signal.end - signal.start > 2  # that will do nicely
    return complete and (opens or signal.value == "fine")
