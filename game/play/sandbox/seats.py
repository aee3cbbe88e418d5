"""The seats that a sandbox offers a classic fighter, and the shells of a tank that he is put in."""

from game.core.errors import IllegalOrder
from game.core.events import change
from game.play.sandbox.draft import Draft
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.seats import free_seats
from game.rules.classic.vehicles.state import Vehicle
from game.rules.classic.vehicles.tanks.state import Tank

USUAL_SHELLS = 7  # the likeliest 2D6


def seats_for(battle: ClassicBattle, fighter: Fighter, unit: str) -> dict[str, str]:
    """The names of the free seats, by id, with the driver's first. Raises IllegalOrder if he can have none."""
    vehicle = battle.unit(unit)
    usable = vehicle.intact if isinstance(vehicle, Tank) else not isinstance(vehicle, Bike) or vehicle.running
    if not (isinstance(vehicle, Vehicle) and vehicle.on_table and usable):
        raise IllegalOrder(f"Nobody can get aboard {vehicle.name}.")
    if fighter.wild or battle.crew_side(vehicle) not in ("", fighter.side):
        raise IllegalOrder(f"{vehicle.name} has room for only one side.")
    if free := sorted(free_seats(battle, vehicle), key=lambda seat: seat != "driver"):
        return {seat: vehicle.seat_name(seat) for seat in free}
    raise IllegalOrder(f"{vehicle.name} is full.")


def load(draft: Draft[ClassicBattle], tank: Tank) -> None:
    """The rules count its shells when it is first boarded, but an edit rolls no dice."""
    if tank.shells is None:
        draft.do(change(tank, shells=tuple((gun.id, USUAL_SHELLS) for gun in tank.design.guns if gun.uses_shells)))
        if tank.shells:
            draft.notes.append(f"Shells that were not yet counted are {USUAL_SHELLS} a gun.")
