"""What a classic scenario asks of a gang, besides fighting."""

from game.bots import aims
from game.bots.position import ending
from game.bots.rookie.biker_fighting import bike_attack
from game.bots.rookie.bridge import BRIDGE_TOPICS
from game.bots.rookie.bridge.parties import goal as crossing_goal
from game.bots.rookie.firepower import firepower
from game.bots.rookie.goals import Goal, toward_the_enemy
from game.bots.rookie.missions.running import next_errand
from game.bots.rookie.missions.sneaking import lies_low, patrol
from game.bots.rookie.missions.tasks import goal
from game.bots.rookie.tanks.postings import postings
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.arrival.ways_in import HoldBack
from game.scenarios.classic.sentries.duty import Patrol
from game.scenarios.features.swing_bridge.state import TollBridgeState

_SHORT_RANGED = 16.0


def goal_of(battle: ClassicBattle) -> Goal:
    return crossing_goal if TollBridgeState.find(battle) else goal if aims.at_stake(battle) else toward_the_enemy


def errand(battle: ClassicBattle, question: Question) -> Order | None:
    """An order that comes before ordinary charging, moving and shooting."""
    topic = question.topic
    if topic == Patrol.action:
        return patrol(battle, question)
    if topic == "shooting" and lies_low(battle, question.side):
        return ending(question)
    if topic == "movement":
        crews = postings(battle, question.side)
        if order := next_errand(battle, question, crews) or bike_attack(battle, question):
            return order
    if TollBridgeState.find(battle) and topic in BRIDGE_TOPICS and (order := BRIDGE_TOPICS[topic](battle, question)):
        return order
    return _by_the_back_way(battle, question) if topic == "deployment" else None


def _by_the_back_way(battle: ClassicBattle, question: Question) -> Order | None:
    """Tunnels and vents are for those who must get close. The leader stays with the gang."""
    gang = (fighter for fighter in battle.present(question.side) if fighter.territories and fighter.role != "leader")
    return question.first_legal(Order(HoldBack.action, f.id) for f in gang if firepower(f).reach <= _SHORT_RANGED)
