import numpy as np

import dialoom


def test_sarsa_beats_the_adversary():
    taikun = dialoom.load_domain("taikun")
    policy = dialoom.train(taikun, "sarsa", settings={"dialogues": 10_000, "checks": 1})
    score = dialoom.evaluate(taikun, policy, dialogues=8000)
    assert score.success - score.tallies["loss"] > 0.05


def test_it_values_the_policy_that_it_follows():
    taikun = dialoom.load_domain("taikun")

    def typical_value(name, **changes):
        settings = {"dialogues": 3000, "checks": 1, "check_dialogues": 1, "epsilon": 1, "space": "full"}
        arrays = dialoom.train(taikun, name, settings=settings | changes).arrays()
        return np.average(arrays["q"], weights=arrays["visits"])

    assert 200 < typical_value("sarsa", trace=1) < 330  # random play earns about 250
    assert typical_value("qlearning") > 400
