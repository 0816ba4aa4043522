import re
import shlex
from pathlib import Path

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorial_works_as_written(run):
    """Saves the files that it says to save, runs its commands, and types its chat."""
    blocks = re.findall(r"(?s)(?:`([\w.]+)`( holds)?:\n\n)?```(\w+)\n(.*?)```", TUTORIAL.read_text("utf-8"))
    commands = []
    for name, holds, language, text in blocks:
        if holds:
            assert Path(name).read_text("utf-8") == text
        elif name:
            Path(name).write_text(text, "utf-8")
        elif language == "sh":
            for line in filter(None, text.splitlines()):
                commands.append(shlex.split(line)[1:])
                assert run(*commands[-1], input="help\n").stdout
        else:
            typed = "".join(re.findall(r"(?m)^> (.*\n)", text))
            replies = run(*commands[-1], input=typed).stdout.splitlines()
            for shown, reply in zip(re.findall(r"(?m)^[^>].*", text), replies, strict=True):
                assert all(piece.strip() in reply for piece in shown.split("...")), reply
    assert {words[0] for words in commands} == {"new", "chat", "check", "train", "evaluate"}
