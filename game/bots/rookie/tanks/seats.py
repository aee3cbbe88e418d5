"""Who sits where."""

from game.bots import aims
from game.bots.rookie.tanks.prizes import crewed_by, is_crippled
from game.bots.rookie.tanks.stations import destination, has_a_shot, is_loaded
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.seats import seat_action
from game.rules.classic.vehicles.tanks.designs import Seat
from game.rules.classic.vehicles.tanks.seating import ChangeSeat, seat_barred
from game.rules.classic.vehicles.tanks.state import Tank

# Seats in order of need. A gun seat ranks by its strongest gun, which is never above 10.
GETAWAY_DRIVER = 30.0
GETAWAY_CUPOLA = 20.0
BENCH = 1.0
_PURSUIT_DRIVER = 7.5  # only ordnance does more than heading a thief off
_SPARE_CUPOLA = 2.0
_ALL_ROUND = 1.0
_JUST_BEHIND = 0.25


def seat_needs(battle: ClassicBattle, tank: Tank, side: str) -> dict[str, float]:
    """By seat. Only untrained drivers gain by a man in the cupola."""
    guns = {seat.id: _gun_need(tank, seat) for seat in tank.design.seats if seat.role == "gunner"}
    needs = {"passenger": BENCH, "driver": 0.0, "cupola": 0.0}
    if not is_crippled(tank):
        driver = battle.in_seat(tank, "driver")
        tests = not battle.is_trained(driver) if driver and driver.side == side else side not in battle.trained
        if _is_going_somewhere(battle, tank, side):
            needs |= {"driver": GETAWAY_DRIVER, "cupola": GETAWAY_CUPOLA * tests}
        else:
            needs |= {"driver": _fighting_driver(battle, tank, side, max(guns.values(), default=0.0))}
            needs |= {"cupola": _SPARE_CUPOLA * tests}
    return {seat.id: guns.get(seat.id, needs.get(seat.role, 0.0)) for seat in tank.design.seats}


def _gun_need(tank: Tank, seat: Seat) -> float:
    working = [gun.strength for gun in seat.guns if is_loaded(tank, gun)]
    return max(working) + _ALL_ROUND * seat.is_turret if working else 0.0


def _is_going_somewhere(battle: ClassicBattle, tank: Tank, side: str) -> bool:
    if aims.to_take(battle, side, tank):
        return True
    return battle.crew_side(tank) == side and bool(aims.ways_off(battle, tank) or destination(battle, tank))


def _fighting_driver(battle: ClassicBattle, tank: Tank, side: str, best_gun: float) -> float:
    """A man alone in it drives until there is something to shoot at."""
    if any(aims.takes_tanks(battle, each.id) for each in battle.sides if each.id != side):
        return _PURSUIT_DRIVER
    alone = sum(not fighter.casualty for fighter in battle.occupants(tank)) == 1
    if not best_gun or (alone and not has_a_shot(battle, tank, manned=False)):
        return max(_PURSUIT_DRIVER, best_gun + _JUST_BEHIND)
    return best_gun - _JUST_BEHIND


def next_seat_change(battle: ClassicBattle, question: Question) -> Order | None:
    changes = (_reseating(battle, tank, question.side) for tank in crewed_by(battle, question.side))
    return question.first_legal(Order(ChangeSeat.action, mover.id) for mover, _ in filter(None, changes))


def pick_seat(battle: ClassicBattle, question: Question) -> Order | None:
    """The question does not say who asks, but it is the seat that called for a change, or else the best one free."""
    tank, side = battle.tanks.get(question.subject), question.side
    if tank is None:
        return None
    offered = [seat for seat in tank.design.seats if question.option(seat_action(seat.id))]
    if (change := _reseating(battle, tank, side)) and change[1] in offered:
        return Order(seat_action(change[1].id))
    needs = seat_needs(battle, tank, side)
    best = max(offered, key=lambda seat: (_is_vacant(battle, tank, seat), needs[seat.id]))
    return Order(seat_action(best.id))


def _is_vacant(battle: ClassicBattle, tank: Tank, seat: Seat) -> bool:
    sitter = battle.in_seat(tank, seat.id)
    return sitter is None or sitter.casualty


def _reseating(battle: ClassicBattle, tank: Tank, side: str) -> tuple[Fighter, Seat] | None:
    """Nobody changes twice in a turn, so it always comes to an end."""
    movers = [fighter for fighter in battle.occupants(tank) if not fighter.new_seat and not unable(fighter)]
    if not movers:
        return None
    needs = seat_needs(battle, tank, side)
    for seat in sorted(tank.design.seats, key=lambda seat: -needs[seat.id]):
        able = [f for f in movers if needs[f.seat] < needs[seat.id] and not seat_barred(battle, tank, seat, f)]
        if not able:
            continue
        drives = needs[seat.id] == GETAWAY_DRIVER
        mover = min(able, key=lambda f: (-f.profile.ld if drives else 0, needs[f.seat]))
        if _is_vacant(battle, tank, seat) or (drives and _should_take_over(battle, tank, mover)):
            return mover, seat
    return None


def _should_take_over(battle: ClassicBattle, tank: Tank, mover: Fighter) -> bool:
    """A better driver does so only while it costs no time."""
    driver = battle.in_seat(tank, "driver")
    is_better = driver is not None and not battle.is_trained(driver) and mover.profile.ld > driver.profile.ld
    return is_better and (tank.new_driver or aims.is_sneaking(battle, mover.side))
