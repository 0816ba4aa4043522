import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from dialoom.authoring.json_schema import json_schema
from dialoom.files import shipped
from dialoom.registry import KINDS

ROOT = Path(__file__).parents[2]
FILES = [
    *shipped("domains").values(),
    *ROOT.glob("tests/examples/*.yaml"),
    *ROOT.glob("toolkit/*/starter.yaml"),
]


@pytest.fixture(scope="module")
def errors():
    """What an editor would underline. It types scalars first, and has only text for keys and dates."""
    validator = jsonschema.Draft202012Validator(json_schema(list(KINDS.built_in)))
    typed = lambda text: json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))  # noqa: E731
    return lambda text: [
        f"{error.json_path}: {error.message}" for error in validator.iter_errors(typed(text))
    ]


def test_the_command_prints_a_valid_schema(run):
    jsonschema.Draft202012Validator.check_schema(json.loads(run("schema").stdout))


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_shipped_and_example_file_is_valid(errors, path):
    assert errors(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "slots: area",
        "slots: [area, {size: {type: number, min: 1.5}}]",
        "format: 1\nslots:\n  area:\n  rooms: [1, 2, true]\n  size: {called: bulk, values: 3}\ntemplates:",
    ],
)
def test_shorthands_are_valid(errors, text):
    assert errors(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "slot: [area]",
        "slots: {size: {type: nubmer}}",
        "slots: {size: {min: few}}",
        "kind: poem",
        "kind: story\nslots: [area]\nscenes: {a: {text: x}}",
        "kind: story\nscenes: {a: {choices: [{to: a}]}}",
    ],
)
def test_mistakes_are_not(errors, text):
    assert errors(text)


def test_the_reference_is_current(run):
    written = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    assert written == run("schema", "--markdown").stdout, "Run: dialoom schema --markdown > docs/reference.md"
    assert "|  |\n" not in written, "Every key needs a description."
