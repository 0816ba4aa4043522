"""Dialogues in the words of newcomers, which once ended in a wrong value or in no understanding."""

from datetime import date

import pytest

from dialoom.api import load_policy
from dialoom.conversation import Alternative, Conversation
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
INN = """
name: inn
slots:
  room: {values: [single, double]}
  check_in: {type: date}
  nights: {type: number, min: 1, max: 14}
  guests: {type: number, min: 1, max: 4}
  breakfast: {values: [yes, no]}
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
        ("travel", f"{AT_THE_BAGS} | none | how much is the insurance", {"insurance": None}),
        ("travel", f"{BOOKED} | no | yes, 3 nights | a 4 star one", {"nights": 3}),
        ("pizza", f"{ORDER} | deliver to 12 Mill Road | I'm at number 7", {"quantity": 2}),
        ("travel", f"{BOOKED} | no | I'm staying with family", {"hotel": "no", "size": None}),
        ("cafes", "north | any price but cheap", {"price": None}),
        ("cafes", "any price but the north", {"price": "dontcare", "area": "north"}),
        ("flights", f"{FLIGHT} | sorry I meant Madrid | the destination", {"destination": "Madrid"}),
        ("cafes", "anywhere in town but the centre", {"area": None}),
        ("cafes", "anywhere in town but cheap", {"price": "cheap"}),
        ("flights", "London to Paris | any day but Monday", {"date": None}),
        ("flights", "London to Paris tomorrow | any airline but Ryanair", {"time": None}),
        ("flights", f"{FLIGHT} | sorry I meant Madrid | departure", {"origin": "Madrid"}),
        ("flights", "to Rome next month | the 12th", {"date": "2027-11-12"}),
        ("flights", "to Rome in December | the 1st", {"date": "2027-12-01"}),
        ("flights", "to Rome next week | Saturday", {"date": "2027-10-09"}),
        ("flights", "to Rome next week | Monday", {"date": "2027-10-04"}),
        ("cafes", "none of us need wifi", {"wifi": "no"}),
        ("pizza", "how much is a large one?", {"size": None}),
        ("pizza", f"{ORDER} | no mushroom", {"topping": "pepperoni"}),
        ("pizza", f"{ORDER} | no, mushroom", {"topping": "mushroom"}),
        ("pizza", f"{ORDER} | no medium", {"size": "medium"}),
        ("pizza", "two large mushroom tonight | say 8", {"quantity": 2, "time": "20:00"}),
        ("pizza", "two large mushroom tonight | no, 8", {"quantity": 8}),
        ("pizza", "large | what toppings are there | the second one", {"topping": "mushroom"}),
        ("cafes", "south, cheap | does it have wifi | one that does, please", {"wifi": "yes"}),
        ("flights", "to Oslo for some sun", {"date": None}),
        ("flights", f"{FLIGHT} | that's wrong, start over", {"origin": None}),
        (
            "flights",
            "to Paris | Rome | oops, I made a mistake, go back",
            {"origin": None, "destination": "Paris"},
        ),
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
        ("flights", "Edinburgh to London on Sunday morning | the other BA one", "BA1631"),
        ("flights", "Edinburgh to London on Sunday morning | second please", "KL1197"),
        ("flights", f"{FLIGHT} | I want to cancel", "not gone ahead"),
        ("flights", f"{FLIGHT} | I've changed my mind", "the departure city, destination"),
        ("flights", f"{FLIGHT} | where does it leave from", "from London"),
        ("flights", "Edinburgh to London on Sunday morning | the easyJet | which is cheaper", "EZY2149"),
        ("cafes", "wifi, any area, any price | not the north | the other one", "Marmalade|Platform|Zoë"),
        ("cafes", "cheap, anywhere, any wifi | which opens first", "Grindstone"),
        ("pizza", f"{ORDER} | sounds about right", "Thank you"),
        ("pizza", "large | that's all correct", "topping"),
        ("flights", "may we book two seats", 'note "two seats"'),
        ("pizza", f"{ORDER} | no mushroom", "pepperoni or mushroom"),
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


def test_an_amount_alone_moves_a_limit_and_what_is_lacking_comes_last(chat, written):
    text = "name: gyms\nentity: gym\ntable: rows.csv\nslots: {pool: {}, sauna: {}, fee: {type: number}}"
    path = written(text, "name,pool,sauna,fee\nPeak,no,yes,55\nWave,yes,no,30\nCrag,yes,no,70\n")
    offer = chat(path, "a sauna, under 50", "ok 60 then")[-1]
    assert offer.status.state["fee"] == "<=60"
    assert offer.text.index("a sauna") < offer.text.index("no pool")


def test_a_doubtful_bye_to_a_question_about_a_number_has_to_be_said_twice(domain):
    def answers(*turns):
        pizza = domain("pizza")
        conversation = Conversation(pizza, load_policy(pizza, "rules"))
        conversation.say("large mushroom")
        return [conversation.hear([Alternative(*guess) for guess in turn]).status for turn in turns]

    assert answers([("bye", 0.7), ("five", 0.2)])[0].state["quantity"] == 5
    assert [status.done for status in answers([("bye", 0.9)], [("bye", 0.9)])] == [False, True]
    assert answers([("bye", 1)])[0].done


def test_an_excuse_may_go_with_a_control_but_makes_none():
    assert control("sorry, I missed that, say it again").type == "repeat"
    assert control("scrap that and start again").type == "restart"
    assert [control(line) for line in ("no, sorry", "thanks, bye", "no, go back to York")] == [None] * 3


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("for two people from the 14th to the 17th", {"check_in": "2027-10-14", "nights": 3, "guests": 2}),
        ("arriving on the 14th, checking out on the 16th", {"check_in": "2027-10-14", "nights": 2}),
        ("the 14th for a week | sorry, we leave on the 18th", {"check_in": "2027-10-14", "nights": 4}),
        ("the 14th for a week | sorry, the 18th", {"check_in": "2027-10-18", "nights": 7}),
        ("from Friday until Monday", {"check_in": "2027-10-08", "nights": 3}),
        ("2 guests, 3 nights | one night less", {"guests": 2, "nights": 2}),
        ("we are a family of four", {"guests": 4, "nights": None}),
        ("a double, tomorrow, 3 nights, 2 guests | yes, one", {"guests": 2, "nights": 3, "breakfast": "yes"}),
        ("next week", {"nights": None}),
        ("3 nights | can we stay an extra night", {"nights": 4}),
        ("I need two rooms", {"nights": None, "guests": None}),
        ("3 guests, 2 nights | my son is 4", {"guests": 3, "nights": 2}),
        ("is breakfast included?", {"breakfast": None}),
    ],
)
def test_a_stay_has_the_length_that_was_meant(chat, written, lines, wanted):
    state = chat(written(INN), *lines.split(" | "))[-1].status.state
    assert {slot: state.get(slot) for slot in wanted} == wanted


def test_a_name_after_a_unit_tells_what_is_measured(chat, written):
    slots = "{screen_size: {type: number}, ram: {type: number}, touch_screen: {}}"
    table = "name,screen_size,ram,touch_screen\nAero,14,8,no\nZen,16,16,yes\n"
    path = written(f"name: laptops\ntable: rows.csv\nslots: {slots}", table)
    assert chat(path, "at least 16gb of ram")[0].status.state == {"ram": ">=16"}
    assert chat(path, "a 14 inch screen")[0].status.state == {"screen_size": 14}


def test_an_open_question_before_any_offer_asks_for_wishes(chat, written):
    rows = "".join(f"{name},{name}x,{name}y,{name}z,{name}w\n" for name in ("alp", "bel", "cor"))
    text = "name: pens\nentity: pen\ntable: rows.csv\nslots: [brand, ink, nib, case]"
    pens = written(text, f"name,brand,ink,nib,case\n{rows}")
    first, _, third = chat(pens, "blah", "blah", "blah")
    assert "else" not in first.text
    assert "belx" in third.text
    for shrug in ("no", "no idea"):
        assert chat(pens, "hi", shrug)[1].act == "request(brand)"


def test_politeness_inside_a_question_does_not_make_it_a_control():
    assert [control(line) for line in ("what do you want", "what would you like")] == [None, None]
    assert control("hi, what can you do please").type == "help"
