"""From a typed or recognised line to plain lower-case tokens."""

import re
import unicodedata
from functools import lru_cache

from dialoom.language.english import english, word_set

MOST_CHARACTERS = 2000  # of a pasted text, only this much is read
MOST_TOKENS = 100
PUNCTUATION = frozenset(",.?")

_TOKEN = re.compile(
    r"""(?:(?<![\w:.])-)?(?:(?<![\w.])\.)?[0-9]+(?:[:./-][0-9]+|,[0-9]{2,3}(?![0-9]))*
          (?:(?:st|nd|rd|th)(?![^\W\d_]))?
      | (?:[^\W\d_]\.){2,} | [ap]\.m\b
      | [^\W\d_]+(?:'[^\W\d_]+)*
      | [<>]=? | (?<=\w)[+#]+ | [$£€%&@👍👎] | (?<!\S)[-–—]+(?!\S) | (?<=st|nd|rd|th|am|pm)-(?=[0-9]) | –
      | [,.?!;:()\n—]""",
    re.VERBOSE | re.IGNORECASE,
)
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|[\u00ad\u200b-\u200f\u2060\ufeff]")
_DECIMAL_COMMA = re.compile(r",(?=[0-9]{2}$)")
_LOOKALIKES = str.maketrans("’‘`´ʼ−‑", "'''''--")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", ".": ""})
_MARKS = {"!": ".", ";": ".", "\n": ".", ":": ",", "(": ",", ")": ",", "—": ",", ".": ".", ",": ",", "?": "?"}


def spelled(text: str) -> list[tuple[str, str]]:
    """Each token, with the characters that it came from."""
    text = text[:MOST_CHARACTERS]
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFKC", _TERMINAL_CODES.sub("", text).translate(_LOOKALIKES))
    found: list[tuple[str, str]] = []
    for written in _TOKEN.findall(text):
        if mark := _MARKS.get(written):
            after_word = found and found[-1][0] not in PUNCTUATION
            if after_word and not (written == "." and found[-1][0] in word_set("abbreviations")):
                found.append((mark, written))
        else:
            found += [(token, written) for token in _plain(written)]
    return found[:MOST_TOKENS]


def tokens(text: str) -> list[str]:
    """Words, numbers such as `7:40` or `3rd`, and the marks `,` `.` `?`.

    Case, accents, emoji and control characters go, and contractions are written out.
    """
    return [token for token, _ in spelled(text)]


def words(text: str) -> list[str]:
    return [token for token, _ in spelled(text) if token not in PUNCTUATION and token != "-"]


def is_common(word: str) -> bool:
    """Whether this is an everyday word, and so no misspelling or name."""
    return word in word_set("function_words") or stem(word) in _common_stems()


@lru_cache(maxsize=1)
def _common_stems() -> frozenset[str]:
    return frozenset(map(stem, word_set("common_words")))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """What the inflections of a word share: `bake`, `bakes`, `baked` and `baking` give `bak`."""
    word = english("irregular").get(word, word)
    if len(word) <= 3 or not word.isalpha():
        return word
    for rules in english("endings"):
        for ending, (replacement, least) in rules.items():
            if word.endswith(ending) and len(word) >= int(least):
                word = word[: -len(ending)] + replacement
                break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] and word[-1] != "s" else word


def _plain(written: str) -> list[str]:
    word = written.casefold()
    if word[-1] in "-–—":
        return ["-"]
    if word[0] in "-.0123456789":
        low, dash, high = _DECIMAL_COMMA.sub(".", word).replace(",", "").rpartition("-")
        return [low, dash, high] if low and "-" not in low else [low + dash + high]
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    if full := english("contractions").get(word):
        return full.split()
    if "'" in word:
        for ending, full in english("contracted_endings").items():
            if word.endswith(ending):
                return [*_plain(word.removesuffix(ending)), full] if word != ending else [full]
    word = word if word.isascii() and word.isalpha() else word.translate(_UNACCENTED)
    return english("contractions").get(word, word).split()
