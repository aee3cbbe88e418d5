"""The settings and rosters that the game has written for players still open whole."""

from pathlib import Path

from game.rules.classic.vehicles.tanks.records import TankRecord
from game.storage.rosters.gang_files import load_gang
from game.storage.rosters.tank_rosters import load_tanks
from game.storage.settings import load_settings, settings_path

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_settings():
    settings_path().write_bytes((FIXTURES / "settings-1.json").read_bytes())
    settings = load_settings()
    assert (settings.ui_scale, settings.volume, settings.animation_speed, settings.fullscreen) == (1.5, 0.25, 2, True)


def test_stolen_tanks():
    shells, destroyed, empty = {"turret/battle-cannon": 3}, ("hull/heavy-bolter",), ("left/heavy-bolter",)
    stolen = TankRecord("Old Faithful", "leman-russ", 2, shells, destroyed, empty)
    assert load_tanks(FIXTURES / "tanks-1.toml") == (stolen,)


def test_a_road_gang():
    gang = load_gang(FIXTURES / "road-gang-1.toml")
    assert (gang.name, len(gang.fighters), gang.cost) == ("Anvil Choir", 5, 1500)
    assert [rig.name for rig in gang.rigs] == ["Last Argument", "Doorknocker"]


def test_a_classic_gang():
    gang = load_gang(FIXTURES / "gang-1.toml")
    assert (gang.name, len(gang.fighters), gang.cost) == ("Slag Hogs", 9, 1000)
    assert sum(bool(recruit.bike) for recruit in gang.fighters) == 3
