import pytest
import yaml

import dialoom


@pytest.fixture
def variant(taikun, tmp_path):
    """Taikun with some top-level keys replaced."""

    def load(**keys):
        path = tmp_path / "game.yaml"
        path.write_text(yaml.safe_dump(taikun.document.data | keys, sort_keys=False), encoding="utf-8")
        return dialoom.load_domain(path)

    return load
