"""The values that a sentence holds, each with every field that could take it."""

from collections.abc import Iterator

from dialoom.language.english import word_set
from dialoom.language.matching import EXACT, INFLECTED, TYPO, Match
from dialoom.language.numbers import read_number
from dialoom.language.text import PUNCTUATION, is_common
from dialoom.slots.ontology import Slot
from dialoom.slots.understanding.bounds import listed_amounts, listed_days
from dialoom.slots.understanding.lexicon import FAINT, Term
from dialoom.slots.understanding.quantities import Quantities
from dialoom.slots.understanding.sentence import Mention, Option, Sentence, Span, by_span

_ANSWERS = ("yes", "no", "ack", "not", "dontcare", "hello", "thanks", "bye", "unsure")


def find_mentions(sentence: Sentence) -> list[Mention]:
    """Where two overlap, the longer stands. Those of the same words become one."""
    merged: dict[tuple[Span, bool], Mention] = {}
    for mention in (
        *listed_amounts(sentence),
        *listed_days(sentence),
        *_values(sentence),
        *_yes_no_names(sentence),
        *Quantities(sentence).mentions(),
    ):
        # `tonight` and `in an hour` tell a time beside their day, where `7` is one or the other.
        apart = mention.field.type == "time" and (
            mention.is_period or not read_number(sentence.tokens, mention.end - 1)
        )
        same = merged.setdefault(((mention.start, mention.end), apart), mention)
        if same is not mention:
            same.options += [
                new for new in mention.options if all(new.field is not old.field for old in same.options)
            ]
            same.lead, same.trail = max(same.lead, mention.lead), max(same.trail, mention.trail)
    kept: list[Mention] = []
    for mention in sorted(merged.values(), key=lambda m: m.start - m.end):
        overlapping = [other for other in kept if other.start < mention.end and mention.start < other.end]
        if all(_day_and_time(mention, other, sentence) for other in overlapping):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def _day_and_time(one: Mention, other: Mention, sentence: Sentence) -> bool:
    """`tonight` and `this morning` tell both."""
    both = {one.field.type, other.field.type} == {"date", "time"}
    return both and one.end == other.end and not read_number(sentence.tokens, one.end - 1)


def _values(sentence: Sentence) -> Iterator[Mention]:
    for rivals in by_span(sentence.marked("value")):
        mention = Mention(rivals[0].start, rivals[0].end, [])
        best = max(match.value.trust for match in rivals)
        for told in dict.fromkeys(match.value.field for match in rivals):
            own = [match for match in rivals if match.value.field is told and match.value.trust == best]
            if own and _is_meant(own[0], mention, sentence):
                fit = -3.0 if told is told.part.key else 0.0 if isinstance(told, Slot) else -1.0
                mention.options.append(Option(told, _readings(own, sentence), fit))
        if mention.options:
            yield mention


def _readings(rivals: list[Match[Term]], sentence: Sentence) -> list[tuple[str, float]]:
    """Values that fit equally well share the score, unless one of them is on offer."""
    told = rivals[0].value.field
    in_view = [*sentence.context.offered_cells(told), *sentence.context.checked.get(told.name, ())]
    rivals = [match for match in rivals if match.value.value in in_view][:1] or rivals
    scores: dict[str, float] = {}
    for match in rivals:
        score = (1 if match.score >= INFLECTED else match.score) * match.value.trust
        scores[match.value.value] = max(score, scores.get(match.value.value, 0))
    top = max(scores.values())
    total = sum(score**4 for score in scores.values())
    return sorted(((value, top * score**4 / total) for value, score in scores.items()), key=lambda r: -r[1])


def _is_meant(match: Match[Term], mention: Mention, sentence: Sentence) -> bool:
    """Whether words that spell a value are used as one."""
    told, at, word = match.value.field, match.start, sentence.tokens[match.start]
    if told.type == "number":  # for a week, but not `twice a week`
        counts = not sentence.is_a("articles", at) or sentence.is_a("before_one", at - 1)
        return counts or told.name in sentence.context.topics
    if told is told.part.key:
        plain = match.end - at == 1 and (is_common(word) or not word.isalpha() or len(word) < 3)
        pointed = (sentence.is_capitalised(at) or sentence.gist == word) and not sentence.said(*_ANSWERS)
        in_question = match.value.trust < 1 and sentence.said("verify", within=(sentence.clause(at)[0], at))
        any_such = match.value.trust < 1 and any(sentence.is_a("articles", at - back) for back in (1, 2))
        # `do they do takeaway?` and `a boxing club` name no row.
        return match.score >= TYPO and (pointed or not (plain or in_question or any_such))
    if match.end - at > 1:
        return True
    if sentence.is_a("before_verbs", at - 1) and sentence.is_a("also_verbs", at):  # I fancy thai
        return not sentence.said("verify") and sentence.word(match.end) in ("", *PUNCTUATION)
    if match.value.trust < 1 and any(term.start == at for term in sentence.marked("label", "part")):
        return False
    if any(term.start == at for term in sentence.marked("label", of=told)):  # budget food, my budget
        if match.score < EXACT:  # `costs` is not `costly`
            return False
        as_name = sentence.is_a("owners", at - 1) or sentence.is_a("auxiliaries", match.end)
        return not as_name or bool(sentence.marked("label", within=(match.end, match.end + 1), of=told))
    return _is_pointed_to(match, mention, sentence)


def _is_pointed_to(match: Match[Term], mention: Mention, sentence: Sentence) -> bool:
    """A value that is also a small word (`Nice`, `M`, `2`, `LA`) needs something to point to it."""
    told, at, word, context = match.value.field, match.start, sentence.tokens[match.start], sentence.context
    signalled = any((s.start, s.end) == (at, match.end) for s in sentence.signals)
    number, grammatical = read_number(sentence.tokens, at), word in word_set("function_words")
    small = (
        grammatical or len(word) == 1 or (number and abs(number.value) < 1000) or match.value.trust == FAINT
    )
    if not (small or signalled):
        return True
    if (
        sentence.is_capitalised(at)
        and word != "i"
        and (match.value.trust == 1 or sentence.written[at].isupper())
    ):
        return True
    whole, last = sentence.gist == word, sentence.ends_phrase(match.end)
    if sentence.names_beside(mention, told) and (last or not grammatical):
        return True
    if grammatical:
        return whole and told.name in context.topics
    if (whole and not (signalled or number)) or (last and told.name in context.topics):
        return True
    if sentence.cue_before(mention, told, faint=False):
        return True
    if sentence.said_before(at, "correction", "no") or sentence.word(at - 1) == ",":
        return last and told.name in context.checked and not signalled
    of_a_row = match.value.value in context.offered_cells(told) and sentence.is_a("one", match.end)
    if (of_a_row or sentence.marked("part", within=(match.end, match.end + 1))) and not number:
        return True
    return last and not small and not sentence.said(*_ANSWERS, within=(at, match.end))


def _yes_no_names(sentence: Sentence) -> Iterator[Mention]:
    """To name a yes/no slot is to want it, unless the words around say otherwise."""
    for rivals in by_span(sentence.marked("label")):
        best = max(match.value.trust for match in rivals)
        options = [
            Option(told, [(yes_no[0], 1 if match.score >= INFLECTED else match.score)])
            for match in rivals
            if (yes_no := sentence.lexicon.yes_no.get(told := match.value.field))
            and match.value.trust == best
        ]
        # The `screen` of a touch screen may as well be that of a screen size.
        shared = best < 1 and any(
            match.value.trust == best and match.value.field not in sentence.lexicon.yes_no for match in rivals
        )
        if options and not shared:
            yield Mention(rivals[0].start, rivals[0].end, options)
