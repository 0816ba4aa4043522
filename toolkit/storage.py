"""Trained policies on disk: arrays in safetensors with a JSON label. Loading one runs no code of its own."""

import hashlib
import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from dialoom.batch import Array
from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Learner
from dialoom.errors import DialoomError
from dialoom.files import file_name, home, write_atomically
from dialoom.fingerprints import Fingerprint, fingerprint, mismatch
from dialoom.registry import POLICIES

FORMAT = "1"
SUFFIX = ".safetensors"


def save_policy(policy: Learner, domain: Domain, path: str | Path) -> None:
    """Write a trained policy to `path`, whole or not at all."""
    if not isinstance(policy, Learner):
        raise DialoomError(f"'{_name_of(type(policy))}' learns nothing, so there is nothing to save.")
    arrays = {name: np.asarray(array, order="C") for name, array in policy.arrays().items()}
    label = {
        "format": FORMAT,
        "policy": _name_of(type(policy)),
        "settings": policy.settings.model_dump(mode="json", by_alias=True),
        "domain": domain.name,
        "made_for": fingerprint(domain)._asdict(),
    }
    label["checksum"] = _checksum(label, arrays)
    write_atomically(Path(path), save(arrays, {"dialoom": json.dumps(label)}))


def read_policy(path: Path, domain: Domain, seed: int = 0, algorithm: str | None = None) -> Learner:
    """A policy that is not registered loads only if the caller names its `algorithm` as module:Class."""
    label, arrays = _read(path)
    try:
        name = label["policy"]
        if difference := mismatch(Fingerprint(**label["made_for"]), domain):
            origin = "" if label["domain"] == domain.name else f"was trained on {label['domain']} and "
            raise DialoomError(
                f"{origin}does not fit {domain.name}: {difference}. Train it again with: dialoom train "
                f"{domain.document.path} --policy {name}"
            )
        if algorithm is None and ":" in name:
            raise DialoomError(f"needs the code at '{name}'. If you trust it, name the policy {name}@{path}")
        learner = POLICIES.find(algorithm) if algorithm else POLICIES.named(name)
        if _name_of(learner) != name:
            raise DialoomError(f"holds the policy '{name}', not '{algorithm}'.")
        settings = learner.Settings.model_validate(label["settings"])
        policy = learner.for_domain(domain, settings, np.random.default_rng(seed))
        policy.restore(arrays)
    except DialoomError as error:
        raise DialoomError(f"{path}: {error}") from None
    except (AttributeError, LookupError, RuntimeError, TypeError, ValueError) as error:
        raise DialoomError(f"{path}: does not fit this version of its policy. Train it again.") from error
    return policy


def is_policy(path: Path) -> bool:
    try:
        _read(path)
    except DialoomError:
        return False
    return True


def last_trained(domain: Domain, name: str) -> Path:
    """Where the latest policy of this name is kept. Two domain files of the same name do not share it."""
    place = hashlib.sha256(bytes(domain.document.path.resolve())).hexdigest()[:8]
    return home() / "policies" / f"{file_name(domain.name)}-{place}" / f"{file_name(name)}{SUFFIX}"


def _read(path: Path) -> tuple[dict[str, Any], dict[str, Array]]:
    damaged = DialoomError(f"{path}: is not a Dialoom policy, or is cut short or damaged.")
    try:
        with path.open("rb"), safe_open(path, "np") as file:  # `open` says better why a file is unreadable
            label = json.loads((file.metadata() or {})["dialoom"])
            if label["format"] != FORMAT:
                raise DialoomError(
                    f"{path}: has format {label['format']}, and this Dialoom reads format {FORMAT}. "
                    "Upgrade Dialoom, or train the policy again."
                )
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if label.pop("checksum") != _checksum(label, arrays):
            raise damaged
    except OSError as error:
        raise DialoomError(f"{path}: cannot be read: {error.strerror or error}.") from None
    except (SafetensorError, KeyError, RecursionError, TypeError, ValueError):
        raise damaged from None
    return label, arrays


def _checksum(label: dict[str, Any], arrays: dict[str, Array]) -> str:
    digest = hashlib.sha256(json.dumps(label).encode())
    for name, array in sorted(arrays.items()):
        digest.update(f"{name}{array.dtype}{array.shape}".encode())
        digest.update(array.tobytes())
    return digest.hexdigest()


def _name_of(algorithm: type) -> str:
    """A class's registered name, or else module:Class."""
    for targets in (lambda: POLICIES.built_in, POLICIES.targets):  # entry points are slow to list
        for name, target in targets().items():
            module, _, attribute = target.partition(":")
            if getattr(sys.modules.get(module), attribute, None) is algorithm:
                return name
    return f"{algorithm.__module__}:{algorithm.__qualname__}"
