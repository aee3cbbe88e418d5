"""The ways in which the program is started, and the streams that it may be given."""

import errno
import io
import json
import subprocess
import sys

import pytest

from game.cli import listing, main
from game.folders import ROOT
from game.storage.rosters.classic import GANGS

NAME = "Крысы 鼠"


def test_it_runs_as_a_module():
    ran = subprocess.run([sys.executable, "-m", "game", "--help"], cwd=ROOT, capture_output=True, check=True)
    assert ran.stdout.startswith(b"usage: sump")


@pytest.fixture
def redirected(tmp_path, monkeypatch):
    """Checks a gang of that name with standard output in a code page, as Windows gives it, and returns the bytes."""
    roster = tmp_path / "gang.toml"
    roster.write_text((GANGS / "bilge-dogs.toml").read_text("utf-8").replace("Bilge Dogs", NAME), "utf-8")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)

    def redirected(encoding, *flags):
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), encoding))
        main(["check", str(roster), *flags])
        return written.getvalue()

    return redirected


def test_redirected_output_is_utf_8(redirected):
    assert NAME in redirected("cp1252").decode("utf-8")


@pytest.mark.parametrize(("encoding", "shown"), [("cp1251", r"Крысы \u9f20"), ("ascii", r"\u044b \u9f20")])
def test_a_chosen_encoding_is_kept_and_escapes_what_it_lacks(redirected, monkeypatch, encoding, shown):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    assert shown in redirected(encoding).decode(encoding)
    assert NAME in json.loads(redirected(encoding, "--json").decode("ascii")).values()


def test_it_runs_with_no_console(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", None)
    main(["map", str(tmp_path / "new.tmx"), "--size", "24x24", "--seed", "1"])
    assert (tmp_path / "new.tmx").is_file()


def test_a_pipe_that_windows_closes_ends_it_quietly(monkeypatch, tmp_path):
    def closed(args):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(listing, "run", closed)
    with (tmp_path / "pipe").open("w") as pipe, monkeypatch.context() as patch, pytest.raises(SystemExit, match="141"):
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "platform", "win32")
        main(["list"])
