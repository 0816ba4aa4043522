"""The loop behind `chat --json` and `track`: exactly one line out for each line in."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from dialoom.cli import stdio
from dialoom.conversation import Alternative
from dialoom.conversation.protocol import Request
from dialoom.errors import DialoomError


def serve(
    answer: Callable[[Request], dict[str, Any]], hear_file: Callable[[Path], list[Alternative]]
) -> None:
    for line in stdio.input_lines():
        try:
            request = Request.read(line)
            if request.audio is None or request.said is not None:
                stdio.emit(answer(request))
            else:
                heard = hear_file(request.audio)
                fields = answer(replace(request, said=heard))
                stdio.emit(fields | {"heard": [alternative.as_json() for alternative in heard]})
        except DialoomError as error:
            stdio.emit({"error": str(error)})
