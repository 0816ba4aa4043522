from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dialoom
from dialoom.documents import Document
from dialoom.errors import Mistakes
from dialoom.story.domain import StoryDomain
from dialoom.story.twee import Twee
from support import cli, cli_json

WELL = """\
:: StoryTitle
The Well

:: StoryData
{"ifid": "0", "format": "Harlowe", "start": "Top"}

:: Bottom [wet reward:10] {"position": "100,200"}
Gold!

:: Top
You stand by a [[well->Bottom]] in the ''rain''.
(set: $rope to (either: "a)", false))
* [[Home<-Give up]]

:: Home [reward:-2.5]
Tea &amp; toast.

:: Colours [stylesheet]
body { color: red }
"""


def read(text):
    return Twee(text, Path("story.twee"))


def hall(passage):
    return read(f":: Start\n{passage}\n[[Wait->A]]\n:: A\nOne.\n:: B\nTwo.\n")


def loaded(twee):
    return StoryDomain(Document.from_text(twee.as_yaml(), Path("story.yaml")))


@pytest.mark.parametrize("saved", [WELL.encode(), WELL.replace("\n", "\r\n").encode("utf-8-sig")])
def test_an_imported_story_plays_and_is_never_overwritten(tmp_path, saved):
    (source := tmp_path / "well.twee").write_bytes(saved)
    command = ["import", "twee", source, "--out", tmp_path / "well.yaml"]
    notes = cli_json(*command)[0]["notes"]
    assert [note["line"] for note in notes] == [12, 18]

    domain = dialoom.load_domain(tmp_path / "well.yaml")
    assert domain.examine().sizes["best_return"] == 9.9
    chat = dialoom.Conversation(domain, dialoom.load_policy(domain))
    assert chat.last.text == "You stand by a well [1] in the rain.\n2. Give up"
    assert "Tea & toast." in chat.say("give up").text
    assert chat.last.result["score"] == -2.6

    assert "already exists" in cli(*command, status=2).stderr


@pytest.mark.parametrize(
    ("link", "say", "to"),
    [
        ("[[B]]", "B", "B"),
        ("[[Go|B]]", "Go", "B"),
        ("[[ Go -> B ]]", "Go", "B"),
        ("[[B<-Go]]", "Go", "B"),
        ("[[x->y->B]]", "x->y", "B"),
        ("[[//Go//->B]]", "Go", "B"),
        ('(link-goto: "Go", "B")', "Go", "B"),
        ('(link-goto: "B")', "B", "B"),
        ('(link: "Don\'t")[(go-to: "B")]', "Don't", "B"),
        ('(goto: (either: "A", "B", "B"))', "Continue", {"A": 1, "B": 2}),
        ('<<link "Go" "B">><</link>>', "Go", "B"),
        ("<<button [[Go|B]]>><</button>>", "Go", "B"),
        ("<<link 'Go'>><<goto 'B'>><</link>>", "Go", "B"),
        ('<a data-passage="B" class="x">Go</a>', "Go", "B"),
    ],
)
def test_every_form_of_link(link, say, to):
    twee = hall(link)
    assert twee.scenes["Start"] == {"choices": [{"say": say, "to": to}, {"say": "Wait", "to": "A"}]}
    assert not twee.notes


@pytest.mark.parametrize(
    ("markup", "named"),
    [
        ("<<set $gold to 5>>", "<<set $gold to 5>>"),
        ("<<if $a > 1>>Rich<</if>>", "<<if $a > 1>>"),
        ("(if: $key)[[[Open->B]]]", "(if: $key)"),
        ("(set:\n$a to 1)", "(set: $a to 1)"),
        ("[[Go|B][$a to 1]]", "[$a to 1]"),
        ("[img[map.png][B]]", "map.png"),
        ("<<goto $next>>", "<<goto $next>>"),
        ('(link: "Look")[A wall.]', '(link: "Look")'),
        ("<script>if (a < b) c()</script>", "<script>"),
        ("You have $gold.", "$gold"),
        ("[[Go->Bb]]", "Did you mean 'B'?"),
    ],
)
def test_what_is_left_behind_is_reported_with_its_line(markup, named):
    (note,) = hall(f"<!-- [[Old]]\n-->\n{markup}").notes
    assert note.line == 4
    assert named in note.message


def test_brackets_are_prose_outside_harlowe():
    twee = read(':: StoryData\n{"format": "SugarCube"}\n:: Start\nA sign (note: [sic]).\n[[Start]]')
    assert twee.scenes["Start"]["text"] == "A sign (note: [sic])."


@pytest.mark.parametrize(
    ("tag", "reward", "noted"),
    [
        ("reward=3", 3, 0),
        ("Reward_+3", 3, 0),
        ("reward-3", -3, 1),
        ("reward:lots", None, 1),
        ("dark", None, 0),
    ],
)
def test_rewards_come_from_tags(tag, reward, noted):
    twee = read(f":: Start [{tag}]\n[[Start]]")
    assert (twee.scenes["Start"].get("reward"), len(twee.notes)) == (reward, noted)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<html>", "has no passages"),
        (":: A\n[[A]]\n:: A\n", ":3: 'A' is written twice"),
        (":: A [open\n", ":1: a passage's first line"),
        (":: StoryData\n{start}\n:: A\n[[A]]", ":1: StoryData should be JSON"),
        (':: StoryData\n{"start": "Hal"}\n:: Hall\n[[Hall]]', "Did you mean 'Hall'"),
        (":: A\nThe end.", "links to no passage"),
        (":: A\n" * 20_001, "limit of 20,000 passages"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_refused_with_the_cause(text, message):
    with pytest.raises(Mistakes, match=message):
        read(text)


names = st.text("abé19 :#'.{}no", min_size=1, max_size=6).map(str.strip).filter(bool)


@given(st.lists(names, min_size=1, max_size=6, unique=True), st.data())
def test_any_graph_survives_the_import(passages, data):
    targets = st.lists(st.sampled_from(passages), min_size=1, unique=True)
    graph = {name: data.draw(targets) for name in passages}
    forms = st.sampled_from(["[[Go->%s]]", "[[Go|%s]]", "[[%s<-Go]]", '<<link "Go" "%s">>'])
    text = "".join(
        ":: " + name.replace("{", "\\{") + "\n" + "".join(data.draw(forms) % to + "\n" for to in links)
        for name, links in graph.items()
    )
    scenes = loaded(read(text)).file.scenes
    assert {name: [next(iter(c.to[0].to)) for c in scene.choices] for name, scene in scenes.items()} == graph


PIECES = [
    *"[]()<>|\"'\\$ \n\0\x85{}A",
    "[[",
    "]]",
    "[[A]]",
    "->",
    "<-",
    "<<",
    ">>",
    "\n:: ",
    "\n:: B",
    "(if:",
]
PIECES += [
    "(goto:",
    "(link:",
    "<<link ",
    "<<goto ",
    '"A"',
    '""',
    "[img[",
    "<!--",
    "[reward:1]",
    "&#0;",
    "&#32;",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join))
def test_any_text_is_refused_or_becomes_a_story_that_loads(text):
    try:
        twee = read(f":: A\n[[A]]{text}")
    except Mistakes as refusal:
        lines = [mistake.line for mistake in refusal.mistakes]
    else:
        assert loaded(twee).file.scenes.keys() == twee.scenes.keys()
        lines = [note.line for note in twee.notes]
    assert all(1 <= line <= 2 + text.count("\n") + text.count("\r") for line in lines)
