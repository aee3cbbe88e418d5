"""The scenarios: each one's set-up, special rules and victory."""

from typing import Any

from game.rules.common.points import build
from game.scenarios import rule_sets
from game.scenarios.biker_raid import BikerRaid
from game.scenarios.convoy import Convoy
from game.scenarios.free_for_all import FreeForAll
from game.scenarios.gang_fight import GangFight
from game.scenarios.raids import LootAndPillage, Rescue
from game.scenarios.road_war import RoadWar
from game.scenarios.scenario import Scenario
from game.scenarios.tank_park import TankPark
from game.scenarios.toll_bridge import TollBridge

build(rule_sets.modules(rule_sets.CLASSIC))
build(rule_sets.modules(rule_sets.ROAD_WAR))

SCENARIOS: dict[str, Scenario[Any, Any]] = {
    scenario.id: scenario
    for scenario in (
        GangFight(),
        TankPark(),
        BikerRaid(),
        TollBridge(),
        FreeForAll(),
        Rescue(),
        LootAndPillage(),
        RoadWar(),
        Convoy(),
    )
}
