"""Puts the system's moves into sentences."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.language.prose import Variety, capitalised, inflected, listing, plural, with_article
from dialoom.language.templates import blanks, fill
from dialoom.slots.live import Live
from dialoom.slots.live.notation import NOT_AVAILABLE
from dialoom.slots.ontology import Field, Part, Slot, fold
from dialoom.slots.speaking.labels import (
    a_feature,
    feature,
    is_count,
    is_name,
    is_one_of,
    is_plural,
    noun,
    relation,
    yes_or_no,
)
from dialoom.slots.speaking.phrasing import Phrase, Phrasing, described, recited
from dialoom.slots.speaking.wording import Template, Wording, english
from dialoom.slots.wishes import Wish

FEW_VALUES, EXAMPLES = 8, 4  # more values than the first are not listed; the second is how many are named
PLAIN_ASKINGS = 2


class Speaker:
    """Sentences about slots and rows. It reads the dialogue as it stands and changes nothing in it."""

    def __init__(self, wording: Wording, live: Live, rng: Rng) -> None:
        self.wording = wording
        self.live = live
        self.manager = live.manager
        self.notation = live.notation
        self.phrasing = Phrasing(live.codebook.today)
        self.variety = Variety(rng)
        self.times_asked = Counter[Slot]()  # since the slot last had a value

    def apart(self) -> "Speaker":
        """A speaker whose words do not use up this one's variety, for what is said outside a turn."""
        return Speaker(self.wording, self.live, np.random.default_rng(0))

    def say(self, key: str, part: Part | None = None, at: int = -1, /, **given: object) -> str:
        """A sentence from a template, about the row `at` of a part."""
        part = part or self.live.part
        return capitalised(self._fill(self.wording.template(key, part), part, at, given))

    def say_of_whole(self, key: str, **given: object) -> str:
        if not self.wording.file.parts:
            return self.say(key, None, self.live.row, **given)
        return capitalised(self._fill(self.wording.template(key, None), self.live.part, -1, given))

    def entity(self, part: Part | None = None) -> str:
        return (part or self.live.part).spec.entity or english("phrases")["entity"]

    def title(self, part: Part) -> str:
        return part.slots[0].label if part.is_gate else part.spec.entity or part.name.replace("_", " ")

    def row(self, row: int, part: Part | None = None) -> str:
        """A row in a few words. Where rows share names, as in a timetable, those say where and when."""
        part = part or self.live.part
        template = self.wording.template("row", part)
        name = self._fill(template, part, row, {})
        if template.authored or not any(map(is_name, part.slots)):
            return name
        phrases = self.row_phrases(part, row, part.slots, np.zeros(0)).values()
        return described(name, (phrase for phrase in phrases if phrase.place == "after"))

    def rows(self, rows: Array, most: int | None = None) -> str:
        named = rows if most is None else rows[: most + 1]
        return listing([*map(self.row, named.tolist()), *[""] * (len(rows) - len(named))], most=most)

    def recite(self, wishes: Mapping[Slot, Wish]) -> str:
        return recited(self.phrasing.phrase(slot, wish) for slot, wish in wishes.items())

    def such(self, wishes: Mapping[Slot, Wish] | Mapping[Field, Wish], count: int = 0) -> str:
        """`cheap cafés in the north`."""
        firm = (each for each in wishes.items() if each[1] != Wish() and each[0].column)
        thing = self.entity() if count == 1 else plural(self.entity())
        return described(thing, (self.phrasing.sought(field, wish) for field, wish in firm), count != 1)

    def lack(self, further: Mapping[Field, Wish]) -> str:
        """That no row meets some further wishes as well."""
        return self.say("no_match", lacking=self.such(dict([*self.live.wishes.items(), *further.items()])))

    def row_phrases(self, part: Part, row: int, shown: Sequence[Slot], codes: Array) -> dict[Slot, Phrase]:
        """The row's cells, and the wishes that no column holds."""
        wishes, phrases = self.notation.wishes(codes), {}
        for slot in part.slots:
            cell = (
                self.notation.cell(slot, row) if slot.column and slot in shown and not is_name(slot) else None
            )
            if cell and fold(slot.cells[row]) != NOT_AVAILABLE:
                phrases[slot] = self.phrasing.phrase(slot, cell, self.phrasing.cell(slot, row))
            elif not slot.column and slot in wishes:
                phrases[slot] = self.phrasing.phrase(slot, wishes[slot])
        return phrases

    def question(self, slot: Slot, hint: bool = False) -> str:
        """Asks for a slot. From the third time on, it also says what would do as an answer."""
        label, key = noun(slot), "ask"
        if slot.yes_no:
            place, label = feature(slot)
            label, key = a_feature(label), "ask_whether" if place == "with" else "ask_whether_it_is"
        elif " " in (link := relation(slot)):
            label, key = link, "ask_relation"
        elif slot.type == "number":
            things = is_plural(label.rpartition(" of ")[2])
            key = "ask_count" if things else "ask_quantity" if is_count(slot) else "ask_number"
        elif slot.type == "choice":
            key = english("usual_questions").get(label, key)
        elif not is_one_of("moments", label.split()[-1]):  # the check in date
            label = fill(english("phrases")[slot.type]["label"], {"label": label})
        template = (
            Template(slot.spec.ask, True) if slot.spec.ask else self.wording.template(key, self.live.part)
        )
        given = {"label": label, "things": label.rpartition(" of ")[2]}
        question = capitalised(self._fill(template, self.live.part, -1, given))
        self.times_asked[slot] += 1
        if not hint and self.times_asked[slot] <= PLAIN_ASKINGS:
            return question
        names_options = len(slot.values) > 1 and all(value in question for value in slot.values)
        return self.hint(slot) if names_options else f"{question} {self.hint(slot)}"

    def hint(self, slot: Slot, every: bool = False) -> str:
        """What can be said for a slot. Of a table's values, those that still lead somewhere come first."""
        spec = slot.spec
        if slot.yes_no:
            return self.say("hint_whether")
        if slot.type == "number" and spec.min is not None and spec.max is not None:
            return self.say("hint_range", min=f"{spec.min:g}", max=f"{spec.max:g}")
        if slot.type != "choice":
            return self.say(f"hint_{slot.type}")
        values = slot.values
        if slot.column and slot.part is self.live.part and not spec.separator:
            held = self.live.layout.tables[slot.part.index].codes[self.live.matches([slot]), slot.index]
            alive = np.flatnonzero(np.bincount(held)[self.live.codebook.first[slot.index] :])
            values = [values[index] for index in alive.tolist()] or values
        if len(values) <= FEW_VALUES * (4 if every else 1):
            values = sorted(values) if len(values) > FEW_VALUES else values
            return self.say("options", options=listing(values, "or"), all=listing(values))
        named = values[: FEW_VALUES * 2 if every else EXAMPLES]
        return self.say("examples", count=f"{len(values):,}", options=listing(named, "or"))

    def answer(self, field: Field, row: int, named: bool, check: Wish | None = None) -> str:
        """What a row has for a field. `check` is what the person asked whether it has."""
        part = field.part
        assert part.key
        name, label = part.key.cells[row], noun(field)
        if field is part.key:
            return self.say("answer_is", subject=english("phrases")["it"], value=name)
        if not field.column:
            return self.wish_for(field)
        cell, value = self.notation.cell(field, row), self.phrasing.cell(field, row)
        if cell is None or fold(value) == NOT_AVAILABLE:
            return self.say("not_available", label=label, name=name)
        subject = name if named else english("phrases")["it"]
        place, phrase = self.phrasing.phrase(field, cell, value)
        if field.spec.tell:
            text = self._fill(Template([field.spec.tell], True), part, row, {"value": value})
        elif is_one_of("verbs", field.label):
            clock = fill(english("phrases")["time"]["exact"], {"value": value})
            said = clock if re.fullmatch(r"\d\d?[:.]\d\d( ?[ap]m)?", value) else value
            text = self._plain("answer_does", subject=subject, label=field.label, value=said)
        elif place == "with" and field.type == "choice" and yes_or_no(field, value) is not None:
            text = self._plain("answer_has", subject=subject, value=phrase)
        elif place in ("before", "is") or (
            place == "after" and field.type == "choice" and isinstance(field, Slot)
        ):
            text = self._plain("answer_is", subject=subject, value=phrase)
        else:
            key = "answer" + "_named" * named + "_plural" * (is_plural(label) and field.type == "choice")
            value = phrase if field.spec.say and not isinstance(field, Slot) else value.removesuffix(".")
            text = self._plain(key, label=label, name=name, value=value)
        if check is None or check == Wish():
            return capitalised(text)
        met = self.live.shortlist.meets(field, check, np.array([row]))[0]
        text = text if text.startswith(name) else text[:1].lower() + text[1:]
        return self.say("answer_yes" if met else "answer_no", answer=text)

    def wish_for(self, field: Field) -> str:
        """What the person has asked for, when they ask to hear it."""
        if (wish := self._wished(field)) is None:
            return self.say("not_said", label=noun(field))
        return self.say("answer", label=noun(field), value=self.phrasing.value(field, wish))

    def settled(self, key: str, part: Part) -> str:
        """The template `done` or `summary` for a part that is over."""
        row, codes = self.live.booked(part), self.manager.agreed[0]
        wishes = recited(self.row_phrases(part, row, part.slots, codes).values())
        named = self.row(row, part) if part.key else ""
        return self.say(key, part, row, wishes=wishes, title=self.title(part), row=named)

    def summary(self) -> str:
        """A line for each goal that is settled."""
        goals = (part for part in self.live.layout.parts if self.live.is_settled(part) and not part.is_gate)
        return "\n".join(f"- {self.settled('summary', part)}" for part in goals)

    def way_round(self) -> str:
        """How to leave the present part, if it is optional."""
        part = self.live.part
        return self.say("skippable", title=part.gates[-1].label) if part.gates and not part.is_gate else ""

    def labels(self, fields: Sequence[Field], joiner: str = "and") -> str:
        return listing(map(noun, fields), "or" if joiner == "or" else "and", most=FEW_VALUES)

    def _plain(self, key: str, **given: object) -> str:
        return self._fill(self.wording.template(key, self.live.part), self.live.part, -1, given)

    def _fill(self, template: Template, part: Part, row: int, given: Mapping[str, object]) -> str:
        text, entity = self.variety.pick(template.wordings), self.entity(part)
        general = {"entity": entity, "an_entity": with_article(entity), "entities": plural(entity)}
        values = {}
        for name in blanks(text):
            if (template.authored or name not in given) and (field := self.notation.field(name, part)):
                values[name], bounds = self._blank(field, row)
                if bounds:  # "at {time}" becomes "after 17:00"
                    text = re.sub(rf"\b(at|on) \{{{re.escape(name)}\}}", bounds, text)
        return inflected(fill(text, {**general, **given, **values}))

    def _blank(self, field: Field, row: int) -> tuple[str, str]:
        """What fills a field's blank, and for a span of time also the words that bound it."""
        row = booked if (booked := self.live.booked(field.part)) >= 0 else row
        if field.column and row >= 0:
            return self.phrasing.cell(field, row) or NOT_AVAILABLE, ""
        if (wish := self._wished(field)) is None:
            return noun(field), ""
        span = field.type in ("date", "time") and wish != Wish() and not wish.exact
        return self.phrasing.value(field, wish), self.phrasing.bounds(field, wish) if span else ""

    def _wished(self, field: Field) -> Wish | None:
        if not isinstance(field, Slot):
            return None
        code = self.manager.wishes[0, field.index] or self.manager.agreed[0, field.index]
        return self.live.codebook.wish(field, int(code)) if code else None


def sentences(*said: str | bool) -> str:
    """Joins what is not empty or False. A text that ends its line is followed by no space."""
    return " ".join(each for each in said if each and isinstance(each, str)).replace("\n ", "\n")
