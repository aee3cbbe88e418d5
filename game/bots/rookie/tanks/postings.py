"""Which tank each fighter on foot should make for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.bots import aims
from game.bots.rookie.missions.tasks import is_leaving, runners, to_the_edge
from game.bots.rookie.tanks.prizes import crewed_by, is_crippled, open_to, tank_value
from game.bots.rookie.tanks.seats import BENCH, GETAWAY_DRIVER, seat_needs
from game.core.space import Pos
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.seats import free_seats
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.designs import Design, hull_of
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.areas import by_edge, far_along
from game.scenarios.plot.state import Plot
from game.table.motion import Pose

_A_POINT_OF_LEADERSHIP = 9.0  # inches that a better driver may be further off
_SUPER_HEAVY_FIRST = 11.0  # its cupola comes before other drivers, and its guns before other guns
_GOES_OUT_OF_HIS_WAY = 18.0  # inches, to crew a tank that is no objective
_FIGHTING_CREW = 2  # the rest do more on foot
_WORTH_CHANGING_TANKS = 20.0
_WORTH_A_LIFT = 20.0  # inches from his edge
_WALKS_FOR_A_LIFT = 10.0


class Posting(NamedTuple):
    tank: Tank
    need: float
    prize: bool = False  # the tank is what the side has come for


def postings(battle: ClassicBattle, side: str) -> dict[str, Posting]:
    """By fighter. The seats are shared out afresh each time, the most needed first, each to the nearest."""
    if not battle.tanks:
        return {}
    free, posted = [fighter for fighter in battle.gang(side) if _is_free(battle, fighter)], {}
    if not aims.is_all_about_tanks(battle):
        posted = {f.id: lift for f in free if is_leaving(battle, f) and (lift := _lift(battle, f))}
        sent = runners(battle, side)
        free = [fighter for fighter in free if fighter.id not in sent and not is_leaving(battle, fighter)]
    vacancies = _vacancies(battle, side) if free else []
    poses = [(t.id, t.design, t.pose) for t in {each.tank.id: each.tank for each in vacancies}.values()]
    apart = {(f.id, tank): to_go for f in free for tank, to_go in _ways_to_go(battle, f, poses)}
    benches = [each for each in vacancies if each.need == BENCH]
    for vacancy in (each for each in vacancies if each.need > BENCH):
        tank, tests = vacancy.tank, vacancy.need == GETAWAY_DRIVER and side not in battle.trained
        able = (f for f in free if f.id not in posted and _can_take(f, vacancy, apart[f.id, tank.id]))
        if best := min(
            able, key=lambda f: apart[f.id, tank.id] - f.profile.ld * _A_POINT_OF_LEADERSHIP * tests, default=None
        ):
            posted[best.id] = vacancy
    for fighter in (fighter for fighter in free if fighter.id not in posted):
        within_reach = (each for each in benches if _can_take(fighter, each, apart[fighter.id, each.tank.id]))
        if bench := min(within_reach, key=lambda each: apart[fighter.id, each.tank.id], default=None):
            posted[fighter.id] = bench
            benches.remove(bench)
    return posted


def _is_free(battle: ClassicBattle, fighter: Fighter) -> bool:
    if not fighter.steady or fighter.foes or fighter.assaulting or fighter.seat == ON_TOP or fighter.distracted:
        return False
    if tank := battle.tanks.get(fighter.aboard):
        return not fighter.away and is_crippled(tank) and aims.takes_tanks(battle, fighter.side)
    if fighter.away == "ready":
        return aims.takes_tanks(battle, fighter.side) and bool(Plot.of(battle).entry_edge(fighter))
    return fighter.on_table and (not fighter.aboard or aims.takes_tanks(battle, fighter.side))


def _lift(battle: ClassicBattle, fighter: Fighter) -> Posting | None:
    """For someone with far to go: a seat in a tank that stands by with a driver."""
    if not fighter.on_table or fighter.aboard or to_the_edge(battle, fighter) < _WORTH_A_LIFT:
        return None
    ready = (t for t in crewed_by(battle, fighter.side) if not t.immobilised and battle.in_seat(t, "driver"))
    near = (t for t in ready if t.distance_to(fighter.pos) <= _WALKS_FOR_A_LIFT and any(free_seats(battle, t)))
    tank = min(near, key=lambda each: each.distance_to(fighter.pos), default=None)
    return Posting(tank, BENCH) if tank else None


def _vacancies(battle: ClassicBattle, side: str) -> list[Posting]:
    found: list[Posting] = []
    thieves, only_tanks = aims.takes_tanks(battle, side), aims.is_all_about_tanks(battle)
    for tank in open_to(battle, side):
        prize = aims.to_take(battle, side, tank)
        if thieves and is_crippled(tank):
            continue
        crew = [fighter for fighter in battle.occupants(tank) if fighter.side == side]
        needs = sorted(seat_needs(battle, tank, side).values(), reverse=True)
        # Those inside shift up to the best seats, so a newcomer adds the best of the rest.
        able = sum(not fighter.casualty for fighter in crew)
        # The untrained may well be stranded, and need spare drivers. The trained send no more than are needed.
        all_aboard = (prize and only_tanks and side not in battle.trained) or tank.has("super-heavy")
        wanted = needs[able:] if all_aboard else needs[able:_FIGHTING_CREW]
        found += [Posting(tank, need, prize) for need in wanted[: len(needs) - len(crew)] if need]
    return sorted(found, key=lambda each: (not each.prize, -_priority(each), -tank_value(each.tank)))


def _priority(vacancy: Posting) -> float:
    return vacancy.need + _SUPER_HEAVY_FIRST * vacancy.tank.has("super-heavy")


def _ways_to_go(
    battle: ClassicBattle, fighter: Fighter, tanks: list[tuple[str, Design, Pose]]
) -> Iterator[tuple[str, float]]:
    """To each tank, as of the end of this turn, so that postings hold while the gang moves one by one."""
    gate = Plot.of(battle).entry_edge(fighter) if fighter.away else None
    still_to_run = pace(fighter, "run").allowance if not fighter.move and fighter.status == "standing" else 0.0
    for tank, design, pose in tanks:
        pos = by_edge(battle.table, gate, far_along(gate, pose[:2]), 0.0) if gate else fighter.pos
        yield tank, _gap(design, pose, pos) + pos[2] - still_to_run


@lru_cache(maxsize=1024)
def _gap(design: Design, pose: Pose, pos: Pos) -> float:
    """Most have not moved since the last order."""
    return hull_of(design).distance(pose, pos[:2])


def _can_take(fighter: Fighter, vacancy: Posting, to_go: float) -> bool:
    if fighter.aboard and not fighter.on_table and not fighter.away:
        return vacancy.need == GETAWAY_DRIVER and to_go <= _WORTH_CHANGING_TANKS
    tank = vacancy.tank
    if tank.on_the_move and not tank.immobilised and vacancy.need != GETAWAY_DRIVER:
        return fighter.on_table and tank.distance_to(fighter.pos) <= pace(fighter, "walk").allowance
    return vacancy.prize or to_go <= _GOES_OUT_OF_HIS_WAY - pace(fighter, "run").allowance
