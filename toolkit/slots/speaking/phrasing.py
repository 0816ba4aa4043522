"""Values, wishes and rows as English phrases, shaped by what their slots are called."""

import math
import re
from collections.abc import Iterable
from datetime import date

from dialoom.language.prose import inflected, listing, say_date, say_time, with_article
from dialoom.language.templates import fill
from dialoom.slots.ontology import Field, Slot, fold
from dialoom.slots.speaking.labels import (
    Phrase,
    a_feature,
    feature,
    is_name,
    is_one_of,
    is_plural,
    is_quality,
    noun,
    relation,
    yes_or_no,
)
from dialoom.slots.speaking.wording import english
from dialoom.slots.wishes import LAST_MINUTE, Wish, write_bounds


def described(thing: str, phrases: Iterable[Phrase], many: bool = False) -> str:
    """`cheap café in the north with wifi that is good for lunch`."""
    placed: dict[str, list[str]] = {"before": [], "kind": [], "after": [], "with": [], "is": []}
    for place, text in phrases:
        placed[place].append(text)
    having = _say("with", things=features(placed["with"])) if placed["with"] else ""
    being = listing(placed["is"])
    being = _say("that_are" if many else "that_is", things=being) if being and thing else being
    named = [", ".join(placed["before"]), *placed["kind"], thing]
    return " ".join(filter(None, [*named, *placed["after"], having, being]))


def features(things: Iterable[str]) -> str:
    """What is lacking comes last, since `no pool and parking` seems to lack both."""
    return listing(sorted(things, key=lambda thing: thing.startswith(_say("lacking", label=""))))


def recited(phrases: Iterable[Phrase]) -> str:
    """`large, quantity 2, on Friday at 19:00`."""
    text, runs_on = "", False
    for phrase in phrases:
        follows = is_one_of("prepositions", phrase.text.split()[0])
        text += ("" if not text else " " if follows and runs_on else ", ") + phrase.text
        runs_on = follows
    return text


class Phrasing:
    def __init__(self, today: date) -> None:
        self.today = today

    def value(self, field: Field, wish: Wish) -> str:
        """A wish with no words around it, as it fills a template's blank."""
        if wish == Wish():
            return _say("any", label=noun(field))
        if wish.among:
            return listing(wish.among, "or")
        if wish.without:
            return _say("any_but", label=noun(field), value=listing(wish.without, "or"))
        if wish.exact:
            return self.point(field, wish.low)
        bounded = field.type != "number" and math.isfinite(wish.low) and math.isfinite(wish.high)
        return self.bounds(field, wish, english("phrases")["span"] if bounded else None)

    def point(self, field: Field, amount: float) -> str:
        if field.type == "time":
            return say_time(amount)
        if field.type == "date":
            day = date.fromisoformat(write_bounds(Wish.exactly(amount), "date", self.today))
            return say_date(day, self.today)
        digits = f"{amount:,.12g}" if abs(amount) >= 10_000 else f"{amount:.12g}"
        return f"{field.unit.before}{digits}{field.unit.after}"

    def cell(self, field: Field, row: int) -> str:
        """As the table has it, except that dates and times are said as everywhere else."""
        if field.type in ("date", "time") and field.measures is not None:
            measure = field.measures[row] - self.today.toordinal() * (field.type == "date")
            return "" if math.isnan(measure) else self.point(field, measure)
        if field.type == "number" and re.fullmatch(r"[\d.,]+", field.cells[row]):
            return f"{field.unit.before}{field.cells[row]}{field.unit.after}"  # from the column's heading
        return listing(field.held(field.cells[row]))

    def fact(self, field: Field, row: int) -> str:
        """`its rent is £900`."""
        label = noun(field)
        return _say("facts" if is_plural(label) else "fact", label=label, value=self.cell(field, row))

    def phrase(self, field: Field, wish: Wish, value: str = "") -> Phrase:
        """A wish in words that show which slot it is for. `value` is its own wording, if it has one."""
        value = value or self.value(field, wish)
        if wish == Wish() or wish.without:
            whether = isinstance(field, Slot) and field.yes_no and not wish.without
            return Phrase("with", _say("either_way", label=feature(field).text) if whether else value)
        if field.type == "choice" and (yes := yes_or_no(field, wish.among[0])) is not None:
            place, text = feature(field)
            if yes:
                return Phrase(place, a_feature(text))
            lacking = place == "with"
            return Phrase(place if lacking else "is", _say("lacking" if lacking else "is_not", label=text))
        if field.spec.say and (wish.exact or field.type in ("choice", "number")):
            said = inflected(fill(field.spec.say, {"value": value}))
            return Phrase("before" if said == value else "after", said)
        if field.type == "choice":
            return self._choice(field, wish, value)
        if field.type == "number":
            return self._amount(field, value)
        text = fill(english("phrases")[field.type]["exact"], {"value": value})
        text = text if wish.exact else self.bounds(field, wish)
        alone = [slot for slot in field.part.slots if slot.type == field.type] == [field]
        if alone and is_one_of("moments", noun(field).split()[-1]) and not is_one_of("verbs", field.label):
            return Phrase("after", text)
        return Phrase("with", _say("label_first", label=noun(field), value=text))

    def sought(self, field: Field, wish: Wish) -> Phrase:
        """As a search takes it: a point in time also finds what is near."""
        if field.type == "time" and wish.exact:
            return Phrase("after", _say("around", value=self.value(field, wish)))
        return self.phrase(field, wish)

    def second_choice(self, field: Field, wish: Wish) -> Phrase:
        return Phrase("with", _say("second_choice", value=self.value(field, wish)))

    def ahead(self, slot: Slot, wish: Wish) -> Phrase:
        """For a later part, where `on Friday` would not say which date it is."""
        if slot.part.is_gate and wish == Wish(("yes",)):
            return Phrase("with", with_article(slot.label))
        if slot.type in ("date", "time") and wish != Wish():
            return Phrase("with", _say("labelled", label=slot.label, value=self.value(slot, wish)))
        return self.phrase(slot, wish)

    def _amount(self, field: Field, value: str) -> Phrase:
        """`2 bedrooms`, `rent £900`."""
        label = noun(field)
        counts = is_plural(label) and value[-1:].isdigit()
        label = label.removesuffix("s") if counts and value == "1" else label
        return Phrase("with", _say("value_first" if counts else "label_first", label=label, value=value))

    def _choice(self, field: Field, wish: Wish, value: str) -> Phrase:
        label, cues = noun(field), field.spec.cues if isinstance(field, Slot) else []
        head = label.split()[-1]
        if is_one_of("prepositions", value.split()[0]) and " " in value and value[0].islower():
            return Phrase("after", value)
        if cues and is_one_of("prepositions", cues[0]):
            return Phrase("after", f"{cues[0]} {value}")
        if isinstance(field, Slot) and is_name(field):
            return Phrase("before", value)
        if link := relation(field):
            return Phrase("is" if " " in link else "after", f"{link} {value}")
        if all(is_one_of("weekdays", each) for each in wish.among):
            return Phrase("after", fill(english("phrases")["date"]["exact"], {"value": value}))
        if value.isdecimal():
            return self._amount(field, value)
        if is_one_of("places", head):
            compass = all(is_one_of("regions", each.split()[-1]) for each in wish.among)
            return Phrase("after", _say("region" if compass else "place", value=value))
        if is_quality(field) and all(is_one_of("adjectives", each.split()[0]) for each in wish.among):
            priced = english("phrases")["moderate"] if is_one_of("prices", label.split()[0]) else {}
            return Phrase("before", " ".join(priced.get(word, word) for word in fold(value).split()))
        if is_one_of("kinds", label) and field.part.spec.entity and field.part.spec.entity not in value:
            return Phrase("kind", value)
        evident = is_one_of("self_evident", head) and not field.column
        if (
            evident
            or fold(value).endswith(fold(head))
            or {fold(head), fold(label.split()[0])} & {*fold(value).split()}
        ):
            return Phrase("with", value)
        return Phrase(
            "with", _say("value_first" if value[0].islower() else "label_first", label=label, value=value)
        )

    def bounds(self, field: Field, wish: Wish, form: str | None = None) -> str:
        """`after 07:00`, `up to £20`. `form` is for a wish with two ends."""
        low, high, forms = wish.low, wish.high, english("phrases")[field.type]
        if field.type == "time":  # "after 07:40" begins at 07:41, which nobody would say
            low = -math.inf if low <= 0 < LAST_MINUTE - high else max(low, 0) - (max(low, 0) % 5 == 1)
            high = math.inf if high >= LAST_MINUTE else high + (high % 5 == 4)
        ends = {
            name: self.point(field, end) for name, end in (("low", low), ("high", high)) if math.isfinite(end)
        }
        if len(ends) == 2:
            return fill(form or forms["between"], ends)
        strict = field.type == "number" and "=" not in write_bounds(wish, "number", self.today)
        (end,) = ends
        return fill(forms[{"low": "above", "high": "below"}[end] if strict else end], ends)


def _say(key: str, **blanks: str) -> str:
    return fill(english("phrases")[key], blanks)
