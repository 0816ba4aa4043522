"""Whether a stored policy or conversation still fits a domain, and if not, why."""

from typing import NamedTuple

from dialoom.contracts.domain import Domain


class Fingerprint(NamedTuple):
    """What stored policies and conversations depend on."""

    kind: str
    signature: dict[str, list[str]]
    sizes: dict[str, int]


def fingerprint(domain: Domain) -> Fingerprint:
    task = domain.task
    sizes = {"actions": task.actions, "features": task.features, "action features": task.action_features}
    signature = {what: list(names) for what, names in domain.signature().items()}
    return Fingerprint(domain.kind, signature, {what: int(size) for what, size in sizes.items()})


def mismatch(saved: Fingerprint, domain: Domain) -> str | None:
    """How the domain differs from a saved fingerprint, in words."""
    now = fingerprint(domain)
    if saved.kind != now.kind:
        return f"it was made for a domain of the kind '{saved.kind}', not '{now.kind}'"
    changes = []
    for what in now.signature | saved.signature:
        old, new = saved.signature.get(what, []), now.signature.get(what, [])
        if added := _without(new, old):
            changes.append(f"it was made without the {what} {added}")
        if removed := _without(old, new):
            changes.append(f"the domain has no {what} {removed}")
        if old != new and not added and not removed:
            changes.append(f"the {what} order has changed from {_without(old, [])}")
    changes = changes or [
        f"it was made for {saved.sizes.get(what)} {what}, and there are now {size}"
        for what, size in now.sizes.items()
        if saved.sizes.get(what) != size
    ]
    return "; ".join(changes[:2]) or None


def _without(names: list[str], others: list[str]) -> str:
    excluded = set(others)
    left = [f"'{name}'" for name in names if name not in excluded]
    return ", ".join(left[:5]) + (f" and {len(left) - 5} more" if len(left) > 5 else "")
