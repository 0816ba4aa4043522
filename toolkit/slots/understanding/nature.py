"""What sort of thing a field is, going by its names and values: a price, a time, a yes or no."""

import math
import re
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np

from dialoom.language.dates import calendar_words
from dialoom.language.english import english, expand, word_set
from dialoom.language.text import is_common, words
from dialoom.slots.ontology import YES_NO, Field, Slot, fold
from dialoom.slots.schema import ValueType
from dialoom.slots.speaking.labels import noun
from dialoom.slots.understanding.words import small, thesaurus
from dialoom.slots.wishes import read_bounds

MOST_CATEGORIES = 200  # different cells of an info column whose words are looked for
MOST_AMOUNTS = 2000  # different values of a choice that are read as numbers or times
REPEATED = 0.8  # an info column holds categories if it has at most this many different cells to a row


class Nature:
    """All that understanding infers about one field."""

    def __init__(self, told: Field) -> None:
        self.told = told
        self.names = list(
            dict.fromkeys([*map(fold, told.spec.called), spaced(noun(told)), spaced(told.name)])
        )
        self.is_key = told is told.part.key
        self._choices = (
            told.values if isinstance(told, Slot) else told.distinct if told.type == "choice" else []
        )
        self.yes_no = self._yes_and_no()
        # A choice whose values all happen to be times or numbers has their type, and the measure of each.
        self.type, self.measures = self._as_amounts()

    @cached_property
    def meanings(self) -> dict[str, dict[str, Any]]:
        """The entries of the thesaurus that apply."""
        known, plural = thesaurus()["meanings"], english("plural")
        if self.is_key:
            return {"name": known["name"]}
        first, *rest = spaced(self.told.name).split() or [""]  # from_account
        telling = [first, *(word for word in rest if word not in word_set("function_words"))]
        forms = {name.removesuffix(plural) for name in (*self.names, *telling)}
        return {
            key: meaning
            for key, meaning in known.items()
            if self.type in meaning.get("of", self.type).split()
            and (
                meaning.get("type") == self.type
                or any(name.removesuffix(plural) in forms for name in meaning.get("names", ()))
                or len(self.graded(meaning)) > 1
            )
        }

    @cached_property
    def grades(self) -> list[str]:
        """A choice's values from low to high, if they lie on a known scale."""
        if self.measures:
            return sorted(self.measures, key=self.measures.__getitem__)
        scales = ([value for value, _ in self.graded(meaning)] for meaning in self.meanings.values())
        return next((scale for scale in scales if len(scale) > 1), [])

    @cached_property
    def extent(self) -> tuple[float, float]:
        """The least and greatest amounts that its column or its limits lead one to expect."""
        told = self.told
        if told.measures is not None and len(known := told.measures[np.isfinite(told.measures)]):
            return float(known.min()), float(known.max())
        least, most = (told.spec.min, told.spec.max) if isinstance(told, Slot) else (None, None)
        return -math.inf if least is None else least, math.inf if most is None else most

    @cached_property
    def bare_sign(self) -> str:
        """The bound that an amount sets when no word does."""
        signs = (meaning["bare"] for meaning in self.meanings.values() if "bare" in meaning)
        return next(signs, "") if self.told.column else ""

    @cached_property
    def in_minutes(self) -> bool:
        """Whether it is a duration, and either its words or the size of its cells say minutes."""
        said = set(words(" ".join([*self.names, self.told.unit.after])))
        long = self.told.column and self.extent[1] > 24
        minutes = said & small("minutes") or (long and said & small("durations_in_minutes"))
        return self.told.type == "number" and bool(minutes)

    @cached_property
    def none(self) -> str | None:
        """The value that means doing without, such as `no` or `none`."""
        spellings = self.told.spellings if isinstance(self.told, Slot) else {}
        return next((spellings[word] for word in sorted(small("none")) if word in spellings), None)

    @cached_property
    def holds_names(self) -> bool:
        """Whether the values are proper names, for which a similar one will not do."""
        places = self.meanings.keys() & {"origin", "destination", "town"}
        return isinstance(self.told, Slot) and bool(self.told.spec.cues or places)

    @cached_property
    def weekdays(self) -> dict[int, str]:
        """The values by the day of the week that each is, if they all are."""
        days = {
            phrase: int(day)
            for names, day in calendar_words()["dates"]["lists"]["weekday"].items()
            for phrase in expand([names])
        }
        if all(value.lower() in days for value in self._choices):
            return {days[value.lower()]: value for value in self._choices}
        return {}

    @property
    def values(self) -> list[str]:
        """Those that are looked for by name."""
        if self.yes_no or isinstance(self.told, Slot) or self.is_key:
            return [] if self.yes_no else self._choices
        if len(self._choices) > min(MOST_CATEGORIES, REPEATED * sum(map(bool, self.told.cells))):
            return []
        return [cell for cell in self._choices if cell.count(" ") < 4 and re.search(r"[^\W\d]{3}", cell)]

    def graded(self, meaning: dict[str, Any]) -> list[tuple[str, list[str]]]:
        """Each value that is a grade of a scale, with its synonyms, or with none if two share the grade."""
        spellings = self.told.spellings if isinstance(self.told, Slot) else {}
        found = [
            ([spellings[word] for word in grade if word in spellings], grade)
            for grade in meaning.get("grades", ())
        ]
        return [(value, grade if len(values) == 1 else []) for values, grade in found for value in values]

    def _yes_and_no(self) -> tuple[str, str] | None:
        spellings = {value.lower(): value for value in self._choices[:5]}
        pairs = ((spellings[yes], spellings[no]) for yes, no in YES_NO if spellings.keys() == {yes, no})
        return next(pairs, None)

    def _as_amounts(self) -> tuple[ValueType, dict[str, float]]:
        types: tuple[ValueType, ...] = ("time", "number")
        for type in (
            types if 0 < len(self._choices) <= MOST_AMOUNTS and not (self.yes_no or self.is_key) else ()
        ):
            measures = {}
            for value in self._choices:
                wish = read_bounds(value.lstrip("$£€"), type, date.min)
                if not (wish and wish.exact):
                    break
                measures[value] = wish.low
            else:
                return type, measures
        return self.told.type, {}


def spaced(name: str) -> str:
    """`dog_friendly`, `dogFriendly` and `goodformeal` as words."""
    name = " ".join(words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))
    if " " in name or not 8 < len(name) < 40 or is_common(name):
        return name
    splits: dict[int, list[str]] = {0: []}  # the fewest everyday words that make up each beginning
    for end in range(2, len(name) + 1):
        for start in [start for start in splits if end - start > 1 and is_common(name[start:end])]:
            if end not in splits or len(splits[start]) + 1 < len(splits[end]):
                splits[end] = [*splits[start], name[start:end]]
    pieces = splits.get(len(name), [])
    return " ".join(pieces) if pieces and len(name) >= 3.5 * len(pieces) else name
