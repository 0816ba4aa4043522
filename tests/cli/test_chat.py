import json
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.conversation.protocol import Request
from dialoom.errors import DialoomError
from support import cli, cli_json

pytestmark = pytest.mark.usefixtures("among_examples")


def piped(*lines, words=("chat", "cafes.yaml")):
    return cli(*words, lines=lines)


def served(*requests, words=("chat", "cafes.yaml")):
    return cli_json(*words, lines=requests)


def test_the_system_speaks_first_and_answers_every_line_once():
    acts = {"nbest": [{"act": 'inform(price="cheap")', "score": 0.8}, {"act": "null()", "score": 0.2}]}
    opening, first, second, again = served({"text": "in the north"}, acts, {"reset": True})
    assert opening.keys() >= {"text", "act", "state", "belief", "requested", "done"}
    assert first["state"] == {"area": "north"}
    assert second["state"] == {"area": "north", "price": "cheap"} and second["belief"]["price"]["cheap"] < 1
    assert (again["act"], again["state"]) == (opening["act"], {})


def test_a_line_after_the_end_is_the_first_turn_of_a_new_dialogue():
    *_, end, new = served({"text": "north"}, {"text": "bye"}, {"text": "something cheap"})
    assert end["done"] and not new["done"] and new["state"] == {"price": "cheap"}


def test_a_bad_line_changes_nothing():
    bad = [
        *("", "north", "[1]", "{}", "[" * 100_000, '{"nbest": [{"text": "a", "score": NaN}]}'),
        *({"text": 3}, {"nbest": "north"}, {"nbest": [{"score": 1}]}, {"nbest": [{"act": "inform("}]}),
        *({"nbest": [{"text": "a", "score": -1}]}, {"reset": "yes"}, {"audio": "missing.wav"}),
    ]
    _, _, *errors, last = served({"text": "north"}, *bad, {"text": "cheap"})
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert last == served({"text": "north"}, {"text": "cheap"})[-1]


values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text() | st.just("affirm()"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["text", "act", "score", "nbest", "reset", "system", "audio", "luck"]), inner
        )
    ),
    max_leaves=6,
)


@given(values)
def test_any_json_is_a_request_or_an_explained_error(value):
    try:
        request = Request.read(json.dumps(value))
    except DialoomError as error:
        assert str(error)
    else:
        assert request.reset or request.audio or all(0 <= entry.score <= 1.001 for entry in request.said)


def test_track_reads_a_short_answer_in_the_context_of_the_logged_question():
    lines = (
        {"system": ["request(area)"], "text": "any"},
        {"reset": True},
        {"text": "cheap"},
        {"text": "go back"},
    )
    states = [reply["state"] for reply in served(*lines, words=("track", "cafes.yaml"))]
    assert states == [{"area": "dontcare"}, {}, {"price": "cheap"}, {}]


def test_a_transcript_holds_the_whole_chat():
    piped("south", "/restart", "north", "/save log.jsonl", "expensive", "/undo", "cheap")
    replayed = served(*Path("log.jsonl").read_text().splitlines(), words=("track", "cafes.yaml"))
    north, cheap = {"area": "north"}, {"area": "north", "price": "cheap"}
    states = [{}, {"area": "south"}, {}, north, north | {"price": "expensive"}, north, cheap]
    assert [reply["state"] for reply in replayed] == states


@pytest.mark.parametrize("name", ["flights", "travel", "wheelchair", "taikun", "lighthouse", "night-train"])
def test_a_transcript_replays_to_the_states_of_the_chat(name):
    (episode,) = served(words=("simulate", name, "--text", "--dialogues", "1"))
    first, *later = [exchange["user"] for exchange in episode["exchanges"]][:-1][:4] or ["hello"]
    lines = [
        {"text": text} for text in ("start over", "help", first, "go back", first, "say that again", *later)
    ]
    live = served(*lines, words=("chat", name, "--anonymous", "--seed", 5, "--transcript", "log.jsonl"))
    replayed = served(*Path("log.jsonl").read_text().splitlines(), words=("track", name))
    assert [reply["state"] for reply in replayed[1:]] == [reply["state"] for reply in live[1:]]


@pytest.mark.parametrize("name", ["lighthouse", "night-train"])
def test_a_replayed_story_has_the_luck_of_the_chat(name):
    lines = [{"text": text} for text in ("1", "2", "start over", *"12" * 20)]
    _, *live = served(*lines, words=("chat", name, "--seed", 5, "--transcript", "log.jsonl"))
    log = [json.loads(line) for line in Path("log.jsonl").read_text().splitlines()]
    replayed = zip(log, served(*log, words=("track", name)), strict=True)
    assert [reply["state"] for line, reply in replayed if "text" in line] == [
        reply["state"] for reply in live
    ]


def test_a_transcript_of_another_version_is_refused():
    piped("north", "/save log.jsonl")
    opening = json.loads(Path("log.jsonl").read_text().splitlines()[0])
    later = opening | {"transcript_format": str(int(opening["transcript_format"]) + 1)}
    assert "another version" in served(later, words=("track", "cafes.yaml"))[0]["error"]


def test_a_transcript_never_replaces_a_file():
    before = Path("cafes.csv").read_bytes()
    assert "already exists" in piped("north", "/save cafes.csv").stderr
    cli("chat", "cafes.yaml", "--transcript", "cafes.csv", status=2)
    assert Path("cafes.csv").read_bytes() == before


def test_commands_show_the_belief_and_swap_the_policy_in_mid_dialogue():
    result = piped(
        "north", "/why", "/policy nonsense", "/policy random", "/belief", "/beleif", "/quit", "/help"
    )
    assert "Action values under rules" in result.stdout and "now random" in result.stdout
    assert "north  █" in result.stdout.partition("now random")[2]
    assert "no policy called 'nonsense'" in result.stderr and "Did you mean '/belief'?" in result.stderr
    assert "/undo" not in result.stdout


def test_reload_takes_up_an_edit_and_survives_a_broken_file(monkeypatch):
    path = Path("pizza.yaml")

    def typing():
        path.write_text(path.read_text().replace("slots:\n", "slots:\n  crust: {values: [thin, deep]}\n"))
        yield from ("/reload", "thin")
        path.write_text("slots: [")
        yield from ("/reload", "/belief")

    monkeypatch.setattr("dialoom.cli.stdio.input_lines", typing)
    result = piped(words=("chat", "pizza.yaml"))
    assert "pizza.yaml:" in result.stderr and "thin  █" in result.stdout


def test_after_a_reload_the_recogniser_listens_for_the_new_words(monkeypatch):
    primed = []

    def typing():
        yield "/audio turn.wav"
        Path("pizza.yaml").write_text("slots: {crust: [thin, stuffed]}")
        yield from ("/reload", "/audio turn.wav")

    monkeypatch.setattr("dialoom.cli.stdio.input_lines", typing)
    monkeypatch.setattr("dialoom.speech.audio.read_audio", lambda path: None)
    monkeypatch.setattr("dialoom.speech.whisper.Whisper", lambda model: None)
    monkeypatch.setattr("dialoom.speech.hearing.Ear.hear", lambda ear, *_: primed.append(ear.phrases) or [])
    piped(words=("chat", "pizza.yaml"))
    assert ["stuffed" in phrases for phrases in primed] == [False, True]


def test_a_json_chat_indexes_its_words_before_the_first_line(monkeypatch):
    read = []
    monkeypatch.setattr("dialoom.slots.talk.SlotsTalk.understand", lambda talk, text: read.append(text))
    assert len(served()) == 1 and read


def test_logs_stay_off_the_conversation():
    result = piped("north", words=("chat", "cafes.yaml", "--log", "log.txt"))
    assert "inform" in Path("log.txt").read_text() and "inform" not in result.output


def test_a_person_is_remembered_unless_anonymous(home):
    trip = ("take me to the cafeteria", "yes", "yes")
    piped(*trip, words=("chat", "wheelchair", "--anonymous"))
    assert not home.exists()
    piped(*trip, words=("chat", "wheelchair", "--as", "visitor"))
    assert any("visitor" in path.name for path in home.rglob("*"))


def test_a_memory_that_cannot_be_written_costs_no_reply(monkeypatch):
    monkeypatch.setenv("DIALOOM_HOME", "cafes.csv/home")
    trip = (json.dumps({"text": text}) for text in ("take me to the cafeteria", "yes"))
    result = piped(*trip, words=("chat", "wheelchair", "--json"))
    assert '"done": true' in result.stdout and "error" not in result.stdout
    assert "cannot be written" in result.stderr


def test_a_json_chat_answers_at_once_and_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "dialoom", "chat", "flights", "--json"]
    with Path("imports").open("w") as imports:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": imports}
        with subprocess.Popen(command, **pipes) as child:
            assert json.loads(child.stdout.readline())["act"]
            child.stdin.write(b'{"text": "to London \xff"}\r\n')
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["state"] == {"destination": "London"}
    imported = {line.rpartition("|")[2].strip() for line in Path("imports").read_text().splitlines()}
    assert child.returncode == 0 and "numpy" in imported
    assert not imported & {"torch", "rich", "scipy", "matplotlib", "prompt_toolkit"}


def terminal(*words):
    chat = pexpect.spawn(sys.executable, list(words), encoding="utf-8", timeout=120, dimensions=(40, 200))
    prompt(chat)
    return chat


def prompt(chat):
    """Waits for the next prompt, and gives all that came before it."""
    chat.expect_exact("\x1b[?2004h")  # prompt_toolkit turns bracketed paste on
    return chat.before


def test_a_flight_is_booked_in_a_real_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    chat = terminal("-m", "dialoom", "chat", "flights", "--today", "2027-10-01")
    chat.send("from Edinb\t")
    chat.expect_exact("urgh")
    chat.sendline(" to London on the 3rd of October at 7:40")
    prompt(chat)
    for keys in ("/belief", "\x1b[A"):  # the arrow recalls the line before
        chat.sendline(keys)
        assert "2027-10-03" in prompt(chat)
    for _ in range(5):
        chat.sendline("yes")
        if "That is the end" in (reply := prompt(chat)):
            break
    assert "That is the end" in reply and "07:40" in reply
    chat.sendintr()
    chat.expect(pexpect.EOF)
    assert chat.wait() == 0 and "Traceback" not in chat.before


SPOKEN = """
from dialoom.cli import main, voice
from dialoom.conversation import Alternative
turns = [[Alternative("in the north", 0.9)]]
voice.Speech.__init__ = lambda self, *_, **__: setattr(self, "live", True)
voice.Speech.speak = lambda *_: None
voice.Speech.listen = lambda self, stop, show: turns.pop() if turns else stop.wait() and None
main.main(["chat", "cafes.yaml"])
"""


def test_speaking_and_typing_share_the_prompt(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    chat = terminal("-c", SPOKEN)
    assert "(heard: in the north)" in prompt(chat)
    chat.sendline("/belief")
    assert "north  █" in prompt(chat)
    chat.sendeof()
    chat.expect(pexpect.EOF)
    assert chat.wait() == 0
