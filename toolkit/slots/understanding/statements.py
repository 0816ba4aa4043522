"""The acts for the values that were said: wishes, exclusions, fallbacks, checks and choices."""

from collections.abc import Iterator
from itertools import combinations, product

from dialoom.acts import DONTCARE, Act, Item
from dialoom.slots.ontology import Field, Mode, Slot, fold
from dialoom.slots.understanding.context import Context
from dialoom.slots.understanding.roles import corrects
from dialoom.slots.understanding.sentence import Finding, Mention, Sentence, Stance, may_stay_open, sure
from dialoom.slots.understanding.words import small
from dialoom.slots.wishes import LAST_MINUTE, Wish, read_bounds, write_bounds

UNCUED = 0.6  # the score of a value that suits another slot just as well
OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def statements(sentence: Sentence) -> Iterator[Finding]:
    for mention in sentence.mentions:
        if mention.stance is Stance.REFUSED:
            _turn_round(mention, sentence)
    picked = _picked(sentence)
    if picked:
        items = tuple(Item(mention.field.name, mention.value) for mention in picked)
        if sentence.is_a("other", picked[0].first - 1):
            items += (Item("position", "other"),)
        yield [(Act("choose", items), min(sum(score for _, score in m.readings) for m in picked))]
    for told in dict.fromkeys(mention.field for mention in sentence.mentions):
        mentions = [m for m in sentence.mentions if m.field is told and m not in picked]
        if any(not mention.readings for mention in mentions):  # the 30th of February
            said = next(mention for mention in mentions if not mention.readings)
            yield sure("unknown", Item(told.name, sentence.quote(said.start, said.end)))
        elif told is told.part.key:
            yield from _about_rows(mentions, sentence)
        else:
            yield from _about_field(told, mentions, sentence)
    if sentence.said("swap") and not sentence.mentions:
        yield from _swapped(sentence.context)
    if not sentence.mentions and any(sentence.ends_phrase(s.end) for s in sentence.said("having_it")):
        yield from _lacked(sentence)


def _lacked(sentence: Sentence) -> Iterator[Finding]:
    """`one that does`, after the answer that the offer has no wifi."""
    told = {item for act in sentence.context.system for item in act.items}
    lacks = [
        Item(slot.name, yes)
        for slot, (yes, no) in sentence.lexicon.yes_no.items()
        if Item(slot.name, no) in told
    ]
    if len(lacks) == 1:
        yield sure("inform", *lacks)


def _swapped(context: Context) -> Iterator[Finding]:
    """`the other way round`, of two slots that can take each other's values."""
    held = [
        (slot, value) for slot in context.part.asked for value in context.wishes.get(slot.name, Wish()).among
    ]
    for (one, first), (other, second) in combinations(held, 2):
        if (
            one is not other
            and not one.yes_no
            and fold(first) in other.spellings
            and fold(second) in one.spellings
        ):
            yield sure("inform", Item(one.name, second), Item(other.name, first))
            return


def _picked(sentence: Sentence) -> list[Mention]:
    """The values that point at a row on offer: `I'll take the KLM`, `the 7:40`."""
    context = sentence.context
    if not context.offering or sentence.said("alternatives", "count"):
        return []
    here = (m for m in sentence.mentions if m.field.part is context.part and m.readings)
    wanted, taking = [m for m in here if m.stance is Stance.WANTED], bool(sentence.said("take"))
    slots = [m for m in wanted if isinstance(m.field, Slot)]
    others = [m for m in wanted if m not in slots and len(m.values) == 1]
    told = [m for m in others if taking or m.field is not context.part.key]
    pointed = [m for m in slots if m.field.column and _points_at_row(m, taking or bool(told), sentence)]
    if any(m not in pointed and not context.holds(m.field, m.value) for m in slots):
        return told  # a new wish comes before any choice among the old matches
    return [m for m in wanted if m in told or m in pointed]


def _points_at_row(mention: Mention, choosing: bool, sentence: Sentence) -> bool:
    context, told = sentence.context, mention.field
    wish = None if told.type == "choice" else read_bounds(mention.value, told.type, context.today)
    exact = wish.low if wish and wish.exact else None
    on_offer = mention.value in context.offered_cells(told) or exact in context.offered_measures(told)
    definite = sentence.is_a("the", mention.start - 1) and not mention.lead
    if told.type == "time" and exact is not None:
        return on_offer or definite or bool(sentence.said("take"))
    the_one = context.part.mode is Mode.BOOKING and definite and sentence.is_a("one", mention.end)
    return on_offer and (choosing or the_one)


def _turn_round(mention: Mention, sentence: Sentence) -> None:
    """`not before 9` and `no wifi` are wishes for the opposite."""
    told, readings = mention.field, []
    for value, score in mention.readings:
        sign = value[:2].rstrip("0123456789-.") if told.type != "choice" else ""
        wish = read_bounds(value, told.type, sentence.context.today) if told.type == "time" else None
        if yes_no := sentence.lexicon.yes_no.get(told):
            readings.append((yes_no[value == yes_no[0]], score))
        elif sign in OPPOSITES:
            opposite = OPPOSITES[sign][0] + "=" if told.type == "time" else OPPOSITES[sign]
            readings.append((opposite + value.removeprefix(sign), score))
        elif wish and not wish.exact and (wish.high <= LAST_MINUTE / 2 + 1 or wish.high == LAST_MINUTE):
            first, _, last = value.partition("-")
            readings.append((f"<={first}" if wish.high == LAST_MINUTE else f">={last}", score))
    if readings:
        mention.options[0] = mention.options[0]._replace(readings=readings)
        mention.stance = Stance.WANTED


def _about_rows(mentions: list[Mention], sentence: Sentence) -> Iterator[Finding]:
    for mention in mentions[-1:]:
        if mention.stance is Stance.REFUSED:
            yield sure("reqalts")
        elif mention.stance is not Stance.PASSING:
            yield _each("inform", mention.field, mention.readings)


def _about_field(told: Field, mentions: list[Mention], sentence: Sentence) -> Iterator[Finding]:
    context = sentence.context
    by_stance = {stance: [m for m in mentions if m.stance is stance] for stance in Stance}
    for mention in by_stance[Stance.QUERIED]:
        yield _each("confirm", told, mention.readings)
    if wanted := by_stance[Stance.WANTED]:
        yield from _wish(told, wanted, sentence)
        yield from (_each("fallback", told, mention.readings) for mention in by_stance[Stance.FALLBACK])
    elif by_stance[Stance.NEEDLESS]:
        yes_no, free = sentence.lexicon.yes_no.get(told), may_stay_open(told)
        if yes_no or free:
            yield sure("inform", Item(told.name, yes_no[1] if yes_no and not free else DONTCARE))
        else:
            yield _each("deny", told, by_stance[Stance.NEEDLESS][0].readings[:1])
    elif refused := by_stance[Stance.REFUSED]:
        misheard = refused[0].value in context.checked.get(told.name, ()) and len(refused) == 1
        if misheard or told.type != "choice":
            yield _each("deny", told, refused[0].readings[:1])
        else:
            items = tuple(
                dict.fromkeys(Item(told.name, value, True) for mention in refused for value in mention.values)
            )
            yield [(Act("inform", items), min(mention.readings[0][1] for mention in refused))]
    elif lacking := [m for m in by_stance[Stance.FALLBACK] if not context.holds(told, m.value)]:
        yield _each("inform", told, lacking[0].readings)


def _wish(told: Field, mentions: list[Mention], sentence: Sentence) -> Iterator[Finding]:
    """One wish from all that was said for a field."""
    context, heads = sentence.context, [m for m in mentions if m.follows not in mentions]
    best = heads[0]
    readings = best.readings
    for later in heads[1:]:
        corrected = corrects(best, later, sentence)
        if not corrected and (both := _intersection(told, readings, later.readings, sentence)):
            readings = both
        elif not corrected and _is_second_item(best, later, sentence):
            later.follows = best
        elif corrected or _weight(later) >= _weight(best):
            best, readings = later, later.readings
    if told.part.is_gate and context.holds(told, readings[0][0]):
        return
    listed = [best]
    listed += (m for m in mentions if m.follows in listed and m.value not in [each.value for each in listed])
    items = tuple(Item(told.name, value) for mention in listed for value in mention.values)
    # `make one of them large`, and `no mushroom`, which may lack a comma or leave mushroom out
    if (sentence.said("some_of_them") or _may_leave_out(best, sentence)) and not told.column:
        held = (Item(told.name, value) for value in context.wishes.get(told.name, Wish()).among)
        items = tuple(dict.fromkeys([*held, *items]))
    if len(items) > 1 and told.type == "choice" and told.column:
        yield [(Act("inform", items), min(mention.readings[0][1] for mention in listed))]
    elif len(items) > 1 and (
        told.type == "choice" or _counts_items(listed, sentence)
    ):  # a form takes one value
        yield sure("ambiguous", *items)
    elif best.rivals and all(slot.name in context.wishes for slot in (told, *best.rivals)):
        yield sure("ambiguous", *(Item(slot.name, best.value) for slot in (told, *best.rivals)))
    else:
        yield _each(
            "inform", told, [(value, score * (UNCUED if best.rivals else 1)) for value, score in readings]
        )
        yield from (_each("fallback", told, mention.readings) for mention in listed[1:2])
    yield from _implied_source(best, sentence)
    for gate in told.part.gates if not told.part.is_gate and told.part.name != context.part.name else ():
        if (
            gate.name not in context.wishes
            and all(m.field is not gate for m in sentence.mentions)
            and best.support
        ):
            yield sure("inform", Item(gate.name, gate.values[0]))


def _may_leave_out(mention: Mention, sentence: Sentence) -> bool:
    is_ingredient = not small("ingredients").isdisjoint(mention.field.label.split())
    return is_ingredient and sentence.is_a("no", mention.start - 1)


def _implied_source(mention: Mention, sentence: Sentence) -> Iterator[Finding]:
    """`a hotel in Rome` also tells where the flight goes, if the hotel's city would come from there."""
    told, context = mention.field, sentence.context
    source = sentence.lexicon.ontology.slots.get(getattr(told.spec, "default", None) or "")
    if (
        source
        and source in context.part.asked
        and source.name not in context.wishes
        and fold(mention.value) in source.spellings
        and not any(
            m.field is source or (m is not mention and m.value == mention.value) for m in sentence.mentions
        )
    ):
        yield _each("inform", source, mention.readings)


def _is_second_item(early: Mention, late: Mention, sentence: Sentence) -> bool:
    """`a large one and a small one` is no correction, and a form must ask which."""
    joined = any(sentence.is_a("and", at) for at in range(early.end, late.start))
    named = early.field.type == "choice" and len(late.options) == 1
    return joined and not early.field.column and (named or _counts_items([early, late], sentence))


def _counts_items(mentions: list[Mention], sentence: Sentence) -> bool:
    """`one large and two small`."""
    return all(
        m.field.type == "number" and sentence.marked("value", within=(m.end, m.end + 1)) for m in mentions
    )


def _weight(mention: Mention) -> tuple[float, bool]:
    return round(mention.readings[0][1], 1), mention.support > 1 and len(mention.options) > 1


def _intersection(
    told: Field, early: list[tuple[str, float]], late: list[tuple[str, float]], sentence: Sentence
) -> list[tuple[str, float]]:
    """What `after 7` and `before 9` allow together."""
    today, both = sentence.context.today, []
    for (first, first_score), (second, second_score) in product(early, late) if told.type != "choice" else ():
        one, other = read_bounds(first, told.type, today), read_bounds(second, told.type, today)
        if one and other and (low := max(one.low, other.low)) <= (high := min(one.high, other.high)):
            both.append(
                (write_bounds(Wish(low=low, high=high), told.type, today), first_score * second_score)
            )
    if len(both) > 2:  # one end in the morning and the other at night is the least likely reading
        both = [both[0], both[-1]]
    return [(value, score / sum(score for _, score in both)) for value, score in both]


def _each(act: str, told: Field, readings: list[tuple[str, float]]) -> Finding:
    if (
        act == "inform"
        and len(readings) > 1
        and readings[0][1] == readings[1][1]
        and told is not told.part.key
    ):
        tied = [value for value, score in readings if score == readings[0][1]]
        return sure("ambiguous", *(Item(told.name, value) for value in tied))
    return [(Act(act, (Item(told.name, value),)), score) for value, score in readings]
