"""`veteran` where one side has come to drive tanks off. It crews, steers and shoots as `rookie` does."""

from functools import partial

from game.bots import aims
from game.bots.position import Position, ending
from game.bots.rookie.tanks.charging import next_charge
from game.bots.rookie.tanks.marching import next_on_foot
from game.bots.rookie.tanks.prizes import call_it_off
from game.bots.rookie.tanks.seats import next_seat_change
from game.bots.veteran.tanks import garrison, thieves
from game.bots.veteran.tanks.ramming import next_to_drive
from game.core.orders import Order


def next_in_a_theft(position: Position) -> Order | None:
    """None leaves the question to `rookie`, as it does all of any other battle with tanks."""
    battle, question = position.state, position.question
    if question.topic not in ("charges", "movement") or not aims.is_all_about_tanks(battle):
        return None
    if not aims.at_stake(battle, "exit") or any(bike.on_table for bike in battle.bikes.values()):
        return None
    steals = aims.takes_tanks(battle, question.side)
    charge = next_charge if steals else garrison.next_charge
    if question.topic == "charges":
        return charge(battle, question) or ending(question)
    on_foot = partial(next_on_foot, minds=thieves.warily) if steals else garrison.next_on_foot
    # Tanks move last, so that everyone who can board has done so.
    order = next(
        filter(None, (step(battle, question) for step in (call_it_off, charge, next_seat_change, on_foot))), None
    )
    if not order and not thieves.waits_for_every_crew(battle):
        order = next_to_drive(position)
    return order or ending(question)
