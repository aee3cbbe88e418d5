"""Who goes for which prize, and where everyone else is wanted."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from game.bots.built_in_scenarios import DEFENDER, raid_rule
from game.bots.rookie.goals import toward_the_enemy
from game.bots.rookie.spot_map import spot_map
from game.core.space import Pos, between
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.plot.prizes import RESCUE, Prizes

_RESCUERS = 3
_GUARDED_WITHIN = 12.0
_AN_ENEMY_BY_THE_WAY = 6.0  # inches
_BY_THE_EDGE = 1.6
_NEARLY_OUT = 6.0  # inches; then the escort turns back, so as not to stand in the way
_BETTER_SHOOTING = {"heavy": 30.0, "leader": 6.0}  # inches further that another would be sent in his place


def is_leaving(battle: ClassicBattle, fighter: Fighter) -> bool:
    """He has a prize, rides one, or is one."""
    raid = Prizes.of(battle)
    loose = (prize.unit for prize in raid.prizes if prize.fate == "loose")
    return bool(raid.held_by(fighter)) or any(unit in (fighter.id, fighter.aboard) for unit in loose)


def _exits(battle: ClassicBattle, pos: Pos) -> list[Pos]:
    """The nearest standing room at each edge."""
    known, (width, height) = spot_map(battle.table), battle.table.size
    xs, ys, zs = known.points.T
    away = np.hypot(xs - pos[0], ys - pos[1])
    rims = ((gaps <= _BY_THE_EDGE) & (zs == 0) for gaps in (xs, ys, width - xs, height - ys))
    return [known.spots[int(np.where(rim, away, np.inf).argmin())] for rim in rims if rim.any()]


def safest_exit(battle: ClassicBattle, fighter: Fighter) -> list[Pos]:
    """The nearest, counting each enemy who stands by the way there as a detour."""
    enemies = [shapely.Point(enemy.pos[:2]) for enemy in battle.enemies(fighter) if enemy.steady]

    def cost(way_out: Pos) -> float:
        later_half = shapely.LineString([between(fighter.pos, way_out, 0.5)[:2], way_out[:2]])
        threats = sum(max(0.0, 1 - later_half.distance(enemy) / _GUARDED_WITHIN) for enemy in enemies)
        return spot_map(battle.table).distance(fighter.pos, way_out) + threats * _AN_ENEMY_BY_THE_WAY

    return sorted(_exits(battle, fighter.pos), key=cost)[:1]


def is_guarded(battle: ClassicBattle, place: Pos) -> bool:
    """Too well for a lone runner."""
    alert = (f for f in battle.present(DEFENDER) if f.steady and f.status == "standing" and not f.distracted)
    return sum(math.dist(guard.pos, place) <= _GUARDED_WITHIN for guard in alert) > 1


def waiting_prizes(battle: ClassicBattle) -> list[Pos]:
    return [prize.where(battle) for prize in Prizes.of(battle).prizes if prize.fate in ("tied", "lying")]


def runners(battle: ClassicBattle, side: str) -> dict[str, Pos]:
    """Each with the prize that he is sent for: the nearest pairs first."""
    free = [f for f in battle.present(side) if f.steady and not f.foes and not is_leaving(battle, f)]
    places = waiting_prizes(battle) * (_RESCUERS if raid_rule(battle) == RESCUE else 1)
    pairs = sorted(
        (round(math.dist(fighter.pos, pos)) + _BETTER_SHOOTING.get(fighter.role, 0.0), fighter.id, number)
        for fighter in free
        for number, pos in enumerate(places)
    )
    sent: dict[str, int] = {}
    for _, unit, number in pairs:
        if unit not in sent and number not in sent.values():
            sent[unit] = number
    return {unit: places[number] for unit, number in sent.items()}


def goal(battle: ClassicBattle, fighter: Fighter) -> Sequence[Pos]:
    if fighter.side == DEFENDER:
        thieves = [enemy.pos for enemy in battle.enemies(fighter) if is_leaving(battle, enemy)]
        return thieves or toward_the_enemy(battle, fighter)
    if is_leaving(battle, fighter):
        return safest_exit(battle, fighter)
    freed = (friend for friend in battle.friends(fighter) if raid_rule(battle) == RESCUE and is_leaving(battle, friend))
    if escorted := next(freed, None):
        ways_out = safest_exit(battle, escorted)
        if any(math.dist(escorted.pos, way_out) <= _NEARLY_OUT for way_out in ways_out):
            return toward_the_enemy(battle, fighter) or [prize.pos for prize in Prizes.of(battle).prizes]
        return ways_out
    return waiting_prizes(battle) or toward_the_enemy(battle, fighter)
