"""What is meant by saying a value: that it is wanted, refused, a second choice or only asked about."""

from dialoom.language.matching import Match
from dialoom.slots.understanding.roles import corrects
from dialoom.slots.understanding.sentence import Mention, Sentence, Span, Stance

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
    if answer := _answer_after(mention, sentence):
        return _spend(answer, sentence, Stance.REFUSED if answer.value == "no" else Stance.WANTED)
    if mention.field.part.is_gate and sentence.said_before(mention.start, "owned"):
        return Stance.REFUSED
    if _is_queried(mention, sentence):
        return Stance.QUERIED
    if _is_excepted(mention, sentence):
        return Stance.REFUSED
    if governor := _governor(mention, sentence):
        if governor.value in ("absent", "otherwise"):
            known = governor.value == "absent" or sentence.context.holds(mention.field, mention.value)
            return Stance.PASSING if known else Stance.WANTED
        needless = governor.value == "needless" or sentence.is_a("needed", mention.last)  # no parking needed
        return _spend(governor, sentence, Stance.NEEDLESS if needless else Stance.REFUSED)
    if _is_replaced(mention, sentence) or sentence.said_before(mention.start, "outside"):
        return Stance.REFUSED
    return Stance.FALLBACK if _is_second_choice(mention, sentence) else Stance.WANTED


def _spend(signal: Match[str], sentence: Sentence, stance: Stance) -> Stance:
    sentence.spent.update(range(signal.start, signal.end))
    return stance


def _is_excepted(mention: Mention, sentence: Sentence) -> bool:
    """`any brand but Dell`, unlike `any price, but thai`."""
    but = (
        mention.first
        - 1
        - sentence.is_a("the", mention.first - 1)
        - sentence.is_a("articles", mention.first - 1)
    )
    start = max(sentence.clause(but - 1)[0], but - 5)
    opening = next((at for at in range(start, but - 1) if sentence.is_a("vague", at)), None)
    if opening is None or not sentence.is_a("excepting", but) or sentence.mentioned((opening, but)):
        return False
    named = {name.value.field for name in sentence.marked("label", "any", within=(opening, but))}
    accepts = sentence.said(
        "dontcare", "accepted", "fine", within=(opening + 1, but)
    )  # any is fine but cheap
    if accepts or (named and named.isdisjoint(mention.fields)):
        return False
    sentence.spent.update(range(opening, but))
    return True


def _answer_after(mention: Mention, sentence: Sentence) -> Match[str] | None:
    """`wifi: no` and `thai? no thanks`, but not the `no` of `wifi, no parking`."""
    if sentence.is_a("and", mention.end) or sentence.said_before(mention.start, "no"):
        return None
    for signal in sentence.said("yes", "no"):
        emphatic = signal.value == "no" and signal.end - signal.start > 1 and len(sentence.mentions) == 1
        follows = 0 <= signal.start - mention.end <= 1 and not sentence.mentioned(
            (signal.end, signal.end + 2)
        )
        if follows and (mention.field in sentence.lexicon.yes_no or emphatic):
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
        return (
            signal if mention.readings and len(gap) < 3 and _says_lacking(signal, mention, sentence) else None
        )
    # `not rich so cheap`, unlike `not so cheap`
    therefore = any(sentence.is_a("so", at) and not sentence.is_a("before_so", at - 1) for at in gap[1:])
    restarts = therefore or any(sentence.is_a("restarts", at) for at in gap)
    moves_on = sentence.said("plain", "correction", "ask", "take", within=(signal.end + 2, mention.first))
    if restarts or moves_on or sentence.marked("label", within=(signal.end, mention.first - 3)):
        return None
    # `I don't want the hotel to be expensive` refuses no hotel.
    rest = sentence.mentioned((mention.end, sentence.clause(mention.start)[1]))
    return None if gate and any(m.field.part.name == mention.field.part.name for m in rest) else signal


def _says_lacking(signal: Match[str], mention: Mention, sentence: Sentence) -> bool:
    """`since there is no thai` and `if there is no thai, then greek`, but not `if not, greek`."""
    conditional = signal.end - signal.start > 2 or sentence.is_a("no", signal.end - 1)
    later = sentence.mentioned((mention.end, len(sentence)))
    replaced = any(m.follows is not mention and m.field is mention.field for m in later)
    return signal.value == "absent" or (conditional and replaced)


def _no_negates(signal: Match[str], mention: Mention, sentence: Sentence) -> bool:
    """Speech has no commas, so `no thai` is a correction if the system had some other food in mind."""
    context, told = sentence.context, mention.field
    compares = any(sentence.is_a("than", at) for at in range(mention.first, mention.start))
    if told in sentence.lexicon.yes_no or compares or sentence.said_after(mention.end, "contained"):
        return True
    if told.type != "choice":
        return mention.is_period and told.name not in context.wishes
    if _is_held(mention, sentence):
        return mention.value in context.checked.get(told.name, [mention.value])
    if len(mention.options) > 1 and any(m.end == signal.start for m in sentence.mentions):
        return False  # from York no Leeds
    opens = sentence.only(["courtesies", "no"], 0, signal.start)
    return not (opens and (context.checked or any(other.name in context.wishes for other in mention.fields)))


def _is_held(mention: Mention, sentence: Sentence) -> bool:
    return any(sentence.context.holds(option.field, option.value) for option in mention.options)


def _is_queried(mention: Mention, sentence: Sentence) -> bool:
    """`is it cheap?`, `do you know if it is cheap`, `does the Grindstone have wifi?`"""
    start, told, context = sentence.clause(mention.start)[0], mention.field, sentence.context
    before = (start, mention.first)
    if told is told.part.key:
        return False
    for row in (m for m in sentence.mentioned(before) if m.field is m.field.part.key):
        verb = row.start - 1 - sentence.is_a("the", row.start - 1)
        if sentence.is_a("auxiliaries", verb) or (
            told in sentence.lexicon.yes_no and sentence.is_asking(start)
        ):
            return True
    if sentence.said("wonder", within=before) or _opens_with("verify", before, sentence):
        return bool(context.offering or context.wishes) or len(mention.options) == 1
    return context.offering and _asks_of_offer(mention, sentence)


def _opens_with(kind: str, span: Span, sentence: Sentence) -> bool:
    signals = sentence.said(kind, within=span)
    return any(sentence.only(["courtesies", "openers"], span[0], signal.start) for signal in signals)


def _asks_of_offer(mention: Mention, sentence: Sentence) -> bool:
    """`it's cheap, right?`, `is lunch included?`, `wifi?`"""
    start, told, asking = sentence.clause(mention.start)[0], mention.field, sentence.is_asking(mention.start)
    if _opens_with("claim", (start, mention.first), sentence) and (asking or sentence.said("tag")):
        return not sentence.said("not", within=(start, mention.first))
    if sentence.is_a("auxiliaries", start) and (
        sentence.is_a("the", start + 1) or mention.start == start + 1
    ):
        return True
    if told not in sentence.lexicon.yes_no or told.part.is_gate or told.name in sentence.context.asked:
        return False
    if sentence.is_a("owners", mention.start - 1) and sentence.said("ask", within=(start, mention.start)):
        return True
    bare = mention.start - start < 3 and asking and not sentence.said("not", "no")
    return len(sentence.mentions) == 1 and (bare or sentence.said_before(mention.start, "is_there"))


def _is_replaced(mention: Mention, sentence: Sentence) -> bool:
    """The `York` of `change York to Leeds` and of `York should be Leeds`."""
    later = sentence.mentioned((mention.end + 1, mention.end + 4))
    changing = sentence.said("change", within=(sentence.clause(mention.start)[0], mention.start))
    linked = (changing and sentence.is_a("replacers", mention.end)) or sentence.said_after(
        mention.end, "becomes"
    )
    if later and linked and (_is_held(mention, sentence) or mention.field.type != "choice"):
        later[0].follows, later[0].replaces = None, mention
        return True
    return False


def _is_second_choice(mention: Mention, sentence: Sentence) -> bool:
    rivals = [m for m in sentence.mentions if mention.fields & m.fields and m is not mention]
    firsts = [m for m in rivals if m.end <= mention.start and m.stance in (Stance.WANTED, Stance.PASSING)]
    if not firsts:
        return False
    first, (opening, close) = firsts[-1], sentence.full_stops(mention.start)
    if sentence.is_a("or", opening) and first.end < opening:
        return True
    since = sentence.clause(first.start)[0]
    preferred = sentence.said("preferring", within=(since, first.start)) and len(mention.options) == 1
    if (
        preferred
        and mention.field.type == "choice"
        and not (mention.follows or corrects(first, mention, sentence))
    ):
        return True  # ideally greek, though thai would do
    is_last = all(m.start < mention.start for m in rivals)
    signals = [
        s for s in sentence.said("otherwise", within=(since, close)) if is_last or s.start < mention.start
    ]
    return bool(signals) and any(m.stance is Stance.WANTED for m in firsts)
