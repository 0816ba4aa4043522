"""From a person's line to trading acts."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from dialoom.acts import Act, Hypothesis, Item
from dialoom.language import text
from dialoom.language.answers import markers, negated
from dialoom.language.english import expand, word_lists
from dialoom.language.matching import EXACT, INFLECTED, Match, Matcher, longest
from dialoom.language.numbers import find_numbers
from dialoom.trading.wording import Phrasebook

OPPOSITE = {"give": "get", "get": "give"}
OWNERS = {"mine": "give", "yours": "get"}
SHARED = {"yes": "accept", "no": "reject", "thanks": "thankyou", "resign": "bye"}  # other names for an act
UNCLEAR = 0.6  # low enough to be read back


class Context(NamedTuple):
    """Trades here are from the person's side, as {"give": resource, "get": resource}."""

    question: dict[str, str]  # the trade that the system wants a yes or no to, if any
    begun: dict[str, str]  # the half of an offer that the person has already named


@dataclass
class Mention:
    name: str
    start: int
    end: int
    score: float
    known: bool = True
    count: float = 1
    role: str = ""
    second: bool = False  # it follows a word such as `for`
    sentence: int = 0


class Understanding:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book

    @cached_property
    def resources(self) -> Matcher[str]:
        names = self.book.game.names
        return Matcher((said, name) for at, name in enumerate(names) for said in self.book.spellings(at))

    def read(self, line: str, context: Context) -> list[Hypothesis]:
        tokens = text.tokens(line)
        found = self.resources.best(tokens)
        said = _Line(tokens, [next(rivals) for _, rivals in groupby(found, lambda match: match.start)])
        acts, score = said.acts(context)
        return [Hypothesis(tuple(acts), score)] if acts else []

    def is_move(self, phrase: str) -> bool:
        """Whether the whole phrase would accept, reject or pass, if it were not a resource."""
        tokens = text.tokens(phrase)
        return any(sign.end - sign.start == len(tokens) for sign in _Line(tokens, []).signs)


class _Line:
    def __init__(self, tokens: list[str], found: list[Match[str]]) -> None:
        self.tokens = tokens
        named = {at for match in found for at in range(match.start, match.end)}
        rest = ["_" if at in named else token for at, token in enumerate(tokens)]
        signs = [sign for sign in markers(rest) if sign.value not in ("not", "dontcare", "unsure")]
        # This table's own phrases come first, so they win a tie: "I'm done" passes here.
        own = _phrases("accept", "reject", "pass", "resign", "correction").find(rest, EXACT)
        self.signs = [next(tied) for _, tied in groupby(longest(own + signs), lambda sign: sign.start)]
        self.cues = _phrases("give", "get").best(rest, EXACT)
        self.hints = _phrases("mine", "yours", "exchange", "instead", "trading").find(rest, EXACT)
        self.topics = [found.value for found in _questions().best([t for t in rest if t != "_"], EXACT)]

        mentions = [
            Mention(m.value, m.start, m.end, m.score if m.score < INFLECTED else EXACT) for m in found
        ]
        mentions = sorted(mentions + self._strangers(named), key=lambda mention: mention.start)
        for at, mention in enumerate(mentions):
            self._place(mention, mentions[at - 1].end if at else 0)
        self.refused = [mention for mention in mentions if self._refuses(mention, mentions)]
        self.mentions = [mention for mention in mentions if mention not in self.refused]

    def acts(self, context: Context) -> tuple[list[Act], float]:
        asked = [_request(topic) for topic in dict.fromkeys(self.topics) if topic]
        terms = self._terms()
        if asked and len(terms) < 2:
            terms = []
        signs = self._signs(terms)
        if self.refused or (self._negative() and not terms and not asked):
            signs.add("reject")
        if "bye" in signs and not terms:
            return [Act("bye")], EXACT
        score = EXACT
        if context.question:
            terms, score = self._in_answer_to(context.question, terms, signs)
        _assign_roles(terms, context.begun)

        moves = []
        if "reject" in signs:
            moves.append("reject")
        elif "accept" in signs or ("ack" in signs and not (terms or asked or "pass" in signs)):
            moves.append("accept")
        if "pass" in signs and not terms:
            moves.append("pass")
        acts = [*map(Act, moves), *_offer(terms), *asked]
        if not acts and self._hinted("trading"):
            acts = [_request("example")]
        pleasantries = [Act(sign) for sign in ("hello", "thankyou") if sign in signs]
        return acts or pleasantries, score * prod(term.score for term in terms)

    def _in_answer_to(
        self, question: dict[str, str], terms: list[Mention], signs: set[str]
    ) -> tuple[list[Mention], float]:
        """The offer that the line makes, if it does more than repeat the one on the table, and how surely."""
        roles = {name: role for role, name in question.items()}
        if len(terms) == 1 and self._hinted("instead"):
            signs.discard("accept")  # `ok, but only for sheep`
            replaced = next((roles[old.name] for old in self.refused if old.name in roles), "")
            return _completed(terms[0], replaced or terms[0].role or "get", question), EXACT
        keeping = "reject" in signs and [term.name for term in terms] == [question["give"]]
        echo = all(term.name in roles and term.role in ("", roles[term.name]) for term in terms)
        if not terms or not (keeping or echo) or self._counters(terms):
            return terms, EXACT
        if signs & {"accept", "reject", "ack", "pass"}:
            return [], EXACT
        if len(terms) == 1:  # `I'll take the rock`
            return _completed(terms[0], roles[terms[0].name], question), UNCLEAR
        # Bare words in the system's own order may repeat its offer or reverse it.
        return terms, UNCLEAR if terms[0].name == question["get"] and not terms[0].role else EXACT

    def _hinted(self, hint: str) -> bool:
        return any(found.value == hint for found in self.hints)

    def _strangers(self, named: set[int]) -> list[Mention]:
        """Unknown words that stand where a resource would, as `gold` does in `a rock for gold`."""
        found, fillers = [], _fillers()
        spoken_for = {
            at for sign in self.signs + self.cues + self.hints for at in range(sign.start, sign.end)
        }
        numbers = {at for number in find_numbers(self.tokens) for at in range(number.start, number.end)}
        links = [hint for hint in self.hints if hint.value == "exchange"]
        places = {link.start - 1 for link in links if named}
        for lead in self.cues + (links if named else []):
            at = lead.end
            while at < len(self.tokens) and (self.tokens[at] in fillers or at in numbers):
                at += 1
            places.add(at)
        for at in sorted(places - named - spoken_for - numbers):
            word = self.tokens[at] if 0 <= at < len(self.tokens) else ""
            if word.isalpha() and not text.is_common(word) and at + 1 not in named and word not in fillers:
                found.append(Mention(word, at, at + 1, EXACT, known=False))
        return found

    def _place(self, mention: Mention, previous: int) -> None:
        """Read its count and role from the words since the last resource."""
        stops = [at for at, token in enumerate(self.tokens[: mention.start]) if token in ".?"]
        since, mention.sentence = max([previous, *stops[-1:]]), len(stops)
        front, fillers = mention.start, _fillers()
        numbers = [number for number in find_numbers(self.tokens[:front]) if number.start >= since]
        while (
            front > since and self.tokens[front - 1] in fillers and not (numbers and numbers[-1].end == front)
        ):
            front -= 1
        # In `sheep 4 wheat`, the figure is a `for`.
        if (
            numbers
            and numbers[-1].end == front
            and not (0 < previous == front - 1 and numbers[-1].value == 4)
        ):
            mention.count, front = numbers[-1].value, numbers[-1].start
        links = [h for h in self.hints if h.value == "exchange" and since <= h.start and h.end <= front]
        cues = [cue for cue in self.cues if since <= cue.start and cue.end <= mention.start]
        mention.second = bool(links) and not (cues and cues[-1].end >= links[-1].end)
        if cues and not mention.second:
            mention.role = cues[-1].value
        for owner, role in OWNERS.items():
            after = any(
                h.value == owner and h.start == mention.end and h.end > h.start + 1 for h in self.hints
            )
            if after or any(
                h.value == owner and front <= h.start == h.end - 1 < mention.start for h in self.hints
            ):
                mention.role = role

    def _refuses(self, mention: Mention, mentions: list[Mention]) -> bool:
        """Whether it is named only to be turned down: `I don't want rock`, `no wheat`, `keep your sheep`."""
        before = [sign for sign in self.signs if sign.end <= mention.start]
        alone = sum(other.sentence == mention.sentence for other in mentions) == 1
        if alone and before and before[-1].value in ("no", "reject") and before[-1].end == mention.start:
            return True
        # A `not` inside a phrase such as `why not` is spent.
        since = before[-1].end if before and before[-1].value != "pass" else 0
        return negated(self.tokens[since:], mention.start - since)

    def _terms(self) -> list[Mention]:
        """The mentions that make up the offer: those of the last sentence that has two, or else all."""
        mentions = self.mentions
        if cut := max((sign.end for sign in self.signs if sign.value == "correction"), default=0):
            before, after = [m for m in mentions if m.start < cut], [m for m in mentions if m.start >= cut]
            if len(before) > 1 and len(after) == 1 and not after[0].role:
                return [before[-2], replace(after[0], role=before[-1].role, second=before[-1].second)]
            mentions = after if len(after) > 1 else mentions
        sentences = [list(group) for _, group in groupby(mentions, lambda mention: mention.sentence)]
        if whole := [group for group in sentences if len(group) > 1]:
            return whole[-1]
        if not any(sign.value in ("no", "reject") for sign in self.signs):
            return mentions
        return [mention for mention in mentions if mention.role or mention.second] or mentions[-1:]

    def _signs(self, terms: list[Mention]) -> set[str]:
        signs = set()
        for sign in self.signs:
            name = SHARED.get(sign.value, sign.value)
            # In `rock for sheep, deal?` and `why not rock for sheep`, the yes is part of the offer.
            tag = terms and sign.start >= terms[-1].end and self.tokens[sign.end : sign.end + 1] == ["?"]
            lead = (
                terms
                and sign.end <= terms[0].start
                and set(self.tokens[sign.end : terms[0].start]) <= _fillers()
            )
            if name == "accept" and lead and sign.end - sign.start > 1:
                continue
            if name in ("accept", "ack") and negated(self.tokens, sign.start):
                signs.add("reject")
            elif not tag and not (name == "pass" and negated(self.tokens, sign.start)):
                signs.add(name)
        return signs

    def _counters(self, terms: list[Mention]) -> bool:
        """`No. Rock for wheat?` proposes, where `Rock for wheat? No.` only repeats."""
        refusals = [sign for sign in self.signs if sign.value in ("no", "reject")]
        return (
            len(terms) > 1 and bool(refusals) and refusals[-1].end < terms[0].start and self.tokens[-1] == "?"
        )

    def _negative(self) -> bool:
        """`I can't do that` is a no, though it has none of the listed phrases."""
        return not self.signs and any(marker.value == "not" for marker in markers(self.tokens))


def _completed(term: Mention, role: str, question: dict[str, str]) -> list[Mention]:
    """One half of a trade, with the other half of the offer on the table."""
    return [replace(term, role=role), Mention(question[OPPOSITE[role]], 0, 0, EXACT, role=OPPOSITE[role])]


def _request(topic: str) -> Act:
    return Act("request", (Item(topic),))


def _assign_roles(terms: list[Mention], begun: dict[str, str]) -> None:
    """`A for B` gives A, unless the words say otherwise. One alone completes an offer that was begun."""
    if len(terms) == 1 and not terms[0].role:
        terms[0].role = "give" if "get" in begun else "get" if begun or terms[0].second else ""
    elif len(terms) == 2:
        first, second = terms
        if not first.role:
            first.role = OPPOSITE.get(second.role) or ("get" if first.second else "give")
        second.role = second.role or OPPOSITE[first.role]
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


def _english(key: str) -> Any:
    return word_lists(Path(__file__).with_name("english.yaml"))[key]


@cache
def _fillers() -> frozenset[str]:
    return frozenset(_english("fillers").split())


@cache
def _phrases(*keys: str) -> Matcher[str]:
    return Matcher((phrase, key) for key in keys for phrase in expand(_english(key)))


@cache
def _questions() -> Matcher[str]:
    listed = _english("questions").items()
    return Matcher((phrase, topic) for topic, patterns in listed for phrase in expand(patterns))
