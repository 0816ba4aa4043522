from datetime import date
from itertools import pairwise

import numpy as np
import pytest

from dialoom.language.prose import Variety, capitalised, inflected, listing, plural, say_date, with_article


def test_lists_are_joined_and_long_ones_counted():
    assert [listing("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listing("abcdef", "or", most=2) == "a, b or 4 more"
    assert listing("abc", most=2) == "a, b and c"


@pytest.mark.parametrize(
    ("one", "many"),
    [("café", "cafés"), ("city", "cities"), ("day", "days"), ("class", "classes"), ("person", "people")],
)
def test_plurals(one, many):
    assert plural(one) == many
    assert plural(f"good {one} to see") == f"good {many} to see"


@pytest.mark.parametrize(
    "phrase", ["an inn", "an hour", "a university", "a European", "an 8-seater", "an SUV"]
)
def test_articles_go_by_sound(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase


def test_brackets_are_settled_by_their_neighbours():
    assert inflected("A(n) aisle seat, 1 bag(s), 21 night(s)") == "An aisle seat, 1 bag, 21 nights"


def test_a_name_keeps_its_own_capitals():
    assert [capitalised(text) for text in ("the inn", "easyJet", "")] == ["The inn", "easyJet", ""]


def test_a_date_has_its_year_only_when_that_is_in_doubt():
    today = date(2027, 12, 31)
    assert say_date(date(2028, 1, 1), today) == "Saturday 1 January"
    assert say_date(date(2027, 12, 30), today) == "Thursday 30 December 2027"


def test_no_wording_comes_twice_running():
    variety = Variety(np.random.default_rng(0))
    picks = [variety.pick(["a", "b", "c"]) for _ in range(30)]
    assert picks[0] == "a"
    assert all(one != other for one, other in pairwise(picks))
