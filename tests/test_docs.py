"""The manual's commands, as written. Each page has a fresh folder, and training and scoring are cut short."""

import re
import subprocess
from pathlib import Path

import click
import pytest

from dialoom import loading
from dialoom.cli.main import main
from support import ROOT, cli

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# These need hours, a sound card, a model or outside data, or have their own tests: they are only parsed.
PARSED_PAGES = {"results.md", "speech.md", "tutorial.md"}
PARSED_WORDS = {"experiment", "calibrate", "import", "solve", "--voice", "--embeddings", "--data"}
BRIEF = {"dialogues": 8, "checks": 1, "check_dialogues": 4}


def commands(page):
    blocks = re.findall(r"```(?:sh|bash)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    lines = "".join(blocks).replace("\\\n", "").splitlines()
    return [line for line in lines if re.search(r"(^|\| *)dialoom ", line)]


def as_the_shell_reads(line):
    """The words and the input that `dialoom` would get."""
    catch = 'dialoom() { printf "%s\\n" "$@" > .words; cat > .input; }\n'
    subprocess.run(["sh", "-ec", catch + line], stdin=subprocess.DEVNULL, check=True)
    return Path(".words").read_text().splitlines(), Path(".input").read_text()


def check_options(words):
    command = main
    while isinstance(command, click.Group):
        _, command, words = command.resolve_command(click.Context(command), words)
    command.make_parser(click.Context(command)).parse_args(list(words))


@pytest.fixture(autouse=True)
def brief(tmp_path, monkeypatch):
    def shortened(name, changes, read=loading.policy_settings):
        settings = read(name, changes)
        return settings.model_copy(update=BRIEF) if hasattr(settings, "checks") else settings

    monkeypatch.setattr(loading, "policy_settings", shortened)
    monkeypatch.setattr("dialoom.cli.train.plot", lambda *_: None)
    monkeypatch.setattr("dialoom.cli.evaluate.DIALOGUES", 20)
    monkeypatch.chdir(tmp_path)
    for folder in ("docs", "domains", "config", "tests"):
        Path(folder).symlink_to(ROOT / folder)


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_commands_run_as_written(page, tmp_path, monkeypatch):
    # What `pip install ./docs/examples/averages` comes to; tests/test_plugins.py really runs that.
    (installed := Path("averages-1.dist-info")).mkdir()
    (installed / "entry_points.txt").write_text("[dialoom.policies]\naverages = averages:Averages")
    (installed / "METADATA").write_text("Name: averages")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "docs" / "examples" / "averages")
    for line in commands(page):
        if page.name in PARSED_PAGES or PARSED_WORDS & set(line.split()):
            check_options(as_the_shell_reads(line.partition(" < ")[0])[0])
        else:
            words, typed = as_the_shell_reads(line)
            assert '{"error"' not in cli(*words, lines=typed.splitlines()).stdout, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
