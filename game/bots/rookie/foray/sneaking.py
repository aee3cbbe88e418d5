"""Before the alarm in a Rescue."""

from game.core.orders import Order
from game.core.questions import Question
from game.core.space import ahead, bearing, flat_distance
from game.scenarios.raids.state import ATTACKER, Foray
from game.scenarios.raids.watch import WATCH, Patrol


def hold_fire(foray: Foray, question: Question) -> Order | None:
    """Any sentry who is hit will likely raise the alarm."""
    if not WATCH.is_quiet(foray):
        return None
    return next((option.order() for option in question.options if option.ends_phase), None)


def patrol(foray: Foray, question: Question) -> Order | None:
    """The attacker walks a sentry away from the nearest raider, and the defender toward him."""
    move = next(option for option in question.options if isinstance(option, Patrol))
    sentry = move.fighter
    nearest = min(foray.enemies(sentry), key=lambda enemy: flat_distance(enemy.pos, sentry.pos), default=sentry)
    way = bearing(sentry.pos, nearest.pos) + 180 * (question.side == ATTACKER)
    return move.plan([ahead(sentry.pos, way, move.paces()[0].allowance)])
