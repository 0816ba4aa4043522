"""Stories: the distance of the paraphrases, speed, and `drrn` where random play almost never wins."""

import math
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import yaml

import dialoom
from measuring import milliseconds, print_table, timed

Scenes = dict[str, dict[str, Any]]

SYLLABLES = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]
WORDS = ["".join(Random(number).choices(SYLLABLES, k=3)) for number in range(400)]
# Settling is always near, and tempts a learner to stop there.
ENDINGS = {"won": 20, "settled": 5, "lost": -10}


def bleu(pairs: list[tuple[str, str]]) -> float:
    """Corpus BLEU-4 of (paraphrase, original) pairs, over lower-case words."""
    split = [[re.findall(r"[\w']+", text.lower()) for text in pair] for pair in pairs]
    precisions = []
    for n in range(1, 5):
        grams = [[Counter(zip(*(w[i:] for i in range(n)), strict=False)) for w in pair] for pair in split]
        precisions.append(
            sum((new & old).total() for new, old in grams) / sum(new.total() for new, _ in grams)
        )
    written, original = (sum(map(len, side)) for side in zip(*split, strict=True))
    return math.prod(precisions) ** 0.25 * min(1, math.exp(1 - original / written))


def babble(dice: Random, words: int) -> str:
    """Text that gives no clue."""
    return " ".join(dice.choices(WORDS, k=words))


def scene(dice: Random, targets: list[Any]) -> dict[str, Any]:
    dice.shuffle(targets)
    return {"text": babble(dice, 30), "choices": [{"say": babble(dice, 4), "to": to} for to in targets]}


def lock(dice: Random, depth: int, width: int) -> Scenes:
    """One choice in each scene leads on, and the others end the story."""
    onward = [*(f"s{level}" for level in range(1, depth)), "won"]
    return {f"s{n}": scene(dice, [to, "settled", *["lost"] * (width - 2)]) for n, to in enumerate(onward)}


def lottery(dice: Random, depth: int, variants: int) -> Scenes:
    """A lock in which every outcome is drawn."""
    levels = [{f"s{level}.{n}": 1 for n in range(variants)} for level in range(depth)]
    return {
        name: scene(dice, [dict(onward), {"settled": 3, "lost": 1}, {"settled": 1, "lost": 1}])
        for level, onward in zip([{"s": 1}, *levels], [*levels, {"won": 1}], strict=True)
        for name in level
    }


def maze(dice: Random, size: int, stride: int) -> Scenes:
    """Links lead back more often than on. One in seven ends the story, and one in five is a gamble."""

    def near(here: int) -> str:
        there = max(0, here + dice.randint(-stride * 3 // 2, stride))
        return dice.choice(["settled", "lost"]) if dice.random() < 1 / 7 else at(there)

    def at(number: int) -> str:
        return f"s{number}" if number < size else "won"

    def link(here: int) -> Any:
        return {near(here): 3, near(here): 1} if dice.random() < 0.2 else near(here)

    return {at(n): scene(dice, [at(n + 1), link(n), link(n)]) for n in range(size)}


def generated(folder: Path) -> Iterator[tuple[str, Path]]:
    dice = Random(0)
    for name, scenes in {
        "lock, 60 deep": lock(dice, 60, 4),
        "lock, 30 wide": lock(dice, 12, 30),
        "lottery, 12 deep": lottery(dice, 11, 4),
        "maze of 150": maze(dice, 150, 8),
        "maze of 5,000": maze(dice, 5000, 300),
    }.items():
        scenes |= {ending: {"text": ending, "reward": reward} for ending, reward in ENDINGS.items()}
        story = {"kind": "story", "step_reward": -0.1, "scenes": scenes}
        (path := folder / "story.yaml").write_text(yaml.safe_dump(story, sort_keys=False), encoding="utf-8")
        yield name, path


def shipped_stories() -> Iterator[tuple[str, ...]]:
    for name in ("lighthouse", "night-train"):
        domain = dialoom.load_domain(name)
        choices = [choice for each in domain.file.scenes.values() for choice in each.choices]
        near = bleu([(text, choice.say) for choice in choices for text in choice.paraphrases])
        far = bleu([(text, choice.say) for choice in choices for text in choice.also])
        rules = dialoom.load_policy(domain)
        seconds = timed(dialoom.evaluate, domain, rules, 20_000)[1]
        chat = dialoom.Conversation(domain, rules)
        offered = (Random(n).choice(chat.last.status.extras["choices"] or ["restart"]) for n in range(500))
        lines = (f"I think I'll {say} now" for say in offered)
        turn = np.percentile([milliseconds(chat.say, line) for line in lines], 99)
        yield name, f"{near:.3f}", f"{far:.3f}", f"{20_000 / seconds:,.0f}", f"{turn:.1f}"


def generated_stories() -> Iterator[tuple[str, ...]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, path in generated(Path(folder)):
            domain, loading = timed(dialoom.load_domain, path)
            parsing = timed(yaml.safe_load, path.read_text(encoding="utf-8"))[1]
            sizes = domain.examine().sizes
            policy, training = timed(dialoom.train, domain, "drrn")
            returns = sizes["random_return"], sizes["best_return"], dialoom.evaluate(domain, policy).reward
            yield name, *(f"{each:.2f}" for each in (loading, parsing, *returns)), f"{training:.1f}"


def main() -> None:
    header = ["Story", "BLEU of paraphrases", "BLEU of also", "Games a CPU second", "99% of turns, ms"]
    print_table(header, shipped_stories())
    header = ["Story", "Load, s", "yaml.safe_load, s", "random", "Best play", "drrn", "Training, CPU s"]
    print_table(header, generated_stories())


if __name__ == "__main__":
    main()
