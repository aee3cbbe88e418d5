"""What a well-formed save of a classic battle can still get wrong."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.structs import astuple

from game.rules.classic.movement.river import rivers
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.shooting.clouds import CLOUD_NAMES
from game.rules.classic.shooting.effects import EFFECTS
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, Bike
from game.rules.classic.vehicles.bikes.state import RULES as BIKES
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.state import ON_TOP, Vehicle
from game.rules.classic.vehicles.tanks.designs import Design
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.views import PHASE_NAMES
from game.scenarios.classic.arrival.deploying import lacks_a_zone
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState
from game.scenarios.plot.alarm import Sentries
from game.storage.rosters.classic import STATS
from game.storage.typed.spelling import quoted, unknown_names
from game.table.terrain import BASE_RADIUS
from game.table.tiled import limits

_HIGHEST = 100_000  # inches
_MOST_SHOTS = 20
_DAMAGE_PATTERN = re.compile(r"\d{1,2}|\d?D[1-9]\d?")


def classic_faults(battle: ClassicBattle, sides: list[str]) -> Iterator[str]:
    yield from _gang_battle_faults(battle, sides)
    yield from _vehicle_faults(battle, sides)
    if watch := Sentries.find(battle):
        yield from unknown_names("unit", watch.sentries, battle.fighters)
    if river := River.find(battle):
        yield from unknown_names("unit", chain(river.carcasses, river.swept_away, *river.eyes), battle.fighters)
    if bridge := Bridge.find(battle):
        yield from _bridge_faults(battle, bridge, sides)
    if toll := TollBridgeState.find(battle):
        yield from _toll_bridge_faults(battle, toll, sides)


def _gang_battle_faults(battle: ClassicBattle, sides: list[str]) -> Iterator[str]:
    yield from unknown_names("phase", [battle.phase], PHASE_NAMES)
    yield from unknown_names("side", [*battle.order, *battle.bottled, *(side for side, _ in battle.zones)], sides)
    yield from unknown_names("cloud", [cloud.kind for cloud in battle.clouds], CLOUD_NAMES)
    yield from unknown_names("unit", [shock.casualty for shock in battle.shocks], battle.fighters)
    if PHASE_NAMES[battle.phase] != "Deployment" and (set(battle.order) != set(sides) or not battle.active):
        yield "the order of play leaves out a side"
    if not all(0 <= zone < len(battle.table.zones) for _, zone in battle.zones) or lacks_a_zone(battle):
        yield "a side has no deployment zone"
    for unit, fighter in battle.fighters.items():
        yield from unknown_names("unit", [fighter.id], [unit])
        yield from (f"{quoted(fighter.name)}: {fault}" for fault in _fighter_faults(battle, fighter, sides))


def _fighter_faults(battle: ClassicBattle, fighter: Fighter, sides: list[str]) -> Iterator[str]:
    yield from unknown_names("side", [fighter.side], [*sides, *[""] * bool(River.find(battle))])
    yield from unknown_names("unit", fighter.foes, battle.fighters)
    yield from unknown_names("vehicle", filter(None, (fighter.aboard, fighter.assaulting)), battle.vehicles)
    yield from unknown_names("unit", filter(None, [fighter.partner]), battle.fighters)
    yield from unknown_names("skill", fighter.skills, skill_list().skills)
    yield from unknown_names("injury", fighter.injuries, injury_list().injuries)
    yield from unknown_names("effect", (m.effect for w in fighter.weapons for m in w.modes), ["", "smoke", *EFFECTS])
    if not re.fullmatch(r"(#[0-9a-f]{6})?", fighter.colour):
        yield "the gang's colour is no colour"
    slots = (
        *fighter.spent,
        *fighter.grip,
        *fighter.destroyed_slots,
        *fighter.more_shots,
        *(slot for slot, _ in fighter.recharging),
    )
    if not all(0 <= slot < len(fighter.weapons) for slot in slots):
        yield "a weapon that is named is not carried"
    yield from _weapon_faults(fighter.weapons)
    if not all(0 <= stat <= STATS[-1] for stat in astuple(fighter.profile)):
        yield "the profile is out of range"
    if min(fighter.wounds_lost, fighter.flesh_wounds) < 0:
        yield "a count of wounds is below zero"
    bounds = (*battle.table.size, _HIGHEST)
    on_foot = fighter.on_table and not fighter.aboard  # a tank may carry a rider out over the table's edge
    if on_foot and not all(0 <= value <= most for value, most in zip(fighter.pos, bounds, strict=True)):
        yield "the position is off the table"


def _vehicle_faults(battle: ClassicBattle, sides: list[str]) -> Iterator[str]:
    yield from unknown_names("side", battle.trained, sides)
    if battle.bikes and BIKES not in battle.in_play:
        yield "it has bikes, but not their rules"
    if battle.boats and not rivers(battle.table):
        yield "it has boats, but no river"
    if not battle.vehicles.keys().isdisjoint(battle.fighters):
        yield "a vehicle and a fighter have the same id"
    for unit, vehicle in battle.vehicles.items():
        yield from unknown_names("unit", [vehicle.id], [unit])
        faults: Iterator[str]
        match vehicle:
            case Tank():
                faults = chain(_design_faults(vehicle.design), _tank_faults(battle, vehicle))
            case Bike():
                faults = _bike_faults(battle, vehicle, sides)
            case Boat():
                faults = unknown_names("side", [vehicle.side], sides)
        yield from (f"{quoted(vehicle.name)}: {fault}" for fault in chain(faults, _seat_faults(battle, vehicle)))
    if battle.tanks and any(fighter.seat and not fighter.aboard for fighter in battle.fighters.values()):
        yield "someone has a seat, but no tank"


def _seat_faults(battle: ClassicBattle, vehicle: Vehicle) -> Iterator[str]:
    top = ON_TOP if isinstance(vehicle, Tank) else None
    seats = [fighter.seat for fighter in battle.crew(vehicle) if not fighter.out and fighter.seat != top]
    yield from unknown_names("seat", seats, vehicle.seats)
    if len(set(seats)) < len(seats):
        yield "two fighters are in one seat"


def _bike_faults(battle: ClassicBattle, bike: Bike, sides: list[str]) -> Iterator[str]:
    machine = bike.machine
    yield from unknown_names("side", [bike.side], sides)
    yield from unknown_names("type", [machine.id], machines())
    yield from unknown_names("fault", bike.faults, injury_list().bike_faults)
    yield from unknown_names("unit", filter(None, (bike.owner, bike.taking_over, *bike.attacked)), battle.fighters)
    yield from unknown_names("customisation", [*bike.fittings, *(mount.fitting for mount in bike.mounts)], fittings())
    yield from unknown_names("seat", bike.seats, [*dict(machines()[machine.id].seats), SIDE_CAR])
    if not all(0 < value <= STATS[-1] for value in (machine.m, machine.t, machine.w, *machine.size)):
        yield "the profile is out of range"
    if not 0 <= bike.band < len(BAND_NAMES) or not 0 <= bike.speed <= limits.TABLE_INCHES:
        yield "its speed is impossible"
    if min(bike.wounds_lost, bike.sputters) < 0:
        yield "a count is below zero"
    yield from _weapon_faults(mount.weapon for mount in bike.mounts)


def _design_faults(design: Design) -> Iterator[str]:
    if not all(0 < inches <= limits.TABLE_INCHES for inches in (*design.size, design.speed)):
        yield "its size or speed is impossible"
    seats = [seat.id for seat in design.seats]
    if "driver" not in seats or len(set(seats)) < len(seats) or not design.guns:
        yield "it needs a driver's seat, a gun, and no seat twice"
    if "walker" in design.traits and design.fights_as is None:
        yield "a walker needs a profile to fight with"
    if not all(0 <= gun.range <= limits.TABLE_INCHES and 0 < gun.shots <= _MOST_SHOTS for gun in design.guns):
        yield "a gun cannot be used"


def _tank_faults(battle: ClassicBattle, tank: Tank) -> Iterator[str]:
    shells = dict(tank.shells or ())
    yield from unknown_names(
        "gun", [*tank.destroyed, *tank.spent, *tank.fired, *shells], [g.id for g in tank.design.guns]
    )
    yield from unknown_names("unit", [fighter for fighter, _ in tank.attempts], battle.fighters)
    yield from unknown_names("unit", [tank.target], ["", *battle.fighters, *battle.vehicles])
    if min(tank.hull_lost, tank.moved, tank.moved_last_turn, *shells.values()) < 0:
        yield "a count is below zero"
    if tank.intact and not tank.hull_points:
        yield "it has no hull points, but is not wrecked"
    if not all(tank.distance_to(fighter.pos) <= BASE_RADIUS for fighter in battle.crew(tank)):
        yield "someone aboard is somewhere else"
    if len({fighter.side for fighter in battle.occupants(tank)}) > 1:
        yield "enemies are inside it together"
    if battle.crew(tank) and not tank.intact:
        yield "it is out of play, but someone is aboard"


def _bridge_faults(battle: ClassicBattle, bridge: Bridge, sides: list[str]) -> Iterator[str]:
    if bridge.swing not in (0, 90, 180, 270):
        yield "the bridge is between positions"
    yield from unknown_names("side", [bridge.holder], ["", *sides])


def _toll_bridge_faults(battle: ClassicBattle, toll: TollBridgeState, sides: list[str]) -> Iterator[str]:
    if battle.phase != "edges" and {side for side, _ in battle.zones} != set(sides):
        yield "a side has no bank"
    yield from unknown_names("side", [toll.victor], ["", *sides])
    yield from unknown_names("unit", (*toll.across, *toll.stood_down), battle.fighters)


def _weapon_faults(weapons: Iterable[Weapon]) -> Iterator[str]:
    for weapon in weapons:
        if not weapon.modes or not all(_DAMAGE_PATTERN.fullmatch(mode.damage) for mode in weapon.modes):
            yield f"the weapon {quoted(weapon.id)} cannot be used"
