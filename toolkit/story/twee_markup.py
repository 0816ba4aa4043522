"""The inside of a Twine passage: its prose, its links, and whatever else Harlowe or SugarCube would run."""

import html
import re
from functools import cache
from typing import NamedTuple

from dialoom.story.english import say

_STRING = r""""[^"\n]*+"|(?<!\w)'[^'\n]*+'"""
_ARGUMENTS = rf"(?:{_STRING}|[^()])*+"
for _ in range(4):  # levels of brackets within a Harlowe macro
    _ARGUMENTS = rf"(?:{_STRING}|[^()]|\({_ARGUMENTS}\))*+"

_LINK = r"\[\[(?P<link>[^\[\]]++)\](?:\[(?P<setter>[^\[\]]*+)\])?\]"
_PIECES = {
    "comment": r"<!--.*?(?:-->|\Z)|/\*.*?(?:\*/|\Z)|/%.*?(?:%/|\Z)",
    "code": r"<<?(?:script|style)\b.*?(?:</(?:script|style)>>?|\Z)|<%.*?(?:%>|\Z)",
    "brackets": _LINK,
    "image": r"\[img\[[^\[\]]*+\](?:\[(?P<behind>[^\[\]]*+)\])?(?:\[[^\[\]]*+\])?\]",
    "sugarcube": r"<<(?:[^<>]|<(?!<)|>(?!>))++>>",
    "harlowe": rf"\([A-Za-z][\w-]*+:{_ARGUMENTS}\)",
    "anchor": r"""<a\s[^<>]*?data-passage=["'](?P<passage>[^"<>]*?)["'][\s>](?P<label>[^<]*+)</a>""",
    "tag": r"</?[A-Za-z][^<>]*+>",
    "variable": r"\$[A-Za-z_]\w*+",
    "hook": r"[\[\]]",
    "emphasis": r"''|(?<!:)//|\*\*|\\$",
}
_HARLOWE_ONLY = ("harlowe", "hook")  # elsewhere, brackets are prose
_MACRO = re.compile(r"[<(]+\s*(/?[\w-]*):?(.*?)(?:>>|\))\Z", re.DOTALL)
_LINKING, _GOING = {"link", "button", "click", "linkgoto", "linkrevealgoto"}, {"goto", "redirect"}
_MARK = "\0"  # stands where a link was


class Link(NamedTuple):
    line: int
    words: str
    targets: list[str]  # one is drawn


class Markup:
    """`lost` holds all that would have done something in Twine and does nothing here, by line."""

    def __init__(self, source: str, line: int, harlowe: bool) -> None:
        self.links: list[Link] = []
        self.lost: list[tuple[int, str]] = []
        self._line, self._counted = line, 0
        self._label = ("", 0)  # of a link macro that a goto may follow, and its place in `lost`
        self._shown: list[str] = []  # the words at each mark
        marked = _pieces(harlowe).sub(self._replace, source.replace(_MARK, ""))

        shown, lines = iter(self._shown), []
        self.inline = False  # whether any link is part of a sentence
        for text in marked.split("\n"):
            filled = re.sub(_MARK, lambda _: next(shown), text)
            listed = _MARK in text and not re.search(r"[^\W\d]", text)
            self.inline |= _MARK in text and not listed
            if not listed and (filled := " ".join(html.unescape(filled).split())):
                lines.append(filled)
        self.text = "\n".join(lines)

    def _replace(self, found: re.Match[str]) -> str:
        self._line += found.string.count("\n", self._counted, found.start())
        self._counted, piece = found.start(), found[0]
        match found.lastgroup:
            case "brackets":
                return self._bracketed(found)
            case "anchor":
                words = found["label"].rpartition(">")[2]
                if "data-setter" in piece:
                    self._lose(piece)
                return self._link(words, [found["passage"]])
            case "image":
                self._lose(piece)
                return self._link("", [found["behind"]]) if found["behind"] else ""
            case "sugarcube" | "harlowe":
                return self._macro(piece)
            case "code":
                return self._lose(piece)
            case "tag" if re.match(r"<(img|audio|video|iframe|input|a)\b", piece):
                return self._lose(piece)
            case "tag":
                return "\n" if re.match(r"</?(br|p|div|li)\b", piece) else ""
            case "variable":
                return self._lose(piece) + piece
        return ""

    def _macro(self, piece: str) -> str:
        parts = _MACRO.match(piece)
        name, arguments = (parts[1].lower().replace("-", ""), parts[2].strip()) if parts else ("", "")
        if name in _LINKING | _GOING and (link := re.fullmatch(_LINK, arguments)):
            return self._bracketed(link)
        strings = [string[1:-1] for string in re.findall(_STRING, arguments)]
        rest = re.sub(rf"{_STRING}|[\s,:()]", "", arguments)
        if name in _GOING and strings and rest in ("", "either"):
            (words, place), self._label = self._label, ("", 0)
            if words:
                del self.lost[place]
            return f"\n{self._link(words or say('continue'), strings)}\n"
        if name in _LINKING and strings and not rest:
            if len(strings) > 1 or name.endswith("goto"):
                return self._link(strings[0], strings[-1:])
            self._label = (strings[0], len(self.lost))
        if name in ("/link", "/button", "/click"):
            self._label = ("", 0)
        return "" if name.startswith("/") else self._lose(piece)

    def _bracketed(self, found: re.Match[str]) -> str:
        if found["setter"]:
            self._lose(f"[{found['setter']}]")
        # As in Twine, the rightmost -> and the leftmost <- divide a link.
        inside = found["link"]
        if "->" in inside:
            words, _, target = inside.rpartition("->")
        elif "<-" in inside:
            target, _, words = inside.partition("<-")
        else:
            words, _, target = inside.rpartition("|")
        return self._link(words, [target])

    def _link(self, words: str, targets: list[str]) -> str:
        targets = [target.strip() for target in targets]
        words = " ".join(html.unescape(re.sub(f"{_PIECES['tag']}|{_PIECES['emphasis']}", "", words)).split())
        self.links.append(Link(self._line, words or targets[0], targets))
        self._shown.append(self.links[-1].words)
        return _MARK

    def _lose(self, piece: str) -> str:
        self.lost.append((self._line, " ".join(piece.split())))
        return ""


@cache
def _pieces(harlowe: bool) -> re.Pattern[str]:
    forms = (f"(?P<{name}>{form})" for name, form in _PIECES.items() if harlowe or name not in _HARLOWE_ONLY)
    return re.compile("|".join(forms), re.DOTALL | re.MULTILINE)
