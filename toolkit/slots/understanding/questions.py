"""Questions about an offer, and requests to move through, rank, count or list the matches."""

import math
from collections.abc import Iterator

from dialoom.acts import Act, Item
from dialoom.language.dates import find_dates
from dialoom.language.english import english
from dialoom.language.matching import INFLECTED, Match
from dialoom.slots.ontology import Field, Slot
from dialoom.slots.understanding.lexicon import Term
from dialoom.slots.understanding.sentence import Finding, Sentence, Stance, by_span, covered, sure
from dialoom.slots.understanding.words import phrases
from dialoom.slots.wishes import Wish, write_bounds

MOST_DETAILS = 5
LONGEST_POSITION = 8  # tokens
DOWNWARD = ("least", "less", "low")


def questions(sentence: Sentence) -> Iterator[Finding]:
    sentence.spent |= {at for m in sentence.mentions for at in range(m.first, m.last)}
    yield from _positions(sentence)
    yield from _comparisons(sentence)
    about_fields = list(_about_fields(sentence))
    yield from about_fields
    if about_fields and _asks_about_a_day(sentence):
        yield sure("untold")
    free = [signal.value for signal in sentence.signals if signal.start not in sentence.spent]
    topics = [name for name in sentence.context.asked if name in sentence.lexicon.ontology.slots]
    if "details" in free and not about_fields and not sentence.said("needless", "not", "bye", "thanks"):
        details = sentence.context.part.info or (
            sentence.context.part.asked if sentence.context.offering else []
        )
        yield from (sure("request", Item(told.name)) for told in details[:MOST_DETAILS])
    if "recap" in free and not about_fields:
        yield sure("recap")
        return
    for part in _parts_to_change(sentence) if not about_fields else ():
        yield sure("change", Item("part", part))
        return
    about_slot = topics and not sentence.mentions
    if "count" in free and not about_fields:
        yield sure("count")
    elif "list" in free and not about_fields:
        yield sure("options", Item(topics[0])) if about_slot else sure("list")
    elif _wants_others(free, sentence) and not (about_fields and sentence.said("verify")):
        yield (
            sure("options", Item(topics[0]))
            if about_slot and not sentence.context.offering
            else sure("reqalts")
        )


def _asks_about_a_day(sentence: Sentence) -> bool:
    """`is it open on Sundays?` is not answered by an opening time alone."""
    if not (sentence.context.offering and sentence.said("verify")):
        return False
    dated = any(nature.type == "date" or nature.weekdays for nature in sentence.lexicon.nature.values())
    return not dated and any(not said.doubtful for said in find_dates(sentence.tokens))


def _parts_to_change(sentence: Sentence) -> Iterator[str]:
    """`change the flight`, of a part that is over, with nothing said of what it should become."""
    for name in sentence.marked("part"):
        part = name.value.field.part
        changing = sentence.said("change", within=(name.start - 3, name.start))
        if (
            changing
            and part.index < sentence.context.part.index
            and all(m.field.part.is_gate for m in sentence.mentions)
        ):
            yield part.name


def _wants_others(free: list[str], sentence: Sentence) -> bool:
    """Not so in `I don't need anything else` and `anywhere else is fine`."""
    if "alternatives" not in free:
        return phrases("short_answers").get(sentence.gist) == "others" and not sentence.mentions
    signal = sentence.said("alternatives")[0]
    declined = sentence.said("not", "needless", within=(sentence.clause(signal.start)[0], signal.start))
    return not (declined or (sentence.mentions and sentence.said_after(signal.end, "accepted")))


def _positions(sentence: Sentence) -> Iterator[Finding]:
    """`the second one`: of the rows on offer, or of the values that the system set side by side."""
    context, known = sentence.context, phrases("positions")
    for start in range(len(sentence)):
        for end in range(min(start + LONGEST_POSITION, len(sentence)), start, -1):
            said = " ".join(sentence.tokens[start:end])
            position = known.get(f"the {said}" if said == sentence.gist and said not in known else said)
            if not position or start in sentence.spent or end - 1 in sentence.spent:
                continue
            if sentence.said("count", within=(start, end)):  # is that the last one?
                continue
            if not (sentence.is_a("ones", end - 1) or sentence.ends_phrase(end) or context.offering):
                continue
            sentence.spent.update(range(start, end))
            sides = [
                item
                for act in context.system
                if act.type in ("select", "options")
                for item in act.items
                if item.value
            ]
            index = int(position) - 1 if position.isdigit() else -1
            if sentence.said("not", within=(sentence.clause(start)[0], start)):
                yield sure("reqalts")
            elif index < len(sides) > 0:
                yield sure("inform", sides[index])
            else:
                yield sure("choose", Item("position", position))
            return


def _comparisons(sentence: Sentence) -> Iterator[Finding]:
    """`the cheapest`, `anything later?`, `the highest rating`."""
    labels = by_span(sentence.marked("label"))
    for signal in sentence.said("least", "less", "more", "most"):
        for rivals in labels:
            name = sentence.nearest(rivals)
            trails = name.end + sentence.is_a("the", name.end) == signal.start  # which costs least?
            if (
                (name.start == signal.end or (trails and sentence.clause(signal.start)[1] == signal.end))
                and sentence.spent.isdisjoint((name.start, signal.start))
                and _is_ordered(name.value.field, sentence)
            ):
                sentence.spent |= covered([name]) | covered([signal])
                yield from _compare(name.value.field, signal.value, signal.start, sentence)
    for name in map(sentence.nearest, labels):  # which opens first?
        told, end = name.value.field, phrases("ends").get(sentence.word(name.end))
        choosing = sentence.is_a("which", sentence.clause(name.start)[0])
        if end and choosing and sentence.lexicon.nature[told].type in ("time", "date"):
            sentence.spent.update(range(name.start, name.end + 1))
            yield from _compare(told, end, name.start, sentence)
    for rivals in by_span(sentence.marked("degree")):
        clause = sentence.clause(rivals[0].start)
        named = [term for term in rivals if sentence.marked("label", within=clause, of=term.value.field)]
        term = sentence.nearest(
            [t for t in named or rivals if _is_ordered(t.value.field, sentence)] or rivals
        )
        told = term.value.field
        # `mornings are best` ranks no hotels.
        astray = told.part.name not in (sentence.context.part.name, sentence.focus(term.start))
        if term.start not in sentence.spent and _is_ordered(told, sentence) and not astray:
            sentence.spent.update(
                range(term.start, term.end), covered(sentence.marked("label", within=clause, of=told))
            )
            if term.value.value in ("least", "most") or all(m.field is not told for m in sentence.mentions):
                yield from _compare(told, term.value.value, term.start, sentence)


def _is_ordered(told: Field, sentence: Sentence) -> bool:
    return told.type != "choice" or bool(sentence.lexicon.nature[told].grades)


def _compare(told: Field, degree: str, at: int, sentence: Sentence) -> Iterator[Finding]:
    context, start = sentence.context, sentence.clause(at)[0]
    if sentence.said("verify", within=(start, at)):
        yield sure("request", Item(told.name))
        return
    refused = bool(sentence.said("not", within=(max(start, at - 4), at)))
    down = (degree in DOWNWARD) != (refused and not sentence.is_a("too", at))
    # `which is cheaper?` ranks those on offer, where `anything cheaper?` looks beyond them.
    stepping = degree in ("less", "more") and not (refused or sentence.is_a("which", start))
    if len(sides := context.checked.get(told.name, ())) > 1 and told.type in ("time", "date"):
        yield sure("inform", Item(told.name, min(sides) if down else max(sides)))
    elif sentence.lexicon.nature[told].grades:
        yield _along_grades(told, down, stepping, refused, sentence)
    elif (
        stepping
        and told.type != "date"
        and not math.isnan(now := [*context.offered_measures(told), math.nan][0])
    ):
        limit = ("<" if down else ">") + write_bounds(Wish.exactly(now), told.type, context.today)
        yield sure("inform" if isinstance(told, Slot) else "choose", Item(told.name, limit))
    elif told.column:
        yield sure("rank", Item(told.name, "least" if down else "most"))
    elif told.name in context.wishes:
        yield sure("change", Item(told.name))


def _along_grades(told: Field, down: bool, stepping: bool, refused: bool, sentence: Sentence) -> Finding:
    context, nature = sentence.context, sentence.lexicon.nature[told]
    grades = nature.grades[::-1] if down else nature.grades  # towards the end that is wanted
    present = [*context.offered_cells(told)[:1], *context.wishes.get(told.name, Wish()).among]
    now = next((grades.index(value) for value in present if value in grades), None)
    if refused and not nature.measures:
        return sure("inform", Item(told.name, grades[0], True))
    if stepping and now is not None:
        beyond = grades[now + 1 :] or grades[-1:]
        return sure("inform", *(Item(told.name, value) for value in (beyond if told.column else beyond[:1])))
    ranking = told.column and (nature.measures or (context.offering and not stepping))
    return sure("rank" if ranking else "inform", Item(told.name, grades[-1]))


def _about_fields(sentence: Sentence) -> Iterator[Finding]:
    """Fields that are named but given no value."""
    given = {
        m.field
        for m in sentence.mentions
        if m.stance is not Stance.PASSING and m.field is not m.field.part.key
    }
    groups = by_span(term for term in sentence.marked("label", "asked") if term.start not in sentence.spent)
    names = [
        sentence.nearest(rivals) for rivals in groups if not any(term.value.field in given for term in rivals)
    ]
    rows = [m for m in sentence.mentions if m.field is m.field.part.key and m.stance is Stance.WANTED]
    for name in names:
        if _gives_way(name, names, groups, sentence) or not (act := _act_on(name, names, sentence)):
            continue
        if act == "change":
            clause = sentence.clause(name.start)
            sentence.spent |= covered(sentence.said("change", "no", "alternatives", within=clause))
        of_row = act == "request" and name.value.field is not name.value.field.part.key
        row = [Item("name", mention.value) for mention in rows[-1:] if of_row]
        yield [(Act(act, (*row, Item(name.value.field.name))), 1 if name.score >= INFLECTED else name.score)]


def _gives_way(
    name: Match[Term], names: list[Match[Term]], groups: list[list[Match[Term]]], sentence: Sentence
) -> bool:
    """In `what time does it arrive` and `what type of food`, the second name is the one meant."""
    told = name.value.field
    for other in names:
        if other.start <= name.start or other.start >= sentence.clause(name.start)[1]:
            continue
        if other.value.field is told:  # how much per month
            continue
        if any(sentence.is_a(kind, at) for kind in ("and", "or") for at in range(name.end, other.start)):
            continue
        types, apart = {told.type, other.value.field.type}, other.start > name.end
        alike = types in ({"number"}, {"date"}, {"time"}, {"date", "time"})
        general = other.start - name.end < 5 and (
            name.value.kind == "asked" or sentence.is_a("sorts", name.start)
        )
        if (apart and (alike or general)) or (general and told.type != "choice"):
            return True
    return False


def _act_on(name: Match[Term], names: list[Match[Term]], sentence: Sentence) -> str | None:
    """`change`, `options` or `request`, for a field that is named with no value."""
    start, is_slot = sentence.clause(name.start)[0], isinstance(name.value.field, Slot)
    if is_slot and _is_to_change(name, sentence):
        return "change"
    if sentence.said("not", "needless", "unsure", within=(max(start, name.start - 4), name.start)):
        return None
    if sentence.is_a("articles", name.start - 1) and sentence.marked("part", within=(name.start, name.end)):
        return None  # `a class, please`, where a slot has the name of the thing
    lists = sentence.said("list", within=(start, name.start))
    if is_slot and (lists or sentence.said_after(name.end, "range", "list", "is_there")):
        return "options"
    if name.value.kind == "asked" and not _is_question_word(name, sentence):
        return None
    return _act_on_slot(name, names, sentence) if is_slot else "request"


def _is_to_change(name: Match[Term], sentence: Sentence) -> bool:
    start, end = sentence.clause(name.start)
    near = (max(start, name.start - 4), min(end, name.end + 3))
    refusals = ["not", "alternatives", *(["no"] if sentence.is_a("pointers", name.start - 1) else [])]
    refused = sentence.said(*refusals, within=(max(start, name.start - 2), name.start))
    return bool(
        sentence.said("change", within=near) or (refused and name.value.field.name in sentence.context.wishes)
    )


def _act_on_slot(name: Match[Term], names: list[Match[Term]], sentence: Sentence) -> str | None:
    context, told, whole = sentence.context, name.value.field, sentence.full_stops(name.start)
    if sentence.is_a("pointers", name.start - 1) or sentence.is_a("places", name.start - 1):
        return None
    asking = sentence.said("ask", "count", "plain", within=(max(whole[0], name.start - 4), name.start))
    # In `the address and the price`, the price is asked as the address is.
    listed = any(not isinstance(n.value.field, Slot) and sentence.full_stops(n.start) == whole for n in names)
    rest = set(range(*sentence.clause(name.start))) - covered([*names, *sentence.signals])
    bare = all(sentence.ends_phrase(at) or sentence.is_a("sorts", at) for at in rest)
    if not (asking or listed or bare or name.value.kind == "asked"):
        return None
    if context.offering or listed:
        return "request"
    known = told.name in context.wishes
    if context.system_did("change") or (known and bare and not asking and context.part.sheet is None):
        return "change"
    word = sentence.tokens[name.end - 1]
    plural = word.endswith(english("plural")) and word != told.label.split()[-1]
    return "options" if plural or told.name in context.asked or not (known or told.column) else "request"


def _is_question_word(name: Match[Term], sentence: Sentence) -> bool:
    """`where is it`, but not `a place where` or `where can I get thai`."""
    start, end = sentence.clause(name.start)
    is_wh, asking = sentence.is_a("wh", name.start), bool(sentence.said("ask", within=(start, name.end)))
    if any(m.stance is Stance.WANTED and isinstance(m.field, Slot) for m in sentence.mentioned((start, end))):
        return asking and not is_wh and not isinstance(name.value.field, Slot)
    if is_wh:
        return asking or sentence.only(["courtesies", "openers"], start, name.start)
    so_far = (sentence.full_stops(name.start)[0], name.end)
    return name.end - name.start > 1 or end - start < 4 or bool(sentence.said("ask", "verify", within=so_far))
