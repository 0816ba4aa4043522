import pytest
from hypothesis import given
from hypothesis import strategies as st

import dialoom
from dialoom.acts import format_acts, parse_acts
from dialoom.conversation import Alternative, Tracking
from dialoom.conversation.standins import as_heard, as_text, converse, dialogue_seeds
from dialoom.loading import new_policy
from dialoom.trading.understanding import Context

ROCK_FOR_SHEEP = "offer(give=rock,get=sheep)"


def read(domain, line, question=None):
    readings = domain.understanding.read(line, Context(question or {}, {}))
    return format_acts(readings[0].acts if readings else ()).replace('"', "")


@pytest.mark.parametrize(
    "line",
    [
        "rock for sheep",
        "ROCK 4 SHEEEP",
        "I'll take a sheep for a rock",
        "take my rock for a sheep",
        "would you trade a sheep for my rock",
        "do you want a rock? i need sheep",
        "why not a rock for a sheep",
        "a stone for some wool, deal?",
        "you give me sheep i give you rock",
        "sheep please, I'll pay a rock",
        "rock for wheat, I mean sheep",
        "one rock in exchange for one sheep",
        "anyone got sheep? paying rock",
        "hand me a sheep for a rock",
        "sheep for me, rock for you",
        "want a rock for a sheep?",
        "I don't need rock, I need sheep",
        "give rock take sheep",
        "I'd prefer to trade rock for sheep",
        "I'd rather swap a rock for a sheep",
    ],
)
def test_each_resource_gets_its_role(taikun, line):
    assert read(taikun, line) == ROCK_FOR_SHEEP


@pytest.mark.parametrize(
    ("line", "acts"),
    [
        ("two rocks? no. I'll give you a sheep for a wheat", "reject()|offer(give=sheep,get=wheat)"),
        ("deal", "accept()"),
        ("rock for wheat? sure", "accept()"),
        ("no deal", "reject()"),
        ("I don't accept", "reject()"),
        ("I don't have any wheat", "reject()"),
        ("no, I need the wheat", "reject()"),
        ("ok but only for sheep", "offer(give=wheat,get=sheep)"),
        ("ok, how about a rock for a sheep", ROCK_FOR_SHEEP),
        ("yes. and a rock for a sheep?", f"accept()|{ROCK_FOR_SHEEP}"),
        ("what a terrible deal", "reject()"),
        ("how about a sheep instead of wheat?", "reject()|offer(give=sheep,get=rock)"),
        ("No. Rock for wheat?", "reject()|offer(give=rock,get=wheat)"),
        ("I'll take the rock", "offer(give=wheat,get=rock)"),
        ("wait, what do I need?", "request(goal)"),
        ("how many sheep do I have", "request(hand)"),
        ("I don't know", "null()"),
        ("I give up", "bye()"),
        ("I'd rather keep my wheat", "reject()"),
        ("two rocks and it's a deal", "offer(give=wheat,get=rock,count=2)"),
        ("is that a good deal?", "request(advice)"),
        ("what if I say no?", "null()"),
        ("I don't see why not", "accept()"),
        ("accpet", "accept()"),
        ("I dont care", "accept()"),
        ("yes if you add a rock", "request(terms)"),
        ("ok but two", "request(terms)"),
        ("I'd accept if I could", "request(terms)"),
        ("great, another rock I don't need", "request(terms)"),
        ("I'd prefer sheep to rock", "reject()|offer(get=sheep)"),
        ("are you sure?", "request(terms)"),
        ("that seems reasonable", "accept()"),
        ("remind me what I'm holding", "request(hand)"),
        ("if you insist", "accept()"),
        ("not a bad deal", "accept()"),
        ("no, the other way round", "offer(give=rock,get=wheat)"),
        ("I'd want sheep for that", "offer(give=wheat,get=sheep)"),
        ("I'll accept a sheep for a rock", ROCK_FOR_SHEEP),
        ("rock for sheep, take it or leave it", ROCK_FOR_SHEEP),
    ],
)
def test_answers_to_an_offer_of_rock_for_wheat(taikun, line, acts):
    assert read(taikun, line, {"give": "wheat", "get": "rock"}) == acts


@pytest.mark.parametrize(
    ("line", "acts"),
    [
        ("what would you give me for a rock?", "offer(give=rock)"),
        ("what do you want for a sheep?", "offer(get=sheep)"),
        ("I need wheat and sheep", "offer(get=wheat,get=sheep)"),
        ("anything but wheat for a sheep", "request(example)"),
        ("why did you say no?", "request(reason)"),
        ("what do you think I have", "request(belief)"),
        ("whatever", "pass()"),
        ("don't pass", "null()"),
        ("I won't give you a sheep for a wheat", "request(example)"),
        ("I'll keep what I have", "pass()"),
    ],
)
def test_lines_on_the_persons_own_turn(taikun, line, acts):
    assert read(taikun, line) == acts


def test_resources_may_be_plural_uncounted_or_long(variant):
    game = variant(
        resources=["cherries", "olive oil", "gold", "gold coin"],
        updates=[0],
        system={"goal": {"cherries": 3, "gold": 2}},
        opponent={"goal": {"olive oil": 2, "gold coin": 2}},
    )
    opening = dialoom.Conversation(game, new_policy("passive", game)).last.text
    assert all(
        said in opening for said in ("2 olive oil and 2 gold coins", "3 cherries and 2 gold", "1 cherry")
    )
    assert read(game, "a cherry for some oil") == "offer(give=cherries,get=olive oil)"
    assert read(game, "gold for a coin") == "offer(give=gold,get=gold coin)"


class Keen(dialoom.Policy):
    """Takes the last allowed action, so it always trades."""

    def values(self, observation):
        return observation.mask.cumsum(axis=1)


@pytest.fixture
def still(variant):
    """No luck. The person holds 2 rocks and 4 sheep, and the system 1 wheat and 2 sheep."""
    return variant(
        updates=[0],
        system={"goal": {"rock": 2}, "hand": {"wheat": 1, "sheep": 2}},
        opponent={"goal": {"sheep": 5}, "hand": {"rock": 2, "sheep": 4}},
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("a wheat for a sheep", "You have no wheat"),
        ("two rocks for a sheep", "one piece for one piece"),
        ("a rock for a sheep and a wheat", "one piece for one piece"),
        ("a rock for a rock", "would change nothing"),
        ("a rock for gold", "There is no gold"),
        ("deal", "no offer to accept"),
    ],
)
def test_an_impossible_trade_is_explained_and_costs_no_turn(still, line, reason):
    reply = dialoom.Conversation(still, new_policy("passive", still)).say(line)
    assert reason in reply.text
    assert (reply.status.state, reply.status.extras["round"]) == ({"wheat": 0, "rock": 2, "sheep": 4}, 1)


def test_the_system_says_when_it_lacks_the_goods(still):
    assert (
        "I have no rocks"
        in dialoom.Conversation(still, new_policy("passive", still)).say("sheep for rock").text
    )


def test_a_deal_moves_the_goods_and_may_end_the_game(still):
    chat = dialoom.Conversation(still, Keen(still.task, None, None))
    assert "You hold 2 rocks and 4 sheep" in chat.last.text and "You win with 5 sheep" in chat.last.text
    assert chat.last.act.endswith('offer(give="sheep",get="rock")')
    reply = chat.say("deal")
    assert reply.status.done and reply.status.result == {
        "winner": "person",
        "person": {"wheat": 0, "rock": 1, "sheep": 5},
        "system": {"wheat": 1, "rock": 1, "sheep": 1},
    }


def test_a_counter_offer_turns_the_system_down(still):
    chat = dialoom.Conversation(still, Keen(still.task, None, None))
    reply = chat.say("I'd rather have a wheat for a rock")
    assert reply.status.state == {"wheat": 1, "rock": 1, "sheep": 4}
    assert reply.status.belief["wheat"] == {"1": 1}
    assert chat.undo().status.state == {"wheat": 0, "rock": 2, "sheep": 4}


def test_a_counter_offer_gets_one_answer_which_names_the_trade(still):
    class Proposing(Keen):
        def values(self, observation):
            return super().values(observation) * (-1 if self.asked else 1)

    policy = Proposing(still.task, None, None)
    policy.asked = False
    chat = dialoom.Conversation(still, policy)
    policy.asked = True
    answer = chat.say("no, a rock for a wheat").text.split("Round")[0]
    assert "1 wheat" in answer and "1 rock" in answer and answer.count(".") == 1


def test_an_offer_that_is_taken_back_is_not_made(still):
    chat = dialoom.Conversation(still, Keen(still.task, None, None))
    chat.say("no")
    assert chat.say("rock for wheat? actually no").status.state["wheat"] == 0


def test_too_many_pieces_lead_to_an_offer_of_one(still):
    chat = dialoom.Conversation(still, Keen(still.task, None, None))
    chat.say("no")
    assert chat.say("two rocks for a wheat").status.state["wheat"] == 0
    assert chat.say("fine, just one then").status.state == {"wheat": 1, "rock": 1, "sheep": 4}


def test_half_an_offer_is_completed_by_a_short_answer(still):
    chat = dialoom.Conversation(still, Keen(still.task, None, None))
    chat.say("no")
    assert chat.say("I need wheat").act == "request(give)"
    assert chat.say("a rock").status.state["wheat"] == 1


def test_a_doubtful_offer_is_read_back(still):
    chat = dialoom.Conversation(still, Keen(still.task, None, None))
    chat.say("no")
    reply = chat.hear([Alternative(parse_acts("offer(give=rock,get=wheat)"), 0.5)])
    assert reply.act.startswith("confirm") and reply.status.state["wheat"] == 0
    assert chat.say("yes").status.state["wheat"] == 1


def test_nonsense_gets_three_different_replies(taikun):
    chat = dialoom.Conversation(taikun, new_policy("rules", taikun))
    replies = [chat.say("blah").text for _ in range(3)]
    assert len(set(replies)) == 3 and "quit" in replies[2]


def test_text_plays_exactly_as_acts_do(taikun):
    profile = dialoom.load_profile(taikun)
    for seed in dialogue_seeds(0, 12):
        typed, heard = (
            converse(taikun, Keen(taikun.task, None, None), profile, seed, channel)
            for channel in (as_text, as_heard)
        )
        assert [e.reply.act for e in typed.exchanges] == [e.reply.act for e in heard.exchanges]
        assert typed.exchanges[-1].reply.status.done and typed.reward == heard.reward


def test_a_log_replays_to_the_hands_and_beliefs_of_the_game(taikun):
    chat = dialoom.Conversation(taikun, Keen(taikun.task, None, None), seed=3)
    tracking = Tracking(taikun)
    for line in ("deal", "pass", "no, wheat for sheep", "no", "sheep for rock", "no", "pass"):
        said = chat.last
        for _ in range(2):  # after `help`, a log repeats the system's acts
            tracked = tracking.hear([Alternative("help")], parse_acts(said.act))
            assert (tracked.state, tracked.belief) == (said.status.state, said.status.belief)
        tracking.hear([Alternative(line)])
        chat.say(line)
    assert tracked.extras["round"] > 2


WORDS = (
    "rock sheep wheat gold for my your no yes not deal pass two 0 I mean give me instead and ? . , \x00 🙂"
)


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join), max_size=5))
def test_no_line_breaks_the_game(taikun, lines):
    chat = dialoom.Conversation(taikun, Keen(taikun.task, None, None))
    for line in lines:
        reply = chat.say(line)
        assert reply.text and "{" not in reply.text and min(reply.status.state.values()) >= 0


@pytest.mark.parametrize(
    "act", ["offer()", "offer(give)", 'offer(get="x")', "inform(a=b)", "unknown()", "request(x)"]
)
def test_odd_acts_change_nothing(taikun, act):
    chat = dialoom.Conversation(taikun, new_policy("rules", taikun))
    before = chat.last.status
    assert chat.hear([Alternative(parse_acts(act))]).status == before
