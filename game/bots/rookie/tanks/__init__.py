"""`rookie` wherever there are tanks: it crews, drives, fires and hunts them."""

from collections.abc import Callable

from game.bots.rookie.tanks.charging import next_charge
from game.bots.rookie.tanks.firing import next_shot
from game.bots.rookie.tanks.marching import next_on_foot
from game.bots.rookie.tanks.prizes import call_it_off
from game.bots.rookie.tanks.seats import next_seat_change, pick_seat
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle

_MOVEMENT = (call_it_off, next_charge, next_seat_change, next_on_foot)


def _next_move(battle: ClassicBattle, question: Question) -> Order | None:
    return next(filter(None, (step(battle, question) for step in _MOVEMENT)), None)


TANK_TOPICS: dict[str, Callable[[ClassicBattle, Question], Order | None]] = {
    "charges": next_charge,
    "movement": _next_move,
    "seat": pick_seat,
    "shooting": next_shot,
}
