"""From Twine's Twee 3 to a story file, with a note for everything that is left behind."""

import json
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from dialoom.documents import MOST_MEGABYTES
from dialoom.errors import Mistake, refuse, suggest
from dialoom.files import check_domain_path, read_text, write_atomically
from dialoom.story.schema import MOST_CHOICES, MOST_SCENES
from dialoom.story.script import MOST_SUGGESTIONS
from dialoom.story.twee_markup import Link, Markup

STEP_REWARD = -0.1  # Twine stories are full of loops, which a policy needs a reason to leave
QUOTED = 60  # characters of a macro that a note repeats

_HEADER = re.compile(r"::((?:\\.|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?\s*+(?:\{.*)?")
_REWARD = re.compile(r"reward[:=_]?([-+]?[0-9]{1,9}(?:\.[0-9]+)?)", re.IGNORECASE)
# Passages that Twine runs, or wraps around the others, rather than shows.
_SPECIAL_TAGS = {"script", "stylesheet", "widget", "init", "startup", "header", "footer", "Twine.private"}
_SPECIAL_NAME = re.compile(
    r"Story(Init|Author|Subtitle|Banner|Caption|Menu|Share|Interface|DisplayTitle|Settings|Includes)"
    r"|Passage(Ready|Done|Header|Footer)"
)


class Passage(NamedTuple):
    line: int  # of its header
    tags: list[str]
    source: str


def import_twee(source: Path, out: Path, force: bool = False) -> list[Mistake]:
    """Write the story file, and return what could not be carried over."""
    check_domain_path(out, force)
    twee = Twee(read_text(source, MOST_MEGABYTES), source)
    write_atomically(out, twee.as_yaml())
    return twee.notes


class Twee:
    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        self.notes: list[Mistake] = []
        passages = self._passages(unicodedata.normalize("NFC", text.replace("\xa0", " ")))
        self.title = " ".join(passages.pop("StoryTitle").source.split()) if "StoryTitle" in passages else ""
        data = passages.pop("StoryData", Passage(1, [], "{}"))
        settings = self._settings(data)
        self._harlowe = settings.get("format", "Harlowe").lower() == "harlowe"
        if settings.get("format", "Harlowe").lower() not in ("harlowe", "sugarcube"):
            self._note(data.line, f"{settings['format']}'s own markup is not read, and stays in the text.")

        self._shown: dict[str, Passage] = {}
        for name, passage in passages.items():
            if _SPECIAL_NAME.fullmatch(name) or _SPECIAL_TAGS.intersection(passage.tags):
                self._note(passage.line, f"not carried over: the special passage '{name}'.")
            else:
                self._shown[name] = passage
        if not self._shown:
            refuse(self.path, None, "has no passages to play. In Twee, each starts with a line ':: Name'.")
        self.start = settings.get("start") or ("Start" if "Start" in self._shown else next(iter(self._shown)))
        if self.start not in self._shown:
            advice = suggest(self.start, self._shown)
            refuse(self.path, data.line, f"the start, '{self.start}', is no passage. {advice}")

        self.scenes = {name: self._scene(passage) for name, passage in self._shown.items()}
        self.notes.sort(key=lambda note: note.line or 0)
        if "choices" not in self.scenes[self.start]:
            line = self._shown[self.start].line
            refuse(self.path, line, f"the story starts at '{self.start}', which links to no passage.")

    def as_yaml(self) -> str:
        story = {"kind": "story", "about": self.title, "start": self.start, "step_reward": STEP_REWARD}
        return yaml.dump(
            {key: value for key, value in story.items() if value} | {"scenes": self.scenes},
            Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
            sort_keys=False,
            allow_unicode=True,
            width=100,
        )

    def _passages(self, text: str) -> dict[str, Passage]:
        before, *parts = re.split(r"(?m)^(::.*)", re.sub(r"\r\n?", "\n", text))
        if len(parts) > 2 * MOST_SCENES:
            refuse(self.path, None, f"has more than the limit of {MOST_SCENES:,} passages.")
        if before.strip():
            self._note(1, "not carried over: the text before the first passage.")
        passages: dict[str, Passage] = {}
        line = 1 + before.count("\n")
        for header, body in zip(parts[::2], parts[1::2], strict=True):
            found = _HEADER.fullmatch(header)
            if not found or not (name := _unescaped(found[1]).strip()):
                refuse(self.path, line, "a passage's first line should read ':: Name' or ':: Name [tags]'.")
            if name == "<<":
                refuse(self.path, line, "YAML reserves the name '<<'. Rename this passage.")
            if name in passages:
                first = passages[name].line
                refuse(self.path, line, f"'{name}' is written twice (first on line {first}). Rename one.")
            passages[name] = Passage(line, _unescaped(found[2] or "").split(), body.replace("\n\\::", "\n::"))
            line += body.count("\n")
        return passages

    def _settings(self, data: Passage) -> dict[str, str]:
        try:
            return {
                key: value.strip() for key, value in json.loads(data.source).items() if type(value) is str
            }
        except (ValueError, AttributeError, RecursionError):
            refuse(self.path, data.line, 'StoryData should be JSON, as in {"start": "Hall"}.')

    def _scene(self, passage: Passage) -> dict[str, Any]:
        markup = Markup(passage.source, passage.line, self._harlowe)
        for line, piece in markup.lost:
            self._note(line, f"not carried over: {piece[:QUOTED]}{'...' * (len(piece) > QUOTED)}")
        links = {(link.words, *link.targets): link for link in markup.links if self._leads_somewhere(link)}
        if len(links) > MOST_CHOICES:
            refuse(self.path, passage.line, f"has more than the limit of {MOST_CHOICES} links in a passage.")
        scene = {
            "text": markup.text,
            "reward": sum(self._reward(tag, passage.line) for tag in passage.tags),
            "style": "hypertext" if markup.inline and links else "",
            "choices": [
                {"say": words, "to": dict(Counter(targets)) if targets[1:] else targets[0]}
                for _, words, targets in links.values()
            ],
        }
        return {key: value for key, value in scene.items() if value}

    def _leads_somewhere(self, link: Link) -> bool:
        for target in link.targets:
            if target not in self._shown:
                advice = suggest(target, self._shown) if len(self.notes) < MOST_SUGGESTIONS else ""
                message = f"not carried over: the link to '{target[:QUOTED]}', which is no passage. {advice}"
                self._note(link.line, message.strip())
                return False
        return True

    def _reward(self, tag: str, line: int) -> float:
        if not (found := _REWARD.fullmatch(tag)):
            if tag.lower().startswith("reward"):
                self._note(line, f"not carried over: the tag '{tag}'. Write reward:10 or reward:-10.")
            return 0
        if tag.lower().startswith("reward-"):  # Twine also writes a space in a tag as a hyphen
            self._note(line, f"'{tag}' is read as {found[1]}. For a gain, write reward:{found[1][1:]}.")
        return float(found[1]) if "." in found[1] else int(found[1])

    def _note(self, line: int, message: str) -> None:
        self.notes.append(Mistake(self.path, line, message))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text)
