"""Bounds as they are written in acts."""

import math
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.slots.wishes import Wish, read_bounds, write_bounds

TODAY = date(2027, 10, 1)


@pytest.mark.parametrize(
    ("text", "type", "wish"),
    [
        ("4", "number", Wish(low=4, high=4)),
        ("<=20", "number", Wish(high=20)),
        ("-5..-1", "number", Wish(low=-5, high=-1)),
        ("07:00-12:00", "time", Wish(low=420, high=720)),
        (">07:00", "time", Wish(low=421)),
        ("2027-10-03", "date", Wish(low=2, high=2)),
        ("25:00", "time", None),
        ("2027-02-30", "date", None),
        ("nan", "number", None),
        ("9..1", "number", None),
    ],
)
def test_reading(text, type, wish):
    assert read_bounds(text, type, TODAY) == wish


def test_a_strict_bound_leaves_out_its_limit_and_is_written_back():
    wish = read_bounds("<20", "number", TODAY)
    assert wish.high == math.nextafter(20, 0) and write_bounds(wish, "number", TODAY) == "<20"


@given(st.sampled_from(["number", "date", "time"]), st.integers(0, 1439), st.integers(0, 1439))
def test_what_is_written_is_read_back(type, one, other):
    wish = Wish(low=min(one, other), high=max(one, other))
    assert read_bounds(write_bounds(wish, type, TODAY), type, TODAY) == wish


@given(st.sampled_from(["number", "date", "time"]), st.text("0123456789<>=.:-e ", max_size=12))
def test_any_text_is_a_range_or_nothing(type, text):
    wish = read_bounds(text, type, TODAY)
    assert wish is None or wish.low <= wish.high
