"""Which tank each fighter on foot should make for."""

from typing import NamedTuple

from game.bots.built_in_scenarios import CULT, HELLHAMMER, outside_edge
from game.bots.rookie.tank_park.prizes import is_crippled, open_to, tank_value
from game.bots.rookie.tank_park.seats import BENCH, CULT_DRIVER, seat_need
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.state import Tank

_A_POINT_OF_LEADERSHIP = 9.0  # inches that a better driver may be further off
_HELLHAMMER_FIRST = 11.0  # its cupola comes before other drivers, and its guns before other guns
_GARRISON_GOES = 18.0  # inches, to crew a tank
_GARRISON_CREW = 2  # the rest do more with their grenades
_WORTH_CHANGING_TANKS = 20.0


class Posting(NamedTuple):
    tank: Tank
    need: float


def postings(battle: ClassicBattle, side: str) -> dict[str, Posting]:
    """By fighter. The seats are shared out afresh each time, the most needed first, each to the nearest."""
    free = [fighter for fighter in battle.gang(side) if _is_free(battle, fighter)]
    vacancies = _vacancies(battle, side) if free else []
    tanks = {each.tank.id: each.tank for each in vacancies}
    apart = {(f.id, tank.id): _way_to_go(battle, f, tank) for f in free for tank in tanks.values()}
    posted: dict[str, Posting] = {}
    benches = [each for each in vacancies if each.need == BENCH]
    for vacancy in (each for each in vacancies if each.need > BENCH):
        tank, weight = vacancy.tank, _A_POINT_OF_LEADERSHIP * (vacancy.need == CULT_DRIVER)
        able = (f for f in free if f.id not in posted and _can_take(f, vacancy, apart[f.id, tank.id]))
        if best := min(able, key=lambda f: apart[f.id, tank.id] - f.profile.ld * weight, default=None):
            posted[best.id] = vacancy
    for fighter in (fighter for fighter in free if fighter.id not in posted):
        within_reach = (each for each in benches if _can_take(fighter, each, apart[fighter.id, each.tank.id]))
        if bench := min(within_reach, key=lambda each: apart[fighter.id, each.tank.id], default=None):
            posted[fighter.id] = bench
            benches.remove(bench)
    return posted


def _is_free(battle: ClassicBattle, fighter: Fighter) -> bool:
    if not fighter.steady or fighter.foes or fighter.assaulting or fighter.seat == ON_TOP:
        return False
    if tank := battle.tanks.get(fighter.aboard):
        return fighter.side == CULT and is_crippled(tank)
    return fighter.on_table or (fighter.away == "ready" and fighter.side == CULT)


def _vacancies(battle: ClassicBattle, side: str) -> list[Posting]:
    found: list[Posting] = []
    for tank in open_to(battle, side):
        if side == CULT and is_crippled(tank):
            continue
        crew = [fighter for fighter in battle.occupants(tank) if fighter.side == side]
        needs = sorted((seat_need(tank, seat, side) for seat in tank.design.seats), reverse=True)
        # Those inside shift up to the best seats, so a newcomer adds the best of the rest.
        able = sum(not fighter.casualty for fighter in crew)
        wanted = needs[able:] if side == CULT or tank.id == HELLHAMMER else needs[able:_GARRISON_CREW]
        found += [Posting(tank, need) for need in wanted[: len(needs) - len(crew)] if need]
    return sorted(found, key=lambda each: (-_priority(each), -tank_value(each.tank)))


def _priority(vacancy: Posting) -> float:
    return vacancy.need + _HELLHAMMER_FIRST * (vacancy.tank.id == HELLHAMMER)


def _way_to_go(battle: ClassicBattle, fighter: Fighter, tank: Tank) -> float:
    """As of the end of this turn, so that postings hold while the gang moves one by one."""
    pos = (tank.pos[0], outside_edge(battle), 0.0) if fighter.away else fighter.pos
    still_to_move = not fighter.move and fighter.status == "standing"
    return tank.distance_to(pos) + pos[2] - pace(fighter, "run").allowance * still_to_move


def _can_take(fighter: Fighter, vacancy: Posting, to_go: float) -> bool:
    if fighter.aboard and not fighter.on_table and not fighter.away:
        return vacancy.need == CULT_DRIVER and to_go <= _WORTH_CHANGING_TANKS
    tank = vacancy.tank
    if tank.on_the_move and not tank.immobilised and vacancy.need != CULT_DRIVER:
        return fighter.on_table and tank.distance_to(fighter.pos) <= pace(fighter, "walk").allowance
    return fighter.side == CULT or to_go <= _GARRISON_GOES - pace(fighter, "run").allowance
