"""A write that is cut short, in a real process, leaves the last good file."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.files import WriteFailed, write_atomically

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It uses POSIX signals and limits.")
WRITE = "from pathlib import Path; from game.storage.files import write_atomically as w; w(Path(path), b'x' * 100_000)"


def write_after(prelude, path):
    script = f"import os, resource, signal; path = {str(path)!r}; {prelude}; {WRITE}"
    root = Path(__file__).parents[2]
    return subprocess.run([sys.executable, "-B", "-c", script], cwd=root, capture_output=True, text=True, check=False)


@pytest.fixture
def good(saves):
    path = saves / "good.json"
    path.write_bytes(b"good")
    return path


def test_a_kill_during_a_write(good):
    result = write_after("os.fsync = lambda file: os.kill(os.getpid(), signal.SIGKILL)", good)
    assert result.returncode == -signal.SIGKILL
    assert good.read_bytes() == b"good"
    assert list(good.parent.glob("*.json")) == [good]


def test_running_out_of_room_part_of_the_way(good):
    result = write_after("resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))", good)
    assert "WriteFailed: Cannot write" in result.stderr
    assert [path.read_bytes() for path in good.parent.iterdir()] == [b"good"]


def test_a_read_only_folder(good, monkeypatch):
    def refuse(path, mode):  # permissions would not stop a test that is run as root
        raise OSError(30, "Read-only file system")

    with monkeypatch.context() as patched:
        patched.setattr(Path, "open", refuse)
        with pytest.raises(WriteFailed, match=r"good\.json: read-only file system"):
            write_atomically(good, b"new")
    assert good.read_bytes() == b"good"
