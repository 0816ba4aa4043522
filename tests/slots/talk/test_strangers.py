"""Dialogues in the words of newcomers, which once ended in a wrong value or in no understanding."""

from datetime import date

import pytest

from dialoom.language.controls import control
from dialoom.slots.understanding import Context

FLIGHT = "London to Paris tomorrow 8am"
ORDER = "two large pepperoni for tomorrow at 6 pm"
BOOKED = f"{FLIGHT} | yes"
AT_THE_CAR = f"{BOOKED} | no | no"
AT_THE_BAGS = f"{AT_THE_CAR} | no | aisle"
VET = """
name: vet
slots:
  animal: {values: [dog, cat]}
  reason: {values: [vaccination, emergency]}
  pets: {type: number, min: 1, max: 4}
"""
BIKES = "name: bikes\nentity: bike\ntable: rows.csv\nslots: [type, electric]\ninfo: [shop]"


@pytest.mark.parametrize(
    ("name", "lines", "wanted"),
    [
        ("pizza", "6 medium mushroom | hmm too many, 4", {"quantity": 4, "day": None}),
        ("pizza", "4 large pepperoni | bump it up to 400", {"quantity": 4, "time": None}),
        ("pizza", "large mushroom | the max then", {"quantity": 12}),
        ("pizza", f"{ORDER} | make one of them a margherita", {"quantity": 2, "topping": "pepperoni"}),
        ("pizza", f"{ORDER} | no mushrooms on it, right?", {"topping": "pepperoni"}),
        ("pizza", f"{ORDER} | push it back half an hour", {"time": "18:30"}),
        ("pizza", f"{ORDER} | push it back a day", {"day": "2027-10-03"}),
        ("pizza", "one large pepperoni and two small mushroom", {"quantity": None, "size": None}),
        ("cafes", "not too far from the centre", {"area": "centre"}),
        ("cafes", "I'm hungry | maybe the harbour", {"area": None}),
        ("cafes", "cheap, in the centre | which costs least", {"price": "cheap"}),
        ("cafes", "wifi | don't care about the rest", {"area": "dontcare", "price": "dontcare"}),
        ("cafes", "in the south | money's no object", {"price": "dontcare"}),
        ("flights", "morning! I need to get to Berlin", {"destination": "Berlin", "time": None}),
        ("flights", "Rome | Milan. no hang on, I'm in Paris", {"origin": "Paris", "destination": "Rome"}),
        ("flights", "London to Paris, I've got a meeting at 2", {"time": None}),
        ("flights", "London to Paris | his birthday is the 12th so the day before", {"date": "2027-10-11"}),
        ("flights", "London to Paris | 5/11 | november", {"date": "2027-11-05"}),
        ("flights", "London to Paris on Monday | asap", {"date": "2027-10-04"}),
        ("flights", "London to Paris 2moro", {"date": "2027-10-02"}),
        ("flights", f"{FLIGHT} | wait, other way round", {"origin": "Paris"}),
        ("flights", f"{FLIGHT} | not that day", {"date": None}),
        ("travel", "I need a hotel in Rome", {"destination": "Rome"}),
        ("travel", "on the 12th, back the next day", {"date": "2027-10-12", "return_date": "2027-10-13"}),
        ("travel", f"{BOOKED} | yes, 3 days later | same time", {"return_time": "08:00"}),
        ("travel", f"{BOOKED} | yes, Tuesday | just the one night", {"nights": 1, "return_time": None}),
        ("travel", f"{BOOKED} | yes, Tuesday morning | yes | yes, for the whole stay", {"nights": 3}),
        ("travel", f"{BOOKED} | no | I've got a hotel thanks", {"hotel": "no"}),
        ("travel", f"{BOOKED} | no | yes, 2 nights | forget it", {"hotel": "no"}),
        ("travel", f"{AT_THE_CAR} | yes, for 3 days | something big enough for 5", {"days": 3}),
        ("travel", f"{AT_THE_BAGS} | just hand luggage", {"bags": 0}),
        ("travel", f"{AT_THE_BAGS} | one big suitcase | I already have insurance", {"insurance": "no"}),
    ],
)
def test_the_values_are_those_that_were_meant(chat, name, lines, wanted):
    state = chat(name, *lines.split(" | "))[-1].status.state
    assert {slot: state.get(slot) for slot in wanted} == wanted


@pytest.mark.parametrize(
    ("name", "lines", "words"),
    [
        ("cafes", "north, cheap, wifi | do they have a platform", "no answer|can answer"),
        ("cafes", "cheap, no wifi, anywhere | next | the one you said first", "Grindstone"),
        ("cafes", "cheap, no wifi, anywhere | the other one", "Second Cup"),
        ("cafes", "north, cheap, wifi | is it open on sundays", "no answer|can answer"),
        ("cafes", "north, cheap, wifi | what time does it open in the morning", "07:30"),
        ("cafes", "north, cheap, wifi | no that's it", "Goodbye"),
        ("pizza", f"{ORDER} | do you deliver", "no answer|can answer"),
        ("pizza", f"{ORDER} | cancel my order", "not gone ahead"),
        ("pizza", "one large pepperoni and two small mushroom", "one kind at a time"),
        ("flights", "Bristol to Barcelona for two people", 'note "two people"'),
        ("flights", "London to Paris | in half an hour", 'can\'t use "in half an hour"'),
        ("flights", "to Paris from DC", "DC as a departure city"),
        ("flights", f"{FLIGHT} | what's the flight number", "It is BA1837"),
        ("flights", f"{FLIGHT} | that's a bit late", "leaves London at 06:55"),
        ("flights", f"{FLIGHT} | don't book it yet", "British Airways at 08:00"),
        ("flights", "Edinburgh to London on Sunday morning | no | the BA one", "British Airways flight"),
        ("travel", f"{AT_THE_BAGS} | one big suitcase", "insurance"),
    ],
)
def test_the_reply_takes_up_what_was_said(chat, name, lines, words):
    text = chat(name, *lines.split(" | "))[-1].text
    assert any(each in text for each in words.split("|"))


@pytest.mark.parametrize(
    ("name", "text", "values"),
    [
        ("pizza", "in half an hour", ['day="2027-10-02"', 'time="00:15"']),
        ("pizza", "asap", ['day="2027-10-01"', 'time="23:45"']),
        ("flights", "in 5 minutes", ['date="2027-10-01"', 'time="23:50-23:59"']),
    ],
)
def test_the_clock_tells_a_day_and_a_time(domain, name, text, values):
    loaded = domain(name)
    context = Context(date(2027, 10, 1), loaded.ontology.parts[0], now=23 * 60 + 45)
    acts = loaded.understanding.read(text, context)[0].acts
    assert sorted(map(str, acts)) == [f"inform({value})" for value in values]


def test_a_value_comes_before_a_name_that_the_thesaurus_lends(chat, written):
    review, corrected, refused = chat(written(VET), "vaccination for two cats", "no, 3 cats", "make it 9")
    assert review.status.state["animal"] == "cat"
    assert "cat, vaccination, 3 pets" in corrected.text
    assert "the number of pets has to be" in refused.text


def test_a_kind_stands_next_to_its_noun_and_a_question_takes_nothing(chat, written):
    path = written(BIKES, "name,type,electric,shop\nSwift,road,no,Mill Road\nFell,mountain,yes,The Yard\n")
    offer, answer = chat(path, "a road bike, not electric", "where can I buy it")
    assert "road bike that is not electric" in offer.text
    assert "Mill Road" in answer.text


def test_politeness_inside_a_question_does_not_make_it_a_control():
    assert [control(line) for line in ("what do you want", "what would you like")] == [None, None]
    assert control("hi, what can you do please").type == "help"
