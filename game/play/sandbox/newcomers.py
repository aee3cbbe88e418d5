"""Turns a roster or a spare vehicle into units that join a battle in progress."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from game.core.errors import IllegalOrder
from game.core.space import Pos, bearing
from game.play.sandbox.draft import Draft
from game.play.sandbox.pieces import piece_of
from game.rules.classic.roster import gang as classic
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.muster import muster, rules_for
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.boats.water import water
from game.rules.classic.vehicles.state import Vehicle
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar.roster import gang as road
from game.rules.roadwar.state import RoadBattle
from game.scenarios.classic.spare_vehicles import Spare, as_recorded, fitted_in, with_their_rules
from game.storage.battles.save_checks import MOST_UNITS
from game.storage.rosters.gang_files import Gang

Newcomers = Gang | Sequence[TankRecord] | Spare
_REACH = 18.0  # how far from the chosen spot a newcomer may be put
_LINKS = ("id", "aboard", "partner", "owner")  # the fields that name a unit


def why_unwelcome(battle: Battle, newcomers: Newcomers) -> str:
    """Why they cannot join this battle; empty if they can."""
    if isinstance(newcomers, road.Roster):
        return "" if isinstance(battle, RoadBattle) else f"{newcomers.name} is a Road War gang."
    if isinstance(newcomers, classic.Roster):
        return "" if isinstance(battle, ClassicBattle) else f"{newcomers.name} is a classic gang."
    if not isinstance(battle, ClassicBattle):
        return "Road War has vehicles of its own."
    if isinstance(newcomers, Boat) and not water(battle.table).open.area:
        return "This table has no river."
    return "" if newcomers else "That roster has no tanks in it."


def join(draft: Draft[Any], side: str, newcomers: Newcomers, near: Pos) -> list[Unit]:
    if reason := why_unwelcome(draft.battle, newcomers):
        raise IllegalOrder(reason)
    if isinstance(newcomers, road.Roster):
        fighters, rigs = road.muster({side: newcomers})
        units = enlist(draft, {"rigs": rigs.values(), "fighters": fighters.values()})
    else:
        units = _enlist_classic(draft, side, newcomers)
    facing = round(bearing(near, tuple(length / 2 for length in draft.battle.table.size)) / 90) % 4 * 90.0
    for unit in units:
        if not unit.on_table:
            _stand(draft, unit, near, facing)
    if not any(unit.on_table for unit in units):
        raise IllegalOrder("There is no room for them there.")
    if left := [unit.name for unit in units if not unit.on_table]:
        draft.notes.append(f"There was no room for {', '.join(left)}.")
    return units


def enlist(draft: Draft[Any], groups: dict[str, Iterable[Unit]]) -> list[Unit]:
    """Adds them, off the table, under ids that the battle has not used. `groups` is by the field that holds them."""
    taken = [unit.id for unit in draft.battle.units()]
    joining = [(among, unit) for among, units in groups.items() for unit in units]
    if len(taken) + len(joining) > MOST_UNITS:
        raise IllegalOrder(f"A battle holds at most {MOST_UNITS} units.")
    fresh = (id for number in count(1) if (id := f"n{number}") not in taken)
    ids = {unit.id: next(fresh) for _, unit in joining}
    for among, unit in joining:
        for link in _LINKS:
            if (named := getattr(unit, link, "")) in ids:
                setattr(unit, link, ids[named])
        draft.add(among, unit)
    return [draft.battle.unit(unit.id) for _, unit in joining]


def _stand(draft: Draft[Any], unit: Unit, near: Pos, facing: float) -> None:
    """Vehicles come first, and bring their crews. Whoever finds no room stays out of the battle."""
    piece = piece_of(draft, unit.id)
    for way in (facing, (facing + 90) % 360):
        with suppress(IllegalOrder):
            piece.put_near(near, way, _REACH, peaceably=True)
            return
    piece.remove()


def _enlist_classic(
    draft: Draft[ClassicBattle], side: str, who: classic.Roster | Sequence[TankRecord] | Spare
) -> list[Unit]:
    battle, units = draft.battle, []
    if isinstance(who, classic.Roster):
        fighters, bikes = muster({side: who})
        units = enlist(draft, {"vehicles": bikes.values(), "fighters": fighters.values()})
    else:
        for spare in [who] if isinstance(who, Vehicle) else map(as_recorded, who):
            name = unused_name(battle, spare.name)
            units += enlist(draft, {"vehicles": [replace(fitted_in(battle, spare, side), name=name)]})
    draft.do(with_their_rules(battle, *rules_for(battle.fighters.values(), battle.bikes)))
    return units


def unused_name(battle: Battle, name: str) -> str:
    """That one, or else with a number."""
    taken, stem = {unit.name for unit in battle.units()}, name.rstrip("0123456789 ")
    return next(each for each in chain([name], (f"{stem} {number}" for number in count(2))) if each not in taken)
