"""Piper as a voice."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from dialoom.batch import Array
from dialoom.errors import DialoomError, reason
from dialoom.extras import download, library

DEFAULT_VOICE = "en_US-ljspeech-medium"
REPOSITORY = "rhasspy/piper-voices"
BREATH = 0.15  # seconds after each sentence
_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")


class Piper:
    def __init__(self, voice: str | None = None, seed: int = 0) -> None:
        """`voice` is a name, an .onnx file, or a folder with one.

        No two takes of a sentence are alike, but the same `seed` gives the same run of takes.
        """
        piper, onnxruntime = library("piper", "speech"), library("onnxruntime", "speech")
        path = find_voice(voice or DEFAULT_VOICE)
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = 1
        onnxruntime.set_seed(seed)  # a session reads it when it is made
        try:
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            session = onnxruntime.InferenceSession(str(path), settings, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime has no narrower base class
            raise DialoomError(f"{path}: cannot be read as a Piper voice: {reason(error)}.") from None
        self._piper = piper.PiperVoice(session, config)
        self.rate: int = config.sample_rate

    def say(self, text: str) -> Iterator[Array]:
        # Piper would read what stands in double brackets as phonemes.
        for sentence in self._piper.synthesize(text.replace("[", "(").replace("]", ")")):
            yield np.pad(0.8 * sentence.audio_float_array, (0, int(BREATH * self.rate)))


def find_voice(voice: str) -> Path:
    path = Path(voice).expanduser()
    if path.is_file():
        return path
    if path.is_dir():
        if len(found := list(path.glob("*.onnx"))) != 1:
            raise DialoomError(
                f"{path}: holds {len(found)} .onnx files. Give --speaker the file of one voice."
            )
        return found[0]
    if not (parts := _NAME.fullmatch(voice)):
        raise DialoomError(
            f"{voice}: is neither a file nor the name of a Piper voice, such as {DEFAULT_VOICE}."
        )
    region, language, person, quality = parts.groups()
    name = f"{language}/{region}/{person}/{quality}/{voice}.onnx"
    return download(REPOSITORY, [f"{name}.json", name], "speech", "--speaker") / name
