import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from dialoom.cli.main import COMMANDS
from dialoom.cli.train import read_settings
from support import cli, cli_json

BRIEF = ("--policy", "qlearning", "--dialogues", "200", "--set", "checks=2", "--set", "check_dialogues=50")

pytestmark = pytest.mark.usefixtures("among_examples")


@pytest.fixture
def no_pictures(monkeypatch):
    monkeypatch.setattr("dialoom.cli.train.plot", lambda *_: None)


def test_training_saves_a_policy_that_its_name_then_stands_for():
    (trained,) = cli_json("train", "cafes.yaml", *BRIEF, "--out", "mine")
    assert (trained["out"], trained["dialogues"]) == ("mine", 200)
    assert Path(trained["curve"]).read_bytes().startswith(b"\x89PNG")
    compared = ("--policy", "mine", "--policy", "qlearning", "--policy", "rules", "--dialogues", "200")
    by_path, by_name, rules = cli_json("evaluate", "cafes.yaml", *compared)
    assert by_path["reward"] == by_name["reward"] != rules["reward"]
    assert rules["dialogues"] == 200 and rules["success"] > 0.9 and rules["reward_ci95"] > 0 < rules["turns"]


def test_a_learner_that_was_never_trained_is_trained_once_for_each_file():
    shutil.copytree(".", "../other")
    command = ("--policy", "lstd", "--dialogues", "20", "--json")
    assert "Training one now" in cli("evaluate", "cellar.yaml", *command).stderr
    assert cli("evaluate", "cellar.yaml", *command).stderr == ""
    assert "Training one now" in cli("evaluate", "../other/cellar.yaml", *command).stderr


def test_only_a_policy_is_replaced_unasked(no_pictures):
    before = Path("cafes.csv").read_bytes()
    assert "already exists" in cli("train", "cafes.yaml", *BRIEF, "--out", "cafes.csv", status=2).stderr
    assert Path("cafes.csv").read_bytes() == before
    Path("p").touch()
    for _ in range(2):
        assert "dialoom chat cafes.yaml --policy p" in cli("train", "cafes.yaml", *BRIEF, "--out", "p").stdout


def test_a_read_only_folder_is_found_before_the_training(monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK)  # modes do not stop root
    said = cli("train", "cafes.yaml", *BRIEF, "--out", "p", status=2).stderr
    assert said.startswith("p: cannot be written") and said.count("\n") == 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("train cafes.yaml --policy rules", "needs no training"),
        ("train cafes.yaml --policy qlerning", "Did you mean 'qlearning'?"),
        ("train cafes.yaml --policy qlearning --set dialoges=3", "Did you mean 'dialogues'?"),
        ("train cafes.yaml --policy qlearning --set dialogues", "KEY=VALUE"),
        ("train cafes.yaml --policy qlearning --out cafes.csv/policy", "cannot be written"),
        ("evaluate flihgts", "Did you mean 'flights'?"),
        ("evaluate cafes.yaml --policy gone.safetensors", "No such file"),
        ("evaluate cafes.yaml --policy cafes.csv", "is not a Dialoom policy"),
        ("evaluate cafes.yaml --policy json:loads", "is not a policy"),
        ("evaluate cafes.yaml --user evn3", "Did you mean 'env3'?"),
        ("evaluate cafes.yaml --error-rate 15", "from 0 to 1"),
        ("evalute", "Did you mean 'evaluate'?"),
    ],
)
def test_a_mistake_is_explained(words, message):
    result = cli(*words.split(), status=2)
    assert message in result.stderr and not result.stdout


def test_settings_nest_by_dots_and_read_as_yaml():
    settings = read_settings(("a.b=1", "a.c=[2, 3]", "d=x=y"))
    assert settings == {"a": {"b": "1", "c": ["2", "3"]}, "d": "x=y"}


def test_ctrl_c_keeps_the_work():
    endless = ["--dialogues", "100000000", "--out", "p", "--json"]
    command = [sys.executable, "-m", "dialoom", "train", "cafes.yaml", "--policy", "qlearning", *endless]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as child:
        assert child.stderr.readline().startswith("Training")
        child.send_signal(signal.SIGINT)
        trained = json.loads(child.communicate(timeout=120)[0])
    assert child.returncode == 130 and trained["interrupted"] and 0 < trained["dialogues"] < 10**8
    assert cli_json("evaluate", "cafes.yaml", "--policy", "p", "--dialogues", "20")[0]["dialogues"] == 20


def test_the_same_seed_gives_the_same_dialogues_under_any_hash_seed():
    def simulate(hash_seed):
        command = [sys.executable, "-m", "dialoom", "simulate", "cafes.yaml", "--seed", "4"]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, text=True)

    first = simulate("1")
    assert first == simulate("2") != cli("simulate", "cafes.yaml", "--seed", "5").stdout
    assert all(label in first for label in ("meant", "heard", "belief", "system"))


@pytest.mark.parametrize("command", ["evaluate", "simulate"])
def test_an_error_rate_that_text_would_ignore_is_refused(command):
    assert "Choose one" in cli(command, "cafes.yaml", "--text", "--error-rate", 0.3, status=2).stderr


def test_evaluation_through_text():
    (score,) = cli_json("evaluate", "cafes.yaml", "--text", "--dialogues", "10")
    assert score["dialogues"] == 10 and score["success"] >= 0.8


def test_list_and_help_name_everything():
    (listed,) = cli_json("list")
    assert all(about for section in listed.values() for about in section.values())
    assert {"flights", "dqn", "env3", "matrix"} <= {name for section in listed.values() for name in section}
    usage = cli("--help").stdout
    assert all(f"\n  {name} " in usage for name in COMMANDS)
