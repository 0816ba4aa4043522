"""Yes, no, hello, thanks and goodbye, read beside whatever else the line says."""

from collections.abc import Iterator, Sequence

from dialoom.acts import DONTCARE, Act, Item
from dialoom.language.matching import Match
from dialoom.slots.understanding.lexicon import none_value
from dialoom.slots.understanding.sentence import Finding, Sentence, sure
from dialoom.slots.understanding.words import phrases

UNSURE = 0.7  # that `I don't know` leaves a slot open


def replies(sentence: Sentence, acts: Sequence[Act]) -> Iterator[Finding]:
    """`acts` are those found so far."""
    context = sentence.context
    said = {signal.value for signal in sentence.signals if signal.start not in sentence.spent}
    answer = _answer(sentence, acts)
    free = [
        s
        for s in map(sentence.lexicon.ontology.slots.get, context.asked)
        if s and s.spec.any and s.column and not s.yes_no
    ]
    declined = answer == "negate" or (not acts and phrases("short_answers").get(sentence.gist) == "no")
    asked = filter(None, map(sentence.lexicon.ontology.slots.get, context.asked[:1]))
    nones = [Item(slot.name, none) for slot in asked if not slot.yes_no and (none := none_value(slot))]
    if declined and nones and not context.checked:
        yield sure("inform", *nones)
    elif (
        declined and free and not (context.checked or {"bye", "thanks"} & said)
    ):  # "Any part of town in mind?" "No."
        yield from ([(Act("inform", (Item(slot.name, DONTCARE),)), UNSURE)] for slot in free)
    elif answer:
        yield sure(answer)
    elif "unsure" in said and not acts:
        for slot in filter(None, map(sentence.lexicon.ontology.slots.get, context.asked[:1])):
            open_to_any = slot.spec.any and slot.column
            yield (
                [(Act("inform", (Item(slot.name, DONTCARE),)), UNSURE)]
                if open_to_any
                else sure("options", Item(slot.name))
            )
    if "hello" in said and not acts:
        yield sure("hello")
    if "thanks" in said and not acts and answer != "negate":
        yield sure("thankyou")
    # `Yes, that's all` agrees to what was read back, and a question is no goodbye.
    if "bye" in said and not acts and not (answer == "choose" or (answer == "affirm" and context.checked)):
        if not (
            answer == "negate" and _awaits_yes_or_no(sentence) and not context.offering and context.asked
        ):
            yield sure("bye")


def _awaits_yes_or_no(sentence: Sentence) -> bool:
    context, slots = sentence.context, sentence.lexicon.ontology.slots
    yes_no = any(name in slots and slots[name].yes_no for name in context.asked)
    return (
        yes_no
        or context.system_did("select")
        or (
            not context.asked and (bool(context.checked) or context.offering or context.system_did("reqmore"))
        )
    )


def _answer(sentence: Sentence, acts: Sequence[Act]) -> str | None:
    context = sentence.context
    signals = [s for s in sentence.signals if s.start not in sentence.spent and _stands_apart(s, sentence)]
    said = [signal.value for signal in signals]
    stated = [
        item
        for act in acts
        if act.type in ("inform", "deny", "change", "ambiguous", "unknown")
        for item in act.items
    ]
    touched = [item for item in stated if item.slot in context.checked or item.slot in context.asked]
    changed = any(item.value not in context.checked.get(item.slot, ()) for item in touched)
    if any(act.type in ("choose", "rank") for act in acts) or changed:
        return None
    if (
        sentence.said("take")
        and not stated
        and not sentence.said("not", "alternatives", "plain")
        and not sentence.is_asking(sentence.said("take")[0].start)
    ):
        if context.offering and not context.checked:
            return "choose"
        said.append("fine")
    if not acts and _awaits_yes_or_no(sentence) and (short := phrases("short_answers").get(sentence.gist)):
        return "affirm" if short == "yes" else "negate"
    if "no" in said and not touched:
        return "negate"
    if "yes" in said and "no" not in said:
        return "affirm"
    if not acts and {"fine", "ack", "why_not"}.intersection(said):
        return "affirm" if _awaits_yes_or_no(sentence) and not context.system_did("reqmore") else "ack"
    if (
        not acts
        and _awaits_yes_or_no(sentence)
        and sentence.said("not", "needless", "rejected")
        and not sentence.said("bye")
    ):
        return "negate" if len(sentence) < 10 else None
    return None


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
    if (
        signal.value == "no"
        and sentence.mentioned((0, signal.start))
        and sentence.mentioned((signal.end, len(sentence)))
    ):
        return False  # thai, no wait, greek
    if signal.value in ("yes", "no"):
        return opens or signal.end == end
    return sentence.ends_phrase(signal.end) and (opens or signal.value == "fine")
