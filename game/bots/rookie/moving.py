"""The movement phase, a fighter at a time."""

from collections import Counter
from collections.abc import Sequence

from game.bots.rookie.boldness import urgency
from game.bots.rookie.footing import Footing, Survey
from game.bots.rookie.goals import Goal
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.questions import Place, Question
from game.core.space import Pos, angle_between, bearing, flat_distance
from game.rules.classic.movement.assisting import Assist
from game.rules.classic.movement.hiding import Hide
from game.rules.classic.movement.moving import Crawl, Jump, Move, Turn
from game.rules.classic.movement.pace import Pace, stop_run
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.shooting.sight import facing_the_enemy, is_seen
from game.rules.classic.shooting.targeting import furthest_shot
from game.rules.classic.shooting.view import in_view
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.medipack import patient_of
from game.table.bases import gap
from game.table.edges import edges

_TRIES = 3  # at each pace; planning a path is slow
_FACING_SLACK = 20.0
_RUN_SLACK = 0.5  # a run may be stopped this far short and still be worth making
_HIDES_WITHIN = 14.0  # of an enemy, even when out of sight
_TOO_URGENT_TO_LINGER = 3.0
_WORTH_A_LEAP = 14.0  # inches still to go
_LEAPS = (6.0, 4.0, 2.0)


def next_move(battle: ClassicBattle, question: Question, goal: Goal) -> Order | None:
    """The leader goes first, so that the rest can keep near him."""
    fighters = (battle.fighters[unit] for unit in question.units() if unit in battle.fighters)
    gang = sorted(fighters, key=lambda fighter: fighter.role != "leader")
    # Standing still leaves no mark. Going on from the last who moved saves weighing it again for each later order.
    done = max((n for n, fighter in enumerate(gang, 1) if fighter.move or fighter.gave_up_turn), default=0)
    walkers = (fighter for fighter in gang if fighter.move == "walk")
    if order := next(filter(None, (_hide(battle, question, fighter) for fighter in walkers)), None):
        return order
    waiting = (f for f in (*gang[done:], *gang[:done]) if f.on_table and question.can_act(f.id))
    return next(filter(None, (_move(battle, question, fighter, goal) for fighter in waiting)), None)


def way_to_move(question: Question, fighter: Fighter) -> Move | None:
    return question.open_option(Crawl if fighter.casualty else Move, fighter.id)


def _move(battle: ClassicBattle, question: Question, fighter: Fighter, goal: Goal) -> Order | None:
    move = way_to_move(question, fighter)
    if move is None or is_tended(battle, fighter) or (fighter.casualty and not is_seen(battle, fighter)):
        return None
    lingers = urgency(battle) < _TOO_URGENT_TO_LINGER
    if lingers:
        if patient_of(battle, fighter):
            return _hide(battle, question, fighter)
        if order := assist(question, fighter.id):
            return order
    places = goal(battle, fighter)
    if not lingers and (order := _jump_if_stranded(battle, question, fighter, places)):
        return order
    failures: Counter[Pace] = Counter()
    for footing in Survey(move, places).best_first():
        if footing.pace is None:
            return _stay(battle, question, fighter, footing)
        if failures[footing.pace] < _TRIES:
            if order := _go(move, footing):
                return order
            failures[footing.pace] += 1
    return None


def _go(move: Move, footing: Footing) -> Order | None:
    path = move.plan([footing.pos]).path
    order = move.order(path=path, facing=bearing(footing.pos, footing.facing) if footing.facing else None)
    if move.refusal(order):
        return None
    if footing.pace and footing.pace.move == "run" and (route := move.route(order)):
        made, _ = stop_run(move.battle, move.fighter, route)
        if flat_distance(made.end, footing.pos) > _RUN_SLACK:
            return None
    return order


def _jump_if_stranded(
    battle: ClassicBattle, question: Question, fighter: Fighter, places: Sequence[Pos]
) -> Order | None:
    """A fall is a risk worth taking only from a roof with no ladder and no target."""
    jump, known = question.option(Jump.action, fighter.id), spot_map(battle.table)
    if not isinstance(jump, Jump) or not known.cut_off(fighter.pos, places) or _has_a_target(battle, fighter):
        return None
    jumps = edges(battle.table).jumps_near(fighter.pos, jump.paces()[-1].allowance)
    ways_out = [(take_off, landing) for take_off, landing in jumps if not known.cut_off(landing, places)]
    ways_out.sort(key=lambda ends: flat_distance(fighter.pos, ends[0]))
    return question.first_legal(jump.plan([landing]) for _, landing in ways_out[:_TRIES])


def _stay(battle: ClassicBattle, question: Question, fighter: Fighter, footing: Footing) -> Order | None:
    facing = bearing(fighter.pos, footing.facing) if footing.facing else facing_the_enemy(battle, fighter, fighter.pos)
    watch, turn = (Order(option.action, fighter.id, facing=facing) for option in (Watch, Turn))
    if footing.overwatch and not question.refusal(watch):
        return watch
    if angle_between(facing, fighter.facing) > _FACING_SLACK and not question.refusal(turn):
        return turn
    return _hide(battle, question, fighter)


def _hide(battle: ClassicBattle, question: Question, fighter: Fighter) -> Order | None:
    """When he has nothing to shoot at, and somebody to hide from."""
    if fighter.hidden or urgency(battle) >= _TOO_URGENT_TO_LINGER or _has_a_target(battle, fighter):
        return None
    near = any(enemy.steady and gap(fighter.pos, enemy.pos) <= _HIDES_WITHIN for enemy in battle.enemies(fighter))
    order = Order(Hide.action, fighter.id)
    return order if (near or is_seen(battle, fighter)) and not question.refusal(order) else None


def _has_a_target(battle: ClassicBattle, fighter: Fighter) -> bool:
    targets = in_view(battle, fighter)
    return bool(targets) and gap(fighter.pos, targets[0].pos) <= furthest_shot(battle, fighter)


def assist(question: Question, unit: str) -> Order | None:
    option = question.open_option(Assist, unit)
    return option.order(option.targets[0]) if option and option.targets else None


def is_tended(battle: ClassicBattle, fighter: Fighter) -> bool:
    return fighter.casualty and any(patient_of(battle, friend) is fighter for friend in battle.friends(fighter))


def next_leap(battle: ClassicBattle, question: Question, goal: Goal) -> Order | None:
    """The Leap skill: a few more inches for a fighter who has run."""
    known = spot_map(battle.table)
    for fighter in battle.present(question.side):
        if fighter.move == "run" and "leap" in fighter.skills:
            order, to_go = Order("leap", fighter.id), known.distances(goal(battle, fighter))[known.nearest(fighter.pos)]
            if to_go > _WORTH_A_LEAP and not question.refusal(order):
                return order
    return None


def land(battle: ClassicBattle, question: Question, goal: Goal) -> Order | None:
    """As far along his way as the roll allows."""
    fighter, known = battle.fighters[question.subject], spot_map(battle.table)
    landing = next(option for option in question.options if isinstance(option, Place))
    place = min(goal(battle, fighter), key=lambda pos: known.distance(fighter.pos, pos), default=fighter.pos)
    return question.first_legal(landing.plan(known.on_the_way(fighter.pos, place, stride)) for stride in _LEAPS)
