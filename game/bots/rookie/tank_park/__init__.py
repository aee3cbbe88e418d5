"""`rookie` in the Tank Park raid, on either side."""

from collections.abc import Callable

from game.bots.rookie.tank_park.charging import next_charge
from game.bots.rookie.tank_park.firing import next_shot
from game.bots.rookie.tank_park.marching import next_on_foot
from game.bots.rookie.tank_park.motoring import next_tank_move
from game.bots.rookie.tank_park.prizes import call_it_off
from game.bots.rookie.tank_park.seats import next_seat_change, pick_seat
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle

# Tanks move last, so that everyone who can board has done so.
_MOVEMENT = (call_it_off, next_charge, next_seat_change, next_on_foot, next_tank_move)


def _next_move(battle: ClassicBattle, question: Question) -> Order | None:
    return next(filter(None, (step(battle, question) for step in _MOVEMENT)), None)


RAID_TOPICS: dict[str, Callable[[ClassicBattle, Question], Order | None]] = {
    "charges": next_charge,
    "movement": _next_move,
    "seat": pick_seat,
    "shooting": next_shot,
}
