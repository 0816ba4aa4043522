import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.errors import DialoomError
from dialoom.story.logic import Variable, parse_condition, parse_effects

VARIABLES = {"lamp": Variable(0), "door": Variable(1), "coins": Variable(2, 0, 9)}
settings = st.tuples(st.integers(0, 1), st.integers(0, 1), st.integers(0, 9))

atoms = st.sampled_from([*VARIABLES, "0", "3"])
sums = atoms | st.builds("{} {} {}".format, atoms, st.sampled_from("+-"), atoms)
tests = sums | st.builds("{} {} {}".format, sums, st.sampled_from(["<", "<=", "==", "!=", ">", ">="]), sums)
conditions = st.recursive(
    tests,
    lambda inner: (
        st.builds("not {}".format, inner)
        | st.builds("({})".format, inner)
        | st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
    max_leaves=6,
)


@given(conditions, settings)
def test_conditions_mean_what_they_do_in_python(text, values):
    expected = eval(text, dict(zip(VARIABLES, values, strict=True)))
    assert bool(parse_condition(text, VARIABLES)(values)) == bool(expected)


@given(settings, st.sampled_from([("+=", operator.add), ("-=", operator.sub)]), st.integers(-20, 20))
def test_effects_keep_a_counter_in_range_and_touch_nothing_else(values, change, amount):
    (effect,) = parse_effects(f"coins {change[0]} {amount}", VARIABLES)
    assert effect(values) == (*values[:2], min(9, max(0, change[1](values[2], amount))))


def test_effects_apply_in_order():
    values = (0, 1, 4)
    for effect in parse_effects("lamp, not door and coins = coins + lamp", VARIABLES):
        values = effect(values)
    assert values == (1, 0, 5)


WORDS = [*VARIABLES, *"()+-=<,1", "not", "and", "or", "is", "+=", "yes", "²"]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=10).map(" ".join), settings)
def test_any_text_is_refused_or_gives_a_whole_number(text, values):
    for run in (
        lambda: parse_condition(text, VARIABLES)(values),
        lambda: sum(parse_effects(text, VARIABLES)[0](values)),
    ):
        try:
            result = run()
        except DialoomError:
            continue
        assert isinstance(result, int)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lamb", "Did you mean 'lamp'"),
        ("coins >", "found the end"),
        ("__import__('os')", "no flag or counter"),
        ("lamp.real", "found '.'"),
        ("(" * 21 + "lamp" + ")" * 21, "limit of 20"),
        ("lamp or " * 200, "limit of 1,000"),
    ],
    ids=range(6),
)
def test_a_bad_condition_names_the_cause(text, message):
    with pytest.raises(DialoomError, match=message):
        parse_condition(text, VARIABLES)
