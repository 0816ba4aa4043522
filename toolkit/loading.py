"""From names and paths to domains and fresh policies."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Policy
from dialoom.documents import Document, Schema, merged
from dialoom.documents.shapes import keys
from dialoom.errors import DialoomError, Mistakes
from dialoom.files import locate, shipped
from dialoom.registry import KINDS, POLICIES


def load_domain(name: str | Path) -> Domain:
    """A shipped domain by name, or a YAML file."""
    return build_domain(Document.read(locate(name, "domains", "domain")))


def build_domain(document: Document) -> Domain:
    try:
        kind = KINDS.named(str(document.data.get("kind") or _unstated_kind(document)).lower())
    except DialoomError as error:
        raise Mistakes([document.mistake(("kind",), str(error))]) from None
    return kind(document)


def _unstated_kind(document: Document) -> str:
    """Slots, unless the file plainly is of another kind and has only forgotten to say so."""
    if document.data.keys().isdisjoint(("slots", "table", "parts")):
        for name in KINDS.built_in:
            fields = keys(KINDS.named(name).File)
            if own := [key for key in document.data if key in fields and fields[key].is_required()]:
                raise DialoomError(f"'{own[0]}' is a key of another kind of domain. Add 'kind: {name}'.")
    return "slots"


def new_policy(name: str, domain: Domain, settings: Mapping[str, Any] | None = None, seed: int = 0) -> Policy:
    """An untrained policy, with `settings` laid over those in `config/policies`."""
    return POLICIES.find(name).for_domain(
        domain, policy_settings(name, settings), np.random.default_rng(seed)
    )


def policy_settings(name: str, changes: Mapping[str, Any] | None = None) -> Schema:
    defaults = shipped("config/policies").get(name)
    chosen = merged(Document.read(defaults).data if defaults else {}, changes or {})
    return Document(Path(f"settings of {name}"), chosen).parse(POLICIES.find(name).Settings)
