"""What the name of a field shows about how it is spoken of."""

from functools import cache
from typing import Literal, NamedTuple

from dialoom.language.prose import with_article
from dialoom.language.templates import fill
from dialoom.slots.ontology import Field, Slot, fold
from dialoom.slots.speaking.wording import english


class Phrase(NamedTuple):
    """`cheap` goes before a noun, a kind next to it, `in town` after it, the rest after `with` or `is`."""

    place: Literal["before", "kind", "after", "with", "is"]
    text: str


def is_one_of(kind: str, word: str) -> bool:
    return word.casefold() in _words(kind)


def is_plural(label: str) -> bool:
    head = label.partition(" of ")[0].split()[-1]
    regular = head[-1] == "s" and not _ends_like("singular_endings", head)
    return regular or is_one_of("irregular_plurals", head)


def is_count(field: Field) -> bool:
    """Whether a number slot counts things, and so cannot be a fraction."""
    return is_one_of("quantities", field.label.split()[0]) or is_plural(field.label)


def is_name(slot: Slot) -> bool:
    """Whether its column is also the one that names the rows."""
    return slot.part.key is not None and slot.column == slot.part.key.column


def is_quality(field: Field) -> bool:
    """Whether its values describe the whole thing, as a size does and a screen size does not."""
    words = [word for word in field.label.split() if word != field.part.spec.entity]
    return all(is_one_of("qualities", word) for word in words)


def relation(field: Field) -> str:
    """`near` or `good for`, if the label is such a link or begins with one, as `good for meal` does."""
    first, *rest = field.label.split()
    if rest and is_one_of("prepositions", rest[0]) and is_one_of("linking_adjectives", first):
        return f"{first} {rest[0]}"
    return first if not rest and is_one_of("prepositions", first) else ""


def noun(field: Field) -> str:
    """What can follow "the": `opening time` for `opens`, and `meal` for `good for meal`."""
    link = relation(field)
    if known := english("nouns").get(field.label.casefold()):
        return known
    rest = field.label.removeprefix(link).strip() or field.label
    whether = link and isinstance(field, Slot) and field.yes_no
    return fill(english("phrases")["suitability"], {"label": rest}) if whether else rest


def singular(field: Field) -> str:
    """The noun as a subject of `has` or `is`: `number of guests` for `guests`."""
    label = noun(field)
    counts = field.type == "number" and is_plural(label)
    return fill(english("phrases")["number_of"], {"label": label}) if counts else label


def yes_or_no(field: Field, value: str) -> bool | None:
    """What a value says, in a column of yes and no."""
    if isinstance(field, Slot):
        return value == field.yes_no[0] if field.yes_no else None
    return {"yes": True, "true": True, "no": False, "false": False}.get(fold(value))


def feature(field: Field) -> Phrase:
    """The label of a yes/no column, as what a row has (`wifi`) or is (`dog friendly`, `good for kids`)."""
    verb, _, rest = field.label.partition(" ")
    label = rest if rest and verb in ("has", "is") else field.label
    if relation(field) or is_one_of("prepositions", label.split()[0]):
        return Phrase("is", label)
    participle = " " not in label and _ends_like("participle_endings", label)
    describes = verb == "is" or participle or _ends_like("adjective_endings", label)
    return Phrase("before" if describes else "with", label)


def a_feature(thing: str) -> str:
    """`a pool`, but `wifi`."""
    countable = is_one_of("countables", thing.split()[-1]) and not is_one_of("prepositions", thing.split()[0])
    return with_article(thing) if countable else thing


def _ends_like(kind: str, word: str) -> bool:
    return word.casefold().endswith(_words(kind))


@cache
def _words(kind: str) -> tuple[str, ...]:
    return tuple(english("words")[kind].split())
