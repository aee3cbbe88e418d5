"""The garrison shares its grenades among the tanks, each trooper going where he most lowers the chance of a theft."""

import math

from game.bots.rookie.missions.tasks import to_the_edge
from game.bots.rookie.tanks.charging import at_a_fighter, at_a_tank, chargers
from game.bots.rookie.tanks.marching import in_turn, intercept, order_for
from game.bots.rookie.tanks.postings import postings
from game.bots.rookie.tanks.prizes import can_harm, prey
from game.bots.rookie.tanks.striding import stride
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.movement.moving import Move
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.movement.control import control_check
from game.rules.classic.vehicles.tanks.state import Tank

_TURNS_FORESEEN = 8
_LEARNS = 0.14  # what each attempt adds to a driver's chance
_ATTACKS_A_TURN = 1.6
_MOVING = 0.55  # of that: it is harder to hit, and to stay on
_STILL_FIGHTING = 0.85  # from one turn to the next
_A_SUPER_HEAVY = 1.5  # times another tank
_A_LUCKY_HIT = 1.5  # an ordinary tank is often stopped before its last hull point
_WINDING = 1.15  # how much longer a way is than a straight line


def next_charge(battle: ClassicBattle, question: Question) -> Order | None:
    if not (able := chargers(battle, question.side)):
        return None
    targets = quarries(battle)
    order = next(filter(None, (at_a_tank(battle, question, f, [targets[f.id]]) for f in able if f.id in targets)), None)
    return order or at_a_fighter(battle, question, [fighter for fighter in able if fighter.id not in targets])


def next_on_foot(battle: ClassicBattle, question: Question) -> Order | None:
    posted, targets = postings(battle, question.side), quarries(battle)
    for fighter in in_turn(battle, question):
        tank = targets.get(fighter.id)
        if tank and fighter.id not in posted and (move := question.open_option(Move, fighter.id)):
            order = stride(battle, move, intercept(battle, tank, fighter))
        else:
            order = order_for(battle, question, fighter, posted.get(fighter.id))
        if order:
            return order
    return None


def quarries(battle: ClassicBattle) -> dict[str, Tank]:
    """By trooper. The most useful pairing is settled first, and each lessens what another could add."""
    tanks = prey(battle, battle.active)
    troopers = [
        f for f in battle.present(battle.active) if f.steady and not f.foes and (not f.aboard or f.seat == ON_TOP)
    ]
    escapes = {tank.id: _escape(battle, tank) for tank in tanks}
    shares = {(f.id, tank.id): _share(battle, f, tank, escapes[tank.id]) for f in troopers for tank in tanks}
    left = {tank.id: _A_SUPER_HEAVY if tank.has("super-heavy") else 1.0 for tank in tanks}
    chosen: dict[str, Tank] = {}
    while shares := {pair: share for pair, share in shares.items() if pair[0] not in chosen and share > 0}:
        unit, tank = max(shares, key=lambda pair: round(shares[pair] * left[pair[1]], 6))
        chosen[unit] = battle.tanks[tank]
        # Only many grenades stop a super-heavy, so there each makes the next no less useful.
        left[tank] *= 1.0 if chosen[unit].has("super-heavy") else math.exp(-shares[unit, tank])
    return chosen


def _escape(battle: ClassicBattle, tank: Tank) -> list[tuple[float, float]]:
    """For this turn and the next few: the chance that it has not yet moved, and how far it has gone if it has."""
    check = control_check(battle, tank) if battle.in_seat(tank, "driver") else None
    passes = 1 / 6 if tank.immobilised else float(check.chance) if check else 0.0
    parked, gone, found = float(not tank.running or bool(tank.immobilised)), 0.0, []
    for _ in range(_TURNS_FORESEEN):
        found.append((parked, gone))
        parked *= 1 - passes
        gone += (1 - parked) * (tank.design.speed + tank.design.flat_out) * max(0.5, passes)
        passes = passes if tank.immobilised else min(0.75, passes + _LEARNS)
    return found


def _share(battle: ClassicBattle, trooper: Fighter, tank: Tank, escape: list[tuple[float, float]]) -> float:
    """Of the tank's hull points, what he may expect to take before it is off the table."""
    if trooper.assaulting not in ("", tank.id):
        return 0.0
    run = pace(trooper, "run").allowance
    to_go = 0.0 if trooper.assaulting else tank.distance_to(trooper.pos) - 0.5 + 2 * trooper.pos[2]
    has_a_move = not trooper.move and trooper.status == "standing"
    to_go -= run * has_a_move
    strikes_now = bool(trooper.assaulting) or (has_a_move and not trooper.no_charge and not battle.charges_closed)
    way_out = to_the_edge(battle, tank) * _WINDING or math.inf
    attacks = 0.0
    for turn, (parked, gone) in enumerate(escape):
        if (turn or strikes_now) and to_go <= run * turn:
            caught = gone < way_out and (trooper.seat == ON_TOP or to_go + gone * 0.7 <= run * turn)
            attacks += (parked + (1 - parked) * caught * _MOVING) * _ATTACKS_A_TURN * _STILL_FIGHTING**turn
    return (
        attacks
        * can_harm(battle, trooper, tank)
        * (1.0 if tank.has("super-heavy") else _A_LUCKY_HIT)
        / tank.hull_points
    )
