"""What Windows and macOS do to files, simulated."""

import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.folders import ROOT
from game.play.editor import saving
from game.play.scenario_files import scenario_files
from game.storage.battles.replays import list_replays
from game.storage.battles.saves import list_saves
from game.storage.campaigns import list_campaigns
from game.storage.files import Changed, HeldFile, WriteFailed, write_atomically
from game.storage.housekeeping import new_file
from game.storage.outputs import SHEET, Outputs
from game.storage.reports import list_reports
from game.storage.rosters.gang_files import gang_files


@pytest.fixture
def hold_open(monkeypatch):
    """Has a file refuse to be replaced so many times, as on Windows while another program has it open."""
    replace = Path.replace
    monkeypatch.setattr(time, "sleep", lambda seconds: None)

    def hold_open(path, times, meanwhile=lambda: None):
        refusals = iter(range(times))

        def refuse(draft, target):
            if target == path and next(refusals, None) is not None:
                meanwhile()
                raise PermissionError(errno.EACCES, "Access is denied")
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", refuse)

    return hold_open


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_write_outwaits_a_virus_scanner(tmp_path, hold_open):
    hold_open(tmp_path / "save.json", 2)
    write_atomically(tmp_path / "save.json", b"new")
    assert contents(tmp_path) == {"save.json": b"new"}


def test_what_the_program_that_held_a_file_wrote_is_kept(tmp_path, hold_open):
    path = tmp_path / "gang.toml"
    hold_open(path, 1, lambda: path.write_bytes(b"theirs"))
    with pytest.raises(Changed):
        HeldFile(path).write(b"mine")
    assert contents(tmp_path) == {"gang.toml": b"theirs"}


def test_a_study_goes_beside_a_sheet_that_is_open_in_a_spreadsheet(tmp_path, hold_open):
    path, earlier = tmp_path / "games.csv", b"game,seed,result,winner,turns"
    path.write_bytes(earlier)
    hold_open(path, 100)
    with pytest.raises(WriteFailed, match=r"games\.csv: it is open in another program.*games \(2\)\.csv"):
        Outputs().file("--csv", path, SHEET).write(b"new")
    assert contents(tmp_path) == {"games.csv": earlier, "games (2).csv": b"new"}


def test_a_folder_that_only_seems_writable_is_refused_at_the_first_try(tmp_path, monkeypatch):
    tries = []

    def refuse(path, *_, **__):
        tries.append(path)
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(WriteFailed, match=r"games\.csv: permission denied"):
        patch.setattr(os, "open", refuse)
        Outputs().file("--csv", tmp_path / "games.csv", SHEET)
    assert len(tries) == 1


def test_the_next_run_clears_what_a_kill_left_and_nothing_else(tmp_path):
    killed = (
        "import os, sys, pathlib; from game.storage.files import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'lost')"
    )
    assert subprocess.run([sys.executable, "-c", killed, tmp_path / "save.json"], cwd=ROOT).returncode == 9
    assert list(contents(tmp_path).values()) == [b"lost"]
    others = {f".sump-{os.getppid()}-0123abcd.tmp": b"still being written", ".sump-notes.tmp": b"a player's"}
    for name, data in others.items():
        (tmp_path / name).write_bytes(data)
    write_atomically(tmp_path / "other.json", b"new")
    assert contents(tmp_path) == {"other.json": b"new", **others}


@pytest.mark.parametrize("title", ["Con", "NUL", "aux.", "com1"])
def test_a_scenario_is_not_named_after_a_device(title):
    assert saving.path_for(title).name == f"{title.lower().strip('.')} (saved).toml"


def test_a_long_name_gives_a_short_file_name(tmp_path):
    assert new_file(tmp_path, "鼠" * 100, ".toml").name == "鼠" * 50 + "-1.toml"


def test_the_files_that_macos_adds_on_a_memory_stick_are_not_listed(saves):
    lists = (list_saves, list_replays, list_campaigns, list_reports, gang_files, scenario_files, saving.drafts)
    before = [each() for each in lists]
    for folder in ("", "replays", "campaigns", "studies", "gangs", "scenarios", "drafts"):
        (saves / folder).mkdir(exist_ok=True)
        for suffix in (".json", ".toml", ".html"):
            (saves / folder / f"._mine{suffix}").write_bytes(b"\0\5\x16\7\0\2\0\0Mac OS X")
    assert [each() for each in lists] == before
