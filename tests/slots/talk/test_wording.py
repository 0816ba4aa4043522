import pytest

from dialoom.errors import Mistakes
from dialoom.loading import load_domain

ROWS = """name,good for meal,near,dog friendly,has garden,screen size,moods,rooms,opens
Alba,lunch,soma,yes,no,large,"calm, shy",1,07:30
Brio,dinner,nopa,no,yes,small,loud,3,
"""


def search(slots, more=""):
    return f"entity: inn\ntable: rows.csv\nslots: {slots}\n{more}"


@pytest.mark.parametrize(
    ("slot", "wish", "offer"),
    [
        ("good for meal", "lunch", "Alba is an inn that is good for lunch."),
        ("near", "soma", "Alba is an inn near soma."),
        ("dog friendly", "yes", "Alba is a dog friendly inn."),
        ("has garden", "no", "Alba is an inn with no garden."),
        ("screen size", "large", "Alba is an inn with large screen size."),
        ("rooms", "1", "Alba is an inn with 1 room."),
    ],
)
def test_a_columns_name_decides_how_its_value_is_said(chat, written, slot, wish, offer):
    assert chat(written(search(f"[{slot}]"), ROWS), f'inform({slot}="{wish}")')[-1].text == offer


def test_a_cell_with_several_values_is_said_and_checked_as_such(chat, written):
    path = written(search("{moods: {separator: ','}}"), ROWS)
    offer, check, done = chat(path, 'inform(moods="calm")', 'confirm(moods="shy")', "bye()")
    assert "calm and shy" in offer.text
    assert check.text.startswith("Yes")
    assert done.result["moods"] == ["calm", "shy"]


def test_an_empty_cell_is_said_to_be_not_available(chat, written):
    path = written(search("[near]", "info: [opens]"), ROWS)
    reply = chat(path, 'inform(near="nopa")', "request(opens)")[-1]
    assert reply.text == "Sorry, the opening time for Brio is not available."
    assert reply.act.endswith('opens="not available")')


def test_an_authors_words_replace_the_defaults(chat, written):
    own = """info: {opens: {tell: "{name} unlocks at {value}."}}
templates: {offer: "Try {name}, with {rooms} room(s) {{really}}.", anything_else: [More?, Still more?]}"""
    path = written(search("{near: {say: 'by {value}'}, rooms: number}", own), ROWS)
    replies = chat(path, 'inform(near="soma")', "request(opens)", "okay", "thanks", "recap()")
    assert [reply.text for reply in replies[:3]] == [
        "Try Alba, with 1 room {really}.",
        "Alba unlocks at 07:30.",
        "More?",
    ]
    assert replies[3].text.endswith("Still more?")
    assert replies[4].text.startswith("So far I have by soma.")


def test_braces_in_a_cell_stay_as_they_are(chat, written):
    path = written(search("[area]"), "name,area\n{entity},north\n")
    assert chat(path, "north")[-1].text == "{entity} is an inn in the north."


@pytest.mark.parametrize(
    ("templates", "named"),
    [
        ("{offer: 'At {opns}.'}", "opens"),
        ("{ofer: Hello}", "offer"),
        ("{hello: 'Hi {name}'}", "nothing fills"),
        ("{hello: 'Hi {'}", "brace"),
    ],
)
def test_a_broken_template_is_refused_at_load_with_its_line(written, templates, named):
    with pytest.raises(Mistakes, match=f"own.yaml:5.*{named}"):
        load_domain(written(search("[near]", f"info: [opens]\ntemplates: {templates}"), ROWS))
