import pytest

from dialoom.api import train

PAPER = [  # the user's lines in the sample dialogue of Cuayahuitl et al.
    "I want to fly from Edinburgh to London on October third in the morning.",
    "October third.",
    "No i want to fly out later than seven a.m.",
    "I will take the British Airways leaving at seven forty.",
    "Yes.",
]
MORNING = "Edinburgh to London on Sunday morning"
FLOWN = [MORNING, "yes"]
HOUSED = [*FLOWN, "no", "yes", "two nights", "the cheapest", "yes"]


@pytest.mark.parametrize(("name", "dialogues"), [("rules", 0), ("qlearning", 4000), ("dqn", 2000)])
def test_the_papers_dialogue_books_the_papers_flight(chat, domain, name, dialogues):
    policy = (
        train(domain("flights"), name, {"dialogues": dialogues, "check_dialogues": 100})
        if dialogues
        else name
    )
    result = chat("flights", *PAPER, policy=policy)[-1].result
    booked = [result[key] for key in ("airline", "origin", "destination", "date", "time")]
    assert booked == ["British Airways", "Edinburgh", "London", "2027-10-03", "07:40"]


def test_a_bare_city_answers_the_question_in_the_greeting(chat):
    assert chat("flights", "Paris")[-1].status.state == {"destination": "Paris"}
    assert chat("flights", "hello")[-1].act == "request(destination)"


def test_a_city_that_is_not_served_is_named(chat):
    (reply,) = chat("flights", "I need to get to Tokyo")
    assert "Tokyo" in reply.text
    assert (reply.act, reply.status.state) == ("request(destination)", {})


def test_a_date_in_the_past_is_refused(chat):
    (reply,) = chat("flights", "yesterday")
    assert "in the past" in reply.text
    assert reply.status.state == {}


def test_the_nearest_time_is_proposed_and_a_yes_does_not_yet_book_it(chat):
    lack, offer = chat("flights", "Edinburgh to London on Sunday at 2 am", "yes")
    assert "The nearest is British Airways at 06:20" in lack.text
    assert 'time="06:20"' in offer.act
    assert not offer.done


@pytest.mark.parametrize(
    ("line", "time"), [("the second one", "07:10"), ("the last one", "09:55"), ("the KLM flight", "07:10")]
)
def test_a_row_is_picked_among_those_mentioned(chat, line, time):
    assert chat("flights", MORNING, line, "yes")[-1].result["time"] == time


@pytest.mark.parametrize("line", ["what are my options?", "how much is it?", "blah", "thanks, bye"])
def test_nothing_but_a_yes_books(chat, line):
    assert not chat("flights", MORNING, line)[-1].result


def test_a_yes_to_a_list_books_nothing(chat):
    assert not chat("flights", MORNING, "what are my options?", "yes")[-1].done


def test_turning_down_the_only_row_leads_to_what_could_change(chat):
    *_, only, change, asked = chat("flights", "Oslo to Munich on Sunday at noon", "no", "no", "the time")
    assert "Changing the departure time would give" in only.text
    assert (change.act, asked.act) == ("change()", "request(time)")


def test_a_trip_ends_with_the_whole_itinerary(chat):
    last = chat("travel", *HOUSED, "no car", "aisle", "one", "no")[-1]
    assert last.result["bookings"].keys() == {"flight", "hotel"}
    assert (last.result["city"], last.result["nights"], last.result["car"]) == ("London", 2, "no")
    for words in ("BA4499", "Amber Court in London, 2 nights", "an aisle seat"):
        assert words in last.text


def test_a_wish_for_a_later_part_answers_its_gate(chat):
    assert chat("travel", 'inform(nights="3")', *FLOWN, "no")[-1].act.startswith('inform(name="Magpie House"')


def test_an_optional_part_can_be_left_and_taken_up_again(chat):
    left, back = chat("travel", *FLOWN, "no", "yes", "no hotel", "actually I do need a hotel")[-2:]
    assert left.act == "request(car)"
    assert back.act.endswith("nights)")


def test_a_wish_about_a_declined_part_is_asked_about(chat):
    asked, going = chat("travel", *FLOWN, "no", 'inform(return_date="2027-10-09")', "yes")[-2:]
    assert "You said no to a return flight" in asked.text
    assert going.act == "request(return_time)"


def test_a_booking_is_undone_only_with_consent_and_later_rows_are_kept(chat):
    change = 'inform(date="2027-10-05")'
    assert chat("travel", *HOUSED, change, "no", "bye")[-1].result["date"] == "2027-10-03"
    result = chat("travel", *HOUSED, change, "yes", "yes", "yes", "bye")[-1].result
    assert (result["date"], result["bookings"]["hotel"]["name"]) == ("2027-10-05", "Amber Court")


def test_a_return_cannot_come_before_the_flight_out(chat):
    reply = chat("travel", *FLOWN, "yes", 'inform(return_date="2027-10-02")')[-1]
    assert "can't be before Sunday 3 October" in reply.text
    assert "return_date" not in reply.status.state


def test_what_is_booked_can_be_asked_about_later(chat):
    fare, recap = chat("travel", *FLOWN, "no", "request(arrives)", "recap()")[-2:]
    assert "07:50" in fare.text
    assert "BA4499 from Edinburgh to London" in recap.text
    assert fare.act == recap.act == "request(hotel)"


def test_a_preference_about_rows_waits_for_its_part_and_outlasts_a_ranking(chat):
    lines = [*FLOWN, "no", "no", "yes, an automatic", "small", "2", "the cheapest"]
    assert all("Toyota Yaris is" in reply.text for reply in chat("travel", *lines)[-2:])


def test_a_preference_gives_way_when_its_rows_are_turned_down(chat):
    reply = chat("flights", MORNING, "with KLM", "no")[-1]
    assert "all the flights" in reply.text
    assert 'name="KL1197"' not in reply.act
    assert 'name="none"' not in reply.act


def test_asking_about_times_lists_or_ranks_the_rows(chat):
    day = "Edinburgh to London on Sunday"
    assert chat("flights", day, "what times are there?")[-1].act.startswith("list(")
    assert chat("flights", day, "the earliest", "yes")[-1].result["time"] == "06:20"
