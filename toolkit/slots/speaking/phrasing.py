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
    feature,
    is_one_of,
    is_plural,
    is_quality,
    relation,
    yes_or_no,
)
from dialoom.slots.speaking.wording import english
from dialoom.slots.wishes import LAST_MINUTE, Wish, write_bounds


def described(noun: str, phrases: Iterable[Phrase]) -> str:
    """`cheap café in the north with wifi`."""
    placed: dict[str, list[str]] = {"before": [], "after": [], "with": []}
    for place, text in phrases:
        placed[place].append(text)
    having = [_say("with", things=listing(placed["with"]))] if placed["with"] else []
    return " ".join(filter(None, [", ".join(placed["before"]), noun, *placed["after"], *having]))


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
            return _say("any", label=self._noun(field))
        if wish.among:
            return listing(wish.among, "or")
        if wish.without:
            return _say("any_but", label=self._noun(field), value=listing(wish.without, "or"))
        if wish.exact:
            return self.point(field, wish.low)
        bounded = field.type != "number" and math.isfinite(wish.low) and math.isfinite(wish.high)
        return self._bounds(field, wish, english("phrases")["span"] if bounded else None)

    def point(self, field: Field, amount: float) -> str:
        if field.type == "time":
            return say_time(amount)
        if field.type == "date":
            return say_date(
                date.fromisoformat(write_bounds(Wish.exactly(amount), "date", self.today)), self.today
            )
        # A number takes the unit that its column is written with.
        sample = next((cell for cell in field.cells[:50] if re.search(r"\d", cell)), "0")
        unit = re.fullmatch(r"[-+]?(\D*?)[-+]?\d.*?(\D*)", sample, re.DOTALL)
        digits = f"{amount:,.12g}" if abs(amount) >= 10_000 else f"{amount:.12g}"
        return f"{unit[1]}{digits}{unit[2]}" if unit else digits

    def cell(self, field: Field, row: int) -> str:
        """As the table has it, except that dates and times are said as everywhere else."""
        if field.type in ("date", "time") and field.measures is not None:
            measure = field.measures[row] - self.today.toordinal() * (field.type == "date")
            return "" if math.isnan(measure) else self.point(field, measure)
        return field.cells[row]

    def phrase(self, field: Field, wish: Wish, value: str = "") -> Phrase:
        """A wish in words that show which slot it is for. `value` is its own wording, if it has one."""
        value, label = value or self.value(field, wish), field.label
        if wish == Wish() or wish.without:
            whether = isinstance(field, Slot) and field.yes_no and not wish.without
            return Phrase("with", _say("either_way", label=feature(field).text) if whether else value)
        if field.type == "choice" and (yes := yes_or_no(field, wish.among[0])) is not None:
            place, text = feature(field)
            return Phrase(
                place, text if yes else _say("lacking" if place == "with" else "is_not", label=text)
            )
        if field.spec.say and (wish.exact or field.type in ("choice", "number")):
            said = inflected(fill(field.spec.say, {"value": value}))
            return Phrase("before" if said == value else "after", said)
        if field.type == "choice":
            return self._choice(field, wish, value)
        if field.type == "number":
            counts = is_plural(label) and value[-1:].isdigit()
            if counts and wish.exact and wish.low == 1:
                label = label.removesuffix("s")
            return Phrase("with", _say("value_first" if counts else "label_first", label=label, value=value))
        text = fill(english("phrases")[field.type]["exact"], {"value": value})
        text = text if wish.exact else self._bounds(field, wish)
        alone = [slot for slot in field.part.slots if slot.type == field.type] == [field]
        if alone and is_one_of("moments", label.split()[-1]):
            return Phrase("after", text)
        return Phrase("with", _say("label_first", label=label, value=text))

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

    def _noun(self, field: Field) -> str:
        """`meal` for `good for meal`."""
        return field.label.removeprefix(relation(field)).strip() or english("phrases")["whereabouts"]

    def _choice(self, field: Field, wish: Wish, value: str) -> Phrase:
        label, cues = field.label, field.spec.cues if isinstance(field, Slot) else []
        head = label.split()[-1]
        if is_one_of("prepositions", value.split()[0]) and " " in value and value[0].islower():
            return Phrase("after", value)
        if cues and is_one_of("prepositions", cues[0]):
            return Phrase("after", f"{cues[0]} {value}")
        if link := relation(field):
            return Phrase("after", f"{link} {value}")
        if is_one_of("places", head):
            compass = all(is_one_of("regions", each.split()[-1]) for each in wish.among)
            return Phrase("after", _say("region" if compass else "place", value=value))
        if is_quality(field) and all(is_one_of("adjectives", each.split()[0]) for each in wish.among):
            priced = english("phrases")["moderate"] if is_one_of("prices", label.split()[0]) else {}
            return Phrase("before", listing((priced.get(fold(each), each) for each in wish.among), "or"))
        if {fold(head), fold(label.split()[0])} & {*fold(value).split()}:
            return Phrase("with", value)
        plain = value[0].islower() and not is_one_of("verbs", label)
        return Phrase("with", _say("value_first" if plain else "label_first", label=label, value=value))

    def _bounds(self, field: Field, wish: Wish, form: str | None = None) -> str:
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
