"""The movement phase for those on foot, those in reserve, and those who should get out."""

from game.bots.built_in_scenarios import CULT, GARRISON, HELLHAMMER
from game.bots.rookie.firepower import firepower
from game.bots.rookie.getting_off import get_off
from game.bots.rookie.tank_park.postings import Posting, postings
from game.bots.rookie.tank_park.prizes import hostile_to, quarry
from game.bots.rookie.tank_park.sneaking import Exposure, exposure
from game.bots.rookie.tank_park.striding import entrance, stride
from game.core.orders import Order
from game.core.questions import Place, Question
from game.core.space import Pos, ahead, angle_between, bearing
from game.rules.classic.movement.moving import Move, Turn
from game.rules.classic.movement.pace import pace
from game.rules.classic.shooting.sight import sees
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.boarding import Board
from game.rules.classic.vehicles.tanks.placing import AGAINST
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.classic.arrival.moving_on import MoveOn
from game.scenarios.plot.alarm import Sentries
from game.table.bases import gap

_FACING_SLACK = 30.0
_GOOD_RANGE = 14.0
_WORTH_CHASING = 18.0  # a tank further off than this, when there is someone to shoot
_ENEMIES_MINDED = 3
_CLEAR_OF_THE_HULL = AGAINST + 0.3


def next_on_foot(battle: ClassicBattle, question: Question, minds: Exposure = exposure) -> Order | None:
    posted = postings(battle, question.side)
    orders = (order_for(battle, question, each, posted.get(each.id), minds) for each in in_turn(battle, question))
    return next(filter(None, orders), None)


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
    if fighter.aboard and not fighter.away:
        return _dismount(battle, question, fighter, posting)
    if fighter.away:
        option = question.option(MoveOn.action, fighter.id)
        if not isinstance(option, Place) or option.barred:
            return None
        target = posting.tank if posting else quarry(battle, fighter.side, battle.tanks[HELLHAMMER].pos)
        goal = (target or battle.tanks[HELLHAMMER]).pos
        return option.plan(goal) if fighter.aboard else entrance(battle, option, fighter, goal, minds)
    if posting and posting.tank.distance_to(fighter.pos) <= AGAINST + (0 if fighter.move else fighter.profile.m):
        board = Order(Board.action, fighter.id, posting.tank.id)
        if not question.refusal(board):
            return board
    if fighter.move or fighter.gave_up_turn or not (move := question.open_option(Move, fighter.id)):
        return None
    if posting:
        return stride(battle, move, posting.tank.nearest(fighter.pos, _CLEAR_OF_THE_HULL), minds=minds)
    return _skirmish(battle, question, move)


def _dismount(battle: ClassicBattle, question: Question, fighter: Fighter, posting: Posting | None) -> Order | None:
    """Out of a dead tank for a live one, or off one that is no longer the enemy's. Neither is ever boarded again.

    A bike would wake the garrison, so it is left where it stands.
    """
    toward = posting.tank.pos if posting else fighter.pos
    if bike := battle.bikes.get(fighter.aboard):
        return None if bike.moving else get_off(question, fighter, toward)
    idle_rider = fighter.seat == ON_TOP and battle.tanks[fighter.aboard] not in hostile_to(battle, fighter.side)
    return get_off(question, fighter, toward) if posting or idle_rider else None


def _skirmish(battle: ClassicBattle, question: Question, move: Move) -> Order | None:
    fighter = move.fighter
    if fighter.side == CULT and not Sentries.of(battle).alarmed:
        return None
    enemies = sorted((e for e in battle.enemies(fighter) if not e.casualty), key=lambda e: gap(fighter.pos, e.pos))
    reach = min(firepower(fighter).reach, _GOOD_RANGE if not fighter.pos[2] else battle.vision or 99.0)
    in_range = (enemy for enemy in enemies[:_ENEMIES_MINDED] if gap(fighter.pos, enemy.pos) <= reach)
    tank = quarry(battle, fighter.side, fighter.pos) if fighter.side == GARRISON else None
    if tank and not fighter.pos[2] and tank.distance_to(fighter.pos) <= _WORTH_CHASING:
        return stride(battle, move, intercept(battle, tank, fighter))
    if target := next((enemy for enemy in in_range if sees(battle, fighter, enemy)), None):
        turn = Order(Turn.action, fighter.id, facing=bearing(fighter.pos, target.pos))
        askew = angle_between(turn.facing or 0.0, fighter.facing) > _FACING_SLACK
        return turn if askew and not question.refusal(turn) else None
    if tank:
        return stride(battle, move, intercept(battle, tank, fighter))
    if not enemies:
        return None
    shot_after_a_walk = gap(fighter.pos, enemies[0].pos) <= reach + pace(fighter, "walk").allowance
    return stride(battle, move, enemies[0].pos, may_run=not shot_after_a_walk)


def intercept(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Pos:
    """Beside where it will be next turn."""
    beside = tank.nearest(fighter.pos, _CLEAR_OF_THE_HULL)
    rolling = tank.running and not tank.immobilised
    behind = angle_between(tank.facing, bearing(tank.pos, fighter.pos)) > 90
    if not rolling or (behind and tank.distance_to(fighter.pos) <= pace(fighter, "run").allowance):
        return beside
    x, y, _ = ahead(beside, tank.facing, tank.design.speed if behind else 0.0)
    return (min(max(x, 1.0), battle.table.size[0] - 1), min(max(y, 1.0), battle.table.size[1] - 1), 0.0)
