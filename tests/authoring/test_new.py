import json
from pathlib import Path

import pytest

from dialoom.registry import KINDS
from support import EXAMPLES

CAFES = EXAMPLES / "cafes.csv"
HOTELS = """\
    ID;Hotel;Price per night (€);Check-in;dogFriendly;Post code;Stars;Disk;Built;Notes
    1;Alder House;89,50;14:00;Y;01223;3;500 gb;03.04.1999;Quiet rooms at the back of the house
    2;Birch Lodge;120;3 pm;no;01224;4;1 tb;23.04.2005;
    3;Cedar Inn;1.045,00;12:00;yes;01225;5;500 gb;05.06.2010;Has a lift
"""


@pytest.mark.parametrize("kind", KINDS.built_in)
def test_each_kind_starts_from_a_file_that_works(run, kind):
    run("new", "my: first", "--kind", kind)
    report = json.loads(run("check", "my: first.yaml", "--json", "--dialogues", 2).stdout)
    assert (report["name"], report["kind"], report["mistakes"]) == ("my: first", kind, [])


def test_a_file_in_the_way_is_kept(run):
    assert "already exists" in run("new", "mine", files={"mine.yaml": "precious"}, status=2).stderr
    assert Path("mine.yaml").read_text() == "precious"


def test_a_table_chats_at_once_and_is_searched_by_bound(run, chat):
    run("new", "deep/cafes", "--from", CAFES)
    reply = chat("deep/cafes.yaml", "somewhere cheap that opens before 8", "any", "any", "the first one")
    assert (reply["state"]["price"], reply["state"]["opens"]) == ("cheap", "00:00-07:59")


def test_columns_get_their_parts_and_types(run):
    result = run("new", "hotels", "--from", "h.csv", "--json", files={"h.csv": HOTELS})
    assert [tuple(column.values()) for column in json.loads(result.stdout)["columns"]] == [
        ("Hotel", "name", "text"),
        ("ID", "told", "text"),
        ("Price per night (€)", "searched", "number"),
        ("Check-in", "searched", "time"),
        ("dogFriendly", "searched", "choice"),
        ("Post code", "told", "text"),
        ("Stars", "searched", "number"),
        ("Disk", "searched", "choice"),
        ("Built", "told", "date"),
        ("Notes", "told", "text"),
    ]
    assert "h.csv:3: Disk: '1 tb'" in result.stderr
    assert "entity: hotel\n" in Path("hotels.yaml").read_text()
    run("check", "hotels.yaml", "--dialogues", 0)


def test_a_timetable_is_named_by_its_classes_and_searched_by_them_too(run):
    table = """\
        Nr.,Day,Class,Booked,Level
        1,Monday,Spin,x,easy
        2,Monday,Yoga,,easy
        3,Friday,Yoga,x,hard
        4,Friday,Spin,,hard
    """
    columns = json.loads(run("new", "gym", "--from", "t.csv", "--json", files={"t.csv": table}).stdout)[
        "columns"
    ]
    assert [f"{column['column']} {column['part']}" for column in columns] == [
        *("Class name", "Nr. told", "Day searched", "Class searched", "Booked searched", "Level searched")
    ]


@pytest.mark.parametrize(
    ("line", "names"),
    [("horror", {"Dracula", "Carrie"}), ("classic", {"Emma", "Dracula"}), ("not classic", {"Carrie"})],
)
def test_a_cell_with_a_list_is_found_by_each_of_its_values(run, chat, line, names):
    genres = {"Emma": ["romance", "classic"], "Dracula": ["classic", "horror"], "Carrie": ["horror"]}
    rows = [{"title": title, "genres": listed} for title, listed in genres.items()]
    run("new", "books", "--from", "t.json", files={"t.json": json.dumps(rows)})
    options = chat("books.yaml", line, "what are my options?")["text"]
    assert {title for title in genres if title in options} == names


def test_a_wide_table_still_takes_fifteen_lines(run):
    rows = [["name", *(f"size {n}" for n in range(40))], ["a", *["2"] * 40], ["b", *["3"] * 40]]
    run("new", "wide", "--from", "t.csv", files={"t.csv": "\n".join(map(",".join, rows))})
    assert len(Path("wide.yaml").read_text().splitlines()) <= 15
    assert json.loads(run("check", "wide.yaml", "--json", "--dialogues", 0).stdout)["slots"] == 20


def test_a_table_that_cannot_be_searched_writes_nothing(run):
    result = run("new", "x", "--from", "t.csv", files={"t.csv": "name\na\nb\n"}, status=2)
    assert "needs a column to search by" in result.stderr and not Path("x.yaml").exists()
