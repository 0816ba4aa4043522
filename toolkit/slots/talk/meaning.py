"""What the acts of one hypothesis come to in the dialogue as it stands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from dialoom.acts import DONTCARE, Act, Item
from dialoom.slots.live import OFFERS, Live
from dialoom.slots.moves import Heard, System, User, UserMoves
from dialoom.slots.ontology import Field, Mode, Slot
from dialoom.slots.speaking.labels import is_count
from dialoom.slots.wishes import LAST_MINUTE, Wish

# Of several acts in one turn, the earliest here gives the move its type.
PRECEDENCE = [
    *(User.BYE, User.REQALTS, User.DENY, User.NEGATE, User.AFFIRM, User.INFORM, User.REQUEST),
    *(User.CONFIRM, User.REQMORE, User.THANKYOU, User.ACK, User.HELLO, User.REPEAT, User.NULL),
]
MOVES = {type.name.lower(): type for type in User} | {"confreq": User.INFORM}
# Acts that no simulated user makes, and that are answered without the policy.
ASIDES = {
    *("ambiguous", "change", "choose", "count", "fallback", "guess", "ignored", "list", "options"),
    *("prefer", "rank", "recap", "reopen", "unclear", "unknown", "untold", "wait"),
}


class Objection(NamedTuple):
    """A wish that cannot be taken as it stands. `reason` is the template that explains it."""

    reason: str
    slot: Slot | None
    wish: Wish | str


@dataclass
class Meaning:
    types: set[User] = field(default_factory=set)
    wishes: dict[Slot, Wish] = field(default_factory=dict)
    asks: list[Field] = field(default_factory=list)
    checks: dict[Field, Wish] = field(default_factory=dict)  # "Is it cheap?"
    denied: tuple[Slot, Wish] | None = None
    row: int = -1
    indifferent: bool = False
    asides: dict[str, list[Item]] = field(default_factory=dict)
    objections: list[Objection] = field(default_factory=list)
    late: dict[Slot, Wish] = field(default_factory=dict)  # new wishes about parts that are over
    bygone: list[Field] = field(default_factory=list)  # questions about those

    @property
    def type(self) -> User:
        return next((type for type in PRECEDENCE if type in self.types), User.NULL)


class Interpreter:
    def __init__(self, live: Live) -> None:
        self.live = live
        self.notation = live.notation

    def read(self, acts: Sequence[Act]) -> Meaning:
        meaning, stated = Meaning(), dict[Slot, list[Item]]()
        booking = self.live.part.mode in (Mode.FORM, Mode.BOOKING) and self.live.last_move in OFFERS
        for act in acts:
            if act == Act("choose") and booking:
                meaning.types.add(User.AFFIRM)
            elif act.type in ASIDES:
                meaning.asides.setdefault(act.type, []).extend(act.items)
            elif act.type in MOVES:
                meaning.types.add(MOVES[act.type])
                for index, item in enumerate(act.items):
                    self._read_item(meaning, act.type, index, item, stated)
        for slot, items in stated.items():
            self._read_wish(meaning, slot, items)
        for name, value, _ in meaning.asides.get("unknown", ()):
            meaning.objections.append(Objection("unserved", self.live.slots.get(name), value or ""))
        for gate in [gate for slot in meaning.wishes for gate in slot.part.gates]:
            if self.live.held(gate) is None:  # "for three nights" wants the hotel
                meaning.wishes.setdefault(gate, Wish(("yes",)))
        if (booking and User.AFFIRM in meaning.types) or User.REQUEST in meaning.types:
            meaning.types.discard(User.BYE)  # a last yes or question is not lost to the goodbye after it
        return meaning

    def heard(self, meanings: Sequence[Meaning], scores: Sequence[float]) -> Heard:
        size, code = len(meanings), self.live.codebook.code
        questions = max([1, *(len(meaning.asks) for meaning in meanings)])
        moves = UserMoves.blank(size, len(self.live.slots), questions)
        for at, meaning in enumerate(meanings):
            moves.type[at], moves.row[at] = meaning.type, meaning.row
            moves.indifferent[at] = meaning.indifferent
            moves.asks[at, : len(meaning.asks)] = [asked.index for asked in meaning.asks]
            moves.denied[at] = code(*meaning.denied) if meaning.denied else 0
            for slot, wish in (meaning.checks if meaning.type == User.CONFIRM else meaning.wishes).items():
                if isinstance(slot, Slot):
                    moves.values[at, slot.index] = code(slot, wish)
        return Heard(moves, np.zeros(size, int), np.arange(size), np.array(scores, np.float32))

    def _read_item(
        self, meaning: Meaning, type: str, index: int, item: Item, stated: dict[Slot, list[Item]]
    ) -> None:
        live, part, asking = self.live, self.live.part, type in ("request", "confirm", "confreq")
        told = live.field(item.slot)
        if asking and (told is None or told.part is not part):
            settled = filter(live.is_settled, live.layout.parts[: part.index][::-1])
            meaning.bygone += [each for past in settled for each in past.fields if each.name == item.slot][:1]
        elif told is None:
            if item.slot in ("", "this") and item.value == DONTCARE:
                meaning.indifferent = True
                if live.asked and not live.asked.spec.any:
                    meaning.objections.append(Objection("needed", live.asked, Wish()))
        elif item.value is None:
            meaning.asks += [told] if asking and told not in meaning.asks else []
        elif told is part.key:
            row = self.notation.row(item.value, part, self.live.shortlist.mentioned[::-1])
            if not item.negated and (type, index) != ("deny", 0):
                meaning.row = row
            elif row == live.row >= 0:
                meaning.types.add(User.REQALTS)
        elif type == "confirm":
            meaning.asks += [told] if told not in meaning.asks else []
            if (wish := self.notation.wish(told, item.value)) is not None:
                values = (*meaning.checks.get(told, Wish()).among, *wish.among)
                meaning.checks[told] = (
                    Wish(without=wish.among) if item.negated else wish._replace(among=values)
                )
        elif isinstance(told, Slot) and (type, index) == ("deny", 0):
            wish = self.notation.wish(told, item.value)
            meaning.denied = None if wish is None else (told, wish)
        elif isinstance(told, Slot):
            stated.setdefault(told, []).append(item)

    def _read_wish(self, meaning: Meaning, slot: Slot, items: list[Item]) -> None:
        wanted, unwanted, held = list[Wish](), list[Wish](), self.live.held(slot)
        for _, value, negated in items:
            if (each := self.notation.wish(slot, value or "")) is None:
                meaning.objections += [] if negated else [Objection("unserved", slot, value or "")]
            else:
                (unwanted if negated else wanted).append(each)
        among = tuple(dict.fromkeys(value for each in wanted for value in each.among))
        if among:
            wish = Wish(among)
        elif wanted:
            wish = self._narrowed(slot, wanted, held)
        elif not unwanted:
            return
        elif (rest := self._excluding(slot, unwanted, held)) is not None:
            wish = rest
        else:  # a form needs a value, so all that can be done is to drop the wrong one
            meaning.denied = (slot, held) if held is not None and held in unwanted else meaning.denied
            meaning.objections += [Objection("excluded", slot, unwanted[0])]
            return
        if reason := self._fault(slot, wish, meaning):
            meaning.objections.append(Objection(reason, slot, wish))
        elif slot.part.index < self.live.part.index or slot.spec.fixed:
            meaning.late |= {slot: wish} if wish != held and not self._borne_out(slot, wish) else {}
        else:
            meaning.wishes[slot] = wish
            if wish == Wish() and not slot.spec.any:
                meaning.objections.append(Objection("needed", slot, wish))

    def _borne_out(self, slot: Slot, wish: Wish) -> bool:
        """Whether the row that was booked meets a wish anyway."""
        rows = np.array([self.live.booked(slot.part)])
        return bool(slot.column and rows[0] >= 0 and self.live.shortlist.meets(slot, wish, rows)[0])

    def _excluding(self, slot: Slot, unwanted: list[Wish], held: Wish | None) -> Wish | None:
        """Exclusions add up over the turns, and leave the other values that were asked for."""
        if slot.type != "choice":
            return None
        held = held or Wish()
        without = tuple(dict.fromkeys([*held.without, *(value for each in unwanted for value in each.among)]))
        if kept := tuple(value for value in held.among if value not in without):
            return Wish(kept)
        if len(slot.values) == len(without) + 1:
            return Wish(tuple(value for value in slot.values if value not in without))
        return Wish(without=without) if slot.column and slot.spec.any and without else None

    def _narrowed(self, slot: Slot, wanted: list[Wish], held: Wish | None) -> Wish:
        """An open bound moves one end of the present window, if something is then left in it."""
        low, high = max(each.low for each in wanted), min(each.high for each in wanted)
        if low > high:  # "at seven or at nine"
            return Wish(low=min(each.low for each in wanted), high=max(each.high for each in wanted))
        wish, codebook = Wish(low=low, high=high), self.live.codebook
        said = self.live.manager.said
        if self.live.last_move == System.SELECT and slot is self.live.asked:  # "at 6 or 18?" "in the evening"
            sides = (codebook.wish(slot, int(code)) for code in (said.values[0, slot.index], said.other[0]))
            if len(within := [side for side in sides if side.exact and low <= side.low <= high]) == 1:
                return within[0]
        if held is None or held.exact or math.isinf(low) == math.isinf(high):
            return wish
        if codebook.code(slot, wish) < codebook.size:  # a whole wish, as simulated users state them
            return wish
        window = held._replace(high=high) if math.isinf(low) else held._replace(low=low)
        if slot.column and slot.part.index == self.live.part.index:
            wishes = self.live.manager.wishes[0].copy()
            wishes[slot.index] = codebook.code(slot, window)
            return window if len(self.live.shortlist.rows(slot.part.index, wishes, filtered=False)) else wish
        edges = (0, LAST_MINUTE) if slot.type == "time" else (-math.inf, math.inf)
        return window if max(window.low, edges[0]) < min(window.high, edges[1]) else wish

    def _fault(self, slot: Slot, wish: Wish, meaning: Meaning) -> str | None:
        spec = slot.spec
        if wish == Wish():
            return None
        if (spec.min is not None and wish.high < spec.min) or (spec.max is not None and wish.low > spec.max):
            return "limits" if None not in (spec.min, spec.max) else "least" if spec.max is None else "most"
        if spec.after:
            source = self.live.slots[spec.after]
            earlier = meaning.wishes.get(source) or self.live.held(source)
            if earlier and wish.high < earlier.low:
                return "too_early"
        if slot.column:
            return None
        if slot.type == "date" and wish.high < 0 and not spec.past:
            return "past"
        if not wish.exact and slot.type != "time":
            return "vague"
        if slot.type == "number" and is_count(slot) and (wish.low % 1 or wish.low < (spec.min or 0)):
            return "whole"
        return None
