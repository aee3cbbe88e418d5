import json
from random import Random

import pytest

from game.cli import main
from game.core.errors import BadInput
from game.folders import ROOT
from game.gangs.generating.random_rigs import random_road_gangs
from game.play.setup import Setup, prepare
from game.rules.roadwar.roster.gang import kit_items
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Fitting, Mount, weapon_of
from game.scenarios import SCENARIOS
from game.storage.battles.save_checks import state_faults
from game.storage.files import HeldFile
from game.storage.rosters.classic import GANGS
from game.storage.rosters.gang_files import save_gang
from game.storage.rosters.road_rosters import ROAD_GANGS, load_road_roster, ready_made

TYPED = """
Rules = "Road War"
name = "Mine"
[[fighters]]
name = "Ada"
role = "Leader"
[[fighters]]
name = "Bo"
role = "juve"
[[rigs]]
name = "Cart"
hull = "Medium"
seats = ["ada", { fighter = "Bo", at = [0.3, 0.6] }]
mounts = [{ type = "Pintle Mounted", weapon = "Autogun", seat = 2, facing = 90 }]
upgrades = ["Ramming Prow"]
"""


def written(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    return path


def test_a_typed_roster_is_read_forgivingly_and_priced(tmp_path):
    gang = load_road_roster(written(tmp_path, TYPED))
    assert gang.rigs[0].mounts == (Mount("pintle-mounted", "autogun", 1, None, 90),)
    assert gang.rigs[0].upgrades == (Fitting("ramming-prow"),)
    assert gang.cost == 120 + 30 + 200 + 50 + 15 + 100


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Ramming Prow", "Raming Prow", 'Did you mean "ramming-prow"'),
        ("Ramming Prow", "Hull Mounted", "belongs with the mounts"),
        ('"ada"', '"Adda"', 'Did you mean "Ada"'),
        ("seat = 2", "seat = 1", "the driver cannot fire it"),
        ("seat = 2", "seat = 0", "whole number from 1"),
        ("facing = 90", "facing = nan", "must be a number"),
        ("[0.3, 0.6]", "[1]", "at must be"),
        ('"ada"', '""', "Ada has no seat"),
        ('Rules = "Road War"', 'rules = "classic"', 'starts with rules = "roadwar"'),
    ],
)
def test_a_bad_roster_says_what_is_wrong(tmp_path, old, new, message):
    with pytest.raises(BadInput, match=message):
        load_road_roster(written(tmp_path, TYPED.replace(old, new)))


@pytest.mark.parametrize(
    ("scenario", "gang", "message"),
    [
        ("gang-fight", "anvil-choir", "anvil-choir is a Road War gang"),
        ("gang-fight", ROAD_GANGS / "anvil-choir.toml", "anvil-choir.toml is a Road War roster"),
        ("road-war", "bilge-dogs", "bilge-dogs is a classic gang"),
        ("road-war", GANGS / "bilge-dogs.toml", "bilge-dogs.toml is a classic roster"),
    ],
)
def test_a_gang_of_the_other_rule_set_is_refused_by_name(scenario, gang, message):
    with pytest.raises(BadInput, match=message):
        prepare(Setup(scenario, options={"red": str(gang)}))


def test_the_ready_made_gangs_spend_nearly_all_their_credits():
    assert [1450 <= gang.cost <= 1500 for gang in ready_made().values()] == [True] * 4


def test_mirrored_gangs_keep_their_seats_under_new_names():
    first, second = prepare(Setup("road-war", options={"gangs": "mirror"})).gangs(1).values()
    assert (second.name, second.cost, second.faults()) == (f"{first.name} II", first.cost, [])


def test_random_gangs_are_legal_use_everything_and_are_read_back_equal(tmp_path):
    used = set()
    for seed in range(150):
        for gang in random_road_gangs(2, Random(seed)):
            assert not gang.faults()
            used.update(each for recruit in gang.fighters for each in (recruit.role, *recruit.kit, *recruit.skills))
            for rig in gang.rigs:
                used.update((rig.hull, rig.drive), (mount.kind for mount in rig.mounts), map(weapon_of, rig.mounts))
                used.update(each for fitting in rig.upgrades for each in (fitting.id, *fitting.contents))
        if seed < 20:
            assert load_road_roster(save_gang(gang, HeldFile.as_it_is(tmp_path / "gang.toml"))) == gang
    assert {*kit_items(), *catalogue.upgrades(), *catalogue.hulls(), *catalogue.drives(), "wyrd"} - used == set()


def test_check_reads_a_road_war_roster(capsys):
    main(["check", str(ROAD_GANGS / "dune-whalers.toml"), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["rules"], report["cost"], len(report["rigs"])) == ("roadwar", 1500, 3)


def test_the_example_in_the_docs_is_legal(tmp_path):
    example = (ROOT / "docs/road-war.md").read_text("utf-8").split("```toml")[1].split("```")[0]
    assert load_road_roster(written(tmp_path, example)).name == "Two for the Road"


@pytest.mark.parametrize(
    ("unit", "field", "value", "fault"),
    [
        ("b1", "aboard", "v9", 'unknown vehicle "v9"'),
        ("b1", "seat", "roof", 'unknown seat "roof"'),
        ("v1", "components", (), "it needs a hull"),
        ("v1", "owner", "green", 'unknown side "green"'),
    ],
)
def test_a_damaged_battle_is_noticed(unit, field, value, fault):
    battle = prepare(Setup("road-war")).opening(1)
    assert not list(state_faults(battle, SCENARIOS["road-war"]))
    setattr(battle.unit(unit), field, value)
    assert fault in " ".join(state_faults(battle, SCENARIOS["road-war"]))


def test_a_whole_number_may_be_in_quotes_as_in_a_classic_roster(tmp_path):
    (tmp_path / "plain.toml").write_text(TYPED, "utf-8")
    (tmp_path / "quoted.toml").write_text(TYPED.replace("seat = 2", 'seat = "2"'), "utf-8")
    assert load_road_roster(tmp_path / "quoted.toml") == load_road_roster(tmp_path / "plain.toml")
