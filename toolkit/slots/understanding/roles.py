"""Which field each value is for, when several could take it: `to Leeds from York`."""

from itertools import pairwise

from dialoom.language.english import word_set
from dialoom.language.text import is_common
from dialoom.slots.ontology import Field, Slot
from dialoom.slots.understanding.sentence import Mention, Option, Sentence, Stance

# What speaks for a field. Words outweigh the question that was asked, which outweighs the rest.
NAMED, CUED, HINTED, FAINT = 8.0, 7.0, 3.5, 1.0
PART_NAMED, REPLACING, ASKED, CHECKED, CURRENT, EMPTY = 4.0, 3.0, 2.5, 0.4, 1.5, 0.6
HINT_REACH = 8  # tokens


def link_lists(sentence: Sentence) -> None:
    """Marks the values of `thai, indian or greek` as following one another."""
    for early, late in reversed(list(pairwise(sentence.mentions))):
        shared = early.fields & late.fields
        named = {at for t in sentence.marked("label", "part", "unit") for at in range(t.start, t.end)}
        gap = [at for at in range(early.last, late.first) if at not in named]
        if sentence.said("otherwise", "correction", "not", "no", within=(early.last, late.first)):
            continue
        if len(gap) > 4 or not all(
            sentence.only(["or", "and", "links", "fillers", "from"], at, at + 1) for at in gap
        ):
            continue
        either = any(sentence.is_a("or", at) for at in gap)
        both = len(shared) < 2 and any(sentence.is_a("and", at) for at in gap)
        continued = shared and any(other.follows is late for other in sentence.mentions)
        compound = early.end == late.start and len(shared) == 1 and early.field.type == "choice"  # north east
        if (
            either
            or compound
            or (both and shared)
            or (continued and all(sentence.word(at) == "," for at in gap))
        ):
            late.follows = early


def give_roles(sentence: Sentence) -> None:
    """Puts the option that is meant first in each mention."""
    support = {
        m: {option.field: _support(m, option.field, sentence) for option in m.options}
        for m in sentence.mentions
    }
    claims: dict[Field, Mention] = {}
    heads = [mention for mention in sentence.mentions if not _shares_role(mention)]
    for mention in sorted(heads, key=lambda m: (m.stance is not Stance.REFUSED, -max(support[m].values()))):
        scores = {
            o.field: support[mention][o.field] + o.fit + _expectation(mention, o, sentence)
            for o in mention.options
        }
        mention.options.sort(key=lambda option: -scores[option.field])
        if mention.stance is Stance.WANTED:
            _yield_to_claims(mention, claims, support[mention], sentence)
            claims.setdefault(mention.field, mention)
            _note_tie(mention, scores, claims, sentence)
        mention.support = support[mention][mention.field]
    for mention in sentence.mentions:
        if mention.follows and _shares_role(mention):
            mention.give_to(mention.follows.field)
            mention.support = mention.follows.support
    sentence.mentions = [m for m in sentence.mentions if not _strays_back(m, sentence)]


def _strays_back(mention: Mention, sentence: Sentence) -> bool:
    """A part that is done with changes only if the words ask for that."""
    told = mention.field
    if (
        told.part.index >= sentence.context.part.index
        or told.part.is_gate
        or sentence.said("correction", "change")
    ):
        return False
    named = sentence.focus(mention.start) == told.part.name or sentence.names_beside(mention, told)
    following = sentence.marked("label", "unit", within=(mention.end, mention.end + 1))
    describes = any(name.value.field.part is sentence.context.part for name in following)  # a big suitcase
    return (
        not named
        and told not in _hinted(mention, sentence)
        and (describes or len(mention.options) + (told.type != "choice") > 1)
    )


def _shares_role(mention: Mention) -> bool:
    return bool(mention.follows and mention.follows.fields & mention.fields)


def _support(mention: Mention, told: Field, sentence: Sentence) -> float:
    """What the words of the sentence say for a field."""
    if mention.replaces:
        return 0
    focus = sentence.focus(mention.start)
    here = told.part.name == focus
    support = PART_NAMED * (here and focus != sentence.context.part.name)
    if sentence.names_beside(mention, told):
        # The `day` of `back the next day` names every date, so the cue still decides.
        return (
            support
            + NAMED
            + HINTED * (told.type == "date" and sentence.cue_before(mention, told, faint=False))
        )
    # `to` and `from` are too common to carry a value out of the part in hand.
    unannounced = told.part is sentence.context.part and not sentence.marked(
        "part", within=(0, mention.last + 1)
    )
    local = here or unannounced or all(option.field.part.name != focus for option in mention.options)
    if told.type == "choice" and (cued := _cued_next(mention, sentence)):
        return support + CUED * (
            local and told not in cued and any(other.part is told.part for other in cued)
        )
    if local and sentence.cue_before(mention, told):
        support += CUED if sentence.cue_before(mention, told, faint=False) else FAINT
    return support + HINTED * (told in _hinted(mention, sentence)) * (1 if local else 1.5)


def _cued_next(mention: Mention, sentence: Sentence) -> set[Field]:
    """The roles of the Leeds in `York to Leeds`, which tell York's whatever stands before it."""
    goal, word = sentence.mentioned((mention.end + 1, mention.end + 2)), sentence.word(mention.end + 1)
    if not sentence.is_a("to", mention.end) or (goal[0].replaces if goal else not word or is_common(word)):
        return set()
    shared = mention.fields & goal[0].fields if goal else mention.fields
    cued = {told for told, _ in sentence.cues_ending(mention.end)} & shared
    return cued if cued < shared else set()


def _hinted(mention: Mention, sentence: Sentence) -> set[Field]:
    """The fields of the nearest telling word before a value: `arriving (early) in Leeds`."""
    rivals = [m for m in sentence.mentions if m.end <= mention.start and mention.fields & m.fields]
    stop = max(sentence.clause(mention.start)[0], mention.first - HINT_REACH, *(m.end for m in rivals))
    for at in range(mention.start - 1, stop - 1, -1):
        cued = {
            told
            for told, start in sentence.cues_ending(at)
            if not word_set("function_words").issuperset(sentence.tokens[start : at + 1])
        }
        named = {term.value.field for term in sentence.marked("label", "degree", within=(at, at + 1))}
        if at not in sentence.spent and (hinted := (cued | named) & mention.fields):
            return hinted
    return set()


def _expectation(mention: Mention, option: Option, sentence: Sentence) -> float:
    """What the dialogue so far says for a field."""
    context, told = sentence.context, option.field
    score = CURRENT * (told.part.name == context.part.name) - 1.2 * (not isinstance(told, Slot))
    asked = told.name in context.topics and not _is_in_a_pair(mention, sentence)
    score += ASKED * asked + CHECKED * (told.name in context.checked)
    score -= 0.1 * (told.part.index < context.part.index) + 2 * (isinstance(told, Slot) and told.spec.fixed)
    score -= CURRENT * any(context.holds(gate, gate.values[1]) for gate in told.part.gates)  # declined
    held = context.holds(told, option.value)
    if mention.stance is not Stance.WANTED:
        return score + REPLACING * held
    replaced = any(other.stance is Stance.REFUSED and other.field is told for other in sentence.mentions)
    return score + REPLACING * replaced + EMPTY * (told.name not in context.wishes) + (EMPTY + 0.1) * held


def _is_in_a_pair(mention: Mention, sentence: Sentence) -> bool:
    """`London - Paris` gives the slots in their order, whichever was asked."""
    return any(
        mention in (early, late)
        and early.fields == late.fields
        and early.stance is late.stance
        and late.first - early.last < 2
        and not (late.follows or corrects(early, late, sentence))
        for early, late in pairwise(sentence.mentions)
    )


def _yield_to_claims(
    mention: Mention, claims: dict[Field, Mention], support: dict[Field, float], sentence: Sentence
) -> None:
    """Moves a value off a slot that another has a better claim to, unless it corrects that one."""
    before = [m for m in claims.values() if m.end <= mention.start and m.field in mention.fields]
    nearest = max(before, key=lambda m: m.end, default=None)
    if nearest and max(support.values()) < HINTED and corrects(nearest, mention, sentence):
        mention.give_to(nearest.field)
        return
    if not (holder := claims.get(mention.field)):
        return
    if mention.field.name in sentence.context.topics and corrects(mention, holder, sentence):
        return  # an answer that is taken back: Milan, no wait, from Paris
    leads_into_holder = 0 < holder.first - mention.last < 3 and not corrects(mention, holder, sentence)
    narrows = mention.field.type != "choice" and not (_is_exact(mention) and _is_exact(holder))
    if (support[mention.field] < CUED or leads_into_holder) and not narrows:
        part, after = mention.field.part, mention.field.name
        for option in mention.options:
            related = option.field.part is part or getattr(option.field.spec, "after", None) == after
            if related and isinstance(option.field, Slot) and option.field not in claims:
                mention.give_to(option.field)
                return


def _is_exact(mention: Mention) -> bool:
    return not (mention.value.startswith(("<", ">")) or mention.is_period)


def _note_tie(
    mention: Mention, scores: dict[Field, float], claims: dict[Field, Mention], sentence: Sentence
) -> None:
    free = [
        o.field
        for o in mention.options
        if claims.get(o.field, mention) is mention and o.field.part is mention.field.part
    ]
    alone = not any(other is not mention and other.options[0].field in scores for other in sentence.mentions)
    tied = [told for told in free[1:] if alone and scores[told] == scores[mention.field]]
    opens = mention.field.name not in sentence.context.wishes  # a first date is the start of a stay
    mention.rivals = [told for told in tied if not (opens and getattr(told.spec, "after", None))]


def corrects(early: Mention, late: Mention, sentence: Sentence) -> bool:
    return bool(sentence.said("correction", "no", "otherwise", within=(early.last, late.first)))
