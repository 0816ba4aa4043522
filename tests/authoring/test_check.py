import json
from pathlib import Path

import pytest

import dialoom
from dialoom.files import shipped
from support import EXAMPLES


@pytest.fixture
def found(run):
    """The lines and messages of a file's mistakes, or else of its warnings."""

    def found(text, table="", status=2):
        result = run(
            "check",
            "d.yaml",
            "--json",
            "--dialogues",
            0,
            files={"d.yaml": text, "t.csv": table},
            status=status,
        )
        report = json.loads(result.stdout)
        return [(each["line"], each["message"]) for each in report["mistakes" if status else "warnings"]]

    return found


def assert_found(found, expected):
    assert [line for line, _ in found] == [line for line, _ in expected], found
    for (_, message), (_, words) in zip(found, expected, strict=True):
        assert words in message


def test_mistakes_of_every_stage_come_in_one_run(found):
    text = """\
        name: cafes
        name: again
        tabel: t.csv
        slots:
          area:
            synonyms: {nort: [up], south: [up]}
          price: {type: nubmer, min: 1}
          colour: {}
        info: [address]
        templates:
          offer: "{name} is at {adress}."
    """
    assert_found(
        found(text, "name,area,price,address\na,north,1,x\nb,south,2,y\n"),
        [
            (2, "'name' is written twice"),
            (3, "Did you mean 'table'?"),
            (6, "Did you mean 'north'?"),
            (6, "'up' clashes"),
            (7, "Did you mean 'number'?"),
            (8, "no column 'colour'"),
            (11, "Did you mean 'address'?"),
        ],
    )


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("slots:\n  size:\n    type: big\n    min: 1", 3),
        ("table: nowhere.xlsx\nslots: [area]\ninfo: [phone]", 1),
        ("kind: story\nscenes:\n  a: {text: Hi, choices: [{say: Go, goto: b}]}\n  b: {text: Bye}", 3),
        ("kind: poem\nverses: 3", 1),
    ],
)
def test_one_mistake_is_not_reported_as_several(found, text, line):
    assert [line for line, _ in found(text)] == [line]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("goals: {a: [x], b: [y]}", 1, "Add 'kind: intent'"),
        ("table: t.csv\nslots:\n  area: number", 3, "so it is no number"),
        ("table: t.csv\nslots:\n  area:\n    tell: It is up north.", 4, "Add {value}"),
        ("table: t.csv", 1, "Choose from: name, area."),
        ("slots:\n" + "".join(f"  s{n}: [a, b]\n" for n in range(101)), 1, "limit of 100"),
        (f"slots:\n  a: {list(range(50_001))}", 2, "limit of 50,000 values"),
    ],
    ids=["kind", "type", "tell", "no slots", "slots", "values"],
)
def test_the_cause_is_named_once(found, text, line, words):
    assert_found(found(text, "name,area\na,north\nb,south\n"), [(line, words)])


def test_lists_in_cells_and_values_that_are_commands_are_warned_of(found):
    text = "kind: Slots\ntable: t.csv\nslots:\n  tags:\n  plan: [quit, stay]"
    assert_found(
        found(text, "name,tags\na,red; new\nb,new; old\n", status=0),
        [(4, "separator: ';'"), (5, "the command bye")],
    )


def test_values_that_no_sentence_reaches(found):
    text = (
        'slots:\n  mood:\n    values:\n      - calm\n      - "***"\n      - "~~"\n    synonyms: {"~~": wavy}'
    )
    assert_found(found(text), [(5, "no sentence reaches '***'")])


def test_doubts_about_a_table_are_warnings(found):
    table = "Cafés\nname,food\na,italian\nb,italian\nA,italian\nc,itallian\n,thai\n"
    assert_found(
        found("table: t.csv\nslots: [food]", table, status=0),
        [
            (1, "not read as a row"),
            (5, "'A' names 2 rows"),
            (6, "Did you mean 'italian'?"),
            (7, "name is empty"),
        ],
    )


def test_a_template_that_misleads_people_is_caught_though_acts_succeed(run):
    text = f"table: {EXAMPLES / 'cafes.csv'}\nslots: [area]\ntemplates: {{offer: Here you go.}}"
    warned = run("check", "d.yaml", "--dialogues", 5, files={"d.yaml": text}).stderr
    assert "A template may leave out" in warned and "Here you go." in warned


def test_examples_are_run(found):
    text = """\
        slots:
          size: [small, large]
          count: {type: number}
          day: {type: date}
        examples:
          - say: [three large for tomorrow]
            today: 2027-12-31
            state: {size: Large, count: 3.0, day: 2028-01-01}
          - say: [small]
            state: {size: large}
            result: {size: small}
            reply: thank you
    """
    assert_found(
        found(text),
        [(10, "size is 'small', not 'large'"), (11, "result has no size"), (12, "lacks 'thank you'")],
    )


def test_the_report_ends_with_a_simulation_and_sizes(run):
    report = json.loads(run("check", EXAMPLES / "cafes.yaml", "--json", "--dialogues", 5).stdout)
    assert (report["slots"], report["values"], report["rows"]) == (3, 8, 7)
    assert report["spaces"]["full"]["states"] == 5**4 + 1
    assert report["simulation"]["dialogues"] == 5 and report["simulation"]["success"] >= 0.8


@pytest.mark.parametrize(
    "name", [*shipped("domains"), *sorted(EXAMPLES.glob("*.yaml"))], ids=lambda n: Path(n).stem
)
def test_shipped_and_example_domains_have_no_mistakes(run, name):
    assert "Found no mistakes" in run("check", name, "--dialogues", 0).stdout


def test_synonyms_of_a_number_are_refused_with_their_line(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("slots:\n  guests:\n    type: number\n    synonyms: {2: [a pair]}\n")
    with pytest.raises(
        dialoom.DialoomError, match=r"own.yaml:4: 'synonyms' is for slots with 'type: choice'"
    ):
        dialoom.load_domain(path)
