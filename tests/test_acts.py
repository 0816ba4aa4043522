from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.acts import MOST_CHARACTERS, Act, Item, format_acts, parse_acts
from dialoom.errors import DialoomError

items = st.one_of(st.text(min_size=1).map(Item), st.builds(Item, st.text(), st.text(), st.booleans()))
acts = st.builds(Act, st.from_regex("[a-z]{1,9}", fullmatch=True), st.lists(items, max_size=4).map(tuple))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('inform(food="thai",area!="north")', [Item("food", "thai"), Item("area", "north", True)]),
        ("Inform( food = modern european , area='north' )", [("food", "modern european"), ("area", "north")]),
        ('inform(="dontcare")', [("", "dontcare")]),
        ('inform(name="a, (b) = \\"c\\"",phone)', [("name", 'a, (b) = "c"'), ("phone",)]),
        ("inform(name=bill's)", [("name", "bill's")]),
        ("inform()", []),
        ('inform("",phone)', [("phone",)]),
    ],
)
def test_the_ways_that_acts_are_written(text, meant):
    assert parse_acts(text) == (Act("inform", tuple(Item(*item) for item in meant)),)


def test_several_acts_are_joined_by_a_bar_or_an_ampersand():
    assert parse_acts("negate()|request(phone)") == parse_acts("negate() & request(phone)")
    assert format_acts(parse_acts("negate() & request(phone)")) == "negate()|request(phone)"
    assert format_acts([]) == "null()"


@pytest.mark.parametrize("text", ["", "inform", "inform(", 'inform(a="b)', "a()b()", "a()|", 'a(b="c"d)'])
def test_a_broken_act_is_refused_with_its_position(text):
    with pytest.raises(DialoomError, match=r"at character \d+"):
        parse_acts(text)


def test_an_act_has_a_limit():
    with pytest.raises(DialoomError, match="limit"):
        parse_acts(f"inform({'a' * MOST_CHARACTERS})")


@given(st.lists(acts, min_size=1, max_size=3))
def test_what_is_written_is_read_back(written):
    assert parse_acts(format_acts(written)) == tuple(written)


@given(st.text("ab(),=!\"'\\| "))
def test_whatever_is_accepted_means_the_same_when_written_again(inside):
    with suppress(DialoomError):
        read = parse_acts(f"inform({inside})")
        assert parse_acts(format_acts(read)) == read
