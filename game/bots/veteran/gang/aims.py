"""Who has somewhere to be, and who may pick his ground and let the enemy come."""

from collections.abc import Sequence

from game.bots.rookie.goals import toward_the_enemy
from game.bots.rookie.objectives import goal_of
from game.core.space import Pos
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.toll_bridge.state import TollBridgeState


def places_for(battle: ClassicBattle, fighter: Fighter) -> Sequence[Pos] | None:
    """None if he is there only to fight."""
    if fighter.casualty:
        return ()
    return None if is_a_plain_fight(battle, fighter.side) else goal_of(battle)(battle, fighter)


def is_riding(battle: ClassicBattle, side: str) -> bool:
    """Riders cannot wait for the enemy to come, and so neither can their friends on foot."""
    return any(fighter.aboard in battle.bikes and not fighter.casualty for fighter in battle.present(side))


def is_a_plain_fight(battle: ClassicBattle, side: str) -> bool:
    """So is the Toll Bridge, until the enemy is about to leave and it is time to stand on it."""
    if not TollBridgeState.find(battle):
        return goal_of(battle) is toward_the_enemy
    rivals = (each.id for each in battle.sides if each.id != side)
    wavering = all(bottle.casualties(battle, rival) >= bottle.threshold(battle, rival) for rival in rivals)
    return not (wavering or TollBridgeState.of(battle).fighting_out)
