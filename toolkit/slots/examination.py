"""What `dialoom check` finds in a slot domain that loads: clashes, values out of reach, and sizes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import filterfalse, islice
from typing import TYPE_CHECKING, Any

from dialoom.acts import Act, Item
from dialoom.contracts.domain import Findings
from dialoom.documents import Document, Place
from dialoom.errors import Mistake
from dialoom.language.controls import control
from dialoom.language.templates import blanks
from dialoom.language.text import words
from dialoom.slots.ontology import Field, Ontology, Part, Slot, fold
from dialoom.slots.spaces import count_spaces
from dialoom.slots.understanding import Context, Understanding
from dialoom.tables.lists import list_separator

if TYPE_CHECKING:
    from dialoom.slots.domain import SlotsDomain

MOST_OF_A_SORT = 50  # findings for one slot or table


def examine(domain: "SlotsDomain") -> Findings:
    document, ontology = domain.document, domain.ontology
    findings, understanding = Findings(sizes=_sizes(ontology), scope=2), domain.understanding
    for part in ontology.parts:
        for slot in part.asked:
            findings.mistakes += islice(_clashes(document, slot), MOST_OF_A_SORT)
            _try_values(document, slot, understanding, findings)
            findings.warnings += islice(_spelt_alike(slot), MOST_OF_A_SORT)
        findings.mistakes += _empty_answers(document, part)
        findings.warnings += _clashes_between_slots(document, part)
        findings.warnings += _shared_names(document, part)
        findings.warnings += _table_doubts(document, part)
    return findings


def _sizes(ontology: Ontology) -> dict[str, Any]:
    return {
        "slots": len(ontology.slots),
        "values": sum(len(slot.values) for slot in ontology.slots.values()),
        "rows": sum(len(part.sheet) for part in ontology.parts if part.sheet),
        "spaces": count_spaces(ontology),
    }


def _heard(phrase: str) -> str:
    return " ".join(words(phrase))


def _synonyms(slot: Slot) -> Iterator[tuple[str, str, Place]]:
    """Each synonym, with its value and its place."""
    for value, phrases in slot.spec.synonyms.items():
        for at, phrase in enumerate(phrases):
            yield phrase, slot.spellings[fold(value)], (*slot.place, "synonyms", value, at)


def _clashes(document: Document, slot: Slot) -> Iterator[Mistake]:
    meanings = {_heard(value): value for value in slot.values} if slot.spec.synonyms else {}
    for phrase, value, place in _synonyms(slot):
        if not _heard(phrase):
            yield document.mistake(place, f"the synonym '{phrase}' has no words in it. Remove it.")
        elif (other := meanings.setdefault(_heard(phrase), value)) != value:
            message = f"the synonym '{phrase}' clashes: it means both {other} and {value} for {slot.name}."
            yield document.mistake(place, f"{message} Keep it for one of them.")


def _clashes_between_slots(document: Document, part: Part) -> Iterator[Mistake]:
    """Slots may share a value, as two cities do. One word for different values is likelier a slip."""
    meanings: dict[str, list[tuple[Slot, str]]] = defaultdict(list)
    for slot in part.asked if any(slot.spec.synonyms for slot in part.asked) else ():
        for value in slot.values if not slot.yes_no else ():
            meanings[_heard(value)].append((slot, value))
    for slot in part.asked:
        for phrase, value, place in _synonyms(slot):
            for other, meant in meanings[_heard(phrase)]:
                told_apart = slot.spec.cues or other.spec.cues
                if other is not slot and fold(meant) != fold(value) and not told_apart:
                    message = f"the synonym '{phrase}' clashes with {meant} for {other.name}."
                    yield document.mistake(place, f"{message} Remove it, or give the slots `cues`.")
            meanings[_heard(phrase)].append((slot, value))


def _shared_names(document: Document, part: Part) -> Iterator[Mistake]:
    owners: dict[str, Field] = {_heard(told.name.replace("_", " ")): told for told in part.fields}
    for told in part.fields:
        for at, name in enumerate(told.spec.called):
            if (other := owners.setdefault(_heard(name), told)) is not told:
                message = f"both {other.name} and {told.name} are called '{name}'. Keep it for one of them."
                yield document.mistake((*told.place, "called", at), message)


def _empty_answers(document: Document, part: Part) -> Iterator[Mistake]:
    for told in part.fields:
        if told.spec.tell and {"value", told.name}.isdisjoint(blanks(told.spec.tell)):
            message = f"'{told.spec.tell}' tells every {told.label} the same. Add {{value}}."
            yield document.mistake((*told.place, "tell"), message)


def _try_values(document: Document, slot: Slot, understanding: Understanding, findings: Findings) -> None:
    """Answers the slot's own question with each value, through the understanding that a chat uses."""
    context = Context(date.today(), slot.part, (Act("request", (Item(slot.name),)),))
    synonyms = defaultdict(list)
    for phrase, value, _ in _synonyms(slot):
        synonyms[value].append(phrase)

    def reading(line: str) -> tuple[Act, ...]:
        if act := control(line):
            return (act,)
        return max(understanding.read(line, context), key=lambda h: h.score, default=((Act("null"),),))[0]

    def reaches(line: str, value: str) -> bool:
        return any(act.type == "inform" and Item(slot.name, value) in act.items for act in reading(line))

    def reachable(value: str) -> bool:
        phrases = (value, *synonyms[value])
        return any(reaches(line, value) for said in phrases for line in (said, f"{slot.label} {said}"))

    for value in slot.values:
        if len(value) < 30 and not slot.yes_no and not synonyms[value] and (act := control(value)):
            message = f"'{value}' said alone is the command {act.type}, not an answer. Give it a synonym."
            findings.warnings.append(_at_value(document, slot, value, message))
    for value in islice(filterfalse(reachable, () if slot.yes_no else slot.values), MOST_OF_A_SORT):
        acts = reading(value)
        rivals = [item.value for act in acts if act.type == "ambiguous" for item in act.items]
        if value in rivals:  # the system asks which is meant, so the dialogue goes on
            others = " or ".join(f"'{rival}'" for rival in rivals if rival != value)
            message = f"'{value}' cannot be told from {others or 'another slot'} when said for {slot.name}."
            findings.warnings.append(_at_value(document, slot, value, f"{message} Keep one of them."))
        else:
            heard = " and ".join(map(str, acts))[:100]
            message = f"no sentence reaches '{value[:80]}' for {slot.name}: saying it is heard as {heard}."
            findings.mistakes.append(_at_value(document, slot, value, f"{message} Give it a synonym."))


def _at_value(document: Document, slot: Slot, value: str, message: str) -> Mistake:
    for at, listed in enumerate(slot.spec.values):
        if fold(listed) == fold(value):
            return document.mistake((*slot.place, "values", at), message)
    holding = (row for row, cell in enumerate(slot.cells) if fold(value) in map(fold, slot.held(cell)))
    row = next(holding, None)
    if row is None or slot.part.sheet is None:
        return document.mistake(slot.place, message)
    return slot.part.sheet.mistake(row, message)


def _spelt_alike(slot: Slot) -> Iterator[Mistake]:
    """A value that one row has, a slip away from one that many have."""
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne

    counts = Counter(filter(None, slot.cells)) if slot.type == "choice" else Counter()
    if slot.part.sheet is None or len(counts) > 1000:
        return
    usual = [fold(cell) for cell, count in counts.items() if count > 2]
    listed = {*map(fold, slot.spec.values), *usual}
    for cell in (cell for cell, count in counts.items() if count == 1 and fold(cell) not in listed):
        close = extractOne(fold(cell), usual, scorer=OSA.distance, score_cutoff=1)
        if close and len(cell) > 5 and not any(map(str.isdigit, cell + close[0])):
            message = f"{slot.name}: only this row has '{cell}'. Did you mean '{close[0]}'?"
            yield slot.part.sheet.mistake(slot.cells.index(cell), message)


def _table_doubts(document: Document, part: Part) -> Iterator[Mistake]:
    if part.sheet is None or part.key is None:
        return
    yield from part.sheet.notes
    names = list(map(fold, part.key.cells))
    counts = Counter(names)
    if unnamed := counts.pop("", 0):
        message = f"{part.key.column} is empty here ({unnamed:,} in all). Give each row a name."
        yield part.sheet.mistake(names.index(""), message)
    repeated = [name for name, count in counts.items() if count > 1]
    if repeated and not part.spec.book:  # what is booked, such as a flight, recurs by nature
        row = names.index(repeated[0], names.index(repeated[0]) + 1)
        others = f", and {len(repeated) - 1:,} more names repeat" if len(repeated) > 1 else ""
        problem = f"'{part.key.cells[row]}' names {counts[repeated[0]]:,} rows{others}."
        yield part.sheet.mistake(row, f"{problem} All are kept, but people cannot tell them apart by name.")
    for told in (*part.slots, *part.info):
        if told.column and not any(told.cells):
            yield document.mistake(
                told.place, f"the column {told.column} of {part.sheet.path.name} is empty."
            )
    for slot in part.slots:
        if slot.column and not slot.spec.separator and (mark := list_separator(slot.distinct)):
            sample = next(cell for cell in slot.distinct if mark in cell)
            message = f"cells such as '{sample[:60]}' count as one value."
            yield document.mistake(slot.place, f"{message} If they are lists, add: separator: '{mark}'")
