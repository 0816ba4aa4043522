"""A domain's templates: its own over the defaults, checked when it is loaded."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dialoom.documents import Document, Place
from dialoom.errors import Mistakes, suggest
from dialoom.language.english import word_lists
from dialoom.language.templates import blanks, unfillable
from dialoom.slots.ontology import Mode, Ontology, Part
from dialoom.slots.schema import SlotsFile

EVERYWHERE = ["entity", "an_entity", "entities"]
ABOUT_A_ROW = {"offer", "offer_by_name", "row", "book", "book_it", "good_choice", "done", "summary"}
ABOUT_THE_WHOLE = {"done", "abandoned"}  # at the top of a file with parts
DEFAULTS = Path(__file__).with_name("wording.yaml")


def english(section: str) -> Any:
    return word_lists(DEFAULTS)[section]


class Template(NamedTuple):
    wordings: Sequence[str]
    authored: bool  # then a slot goes before a blank of the same name


class Wording:
    def __init__(self, document: Document, file: SlotsFile, ontology: Ontology) -> None:
        self.file = file
        self.ontology = ontology
        if mistakes := [document.mistake(*found) for found in self._check()]:
            raise Mistakes(mistakes)

    def template(self, key: str, part: Part | None) -> Template:
        """The wordings for a part, or for the dialogue as a whole."""
        shared = {} if self.file.parts and part and key == "done" else self.file.templates
        if own := (part.spec.templates.get(key) if part else None) or shared.get(key):
            return Template(own, authored=True)
        return Template(self._default(key, part), authored=False)

    def _default(self, key: str, part: Part | None) -> list[str]:
        mode = (part or self.ontology.parts[0]).mode
        if self.file.parts and part and key == "done":
            wordings = english("finished_part").get(mode.name.lower(), "")
        elif self.file.parts and not part and key in english("parts"):
            wordings = english("parts")[key]
        else:
            special = english(mode.name.lower()) if mode >= Mode.BOOKING else {}
            wordings = special.get(key) or english("templates")[key]
        return [wordings] if isinstance(wordings, str) else wordings

    def _check(self) -> Iterator[tuple[Place, str]]:
        parts = self.ontology.parts
        for part in parts:
            known = [slot.name for earlier in parts[: part.index + 1] for slot in earlier.slots]
            for field in (*part.slots, *part.info):
                for key in ("say", "tell"):
                    if (text := getattr(field.spec, key)) is not None:
                        row = [each.name for each in part.fields] if key == "tell" else []
                        yield from _faults((*field.place, key), [text], ["value", *row])
                        if key == "say" and not blanks(text):
                            yield (*field.place, key), f"'{text}' leaves the value out. Add {{value}}."
            for slot in part.slots:
                place = (*slot.place, "optional" if part.is_gate else "ask")
                yield from _faults(place, slot.spec.ask, [*known, *EVERYWHERE])
            if self.file.parts:
                yield from self._check_templates(part.place, part.spec.templates, part, known)
        whole = None if self.file.parts else parts[0]
        yield from self._check_templates((), self.file.templates, whole, list(self.ontology.slots))

    def _check_templates(
        self, place: Place, templates: dict[str, list[str]], part: Part | None, slots: list[str]
    ) -> Iterator[tuple[Place, str]]:
        for key, wordings in templates.items():
            at = (*place, "templates", key)
            if key not in english("templates"):
                yield at, f"there is no template called '{key}'. {suggest(key, english('templates'))}"
                continue
            known = [
                *slots,
                *EVERYWHERE,
                *(name for text in self._default(key, part) for name in blanks(text)),
            ]
            if key in ABOUT_A_ROW and (part or key not in ABOUT_THE_WHOLE):
                tabled = [each for each in ([part] if part else self.ontology.parts) if each.key]
                names = [{field.name for field in each.fields} for each in tabled]
                known += sorted(set.intersection(*names)) if names else []
                known += ["wishes"] if key in ("done", "summary") else []
            yield from _faults(at, wordings, known)


def _faults(place: Place, wordings: Sequence[str], known: list[str]) -> Iterator[tuple[Place, str]]:
    for index, text in enumerate(wordings):
        for message in unfillable(text, known):
            yield (*place, index), message
        if re.search(r"[{}]", re.sub(r"\{\{|\}\}|\{[^{}]+\}", "", text)):
            yield (
                (*place, index),
                "a brace has no partner or no name. Write {name}, or {{ for a brace itself.",
            )
