"""Sentence embeddings, which find paraphrases. They are blind to negation, so they may only propose."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from dialoom.batch import Array
from dialoom.errors import DialoomError, reason
from dialoom.extras import download, library
from dialoom.language.text import MOST_CHARACTERS

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MODEL_VARIABLE = "DIALOOM_EMBEDDINGS"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
MOST_PIECES = 128  # of a text


class Encoder:
    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        """`model` is a folder, or a name on the Hugging Face hub."""
        onnxruntime, tokenizers = library("onnxruntime", "embeddings"), library("tokenizers", "embeddings")
        folder = _folder_of(model)
        weights, tokenizer = str(folder / WEIGHTS), str(folder / TOKENIZER)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
            self._tokenizer = tokenizers.Tokenizer.from_file(tokenizer)
        except Exception as error:  # neither library has a narrower base class
            raise DialoomError(f"Cannot read the embedding model {model}: {reason(error)}.") from None
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_PIECES)
        self._inputs = [given.name for given in self._session.get_inputs()]

    def encode(self, texts: Sequence[str]) -> Array:
        """Unit vectors, `[text, dimension]`."""
        # One at a time: a quantised model scales by the whole batch, so company would change a vector.
        return np.stack([self._vector(text) for text in texts or [""]])[: len(texts)]

    def _vector(self, text: str) -> Array:
        text = text[:MOST_CHARACTERS].encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def encoder(model: str | None = None) -> Encoder:
    """The model named, or else the one in $DIALOOM_EMBEDDINGS, or else the default. Each is loaded once."""
    return _loaded(model or os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL)


def encode(texts: Sequence[str]) -> Array:
    return encoder().encode(texts)


_loaded = cache(Encoder)


def _folder_of(model: str) -> Path:
    if not (folder := Path(model).expanduser()).is_dir():
        return download(model, [WEIGHTS, TOKENIZER], "embeddings", f"${MODEL_VARIABLE}")
    for name in (WEIGHTS, TOKENIZER):
        if not (folder / name).is_file():
            raise DialoomError(f"The embedding model in {folder} has no {name}.")
    return folder
