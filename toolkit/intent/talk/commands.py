"""`/memory` and `/forget`."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from dialoom.contracts.talk import Command
from dialoom.intent.goals import key_of
from dialoom.intent.talk.memory import Memory, Trip
from dialoom.intent.talk.wording import built_in, quoted
from dialoom.language.prose import inflected
from dialoom.language.templates import fill


def memory_commands(memory: Memory | None, forgotten: Callable[[], None]) -> Mapping[str, Command]:
    texts = built_in("memory")

    def show(_: str) -> str:
        if not memory:
            return texts["nobody"]
        trips = memory.trips()
        lines = [fill(texts["heading" if trips else "empty"], {"person": memory.person, "path": memory.path})]
        for goal, count in Counter(trip.goal for trip in trips).most_common():
            line = inflected(fill(texts["line"], {"goal": goal, "count": count}))
            words = Counter(word for trip in trips if trip.goal == goal for word in trip.words)
            words = Counter({word: uses for word, uses in words.items() if key_of(word) != key_of(goal)})
            called = quoted(word for word, _ in words.most_common())
            lines.append(fill(texts["words"], {"line": line, "words": called}) if words else line)
        return "\n".join(lines)

    def forget(what: str) -> str:
        if not memory:
            return texts["nobody"]
        if not (what := what.strip()):
            memory.change(lambda trips: [])
            key = "forgotten"
        else:
            key = "forgotten_part" if memory.change(partial(_without, key_of(what))) else "not_there"
        forgotten()
        return fill(texts[key], {"person": memory.person, "words": what[:80]})

    return {"memory": Command(texts["show_help"], show), "forget": Command(texts["forget_help"], forget)}


def _without(key: str, trips: list[Trip]) -> list[Trip]:
    kept = (trip for trip in trips if key_of(trip.goal) != key)
    return [Trip(goal=trip.goal, words=[word for word in trip.words if key_of(word) != key]) for trip in kept]
