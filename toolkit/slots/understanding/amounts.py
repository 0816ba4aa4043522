"""The numbers, dates and times of a sentence, as a field of each type would read them."""

import math
from collections.abc import Iterator
from datetime import timedelta
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from dialoom.language.dates import SaidDate, counts, find_dates
from dialoom.language.grammar import Grammar, Parse, listed
from dialoom.language.numbers import Number, find_numbers
from dialoom.language.times import DAY, SaidTime, find_times
from dialoom.slots.ontology import Field, Slot
from dialoom.slots.understanding.sentence import Sentence
from dialoom.slots.understanding.words import phrases, signal_words, small
from dialoom.slots.wishes import Wish

NEXT_MONTH = 0.6  # that `back on the 18th`, of a journey on the 20th, is meant and no slip
_BARE_DAYS = ("day_of_month", "lone_day")
_RELATIVE = ("later", "earlier", "next_day", "day_before")

Reading = tuple[float, float, float]  # low, high, score


class Amount(NamedTuple):
    start: int
    end: int
    readings: list[Reading]
    doubtful: bool  # it is for a field only if something points there


class Amounts:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.context, self.lexicon = sentence, sentence.context, sentence.lexicon

    def for_field(self, told: Field) -> list[Amount]:
        finders = {"number": self._numbers_for, "time": self._times_for, "date": self._dates_for}
        amounts: list[Amount] = []
        for amount in sorted(finders[told.type](told)):
            amounts[-1:] = self._ranged(amounts[-1], amount, told) if amounts else [amount]
        return [*amounts, *self._shifts(told)]

    @cached_property
    def dates(self) -> list[SaidDate]:
        dates = find_dates(self.sentence.tokens)
        for at, (early, late) in enumerate(pairwise(dates)):  # the 3rd to the 7th of May
            linked = late.parse.start == early.parse.end + 1 and self.links(early.parse.end)
            day = early.parse.blanks.get("day") or early.parse.blanks.get("ordinal") or 32
            lends_month = late.parse.rule == "calendar" and "month" not in early.parse.blanks
            if linked and lends_month and day < late.parse.blanks["day"]:
                blanks = {**late.parse.blanks, "day": day}
                blanks.pop("weekday", None)
                dates[at] = SaidDate(early.parse._replace(rule="calendar", blanks=blanks), False)
        return dates

    @cached_property
    def _undated(self) -> list[str]:
        """The tokens without those of dates, so that `October 3 10 am` holds no `3 10`."""
        tokens = list(self.sentence.tokens)
        for said in self.dates:
            for at in range(said.parse.start, said.parse.end):
                if not said.doubtful and said.parse.blanks.keys() != {"near"}:
                    tokens[at] = "."
        return tokens

    @cached_property
    def times(self) -> list[SaidTime]:
        greetings = self.sentence.said("hello", "bye")
        is_a = self.sentence.is_a
        pronouns = [
            at for at in range(len(self.sentence)) if is_a("one", at) and is_a("before_pronoun", at - 1)
        ]
        opens = is_a("greetings", 0) and self.sentence.clause(0)[1] == 1 and not self.context.wishes
        others = [*pronouns, *([0] if opens and len(self.sentence) > 2 else [])]  # Morning! I need...
        times = find_times(["." if at in others else token for at, token in enumerate(self._undated)])
        return [time for time in times if not any(g.start <= time.start < g.end for g in greetings)]

    @cached_property
    def _numbers(self) -> list[Number]:
        return find_numbers(self._undated)

    def _numbers_for(self, told: Field) -> Iterator[Amount]:
        lone = signal_words()["lone_numbers"].get(self.sentence.gist)
        if lone and told.name in self.context.asked:
            yield Amount(0, len(self.sentence), [(float(lone), float(lone), 1)], False)
        yield from self._unspoken_numbers(told)
        asked = told.name in self.context.asked
        for number in self._numbers:
            named = self.sentence.marked("label", within=(number.end, number.end + 1), of=told)
            ranks = named or (asked and self.lexicon.has(told, "floor"))  # third floor
            if ranks if number.ordinal else asked or not self._is_in_a_time(number):
                yield Amount(number.start, number.end, [(number.value, number.value, 1)], True)

    def _is_in_a_time(self, number: Number) -> bool:
        """As in `half past six`, though `two hundred` is a number as much as a time."""
        return any(
            time.start <= number.start < time.end
            and time.end - time.start > number.end - number.start
            and not (time.doubtful or self.sentence.counts_something(time.end))
            for time in self.times
        )

    def _unspoken_numbers(self, told: Field) -> Iterator[Amount]:
        """`no bags`, `for a night`, and `until Friday` as a number of nights."""
        sentence, asked = self.sentence, told.name in self.context.asked
        allows_none = self.lexicon.nature[told].extent[0] == 0
        if (
            asked
            and allows_none
            and phrases("short_answers").get(sentence.gist, sentence.gist) in small("none")
        ):
            yield Amount(0, len(sentence), [(0, 0, 1)], False)
        for name in sentence.marked("label", "unit", of=told):
            at = name.start - 1
            if allows_none and sentence.is_a("none", at):
                yield Amount(at, at + 1, [(0, 0, 1)], False)
            elif (
                sentence.is_a("articles", at)
                and not told.column
                and (asked or sentence.is_a("before_one", at - 1))
            ):
                yield Amount(at, at + 1, [(1, 1, 1)], False)
        stay = self.lexicon.has(told, "nights") or self.lexicon.has(told, "days")
        at_gate = any(gate.name in self.context.asked for gate in told.part.gates)
        known = map(self._day, self.context.wishes if stay and (asked or at_gate) else ())
        days = [day for day in known if day is not None]
        for whole in sentence.said("whole_stay") if len(days) > 1 else ():
            yield Amount(whole.start, whole.end, [(max(days) - min(days), max(days) - min(days), 1)], False)
        for said in self.dates if days and asked else ():
            if sentence.is_a("to", said.parse.start - 1):
                since = self.context.today + timedelta(min(days))
                nights = [(day.first - since).days for day in said.readings(self.context.today, since)[:1]]
                yield from (Amount(said.parse.start - 1, said.parse.end, [(n, n, 1)], False) for n in nights)

    def _times_for(self, told: Field) -> Iterator[Amount]:
        for time in self.times:
            counted = self.sentence.tokens[time.start].isalpha() and self.sentence.counts_something(time.end)
            if not (counted and self.sentence.is_a("to", time.start + 1)):  # five to ten people
                yield Amount(time.start, time.end, [(*ends, 1) for ends in time.readings], time.doubtful)

    def _dates_for(self, told: Field) -> Iterator[Amount]:
        today, after = self.context.today, told.spec.after if isinstance(told, Slot) else None
        start = self._day(after or "")  # of a stay that this date ends
        last_said: int | None = None
        for said in sorted(self.dates, key=lambda said: said.parse.rule == "stay"):
            rule = said.parse.rule
            if rule == "stay" and (start is None or self.sentence.counts_something(said.parse.end - 1)):
                continue
            if rule == "lone_month" and self.sentence.gist != self.sentence.tokens[said.parse.start]:
                continue
            since = start if after else self._moved_from(rule, told)
            if rule in _RELATIVE and not after and last_said is not None:  # the 12th, so the day before
                since = last_said
            days = said.readings(today, None if since is None else today + timedelta(since))
            readings: list[Reading] = [
                ((first - today).days, (last - today).days, score) for first, last, score in days
            ]
            if start is not None and rule in _BARE_DAYS and readings and readings[0][0] > start + 21:
                readings = [(*readings[0][:2], NEXT_MONTH)]
            yield Amount(said.parse.start, said.parse.end, readings, said.doubtful and rule != "stay")
            if readings and (rule == "day_of_month" or not said.doubtful):
                last_said = int(readings[0][0])
                start = last_said if after else start

    def _moved_from(self, rule: str, told: Field) -> int | None:
        """The day that a correction counts from: `a day later`, `no, Friday` or `no, the 5th`."""
        present, span = self._day(told.name), self.context.spans.get(told.name)
        if span and math.isfinite(span.low) and (rule == "weekday" or rule in _BARE_DAYS):
            return int(span.low) - (rule == "weekday")  # next month, the 12th
        if present is None or rule in _RELATIVE:
            return present
        if rule == "weekday":  # the nearest one
            return present - 4
        in_month = rule in _BARE_DAYS and present > 14
        return present + 1 - (self.context.today + timedelta(present)).day if in_month else None

    def _day(self, name: str) -> int | None:
        wish, slot = self.context.wishes.get(name, Wish()), self.lexicon.ontology.slots.get(name)
        return (
            int(wish.low)
            if slot and slot.type == "date" and wish.low == wish.high and abs(wish.low) < 36_500
            else None
        )

    def links(self, at: int) -> bool:
        return any(self.sentence.is_a(kind, at) for kind in ("to", "and", "or"))

    @cached_property
    def _shift_phrases(self) -> list[Parse]:
        tokens = self.sentence.tokens
        return [parse for at in range(len(tokens)) for parse in _shift_grammar().parses(tokens, at)[:1]]

    def _shifts(self, told: Field) -> Iterator[Amount]:
        """`two more`, `half an hour later`, `me and two friends` and `an hour`."""
        for parse in self._shift_phrases:
            if parse.rule in ("now", "from_now", "soonest"):
                yield from self._from_now(parse, told)
            elif parse.rule == "same_time":
                yield from self._same_time(parse, told)
            elif (value := self._shifted(parse, told)) is not None:
                yield Amount(parse.start, parse.end, [(value, value, 1)], False)

    def _same_time(self, parse: Parse, told: Field) -> Iterator[Amount]:
        """That of an earlier part, as an answer about this one's."""
        slots, wishes = self.lexicon.ontology.slots, self.context.wishes
        earlier = [wish for name, wish in wishes.items() if slots[name].type == "time" and name != told.name]
        for wish in earlier[-1:] if told.type == "time" and told.name in self.context.asked else ():
            yield Amount(parse.start, parse.end, [(max(wish.low, 0), min(wish.high, DAY - 1), 1)], False)

    def _from_now(self, parse: Parse, told: Field) -> Iterator[Amount]:
        """`in half an hour` tells a day and a time. A table is searched from then on."""
        sentence, context = self.sentence, self.context
        if told.type == "number" or told not in context.part.asked:
            return
        when = [slot.name for slot in context.part.asked if slot.type in ("date", "time")]
        answers = set(when) & set(context.asked) and sentence.clause(parse.start)[1] == parse.end
        refused = sentence.said("no", "not", within=(parse.start - 1, parse.end))
        if parse.rule == "now" and (refused or not answers):
            return
        days, minute = divmod((context.now or 0) + (_step(parse) if parse.blanks else 0), DAY)
        chosen = self.dates or any(self._day(name) for name in when if name not in context.asked)
        another_day = parse.rule == "soonest" and chosen
        readings: list[Reading] = []  # with none, the words are turned down by name
        if told.type == "date":
            readings = [] if another_day else [(days, days, 1)]
        elif context.now is not None and not another_day:
            readings = [(minute, DAY - 1 if told.column else minute, 1)]
        elif parse.rule == "soonest" and told.column and told.name in context.asked:
            readings = [(0, DAY - 1, 1)]
        if readings or (told.type == "time" and (parse.blanks or told.name in context.asked)):
            yield Amount(parse.start, parse.end, readings, False)

    def _shifted(self, parse: Parse, told: Field) -> float | None:
        sentence, (rule, said, start, end) = self.sentence, parse
        step = _step(parse)
        if rule == "length":
            return step if self.lexicon.nature[told].in_minutes else None
        if rule == "limit":
            return getattr(told.spec, "max", None) if told.name in self.context.asked else None
        if rule == "with_me":
            return step + 1 if self.lexicon.has(told, "people") else None
        if rule == "family":
            apart = any(self.lexicon.has(other, "children") for other in told.part.slots)
            return step + said["extra"] if self.lexicon.has(told, "people") and not apart else None
        wish = self.context.wishes.get(told.name, Wish())
        if told.column or not wish.exact:
            return None
        if rule in ("later", "earlier"):
            return (wish.low + (step if rule == "later" else -step)) % DAY if told.type == "time" else None
        names = [name.value.field for name in sentence.marked("label", "unit", within=(start, end + 1))]
        meant = told.type == "number" and (told in names or (sentence.ends_phrase(end) and not names))
        return wish.low + (step if rule == "more" else -step) if meant else None

    def _ranged(self, early: Amount, late: Amount, told: Field) -> list[Amount]:
        """Joins the ends of `between 7 and 9`, unless there is a slot for each end."""
        sentence = self.sentence
        pairs = [(a[0], b[1], 1.0) for a in early.readings for b in late.readings if a[0] < b[1]]
        if told.type == "time":  # the ends lie in the same half of the day if they can
            pairs = [pair for pair in pairs if pair[1] - pair[0] == min(b - a for a, b, _ in pairs)]
        between = any(sentence.is_a("between", early.start - back) for back in (1, 2))
        link = early.end + sentence.is_a("currencies", early.end)
        neighbours = told.type == "number" and told.column and any(b - a == 1 for a, b, _ in pairs)  # 2 or 3
        links = ["to", *(["and"] if between else []), *(["or"] if neighbours else [])]
        linked = sentence.only(links, link, link + 1) and sentence.only(["currencies"], link + 1, late.start)
        if not (pairs and linked and late.start > link) or self._are_something_else(early, late, told):
            return [early, late]
        twins = (
            told.type != "number" and sum(s.type == told.type and not s.column for s in told.part.asked) > 1
        )
        returns = told.type == "date" and any(s.spec.after for s in self.lexicon.ontology.slots.values())
        if not (twins or (returns and not between)):
            return [Amount(early.start, late.end, pairs, early.doubtful and late.doubtful)]
        lows, highs, _ = zip(*pairs, strict=True)
        return [
            Amount(early.start, early.end, [each for each in early.readings if each[0] in lows], False),
            Amount(late.start, late.end, [each for each in late.readings if each[1] in highs], False),
        ]

    def _are_something_else(self, early: Amount, late: Amount, told: Field) -> bool:
        """`change 4 to 6` is no range, `2 to 4 people` none of times, and `2 to 4` none of dates."""
        sentence = self.sentence
        if sentence.said("change", within=sentence.clause(early.start)):
            return True
        if told.type == "date" and early.doubtful and late.doubtful and not sentence.is_a("the", early.start):
            return True
        return told.type != "number" and sentence.counts_something(late.end)


def _step(parse: Parse) -> int:
    return parse.blanks.get("hours") or parse.blanks.get("count", 1) * parse.blanks.get("unit", 1)


@cache
def _shift_grammar() -> Grammar:
    readers = {name: listed(values) for name, values in signal_words()["lengths"].items()}
    return Grammar(signal_words()["shifts"], readers | {"count": counts, "extra": counts})
