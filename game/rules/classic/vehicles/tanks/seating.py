"""Taking a seat in a tank, and changing it."""

from collections.abc import Iterator

from game.core.events import Change, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Choice, Option, pick
from game.core.steps import Steps, roll
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.seats import seat_action
from game.rules.classic.vehicles.tanks.designs import Seat
from game.rules.classic.vehicles.tanks.state import Tank

RULE = "tank.change-seat"
DRIVER_STAYS = "The tank has had its move, so the driver's seat cannot change hands."
_USES = {
    "driver": "Starts and drives. The tank cannot move in a turn when this seat changes hands.",
    "cupola": "+1 on the driver's tests.",
    "passenger": "May shoot from the top hatch.",
}


def seat_barred(battle: ClassicBattle, tank: Tank, seat: Seat, mover: Fighter) -> str:
    """Someone already inside may swap with a friend who is standing, or haul aside one who is down."""
    sitter = battle.in_seat(tank, seat.id)
    if sitter and (mover.aboard != tank.id or sitter.status == "pinned" or sitter.busy):
        return f"{sitter.name} is in it."
    if tank.has_moved and "driver" in (seat.id, mover.seat):
        return DRIVER_STAYS
    return ""


def open_seats(battle: ClassicBattle, tank: Tank, mover: Fighter) -> list[Seat]:
    return [s for s in tank.design.seats if s.id != mover.seat and not seat_barred(battle, tank, s, mover)]


class _TakeSeat(Choice):
    def __init__(self, seat: Seat, sitter: Fighter | None, listed: bool) -> None:
        use = _USES.get(seat.role) or f"Fires the {' or the '.join(gun.name.lower() for gun in seat.guns)}."
        shows = Preview(title=seat.name, facts=(use,), notes=(f"Changes places with {sitter.name}.",) if sitter else ())
        super().__init__(seat_action(seat.id), seat.name, RULE, icon="seat", shows=shows)
        self.listed = listed


def best_seat(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Seat:
    """Of those that are open: the driver's, then the strongest gun that works, then the cupola, then the rest."""

    def worth(seat: Seat) -> tuple[object, ...]:
        guns = [gun.strength for gun in seat.guns if gun.id not in (*tank.destroyed, *tank.spent)]
        empty = battle.in_seat(tank, seat.id) is None
        return (empty, seat.role == "driver", max(guns, default=0), seat.role == "cupola", seat.role == "passenger")

    return max(open_seats(battle, tank, fighter), key=worth)


def choose_seat(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Steps[Seat]:
    seats = sorted(open_seats(battle, tank, fighter), key=lambda seat: battle.in_seat(tank, seat.id) is not None)
    if len(seats) == 1 or (not fighter.aboard and all(seat.role == "passenger" for seat in seats)):
        return seats[0]
    bench = next((seat for seat in seats if seat.role == "passenger"), None)
    ways: dict[Choice, Seat] = {
        _TakeSeat(s, battle.in_seat(tank, s.id), s.role != "passenger" or s is bench): s for s in seats
    }
    prompt, best = f"Which seat in {tank.name} does {fighter.name} take?", best_seat(battle, tank, fighter)
    return (yield from pick(fighter, "seat", prompt, ways, best, tank.id, routine=not fighter.aboard))


def seated(tank: Tank, fighter: Fighter, seat: Seat) -> Iterator[Change]:
    yield change(
        fighter, aboard=tank.id, seat=seat.id, new_seat=True, pos=tank.pos, on_table=False, hidden=False, away=""
    )
    if "driver" in (seat.id, fighter.seat):
        yield change(tank, new_driver=True)


def count_shells(tank: Tank) -> Steps[None]:
    """When it is first boarded: those that are not known already."""
    if tank.shells is None:
        yield Event("tank.shells", "", changes=(change(tank, shells=()),))
    for gun in tank.design.guns:
        if gun.uses_shells and gun.id not in dict(tank.shells or ()):
            faces = yield from roll(2)
            changes = (change(tank, shells=(*(tank.shells or ()), (gun.id, sum(faces)))),)
            text = f"{tank.name}'s {gun.name.lower()} has {sum(faces)} shots."
            yield Event("tank.shells", text, target=tank.id, changes=changes, roll="Shells", dice=faces)


class ChangeSeat(Option):
    action, label, rule, icon, free = "change-seat", "Change seat", RULE, "seat", True
    adjusts = True
    hint = "Or click a seat on the card."

    def __init__(self, battle: ClassicBattle, tank: Tank, fighter: Fighter) -> None:
        self.unit, self._battle, self._tank, self._fighter = fighter.id, battle, tank, fighter

    def why_barred(self) -> str:
        if reason := unable(self._fighter):
            return reason
        return "" if open_seats(self._battle, self._tank, self._fighter) else "No seat can be taken now."

    def perform(self, order: Order) -> Steps[None]:
        battle, tank, fighter = self._battle, self._tank, self._fighter
        seat = yield from choose_seat(battle, tank, fighter)
        sitter = battle.in_seat(tank, seat.id)
        swap = seated(tank, sitter, tank.design.seat(fighter.seat)) if sitter else ()
        partner = f", changing with {sitter.name}" if sitter else ""
        text = f"{fighter.name} takes a new seat: {seat.name.lower()}{partner}."
        yield Event(RULE, text, fighter.id, tank.id, (*seated(tank, fighter, seat), *swap))
