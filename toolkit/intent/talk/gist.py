"""What the scored readings of one user turn add up to."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from dialoom.acts import Act, Hypothesis
from dialoom.batch import Array
from dialoom.intent.talk.habits import Habits
from dialoom.intent.talk.understanding import Context

LIKELY = 0.5
REFUSED = 0.2  # a refusal is honoured on less evidence than a wish, because ignoring it costs more
TYPED = 0.15  # the score from which a word that the person may have meant is worth learning


class Gist:
    def __init__(self, hypotheses: Sequence[Hypothesis], habits: Habits, context: Context) -> None:
        self._habits, self._context = habits, context
        self._refusals = np.zeros(len(habits.goals))
        self.chances: dict[str, float] = defaultdict(float)  # of each type of act
        self.named: list[tuple[float, Array]] = []  # a score, and the fit to each goal
        self.words: list[str] = []  # the phrases that the person used for what they want
        self.unknown = ""  # one of them that fits no goal
        for acts, score in hypotheses:
            self._add(acts, score)

    def says(self, act: str) -> bool:
        return self.chances[act] >= LIKELY

    @property
    def refused(self) -> Array:
        """[goal] bool: what has been ruled out."""
        return self._refusals >= REFUSED

    @property
    def meaningless(self) -> bool:
        """Whether the line should count as not understood. A yes means something only after a question."""
        meant = ["negate", "list", "hello", "thankyou", "ack", "request"]
        meant += ["affirm"] * (len(self._context.offered) == 1)
        return bool(self.unknown) or not (
            self.named or self.refused.any() or any(map(self.chances.get, meant))
        )

    def _add(self, acts: Sequence[Act], score: float) -> None:
        fit_of, slots = self._habits.fit_of, (self._habits.goals.file.slot, "goal", "name")
        refused, wanted = np.zeros(len(self._refusals), bool), []
        for act in acts:
            values = []
            for item in act.items:
                if item.value and item.slot in slots and item.negated:
                    refused |= fit_of([item.value]) > 0
                elif item.value and item.slot in slots:
                    values.append(item.value)
            if act.type == "deny":
                refused |= fit_of(values) > 0
            elif values and act.type in ("inform", "affirm", "negate", "confirm", "unknown"):
                if act.type != "unknown" and fit_of(values).any():
                    wanted += values
                elif score >= LIKELY:
                    self.unknown = self.unknown or values[0]
                if score >= (TYPED if act.type == "unknown" else LIKELY):
                    self.words += values
        self._refusals += score * refused

        types, offered = {act.type for act in acts}, list(self._context.offered)
        if wanted:
            self.named.append((score, fit := fit_of(wanted)))
            if offered and not self._context.acted and not fit[offered].any():
                types.add("negate")  # asking for something else declines the offer
            elif len(offered) > 1 and not np.delete(fit, offered).any():
                types.discard("negate")  # "no, the second" picks from the choice
        for act_type in types - ({"affirm"} if "negate" in types else set()):
            self.chances[act_type] += score
