"""`veteran` in the Tank Park raid. It crews, steers and shoots as `rookie` does."""

from functools import partial

from game.bots.built_in_scenarios import CULT, GARRISON
from game.bots.position import Position, ending
from game.bots.rookie.tank_park.charging import next_charge
from game.bots.rookie.tank_park.marching import next_on_foot
from game.bots.rookie.tank_park.prizes import call_it_off
from game.bots.rookie.tank_park.seats import next_seat_change
from game.bots.veteran.tank_park import cult, garrison
from game.bots.veteran.tank_park.ramming import next_to_drive
from game.core.orders import Order

_CHARGES = {CULT: next_charge, GARRISON: garrison.next_charge}


def next_in_the_park(position: Position) -> Order | None:
    """None leaves the question to `rookie`."""
    raid, question = position.state, position.question
    if question.topic == "charges":
        order = _CHARGES[question.side](raid, question)
    elif question.topic == "movement":
        on_foot = partial(next_on_foot, minds=cult.warily) if question.side == CULT else garrison.next_on_foot
        # Tanks move last, so that everyone who can board has done so.
        steps = (call_it_off, _CHARGES[question.side], next_seat_change, on_foot)
        order = next(filter(None, (step(raid, question) for step in steps)), None)
        if not order and not (question.side == CULT and cult.waits_for_every_crew(raid)):
            order = next_to_drive(position)
    else:
        return None
    return order or ending(question)
