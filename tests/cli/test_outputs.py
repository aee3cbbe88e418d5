"""The one rule for every file that a command writes."""

import json
import os
import shutil
import signal

import pygame
import pytest

from game.bots import BOTS, random_player
from game.folders import ROOT
from game.lab import league
from game.storage.campaigns import load_campaign
from game.storage.outputs import signed_picture
from game.storage.rosters.classic import GANGS
from tests.cli.test_studies import SIM, YARD

SHORT = f"{SIM} --max-turns 1"
LEAGUE = "league --gangs 2 --players random --seed 1"
PICTURE = f"picture gang-fight --set gangs=quick --map {YARD} --size 640x360"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{SIM} --log mine.toml", "is not a log"),
        (f"{SIM} --set blue=mine.toml --log ./mine.toml", "own input"),
        (f"{SIM} --vary blue=mine.toml,bilge-dogs --csv link", "own input"),
        (f"{SIM} --csv mine.toml", "is not the sheet"),
        (f"{SIM} --csv new/x --log new/../new/x", "both --csv and --log"),
        (f"{SIM} --csv x --log x/y", "both --csv and --log"),
        (f"{SIM} --log out --save-dir out", "both --log and --save-dir"),
        (f"{SIM} --log out/game-0000.json --save-dir out", "both --log and --save-dir"),
        (f"{SIM} --log .", "is a directory"),
        (f"{SIM} --csv new/x --save-dir mine.toml/out", "Cannot write"),
        (f"{LEAGUE} --log mine.toml", "is not a log"),
        (f"{LEAGUE} --save mine.toml", "there already"),
        (f"{LEAGUE} --save x --log x", "both --log and --save"),
        (f"{LEAGUE} --save mine.toml/x.json", "Cannot write"),
        (f"{PICTURE} art.png", "is not a picture as this command drew it"),
        ("rules --html mine.toml", "is not an exported rulebook"),
    ],
)
def test_an_output_is_refused_before_any_work(sump, tmp_path, monkeypatch, line, message):
    shutil.copy(GANGS / "brass-vipers.toml", tmp_path / "mine.toml")
    (tmp_path / "link").symlink_to("mine.toml")
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "art.png")
    before = contents(tmp_path)
    monkeypatch.setitem(BOTS, "random", None)
    printed = sump(line, status=2)
    assert message in printed.err
    assert (printed.out, contents(tmp_path)) == ("", before)


def test_a_second_run_replaces_its_log_and_sheet_and_keeps_the_earlier_saves(sump, tmp_path):
    outputs = "--log out/log --csv out/csv --save-dir out"
    sump(f"{SHORT} --games 2 {outputs}")
    first = {path.name: path.read_bytes() for path in tmp_path.glob("out/game-*")}
    assert "earlier-1" in sump(f"{SHORT} --seed 4 {outputs}").err
    assert {path.name: path.read_bytes() for path in tmp_path.glob("out/earlier-1/*")} == first
    assert [json.loads(path.read_text())["seed"] for path in tmp_path.glob("out/game-*")] == [4]
    assert {json.loads(line)["game"] for line in (tmp_path / "out/log").read_text().splitlines()} == {0}


def test_a_picture_is_replaced_until_it_is_painted_on(sump, tmp_path):
    path = tmp_path / "shot.png"
    for _ in range(2):
        sump(f"{PICTURE} shot.png")
    assert pygame.image.load(path).size == (640, 360)
    path.write_bytes(path.read_bytes()[:-20] + bytes(20))
    sump(f"{PICTURE} shot.png", status=2)


def test_a_picture_that_the_map_uses_is_an_input(sump, tmp_path):
    yard = (ROOT / "tests/table/tiled_maps/yard.tmx").read_text()
    shutil.copytree(ROOT / "tests/table/tiled_maps", tmp_path, dirs_exist_ok=True)
    layer = '<imagelayer id="99" name="floor"><image source="shot.png" width="8" height="8"/></imagelayer></map>'
    (tmp_path / "mine.tmx").write_text(yard.replace("</map>", layer))
    pygame.image.save(pygame.Surface((8, 8)), shot := tmp_path / "shot.png")
    shot.write_bytes(signed_picture(shot.read_bytes()))
    assert "own input" in sump("picture gang-fight --map mine.tmx shot.png", status=2).err


def test_a_file_that_appears_during_the_work_is_left_and_so_is_the_work(sump, tmp_path, monkeypatch):
    def meddling(position):
        (tmp_path / "games.csv").write_text("notes")
        return random_player.choose(position)

    monkeypatch.setitem(BOTS, "random", meddling)
    assert "games (2).csv" in sump(f"{SHORT} --csv games.csv", status=2).err
    assert (tmp_path / "games.csv").read_text() == "notes"
    assert (tmp_path / "games (2).csv").read_text().startswith("game,seed,")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="It needs a named pipe.")
def test_a_pipe_takes_an_output_and_stays_a_pipe(sump, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    sump(f"{SHORT} --csv pipe")
    assert (os.read(reader, 10), pipe.is_fifo()) == (b"game,seed,", True)
    os.close(reader)


def test_ctrl_c_keeps_a_league_as_far_as_it_got(sump, tmp_path, monkeypatch):
    fought = []

    def resolve(match):
        """The first battle is a draw at once."""
        if fought:
            signal.raise_signal(signal.SIGINT)
        fought.append(match)
        yield 0

    monkeypatch.setattr(league, "resolve", resolve)
    printed = sump(f"{LEAGUE} --battles 9 --save club.json --log log --json", status=130)
    assert (json.loads(printed.out)["battles"], json.loads(printed.out)["cancelled"]) == (1, True)
    season = load_campaign(tmp_path / "club.json")
    assert (len(season.state.history), season.awaits_battle) == (1, True)
    fought.clear()
    sump(f"{LEAGUE} --battles 1 --log log")
