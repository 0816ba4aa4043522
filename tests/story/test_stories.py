import numpy as np
import pytest

import dialoom
from dialoom.conversation.standins import as_text, score_through
from dialoom.errors import Mistakes
from dialoom.rollout import Dialogues
from dialoom.story import graph
from support import cli


def test_returns_are_exact(cellar):
    sizes = cellar.examine().sizes
    lit = (20 - 10) / 2 - 0.1
    assert sizes["best_return"] == 19.8
    assert sizes["random_return"] == pytest.approx((lit + (0.3 * lit - 0.7 * 20) - 10) / 3 - 0.1)


@pytest.mark.parametrize(("policy", "figure"), [("rules", "best_return"), ("random", "random_return")])
def test_simulation_agrees_with_the_exact_returns(shipped, policy, figure):
    score = dialoom.evaluate(shipped, dialoom.load_policy(shipped, policy), 4000)
    assert score.reward == pytest.approx(shipped.examine().sizes[figure], abs=2 * score.reward_ci95 + 1e-6)


def test_the_best_play_leaves_a_paying_loop_just_in_time(story):
    mine = story("""
        most_steps: 5
        unfinished_reward: -100
        scenes:
          mine: {text: Ore., choices: [{say: Dig, reward: 1, to: mine}, {say: Leave, to: out}]}
          out: {text: Air., reward: 2}
        """)
    assert mine.examine().sizes["best_return"] == 6
    assert dialoom.evaluate(mine, dialoom.load_policy(mine), 3).reward == 6


def test_shipped_stories_are_sound_and_every_choice_has_paraphrases(shipped):
    findings = shipped.examine()
    assert not findings.mistakes + findings.warnings
    assert findings.sizes["deterministic"] == (shipped.name == "lighthouse")
    assert findings.sizes["scenes"] >= 70 or findings.sizes["states"] >= 200
    assert all(flag.show for flag in shipped.file.flags.values())
    for scene in shipped.file.scenes.values():
        assert all(choice.paraphrases and choice.say not in choice.paraphrases for choice in scene.choices)


@pytest.mark.parametrize("user", ["clean", "paraphrased"])
def test_a_player_who_types_the_best_route_wins(shipped, user):
    rules, profile = dialoom.load_policy(shipped), dialoom.load_profile(shipped, user)
    assert score_through(shipped, rules, profile, 5, 0, as_text).success == 1


def opening(domain, user, games=50):
    profile = dialoom.load_profile(domain, user)
    return Dialogues(domain, profile, games, np.random.default_rng(0))


@pytest.mark.parametrize(
    ("user", "shown"), [(None, "Take the lamp and go down"), ("paraphrased", "Grab the light and descend")]
)
def test_paraphrases_are_shown_only_when_asked_for(cellar, user, shown):
    seen = opening(cellar, user).manager.observe()
    texts = {name for game in range(50) for name in seen.action_names(game)}
    assert texts == {shown, "Feel your way down in the dark", "Go back to bed"}


def test_a_policy_cannot_see_a_flag_that_the_page_hides(story):
    cups = story("""
        flags: [left]
        scenes:
          stall: {text: Cups., choices: [{say: Play, to: {heads: 1, tails: 1}}]}
          heads: {text: A blur., set: left, choices: [{say: Wait, to: table}]}
          tails: {text: A blur., choices: [{say: Wait, to: table}]}
          table: {text: Choose., choices: [{say: Left, to: [{if: left, to: won}, lost]}]}
          won: {text: A pea., reward: 1}
          lost: {text: No pea.}
        """)
    games = opening(cups, None)
    for _ in range(2):
        games.step(np.zeros(50, int))
    seen = games.manager.observe()
    for view in (seen.features, seen.action_features, seen.states, seen.state_phrases.ids):
        assert (view == view[0]).all()
    assert 0 < games.step(np.zeros(50, int)).success.sum() < 50


def test_one_run_finds_dead_links_traps_and_unreachable_scenes(story):
    with pytest.raises(Mistakes) as found:
        story("""
            scenes:
              hall: {text: Doors., choices: [{say: Left, to: gardn}, {say: Right, to: pit}]}
              pit: {text: Deep., choices: [{say: Shout, to: pit}]}
              garden: {text: Roses.}
            """)
    assert [(mistake.line, mistake.message) for mistake in found.value.mistakes] == [
        (3, "dead link: there is no scene called 'gardn'. Did you mean 'garden'?"),
        (4, "trap: no ending can be reached from 'pit'. Add a way out."),
        (5, "unreachable: no play leads to the scene 'garden'."),
    ]


def test_a_trap_that_depends_on_a_flag_says_when(story):
    (trap,) = (
        story("""
        flags: [key]
        scenes:
          hall: {text: A key., choices: [{say: Take it, set: key, to: cell}, {say: Leave it, to: cell}]}
          cell: {text: Locked., choices: [{say: Unlock, if: key, to: out}]}
          out: {text: Free.}
        """)
        .examine()
        .mistakes
    )
    assert "'cell' is open when not key" in trap.message


def test_too_many_scenes_or_states_are_refused(story, monkeypatch):
    with pytest.raises(Mistakes, match=r"20,?000"):
        story("\nscenes:\n" + "".join(f"  s{n}: {{}}\n" for n in range(20_001)))
    monkeypatch.setattr(graph, "MOST_STATES", 1000)
    with pytest.raises(Mistakes, match="limit of 1,000 states"):
        story("""
            counters: {n: {most: 1000000}}
            scenes: {a: {text: Sheep., choices: [{say: Count, set: n += 1}]}}
            """)


def test_a_new_story_passes_its_check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("new", "tale", "--kind", "story")
    assert "no mistakes and no warnings" in cli("check", "tale.yaml").output


def test_an_ending_may_be_bare_text_but_a_choice_may_not(story):
    assert story("\nscenes: {a: {text: Hi., choices: {say: Go, to: b}}, b: Bye.}").file.scenes["b"].text
    with pytest.raises(Mistakes, match="say: Go, to: garden"):
        story("\nscenes: {a: {text: Hi., choices: [Go]}}")
