"""Names for kinds, simulators and policies. Nothing is imported until it is asked for."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from dialoom.errors import DialoomError, suggest


@dataclass(frozen=True)
class Registry:
    what: str
    group: str  # the entry-point group through which other packages add to it
    built_in: dict[str, str]

    def targets(self) -> dict[str, str]:
        from importlib.metadata import entry_points  # slow, and built-in names do without it

        added = {entry.name: entry.value for entry in entry_points(group=self.group)}
        return self.built_in | {name: added[name] for name in sorted(added.keys() - self.built_in.keys())}

    def named(self, name: str) -> Any:
        """The class with a registered name. Names read from files come here, so they run no code."""
        target = self.built_in.get(name) or self.targets().get(name)
        if target is None:
            raise DialoomError(f"There is no {self.what} called '{name}'. {suggest(name, self.targets())}")
        module, _, attribute = target.partition(":")
        return getattr(import_module(module), attribute)

    def find(self, name: str) -> Any:
        """The class with a registered name, or at `module:Class`."""
        module, colon, attribute = name.partition(":")
        if not colon:
            return self.named(name)
        try:
            return getattr(import_module(module), attribute)
        except (ImportError, AttributeError, ValueError) as error:
            raise DialoomError(f"Cannot load the {self.what} '{name}': {error}.") from None


KINDS = Registry(
    "kind",
    "dialoom.kinds",
    {
        "slots": "dialoom.slots.domain:SlotsDomain",
        "intent": "dialoom.intent.domain:IntentDomain",
        "trading": "dialoom.trading.domain:TradingDomain",
        "story": "dialoom.story.domain:StoryDomain",
    },
)

# A kind's own simulator has the kind's name.
SIMULATORS = Registry(
    "simulator",
    "dialoom.simulators",
    {
        "slots": "dialoom.simulators.slots.user:AgendaUser",
        "intent": "dialoom.simulators.intent:IntentUser",
        "trading": "dialoom.simulators.trading:Adversary",
        "story": "dialoom.simulators.story:StoryWorld",
    },
)

POLICIES = Registry(
    "policy",
    "dialoom.policies",
    {
        "rules": "dialoom.policies.rules:Rules",
        "random": "dialoom.policies.random:Random",
        "passive": "dialoom.policies.passive:Passive",
        "qlearning": "dialoom.policies.qlearning:QLearning",
        "pomdp": "dialoom.policies.pomdp:BayesianPomdp",
        "lstd": "dialoom.policies.lstd:Lstd",
        "sarsa": "dialoom.policies.sarsa:Sarsa",
        "dqn": "dialoom.policies.dqn:Dqn",
        "dqn-icm": "dialoom.policies.curiosity:Curious",
        "drrn": "dialoom.policies.drrn:Drrn",
        "gpsarsa": "dialoom.policies.gpsarsa:GpSarsa",
    },
)
