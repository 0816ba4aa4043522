"""A user with one goal, whose true chances and costs differ from the expert's estimates."""

from pathlib import Path
from typing import Any, Self

import numpy as np

from dialoom.acts import Act, Hypothesis, Item
from dialoom.batch import Array, Rng, draw
from dialoom.contracts.simulator import Line, Reaction, Simulator, StandIn
from dialoom.documents import merged
from dialoom.errors import DialoomError, suggest
from dialoom.intent.domain import IntentDomain
from dialoom.intent.goals import key_of
from dialoom.intent.moves import Heard, Said, Verb, reward_index
from dialoom.intent.schema import CHANCES, REWARDS, User, estimates
from dialoom.language.english import word_lists
from dialoom.language.templates import fill
from dialoom.profiles import Profile
from dialoom.simulators.noise import draw_lists

SILENT = -1


class Traits:
    """The truth about the users: the profile's word, or else the domain's `user`, or else the expert's."""

    def __init__(self, domain: IntentDomain, profile: Profile) -> None:
        file, self.goals, self.noise = domain.file, domain.goals, profile.noise
        truth: dict[str, Any] = dict(zip(CHANCES, estimates(file.expert, CHANCES), strict=True))
        truth["rewards"] = dict(zip(REWARDS, estimates(file.expert.rewards, REWARDS), strict=True))
        truth["goals"] = {name: goal.weight for name, goal in file.goals.items()}
        for user in (file.user, profile.behaviour):
            truth = merged(truth, user.model_dump(exclude_unset=True, exclude_none=True))
        for name in truth["goals"]:
            if name not in file.goals:
                hint = suggest(name, file.goals)
                raise DialoomError(f"The profile {profile.name}: '{name}' is no goal. {hint}")
        self.weights = np.array(list(truth["goals"].values()))
        self.keeps_goal = truth["keeps_goal"]
        self.accuracy = np.array([truth["heard_after_ask"], truth["heard_after_confirm"]])
        self.usage = self.goals.usage(truth["vague"]).T
        self.rewards = np.array([truth["rewards"][name] for name in REWARDS])
        self.says = truth.get("says", [])


class IntentUser(Simulator):
    """A wrong move does not end the dialogue, but the dialogue no longer counts as a success."""

    Behaviour = User

    def __init__(self, traits: Traits, size: int, rng: Rng) -> None:
        self.traits, self.rng = traits, rng
        self.goal = rng.choice(len(traits.weights), size, p=traits.weights / traits.weights.sum())
        self.answer = np.full(size, SILENT)  # the signal that is meant
        self.wrong_moves = np.zeros(size, int)
        self.turn = np.zeros(size, int)

    @classmethod
    def start(cls, domain: IntentDomain, profile: Profile, size: int, rng: Rng) -> Self:
        return cls(Traits(domain, profile), size, rng)

    def react(self, said: Said) -> Reaction:
        traits, goals = self.traits, self.traits.goals
        right, acted, counted = said.goal == self.goal, said.verb == Verb.ACT, said.verb != Verb.OPEN
        reward = traits.rewards[reward_index(said.verb * counted, right)] * counted
        self.wrong_moves += acted & ~right
        self.turn += counted
        self.goal = self._other_than(self.goal, len(goals), traits.keeps_goal + ~counted)

        self.answer = np.where(said.goal == self.goal, goals.yes, goals.no)
        self.answer[said.verb != Verb.CONFIRM] = SILENT
        asked = (said.verb == Verb.ASK) | (~counted & goals.file.opens_with_question)
        if asked.any():
            self.answer[asked] = draw(traits.usage[self.goal[asked]], self.rng)
        done = (acted & right) | (self.turn >= goals.file.most_turns)
        success = acted & right & (self.wrong_moves == 0)
        return Reaction(reward, done, success, {"wrong_moves": self.wrong_moves})

    def heard(self) -> Heard:
        """Errors are spread evenly over the other signals. The profile's noise comes on top."""
        traits, goals, size = self.traits, self.traits.goals, len(self.goal)
        accuracy = traits.accuracy[(self.answer >= goals.yes).astype(int)]
        signal = self._other_than(self.answer, goals.signals, accuracy)
        lists = draw_lists(traits.noise, size, self.rng)
        ranks = len(traits.noise.truth_ranks) if traits.noise.error_rate else 1
        heard = Heard(np.zeros((size, ranks), int), np.zeros((size, ranks)))
        at = lists.dialogue, lists.rank
        heard.signals[at] = self._other_than(signal[lists.dialogue], goals.signals, lists.true)
        heard.scores[at] = lists.score * (self.answer != SILENT)[lists.dialogue]
        return heard

    def _other_than(self, values: Array, count: int, chance_to_stay: Array) -> Array:
        luck, shift = self.rng.random((2, len(values)))
        return (values + (luck >= chance_to_stay) * (1 + (shift * (count - 1)).astype(int))) % count

    @classmethod
    def stand_in(cls, domain: IntentDomain, profile: Profile, rng: Rng) -> StandIn:
        return IntentStandIn(cls.start(domain, profile, 1, rng), rng)


class IntentStandIn(StandIn):
    """One such user, in sentences. Mishearing spoils only what is `heard`: the text is what was meant."""

    def __init__(self, user: IntentUser, rng: Rng) -> None:
        self.user, self.goals, self.rng = user, user.traits.goals, rng
        self.sentences = word_lists(Path(__file__).with_name("intent_sentences.yaml"))
        self.tallies = {}

    def answer(self, talk: Any) -> Line | None:
        reaction = self.user.react(said := talk.manager.said)
        self.reward += float(reaction.reward[0])
        self.success = bool(reaction.success[0])
        self.tallies = {"wrong_moves": float(self.user.wrong_moves[0])}
        if reaction.done[0]:
            return None
        if (signal := int(self.user.answer[0])) == SILENT:
            kind, act = ("protest", Act("negate")) if said.verb[0] == Verb.ACT else ("hello", Act("hello"))
            return Line((act,), self._pick(self.sentences[kind]), [Hypothesis((act,))])
        meant, heard = self._act(signal), self.user.heard()
        hypotheses = [
            Hypothesis((meant if other == signal else self._act(other),), score)
            for other, score in zip(heard.signals[0].tolist(), heard.scores[0].tolist(), strict=True)
            if score
        ]
        return Line((meant,), self._sentence(meant), hypotheses)

    def _act(self, signal: int) -> Act:
        if signal >= self.goals.yes:
            return Act("affirm" if signal == self.goals.yes else "negate")
        return Act("inform", (Item(self.goals.file.slot, self._pick(self.goals.phrases[signal])),))

    def _sentence(self, act: Act) -> str:
        if not act.items:
            return self._pick(self.sentences[act.type])
        phrase = act.items[0].value or ""
        if (goal := self.goals.named.get(key_of(phrase))) is None:
            return fill(self._pick(self.sentences["word"]), {"goal": phrase})
        frames = [*self.sentences["word"], *self.sentences["name"], *self.user.traits.says]
        return fill(self._pick(frames), {"goal": self.goals.spoken[goal]})

    def _pick(self, options: list[str]) -> str:
        return options[self.rng.integers(len(options))]
