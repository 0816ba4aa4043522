"""Loading, training and scoring a policy in one call each. `import dialoom` offers all of them."""

import copy
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Learner, Policy
from dialoom.errors import DialoomError
from dialoom.evaluation import TESTING, Score, score_policy, stream
from dialoom.loading import new_policy
from dialoom.profiles import Profile, load_profile
from dialoom.registry import POLICIES, Registry
from dialoom.storage import last_trained, read_policy
from dialoom.training import Training, train_learner

User = Profile | str | Path | None  # a loaded profile, a name, a file, or the domain's own

TRACKERS = Registry("tracker", "dialoom.trackers", {})
_CODE = re.compile(r"([A-Za-z_][\w.]*:[A-Za-z_]\w*)(?:@(.+))?")  # module:Class, or module:Class@path


class NotTrained(DialoomError):
    """A learner was named that has not been trained for the domain."""


def with_tracker(domain: Domain, name: str | None) -> Domain:
    """The domain with a plug-in in place of its own belief tracker, which is its attribute `tracker`."""
    if name is None:
        return domain
    own, found = getattr(domain, "tracker", None), TRACKERS.find(name)
    if not isinstance(own, type):
        raise DialoomError(f"Domains of the kind '{domain.kind}' have no tracker to replace.")
    if not (isinstance(found, type) and issubclass(found, own)):
        raise DialoomError(f"The tracker '{name}' should be a subclass of {own.__module__}.{own.__name__}.")
    changed: Any = copy.copy(domain)
    changed.tracker = found
    return changed


def load_policy(domain: Domain, name: str | Path = "rules", seed: int = 0) -> Policy:
    """A policy by name or path. A learner's name means the one that `dialoom train` made last."""
    if isinstance(name, Path) or _is_path(name):
        return read_policy(Path(name), domain, seed)
    if (code := _CODE.fullmatch(name)) and code[2]:
        return read_policy(Path(code[2]), domain, seed, algorithm=code[1])
    if not issubclass(policy_class(name), Learner):
        return new_policy(name, domain, seed=seed)
    if not (path := last_trained(domain, name)).exists():
        raise NotTrained(f"No {name} policy has been trained for {domain.name} yet.")
    return read_policy(path, domain, seed, algorithm=name)


def policy_class(name: str) -> type[Policy]:
    found = POLICIES.find(name)
    if not (isinstance(found, type) and issubclass(found, Policy)):
        raise DialoomError(f"'{name}' is not a policy: it should be a subclass of dialoom.Policy.")
    if missing := sorted(found.__abstractmethods__):
        raise DialoomError(f"The policy '{name}' lacks these methods: {', '.join(missing)}.")
    return found


def new_learner(
    domain: Domain, name: str, settings: Mapping[str, Any] | None = None, seed: int = 0
) -> Learner:
    if not issubclass(policy_class(name), Learner):
        raise DialoomError(f"The policy '{name}' needs no training. `dialoom list` shows those that learn.")
    learner = new_policy(name, domain, settings, seed)
    assert isinstance(learner, Learner)
    return learner


def train(
    domain: Domain,
    name: str,
    settings: Mapping[str, Any] | None = None,
    *,
    user: User = None,
    seed: int = 0,
    watch: Callable[[Training], None] = lambda training: None,
) -> Learner:
    """Train the named learner against simulated users. `watch` sees the learning curve grow."""
    learner = new_learner(domain, name, settings, seed)
    train_learner(domain, learner, as_profile(domain, user), seed, watch)
    return learner


def evaluate(
    domain: Domain, policy: Policy, dialogues: int = 2000, *, user: User = None, seed: int = 0
) -> Score:
    """Score a policy on simulated users that no training with this seed has met."""
    if dialogues < 1:
        raise DialoomError(f"A score needs at least 1 dialogue, not {dialogues}.")
    with threadpool_limits(1):
        return score_policy(domain, policy, as_profile(domain, user), dialogues, stream(seed, TESTING))


def as_profile(domain: Domain, user: User) -> Profile:
    return user if isinstance(user, Profile) else load_profile(domain, user)


def _is_path(name: str) -> bool:
    if name in POLICIES.built_in or _CODE.fullmatch(name):
        return False
    return bool(re.search(r"[./\\]", name) or Path(name[:200]).is_file()) and name not in POLICIES.targets()
