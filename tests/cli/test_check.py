import gzip
import shutil

import pytest

from game.folders import MAPS, ROOT
from game.play.scenario_files import EXAMPLES
from game.storage.battles import saves
from game.storage.battles.replays import save_replay

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture
def starter(tmp_path):
    """A copy, away from the game's other maps."""
    return shutil.copy(MAPS / "starter.tmx", tmp_path / "yard.tmx")


def test_the_starter_map_stands_alone_and_says_what_it_suits(sump, answer, starter):
    checked = answer("check yard.tmx")
    assert (checked["size"], checked["warnings"]) == ([36, 36], [])
    assert {"gang-fight", "road-war"} <= set(checked["scenarios"])
    assert "tank-park" not in checked["scenarios"]
    assert "needs a marker" in sump("check yard.tmx").out
    assert answer("sim gang-fight --map yard.tmx --set gangs=quick --seed 1")["finished"] == 1


def test_a_map_may_name_its_zones_in_capitals_and_is_told_what_goes_unused(answer, starter):
    extras = '<imagelayer name="art"><image source="gone.png"/></imagelayer></map>'
    typed = starter.read_text().replace('"west"', '"West"').replace('"radius"', '"mood"').replace("</map>", extras)
    starter.write_text(typed)
    checked = answer("check yard.tmx")
    assert "road-war" in checked["scenarios"]
    assert ["mood" in checked["warnings"][0], "gone.png" in checked["warnings"][1]] == [True, True]


def test_check_knows_scenario_files_replays_and_reports(sump, answer, tmp_path):
    shutil.copy(EXAMPLES / "one-prisoner.toml", tmp_path / "raid.toml")
    save_replay(saves.load(FIXTURES / "save-1.json"), tmp_path / "replay.json")
    (tmp_path / "study.html").write_bytes(gzip.decompress((FIXTURES / "study-1.html.gz").read_bytes()))
    scenario, replay, study = (answer(f"check {name}") for name in ("raid.toml", "replay.json", "study.html"))
    assert (scenario["kind"], scenario["scenario"], scenario["options"]["turn_limit"]) == ("scenario", "tank-park", 20)
    assert (replay["kind"], replay["turn"], study["kind"], study["games"]) == ("replay", 5, "study", 4)
    for name, said in (("raid.toml", "One Prisoner"), ("replay.json", "Grey Whispers"), ("study.html", "4 games")):
        assert said in sump(f"check {name}").out


def test_check_knows_a_campaign(sump, answer):
    sump("league --gangs 2 --battles 1 --players random --seed 1 --save league.json")
    checked = answer("check league.json")
    assert (checked["kind"], checked["battles"], len(checked["table"])) == ("campaign", 1, 2)
    assert checked["table"][0]["name"] in sump("check league.json").out


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("map.json", '{"orientation": "orthogonal"}', "save it from Tiled as .tmx"),
        ("other.json", '{"kind": "shopping"}', 'its kind is "shopping"'),
        ("cut.json", '{"kind": "sa', "is damaged"),
        ("typo.toml", 'scenaro = "gang-fight"', 'Did you mean "scenario"'),
        ("page.html", "<p>Hello", "not the whole report"),
    ],
)
def test_a_file_of_no_kind_is_explained(sump, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    assert message in sump(f"check {name}", status=2).err


def test_check_names_a_sealed_place_and_agrees_with_sim_about_a_flooded_zone(sump, answer, tmp_path):
    shutil.copytree(ROOT / "tests/table/tiled_maps/cases", tmp_path, dirs_exist_ok=True)
    (warning,) = answer("check sealed-shed.tmx")["warnings"]
    assert 'Zone "east" has sealed ground' in warning
    assert 'x 31", y 18"' in warning
    assert answer("check flooded-zone.tmx")["scenarios"] == ["free-for-all"]
    assert 'zone "west" has no room' in sump("sim road-war --map flooded-zone.tmx", 2).err
