import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.acts import Act, Item, format_acts, parse_acts
from dialoom.api import load_policy
from dialoom.conversation import Alternative, Conversation, Tracking
from dialoom.loading import load_domain
from dialoom.profiles import load_profile
from dialoom.slots.talk.meaning import ASIDES, MOVES

NORTH = 'inform(area="north",price="cheap")'


@pytest.mark.parametrize("name", ["cafes", "flights", "pizza"])
def test_acts_get_the_replies_that_the_batched_manager_gives(domain, name):
    loaded = domain(name)
    policy, profile = load_policy(loaded), load_profile(loaded, "standard")
    for seed in range(15):
        rng, conversation = np.random.default_rng(seed), Conversation(loaded, policy)
        users, manager = profile.simulator.start(loaded, profile, 1, rng), loaded.manager(1, rng)
        notation, said = conversation.talk.live.notation, manager.open()
        while not users.react(said).done[0]:
            heard = users.heard()
            written = (
                format_acts(notation.user_acts(heard.moves, at, loaded.layout.parts[0]))
                for at in range(len(heard.score))
            )
            reply = conversation.hear(list(map(Alternative, map(parse_acts, written), heard.score.tolist())))
            manager.hear(heard)
            said = manager.say(policy.act(manager.observe()))
            assert reply.act == format_acts(notation.system_acts(said))


def test_replies_are_written_as_pydials_user_expects(chat):
    lines = [NORTH, 'request(name="blue kettle",phone)', "reqalts()", 'reqalts(price="expensive")']
    offer, answer, no_others, no_match = (reply.act for reply in chat("cafes", *lines))
    assert offer == 'inform(name="Blue Kettle",area="north",price="cheap",wifi="yes")'
    assert answer.startswith('inform(name="Blue Kettle"')
    assert answer.endswith('phone="01223 000101")')
    assert no_others == 'inform(name="none",name!="Blue Kettle",area="north",price="cheap")'
    assert no_match == 'inform(name="none",area="north",price="expensive")'


@pytest.mark.parametrize(
    "odd",
    [
        'inform(type="restaurant",area="north")',
        'inform(phone,area="north")',
        'inform(colour="red",price="free",area="NORTH")',
        'request(name="Nowhere",area="north",phone)',
        'confreq(area="north")',
        'deny(area="south",area="north")',
        'shrug(area="south")|hello(area="north")',
    ],
)
def test_of_an_odd_act_the_items_that_mean_something_are_used(chat, odd):
    assert chat("cafes", odd)[-1].status.state == {"area": "north"}


def test_tracking_reads_short_answers_against_what_the_system_said(domain):
    log = Tracking(domain("cafes"))

    def hear(system, said):
        return log.hear([Alternative(said)], parse_acts(system))

    assert hear("request(price)", "any").state == {"price": "dontcare"}
    assert hear('confirm(area="south")', "yes").state == {"price": "dontcare", "area": "south"}
    assert hear("request(wifi)", "no").state["wifi"] == "no"
    assert hear('inform(name="Marmalade",price="moderate")', "what's the phone number").requested == ["phone"]
    status = hear('inform(name="Marmalade",phone="01223 000104")', "thanks")
    assert (status.requested, status.state["price"]) == ([], "dontcare")


TRAVEL = load_domain("travel")
NAMES = [*TRAVEL.ontology.slots, "name", "price", "airline", "breakfast", "position", "part", "", "nothing"]
VALUES = [None, "", "dontcare", "yes", "no", "London", "Paris", "2", "-1", "1e300", "<20", "07:40", ">=07:00"]
VALUES += ["2027-10-03", "0001-01-01", "9999-12-31", "least", "last", "KLM", "BA1631", "flight", "{name}"]
ITEMS = st.builds(Item, st.sampled_from(NAMES), st.sampled_from(VALUES), st.booleans())
ACTS = st.builds(Act, st.sampled_from(sorted({*MOVES, *ASIDES})), st.lists(ITEMS, max_size=3).map(tuple))
FLIGHT = 'inform(origin="Edinburgh",destination="London",date="2999-01-01",time="dontcare")'


@given(st.integers(0, 4), st.lists(st.lists(ACTS, min_size=1, max_size=3).map(tuple), max_size=8))
def test_any_acts_get_a_reply_in_words(progress, turns):
    conversation = Conversation(TRAVEL, load_policy(TRAVEL))
    lead_in = map(parse_acts, [FLIGHT, "affirm()", "negate()", 'inform(nights="2")'][:progress])
    for acts in (*lead_in, *turns):
        reply = conversation.hear([Alternative(acts)])
        assert reply.text
        assert '="' not in reply.text
        assert parse_acts(reply.act)
