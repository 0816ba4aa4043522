"""What `dialoom check` finds in a trading game that loads."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from dialoom.acts import Item
from dialoom.contracts.domain import Findings
from dialoom.errors import Mistake
from dialoom.language.controls import control
from dialoom.trading.game import OPPONENT, SYSTEM
from dialoom.trading.understanding import Context

if TYPE_CHECKING:
    from dialoom.trading.domain import TradingDomain


def examine(domain: "TradingDomain") -> Findings:
    game = domain.game
    sizes = {
        "resources": len(game.names),
        "actions": game.trades,
        "hands": (game.most + 1) ** len(game.names),
        "planned_states": domain.model.pairs if domain.model else 0,
    }
    return Findings([*_misread_words(domain), *_unreachable_goals(domain)], list(_doubts(domain)), sizes)


def _misread_words(domain: "TradingDomain") -> Iterator[Mistake]:
    owners: dict[str, str] = {}
    for resource, name in enumerate(domain.game.names):
        for word in dict.fromkeys(domain.phrasebook.spellings(resource)):
            readings = domain.understanding.read(word, Context({}, {}))
            read = [item for reading in readings for act in reading.acts for item in act.items]
            other = owners.setdefault(word.casefold(), name)
            other = next((str(item.value) for item in read if item.slot == "get"), other)
            if other != name:
                problem = f"'{word}' stands for both {other} and {name}. Keep it for one of them."
            elif read != [Item("get", name)]:
                problem = f"no sentence can name {name} as '{word}'. Use a word with letters or figures."
            elif control(word) or domain.understanding.is_move(word):
                problem = f"'{word}' is also what a player says to make a move. Choose another word."
            else:
                continue
            yield domain.document.mistake(("resources", name), problem)


def _unreachable_goals(domain: "TradingDomain") -> Iterator[Mistake]:
    game = domain.game
    for key, player in (("system", SYSTEM), ("opponent", OPPONENT)):
        for resource, name in enumerate(game.names):
            goal, in_play = game.goals[player, resource], game.start[:, resource].sum()
            if goal > in_play and not game.grows[resource]:
                problem = f"{goal} {name} cannot be reached: {in_play} are dealt, and no update adds any."
                yield domain.document.mistake((key, "goal", name), problem)


def _doubts(domain: "TradingDomain") -> Iterator[Mistake]:
    rewards = domain.file.rewards
    if rewards.win <= rewards.loss:
        yield domain.document.mistake(
            ("rewards",), "a win earns no more than a loss, so policies will not try."
        )
    if domain.model is None:
        problem = "there are too many hands for pomdp to plan over, so it will learn from counts instead."
        yield domain.document.mistake(("resources",), problem)
