import numpy as np
import pytest

import dialoom
from dialoom.errors import Mistakes
from dialoom.evaluation import play
from dialoom.loading import new_policy
from dialoom.rollout import Dialogues
from dialoom.trading.domain import TradingDomain
from dialoom.trading.game import OPPONENT


def scored(domain, name, games):
    return dialoom.evaluate(domain, new_policy(name, domain), games)


def lead(score):
    return score.success - score.tallies["loss"]


def test_random_play_loses_two_games_in_three(taikun):
    assert 0.66 < scored(taikun, "random", 30_000).tallies["loss"] < 0.68


def test_never_trading_is_an_even_game(taikun):
    score = scored(taikun, "passive", 30_000)
    assert score.success == pytest.approx(0.49, abs=0.01)
    assert score.tallies["draw"] == pytest.approx(0.021, abs=0.004)
    assert score.reward == pytest.approx(
        1000 * score.success + 500 * score.tallies["draw"] - 100 * score.tallies["loss"]
    )


def test_the_rules_win_more_than_they_lose(taikun):
    assert 0.11 < lead(scored(taikun, "rules", 20_000)) < 0.17


def test_one_seed_deals_every_policy_the_same_luck(taikun):
    profile = dialoom.load_profile(taikun)
    policies = (new_policy(name, taikun) for name in ("passive", "rules"))
    first, second = (play(taikun, policy, profile, 2000, np.random.default_rng(0)) for policy in policies)
    assert (first.success == second.success).mean() > 0.75


def test_no_view_changes_with_the_hidden_hand(taikun):
    def views(swap_hands):
        games = Dialogues(taikun, dialoom.load_profile(taikun), 50, np.random.default_rng(0))
        if swap_hands:
            games.users.table.hands[:, OPPONENT] = 3
        seen = games.manager.observe()
        phrases = [seen.state_phrases.ids, seen.action_phrases.ids]
        return [seen.mask, seen.features, seen.action_features, seen.states, *phrases, taikun.rules(seen)]

    for honest, tampered in zip(views(False), views(True), strict=True):
        np.testing.assert_array_equal(honest, tampered)


@pytest.mark.parametrize("user", ["clean", "standard", "env4"])
def test_hands_and_views_stay_in_range(taikun, user):
    rng = np.random.default_rng(1)
    games = Dialogues(taikun, dialoom.load_profile(taikun, user), 300, rng)
    while len(games.manager.hand):
        seen, hands = games.manager.observe(), games.users.table.hands
        assert hands.min() >= 0 and hands.max() <= 19
        np.testing.assert_array_equal(seen.counts, hands[:, 0])
        assert np.abs(seen.features).max() <= 2 and np.abs(seen.action_features).max() <= 2
        np.testing.assert_allclose(games.manager.belief.chances.sum(axis=1), 1, atol=1e-3)
        games.step(dialoom.any_allowed(seen.mask, rng))


def test_noise_makes_the_table_act_on_things_that_were_not_meant(variant, taikun):
    stubborn = variant(
        opponent={"goal": {"wheat": 4, "sheep": 5}, "temperament": {"accepts": 0, "offers": 0}}
    )

    def trades(error_rate):
        rng = np.random.default_rng(0)
        games = Dialogues(stubborn, dialoom.load_profile(stubborn, error_rate=error_rate), 500, rng)
        games.step(dialoom.any_allowed(games.manager.observe().mask, rng))
        return np.count_nonzero(games.users.traded)

    assert trades(0) == 0
    assert trades(0.3) > 40


def test_a_game_that_nobody_finishes_is_a_draw(variant):
    score = scored(variant(updates=[0], rounds=5), "passive", 20)
    assert (score.tallies["draw"], score.reward, score.turns) == (1, 500, 10)


def test_a_game_may_end_on_the_first_update(variant):
    game = variant(
        resources={"wheat": {}, "rock": {"weight": 0}},
        system={"goal": {"wheat": 2}},
        opponent={"goal": {"rock": 2}},
        updates=[1],
    )
    assert scored(game, "random", 20).success == 1
    reply = dialoom.Conversation(game, new_policy("rules", game)).last
    assert reply.status.done and reply.status.result["winner"] == "system"


def test_a_policy_is_refused_once_a_goal_changes(taikun, variant, tmp_path):
    dialoom.save_policy(new_policy("lstd", taikun), taikun, tmp_path / "old.safetensors")
    with pytest.raises(dialoom.DialoomError, match="5 wheat for the system"):
        dialoom.load_policy(variant(system={"goal": {"wheat": 5, "rock": 4}}), tmp_path / "old.safetensors")


def test_the_five_resource_starter_trains_and_plays():
    market = dialoom.load_domain(TradingDomain.starter)
    assert len(market.game.names) == 5 and not market.examine().mistakes
    policy = dialoom.train(market, "lstd", settings={"dialogues": 3000, "checks": 1})
    passive = scored(market, "passive", 4000)
    assert lead(dialoom.evaluate(market, policy, dialogues=4000)) > lead(passive) + 0.05
    chat = dialoom.Conversation(market, policy)
    assert any(chat.say("pass").status.done for _ in range(400))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"system": {"goal": {"weat": 4}}}, "'weat' is not among the resources. Did you mean 'wheat'"),
        ({"system": {"goal": {"wheat": 1}}}, "meets its goal already"),
        ({"system": {"goal": {"wheat": 25}}}, "Raise 'most'"),
        ({"resources": ["wheat", "rock", "sheep", "rock"]}, "'rock' is listed twice"),
        ({"resources": ["wheat", "rock", "sheep", "Rock"]}, "'Rock' is listed twice"),
        ({"resources": [f"thing {n}" for n in range(9)]}, "limit of 8"),
        ({"opponent": {"goal": {"sheep": 5}, "temperament": {"pays_with": ["gold"]}}}, "'gold' is not among"),
        ({"opponent": {"goal": {"sheep": 5}, "temperament": {"accepts": 2}}}, "less than or equal to 1"),
    ],
)
def test_mistakes_name_their_line_and_cause(variant, keys, message):
    with pytest.raises(Mistakes, match=message) as caught:
        variant(**keys)
    assert caught.value.mistakes[0].line


@pytest.mark.parametrize(
    ("rock", "message"),
    [
        ({"synonyms": ["sheep"]}, "stands for both"),
        ({"synonyms": ["deal"]}, "to make a move"),
        ({"synonyms": ["***"]}, "no sentence can name"),
        ({"weight": 0}, "5 rock cannot be reached"),
    ],
)
def test_examination(variant, rock, message):
    mistakes = variant(resources={"wheat": {}, "rock": rock, "sheep": {}}).examine().mistakes
    assert any(message in mistake.message for mistake in mistakes)
