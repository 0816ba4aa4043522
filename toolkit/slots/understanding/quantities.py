"""The numbers, dates and times of a sentence, with their bounds, as each measured field would take them."""

from collections.abc import Iterator
from datetime import timedelta
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from dialoom.language.dates import SaidDate, find_dates
from dialoom.language.numbers import find_numbers
from dialoom.language.times import NOON, SaidTime, find_times
from dialoom.slots.ontology import Field, Slot
from dialoom.slots.understanding.bounds import SIGNS, take_bound, take_currency
from dialoom.slots.understanding.sentence import Mention, Option, Sentence, covered
from dialoom.slots.understanding.words import phrases, signal_words, small
from dialoom.slots.wishes import LAST_MINUTE, Wish, write_bounds

AS_SAID = 0.6  # how likely `seven forty` is the morning's, when nothing else tells
UNSURE_COUNT = 0.6  # that a number before an unknown noun is the one that a form wants
ABOUT_MINUTES, ABOUT_SHARE = 60, 0.2  # how far `around` reaches in a table
SUITED = 3.0  # the fit of `at 7` to a time and of `$7` to a price, which outweighs what was asked

Reading = tuple[float, float, float]  # low, high, score


class Amount(NamedTuple):
    start: int
    end: int
    readings: list[Reading]
    doubtful: bool


class Quantities:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.context, self.lexicon = sentence, sentence.context, sentence.lexicon

    def mentions(self) -> Iterator[Mention]:
        """One for each field that could take each amount."""
        amounts = {"number": self._numbers, "time": self._times, "date": self._dates}
        for told in self.lexicon.ontology.fields:
            if told.type != "choice":
                for amount in self._with_ranges(list(amounts[told.type](told)), told):
                    if mention := self._mention(amount, told):
                        yield mention

    @cached_property
    def _said_dates(self) -> list[SaidDate]:
        dates = find_dates(self.sentence.tokens)
        for at, (early, late) in enumerate(pairwise(dates)):  # the 3rd to the 7th of May
            linked = late.parse.start == early.parse.end + 1 and self._links(early.parse.end)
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
        for said in self._said_dates:
            for at in range(said.parse.start, said.parse.end):
                if not said.doubtful and said.parse.blanks.keys() != {"near"}:
                    tokens[at] = "."
        return tokens

    @cached_property
    def _said_times(self) -> list[SaidTime]:
        greetings = self.sentence.said("hello", "bye")
        times = find_times(self._undated)
        return [time for time in times if not any(g.start <= time.start < g.end for g in greetings)]

    def _numbers(self, told: Field) -> Iterator[Amount]:
        lone = signal_words()["lone_numbers"].get(self.sentence.gist)
        if lone and told.name in self.context.asked:
            yield Amount(0, len(self.sentence), [(float(lone), float(lone), 1)], False)
        yield from self._unspoken_numbers(told)
        clocks = [
            time for time in self._said_times if not time.doubtful and not self._counts_something(time.end)
        ]
        timed = covered(clocks) if told.name not in self.context.asked else set()
        for number in find_numbers(self._undated):
            if not number.ordinal and number.start not in timed:
                yield Amount(number.start, number.end, [(number.value, number.value, 1)], True)

    def _unspoken_numbers(self, told: Field) -> Iterator[Amount]:
        """`no bags`, `for a night`, and `until Friday` as a number of nights."""
        sentence, asked = self.sentence, told.name in self.context.asked
        allows_none = self.lexicon.extent(told)[0] == 0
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
        days = [day for day in map(self._day, self.context.wishes) if day is not None]
        for said in self._said_dates if asked and days and self.lexicon.has(told, "nights") else ():
            if sentence.is_a("to", said.parse.start - 1):
                since = self.context.today + timedelta(min(days))
                nights = [(day.first - since).days for day in said.readings(self.context.today, since)[:1]]
                yield from (Amount(said.parse.start - 1, said.parse.end, [(n, n, 1)], False) for n in nights)

    def _times(self, told: Field) -> Iterator[Amount]:
        for time in self._said_times:
            counted = self.sentence.tokens[time.start].isalpha() and self._counts_something(time.end)
            if not (counted and self.sentence.is_a("to", time.start + 1)):  # five to ten people
                yield Amount(time.start, time.end, [(*ends, 1) for ends in time.readings], time.doubtful)

    def _dates(self, told: Field) -> Iterator[Amount]:
        today, after = self.context.today, told.spec.after if isinstance(told, Slot) else None
        anchor = self._day(after or "")
        for said in self._said_dates:
            rule = said.parse.rule
            if rule == "stay" and (not after or self._counts_something(said.parse.end - 1)):
                continue
            since = None if anchor is None else today + timedelta(anchor)
            if not after and (present := self._day(told.name)) is not None:
                if rule in ("later", "earlier", "next_day", "day_before"):
                    since = today + timedelta(present)
                elif rule in ("day_of_month", "lone_day") and present > 14:  # "no, the 5th" keeps the month
                    since = (today + timedelta(present)).replace(day=1)
            days = said.readings(today, since)
            readings = [((d.first - today).days, (d.last - today).days, d.score) for d in days]
            yield Amount(said.parse.start, said.parse.end, list(readings), said.doubtful and rule != "stay")
            if after and readings and not said.doubtful:
                anchor = readings[0][0]

    def _day(self, name: str) -> int | None:
        wish, slot = self.context.wishes.get(name, Wish()), self.lexicon.ontology.slots.get(name)
        return (
            int(wish.low)
            if slot and slot.type == "date" and wish.low == wish.high and abs(wish.low) < 36_500
            else None
        )

    def _links(self, at: int) -> bool:
        return any(self.sentence.is_a(kind, at) for kind in ("to", "and", "or"))

    def _with_ranges(self, amounts: list[Amount], told: Field) -> list[Amount]:
        """Joins the ends of `between 7 and 9`, unless the part has a slot for each end."""
        sentence, joined = self.sentence, amounts[:1]
        has_both_ends = (
            sum(slot.type == told.type != "number" and not slot.column for slot in told.part.asked) > 1
        )
        for late in amounts[1:]:
            early = joined[-1]
            link = early.end + sentence.is_a("currencies", early.end)
            between = any(sentence.is_a("between", early.start - back) for back in (1, 2))
            linked = sentence.is_a("to", link) or (between and sentence.is_a("and", link))
            pairs = [(a[0], b[1], 1.0) for a in early.readings for b in late.readings if a[0] < b[1]]
            if told.type == "number" and told.column and sentence.is_a("or", link):  # 2 or 3
                linked = any(high - low == 1 for low, high, _ in pairs)
            if told.type == "time" and pairs:  # the ends lie in the same half of the day if they can
                shortest = min(high - low for low, high, _ in pairs)
                pairs = [pair for pair in pairs if pair[1] - pair[0] == shortest]
            near = linked and late.start > link and sentence.only(["currencies"], link + 1, late.start)
            if (
                not (near and pairs)
                or sentence.said("change", within=sentence.clause(early.start))
                or (self._counts_something(late.end) and told.type != "number")
                or (
                    told.type == "date"
                    and early.doubtful
                    and late.doubtful
                    and not sentence.is_a("the", early.start)
                )
            ):
                joined.append(late)
            elif has_both_ends or (told.type == "date" and not between and self._has_later_date()):
                kept = [a for a in early.readings if any(a[0] == pair[0] for pair in pairs)]
                joined[-1] = early._replace(readings=kept, doubtful=False)
                joined.append(
                    late._replace(
                        readings=[b for b in late.readings if any(b[1] == p[1] for p in pairs)],
                        doubtful=False,
                    )
                )
            else:
                joined[-1] = Amount(early.start, late.end, pairs, early.doubtful and late.doubtful)
        return joined

    def _has_later_date(self) -> bool:
        return any(slot.spec.after for slot in self.lexicon.ontology.slots.values())

    def _mention(self, amount: Amount, told: Field) -> Mention | None:
        sentence = self.sentence
        mention = Mention(amount.start, amount.end, [])
        money = take_currency(mention, sentence)
        bound = take_bound(mention, sentence)
        if told.type == "number":
            fit = self._number_fit(mention, amount, told, bound, money)
        elif money:
            return None
        else:
            fit = (
                self._time_fit(mention, amount, told, bound)
                if told.type == "time"
                else self._date_fit(amount, told)
            )
        if fit is None:
            return None
        readings = self._narrowed(amount, told, bound) if told.type == "time" else amount.readings
        trust = UNSURE_COUNT if fit < 0 else 1
        written = [(self._write(low, high, bound, told), score * trust) for low, high, score in readings]
        mention.options.append(Option(told, written, max(fit, 0)))
        return mention

    def _counts_something(self, at: int) -> bool:
        terms = self.sentence.marked("label", "unit")
        return any(term.start == at and term.value.field.type == "number" for term in terms)

    def _is_named(self, mention: Mention, told: Field) -> bool:
        """Whether the field's name, its unit or a cue of its own stands beside the amount."""
        return self.sentence.names_beside(mention, told) or self.sentence.cue_before(
            mention, told, faint=False
        )

    def _number_fit(
        self, mention: Mention, amount: Amount, told: Field, bound: str, money: bool
    ) -> float | None:
        """None if the number cannot be for this field, and below 0 if it only may be."""
        sentence, (low, high, _) = self.sentence, amount.readings[0]
        is_price = self.lexicon.has(told, "price")
        if not amount.doubtful:
            return SUITED
        if money:
            return SUITED if is_price else 0 if sentence.names_beside(mention, told) else None
        if (
            sentence.is_a("one", amount.start)
            and amount.end - amount.start == 1
            and self._is_pronoun(amount.start)
        ):
            return None
        if sentence.names_beside(mention, told):
            return 1
        if (
            self._counts_something(amount.end)
            or sentence.is_a("durations", amount.end)
            or sentence.is_a("at", amount.start - 1)
        ):
            return None
        least, most = self.lexicon.extent(told)
        fit = 0.5 * (least <= low <= most or least <= high <= most)
        if told.name in self.context.asked or sentence.cue_before(mention, told, faint=False):
            return 0.1 + fit
        if sentence.marked("label", "degree", "asked", within=sentence.clause(amount.start), of=told):
            return fit
        if bound in SIGNS or told.part.name != sentence.focus(amount.start):
            return None
        if told.column:  # any number may be in a sentence, so a search takes only a bound or a correction
            correcting = told.name in self.context.checked or (
                told.name in self.context.wishes and sentence.said("correction")
            )
            return fit + 0.2 * is_price if (bound and bound != "about") or low < high or correcting else None
        if low < high:
            return None
        known = sentence.ends_phrase(amount.end) or sentence.marked(
            "value", "part", within=(amount.end, amount.end + 3)
        )
        return fit if known else -1

    def _is_pronoun(self, at: int) -> bool:
        """`the cheap one`, `one that is open`, as against `just one` and `one large`."""
        sentence = self.sentence
        in_signal = any(s.start <= at < s.end and s.end - s.start > 1 for s in sentence.signals)
        described = (
            sentence.is_a("determiners", at - 1)
            or (sentence.is_a("determiners", at - 2) and not sentence.ends_phrase(at - 1))
            or any(t.end == at for t in sentence.marked("value", "degree"))
        )
        if self._counts_something(at + 1) or sentence.said("only_one", within=(at, at + 1)):
            return False
        needed = sentence.said("needless", "not", within=(at - 2, at)) or (
            sentence.is_a("infinitives", at - 1) and self.context.part.is_gate
        )
        return (
            in_signal
            or described
            or bool(needed)
            or sentence.is_a("relatives", at + 1)
            or sentence.is_a("ones", at - 1)
        )

    def _time_fit(self, mention: Mention, amount: Amount, told: Field, bound: str) -> float | None:
        sentence, (low, high, _) = self.sentence, amount.readings[0]
        if not amount.doubtful:
            return 0
        after_date = any(said.parse.end == amount.start and not said.doubtful for said in self._said_dates)
        topical = told.name in self.context.asked or told.name in self.context.topics
        if sentence.tokens[amount.start].isalpha() and any(
            t.start == amount.start and t.is_period for t in self._said_times
        ):
            alone = sentence.gist == sentence.tokens[amount.start]
            return (
                0
                if after_date
                or (topical and sentence.ends_phrase(amount.end) and alone)
                or (topical and high - low < NOON - 1)
                else None
            )
        dated = any(said.parse.start == amount.end for said in self._said_dates)
        timed = any(time.start == amount.end for time in self._said_times)
        if not (sentence.ends_phrase(mention.last) or dated or timed or mention.trail):
            return None
        if sentence.is_a("one", amount.start) and self._is_pronoun(amount.start):
            return None
        if sentence.is_a("at", amount.start - 1) or bound in SIGNS or self._is_named(mention, told):
            return SUITED
        if bound in ("<", ">"):
            return None
        on_offer = any(reading[0] in self.context.offered_measures(told) for reading in amount.readings)
        in_figures = len(sentence.tokens[amount.start]) > 2 and not sentence.tokens[amount.start].isalpha()
        if in_figures and (on_offer or sentence.is_a("the", amount.start - 1)):
            return SUITED
        counting = any(slot.type == "number" and not slot.column for slot in self.context.part.asked)
        correcting = (
            told.name in self.context.wishes and not counting and sentence.said("correction", "no", "plain")
        )
        loose = low < high or bound or after_date or any(time.is_period for time in self._said_times)
        return 0 if topical or correcting or loose else None

    def _date_fit(self, amount: Amount, told: Field) -> float | None:
        sentence = self.sentence
        if not amount.doubtful:
            return 0
        timed = any(time.start == amount.end for time in self._said_times)
        if not (sentence.ends_phrase(amount.end) or timed) or sentence.is_a("ones", amount.end):
            return None
        article, last = sentence.is_a("the", amount.start), sentence.tokens[amount.end - 1]
        counted = bool(find_numbers([last])) and not find_numbers([last])[0].ordinal
        if told.name in self.context.topics:
            return None if counted and sentence.is_a("at", amount.start - 1) else 0
        if counted:
            return None
        if not find_numbers([last]):  # sat, sun, wed
            return None if article else 0
        introduced = (
            sentence.is_a("on", amount.start - 1)
            or self._links(amount.start - 1)
            or sentence.is_a("from", amount.start - 1)
        )
        choosing = self.context.offering or self.context.system_did("select", "options")
        return 0 if introduced or (not choosing and (article or last[0].isdigit())) else None

    def _narrowed(self, amount: Amount, told: Field, bound: str) -> list[Reading]:
        """Morning or evening, by whatever tells."""
        readings, wish = amount.readings, self.context.wishes.get(told.name, Wish())
        low, high, _ = readings[0]
        read_back = wish.exact and told.name in self.context.topics and told.name in self.context.checked
        for minute in (wish.low % NOON, wish.low % NOON + NOON) if read_back and low < high else ():
            if low <= minute <= high:  # "pm", of a time that was heard
                return [(minute, minute, 1)]
        periods = [time.readings[0] for time in self._said_times if time.is_period and not time.doubtful]
        least, most = self.lexicon.extent(told)
        windows = [
            *((first - 120, last + 60) for first, last in periods),
            *((minute, minute) for minute in self.context.offered_measures(told) if not bound),
            (wish.low - 180, wish.high + 180) if wish.low == wish.high else (wish.low - 60, wish.high + 60),
            (least - 60, most + 60),
        ]
        for first, last in windows:
            readings = [reading for reading in readings if first <= reading[0] <= last] or readings
        if len(readings) == 1 or readings[0][0] > readings[1][0]:  # few mean the small hours
            return readings[:1]
        return [(*readings[0][:2], AS_SAID), (*readings[1][:2], 1 - AS_SAID)]

    def _write(self, low: float, high: float, bound: str, told: Field) -> str:
        def written(low: float, high: float) -> str:
            return write_bounds(Wish(low=low, high=high), told.type, self.context.today)

        searched = told.measures is not None
        sign = SIGNS.get(bound, bound)
        if told.type != "number" and not searched and bound in ("by", "until", "since"):
            sign = ""  # a form wants one day or time, and `by 7` names it
        if bound == "about" and searched and low == high and told.type != "date":
            reach = ABOUT_MINUTES if told.type == "time" else abs(low) * ABOUT_SHARE
            return written(low - reach, high + reach)
        if not bound and searched and low == high and self.lexicon.has(told, "price"):
            sign = "<="  # a sum of money is a budget
        if sign[:1] not in ("<", ">"):
            return written(low, high)
        limit = low if sign in ("<", ">=") else high
        if told.type == "time":
            # `before 8` is written as up to 08:00, unless a row at 08:00 would then slip in.
            on_the_dot = sign == "<" and told.measures is not None and (told.measures == limit).any()
            sign, limit = (sign, limit) if on_the_dot else (sign[0] + "=", limit)
            limit = LAST_MINUTE if sign[0] == "<" and not limit else limit
        return sign + written(limit, limit)
