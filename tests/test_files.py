import errno
import os

import pytest

from dialoom.errors import DialoomError
from dialoom.files import read_text, write_atomically


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_however_windows_saves_it(tmp_path, encoding):
    (tmp_path / "a").write_text("café", encoding=encoding)
    assert read_text(tmp_path / "a", 1) == "café"


def test_a_file_past_its_limit_is_refused(tmp_path):
    (tmp_path / "a").write_bytes(b"a" * (2**20 + 1))
    with pytest.raises(DialoomError, match="limit of 1 MB"):
        read_text(tmp_path / "a", 1)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(tmp_path, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    write_atomically(path := tmp_path / "folder" / "a", "earlier")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(DialoomError, match=f"a: cannot be written: {os.strerror(code)}"):
        write_atomically(path, "later")
    assert {each.name: each.read_text() for each in path.parent.iterdir()} == {"a": "earlier"}
