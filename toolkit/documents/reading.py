"""From YAML text to plain data and lines. Working from parser events lets a limit stop a file early."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import yaml

from dialoom.errors import Mistake, Mistakes, suggest

MOST_DEPTH = 30
MOST_NODES = 500_000  # keys and values, with aliases expanded
MOST_SLIPS = 200  # a file with more is not worth reading on
CHARACTERS_PER_NODE = 100  # a long text counts as several, or an alias could multiply it

Place = tuple[str | int, ...]  # the keys and list positions that lead to a value

_QUOTE_IT = "Put the text in quotes"
# Where YAML ends unquoted text, though its author meant it to go on: `Room #1` and `[1,000, 2,000]`.
_CUTS = re.compile(r" #\d|,(?<=\d,)(?:000\b|\d{3}, )")


class _Anchored(NamedTuple):
    value: Any
    nodes: int
    depth: int


class Reader:
    def __init__(self, text: str, path: Path) -> None:
        self.text = unicodedata.normalize("NFC", text.replace("\xa0", " "))  # web pages indent with U+00A0
        self.path = path
        self.lines: dict[Place, int] = {}
        self.slips: list[Mistake] = []
        self._events: Iterator[Any] = yaml.parse(self.text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._cuts = {
            (row, cut.start()): cut[0].rstrip(", ")
            for row, source in enumerate(self._rows() if _CUTS.search(self.text) else ())
            for cut in _CUTS.finditer(source)
        }
        self._anchors: dict[str, _Anchored] = {}
        self._nodes = 0
        self._deepest = 0  # since the innermost open anchor

    def read(self) -> dict[str, Any]:
        root = None
        try:
            for event in self._events:
                if type(event) is yaml.DocumentStartEvent:
                    found = self._node(next(self._events), ())
                    if root is not None and found is not None:
                        self._refuse(_line(event), "starts a second document. Remove the '---'.")
                    root = root if found is None else found
        except yaml.MarkedYAMLError as error:
            self._refuse_syntax(error)
        except (yaml.YAMLError, UnicodeError):
            odd = yaml.reader.Reader.NON_PRINTABLE.search(self.text)
            line = self.text.count("\n", 0, odd.start()) + 1 if odd else None
            self._refuse(line, "has a control character, which YAML does not allow. Remove it.")
        if not isinstance(root, dict):
            self._refuse(1, "should hold 'key: value' lines, with a space after each colon.")
        return root

    def _node(self, event: Any, place: Place) -> Any:
        line = self.lines.setdefault(place, _line(event))
        if type(event) is yaml.AliasEvent:
            if (anchored := self._anchors.get(name := str(event.anchor))) is None:
                hint = suggest(name, self._anchors) if self._anchors else f"{_QUOTE_IT}."
                self._refuse(line, f"nothing above is marked '&{name}'. {hint}")
            self._count(line, anchored.nodes, len(place) + anchored.depth)
            return anchored.value
        if not event.anchor:
            return self._value(event, place, line)
        nodes, deepest, self._deepest = self._nodes, self._deepest, 0
        value = self._value(event, place, line)
        self._anchors[event.anchor] = _Anchored(value, self._nodes - nodes, self._deepest - len(place))
        self._deepest = max(deepest, self._deepest)
        return value

    def _value(self, event: Any, place: Place, line: int) -> Any:
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self._slip(line, f"YAML takes '!' for a tag. {_QUOTE_IT}, or remove it.")
        if type(event) is yaml.ScalarEvent:
            text = event.value
            self._count(line, 1 + len(text) // CHARACTERS_PER_NODE, len(place))
            if self._cuts and not event.style:
                self._note_cut(event, line)
            listed = place and type(place[-1]) is int  # among values, `null` is a word like any other
            return None if not event.style and (not text or (text in ("~", "null") and not listed)) else text
        self._count(line, 1, len(place))
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(place)
        items: list[Any] = []
        while type(item := next(self._events)) is not yaml.SequenceEndEvent:
            items.append(self._node(item, (*place, len(items))))
        return items

    def _note_cut(self, event: Any, line: int) -> None:
        cut = self._cuts.get((event.end_mark.line, event.end_mark.column))
        if cut and event.value and (cut[0] != "," or re.fullmatch(r"\D?[1-9]\d{0,2}", event.value)):
            message = f"YAML cuts '{event.value[-40:]}{cut}' short at the '{cut.strip()[0]}'. {_QUOTE_IT}."
            self._slip(line, message)

    def _mapping(self, place: Place) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            line = _line(event)
            if type(event) is not yaml.ScalarEvent:
                self._refuse(line, f"a key should be plain text. {_QUOTE_IT} if it starts with a brace.")
            key = event.value.strip()
            self._nodes += 1 + len(key) // CHARACTERS_PER_NODE
            if key in entries:
                message = f"'{key}' is written twice (first on line {self.lines[*place, key]})."
                self._slip(line, f"{message} Remove or rename one.")
                self._node(next(self._events), (*place, key, -len(self.slips)))
            else:
                self.lines[*place, key] = line
                entries[key] = self._node(next(self._events), (*place, key))
        bases = entries["<<"] if isinstance(entries.get("<<"), list) else [entries.get("<<")]
        if "<<" in entries and all(isinstance(base, dict) for base in bases):
            del entries["<<"]
            return {key: value for each in (*reversed(bases), entries) for key, value in each.items()}
        return entries

    def _count(self, line: int, nodes: int, depth: int) -> None:
        self._nodes += nodes
        if self._nodes > MOST_NODES:
            self._refuse(
                line,
                f"holds more than the limit of {MOST_NODES:,} keys and values, counting aliases in full.",
            )
        if depth > self._deepest:
            self._deepest = depth
            if depth > MOST_DEPTH:
                self._refuse(line, f"is nested deeper than the limit of {MOST_DEPTH} levels.")

    def _refuse_syntax(self, error: yaml.MarkedYAMLError) -> NoReturn:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = error.context_mark.line + 1 if error.context_mark else line
        context, problem = error.context or "", error.problem or ""
        if "nesting depth" in problem:  # libyaml looks ahead, and may notice first
            self._count(line, 0, MOST_DEPTH + 1)
        if "simple key" in context:  # the parser only gives up on the line after
            line = start
        source = "".join(self._rows()[line - 1 : line])
        if "\t" in source:
            fix = "Indent with spaces, not tabs."
        elif source.startswith("```"):
            fix = "Remove the ``` lines."
        elif "simple key" in context:
            fix = "Write 'key: value' with a space after the colon, or start a list entry with '- '."
        elif "escape" in problem or "hexdecimal" in problem:
            fix = "Use single quotes around text that has a backslash."
        elif "flow" in context or "quoted" in context:
            fix = (
                f"Close the bracket or quote opened on line {start}, and quote text that has ? : # or braces."
            )
        elif re.search(r": +[\[{\"'@`%*&>|]|: .*:( |$)", source):
            fix = f"{_QUOTE_IT} if it has a colon, or starts with a brace, a quote or a symbol."
        else:
            fix = "Check the indentation, and that the line above has its colon."
        self._refuse(line, f"{problem}. {fix}")

    def _rows(self) -> list[str]:
        return re.split(r"\r\n?|\n", self.text)

    def _slip(self, line: int, message: str) -> None:
        """A mistake that leaves the rest of the file readable."""
        if len(self.slips) == MOST_SLIPS:
            self._refuse(line, f"{message} The rest of the file was not read.")
        self.slips.append(Mistake(self.path, line, message))

    def _refuse(self, line: int | None, message: str) -> NoReturn:
        raise Mistakes([*self.slips, Mistake(self.path, line, message)]) from None


def _line(event: Any) -> int:
    return event.start_mark.line + 1
