"""An outlaw's territories, its pardon, and how many gangs a league outlaws."""

import json

import pytest
from msgspec.json import encode

from game.campaign.state import Territory
from game.cli import main
from game.core.dice import SeededDice
from game.core.game import Rolled
from game.core.orders import Order
from game.storage.campaigns import load_campaign, save_campaign
from tests.drivers.club import Club

pytestmark = pytest.mark.rule("campaign.outlaw")


def outlawed(*kinds):
    """It hides out at the first."""
    club = Club()
    club.give(club.a, *kinds)
    return club.play("outlaw-table", (1, 1), [club.a.territories[0].id])


def test_territories_wait_for_a_pardon_that_costs_a_tenth_of_the_rating():
    club = outlawed("slag", "vents", "workshop")
    row = club.season("").standing("g1")
    assert (row.outlaw, row.territories, row.waiting, club.season("").roster("g1").territories) == (True, 1, 2, ())
    club.play("trade", (), ["pardon", "done"])
    assert (club.a.outlaw, club.a.credits) == (False, 100 - club.state.rating("g1") // 10)
    assert (club.kinds(club.a), club.a.waiting) == (["slag", "vents", "workshop"], ())


def test_a_hideout_that_is_left_waits_too():
    club = outlawed("slag", "vents")
    club.give(club.b, "holestead", "holestead")
    for name in ("B One", "B Two", "B Three"):
        club.fell(name)
    club.play("territory", (1,), ["no"])
    assert (club.kinds(club.a), [each.kind for each in club.a.waiting]) == (["holestead"], ["vents", "slag"])


def test_a_toll_bridge_that_waits_is_still_the_only_one():
    club = outlawed("slag", "toll-bridge")
    club.fixture(scenario="toll-bridge")
    club.result(bridge_claimed=True)
    assert club.kinds(club.play("territory").a) == ["slag"]


def test_outlaws_do_not_report_a_raid():
    club = Club(scenario="loot-and-pillage")
    club.b.outlaw = True
    assert club.play("outlaw-table").events == []


def as_released(club, step, path, tail=()):
    """The campaign from a file that knows nothing of waiting territories."""
    season = club.season("")
    season.game.dice = SeededDice(1)
    save_campaign(season, path)
    saved = json.loads(path.read_text("utf-8"))
    saved["rest"]["agenda"].insert(0, [step, "g1", ""])
    saved["tail"] = json.loads(encode(tail))
    for gang in saved["rest"]["gangs"].values():
        del gang["waiting"]
    path.write_text(json.dumps(saved), "utf-8")
    return load_campaign(path)


@pytest.mark.parametrize(
    ("tail", "score", "topic"),
    [
        ([Rolled((2, 2)), Rolled((3,))], 4, "review"),  # at the fine
        ([Rolled((2, 3)), Rolled((3,)), Order("refuse")], 5, "review"),  # at the hideout, having refused it
        ([Rolled((1, 2))], 3, "review"),
        ([Rolled((1, 1))], 2, "hideout"),
    ],
)
def test_a_campaign_stopped_at_the_old_table_keeps_its_roll(tail, score, topic, tmp_path):
    club = Club()
    club.give(club.a, "slag", "vents")
    season = as_released(club, "outlaw-table", tmp_path / "old.json", tail)
    assert [sum(event.dice) for event in season.game.log if event.roll == "Outlaw table"] == [score]
    gang = season.state.gangs["g1"]
    assert (season.question.topic, gang.credits, len(gang.territories)) == (topic, 100, 2)


def test_a_gang_that_lost_its_territories_for_good_rolls_new_ones_with_its_pardon(tmp_path):
    club = Club()
    club.a.outlaw, club.a.territories = True, (Territory("t0", "slag"),)
    season = as_released(club, "trade", tmp_path / "old.json")
    season.answer(Order("pardon"))
    assert (season.standing("g1").outlaw, season.standing("g1").territories) == (False, 5)


@pytest.mark.soak
def test_at_most_a_quarter_of_gangs_end_a_default_league_outlawed(capsys):
    rows = []
    for seed in range(1, 11):
        main(["league", "--rules", "classic", "--gangs", "6", "--battles", "36", "--seed", str(seed), "--json"])
        rows += json.loads(capsys.readouterr().out)["table"]
    assert len(rows) == 60
    assert sum(row["outlaw"] for row in rows) <= 15
