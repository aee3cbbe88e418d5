"""Rosters of stolen tanks, and the tanks in a saved raid."""

import json
import re
from argparse import Namespace

import pytest

from game.cli import check
from game.core.errors import BadInput
from game.folders import ROOT
from game.play.setup import Setup, begin, opening
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.scenarios import SCENARIOS
from game.storage.battles.save_checks import state_faults
from game.storage.battles.saves import load, save
from game.storage.files import WriteFailed
from game.storage.rosters.tank_rosters import load_tanks, save_tanks

TANKS = (
    TankRecord('Zoë\'s "Hammer" \\', "hellhammer", 4, {"turret/hellhammer-cannon": 0}, ("left/lascannon",)),
    TankRecord("Chimera 1", "chimera", 3, {}, empty_guns=("hull/heavy-bolter",)),
)


@pytest.mark.rule("tank.carry-over")
def test_tanks_come_back_as_saved_and_no_file_is_overwritten(saves):
    first, second = save_tanks(TANKS), save_tanks(TANKS[1:])
    assert (first.parent, load_tanks(first), load_tanks(second)) == (saves, TANKS, TANKS[1:])


def test_a_failed_write_is_reported(saves):
    saves.rmdir()
    saves.write_text("in the way")
    with pytest.raises(WriteFailed):
        save_tanks(TANKS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "newer release"),
        ('kind = "tanks"', "", "not a roster of tanks"),
        ('design = "chimera"', 'design = "bus"', "tank 2 .*unknown design"),
        ("hull_points = 4", "hull_points = 10", "from 1 to 9"),
        ("hull_points = 4", "hull_points = 4.5", "hull_points"),
        ("left/lascannon", "left/laser", "unknown gun"),
        ('cannon" = 0', 'cannon" = 13', "from 0 to 12"),
        ("turret/hellhammer-cannon", "turret/autocannon", "no store of shells"),
        ("destroyed_guns", "destroyed", 'Did you mean "destroyed_guns"'),
    ],
)
def test_check_names_what_is_wrong_with_a_roster(old, new, message):
    path = save_tanks(TANKS)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadInput, match=message):
        check.run(Namespace(file=path, json=False))


def test_a_roster_is_read_however_it_is_typed():
    path = save_tanks(TANKS)
    typed = path.read_text("utf-8").replace('kind = "tanks"', 'Kind = "Tanks"').replace('"chimera"', '"Chiméra"')
    path.write_text(typed.replace("hull_points = 4", 'Hull-Points = "4"').replace("left/las", "Left las"), "utf-8-sig")
    assert load_tanks(path) == tuple(TANKS)


def test_check_reads_the_documented_example(tmp_path, capsys):
    example = re.search(r'kind = "tanks"[^`]*', (ROOT / "docs/rosters.md").read_text("utf-8"))[0]
    (tmp_path / "tanks.toml").write_text(example)
    check.run(Namespace(file=tmp_path / "tanks.toml", json=True))
    shown = json.loads(capsys.readouterr().out)
    assert (shown["kind"], shown["tanks"][0]["hull_points"]) == ("tanks", 7)


@pytest.mark.parametrize(
    ("keys", "value", "message"),
    [
        (("fighters", "magus-1", "aboard"), "bus", "unknown vehicle"),
        (("fighters", "magus-1", "seat"), "boot", "unknown seat"),
        (("fighters", "magus-1", "seat"), "turret", "two fighters are in one seat"),
        (("fighters", "magus-1", "aboard"), "", "a seat, but no tank"),
        (("fighters", "magus-1", "pos"), [-9, 0, 0], "somewhere else"),
        (("vehicles", "hellhammer", "fate"), "wrecked", "someone is aboard"),
        (("vehicles", "hellhammer", "destroyed"), ["peashooter"], "unknown gun"),
        (("vehicles", "hellhammer", "hull_lost"), 9, "no hull points"),
        (("vehicles", "hellhammer", "pos"), [-9, 0, 0], "off the table"),
        (("vehicles", "hellhammer", "design", "size"), [0, 0, 0], "size or speed"),
        (("features", "sentries", "sentries"), ["nobody"], "unknown unit"),
        (("features", "plot", "groups", "specials"), ["nobody"], "names a unit that is not there"),
        (("features", "plot", "groups", "specials"), [], "reinforcement is missing"),
        (("features", "plot", "areas", "barracks", "edge"), "up", "edge"),
        (("features", "weather"), {}, "unknown feature"),
        (("features",), {}, "lacks the feature"),
    ],
)
def test_a_damaged_raid_is_refused_with_its_cause(tmp_path, keys, value, message):
    path = tmp_path / "raid.json"
    save(begin(Setup("tank-park", options={"start": "aboard"}), 1), path)
    document = json.loads(path.read_bytes())
    part = document["rest"]
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = value
    path.write_text(json.dumps(document))
    with pytest.raises(BadInput, match=message):
        load(path)


def test_a_rider_may_hang_out_over_the_tables_edge():
    raid = opening(Setup("tank-park"), 1)
    tank, rider = raid.tanks["hellhammer"], raid.fighters["sentries-1"]
    tank.pos, tank.facing = (1.0, 24.0, 0.0), 0.0
    rider.aboard, rider.seat, rider.pos = tank.id, "top", (-2.0, 24.0, tank.tall)
    assert list(state_faults(raid, SCENARIOS["tank-park"])) == []
