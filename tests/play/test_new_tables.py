"""Games on the tables that the game makes."""

import json
from collections import Counter
from random import Random

import pytest

from game.bots.manager import manage
from game.cli import main
from game.play.autoplay import answers
from game.play.campaign import battles
from game.play.campaign.founding import new_season
from game.play.new_tables import NewTable, takes_new_tables
from game.play.scenario_files import load_scenario_file
from game.play.setup import Setup, begin, prepare
from game.scenarios import SCENARIOS
from game.table.districts import districts
from game.table.new import THEMES, make_table
from game.table.zones import sealed_places

FIGHT = {"underhive": "gang-fight", "wastes": "road-war"}
ON_ANY = {"gang-fight", "biker-raid", "rescue", "loot-and-pillage"}


def some_tables(count):
    """Each theme by turns: its least size, its greatest, the two narrowest, and then any."""
    dice = Random(count)
    for number in range(count):
        theme = list(THEMES)[number % 2]
        least, most = THEMES[theme].least, THEMES[theme].most
        corners = [(least, least), (most, most), (least, most), (most, least)]
        yield theme, corners[number // 2] if number < 8 else (dice.randint(least, most), dice.randint(least, most))


def winning_zone(match):
    battle = match.game.state
    if not (winner := battle.outcome.winner):
        return "draw"
    if match.scenario.rules == "roadwar":
        return ("west", "east")[match.scenario.sides.index(winner)]
    return battle.table.zones[dict(battle.zones)[winner]].name


def play_on(tables, folder, capsys):
    wins = Counter()
    for seed, (theme, (width, depth)) in enumerate(tables):
        path, scenario = folder / "new.tmx", FIGHT[theme]
        main(["map", str(path), "--theme", theme, "--size", f"{width}x{depth}", "--seed", str(seed)])
        capsys.readouterr()
        main(["check", str(path), "--json"])
        checked, which = json.loads(capsys.readouterr().out), f"{theme} {width}x{depth}, seed {seed}"
        assert checked["size"] == [width, depth]
        assert not checked["warnings"], which
        assert {"free-for-all"} & {*checked["scenarios"]} or min(width, depth) == 24, which
        assert ON_ANY | ({"road-war", "convoy"} if theme == "wastes" else set()) <= {*checked["scenarios"]}, which
        players = dict.fromkeys(SCENARIOS[scenario].sides, "rookie")
        match = begin(Setup(scenario, path, {"gangs": "mirror"}, players), seed)
        table = match.game.state.table
        assert len(districts(table).areas) == 1, which
        assert not any(sealed_places(table, zone) for zone in table.zones), which
        for _ in answers(match, 60):
            pass
        assert match.game.state.over, which
        wins[winning_zone(match)] += 1
    return wins


def test_the_least_tables_pass_check_and_play_to_an_end(tmp_path, capsys):
    assert play_on([("underhive", (24, 24))], tmp_path, capsys).total() == 1


@pytest.mark.soak
def test_a_hundred_tables_pass_check_and_favour_neither_zone(tmp_path, capsys):
    wins = play_on(some_tables(100), tmp_path, capsys)
    print(wins)
    assert max(wins["north"] + wins["west"], wins["south"] + wins["east"]) <= 0.6 * wins.total()


def test_each_game_has_the_table_of_its_seed_unless_one_is_named(tmp_path):
    (path := tmp_path / "mine.toml").write_text('scenario = "road-war"\nmap = "Random: 36x36"\n')
    prepared = prepare(load_scenario_file(path))
    first, second = (prepared.opening(seed).table for seed in (1, 2))
    assert (first, second) == tuple(make_table("wastes", (36, 36), seed) for seed in (1, 2))
    assert not prepared.table.pieces
    assert prepare(Setup("road-war", NewTable(size=(36, 36), seed=1))).opening(2).table == first


def test_a_campaigns_battle_has_a_new_table_from_its_seed(new_campaign_tables, monkeypatch):
    monkeypatch.setattr(battles, "table_for", new_campaign_tables)
    season = new_season("League", "roadwar", [(None, "rookie")] * 2, 1)
    while not season.awaits_battle:
        season.answer(manage(season))
    table = battles.awaited_battle(season).game.state.table
    assert table.pieces == make_table("wastes", (72, 48), season.state.battle.seed).pieces
    assert battles.table_for("toll-bridge", 1).source == "maps/toll-bridge.tmx"


@pytest.mark.soak
@pytest.mark.parametrize("scenario", [each.id for each in SCENARIOS.values() if takes_new_tables(each)])
def test_every_scenario_that_takes_a_new_table_plays_on_one(scenario):
    match = begin(Setup(scenario, NewTable(), players=dict.fromkeys(SCENARIOS[scenario].possible_sides, "rookie")), 1)
    for _ in answers(match, 60):
        pass
    assert match.game.state.over
    assert match.game.state.table.drawing
