import pytest

import dialoom

HOUSE = """
    style: STYLE
    flags: {lamp: You hold a lamp.}
    counters: {coins: {start: 2, show: "{coins} coins."}}
    scenes:
      hall:
        text: A lamp hangs by the stairs.
        choices:
          - {say: lamp, if: not lamp, set: "lamp, coins -= 1", reply: Taken., also: [take lamp]}
          - {say: Go up the stairs, to: attic}
          - {say: Go down the stairs, to: vault}
          - {say: Go back, to: road}
      attic: {text: Dust., reward: 1}
      vault: {text: Bones., reward: -1}
      road: {text: Mud.}
    """


def chat(domain, policy="rules"):
    return dialoom.Conversation(domain, dialoom.load_policy(domain, policy))


@pytest.fixture
def house(story):
    return lambda style="choice": chat(story(HOUSE.replace("STYLE", style)))


@pytest.mark.parametrize(
    ("line", "scene"),
    [
        ("1", "lit"),
        ("the first one", "lit"),
        ("number three please", "flood"),
        ("the last one", "flood"),
        ("TAKE THE LAMP AND GO DOWN!", "lit"),
        ("grab the light and descend", "lit"),
        ("I'll grab the lantern", "lit"),
        ("take the lammp", "lit"),
        ("back to bed I think", "flood"),
        ("take the lamp... no, wait, back to bed", "flood"),
        ("3, I mean 1", "lit"),
        ("pick up lamp", "lit"),
        ("don't go down, go to bed", "flood"),
        ("whatever", "lit"),
    ],
)
def test_a_move_by_number_or_in_your_own_words(cellar, line, scene):
    assert chat(cellar).say(line).status.state["scene"] == scene


@pytest.mark.parametrize(
    "line",
    [
        "don't take the lamp",
        "where is the lamp?",
        "sell the lamp",
        "7",
        "0",
        "eat the moon",
        "",
        "🙂\0",
        "help",
        "x " * 500_000,
    ],
    ids=lambda line: ascii(line[:20]),
)
def test_a_line_that_is_no_move_costs_nothing(cellar, line):
    reply = chat(cellar).say(line)
    assert reply.text
    assert reply.status.extras["steps"] == 0


def test_a_line_that_fits_two_choices_is_asked_about(house):
    talk = house()
    assert talk.say("use the stairs").text.endswith("2. Go up the stairs\n3. Go down the stairs")
    assert talk.say("down").result["scene"] == "vault"


YARD = """
    scenes:
      yard:
        text: A well, and two doors.
        choices:
          - {say: Take the rope, to: rope}
          - {say: Climb down the well, to: well}
          - {say: Open the red door, to: red}
          - {say: Open the blue door, to: blue}
          - {say: Throw a coin into the well, to: coin}
      rope: {text: Rope.}
      well: {text: Wet.}
      red: {text: Red.}
      blue: {text: Blue.}
      coin: {text: Plop.}
    """


@pytest.mark.parametrize(
    ("lines", "scene"),
    [
        (["go down the well"], "well"),
        (["the middle one"], "red"),
        (["not the first, the fourth"], "blue"),
        (["blue door, or if not, the red one"], "blue"),
        (["what about the blue door"], "blue"),
        (["open the door", "the first one"], "red"),
        (["open the door", "the latter"], "blue"),
        (["open the door", "1"], "rope"),
        (["open the door", "not red", "yes"], "blue"),
        (["open the door", "either", "yes"], "red"),
        (["kick the red door", "no, the rope"], "rope"),
        (["kick the red door"], "yard"),
        (["look at the red door"], "yard"),
        (["forget the red door"], "yard"),
        (["red door? no thanks"], "yard"),
        (["should I open the red door?"], "yard"),
        (["throw the rope into the well"], "yard"),
        (["no rope"], "yard"),
        (["kick the red door", "are you sure?"], "yard"),
        (["kick the red door", "yeah nah"], "yard"),
        (["kick the red door", "sure, why not"], "red"),
        (["no red door for me"], "yard"),
        (["no take the rope"], "rope"),
        (["anything but 3"], "yard"),
        (["what is behind the red door?", "yes"], "yard"),
    ],
)
def test_only_the_move_that_was_meant_is_made(story, lines, scene):
    talk = chat(story(YARD))
    assert [talk.say(line) for line in lines][-1].status.state["scene"] == scene


@pytest.mark.parametrize(
    ("line", "scene"),
    [
        ("go right", "b"),
        ("turn right", "b"),
        ("take the left", "a"),
        ("all right, left", "a"),
        ("go south", "fork"),
    ],
)
def test_links_of_one_word(story, line, scene):
    fork = """
        scenes:
          fork: {text: A fork., choices: [{say: left, to: a}, {say: right, to: b}, {say: go east, to: b}]}
          a: {text: A.}
          b: {text: B.}
        """
    reply = chat(story(fork)).say(line)
    assert reply.status.state["scene"] == scene
    assert "Do you mean" not in reply.text


@pytest.mark.parametrize("line", ["help", "thanks", "score", "go back"])
def test_a_line_after_the_end_says_that_a_new_game_has_begun(story, line):
    talk = chat(story(YARD))
    assert "a new one" not in talk.say("help").text
    assert talk.say("1").done
    assert "a new one has begun" in talk.say(line).text


def test_nonsense_is_answered_in_three_ways_and_then_with_a_way_out(cellar):
    talk = chat(cellar)
    replies = [talk.say("blah").text for _ in range(3)]
    assert len(set(replies)) == 3
    assert "quit" in replies[2]
    assert "1. Take the lamp" in replies[2]


@pytest.mark.parametrize("policy", ["rules", "random"])
def test_the_controls(cellar, policy):
    talk = chat(cellar, policy)
    opening, lit = talk.last, talk.say("1")
    assert talk.say("say that again") == lit
    assert "Turn the stopcock" in talk.say("what are my options?").text
    assert talk.say("start over").text == opening.text
    talk.say("1")
    assert talk.say("go back").status == opening.status
    assert talk.say("quit").done


def test_a_choice_comes_before_a_control_with_the_same_words(house):
    assert house().say("go back").result["scene"] == "road"


def test_a_parser_story_hides_its_commands_and_tracks_what_is_carried(house):
    talk = house("parser")
    assert "Go up" not in talk.last.text
    reply = talk.say("get lamp")
    assert reply.text.startswith("Taken.")
    assert reply.status.state == {"lamp": True, "coins": 1, "scene": "hall"}
    assert talk.say("i").text == "You hold a lamp. 1 coins."
    assert talk.say("u").result["scene"] == "attic"


def test_a_question_is_answered_with_what_the_story_shows(house):
    assert "tells you.\n2 coins." in house().say("how much money do I have").text


def test_hypertext_marks_links_in_the_text(house):
    assert house("hypertext").last.text.startswith("A lamp [1] hangs")


def test_watching_the_agent_and_taking_its_hint(cellar):
    assert chat(cellar).say("watch").result["score"] == 19.8
    talk = chat(cellar)
    assert "Take the lamp" in talk.say("hint").text
    assert talk.say("yes").status.state["scene"] == "lit"


def test_why_values_each_choice_and_your_own_words(cellar):
    values = dict(chat(cellar).why("back to bed"))
    assert values["Take the lamp and go down"] == pytest.approx(19.8)
    assert values["back to bed (your words)"] == values["Go back to bed"] == pytest.approx(-10.1)


def test_a_light_verb_does_not_rival_the_thing_that_is_named(story):
    shop = """
        scenes:
          shop:
            text: Ice and medals.
            choices:
              - {say: Buy the ice, to: out}
              - {say: Buy a medal, to: out, also: [Get a charm]}
              - {say: Save your money, to: out}
          out: {text: Out.}
        """
    assert "medal" not in chat(story(shop)).say("get some ice").text
    assert not chat(story(shop)).say("help her").done
