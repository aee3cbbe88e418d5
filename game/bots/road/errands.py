"""Where the objectives want a side to be, and how much each place is worth to a fighter or a rig."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from game.bots.road.aims import Aim
from game.bots.road.stakes import Stakes
from game.core.space import Pos, ahead, flat_distance
from game.rules.common.battle import Unit
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter
from game.rules.roadwar.vehicles.crews.theft import keepers
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.areas import INWARD, Area, nearest_edge
from game.scenarios.plot.prizes import FOR_TOKENS
from game.scenarios.plot.state import Plot
from game.table.terrain import Table
from game.table.zones import centre, starting_spots

LATER = 0.6  # the chance that what cannot be had now can be had next round
_TO_THWART = 0.7  # of an objective's worth
_TO_HUNT, _TO_GUARD = 0.3, 0.15  # of it, for being near enough to try
_SECOND_THERE = 0.25
_HANDS = {"fetch": 0.75, "hold": 1.5, "hunt": 4.0, "guard": 4.0}  # so many friends who are nearer halve its worth


class Errand(NamedTuple):
    job: Literal["fetch", "hold", "hunt", "guard"]
    worth: float
    place: Pos
    aim: Aim | None = None
    area: Area | None = None  # to hold
    unit: Unit | None = None  # that it is about; none for a crate


def errands(stakes: Stakes) -> list[Errand]:
    found = [*_crates(stakes), *_empty_rigs(stakes), *_runners(stakes), *_ground(stakes)]
    for aim in (each for each in stakes.aims if not each.plain):
        worth = aim.worth * (1.0 if aim.side == stakes.side else _TO_THWART)
        found += filter(None, (_about(stakes, aim, worth, stakes.battle.unit(unit)) for unit in aim.named))
    return found


def share_of(stakes: Stakes, unit: Unit, every: list[Errand]) -> list[Errand]:
    """Those that it could take on, each worth less for the friends who are better placed."""
    battle, found = stakes.battle, []
    own = (unit.id, getattr(unit, "aboard", ""))
    walkers = [each for each in stakes.able if each.side == unit.side and not each.aboard and not each.broken]
    rigs = [rig for rig in stakes.rigs if rig.side == unit.side and stakes.driver(rig)]
    friends = [each for each in (*walkers, *rigs) if each.id not in own]
    free = [f for f in friends if (len(stakes.crew(f)) > 1 if isinstance(f, Rig) else not carried_by(battle, f.id))]
    laden = isinstance(unit, Fighter) and carried_by(battle, unit.id)
    for errand in every:
        if errand.unit.id in own if errand.unit else laden and errand.job == "fetch":
            continue
        if errand.area and stakes.drift:  # it must be reached afresh in each round
            held = any(errand.area.holds(f.pos) for f in stakes.able if f.side == unit.side and f.aboard not in own)
            found.append(errand._replace(worth=errand.worth * (_SECOND_THERE if held else 1.0)))
            continue
        apart = flat_distance(unit.pos, errand.place)
        nearer = sum(flat_distance(f.pos, errand.place) < apart for f in (free if errand.job == "fetch" else friends))
        found.append(errand._replace(worth=errand.worth / (1 + (nearer / _HANDS[errand.job]) ** 2)))
    return found


@lru_cache(maxsize=32)
def ground_in(table: Table, area: Area) -> list[Pos]:
    """Where to stand in it, from its middle outward, and low before high."""
    middle = centre(area.zone)
    spots = sorted(starting_spots(table, area.zone), key=lambda spot: (spot[2], flat_distance(spot, middle)))
    return spots or [(*middle, 0.0)]


def _ground(stakes: Stakes) -> Iterator[Errand]:
    """To stand there serves every objective that is about it."""
    holds = sorted(stakes.aims_to("hold"), key=lambda aim: aim.side != stakes.side)
    for name in dict.fromkeys(aim.objective.area for aim in holds):
        area, aims = Plot.of(stakes.battle).areas[name], [aim for aim in holds if aim.objective.area == name]
        worth = sum(aim.worth * (1.0 if aim.side == stakes.side else _TO_THWART) for aim in aims)
        yield Errand("hold", worth, ground_in(stakes.battle.table, area)[0], aims[0], area)


def _crates(stakes: Stakes) -> Iterator[Errand]:
    """One that it takes is one that the enemy does not."""
    ours = [aim for aim in stakes.aims_to(*FOR_TOKENS) if aim.side == stakes.side]
    theirs = [aim for aim in stakes.aims_to(*FOR_TOKENS) if aim.side != stakes.side]
    worth = stakes.crate * (bool(ours) + _TO_THWART * bool(theirs))
    for crate in carried_by(stakes.battle, "") if worth else ():
        yield Errand("fetch", worth, crate.pos, (ours or theirs)[0])


def _empty_rigs(stakes: Stakes) -> Iterator[Errand]:
    side = stakes.side
    to_wreck = {unit for aim in stakes.aims_to("destroy") if aim.side == side and not aim.plain for unit in aim.named}
    for rig in stakes.rigs:
        aim = next((each for each in stakes.aims_to("exit", "capture") if rig.id in each.named), None)
        if rig.side == side:
            wanted = aim and not aim.plain and not stakes.crew(rig)
        else:
            starts = rig.owner == side or not rig.locked
            wanted = starts and rig.id not in to_wreck and not keepers(stakes.battle, rig, side)
            fallen = [] if stakes.crew(rig) or not starts or rig.id in to_wreck else keepers(stakes.battle, rig, side)
            for each in fallen if stakes.rounds_left else ():  # they must be finished off first
                share = stakes.theft(rig) * LATER / len(fallen)
                yield Errand("fetch", share, (*each.pos[:2], rig.pos[2]), aim, unit=each)
        if wanted:
            yield Errand("fetch", stakes.theft(rig), rig.pos, aim, unit=rig)


def _runners(stakes: Stakes) -> Iterator[Errand]:
    """An enemy who makes for an edge is headed off, and a friend escorted."""
    movers: list[Rig | Fighter] = [*stakes.rigs, *(each for each in stakes.able if not each.aboard)]
    for unit in movers if any(aim.edges for aim in stakes.aims) else ():
        if (aim := stakes.way_out(unit)) is None or (isinstance(unit, Rig) and not stakes.crew(unit)):
            continue
        table, worth = stakes.battle.table, stakes.getaway(unit)
        x, y, z = ahead(unit.pos, INWARD[nearest_edge(table, unit.pos, aim.edges)] + 180, unit.movement)
        place = (min(max(x, 0.0), table.size[0]), min(max(y, 0.0), table.size[1]), z)
        if unit.side == stakes.side:
            yield Errand("guard", worth * _TO_GUARD / 2, place, aim, unit=unit)
        else:
            yield Errand("hunt", worth * _TO_HUNT, place, aim, unit=unit)


def _about(stakes: Stakes, aim: Aim, worth: float, unit: Unit) -> Errand | None:
    """A captive, or whatever is to be destroyed or captured."""
    if isinstance(unit, Fighter) and unit.away == "bound":
        ours = aim.side == stakes.side
        return Errand("fetch" if ours else "guard", worth * (1 if ours else _TO_GUARD), unit.pos, aim, unit=unit)
    if not unit.on_table or aim.kind not in ("destroy", "capture") or (isinstance(unit, Rig) and unit.wrecked):
        return None
    if unit.side == stakes.side:
        return Errand("guard", worth * _TO_GUARD, unit.pos, aim, unit=unit)
    wanted = aim.side == stakes.side or aim.kind == "capture"
    return Errand("hunt", worth * _TO_HUNT, unit.pos, aim, unit=unit) if wanted else None
