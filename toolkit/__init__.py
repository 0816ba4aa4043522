"""Dialoom: spoken and text dialogue systems with swappable policy managers.

These are the public names. Each is imported when first used, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dialoom.api import evaluate as evaluate
    from dialoom.api import load_policy as load_policy
    from dialoom.api import train as train
    from dialoom.api import with_tracker as with_tracker
    from dialoom.batch import Array as Array
    from dialoom.batch import Batch as Batch
    from dialoom.batch import Rng as Rng
    from dialoom.batch import any_allowed as any_allowed
    from dialoom.batch import best_allowed as best_allowed
    from dialoom.contracts.domain import Domain as Domain
    from dialoom.contracts.observation import Observation as Observation
    from dialoom.contracts.observation import Task as Task
    from dialoom.contracts.policy import Experience as Experience
    from dialoom.contracts.policy import Learner as Learner
    from dialoom.contracts.policy import LearnerSettings as LearnerSettings
    from dialoom.contracts.policy import Policy as Policy
    from dialoom.contracts.simulator import Simulator as Simulator
    from dialoom.contracts.talk import Occasion as Occasion
    from dialoom.conversation import Alternative as Alternative
    from dialoom.conversation import Conversation as Conversation
    from dialoom.conversation import Reply as Reply
    from dialoom.errors import DialoomError as DialoomError
    from dialoom.evaluation import Score as Score
    from dialoom.loading import load_domain as load_domain
    from dialoom.policy_check import check_policy as check_policy
    from dialoom.profiles import load_profile as load_profile
    from dialoom.storage import save_policy as save_policy

_NAMES = {
    "api": ("evaluate", "load_policy", "train", "with_tracker"),
    "batch": ("Array", "Batch", "Rng", "any_allowed", "best_allowed"),
    "contracts.domain": ("Domain",),
    "contracts.observation": ("Observation", "Task"),
    "contracts.policy": ("Experience", "Learner", "LearnerSettings", "Policy"),
    "contracts.simulator": ("Simulator",),
    "contracts.talk": ("Occasion",),
    "conversation": ("Alternative", "Conversation", "Reply"),
    "errors": ("DialoomError",),
    "evaluation": ("Score",),
    "loading": ("load_domain",),
    "policy_check": ("check_policy",),
    "profiles": ("load_profile",),
    "storage": ("save_policy",),
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names}

if not TYPE_CHECKING:  # so that type checkers still catch a misspelt name
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'dialoom' has no attribute '{name}'")
        return getattr(import_module(f"dialoom.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
