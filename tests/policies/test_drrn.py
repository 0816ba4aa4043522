import zlib
from random import Random

import numpy as np
import pytest
import yaml

import dialoom
from dialoom.language import embeddings
from dialoom.policies.drrn import text as drrn_text

BRIEF = {"dialogues": 160, "checks": 1, "check_dialogues": 10}


def story(folder, scenes):
    text = yaml.safe_dump({"kind": "story", "scenes": scenes}, sort_keys=False)
    (folder / "story.yaml").write_text(text, encoding="utf-8")
    return dialoom.load_domain(folder / "story.yaml")


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"interaction": "bilinear", "layers": 2},
        {"architecture": "per-action"},
        {"architecture": "max-action"},
        {"architecture": "linear"},
    ],
    ids=str,
)
def test_every_architecture_learns_the_cellar(cellar, settings):
    policy = dialoom.train(cellar, "drrn", BRIEF | settings)
    assert dialoom.evaluate(cellar, policy, 200).reward == pytest.approx(19.8)


def test_it_keeps_the_policy_contract(cellar):
    assert dialoom.check_policy(cellar, "drrn") == []


def test_it_finds_an_ending_that_random_play_almost_never_meets(tmp_path):
    dice, scenes = Random(0), {}
    for room in range(12):
        targets = dice.sample([f"room {room + 1}", "room 0", "home"], 3)
        choices = [{"say": way, "to": to} for way, to in zip(["Left", "Right", "On"], targets, strict=True)]
        scenes[f"room {room}"] = {"text": f"This is room {room}.", "choices": choices}
    scenes |= {"room 12": {"text": "Gold.", "reward": 20}, "home": {"text": "Tea.", "reward": 5}}
    domain = story(tmp_path, scenes)
    policy = dialoom.train(domain, "drrn", BRIEF | {"dialogues": 480})
    assert dialoom.evaluate(domain, policy, 10).reward == 20


def test_it_weighs_a_gamble_by_its_odds(tmp_path):
    choices = [{"say": "Bet", "to": {"rich": 1, "poor": 4}}, {"say": "Save", "to": "snug"}]
    endings = {name: {"text": name, "reward": r} for name, r in (("rich", 20), ("poor", -5), ("snug", 8))}
    domain = story(tmp_path, {"table": {"text": "Cards.", "choices": choices}} | endings)
    assert dialoom.evaluate(domain, dialoom.train(domain, "drrn", BRIEF), 10).reward == 8


def test_it_keeps_its_gain_on_paraphrases_that_it_never_saw():
    domain = dialoom.load_domain("lighthouse")
    policy = dialoom.train(domain, "drrn", BRIEF | {"dialogues": 800})
    sizes = domain.examine().sizes
    gain = dialoom.evaluate(domain, policy, 500, user="paraphrased").reward - sizes["random_return"]
    assert gain > 0.95 * (sizes["best_return"] - sizes["random_return"])


def test_why_values_words_that_are_not_on_offer(cellar):
    chat = dialoom.Conversation(cellar, dialoom.train(cellar, "drrn", BRIEF))
    values = [
        dict(chat.why(text))[f"{text} (your words)"] for text in ("fetch a lamp", "xyzzy", "off to bed")
    ]
    assert values == sorted(values, reverse=True)
    assert dict(chat.why())["Take the lamp and go down"] == pytest.approx(19.9, abs=3)


def test_the_sentence_encoder_carries_value_to_a_synonym(cellar, monkeypatch):
    def encode(texts):
        meaning = texts[0].replace("Descend torchlit", "Take the lamp and go down")
        return np.random.default_rng(zlib.crc32(meaning.encode())).normal(size=(1, 64)) / 8

    monkeypatch.setattr(embeddings, "encode", encode)
    uncached = drrn_text._embedded.__wrapped__  # so that the fake stays out of the cache
    monkeypatch.setattr(drrn_text, "_embedded", uncached)
    chat = dialoom.Conversation(cellar, dialoom.train(cellar, "drrn", BRIEF | {"encoder": "sentences"}))
    assert dict(chat.why("Descend torchlit"))["Descend torchlit (your words)"] > 10
