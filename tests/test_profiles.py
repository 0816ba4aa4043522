"""User profiles as people write them."""

import pytest

import dialoom


def test_a_profile_changes_only_what_it_names(flights, tmp_path):
    path = tmp_path / "terse.yaml"
    path.write_text("extends: env6\nslots:\n  traits: {add_more: 0}\n")
    terse, parent = dialoom.load_profile(flights, path), dialoom.load_profile(flights, "env6")
    assert terse.behaviour.traits.add_more == (0, 0)
    assert terse.noise == parent.noise and terse.behaviour.goal == parent.behaviour.goal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("noise:\n  error_rate: 15\n", r"mine.yaml:2.*error_rate"),
        ("slots:\n  traits:\n    gret: 0.5\n", r"mine.yaml:3.*greet"),
        ("extends: env33\n", r"mine.yaml:1.*env3"),
        ("extends: mine.yaml\n", "extends this profile in turn"),
        ("slots: {patience: [5, 2]}\n", "lower end first"),
    ],
)
def test_a_mistake_names_its_line_and_cause(flights, tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(dialoom.DialoomError, match=message):
        dialoom.load_profile(flights, tmp_path / "mine.yaml")


def test_an_error_rate_in_percent_is_refused(flights):
    with pytest.raises(dialoom.DialoomError, match=r"such as 0\.15"):
        dialoom.load_profile(flights, error_rate=15)
