"""From a line to acts: which goals it points to, which it rules out, and whether it says yes or no."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialoom.acts import Act, Hypothesis, Item
from dialoom.intent.goals import key_of
from dialoom.intent.talk.habits import Habits
from dialoom.language.answers import markers
from dialoom.language.english import word_lists, word_set
from dialoom.language.matching import EXACT, INFLECTED, Match, Matcher, headed, longest
from dialoom.language.text import PUNCTUATION, is_common, spelled, stem, words

LONGEST_NAME = 4  # tokens, of a name that is new
FALLBACK = 0.12  # the share of a second choice
SIMILAR, PROPOSED = 0.4, 0.6  # the least similarity at which embeddings propose a goal, and its score
_POSITIONS = {"first": 0, "second": 1, "third": 2, "last": -1}
_SOCIAL = {  # the act for a line that has only these marks
    "hello": ["hello"],
    "thankyou": ["thanks"],
    "ack": ["ack", "correction", "hedge"],
    "list": ["unsure", "dontcare"],
}


class Context(NamedTuple):
    offered: Sequence[int] = ()  # the goals that the system has just asked about, or acted on
    listed: bool = False  # whether it has just named all the options
    acted: bool = False
    embeddings: bool = False


@dataclass
class _Description:
    """One or more phrases about the same goal, as in `the elevator in Gates`."""

    phrases: list[str]
    goals: set[int]
    start: int
    end: int
    score: float
    role: str  # wanted, refused, fallback, aside or origin
    misspelt: str = ""  # as typed, in case it was meant that way


def understand(text: str, habits: Habits, context: Context) -> list[Hypothesis]:
    return _Line(text, habits, context).readings()


class _Line:
    def __init__(self, text: str, habits: Habits, context: Context) -> None:
        self.text, self.habits, self.context, self.slot = text, habits, context, habits.goals.file.slot
        pairs = spelled(text)
        self.tokens, self.typed = [token for token, _ in pairs], [typed for _, typed in pairs]
        marks = longest([*_own_markers().find(self.tokens, EXACT), *markers(self.tokens)])
        # The domain's own phrases beat small words, but "care" in "don't care" is no form of "car".
        self.mentions = [
            mention
            for mention in habits.find(self.tokens)
            if not any(_overlap(mention, mark) and _beats(mark, mention) for mark in marks)
        ]
        self.marks = [mark for mark in marks if not any(_overlap(mark, m) for m in self.mentions)]
        self.mentions = sorted([*self.mentions, *self._distinctions()], key=lambda mention: mention.start)
        self.descriptions: list[_Description] = []
        self.contradicts = False  # whether a mention says that the offer is wrong, as "the other lift" does
        for number, mention in enumerate(self.mentions):
            self._describe(mention, self.mentions[number + 1 : number + 2])

    def readings(self) -> list[Hypothesis]:
        wanted, refused = self._wanted(), [d for d in self.descriptions if d.role == "refused"]
        acts = (*self._answer(), *(self._act("deny", d.phrases) for d in refused))
        if wanted:
            return self._wishes(wanted, acts)
        if refused and self._marked("other", span=(refused[-1].end, len(self.tokens))):
            # "not the Gates elevator, the other one" asks for an elevator.
            kind = key_of(self.tokens[refused[-1].end - 1])
            if np.count_nonzero(self.habits.fit(kind)) > len(refused[-1].goals):
                return [Hypothesis((*acts, self._act("inform", [kind])))]
        if self.descriptions or Act("affirm") in acts:
            return [Hypothesis(acts or (Act("ack"),))]
        if (picked := self._picked()) is not None:
            return [Hypothesis((self._act("inform", [self.habits.goals.names[picked]]),))]
        if self._marked("options"):
            return [Hypothesis((*acts, Act("list")))]
        if self._marked("bye") or (self._marked("stop") and not self.context.acted):
            return [Hypothesis((Act("bye"),))]
        asking = self._asks(0)
        social = self._marked("hello", "thanks", "ack", "yes")
        if name := self._new_name(cautious=bool(acts or asking or social)):
            unknown = (*acts, self._act("unknown", [name]))
            if self.context.embeddings and (proposal := self._proposal()):
                return [Hypothesis((*acts, proposal), PROPOSED), Hypothesis(unknown, 1 - PROPOSED)]
            return [Hypothesis(unknown)]
        acts = acts or tuple(Act(act) for act, marks in _SOCIAL.items() if self._marked(*marks))[:1]
        return [Hypothesis(acts or (Act("request" if asking else "null"),))]

    def _wishes(self, wanted: list[_Description], acts: tuple[Act, ...]) -> list[Hypothesis]:
        """A reading for each goal that may be meant, and one for a word that only looks misspelt."""
        changed = (Act("change"),) if self._marked("correction") else ()
        fallbacks = [d for d in self.descriptions if d.role == "fallback" and d not in wanted][:1]
        share = (1 - FALLBACK * len(fallbacks)) / len(wanted)
        shares = [*((d, share) for d in wanted), *((d, FALLBACK) for d in fallbacks)]
        readings = [
            Hypothesis((*changed, *acts, self._act("inform", d.phrases)), d.score * part)
            for d, part in shares
        ]
        if typed := wanted[0].misspelt:
            readings.append(Hypothesis((*acts, self._act("unknown", [typed])), (1 - wanted[0].score) * share))
        return readings

    def _distinctions(self) -> list[Match[str]]:
        """Everyday words that tell the goals of a choice apart, as in "the big one"."""
        goals, offered = self.habits.goals, self.context.offered
        if len(offered) < 2:
            return []
        said = {goal: {w for phrase in goals.phrases[goal] for w in words(phrase)} for goal in offered}
        found = []
        for at in self._leftovers(0, len(self.tokens)):
            if len(owners := [goal for goal in offered if self.tokens[at] in said[goal]]) == 1:
                found.append(Match(key_of(goals.names[owners[0]]), at, at + 1, EXACT))
        return found

    def _describe(self, mention: Match[str], following: list[Match[str]]) -> None:
        before = self.descriptions[-1] if self.descriptions else None
        gap = before.end if before else 0
        lead = self._clause_start(gap, mention.start)
        goals = set(np.flatnonzero(self.habits.fit(mention.value)).tolist())
        role = self._role(mention, goals, lead, before if lead == gap else None, following)
        phrases = self._phrases(mention, goals, lead)
        interrupted = self._marked("not", "no", "stop", "correction", span=(gap, mention.start))
        apart = interrupted or _words("alternatives") & set(self.tokens[gap : mention.start])
        if before and not apart and before.goals & goals and (lead == gap or role == before.role):
            before.phrases += phrases
            before.goals, before.end = before.goals & goals, mention.end
            before.role = "refused" if role == "refused" else before.role
            return
        typed = self._as_typed(mention.start, mention.end) if mention.score < INFLECTED else ""
        self.descriptions.append(
            _Description(phrases, goals, mention.start, mention.end, mention.score, role, typed)
        )

    def _role(
        self,
        mention: Match[str],
        goals: set[int],
        lead: int,
        before: _Description | None,
        following: list[Match[str]],
    ) -> str:
        """`before` is the description before this one, if it is in the same clause."""
        span, leading, offered = (
            (lead, mention.start),
            self.tokens[lead : mention.start],
            set(self.context.offered),
        )
        pointed = bool(_words("pointing") & set(leading[-1:]) and self._marked("not", "no", span=span))
        if pointed or self._marked("other", span=(max(lead, mention.start - 1), mention.start)):
            self.contradicts = bool(goals & offered)
            if len(goals) > 1 or not (pointed or goals <= offered):
                return "wanted"
            return "refused"
        carried = _words("alternatives") & set(leading) or (
            "and" in leading and set(leading) <= _words("joining")
        )
        stopped = goals & offered and self._marked("stop", span=span)  # unlike "stop at the library"
        if stopped or self._negated(lead, mention.start) or (before and before.role == "refused" and carried):
            return "refused"
        # A bare "no" answers the question if there was one about another goal.
        disputed = not offered or goals <= offered
        for no in self._marked("no", span=span):
            between = self.tokens[no.end : mention.start]
            close = set(between) <= _words("determiners") and (offered or between[:1] != ["the"])
            if disputed and close and len(offered) < 2:
                return "refused"
        if self._denied_after(mention, following, disputed and len(offered) < 2):
            return "refused"
        if self.descriptions and self._marked("fallback", span=(self.descriptions[-1].end, mention.start)):
            return "fallback"
        near = (max(lead, mention.start - 6), mention.start)
        for mark in reversed(self._marked("origin", "aside", span=near)):
            if (
                _words("destination").isdisjoint(self.tokens[mark.end : mention.start])
                or mark.value == "aside"
            ):
                return mark.value
        return "wanted"

    def _negated(self, lead: int, start: int) -> bool:
        """By a "not" in the clause, or by an order that commas interrupt: "do not, I beg you, go to..."."""
        for mark in self._marked("not", "no", span=(lead, start)):
            if mark.value == "not" or self.tokens[mark.end - 1] == "not":
                return True
        opening = [] if self.descriptions or self.context.offered else self._marked("not", span=(0, 3))
        return any(mark.end < lead and self.tokens[mark.end] in _words("interruptions") for mark in opening)

    def _denied_after(self, mention: Match[str], following: list[Match[str]], disputed: bool) -> bool:
        """As in "the library is wrong" or "library? no", but not "library, not lab" or "lift won't open"."""
        end = following[0].start if following else len(self.tokens)
        for mark in self._marked("not", "no", "stop", span=(mention.end, end)):
            if following and self._clause_start(mark.end, end) == mark.end:
                break
            same_clause = self._clause_start(mention.end, mark.start) == mention.end
            return (same_clause or disputed or mark.value == "not") and not self._leftovers(mark.end, end)
        return False

    def _phrases(self, mention: Match[str], goals: set[int], lead: int) -> list[str]:
        """The known phrase, and with it a longer one that may be the person's own, such as "Ada's office"."""
        known = [self.habits.goals.written.get(mention.value, mention.value)]
        start = mention.start - 1
        modified = start >= lead and self._leftovers(start, mention.start)
        if modified and (len(goals) > 1 or not is_common(self.tokens[start])) and mention.score >= INFLECTED:
            return [self._as_typed(start, mention.end)]
        return known

    def _wanted(self) -> list[_Description]:
        refused = {goal for d in self.descriptions if d.role == "refused" for goal in d.goals}
        open_ones = [d for d in self.descriptions if d.goals - refused]
        wanted = [d for d in open_ones if d.role == "wanted"]
        wanted = wanted or [d for d in open_ones if d.role in ("aside", "fallback")][:1]
        if len(wanted) < 2:
            return wanted
        between = wanted[-2].end, wanted[-1].start
        if self._marked("correction", "no", span=between):
            return wanted[-1:]
        if _words("alternatives") & set(self.tokens[slice(*between)]):
            return wanted
        headed = [
            d for d in wanted if _words("destination") & set(self.tokens[max(d.start - 2, 0) : d.start])
        ]
        named = [
            d for d in headed or wanted if any(phrase in self.habits.goals.names for phrase in d.phrases)
        ]
        return named or headed or wanted

    def _answer(self) -> tuple[Act, ...]:
        return (Act("negate"),) if self._declines() else (Act("affirm"),) if self._agrees() else ()

    def _declines(self) -> bool:
        """The last yes or no wins. Vaguer words count only where no goal is named."""
        answers, acted = self._marked("yes", "no"), self.context.acted
        if self.contradicts or (answers and answers[-1].value == "no"):
            return not (acted and self._marked("thanks"))
        if acted and self._marked("stop"):
            return True
        if self.descriptions or self._marked("options"):
            return False
        doubts = self._marked("not", "other")
        if not answers:  # "the other one" does not say which of two
            return bool(doubts) and not (len(self.context.offered) > 1 and "other" in self.tokens)
        takes_back = self._marked("correction", span=(answers[-1].end, len(self.tokens)))
        return bool(takes_back or (doubts and _words("contrasts") & set(self.tokens)))

    def _agrees(self) -> bool:
        """A yes is acted on, so it must be beyond doubt: not "are you sure?", nor "yes, don't go"."""
        refuses = any(d.role == "refused" for d in self.descriptions)
        if self._marked("stop", "unsure", "hedge") or (self._marked("not", "other") and not refuses):
            return False
        undone = {mark.end for mark in self._marked("no")}  # as "sure" is in "not quite sure"
        if any(not (self._asks(mark.start) or mark.start in undone) for mark in self._marked("yes")):
            return True
        offered = set(self.context.offered)
        if len(offered) != 1 or self.context.acted or self._asks(0) or not self._bare():
            return False
        if self.descriptions:
            return all(d.goals == offered and d.score >= INFLECTED for d in self.descriptions)
        return bool(self._marked("ack", "go"))

    def _picked(self) -> int | None:
        """The goal that "the second one" or "either" picks from those just named."""
        named, marks = self.context.offered, self._marked(*_POSITIONS, "dontcare")
        if len(named) < 2:
            count = len(self.habits.goals) if self.context.listed else 0
            named, marks = range(count), self._marked(*_POSITIONS)
        for mark in marks if not self._marked("not") else ():
            if named and (position := _POSITIONS.get(mark.value, 0)) < len(named):
                return named[position]
        return None

    def _new_name(self, cautious: bool) -> str:
        """The words that may be the person's own name for a goal. Beside a yes or no, few are."""
        left = self._leftovers(0, len(self.tokens))
        if not left or self._asks(0, "questions") or self._marked("not", span=(0, left[0])):
            return ""
        start, end = left[0], left[-1] + 1
        sentence_like = _words("determiners") & set(self.tokens[start:end])  # as "fancy a cuppa" is
        if sentence_like or end - start > LONGEST_NAME or self._clause_start(start, end) > start:
            start = end - 1
            while start - 1 in left and end - start < LONGEST_NAME:
                start -= 1
        introduced = _words("determiners") & set(self.tokens[max(start - 1, 0) : start])
        if cautious and not introduced:
            return ""
        return self._as_typed(start, end + bool(_words("generic") & set(self.tokens[end : end + 1])))

    def _proposal(self) -> Act | None:
        from dialoom.language.embeddings import encode

        goals = self.habits.goals
        left = self._leftovers(0, len(self.tokens))
        queries = encode([self.text, self._as_typed(left[0], left[-1] + 1)])
        similarity = (goals.embedded @ queries.T).max(axis=1)
        best = int(similarity.argmax())
        return (
            self._act("inform", [list(goals.written.values())[best]]) if similarity[best] >= SIMILAR else None
        )

    def _asks(self, at: int, *openers: str) -> bool:
        """Whether the token stands in a question. "How about" suggests rather than asks."""
        start = self._clause_start(0, at)
        opening = self.tokens[start : start + 2]
        if "about" in opening or self._marked("yes", "not", "dontcare", "unsure", span=(start, start + 1)):
            return False
        return any(_words(key) & set(opening[:1]) for key in openers or ("questions", "inquiries"))

    def _bare(self) -> bool:
        """Whether the line holds nothing but goals, assent and ways of asking to be taken there."""
        plain = (*self.mentions, *self._marked("ack", "go", "thanks"))
        taken = {at for match in plain for at in range(match.start, match.end)}
        rest = {token for at, token in enumerate(self.tokens) if at not in taken}
        return rest <= _words("insisting") | _words("determiners") | {",", "."}

    def _leftovers(self, start: int, end: int) -> list[int]:
        taken = {at for match in (*self.marks, *self.mentions) for at in range(match.start, match.end)}
        return [at for at in range(start, end) if at not in taken and not _is_filler(self.tokens[at])]

    def _clause_start(self, start: int, end: int) -> int:
        """Where the last clause of a stretch begins. The "but" of "anything but" begins none."""
        inside = {at for mark in self._marked("not") for at in range(mark.start, mark.end)}
        breaks = PUNCTUATION | _words("contrasts") | {"-"}
        after_not = {mark.end for mark in self._marked("not")}  # as in "do not actually go"
        for at in reversed(range(start, end)):
            token = self.tokens[at]
            if token in breaks and at not in inside and (at not in after_not or not token.isalpha()):
                return at + 1
        return start

    def _marked(self, *kinds: str, span: tuple[int, int] | None = None) -> list[Match[str]]:
        start, end = span or (0, len(self.tokens))
        return [mark for mark in self.marks if mark.value in kinds and start < mark.end and mark.start < end]

    def _as_typed(self, start: int, end: int) -> str:
        typed = [
            word
            for at, word in enumerate(self.typed[start:end], start)
            if at == start or word is not self.typed[at - 1]
        ]
        return " ".join(typed)[:60]

    def _act(self, kind: str, phrases: Sequence[str]) -> Act:
        return Act(kind, tuple(Item(self.slot, phrase) for phrase in dict.fromkeys(phrases)))


def _overlap(one: Match[str], other: Match[str]) -> bool:
    return one.start < other.end and other.start < one.end


def _beats(mark: Match[str], mention: Match[str]) -> bool:
    inside = mark.start <= mention.start and mention.end <= mark.end
    return inside and (mention.score < EXACT or mark.end - mark.start > mention.end - mention.start)


def _is_filler(token: str) -> bool:
    return (
        not any(map(str.isalnum, token))
        or token in word_set("function_words")
        or stem(token) in _filler_stems()
    )


@cache
def _filler_stems() -> frozenset[str]:
    return frozenset(map(stem, _words("fillers") | _words("generic")))


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(word_lists(Path(__file__).with_name("english.yaml"))[key].split())


@cache
def _own_markers() -> Matcher[str]:
    return headed(word_lists(Path(__file__).with_name("english.yaml"))["markers"])
