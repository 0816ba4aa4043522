"""The kind `trading`: two players race to their goals by swapping resources one for one."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Domain, Findings
from dialoom.contracts.observation import Task
from dialoom.contracts.talk import Occasion, Talk
from dialoom.documents import Document
from dialoom.trading.belief import Inference
from dialoom.trading.examination import examine
from dialoom.trading.game import Game
from dialoom.trading.manager import TradingManager
from dialoom.trading.model import TradingModel
from dialoom.trading.observation import TradingObservation
from dialoom.trading.rules import Rules
from dialoom.trading.schema import TradingFile
from dialoom.trading.talk import TradingTalk
from dialoom.trading.understanding import Understanding
from dialoom.trading.wording import Phrasebook, wording


class TradingDomain(Domain):
    File = TradingFile
    starter = Path(__file__).with_name("starter.yaml")

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.game = Game(self.file, document)
        self.inference = Inference(self.game)
        self.model = TradingModel.fitting(self.game)
        sample, rewards = TradingManager(self, 1, True).observe(), self.file.rewards
        self.task = Task(
            actions=self.game.trades,
            features=sample.features.shape[-1],
            action_features=sample.action_features.shape[-1],
            discount=1.0,
            most_turns=3 * self.file.rounds,  # two decisions a round, and room in a chat for slips
            reward_scale=max(abs(rewards.win), abs(rewards.draw), abs(rewards.loss)) or 1.0,
            model=self.model,
        )

    def signature(self) -> dict[str, list[str]]:
        names = self.game.names
        goals = [
            f"{count} {name} for the {side}"
            for side, goal in zip(("system", "opponent"), self.game.goals, strict=True)
            for name, count in zip(names, goal, strict=True)
            if count
        ]
        return {"resource": names, "goal": goals}

    def manager(self, size: int, rng: Rng, masks: bool = True) -> TradingManager:
        return TradingManager(self, size, masks)

    def rules(self, observation: TradingObservation) -> Array:
        return self._rules.preferences(observation)

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self.game)

    def talk(self, occasion: Occasion, rng: Rng) -> Talk:
        return TradingTalk(self, rng)

    @cached_property
    def phrasebook(self) -> Phrasebook:
        return Phrasebook(self.game)

    @cached_property
    def understanding(self) -> Understanding:
        return Understanding(self.phrasebook)

    def vocabulary(self) -> Sequence[str]:
        synonyms = [word for resource in self.file.resources.values() for word in resource.synonyms]
        return [*self.game.names, *wording("vocabulary"), *synonyms]

    def examine(self) -> Findings:
        return examine(self)
