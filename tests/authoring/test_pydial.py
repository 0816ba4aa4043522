import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dialoom.authoring.names import called
from dialoom.loading import load_domain

RULES = {
    "type": "bike",
    "requestable": ["name", "pricerange", "isforracing", "addr", "phone", "price"],
    "system_requestable": ["pricerange", "isforracing"],
    "informable": {"pricerange": ["cheap", "luxury", "moderate"], "isforracing": ["0", "1"], "price": ["90"]},
    "method": ["none"],
}


@pytest.fixture
def convert(run):
    with closing(sqlite3.connect("bikes.db")) as database:
        database.executescript(
            "create table bikes (id, name primary key, pricerange, isforracing, addr, phone, price);"
            "insert into bikes values (1, 'swift', 'moderate', '1', 'not available', '+44 1632 960', '300'),"
            "(2, 'plod', 'cheap', '0', '1 mill road', '01632 961', '90');"
        )

    def convert(rules=RULES, status=0):
        arguments = ("import", "pydial", "rules.json", "bikes.db", "--out", "out/bikes.yaml")
        return run(*arguments, files={"rules.json": json.dumps(rules)}, status=status)

    return convert


def test_the_ontology_is_kept(convert):
    convert()
    domain = load_domain("out/bikes.yaml")
    values = [(name, slot.values) for name, slot in domain.ontology.slots.items()]
    assert values == [("isforracing", ["0", "1"]), ("pricerange", ["cheap", "luxury", "moderate"])]
    assert [(told.name, told.label, told.cells) for told in domain.ontology.parts[0].info] == [
        ("addr", "address", ["", "1 mill road"]),
        ("phone", "phone", ["+44 1632 960", "01632 961"]),
        ("price", "price", ["300", "90"]),
    ]
    assert domain.file.entity == "bike"


def test_it_chats_and_trains_at_once(convert, run, chat):
    convert()
    assert "1 mill road" in chat("out/bikes.yaml", "a cheap one", "no", "what is the address?")["text"]
    trained = run("train", "out/bikes.yaml", "--policy", "qlearning", "--dialogues", 64, "--json")
    assert Path(json.loads(trained.stdout)["out"]).exists()


def test_files_that_do_not_fit_write_nothing(convert):
    assert "no column 'colour'" in convert(RULES | {"requestable": ["colour"]}, status=2).stderr
    assert "'informable' is missing" in convert({"system_requestable": ["a"]}, status=2).stderr
    assert not Path("out").exists()


def test_a_table_in_the_way_is_kept(convert):
    Path("out").mkdir()
    Path("out/bikes.csv").write_text("precious")
    assert "already exists" in convert(status=2).stderr
    assert Path("out/bikes.csv").read_text() == "precious"


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("pricerange", ["price range", "price"]),
        ("weightrange", ["weight range"]),
        ("hasparking", ["parking"]),
        ("goodforgroups", ["good for groups", "groups"]),
        ("maxSpeed", ["maximum speed"]),
        *((whole, []) for whole in ("postcode", "signature", "island", "format", "dog_friendly", "category")),
    ],
)
def test_names_that_are_run_together_are_split(name, phrases):
    assert called(name, ["weight"]) == phrases
