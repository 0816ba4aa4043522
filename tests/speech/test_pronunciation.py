from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.speech.pronunciation import pronounceable, read_aloud


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("It leaves at 07:40.", "It leaves at 7 40 AM."),
        ("19:05", "7 oh 5 PM"),
        ("12:00 or 00:00", "noon or midnight"),
        ("12:30 am", "12 30 AM"),
        ("at 7:00", "at 7 o'clock"),
        ("at 7:15 p.m. on Monday", "at 7 15 PM on Monday"),
        ("between 07:00-12:00", "between 7 AM and noon"),
        ("13:00–15:30", "1 PM to 3 30 PM"),
        ("2027-10-03", "October 3rd, 2027"),
        ("Sun 3 Oct", "Sunday the 3rd of October"),
        ("on the 12 May", "on the 12th of May"),
        ("October 21 at 10:00", "October 21st at 10 AM"),
        ("$120.50, £1 or €0.05", "120 dollars and 50 cents, 1 pound or 5 cents"),
        ("It costs $1,200.", "It costs 1,200 dollars."),
        ("$5-$7", "5 dollars to 7 dollars"),
        ("1-9 passengers", "1 to 9 passengers"),
        ("flight UA123", "flight U eigh 1 2 3"),
        ("Call 01223 323737.", "Call 0 1 2 2 3, 3 2 3 7 3 7."),
        ("1h 30 min", "1 hour 30 minutes"),
        ("St. Louis", "Saint Louis"),
        ("Choose:\n1. North\n\n2. South", "Choose: 1. North. 2. South"),
    ],
)
def test_writing_becomes_speech(written, spoken):
    assert pronounceable(written) == spoken


@pytest.mark.parametrize("text", ["May I help?", "The Sun is out.", "4.5 stars in 2027", "7PM on the 3rd"])
def test_what_a_voice_reads_well_is_left_alone(text):
    assert pronounceable(text) == text


@given(st.times())
def test_no_time_is_left_as_a_clock_shows_it(time):
    spoken = pronounceable(f"{time:%H:%M}")
    assert spoken in ("noon", "midnight") or spoken.endswith("PM" if time.hour >= 12 else "AM")


@given(st.text("0123456789:-.,$ AMpm\n\ud800٣²"))
def test_any_reply_can_be_spoken(text):
    assert b"\n" not in pronounceable(text).encode()


@pytest.mark.parametrize(
    "pieces",
    [
        ["Okay. There is a long way to go from here to there, and nobody knows it at all."],
        ["The night train to Inverness leaves Euston,", "at a quarter past nine and gets in for breakfast."],
    ],
)
def test_only_a_long_first_sentence_is_cut(pieces):
    echo = SimpleNamespace(say=lambda text: [text])
    assert list(read_aloud(echo, " ".join(pieces).replace("Euston,", "Euston"))) == pieces
