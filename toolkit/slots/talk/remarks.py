"""What a reply says about the person's turn before it moves on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dialoom.language.prose import with_article
from dialoom.slots.moves import System, User
from dialoom.slots.ontology import Part, Slot
from dialoom.slots.speaking.labels import noun, singular
from dialoom.slots.speaking.speaker import Speaker, sentences
from dialoom.slots.talk.meaning import Meaning, Objection
from dialoom.slots.wishes import Wish

UNCLEAR = ["unclear", "unclear_again", "unclear_still"]  # the templates for misses in a row
MOST_OBJECTIONS = 3


@dataclass
class Turn:
    """What came of the person's last turn."""

    meaning: Meaning
    misses: int = 0  # turns in a row that were not understood
    news: dict[Slot, Wish] = field(default_factory=dict)  # the wishes that it made sure of
    passed: Sequence[Part] = ()  # the parts that it finished or skipped


def remarks(turn: Turn, speaker: Speaker) -> Iterator[str]:
    live, meaning, say = speaker.live, turn.meaning, speaker.say
    if turn.misses:
        yield say(UNCLEAR[min(turn.misses, len(UNCLEAR)) - 1])
    elif meaning.type == User.THANKYOU:
        yield say("welcome")
    elif meaning.type == User.HELLO and not meaning.wishes:
        yield say("hello_again")
    for part in turn.passed:
        if live.is_settled(part) and not part.is_gate and (done := speaker.settled("done", part)):
            yield done
    if "reopen" in meaning.asides and not turn.passed:
        yield say("reopened", title=speaker.title(live.part))
    for objection in meaning.objections[:MOST_OBJECTIONS]:
        yield _explanation(objection, speaker)
    for slot in meaning.late:
        if slot.spec.fixed and (held := live.held(slot)):
            yield say("fixed", label=noun(slot), value=speaker.phrasing.value(slot, held))
    for asked in meaning.bygone:
        row = live.booked(asked.part)
        yield speaker.answer(asked, row, named=True) if row >= 0 else speaker.wish_for(asked)
    for item in meaning.asides.get("ignored", ())[:1]:
        yield say("ignored", value=item.value or "")
    if "untold" in meaning.asides:
        yield say("untold")
    read_back = live.last_move == System.REVIEW and len(live.layout.parts) == 1  # as it is about to be again
    if "recap" in meaning.asides and not read_back:
        yield _recap(speaker)


def _explanation(objection: Objection, speaker: Speaker) -> str:
    (reason, slot, wish), live, phrasing = objection, speaker.live, speaker.phrasing
    if slot is None:
        return speaker.say(reason, value=wish)
    if isinstance(wish, str):
        reason = "unserved_slot" if slot.type == "choice" else "unreadable"
    earlier = live.earliest(slot)
    text = speaker.say(
        reason,
        label=singular(slot),
        a_label=with_article(singular(slot)),
        value=wish if isinstance(wish, str) else phrasing.value(slot, wish),
        min="" if slot.spec.min is None else phrasing.point(slot, slot.spec.min),
        max="" if slot.spec.max is None else phrasing.point(slot, slot.spec.max),
        earlier=phrasing.value(slot, earlier) if earlier else "",
    )
    if (kept := live.held(slot)) is None or reason == "excluded":
        return text
    return sentences(text, speaker.say("kept", value=phrasing.value(slot, kept)))


def _recap(speaker: Speaker) -> str:
    summary, wishes = speaker.summary(), speaker.recite(speaker.live.wishes)
    if summary:
        return speaker.say("recap_parts", summary=summary)
    return speaker.say("recap", wishes=wishes) if wishes else speaker.say("recap_nothing")
