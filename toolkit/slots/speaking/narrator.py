"""Words each of the manager's moves in the light of what the person has already heard."""

from collections.abc import Mapping

import numpy as np

from dialoom.acts import Act
from dialoom.language.prose import listing, plural, with_article
from dialoom.slots.codebook import ANY, UNKNOWN
from dialoom.slots.moves import System, SystemMoves
from dialoom.slots.ontology import Field, Mode, Slot
from dialoom.slots.shortlist import Shortlist
from dialoom.slots.speaking.phrasing import described
from dialoom.slots.speaking.speaker import EXAMPLES, Speaker, sentences
from dialoom.slots.wishes import Wish

OTHERS = 2  # rows that an offer mentions beside its own


class Narrator:
    def __init__(self, speaker: Speaker, shortlist: Shortlist) -> None:
        self.speaker = speaker
        self.manager = speaker.manager
        self.notation = speaker.notation
        self.shortlist = shortlist
        self.proposal: tuple[Act, ...] = ()  # what a yes to the last move would ask for
        self.presented: tuple[int, ...] = ()  # the row last described, and what it was described for

    def tell(
        self, said: SystemMoves, checks: Mapping[Field, Wish], chosen: bool = False, hint: bool = False
    ) -> str:
        """`chosen` is for a row that the person picked, and `hint` adds what could be said next."""
        speaker, say = self.speaker, self.speaker.say
        slot, wishes = self.manager.layout.slots[said.slot[0]], speaker.recite(said.values[0])
        match System(said.type[0]):
            case System.HELLO:
                return speaker.say_of_whole("hello", labels=speaker.labels(speaker.part.asked, "or"))
            case System.REQUEST:
                return speaker.question(slot, hint)
            case System.APOLOGISE:
                return sentences(say("apologise", label=slot.label), speaker.question(slot, hint))
            case System.IMPLICIT:
                return sentences(say("noted", wishes=wishes), speaker.question(slot, hint))
            case System.CONFIRM:
                return sentences(say("confirm", wishes=wishes), say("hint_whether") if hint else "")
            case System.SELECT:
                codes = (said.values[0, slot.index], said.other[0])
                both = (
                    speaker.phrasing.phrase(slot, self.notation.codebook.wish(slot, int(c))) for c in codes
                )
                return say("select", options=listing((phrase.text for phrase in both), "or"))
            case System.REVIEW if speaker.part.key is None:
                return sentences(say("review", wishes=wishes), say("hint_review") if hint else "")
            case System.OFFER | System.REVIEW:
                return sentences(self._offer(said, checks, chosen), say("hint_review") if hint else "")
            case System.NO_MATCH:
                return self._no_match(said)
            case System.NO_OTHERS:
                return self._no_others(said)
            case System.REQMORE:
                return sentences(say("anything_else"), self.about_rows() if hint else "")
            case System.PARDON:
                return say("pardon")
        return self._farewell()

    def about_rows(self) -> str:
        speaker = self.speaker
        info = (
            speaker.say("help_info", labels=speaker.labels(speaker.part.info, "or"))
            if speaker.part.info
            else ""
        )
        return sentences(info, speaker.say("help_rows"))

    def matches(self) -> list[int]:
        wishes = self.shortlist.in_force(self.manager.wishes[0])
        return self.shortlist.rows(self.speaker.part.index, wishes).tolist()

    def wanted(self, count: int = 0) -> str:
        """What is being looked for."""
        wishes = self.notation.wishes(self.shortlist.in_force(self.manager.wishes[0]))
        return self.speaker.such({**wishes, **self.shortlist.filters}, count)

    def _offer(self, said: SystemMoves, checks: Mapping[Field, Wish], chosen: bool) -> str:
        speaker, part, row = self.speaker, self.speaker.part, int(said.row[0])
        booking = part.mode == Mode.BOOKING
        told = [field for field in part.fields if said.told[0, field.index]]
        about = (part.index, row, *(self.manager.wishes[0].tolist() if booking or not told else ()))
        new = about != self.presented[: len(about)] or (not told and (chosen or not booking))
        self.presented = (part.index, row, *self.manager.wishes[0].tolist())
        self.shortlist.mention([row])
        self.shortlist.presented.append(row)
        lines, others = [], ""
        if new:
            shown = [slot for slot in part.slots if said.shown[0, slot.index]]
            phrases = speaker.row_phrases(part, row, shown, said.values[0])
            description = with_article(described(speaker.entity(), phrases))
            lines += [*self._departures(row), speaker.say("offer", part, row, description=description)]
            told = [field for field in told if field in checks or field not in (*shown, part.key)]
            others = "" if chosen or told or said.type[0] != System.OFFER else self._others(row)
        for index, field in enumerate(told):
            lines.append(speaker.answer(field, row, not (new or index or booking), checks.get(field)))
        if booking:
            key = "book_it" if (new or told) and not others else "book"
            return sentences(*lines, others, speaker.say(key, part, row, row=speaker.row(row)))
        return sentences(*lines, others)

    def _departures(self, row: int) -> list[str]:
        """Where the row is not just what was asked for."""
        speaker, wishes, lines = self.speaker, self.notation.wishes(self.manager.wishes[0]), []
        if self.shortlist.mentioned[self.shortlist.listed_from :] != [row]:
            return []  # it has been said
        for slot, wish in self.shortlist.fallen_back.items():
            lines.append(
                speaker.say(
                    "fallback", lacking=speaker.such(wishes), value=speaker.phrasing.value(slot, wish)
                )
            )
        for slot, wish in wishes.items():
            if slot.type == "time" and slot.column and wish.exact and self.notation.cell(slot, row) != wish:
                lines.append(speaker.say("nearest", value=speaker.phrasing.value(slot, wish)))
        return lines

    def _others(self, row: int) -> str:
        """A few further matches, the first time that these wishes bring an offer."""
        if len(self.shortlist.mentioned) - self.shortlist.listed_from > 1:
            return ""
        passed = {row, *self.shortlist.rejected[0].tolist()}
        rest = [other for other in self.matches() if other not in passed]
        named = rest if len(rest) <= OTHERS + 1 else rest[:OTHERS]
        if not named:
            return ""
        self.shortlist.mention(named)
        names = [self.speaker.row(other) for other in named]
        key = "others" if named == rest else "many_others"
        return self.speaker.say(key, rows=listing(names), either=listing(names, "or"), count=f"{len(rest):,}")

    def _no_others(self, said: SystemMoves) -> str:
        speaker, matches = self.speaker, self.matches()
        self.shortlist.mention(matches[:EXAMPLES])
        few = 0 < len(matches) <= EXAMPLES
        text = speaker.say(
            "no_others" if few else "no_more", lacking=self.wanted(), rows=speaker.rows(matches[:EXAMPLES])
        )
        if speaker.part.mode == Mode.BOOKING:
            return sentences(text, self._offer(said, {}, chosen=False))
        return text

    def _no_match(self, said: SystemMoves) -> str:
        """Says which wish to relax, and what that would give."""
        speaker, part, wishes = self.speaker, self.speaker.part, self.manager.wishes[0]
        conflict = self.notation.wishes(said.values[0])
        lack = speaker.say("no_match", lacking=speaker.such(conflict))
        ways = []
        for slot in conflict:
            relaxed = wishes.copy()
            relaxed[slot.index] = UNKNOWN
            if len(rows := self.shortlist.rows(part.index, relaxed, filtered=False)):
                ways.append((slot, rows.tolist()))
        if not ways:
            tries = speaker.say("relax_several", label=speaker.labels(list(conflict or part.asked), "or"))
            return sentences(lack, tries, speaker.hint(next(iter(conflict))) if len(conflict) == 1 else "")
        ways.sort(key=lambda way: (way[0].spec.any, way[0].type != "choice", way[0].index), reverse=True)
        slot, rows = ways[0]
        if slot.measures is not None and slot.spec.any:
            return sentences(lack, self._nearest(slot, conflict[slot], rows))
        lines = [
            self._relaxation("relax", slot, rows),
            *(self._relaxation("relax_also", *way) for way in ways[1:2]),
        ]
        if slot.spec.any:
            cells = {slot.cells[row] for row in rows}
            wish = self.notation.cell(slot, rows[0]) if len(cells) == 1 else None
            wish = wish or self.notation.codebook.wish(slot, ANY)
            self.proposal = (Act("inform", tuple(self.notation.items(slot, wish))),)
            value = speaker.phrasing.phrase(slot, wish)
            lines.append(speaker.say("relax_question", value=self._as_wanted(slot, wish, value.text)))
        return sentences(lack, *lines)

    def _as_wanted(self, slot: Slot, wish: Wish, phrase: str) -> str:
        return phrase if wish == Wish() else with_article(self.speaker.such({slot: wish}, 1))

    def _relaxation(self, key: str, slot: Slot, rows: list[int]) -> str:
        speaker = self.speaker
        firsts = {slot.cells[row]: row for row in rows[::-1] if slot.cells[row]}
        values = [speaker.phrasing.cell(slot, row) for row in sorted(firsts.values())]
        if slot.yes_no:
            cells = filter(None, (self.notation.cell(slot, row) for row in firsts.values()))
            values = [described("", [speaker.phrasing.phrase(slot, cell)]) for cell in cells]
        things = speaker.entity() if len(rows) == 1 else plural(speaker.entity())
        options = listing(values, "or", EXAMPLES) or speaker.rows(rows, EXAMPLES)
        return speaker.say(key, label=slot.label, count=f"{len(rows):,}", things=things, options=options)

    def _nearest(self, slot: Slot, wish: Wish, rows: list[int]) -> str:
        assert slot.measures is not None
        measures = slot.measures[rows] - self.notation.codebook.today.toordinal() * (slot.type == "date")
        row = rows[np.nan_to_num(np.maximum(wish.low - measures, measures - wish.high), nan=np.inf).argmin()]
        cell = self.notation.cell(slot, row) or Wish()
        self.proposal = (Act("inform", tuple(self.notation.items(slot, cell))),)
        named, value = self.speaker.row(row), self.speaker.phrasing.cell(slot, row)
        if value not in named:
            named = described(named, [self.speaker.phrasing.phrase(slot, cell, value)])
        return self.speaker.say("relax_nearest", row=named)

    def _farewell(self) -> str:
        speaker, manager = self.speaker, self.manager
        over = [
            part
            for part in manager.layout.parts
            if manager.agreed[0, part.asked[0].index] and not part.is_gate
        ]
        if speaker.part.mode == Mode.SEARCH:
            return speaker.say_of_whole("done" if manager.search.row[0] >= 0 else "bye")
        if not over and not manager.finished[0]:
            return speaker.say("abandoned" if manager.wishes.any() else "bye")
        if not speaker.wording.file.parts:
            return speaker.settled("done", speaker.part)
        summary = "\n".join(f"- {speaker.settled('summary', part)}" for part in over)
        return speaker.say_of_whole("done" if manager.finished[0] else "abandoned", summary=summary)
