"""The words around an amount (`under`, `or more`, `£`), and amounts that pick among listed values."""

import operator
from collections.abc import Iterator, Sequence

from dialoom.language.dates import find_dates
from dialoom.language.numbers import find_numbers
from dialoom.language.times import find_times
from dialoom.slots.ontology import Field, Slot
from dialoom.slots.understanding.nature import Nature
from dialoom.slots.understanding.sentence import Mention, Option, Sentence, covered
from dialoom.slots.understanding.words import phrases

SIGNS = {"earlier": "<", "by": "<=", "until": "<=", "later": ">", "since": ">="}  # for times and dates
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def take_currency(mention: Mention, sentence: Sentence) -> bool:
    """Whether an amount is money. The mention grows to take in the sign or the word."""
    mention.lead = int(sentence.is_a("currencies", mention.start - 1))
    mention.trail = int(sentence.is_a("currencies", mention.end))
    return bool(mention.lead or mention.trail)


def take_bound(mention: Mention, told: Field, sentence: Sentence) -> str:
    """The kind of bound that the words around an amount set. The mention grows to take them in."""
    tokens = sentence.tokens
    first = mention.first - (
        sentence.is_a("at", mention.first - 1) or sentence.is_a("the", mention.first - 1)
    )
    unit = [term.end for term in sentence.marked("label", "unit") if term.start == mention.last]
    for length in (4, 3, 2, 1):
        for last in (mention.last, *unit[:1]):
            kind = phrases("bounds", "after").get(" ".join(tokens[last : last + length]))
            if kind and last + length <= len(tokens) and not sentence.word(last + length)[:1].isdigit():
                mention.trail = last + length - mention.end
                return kind
    for length in (3, 2, 1):
        if first >= length and (
            kind := phrases("bounds", "before").get(" ".join(tokens[first - length : first]))
        ):
            if sentence.said_before(first, "plain" if kind == "about" else "correction"):
                break  # how about 7, bump it up to 7
            mention.lead = mention.start - first + length
            return kind
    for term in sentence.marked("degree", within=(first - 2, first - 1), of=told):  # older than 3
        if term.value.value in ("less", "more") and sentence.is_a("than", first - 1):
            mention.lead = mention.start - term.start
            return "<" if term.value.value == "less" else ">"
    return ""


def sign_of(bound: str, nature: Nature) -> str:
    """A kind of bound as `<`, `>=` and so on. `open until 10` is no upper limit on the closing time."""
    if nature.bare_sign and bound in ("", "until", "by"):
        return nature.bare_sign
    return SIGNS.get(bound, bound)


def listed_amounts(sentence: Sentence) -> Iterator[Mention]:
    """`at least 4 stars` and `half past seven`, for a choice whose values happen to be numbers or times."""
    for told, nature in sentence.lexicon.nature.items():
        for start, end, readings, doubtful in _said(nature.type, sentence) if nature.measures else ():
            mention = Mention(start, end, [])
            priced = take_currency(mention, sentence) and "price" in nature.meanings
            sign = sign_of(take_bound(mention, told, sentence), nature)
            named = priced or told.name in sentence.context.topics or sentence.names_beside(mention, told)
            timed = nature.type == "time" and (not doubtful or sentence.is_a("at", start - 1))
            if named or (timed and isinstance(told, Slot)):
                fitting = (_meeting(sign, low, high, nature) for low, high in readings)
                values = min(filter(None, fitting), key=len, default=[])
                mention.options.append(Option(told, [(v, 1) for v in values[:1]], 1, tuple(values[1:])))
                yield mention


def _meeting(sign: str, low: float, high: float, nature: Nature) -> list[str]:
    if test := _TESTS.get(sign):
        return [value for value in nature.grades if test(nature.measures[value], low)]
    return [value for value in nature.grades if low <= nature.measures[value] <= high]


def listed_days(sentence: Sentence) -> Iterator[Mention]:
    """`tomorrow`, for a choice whose values are days of the week."""
    for told, nature in sentence.lexicon.nature.items():
        for said in find_dates(sentence.tokens) if nature.weekdays else ():
            for first, last, _ in [] if said.doubtful else said.readings(sentence.context.today)[:1]:
                days = [(first.weekday() + ahead) % 7 for ahead in range(min((last - first).days + 1, 7))]
                values = [nature.weekdays[day] for day in days if day in nature.weekdays]
                option = Option(told, [(value, 1) for value in values[:1]], 0, tuple(values[1:]))
                yield Mention(said.parse.start, said.parse.end, [option])


def _said(type: str, sentence: Sentence) -> Sequence[tuple[int, int, Sequence[tuple[float, float]], bool]]:
    """Where each time or number starts and ends, its readings, and whether it is doubtful."""
    if type == "number":
        numbers = (number for number in find_numbers(sentence.tokens) if not number.ordinal)
        return [(start, end, [(value, value)], True) for value, start, end, _ in numbers]
    greetings = covered(sentence.said("hello", "bye"))
    times = (time for time in find_times(sentence.tokens) if time.start not in greetings)
    asking = sentence.marked("asked")  # when does it open in the morning?
    return [time for time in times if not (time.is_period and (time.doubtful or asking))]
