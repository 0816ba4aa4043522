import numpy as np
import pytest

import dialoom
from dialoom.contracts.flat import expected
from dialoom.intent.moves import Heard
from dialoom.rollout import Dialogues, roll_out


def test_the_rules_get_there(wheelchair):
    assert dialoom.evaluate(wheelchair, dialoom.load_policy(wheelchair)).success >= 0.95


def test_the_belief_follows_bayes_rule(written):
    domain = written("goals: {a: [x], b: [x], c: []}\nexpert: {heard_after_ask: 0.8, vague: 0.5}")
    manager = domain.manager(1, None)
    manager.hear(Heard(np.array([[3]]), np.ones((1, 1))))  # the shared word, one of six signals
    shared, stray = 0.8 * 0.5 + 0.04 * 0.5, 0.04
    assert manager.belief[0] == pytest.approx(np.array([shared, shared, stray]) / (2 * shared + stray))


def test_the_belief_is_calibrated_when_the_expert_is_right(written):
    domain = written(
        "goals: {a: [x], b: [x, y], c: [y], d: []}\nexpert: {heard_after_ask: 0.6, keeps_goal: 0.9}"
    )
    dialogues = Dialogues(domain, dialoom.load_profile(domain), 20_000, np.random.default_rng(0))
    for action in (1, 0, 2):  # confirm, ask, confirm the runner-up
        dialogues.step(np.full(20_000, action))
    belief = dialogues.manager.belief
    assert (belief.argmax(axis=1) == dialogues.users.goal).mean() == pytest.approx(
        belief.max(axis=1).mean(), abs=0.01
    )


def test_every_action_of_the_planners_model_has_a_whole_distribution_of_outcomes(wheelchair):
    model = wheelchair.task.model
    priors = model.priors()
    pomdp = model.pomdp(expected(priors.counts), priors.rewards)
    totals = np.zeros(pomdp.rewards.shape)
    np.add.at(totals, pomdp.causes, pomdp.outcomes)
    assert np.allclose(totals, 1) and np.allclose(pomdp.transitions[0].sum(axis=1), 1)


def test_the_hidden_user_is_recovered_from_dialogues_alone(wheelchair):
    model, rules = wheelchair.task.model, dialoom.load_policy(wheelchair)
    profile, rng = dialoom.load_profile(wheelchair), np.random.default_rng(0)
    _, experience = roll_out(wheelchair, profile, rules.act, 4000, rng, record=True)
    chances = expected(model.priors().counts)
    for _ in range(5):
        chances = expected(model.evidence(experience, chances).counts)
    truth = {"keeps_goal": 0.97, "heard_after_ask": 0.75, "heard_after_confirm": 0.92, "vague": 0.6}
    assert {name: chances[name][0] for name in truth} == pytest.approx(truth, abs=0.02)
    assert wheelchair.goals.names[chances["goals"].argmax()] == "office"


@pytest.mark.parametrize(
    "text",
    ["goals: [tea, coffee]", "goals:\n  tea:\n  coffee: espresso", "goals: {tea: {}, coffee: [latte]}"],
)
def test_goals_are_all_that_a_file_needs(chat, written, text):
    assert chat("some tea please", "yes", domain=written(text)).result == {"goal": "tea"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("goals: [tea]", "at least 2"),
        ("goals: [tea, coffee, tea]", "twice"),
        ("goals: [tea, The Tea]", "sound the same"),
        ("goals:\n  tea: chai, cuppa\n  coffee:", "[chai, cuppa]"),
        (
            "goals: [tea, coffee]\nuser: {goals: {cofee: 2}}",
            "own.yaml:3: 'cofee' is no goal. Did you mean 'coffee'?",
        ),
        ("goals: [tea, coffee]\nsay: {confirm: 'So, {gaol}?'}", "Did you mean 'goal'?"),
        ("goals: [tea, coffee]\nexpert: {rewards: {wrong: 50}}", "such as -50"),
        ("goals: [tea, coffee]\nexpert: {heard_after_ask: 85}", "such as 0.85"),
        ("goals: [tea, coffee]\nexpert: {heard_after_ask: 85%}", "such as 0.85"),
    ],
)
def test_a_mistake_is_explained(written, text, message):
    with pytest.raises(dialoom.DialoomError) as raised:
        written(text)
    assert message in str(raised.value)
