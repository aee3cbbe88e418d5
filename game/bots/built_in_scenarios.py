"""What the bots take for granted about the game's own scenarios."""

from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Battle
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.prizes import LOOT, RESCUE, Prizes
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar import exits

CULT, GARRISON, HELLHAMMER = "cult", "pdf", "hellhammer"
ATTACKER, DEFENDER = "attacker", "defender"
CONVOY = "blue"
CRATE, WRECK, HIJACK = 2, 3, 5


def is_tank_park(battle: Battle) -> bool:
    return battle.scenario == "tank-park"


def is_a_raid(battle: Battle) -> bool:
    return battle.scenario in ("rescue", "loot-and-pillage")


def is_a_convoy(battle: Battle) -> bool:
    return battle.scenario == "convoy"


def outside_edge(battle: ClassicBattle) -> float:
    return battle.table.size[1] * (Plot.of(battle).areas["outside"].edge == "south")


def barracks_edge(battle: ClassicBattle) -> float:
    return battle.table.size[1] - outside_edge(battle)


def raid_rule(battle: ClassicBattle) -> str:
    return RESCUE if Prizes.of(battle).prizes[0].is_captive(battle) else LOOT


def prize(battle: RoadBattle) -> Rig:
    return next(exits.runs_for_it(battle))[0]


def still_to_go(battle: RoadBattle) -> float:
    return exits.still_to_go(battle, *next(exits.runs_for_it(battle)))
