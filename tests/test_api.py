import json
import re
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

import dialoom
from dialoom.conversation.standins import as_text, converse
from support import EXAMPLES

KINDS = ("flights", "travel", "wheelchair", "taikun", "night-train")


def scripted(name):
    domain = dialoom.load_domain(name)
    rules = dialoom.load_policy(domain)
    episodes = [converse(domain, rules, dialoom.load_profile(domain), seed, as_text) for seed in range(3)]
    return domain, rules, [exchange.line.text for exchange in max(episodes, key=lambda e: e.turns).exchanges]


def test_importing_costs_nothing_and_every_name_is_there():
    program = "import dialoom, sys; assert 'numpy' not in sys.modules; from dialoom import *; load_domain"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_examples_in_the_manual_run(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    names = {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    printed = capfd.readouterr()
    assert "'destination': 'London'" in printed.out and not printed.err  # and the logger kept quiet


@pytest.mark.parametrize("name", KINDS)
def test_a_resumed_conversation_goes_on_as_the_original_does(name):
    domain, rules, script = scripted(name)
    original, other = dialoom.Conversation(domain, rules, seed=7), dialoom.Conversation(domain, rules)
    for text in [*script[:8], "hello"]:
        resumed = dialoom.Conversation.resume(domain, rules, original.save())
        assert resumed.last == original.last
        other.say(script[0])  # a neighbour on the same policy must make no difference
        assert resumed.say(text) == original.say(text)


def test_undo_leaves_no_trace():
    domain, rules, script = scripted("flights")
    straight, wandering = (dialoom.Conversation(domain, rules) for _ in range(2))
    for text in script[:-1]:
        wandering.say("to Leeds on Friday")
        assert wandering.undo() == straight.last
        assert wandering.say(text) == straight.say(text)


def test_a_saved_conversation_is_checked():
    domain, rules, _ = scripted("flights")
    saved = dialoom.Conversation(domain, rules).save()
    later = json.dumps(json.loads(saved) | {"format": "2"})
    for where, text, message in (
        (domain, saved[:-9], "cut short"),
        (domain, later, "another version"),
        (dialoom.load_domain("taikun"), saved, "kind 'slots'"),
    ):
        with pytest.raises(dialoom.DialoomError, match=message):
            dialoom.Conversation.resume(where, rules, text)


def test_a_conversation_is_not_resumed_at_another_offer(tmp_path):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    domain, table = dialoom.load_domain(tmp_path / "cafes.yaml"), tmp_path / "cafes.csv"
    conversation = dialoom.Conversation(domain, dialoom.load_policy(domain))
    assert "Blue Kettle" in conversation.say("cheap, in the north, with wifi").text
    table.write_bytes(table.read_bytes().replace(b"Blue Kettle", b"Red Kettle"))
    changed = dialoom.load_domain(tmp_path / "cafes.yaml")
    with pytest.raises(dialoom.DialoomError, match="its domain has changed"):
        dialoom.Conversation.resume(changed, dialoom.load_policy(changed), conversation.save())


def test_a_thousand_open_conversations_would_fit_in_200_megabytes():
    domain, rules, script = scripted("travel")
    tracemalloc.start()
    conversations = [dialoom.Conversation(domain, rules, seed=seed) for seed in range(10)]
    for conversation in conversations:
        for text in script[:3]:
            conversation.say(text)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held / len(conversations) < 200_000
