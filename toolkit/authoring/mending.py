"""Finds the mistakes that others hide, by loading a file again with the likely fixes made."""

import re
from dataclasses import dataclass, field

from dialoom.contracts.domain import Domain
from dialoom.documents import Document, Edit, Place
from dialoom.errors import Mistake, Mistakes
from dialoom.loading import build_domain

ROUNDS = 6


@dataclass
class Mending:
    """`domain` is the file as it is if there are no mistakes, and otherwise a guess at what was meant."""

    domain: Domain | None = None
    mistakes: list[Mistake] = field(default_factory=list)
    dropped: list[Place] = field(default_factory=list)  # entries for which there was no likely fix
    touched: set[str] = field(default_factory=set)  # the words that were changed or dropped

    def caused(self, mistake: Mistake, place: Place | None) -> bool:
        """Whether a later mistake may be the mending's doing rather than the author's."""
        around = place is not None and any(entry[: len(place)] == place for entry in self.dropped)
        named = {*re.findall(r"['{]([^'{}:]+)", re.split(r"\. (?:Did you|Choose from)", mistake.message)[0])}
        return around or bool(named & self.touched)

    def untouched(self, findings: list[Mistake], scope: int) -> list[Mistake]:
        """The findings about the mended domain that hold for the author's too."""
        blamed = self.domain.document.blamed if self.domain else {}
        doubtful = {place[:scope] for place in self.dropped}
        return [each for each in findings if blamed.get(each, ())[:scope] not in doubtful]


def load_mending(document: Document) -> Mending:
    mending = Mending()
    for _ in range(ROUNDS):
        try:
            mending.domain = build_domain(document)
            break
        except Mistakes as found:
            mistakes = found.mistakes
        mending.mistakes += [each for each in mistakes if not mending.caused(each, document.blamed.get(each))]
        if any("the limit" in each.message for each in mistakes):  # too large to go through again
            break
        blamed = [(document.blamed[each], each.message) for each in mistakes if document.blamed.get(each)]
        edits = {place: _likely_fix(document, place, message, mending) for place, message in blamed}
        # Without its kind or its table, nothing else in a file can be judged.
        if not (edits or document.slips) or Edit() in (edits.get(("kind",)), edits.get(("table",))):
            break
        document = document.edited(edits)
        document.slips.clear()
    return mending


def _likely_fix(document: Document, place: Place, message: str, mending: Mending) -> Edit:
    key, value = place[-1], document.value_at(place)
    if meant := re.search(r"Did you mean '(.*)'\?", message):
        problem = message[: meant.start()]
        if isinstance(value, str) and not message.startswith("unknown key"):
            for blank in re.findall(r"\{[^{}]*\}", problem):
                if blank in value:
                    return Edit(value=value.replace(blank, f"{{{meant[1]}}}"))
            if value in problem:
                mending.touched.add(value)
                return Edit(value=meant[1])
        if f"'{key}'" in problem and document.value_at((*place[:-1], meant[1])) is None:
            mending.touched.add(str(key))
            return Edit(key=meant[1])
    mending.dropped.append(place)
    mending.touched.add(key if isinstance(key, str) else str(value))
    return Edit()
