import csv
import re
import shlex
import signal
from pathlib import Path

import pytest

from game.bots import BOTS, random_player
from game.cli import sim
from game.folders import ROOT
from game.lab.study.axes import parse_variations
from game.lab.study.design import study_scenario
from game.play.setup import Setup
from game.storage.battles.frozen import thaw
from game.storage.reports import load_report
from game.storage.rosters.classic import GANGS

SAVE = shlex.quote(str(ROOT / "tests/fixtures/save-1.json"))
YARD = shlex.quote(str(ROOT / "tests/table/tiled_maps/yard.tmx"))
SIM = f"sim gang-fight --set gangs=quick --map {YARD} --players random --seed 3 --max-turns 2 --jobs 1"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_variant_plays_the_games_that_it_would_alone(answer, tmp_path):
    both = answer(f"{SIM} --games 2 --vary turn-limit=1,2 --csv games.csv")
    alone = answer(f"{SIM} --games 2 --set turn_limit=2")
    assert (both["games"], [each["options"] for each in both["variants"]]) == (4, [{"turn_limit": n} for n in (1, 2)])
    assert both["variants"][1]["digest"] == alone["digest"] != both["variants"][0]["digest"]
    sheet = rows(tmp_path / "games.csv")
    assert [(row["game"], row["turn_limit"]) for row in sheet] == [("0", "1"), ("0", "2"), ("1", "1"), ("1", "2")]
    assert sheet[0]["seed"] == sheet[1]["seed"] == "3"
    assert sum(int(row["decisions"]) for row in sheet) == both["decisions"]


def test_a_report_needs_no_other_file_and_its_commands_repeat_its_games(sump, answer, tmp_path, monkeypatch):
    digest = answer(f"{SIM} --games 2 --vary ladder=on,off --report out/report.html")["digest"]
    page, report = (tmp_path / "out/report.html").read_text("utf-8"), load_report(tmp_path / "out/report.html")
    assert all(link.startswith("data:") for link in re.findall(r'(?:src="|href="|url\()(.{5})', page))
    assert answer(report.command.partition("sump ")[2] + " --jobs 1")["digest"] == digest
    watched, notable = [], report.variants[1].notables[-1]
    monkeypatch.setattr(sim, "open_window", watched.append)
    sump(notable.command.partition("sump ")[2])
    assert list(watched[0].game.events) == thaw(notable.replay).game.log


@pytest.mark.soak
def test_maps_and_players_are_compared_as_options_are(answer, tmp_path):
    line = f"{SIM} --max-turns 1".replace(f"--map {YARD}", "")
    found = answer(f"{line} --vary map={YARD},random:36x24:5 --vary red_player=random,rookie --report r.html")
    alone = answer(f"{line} --map random:36x24:5 --players random,rookie")
    digests, report = [each["digest"] for each in found["variants"]], load_report(tmp_path / "r.html")
    assert (len(set(digests)), digests[3], found["variants"][3]["splits"]) == (4, alone["digest"], [])
    assert [each.ground and each.ground.grid for each in report.variants] == [None, None, (120, 80), (120, 80)]
    assert answer(report.command.partition("sump ")[2] + " --jobs 1")["digest"] == found["digest"]


def test_a_variant_has_its_own_map_and_player():
    setup = Setup("gang-fight", options={"gangs": "quick"}, players={"blue": "random"})
    typed = (f"map=underhive,{ROOT / 'tests/table/tiled_maps/yard.tmx'}", "red-player=Rookie,random")
    variants = study_scenario(setup, parse_variations(setup, typed), 1, 1).variants
    assert [(Path(each.table.source).stem, each.players["red"]) for each in variants] == [
        (map, player) for map in ("underhive", "yard") for player in ("rookie", "random")
    ]


def test_a_search_for_a_fair_fight_says_when_its_games_have_run_out(answer):
    found = answer(f"{SIM} --fair turn_limit=1,2 --games 5")
    assert (found["result"], found["value"], [each["games"] for each in found["tried"]]) == ("unsure", None, [4, 1])
    assert "gave up after 5 games" in found["text"]


def test_names_stay_text_in_the_report_and_the_sheet(sump, tmp_path):
    roster = (GANGS / "quick-grey-whispers.toml").read_text("utf-8").replace("Grey Whispers", "GANG")
    for side, name in (("blue", "</script><b>Bob</b>"), ("red", "=1+1 é")):
        marked = re.sub(r'(?m)^(\[\[fighters\]\]\nname = ")', rf"\1{name}", roster).replace("GANG", name)
        (tmp_path / f"{side}.toml").write_text(marked, "utf-8")
    sump(f"{SIM} --players rookie --max-turns 9 --set blue=blue.toml --set red=red.toml --report r.html --csv r.csv")
    page, [row] = (tmp_path / "r.html").read_text("utf-8"), rows(tmp_path / "r.csv")
    assert "<b>Bob" not in page
    assert "&lt;b&gt;Bob&lt;/b&gt;" in page
    assert load_report(tmp_path / "r.html").variants[0].sides == ("</script><b>Bob</b>", "=1+1 é")
    assert (row["blue_gang"], row["red_gang"]) == ("</script><b>Bob</b>", "'=1+1 é")
    assert row["first_to_fall"].startswith(("</script>", "'="))


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_the_finished_games(sump, tmp_path, monkeypatch, interruption):
    def interrupting(position):
        if (tmp_path / "saves/game-0001.json").exists():
            signal.raise_signal(interruption)
        return random_player.choose(position)

    monkeypatch.setitem(BOTS, "random", interrupting)
    printed = sump(f"{SIM} --games 50 --save-dir saves --csv games.csv --report r.html --json", status=130)
    assert '"games": 2,' in printed.out
    assert "Stopped after 2 of 50 games" in printed.err
    assert (len(rows(tmp_path / "games.csv")), load_report(tmp_path / "r.html").played) == (2, 2)


def test_a_study_starts_from_a_save_or_a_scenario_file(answer, tmp_path):
    assert (
        answer(f"sim {SAVE} --games 2 --max-turns 5 --seed 1 --jobs 1")["rules_fired"].get("classic.gang-fight") is None
    )
    (tmp_path / "brief.toml").write_text('scenario = "gang-fight"\nturn_limit = 9\n[forces]\ngangs = "quick"')
    assert answer("sim brief.toml --players random --set turn_limit=1 --seed 1")["draws"] == 1


def test_only_an_earlier_report_or_sheet_is_replaced(sump, tmp_path):
    for _ in range(2):
        sump(f"{SIM} --csv games.csv")
    (tmp_path / "notes.html").write_text("mine")
    assert "is there already" in sump(f"{SIM} --report notes.html", status=2).err
    assert "is there already" in sump(f"{SIM} --csv notes.html", status=2).err
    assert (tmp_path / "notes.html").read_text() == "mine"
    assert {path.name for path in tmp_path.iterdir()} == {"games.csv", "notes.html"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sim tank-park --vary prisoners", "KEY=A,B,C"),
        ("sim tank-park --vary prisoner_freed=1,2", 'Did you mean "prisoners_freed"'),
        ("sim tank-park --vary survivors=1,99", '"99" is not one of'),
        ("sim tank-park --vary survivors=1,1", "listed twice"),
        ("sim tank-park --vary survivors=1,2 --set survivors=3", "both --set and --vary"),
        ("sim tank-park --vary survivors=0,1,2,3,4 --vary gunmen=1,2,3", "15 variants"),
        (f"sim {SAVE} --vary ladder=on,off", "a save has its own"),
        (f"sim {SAVE} --max-turns 1", "already in turn 5"),
        (f"{SIM} --report report.txt", "must end in .html"),
        (f"{SIM} --report {SAVE}/report.html", "Cannot write"),
        ("sim mine.toml --log ./mine.toml", "own input"),
        ("sim out/game-0000.json --save-dir out", "own input"),
        (f"{SIM} --watch --games 2", "one game"),
        ("sim gang-fight --vary map=underhive,underhiev", 'Did you mean "underhive"'),
        ("sim gang-fight --vary red_player=rookie,human", '"human"'),
        ("sim tank-park --fair cult --set cult=bilge-dogs", "both --set and --fair"),
        ("sim tank-park --fair map", "list the values"),
        ("sim tank-park --fair troopers --csv a.csv", "only prints"),
        ("sim tank-park --fair tanks_to_win=2,3 --set tanks=hellhammer", "too few tanks"),
        (f"sim {SAVE} --fair ladder", "a save has its own"),
    ],
)
def test_a_study_that_cannot_be_run_is_refused_before_any_game(sump, monkeypatch, line, message):
    monkeypatch.setitem(BOTS, "random", None)
    printed = sump(line, status=2)
    assert (printed.out, message in printed.err) == ("", True)
