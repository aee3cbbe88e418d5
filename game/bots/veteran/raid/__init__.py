"""`veteran` in the Tank Park raid. It drives, crews and shoots as `rookie` does, but shares out its fighters better."""

from game.bots.position import Position
from game.bots.veteran.raid import cult, garrison
from game.core.orders import Order
from game.scenarios.tank_park.state import CULT


def next_in_the_park(position: Position) -> Order | None:
    """None leaves the question to `rookie`."""
    raid, question = position.state, position.question
    if question.topic not in ("charges", "movement"):
        return None
    side = cult if question.side == CULT else garrison
    order = side.next_charge(raid, question)
    if not order and question.topic == "movement":
        order = side.next_move(raid, question)
    return order or next(option.order() for option in question.options if option.ends_phase)
