"""What each tank does with its move: the cult's run for the edge, and the garrison's head them off."""

from collections.abc import Callable

from msgspec.structs import replace

from game.bots.built_in_scenarios import CULT
from game.bots.rookie.tank_park.postings import postings
from game.bots.rookie.tank_park.prizes import crewed_by, is_crippled, quarry, tank_value
from game.bots.rookie.tank_park.roads import roads_out, roads_to
from game.bots.rookie.tank_park.seats import CULT_CUPOLA
from game.bots.rookie.tank_park.steering import best_course
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import ahead, angle_between, bearing
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.control import Repair, Start
from game.rules.classic.vehicles.tanks.movement.driving import Drive, FlatOut, Pivot
from game.rules.classic.vehicles.tanks.movement.ramming import Ram
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.alarm import Sentries

_WAITS_UNTIL_TURN = 7
_WORTH_MOVING = 1.0  # inches gained
_WORTH_WAITING = -6.0  # a loss, such as a friend under the tracks, that is worse than a turn standing still
_WAITS_EVERY = 3  # turns, it goes anyway: whatever is in the way may never move
_WORTH_RAMMING = 0.25
_GUNS_TELL_WITHIN = 18.0
_FACING_SLACK = 20.0


def next_tank_move(battle: ClassicBattle, question: Question) -> Order | None:
    """The dearest goes first, before another can park in its way, and then the fastest."""
    tanks = (tank for tank in crewed_by(battle, question.side) if not tank.has_moved and not is_crippled(tank))
    ordered = sorted(tanks, key=lambda tank: (-tank_value(tank), -tank.design.speed - tank.design.flat_out))
    return next(filter(None, (_move(battle, question, tank) for tank in ordered)), None)


def flat_out(battle: ClassicBattle, question: Question, tank: Tank) -> Order | None:
    if not (drive := question.open_option(FlatOut, tank.id)):
        return None
    if question.side == CULT:
        steer = best_course([drive], roads_out(battle, tank))
        return steer.order if steer and steer.gain > _WORTH_MOVING else None
    target = quarry(battle, question.side, tank.pos)
    far = target and target.distance_to(tank.pos) > _GUNS_TELL_WITHIN
    return _head_off(battle, [drive], target) if target and far else None


def _move(battle: ClassicBattle, question: Question, tank: Tank) -> Order | None:
    if not question.refusal(repair := Order(Repair.action, tank.id)):
        return repair
    if not question.refusal(start := Order(Start.action, tank.id)):
        return None if holds_the_engines(battle, _WAITS_UNTIL_TURN, lambda need: need >= CULT_CUPOLA) else start
    if not (drives := list(question.open_options(Drive, tank.id))):
        return None
    return _escape(battle, question, drives) if question.side == CULT else _give_chase(battle, question, drives)


def holds_the_engines(battle: ClassicBattle, until_turn: int, waits_for: Callable[[float], bool]) -> bool:
    """The first engine raises the alarm, so all start together if they can. It waits for seats by their need."""
    if Sentries.of(battle).alarmed or battle.turn >= until_turn:
        return False
    on_their_way = (waits_for(posting.need) for posting in postings(battle, CULT).values())
    return any(tank.new_driver for tank in battle.intact_tanks()) or any(on_their_way)


def _escape(battle: ClassicBattle, question: Question, drives: list[Drive]) -> Order | None:
    tank = drives[0].tank
    steer = best_course(drives, roads_out(battle, tank))
    if steer and steer.gain > _WORTH_MOVING:
        return steer.order
    if ram := _ram(battle, question, tank):
        return ram
    return steer.order if steer and (steer.gain > _WORTH_WAITING or battle.turn % _WAITS_EVERY == 0) else None


def _give_chase(battle: ClassicBattle, question: Question, drives: list[Drive]) -> Order | None:
    tank = drives[0].tank
    target = quarry(battle, question.side, tank.pos)
    if target is None:
        return None
    if order := _ram(battle, question, tank) or _head_off(battle, drives, target):
        return order
    pivot = Order(Pivot.action, tank.id, facing=bearing(tank.pos, target.pos))
    askew = angle_between(tank.facing, pivot.facing or 0.0) > _FACING_SLACK
    return pivot if askew and tank.has("walker") and not question.refusal(pivot) else None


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

    def worth(unit: str) -> float:
        shown, target = ram.preview(ram.order(unit)), battle.tanks[unit]
        if shown.warning or shown.loss:
            return 0.0
        # The garrison loses nothing by a dented tank.
        recoil = float(shown.chance("lose")) * tank_value(tank) / tank.hull_points * (question.side == CULT)
        odds = 1.0 if tank.has("super-heavy") else float(shown.chance("hull"))
        return odds * tank_value(target) / target.hull_points - recoil

    best, unit = max((worth(unit), unit) for unit in ram.targets)
    return ram.order(unit) if best > _WORTH_RAMMING else None
