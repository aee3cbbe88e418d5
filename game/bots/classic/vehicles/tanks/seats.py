"""Who sits where in a tank."""

from collections.abc import Iterator

from game.bots import aims
from game.bots.classic.vehicles.tanks.gunnery import best_gun_gain, is_loaded
from game.bots.classic.vehicles.tanks.stakes import Tanks, is_crippled
from game.bots.search import Candidate
from game.core.orders import Order
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.seats import seat_action
from game.rules.classic.vehicles.tanks.designs import Seat
from game.rules.classic.vehicles.tanks.seating import ChangeSeat, seat_barred
from game.rules.classic.vehicles.tanks.state import Tank

# What each seat is needed, in inches that a man would go for it. A gun's is its Strength.
DRIVER, CUPOLA, BENCH = 60.0, 40.0, 1.0  # the first two, of a tank that has somewhere to go
_SECOND_MAN = 0.25  # less than the best gun: the driver of one that has only to fight


def seat_needs(tanks: Tanks, tank: Tank) -> dict[str, float]:
    """By seat. Only an untrained driver gains by a man in the cupola."""
    guns = {seat.id: _gun_need(tank, seat) for seat in tank.design.seats if seat.role == "gunner"}
    needs, crew = {"passenger": BENCH}, tanks.crews[tank.id]
    if not is_crippled(tank):
        tests = not all(map(tanks.battle.is_trained, crew)) or tanks.side not in tanks.battle.trained
        if tanks.is_prize(tank) or (crew and any(tanks.errand(tank) or ())):
            needs |= {"driver": DRIVER, "cupola": CUPOLA * tests}
        else:
            needs |= {"driver": max(BENCH * 2, max(guns.values(), default=0.0) - _SECOND_MAN), "cupola": BENCH * tests}
    return {seat.id: guns.get(seat.id, needs.get(seat.role, 0.0)) for seat in tank.design.seats}


def _gun_need(tank: Tank, seat: Seat) -> float:
    return max((gun.strength + seat.is_turret for gun in seat.guns if is_loaded(tank, gun)), default=0.0)


def reseat(tanks: Tanks) -> Iterator[Candidate]:
    for tank in tanks.ours:
        if change := _change(tanks, tank):
            yield Candidate(1.0, Order(ChangeSeat.action, change[0].id))


def pick_seat(tanks: Tanks) -> Iterator[Candidate]:
    """The question does not say who asks, but it is the seat that called for a change, or else the best one free."""
    if tank := tanks.battle.tanks.get(tanks.question.subject):
        change, needs = _change(tanks, tank), seat_needs(tanks, tank)
        for seat in tank.design.seats:
            gain = 2 * DRIVER if change and change[1] is seat else 1 + needs[seat.id] * _is_vacant(tanks, tank, seat)
            yield Candidate(gain + _is_vacant(tanks, tank, seat), Order(seat_action(seat.id)))


def _is_vacant(tanks: Tanks, tank: Tank, seat: Seat) -> bool:
    return all(each.seat != seat.id or each.casualty for each in tanks.crews[tank.id])


def _change(tanks: Tanks, tank: Tank) -> tuple[Fighter, Seat] | None:
    """Nobody changes twice in a turn, so it always comes to an end."""
    battle, crew = tanks.battle, tanks.crews[tank.id]
    if not (movers := [fighter for fighter in crew if not fighter.new_seat and not unable(fighter)]):
        return None
    needs = seat_needs(tanks, tank)
    if sum(not each.casualty for each in crew) == 1 and needs["driver"] and not best_gun_gain(tanks, tank):
        needs["driver"] = DRIVER if tanks.prey or not any(map(tanks.is_coveted, tanks.all)) else needs["driver"]
    for seat in sorted(tank.design.seats, key=lambda seat: -needs[seat.id]):
        able = [fighter for fighter in movers if needs[fighter.seat] < needs[seat.id]]
        drives = needs[seat.id] == DRIVER
        if not able or not (drives or _is_vacant(tanks, tank, seat)):
            continue
        mover = min(able, key=lambda each: (-each.profile.ld * drives, needs[each.seat]))
        wanted = _is_vacant(tanks, tank, seat) or _should_take_over(tanks, tank, mover)
        if wanted and not seat_barred(battle, tank, seat, mover):
            return mover, seat
    return None


def _should_take_over(tanks: Tanks, tank: Tank, mover: Fighter) -> bool:
    """A better driver does so only while it costs no time."""
    driver = next(each for each in tanks.crews[tank.id] if each.seat == "driver")
    is_better = not tanks.battle.is_trained(driver) and mover.profile.ld > driver.profile.ld
    return is_better and (tank.new_driver or aims.is_sneaking(tanks.battle, mover.side))
