"""What becomes of a recogniser's transcripts, and what is measured of them."""

from math import log

import numpy as np
import pytest

from dialoom.errors import DialoomError
from dialoom.simulators.noise import draw_lists
from dialoom.speech.confidence import Confidence
from dialoom.speech.hearing import Ear
from dialoom.speech.measures import measure, measured_noise
from dialoom.speech.protocols import RATE, Transcript
from dialoom.speech.studio import Sample, with_noise

SOUND = np.sin(np.arange(RATE, dtype=np.float32))
AS_GIVEN = Confidence(sharpness=1, doubt=-100, doubt_per_word=0)


class Scripted:
    def __init__(self, **chances):
        self.transcripts = [Transcript(text, log(chance)) for text, chance in chances.items()]

    def recognise(self, speech, phrases, question):
        return self.transcripts


def heard(chances, question=""):
    ear = Ear(Scripted(**chances), [], AS_GIVEN)
    return {text: round(score, 2) for text, score in ear.alternatives(ear.transcribe(SOUND, question))}


def test_spellings_of_the_same_words_pool_their_scores():
    assert heard({"Austin.": 0.4, "Boston.": 0.35, "boston": 0.25}) == {"Boston.": 0.6, "Austin.": 0.4}


def test_a_wild_guess_is_nothing_heard():
    assert heard({"Boston.": 0.03, "The": 0.01}) == {}
    assert heard({"I need to get to Boston.": 0.03})


def test_the_question_is_never_its_own_answer():
    assert heard({"Did you say Boston?": 0.9, "...": 0.1}, question="Did you say Boston?") == {}
    assert heard({"Boston.": 1}, question="Boston?")


def test_too_long_a_turn_is_refused_rather_than_cut_short():
    with pytest.raises(DialoomError, match="30 seconds"):
        Ear(Scripted(), []).transcribe(np.tile(SOUND, 31))


@pytest.mark.parametrize("snr", [0, 10, 20])
def test_noise_is_as_far_below_the_speech_as_asked(snr):
    rng = np.random.default_rng(0)
    noise = with_noise(SOUND, snr, rng) - with_noise(SOUND, None, rng)
    assert 10 * np.log10(np.mean(SOUND**2) / np.mean(noise**2)) == pytest.approx(snr, abs=0.2)


def sample(said, **chances):
    return Sample(said, Scripted(**chances).transcripts, frozenset([said]), [frozenset([t]) for t in chances])


def test_a_simulator_errs_as_the_recogniser_did():
    samples = [sample("a", a=0.9, b=0.1)] * 16 + [sample("a", b=0.6, a=0.4)] * 3 + [sample("a")]
    assert measure(samples, AS_GIVEN)["error_rate"] == measure(samples, AS_GIVEN)["word_error_rate"] == 0.2
    lists = draw_lists(measured_noise(samples, AS_GIVEN), 5000, np.random.default_rng(0))
    top = lists.rank == 0
    assert lists.true[top].mean() == pytest.approx(0.8, abs=0.02)
    assert lists.score[top & lists.true].mean() > lists.score[top & ~lists.true].mean() + 0.1


def test_a_run_without_errors_still_makes_a_profile():
    assert measured_noise([sample("a", a=1)], AS_GIVEN).error_rate == 0


def test_figures_for_words_are_no_error():
    assert measure([sample("twenty one people", **{"21 people.": 1})], AS_GIVEN)["word_error_rate"] == 0
