"""What is meant by saying a value: that it is wanted, refused, a second choice or only asked about."""

from dialoom.language.matching import Match
from dialoom.slots.understanding.sentence import Mention, Sentence, Stance

REACH = 7  # tokens from a `not` to its value


def take_stances(sentence: Sentence) -> None:
    for mention in sentence.mentions:
        inherits = mention.follows and mention.follows.stance is not Stance.WANTED
        mention.stance = (
            mention.follows.stance if mention.follows and inherits else _stance(mention, sentence)
        )


def _stance(mention: Mention, sentence: Sentence) -> Stance:
    named = [term.end for term in sentence.marked("label", "part") if term.start == mention.last]
    for signal in sentence.said("rejected", "unwanted"):
        if signal.start in (mention.last, *named):
            return _spend(signal, sentence, Stance.REFUSED if signal.value == "rejected" else Stance.NEEDLESS)
    if mention.field in sentence.lexicon.yes_no and (answer := _answer_after(mention, sentence)):
        return _spend(answer, sentence, Stance.REFUSED if answer.value == "no" else Stance.WANTED)
    if _is_queried(mention, sentence):
        return Stance.QUERIED
    if governor := _governor(mention, sentence):
        if governor.value in ("absent", "otherwise"):
            known = governor.value == "absent" or sentence.context.holds(mention.field, mention.value)
            return Stance.PASSING if known else Stance.WANTED
        return _spend(governor, sentence, Stance.NEEDLESS if governor.value == "needless" else Stance.REFUSED)
    if _is_replaced(mention, sentence):
        return Stance.REFUSED
    return Stance.FALLBACK if _is_second_choice(mention, sentence) else Stance.WANTED


def _spend(signal: Match[str], sentence: Sentence, stance: Stance) -> Stance:
    sentence.spent.update(range(signal.start, signal.end))
    return stance


def _answer_after(mention: Mention, sentence: Sentence) -> Match[str] | None:
    """`wifi: no`, but not the `no` of `wifi, no parking`."""
    for signal in sentence.said("yes", "no"):
        follows = 0 <= signal.start - mention.end <= 1 and not sentence.is_a("and", mention.end)
        if (
            follows
            and not sentence.mentioned((signal.end, signal.end + 2))
            and not sentence.said_before(mention.start, "no")
        ):
            return signal
    return None


def _governor(mention: Mention, sentence: Sentence) -> Match[str] | None:
    """The `not`, `no`, `don't need` or `if there is no` that a value stands under."""
    gate = mention.field.part.is_gate
    earlier = [
        m.end for m in sentence.mentions if m.end <= mention.start and (gate or not m.field.part.is_gate)
    ]
    start = max(sentence.clause(mention.start)[0], *earlier, 0)
    signals = sentence.said("not", "no", "needless", "absent", "otherwise", within=(start, mention.first))
    signal = max(signals, key=lambda s: (s.start, s.value != "no"), default=None)
    if not signal or mention.first - signal.end > REACH:
        return None
    gap = range(signal.end, mention.first)
    if signal.value == "no":
        direct = signal.end - signal.start == 1 and not gap and sentence.is_a("no", signal.start)
        return signal if direct and _no_negates(signal, mention, sentence) else None
    if signal.value in ("absent", "otherwise"):
        lacking = (
            signal.value == "absent" or signal.end - signal.start > 2 or sentence.is_a("no", signal.end - 1)
        )
        others = any(
            m.start > mention.start and m.follows is not mention and m.field is mention.field
            for m in sentence.mentions
        )
        return (
            signal
            if mention.readings and lacking and len(gap) < 3 and (others or signal.value == "absent")
            else None
        )
    restarts = any(sentence.is_a("restarts", at) for at in gap) or sentence.said(
        "plain", "correction", "ask", "take", within=(signal.end + 2, mention.first)
    )
    labelled = sentence.marked("label", within=(signal.end, mention.first - 3))
    if gate and any(
        m.field.part.name == mention.field.part.name
        for m in sentence.mentioned((mention.end, sentence.clause(mention.start)[1]))
    ):
        return None  # "I don't want the hotel to be expensive"
    return None if restarts or labelled else signal


def _no_negates(signal: Match[str], mention: Mention, sentence: Sentence) -> bool:
    """Speech has no commas, so `no thai` is a correction if the system had some other food in mind."""
    context, told = sentence.context, mention.field
    compares = any(sentence.is_a("than", at) for at in range(mention.first, mention.start))
    if told in sentence.lexicon.yes_no or compares:
        return True
    if told.type != "choice":
        return mention.is_period and told.name not in context.wishes
    if _is_held(mention, sentence):
        return True
    if len(mention.options) > 1 and any(m.end == signal.start for m in sentence.mentions):
        return False  # from York no Leeds
    opens = sentence.only(["courtesies", "no"], 0, signal.start)
    return not (opens and (context.checked or any(other.name in context.wishes for other in mention.fields)))


def _is_held(mention: Mention, sentence: Sentence) -> bool:
    return any(sentence.context.holds(option.field, option.value) for option in mention.options)


def _is_queried(mention: Mention, sentence: Sentence) -> bool:
    start, _ = sentence.clause(mention.start)
    if mention.field is mention.field.part.key:
        return False
    for signal in sentence.said("verify", within=(start, mention.first)):
        if sentence.only(["courtesies", "openers"], start, signal.start):
            return True
    rows = [m for m in sentence.mentioned((start, mention.start)) if m.field is m.field.part.key]
    if rows and sentence.is_a("auxiliaries", rows[0].start - 1 - sentence.is_a("the", rows[0].start - 1)):
        return True
    if not sentence.context.offering:
        return False
    if sentence.is_a("auxiliaries", start) and (
        sentence.is_a("the", start + 1) or mention.start == start + 1
    ):  # is lunch included?
        return True
    alone = (
        len(sentence.mentions) == 1
        and mention.field in sentence.lexicon.yes_no
        and not mention.field.part.is_gate
    )
    bare = mention.start - start < 3 and sentence.is_asking(mention.start) and not sentence.said("not", "no")
    return (
        alone
        and mention.field.name not in sentence.context.asked
        and (bare or sentence.said_before(mention.start, "is_there"))
    )


def _is_replaced(mention: Mention, sentence: Sentence) -> bool:
    """The `York` of `change York to Leeds`."""
    later = sentence.mentioned((mention.end + 1, mention.end + 3))
    changing = sentence.said("change", within=(sentence.clause(mention.start)[0], mention.start))
    if not (later and changing and sentence.is_a("replacers", mention.end)):
        return False
    if _is_held(mention, sentence) or mention.field.type != "choice":
        later[0].follows, later[0].replaces = None, mention
        return True
    return False


def _is_second_choice(mention: Mention, sentence: Sentence) -> bool:
    firsts = [m for m in sentence.mentions if m.end <= mention.start and mention.fields & m.fields]
    firsts = [m for m in firsts if m.stance in (Stance.WANTED, Stance.PASSING)]
    if not firsts:
        return False
    around = (sentence.clause(firsts[-1].start)[0], sentence.full_stops(mention.start)[1])
    if sentence.is_a("or", opening := sentence.full_stops(mention.start)[0]) and firsts[-1].end < opening:
        return True
    signals = sentence.said("otherwise", within=around)
    later = [m.start for m in sentence.mentions if m.start > mention.start and mention.fields & m.fields]
    return any(signal.start < mention.start or not later for signal in signals) and any(
        m.stance is Stance.WANTED for m in firsts
    )
