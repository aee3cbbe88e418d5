"""`rookie`: plays each fighter by rules of thumb and the odds, with no look-ahead."""

from collections.abc import Callable

from game.bots import aims, classic, random_player, search
from game.bots.position import Position, ending
from game.bots.rookie import fighting, shooting
from game.bots.rookie.biker_fighting import in_passing
from game.bots.rookie.boldness import stand_or_bottle
from game.bots.rookie.charging import best_charge
from game.bots.rookie.goals import Goal
from game.bots.rookie.moving import land, next_leap, next_move
from game.bots.rookie.objectives import errand, goal_of
from game.bots.rookie.riding import next_ride
from game.bots.rookie.road import next_on_the_road
from game.bots.rookie.tanks import TANK_TOPICS
from game.bots.rookie.tanks.marching import next_to_come_on
from game.bots.rookie.tanks.motoring import next_tank_move
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle
from game.rules.roadwar.state import RoadBattle

_BY_TOPIC: dict[str, Callable[[ClassicBattle, Question], Order | None]] = {
    "charges": best_charge,
    "shooting": shooting.next_shot,
    "overwatch": shooting.overwatch_shot,
    "spread": shooting.spread_hit,
    "parry": fighting.likeliest_to_win,
    "fight-order": fighting.likeliest_to_win,
    "follow-up": fighting.follow_up,
    "bottle": stand_or_bottle,
    "passing": in_passing,
}


def choose(position: Position, goal: Goal | None = None) -> Order:
    question = position.question
    if isinstance(position.state, ClassicBattle) and not position.state.vehicles:
        return search.choose(position, search.ROOKIE, classic.proposers(question, position.state))
    orders = (_considered(position.state, question, goal), question.default, ending(question))
    return question.first_legal(filter(None, orders)) or random_player.choose(position)


def _considered(battle: ClassicBattle | RoadBattle, question: Question, goal: Goal | None) -> Order | None:
    if isinstance(battle, RoadBattle):
        return next_on_the_road(battle, question)
    tanks = bool(battle.tanks)
    if tanks and question.topic in TANK_TOPICS and (order := TANK_TOPICS[question.topic](battle, question)):
        return order
    if tanks and _is_left_to_the_tanks(battle, question):
        return _last_to_move(battle, question, goal or goal_of(battle)) if question.topic == "movement" else None
    if order := errand(battle, question):
        return order
    goal = goal or goal_of(battle)
    if question.topic == "leap":
        return land(battle, question, goal)
    if question.topic == "movement":
        order = best_charge(battle, question) or next_to_come_on(battle, question)
        order = order or (next_ride(battle, question, goal) if battle.bikes else None)
        order = order or next_leap(battle, question, goal) or next_move(battle, question, goal)
        return order or (next_tank_move(battle, question) if tanks else None)
    answer = _BY_TOPIC.get(question.topic)
    return answer(battle, question) if answer else None


def _is_left_to_the_tanks(battle: ClassicBattle, question: Question) -> bool:
    """They have every shot weighed. In a battle that is all about them, they have the fighters' moves too."""
    return question.topic == "shooting" or (question.topic in TANK_TOPICS and aims.is_all_about_tanks(battle))


def _last_to_move(battle: ClassicBattle, question: Question, goal: Goal) -> Order | None:
    """Tanks move last, so that everyone who can board has done so."""
    return (next_ride(battle, question, goal) if battle.bikes else None) or next_tank_move(battle, question)
