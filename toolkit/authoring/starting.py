"""The text of a new domain file."""

import json
import re
from pathlib import Path

from dialoom.files import read_text
from dialoom.registry import KINDS


def starter(kind: str, out: Path) -> str:
    """The kind's commented, working file under a new name."""
    name = out.stem if re.fullmatch(r"[^\W\d][\w-]*", out.stem) else json.dumps(out.stem, ensure_ascii=False)
    text = read_text(KINDS.named(kind).starter, most_megabytes=1)
    return re.sub(r"(?m)^name:.*", lambda _: f"name: {name}", text, count=1)
