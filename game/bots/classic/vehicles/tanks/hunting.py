"""Hunting tanks on foot: who goes after which, where he heads it off, and how he attacks."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.bots import aims
from game.bots.classic.vehicles.tanks.crews import postings
from game.bots.classic.vehicles.tanks.pursuit import Pursuit
from game.bots.classic.vehicles.tanks.stakes import Tanks, blows, from_hull, in_a_charge, speed
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import Pos, rounded
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.tanks.assault import Assault, JumpOn, jump_check
from game.rules.classic.vehicles.tanks.placing import AGAINST
from game.rules.classic.vehicles.tanks.state import Tank

_WORTH_CHASING = 18.0  # inches, for a tank that is no objective
_CLEAR_OF_THE_TRACKS = 1.5
_WORTH_A_JUMP = 0.6


class Hunt(NamedTuple):
    tank: Tank
    place: Callable[[], Pos]  # to be at the end of this turn, if he cannot charge it now


@lru_cache(maxsize=1)
def hunts(tanks: Tanks) -> dict[str, Hunt]:
    """By fighter. Each goes for the nearest, unless foresight finds him a better use. Thieves have better to do."""
    battle = tanks.battle
    prey = [tank for tank in tanks.prey if not tank.has("walker") or tanks.objectives[tank.id]]  # a walker hits back
    if tanks.wary:
        prey += [tank for tank in tanks.all if tanks.is_coveted(tank) and not tanks.held_by(tank) and tank not in prey]
    if not prey or tanks.prizes:
        return {}
    afoot = (f for f in battle.present(tanks.side) if f.assaulting or not (f.aboard or f.id in postings(tanks)))
    able = (each for each in afoot if each.steady and not (each.foes or each.distracted))
    armed = [(each, blows(battle, each, prey)) for each in able]
    if not (armed := [(each, harm) for each, harm in armed if any(harm) and not aims.errands_off(battle, each)]):
        return {}
    men, harms = [each for each, _ in armed], np.array([harm for _, harm in armed]).T
    points = np.array([each.pos for each in men])
    apart = np.array([from_hull(tank, points) for tank in prey])
    wanted = (harms > 0) & ((apart <= _WORTH_CHASING) | [[bool(tanks.objectives[tank.id])] for tank in prey])
    costs = np.where(wanted, apart + [[speed(tank) - tanks.worth(tank) / 2] for tank in prey], np.inf)
    chosen = {number: prey[column.argmin()] for number, column in enumerate(costs.T) if column.min() < np.inf}
    if not tanks.wary:
        return {men[n].id: Hunt(tank, partial(_beside, tanks, tank, men[n])) for n, tank in chosen.items()}
    now = in_a_charge(tanks, men)
    pursuit = Pursuit(tanks, prey, men, harms, np.array([now.get(tank.id, np.zeros(len(men))) for tank in prey]))
    chosen |= {number: tank for tank, party in pursuit.parties() for number in party.tolist()}
    return {men[number].id: Hunt(tank, partial(pursuit.place, number, tank)) for number, tank in chosen.items()}


def _beside(tanks: Tanks, tank: Tank, man: Fighter) -> Pos:
    """On his own side of it, and a little ahead if it is moving."""
    if not speed(tank):
        return tank.nearest(man.pos, AGAINST + 0.3)
    aside = math.copysign(tank.hull.width / 2 + _CLEAR_OF_THE_TRACKS, tank.pose.to_local(man.pos[:2])[1])
    x, y = np.clip(tank.pose.to_table((speed(tank) / 2, aside)), 1.0, np.subtract(tanks.battle.table.size, 1.0))
    return rounded(x, y, 0)


def assault(tanks: Tanks) -> Iterator[Candidate]:
    """Those with furthest to go charge first, while there is still room on the near side."""
    gang = tanks.battle.present(tanks.side)
    for unit, harms in in_a_charge(tanks, gang).items():
        tank = tanks.battle.tanks[unit]
        for fighter, harm in ((fighter, harm) for fighter, harm in zip(gang, harms, strict=True) if harm):
            hunt = hunts(tanks).get(fighter.id)
            if hunt and (hunt.tank is tank or not (tanks.wary or tank.has("walker"))):
                # On top he attacks twice as often, but if he falls short he is pinned under its tracks.
                check = jump_check(tank, fighter)
                jumps = not check or check.chance > _WORTH_A_JUMP
                gain = harm * tanks.worth(tank) / tank.hull_points * (1 + tank.distance_to(fighter.pos) / 100)
                yield Candidate(gain * 1.1 * jumps, Order(JumpOn.action, fighter.id, tank.id))
                yield Candidate(gain, Order(Assault.action, fighter.id, tank.id))
