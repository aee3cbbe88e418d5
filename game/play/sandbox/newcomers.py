"""Turns a roster into units that join a battle in progress."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from game.core.errors import IllegalOrder
from game.core.events import change
from game.core.space import Pos, bearing
from game.play.sandbox.draft import Draft
from game.play.sandbox.pieces import piece_of
from game.rules.classic.roster import gang as classic
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.muster import muster
from game.rules.classic.vehicles.bikes.state import RULES as BIKES
from game.rules.classic.vehicles.tanks.designs import designs
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.classic.vehicles.tanks.state import RULES as TANKS
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar.roster import gang as road
from game.rules.roadwar.state import RoadBattle
from game.scenarios.gang_fight import GangFight
from game.scenarios.tank_park import TankPark
from game.storage.battles.save_checks import MOST_UNITS
from game.storage.rosters.gang_files import Gang

Newcomers = Gang | Sequence[TankRecord]
_REACH = 18.0  # how far from the chosen spot a newcomer may be put
_LINKS = ("id", "aboard", "partner", "owner")  # the fields that name a unit


def why_unwelcome(battle: Battle, newcomers: Newcomers) -> str:
    """Why they cannot join this battle; empty if they can."""
    if isinstance(newcomers, road.Roster):
        return "" if isinstance(battle, RoadBattle) else f"{newcomers.name} is a Road War gang."
    if isinstance(newcomers, classic.Roster):
        return "" if isinstance(battle, ClassicBattle) else f"{newcomers.name} is a classic gang."
    if not isinstance(battle, ClassicBattle) or battle.scenario not in (GangFight.id, TankPark.id):
        return "Tanks can join only a Gang Fight or Tank Park."
    if battle.bikes:
        return "Tanks cannot share a table with bikes."
    return "" if newcomers else "That roster has no tanks in it."


def join(draft: Draft[Any], side: str, newcomers: Newcomers, near: Pos) -> None:
    if reason := why_unwelcome(draft.battle, newcomers):
        raise IllegalOrder(reason)
    if isinstance(newcomers, road.Roster):
        fighters, rigs = road.muster({side: newcomers})
        groups: dict[str, Iterable[Unit]] = {"rigs": rigs.values(), "fighters": fighters.values()}
    elif isinstance(newcomers, classic.Roster):
        groups = _classic_gang(draft, side, newcomers)
    else:
        groups = {"vehicles": _tanks(draft, newcomers)}
    units = enlist(draft, groups)
    facing = round(bearing(near, tuple(length / 2 for length in draft.battle.table.size)) / 90) % 4 * 90.0
    for unit in units:
        if not unit.on_table:
            _stand(draft, unit, near, facing)
    if not any(unit.on_table for unit in units):
        raise IllegalOrder("There is no room for them there.")
    if left := [unit.name for unit in units if not unit.on_table]:
        draft.notes.append(f"There was no room for {', '.join(left)}.")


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


def _classic_gang(draft: Draft[Any], side: str, gang: classic.Roster) -> dict[str, Iterable[Unit]]:
    battle = draft.battle
    fighters, bikes = muster({side: gang})
    if bikes and battle.tanks:
        draft.notes.append("They come on foot, as bikes cannot share a table with tanks.")
        bikes = {}
        for fighter in fighters.values():
            fighter.aboard = fighter.seat = ""
    elif bikes or any(fighter.partner for fighter in fighters.values()):
        _bring_into_play(draft, BIKES)
    return {"vehicles": bikes.values(), "fighters": fighters.values()}


def _tanks(draft: Draft[ClassicBattle], records: Sequence[TankRecord]) -> list[Tank]:
    battle = draft.battle
    _bring_into_play(draft, TANKS)
    used = [0, *(piece.id for piece in battle.table.pieces), *(tank.piece for tank in battle.tanks.values())]
    return [_tank(record, piece) for piece, record in enumerate(records, max(used) + 1)]


def _tank(record: TankRecord, piece: int) -> Tank:
    design = designs()[record.design]
    return Tank(
        id=f"tank-{piece}",
        name=record.name,
        side="",
        design=design,
        piece=piece,
        hull_lost=design.hull_points - record.hull_points,
        shells=tuple(record.shells.items()) or None,
        destroyed=record.destroyed_guns,
        spent=record.empty_guns,
    )


def _bring_into_play(draft: Draft[ClassicBattle], rule: str) -> None:
    if rule not in draft.battle.in_play:
        draft.do(change(draft.battle, in_play=(*draft.battle.in_play, rule)))
