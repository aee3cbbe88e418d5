"""`veteran` in a classic fight between gangs."""

from game.bots.position import Position, ending
from game.bots.rookie.objectives import errand, goal_of
from game.bots.rookie.riding import next_ride
from game.bots.veteran.gang.aims import is_a_plain_fight, is_riding
from game.bots.veteran.gang.charging import best_charge
from game.bots.veteran.gang.deploying import next_to_place
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.moving import next_move
from game.bots.veteran.gang.shooting import next_shot
from game.bots.veteran.gang.temper import is_out_of_patience
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle


def next_in_a_fight(position: Position) -> Order | None:
    """None leaves the question to `rookie`."""
    battle: ClassicBattle = position.state
    question = position.question
    if question.topic not in ("deployment", "charges", "movement", "shooting") or not battle.present(question.side):
        return None
    if question.topic != "shooting" and is_riding(battle, question.side):
        return None
    if question.topic == "deployment" and is_a_plain_fight(battle, question.side):
        return next_to_place(battle, question) or ending(question)
    if (order := errand(battle, question)) or question.topic == "deployment":
        return order
    if is_out_of_patience(battle):
        return None
    field = Field(battle, question.side)
    order = next_shot(field, question) if question.topic == "shooting" else best_charge(position, field)
    if not order and question.topic == "movement":
        order = (next_ride(battle, question, goal_of(battle)) if battle.bikes else None) or next_move(field, question)
    return order or ending(question)
