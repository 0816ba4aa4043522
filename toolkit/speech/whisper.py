"""Whisper as a recogniser, through faster-whisper."""

import hashlib
import math
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from dialoom.batch import Array
from dialoom.errors import DialoomError, reason
from dialoom.extras import download, library
from dialoom.files import home
from dialoom.speech.protocols import RATE, Transcript

DEFAULT_MODEL, SPARE_MODEL = "base.en", "base"
SETTINGS = ["tokenizer.json", "preprocessor_config.json"]
PUBLISHED_FILES = [
    "config.json",
    "generation_config.json",
    "tokenizer_config.json",
    *SETTINGS,
    "model.safetensors",
]
BEAMS = 5
# They stall one another unless each has a core to itself.
THREADS = min(4, max(1, (os.cpu_count() or 1) // 2))
PHRASE_TOKENS, QUESTION_TOKENS = 180, 40
# Whisper is trained on 30 s windows, whose encoding is most of its cost. It is as accurate on a shorter
# one that ends in this many seconds of silence. With much less, it says everything twice.
SILENCE, WINDOW = 6, 30
_REPEATED = re.compile(r"(.+?)(?:[.,?!] \1)+([.?!]?)", re.IGNORECASE)


class Whisper:
    def __init__(self, model: str | None = None) -> None:
        """`model` is a size such as `small.en`, a repository on the Hugging Face hub, or a folder."""
        faster_whisper = library("faster_whisper", "speech")
        self.folder = folder = find_model(model) if model else default_model()
        try:
            self._whisper = faster_whisper.WhisperModel(
                str(folder), "cpu", compute_type="int8", cpu_threads=THREADS
            )
        except Exception as error:  # its libraries have no narrower base class
            raise DialoomError(f"{folder}: cannot be read as a Whisper model: {reason(error)}.") from None
        self._tokenizer = faster_whisper.tokenizer.Tokenizer(
            self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", "en"
        )
        # Or else most of an n-best list is the same words with other endings. -1 is Whisper's own list.
        tokens = self._whisper.hf_tokenizer.get_vocab().items()
        self._unwanted = [-1, *(number for token, number in tokens if "!" in token or ".." in token)]

    def recognise(self, speech: Array, phrases: Sequence[str], question: str) -> list[Transcript]:
        seconds = math.ceil(len(speech) / RATE)
        window = np.pad(speech, (0, SILENCE * RATE))[: WINDOW * RATE]
        features = self._whisper.feature_extractor(window, padding=0)
        prompt = self._whisper.get_prompt(self._tokenizer, self._context(phrases, question), True)
        longest = 10 + 6 * seconds  # tokens; more than anyone says, so it only stops a loop
        (result,) = self._whisper.model.generate(
            self._whisper.encode(features),
            [prompt],
            beam_size=BEAMS,
            num_hypotheses=BEAMS,
            length_penalty=0,  # so that scores are log probabilities
            return_scores=True,
            suppress_tokens=self._unwanted,
            max_length=min(self._whisper.max_length, longest + max(longest, len(prompt))),
        )
        texts = (self._tokenizer.decode(tokens).strip() for tokens in result.sequences_ids)
        return [Transcript(_once(text), score) for text, score in zip(texts, result.scores, strict=True)]

    def _context(self, phrases: Sequence[str], question: str) -> list[int]:
        """What Whisper takes to have been said just before: the domain's phrases, then the question."""
        tokens: list[int] = []
        for phrase in phrases[:PHRASE_TOKENS]:
            if len(tokens) + len(more := self._encode(f" {phrase},")) <= PHRASE_TOKENS:
                tokens += more
        if tokens:
            tokens[-1:] = self._encode(".")
        asked = self._encode("".join(f" {word}" for word in question.split()[-QUESTION_TOKENS:]))
        return tokens + asked[-QUESTION_TOKENS:]

    def _encode(self, text: str) -> list[int]:
        """A domain's text can never stand for one of Whisper's own control tokens."""
        tokens = self._tokenizer.encode(text.encode(errors="replace").decode())
        return [token for token in tokens if token < self._tokenizer.eot]


def _once(text: str) -> str:
    return match[1] + match[2] if (match := _REPEATED.fullmatch(text)) else text


def default_model() -> Path:
    """Some mirrors of the hub have only the multilingual model."""
    try:
        return find_model(DEFAULT_MODEL)
    except DialoomError as error:
        with suppress(DialoomError):
            folder = find_model(SPARE_MODEL)
            print(f"Whisper {DEFAULT_MODEL} is not to be had, so {SPARE_MODEL} listens.", file=sys.stderr)
            return folder
        raise error


def find_model(model: str) -> Path:
    """The folder of a model in CTranslate2's format. One in Transformers' format is converted once."""
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", model) or folder.exists():
            raise DialoomError(
                f"{model}: is neither a folder nor the name of a Whisper model, such as base.en."
            )
        repository = model if "/" in model else f"openai/whisper-{model.removeprefix('whisper-')}"
        folder = download(repository, PUBLISHED_FILES, "speech", "--recogniser")
    weights = next(filter(Path.is_file, (folder / "model.bin", folder / "model.safetensors")), None)
    if not weights or not (folder / "tokenizer.json").is_file():
        raise DialoomError(
            f"{folder}: a Whisper model needs tokenizer.json, and model.bin or model.safetensors."
        )
    if weights.name == "model.bin":
        return folder
    version = hashlib.sha256(f"{weights.resolve()} {weights.stat().st_mtime_ns}".encode()).hexdigest()[:12]
    converted = home() / "recognisers" / f"{Path(model).name}-{version}"
    if not converted.is_dir():
        _convert(folder, converted)
    return converted


def _convert(source: Path, target: Path) -> None:
    library("transformers", "speech")
    print("Converting the recogniser for fast use. This happens once.", file=sys.stderr)
    converter = library("ctranslate2.converters", "speech").TransformersConverter(
        str(source), copy_files=[name for name in SETTINGS if (source / name).is_file()]
    )
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            Path(converter.convert(f"{scratch}/model", quantization="int8")).rename(target)
    except Exception as error:  # Transformers has no narrower base class
        if not target.is_dir():  # or else another process was quicker
            raise DialoomError(
                f"{source}: cannot be converted for faster-whisper: {reason(error)}."
            ) from None
