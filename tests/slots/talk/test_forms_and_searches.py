import pytest

ORDER = "four large pepperoni for tomorrow at 7 pm"


def test_a_form_is_read_back_and_returned(chat):
    review, done = chat("pizza", ORDER, "yes")
    assert not review.done
    wanted = {"size": "large", "topping": "pepperoni", "quantity": 4, "day": "2027-10-02", "time": "19:00"}
    assert done.result == wanted
    assert done.text == "4 large pepperoni for Saturday 2 October at 19:00. Thank you!"


def test_a_correction_changes_only_what_it_names(chat):
    before, after = chat("pizza", ORDER, "no, Monday")
    assert after.status.state == before.status.state | {"day": "2027-10-04"}


def test_a_number_past_its_limit_is_explained_and_the_old_one_kept(chat):
    reply = chat("pizza", ORDER, "make it 400")[-1]
    assert "between 1 and 12" in reply.text
    assert reply.status.state["quantity"] == 4


def test_a_bare_no_asks_what_to_change(chat):
    replies = chat("pizza", ORDER, "no", "the size", "small", "yes")
    assert [reply.act for reply in replies[1:3]] == ["change()", "request(size)"]
    assert replies[-1].result["size"] == "small"


@pytest.mark.parametrize("policy", ["rules", "random"])
def test_three_misses_bring_three_wordings_then_options_and_a_way_out(chat, policy):
    texts = [reply.text for reply in chat("flights", "blah", "blah", "blah", policy=policy)]
    assert len(set(texts)) == 3
    assert all("understand" in text for text in texts)
    assert "London" in texts[2]
    assert "start over" in texts[2]


def test_a_question_with_one_wording_is_not_asked_three_times_alike(chat):
    assert len({reply.text for reply in chat("pizza", "ack()", "ack()", "ack()")}) > 1


def test_questions_about_an_offer_change_no_wish(chat):
    offer, cheap, where, phone = chat("cafes", "south with wifi", "Is it cheap?", "Where is it?", "phone?")
    assert cheap.text == "No, Marmalade is moderately priced."
    assert where.text == "Marmalade is in the south."
    assert "01223 000104" in phone.text
    assert phone.status.state == offer.status.state


def test_an_excluded_value_is_never_offered(chat):
    replies = chat("cafes", "in the centre, nothing too pricey", "any", *["anything else?"] * 4)
    assert not any("Zoë" in reply.text for reply in replies)
    assert {"The Grindstone", "Platform Nine"} <= {reply.act.split('"')[1] for reply in replies[1:]}


def test_matches_are_counted_listed_recalled_and_ranked(chat):
    lines = ["in the centre", "how many are there?", "what are my options?", "the third one", "the cheapest"]
    _, count, listed, third, cheapest = chat("cafes", *lines)
    assert "3 cafés in the centre" in count.text
    assert "Café Zoë, The Grindstone and Platform Nine" in listed.text
    assert third.act.startswith('inform(name="Platform Nine"')
    assert cheapest.act.startswith('inform(name="The Grindstone"')


def test_no_match_says_what_to_relax_and_a_yes_relaxes_it(chat):
    lack, offer = chat("cafes", "cheap in the south with wifi", "yes")
    assert lack.act.startswith('inform(name="none"')
    assert "flexible about the wifi, I have 1 café with no wifi" in lack.text
    assert "Second Cup of Tea" in offer.text


def test_a_second_choice_is_kept_and_used_when_the_first_finds_nothing(chat):
    first, offer = chat("cafes", "expensive, or if not, cheap", "in the north")
    assert first.status.state == {"price": "expensive"}
    assert "I have no expensive cafés in the north" in offer.text
    assert offer.act.startswith('inform(name="Blue Kettle"')


def test_a_search_goes_on_until_goodbye_and_returns_its_row(chat):
    *going, last = chat("cafes", "cheap in the north", "when does it open?", "no thanks", "bye")
    assert not any(reply.done for reply in going)
    assert (last.result["name"], last.result["opens"]) == ("Blue Kettle", "07:30")


def test_an_hour_that_could_be_morning_or_evening_is_asked_about(chat):
    asked, review = chat("pizza", "two small mushroom for tomorrow at 7", "in the evening")
    assert asked.act == 'select(time="07:00",time="19:00")'
    assert review.status.state["time"] == "19:00"


def test_naming_a_row_sets_no_wish(chat):
    assert "Marmalade" not in chat("cafes", "tell me about Marmalade", "cheap in the north")[-1].text


def test_a_span_of_time_reads_well_in_an_authors_template(chat):
    done = chat("pizza", "two small mushroom for tomorrow after 5 pm", "yes")[-1]
    assert done.text == "2 small mushroom for Saturday 2 October after 17:00. Thank you!"


def test_a_loose_match_is_confirmed_before_it_is_used(chat):
    asked, refused = chat("atis", 'inform(origin="boston")|guess(origin)', "no")
    assert asked.act == 'confirm(origin="boston")'
    assert refused.status.state == {}
