import gzip
import json
import os
import shlex
import subprocess
import sys

import pygame
import pytest

from game.bots import BOTS
from game.folders import MAPS, ROOT
from game.storage.rosters.classic import GANGS

SAVE = shlex.quote(str(ROOT / "tests/fixtures/save-1.json"))
SIM = "sim gang-fight --players random --seed 3 --max-turns 3"
ODDS = "odds --bs 3 --toughness 3"


def test_list_gives_each_scenario_with_its_options(sump, answer):
    listed = answer("list")[0]
    assert (listed["id"], listed["sides"], listed["options"]["gangs"]) == ("gang-fight", ["blue", "red"], "ready")
    assert (ROOT / listed["map"]).is_file()
    assert "bilge-dogs" in sump("list").out


def test_the_games_own_maps_go_by_name_from_any_folder(answer):
    by_name = answer(f"{SIM} --games 1 --map ash-wastes")["digest"]
    assert by_name == answer(f"{SIM} --games 1 --map {shlex.quote(str(MAPS / 'ash-wastes.tmx'))}")["digest"]
    assert by_name != answer(f"{SIM} --games 1")["digest"]


@pytest.mark.parametrize(
    ("shot", "hit", "down"),
    [
        ("--weapon lasgun --range 12", 4 / 6, 4 / 6 * 1 / 2 * 4 / 6),
        ("--weapon lasgun --range 12.1 --cover partial", 2 / 6, 2 / 6 * 1 / 2 * 4 / 6),
        ("--weapon lasgun --range 20 --save 4", 3 / 6, 3 / 6 * 1 / 2 * 4 / 6 * 4 / 6),
        ("--weapon lasgun --range 20 --wounds 2", 3 / 6, 0),
        ("--weapon 'Stub Gun' --range 10 --cover full", 1 / 12, 1 / 12 * 1 / 2 * 4 / 6),
        ("--weapon stub-gun --range 1 --cover full", 5 / 6, 5 / 6 * 1 / 2 * 4 / 6),
        ("--weapon stub-gun --range 8 --mode dum-dum", 3 / 6, 3 / 6 * 4 / 6 * 4 / 6),
        ("--weapon lasgun --range 24.1", 0, 0),
    ],
)
def test_odds_are_those_of_the_rules(answer, shot, hit, down):
    odds = answer(f"{ODDS} {shot}")
    assert (odds["hit"], odds["down"]) == pytest.approx((hit, down))


def test_odds_name_the_attack_and_leave_nothing_out(sump, answer):
    assert list(answer(f"{ODDS} --weapon frag-grenades --range 5")) == ["hit", "flesh_wound", "down", "out"]
    assert "2 dice" in sump(f"{ODDS} --weapon heavy-stubber --range 5").out


def test_rules_gives_the_book_or_one_entry(sump, answer):
    book = answer("rules")
    assert all({"id", "title", "text"} <= entry.keys() for entry in book)
    assert [entry["cost"] for entry in answer("rules classic.kit.lasgun")] == [25]
    assert "25 credits" in sump("rules classic.kit.lasgun").out
    assert "classic.kit.lasgun" in sump("rules").out


def test_check_says_what_each_kind_of_file_holds(sump, answer):
    files = shlex.quote(str(MAPS / "underhive.tmx")), shlex.quote(str(GANGS / "bilge-dogs.toml")), SAVE
    board, roster, save = (answer(f"check {file}") for file in files)
    assert (board["kind"], board["size"]) == ("map", [48, 48])
    assert {"class", "bounds", "base", "tall"} <= board["terrain"][0].keys()
    assert (roster["kind"], roster["cost"], save["kind"], save["scenario"]) == ("roster", 1000, "save", "gang-fight")
    for file, name in zip(files, (board["title"], "Bilge Dogs", "Candle Wardens"), strict=True):
        assert name in sump(f"check {file}").out


def test_a_players_text_is_never_markup(sump, tmp_path):
    text = (GANGS / "bilge-dogs.toml").read_text("utf-8")
    (tmp_path / "odd.toml").write_text(text.replace("Harl", "[/b]:cat:").replace("Bilge Dogs", "[red]Dogs"))
    printed = sump("check odd.toml").out
    assert "[/b]:cat:" in printed
    assert "[red]Dogs" in printed


def test_sim_is_the_same_in_any_process_with_any_jobs(answer, tmp_path):
    line = f"{SIM} --games 3 --set gangs=random"
    here = answer(f"{line} --log here.log")
    command = [sys.executable, ROOT / "main.py", *shlex.split(f"{line} --jobs 2 --log there.log --json")]
    ran = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": "77"})
    assert json.loads(ran.stdout) | {"cpu_seconds": 0} == here | {"cpu_seconds": 0}
    assert (tmp_path / "there.log").read_bytes() == (tmp_path / "here.log").read_bytes()
    assert answer(f"{line} --seed 4")["digest"] != here["digest"]


def test_sim_writes_a_log_and_a_save_from_each_game(answer, tmp_path):
    result = answer(f"{SIM} --games 2 --log out/events.log --save-dir out")
    events = [json.loads(line) for line in (tmp_path / "out/events.log").read_bytes().splitlines()]
    assert {event["game"] for event in events} == {0, 1}
    assert sum(1 + len(event.get("modifiers", ())) for event in events) == sum(result["rules_fired"].values())
    assert [0 < answer(f"check out/game-000{number}.json")["turn"] <= 3 for number in (0, 1)] == [True, True]


def test_an_error_in_a_game_is_counted_and_its_command_repeats_it(sump, monkeypatch):
    def faulty(position):
        raise ValueError(f"[bad] {position.rng.random()}")

    monkeypatch.setitem(BOTS, "random", faulty)
    printed = sump(f"{SIM} --games 2 --set gangs=quick --json", status=1)
    assert json.loads(printed.out)["errors"] == 2
    *_, failure, advice = printed.err.splitlines()
    assert failure.partition("failed. ")[2] in sump(advice.partition("sump ")[2], status=1).err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dance", "invalid choice"),
        ("sim gang-fite", 'Did you mean "gang-fight"'),
        ("sim gang-fight --games 0", "--games"),
        ("sim gang-fight --players human,rookie", "sim plays programs"),
        ("sim gang-fight --players rokie", 'Did you mean "rookie"'),
        ("sim gang-fight --players random,random,random", "the sides are blue, red"),
        ("sim gang-fight --map missing.tmx", "missing.tmx"),
        ("sim gang-fight --map ash-wsates", "ash-wastes"),
        ("sim gang-fight --set blue=missing.toml", "missing.toml"),
        (f"{SIM} --log .", "Cannot write"),
        (f"{SIM} --save-dir {SAVE}", "Cannot write"),
        ("play missing.json", "missing.json"),
        (f"play {SAVE} --seed 1", "a save has its own dice"),
        ("picture gang-fight out.gif", "must end in .png"),
        ("picture gang-fight out.png --size 9x9", "--size"),
        ("check notes.txt", "notes.txt"),
        ("rules classic.kit.lazgun", 'Did you mean "classic.kit.lasgun"'),
        (f"{ODDS} --weapon axe --range 5 --rules roadwar", "cannot be fired"),
        (f"{ODDS} --weapon lasgun --range nan", "--range"),
        (f"{ODDS} --weapon lasgun --range 5 --wounds 99", "--wounds"),
        (f"{ODDS} --weapon sword --range 5", "cannot be fired"),
        (f"{ODDS} --weapon lasgun --range 5 --mode low", "only one way"),
        (f"{ODDS} --weapon plasma-gun --range 5 --mode maximum", 'Did you mean "maximal"'),
    ],
)
def test_bad_input_exits_2_with_one_message(sump, line, message):
    printed = sump(line, status=2)
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert message in printed.err


@pytest.mark.parametrize("line", ["", "play gang-fight"])
def test_no_display_is_one_message(sump, monkeypatch, line):
    monkeypatch.setattr(sys, "platform", "linux")
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(variable, raising=False)
    assert "no display" in sump(line, status=2).err


def test_the_odds_against_two_wounds_give_the_chance_of_losing_one(answer):
    odds = answer("odds --bs 3 --weapon lasgun --range 20 --toughness 3 --wounds 2")
    assert odds == {"hit": 1 / 2, "flesh_wound": 0, "down": 0, "out": 0, "wounded": 1 / 4}


def test_picture_draws_a_campaign_and_leaves_its_file_alone(tmp_path):
    stored = gzip.decompress((ROOT / "tests/fixtures/campaign-1-mercenary.json.gz").read_bytes())
    (tmp_path / "club.json").write_bytes(stored)
    command = [sys.executable, ROOT / "main.py", "picture", "club.json", "out.png", "--size", "1280x720"]
    subprocess.run(command, capture_output=True, check=True, cwd=tmp_path)
    assert pygame.image.load(tmp_path / "out.png").size == (1280, 720)
    assert (tmp_path / "club.json").read_bytes() == stored


def test_picture_writes_a_png_of_the_size_asked_for(tmp_path):
    """In a process of its own, as it opens and closes pygame."""
    command = [
        sys.executable,
        ROOT / "main.py",
        "picture",
        *shlex.split(SAVE),
        "out.png",
        "--size",
        "1280x720",
        "--json",
    ]
    ran = subprocess.run(command, capture_output=True, check=True, cwd=tmp_path)
    assert json.loads(ran.stdout)["file"] == "out.png"
    assert pygame.image.load(tmp_path / "out.png").size == (1280, 720)
