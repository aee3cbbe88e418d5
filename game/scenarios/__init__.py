"""Scenarios: the parts that a scenario file is played with, and the game's own files."""

from typing import Any

import msgspec

from game.folders import ASSETS
from game.rules.common.battle import Battle
from game.rules.common.points import build
from game.scenarios import rule_sets
from game.scenarios.classic.scenario import ClassicScenario
from game.scenarios.features.by_name import features_of
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar.scenario import RoadScenario
from game.scenarios.scenario import Scenario
from game.scenarios.script.format import Script

build(rule_sets.modules(rule_sets.CLASSIC))
build(rule_sets.modules(rule_sets.ROAD_WAR))

FILES = ASSETS / "scenarios"
_OFFERED = (  # in this order
    *(
        "gang-fight",
        "quick-fight",
        "tank-park",
        "biker-raid",
        "toll-bridge",
        "free-for-all",
        "rescue",
        "loot-and-pillage",
    ),
    *("prison-break", "getaway"),
    *("road-war", "convoy", "chase"),
)


def scenario_from(id: str, script: Script) -> Scenario[Any, Any]:
    return (ClassicScenario if script.rules == "classic" else RoadScenario)(id, script, features_of(script))


def scenario_of(battle: Battle) -> Scenario[Any, Any]:
    """A battle holds its own script, so it needs no file."""
    return scenario_from(battle.scenario, Plot.of(battle).script)


SCENARIOS = {
    id: scenario_from(id, msgspec.toml.decode((FILES / f"{id}.toml").read_bytes(), type=Script)) for id in _OFFERED
}
