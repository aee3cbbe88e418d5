"""The seats of any classic vehicle."""

from game.core.events import Change, change
from game.core.views import Berth
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import Vehicle


def seated(vehicle: Vehicle, fighter: Fighter, seat: str) -> Change:
    pos, seen = (vehicle.pos, False) if vehicle.enclosed else (vehicle.seat_pos(seat), vehicle.on_table)
    return change(fighter, aboard=vehicle.id, seat=seat, pos=pos, facing=vehicle.facing, on_table=seen, hidden=False)


def free_seats(battle: ClassicBattle, vehicle: Vehicle) -> list[str]:
    taken = {fighter.seat for fighter in battle.crew(vehicle)}
    return [seat for seat in vehicle.seats if seat not in taken]


def seat_action(seat: str) -> str:
    return f"seat:{seat}"


def berths(battle: ClassicBattle, vehicle: Vehicle, asked_by: str = "") -> tuple[Berth, ...]:
    """For its card. `asked_by` is the action that changes seats, if it has one."""
    sitters = {fighter.seat: fighter.id for fighter in battle.crew(vehicle)}
    return tuple(
        Berth(vehicle.seat_name(seat), at, sitters.get(seat, ""), asked_by and seat_action(seat), asked_by)
        for seat, at in vehicle.seats.items()
    )
