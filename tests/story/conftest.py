from textwrap import dedent

import pytest

import dialoom


@pytest.fixture(scope="session", params=["lighthouse", "night-train"])
def shipped(request):
    return dialoom.load_domain(request.param)


@pytest.fixture
def story(tmp_path):
    """Loads a story from the text of its file. Line 1 is that of the opening quotes."""

    def load(text):
        path = tmp_path / "story.yaml"
        path.write_text("kind: story" + dedent(text), encoding="utf-8")
        return dialoom.load_domain(path)

    return load
