"""How `drrn` reads: an observation's phrases become keys to remember them by, and bags of words."""

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from dialoom.batch import Array, Rng
from dialoom.contracts.observation import Phrases
from dialoom.language.english import word_set
from dialoom.language.text import stem

SMALL_WORD = 0.3  # the weight of `the` or `to` beside a word that carries meaning
MOST_CACHED = 100_000  # phrases
_WORD = re.compile(r"[^\W_]+")

Bag = tuple[Array, Array]  # columns and their weights


@lru_cache(maxsize=MOST_CACHED)
def key_of(text: str) -> int:
    """The same in every process, unlike `hash`."""
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True) if text else 0


class Passages(NamedTuple):
    """States or actions, each a few phrases."""

    texts: Sequence[str]
    ids: Array  # [passage, phrase]

    @classmethod
    def of(cls, phrases: Phrases, mask: Array | slice = slice(None)) -> "Passages":
        return cls(phrases.texts, phrases.ids[mask])

    def keys(self) -> Array:
        """[passage]: equal for the same phrases in any order."""
        used, places = np.unique(self.ids, return_inverse=True)
        keys = np.array([key_of(self.texts[number]) for number in used.tolist()], np.int64)
        return keys[places.reshape(self.ids.shape)].sum(axis=1)

    def take(self, rows: Array) -> "Passages":
        return Passages(self.texts, self.ids[rows])


class Lexicon:
    """A column for each word, and for each whole phrase, that training has met. Others are passed over.

    With sentence embeddings, the first columns hold those.
    """

    def __init__(self, sentences: bool = False) -> None:
        self.dense = len(_embedded("")) if sentences else 0
        self.columns: dict[int, int] = {}
        self._whole = bytearray(self.dense)  # [column] whether it stands for a whole phrase
        self._bags: dict[str, Bag] = {}  # of phrases that training has met

    def __len__(self) -> int:
        return self.dense + len(self.columns)

    def keys(self) -> Array:
        return np.array(list(self.columns), np.int64)

    def restore(self, keys: Array) -> None:
        self.columns = {key: column for column, key in enumerate(keys.tolist(), self.dense)}
        self._whole = self._whole[: len(self)].ljust(len(self), b"\0")
        self._bags = {}

    def bags(self, passages: Passages, learning: bool = False) -> csr_array:
        """[passage, column]"""
        used, places = np.unique(passages.ids, return_inverse=True)
        bags = [self._bag(passages.texts[number], learning) for number in used.tolist()]
        sizes = np.array([len(columns) for columns, _ in bags])
        columns, weights = map(np.concatenate, zip(*bags, strict=True))
        entries = runs((sizes.cumsum() - sizes)[places.ravel()], sizes[places.ravel()])
        ends = sizes[places.reshape(passages.ids.shape)].sum(axis=1).cumsum()
        return csr_array((weights[entries], columns[entries], np.append(0, ends)), (len(ends), len(self)))

    def blurred(self, bags: csr_array, share: float, rng: Rng) -> csr_array:
        """A share of the bags as a paraphrase would leave them: another phrase, with some words changed."""
        row = np.repeat(np.arange(bags.shape[0]), np.diff(bags.indptr))
        strength = ((rng.random(bags.shape[0]) < share) * rng.uniform(0.3, 0.8, bags.shape[0]))[row]
        columns, weights = bags.indices.copy(), bags.data.copy()
        whole, dense = np.frombuffer(bytes(self._whole), bool), columns < self.dense
        lost = ~dense & (rng.random(len(row)) < strength)
        columns[lost] = rng.integers(self.dense, len(self), size=int(lost.sum()))
        weights[lost] *= rng.random(int(lost.sum())) < 0.5
        weights[whole[columns] & (strength > 0)] = 0
        if self.dense:
            vectors = weights[dense].reshape(-1, self.dense)
            amounts = strength[dense].reshape(vectors.shape)
            others = vectors[rng.integers(len(vectors), size=len(vectors))]
            noise = 0.5 * others + rng.standard_normal(vectors.shape, np.float32) * vectors.std()
            weights[dense] = ((1 - amounts / 2) * vectors + amounts * noise).ravel()
        return csr_array((weights, columns, bags.indptr), bags.shape)

    def _bag(self, text: str, learning: bool) -> Bag:
        if (bag := self._bags.get(text)) is not None:
            return bag
        keys, weights = _tokens(text)
        for number, key in enumerate(keys if learning else ()):
            if key not in self.columns:
                self.columns[key] = len(self)
                self._whole.append(number == 0)
        columns = np.array([self.columns.get(key, -1) for key in keys], np.int32)
        bag = columns[columns >= 0], weights[columns >= 0]
        if self.dense and text:
            bag = np.append(np.arange(self.dense, dtype=np.int32), bag[0]), np.append(_embedded(text), bag[1])
        if len(columns) == 0 or columns.min() >= 0:
            self._bags[text] = bag
        return bag


def runs(starts: Array, lengths: Array) -> Array:
    """Ranges laid end to end."""
    return np.repeat(starts - (lengths.cumsum() - lengths), lengths) + np.arange(lengths.sum())


@lru_cache(maxsize=MOST_CACHED)
def _tokens(text: str) -> tuple[list[int], Array]:
    """The whole phrase, which tells apart any two that differ, then its words, which carry over to others."""
    small = word_set("function_words")
    words = {stem(word): SMALL_WORD if word in small else 1.0 for word in _WORD.findall(text.casefold())}
    weights = np.array(list(words.values()), np.float32)
    weights = np.append(np.float32(1), weights / (np.linalg.norm(weights) or 1))
    return ([key_of(" " + text), *map(key_of, words)], weights) if text else ([], weights[:0])


@lru_cache(maxsize=MOST_CACHED // 10)
def _embedded(text: str) -> Array:
    from dialoom.language.embeddings import encode

    return 3 * encode([text])[0].astype(np.float32)
