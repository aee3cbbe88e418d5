import errno
import os

import pytest

from game.core.errors import BadInput
from game.storage.files import Changed, HeldFile, WriteFailed, read_bytes, write_atomically


def test_a_write_makes_folders_and_replaces_the_file(tmp_path):
    path = tmp_path / "a" / "b" / "save.json"
    file = HeldFile(path)
    file.write(b"first")
    file.write(b"second")
    assert read_bytes(path, 6) == b"second"
    assert list(path.parent.iterdir()) == [path]


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WriteFailed, match=r"save\.json: no space left on device"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["file/save.json", "folder", "nul\0.json", "x" * 300])
def test_an_impossible_path_is_a_plain_failure(tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(WriteFailed, match="Cannot write"):
        write_atomically(tmp_path / name, b"data")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "folder"]


@pytest.mark.parametrize(
    ("name", "cause"), [("missing", "no such file"), ("folder", "it is a folder"), ("big", "it is larger than 4 bytes")]
)
def test_an_unreadable_file_is_named_with_its_cause(tmp_path, name, cause):
    (tmp_path / "folder").mkdir()
    (tmp_path / "big").write_bytes(b"12345")
    with pytest.raises(BadInput, match=f"{name}: {cause}"):
        read_bytes(tmp_path / name, 4)


@pytest.mark.parametrize("read_first", [True, False])
def test_a_write_replaces_only_what_was_read(tmp_path, read_first):
    path = tmp_path / "gang.toml"
    path.write_bytes(b"old")
    file = HeldFile(path)
    if read_first:
        file.read(10)
        assert not file.changed
    path.write_bytes(b"new")
    with pytest.raises(Changed, match=r"gang\.toml, which is left as it is"):
        file.write(b"mine")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


def test_a_write_goes_through_a_link(tmp_path):
    (tmp_path / "shared").write_bytes(b"old")
    (tmp_path / "link").symlink_to("shared")
    HeldFile.as_it_is(tmp_path / "link").write(b"new")
    assert (tmp_path / "shared").read_bytes() == b"new"
