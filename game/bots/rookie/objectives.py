"""What each classic scenario asks of a gang, besides fighting."""

from game.bots.built_in_scenarios import is_a_raid
from game.bots.rookie.biker_fighting import bike_attack
from game.bots.rookie.bridge import BRIDGE_TOPICS
from game.bots.rookie.bridge.parties import goal as crossing_goal
from game.bots.rookie.firepower import firepower
from game.bots.rookie.getting_off import out_of_the_tanks
from game.bots.rookie.goals import Goal, toward_the_enemy
from game.bots.rookie.raids import PRIZE_TOPICS
from game.bots.rookie.raids.aims import goal as raid_goal
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.arrival.ways_in import HoldBack
from game.scenarios.features.swing_bridge.state import TollBridgeState

_SHORT_RANGED = 16.0


def goal_of(battle: ClassicBattle) -> Goal:
    return crossing_goal if TollBridgeState.find(battle) else raid_goal if is_a_raid(battle) else toward_the_enemy


def errand(battle: ClassicBattle, question: Question) -> Order | None:
    """An order that comes before ordinary charging, moving and shooting."""
    topic = question.topic
    if is_a_raid(battle) and topic in PRIZE_TOPICS and (order := PRIZE_TOPICS[topic](battle, question)):
        return order
    if topic == "movement" and (order := bike_attack(battle, question) or out_of_the_tanks(battle, question)):
        return order
    if TollBridgeState.find(battle) and topic in BRIDGE_TOPICS and (order := BRIDGE_TOPICS[topic](battle, question)):
        return order
    return _by_the_back_way(battle, question) if topic == "deployment" else None


def _by_the_back_way(battle: ClassicBattle, question: Question) -> Order | None:
    """Tunnels and vents are for those who must get close. The leader stays with the gang."""
    gang = (fighter for fighter in battle.present(question.side) if fighter.territories and fighter.role != "leader")
    return question.first_legal(Order(HoldBack.action, f.id) for f in gang if firepower(f).reach <= _SHORT_RANGED)
