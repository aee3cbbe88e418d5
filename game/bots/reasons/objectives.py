"""Which objective an order serves, in a classic battle."""

from game.bots import aims
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.tasks import task_of
from game.bots.classic.vehicles.tanks.crews import postings
from game.bots.classic.vehicles.tanks.hunting import hunts
from game.bots.classic.vehicles.tanks.stakes import tanks_in
from game.bots.reasons.wording import serving
from game.core.orders import Order
from game.rules.classic.movement.hiding import Hide
from game.rules.classic.movement.moving import Turn
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import rider_of
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.script.format import ObjectiveEntry


def purpose(outlook: Outlook, order: Order) -> str:
    """Empty if it serves none."""
    battle, side = outlook.battle, outlook.side
    objective = _served(outlook, order) if aims.at_stake(battle) else None
    return serving(battle, side, objective) if objective else ""


def _served(outlook: Outlook, order: Order) -> ObjectiveEntry | None:
    battle, side = outlook.battle, outlook.side
    if target := battle.tanks.get(order.target):
        return _bears_on(battle, target)
    if (enemy := battle.fighters.get(order.target)) and enemy.side != side:
        return aims.marked_by(battle, side, enemy)
    if battle.phase != "movement" and not order.path:
        return None
    if tank := battle.tanks.get(order.unit):
        ground = aims.at_stake(battle, "hold", *aims.FOR_PRIZES) if tanks_in(outlook).errand(tank) is not None else []
        hunted = tanks_in(outlook).quarry(tank.pos)
        return next(iter(aims.errands_off(battle, tank) or ground), _bears_on(battle, hunted) if hunted else None)
    bike = battle.bikes.get(order.unit)
    fighter = rider_of(battle, bike) if bike else battle.fighters.get(order.unit)
    if fighter is None or fighter.side != side or fighter.casualty:
        return None
    bides_his_time = order.action in (Hide.action, Turn.action, Watch.action) and not outlook.tasks.goal(fighter).area
    return None if bides_his_time else _of_a_fighter(outlook, fighter)


def _of_a_fighter(outlook: Outlook, fighter: Fighter) -> ObjectiveEntry | None:
    """One who is sent to a tank is told of by that, which says more."""
    battle, tanks = outlook.battle, tanks_in(outlook)
    if fighter.id in postings(tanks) or fighter.id in hunts(tanks) or aims.is_all_about_tanks(battle):
        return None
    return task.objective if (task := task_of(battle, fighter, outlook.tasks.runners)) else None


def _bears_on(battle: ClassicBattle, tank: Tank) -> ObjectiveEntry | None:
    named = [each for each in aims.at_stake(battle) if aims.is_named(battle, each, tank)]
    return min(named or aims.errands_off(battle, tank), key=lambda each: each.side != battle.active, default=None)
