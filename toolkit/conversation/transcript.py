"""A record of a chat, as the JSON lines that `track` replays."""

import json
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dialoom.acts import Act
from dialoom.conversation.protocol import FORMAT
from dialoom.conversation.turns import Alternative, Luck, Reply
from dialoom.errors import DialoomError
from dialoom.files import write_atomically

MOST_HELD = 10_000  # lines that wait for a file, so that a chat that serves for days does not grow


class Transcript:
    """Nothing is written down until `keep_in` names a file. From then on, each line is appended to it."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self._lines: deque[str] = deque(maxlen=MOST_HELD)

    def keep_in(self, path: Path) -> None:
        if path != self.path:
            write_atomically(path, "".join(self._lines))
            self.path = path

    def opening(self, reply: Reply, luck: Luck) -> None:
        self._add({"transcript_format": FORMAT, "reset": True, "luck": luck}, reply)

    def turn(self, system: Sequence[Act], said: Sequence[Alternative], reply: Reply) -> None:
        """`system` is what the person was answering."""
        fields: dict[str, Any] = {"nbest": [alternative.as_json() for alternative in said]}
        match said:
            case [(str(text), 1.0)]:
                fields = {"text": text}
        self._add({"system": [str(act) for act in system], **fields}, reply)

    def _add(self, fields: dict[str, Any], reply: Reply) -> None:
        """The reply's text is there for people to read, and its acts for `track`."""
        fields |= {"reply": reply.text, "reply_acts": [str(act) for act in reply.acts]}
        self._lines.append(json.dumps(fields, ensure_ascii=False) + "\n")
        if path := self.path:
            try:
                with path.open("a", encoding="utf-8") as file:
                    file.write(self._lines[-1])
            except OSError as error:
                self.path = None
                raise DialoomError(f"{path}: cannot be written: {error.strerror}. It ends here.") from None
