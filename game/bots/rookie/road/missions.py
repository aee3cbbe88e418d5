"""Where the objectives want a fighter or a rig to be, beyond fighting the nearest enemy and gathering crates."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from game.bots.rookie.road.aims import Aim, open_aims
from game.core.space import Pos, flat_distance
from game.rules.common.battle import Unit
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import aboard, driver, rigs_present
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.areas import Area
from game.scenarios.plot.state import Plot
from game.table.terrain import Table
from game.table.zones import centre, starting_spots

_TO_THWART = 0.7  # of an objective's worth
_A_FAIR_WAY = 12.0  # what is this far off is half as tempting
_HANDS = {"hold": 3.0, "fetch": 1.5, "hunt": 4.0, "guard": 4.0}  # so many friends who are nearer halve its worth
Job = Literal["hold", "fetch", "hunt", "guard"]


class Mission(NamedTuple):
    aim: Aim
    job: Job
    place: Pos
    area: Area | None = None  # to hold
    unit: str = ""  # that it is about

    def is_manned_by(self, fighter: Fighter) -> bool:
        return self.area is not None and self.area.holds(fighter.pos)


@lru_cache(maxsize=32)
def ground_in(table: Table, area: Area) -> list[Pos]:
    """Where to stand in it, from its middle outward, and low before high."""
    middle = centre(area.zone)
    spots = sorted(starting_spots(table, area.zone), key=lambda spot: (spot[2], flat_distance(spot, middle)))
    return spots or [(*middle, 0.0)]


def mission_of(battle: RoadBattle, unit: Unit) -> Mission | None:
    """The most tempting, allowing for the friends who are better placed."""
    found = [each for aim in open_aims(battle) if not aim.plain for each in _missions(battle, unit, aim)]
    if len(found) < 2:
        return next(iter(found), None)
    friends = [
        each.pos for each in battle.present(unit.side) if not each.casualty and unit.id not in (each.id, each.aboard)
    ]

    def appeal(mission: Mission) -> float:
        apart = flat_distance(unit.pos, mission.place)
        nearer = sum(flat_distance(pos, mission.place) < apart for pos in friends)
        worth = mission.aim.worth * (1.0 if mission.aim.side == unit.side else _TO_THWART)
        return round(worth / (_A_FAIR_WAY + apart) / (1 + (nearer / _HANDS[mission.job]) ** 2), 6)

    return max(found, key=appeal)


def _missions(battle: RoadBattle, unit: Unit, aim: Aim) -> Iterator[Mission]:
    ours = aim.side == unit.side
    if aim.kind == "hold":
        area = Plot.of(battle).areas[aim.objective.area]
        yield Mission(aim, "hold", ground_in(battle.table, area)[0], area)
    elif aim.kind == "carry-off" or (aim.kind == "keep" and not _has_wheels(battle, unit.side)):
        yield from _about_crates(battle, unit, aim)
    for other in map(battle.unit, aim.named):
        if other is unit or (isinstance(other, Fighter) and other.aboard == unit.id):
            continue
        if isinstance(other, Rig):
            job = _about_a_rig(battle, unit, aim, other) if other.on_table and not other.wrecked else None
        elif isinstance(other, Fighter) and other.away == "bound":
            job = "fetch" if ours else "guard"
        elif not other.on_table or other.side == unit.side:
            job = "guard" if other.on_table and aim.kind == "destroy" and unit.id not in aim.named else None
        else:
            job = "hunt" if ours == (aim.kind == "destroy") else None
        if job:
            yield Mission(aim, job, other.pos, unit=other.id)


def _has_wheels(battle: RoadBattle, side: str) -> bool:
    return any(rig.side == side and rig.movement and driver(battle, rig) for rig in rigs_present(battle))


def _about_crates(battle: RoadBattle, unit: Unit, aim: Aim) -> Iterator[Mission]:
    wanted = any(each.side == unit.side for each in open_aims(battle, "carry-off", "keep"))
    for crate in () if wanted and aim.side != unit.side else battle.loot:
        if not crate.holder:
            if not (isinstance(unit, Fighter) and carried_by(battle, unit.id)):
                yield Mission(aim, "fetch" if wanted else "guard", crate.pos)
        elif (holder := battle.unit(crate.holder)).on_table and holder.side != unit.side:
            yield Mission(aim, "hunt", holder.pos, unit=holder.id)


def _about_a_rig(battle: RoadBattle, unit: Unit, aim: Aim, rig: Rig) -> Job | None:
    """One that is under way to an edge is chased and escorted as `prize`."""
    crewed = bool(aboard(battle, rig))
    if aim.kind == "destroy":
        return "hunt" if aim.side == unit.side else "guard" if rig.side == unit.side else None
    if not crewed:
        return "fetch" if rig.side == unit.side or rig.owner == unit.side or not rig.locked else None
    if aim.kind == "exit":
        return None
    return "hunt" if rig.side != unit.side else "guard"
