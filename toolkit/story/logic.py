"""Conditions such as `lamp and coins >= 2`, and effects such as `not lamp, coins -= 2`.

They are parsed into closures over a tuple of whole numbers. Nothing in a file is ever run as code.
"""

import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from dialoom.errors import DialoomError, suggest

MOST_CHARACTERS = 1000
MOST_DEPTH = 20

Values = tuple[int, ...]  # one for each variable; a flag is 0 or 1
Term = Callable[[Values], int]
Effect = Callable[[Values], Values]

_COMPARISONS = {
    **dict.fromkeys(("=", "==", "is"), operator.eq),
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_SIGNS = {"+": 1, "-": -1}
_TRUTHS = {"true": 1, "yes": 1, "false": 0, "no": 0}
_TOKEN = re.compile(r"\w+|[-+<>=!]=|\S")
_NAME = re.compile(r"[^\W\d]\w*")
_NUMBER = re.compile(r"[0-9]{1,10}")
RESERVED = frozenset({"and", "or", "not", "is", *_TRUTHS})


class Variable(NamedTuple):
    place: int  # in `Values`
    least: int = 0
    most: int = 1


def is_name(word: str) -> bool:
    return bool(_NAME.fullmatch(word)) and word.lower() not in RESERVED


def parse_condition(text: str, variables: Mapping[str, Variable]) -> Term:
    parser = _Parser(text, variables)
    condition = parser.either()
    parser.expect("", "'and', 'or' or the end")
    return condition


def parse_effects(text: str, variables: Mapping[str, Variable]) -> list[Effect]:
    parser = _Parser(text, variables)
    effects = [parser.effect()]
    while parser.accept(",", "and"):
        effects.append(parser.effect())
    parser.expect("", "a comma, =, += or -=")
    return effects


class _Parser:
    """Recursive descent, with one method for each level of precedence from the loosest."""

    def __init__(self, text: str, variables: Mapping[str, Variable]) -> None:
        if len(text) > MOST_CHARACTERS:
            raise DialoomError(
                f"'{text[:30]}...' is longer than the limit of {MOST_CHARACTERS:,} characters."
            )
        self.text = text
        self.variables = variables
        self.ahead = ["", *reversed(_TOKEN.findall(text))]
        self.depth = 0

    def either(self) -> Term:
        return self.joined("or", self.both, any)

    def both(self) -> Term:
        return self.joined("and", self.negation, all)

    def joined(self, word: str, read: Callable[[], Term], combine: Callable[..., bool]) -> Term:
        terms = [read()]
        while self.accept(word):
            terms.append(read())
        return terms[0] if len(terms) == 1 else lambda values: combine(term(values) for term in terms)

    def negation(self) -> Term:
        nots = 0
        while self.accept("not"):
            nots += 1
        term = self.comparison()
        return (lambda values: bool(term(values)) != nots % 2) if nots else term

    def comparison(self) -> Term:
        left = self.total()
        if not (sign := self.accept(*_COMPARISONS)):
            return left
        compare = operator.ne if sign == "is" and self.accept("not") else _COMPARISONS[sign]
        right = self.total()
        return lambda values: compare(left(values), right(values))

    def total(self) -> Term:
        parts = [(_SIGNS[self.accept("-") or "+"], self.atom())]
        while sign := self.accept(*_SIGNS):
            parts.append((_SIGNS[sign] * _SIGNS[self.accept("-") or "+"], self.atom()))
        if len(parts) == 1 and parts[0][0] == 1:
            return parts[0][1]
        return lambda values: sum(factor * term(values) for factor, term in parts)

    def atom(self) -> Term:
        if self.accept("("):
            self.depth += 1
            if self.depth > MOST_DEPTH:
                raise DialoomError(
                    f"'{self.text[:30]}...' has brackets deeper than the limit of {MOST_DEPTH}."
                )
            inner = self.either()
            self.expect(")", "a closing bracket")
            self.depth -= 1
            return inner
        if (word := self.ahead[-1].lower()) in _TRUTHS or _NUMBER.fullmatch(word):
            self.ahead.pop()
            number = _TRUTHS[word] if word in _TRUTHS else int(word)
            return lambda values: number
        return operator.itemgetter(self.variable().place)

    def effect(self) -> Effect:
        cleared = self.accept("not")
        name = self.ahead[-1]
        place, least, most = self.variable()
        sign = "" if cleared else self.accept("=", "+=", "-=")
        if not (sign or cleared) and (least, most) != (0, 1):
            raise DialoomError(f"'{name}' is a counter, so say how it changes, as in '{name} += 1'.")
        amount: Term = self.negation() if sign else lambda values: not cleared
        kept, factor = sign in ("+=", "-="), -1 if sign == "-=" else 1

        def apply(values: Values) -> Values:
            value = min(most, max(least, kept * values[place] + factor * amount(values)))
            return (*values[:place], value, *values[place + 1 :])

        return apply

    def variable(self) -> Variable:
        if not is_name(name := self.ahead[-1]):
            raise self.stuck("a flag or a counter")
        if name not in self.variables:
            advice = (
                suggest(name, self.variables) if self.variables else "Declare it under 'flags' or 'counters'."
            )
            raise DialoomError(f"there is no flag or counter called '{name}'. {advice}")
        return self.variables[self.ahead.pop()]

    def accept(self, *words: str) -> str:
        return self.ahead.pop().lower() if self.ahead[-1].lower() in words else ""

    def expect(self, word: str, wanted: str) -> None:
        if self.ahead[-1] != word:
            raise self.stuck(wanted)
        self.ahead.pop()

    def stuck(self, wanted: str) -> DialoomError:
        found = f"'{self.ahead[-1]}'" if self.ahead[-1] else "the end"
        return DialoomError(f"cannot read '{self.text}': expected {wanted}, but found {found}.")
