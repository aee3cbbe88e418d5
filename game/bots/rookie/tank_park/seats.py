"""Who sits where."""

from game.bots.built_in_scenarios import CULT
from game.bots.rookie.tank_park.prizes import crewed_by, is_crippled
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.seats import seat_action
from game.rules.classic.vehicles.tanks.designs import Seat
from game.rules.classic.vehicles.tanks.seating import ChangeSeat, seat_barred
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.alarm import Sentries

# Seats in order of need. A gun seat ranks by its strongest gun, which is never above 10.
CULT_DRIVER = 30.0
CULT_CUPOLA = 20.0
GARRISON_DRIVER = 7.5  # only ordnance does more than heading the thieves off
BENCH = 1.0
_ALL_ROUND = 1.0


def seat_need(tank: Tank, seat: Seat, side: str) -> float:
    if seat.role == "passenger":
        return BENCH
    if seat.role == "gunner":
        loaded = (gun for gun in seat.guns if not gun.uses_shells or tank.shells is None or tank.shells_for(gun))
        working = [gun.strength for gun in loaded if gun.id not in (*tank.destroyed, *tank.spent)]
        return max(working) + _ALL_ROUND * seat.is_turret if working else 0.0
    if is_crippled(tank):
        return 0.0
    if seat.role == "driver":
        return CULT_DRIVER if side == CULT else GARRISON_DRIVER
    return CULT_CUPOLA if side == CULT else 0.0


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
    best = max(offered, key=lambda seat: (_is_vacant(battle, tank, seat), seat_need(tank, seat, side)))
    return Order(seat_action(best.id))


def _is_vacant(battle: ClassicBattle, tank: Tank, seat: Seat) -> bool:
    sitter = battle.in_seat(tank, seat.id)
    return sitter is None or sitter.casualty


def _reseating(battle: ClassicBattle, tank: Tank, side: str) -> tuple[Fighter, Seat] | None:
    """Nobody changes twice in a turn, so it always comes to an end."""
    movers = [fighter for fighter in battle.occupants(tank) if not fighter.new_seat and not unable(fighter)]
    if not movers:
        return None
    needs = {seat.id: seat_need(tank, seat, side) for seat in tank.design.seats}
    for seat in sorted(tank.design.seats, key=lambda seat: -needs[seat.id]):
        able = [f for f in movers if needs[f.seat] < needs[seat.id] and not seat_barred(battle, tank, seat, f)]
        if not able:
            continue
        drives = needs[seat.id] == CULT_DRIVER
        mover = min(able, key=lambda f: (-f.profile.ld if drives else 0, needs[f.seat]))
        if _is_vacant(battle, tank, seat) or (drives and _should_take_over(battle, tank, mover)):
            return mover, seat
    return None


def _should_take_over(battle: ClassicBattle, tank: Tank, mover: Fighter) -> bool:
    """A better driver does so only while it costs no time."""
    driver = battle.in_seat(tank, "driver")
    is_better = driver is not None and mover.profile.ld > driver.profile.ld
    return is_better and (tank.new_driver or not Sentries.of(battle).alarmed)
