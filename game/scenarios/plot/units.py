"""Whom a scenario's names stand for, and how each unit stands, whatever its kind and rule set."""

from game.core.events import Change, change
from game.core.space import Outline
from game.rules.classic import state as classic
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.state import Vehicle
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar import state as road
from game.rules.roadwar.vehicles.crews.theft import is_stolen
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Names, names

Person = classic.Fighter | road.Fighter
Machine = Vehicle | Rig
PARTS = ("leader", "vehicles", "dearest-vehicle")  # of a side, as in "blue.leader"


def people(battle: Battle) -> list[Person]:
    assert isinstance(battle, classic.ClassicBattle | road.RoadBattle)
    return list(battle.fighters.values())


def vehicles(battle: Battle) -> list[Vehicle | Rig]:
    assert isinstance(battle, classic.ClassicBattle | road.RoadBattle)
    return list(battle.rigs.values() if isinstance(battle, road.RoadBattle) else battle.vehicles.values())


def members(battle: Battle, who: Names) -> list[Unit]:
    """A name that the settings have left out stands for nobody."""
    return list({unit.id: unit for name in names(who) for unit in _named(battle, name)}.values())


def _named(battle: Battle, name: str) -> list[Unit]:
    side, _, part = name.partition(".")
    if name in (groups := Plot.of(battle).groups):
        return [battle.unit(unit) for unit in groups[name]]
    if part in ("vehicles", "dearest-vehicle"):
        owned = [each for each in vehicles(battle) if owner(battle, each) == side]
        return [max(owned, key=_worth)] if owned and part == "dearest-vehicle" else [*owned]
    if side in [each.id for each in battle.sides] and (gang := [each for each in people(battle) if each.side == side]):
        return [*[each for each in gang if each.role == "leader"][:1]] if part else [*gang]
    return [each for each in vehicles(battle) if each.id == name]


def outline(vehicle: Machine) -> Outline:
    return vehicle.shape.at(vehicle.pose) if isinstance(vehicle, Rig) else vehicle.outline


def _worth(vehicle: Vehicle | Rig) -> int:
    if isinstance(vehicle, Rig):
        return vehicle.build.cost
    return vehicle.design.hull_points if isinstance(vehicle, Tank) else 0


def owner(battle: Battle, unit: Unit) -> str:
    """The side that it began the battle with."""
    if isinstance(unit, Rig):
        return unit.owner
    if not isinstance(unit, Tank):
        return unit.side
    script = Plot.of(battle).script
    entry = next((each for each in script.vehicles if each.id == unit.id), None)
    crews = {side.id: side.id for side in script.sides} | {group.id: group.side for group in script.groups}
    return entry.side or crews.get(entry.crew, "") if entry else ""


def controller(battle: Battle, unit: Unit) -> str:
    """The side that has it in hand now; empty for an empty vehicle."""
    if isinstance(unit, Rig):
        return unit.side if is_stolen(battle, unit) or not unit.hijacked else ""  # type: ignore[arg-type]
    if isinstance(unit, Vehicle) and isinstance(battle, classic.ClassicBattle):
        return battle.crew_side(unit)
    return unit.side


def is_destroyed(unit: Unit) -> bool:
    match unit:
        case Tank():
            return unit.fate in ("wrecked", "exploded", "sunk")
        case Bike():
            return unit.condition == "lost"
        case Rig():
            return unit.wrecked or unit.left_behind
        case classic.Fighter() | road.Fighter():
            return unit.status == "out"
    return False


def has_left(unit: Unit) -> bool:
    """Over an edge, by design or not."""
    match unit:
        case Tank():
            return unit.fate in ("stolen", "lost")
        case Bike():
            return unit.gone == "left"
        case Rig():
            return unit.escaped
        case classic.Fighter():
            return unit.away == "left"
        case road.Fighter():
            return unit.fled or unit.away == "left"
    return False


def takes_part(unit: Unit) -> bool:
    if isinstance(unit, road.Fighter | Rig):
        return not unit.absent
    return not (isinstance(unit, classic.Fighter) and unit.away == "absent")


def is_in_play(unit: Unit) -> bool:
    """On the table, or still to come."""
    return takes_part(unit) and not is_destroyed(unit) and not has_left(unit)


def could_leave(battle: Battle, unit: Unit) -> bool:
    if isinstance(unit, Tank):
        to_come = any(entry.id == unit.id and not entry.at for entry in Plot.of(battle).script.vehicles)
        return is_in_play(unit) and unit.immobilised != "damage" and (unit.on_table or to_come)
    return is_in_play(unit)


def standing(battle: Battle) -> list[Person]:
    """Those of any side who can hold ground: on the table or in a vehicle, and neither down nor broken."""
    here = (each for each in people(battle) if each.side and (each.on_table or _is_inside_a_tank(each)))
    return [each for each in here if not each.casualty and not each.broken]


def _is_inside_a_tank(person: Person) -> bool:
    return isinstance(person, classic.Fighter) and bool(person.aboard) and not person.away


def set_free(battle: Battle, unit: str) -> list[Change]:
    """Of a captive who is still bound as the battle ends."""
    captive = battle.unit(unit) if unit else None
    if isinstance(captive, road.Fighter) and captive.away == "bound":
        return [change(captive, away="left")]
    return [change(captive, away="left")] if isinstance(captive, classic.Fighter) and captive.away == "absent" else []
