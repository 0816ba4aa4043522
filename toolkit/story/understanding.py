"""Which of the choices on offer a line means: by number, by its words, or by what it is like."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from dialoom.acts import Act, Hypothesis, Item
from dialoom.language import answers
from dialoom.language.english import english, expand, word_set
from dialoom.language.matching import EXACT, TYPO, Matcher
from dialoom.language.numbers import find_numbers
from dialoom.language.text import PUNCTUATION, stem, tokens, words
from dialoom.story.english import story_words
from dialoom.story.schema import Choice

SURE, DOUBTFUL = 0.7, 0.5  # a move is made at the first score, and asked about at the second
LEAST_FIT = 0.25  # below this, a line is not about a choice
GOOD_FIT = 0.6
CLEAR_LEAD = 0.15  # of the best fit over the next
WIDE_LEAD = 0.4  # with this, a fit that is less than good will do
ALIKE = 0.85  # the worth of a synonym
SMALL_WORD = 0.5  # the weight of `up` or `out` beside a word that carries meaning
LEAST_SIMILARITY = 0.3  # between sentence embeddings
MOST_CACHED = 5000  # wordings


class Word(NamedTuple):
    stem: str
    weight: float
    negated: bool


class Wording(NamedTuple):
    bare: str
    words: list[Word]


def choosing(choice: Choice) -> Act:
    return Act("choose", (Item("choice", choice.say),))


class Menu:
    """The choices on offer, in the order shown."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.wordings = [(choice.say, *choice.paraphrases, *choice.also) for choice in choices]

    def quoted(self, text: str) -> list[int]:
        """The choices that a line gives word for word. A `say` comes before another choice's paraphrase."""
        said = _bare(text)
        by_say = [n for n, choice in enumerate(self.choices) if _wording(choice.say).bare == said]
        found = by_say or [
            n
            for n, wordings in enumerate(self.wordings)
            if any(_wording(each).bare == said for each in wordings)
        ]
        return found if said else []

    def read(
        self, text: str, numbered: bool, embeddings: bool = False, asked: Sequence[int] = ()
    ) -> list[Hypothesis]:
        """`asked` has the choices that the last reply listed, if it listed only some."""
        line = _first_wish(_last_thought(tokens(story_words("alone").get(text.strip().lower(), text))))
        shown = asked if len(asked) > 1 else range(len(self.choices))
        position, excluded = _positions(line, shown)
        figures_first = numbered and position is not None and 0 < position <= len(self.choices)
        if (quoted := self.quoted(text)) and not (figures_first and text.strip(" .").isdigit()):
            return self._each(quoted[:1], 1.0)
        if position is not None:
            return _only(Act("choose", (Item("position", str(position)),)))
        if denied := [n - 1 for n in excluded if 0 < n <= len(self.choices)]:
            return self._denial(denied)
        if name := aside(text):
            return _only(Act(name))
        if asked and line[1:2] == [","] and answers.yes_or_no(line[:1]) is not None:
            line = line[2:] if _meaningful(line[2:]) else line  # `no, the rope` answers and then moves
        said = _meaningful(self._corrected(line))
        fits = self._fits(said)
        if max(fits) < GOOD_FIT and (small := _small_talk(line)):
            return _only(Act(small))
        if asking := _is_question(line):  # it can only be meant for a choice that asks something
            fits = [fit * _asks(wordings) for fit, wordings in zip(fits, self.wordings, strict=True)]
        if max(fits) >= LEAST_FIT:
            return self._best(fits, said, asking or self._wavers(line, said, fits.index(max(fits))))
        if refused := self._refused(said):
            return self._denial(refused)
        if asking:
            return _only(Act("question"))
        return self._similar(text) if embeddings and line else []

    def _best(self, fits: list[float], said: Sequence[Word], doubtful: bool) -> list[Hypothesis]:
        best = max(fits)
        rivals = [n for n, fit in enumerate(fits) if fit > best - CLEAR_LEAD * (1 if best < 0.99 else 0.1)]
        # Half of `shake the lamp` fits `take the lamp`, so to win by its lead a line must be longer,
        # or end in the whole of a choice, as `turn left` does.
        named = said[0].stem not in _deeds() and any(
            _covered(_wording(text).words, said[1:]) == 1 for text in self.wordings[fits.index(best)]
        )
        plain = best >= GOOD_FIT or (
            (len(said) > 2 or named) and best - sorted([0.0, *fits])[-2] >= WIDE_LEAD
        )
        return self._each(rivals, max(best, SURE) if plain and not doubtful else DOUBTFUL)

    def _wavers(self, line: Sequence[str], said: Sequence[Word], best: int) -> bool:
        """Whether the words that the best choice leaves unexplained may mean that it is not wanted."""
        own = [_wording(text) for text in self.wordings[best]]
        strays = [w for w in said if not (w.negated or any(_covered([w], each.words) for each in own))]
        unsaid = set(line).difference(*(each.bare.split() for each in own))
        if unsaid & _listed("misgivings") or (unsaid and _ends_in_no(line)):
            return True
        if any(_covered(each.words, said) > 0.99 for each in own):
            return False
        # `burn the book` has a verb of its own, and `burn the rope` the object of another choice.
        new_verb = bool(strays) and strays[0].stem in _deeds()
        new_verb = new_verb and not any(_covered(each.words[:1], said) for each in own)
        objects = {word.stem for choice in self.choices for word in _wording(choice.say).words[1:]}
        return new_verb or any(word.weight == 1 and word.stem in objects for word in strays)

    def _denial(self, numbers: Sequence[int]) -> list[Hypothesis]:
        return _only(Act("deny", tuple(Item("choice", self.choices[n].say) for n in numbers)))

    def _each(self, numbers: Sequence[int], score: float) -> list[Hypothesis]:
        return [Hypothesis((choosing(self.choices[n]),), score / len(numbers)) for n in numbers]

    def _fits(self, said: Sequence[Word]) -> list[float]:
        return [_fit(said, [_wording(text).words for text in wordings]) for wordings in self.wordings]

    def _refused(self, said: Sequence[Word]) -> list[int]:
        """The choices that a line rules out, as `don't take the lamp` does."""
        fits = self._fits([word._replace(negated=False) for word in said if word.negated])
        return [n for n, fit in enumerate(fits) if fit >= max(GOOD_FIT, *fits)]

    def _corrected(self, line: Sequence[str]) -> list[str]:
        corrected = list(line)
        for match in reversed(_speller(tuple(self.wordings)).best(line, TYPO)):
            if stem(line[match.start]) not in _synonyms():
                corrected[match.start : match.end] = [match.value, *[""] * (match.end - match.start - 1)]
        return [word for word in corrected if word]

    def _similar(self, text: str) -> list[Hypothesis]:
        from dialoom.language.embeddings import encode

        meaning = encode([text])[0]
        likeness = [float((encode(wordings) @ meaning).max()) for wordings in self.wordings]
        return (
            self._each([likeness.index(max(likeness))], DOUBTFUL) if max(likeness) > LEAST_SIMILARITY else []
        )


def aside(text: str) -> str | None:
    """`look`, `hint`, `watch` and the like."""
    return _asides().get(" ".join(word for word in words(text) if word not in _listed("courtesies")))


def _fit(said: Sequence[Word], wordings: Sequence[Sequence[Word]]) -> float:
    """From 0 to 1: mostly how much of the line a choice explains, and a little how much of it was said."""
    if not said:
        return 0.0
    pooled = [word for wording in wordings for word in wording]
    complete = max(_covered(wording, said) for wording in wordings)
    # `go up` is no way to say `go down`, however much else they share.
    strays = [word for word in said if not _covered([word], pooled)]
    clash = any(
        word.stem == other.stem or _opposed(word.stem, other.stem) for word in strays for other in wordings[0]
    )
    if strays and all(word in strays or word.stem in map(stem, _listed("generic")) for word in said):
        return 0.0  # `go south` has nothing of `go east`
    refusal = _covered([word._replace(negated=False) for word in strays if word.negated], pooled) > 0
    explained = _covered([word for word in said if not (word.negated and word in strays)], pooled)
    return explained * (0.75 + 0.25 * complete) * (0.3 if clash or refusal else 1.0)


def _ends_in_no(line: Sequence[str]) -> bool:
    said = [token for token in line if token not in PUNCTUATION]
    return any(m.value in ("no", "not") and m.end == len(said) for m in answers.markers(said))


def _is_question(line: Sequence[str]) -> bool:
    return bool(line) and line[0] in _listed("questions") and " ".join(line[:2]) not in story_words("urgings")


def _asks(texts: Sequence[str]) -> bool:
    return any("?" in text or _listed("asking") & set(words(text)) for text in texts)


def _covered(these: Sequence[Word], by: Sequence[Word]) -> float:
    stems = [{word.stem for word in by if word.negated == negated} for negated in (False, True)]

    def match(word: Word) -> float:
        others = stems[word.negated]
        return 1.0 if word.stem in others else ALIKE * bool(others & _synonyms().get(word.stem, set()))

    return sum(word.weight * match(word) for word in these) / (sum(word.weight for word in these) or 1)


def _meaningful(line: Sequence[str]) -> list[Word]:
    line = _with_lacks(line)
    marked = answers.markers(line)
    negations = {at for marker in marked if marker.value == "not" for at in range(marker.start, marker.end)}
    found = []
    for at, token in enumerate(line):
        weighty = token in _listed("weighty") and at > 0 and line[at - 1] in _listed("weighty_after")
        small = not weighty and (token in word_set("function_words") or token in _listed("framing"))
        if at in negations or token in PUNCTUATION or (small and stem(token) not in _opposites()):
            continue
        if at and f"{line[at - 1]} {token}" in story_words("phrasal"):
            continue
        negated = bool(negations) and answers.negated(line, at)
        found.append(Word(stem(token), SMALL_WORD if small or token in _listed("light") else 1.0, negated))
    # `don't go down, go to bed` has nothing against going.
    return [word for word in found if not (word.negated and word._replace(negated=False) in found)]


def _with_lacks(line: Sequence[str]) -> list[str]:
    """`With no ticket` is `without ticket`, though the `no` of `no take the lamp` only answers."""
    lack = story_words("lack")
    thing = len(line) > 1 and line[1] not in word_set("function_words") and stem(line[1]) not in _synonyms()
    lacks = [
        len(line) == 2 or (thing and line[1] not in PUNCTUATION),
        *(token in lack["after"] for token in line),
    ]
    return [lack["means"] if token == lack["word"] and lacks[at] else token for at, token in enumerate(line)]


def _first_wish(line: list[str]) -> list[str]:
    """What stands before `or if not`. A choice that is on offer needs no fallback."""
    fallbacks = _fallbacks().best(line, EXACT)
    return line[: fallbacks[0].start] if fallbacks and fallbacks[0].start else line


def _last_thought(line: list[str]) -> list[str]:
    """What follows `no wait` or `I mean`, if anything does."""
    places = [at for at, token in enumerate(line) if token not in PUNCTUATION]
    for after in reversed(range(2, len(places))):
        if f"{line[places[after - 2]]} {line[places[after - 1]]}" in story_words("second_thoughts"):
            return line[places[after] :]
    return line


def _positions(line: Sequence[str], shown: Sequence[int]) -> tuple[int | None, list[int]]:
    """The number that a line such as `not the first, the second` picks, and those that it rules out."""
    picked, excluded = set(), []
    for clause in [list(group) for is_mark, group in groupby(line, PUNCTUATION.__contains__) if not is_mark]:
        nots = [marker for marker in answers.markers(clause) if marker.value == "not"]
        if nots and (number := _position(clause[nots[0].end :], shown)) is not None:
            excluded.append(number)
        else:
            picked.add(_position(clause, shown))
    if not excluded:
        return _position(line, shown), []
    return (picked.pop() if len(picked) == 1 else None), excluded


def _position(line: Sequence[str], shown: Sequence[int]) -> int | None:
    """The number of a choice, if the line is no more than that. `The second` counts among those shown."""
    said = [token for token in line if token not in PUNCTUATION]
    if len(said) == 1 and said[0] in story_words("sounds_like"):
        return int(story_words("sounds_like")[said[0]])
    numbers = find_numbers(said)
    named = [(int(n.value), range(n.start, n.end)) for n in numbers if n.value % 1 == 0]
    places = {"first": 1, "last": len(shown)} | ({"middle": len(shown) // 2 + 1} if len(shown) % 2 else {})
    for key, place in places.items():
        named += [(place, range(at, at + 1)) for at, word in enumerate(said) if word in _listed(key)]
    for position, span in named:
        # In `the last one` and `that one`, `one` is no number.
        pronoun = said[span[0]] == story_words("pronoun") and (
            len(named) > 1 or said[span[0] - 1] in _listed("pointers")
        )
        if not pronoun and all(
            word in _listed("around_numbers") for at, word in enumerate(said) if at not in span
        ):
            counted = not said[span[0]].isdigit() and said[span[0]] not in english("cardinals")
            return shown[position - 1] + 1 if counted and 0 < position <= len(shown) else position
    return None


def _small_talk(line: Sequence[str]) -> str | None:
    """The act for a line that holds nothing but small words."""
    marked = answers.markers(line)
    rest = [token for at, token in enumerate(line) if not any(m.start <= at < m.end for m in marked)]
    if not marked or _meaningful(rest):
        return None
    if (answer := answers.yes_or_no(line)) is not None and not answers.indifferent(line):
        if answer and (_is_question(line) or line[-1] == "?"):  # `are you sure?`
            return "question"
        return "affirm" if answer and not _ends_in_no(line) else "negate"
    acts = {"dontcare": "delegate", "unsure": "unsure", "bye": "bye", "hello": "hello", "thanks": "thankyou"}
    return next((acts[marker.value] for marker in marked if marker.value in acts), None)


def _only(act: Act) -> list[Hypothesis]:
    return [Hypothesis((act,))]


def _bare(text: str) -> str:
    """Text without case or punctuation, unless that is all that it has."""
    return " ".join(words(text)) or text[:100].strip()


@lru_cache(maxsize=MOST_CACHED)
def _wording(text: str) -> Wording:
    return Wording(_bare(text), _meaningful(tokens(text)))


@lru_cache(maxsize=MOST_CACHED // 10)
def _speller(menu: tuple[tuple[str, ...], ...]) -> Matcher[str]:
    known = {word: word for wordings in menu for text in wordings for word in words(text)}
    return Matcher(known.items())


def _opposed(one: str, other: str) -> bool:
    return other in _opposites().get(one, ())


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(story_words(key).split())


@cache
def _fallbacks() -> Matcher[str]:
    return Matcher((phrase, phrase) for phrase in expand(story_words("fallbacks")))


@cache
def _asides() -> dict[str, str]:
    return {phrase: name for name, patterns in story_words("asides").items() for phrase in expand(patterns)}


@cache
def _synonyms() -> dict[str, set[str]]:
    return _related([group.split() for group in story_words("alike")])


@cache
def _deeds() -> frozenset[str]:
    stems = {stem(word) for word in _listed("deeds")}
    return frozenset(stems.union(*(_synonyms().get(each, ()) for each in stems)))


@cache
def _opposites() -> dict[str, set[str]]:
    return _related(story_words("opposites"))


def _related(groups: list[list[str]]) -> dict[str, set[str]]:
    related: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        for word in group:
            related[stem(word)] |= {stem(other) for other in group if other != word}
    return dict(related)
