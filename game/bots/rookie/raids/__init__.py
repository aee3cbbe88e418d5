"""The rookie in Rescue and in Loot and Pillage: a few run for the prizes, and the rest cover them."""

from collections.abc import Callable

from game.bots.built_in_scenarios import ATTACKER
from game.bots.rookie.raids.running import next_errand
from game.bots.rookie.raids.sneaking import hold_fire, patrol
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle
from game.scenarios.plot.prizes import Prizes


def _hold_on(battle: ClassicBattle, question: Question) -> Order | None:
    """No raider gives up while a prize is on its way out."""
    under_way = any(prize.fate in ("held", "loose") for prize in Prizes.of(battle).prizes)
    return question.default if question.side == ATTACKER and under_way else None


PRIZE_TOPICS: dict[str, Callable[[ClassicBattle, Question], Order | None]] = {
    "movement": next_errand,
    "shooting": hold_fire,
    "patrol": patrol,
    "bottle": _hold_on,
}
