"""The quick form of `dialoom experiment matrix`: every pair trains, saves, loads, scores and chats."""

from functools import cache
from statistics import mean

import pytest

import dialoom
from dialoom.conversation.standins import as_text, converse
from dialoom.documents import Document
from dialoom.experiments.schema import ExperimentFile
from dialoom.files import shipped
from dialoom.loading import new_policy

MATRIX = Document.read(shipped("config/experiments")["matrix"]).parse(ExperimentFile)
LEARNERS = [name for name in MATRIX.policies if name not in MATRIX.report.between]
# How many times shorter than the default each training is. Stories are cheap, and their rewards come late.
SHORTER = {"flights": 25, "travel": 20, "wheelchair": 25, "taikun": 25, "lighthouse": 8, "night-train": 8}


@cache
def arena(name):
    """A domain, and the rewards of chance and of the rules there."""
    domain = dialoom.load_domain(name)
    return domain, *(reward(domain, dialoom.load_policy(domain, end)) for end in MATRIX.report.between)


def reward(domain, policy):
    return dialoom.evaluate(domain, policy, 300).reward


def put_to_work(domain, name, dialogues, path):
    """Trains, saves and loads a learner, and holds a typed dialogue with it."""
    trained = dialoom.train(domain, name, {"dialogues": dialogues, "checks": 1, "check_dialogues": 1})
    dialoom.save_policy(trained, domain, path)
    loaded = dialoom.load_policy(domain, path)
    opening = domain.manager(4, trained.rng).observe()
    assert loaded.values(opening)[opening.mask] == pytest.approx(trained.values(opening)[opening.mask])
    episode = converse(domain, loaded, dialoom.load_profile(domain), 0, as_text)
    assert episode.exchanges and all(exchange.reply.text for exchange in episode.exchanges)
    return loaded


@pytest.mark.parametrize("name", LEARNERS)
def test_a_short_training_goes_most_of_the_way_from_chance_to_the_rules(name, tmp_path):
    shares = {}
    for domain, chance, rules in map(arena, MATRIX.domains):
        dialogues = new_policy(name, domain).settings.dialogues // SHORTER[domain.name]
        policy = put_to_work(domain, name, dialogues, tmp_path / "policy")
        shares[domain.name] = (reward(domain, policy) - chance) / (rules - chance)
    assert min(shares.values()) > 0.1 and mean(shares.values()) > 0.6, shares


@pytest.mark.parametrize("name", ["sarsa", "dqn", "gpsarsa"])
@pytest.mark.parametrize("domain", shipped("domains"))
def test_the_other_learners_work_everywhere_too(domain, name, tmp_path):
    put_to_work(arena(domain)[0], name, 4, tmp_path / "policy")
