"""How well free text is understood, and how fast: `python benchmarks/understanding.py [--data FOLDER]`.

With `--data`, the pipeline of `dialoom track` is scored on WOZ 2.0, DSTC2 and ATIS beside a plain matcher.
The folder holds woz2/, dstc2/ and atis/, and `examples` beside it holds camrest.yaml and atis.yaml.
"""

import gzip
import json
import math
import random
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from dialoom.conversation import Conversation, Tracking
from dialoom.conversation.protocol import Request
from dialoom.loading import load_domain, new_policy
from measuring import command_line, milliseconds, print_table

State = dict[str, str]
SLOTS = ("area", "food", "pricerange")
WOZ_NAMES = {"price range": "pricerange", "address": "addr", "center": "centre"}
DSTC2_ACTS = {"welcomemsg": "hello", "expl-conf": "confirm", "impl-conf": "confreq", "offer": "inform"}


class Turn(NamedTuple):
    line: dict[str, Any]  # as `track` reads it
    goal: State


Dialogue = list[Turn]
Tracker = Callable[[Dialogue], Iterator[State]]


def woz(path: Path) -> Iterator[Dialogue]:
    def ours(word: str) -> str:
        return WOZ_NAMES.get(word.strip(), word.strip())

    for dialogue in json.loads(path.read_bytes()):
        turns = []
        for turn in dialogue["dialogue"]:
            system = [
                f"request({ours(act)})"
                if isinstance(act, str)
                else f'confirm({ours(act[0])}="{ours(act[1])}")'
                for act in turn["system_acts"]
            ]
            pairs = [entry["slots"][0] for entry in turn["belief_state"] if entry["act"] == "inform"]
            goal = {ours(slot): ours(value) for slot, value in pairs if ours(slot) in SLOTS}
            turns.append(Turn({"system": system, "text": turn["transcript"]}, goal))
        yield turns


def dstc2(path: Path, recognised: bool) -> Iterator[Dialogue]:
    with gzip.open(path) as lines:
        for dialogue in map(json.loads, lines):
            turns = []
            for turn in dialogue["turns"]:
                weights = [math.exp(heard["score"]) for heard in turn["asr-hyps"]]
                nbest = [
                    {"text": heard["asr-hyp"], "score": weight / sum(weights)}
                    for heard, weight in zip(turn["asr-hyps"], weights, strict=True)
                ]
                said = {"nbest": nbest} if recognised else {"text": turn["transcription"]}
                goal = {slot: value for slot, value in turn["goal-labels"].items() if slot in SLOTS}
                turns.append(Turn({"system": list(map(_dstc2_act, turn["system-acts"])), **said}, goal))
            yield turns


def _dstc2_act(act: dict[str, Any]) -> str:
    items = [value if slot == "slot" else f"{slot}={json.dumps(str(value))}" for slot, value in act["slots"]]
    if act["act"] == "canthelp":
        return f"inform({','.join(['name=none', *items])})"
    return f"{DSTC2_ACTS.get(act['act'], re.sub(r'[.-]', '_', act['act']))}({','.join(items)})"


def atis(path: Path, cities: list[str]) -> Iterator[Dialogue]:
    """The queries that name one listed city for each end."""
    for query in map(json.loads, path.read_bytes().splitlines()):
        named: dict[str, list[str]] = defaultdict(list)
        for token, tag in zip(query["tokens"], query["tags"], strict=True):
            if tag.startswith("B-"):
                named[tag[2:]].append(token)
            elif tag.startswith("I-") and named[tag[2:]]:
                named[tag[2:]][-1] += " " + token
        ends = {"origin": named["fromloc.city_name"], "destination": named["toloc.city_name"]}
        if all(len(found) == 1 and found[0] in cities for found in ends.values()):
            yield [Turn({"text": " ".join(query["tokens"])}, {end: found[0] for end, found in ends.items()})]


def dialoom_tracker(domain: Any) -> Tracker:
    def track(dialogue: Dialogue) -> Iterator[State]:
        tracking = Tracking(domain)
        for turn in dialogue:
            request = Request.read(json.dumps(turn.line))
            yield tracking.hear(request.said or [], request.system).state

    return track


class PlainMatcher:
    """The baseline: the file's values, synonyms and cues, words for `any` and `yes`, a focus tracker."""

    ANY = (
        r"\b(any|anything|anywhere|whatever|do ?n.?t (really )?(care|mind)|does ?n.?t matter)\b"
        r"|\b(no|a) preference|^no[.,]"
    )
    NOT_ANY = r"\belse\b|\bother|\b(there|have|n.t) any"

    def __init__(self, domain: Any) -> None:
        self.slots = domain.ontology.slots
        self.meanings: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for name, slot in self.slots.items():
            for value in slot.values:
                for phrase in (value, *slot.spec.synonyms.get(value, ())):
                    self.meanings[phrase].append((name, value))
        phrases = "|".join(map(re.escape, sorted(self.meanings, key=len, reverse=True)))
        self.pattern = re.compile(rf"\b({phrases})(?:ly|s|side)?\b")

    def read(self, text: str, system: str) -> State:
        found: State = {}
        if re.search(r"^\W*(yes|yeah|right|correct)\b", text):
            found |= dict(re.findall(r'confirm\((\w+)="([^"]*)"', system))
        if re.search(r"^\W*(is|does) (it|that)\b", text):
            return {}
        named = [n for n, s in self.slots.items() if any(c in text for c in (n, *s.spec.called))]
        after_any = [n for n in named if any(f"any {c}" in text for c in self.slots[n].spec.called)]
        found |= dict.fromkeys(after_any, "dontcare")
        if not after_any and re.search(self.ANY, text) and not re.search(self.NOT_ANY, text):
            found |= dict.fromkeys(named or re.findall(r"request\((\w+)", system), "dontcare")
        for match in self.pattern.finditer(text):
            before, options = text[: match.start()].rstrip(), self.meanings[match[1]]
            cued = [o for o in options if before.endswith(tuple(self.slots[o[0]].spec.cues))]
            name, value = (cued or [o for o in options if o[0] not in found] or options)[0]
            found[name] = value
        return {name: value for name, value in found.items() if name in self.slots}

    def __call__(self, dialogue: Dialogue) -> Iterator[State]:
        belief: dict[str, dict[str, float]] = defaultdict(dict)
        for line, _ in dialogue:
            evidence: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
            for heard in line.get("nbest", [line]):
                for name, value in self.read(heard["text"].lower(), " ".join(line.get("system", ()))).items():
                    evidence[name][value] += heard.get("score", 1)
            for name, scores in evidence.items():
                kept = {value: chance * (1 - sum(scores.values())) for value, chance in belief[name].items()}
                belief[name] = {
                    value: kept.get(value, 0) + scores.get(value, 0) for value in {**kept, **scores}
                }
            best = {name: max(held, key=held.__getitem__) for name, held in belief.items()}
            yield {n: value for n, value in best.items() if belief[n][value] > 1 - sum(belief[n].values())}


def turns_right(track: Tracker, dialogues: list[Dialogue]) -> np.ndarray:
    """For each dialogue, the turns after which every slot is right."""
    return np.array(
        [sum(state == turn.goal for state, turn in zip(track(d), d, strict=True)) for d in dialogues]
    )


def share(right: np.ndarray, turns: np.ndarray) -> str:
    """A percentage of all turns, with a 95% interval that takes the dialogue as the unit."""
    mean = right.sum() / turns.sum()
    return f"{100 * mean:.1f} ± {196 * np.sqrt(((right - mean * turns) ** 2).sum()) / turns.sum():.1f}"


def score_corpora(data: Path) -> None:
    camrest, flights = (
        load_domain(data.parent / "examples" / name) for name in ("camrest.yaml", "atis.yaml")
    )
    cities = flights.ontology.slots["origin"].values  # type: ignore[attr-defined]
    corpora = [
        (f"WOZ 2.0 {path.stem.split('_')[1]}", camrest, woz(path))
        for path in sorted(data.glob("woz2/*.json"))
    ]
    for path in sorted(data.glob("dstc2/*.jsonl.gz")):
        name = f"DSTC2 {path.name.split('.')[0]}"
        corpora += [
            (f"{name}, n-best", camrest, dstc2(path, True)),
            (f"{name}, transcripts", camrest, dstc2(path, False)),
        ]
    corpora += [
        (f"ATIS {path.stem}", flights, atis(path, cities)) for path in sorted(data.glob("atis/*.jsonl"))
    ]
    rows = []
    for name, domain, corpus in corpora:
        dialogues = list(corpus)
        turns = np.array([len(dialogue) for dialogue in dialogues])
        ours, plain = (
            turns_right(track, dialogues) for track in (dialoom_tracker(domain), PlainMatcher(domain))
        )
        rows.append(
            [name, f"{turns.sum():,}", *(share(right, turns) for right in (ours, plain, ours - plain))]
        )
    print_table(["Joint goal accuracy, %", "Turns", "Dialoom", "Plain matcher", "Lead"], rows)


def invented_domain(folder: Path, values: int, rng: random.Random) -> tuple[Path, list[str]]:
    """A table of shops in as many made-up towns, and lines to say to it, some with a typo."""
    syllables = [c + v + e for c in "bcdfghklmnprstvw" for v in "aeiou" for e in ("", "n", "r")]
    drawn = dict.fromkeys("".join(rng.choices(syllables, k=3)).title() for _ in range(2 * values))
    towns = list(drawn)[:values]
    rows = [
        f"Shop {row},{town},{rng.choice(['cheap', 'expensive'])},0{row}" for row, town in enumerate(towns)
    ]
    (folder / "shops.csv").write_text("\n".join(["name,town,price,phone", *rows]))
    (folder / "shops.yaml").write_text(
        "name: shops\nkind: slots\ntable: shops.csv\nslots: [town, price]\ninfo: [phone]"
    )
    lines = []
    for town in rng.choices(towns, k=100):
        lines += [
            f"I'd like something cheap in {town}, please",
            f"no, {town[:3] + town[4:]}",
            "anything else?",
        ]
        lines += ["not too pricey", "what's the phone number?", "start over"]
    return folder / "shops.yaml", lines


def time_turns() -> None:
    booking = [
        "I want to fly from Edinburgh to London on October third in the morning.",
        "No i want to fly out later than seven a.m.",
        "how much is the cheapest, and when does it arrive?",
        "actually make it Manchestr next Friday",
        "start over",
    ]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for values in (0, 1000, 10_000):
            path, lines = (
                invented_domain(Path(folder), values, random.Random(0))
                if values
                else ("flights", booking * 120)
            )
            domain = load_domain(path)
            conversation = Conversation(domain, new_policy("rules", domain))
            pasted = (" ".join(lines) * 200)[:1_000_000]
            spent = [milliseconds(conversation.say, line) for line in [*lines, pasted]]
            figures = [spent[0], *np.percentile(spent[:-1], [50, 99]), spent[-1]]
            name = f"{values:,} values in a slot" if values else "flights"
            rows.append([name, *(f"{figure:.1f}" for figure in figures)])
    print_table(["A chat turn, CPU ms", "First", "Median", "99th percentile", "A pasted megabyte"], rows)


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("--data", type=Path, help="the folder of corpora; without it, only speed is measured")
    if data := parser.parse_args().data:
        score_corpora(data.resolve())
    time_turns()
