"""One line of table talk, taken apart: the resources that it names, and its yeses, noes and questions."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from dialoom.language import text
from dialoom.language.answers import markers, negated
from dialoom.language.english import word_lists
from dialoom.language.matching import EXACT, INFLECTED, TYPO, Match, Matcher, headed, longest
from dialoom.language.numbers import find_numbers

OPPOSITE = {"give": "get", "get": "give"}
SHARED = {"yes": "accept", "no": "reject", "thanks": "thankyou", "resign": "bye"}  # other names for a sign
HIDDEN = "_"  # stands for a resource while other phrases are looked for


@dataclass
class Mention:
    name: str
    start: int
    end: int
    score: float
    known: bool = True
    count: float = 1
    role: str = ""  # give or get, from the speaker's side
    second: bool = False  # it follows a word such as `for`
    listed: bool = False  # only an `and` or an `or` parts it from the last
    sentence: int = 0
    refused: bool = False  # it is named only to be turned down


class Line:
    def __init__(self, tokens: list[str], resources: Iterable[Match[str]] = ()) -> None:
        self.tokens = tokens
        found = _first_of_rivals(resources)
        named = _covered(found)
        rest = [HIDDEN if at in named else token for at, token in enumerate(tokens)]
        self.numbers = find_numbers(tokens)
        self.signs = [sign for sign in _signs(rest) if not self._is_asked_about(sign)]
        self.cues = _phrases("give", "get").best(rest, EXACT)
        self.hints = _phrases(
            "exchange", "instead", "trading", "keep", "hedges", "reverse", "preferring", "over"
        ).find(rest, EXACT)
        self.topics = [m.value for m in _questions().best([t for t in rest if t != HIDDEN], EXACT) if m.value]

        mentions = [
            Mention(m.value, m.start, m.end, m.score if m.score < INFLECTED else EXACT) for m in found
        ]
        self.mentions = sorted(mentions + self._strangers(named), key=lambda mention: mention.start)
        for at, mention in enumerate(self.mentions):
            self._place(mention, self.mentions[at - 1].end if at else 0)
        for mention in self.mentions:
            mention.refused = self._refuses(mention)

    def hinted(self, hint: str) -> list[Match[str]]:
        return [found for found in self.hints if found.value == hint]

    def signed(self, *names: str) -> list[Match[str]]:
        return [sign for sign in self.signs if sign.value in names]

    def is_hedged(self) -> bool:
        """As in `yes, if you add one` and `ok, two`, but not in `if you insist`."""
        signed = _covered(self.signs)
        counts = [number.start for number in self.numbers if number.value != 1]
        return not signed.issuperset([*counts, *(hedge.start for hedge in self.hinted("hedges"))])

    def is_pause(self, at: int) -> bool:
        return self.tokens[at] in text.PUNCTUATION or self.tokens[at] in _english("conjunctions")

    def only_fillers(self, start: int, end: int) -> bool:
        return start <= end and set(self.tokens[start:end]) <= _fillers()

    def _is_asked_about(self, sign: Match[str]) -> bool:
        """`Is that a good deal?` accepts nothing, and `why did you say no` rejects nothing."""
        marks = [at for at, token in enumerate(self.tokens[: sign.start]) if token in text.PUNCTUATION]
        clause = self.tokens[marks[-1] + 1 if marks else 0 : sign.start]
        return any(found.start < 2 for found in _phrases("wondering").find(clause, EXACT))

    def _strangers(self, named: set[int]) -> list[Mention]:
        """Unknown words that stand where a resource would, as `gold` does in `a rock for gold`."""
        found, fillers = [], _fillers()
        numbers = _covered(self.numbers)
        links = self.hinted("exchange") if named else []
        places = {link.start - 1 for link in links}
        for lead in self.cues + links:
            at = lead.end
            while at < len(self.tokens) and (self.tokens[at] in fillers or at in numbers):
                at += 1
            places.add(at)
        for at in sorted(places - named - numbers - _covered(self.signs + self.cues + self.hints)):
            word = self.tokens[at] if 0 <= at < len(self.tokens) else ""
            if word.isalpha() and not text.is_common(word) and at + 1 not in named and word not in fillers:
                found.append(Mention(word, at, at + 1, EXACT, known=False))
        return found

    def _place(self, mention: Mention, previous: int) -> None:
        """Read its count and role from the words around it, back to the last resource or full stop."""
        stops = [at for at, token in enumerate(self.tokens[: mention.start]) if token in ".?"]
        since, mention.sentence = max([previous, *stops[-1:]]), len(stops)
        front = mention.start
        for number in self.numbers:
            is_a_for = number.value == 4 and 0 < previous == number.start  # `sheep 4 wheat`
            if number.start >= since and self.only_fillers(number.end, mention.start) and not is_a_for:
                mention.count, front = number.value, number.start
        links = [h for h in self.hinted("exchange") if since <= h.start and h.end <= front]
        links = [link for link in links if self.tokens[link.end] not in _english("pronouns")]
        cues = [cue for cue in self.cues if since <= cue.start and cue.end <= mention.start]
        mention.second = bool(links) and not (cues and cues[-1].end >= links[-1].end)
        if cues and not mention.second:
            mention.role = cues[-1].value
        elif cues and not previous:  # `what would you give me for a rock?`
            mention.role = OPPOSITE[cues[-1].value]
        while front > since and self.only_fillers(front - 1, front):
            front -= 1
        mention.listed = 0 < previous == front - 1 and self.tokens[previous] in _english("conjunctions")
        owners = [_english("owners").get(token) for token in self.tokens[front : mention.start]]
        owners += [m.value for m in _afterwords().find(self.tokens[mention.end :], EXACT) if m.start == 0]
        mention.role = next(filter(None, reversed(owners)), mention.role)

    def _refuses(self, mention: Mention) -> bool:
        """As in `I don't want rock`, `no wheat` and `I'll keep my sheep`."""
        worse = self.hinted("over") if self.hinted("preferring") else []
        if any(self.only_fillers(hint.end, mention.start) for hint in self.hinted("keep") + worse):
            return True
        before = [sign for sign in self.signs if sign.end <= mention.start]
        alone = sum(other.sentence == mention.sentence for other in self.mentions) == 1
        if alone and before and before[-1].value == "reject" and before[-1].end == mention.start:
            return True
        # A `not` inside a phrase such as `why not` is spent.
        since = before[-1].end if before and before[-1].value != "pass" else 0
        return negated(self.tokens[since:], mention.start - since)


def _signs(tokens: list[str]) -> list[Match[str]]:
    """This table's own phrases come first, so they win a tie: `I'm done` passes here."""
    own = _phrases("accept", "reject", "pass", "indifferent", "resign", "correction")
    shared = [sign for sign in markers(tokens) if sign.value not in ("not", "dontcare", "unsure")]
    found = own.find(tokens, EXACT) + shared or (own.find(tokens, TYPO) if len(tokens) < 3 else [])
    return [sign._replace(value=SHARED.get(sign.value, sign.value)) for sign in _first_of_rivals(found)]


def _first_of_rivals(matches: Iterable[Match[str]]) -> list[Match[str]]:
    return [next(rivals) for _, rivals in groupby(longest(matches), lambda match: match.start)]


def _covered(spans: Iterable[Any]) -> set[int]:
    return {at for span in spans for at in range(span.start, span.end)}


@cache
def _english(key: str) -> Any:
    return word_lists(Path(__file__).with_name("english.yaml"))[key]


@cache
def _fillers() -> frozenset[str]:
    return frozenset(_english("fillers").split())


@cache
def _phrases(*keys: str) -> Matcher[str]:
    return headed({key: _english(key) for key in keys})


@cache
def _questions() -> Matcher[str]:
    return headed(_english("questions"))


@cache
def _afterwords() -> Matcher[str]:
    return headed(_english("afterwords"))
