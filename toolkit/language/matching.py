"""Finds known phrases in a line, allowing for inflections, typos and words that only sound right."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import Generic, NamedTuple, TypeVar

from dialoom.language import text
from dialoom.language.english import english, expand, word_set

T = TypeVar("T")

EXACT, INFLECTED, TYPO, LOOSE_TYPO, SOUND_ALIKE = 1.0, 0.95, 0.8, 0.65, 0.6
MOST_REPAIRS = 10  # words of a line that are searched for typos, which bounds the time that it takes
MOST_CANDIDATES = 4  # for each of them
CROWDED = 2000  # known words with one initial

# Most cells of a table need none of the tokeniser's care.
_PLAIN, _PIECES = re.compile(r"(?:[a-z ]|[0-9](?!st|nd|rd|th))*"), re.compile(r"[a-z]+|[0-9]+")

_Option = tuple[str, int, float]  # known words, how many tokens they stand for, and how well


class Match(NamedTuple, Generic[T]):
    value: T
    start: int
    end: int  # one past its last token
    score: float


class Matcher(Generic[T]):
    """An index of phrases and what each means. Several phrases may share a meaning, and the reverse."""

    def __init__(self, phrases: Iterable[tuple[str, T]]) -> None:
        self._meanings: dict[str, list[T]] = {}
        self._beginnings: set[str] = set()
        self._vocabulary: dict[str, str] = {}  # words, and phrases run together as in `newyork`
        contractions = set(english("contractions"))
        for phrase, meaning in phrases:
            plain = phrase.isascii() and _PLAIN.fullmatch(phrase.lower()) and _PIECES.findall(phrase.lower())
            if plain and contractions.isdisjoint(plain):
                self._add(plain, meaning)
                continue
            self._add(bare := text.words(phrase), meaning)
            if (marked := text.tokens(phrase.rstrip(".?!)"))) != bare:
                self._add(marked, meaning)

    def find(self, tokens: Sequence[str], least: float = 0.0, skip: Iterable[int] = ()) -> list[Match[T]]:
        """Every match that scores at least `least`, overlapping ones too.

        Everyday words, and the tokens at `skip`, are never taken for misspellings.
        """
        options = [self._exact_options(tokens, at, least) for at in range(len(tokens))]
        if least <= TYPO:
            self._add_repairs(tokens, options, set(skip))
        found: dict[tuple[str, int, int], float] = {}
        for start in range(len(tokens)):
            paths = [("", start, EXACT)]
            while paths:
                before, at, so_far = paths.pop()
                for word, length, score in options[at]:
                    phrase, end, score = before + word, at + length, score * so_far
                    if phrase in self._meanings:
                        # The words that are right vouch for the one that is not.
                        vouched = score if score >= INFLECTED else score ** (1 / min(end - start, 2))
                        found[phrase, start, end] = max(vouched, found.get((phrase, start, end), 0))
                    if phrase in self._beginnings and end < len(tokens) and score > SOUND_ALIKE / 2:
                        paths.append((phrase + " ", end, score))
        return [
            Match(meaning, start, end, score)
            for (phrase, start, end), score in found.items()
            if score >= least
            for meaning in self._meanings[phrase]
        ]

    def best(self, tokens: Sequence[str], least: float = 0.0) -> list[Match[T]]:
        return longest(self.find(tokens, least))

    def _add(self, words: list[str], meaning: T) -> None:
        if not words:
            return
        phrase = " ".join(words)
        meanings = self._meanings.setdefault(phrase, [])
        if meaning not in meanings[-8:]:
            meanings.append(meaning)
        for word in words:
            self._vocabulary[word] = word
        beginning = phrase
        while (beginning := beginning.rpartition(" ")[0]) and beginning not in self._beginnings:
            self._beginnings.add(beginning)
        if len(words) == 2 and (joined := "".join(words)).isalpha():
            self._vocabulary.setdefault(joined, phrase)

    def _exact_options(self, tokens: Sequence[str], at: int, least: float) -> list[_Option]:
        token, known = tokens[at], self._vocabulary
        options = [(token, 1, EXACT)] if token in known else []
        if least > INFLECTED:
            return options
        inflections = (  # far and fare share a stem, and nothing else
            form
            for form in self._inflections(text.stem(token))
            if form != token + "e" and token != form + "e"
        )
        forms = [*inflections, *self._numerals.get(token, ())]
        options += [(known[form], 1, INFLECTED) for form in forms if known[form] != token]
        if (joined := _joined(tokens, at)) and known.get(joined) == joined:
            options.append((joined, 2, INFLECTED))
        return options

    def _inflections(self, stem: str) -> list[str]:
        """A stem keeps all but perhaps its last letter, so only words that start alike need stemming."""
        alike = (word for word in self._by_opening.get(stem[:3], ()) if word.startswith(stem[:-1]))
        return [*(word for word in alike if text.stem(word) == stem), *self._irregular.get(stem, ())]

    def _add_repairs(self, tokens: Sequence[str], options: list[list[_Option]], skip: set[int]) -> None:
        strange = [
            at
            for at, token in enumerate(tokens)
            if len(token) > 2 and token.isalpha() and not (options[at] or at in skip or text.is_common(token))
        ]
        for at in strange[:MOST_REPAIRS]:
            word, singular = tokens[at], tokens[at].removesuffix(english("plural"))
            repairs = self._repairs(word, False) or self._completions(word)
            if not repairs and 5 < len(singular) < len(word):
                repairs = self._repairs(singular, False)
            options[at] += [(word, 1, score) for word, score in repairs]
            for first in (at - 1, at):  # a recogniser splits a name that it does not know
                if first >= 0 and not skip & {first, first + 1} and (joined := _joined(tokens, first)):
                    other = first if first < at else at + 1
                    if not options[other]:
                        options[first] += [(word, 2, score) for word, score in self._repairs(joined, True)]

    def _completions(self, word: str) -> list[tuple[str, float]]:
        """`choc` for chocolate, if it can be short for nothing else."""
        longer = [known for known in self._by_opening.get(word[:3], ()) if known.startswith(word)]
        whole = [known for known in longer if self._vocabulary[known] == known]
        return [(whole[0], SOUND_ALIKE)] if len(whole) == 1 and len(whole[0]) > len(word) + 2 else []

    def _repairs(self, word: str, split: bool) -> list[tuple[str, float]]:
        from jellyfish import metaphone
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        if len(word) > 40:
            return []
        scores, sound = {}, metaphone(word)
        reach = 1 if len(word) < 4 else 2 if len(word) < 6 else 3 if len(word) < 9 else 4
        nearby = self._by_initial.get(_initial(word), [])
        if len(nearby) > CROWDED:  # some word is within three slips of any
            reach = min(reach, 2)
        for known, edits, _ in extract(word, nearby, scorer=OSA.distance, score_cutoff=reach, limit=20):
            length, alike = max(len(word), len(known)), metaphone(known) == sound
            if len(known) < 4:
                continue
            # A changed letter that changes the sound may be another word altogether: Bolton, Boston.
            slipped = alike or (len(word) != len(known) and length > 5)
            if edits == 1 and ((slipped and length > 4) or sorted(word) == sorted(known)):
                scores[known] = TYPO
            elif split and not alike:
                continue
            elif (edits == 1 and length > 4) or (edits == 2 and length > 7):
                scores[known] = LOOSE_TYPO
            elif alike and edits * 2 < length:
                scores[known] = SOUND_ALIKE
        if not scores and len(word) > 5 and not split:
            scores = {known: LOOSE_TYPO for known in _other_openings(word) if known in self._vocabulary}
        ranked = sorted(scores.items(), key=lambda entry: -entry[1])[:MOST_CANDIDATES]
        return [(self._vocabulary[known], score) for known, score in ranked]

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = defaultdict(list)
        for opening, words in self._by_opening.items():
            groups[_initial(opening)] += words
        return groups

    @cached_property
    def _by_opening(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in filter(str.isalpha, self._vocabulary):
            groups[word[:3]].append(word)
        return groups

    @cached_property
    def _irregular(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in english("irregular"):
            if word in self._vocabulary:
                groups[text.stem(word)].append(word)
        return groups

    @cached_property
    def _numerals(self) -> dict[str, list[str]]:
        ordinals = [(word, n + word[-2:]) for word, n in english("ordinals").items()]  # first, 1st
        pairs = [
            pair for entry in (*english("cardinals").items(), *ordinals) for pair in (entry, entry[::-1])
        ]
        return {said: [known] for said, known in pairs if known in self._vocabulary}


def headed(*lists: Mapping[str, list[str]]) -> Matcher[str]:
    """A matcher of the patterns in word lists, each of which means the heading that it stands under."""
    entries = (entry for each in lists for entry in each.items())
    return Matcher((phrase, heading) for heading, patterns in entries for phrase in expand(patterns))


def longest(matches: Iterable[Match[T]]) -> list[Match[T]]:
    """The matches that no longer or better one overlaps, in the order of the line.

    Rivals for the very same tokens are all kept, best first, unless one is exact and they are not.
    """
    kept: list[Match[T]] = []
    owners: dict[int, Match[T]] = {}
    for match in sorted(matches, key=lambda m: (-(m.end - m.start) * m.score**2, m.start)):
        span = range(match.start, match.end)
        owner = next((owners[at] for at in span if at in owners), None)
        if owner is None:
            owners.update(dict.fromkeys(span, match))
        elif (owner.start, owner.end) != (match.start, match.end) or match.score < owner.score >= INFLECTED:
            continue
        kept.append(match)
    return sorted(kept, key=lambda match: match.start)


def _joined(tokens: Sequence[str], at: int) -> str | None:
    """Two tokens as one word, unless one of them has a job of its own in the sentence."""
    pair = tokens[at : at + 2]
    if len(pair) == 2 and (joined := "".join(pair)).isalpha():
        return joined if word_set("function_words").isdisjoint(pair) else None
    return None


def _other_openings(word: str) -> list[str]:
    """What a word may have been meant for, if the slip is in its first letter."""
    rests = [word[1:], word] if len(word) > 6 else [word[1:]]
    return [word[1:], word[1] + word[0] + word[2:], *(c + rest for rest in rests for c in ascii_lowercase)]


def _initial(word: str) -> str:
    return english("initials").get(word[:2]) or english("initials").get(word[0], word[0])
