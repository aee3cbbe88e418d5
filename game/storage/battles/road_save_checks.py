"""What a well-formed save of a Road War battle can still get wrong."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import astuple

from game.rules.common.battle import Unit
from game.rules.roadwar.roster.armoury import Weapon
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, HULL, Rig
from game.storage.typed.spelling import quoted, unknown_names
from game.table.tiled import limits

_DAMAGE = re.compile(r"\d{1,2}|D3")
_HIGHEST_STAT = 12
_PHASES = ("set-up", "deployment", "priority", "action", "end")


def road_faults(battle: RoadBattle, sides: list[str]) -> Iterator[str]:
    units: dict[str, Unit] = {**battle.fighters, **battle.rigs}
    if len(units) < len(battle.fighters) + len(battle.rigs):
        yield "a vehicle and a fighter have the same id"
    yield from unknown_names("phase", [battle.phase], _PHASES)
    yield from unknown_names("side", [battle.priority], sides if battle.turn else ["", *sides])
    yield from unknown_names("side", battle.bottled, sides)
    yield from unknown_names("side", [battle.starts, *(crate.taker for crate in battle.loot)], ["", *sides])
    if not all(side in sides and 0 <= zone < len(battle.table.zones) for side, zone in battle.zones):
        yield "a side has a zone that the map lacks"
    yield from unknown_names("side", [mine.side for mine in battle.mines], ["", *sides])
    yield from unknown_names("unit", [*filter(None, [battle.acting]), *battle.group, *battle.fallen], battle.fighters)
    yield from unknown_names("unit", [crate.holder for crate in battle.loot], ["", *units])
    yield from _weapon_faults(mine.weapon for mine in battle.mines)
    for key, unit in units.items():
        yield from unknown_names("unit", [unit.id], [key])
        yield from unknown_names("side", [unit.side], ["", *sides] if isinstance(unit, Rig) else sides)
    for rig in battle.rigs.values():
        yield from (f"{quoted(rig.name)}: {fault}" for fault in _rig_faults(battle, rig, sides))
    for fighter in battle.fighters.values():
        yield from (f"{quoted(fighter.name)}: {fault}" for fault in _fighter_faults(battle, fighter))


def _fighter_faults(battle: RoadBattle, fighter: Fighter) -> Iterator[str]:
    yield from unknown_names("vehicle", [fighter.aboard], ["", *battle.rigs])
    if rig := battle.rigs.get(fighter.aboard):
        yield from unknown_names("seat", [fighter.seat], ["", *(seat.id for seat in rig.build.seats)])
    yield from _weapon_faults(fighter.weapons)
    if not fighter.weapons:
        yield "a weapon that is needed is not carried"
    if not all(0 <= stat <= _HIGHEST_STAT for stat in astuple(fighter.profile)):
        yield "the profile is out of range"
    if min(fighter.wounds_lost, fighter.flesh_wounds) < 0:
        yield "a count of wounds is below zero"


def _rig_faults(battle: RoadBattle, rig: Rig, sides: list[str]) -> Iterator[str]:
    build, parts = rig.build, [part.id for part in rig.components]
    seats, guns = [seat.id for seat in build.seats], [gun.id for gun in build.guns]
    yield from unknown_names("side", [rig.owner], ["", *sides])
    if parts[:1] != [HULL] or not rig.parts("drive") or len(rig.parts("engine")) != len(build.moves) or not build.moves:
        yield "it needs a hull, a drive, and a Movement for each engine"
    if DRIVER_SEAT not in seats or len(set(seats)) < len(seats):
        yield "it needs a driver's seat, and no seat twice"
    if not all(0 < inches <= limits.TABLE_INCHES for inches in (build.hull.length, build.hull.width, *build.moves)):
        yield "its size or speed is impossible"
    yield from unknown_names("component", [*guns, *(line.id for line in rig.lines)], parts)
    yield from unknown_names("gun", [line.gun for line in rig.lines], guns)
    yield from unknown_names("vehicle", [line.target for line in rig.lines], battle.rigs)
    yield from unknown_names("seat", [gun.seat for gun in build.guns], seats)
    yield from unknown_names("unit", [fighter for bout in rig.bouts for fighter in bout], battle.fighters)
    yield from _weapon_faults([*(gun.weapon for gun in build.guns), *(w for gear in build.gear for w in gear.contents)])
    taken = [each.seat for each in battle.fighters.values() if each.on_table and each.aboard == rig.id and each.seat]
    if len(set(taken)) < len(taken):
        yield "two fighters are in one seat"


def _weapon_faults(weapons: Iterable[Weapon]) -> Iterator[str]:
    for weapon in weapons:
        if not weapon.modes or not all(_DAMAGE.fullmatch(mode.damage) for mode in weapon.modes):
            yield f"the weapon {quoted(weapon.id)} cannot be used"
