"""Which measured fields each amount may be for, and the wish that it makes with the words around it."""

from collections.abc import Iterator

from dialoom.language.numbers import read_number
from dialoom.language.times import NOON
from dialoom.slots.ontology import Field
from dialoom.slots.understanding.amounts import Amount, Amounts, Reading
from dialoom.slots.understanding.bounds import SIGNS, sign_of, take_bound, take_currency
from dialoom.slots.understanding.sentence import Mention, Option, Sentence
from dialoom.slots.wishes import LAST_MINUTE, Wish, read_bounds, write_bounds

AS_SAID = 0.6  # how likely `seven forty` is the morning's, when nothing else tells
UNSURE_COUNT = 0.6  # that a number before an unknown noun is the one that a form wants
ABOUT_MINUTES, ABOUT_SHARE = 60, 0.2  # how far `around` reaches in a table
SUITED = 3.0  # the fit of `at 7` to a time and of `$7` to a price, which outweighs what was asked


class Quantities:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.context, self.lexicon = sentence, sentence.context, sentence.lexicon
        self.amounts = Amounts(sentence)

    def mentions(self) -> Iterator[Mention]:
        """One for each field that could take each amount."""
        for told in self.lexicon.ontology.fields:
            for amount in self.amounts.for_field(told) if told.type != "choice" else ():
                if mention := self._mention(amount, told):
                    yield mention

    def _mention(self, amount: Amount, told: Field) -> Mention | None:
        sentence = self.sentence
        mention = Mention(amount.start, amount.end, [])
        if told.type == "time" and not amount.readings:
            return Mention(amount.start, amount.end, [Option(told, [])])
        money = take_currency(mention, sentence)
        bound = take_bound(mention, told, sentence)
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
        if told.type == "date" and len(sides := self._sides_within(amount, told)) == 1:
            written = [(sides[0], 1)]
        mention.options.append(Option(told, written, max(fit, 0)))
        return mention

    def _sides_within(self, amount: Amount, told: Field) -> list[str]:
        """`November` picks one of two dates that were set side by side."""
        sides = self.context.checked.get(told.name, []) if self.context.system_did("select") else []
        days = {side: read_bounds(side, "date", self.context.today) for side in sides}
        spans = [(low, high) for low, high, _ in amount.readings if low < high]
        return [side for side, day in days.items() if day and any(a <= day.low <= b for a, b in spans)]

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
        if sentence.said("some_of_them", within=(amount.start, amount.end)):
            return None
        counts = any(self.lexicon.has(told, kind) for kind in ("quantity", "people", "nights"))
        in_series = amount.start > 0 and sentence.word(amount.start - 1).isdecimal() and low > 999
        if counts and (in_series or sentence.led_by("uncounted", amount.start)):  # 01223 456789, my son is 7
            return None
        if money:
            if is_price or self.lexicon.has(told, "sum"):
                return SUITED
            return 0 if sentence.names_beside(mention, told) or told.name in self.context.asked else None
        if (
            sentence.is_a("one", amount.start)
            and amount.end - amount.start == 1
            and self._is_pronoun(amount.start)
        ):
            return None
        if sentence.names_beside(mention, told):
            return 1
        if (
            sentence.counts_something(amount.end)
            or sentence.is_a("durations", amount.end)
            or sentence.is_a("at", amount.start - 1)
            or (self.context.offering and sentence.led_by("position", amount.start))
        ):
            return None
        least, most = self.lexicon.nature[told].extent
        fit = 0.5 * (least <= low <= most or least <= high <= most)
        if self.lexicon.has(told, "year") and low > 1000 and least - 100 <= low <= most + 100:
            return SUITED if low <= self.context.today.year else fit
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
            # So is one that suits the column, after `around` or after a failed search.
            apt = fit and sentence.ends_phrase(mention.last) and (bound or told.name in self.context.unmet)
            bounded = (bound and bound != "about") or low < high
            return fit + 0.2 * is_price if bounded or correcting or apt else None
        answers_another = sentence.said("yes") and self.context.asked and told.name in self.context.wishes
        if low < high or (answers_another and not sentence.said("correction")):  # "A bike?" "Yes, one."
            return None
        if sentence.ends_phrase(amount.end):
            return fit
        # `2 lattes` tells a quantity, may tell a number of tickets, and tells no number of sugars.
        if any(
            t.value.field in self.lexicon.yes_no for t in sentence.marked("label") if t.start == amount.end
        ):
            return None  # two bikes
        known = sentence.marked("value", "part", within=(amount.end, amount.end + 3))
        corrects = sentence.said("correction", "no") and least > 0 and told.name in self.context.wishes
        sole = [slot for slot in told.part.asked if slot.type == "number"] == [told]
        if known and (
            self.lexicon.has(told, "quantity") or self.lexicon.has(told, "people") or (corrects and sole)
        ):
            return fit
        another = sentence.marked("label", within=(amount.end, amount.end + 1))  # two rooms
        settled = told.name in self.context.wishes and not (corrects or amount.start == 0)
        return -1 if least and not (another or settled) else None

    def _is_pronoun(self, at: int) -> bool:
        """`the cheap one`, `one that is open`, as against `just one` and `one large`."""
        sentence = self.sentence
        in_signal = any(s.start <= at < s.end and s.end - s.start > 1 for s in sentence.signals)
        described = (
            sentence.is_a("determiners", at - 1)
            or (sentence.is_a("determiners", at - 2) and not sentence.ends_phrase(at - 1))
            or any(t.end == at for t in sentence.marked("value", "degree"))
            or (sentence.counts_something(at - 1) and sentence.is_a("determiners", at - 3))  # a 4 star one
        )
        if sentence.counts_something(at + 1) or sentence.said("only_one", within=(at, at + 1)):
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
        after_date = any(said.parse.end == amount.start and not said.doubtful for said in self.amounts.dates)
        topical = told.name in self.context.topics
        if any(time.start == amount.start and time.is_period for time in self.amounts.times):  # early, pm
            if sentence.counts_something(amount.start) and sentence.gist != sentence.tokens[amount.start]:
                return None  # one night
            answers = sentence.gist == sentence.tokens[amount.start] or high - low < NOON - 1
            return 0 if after_date or ((topical or told.name in self.context.checked) and answers) else None
        dated = any(said.parse.start == amount.end for said in self.amounts.dates)
        timed = any(time.start == amount.end for time in self.amounts.times)
        if not (sentence.ends_phrase(mention.last) or dated or timed or mention.trail):
            return None
        if sentence.is_a("one", amount.start) and self._is_pronoun(amount.start):
            return None
        if sentence.is_a("at", amount.start - 1) or bound in SIGNS or self._is_named(mention, told):
            return SUITED
        if self._narrows_window(amount, told):
            return SUITED
        if bound in ("<", ">") or (not bound and self._corrects_a_count(told)):
            return None
        on_offer = any(reading[0] in self.context.offered_measures(told) for reading in amount.readings)
        in_figures = len(sentence.tokens[amount.start]) > 2 and not sentence.tokens[amount.start].isalpha()
        if in_figures and (on_offer or sentence.is_a("the", amount.start - 1)):
            return SUITED
        counting = any(slot.type == "number" and not slot.column for slot in self.context.part.asked)
        correcting = (
            told.name in self.context.wishes and not counting and sentence.said("correction", "no", "plain")
        )
        loose = low < high or bound or after_date or any(time.is_period for time in self.amounts.times)
        return 0 if topical or correcting or loose else None

    def _narrows_window(self, amount: Amount, told: Field) -> bool:
        """`8` alone, when `after 17:00` has been read back, is an hour rather than a new quantity."""
        wish = self.context.wishes.get(told.name, Wish())
        if wish == Wish() or wish.exact or told.name not in self.context.checked:
            return False
        inside = any(wish.low <= low <= wish.high for low, _, _ in amount.readings)
        return inside and self.sentence.only(["fillers", "courtesies"], 0, amount.start)

    def _date_fit(self, amount: Amount, told: Field) -> float | None:
        sentence = self.sentence
        if not amount.doubtful:
            return 0
        timed = any(time.start == amount.end for time in self.amounts.times)
        if not (sentence.ends_phrase(amount.end) or timed) or sentence.is_a("ones", amount.end):
            return None
        article, last = sentence.is_a("the", amount.start), sentence.tokens[amount.end - 1]
        number = read_number([last], 0)
        counted = number and not number.ordinal
        if counted and not article and self._corrects_a_count(told):
            return None
        if told.name in self.context.topics:
            return None if counted and sentence.is_a("at", amount.start - 1) else 0
        if counted:
            return None
        if not number:  # sat, sun, wed
            return None if article or sentence.is_a("not_before_days", amount.start - 1) else 0
        introduced = (
            sentence.is_a("on", amount.start - 1)
            or self.amounts.links(amount.start - 1)
            or sentence.is_a("from", amount.start - 1)
        )
        choosing = self.context.offering or self.context.system_did("select", "options")
        return 0 if introduced or (not choosing and (article or last[0].isdigit())) else None

    def _corrects_a_count(self, told: Field) -> bool:
        """`sorry, 4` cannot correct a day or a time that has not been given, whatever was asked."""
        context = self.context
        counts = (slot for slot in context.part.asked if slot.type == "number" and not slot.column)
        return (
            told.name not in context.wishes
            and bool(self.sentence.said("correction", "no"))
            and any(slot.name in context.wishes for slot in counts)
        )

    def _narrowed(self, amount: Amount, told: Field, bound: str) -> list[Reading]:
        """Morning or evening, by whatever tells."""
        readings, wish = amount.readings, self.context.wishes.get(told.name, Wish())
        low, high, _ = readings[0]
        read_back = (
            wish.exact
            and told.name in self.context.checked
            and (amount.doubtful or not told.column or told.name in self.context.asked)
        )
        for minute in (wish.low % NOON, wish.low % NOON + NOON) if read_back and low < high else ():
            if low <= minute <= high:  # "pm", of a time that was heard
                return [(minute, minute, 1)]
        periods = [time.readings[0] for time in self.amounts.times if time.is_period and not time.doubtful]
        least, most = self.lexicon.nature[told].extent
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
        sign = sign_of(bound if bound or low == high else "exactly", self.lexicon.nature[told])
        if told.type != "number" and not searched and bound in ("by", "until", "since"):
            sign = ""  # a form wants one day or time, and `by 7` names it
        if bound == "about" and searched and low == high and told.type != "date":
            reach = ABOUT_MINUTES if told.type == "time" else abs(low) * ABOUT_SHARE
            return written(low - reach, high + reach)
        if sign[:1] not in ("<", ">"):
            return written(low, high)
        limit = low if sign in ("<", ">=") else high
        if told.type == "time":
            # `before 8` is written as up to 08:00, unless a row at 08:00 would then slip in.
            on_the_dot = sign == "<" and told.measures is not None and (told.measures == limit).any()
            sign, limit = (sign, limit) if on_the_dot else (sign[0] + "=", limit)
            limit = LAST_MINUTE if sign[0] == "<" and not limit else limit
        return sign + written(limit, limit)
