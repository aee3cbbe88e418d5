"""Who makes for which tank, who gets in, and who gets out."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from game.bots import aims
from game.bots.classic.foot.tasks import to_the_edge
from game.bots.classic.vehicles.tanks.seats import BENCH, DRIVER, seat_needs
from game.bots.classic.vehicles.tanks.stakes import (
    Tanks,
    from_hull,
    in_a_charge,
    is_crippled,
    roads_for,
    speed,
    turns_to_take,
)
from game.bots.navigation.roads import NO_WAY
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import Pos
from game.rules.classic.movement.pace import pace
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.boarding import Board, GetDown
from game.rules.classic.vehicles.tanks.movement.driving import Drive
from game.rules.classic.vehicles.tanks.placing import AGAINST
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.classic.sentries.watch import watch_of
from game.scenarios.plot.areas import by_edge, far_along
from game.scenarios.plot.state import Plot
from game.scenarios.plot.verdict import winner_as_it_stands
from game.table.surfaces import Floats

# In inches that a man would go, besides what the seat is needed.
_FOR_A_PRIZE = 4.0  # for each fighter that it is worth
_FOR_ANY_TANK = 3.0  # beyond this turn's run
_FOR_ANOTHER_TANK = 20.0  # than the crippled one that he is in
_A_POINT_OF_LEADERSHIP = 1.0  # in an untrained driver, likewise
_WORTH_A_LIFT = 20.0  # from the edge that he is making for
_BY_THE_HULL, _FAR = AGAINST + 0.3, 20.0
_A_WALK, _A_RUN = 4.5, 7.0
_FIGHTING_CREW = 2  # the rest do more on foot
_GETS_OUT_WITHIN = 14.0  # of the enemy


class Posting(NamedTuple):
    tank: Tank
    need: float  # of the seat
    lure: float  # inches that a man would go for it besides
    is_a_lift: bool = False
    seals: bool = False  # one man inside keeps the enemy out, if he gets there first


@lru_cache(maxsize=1)
def postings(tanks: Tanks) -> dict[str, Posting]:
    """By fighter. The seats are shared out afresh each time, as of the end of this turn's running."""
    battle = tanks.battle
    free = [fighter for fighter in battle.gang(tanks.side) if _is_free(tanks, fighter)] if tanks.open else []
    if not free or not (seats := list(_vacancies(tanks))):
        return {}
    to_leave = np.array([to_the_edge(battle, each) for each in free] if not tanks.prizes else [0.0] * len(free))
    inside = np.array([each.aboard in tanks.crews for each in free])
    leadership = np.array([each.profile.ld * (not battle.is_trained(each)) for each in free])
    still_to_run = np.array([pace(f, "run").allowance * (not f.move and f.status == "standing") for f in free])
    could_charge = np.any([each > 0 for each in in_a_charge(tanks, free).values()], axis=0)
    # A row for each seat, and a column for each fighter.
    apart_by_id = {tank.id: _apart(battle, free, tank) for tank in tanks.open}
    apart = np.array([apart_by_id[seat.tank.id] for seat in seats])
    facts = {tank.id: (tanks.worth(tank), speed(tank)) for tank in tanks.open}
    need, lure, is_a_lift, seals, worth, speeds = np.array([(*s[1:], *facts[s.tank.id]) for s in seats]).T[..., None]
    turns = np.array([[turns_to_take(tanks, seat.tank) if seat.seals else np.inf] for seat in seats])
    in_a_walk = apart <= still_to_run / 2 + AGAINST
    able = np.where(is_a_lift, to_leave > _WORTH_A_LIFT, to_leave == 0) & (~could_charge | (in_a_walk & (seals > 0)))
    able &= in_a_walk | (apart - still_to_run <= (turns - 2) * _A_RUN + _A_WALK)
    follows = ~inside & (in_a_walk | (speeds == 0))  # nobody but its driver runs after a moving tank
    able &= np.where(need == DRIVER, ~inside | (apart < _FOR_ANOTHER_TANK), follows)
    now = seals * in_a_walk * (still_to_run > 0) * lure  # a turn later he may have been shot
    skill = (leadership - leadership.min()) * _A_POINT_OF_LEADERSHIP * (need == DRIVER) * worth
    gains = able * (need + lure + now + skill + still_to_run - apart).clip(0)
    pairs = zip(*linear_sum_assignment(gains.round(2), maximize=True), strict=True)
    return {free[column].id: seats[row] for row, column in pairs if gains[row, column]}


def _is_free(tanks: Tanks, fighter: Fighter) -> bool:
    if not fighter.steady or fighter.foes or fighter.assaulting or fighter.distracted:
        return False
    if not fighter.aboard and fighter.on_table:
        return True
    tank = tanks.battle.vehicles.get(fighter.aboard)
    is_coming = fighter.away == "ready" or not (fighter.away or (isinstance(tank, Tank) and not is_crippled(tank)))
    return is_coming and bool(tanks.prizes)


def coming_from(battle: ClassicBattle, fighter: Fighter, tank: Tank) -> Pos:
    """One who is still to come on does so abreast of it."""
    gate = Plot.of(battle).entry_edge(fighter) if fighter.away else None
    return by_edge(battle.table, gate, far_along(gate, tank.pos), 0.0) if gate else fighter.pos


def hatch(tanks: Tanks, fighter: Fighter, tank: Tank) -> Pos:
    """Where he is to get in: the nearest side, or while all is quiet a flank, if the sentries could see that."""
    start = coming_from(tanks.battle, fighter, tank)
    nearest = tank.nearest(start, _BY_THE_HULL)
    if not (tanks.wary and tanks.lies_low) or tank.distance_to(start) < fighter.profile.m:
        return nearest
    if not watch_of(tanks.battle).within_sight(tanks.battle, fighter, nearest):
        return nearest
    sides = (tank.nearest(tank.pose.to_table((0.0, aside)), _BY_THE_HULL) for aside in (-_FAR, _FAR))
    return min(sides, key=lambda pos: math.dist(pos, start))


def _apart(battle: ClassicBattle, fighters: list[Fighter], tank: Tank) -> Floats:
    points = np.array([coming_from(battle, each, tank) for each in fighters])
    apart: Floats = from_hull(tank, points) + points[:, 2]
    return apart


def _vacancies(tanks: Tanks) -> Iterator[Posting]:
    for tank in tanks.open:
        crew, prize = tanks.crews[tank.id], tanks.is_prize(tank)
        if tanks.is_by_a_prize(tank) or (is_crippled(tank) and (prize or tanks.prizes)):
            continue
        # Those inside shift up to the best seats, so a newcomer adds the best of the rest.
        needs = sorted(seat_needs(tanks, tank).values(), reverse=True)
        able, room = sum(not fighter.casualty for fighter in crew), len(needs) - len(crew)
        # The untrained may well be stranded, and need spare drivers.
        all_aboard = tank.has("super-heavy") or (prize and aims.is_all_about_tanks(tanks.battle))
        lure = _FOR_A_PRIZE * tanks.worth(tank) if prize else _FOR_ANY_TANK
        if tanks.wary and not crew and not prize and tanks.is_coveted(tank):
            yield Posting(tank, needs[0], _FOR_A_PRIZE * tanks.worth(tank), seals=True)
        else:
            wanted = needs[able : None if all_aboard else _FIGHTING_CREW][:room]
            yield from (Posting(tank, need, lure) for need in wanted if need)
        if able and not tank.immobilised and not tanks.prizes:
            yield from [Posting(tank, BENCH, _FOR_ANY_TANK, is_a_lift=True)] * room


def board(tanks: Tanks) -> Iterator[Candidate]:
    """Leaders go first, and so reach the drivers' seats first."""
    afoot = [each for each in tanks.battle.present(tanks.side) if each.move in ("", "walk") and not each.aboard]
    if not afoot or not tanks.open:
        return
    points, walks = np.array([f.pos for f in afoot]), [AGAINST + 0.2 + f.profile.m * (not f.move) for f in afoot]
    near = {tank.id: from_hull(tank, points) <= walks for tank in tanks.open}
    posted = postings(tanks) if any(each.any() for each in near.values()) else {}
    for number, fighter in enumerate(afoot):
        if (posting := posted.get(fighter.id)) and near[posting.tank.id][number]:
            yield Candidate(posting.need + fighter.profile.ld, Order(Board.action, fighter.id, posting.tank.id))


def get_out(tanks: Tanks) -> Iterator[Candidate]:
    """Off a tank that is done with, out of a dead one for a live one, or where he would do more on foot."""
    battle, prey = tanks.battle, {tank.id for tank in tanks.prey}
    leaving = [(f, f.pos) for f in battle.present(tanks.side) if f.seat == ON_TOP and f.aboard not in prey]
    for tank in tanks.ours:
        crew = [] if tank.moved else [f for f in tanks.crews[tank.id] if not f.just_boarded and not unable(f)]
        if crew and not tanks.is_prize(tank):
            leaving += _wanted_on_foot(tanks, tank, crew)
        elif crew and is_crippled(tank):
            posted = postings(tanks)
            leaving += [(fighter, posted[fighter.id].tank.pos) for fighter in crew if fighter.id in posted]
    for fighter, toward in leaving:
        for option in tanks.question.open_options(GetDown, fighter.id):
            yield Candidate(1.0, option.plan(toward))


def _wanted_on_foot(tanks: Tanks, tank: Tank, crew: list[Fighter]) -> list[tuple[Fighter, Pos]]:
    battle, goal = tanks.battle, tanks.errand(tank)
    far_off = goal if goal and any(goal) else None
    stranded = is_crippled(tank) or (far_off and roads_for(Drive(battle, tank), far_off).to_go([tank.pos])[0] > NO_WAY)
    if goal and goal.edges:
        return [(fighter, tank.pos) for fighter in crew if stranded and aims.ways_off(battle, fighter)]
    benched = [fighter for fighter in crew if tank.design.seat(fighter.seat).role == "passenger"]
    if tanks.to_fetch:
        prize = min(tanks.to_fetch, key=tank.distance_to)
        sent = benched or crew[-1:] * (not battle.present(tanks.side))
        return [(fighter, prize) for fighter in sent if stranded or tanks.is_by_a_prize(tank)]
    if stranded:
        needs = seat_needs(tanks, tank)
        benched = [fighter for fighter in crew if needs[fighter.seat] <= BENCH and len(crew) > 1]
    foes = [*(each.pos for each in battle.enemies(crew[0])), *(each.pos for each in tanks.prey)] if benched else []
    foe = min(foes, key=tank.distance_to, default=None)
    is_there = stranded or (goal and not far_off) or (foe and tank.distance_to(foe) <= _GETS_OUT_WITHIN)
    return [(fighter, foe or tank.pos) for fighter in benched if is_there]


def call_it_off(tanks: Tanks) -> Iterator[Candidate]:
    """Thieves leave when no more can be had, unless that would lose them what they have stolen."""
    battle, side = tanks.battle, tanks.side
    if not (leave := next((option for option in tanks.question.options if option.concedes), None)):
        return
    fit = [each for each in (*battle.fielded(side), *battle.ready(side)) if not each.casualty]
    spare = any(each.aboard not in tanks.crews or is_crippled(battle.tanks[each.aboard]) for each in fit)
    if any(spare or any(not each.casualty for each in tanks.crews[tank.id]) for tank in tanks.prizes):
        return
    thefts, last_side = aims.aims_of(battle, side, "exit"), Plot.of(battle).script.last_side
    if not thefts or thefts != aims.aims_of(battle, side) or not aims.is_all_about_tanks(battle):
        return
    to_come = any(not t.on_table and not t.fate and aims.to_take(battle, side, t) for t in battle.tanks.values())
    others = [each.id for each in battle.sides if each.id != side and each.id not in battle.bottled]
    wins = last_side != "takes-the-rest" and winner_as_it_stands(battle, others) == side
    if not to_come and (wins or (last_side == "plays-on" and not aims.is_ahead(battle, side))):
        yield Candidate(1.0, leave.order())
