from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.language.dates import calendar_words, find_dates
from dialoom.language.english import expand
from dialoom.language.text import tokens
from dialoom.language.times import find_times

FRIDAY = date(2027, 10, 1)
DAYS = st.dates(date(2001, 1, 1), date(2098, 1, 1))


def days(text, today=FRIDAY, anchor=None):
    firm = [said for said in find_dates(tokens(text)) if not said.doubtful]
    return [day.first for said in firm for day in said.readings(today, anchor)]


def clocks(text):
    return [f"{low // 60:02}:{low % 60:02}" for time in find_times(tokens(text)) for low, _ in time.readings]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("October third", "2027-10-03"),
        ("the 3rd of oct", "2027-10-03"),
        ("Sunday, Oct. 3rd, 2027", "2027-10-03"),
        ("the twenty-first of March", "2028-03-21"),
        ("next Friday", "2027-10-08"),
        ("this Friday", "2027-10-01"),
        ("Tuesday next week", "2027-10-05"),
        ("a week on Monday", "2027-10-11"),
        ("the day after tomorrow", "2027-10-03"),
        ("in a fortnight", "2027-10-15"),
        ("the 31st", "2027-10-31"),
        ("christmas eve", "2027-12-24"),
        ("25/10", "2027-10-25"),
        ("3/11", "2027-11-03 2028-03-11"),
        ("May 4", "2028-05-04"),
        ("may I book a flight", ""),
        ("2 may be enough", ""),
        ("I sat in the sun", ""),
        ("February 30", ""),
    ],
)
def test_dates(text, expected):
    assert list(map(str, days(text))) == expected.split()


def test_tomorrow_crosses_the_year():
    assert days("tomorrow", date(2027, 12, 31)) == [date(2028, 1, 1)]


def test_next_friday_is_doubted_early_in_the_week():
    assert days("next Friday", date(2027, 10, 4)) == [date(2027, 10, 15), date(2027, 10, 8)]


def test_a_later_date_counts_from_the_one_that_it_follows():
    anchor = date(2027, 11, 10)
    assert days("Friday", anchor=anchor) == [date(2027, 11, 12)]
    assert days("three days later", anchor=anchor) == [date(2027, 11, 13)]


@given(
    DAYS,
    st.integers(0, 364),
    st.sampled_from(["{d:%B} {d.day}", "{d:%A} {d.day} {d:%b}", "{d}", "{d.day} {d:%B %Y}"]),
)
def test_a_day_of_the_coming_year_is_read_back(today, ahead, form):
    day = today + timedelta(ahead)
    assert days(form.format(d=day), today) == [day]


@given(DAYS, st.integers(1, 7))
def test_a_weekday_is_the_next_of_its_name(today, ahead):
    day = today + timedelta(ahead)
    assert days(f"on {day:%A}", today) == [day]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("seven forty", "07:40 19:40"),
        ("half past six", "06:30 18:30"),
        ("quarter to 8 pm", "19:45"),
        ("ten to one", "12:50 00:50"),
        ("seven oh five in the evening", "19:05"),
        ("7.30pm", "19:30"),
        ("07:40", "07:40"),
        ("12 am", "00:00"),
        ("12:30", "12:30"),
        ("2 at night", "02:00"),
        ("three o'clock", "15:00 03:00"),
        ("nineteen hundred hours", "19:00"),
        ("noon", "12:00"),
        ("25:70", ""),
    ],
)
def test_times(text, expected):
    assert clocks(text) == expected.split()


@given(st.times(), st.sampled_from(["%I:%M %p", "%I.%M%p", "%I%M %p"]))
def test_a_time_with_its_half_of_the_day_is_read_back(time, form):
    assert clocks(time.strftime(form).lstrip("0")) == [time.strftime("%H:%M")]


def vocabulary():
    sections = [calendar_words()["dates"], calendar_words()["times"]]
    patterns = [p for s in sections for group in (*s["lists"].values(), *s["rules"].values()) for p in group]
    return sorted({word for phrase in expand(patterns) for word in phrase.split() if "{" not in word})


@given(
    st.lists(
        st.sampled_from(
            [
                *vocabulary(),
                *["0", "1", "7", "12", "24", "31", "999", "2099", "31st", "0/0", "9/99", "0000-00-00"],
            ]
        ),
        max_size=8,
    ),
    st.dates(),
)
def test_any_mix_of_calendar_words_gives_real_days_and_times(said, today):
    for found in find_dates(said):
        assert all(day.first <= day.last for day in found.readings(today))
    for time in find_times(said):
        assert all(0 <= low <= high < 24 * 60 for low, high in time.readings)
