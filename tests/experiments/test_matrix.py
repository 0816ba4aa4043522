"""The quick form of `dialoom experiment matrix`: every pair trains, saves, loads, scores and chats."""

import math

import pytest

import dialoom
from dialoom.conversation.standins import as_text, converse
from dialoom.documents import Document
from dialoom.experiments.schema import ExperimentFile
from dialoom.files import shipped

MATRIX = Document.read(shipped("config/experiments")["matrix"]).parse(ExperimentFile)
LEARNERS = [name for name in MATRIX.policies if name not in MATRIX.report.between]


@pytest.fixture(scope="module", params=MATRIX.domains)
def domain(request):
    return dialoom.load_domain(request.param)


@pytest.mark.parametrize("name", LEARNERS)
def test_every_learner_works_on_every_domain(domain, name, tmp_path):
    trained = dialoom.train(domain, name, {"dialogues": 4, "checks": 1, "check_dialogues": 1})
    dialoom.save_policy(trained, domain, tmp_path / "policy")
    loaded = dialoom.load_policy(domain, tmp_path / "policy")
    score = dialoom.evaluate(domain, loaded, 2)
    assert score == dialoom.evaluate(domain, trained, 2) and math.isfinite(score.reward)
    episode = converse(domain, loaded, dialoom.load_profile(domain), 0, as_text)
    assert episode.exchanges and all(exchange.reply.text for exchange in episode.exchanges)
