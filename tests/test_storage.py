import errno
import shutil
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dialoom
from dialoom import storage
from support import EXAMPLES

BRIEF = {"dialogues": 100, "checks": 1, "check_dialogues": 10}


@pytest.fixture
def saved(tmp_path):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    domain = dialoom.load_domain(tmp_path / "pizza.yaml")
    policy = dialoom.train(domain, "qlearning", BRIEF)
    dialoom.save_policy(policy, domain, tmp_path / "policy")
    return domain, policy, tmp_path / "policy"


def edited(domain, old, new):
    path = domain.document.path
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
    return dialoom.load_domain(path)


def test_a_loaded_policy_acts_as_the_saved_one_did_and_the_same_seed_saves_the_same_bytes(saved):
    domain, policy, path = saved
    loaded = dialoom.load_policy(domain, path)
    assert dialoom.evaluate(domain, loaded, 100) == dialoom.evaluate(domain, policy, 100)
    dialoom.save_policy(dialoom.train(domain, "qlearning", BRIEF), domain, path.with_name("again"))
    assert path.with_name("again").read_bytes() == path.read_bytes()


def test_a_new_slot_is_named_and_new_wording_is_no_matter(saved):
    domain, _, path = saved
    assert dialoom.load_policy(edited(domain, "name: pizza", "name: pies\nabout: Pies."), path)
    with pytest.raises(dialoom.DialoomError, match="made without the slot 'crust'"):
        dialoom.load_policy(edited(domain, "slots:\n", "slots:\n  crust: {values: [thin, deep]}\n"), path)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(place=st.floats(0, 1, exclude_max=True), cut=st.booleans())
def test_any_damage_gives_one_line(saved, place, cut):
    domain, _, path = saved
    content = bytearray(path.read_bytes())
    at = int(place**3 * len(content))  # mostly in the header
    content[at:] = b"" if cut else bytes([content[at] ^ 1]) + content[at + 1 :]
    path.with_name("damaged").write_bytes(content)
    with pytest.raises(dialoom.DialoomError, match=r"\A[^\n]*damaged: [^\n]*\Z"):
        dialoom.load_policy(domain, path.with_name("damaged"))


def test_a_file_cannot_have_a_module_imported(saved, monkeypatch):
    domain, policy, path = saved
    path.with_name("bystander.py").write_text("class Policy: ...")
    monkeypatch.syspath_prepend(path.parent)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "_name_of", lambda _: "bystander:Policy")
        dialoom.save_policy(policy, domain, path)
    with pytest.raises(dialoom.DialoomError, match="needs the code at 'bystander:Policy'"):
        dialoom.load_policy(domain, path)
    assert "bystander" not in sys.modules


def test_a_later_format_is_named(saved, monkeypatch):
    domain, _, path = saved
    monkeypatch.setattr(storage, "FORMAT", "0")
    with pytest.raises(dialoom.DialoomError, match="has format 1"):
        dialoom.load_policy(domain, path)


def test_a_full_disk_leaves_the_earlier_file_whole(saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    domain, _, path = saved
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(dialoom.DialoomError, match="No space left"):
        dialoom.save_policy(dialoom.train(domain, "qlearning", BRIEF, seed=1), domain, path)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
