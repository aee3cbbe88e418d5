"""What each tank does with its move: it runs for an edge, heads off one that does, or fights."""

from collections.abc import Callable

from msgspec.structs import replace

from game.bots import aims
from game.bots.rookie.missions.tasks import is_leaving
from game.bots.rookie.tanks.postings import postings
from game.bots.rookie.tanks.prizes import crewed_by, is_crippled, quarry, tank_value
from game.bots.rookie.tanks.roads import Roads, roads_out, roads_to
from game.bots.rookie.tanks.seats import GETAWAY_CUPOLA
from game.bots.rookie.tanks.stations import DROPS_THEM_WITHIN, destination, has_a_shot, holds_ground, prizes_to_fetch
from game.bots.rookie.tanks.steering import best_course
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos, ahead, angle_between, bearing
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.control import Repair, Start
from game.rules.classic.vehicles.tanks.movement.driving import Drive, FlatOut, Pivot
from game.rules.classic.vehicles.tanks.movement.ramming import Ram
from game.rules.classic.vehicles.tanks.state import Tank

_WAITS_UNTIL_TURN = 7
_WORTH_MOVING = 1.0  # inches gained
_WORTH_WAITING = -6.0  # a loss that is worse than a turn standing still
_WAITS_EVERY = 3  # turns, it goes anyway: whatever is in the way may never move
_NEVER_WORTH_IT = -40.0  # such as a friend under the tracks
_WORTH_RAMMING = 0.25
_GUNS_TELL_WITHIN = 18.0
_FACING_SLACK = 20.0


def next_tank_move(battle: ClassicBattle, question: Question) -> Order | None:
    """The dearest goes first, before another can park in its way, and then the fastest."""
    tanks = (tank for tank in crewed_by(battle, question.side) if not tank.has_moved and not is_crippled(tank))
    ordered = sorted(tanks, key=lambda tank: (-tank_value(tank), -tank.design.speed - tank.design.flat_out))
    return next(filter(None, (_move(battle, question, tank) for tank in ordered)), None)


def flat_out(battle: ClassicBattle, question: Question, tank: Tank) -> Order | None:
    if not (drive := question.open_option(FlatOut, tank.id)) or _waits_for_passengers(battle, tank):
        return None
    if aims.ways_off(battle, tank):
        return _make_way([drive], roads_out(battle, tank))
    target = quarry(battle, question.side, tank.pos)
    if target and aims.ways_off(battle, target):
        return _head_off(battle, [drive], target) if target.distance_to(tank.pos) > _GUNS_TELL_WITHIN else None
    place = destination(battle, tank)
    return _make_way([drive], roads_to(battle, tank, place)) if place and not has_a_shot(battle, tank) else None


def _move(battle: ClassicBattle, question: Question, tank: Tank) -> Order | None:
    if not question.refusal(repair := Order(Repair.action, tank.id)):
        return repair
    if not tank.running and holds_the_engines(battle, _WAITS_UNTIL_TURN, lambda need: need >= GETAWAY_CUPOLA):
        return None
    if not battle.has_trained_driver(tank) and not question.refusal(start := Order(Start.action, tank.id)):
        return start
    if not (drives := list(question.open_options(Drive, tank.id))) or _waits_for_passengers(battle, tank):
        return None
    return _escape(battle, question, drives) if aims.ways_off(battle, tank) else _fight(battle, question, drives)


def holds_the_engines(battle: ClassicBattle, until_turn: int, waits_for: Callable[[float], bool]) -> bool:
    """The first engine raises the alarm, so all start together if they can. It waits for seats by their need."""
    if not aims.is_sneaking(battle, battle.active) or battle.turn >= aims.patience(battle, until_turn, 0.5):
        return False
    on_their_way = (waits_for(posting.need) for posting in postings(battle, battle.active).values())
    return any(tank.new_driver for tank in battle.intact_tanks()) or any(on_their_way)


def _waits_for_passengers(battle: ClassicBattle, tank: Tank) -> bool:
    if aims.is_all_about_tanks(battle):
        return False
    coming = (unit for unit, posting in postings(battle, battle.active).items() if posting.tank is tank)
    return any(is_leaving(battle, each := battle.fighters[unit]) and each.status == "standing" for unit in coming)


def _make_way(drives: list[Drive], roads: Roads) -> Order | None:
    steer = best_course(drives, roads)
    return steer.order if steer and steer.gain > _WORTH_MOVING else None


def _escape(battle: ClassicBattle, question: Question, drives: list[Drive]) -> Order | None:
    tank = drives[0].tank
    steer = best_course(drives, roads_out(battle, tank))
    if steer and steer.gain > _WORTH_MOVING:
        return steer.order
    if ram := _ram(battle, question, tank):
        return ram
    least = _NEVER_WORTH_IT if battle.turn % _WAITS_EVERY == 0 else _WORTH_WAITING
    return steer.order if steer and steer.gain > least else None


def _fight(battle: ClassicBattle, question: Question, drives: list[Drive]) -> Order | None:
    """It stops a tank that is escaping. Failing that it goes where it is wanted, and then finds a shot."""
    tank, side = drives[0].tank, question.side
    target = quarry(battle, side, tank.pos)
    if target and aims.ways_off(battle, target) and not is_crippled(target):
        order = _ram(battle, question, tank) or _head_off(battle, drives, target)
        return order or (_face(question, tank, target.pos) if tank.has("walker") else None)
    if (place := destination(battle, tank)) and (order := _make_way(drives, roads_to(battle, tank, place))):
        return order
    if aims.is_all_about_tanks(battle) and not target and any(aims.takes_tanks(battle, s.id) for s in battle.sides):
        return None  # it would only get in the way, or be out of place when the next one starts
    enemies = [each for each in battle.present() if each.side not in ("", side) and not each.casualty]
    marked = [each for each in enemies if aims.marked_by(battle, side, each)]
    marks = [target.pos] if target else [each.pos for each in marked or enemies]
    if (place := min(marks, key=tank.distance_to, default=None)) is None:
        return None
    waits = holds_ground(battle, tank) or any(
        tank.distance_to(p) <= DROPS_THEM_WITHIN for p in prizes_to_fetch(battle, side)
    )
    if waits or has_a_shot(battle, tank, at=[target.id] if target else [each.id for each in marked]):
        return _face(question, tank, place)
    order = _ram(battle, question, tank) or _make_way(drives, roads_to(battle, tank, place))
    if order and order.path and tank.has("walker"):
        return replace(order, facing=bearing(order.path[-1], place))
    return order or _face(question, tank, place)


def _face(question: Question, tank: Tank, place: Pos) -> Order | None:
    """With its thickest armour and its hull guns. An untrained driver could as well run away with it."""
    pivot = Order(Pivot.action, tank.id, facing=bearing(tank.pos, place))
    option, askew = (
        question.open_option(Pivot, tank.id),
        angle_between(tank.facing, pivot.facing or 0.0) > _FACING_SLACK,
    )
    if not option or not askew or option.refusal(pivot):
        return None
    shown = option.preview(pivot)
    return None if shown.checks or any(mark.tone == "bad" for mark in shown.marks) else pivot


def _head_off(battle: ClassicBattle, drives: list[Drive], target: Tank) -> Order | None:
    """A hull in its way stops it as surely as a shell."""
    tank = drives[0].tank
    in_front = ahead(target.pos, target.facing, (target.hull.length + tank.hull.length) / 2 + target.moved_last_turn)
    steer = best_course(drives, roads_to(battle, tank, in_front))
    if steer is None or steer.gain <= _WORTH_MOVING:
        return None
    # A walker's gun points only where it does.
    return replace(steer.order, facing=bearing(steer.order.path[-1], target.pos)) if tank.has("walker") else steer.order


def _ram(battle: ClassicBattle, question: Question, tank: Tank) -> Order | None:
    if not (ram := question.open_option(Ram, tank.id)):
        return None

    is_precious = bool(aims.ways_off(battle, tank) or tank.hunted_by)

    def worth(unit: str) -> float:
        shown, target = ram.preview(ram.order(unit)), battle.tanks[unit]
        if shown.warning or shown.loss:
            return 0.0
        # A dent matters only to a tank that is an objective.
        recoil = float(shown.chance("lose")) * tank_value(tank) / tank.hull_points * is_precious
        odds = 1.0 if tank.has("super-heavy") else float(shown.chance("hull"))
        return odds * tank_value(target) / target.hull_points - recoil

    best, unit = max((worth(unit), unit) for unit in ram.targets)
    return ram.order(unit) if best > _WORTH_RAMMING else None
