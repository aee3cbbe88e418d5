"""The Leap skill: a few more inches for a fighter who has run."""

from game.bots.rookie.goals import Goal
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.questions import Place, Question
from game.rules.classic.state import ClassicBattle

_STILL_FAR = 14.0
_STRIDES = (6.0, 4.0, 2.0)


def next_leap(battle: ClassicBattle, question: Question, goal: Goal) -> Order | None:
    known = spot_map(battle.table)
    for fighter in battle.present(question.side):
        if fighter.move == "run" and "leap" in fighter.skills:
            order, to_go = Order("leap", fighter.id), known.distances(goal(battle, fighter))[known.nearest(fighter.pos)]
            if to_go > _STILL_FAR and not question.refusal(order):
                return order
    return None


def land(battle: ClassicBattle, question: Question, goal: Goal) -> Order | None:
    """As far along his way as the roll allows."""
    fighter, known = battle.fighters[question.subject], spot_map(battle.table)
    landing = next(option for option in question.options if isinstance(option, Place))
    place = min(goal(battle, fighter), key=lambda pos: known.distance(fighter.pos, pos), default=fighter.pos)
    orders = (landing.plan(known.on_the_way(fighter.pos, place, stride)) for stride in _STRIDES)
    return question.first_legal(orders)
