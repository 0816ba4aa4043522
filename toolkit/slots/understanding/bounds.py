"""The words around an amount: `under`, `or more`, `£`."""

import operator
from collections.abc import Iterator

from dialoom.language.numbers import find_numbers
from dialoom.language.times import find_times
from dialoom.slots.understanding.sentence import Mention, Option, Sentence
from dialoom.slots.understanding.words import phrases

SIGNS = {"earlier": "<", "by": "<=", "until": "<=", "later": ">", "since": ">="}  # for times and dates
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def take_currency(mention: Mention, sentence: Sentence) -> bool:
    """Whether an amount is money. The mention grows to take in the sign or the word."""
    mention.lead = int(sentence.is_a("currencies", mention.start - 1))
    mention.trail = int(sentence.is_a("currencies", mention.end))
    return bool(mention.lead or mention.trail)


def take_bound(mention: Mention, sentence: Sentence) -> str:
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
            if sentence.said_before(first, "plain") and kind == "about":  # how about 7
                break
            mention.lead = mention.start - first + length
            return kind
    return ""


def listed_amounts(sentence: Sentence) -> Iterator[Mention]:
    """`at least 4 stars` and `half past seven`, for a choice whose values happen to be numbers or times."""
    for slot, (type, measures) in sentence.lexicon.amounts.items():
        if type == "time":
            times = find_times(sentence.tokens)
            said = [
                (t.start, t.end, [low for low, _ in t.readings], t.doubtful) for t in times if not t.is_period
            ]
        else:
            said = [(n.start, n.end, [n.value], True) for n in find_numbers(sentence.tokens) if not n.ordinal]
        for start, end, amounts, doubtful in said:
            mention = Mention(start, end, [])
            priced = take_currency(mention, sentence) and sentence.lexicon.has(slot, "price")
            bound = take_bound(mention, sentence)
            test = _TESTS.get(SIGNS.get(bound, bound), operator.eq)
            meant = priced or slot.name in sentence.context.topics or sentence.names_beside(mention, slot)
            if doubtful and not (meant or (type == "time" and sentence.is_a("at", start - 1))):
                continue
            fitting = (
                [value for value, measure in measures.items() if test(measure, amount)] for amount in amounts
            )
            values = min(filter(None, fitting), key=len, default=[])
            mention.options.append(Option(slot, [(value, 1) for value in values[:1]], 1, tuple(values[1:])))
            yield mention
