"""What lines mean as acts. The domains are small, so that every word that matters is in view."""

from datetime import date
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.acts import format_acts, parse_acts
from dialoom.loading import load_domain
from dialoom.slots.understanding import Context, Understanding
from dialoom.slots.understanding.words import signal_words
from dialoom.slots.wishes import Wish, read_bounds

TESTS = Path(__file__).parents[1]
FRIDAY = date(2027, 10, 1)
ODDMENTS = "0 1 7 400 7:40 3rd one seven forty pm tonight friday feb 30 9999-12-31 £ under , ? not no any Xqa"


@cache
def understanding(domain):
    paths = [TESTS / "examples" / f"{domain}.yaml", TESTS / "slots" / "understanding" / f"{domain}.yaml"]
    return Understanding(load_domain(next((path for path in paths if path.exists()), domain)).ontology)


def read(domain, text, system="hello()", offered=(), part=0, embeddings=False, **wishes):
    reader = understanding(domain)
    slots = reader.ontology.slots
    held = {
        name: Wish.exactly(value)
        if slots[name].type == "choice"
        else read_bounds(value, slots[name].type, FRIDAY)
        for name, value in wishes.items()
    }
    return reader.read(
        text, Context(FRIDAY, reader.ontology.parts[part], parse_acts(system), held, offered, embeddings)
    )


def check(line, domain, *context, **wishes):
    """`line` is `words => acts`. The acts, in any order, must be the likeliest reading."""
    text, expected = line.split(" => ")
    best = read(domain, text, *context, **wishes)[0]
    assert sorted(map(str, best.acts)) == sorted(map(str, parse_acts(expected)))
    return best.score


def cases(text):
    return pytest.mark.parametrize("line", [line.strip() for line in text.strip().splitlines()])


@cases("""
    to denver from boston => inform(origin=boston)|inform(destination=denver)
    boston to denver => inform(origin=boston)|inform(destination=denver)
    how much is a flight from boston to denver => inform(origin=boston)|inform(destination=denver)
    fares for boston to denver => inform(origin=boston)|inform(destination=denver)
    between boston and denver => inform(origin=boston)|inform(destination=denver)
    I want to leave boston and arrive in denver => inform(origin=boston)|inform(destination=denver)
    boston to denver with a stop in dallas => inform(origin=boston)|inform(destination=denver)
    from dallas, no, from boston to St. Louis => inform(origin=boston)|inform(destination=st. louis)
    I want to go to Paris => unknown(destination=Paris)
    Paris to denver => unknown(origin=Paris)|inform(destination=denver)
    from New Toronto => unknown(origin=New Toronto)
    I want to relocate => null()
    boston for the destination => inform(destination=boston)
    boston as the origin, denver as the destination => inform(origin=boston)|inform(destination=denver)
    boston to Tokyo => inform(origin=boston)|unknown(destination=Tokyo)
""")
def test_each_city_takes_its_role(line):
    assert check(line, "atis") == 1


@cases("""
    denver => inform(destination=denver)
    from denver => inform(origin=denver)
    boston - denver => inform(origin=boston)|inform(destination=denver)
    not boston, denver => inform(destination=denver)
    boston, no, denver => inform(destination=denver)
    paris => unknown(destination=paris)
    blah => null()
    asdfgh => null()
    which cities do you fly to? => options(destination)
""")
def test_a_short_answer_is_about_what_was_asked(line):
    check(line, "atis", "request(destination)")


@cases("""
    no, to dallas => inform(destination=dallas)
    dallas instead of denver => inform(destination=dallas)
    change boston to dallas => inform(origin=dallas)
    change the origin to miami => inform(origin=miami)
    no, dallas => ambiguous(origin=dallas,destination=dallas)
    the destination is wrong => change(destination)
    not denver => deny(destination=denver)
    denver should be dallas => inform(destination=dallas)
    the other way round => inform(origin=denver,destination=boston)
    yes, that's all => affirm()
""")
def test_a_correction_finds_its_slot(line):
    check(line, "atis", "confirm(origin=boston,destination=denver)", origin="boston", destination="denver")


@cases("""
    no, Friday => inform(day=2027-10-08)
    no friday => inform(day=2027-10-08)
    make it 400 => inform(quantity=400)
    at 8 => inform(time=20:00)
    yes but make it small => inform(size=small)
    smaller => inform(size=medium)
    a day later => inform(day=2027-10-03)
    two more => inform(quantity=6)
    one fewer => inform(quantity=3)
    half an hour earlier => inform(time=18:30)
    am => inform(time=07:00)
    what did I order? => recap()
    hang on => wait()
    that'll do nicely => affirm()
    please => affirm()
    oops I meant calzone => unknown(=calzone)
    sounds good => affirm()
""")
def test_a_correction_changes_one_thing(line):
    order = {"size": "large", "topping": "mushroom", "quantity": "4", "day": "2027-10-02", "time": "19:00"}
    check(line, "pizza", f"confirm({','.join(f'{slot}={value}' for slot, value in order.items())})", **order)


@cases("""
    3 big 4 cheese pizzas => inform(quantity=3)|inform(size=large)|inform(topping=four cheese)
    half a dozen on 5th Oct 6:30pm => inform(quantity=6)|inform(day=2027-10-05)|inform(time=18:30)
    October 3 10 am => inform(day=2027-10-03)|inform(time=10:00)
    7:30 tonight => inform(day=2027-10-01)|inform(time=19:30)
    tomorow evening, after 7 => inform(day=2027-10-02)|inform(time=19:00-23:59)
    between 2 and 4pm => inform(time=14:00-16:00)
    no later than 9pm => inform(time=<=21:00)
    a large one => inform(size=large)
    a large pineapple pizza => inform(size=large)|unknown(topping=pineapple)
    a large one and a small one => ambiguous(size=large,size=small)
    3/11 => ambiguous(day=2027-11-03,day=2028-03-11)
    feb 30 => unknown(day=feb 30)
    may I order a pizza => inform()
    the first Monday in November => inform(day=2027-11-01)
    end of next month => inform(day=2027-11-30)
    is there one in the evening => inform(time=17:00-23:59)
    good morning => hello()
    what sizes are there => options(size)
""")
def test_dates_times_and_numbers_keep_apart(line):
    assert check(line, "pizza") == 1


def test_a_weekday_corrects_to_the_nearest_one():
    check("make it Saturday => inform(day=2027-10-23)", "pizza", "confirm(day=2027-10-22)", day="2027-10-22")


def test_a_time_that_may_be_morning_or_evening_is_both():
    readings = [(format_acts(acts), score) for acts, score in read("pizza", "seven forty", "request(time)")]
    assert readings == [('inform(time="07:40")', 0.6), ('inform(time="19:40")', 0.4)]
    check("pm => inform(time=19:40)", "pizza", "confirm(time=07:40)", time="07:40")


@cases("""
    not north => inform(area!=north)
    anything but north => inform(area!=north)
    neither north nor south => inform(area!=north,area!=south)
    nothing too pricey => inform(price!=expensive)
    I don't want to spend a lot => inform(price!=expensive)
    not the north, the south => inform(area=south)
    I wouldn't mind the north => inform(area=north)
    I'd rather not go north => inform(area!=north)
    north? no thanks => inform(area!=north)
    somewhere outside the centre => inform(area!=centre)
    I want to sit outside in the centre => inform(area=centre)
    I don't want it to be expensive => inform(price!=expensive)
    it needn't be so expensive => inform(price!=expensive)
    I'm not rich so cheap please => inform(price=cheap)
    is there no cheap one? => inform(price=cheap)
    I prefer north to south => inform(area=north)|fallback(area=south)
    I don't care if it's expensive => inform(price=dontcare)
    can you tell me a cheap one => inform(price=cheap)
    a cheap café => inform(price=cheap)
    in the east => inform(area=east)
    open before 7 => inform(opens=05:50,opens=06:45)
    which opens earliest? => rank(opens=05:50)
    north or south => inform(area=north,area=south)
    north, or if not, south => inform(area=north)|fallback(area=south)
    If there's nothing in the north then south => inform(area=north)|fallback(area=south)
    BUDGET => inform(price=cheap)
    budget doesn't matter => inform(price=dontcare)
    I fancy somewhere central => inform(area=centre)
    cheap, any area => inform(price=cheap)|inform(area=dontcare)
    I don't care about price or area => inform(price=dontcare)|inform(area=dontcare)
    any cheap ones? => inform(price=cheap)
    somewhere in Camden => unknown(area=Camden)
    what's the number of the Blue Kettle => inform(name=Blue Kettle)|request(name=Blue Kettle,phone)
""")
def test_wishes_exclusions_and_indifference(line):
    assert check(line, "cafes") == 1


@cases("""
    yes => affirm()
    I do => affirm()
    no wifi => inform(wifi=no)
    without wi-fi => inform(wifi=no)
    I don't need wifi => inform(wifi=dontcare)
    I dont care => inform(wifi=dontcare)
    whatever => inform(wifi=dontcare)
    doesnt mater => inform(wifi=dontcare)
    either's fine => inform(wifi=dontcare)
    with or without wifi => inform(wifi=dontcare)
    no wifi needed => inform(wifi=dontcare)
    no, but cheap => negate()|inform(price=cheap)
""")
def test_no_differs_from_indifferent(line):
    check(line, "cafes", "request(wifi)")


@cases("""
    Is it cheap? => confirm(price=cheap)
    it's cheap, right? => confirm(price=cheap)
    do you know if it has wifi => confirm(wifi=yes)
    is that the only one => count()
    next => reqalts()
    is it quiet? => untold()
    Where is it? => request(area)
    does it have wifi => confirm(wifi=yes)
    what time do they open? => request(opens)
    anything else? => reqalts()
    the first one => choose(position=1)
    the cheapest => rank(price=cheap)
    something cheaper => inform(price=moderate,price=cheap)
    how many are there? => count()
    what are my options? => list()
    I'll take it => choose()
    thanks, bye => thankyou()|bye()
""")
def test_questions_about_an_offer(line):
    check(line, "cafes", "inform(name=Café Zoë)", (1,))


@cases("""
    a 2 bed flat under 1000 => inform(bedrooms=2)|inform(type=flat)|inform(rent=<1000)
    max £1,300 a month, must allow pets => inform(rent=<=1300)|inform(pets_allowed=yes)
    I can't pay more than 700 => inform(rent=<=700)
    my budget is 800 => inform(rent=<=800)
    over 600 but under 900 pounds => inform(rent=600..900)
    2 or 3 bedrooms => inform(bedrooms=2..3)
    unfurnished, no pets => inform(furnished=no)|inform(pets_allowed=no)
    cheapest one with 2+ bedrooms => inform(bedrooms=>=2)|rank(rent=least)
    viewing before 8 => inform(viewing=<08:00)
    at least 4 stars => inform(stars=4,stars=5)
    anything by Keystone => inform(agent=Keystone)
    cheaper than 800 => inform(rent=<800)
    there are 3 of us => null()
""")
def test_bounds_in_a_domain_with_no_wording(line):
    check(line, "homes")


@cases("""
    room A from 2 to 4pm for 6 => inform(room=A)|inform(start=14:00)|inform(end=16:00)|inform(people=6)
    a room for 10 people => inform(people=10)
    me and two colleagues => inform(people=3)
    2 adults and 3 children => inform(people=5)
    no projector, no catering => inform(projector=no)|inform(catering=none)
""")
def test_two_slots_of_one_type(line):
    check(line, "meeting")


@cases("""
    two nights from Monday => inform(check_in=2027-10-04)|inform(check_out=2027-10-06)
    arriving on the 5th for a week => inform(check_in=2027-10-05)|inform(check_out=2027-10-12)
    from Dec 30 to Jan 2 => inform(check_in=2027-12-30)|inform(check_out=2028-01-02)
    third floor => inform(floor=3)
    £12,50 => inform(deposit=12.5)
    two hundred => inform(deposit=200)
    into card out of savings => inform(from_account=savings)|inform(to_account=card)
    ask for May => inform(host=Dr May)
""")
def test_names_of_slots_tell_how_to_read_them(line):
    check(line, "stay")


@cases("""
    open at 6am => inform(opens=<=06:00)
    open until 10pm => inform(closes=>=22:00)
    open late => rank(closes=most)
    under an hour => inform(duration=<60)
    tomorrow => inform(day=Saturday)
    one that is not good with kids => inform(good_with_kids=no)
    from 2018 => inform(year=2018)
    newer than 2018 => inform(year=>2018)
""")
def test_columns_tell_how_to_read_them(line):
    check(line, "clubs")


@cases("""
    I also need a hotel but no car => inform(hotel=yes)|inform(car=no)
    one way => inform(return=no)
    Monday, back on Friday => inform(date=2027-10-04)|inform(return_date=2027-10-08)|inform(return=yes)
    a return flight from Leeds to Rome => inform(return=yes)|inform(origin=Leeds)|inform(destination=Rome)
    a hotel in Paris for 2 nights => inform(destination=Paris)|inform(hotel=yes)|inform(city=Paris)|inform(nights=2)
    to Rome with a hotel => inform(destination=Rome)|inform(hotel=yes)
    Madrid to Rome with a hotel => inform(origin=Madrid)|inform(destination=Rome)|inform(hotel=yes)
    window seat, no bags => inform(seat=window)|inform(bags=0)
""")  # noqa: E501
def test_words_carry_a_value_to_another_part(line):
    check(line, "travel")


@cases("""
    Paris => inform(city=Paris)
    a week => inform(nights=7)
    until Friday => inform(nights=5)
    a hotel for 1 night => inform(nights=1)
    change the flight => change(part=flight)
    forget the hotel => inform(hotel=no)
""")
def test_a_value_goes_to_the_current_part(line):
    check(line, "travel", "request(nights)", (), 4, date="2027-10-03", hotel="yes")


@pytest.mark.parametrize(
    ("text", "least", "most"), [("to pittsburg", 0.75, 0.9), ("to dulles", 0.5, 0.7), ("to bolton", 0.5, 0.7)]
)
def test_an_inexact_match_is_doubted(text, least, most):
    assert least < read("atis", text)[0].score < most


def test_a_loose_match_asks_for_a_question():
    check("to bolton => inform(destination=boston)|guess(destination)", "atis")
    check("to pittsburg => inform(destination=pittsburgh)", "atis")


def test_doubt_about_one_value_leaves_the_others_certain():
    readings = read("atis", "from boston to pittsburg")
    assert len(readings) == 2
    assert all('inform(origin="boston")' in format_acts(acts) for acts, _ in readings)


def heard(system, texts):
    reader = understanding("cafes")
    readings = reader.read_list(texts, Context(FRIDAY, reader.ontology.parts[0], parse_acts(system)))
    return {format_acts(acts): score for acts, score in readings}


def test_a_list_leans_to_the_guess_that_answers_the_question():
    texts = {"north": 0.3, "cheap": 0.3, "ah": 0.2}
    scores = heard("request(area)", texts)
    assert scores['inform(area="north")'] > 0.7 > scores["null()"]
    assert sum(scores.values()) == pytest.approx(0.8)
    assert heard("request(price)", texts)['inform(price="cheap")'] == scores['inform(area="north")']


def test_rival_answers_and_a_lone_guess_stay_in_doubt():
    assert max(heard("request(area)", {"north": 0.55, "south": 0.45}).values()) < 0.6
    assert heard("request(area)", {"north": 0.4}) == pytest.approx({'inform(area="north")': 0.4})


def test_embeddings_only_propose(monkeypatch):
    def encode(texts):  # a toy in which `cosy` lies beside `studio`
        return np.array([[1.0, 0.0] if "cosy" in text or "studio" in text else [0.0, 1.0] for text in texts])

    monkeypatch.setattr("dialoom.slots.understanding.guesses.encode", encode)
    score = check("something cosy => inform(type=studio)|guess(type)", "homes", "hello()", (), 0, True)
    assert 0.5 < score < 0.7
    check("nothing cosy => null()", "homes", "hello()", (), 0, True)
    check("something cosy => null()", "homes")


@pytest.mark.parametrize(
    "text",
    ["", " \n", "😀🍕", "\x00\x1b[2J\x07", "\ud83d", "9" * 5000, "a" * 1_000_000, "no, " * 250_000],
    ids=range(8),
)
def test_junk_states_no_wish(text):
    assert [act.type for act in read("travel", text)[0].acts] in (["null"], ["negate"])


@given(st.randoms(use_true_random=False), st.sampled_from(["travel", "pizza", "homes", "meeting"]))
def test_any_mix_of_words_gives_scores_that_sum_to_one(rng, domain):
    ontology = understanding(domain).ontology
    pools = [
        [word for told in ontology.fields for word in (told.label, *getattr(told, "values", ())[:3])],
        " ".join(signal_words()["words"].values()).split(),
        ODDMENTS.split(),
    ]
    part = rng.randrange(len(ontology.parts))
    system = f"{rng.choice(['request', 'confirm'])}({rng.choice(ontology.parts[part].slots).name})"
    text = " ".join(rng.choice(rng.choice(pools)) for _ in range(rng.randrange(12)))
    readings = read(domain, text, system, (0,) if ontology.parts[part].sheet else (), part)
    assert sum(score for _, score in readings) == pytest.approx(1)
    assert all(parse_acts(format_acts(acts)) == acts for acts, _ in readings)
