"""A game's resources and trades in words and as acts."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from dialoom.acts import Act, Item
from dialoom.language.english import word_lists
from dialoom.language.prose import listing, plural
from dialoom.language.templates import fill
from dialoom.trading.game import OPPONENT, SYSTEM, Game


@cache
def wording(key: str) -> Any:
    return word_lists(Path(__file__).with_name("wording.yaml"))[key]


class Phrasebook:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.singulars = [
            name if given.plural else _singular(name) for name, given in game.file.resources.items()
        ]
        self.plurals = [given.plural or _plural(name) for name, given in game.file.resources.items()]
        self.facts = {  # that any sentence may mention
            "goal": self.amounts(game.goals[OPPONENT]),
            "system_goal": self.amounts(game.goals[SYSTEM]),
            "resources": listing(self.plurals),
        }
        groups = wording("phrases")
        self.texts = ["", *(phrase for group in groups.values() for phrase in group)]
        self.ids = dict(zip(groups, accumulate(map(len, groups.values()), initial=1), strict=False))

    def spellings(self, resource: int) -> list[str]:
        name = self.game.names[resource]
        return [
            name,
            self.singulars[resource],
            self.plurals[resource],
            *self.game.file.resources[name].synonyms,
        ]

    def amount(self, resource: int, count: int = 1) -> str:
        return f"{count} {(self.singulars if count == 1 else self.plurals)[resource]}"

    def amounts(self, counts: Iterable[int]) -> str:
        said = [self.amount(resource, count) for resource, count in enumerate(counts) if count > 0]
        return listing(said) or wording("nothing")

    def terms(self, trade: int) -> dict[str, str]:
        return {"gives": self.amount(self.game.gives[trade]), "gets": self.amount(self.game.gets[trade])}

    def act(self, act_type: str, trade: int, speaker: int = SYSTEM) -> Act:
        """Acts name a trade from the speaker's side: offer(give="rock",get="wheat")."""
        names = [self.game.names[side[trade]] for side in (self.game.gives, self.game.gets)]
        give, get = names[::-1] if speaker == OPPONENT else names
        return Act(act_type, (Item("give", give), Item("get", get)))

    def holdings(self, hand: Iterable[int]) -> Act:
        return Act("hold", tuple(map(Item, self.game.names, map(str, hand))))

    def action_names(self, answering: bool) -> list[str]:
        nothing, trading = wording("actions")["answering" if answering else "proposing"]
        return [nothing, *(fill(trading, self.terms(trade)) for trade in range(1, self.game.trades))]


def _singular(name: str) -> str:
    """People list resources as `apples` as often as `apple`."""
    for ending, changed in wording("singulars").items():
        if re.search(ending, name):
            return re.sub(ending, changed, name)
    return name


def _plural(name: str) -> str:
    uncounted = name.casefold().rpartition(" ")[2] in wording("uncounted").split()
    return name if uncounted or _singular(name) != name else plural(name)
