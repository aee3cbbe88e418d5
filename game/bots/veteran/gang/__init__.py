"""`veteran` in a classic fight between gangs."""

from game.bots import aims
from game.bots.position import Position, ending
from game.bots.rookie.objectives import errand, goal_of
from game.bots.rookie.riding import next_ride
from game.bots.veteran.gang.charging import best_charge
from game.bots.veteran.gang.deploying import next_to_place, with_the_gang
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.intentions import Intentions, is_a_plain_fight
from game.bots.veteran.gang.moving import next_move
from game.bots.veteran.gang.shooting import next_shot
from game.bots.veteran.gang.stakes import is_out_of_patience
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.arrival.infiltration import Infiltrate
from game.scenarios.plot.state import Plot


def next_in_a_fight(position: Position) -> Order | None:
    """None leaves the question to `rookie`."""
    battle: ClassicBattle = position.state
    question = position.question
    if isinstance(option := question.option(Infiltrate.action, question.subject), Infiltrate):
        return with_the_gang(battle, option) if is_a_plain_fight(battle, question.side) else None
    if question.topic not in ("deployment", "charges", "movement", "shooting") or not battle.present(question.side):
        return None
    if question.topic != "shooting" and (_is_riding(battle, question.side) or _is_tied_down(battle, question.side)):
        return None
    if question.topic == "deployment" and is_a_plain_fight(battle, question.side):
        return next_to_place(battle, question) or ending(question)
    if (order := errand(battle, question)) or question.topic == "deployment":
        return order
    if is_out_of_patience(battle):
        return None
    field = Field(battle, question.side)
    if question.topic == "shooting":
        return next_shot(field, question) or ending(question)
    intentions = Intentions(field, question)
    order = best_charge(position, field, intentions)
    if not order and question.topic == "movement":
        ride = next_ride(battle, question, goal_of(battle)) if battle.bikes else None
        order = ride or next_move(field, question, intentions)
    return order or ending(question)


def _is_tied_down(battle: ClassicBattle, side: str) -> bool:
    """It would give up ground that counts for a better shot, and risk a man who counts like any other."""
    to_come = any(Plot.of(battle).entry_edge(fighter) for fighter in battle.ready(side))
    return to_come or bool(aims.at_stake(battle, "hold", "exit", "keep", "destroy"))


def _is_riding(battle: ClassicBattle, side: str) -> bool:
    """Riders cannot wait for the enemy to come, and so neither can their friends on foot."""
    return any(fighter.aboard in battle.bikes and not fighter.casualty for fighter in battle.present(side))
