import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialoom.errors import DialoomError
from dialoom.speech.confidence import Confidence, Judged, calibration_error
from dialoom.speech.protocols import Transcript


@given(st.lists(st.floats(-500, 0), max_size=5))
def test_chances_keep_their_order_and_leave_room_for_doubt(logs):
    chances = Confidence.read().chances([Transcript("a b", log) for log in sorted(logs)])
    assert chances.sum() <= 1
    assert (np.diff(chances) >= 0).all()


def test_fitting_finds_the_weights_that_made_the_errors():
    truth, rng, lists = (
        Confidence(sharpness=0.6, doubt=-1.5, doubt_per_word=-0.1),
        np.random.default_rng(0),
        [],
    )
    for _ in range(1500):
        text = "word " * rng.integers(1, 10)
        transcripts = [Transcript(text, -log) for log in rng.exponential(3, size=3)]
        chances = truth.chances(transcripts)
        right = rng.choice(4, p=[*chances, 1 - chances.sum()])
        lists.append(Judged(transcripts, [rank == right for rank in range(3)]))
    fitted = Confidence(sharpness=2, doubt=-3, doubt_per_word=0).fitted(lists)
    assert fitted.sharpness == pytest.approx(0.6, abs=0.08)
    assert fitted.doubt + 5 * fitted.doubt_per_word == pytest.approx(-2, abs=0.2)


def test_a_few_flawless_turns_do_not_make_it_certain():
    heard = [Transcript("yes", -1.5)]
    assert Confidence.read().fitted([Judged(heard, [True])] * 5).chances(heard)[0] < 0.995


def test_calibration_error_is_the_gap_between_claims_and_results():
    right = np.array([True, True, True, False])
    assert calibration_error(np.full(4, 0.75), right) == 0
    assert calibration_error(np.ones(4), right) == 0.25


def test_a_mistake_in_the_file_names_its_line(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("doubt: -3\ndoubt_per_word: 0\nsharpness: -1\n")
    with pytest.raises(DialoomError, match=r"mine\.yaml:3: 'sharpness'"):
        Confidence.read(path)
