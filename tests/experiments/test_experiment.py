import csv
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.documents import Document
from dialoom.experiments.schema import ExperimentFile
from dialoom.experiments.statistics import Estimate, welch
from dialoom.files import shipped
from support import cli

SMALL = """
domains: [cafes.yaml]
policies:
  random:
  rules:
  =table|one: {policy: qlearning, set: {dialogues: 60}}
users:
  noisy: {profile: env3, test: [env1, env6]}
seeds: 2
set: {checks: 2, check_dialogues: 20}
test_dialogues: 60
report: {baseline: random, between: [random, rules], reach: {success: 0.5}, curves: []}
"""
FAULTY = """
import os, pathlib, time
from dialoom.policies.random import Random

class Raises(Random):
    def act(self, observation): raise ValueError("no idea")

class Dies(Random):
    def act(self, observation): os._exit(9)

class Waits(Random):
    def act(self, observation):
        while not pathlib.Path("go").exists():
            pathlib.Path("waiting").touch()
            time.sleep(0.05)
        return super().act(observation)
"""


@pytest.fixture(autouse=True)
def folder(among_examples, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    Path("small.yaml").write_text(SMALL)
    Path("faulty.py").write_text(FAULTY)
    sys.modules.pop("faulty", None)


def experiment(*words, status=0):
    return cli("experiment", "--jobs", 1, *words, status=status)


def results(folder):
    with Path(folder, "results.csv").open(encoding="utf-8") as file:
        return [row | {"seconds": ""} for row in csv.DictReader(file)]


def test_the_report_has_tables_comparisons_and_curves():
    Path("small.yaml").write_text(SMALL.replace("curves: []", "curves: reward"))
    rows = [json.loads(line) for line in experiment("small.yaml", "--json").stdout.splitlines()]
    assert [row["user"] for row in rows] == ["noisy → env1"] * 3 + ["noisy → env6"] * 3
    chance, rules, learned = rows[3:]
    assert (chance["share"], rules["share"]) == (0, 1) and rules["p"] < 0.05 and "p" not in chance
    assert learned["dialogues"] == 60 and learned["dialogues_to_success"] == 30
    assert {row["policy"] for row in results("results/small")} == {"random", "rules", "'=table|one"}
    page = Path("results/small/results.md").read_text(encoding="utf-8")
    assert "| =table\\|one | 2 |" in page and "±" in page
    assert Path("results/small/curves-reward-seconds.png").read_bytes().startswith(b"\x89PNG")


def test_only_runs_that_an_edit_affects_are_done_again():
    Path("small.yaml").write_text(brief := SMALL.replace(", env6", "").replace("seeds: 2", "seeds: 1"))
    experiment("small.yaml", "--only", "rules")
    assert "1 of 3 runs were finished" in experiment("small.yaml").stderr
    Path("small.yaml").write_text(brief.replace("dialogues: 60}", "dialogues: 4}"))
    assert "2 of 3 runs were finished" in experiment("small.yaml").stderr
    Path("cafes.csv").write_text("".join(Path("cafes.csv").read_text().splitlines(keepends=True)[:-1]))
    assert "were finished" not in experiment("small.yaml", "--only", "rules").stderr


def test_a_policy_whose_code_has_changed_is_run_again():
    Path("own.yaml").write_text("domains: cellar.yaml\npolicies: [rules, faulty:Waits]\nseeds: 1")
    Path("go").touch()
    experiment("own.yaml")
    Path("faulty.py").write_text(f"{FAULTY}# improved")
    assert "1 of 2 runs were finished" in experiment("own.yaml").stderr


def test_so_is_one_whose_package_has_changed():
    Path("parcel").mkdir()
    Path("parcel/__init__.py").write_text(FAULTY)
    Path("own.yaml").write_text("domains: cellar.yaml\npolicies: [rules, parcel:Waits]\nseeds: 1")
    Path("go").touch()
    experiment("own.yaml")
    Path("parcel/memory.py").write_text("# improved")
    assert "1 of 2 runs were finished" in experiment("own.yaml").stderr


def test_a_user_may_be_for_some_domains_only():
    users = "{env3: {domains: cafes.yaml}, own: {profile: null, domains: cellar.yaml}}"
    Path("own.yaml").write_text(f"domains: [cafes.yaml, cellar.yaml]\npolicies: rules\nusers: {users}")
    experiment("own.yaml", "--seeds", "1", "--test-dialogues", "5")
    pairs = [(row["domain"], row["user"]) for row in results("results/own")]
    assert pairs == [("cafes.yaml", "env3"), ("cellar.yaml", "own")]


def test_a_killed_experiment_resumes(monkeypatch):
    Path("slow.yaml").write_text("domains: cafes.yaml\npolicies: [rules, faulty:Waits]\nseeds: 1")
    with subprocess.Popen(
        [sys.executable, "-m", "dialoom", "experiment", "slow.yaml", "--jobs", "1"]
    ) as child:
        while not Path("waiting").exists() and child.poll() is None:
            time.sleep(0.05)
        child.kill()
    Path("go").touch()
    assert "1 of 2 runs were finished" in experiment("slow.yaml").stderr
    assert len(results("results/slow")) == 2


def test_failing_runs_leave_the_others_as_they_would_be():
    experiment("small.yaml", "--seeds", "1", "--out", "alone")
    Path("small.yaml").write_text(SMALL.replace("  rules:", "  faulty:Raises:\n  faulty:Dies:\n  rules:"))
    assert "2 of 5 runs failed" in experiment("small.yaml", "--seeds", "1", "--jobs", "2", status=1).stderr
    rows = results("results/small")
    errors = [error for row in rows if (error := row.pop("error"))]
    assert errors == ["ValueError: no idea", "Its process died with status 9."]
    assert [row for row in rows if row["reward"]] == results("alone")


def test_a_dask_cluster_gives_identical_results():
    distributed = pytest.importorskip("distributed")
    experiment("small.yaml", "--seeds", "1", "--out", "here")
    local = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster:
        experiment("small.yaml", "--seeds", "1", "--out", "there", "--dask", cluster.scheduler_address)
    assert results("there") == results("here")


def test_every_mistake_is_found_before_any_run():
    wrong = SMALL.replace("baseline: random", "baseline: rndom").replace("env6", "env66")
    Path("small.yaml").write_text(wrong.replace("{dialogues: 60}", "{dialoges: 60}"))
    said = experiment("small.yaml", status=2).stderr.splitlines()
    assert [line.split(":")[1] for line in said] == ["6", "8", "12"]
    assert all("Did you mean" in line for line in said) and not Path("results").exists()


def test_a_users_own_results_are_not_replaced():
    Path("results.csv").write_text("mine")
    assert "in the way" in experiment("small.yaml", "--out", ".", status=2).stderr
    assert Path("results.csv").read_text() == "mine"


@pytest.mark.parametrize("name", shipped("config/experiments"))
def test_shipped_experiments_are_well_formed(name):
    assert Document.read(shipped("config/experiments")[name]).parse(ExperimentFile).about


samples = st.lists(st.integers(-50, 50), min_size=2, max_size=9, unique=True)


@given(samples, samples)
def test_intervals_and_the_test_agree_with_scipy(one, other):
    from scipy import stats

    estimate = Estimate.over_seeds(one)
    assert estimate.mean + estimate.margin == pytest.approx(
        stats.ttest_1samp(one, 0).confidence_interval().high
    )
    expected = stats.ttest_ind(one, other, equal_var=False).pvalue
    assert welch(estimate, Estimate.over_seeds(other)) == pytest.approx(expected)
