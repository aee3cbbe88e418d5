"""The movement phase for those on foot, those in reserve, and those who should get out."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.bots import aims
from game.bots.rookie.charging import best_charge
from game.bots.rookie.firepower import firepower
from game.bots.rookie.getting_off import get_off
from game.bots.rookie.missions.exposure import Exposure, exposure
from game.bots.rookie.missions.running import dash
from game.bots.rookie.missions.sneaking import lies_low
from game.bots.rookie.missions.tasks import goal, ground_to_hold, is_leaving, safest_exit
from game.bots.rookie.spot_map import spot_map
from game.bots.rookie.tanks.postings import Posting, postings
from game.bots.rookie.tanks.prizes import can_harm, hostile_to, open_to, prey, quarry, still_to_take
from game.bots.rookie.tanks.seats import seat_needs
from game.bots.rookie.tanks.stations import DROPS_THEM_WITHIN, holds_ground, is_stranded, prizes_to_fetch
from game.bots.rookie.tanks.striding import entrance, stride
from game.core.orders import Order
from game.core.questions import Place, Question
from game.core.space import Pos, ahead, angle_between, bearing
from game.rules.classic.movement.moving import Move, Turn
from game.rules.classic.movement.pace import pace
from game.rules.classic.shooting.sight import sees
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.ride_orders import Stop
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.boarding import Board
from game.rules.classic.vehicles.tanks.placing import AGAINST
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.classic.arrival.moving_on import MoveOn
from game.scenarios.plot.areas import by_edge, edge_length
from game.scenarios.plot.state import Plot
from game.table.bases import gap

_FACING_SLACK = 30.0
_GOOD_RANGE = 14.0
_WORTH_CHASING = 18.0  # a tank further off than this, when there is someone to shoot
_ENEMIES_MINDED = 3
_A_DEAD_END = 8.0  # inches further on foot than in a straight line
_GETS_OFF_WITHIN = 11.0
_CLEAR_OF_THE_HULL = AGAINST + 0.3


def next_on_foot(battle: ClassicBattle, question: Question, minds: Exposure = exposure) -> Order | None:
    """Unless the battle is all about tanks, whoever has nothing to do with one is left to move as in any fight."""
    posted = postings(battle, question.side)
    orders = (order_for(battle, question, each, posted.get(each.id), minds) for each in in_turn(battle, question))
    order = next(filter(None, orders), None)
    return (order and (None if aims.is_all_about_tanks(battle) else best_charge(battle, question))) or order


def next_to_come_on(battle: ClassicBattle, question: Question) -> Order | None:
    return next(
        filter(None, (_come_on(battle, question, f, None, exposure) for f in battle.ready(question.side))), None
    )


def in_turn(battle: ClassicBattle, question: Question) -> list[Fighter]:
    """Leaders go first, and so reach the drivers' seats first."""
    gang = sorted(battle.gang(question.side), key=lambda fighter: -fighter.profile.ld)
    # Standing still leaves no mark. Going on from the last who moved saves weighing it again for each later order.
    done = max((n for n, f in enumerate(gang, 1) if f.move and (f.just_boarded or not f.aboard)), default=0)
    units = set(question.units())
    return [f for f in (*gang[done:], *gang[:done]) if f.id in units and not unable(f)]


def order_for(
    battle: ClassicBattle, question: Question, fighter: Fighter, posting: Posting | None, minds: Exposure = exposure
) -> Order | None:
    if fighter.away:
        return _come_on(battle, question, fighter, posting, minds)
    if fighter.aboard:
        return _dismount(battle, question, fighter, posting)
    if posting and posting.tank.distance_to(fighter.pos) <= AGAINST + (0 if fighter.move else fighter.profile.m):
        board = Order(Board.action, fighter.id, posting.tank.id)
        if not question.refusal(board):
            return board
    if fighter.move or fighter.gave_up_turn or not (move := question.open_option(Move, fighter.id)):
        return None
    if posting:
        return _go(question, move, posting.tank.nearest(fighter.pos, _CLEAR_OF_THE_HULL), minds=minds)
    if aims.is_all_about_tanks(battle):
        return _skirmish(battle, question, move)
    tank = None if is_leaving(battle, fighter) or ground_to_hold(battle, fighter) else _hunted(battle, fighter)
    pressing = tank and (tank.distance_to(fighter.pos) <= _WORTH_CHASING or aims.to_wreck(battle, fighter.side, tank))
    return _go(question, move, intercept(battle, tank, fighter)) if tank and pressing else None


def _go(
    question: Question, move: Move, place: Pos, *, may_run: bool = True, minds: Exposure = exposure
) -> Order | None:
    """Straight there, unless that is a dead end."""
    battle, start = move.battle, move.fighter.pos
    round_about = spot_map(battle.table).distance(start, place) - math.dist(start, place) > _A_DEAD_END
    order = dash(question, move.fighter, [place]) if round_about else None
    return order or stride(battle, move, place, may_run=may_run, minds=minds)


def _come_on(
    battle: ClassicBattle, question: Question, fighter: Fighter, posting: Posting | None, minds: Exposure
) -> Order | None:
    option, edge = question.option(MoveOn.action, fighter.id), Plot.of(battle).entry_edge(fighter)
    if not isinstance(option, Place) or option.barred or not edge:
        return None
    gate = by_edge(battle.table, edge, edge_length(battle.table, edge) / 2, 1.0)
    if posting or aims.is_all_about_tanks(battle):
        tanks = (posting.tank if posting else quarry(battle, fighter.side, gate), *open_to(battle, fighter.side))
        places: Sequence[Pos] = [tank.pos for tank in tanks if tank][:1]
    else:
        places = goal(battle, replace(fighter, pos=gate, on_table=True))
    place = min(places, key=lambda pos: math.dist(gate, pos), default=gate)
    return entrance(battle, option, fighter, place, minds) if isinstance(option, MoveOn) else option.plan(place)


def _dismount(battle: ClassicBattle, question: Question, fighter: Fighter, posting: Posting | None) -> Order | None:
    """Out of a dead tank for a live one, or off one that is no longer the enemy's. Neither is ever boarded again.

    A bike would wake the sentries, so it is left where it stands.
    """
    toward = posting.tank.pos if posting else fighter.pos
    if bike := battle.bikes.get(fighter.aboard):
        arrived = posting and posting.tank.distance_to(bike.pos) <= _GETS_OFF_WITHIN
        if not arrived and not (aims.takes_tanks(battle, fighter.side) and aims.is_sneaking(battle, fighter.side)):
            return None
        return (
            question.first_legal([Order(Stop.action, bike.id)]) if bike.moving else get_off(question, fighter, toward)
        )
    if (tank := battle.tanks.get(fighter.aboard)) is None:
        return None
    if fighter.seat == ON_TOP:
        return None if tank in hostile_to(battle, fighter.side) else get_off(question, fighter, toward)
    if posting:
        return get_off(question, fighter, toward)
    place = _wanted_on_foot(battle, tank, fighter)
    return place and get_off(question, fighter, place)


def _wanted_on_foot(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Pos | None:
    """Where, if he would do more there than in his seat."""
    if tank.moved or aims.to_take(battle, fighter.side, tank):  # nobody jumps from a moving tank
        return None
    stranded = is_stranded(battle, tank)
    if is_leaving(battle, fighter):
        return next(iter(safest_exit(battle, fighter)), None) if stranded else None
    if aims.ways_off(battle, tank):
        return None
    role, prizes = tank.design.seat(fighter.seat).role, prizes_to_fetch(battle, fighter.side)
    if prizes and (role == "passenger" or not battle.present(fighter.side)):
        nearest = min(prizes, key=tank.distance_to)
        return nearest if stranded or tank.distance_to(nearest) <= DROPS_THEM_WITHIN else None
    if role != "passenger" and not (stranded and not seat_needs(battle, tank, fighter.side)[fighter.seat]):
        return None
    foes = [*(e.pos for e in battle.enemies(fighter)), *(each.pos for each in prey(battle, fighter.side))]
    nearest = min(foes, key=tank.distance_to, default=tank.pos)
    arrived = holds_ground(battle, tank) or (foes and tank.distance_to(nearest) <= _GOOD_RANGE)
    return nearest if stranded or arrived else None


def _hunted(battle: ClassicBattle, fighter: Fighter) -> Tank | None:
    """The tank that he should go after, if he has anything that would hurt it. Thieves have better to do."""
    tank = quarry(battle, fighter.side, fighter.pos)
    return tank if tank and can_harm(battle, fighter, tank) and not still_to_take(battle, fighter.side) else None


def _skirmish(battle: ClassicBattle, question: Question, move: Move) -> Order | None:
    fighter = move.fighter
    if lies_low(battle, fighter.side):
        wanderers = (enemy.pos for enemy in battle.enemies(fighter) if enemy.distracted and not enemy.casualty)
        place = min(wanderers, key=lambda pos: gap(fighter.pos, pos), default=None)
        return place and _go(question, move, place)
    enemies = sorted((e for e in battle.enemies(fighter) if not e.casualty), key=lambda e: gap(fighter.pos, e.pos))
    reach = min(firepower(fighter).reach, _GOOD_RANGE if not fighter.pos[2] else battle.vision or 99.0)
    in_range = (enemy for enemy in enemies[:_ENEMIES_MINDED] if gap(fighter.pos, enemy.pos) <= reach)
    tank = _hunted(battle, fighter)
    if tank and not fighter.pos[2] and tank.distance_to(fighter.pos) <= _WORTH_CHASING:
        return _go(question, move, intercept(battle, tank, fighter))
    if target := next((enemy for enemy in in_range if sees(battle, fighter, enemy)), None):
        turn = Order(Turn.action, fighter.id, facing=bearing(fighter.pos, target.pos))
        askew = angle_between(turn.facing or 0.0, fighter.facing) > _FACING_SLACK
        return turn if askew and not question.refusal(turn) else None
    if tank:
        return _go(question, move, intercept(battle, tank, fighter))
    if not enemies:
        return None
    shot_after_a_walk = gap(fighter.pos, enemies[0].pos) <= reach + pace(fighter, "walk").allowance
    return _go(question, move, enemies[0].pos, may_run=not shot_after_a_walk)


def intercept(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Pos:
    """Beside where it will be next turn."""
    beside = tank.nearest(fighter.pos, _CLEAR_OF_THE_HULL)
    rolling = tank.running and not tank.immobilised
    behind = angle_between(tank.facing, bearing(tank.pos, fighter.pos)) > 90
    if not rolling or (behind and tank.distance_to(fighter.pos) <= pace(fighter, "run").allowance):
        return beside
    x, y, _ = ahead(beside, tank.facing, tank.design.speed if behind else 0.0)
    return (min(max(x, 1.0), battle.table.size[0] - 1), min(max(y, 1.0), battle.table.size[1] - 1), 0.0)
