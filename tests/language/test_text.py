import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.language.answers import indifferent, negated, yes_or_no
from dialoom.language.controls import control
from dialoom.language.numbers import find_numbers
from dialoom.language.text import MOST_TOKENS, stem, tokens

UNITS = """zero one two three four five six seven eight nine ten
eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def in_words(number):
    for size, name in ((1_000_000, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            high, rest = divmod(number, size)
            return f"{in_words(high)} {name}" + (f" {'and ' * (rest < 100)}{in_words(rest)}" if rest else "")
    if number < 20:
        return UNITS.split()[number]
    return TENS.split()[number // 10 - 2] + (f"-{in_words(number % 10)}" if number % 10 else "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I DON’T care!!", "i do not care ."),
        ("i dont", "i do not"),
        ("Café Zoë 😀", "cafe zoe"),
        ("Cafe\u0301", "cafe"),
        ("St. Louis at 7:40a.m.", "st louis at 7:40 am"),
        ("£1,200, or 7-9", "£ 1200 , or 7 - 9"),
        ("\x1b[31mth\u200bai\x00\x07", "thai"),
        ("ｔｈａｉ", "thai"),
        ("2027-10-03", "2027-10-03"),
    ],
)
def test_tokens_are_plain(text, expected):
    assert tokens(text) == expected.split()


@given(st.text())
def test_any_text_gives_tokens_that_are_not_blank(text):
    found = tokens(text)
    assert all(token.strip() for token in found)
    find_numbers(found)


def test_a_paste_is_cut_short():
    assert len(tokens("word " * 200_000)) == MOST_TOKENS


@pytest.mark.parametrize(
    "forms", ["bake bakes baked baking", "city cities", "stop stopped", "moderate moderately", "take took"]
)
def test_inflections_share_a_stem(forms):
    assert len({stem(form) for form in forms.split()}) == 1


@given(st.integers(0, 999_999_999))
def test_a_number_reads_the_same_in_words_and_figures(number):
    for text in (in_words(number), str(number), f"{number:,}"):
        assert [found.value for found in find_numbers(tokens(text))] == [number]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("two dozen", [24]),
        ("a couple of", [2]),
        ("two and a half", [2.5]),
        ("four point five", [4.5]),
        ("seven forty", [7, 40]),
        ("minus 3", [-3]),
        ("a cat", []),
        ("2k", [2000]),
    ],
)
def test_spoken_numbers(text, values):
    assert [found.value for found in find_numbers(tokens(text))] == values


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Yep!", True),
        ("ok", True),
        ("ok no", False),
        ("of course not", False),
        ("no preference", None),
        ("north", None),
    ],
)
def test_yes_or_no(text, answer):
    assert yes_or_no(tokens(text)) is answer


def test_negation_stops_at_its_clause():
    said = tokens("not the kitchen but the garden")
    assert negated(said, 2)
    assert not negated(said, 5)
    assert not negated(tokens("I don't mind the garden"), 5)
    assert indifferent(tokens("I dont really mind"))


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("help", "help"),
        ("?", "help"),
        ("Could you say that again, please?", "repeat"),
        ("go back", "undo"),
        ("let's start over", "restart"),
        ("QUIT", "bye"),
        ("go back to bed", None),
        ("help me find a flight", None),
        ("please", None),
        ("", None),
    ],
)
def test_a_control_is_a_whole_line(text, act):
    assert (control(text) and control(text).type) == act
