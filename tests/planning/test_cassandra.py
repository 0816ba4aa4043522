from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.errors import DialoomError
from dialoom.planning.cassandra import parse_pomdp, read_pomdp

HEAD = "discount: 0.9\nvalues: reward\nstates: left right\nactions: wait flip\nobservations: dim bright\n"
BODY = "T: wait identity\nT: flip uniform\nO: * uniform\nR: flip : left : * : * 3\n"


def parsed(text):
    return parse_pomdp(text, Path("m.pomdp")).pomdp


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("", [0.5, 0.5]),
        ("start: uniform", [0.5, 0.5]),
        ("start : 0.25 0.75", [0.25, 0.75]),
        ("start:\n0.333 0.666", [1 / 3, 2 / 3]),
        ("start: right", [0, 1]),
        ("start: 0", [1, 0]),
        ("start include: left", [1, 0]),
        ("start exclude: left", [0, 1]),
    ],
)
def test_every_way_of_giving_the_start(line, start):
    assert parsed(f"{HEAD}{line}\n{BODY}").start == pytest.approx(start)


def test_costs_are_negative_rewards():
    assert parsed(HEAD.replace("reward", "cost") + BODY).rewards.tolist() == [[0, 0], [-3, 0]]


def test_a_state_may_be_named_like_a_statement():
    pomdp = parsed((HEAD + BODY).replace("left", "T").replace("right", "start"))
    assert pomdp.rewards.tolist() == [[0, 0], [3, 0]]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("utf-8", "\r")])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "m.pomdp"
    path.write_text(f"# café: T: comment\n{HEAD}{BODY}", encoding, newline=newline)
    assert read_pomdp(path).pomdp.rewards.tolist() == [[0, 0], [3, 0]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            HEAD + BODY + "T: flop identity",
            "m.pomdp:10: 'flop' is not among the actions. Did you mean 'flip'?",
        ),
        (HEAD + BODY + "T: flip : left\n0.5 0.4", "m.pomdp:10: the chances of T: flip : left sum to 0.9"),
        (HEAD + BODY + "O: flip : left\n0.5", "should have 2 numbers, but has 1"),
        (HEAD + BODY + "O: flip : left\n0,5 0,5", "'0,5' stands where a number should"),
        (HEAD + BODY + "R: * : * : * : * nan", "should be a number"),
        (HEAD + BODY + "T: 2 identity", "numbered 0 to 1"),
        (HEAD.replace("0.9", "1.0") + BODY, "m.pomdp:1: the discount"),
        (HEAD.replace("discount", "discont") + BODY, "Did you mean 'discount'?"),
        (HEAD.replace("left right", "10000000000") + BODY, "limit"),
        (HEAD.replace("left right", "90000") + "T: * uniform", "limit"),
        (BODY, "'actions:' is missing"),
        ("", "is missing"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, message):
    with pytest.raises(DialoomError) as raised:
        parsed(text)
    assert message in str(raised.value)


def written_at_random(rng):
    """A file of entries that override one another, and the dense tables that it should come to."""
    actions, states, seen = rng.integers(1, 4, 3)
    tables = {
        "T": np.full((actions, states, states), 1 / states),
        "O": np.full((actions, states, seen), 1 / seen),
        "R": np.zeros((actions, states, states, seen)),
    }
    lines = [f"discount : 0.9\nstates: {' '.join(f's{n}' for n in range(states))}"]
    lines += [f"actions: {actions}\nobservations: {seen}\nT: * uniform\nO: * uniform"]
    for name in rng.choice(list(tables), 12):
        table = tables[name]
        depth = rng.integers(table.ndim - 2, table.ndim + 1)
        at = [slice(None) if rng.random() < 0.4 else rng.integers(size) for size in table.shape[:depth]]
        words = [
            "*"
            if isinstance(index, slice)
            else f"s{index}"
            if axis == 1 and rng.random() < 0.5
            else str(index)
            for axis, index in enumerate(at)
        ]
        if name != "R" and depth == 3:  # a row cell by cell, over a wildcard of zeros
            column = rng.integers(table.shape[2])
            table[at[0], at[1]] = np.eye(table.shape[2])[column]
            row = f"{name}: {words[0]} : {words[1]}"
            lines += [f"{row} : * 0.0", f"{row} : {column} 1"]
            continue
        values = rng.integers(1, 9, table.shape[depth:]) * 1.0
        table[tuple(at)] = values = values - 4 if name == "R" else values / values.sum(-1, keepdims=True)
        numbers = rng.choice([" ", "\n", "\t"]).join(map(str, np.ravel(values)))
        lines.append(
            f"{name}{rng.choice([':', ' :'])} {rng.choice([':', ' : ']).join(words)}\n{numbers} # note"
        )
    return "\n".join(lines), tables.values()


@given(st.integers(0, 2**32))
def test_later_entries_override_earlier_ones_as_in_a_dense_table(seed):
    text, (moving, seeing, paying) = written_at_random(np.random.default_rng(seed))
    pomdp = parsed(text)
    assert np.allclose(pomdp.transitions, moving)
    assert np.allclose(pomdp.outcomes, seeing.transpose(0, 2, 1)[seeing.any(axis=1)])
    assert np.allclose(pomdp.rewards, np.einsum("ast,ato,asto->as", moving, seeing, paying))


PIECES = [
    "",
    ":",
    "*",
    "T:",
    "O:",
    "R:",
    "start:",
    "states:",
    "uniform",
    "identity",
    "reset",
    "-1",
    "1e999",
    "²",
]


@given(
    st.integers(0, 2**32), st.lists(st.tuples(st.integers(0), st.sampled_from(PIECES) | st.text(max_size=3)))
)
def test_a_damaged_file_is_a_valid_model_or_a_clear_mistake(seed, edits):
    words = written_at_random(np.random.default_rng(seed))[0].split(" ")
    for at, piece in edits:
        words[at % len(words)] = piece
    try:
        pomdp = parsed(" ".join(words))
    except DialoomError as error:
        assert str(error).startswith("m.pomdp")
    else:
        assert np.allclose(np.sum(pomdp.transitions, axis=2), 1) and np.isfinite(pomdp.rewards).all()
