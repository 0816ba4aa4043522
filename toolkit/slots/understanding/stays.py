"""The last day of a stay, in a form that wants its first day and a number of nights."""

from dialoom.language.numbers import find_numbers
from dialoom.slots.ontology import Slot
from dialoom.slots.understanding.sentence import Mention, Option, Sentence, Stance
from dialoom.slots.understanding.words import small
from dialoom.slots.wishes import Wish, read_bounds, write_bounds


def count_nights(sentence: Sentence) -> None:
    """Turns `the 14th to the 17th` and `checking out on the 17th` into three nights."""
    context = sentence.context
    dates = [slot for slot in context.part.asked if slot.type == "date"]
    lengths = [slot for slot in context.part.asked if sentence.lexicon.has(slot, "nights")]
    if len(dates) != 1 or len(lengths) != 1 or any(m.field is lengths[0] for m in sentence.mentions):
        return
    (date,), (nights,), first = dates, lengths, context.wishes.get(dates[0].name, Wish())
    for mention in [m for m in sentence.mentions if m.field is date and m.stance is Stance.WANTED]:
        said = read_bounds(mention.value, "date", context.today)
        if said is None:
            continue
        if not said.exact and any(sentence.is_a("to", at) for at in range(mention.start, mention.end)):
            day = write_bounds(Wish.exactly(said.low), "date", context.today)
            mention.options = [Option(date, [(day, 1)])]
            sentence.mentions.append(
                Mention(mention.start, mention.end, _length(nights, said.high - said.low))
            )
        elif first.exact and said.exact and _ends_stay(mention, date, sentence):
            days = said.low - first.low
            weekday = not find_numbers(sentence.tokens[mention.start : mention.end])
            mention.options = _length(nights, days + 7 if weekday and days <= 0 else days)
        else:
            first = said


def _length(nights: Slot, days: float) -> list[Option]:
    return [Option(nights, [(f"{days:g}", 1)])]


def _ends_stay(mention: Mention, date: Slot, sentence: Sentence) -> bool:
    arrives = not small("arrivals").isdisjoint(date.label.split())
    kinds = ["stay_end", "leaving"] if arrives else ["stay_end"]
    return any(sentence.led_by(kind, mention.start) for kind in kinds)
