import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import dialoom
from support import EXAMPLES, ROOT, cli, cli_json

TUTORIAL = ROOT / "docs" / "examples" / "averages"
CAFES = str(EXAMPLES / "cafes.yaml")

PLUG_INS = """
import numpy as np
from averages import Averages
from dialoom.simulators.slots.user import AgendaUser
from dialoom.slots.domain import SlotsDomain
from dialoom.slots.tracker import Tracker

class Deaf(Tracker):
    def update(self, *heard): ...

class Mean(AgendaUser):
    def react(self, said):
        reaction = super().react(said)
        reaction.reward[:] = -3
        return reaction

class Shop(SlotsDomain): ...

class Reckless(Averages):
    def act(self, observation): return observation.mask.argmin(axis=1)

class Flat(Averages):
    def values(self, observation): return np.zeros(observation.mask.shape[1])

class Forgetful(Averages):
    def arrays(self): return {}
    def restore(self, arrays): ...

class Lucky(Averages):
    def learn(self, experience, progress): self.weights = np.random.normal(size=len(self.weights))

class Sharing(Averages):
    def arrays(self): return {"weights": self.weights}
    def learn(self, experience, progress): self.weights += 1
"""


@pytest.fixture
def outside(tmp_path, monkeypatch):
    """A user's folder with the tutorial policy and other classes of their own."""
    shutil.copy(TUTORIAL / "averages.py", tmp_path)
    (tmp_path / "mine.py").write_text(PLUG_INS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("dialoom.cli.train.plot", lambda *_: None)
    yield tmp_path
    for name in ("mine", "averages"):
        sys.modules.pop(name, None)


def run(*words, status=0):
    return cli(*words, status=status).stderr if status else cli_json(*words)


def test_the_tutorial_policy_installs_trains_and_beats_chance(outside, monkeypatch):
    assert len((TUTORIAL / "averages.py").read_text().splitlines()) < 40
    shutil.copytree(TUTORIAL, "package")
    offline = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", "site", "./package"], check=True
    )
    (outside / "averages.py").unlink()
    monkeypatch.syspath_prepend(outside / "site")
    assert "averages" in run("list")[0]["policies"]
    assert run("check-policy", "averages", "lighthouse") == [{"domain": "lighthouse", "problems": []}]
    run(
        "train", "lighthouse", "--policy", "averages", "--dialogues", "600", "--set", "checks=1", "--out", "p"
    )
    learned, chance = run("evaluate", "lighthouse", "--policy", "p", "--policy", "random")
    assert learned["reward"] - learned["reward_ci95"] > chance["reward"] + chance["reward_ci95"]


def test_a_class_that_is_not_registered_loads_only_when_named(outside):
    brief = ("--dialogues", "32", "--set", "checks=1", "--set", "check_dialogues=10")
    run("train", CAFES, "--policy", "averages:Averages", *brief, "--out", "p")
    assert "averages:Averages@p" in run("evaluate", CAFES, "--policy", "p", status=2)
    named = ("--policy", "averages:Averages@p", "--policy", "averages:Averages")
    by_path, by_name = run("evaluate", CAFES, *named, "--dialogues", "50")
    assert by_path["reward"] == by_name["reward"]


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("Reckless", "mask does not allow"),
        ("Flat", "the mask's shape"),
        ("Forgetful", "differ after saving"),
        ("Lucky", "The same seed"),
        ("Sharing", "Return a copy"),
    ],
)
def test_the_checker_names_a_broken_promise(outside, name, problem):
    assert problem in " ".join(dialoom.check_policy(dialoom.load_domain("lighthouse"), f"mine:{name}"))


def test_a_tracker_and_a_simulator_plug_in(outside):
    assert run("evaluate", CAFES, "--dialogues", "50", "--tracker", "mine:Deaf")[0]["success"] < 0.5
    assert "subclass of" in run("evaluate", CAFES, "--tracker", "mine:Mean", status=2)
    (score,) = run("evaluate", CAFES, "--dialogues", "50", "--simulator", "mine:Mean")
    assert np.isclose(score["reward"], -3 * score["turns"])


def test_a_kind_plugs_in_by_entry_point_and_never_from_a_domain_file(outside):
    pizza = (EXAMPLES / "pizza.yaml").read_text()
    Path("code.yaml").write_text(pizza.replace("kind: slots", "kind: mine:Shop"))
    assert "no kind called" in run("evaluate", "code.yaml", status=2) and "mine" not in sys.modules
    (installed := Path("shop-1.dist-info")).mkdir()
    (installed / "METADATA").write_text("Name: shop\nVersion: 1\n")
    points = "[dialoom.kinds]\nshop = mine:Shop\n[dialoom.simulators]\nshop = mine:AgendaUser\n"
    (installed / "entry_points.txt").write_text(points)
    Path("shop.yaml").write_text(pizza.replace("kind: slots", "kind: shop"))
    users = (ROOT / "config" / "users" / "standard.yaml").read_text()
    Path("users.yaml").write_text(users.replace("\nslots:", "\nshop:"))
    assert run("evaluate", "shop.yaml", "--dialogues", "50", "--user", "users.yaml")[0]["success"] > 0.8
