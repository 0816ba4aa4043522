import pytest
from hypothesis import given
from hypothesis import strategies as st

import dialoom
from dialoom.acts import parse_acts
from dialoom.conversation.standins import as_text, score_through

REFUSALS = [
    "Don't go to the cafeteria",
    "Do not, under any circumstances, go to the cafeteria",
    "I'd rather not go to the canteen",
    "definitely not the cafeteria",
    "anywhere but the cafeteria",
    "the cafeteria is the last place I want to be",
    "cafeteria? never",
    "I can't stand the cafeteria",
    "not the library or the cafeteria",
]


class Reckless(dialoom.Policy):
    """Drives to the likeliest place at once."""

    def values(self, observation):
        return (observation.goals.verbs == 2) * (1 + observation.chances)


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        (["the libary"], "library"),
        (["CANTEEN"], "cafeteria"),
        (["from the library to the kitchen"], "kitchen"),
        (["to the kitchen from the library"], "kitchen"),
        (["I'm at the library, take me to the lab"], "robotics lab"),
        (["I can't find the toilet"], "restroom"),
        (["stop at the library"], "library"),
        (["library", "no, the kitchen"], "kitchen"),
        (["library", "yes but first the restroom"], "restroom"),
        (["library", "Is it far?"], "library"),
        (["library", "kitchen", "go back"], "library"),
        (["the library, or if not, the office"], "library"),
        (["the library, or if not, the office", "no"], "office"),
        (["the elevator, not the Gates one"], "Dreyfoos elevator"),
        (["not the Gates elevator, the other one"], "Dreyfoos elevator"),
        (["I've just been to the library, the lab now"], "robotics lab"),
        (["elevator", "the second one"], "Dreyfoos elevator"),
        (["elevator", "the west one"], "Dreyfoos elevator"),
        (["elevator", "no, the Dreyfoos elevator"], "Dreyfoos elevator"),
        (["elevator", "whichever"], "Gates elevator"),
        (["elevator", "Gates", "no, the other elevator"], "Dreyfoos elevator"),
        (["tower", "no, the other tower", "Dreyfoos"], "Dreyfoos Tower"),
        (["Gates", "tower"], "Gates Tower"),
        (["what are my options?", "the last one"], "parking lot"),
        (["not the cafeteria", "the cafeteria after all"], "cafeteria"),
    ],
)
def test_it_confirms_the_place_that_was_meant(chat, lines, place):
    assert chat(*lines).act == f'confirm(place="{place}")'
    assert chat(*lines, "yes").result == {"place": place}


@pytest.mark.parametrize("refusal", REFUSALS)
@pytest.mark.parametrize("name", ["wheelchair", "wheelchair-five"])
def test_no_policy_goes_to_a_refused_place(chat, name, refusal):
    domain = dialoom.load_domain(name)
    chat(domain=domain, policy=Reckless(domain.task, None, None))
    for line in (refusal.replace("canteen", "cafeteria"), "yes", "ok go"):
        reply = chat.conversation.say(line)
        assert "cafeteria" not in reply.act
        if reply.done:
            break


@pytest.mark.parametrize(
    "line",
    [
        *REFUSALS,
        "yes, don't go there",
        "yes do not, please",
        "I wouldn't say yes",
        "yes, no wait",
        "yes if it's open",
        "yes, in a minute",
        "not quite sure",
        "you sure?",
        "not exactly correct",
        "are you sure?",
        "is that ok",
        "should I go?",
        "go away",
        "the cafeteria is closed",
        "where is the cafeteria?",
        "I've been to the cafeteria",
        "maybe",
    ],
)
def test_only_a_yes_beyond_doubt_moves_the_chair(chat, wheelchair, line):
    assert chat("cafeteria", line, policy=Reckless(wheelchair.task, None, None)).result is None


@pytest.mark.parametrize(
    "line",
    ["yep", "ok then", "sounds good", "why not", "let's go", "I said the cafeteria", "yes, I can't wait"],
)
def test_there_are_many_ways_to_agree(chat, line):
    assert chat("cafeteria", line).result == {"place": "cafeteria"}


def test_a_refusal_is_honoured_even_if_it_is_not_the_best_guess(chat):
    chat("cafeteria")
    heard = [dialoom.Alternative("go to the cafeteria", 0.7), dialoom.Alternative("not the cafeteria", 0.3)]
    assert "cafeteria" not in chat.conversation.hear(heard).act


def test_acts_are_heard_and_odd_items_passed_over(chat):
    chat()
    reply = chat.conversation.hear([dialoom.Alternative(parse_acts('inform(place="lab",colour="red")'), 0.9)])
    assert reply.status.state == {"place": "robotics lab"}


def test_an_unknown_place_is_named_and_nothing_is_picked(chat):
    reply = chat("take me to the swimming pool")
    assert "swimming pool" in reply.text and reply.status.state == {}


def test_nonsense_draws_new_wording_then_the_options_and_a_way_out(chat):
    chat()
    replies = [chat.conversation.say("blah").text for _ in range(3)]
    assert len(set(replies)) == 3
    assert "library" not in replies[1] and "library" in replies[2] and "start over" in replies[2]


def test_controls(chat):
    assert "library" in chat("help").text
    assert chat("lab", "say that again").text == chat("lab").text
    assert chat("lab", "start over").status.state == {}
    assert chat("lab", "quit").done and chat("lab", "quit").result is None


@pytest.mark.parametrize(
    "line", ["my password is not working", "I can't remember my password", "I never got a password"]
)
def test_a_complaint_is_no_refusal(chat, written, line):
    assert chat(line, domain=written("goals: {billing: [invoice], support: [password]}")).status.state == {
        "goal": "support"
    }


def test_an_everyday_word_settles_a_choice(chat, written):
    domain = written("goals: {big cup: [cup], small cup: [cup], spoon: [], fork: []}")
    assert chat("a cup", "the small one", domain=domain).act == 'confirm(goal="small cup")'


WORDS = [
    "not",
    "no",
    "yes",
    ",",
    "the",
    "other",
    "elevator",
    "Gates",
    "cafeteria",
    "or",
    "if not",
    "first",
    "?",
]


@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=8).map(" ".join), max_size=5))
def test_the_chair_moves_only_to_what_it_has_just_asked_about(wheelchair, lines):
    conversation = dialoom.Conversation(wheelchair, Reckless(wheelchair.task, None, None))
    for line in lines:
        asked = conversation.last.act
        if result := conversation.say(line).result:
            assert asked == f'confirm(place="{result["place"]}")'


@pytest.mark.parametrize("name", ["wheelchair", "wheelchair-five"])
def test_simulated_users_get_there_through_text(name):
    domain = dialoom.load_domain(name)
    score = score_through(domain, dialoom.load_policy(domain), dialoom.load_profile(domain), 100, 0, as_text)
    assert score.success >= 0.98
