"""From a person's line to trading acts."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from math import prod
from typing import NamedTuple

from dialoom.acts import Act, Hypothesis, Item
from dialoom.language import text
from dialoom.language.answers import markers, negated
from dialoom.language.matching import EXACT, Matcher
from dialoom.trading.line import OPPOSITE, Line, Mention
from dialoom.trading.wording import Phrasebook

UNCLEAR = 0.6  # low enough to be read back


class Context(NamedTuple):
    """Trades here are from the person's side, as {"give": resource, "get": resource}."""

    question: dict[str, str]  # the trade that the system wants a yes or no to, if any
    begun: dict[str, str]  # the half of an offer that the person has already named


class Understanding:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book

    @cached_property
    def resources(self) -> Matcher[str]:
        """One word of a longer name will do, such as `oil` for `olive oil`, unless it has another use."""
        names = self.book.game.names
        spellings = [(said, name) for at, name in enumerate(names) for said in self.book.spellings(at)]
        words = {(word, name) for said, name in spellings for word in text.words(said)}
        uses = Counter(stem for stem, _ in {(text.stem(word), name) for word, name in words})
        own = [
            (word, name)
            for word, name in sorted(words)
            if uses[text.stem(word)] == 1
            and word.isalpha()
            and not (text.is_common(word) or self.is_move(word))
        ]
        return Matcher(spellings + own)

    def read(self, said: str, context: Context) -> list[Hypothesis]:
        tokens = text.tokens(said)
        reading = _Reading(Line(tokens, self.resources.find(tokens)), context)
        acts = reading.acts()
        return [Hypothesis(acts, prod(term.score for term in reading.terms))] if acts else []

    def is_move(self, phrase: str) -> bool:
        """Whether the whole phrase would accept, reject or pass, if it were not a resource."""
        tokens = text.tokens(phrase)
        return any(
            sign.end - sign.start == len(tokens) and sign.score == EXACT for sign in Line(tokens).signs
        )


class _Reading:
    """What a line comes to at this point of the game. Its terms are the mentions that make up an offer."""

    def __init__(self, line: Line, context: Context) -> None:
        self.line = line
        self.refused = [mention for mention in line.mentions if mention.refused]
        self.terms = self._terms([mention for mention in line.mentions if not mention.refused])
        self.topics = list(dict.fromkeys(line.topics))
        if self.topics and len(self.terms) < 2:
            pricing = (
                self.terms and self.terms[0].second and self.terms[0].role
            )  # `what do you want for a rock?`
            self.terms, self.topics = (self.terms, []) if pricing else ([], self.topics)
        self.signs = self._signs()
        if self.signs == {"indifferent"} and not line.mentions:
            self.signs = {"accept" if context.question else "pass"}
            if context.begun:  # the system does not choose the other half
                self.signs, self.topics = set(), ["example"]
        if context.question:
            self._answer(context.question)
            if self.signs & {"accept", "ack"} and "reject" not in self.signs:
                self._doubt_a_yes()
        elif not self.topics:
            self._turn_refusals_round()
            if self.terms and any(s.start >= self.terms[-1].end for s in line.signed("reject", "pass")):
                self.terms[-1].score *= UNCLEAR  # `rock for sheep? actually no`
        _assign_roles(self.terms, context.begun)

    def acts(self) -> tuple[Act, ...]:
        signs, terms = self.signs, self.terms
        if "bye" in signs and not terms:
            return (Act("bye"),)
        moves = []
        if "reject" in signs:
            moves.append("reject")
        elif "accept" in signs or ("ack" in signs and not (terms or self.topics or "pass" in signs)):
            moves.append("accept")
        if "pass" in signs and not terms:
            moves.append("pass")
        acts = [*map(Act, moves), *_offer(terms), *map(_request, self.topics)]
        if not acts and (self.line.hinted("trading") or self.refused):
            acts = [_request("example")]
        return tuple(acts or (Act(sign) for sign in ("hello", "thankyou") if sign in signs))

    def _terms(self, mentions: list[Mention]) -> list[Mention]:
        """Those of the last sentence that has two, or else all. A correction replaces what came before it."""
        if corrections := self.line.signed("correction"):
            cut = corrections[-1].end
            before, after = [m for m in mentions if m.start < cut], [m for m in mentions if m.start >= cut]
            if len(before) > 1 and len(after) == 1 and not after[0].role:
                return [before[-2], replace(after[0], role=before[-1].role, second=before[-1].second)]
            mentions = after if len(after) > 1 else mentions
        sentences = [list(group) for _, group in groupby(mentions, lambda mention: mention.sentence)]
        if whole := [group for group in sentences if len(group) > 1]:
            return whole[-1]
        if not self.line.signed("reject"):
            return mentions
        return [mention for mention in mentions if mention.role or mention.second] or mentions[-1:]

    def _signs(self) -> set[str]:
        line, terms, signs = self.line, self.terms, set()
        for name, start, end, _ in line.signs:
            # In `rock for sheep, deal?` and `why not rock for sheep`, the yes is part of the offer.
            tag = terms and start >= terms[-1].end and line.tokens[end : end + 1] == ["?"]
            lead = terms and name == "accept" and end - start > 1 and line.only_fillers(end, terms[0].start)
            if name in ("accept", "ack") and negated(line.tokens, start):
                signs.add("reject")
            elif not (tag or lead or (name == "pass" and negated(line.tokens, start))):
                signs.add(name)
        # `I can't do that` is a no, though it has none of the listed phrases.
        if not (line.signs or line.mentions or self.topics):
            signs.update("reject" for marker in markers(line.tokens) if marker.value == "not")
        return signs

    def _turn_refusals_round(self) -> None:
        """With no offer to turn down, `I don't need rock` offers it, and `I don't have rock` asks for it."""
        turned = [replace(m, role=OPPOSITE[m.role], score=UNCLEAR) for m in self.refused if m.role]
        taken = {term.role for term in self.terms}
        if len(self.terms) < 2 and not any(mention.second for mention in self.refused):
            self.terms += [mention for mention in turned if mention.role not in taken][: 2 - len(self.terms)]

    def _answer(self, question: dict[str, str]) -> None:
        """Keep the terms only if they do more than repeat the offer on the table."""
        terms, signs = self.terms, self.signs
        roles = {name: role for role, name in question.items()}
        if self.refused and (terms or "accept" not in signs):  # `yes, I don't need the rock` is no refusal
            signs.add("reject")
        if not terms and self.line.hinted("reverse"):
            signs.clear()
            self.terms = [Mention(name, 0, 0, EXACT, role=OPPOSITE[roles[name]]) for name in roles]
        if not terms or self._counters():
            return
        first = terms[0]
        echo = all(term.name in roles and term.role in ("", roles[term.name]) for term in terms)
        keeping = len(terms) == 1 and first.name == question["give"]  # `no, I need the wheat`
        if "reject" in signs and (echo or keeping):
            self.terms = []
        elif echo and any(term.count != 1 for term in terms):  # `two rocks and it's a deal`
            signs.discard("accept")
            self.terms = terms if len(terms) > 1 else _completed(first, roles[first.name], question)
        elif echo and signs & {"accept", "ack", "pass"}:
            self.terms = []
        elif echo and len(terms) == 1:  # `I'll take the rock`
            self.terms = _completed(replace(first, score=UNCLEAR), roles[first.name], question)
        elif echo and first.name == question["get"] and not first.role:
            first.score *= UNCLEAR  # bare words in the system's own order may repeat its offer or reverse it
        elif len(terms) == 1 and (self.line.hinted("instead") or (self.refused and not first.role)):
            signs.discard("accept")  # `ok, but only for sheep`
            replaced = next((roles[old.name] for old in self.refused if old.name in roles), "")
            self.terms = _completed(first, replaced or first.role or "get", question)
        elif not echo and not self._accepts_first():
            signs.discard("accept")

    def _accepts_first(self) -> bool:
        """`Yes, and rock for sheep?` makes two moves, but `I'll accept rock for sheep` only one."""
        ends = [sign.end for sign in self.line.signed("accept") if sign.end < self.terms[0].start]
        return any(map(self.line.is_pause, ends))

    def _doubt_a_yes(self) -> None:
        """A yes is acted on at once, so it must come with no strings."""
        if self.line.is_hedged():
            self.signs -= {"accept", "ack"}
            self.topics = self.topics or ([] if self.terms else ["terms"])

    def _counters(self) -> bool:
        """`No. Rock for wheat?` proposes, where `Rock for wheat? No.` only repeats."""
        noes = self.line.signed("reject")
        follows = bool(noes) and noes[-1].end < self.terms[0].start
        return len(self.terms) > 1 and follows and self.line.tokens[-1] == "?"


def _completed(term: Mention, role: str, question: dict[str, str]) -> list[Mention]:
    """One half of a trade, with the other half of the offer on the table."""
    return [replace(term, role=role), Mention(question[OPPOSITE[role]], 0, 0, EXACT, role=OPPOSITE[role])]


def _assign_roles(terms: list[Mention], begun: dict[str, str]) -> None:
    """`A for B` gives A, unless the words say otherwise. One alone completes an offer that was begun."""
    if len(terms) == 1 and not terms[0].role:
        terms[0].role = "give" if "get" in begun else "get" if begun or terms[0].second else ""
    elif len(terms) == 2 and not (terms[0].role and terms[1].listed):
        first, second = terms
        if not first.role:
            first.role = OPPOSITE.get(second.role) or ("get" if first.second else "give")
        if second.role == first.role:  # `give rock, take sheep`
            second.score *= UNCLEAR
        second.role = OPPOSITE[first.role]
    elif terms:
        role = terms[0].role or "give"
        for term in terms:
            role = term.role = term.role or (OPPOSITE[role] if term.second else role)


def _offer(terms: list[Mention]) -> list[Act]:
    if strangers := [term for term in terms if not term.known]:
        return [Act("unknown", (Item("resource", strangers[0].name),))]
    items = [Item(term.role or "get", term.name) for term in sorted(terms, key=lambda t: t.role != "give")]
    counts = [Item("count", f"{term.count:g}") for term in terms if term.count != 1]
    return [Act("offer", (*items, *counts))] if terms else []


def _request(topic: str) -> Act:
    return Act("request", (Item(topic),))
