"""Charges, each set against the best that he could do instead."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from game.bots.classic.foot.exchange import Choices
from game.bots.classic.foot.fighting import edge_in_a_fight, lead
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.tasks import is_leaving, keeps_back
from game.bots.classic.foot.threats import A_ROUND_DECIDES, melee_gain
from game.bots.lookahead import Horizon
from game.bots.search import Candidate
from game.core.orders import Order
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import pace
from game.rules.classic.overwatch.openings import watchers_of
from game.rules.classic.state import Fighter
from game.rules.classic.wounds.medipack import patient_of
from game.table.bases import gap

_SPOT_MAP_ERROR = 1.5  # it measures between fixed spots, and from centre to centre
_FINISHING_OFF = 0.6  # of what someone who is down is worth
_JOINING_IN = 0.6  # of the prize: his friend might have won alone
_ON_A_SENTRY = 2
_HOPELESS = 0.05
_LEAST_GAIN = 0.03
_RASHNESS = 0.06  # for each point of urgency


def charges(outlook: Outlook) -> Iterator[Candidate]:
    battle, clock = outlook.battle, outlook.battle.clock
    for fighter in () if battle.charges_closed else outlook.gang:
        for charge, target in _likely_in_reach(outlook, fighter):
            edge, gain = edge_in_a_fight(battle, fighter, target), partial(_gain, outlook, fighter, target)
            fight = _fight(outlook, fighter, target, edge)
            if (fight > -_HOPELESS or outlook.lies_low) and _may_be_spared(outlook, fighter, target):
                # The odds of a round say nothing of the fire on the way in.
                guess, is_watched = gain(edge), outlook.wary and watchers_of(battle, fighter)
                until: Horizon | None = (lambda game: game.state.clock != clock) if is_watched else None
                yield Candidate(guess, partial(_if_it_holds_up, charge, target, gain), until, fight - guess)


def _likely_in_reach(outlook: Outlook, fighter: Fighter) -> Iterator[tuple[Charge, Fighter]]:
    """Finding the way into contact is slow, so first guess whom he could charge."""
    battle, reach = outlook.battle, pace(fighter, "charge").allowance
    near = [e for e in battle.enemies(fighter) if not e.hidden and gap(fighter.pos, e.pos) <= reach]
    if near and not (mover_barred(fighter) or patient_of(battle, fighter)):
        known, charge = outlook.spot_map, outlook.question.open_option(Charge, fighter.id)
        on_foot = known.moves_from(fighter.pos)
        yield from ((charge, e) for e in near if charge and on_foot[known.nearest(e.pos)] <= reach + _SPOT_MAP_ERROR)


def _may_be_spared(outlook: Outlook, fighter: Fighter, target: Fighter) -> bool:
    """A wandering sentry fights at half skill, and one who falls in a fight makes no sound."""
    if is_leaving(outlook.battle, fighter) or keeps_back(outlook.battle, fighter):
        return False
    goal = outlook.tasks.goal(fighter)
    if outlook.lies_low:
        return target.distracted and not target.casualty and len(target.foes) < _ON_A_SENTRY and not goal.right_up
    return goal.area.holds(target.pos) if goal.area else not (goal.right_up and goal.is_urgent)


def _if_it_holds_up(charge: Charge, target: Fighter, gain: Callable[[float], float]) -> Order | None:
    """The preview knows what the guess did not: walls, height and a blind corner."""
    if not charge.reaches(target) or not (route := charge.route(target)) or route.jumps:
        return None
    shown = charge.preview(order := charge.order(target.id))
    return order if not shown.refusal and gain(lead(shown.odds)) > 0 else None


def _fight(outlook: Outlook, fighter: Fighter, target: Fighter, edge: float) -> float:
    prize = outlook.stakes.of(target)
    if target.casualty:
        return 0.0 if target.foes else prize * _FINISHING_OFF
    stake = outlook.stakes.of(fighter) * (outlook.stakes.prudence if outlook.wary else 1.0)
    return melee_gain(edge, prize * (_JOINING_IN if target.foes else 1.0), stake)


def _gain(outlook: Outlook, fighter: Fighter, target: Fighter, edge: float) -> float:
    """If he wins he is left standing among the enemy. Unless he loses, his foe does nothing in the next turn."""
    if outlook.lies_low:
        return (1 + edge) / 2
    ground = outlook.ground(fighter)
    threats, there = ground.threats, np.array([outlook.spot_map.nearest(target.pos)])
    wins = 1.0 if target.casualty else (1 + edge) / 2
    exposure = threats.exposure(ground.own, there, threats.menace(there))[0] * wins * A_ROUND_DECIDES
    is_foe = np.array([enemy.id == target.id for enemy in threats.enemies], dtype=float)[:, None]
    fight = _fight(outlook, fighter, target, edge) + (outlook.stakes.urgency - 1) * _RASHNESS
    charging = Choices(np.array([fight]), exposure * (1 - is_foe), is_foe * 0, is_foe * wins)
    scores = outlook.scores(fighter, ground.choices)
    instead = scores.max() - ground.choices.merits[scores.argmax()]
    return float(outlook.scores(fighter, charging)[0] - instead - _LEAST_GAIN)
