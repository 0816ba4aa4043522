from concurrent.futures import ThreadPoolExecutor

import pytest

import dialoom
from dialoom.intent.talk.memory import Memory, Trip
from support import cli

TRIP = ("Take me to the elevator", "the Gates elevator please", "yes")


def run(*lines, words=("--as", "Ada")):
    return cli("chat", "wheelchair", *words, lines=lines).stdout


@pytest.mark.parametrize("name", ["rules", "pomdp"])
def test_after_a_few_trips_the_elevator_needs_no_question(chat, wheelchair, name):
    quickly = {"dialogues": 20, "checks": 1, "check_dialogues": 1}
    policy = dialoom.train(wheelchair, name, quickly) if name == "pomdp" else name
    assert chat(TRIP[0], policy=policy, person="Ada").act.startswith("select")
    for _ in range(3):
        chat(*TRIP, person="Ada")
    assert chat(TRIP[0], policy=policy, person="ada").act == 'confirm(place="Gates elevator")'
    assert chat(TRIP[0], policy=policy, person="Ben").act.startswith("select")


def test_habits_can_change(chat):
    for place in ["Gates"] * 5 + ["Dreyfoos"] * 12:
        chat("elevator", f"the {place} elevator", "yes", person="Ada")
    assert chat("elevator", person="Ada").act == 'confirm(place="Dreyfoos elevator")'


def test_a_habit_does_not_override_a_refusal(chat):
    for _ in range(10):
        chat("cafeteria", "yes", person="Ada")
    assert "cafeteria" not in chat("Don't go to the cafeteria", "yes", person="Ada").act


def test_a_new_word_is_learned_shown_and_forgotten_between_runs():
    first = run("take me to the mothership", "the lab", "yes")
    assert "I remember Ada" in first and "by “mothership” you mean the robotics lab" in first
    assert "robotics lab?" in run("mothership")
    assert "robotics lab: 1 time, called “mothership”" in run("/memory")
    assert "don't know “mothership”" in run("/forget mothership", "mothership")
    assert "nothing about Ada" in run("/forget", "/memory")
    assert not Memory("wheelchair", "Ada").path.exists()


def test_a_word_is_learned_without_the_sentence_around_it(chat):
    chat("I fancy a cuppa", "kitchen", "yes", person="Ada")
    assert chat("time for a cuppa", person="Ada").act == 'confirm(place="kitchen")'


def test_wrong_place_takes_the_lesson_back(chat):
    chat("the snack bar", "cafeteria", "yes", "no, wrong place", "kitchen", "yes", person="Ada")
    assert Memory("wheelchair", "Ada").trips() == [Trip(goal="kitchen", words=["snack bar", "kitchen"])]


def test_undo_after_arriving_takes_the_lesson_back():
    memory = Memory("wheelchair", "Ada")
    run(*TRIP, "/restart", *TRIP, "/undo")
    assert len(memory.trips()) == 1
    run("/forget", "library", "yes", "library", "yes", "no, wrong place", "kitchen", "yes", "/undo", "yes")
    assert [trip.goal for trip in memory.trips()] == ["library", "kitchen"]
    run("library", "yes", "no, wrong place", "kitchen", "yes", "/forget", "/undo")
    assert not memory.trips()


def test_questions_and_slips_teach_no_words(chat):
    chat("libary", "is it far?", "yes", person="Ada")
    assert Memory("wheelchair", "Ada").trips() == [Trip(goal="library", words=["library"])]


def test_an_anonymous_chat_leaves_nothing(home):
    assert "remember" not in run(*TRIP, words=["--anonymous"])
    assert not (home / "people").exists()


def test_chats_at_once_lose_no_trips(wheelchair):
    def travel(_):
        conversation = dialoom.Conversation(wheelchair, rules, dialoom.Occasion(person="Ada"))
        return conversation.say("library") and conversation.say("yes").done

    rules = dialoom.load_policy(wheelchair)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(travel, range(12)))
    assert len(Memory("wheelchair", "Ada").trips()) == 12


def test_a_failed_write_leaves_the_memory_whole(chat, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    chat(*TRIP, person="Ada")
    monkeypatch.setattr("os.replace", full)
    with pytest.raises(dialoom.DialoomError, match="No space"):
        chat("library", "yes", person="Ada")
    assert [trip.goal for trip in Memory("wheelchair", "Ada").trips()] == ["Gates elevator"]


def test_a_damaged_memory_is_named_and_kept(chat):
    chat(*TRIP, person="Ada")
    path = Memory("wheelchair", "Ada").path
    path.write_text('{"trips": [')
    with pytest.raises(dialoom.DialoomError, match="damaged"):
        chat(*TRIP, person="Ada")
    assert path.read_text() == '{"trips": ['


def test_any_name_gets_a_file_of_its_own_in_the_folder(home):
    paths = {Memory("wheelchair", name).path for name in ("a/b", "a b", "../b", "李", "王")}
    assert len(paths) == 5 and {path.parent.parent for path in paths} == {home / "people"}
