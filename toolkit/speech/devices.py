"""The microphone and the loudspeaker. Only one is open at a time, so the chat never hears itself."""

import queue
import threading
import time
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from dialoom.batch import Array
from dialoom.errors import DialoomError, reason
from dialoom.extras import library
from dialoom.speech.audio import Resampler, resample
from dialoom.speech.protocols import RATE

# In seconds:
BLOCK = 0.032
ECHO = 0.25  # how long a reply lingers in a room or a wireless loudspeaker
STALL = 5  # a microphone that sends nothing for this long is gone
WITHOUT_CARD = "or use sound files: /audio FILE in the chat, and --audio-out FOLDER in place of --voice."


class SoundCard:
    def __init__(self, microphone: str | None = None) -> None:
        """`microphone` is a device's number or part of its name. The default is the system's."""
        try:
            self._portaudio = library("sounddevice", "speech")
        except OSError:
            raise DialoomError(
                f"PortAudio is missing. Install it (on Debian: apt install libportaudio2), {WITHOUT_CARD}"
            ) from None
        self._input = int(microphone) if microphone and microphone.isdecimal() else microphone
        with self._explained("microphone"):
            self._input_rate = self._rate(self._input, "input")
        with self._explained("loudspeaker"):
            self._output_rate = self._rate(None, "output")
        self._quiet_from = 0.0

    def record(self, stop: threading.Event) -> Generator[Array, None, None]:
        """Blocks of sound at `RATE`, until `stop` is set. None is lost while the reader is busy."""
        if stop.wait(max(0, self._quiet_from - time.monotonic())):
            return
        resampler, blocks = Resampler(self._input_rate, RATE), queue.SimpleQueue[Array]()
        with (
            self._explained("microphone"),
            self._portaudio.InputStream(
                self._input_rate,
                int(BLOCK * self._input_rate),
                self._input,
                channels=1,
                callback=lambda block, *_: blocks.put(block[:, 0].copy()),
            ),
        ):
            while not stop.is_set():
                try:
                    yield resampler(blocks.get(timeout=STALL))
                except queue.Empty:
                    raise DialoomError("The microphone sends no sound. Is it plugged in?") from None

    def play(self, pieces: Iterable[Array], rate: int) -> None:
        """Returns when the sound has ended. The pieces are made while earlier ones play."""
        coming, size = iter(pieces), int(BLOCK * self._output_rate)
        try:
            with self._explained("loudspeaker"), ThreadPoolExecutor(1) as maker:
                upcoming = maker.submit(next, coming, None)
                with self._portaudio.OutputStream(self._output_rate, channels=1, dtype="float32") as stream:
                    while (piece := upcoming.result()) is not None:
                        upcoming = maker.submit(next, coming, None)
                        sound = resample(piece, rate, self._output_rate)
                        for block in np.split(sound, range(size, len(sound), size)):  # so that Ctrl-C is felt
                            stream.write(block)
        finally:
            self._quiet_from = time.monotonic() + ECHO

    def _rate(self, device: int | str | None, direction: str) -> int:
        """A device's own rate, the only one that it is sure to take."""
        return int(self._portaudio.query_devices(device, direction)["default_samplerate"])

    @contextmanager
    def _explained(self, device: str) -> Iterator[None]:
        try:
            yield
        except (self._portaudio.PortAudioError, ValueError) as error:
            raise DialoomError(
                f"No {device} can be used ({reason(error)}). "
                f"Connect one (`python -m sounddevice` lists them), {WITHOUT_CARD}"
            ) from None
