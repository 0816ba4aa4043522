import pytest

import dialoom


@pytest.fixture(scope="session")
def wheelchair():
    return dialoom.load_domain("wheelchair")


@pytest.fixture
def chat(wheelchair):
    """Holds a new conversation, and gives its last reply."""

    def hold(*lines, domain=wheelchair, policy="rules", person=None):
        policy = dialoom.load_policy(domain, policy) if isinstance(policy, str) else policy
        hold.conversation = dialoom.Conversation(domain, policy, dialoom.Occasion(person=person))
        return [hold.conversation.last, *map(hold.conversation.say, lines)][-1]

    return hold


@pytest.fixture
def written(tmp_path):
    def load(text):
        (tmp_path / "own.yaml").write_text(f"kind: intent\n{text}", encoding="utf-8")
        return dialoom.load_domain(tmp_path / "own.yaml")

    return load
