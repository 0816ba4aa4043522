"""Intent domains: how fast they plan, replan and chat, and how much is lost through text."""

import tempfile
import time
from pathlib import Path

import numpy as np
import yaml

import dialoom
from dialoom.api import new_learner
from dialoom.conversation.standins import as_text, converse, dialogue_seeds, score_episodes
from dialoom.rollout import roll_out
from measuring import milliseconds, peak_megabytes

TEXT_DIALOGUES = 1000


def building(folder: Path, floors: int) -> dialoom.Domain:
    """Ten places a floor. Each shares one word with its floor, and one with its like on other floors."""
    rooms = ["office", "lab", "kitchen", "restroom", "lounge", "elevator", "store", "studio", "gym", "foyer"]
    goals = {f"{room} {floor}": [room, f"floor {floor}"] for floor in range(floors) for room in rooms}
    path = folder / f"building-{len(goals)}.yaml"
    path.write_text(yaml.safe_dump({"kind": "intent", "goals": goals}), encoding="utf-8")
    return dialoom.load_domain(path)


def planning(domain: dialoom.Domain, rule: str, dialogues: int) -> None:
    profile, rng = dialoom.load_profile(domain), np.random.default_rng(0)
    started = time.process_time()
    learner = new_learner(domain, "pomdp", {"flat": {"replanning": rule}})
    learner.arrays()  # makes the first plan
    first, pauses = time.process_time() - started, []
    for _ in range(dialogues):
        _, experience = roll_out(domain, profile, learner.act, 1, rng, record=True)
        pauses.append(milliseconds(learner.learn, experience, 0))
    megabytes = peak_megabytes()
    rewards = (dialoom.evaluate(domain, p, 1000).reward for p in (learner, dialoom.load_policy(domain)))
    print(
        f"- {domain.name}, {rule}: first plan {first:.2f} s; replanning {np.mean(pauses):.0f} ms on "
        f"average and {max(pauses):.0f} ms at most over {dialogues} dialogues; peak {megabytes:.0f} MB; "
        "reward {:.1f}, and {:.1f} for rules".format(*rewards)
    )


def through_text(domain: dialoom.Domain) -> None:
    rules, turns = dialoom.load_policy(domain), []
    profile = dialoom.load_profile(domain)
    episodes = [converse(domain, rules, profile, seed, as_text) for seed in dialogue_seeds(0, TEXT_DIALOGUES)]
    for episode in episodes[:300]:
        conversation = dialoom.Conversation(domain, rules)
        turns += [milliseconds(conversation.say, exchange.line.text) for exchange in episode.exchanges]
    text = score_episodes(episodes)
    print(
        f"- {domain.name}, rules: success {text.success:.1%} ± {text.success_ci95:.1%} through text; "
        f"a turn takes {np.median(turns):.1f} ms, and {np.percentile(turns, 99):.1f} ms at the 99th centile"
    )


if __name__ == "__main__":
    wheelchair = dialoom.load_domain("wheelchair")
    through_text(wheelchair)
    through_text(dialoom.load_domain("wheelchair-five"))
    planning(wheelchair, "variance", 200)
    planning(wheelchair, "convergence", 50)
    with tempfile.TemporaryDirectory() as scratch:
        planning(building(Path(scratch), floors=10), "variance", 10)
    print()
