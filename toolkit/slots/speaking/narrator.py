"""Words each of the manager's moves in the light of what the person has already heard."""

from collections.abc import Mapping, Sequence

import numpy as np

from dialoom.acts import Act
from dialoom.batch import Array
from dialoom.language.prose import listing, with_article
from dialoom.slots.moves import System, SystemMoves
from dialoom.slots.ontology import Field, Mode, Slot
from dialoom.slots.speaking.labels import noun
from dialoom.slots.speaking.phrasing import described, features
from dialoom.slots.speaking.speaker import EXAMPLES, Speaker, sentences
from dialoom.slots.wishes import Wish

OTHERS = 2  # rows that an offer mentions beside its own
IN_ONE_BREATH = 4  # past this many cells, those that nobody asked for get a sentence of their own
SAMPLED = 200  # rows whose values stand for those of all the matches


class Narrator:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.live = speaker.live
        self.shortlist = speaker.live.shortlist
        self.proposal: tuple[Act, ...] = ()  # what a yes to the last move would ask for
        self.opening_question: Slot | None = None  # a greeting may end in a slot's `ask`
        self._lacking: dict[Slot, Wish] = {}  # the wishes that last found nothing
        self._described: tuple[int, ...] = ()  # the part and row last described, and the wishes then

    def tell(
        self, said: SystemMoves, checks: Mapping[Field, Wish], chosen: bool = False, hint: bool = False
    ) -> str:
        """`chosen` is for a row that the person picked, and `hint` adds what could be said next.

        What an implicit confirmation states is left to the caller, who has more to acknowledge.
        """
        live, speaker, say = self.live, self.speaker, self.speaker.say
        slot, stated = live.layout.slots[said.slot[0]], live.notation.wishes(said.values[0])
        match System(said.type[0]):
            case System.HELLO:
                labels = speaker.labels(live.part.asked[:EXAMPLES], "or")
                text = speaker.say_of_whole("hello", labels=labels)
                self.opening_question = next(
                    (s for s in live.part.asked if text.endswith(tuple(s.spec.ask))), None
                )
                return text
            case System.REQUEST | System.IMPLICIT:
                return speaker.question(slot, hint)
            case System.APOLOGISE:
                return sentences(say("apologise", label=noun(slot)), speaker.question(slot, hint))
            case System.CONFIRM:
                return sentences(say("confirm", wishes=speaker.recite(stated)), hint and say("hint_whether"))
            case System.SELECT:
                both = (stated[slot], live.codebook.wish(slot, int(said.other[0])))
                return say("select", options=listing((speaker.recite({slot: wish}) for wish in both), "or"))
            case System.REVIEW if live.part.key is None:
                return sentences(say("review", wishes=speaker.recite(stated)), hint and say("hint_review"))
            case System.OFFER | System.REVIEW:
                return sentences(self._offer(said, checks, chosen), hint and say("hint_review"))
            case System.NO_MATCH:
                return self._no_match(stated, in_full=chosen)
            case System.NO_OTHERS:
                return self._no_others(said)
            case System.REQMORE if live.part.mode == Mode.SEARCH and not self.shortlist.mentioned:
                return sentences(say("what_sought"), hint and self._about_wishes())
            case System.REQMORE:
                return sentences(say("anything_else"), hint and self.about_rows())
            case System.PARDON:
                return sentences(say("unsure"), speaker.question(live.asked)) if live.asked else say("pardon")
        return self._farewell()

    def _about_wishes(self) -> str:
        speaker, asked = self.speaker, self.live.part.asked
        choices = [slot for slot in asked if slot.type == "choice" and not slot.yes_no]
        return sentences(
            speaker.say("help", labels=speaker.labels(asked, "or")), *map(speaker.hint, choices[:1])
        )

    def about_rows(self) -> str:
        speaker, info = self.speaker, self.live.part.info
        asking = speaker.say("help_info", labels=speaker.labels(info, "or")) if info else ""
        return sentences(asking, speaker.say("help_rows"))

    def wanted(self, count: int = 0) -> str:
        """What is being looked for."""
        wishes = self.live.wishes | self.shortlist.fallen_back
        return self.speaker.such(dict([*wishes.items(), *self.shortlist.filters.items()]), count)

    def _offer(self, said: SystemMoves, checks: Mapping[Field, Wish], chosen: bool) -> str:
        speaker, part, row = self.speaker, self.live.part, int(said.row[0])
        booking = part.mode == Mode.BOOKING
        told = [field for field in part.fields if said.told[0, field.index]]
        now = (part.index, row, *self.live.manager.wishes[0].tolist())
        same = now == self._described if booking else now[:2] == self._described[:2]
        new = not same or (not told and (chosen or not booking))
        lines, others, self._described = [], "", now
        if new:
            shown = [slot for slot in part.slots if said.shown[0, slot.index]]
            lines += [*self._departures(row), *self._description(row, shown, said.values[0])]
            told = [field for field in told if field in checks or field not in (*shown, part.key)]
        self.shortlist.mention([row])
        self.shortlist.presented.append(row)
        if new and not (chosen or told) and said.type[0] == System.OFFER:
            others = self._others(row)
        for index, field in enumerate(told):
            lines.append(speaker.answer(field, row, not (new or index or booking), checks.get(field)))
        if not booking:
            return sentences(*lines, others)
        key = "book_it" if lines and not others else "book"
        return sentences(*lines, others, speaker.say(key, part, row, row=speaker.row(row)))

    def _description(self, row: int, shown: list[Slot], codes: Array) -> list[str]:
        speaker, part, wishes = self.speaker, self.live.part, self.live.wishes
        phrases = speaker.row_phrases(part, row, shown, codes)
        authored = speaker.wording.template("offer", part).authored
        if not phrases and not authored:
            return [speaker.say("offer_by_name", part, row)]
        later = [slot for slot, phrase in phrases.items() if phrase.place == "with"]
        later = [slot for slot in later if wishes.get(slot, Wish()) == Wish()]
        if authored or len(phrases) <= IN_ONE_BREATH or len(later) < 2:
            later = []
        first = described(speaker.entity(), (phrase for slot, phrase in phrases.items() if slot not in later))
        lines = [speaker.say("offer", part, row, description=with_article(first))]
        labelled = [slot for slot in later if phrases[slot].text.startswith(f"{noun(slot)} ")]
        if having := features(phrases[slot].text for slot in later if slot not in labelled):
            lines.append(speaker.say("features", features=having))
        if labelled:
            lines.append(
                speaker.say("facts", facts=listing(speaker.phrasing.fact(slot, row) for slot in labelled))
            )
        return lines

    def _departures(self, row: int) -> list[str]:
        """Where the first row for these wishes is not just what was asked for."""
        speaker, wishes, value = self.speaker, self.live.wishes, self.speaker.phrasing.value
        if self.shortlist.mentioned[self.shortlist.listed_from :]:
            return []
        lines = [
            speaker.say("fallback", lacking=speaker.such(wishes), value=value(slot, wish))
            for slot, wish in self.shortlist.fallen_back.items()
        ]
        for slot, wish in wishes.items():
            if (
                slot.type == "time"
                and slot.column
                and wish.exact
                and self.live.notation.cell(slot, row) != wish
            ):
                lines.append(speaker.say("nearest", value=value(slot, wish)))
        return lines

    def _others(self, row: int) -> str:
        """A few further matches, the first time that these wishes bring an offer."""
        if len(self.shortlist.mentioned) - self.shortlist.listed_from > 1:
            return ""
        rows = self.live.matches()
        rest = rows[~np.isin(rows, [row, *self.shortlist.rejected[0]])]
        if not (named := rest[: OTHERS + (len(rest) == OTHERS + 1)].tolist()):
            return ""
        self.shortlist.mention(named)
        names = [self.speaker.row(other) for other in named]
        key = "others" if len(named) == len(rest) else "many_others"
        return self.speaker.say(key, rows=listing(names), either=listing(names, "or"), count=f"{len(rest):,}")

    def _no_others(self, said: SystemMoves) -> str:
        speaker, rows = self.speaker, self.live.matches()
        self.shortlist.mention(rows[:EXAMPLES].tolist())
        key = "no_others" if 0 < len(rows) <= EXAMPLES else "no_more"
        lines = [speaker.say(key, lacking=self.wanted(), rows=speaker.rows(rows[:EXAMPLES]))]
        firm = [slot for slot, wish in self.live.wishes.items() if slot.spec.any and wish != Wish()]
        for slot, wider in self._ways_out(firm, len(rows))[:1]:
            lines.append(speaker.say("relax_also", label=noun(slot), count=f"{len(wider) - len(rows):,}"))
        booking = self.live.part.mode == Mode.BOOKING
        return sentences(*lines, booking and self._offer(said, {}, chosen=False))

    def _no_match(self, conflict: dict[Slot, Wish], in_full: bool) -> str:
        """Says which wish to relax, and what that would give unless that has been said."""
        speaker, say = self.speaker, self.speaker.say
        lack = say("no_match", lacking=speaker.such(conflict))
        if not (ways := self._ways_out(list(conflict))):
            tries = say("relax_several", label=speaker.labels(list(conflict or self.live.part.asked), "or"))
            return sentences(lack, tries, len(conflict) == 1 and speaker.hint(next(iter(conflict))))
        (slot, rows), *other_ways = ways
        if slot.measures is not None and slot.spec.any:
            return sentences(lack, self._nearest(slot, conflict[slot], rows))
        cells = [self.live.notation.cell(slot, row) for row in rows[:SAMPLED].tolist()]
        values = tuple(dict.fromkeys(value for cell in cells if cell for value in cell.among))
        found = speaker.such({slot: Wish(values[:EXAMPLES])}, len(rows))
        key = "relax" if len(values) <= EXAMPLES else "relax_many"
        lines = [say(key, label=noun(slot), count=f"{len(rows):,}", description=found)]
        lines += [
            say("relax_also", label=noun(each), count=f"{len(more):,}") for each, more in other_ways[:1]
        ]
        told, self._lacking = self._lacking == self.live.wishes, self.live.wishes
        if slot.spec.any:
            lines = [] if told and not in_full else lines
            wish = Wish(values if len(values) == 1 else ())
            self._propose(slot, wish)
            wanted = (
                with_article(speaker.such({slot: wish}, 1)) if wish.among else speaker.recite({slot: wish})
            )
            lines.append(say("relax_question", value=wanted))
        return sentences(lack, *lines)

    def _ways_out(self, slots: Sequence[Slot], found: int = 0) -> list[tuple[Slot, Array]]:
        """Each wish without which there are more rows than were `found`, the easiest to give up first."""
        easiest = sorted(slots, key=lambda slot: (slot.spec.any, slot.type != "choice", slot.index))[::-1]
        return [(slot, rows) for slot in easiest if len(rows := self.live.matches([slot])) > found]

    def _nearest(self, slot: Slot, wish: Wish, rows: Array) -> str:
        speaker, row = self.speaker, self.shortlist.nearest(slot, wish, rows)
        cell = self.live.notation.cell(slot, row) or Wish()
        self._propose(slot, cell)
        named, value = speaker.row(row), speaker.phrasing.cell(slot, row)
        if value not in named:
            named = described(named, [speaker.phrasing.phrase(slot, cell, value)])
        return speaker.say("relax_nearest", row=named)

    def _propose(self, slot: Slot, wish: Wish) -> None:
        self.proposal = (Act("inform", tuple(self.live.notation.items(slot, wish))),)

    def _farewell(self) -> str:
        live, speaker, finished = self.live, self.speaker, self.live.manager.finished[0]
        if live.part.mode == Mode.SEARCH:
            return speaker.say_of_whole("done" if live.row >= 0 else "bye")
        if finished and not speaker.wording.file.parts:
            return speaker.settled("done", live.part)
        if (summary := speaker.summary()) or finished:
            return speaker.say_of_whole("done" if finished else "abandoned", summary=summary)
        return speaker.say("abandoned" if live.wishes else "bye")
