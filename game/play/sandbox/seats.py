"""Seating a classic fighter in a tank, on a bike or in a boat."""

from game.core.errors import IllegalOrder
from game.core.events import change
from game.play.sandbox.draft import Draft
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes import seats as saddles
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.tanks import seating
from game.rules.classic.vehicles.tanks.state import Tank

USUAL_SHELLS = 7  # the likeliest 2D6


def seats_for(battle: ClassicBattle, fighter: Fighter, unit: str) -> dict[str, str]:
    """The names of the free seats, by id, with the driver's first. Raises IllegalOrder if he can have none."""
    vehicle = battle.unit(unit)
    if isinstance(vehicle, Tank) and vehicle.intact:
        seats = {seat.id: seat.name for seat in sorted(vehicle.design.seats, key=lambda seat: seat.role != "driver")}
    elif (isinstance(vehicle, Bike) and vehicle.running) or (isinstance(vehicle, Boat) and vehicle.on_table):
        seats = {seat: seat.replace("-", " ").capitalize() for seat in vehicle.seats}
    else:
        raise IllegalOrder(f"Nobody can get aboard {vehicle.name}.")
    aboard = battle.occupants(vehicle)
    if fighter.wild or any(each.side != fighter.side for each in aboard):
        raise IllegalOrder(f"{vehicle.name} has room for only one side.")
    taken = {each.seat for each in aboard}
    if free := {seat: name for seat, name in seats.items() if seat not in taken}:
        return free
    raise IllegalOrder(f"{vehicle.name} is full.")


def seat(draft: Draft[ClassicBattle], fighter: Fighter, unit: str, place: str) -> None:
    vehicle = draft.battle.unit(unit)
    if isinstance(vehicle, Tank):
        draft.do(*seating.seated(vehicle, fighter, vehicle.design.seat(place)))
        draft.do(change(fighter, new_seat=False), change(vehicle, new_driver=False))
        load(draft, vehicle)
    elif isinstance(vehicle, Bike):
        draft.do(saddles.seated(vehicle, fighter, place))
    elif isinstance(vehicle, Boat):
        pos = vehicle.seat_pos(place)
        draft.do(change(fighter, aboard=unit, seat=place, pos=pos, on_table=True, hidden=False))


def load(draft: Draft[ClassicBattle], tank: Tank) -> None:
    """The rules count its shells when it is first boarded, but an edit rolls no dice."""
    if tank.shells is None:
        draft.do(change(tank, shells=tuple((gun.id, USUAL_SHELLS) for gun in tank.design.guns if gun.uses_shells)))
        if tank.shells:
            draft.notes.append(f"Shells that were not yet counted are {USUAL_SHELLS} a gun.")
