"""Campaigns on disk, and the `league` command."""

import gzip
import json
from pathlib import Path

import pytest

from game.bots.manager import manage
from game.campaign.rule_sets import RULE_SETS
from game.cli import main
from game.core.errors import BadInput
from game.play.campaign.battles import awaited_battle
from game.play.campaign.founding import new_season
from game.storage.battles.saves import save
from game.storage.campaign_files import CampaignFiles
from game.storage.campaigns import FORMAT, battle_path, list_campaigns, load_campaign, new_path, save_campaign
from tests.drivers.club import played_on

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("campaigns/*.json.gz"))


@pytest.fixture
def season(tmp_path, monkeypatch):
    monkeypatch.setenv("SUMP_SAVES", str(tmp_path))
    season = new_season("<b>Bob</b>/League", "roadwar", [(None, "rookie")] * 2, 1)
    while not season.awaits_battle:
        season.answer(manage(season))
    return season


@pytest.mark.parametrize("packed", FIXTURES, ids=lambda path: path.name)
def test_a_released_campaign_opens_where_it_stood_and_plays_on(packed, tmp_path):
    (path := tmp_path / "campaign.json").write_bytes(gzip.decompress(packed.read_bytes()))
    season, stored = load_campaign(path), json.loads(path.read_text("utf-8"))
    assert [row.name for row in season.table()] == stored["summary"]["gangs"]
    assert len(season.game.tail) == len(stored["tail"]) > 0
    assert list(played_on(season, stored["summary"]["battles"] + 2, 1))


def test_there_is_a_fixture_of_each_rule_set():
    assert {f"{rules}-{FORMAT.version}.json.gz" for rules in RULE_SETS} <= {path.name for path in FIXTURES}


def test_a_battle_in_progress_is_kept_beside_its_campaign(season):
    path, match = new_path(season.name), awaited_battle(season)
    save_campaign(season, path)
    match.game.answer(match.game.question.default)
    save(match, battle_path(path))
    assert CampaignFiles(path, print).load_battle().game.log == match.game.log
    assert [info.summary.name for info in list_campaigns()] == ["<b>Bob</b>/League"]
    assert new_path(season.name) != path


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: saved.update(version=99), "newer release"),
        (lambda saved: saved["players"].update(g1="nobody"), "each gang needs a player"),
        (lambda saved: saved["rest"]["gangs"]["g1"].update(credits="many"), "credits"),
        (lambda saved: saved["rest"]["gangs"]["g1"].update(stash=["teapot"]), "teapot"),
    ],
)
def test_a_file_that_cannot_be_played_is_refused_untouched(season, tmp_path, spoil, cause):
    path = tmp_path / "campaign.json"
    save_campaign(season, path)
    spoil(saved := json.loads(path.read_text("utf-8")))
    path.write_text(text := json.dumps(saved), "utf-8")
    with pytest.raises(BadInput, match=cause):
        load_campaign(path)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_league_plays_a_real_battle(rules, tmp_path, capsys):
    main(
        [
            "league",
            "--rules",
            rules,
            "--gangs",
            "2",
            "--battles",
            "1",
            "--seed",
            "1",
            "--json",
            "--save",
            str(tmp_path / "c.json"),
        ]
    )
    result = json.loads(capsys.readouterr().out)
    assert (result["battles"], result["errors"], [row["battles"] for row in result["table"]]) == (1, 0, [1, 1])
    assert result["rules_fired"]["house.rep"] >= 4
    assert len(load_campaign(tmp_path / "c.json").state.history) == 1
