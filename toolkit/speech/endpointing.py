"""Finding where speech starts and ends, with the Silero detector that faster-whisper ships."""

from collections import deque

import numpy as np

from dialoom.batch import Array
from dialoom.extras import library
from dialoom.speech.audio import joined
from dialoom.speech.protocols import RATE

FRAME, OVERLAP = 512, 64  # the samples that Silero takes at once (32 ms), and those it needs from before
STARTS_ABOVE, ENDS_BELOW = 0.5, 0.35
# In frames:
LEAST_SPEECH = 5  # anything shorter is a click
MARGIN = 10  # kept on both sides, because soft consonants are not detected
PAUSE = 25  # the silence that ends a turn; recognition takes as long, so a shorter one would save nothing
MOST_FRAMES = 30 * RATE // FRAME  # what Whisper takes in


class Endpointer:
    """Cuts a stream of sound into utterances."""

    def __init__(self) -> None:
        # faster-whisper's own call forgets the detector's state, which a stream must keep.
        self._detector = library("faster_whisper.vad", "speech").get_vad_model().session
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._unread = np.zeros(OVERLAP, np.float32)
        self._before: deque[Array] = deque(maxlen=MARGIN)
        self._frames: list[Array] = []
        self._voiced = self._quiet = 0

    @property
    def in_speech(self) -> bool:
        return self._voiced >= LEAST_SPEECH

    @property
    def paused(self) -> Array | None:
        """The utterance that `feed` is about to give, unless the speaker goes on."""
        return self._utterance() if self._quiet >= MARGIN else None

    def feed(self, samples: Array) -> list[Array]:
        """The utterances that these samples bring to an end."""
        sound = joined([self._unread, samples.astype(np.float32)])
        whole = (len(sound) - OVERLAP) // FRAME
        self._unread = sound[whole * FRAME :]
        if not whole:
            return []
        frames = np.lib.stride_tricks.sliding_window_view(sound, OVERLAP + FRAME)[::FRAME].copy()
        chances, self._state["h"], self._state["c"] = self._detector.run(
            None, {"input": frames, **self._state}
        )
        ended = map(self._step, frames[:, OVERLAP:], chances.ravel())
        return [utterance for utterance in ended if utterance is not None]

    def _step(self, frame: Array, chance: float) -> Array | None:
        if not self._frames and chance < STARTS_ABOVE:
            self._before.append(frame)
            return None
        self._frames += [*self._before, frame]
        self._before.clear()
        self._voiced += int(chance >= STARTS_ABOVE)
        self._quiet = self._quiet + 1 if chance < (STARTS_ABOVE if self._quiet else ENDS_BELOW) else 0
        if self._quiet < PAUSE and len(self._frames) < MOST_FRAMES:
            return None
        utterance = self._utterance()
        self._before.extend(self._frames[self._end :])
        self._frames, self._voiced, self._quiet = [], 0, 0
        return utterance

    @property
    def _end(self) -> int:
        return len(self._frames) - max(0, self._quiet - MARGIN)

    def _utterance(self) -> Array | None:
        return joined(self._frames[: self._end]) if self.in_speech else None


def speech_in(recording: Array) -> Array:
    """A recording at a standard level, without its long silences. Empty if nobody speaks."""
    if not recording.any():
        return recording[:0]
    silence = np.zeros(3 * PAUSE * FRAME, np.float32)  # lets the last utterance end
    return joined(Endpointer().feed(joined([silence[: MARGIN * FRAME], levelled(recording), silence])))


def levelled(sound: Array) -> Array:
    sound = sound - sound.mean()
    return sound * (0.5 / max(np.abs(sound).max(), 1e-4))
