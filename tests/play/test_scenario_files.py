import shutil

import pytest

from game.core.errors import BadInput
from game.folders import MAPS, ROOT
from game.play.scenario_files import EXAMPLES, is_scenario_file, load_scenario_file, scenario_files, scenario_folder
from game.play.setup import begin, opening
from game.scenarios.plot.state import Plot
from game.storage.rosters.classic import GANGS, ready_made

EXAMPLE = EXAMPLES / "one-prisoner.toml"
FIGHT = 'scenario = "gang-fight"\n'
RAID = 'scenario = "tank-park"\n[forces]\n'


@pytest.fixture
def load(tmp_path):
    def load(text, **saved_as):
        (tmp_path / "mine.toml").write_text(text, **{"encoding": "utf-8"} | saved_as)
        return load_scenario_file(tmp_path / "mine.toml")

    return load


def test_the_worked_example_changes_the_forces_and_the_turn_limit():
    raid = opening(load_scenario_file(EXAMPLE), 1)
    assert (raid.turn_limit, len(Plot.of(raid).groups["prisoners"]), len(raid.ready("cult"))) == (20, 6, 13)
    assert [(tank.id, tank.design.speed) for tank in raid.tanks.values() if tank.on_table] == [("hellhammer", 12)]
    assert sum(fighter.id.startswith("barracks") for fighter in raid.gang("pdf")) == 12


def test_a_roster_takes_the_place_of_the_cults_survivors(load):
    raid = opening(load(RAID + 'cult = "quick-grey-whispers"\ngunmen = 0'), 1)
    names = [recruit.name for recruit in ready_made()["quick-grey-whispers"].fighters]
    assert [fighter.name for fighter in raid.ready("cult")] == [*names, "Deacon Vesk", "Brother Tomb"]
    assert raid.side_name("cult") == "Grey Whispers"


def test_the_manual_shows_the_worked_example_as_it_is_shipped():
    assert EXAMPLE.read_text("utf-8").partition("\n")[2] in (ROOT / "docs/scenario-files.md").read_text("utf-8")


def test_a_file_of_the_first_version_still_loads():
    setup = load_scenario_file(ROOT / "tests/fixtures/scenario-1.toml")
    assert (setup.title, setup.map) == ("Dust-up", MAPS / "ash-wastes.tmx")
    assert setup.options == {"turn_limit": 6, "ladder": False, "blue": "cold-circuit"}


def test_a_file_is_read_however_it_is_typed(load):
    plain = load('scenario = "tank-park"\nturn_limit = 9\n[options]\nprisoners_freed = 1\npoint_blank = false\n')
    typed = 'Scenario = "Tánk Park"\n"Turn limit" = "9"\n[Forces]\n"Prisoners Freed" = 1\nPOINT-BLANK = "Off"\n'
    assert load(typed, encoding="utf-8-sig", newline="\r\n") == plain


def test_maps_and_rosters_are_found_from_the_files_own_folder(load, tmp_path):
    shutil.copytree(ROOT / "tests/table/tiled_maps", tmp_path / "my maps")
    shutil.copy(GANGS / "quick-grey-whispers.toml", tmp_path / "owls.toml")
    setup = load(FIGHT + "map = 'my maps\\yard.tmx'\n[forces]\ngangs = 'quick'\nblue = 'owls.toml'")
    battle = begin(setup, 1).game.state
    assert (setup.title, battle.table.title, battle.sides[0].name) == ("mine", "The Yard", "Grey Whispers")
    assert load(FIGHT + 'map = "maps/ash-wastes.tmx"').map == MAPS / "ash-wastes.tmx"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('title = "x"', '"scenario" is missing'),
        ('scenaro = "gang-fight"', 'Did you mean "scenario"'),
        ('scenario = "tank-prak"', 'Did you mean "tank-park"'),
        (FIGHT + "turn_limt = 3", 'Did you mean "turn_limit"'),
        (FIGHT + "turn_limit = -3", "not a whole number"),
        (FIGHT + "turn_limit = 2.5", "must be a whole number"),
        (FIGHT + "turn_limit = 3\n[options]\nturn_limit = 4", "given twice"),
        (FIGHT + "[options]\nlader = true", 'Did you mean "ladder"'),
        (FIGHT + '[options]\nmap = "underhive"', "belongs at the top"),
        (FIGHT + "options = 3", "must be a table"),
        (FIGHT + '[forces]\nblue = "bilge-dgos"', 'Did you mean "bilge-dogs"'),
        (FIGHT + '[forces]\nblue = "gone.toml"', "gone.toml"),
        (FIGHT + 'map = "underhve"', 'Did you mean "underhive"'),
        ('scenario = "tank-park"\nmap = "underhive"', "needs a marker"),
        (RAID + 'cult = "bilge-dogs"\nsurvivors = 1', "takes the place of"),
        (FIGHT + "version = 3\nweather = 1", "newer release"),
        (FIGHT + "#" * 70_000, "larger than"),
        ((GANGS / "bilge-dogs.toml").read_text("utf-8"), "is a roster"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_faulty_file_is_named_with_the_cause(load, text, message):
    with pytest.raises(BadInput, match=f"mine.toml.*{message}"):
        load(text)


def test_scenario_files_are_told_from_rosters_and_listed():
    scenario_folder().mkdir()
    (own := scenario_folder() / "Mine.TOML").write_text('scenaro = "gang-fight"')
    assert scenario_files()[-2:] == [EXAMPLE, own]
    assert is_scenario_file(own)
    assert not any(map(is_scenario_file, GANGS.rglob("*.toml")))
