"""Which objective an order serves, in a classic battle."""

from game.bots import aims
from game.bots.rookie.missions.tasks import ground_to_hold, task_of
from game.bots.rookie.tanks.postings import postings
from game.bots.rookie.tanks.prizes import quarry
from game.bots.rookie.tanks.stations import destination
from game.core.orders import Order
from game.rules.classic.movement.hiding import Hide
from game.rules.classic.movement.moving import Turn
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import rider_of
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.wording import aim_of
from game.scenarios.script.format import ObjectiveEntry


def purpose(battle: ClassicBattle, side: str, order: Order) -> str:
    """Empty if it serves none."""
    objective = _served(battle, side, order) if aims.at_stake(battle) else None
    if objective is None:
        return ""
    whose = "For your objective" if objective.side == side else "Against the enemy's objective"
    return f"{whose}: {aim_of(battle, objective).rstrip('.')}."


def _served(battle: ClassicBattle, side: str, order: Order) -> ObjectiveEntry | None:
    if target := battle.tanks.get(order.target):
        return _bears_on(battle, target)
    if (enemy := battle.fighters.get(order.target)) and enemy.side != side:
        return aims.marked_by(battle, side, enemy)
    if battle.phase != "movement" and not order.path:
        return None
    if tank := battle.tanks.get(order.unit):
        ground = aims.at_stake(battle, "hold", *aims.FOR_PRIZES) if destination(battle, tank) else []
        hunted = quarry(battle, side, tank.pos)
        return next(iter(aims.errands_off(battle, tank) or ground), _bears_on(battle, hunted) if hunted else None)
    bike = battle.bikes.get(order.unit)
    fighter = rider_of(battle, bike) if bike else battle.fighters.get(order.unit)
    if fighter is None or fighter.side != side or fighter.casualty:
        return None
    bides_his_time = order.action in (Hide.action, Turn.action, Watch.action) and not ground_to_hold(battle, fighter)
    return None if bides_his_time else _of_a_fighter(battle, fighter)


def _of_a_fighter(battle: ClassicBattle, fighter: Fighter) -> ObjectiveEntry | None:
    posting = postings(battle, fighter.side).get(fighter.id)
    if posting and (objective := _bears_on(battle, posting.tank)):
        return objective
    if aims.is_all_about_tanks(battle):
        return next(iter(aims.aims_of(battle, fighter.side) or aims.at_stake(battle)))
    return task.objective if (task := task_of(battle, fighter)) else None


def _bears_on(battle: ClassicBattle, tank: Tank) -> ObjectiveEntry | None:
    named = [each for each in aims.at_stake(battle) if aims.is_named(battle, each, tank)]
    return min(named or aims.errands_off(battle, tank), key=lambda each: each.side != battle.active, default=None)
