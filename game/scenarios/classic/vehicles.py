"""A script's tanks, bikes and boats: where they stand, and who starts in them."""

from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Change, Event, change
from game.core.space import flat_distance
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles import seats
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.tanks import seating
from game.rules.classic.vehicles.tanks.records import MOST_SHELLS
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.classic.forces import RULE
from game.scenarios.classic.spare_vehicles import Spare, fitted_in, spares
from game.scenarios.plot import units
from game.scenarios.plot.areas import located
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Names, VehicleEntry
from game.table.motion import Pose, Thing, overlapping
from game.table.terrain import BASE_RADIUS, Zone
from game.table.zones import centre, inward

_FLAT_OUT = 6.0  # of a tank that is given more than its design's speed


def park_vehicles(battle: ClassicBattle) -> None:
    plot = Plot.of(battle)
    for entry in plot.script.vehicles:
        vehicle = _crews_own(battle, entry) or fitted_in(battle, spares()[entry.design], _side_of(battle, entry))
        vehicle.id, vehicle.name = entry.id, entry.name or vehicle.name
        battle.vehicles[entry.id] = vehicle
        if isinstance(vehicle, Tank) and int(entry.speed):
            flat_out = _FLAT_OUT if int(entry.speed) > vehicle.design.speed else 0.0
            vehicle.design = replace(
                vehicle.design, speed=float(entry.speed), flat_out=vehicle.design.flat_out or flat_out
            )
        if isinstance(vehicle, Tank):
            vehicle.owner = units.owner(battle, vehicle)
            _wear(vehicle, entry)
            if entry.driving_penalty is not None:
                vehicle.design = replace(vehicle.design, learning=int(entry.driving_penalty))
            if entry.gunnery_penalty is not None:
                vehicle.design = replace(vehicle.design, loading=int(entry.gunnery_penalty))
        if entry.at:
            bay = located(battle.table, plot.script, entry.at)
            vehicle.pos, vehicle.on_table = bay.pos, True
            vehicle.facing = bay.facing if entry.facing is None else entry.facing % 360
        if isinstance(vehicle, Tank) and vehicle.on_table:
            battle.rearrangement = battle.rearrangement.with_piece(vehicle.hull_piece(vehicle.pose))
        if isinstance(vehicle, Bike) and (riders := crew_of(battle, vehicle)):
            vehicle.owner, vehicle.house = riders[0].id, riders[0].house
    for objective in (each for each in plot.script.objectives if each.kind == "destroy"):
        for tank in (unit for unit in units.members(battle, objective.what) if isinstance(unit, Tank)):
            tank.hunted_by = (*tank.hunted_by, objective.side)


def _crews_own(battle: ClassicBattle, entry: VehicleEntry) -> Bike | None:
    """A bike of that type which one of its crew has brought, with nobody on it yet."""
    spare, listed = spares()[entry.design], [each.id for each in Plot.of(battle).script.vehicles]
    crew = [each.id for each in units.members(battle, entry.crew)] if entry.crew and isinstance(spare, Bike) else []
    for bike in battle.bikes.values():
        if bike.owner in crew and bike.id not in listed and isinstance(spare, Bike) and bike.machine == spare.machine:
            for fighter in (each for each in battle.fighters.values() if each.aboard == bike.id):
                fighter.aboard = fighter.seat = ""
            del battle.vehicles[bike.id]
            return bike
    return None


def _wear(tank: Tank, entry: VehicleEntry) -> None:
    """Raises BadInput for damage or shells that its design could not have."""
    guns, left = {gun.id: gun for gun in tank.design.guns}, int(entry.hull_points) or tank.design.hull_points
    place = f"vehicle {entry.id}"
    if not 0 < left <= tank.design.hull_points:
        raise BadInput(f"{place}: hull_points must be from 1 to {tank.design.hull_points}.")
    if stray := next((id for id in (*entry.shells, *entry.destroyed_guns, *entry.empty_guns) if id not in guns), None):
        raise BadInput(f'{place}: it has no gun "{stray}". Its guns are {", ".join(guns)}.')
    for gun, shells in entry.shells.items():
        if not guns[gun].uses_shells:
            raise BadInput(f'{place}: "{gun}" has no store of shells.')
        if not 0 <= shells <= MOST_SHELLS:
            raise BadInput(f'{place}: "{gun}" may have from 0 to {MOST_SHELLS} shells.')
    tank.hull_lost, tank.shells = tank.design.hull_points - left, tuple(entry.shells.items()) or None
    tank.destroyed, tank.spent = entry.destroyed_guns, entry.empty_guns


def _side_of(battle: ClassicBattle, entry: VehicleEntry) -> str:
    """A bike or a boat that is given to nobody is the first side's."""
    crew = units.members(battle, entry.crew) if entry.crew else []
    return entry.side or (crew[0].side if crew else battle.sides[0].id)


def crew_of(battle: ClassicBattle, vehicle: Spare) -> list[Fighter]:
    """Those whom the script gives it, whether or not they are aboard."""
    crews = (entry.crew for entry in Plot.of(battle).script.vehicles if entry.id == vehicle.id and entry.crew)
    return [unit for crew in crews for unit in units.members(battle, crew) if isinstance(unit, Fighter)]


def to_come_with(battle: ClassicBattle, fighter: Fighter) -> list[Tank]:
    """The tanks that are off the table, and wait for his group to bring them on."""
    waiting = (tank for tank in battle.tanks.values() if not tank.on_table and not tank.fate)
    return [tank for tank in waiting if any(each is fighter for each in crew_of(battle, tank))]


def man_the_vehicles(battle: ClassicBattle) -> Steps[None]:
    """Each crew is shared among those of its vehicles that stand on the table, and its bikes wherever they are."""
    listed = Plot.of(battle).script.vehicles
    for crew in dict.fromkeys(entry.crew for entry in listed if entry.crew):
        theirs = (battle.vehicles[entry.id] for entry in listed if entry.crew == crew)
        yield from seat(battle, crew, tuple(each.id for each in theirs if each.on_table or isinstance(each, Bike)))


def seat(battle: ClassicBattle, who: Names, where: Names) -> Steps[None]:
    """Bikers who have yet to come on leave their bikes behind for a place in a tank."""
    vehicles = [each for each in units.members(battle, where) if isinstance(each, Tank | Bike | Boat)]
    in_tanks = all(isinstance(each, Tank) for each in vehicles)
    party = (each for each in units.members(battle, who) if isinstance(each, Fighter))
    free = (each for each in party if not each.aboard or (in_tanks and each.away == "ready"))
    crew = [each for each in free if each.away in ("", "ready") and not each.casualty and not each.foes]
    yield from seat_all(battle, crew, [each for each in vehicles if units.is_in_play(each)])


def seat_all(battle: ClassicBattle, crew: Sequence[Fighter], vehicles: Sequence[Spare]) -> Steps[None]:
    """The first vehicle is crewed first, then every driver's seat, with the leaders driving."""
    places = [(each, seat) for each in vehicles for seat in each.seats if not battle.in_seat(each, seat)]
    places.sort(key=lambda place: (place[0] is not vehicles[0], not _drives(*place), _rides_along(*place)))
    if len(crew) < len(vehicles[0].seats if vehicles else ()) + len(vehicles):  # too few for that: drivers come first
        places.sort(key=lambda place: not _drives(*place))
    leaders, others = [f for f in crew if f.role == "leader"], [f for f in crew if f.role != "leader"]
    for vehicle, place in places[: len(crew)]:
        fighter = (leaders if leaders and (_drives(vehicle, place) or not others) else others).pop(0)
        yield Event(RULE, "", changes=tuple(_seated(vehicle, fighter, place)))
    for tank in (each for each in vehicles if isinstance(each, Tank) and battle.occupants(each)):
        yield from seating.count_shells(tank)


def _drives(vehicle: Spare, seat: str) -> bool:
    return (
        vehicle.design.seat(seat).role == "driver" if isinstance(vehicle, Tank) else seat == next(iter(vehicle.seats))
    )


def _rides_along(vehicle: Spare, seat: str) -> bool:
    return isinstance(vehicle, Tank) and vehicle.design.seat(seat).role == "passenger"


def _seated(vehicle: Spare, fighter: Fighter, seat: str) -> Iterator[Change]:
    if isinstance(vehicle, Tank):
        yield from seating.seated(vehicle, fighter, vehicle.design.seat(seat))
        yield change(vehicle, new_driver=False)
    elif vehicle.on_table:
        yield seats.seated(vehicle, fighter, seat)
        yield change(fighter, on_table=True, away="")
    else:
        yield change(fighter, aboard=vehicle.id, seat=seat)


def in_the_way(battle: ClassicBattle) -> list[Thing]:
    """Of a tank that is to be set down."""
    things = [Thing("piece", piece.outline) for piece in battle.terrain.pieces if piece.kind != "difficult"]
    things += [Thing(fighter.id, centre=fighter.pos[:2], radius=BASE_RADIUS) for fighter in battle.present()]
    return things + [Thing(bike.id, bike.outline) for bike in battle.bikes.values() if bike.on_table]


def set_down(battle: ClassicBattle, tank: Tank, pose: Pose) -> Event:
    placed = change(tank, on_table=True, pos=(pose.x, pose.y, 0.0), facing=pose.facing)
    return Event(RULE, "", changes=(placed, battle.parked(tank, pose)))


def free_pose(battle: ClassicBattle, tank: Tank, zone: Zone) -> Pose | None:
    """Near the zone's middle, facing the table's."""
    area, things = shapely.Polygon(zone.outline) & shapely.box(0, 0, *battle.table.size), in_the_way(battle)
    left, top, right, bottom = map(round, area.bounds)
    ahead = round(inward(battle.table, zone) / 90) * 90.0
    spots = sorted(
        ((float(x), float(y)) for x in range(left, right + 1) for y in range(top, bottom + 1)),
        key=lambda spot: flat_distance(spot, centre(zone)),
    )
    poses = (Pose(x, y, facing % 360) for facing in (ahead, ahead + 90) for x, y in spots)
    inside = (pose for pose in poses if area.contains(shapely.Polygon(tank.hull.at(pose))))
    return next((pose for pose in inside if not overlapping(tank.hull, pose, things)), None)


def bring_their_tanks(battle: ClassicBattle, fighters: Sequence[Fighter], zone: Zone) -> Steps[None]:
    """Of a group that is about to be set down in a zone."""
    tanks = list({tank.id: tank for fighter in fighters for tank in to_come_with(battle, fighter)}.values())
    for tank in tanks:
        if pose := free_pose(battle, tank, zone):
            yield set_down(battle, tank, pose)
        else:
            yield Event(RULE, f"There is no room for {tank.name}, so its crew go on foot.", tone="warning")
    for crew in {tuple(each.id for each in crew_of(battle, tank)): None for tank in tanks if tank.on_table}:
        theirs = [tank for tank in tanks if tank.on_table and crew[0] in (each.id for each in crew_of(battle, tank))]
        yield from seat_all(battle, [each for each in fighters if each.id in crew and not each.aboard], theirs)
