import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.language.matching import EXACT, INFLECTED, LOOSE_TYPO, SOUND_ALIKE, TYPO, Matcher
from dialoom.language.text import tokens, words

PHRASES = [
    "Italian",
    "west",
    "european",
    "modern european",
    "St. Louis",
    "Edinburgh",
    "Boston",
    "four cheese",
    "gastropub",
    "New York",
    "australian",
    "austrian",
    "mushroom",
]
MATCHER = Matcher((phrase, phrase) for phrase in PHRASES)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ITALIAN", [("Italian", EXACT)]),
        ("modern european", [("modern european", EXACT)]),
        ("saint louis", [("St. Louis", EXACT)]),
        ("austrian", [("austrian", EXACT)]),
        ("mushrooms", [("mushroom", INFLECTED)]),
        ("4 cheese", [("four cheese", INFLECTED)]),
        ("gastro pub in newyork", [("gastropub", INFLECTED), ("New York", INFLECTED)]),
        ("itallian", [("Italian", TYPO)]),
        ("wset", [("west", TYPO)]),
        ("bolton", [("Boston", LOOSE_TYPO)]),
        ("edinborough", [("Edinburgh", SOUND_ALIKE)]),
        ("gastro", [("gastropub", SOUND_ALIKE)]),
        ("ushroom", [("mushroom", LOOSE_TYPO)]),
        ("I want the best", []),
    ],
)
def test_the_further_a_match_strays_the_lower_its_score(text, found):
    assert [(match.value, match.score) for match in MATCHER.best(tokens(text))] == found


def test_a_typo_between_two_phrases_keeps_both():
    assert {match.value for match in MATCHER.best(tokens("austrlian"))} == {"australian", "austrian"}


@given(st.lists(st.text(min_size=1, max_size=20), min_size=1, max_size=5))
def test_every_phrase_is_found_as_written(phrases):
    matcher = Matcher((phrase, phrase) for phrase in phrases)
    for phrase in filter(words, phrases):
        assert any(match.value == phrase and match.score == EXACT for match in matcher.find(tokens(phrase)))
