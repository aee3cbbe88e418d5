"""Who is sent for which objective, and where everyone else is wanted."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from game.bots import aims
from game.bots.classic.foot.firepower import firepower
from game.bots.classic.foot.stakes import Stakes, wavers
from game.bots.classic.support import Duty
from game.bots.navigation.lanes import Mask, lanes_in
from game.bots.navigation.roads import edge_depths
from game.bots.navigation.spot_map import SpotMap, spot_map
from game.core.space import Pos, between
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios import scenario_of
from game.scenarios.plot import units
from game.scenarios.plot.areas import Area, from_edge
from game.scenarios.plot.prizes import prizes_for
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Edge, ObjectiveEntry
from game.table.predicates import intersects_xy
from game.table.zones import centre, inside

# What it is worth to be somewhere a turn sooner, in fighters.
URGENT = 0.5
_STEADY = 0.11
_WARY = 0.016
_GIVES_GROUND = 0.012
_A_RUN = 8.0
_WITHIN_RANGE = 0.35  # the share of his haste that is left once he is near enough
_NEAR_ENOUGH = 0.6  # of his longest range
_STAND_OFF = 22.0

_RESCUERS = 3
_CLAIMANTS = 2
_GUARDED_WITHIN = 12.0
_NO_TIME_TO_FIGHT = 6  # turns left
_TURNS_IN_HAND = 3
_AN_ENEMY_BY_THE_WAY = 6.0  # inches
_BY_THE_EDGE = 1.6
_NEARLY_OUT = 6.0  # inches; then the escort turns back, so as not to stand in the way
_AHEAD = 14.0
_BETTER_SHOOTING = {"heavy": 30.0, "leader": 6.0}  # inches further that another would be sent in his place
_A_WIN, _A_POINT = 24.0, 4.0  # inches that he would go out of his way
_THE_ENEMYS = 0.5  # of that, to thwart an objective


class Task(NamedTuple):
    objective: ObjectiveEntry
    places: Sequence[Pos]


class Goal(NamedTuple):
    """He makes for whichever of the places is nearest on foot. With none, he holds his ground."""

    places: tuple[Pos, ...] = ()
    pull: float = 0.0  # what an inch nearer is worth, until he is `near_enough`
    near_enough: float = 0.0
    creep: float = 0.0  # and what it is worth anywhere
    area: Area | None = None  # that he is to stand in
    right_up: bool = False  # he goes to the very place, and not to a spot near it
    mark: Pos | None = None  # that he only turns to

    @property
    def is_urgent(self) -> bool:
        return self.pull * _A_RUN >= URGENT


class Tasks:
    """One side's, as the battle stands."""

    def __init__(
        self, battle: ClassicBattle, stakes: Stakes, duty: Callable[[Fighter], Duty | None] | None = None, *, wary: bool
    ) -> None:
        self._battle, self._stakes, self._duty, self._wary = battle, stakes, duty or (lambda _: None), wary
        self.runners = runners(battle, stakes.side) if stakes.has_aims else {}

    def goal(self, fighter: Fighter) -> Goal:
        battle, urgency = self._battle, self._stakes.urgency
        if duty := self._duty(fighter):
            return Goal(tuple(duty.places), duty.haste * urgency / _A_RUN, right_up=True, mark=duty.mark)
        if self._stakes.has_aims and is_leaving(battle, fighter):
            ways_out = [pos for pos in safest_exit(battle, fighter) if not _waits_for_his_escort(battle, fighter, pos)]
            return Goal(tuple(ways_out), URGENT * urgency / _A_RUN)
        if fighter.casualty:
            return Goal()
        if sent := self.runners.get(fighter.id):
            return self._running(fighter, sent)
        if self._stakes.has_aims and keeps_back(battle, fighter):
            return Goal()
        if self._stakes.has_aims and (task := task_of(battle, fighter, self.runners)):
            return self._fighting(fighter, task.places)
        if fighter.id in self._claimants:
            return Goal(claims(battle), _STEADY * urgency / _A_RUN, near_enough=2.0)
        bides = self._wary and not (self._stakes.enemy_waits or fighter.aboard)
        return self._fighting(fighter, toward_the_enemy(battle, fighter), wary=bides)

    def _running(self, fighter: Fighter, task: Task) -> Goal:
        battle, haste = self._battle, URGENT * self._stakes.urgency / _A_RUN
        if task.objective.kind == "hold":
            area = Plot.of(battle).areas[task.objective.area]
            if area.holds(fighter.pos):
                return self._fighting(fighter, _places(battle, task.objective, fighter))._replace(area=area)
            ways_in = _ways_into(battle, area)
            return Goal(ways_in, haste, area=area, right_up=len(ways_in) == 1)
        waits = aims.turns_left(battle) > _NO_TIME_TO_FIGHT and _is_guarded(battle, fighter.side, task.places[0])
        return self._fighting(fighter, task.places) if waits else Goal(tuple(task.places), haste)

    def _fighting(self, fighter: Fighter, places: Sequence[Pos], *, wary: bool = False) -> Goal:
        """Someone who is `wary` has nowhere to be, and so may pick his ground and let the enemy come."""
        urgency = self._stakes.urgency
        if wary:
            forward, back = _WARY * (urgency / self._stakes.prudence) ** 2 / _A_RUN, _GIVES_GROUND / urgency**2 / _A_RUN
            return Goal(tuple(places), forward + back, _STAND_OFF / urgency, -back)
        haste, reach = _STEADY * urgency / _A_RUN, firepower(fighter, vision=self._battle.vision).reach
        return Goal(tuple(places), haste * (1 - _WITHIN_RANGE), reach * _NEAR_ENOUGH, haste * _WITHIN_RANGE)

    @cached_property
    def _claimants(self) -> list[str]:
        """Those who go to stand where the winner must. The wary wait until the enemy is about to leave."""
        battle, side = self._battle, self._stakes.side
        if not claims(battle):
            return []
        if self._wary and not all(wavers(battle, each.id, 1) for each in battle.sides if each.id != side):
            return []
        free = (f for f in battle.present(side) if f.steady and not (f.aboard or self._duty(f)))
        ranked = sorted(free, key=lambda f: _BETTER_SHOOTING.get(f.role, 0.0) + firepower(f).reach)
        return [fighter.id for fighter in ranked[:-1][:_CLAIMANTS]]


def claims(battle: ClassicBattle) -> tuple[Pos, ...]:
    named = scenario_of(battle).named if (plot := Plot.find(battle)) and plot.script.features else ()
    return tuple(pos for feature in named for pos in feature.claims(battle))


def toward_the_enemy(battle: ClassicBattle, fighter: Fighter) -> list[Pos]:
    """The hidden count too: their models are on the table for anyone to see. With nobody, he gets out of the way."""
    enemies = battle.enemies(fighter)
    able = [enemy.pos for enemy in enemies if not enemy.casualty]
    return able or [enemy.pos for enemy in enemies] or [(*battle.table.middle[:2], 0.0)]


def is_leaving(battle: ClassicBattle, fighter: Fighter) -> bool:
    return bool(aims.errands_off(battle, fighter))


def safest_exit(battle: ClassicBattle, fighter: Fighter) -> list[Pos]:
    """The nearest that counts, taking each enemy who stands by the way there as a detour."""
    known, enemies = spot_map(battle.table), [shapely.Point(e.pos[:2]) for e in battle.enemies(fighter) if e.steady]
    on_foot = known.distances([fighter.pos])
    rims = (rim(known, battle, edge) for edge in aims.ways_off(battle, fighter))

    def cost(spot: int) -> float:
        later_half = shapely.LineString([between(fighter.pos, known.spots[spot], 0.5)[:2], known.spots[spot][:2]])
        threats = sum(max(0.0, 1 - later_half.distance(enemy) / _GUARDED_WITHIN) for enemy in enemies)
        return float(on_foot[spot] + threats * _AN_ENEMY_BY_THE_WAY)

    nearest = (int(np.where(each, on_foot, np.inf).argmin()) for each in rims if each.any())
    return [known.spots[spot] for spot in sorted(nearest, key=cost)[:1]]


def rim(known: SpotMap, battle: ClassicBattle, edge: Edge) -> Mask:
    """The spots on the ground by an edge."""
    return np.asarray((edge_depths(battle.table.size, known.points)[edge] <= _BY_THE_EDGE) & (known.points[:, 2] == 0))


def to_the_edge(battle: ClassicBattle, unit: Fighter | Tank) -> float:
    """In a straight line, to the nearest that he has cause to leave by; 0 if there is none."""
    return min((from_edge(battle.table, edge, unit.pos) for edge in aims.ways_off(battle, unit)), default=0.0)


def _is_guarded(battle: ClassicBattle, side: str, place: Pos) -> bool:
    """Too well for a lone runner."""
    alert = (f for f in battle.present() if f.side != side and f.steady and f.status == "standing" and not f.distracted)
    return sum(math.dist(guard.pos, place) <= _GUARDED_WITHIN for guard in alert) > 1


def _waits_for_his_escort(battle: ClassicBattle, fighter: Fighter, way_out: Pos) -> bool:
    """With a price on his head, he does not run into the enemy while there is time to have the way cleared."""
    if not keeps_back(battle, fighter):
        return False
    known, run = spot_map(battle.table), pace(fighter, "run").allowance
    has_time = known.distance(fighter.pos, way_out) < run * (aims.turns_left(battle) - _TURNS_IN_HAND)
    return has_time and _is_guarded(battle, fighter.side, known.on_the_way(fighter.pos, way_out, run))


@lru_cache(maxsize=32)
def standing_room(known: SpotMap, area: Area) -> Mask:
    return np.asarray(intersects_xy(inside(area.zone), known.points[:, 0], known.points[:, 1]))


def _ways_into(battle: ClassicBattle, area: Area) -> tuple[Pos, ...]:
    """Its middle, if it is too small to have any of the usual spots."""
    known = lanes_in(battle).spot_map
    return tuple(known.spots[n] for n in standing_room(known, area).nonzero()[0]) or ((*centre(area.zone), 0.0),)


def waiting(battle: ClassicBattle, objective: ObjectiveEntry) -> list[Pos]:
    """What lies on the table for its side to come and get."""
    if objective.kind in aims.FOR_PRIZES:
        return [prize.where(battle) for prize in prizes_for(battle, objective) if prize.fate in ("tied", "lying")]
    bikes = battle.bikes.values() if objective.kind in ("exit", "capture") else ()
    return [b.pos for b in bikes if b.on_table and not battle.crew(b) and aims.is_named(battle, objective, b)]


def to_fetch(battle: ClassicBattle, side: str) -> list[Pos]:
    """Of that, the prizes."""
    return [pos for each in aims.aims_of(battle, side, *aims.FOR_PRIZES) for pos in waiting(battle, each)]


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
    areas, share = Plot.of(battle).areas, max(1, len(free) // (len(holds) + len(prizes)))
    slots = [each for each in prizes for _ in range(min(share, _RESCUERS) if each.objective.kind == "free" else 1)]
    holders = share if aims.turns_left(battle) <= 2 else (share + 1) // 2
    slots += [Task(each, [(*centre(areas[each.area].zone), 0.0)]) for each in holds.values()] * holders

    def cost(fighter: Fighter, task: Task) -> float:
        there = task.objective.kind == "hold" and areas[task.objective.area].holds(fighter.pos)
        apart = round(math.dist(fighter.pos, task.places[0])) + _BETTER_SHOOTING.get(fighter.role, 0.0)
        return apart * (not there) - _worth(task.objective, side)

    sent: dict[str, int] = {}
    for _, unit, number in sorted((cost(f, task), f.id, n) for f in free for n, task in enumerate(slots)):
        if unit not in sent and number not in sent.values():
            sent[unit] = number
    return {unit: slots[number] for unit, number in sent.items()}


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
        area = Plot.of(battle).areas[objective.area]
        intruders = [enemy.pos for enemy in enemies if enemy.steady and area.holds(enemy.pos)]
        return intruders or _ways_into(battle, area)
    if objective.side != fighter.side:
        if objective.kind == "keep":
            return [e.pos for e in enemies if aims.marked_by(battle, fighter.side, e) is objective]
        return [each.pos for each in _on_their_way_out(battle, objective)]
    if objective.kind == "destroy":
        marks = (each for each in units.members(battle, objective.what) if not isinstance(each, Tank))
        return [each.pos for each in marks if each.on_table and not units.is_destroyed(each) and each is not fighter]
    return waiting(battle, objective) or (() if objective.kind == "carry-off" else _escorting(battle, objective))


def task_of(battle: ClassicBattle, fighter: Fighter, sent: Mapping[str, Task]) -> Task | None:
    """Given who is `sent` for what."""
    if errands := aims.errands_off(battle, fighter):
        return Task(errands[0], safest_exit(battle, fighter))
    if fighter.id in sent:
        return sent[fighter.id]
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
