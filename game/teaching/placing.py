"""Puts a position's units where it says, in the states that it gives them."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from game.core.errors import BadInput
from game.core.events import Change, Event, change
from game.core.space import Pos
from game.rules.classic import state as classic
from game.rules.classic.vehicles.bikes.fighting.mounts import handed_over
from game.rules.classic.vehicles.seats import seated
from game.rules.classic.vehicles.state import ON_TOP, Vehicle
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Feature, Unit
from game.rules.roadwar import state as roadwar
from game.rules.roadwar.vehicles.crews import crew as rig_crew
from game.rules.roadwar.vehicles.state import Rig
from game.storage.typed.fields import keyed, number_of, one_of
from game.storage.typed.spelling import quoted
from game.table.ground import ground
from game.table.terrain import Rearrangement

PLACING_KEYS = ("at", "facing", "aboard", "seat", "state")
_FIXED = ("id", "scenario", "table", "sides", "fighters", "rigs", "vehicles", "features", "rearrangement")
_FIGHTERS = (classic.Fighter, roadwar.Fighter)
Fighter = classic.Fighter | roadwar.Fighter


def unit_named(battle: Battle, name: object, place: str) -> Unit:
    by_name = {unit.name: unit for unit in battle.units()}
    return by_name[one_of(name, by_name, "unit", place)]


def spot(value: object, battle: Battle, place: str, margin: float = 0.0) -> Pos:
    """`margin` is how far beyond the table's edge it may be."""
    if not isinstance(value, list) or len(value) not in (2, 3):
        raise BadInput(f"{place} must be inches across and down, and the height if any, such as [12, 20.5, 3].")
    x, y, z = (*(number_of(each, place) for each in value), 0.0)[:3]
    width, depth = battle.table.size
    if not (-margin <= x <= width + margin and -margin <= y <= depth + margin):
        raise BadInput(f'{place} is off the table, which is {width:g}" by {depth:g}".')
    return (x, y, z)


def set_fields(battle: Battle, subject: Struct, typed: object, place: str) -> None:
    """Any field of a unit or a feature. A unit's name stands for its id."""
    for field, value in _converted(subject, typed, {unit.name: unit.id for unit in battle.units()}, place).items():
        setattr(subject, field, value)


def set_battle_fields(battle: Battle, typed: object, place: str) -> None:
    """Any field of the battle, or of whichever of its features has one of that name. Night may fall on any gang."""
    night = [classic.Night()] * (isinstance(battle, classic.ClassicBattle) and not classic.Night.find(battle))
    parts: list[Battle | Feature] = [*night, *battle.features.values(), battle]
    holders = {field: part for part in parts for field in part.__struct_fields__ if field not in _FIXED}
    for field, value in keyed(typed, (), tuple(holders), place).items():
        set_fields(battle, holders[field], {field: value}, place)
    battle.add(*(each for each in night if each.vision))


def _converted(subject: Struct, typed: object, ids: dict[str, str], place: str) -> dict[str, Any]:
    """A table changes only the parts that it names, as in `profile = { bs = 5 }`."""
    types = {field.name: field.type for field in msgspec.structs.fields(subject) if field.name not in _FIXED}
    values = keyed(typed, (), tuple(types), place)
    for field, value in values.items():
        if isinstance(whole := getattr(subject, field), Struct):
            values[field] = msgspec.structs.replace(whole, **_converted(whole, value, ids, f"{place}: {field}"))
            continue
        try:
            values[field] = msgspec.convert(_with_ids(value, ids), types[field])
        except msgspec.ValidationError as error:
            raise BadInput(f"{place}: {field}: {error}.") from error
    return values


def _with_ids(value: object, ids: dict[str, str]) -> object:
    if isinstance(value, list):
        return [_with_ids(each, ids) for each in value]
    if isinstance(value, dict):
        return {key: _with_ids(each, ids) for key, each in value.items()}
    return ids.get(value, None if value == "none" else value) if isinstance(value, str) else value


def set_out(battle: Battle, entries: Sequence[dict[str, Any]], place: str) -> None:
    """Those who ride go where their vehicles are. Whoever is given no place takes no part."""
    names = [unit.name for unit in battle.units()]
    if twice := next((entry["name"] for entry in entries if names.count(entry["name"]) > 1), None):
        raise BadInput(f"{place}: two units are called {quoted(twice)}.")
    listed = [(unit_named(battle, entry["name"], place), entry) for entry in entries]
    for unit, entry in listed:
        _put(battle, unit, entry, f"{place}: {unit.name}")
    for fighter in (unit for unit in battle.units() if isinstance(unit, _FIGHTERS)):
        _take_post(battle, fighter, f"{place}: {fighter.name}")
    for unit, entry in listed:
        set_fields(battle, unit, entry.get("state", {}), f"{place}: {unit.name}: state")
    _settle(battle)
    for unit, entry in listed:
        walks = isinstance(unit, _FIGHTERS) and unit.side and "at" in entry
        if walks and not ground(battle.terrain).footing(unit.pos):
            near = ground(battle.terrain).nearest_room(unit.pos, 3.0)
            advice = f" The nearest room is at [{near[0]:.1f}, {near[1]:.1f}, {near[2]:g}]." if near else ""
            raise BadInput(f"{place}: {unit.name} has nowhere to stand there.{advice}")


def _put(battle: Battle, unit: Unit, entry: dict[str, Any], place: str) -> None:
    if "at" in entry:
        unit.pos, unit.on_table = spot(entry["at"], battle, f"{place}: at"), True
        unit.facing = 0.0 if unit.side in ("", battle.sides[0].id) else 180.0
        if isinstance(unit, _FIGHTERS):
            unit.aboard = unit.seat = ""
    if "facing" in entry:
        unit.facing = number_of(entry["facing"], f"{place}: facing") % 360
    if "aboard" in entry or "seat" in entry:
        vehicle = unit_named(battle, entry.get("aboard", ""), f"{place}: aboard")
        if not isinstance(unit, _FIGHTERS) or isinstance(vehicle, _FIGHTERS) or "at" in entry:
            raise BadInput(f'{place}: "aboard" is for a fighter, names a vehicle, and takes the place of "at".')
        seats = _seats(vehicle)
        unit.aboard, unit.seat = vehicle.id, one_of(entry.get("seat", seats[0]), seats, "seat", place)


def _seats(vehicle: Unit) -> list[str]:
    if isinstance(vehicle, Rig):
        return [seat.id for seat in vehicle.build.seats]
    assert isinstance(vehicle, Vehicle)
    return [*vehicle.seats, *[ON_TOP] * isinstance(vehicle, Tank)]


def _take_post(battle: Battle, fighter: Fighter, place: str) -> None:
    vehicle = battle.unit(fighter.aboard) if fighter.aboard else None
    if vehicle and not vehicle.on_table:
        raise BadInput(f'{place} is aboard {vehicle.name}, which needs a unit of that name with an "at".')
    if vehicle:
        fighter.on_table, fighter.facing = True, vehicle.facing
        _apply(battle, [_seated(vehicle, fighter)])
    if isinstance(fighter, roadwar.Fighter):
        fighter.ready = fighter.on_table
    else:
        fighter.away = "" if fighter.on_table or vehicle else "absent"


def _seated(vehicle: Unit, fighter: Fighter) -> Change:
    if isinstance(fighter, roadwar.Fighter):
        assert isinstance(vehicle, Rig)
        return rig_crew.seated(vehicle, fighter, fighter.seat)
    assert isinstance(vehicle, Vehicle)
    if isinstance(vehicle, Tank):
        vehicle.shells = vehicle.shells or ()
        if fighter.seat == ON_TOP:
            return change(fighter, pos=(*vehicle.pose.to_table((-1, 0)), vehicle.tall))
    return seated(vehicle, fighter, fighter.seat)


def _settle(battle: Battle) -> None:
    """What follows from where everyone is: fights have two sides, guns have gunners, and hulls are terrain."""
    if isinstance(battle, classic.ClassicBattle):
        for fighter in battle.fighters.values():
            foes = (battle.fighters[foe] for foe in fighter.foes if foe in battle.fighters)
            _apply(battle, [change(foe, foes=(*foe.foes, fighter.id)) for foe in foes if fighter.id not in foe.foes])
        _apply(battle, handed_over(battle))
    if isinstance(battle, classic.ClassicBattle) and battle.tanks:
        battle.rearrangement = Rearrangement()
        for tank in (tank for tank in battle.tanks.values() if tank.on_table):
            _apply(battle, [battle.parked(tank)])


def _apply(battle: Battle, changes: Iterable[Change]) -> None:
    battle.apply(Event("", "", changes=tuple(changes)))
