"""Who is sent for which objective, and where everyone else is wanted."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.bots import aims
from game.bots.rookie.goals import toward_the_enemy
from game.bots.rookie.spot_map import spot_map
from game.core.space import Pos, between
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot import units
from game.scenarios.plot.areas import Area, from_edge
from game.scenarios.plot.prizes import prizes_for
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Edge, ObjectiveEntry
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import Table
from game.table.zones import centre, inside

_RESCUERS = 3
_GUARDED_WITHIN = 12.0
_AN_ENEMY_BY_THE_WAY = 6.0  # inches
_BY_THE_EDGE = 1.6
_NEARLY_OUT = 6.0  # inches; then the escort turns back, so as not to stand in the way
_AHEAD = 14.0
_BETTER_SHOOTING = {"heavy": 30.0, "leader": 6.0}  # inches further that another would be sent in his place
_A_WIN, _A_POINT = 24.0, 4.0  # inches that he would go out of his way
_THE_ENEMYS = 0.5  # of that, to thwart an objective
_WAYS_IN = 3


class Task(NamedTuple):
    objective: ObjectiveEntry
    places: Sequence[Pos]


def is_leaving(battle: ClassicBattle, fighter: Fighter) -> bool:
    return bool(aims.errands_off(battle, fighter))


def _exits(table: Table, pos: Pos, edges: Sequence[Edge]) -> list[Pos]:
    """The nearest standing room at each edge."""
    known, (width, height) = spot_map(table), table.size
    xs, ys, zs = known.points.T
    away, gaps = np.hypot(xs - pos[0], ys - pos[1]), {"west": xs, "north": ys, "east": width - xs, "south": height - ys}
    rims = ((gaps[edge] <= _BY_THE_EDGE) & (zs == 0) for edge in gaps if edge in edges)
    return [known.spots[int(np.where(rim, away, np.inf).argmin())] for rim in rims if rim.any()]


def safest_exit(battle: ClassicBattle, fighter: Fighter) -> list[Pos]:
    """The nearest that counts, taking each enemy who stands by the way there as a detour."""
    enemies = [shapely.Point(enemy.pos[:2]) for enemy in battle.enemies(fighter) if enemy.steady]

    def cost(way_out: Pos) -> float:
        later_half = shapely.LineString([between(fighter.pos, way_out, 0.5)[:2], way_out[:2]])
        threats = sum(max(0.0, 1 - later_half.distance(enemy) / _GUARDED_WITHIN) for enemy in enemies)
        return spot_map(battle.table).distance(fighter.pos, way_out) + threats * _AN_ENEMY_BY_THE_WAY

    return sorted(_exits(battle.table, fighter.pos, aims.ways_off(battle, fighter)), key=cost)[:1]


def to_the_edge(battle: ClassicBattle, unit: Fighter | Tank) -> float:
    """In a straight line, to the nearest that he has cause to leave by; 0 if there is none."""
    return min((from_edge(battle.table, edge, unit.pos) for edge in aims.ways_off(battle, unit)), default=0.0)


def is_guarded(battle: ClassicBattle, side: str, place: Pos) -> bool:
    """Too well for a lone runner."""
    alert = (f for f in battle.present() if f.side != side and f.steady and f.status == "standing" and not f.distracted)
    return sum(math.dist(guard.pos, place) <= _GUARDED_WITHIN for guard in alert) > 1


def area_of(battle: ClassicBattle, objective: ObjectiveEntry) -> Area:
    return Plot.of(battle).areas[objective.area]


def middle_of(area: Area) -> Pos:
    return (*centre(area.zone), 0.0)


def within(area: Area, points: Floats) -> NDArray[np.bool_]:
    return np.asarray(intersects_xy(inside(area.zone), points[:, 0], points[:, 1]))


@lru_cache(maxsize=32)
def _standing_room(table: Table, area: Area) -> NDArray[np.bool_]:
    return within(area, spot_map(table).points)


def _ways_into(table: Table, area: Area, pos: Pos) -> list[Pos]:
    """The spots in it that are nearest on foot."""
    known, (spots,) = spot_map(table), _standing_room(table, area).nonzero()
    nearest = spots[np.argsort(known.distances([pos])[spots], kind="stable")[:_WAYS_IN]]
    return [known.spots[spot] for spot in nearest] or [middle_of(area)]


def waiting(battle: ClassicBattle, objective: ObjectiveEntry) -> list[Pos]:
    """What lies on the table for its side to come and get."""
    if objective.kind in aims.FOR_PRIZES:
        return [prize.where(battle) for prize in prizes_for(battle, objective) if prize.fate in ("tied", "lying")]
    bikes = battle.bikes.values() if objective.kind in ("exit", "capture") else ()
    return [b.pos for b in bikes if b.on_table and not battle.crew(b) and aims.is_named(battle, objective, b)]


def _worth(objective: ObjectiveEntry, side: str) -> float:
    inches = _A_WIN if objective.wins else min(_A_WIN, _A_POINT * int(objective.points))
    return inches * (1.0 if objective.side == side else _THE_ENEMYS)


def runners(battle: ClassicBattle, side: str) -> dict[str, Task]:
    """Each with the prize or the ground that he is sent for: the nearest pairs first."""
    holds = {each.area: each for each in sorted(aims.at_stake(battle, "hold"), key=lambda each: _worth(each, side))}
    prizes = [Task(each, [pos]) for each in aims.aims_of(battle, side) for pos in waiting(battle, each)]
    if not (holds or prizes):
        return {}
    able = (f for f in battle.present(side) if f.steady and not f.foes and not aims.is_hunted(battle, f))
    free = [fighter for fighter in able if not is_leaving(battle, fighter)]
    share = max(1, len(free) // (len(holds) + len(prizes)))
    slots = [each for each in prizes for _ in range(min(share, _RESCUERS) if each.objective.kind == "free" else 1)]
    holders = share if aims.turns_left(battle) <= 2 else (share + 1) // 2
    slots += [Task(each, [middle_of(area_of(battle, each))]) for each in holds.values()] * holders

    def cost(fighter: Fighter, task: Task) -> float:
        there = task.objective.kind == "hold" and area_of(battle, task.objective).holds(fighter.pos)
        apart = round(math.dist(fighter.pos, task.places[0])) + _BETTER_SHOOTING.get(fighter.role, 0.0)
        return apart * (not there) - _worth(task.objective, side)

    sent: dict[str, int] = {}
    for _, unit, number in sorted((cost(f, task), f.id, n) for f in free for n, task in enumerate(slots)):
        if unit not in sent and number not in sent.values():
            sent[unit] = number
    return {unit: slots[number] for unit, number in sent.items()}


def ground_to_hold(battle: ClassicBattle, fighter: Fighter) -> Area | None:
    task = runners(battle, fighter.side).get(fighter.id) if aims.at_stake(battle, "hold") else None
    return area_of(battle, task.objective) if task and task.objective.kind == "hold" else None


def _on_their_way_out(battle: ClassicBattle, objective: ObjectiveEntry) -> list[Fighter]:
    return [f for f in battle.present(objective.side) if objective in aims.errands_off(battle, f)]


def _escorting(battle: ClassicBattle, objective: ObjectiveEntry) -> Sequence[Pos]:
    """A little ahead of whoever has furthest to go, or beside him if he is down."""
    charge = max(_on_their_way_out(battle, objective), key=lambda each: to_the_edge(battle, each), default=None)
    if charge is None or charge.casualty:
        return [charge.pos] if charge else []
    ways_out = (pos for pos in safest_exit(battle, charge) if math.dist(charge.pos, pos) > _NEARLY_OUT)
    return [spot_map(battle.table).on_the_way(charge.pos, pos, _AHEAD) for pos in ways_out]


def _places(battle: ClassicBattle, objective: ObjectiveEntry, fighter: Fighter) -> Sequence[Pos]:
    """Where he could help with it, or hinder it."""
    enemies = battle.enemies(fighter)
    if objective.kind == "hold":
        area = area_of(battle, objective)
        intruders = [enemy.pos for enemy in enemies if enemy.steady and area.holds(enemy.pos)]
        return intruders or _ways_into(battle.table, area, fighter.pos)
    if objective.side != fighter.side:
        if objective.kind == "keep":
            return [e.pos for e in enemies if aims.marked_by(battle, fighter.side, e) is objective]
        return [each.pos for each in _on_their_way_out(battle, objective)]
    if objective.kind == "destroy":
        marks = (each for each in units.members(battle, objective.what) if not isinstance(each, Tank))
        return [each.pos for each in marks if each.on_table and not units.is_destroyed(each) and each is not fighter]
    return waiting(battle, objective) or (() if objective.kind == "carry-off" else _escorting(battle, objective))


def task_of(battle: ClassicBattle, fighter: Fighter) -> Task | None:
    if errands := aims.errands_off(battle, fighter):
        return Task(errands[0], safest_exit(battle, fighter))
    if (sent := runners(battle, fighter.side).get(fighter.id)) and sent.objective.kind == "hold":
        area = area_of(battle, sent.objective)
        if not area.holds(fighter.pos):
            return Task(sent.objective, _ways_into(battle.table, area, fighter.pos))
        return Task(sent.objective, _places(battle, sent.objective, fighter))
    tasks = [Task(each, places) for each in aims.at_stake(battle) if (places := _places(battle, each, fighter))]

    def cost(task: Task) -> float:
        return min(math.dist(fighter.pos, pos) for pos in task.places) - _worth(task.objective, fighter.side)

    return min(tasks, key=cost, default=None)


def keeps_back(battle: ClassicBattle, fighter: Fighter) -> bool:
    """The enemy would score by his fall, and he has friends to do the fighting."""
    has_loot = aims.aims_of(battle, fighter.side, "keep") and aims.marked_by(battle, "", fighter)
    if not (has_loot or aims.is_hunted(battle, fighter)):
        return False
    return any(friend.steady and not aims.is_hunted(battle, friend) for friend in battle.friends(fighter))


def goal(battle: ClassicBattle, fighter: Fighter) -> Sequence[Pos]:
    if keeps_back(battle, fighter) and not is_leaving(battle, fighter) and not ground_to_hold(battle, fighter):
        return ()
    if task := task_of(battle, fighter):
        return task.places
    # With nobody to fight, an escort still has to get out of the way.
    return toward_the_enemy(battle, fighter) or [(*battle.table.middle[:2], 0.0)]
