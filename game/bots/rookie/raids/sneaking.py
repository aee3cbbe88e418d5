"""Before the alarm in a Rescue."""

from game.bots.built_in_scenarios import ATTACKER
from game.bots.position import ending
from game.bots.rookie.fighting import edge_in_a_fight
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import ahead, bearing, flat_distance
from game.rules.classic.movement.charging import Charge
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.sentries.duty import Patrol
from game.scenarios.classic.sentries.watch import watch_of

_ON_A_SENTRY = 2


def hold_fire(battle: ClassicBattle, question: Question) -> Order | None:
    """Any sentry who is hit will likely raise the alarm."""
    return ending(question) if watch_of(battle).is_quiet(battle) else None


def pounce(battle: ClassicBattle, question: Question) -> Order | None:
    """A sentry fights at half skill, and one who falls in a fight makes no sound."""
    if not watch_of(battle).is_quiet(battle) or battle.charges_closed:
        return None
    charges = (
        (edge_in_a_fight(battle, battle.fighters[charge.unit], sentry) - len(sentry.foes), charge, sentry)
        for charge in filter(None, (question.open_option(Charge, unit) for unit in question.units()))
        for sentry in watch_of(battle).sentries(battle)
        if sentry.id in charge.candidates() and not sentry.casualty and len(sentry.foes) < _ON_A_SENTRY
    )
    best_first = sorted(charges, key=lambda each: -each[0])
    return question.first_legal(charge.order(sentry.id) for _, charge, sentry in best_first if charge.reaches(sentry))


def patrol(battle: ClassicBattle, question: Question) -> Order | None:
    """The attacker walks a sentry away from the nearest raider, and the defender toward him."""
    move = next(option for option in question.options if isinstance(option, Patrol))
    sentry = move.fighter
    nearest = min(battle.enemies(sentry), key=lambda enemy: flat_distance(enemy.pos, sentry.pos), default=sentry)
    way = bearing(sentry.pos, nearest.pos) + 180 * (question.side == ATTACKER)
    return move.plan([ahead(sentry.pos, way, move.paces()[0].allowance)])
