from contextlib import suppress
from pathlib import Path
from typing import Literal

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from dialoom.documents import Document, Edit, Schema, merged
from dialoom.errors import Mistakes
from dialoom.slots.schema import SlotsFile


class Choice(Schema):
    say: str
    to: str | dict[str, float] = ""


class Scene(Schema):
    choices: list[Choice | str] = Field([])
    style: Literal["menu", "parser"] = "menu"


class Book(Schema):
    title: str = "untitled"
    scenes: dict[str, Scene] | None = Field(None, max_length=2)


def read(text):
    return Document.from_text(text, Path("file.yaml"))


def mistakes(text, schema=Book):
    with pytest.raises(Mistakes) as caught:
        read(text).parse(schema)
    return [(mistake.line, mistake.message) for mistake in caught.value.mistakes]


def test_scalars_are_kept_as_written():
    values = ["yes", "off", "19:30", "01223", "1.10", "2027-10-03", "null"]
    assert read(f"values: [{', '.join(values)}]\nno: 1e3").data == {"values": values, "no": "1e3"}


@pytest.mark.parametrize(
    "text",
    [
        "a:\r\n  b: é\r\n",
        "---\na:\n  b: é\n...\n",
        "a:\n\xa0\xa0b:\xa0e\u0301",
        "x: &x {b: é}\na: {<<: [*x]}",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert read(text).data["a"] == {"b": "é"}


def test_an_empty_key_and_a_keywords_case_are_no_mistakes():
    book = read("title:\nscenes:\n  a:\n    style: Parser\n    choices:").parse(Book)
    assert book == Book(scenes={"a": Scene(style="parser")})


def test_every_mistake_has_its_line_and_likely_fix():
    text = """\
        titel: x
        scenes:
          hall:
            style: parsre
            title: y
            choices:
              - sey: Go
              - say: Stay
                to: [a]
              - say: Roll
                to:
                  a: often
              - [b]
          hall: {}
        style: menu
    """
    assert mistakes(text) == [
        (1, "unknown key 'titel'. Did you mean 'title'?"),
        (4, "'style' should be 'menu' or 'parser', not 'parsre'. Did you mean 'parser'?"),
        (5, "unknown key 'title'. It belongs further out: indent it less."),
        (7, "unknown key 'sey'. Did you mean 'say'?"),
        (9, "'to' should be text or a mapping of 'key: value' lines."),
        (12, "'a' should be a number, such as 2.5, not 'often'."),
        (13, "entry 4 of 'choices' should be a mapping of 'key: value' lines or text."),
        (14, "'hall' is written twice (first on line 3). Remove or rename one."),
        (15, "unknown key 'style'. It belongs inside 'scenes': check its indentation."),
    ]


def test_lines_are_found_through_shorthands():
    assert mistakes("slots:\n  - area\n  - size:\n      type: number\n      mx: 3", SlotsFile) == [
        (5, "unknown key 'mx'. Did you mean 'max'?")
    ]
    assert read("slots:\n  - area\n  - size").mistake(("slots", "size", "column"), "").line == 3


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("scenes:\n\ta: {}", 2, "not tabs"),
        ("title: x\nscenes:a\nb: c", 2, "space after the colon"),
        ("title: Note: this", 1, "in quotes"),
        ("title: {name} is here", 1, "in quotes"),
        ("title: {name}", 1, "in quotes"),
        ("title: [a, b\nscenes: {}", 2, "opened on line 1"),
        ('title: "C:\\users"', 1, "single quotes"),
        ("title: !not", 1, "tag"),
        ("title: !!python/name:os.getcwd ''", 1, "tag"),
        ("a: &city x\ntitle: *citty", 2, "Did you mean 'city'"),
        ("title: a\n---\ntitle: b", 2, "second document"),
        ("```yaml\ntitle: a", 1, "Remove the ```"),
        ("title: a\nb: \x1b", 2, "control character"),
        ("scenes: {a: {}, b: {}, c: {}}", 1, "limit of 2"),
        ("", 1, "key: value"),
        ("title: Room #1", 1, "cuts 'Room #1' short"),
        ("scenes: {a: {choices: [1,000]}}", 1, "cuts '1,000' short"),
    ],
)
def test_broken_yaml_is_explained(text, line, fix):
    ((found, message),) = mistakes(text)
    assert found == line and fix in message


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 100 + "]" * 100, "30 levels"),
        ("a: " + "[" * 100_000, "30 levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50)), "30 levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)), "500,000"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 1000}]", "500,000"),
    ],
    ids=["nested", "unclosed", "nested by alias", "multiplied by alias", "long text multiplied"],
)
def test_limits_are_enforced(text, limit):
    assert limit in mistakes(text)[0][1]


def test_comments_and_lists_without_spaces_are_no_slips():
    text = "a: [100,200,300] #1\nb: 'x #1' #2\nc: y # 3\nd: [001,000]"
    assert read(text).slips == []


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("slots: area, price", 1, "as [area, price]"),
        ("slots:\n  size:\n    values: small, large", 3, "as [small, large]"),
        ("slots:\n  size:\n  ask: What size?", 3, "indent it more"),
        ("slots:\n  size: {synonyms: [big]}", 2, "large: [big, huge]"),
    ],
)
def test_a_wrong_shape_is_shown_the_right_one(text, line, fix):
    ((found, message),) = mistakes(text, SlotsFile)
    assert found == line and fix in message


def test_edits_keep_lines():
    edited = read("a:\n  - x\n  - y\nb: z").edited({("a", 0): Edit(), ("b",): Edit(key="c")})
    assert edited.data == {"a": ["y"], "c": "z"}
    assert (edited.lines["a", 0], edited.lines["c",]) == (3, 4)


def test_changes_are_laid_over_mapping_by_mapping():
    assert merged({"a": {"b": 1, "c": [2]}}, {"a": {"c": [3]}}) == {"a": {"b": 1, "c": [3]}}


words = st.text("ab1:#-[ 'é", min_size=1, max_size=6).map(str.strip).filter(bool)
trees = st.recursive(words, lambda inner: st.lists(inner) | st.dictionaries(words, inner), max_leaves=8)


@given(st.dictionaries(words, trees), st.booleans())
def test_what_yaml_writes_is_read_back(data, flow):
    assert read(yaml.safe_dump(data, default_flow_style=flow)).data == data


@given(st.lists(st.sampled_from([*"[]{},&*!'\n-?|", ": ", "  ", "slots", "type", "a", "<<", "values"])))
def test_any_text_is_read_or_refused_cleanly(pieces):
    with suppress(Mistakes):
        assert isinstance(read("slots: " + "".join(pieces)).parse(SlotsFile), SlotsFile)
