"""Speech in the chat: its options, and models that load only once they are needed."""

import threading
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dialoom.batch import Array
from dialoom.contracts.domain import Domain
from dialoom.conversation import Alternative

if TYPE_CHECKING:
    from dialoom.speech.devices import SoundCard
    from dialoom.speech.hearing import Ear
    from dialoom.speech.protocols import Voice

recogniser = click.option(
    "--recogniser",
    metavar="MODEL",
    envvar="DIALOOM_RECOGNISER",
    help="A Whisper model's name or folder.  [default: base.en]",
)
confidence = click.option(
    "--confidence",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Score transcripts with this file from `dialoom calibrate`.",
)
_OPTIONS = (
    click.option("--voice", is_flag=True, help="Listen to the microphone, and speak the replies."),
    click.option(
        "--audio-out",
        metavar="FOLDER",
        type=click.Path(path_type=Path, file_okay=False),
        help="Write each reply to a WAV file in this folder.",
    ),
    click.option("--microphone", metavar="DEVICE", help="Its number, or part of its name."),
    click.option(
        "--speaker",
        metavar="VOICE",
        envvar="DIALOOM_SPEAKER",
        help="A Piper voice's name, file or folder.  [default: en_US-ljspeech-medium]",
    ),
    recogniser,
    confidence,
)


def options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def open_ear(domain: Domain, recogniser: str | None, confidence: Path | None) -> "Ear":
    from dialoom.speech.confidence import Confidence
    from dialoom.speech.hearing import Ear
    from dialoom.speech.whisper import Whisper

    scoring = Confidence.read(confidence)
    return Ear(Whisper(recogniser), domain.vocabulary(), scoring)


class Speech:
    """What the chat hears and says aloud. With `json`, turns come as lines, so no sound card is used."""

    def __init__(
        self,
        domain: Domain,
        voice: bool = False,
        audio_out: Path | None = None,
        microphone: str | None = None,
        speaker: str | None = None,
        recogniser: str | None = None,
        confidence: Path | None = None,
        json: bool = False,
    ) -> None:
        self.domain, self.live, self.folder = domain, voice and not json, audio_out
        self.speaker, self.recogniser, self.confidence = speaker, recogniser, confidence
        self.question = ""  # the last reply, which tells the recogniser what to expect
        self._numbers = count(1)  # of the replies' files
        self.card: SoundCard | None = None
        if self.live:  # before any download, which is wasted without a microphone
            from dialoom.speech import devices

            self.card = devices.SoundCard(microphone)
        if voice and not (self.live or audio_out):
            from tempfile import mkdtemp

            self.folder = Path(mkdtemp(prefix="dialoom-replies-"))
        # Whatever the options name is loaded now, so that a mistake shows at once and no turn waits.
        if voice or recogniser or confidence:
            _ = self.ear
        if voice or audio_out:
            _ = self.voice

    @cached_property
    def ear(self) -> "Ear":
        return open_ear(self.domain, self.recogniser, self.confidence)

    @cached_property
    def voice(self) -> "Voice":
        from dialoom.speech.piper import Piper

        return Piper(self.speaker)

    def switch_to(self, domain: Domain) -> None:
        """Listen for another domain's phrases, with the models that are already loaded."""
        self.domain = domain
        if "ear" in vars(self):
            self.ear = replace(self.ear, phrases=domain.vocabulary())

    def hear_file(self, path: Path) -> list[Alternative]:
        from dialoom.speech.audio import read_audio

        samples = read_audio(path)  # first, so that a mistyped name downloads no model
        return self.ear.hear(samples, self.question)

    def listen(self, stop: threading.Event, show: Callable[[str], None]) -> list[Alternative] | None:
        """The next thing said, or None once `stop` is set."""
        assert self.card
        with closing(self.card.record(stop)) as blocks:
            return self.ear.listen(blocks, self.question, show)

    def speak(self, text: str) -> Path | None:
        """Returns once the reply has been played, with the file that it was written to."""
        self.question = text
        if not (self.card or self.folder):
            return None
        from dialoom.speech.audio import write_wav
        from dialoom.speech.pronunciation import read_aloud

        pieces: Iterable[Array] = read_aloud(self.voice, text)
        path = None
        if self.folder:
            pieces = list(pieces)
            paths = (self.folder / f"reply-{number:04}.wav" for number in self._numbers)
            path = next(path for path in paths if not path.exists())
            write_wav(path, pieces, self.voice.rate)
        if self.card:
            self.card.play(pieces, self.voice.rate)
        return path
