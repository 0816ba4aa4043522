"""What a simulated user's moves sound like, in any slot domain."""

from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar

from dialoom.batch import Rng
from dialoom.language.english import expand, word_lists
from dialoom.language.prose import capitalised, listing, say_date, with_article
from dialoom.language.templates import fill
from dialoom.slots.live.notation import Notation
from dialoom.slots.moves import System, SystemMoves, User, UserMoves
from dialoom.slots.ontology import Field, Mode, Part, Slot, fold
from dialoom.slots.speaking.labels import Phrase, is_count, noun, relation
from dialoom.slots.speaking.phrasing import Phrasing, described, recited
from dialoom.slots.speaking.wording import english
from dialoom.slots.wishes import Wish

FRAMES = Path(__file__).with_name("sentences.yaml")
T = TypeVar("T")


def _frames(key: str) -> Any:
    return word_lists(FRAMES)[key]


class Sentences(Phrasing):
    """Words for an answer to the move `said`. Unlike the system, a user says each value in several ways."""

    def __init__(self, notation: Notation, part: Part, said: SystemMoves, rng: Rng) -> None:
        super().__init__(notation.codebook.today)
        self.notation = notation
        self.part = part
        self.said = System(said.type[0])
        self.asked = notation.layout.slots[said.slot[0]] if said.slot[0] >= 0 else None
        self.rng = rng
        self.entity = part.spec.entity or english("phrases")["entity"]

    def of(self, move: UserMoves) -> str:
        type, wishes = User(move.type[0]), self.notation.wishes(move.values[0])
        name = self.part.key.cells[move.row[0]] if self.part.key and move.row[0] >= 0 else ""
        if type == User.REQUEST:
            fields = self.notation.layout.ontology.fields
            labels = listing(self._label(fields[index]) for index in move.asks[0] if index >= 0)
            clauses = [self._say("request_named" if name else "request", labels=labels, name=name)]
        elif type == User.CONFIRM:
            clauses = [self._say("confirm", such=self._such({slot: wishes[slot]})) for slot in wishes]
        else:
            clauses = [
                self._opening(type, move, wishes),
                self._say("shrug") if move.indifferent[0] else "",
                self._say("name", name=name) if name else "",
                *self._statements(wishes, bool(move.names_entity[0]), brief=type != User.HELLO),
            ]
        text = ", ".join(filter(None, clauses))
        return self._pick([text.lower(), capitalised(text), capitalised(text) + "." * text[-1:].isalnum()])

    def point(self, field: Field, amount: float) -> str:
        whole = int(amount)
        if field.type == "time":
            hour, minute = divmod(whole, 60)
            clock = f"{(hour - 1) % 12 + 1}" + f":{minute:02}" * (minute > 0)
            return self._say("pm" if hour >= 12 else "am", clock=clock, plain=super().point(field, amount))
        if field.type == "date" and 0 < whole < 300:
            weekday, day, month = say_date(self.today + timedelta(whole), self.today).split()
            nth = day + _frames("ordinals").get(day, "th")
            key = "date" if whole > 6 else "date_soon"
            return self._say(key, weekday=weekday, day=day, nth=nth, month=month)
        figures, words = super().point(field, amount), _frames("numbers").split()
        return self._pick([figures, words[whole]]) if figures.isdecimal() and whole < len(words) else figures

    def _opening(self, type: User, move: UserMoves, wishes: dict[Slot, Wish]) -> str:
        """The words that show the type of act."""
        if type == User.DENY and (slot := self.notation.owner(int(move.denied[0]))):
            wrong = self.notation.codebook.wish(slot, int(move.denied[0]))
            return self._say("deny", wrong=self._phrase(slot, wrong).text)
        if type == User.REQALTS and wishes:
            return self._say("instead")
        key = "negate" if type == User.DENY else type.name.lower()
        if self.said == System.REQMORE and type == User.NEGATE:
            key = "no_more"
        elif self.said == System.OFFER and type == User.AFFIRM and self.part.mode == Mode.BOOKING:
            key = "accept"
        elif self.said in (System.CONFIRM, System.REVIEW) and type == User.AFFIRM:
            key = "agree"
        return "" if type == User.INFORM else self._say(key)

    def _statements(self, wishes: dict[Slot, Wish], names_entity: bool, brief: bool) -> list[str]:
        firm, clauses = {slot: wish for slot, wish in wishes.items() if wish != Wish()}, []
        if brief and self.asked in firm and not self.asked.yes_no and self._pick([True, False]):
            clauses.append(self._say("answer", value=self._value(self.asked, firm.pop(self.asked))))
        style = self._pick(["wanting", "listing", "labelling"])
        if names_entity or (firm and style == "wanting" and self.part.spec.entity):
            clauses.append(self._say("want", such=self._such(firm)))
        elif style == "labelling":
            for slot, wish in firm.items():
                if slot.yes_no or relation(slot) or not wish.exact:
                    clauses.append(described("", [self._phrase(slot, wish)]))
                else:
                    clauses.append(self._say("label", label=noun(slot), value=self._value(slot, wish)))
        elif firm:
            clauses.append(self._say("list", wishes=recited(self._phrase(*each) for each in firm.items())))
        indifferent = (slot for slot, wish in wishes.items() if wish == Wish())
        return clauses + [self._say("any", label=noun(slot)) for slot in indifferent]

    def _such(self, wishes: dict[Slot, Wish]) -> str:
        return with_article(described(self.entity, [self._phrase(*each) for each in wishes.items()]))

    def _phrase(self, slot: Slot, wish: Wish) -> Phrase:
        if daytime := self._part_of_day(slot, wish):
            return Phrase("after", daytime)
        return self.phrase(slot, wish, self._value(slot, wish))

    def _value(self, slot: Slot, wish: Wish) -> str:
        if wish.among:
            synonyms = {fold(value): words for value, words in slot.spec.synonyms.items()}
            return self._pick([*wish.among, *wish.among, *synonyms.get(fold(wish.among[0]), ())])
        if wish.exact and slot.type == "number" and slot.column and not is_count(slot):
            return self._say("exactly", value=self.value(slot, wish))  # or a price would be taken as a budget
        if wish.exact or slot.type == "number":
            return self.value(slot, wish)
        return self._part_of_day(slot, wish) or self.bounds(slot, wish)

    def _part_of_day(self, slot: Slot, wish: Wish) -> str:
        window = self.notation.items(slot, wish)[0].value
        return self._pick([_frames("parts_of_day").get(window, ""), ""])

    def _label(self, field: Field) -> str:
        """One of the names that can follow "the"."""
        names = [name for name in field.spec.called if name.split()[0] not in _frames("no_nouns").split()]
        return self._pick(names or [noun(field)])

    def _say(self, key: str, **blanks: str) -> str:
        return fill(self._pick(expand([self._pick(_frames(key))])), blanks)

    def _pick(self, options: Sequence[T]) -> T:
        return options[int(self.rng.integers(len(options)))]
