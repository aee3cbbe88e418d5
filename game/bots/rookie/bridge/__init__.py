"""`rookie` at the Toll Bridge: some make for the bridge, some row across, and the rest shoot."""

from collections.abc import Callable

from game.bots.rookie.bridge import boating, parties, rescuing
from game.bots.rookie.charging import best_charge
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle


def _movement(battle: ClassicBattle, question: Question) -> Order | None:
    """Any of these would end the chance to charge, so charges are weighed first."""
    order = boating.next_order(battle, question) or rescuing.worthwhile_rescue(battle, question)
    return order and (best_charge(battle, question) or order)


# With no answer from these, it plays as in any other battle.
BRIDGE_TOPICS: dict[str, Callable[[ClassicBattle, Question], Order | None]] = {
    "deployment": parties.deploy,
    "charges": boating.fight_spiders,
    "movement": _movement,
    "steer": boating.steer,
    "carry": rescuing.carry_to_safety,
}
