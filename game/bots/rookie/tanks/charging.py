"""Charges: at tanks with grenades, and at fighters by those who have no tank to catch."""

from game.bots import aims
from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.rookie.missions.sneaking import lies_low, pounce
from game.bots.rookie.missions.tasks import is_leaving
from game.bots.rookie.tanks.postings import postings
from game.bots.rookie.tanks.prizes import can_harm, prey, still_to_take, tank_value
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.assault import Assault, JumpOn, jump_check
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.bases import gap

_WORTH_A_FIGHT = 0.25  # the chance to win a round less the chance to lose it
_DETOUR = 0.5  # a charge at the very limit seldom has a straight way


def next_charge(battle: ClassicBattle, question: Question) -> Order | None:
    if not (able := chargers(battle, question.side)):
        order = pounce(battle, question) if question.topic == "movement" else None
        return order if order and not _at_the_hatch(battle, question) else None
    tanks = [tank for tank in prey(battle, question.side) if not tank.has("walker")]  # a walker hits back
    order = next(filter(None, (at_a_tank(battle, question, fighter, tanks) for fighter in able)), None)
    return order or (at_a_fighter(battle, question, able) if aims.is_all_about_tanks(battle) else None)


def _at_the_hatch(battle: ClassicBattle, question: Question) -> bool:
    """Somebody is in a tank or can be this turn, so a fight would risk the alarm for nothing."""
    gang = battle.fielded(question.side)
    return any(t.distance_to(f.pos) <= f.profile.m for t in still_to_take(battle, question.side) for f in gang)


def chargers(battle: ClassicBattle, side: str) -> list[Fighter]:
    if battle.charges_closed or lies_low(battle, side):
        return []
    able = [f for f in battle.present(side) if not (f.aboard or f.no_charge or mover_barred(f))]
    return able if aims.is_all_about_tanks(battle) else [fighter for fighter in able if not is_leaving(battle, fighter)]


def at_a_tank(battle: ClassicBattle, question: Question, fighter: Fighter, tanks: list[Tank]) -> Order | None:
    reach = pace(fighter, "charge").allowance
    near = (tank for tank in tanks if tank.distance_to(fighter.pos) + fighter.pos[2] <= reach + _DETOUR)
    for worth, tank in sorted(((_worth(battle, fighter, tank), tank) for tank in near), key=lambda each: -each[0]):
        # On top he attacks twice as often, but may fall. That risk pays only if it would otherwise outrun him.
        jumps = not jump_check(tank, fighter) or tank.design.speed > reach
        ways = (JumpOn, Assault) if jumps else (Assault,)
        if worth and (order := question.first_legal(Order(way.action, fighter.id, tank.id) for way in ways)):
            return order
    return None


def _worth(battle: ClassicBattle, fighter: Fighter, tank: Tank) -> float:
    return can_harm(battle, fighter, tank) * tank_value(tank) / tank.hull_points


def at_a_fighter(battle: ClassicBattle, question: Question, able: list[Fighter]) -> Order | None:
    posted = postings(battle, question.side)
    return next(filter(None, (_at_the_nearest(battle, question, f) for f in able if f.id not in posted)), None)


def _at_the_nearest(battle: ClassicBattle, question: Question, fighter: Fighter) -> Order | None:
    reach = pace(fighter, "charge").allowance - _DETOUR
    near = (e for e in battle.enemies(fighter) if gap(fighter.pos, e.pos) <= reach and not (e.aboard or e.casualty))
    target = min(near, key=lambda enemy: gap(fighter.pos, enemy.pos), default=None)
    if target is None or edge_in_a_fight(battle, fighter, target) < _WORTH_A_FIGHT:
        return None
    charge = question.option(Charge.action, fighter.id)
    if not isinstance(charge, Charge) or question.refusal(charge.order(target.id)) or not charge.reaches(target):
        return None
    route = charge.route(target)
    return None if route is None or route.jumps else charge.order(target.id)
