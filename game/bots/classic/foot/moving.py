"""The movement phase: first those who move, and then overwatch, facing and hiding for all."""

import math
from collections.abc import Iterator

import numpy as np

from game.bots.classic.foot.exchange import Choices
from game.bots.classic.foot.firepower import firepower, pinning
from game.bots.classic.foot.foresight import ambush
from game.bots.classic.foot.ground import STAND, UNDER_OVERWATCH, WATCH, Ground
from game.bots.classic.foot.outlook import Outlook, may_hide
from game.bots.navigation.lanes import lane_of
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import Pos, angle_between, bearing, flat_distance
from game.rules.classic.movement.assisting import Assist
from game.rules.classic.movement.hiding import Hide
from game.rules.classic.movement.moving import Move, Turn
from game.rules.classic.movement.pace import stop_run
from game.rules.classic.overwatch.openings import ambushes, watchers_of
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.shooting.sight import cover, facing_the_enemy, is_seen
from game.rules.classic.shooting.targeting import shooter_barred
from game.rules.classic.shooting.view import in_view
from game.rules.classic.state import Fighter
from game.table.bases import FIRE_ARC, gap
from game.table.routes import Route

_SECOND_LOOKS = 12  # at what the tables guessed, for one fighter
FACING_SLACK = 20.0
_SLACK = 0.6  # inches short of a place that still count as there
_WORTH_HIDING = 0.004
_HIDES_WITHIN = 14.0  # of an enemy, even when out of his sight
_A_TRIFLE = 0.01  # the gain of what is free


def moves(outlook: Outlook) -> Iterator[Candidate]:
    """The next who has anything better to do than stand still."""
    gang, turns = outlook.gang, []
    # Standing still leaves no mark. Going on from the last who moved saves weighing it again for each later order.
    done = max((n for n, each in enumerate(gang, 1) if each.move in ("walk", "run")), default=0)
    for fighter in (*gang[done:], *gang[:done]):
        if not (move := outlook.move_of(fighter)) or (fighter.casualty and not is_seen(outlook.battle, fighter)):
            continue
        assist = outlook.question.open_option(Assist, fighter.id)
        order = assist.order(assist.targets[0]) if assist and assist.targets else best_order(outlook, move)
        if order and order.action not in (Watch.action, Turn.action):
            yield Candidate(1.0, order)
            return
        turns += [Candidate(_A_TRIFLE, order)] if order else []
    yield from turns


def hiding(outlook: Outlook) -> Iterator[Candidate]:
    """It costs nothing, and whoever then has a shot that is worth it can still give himself away."""
    battle = outlook.battle
    for fighter in (each for each in outlook.gang if may_hide(each) and not each.hidden):
        near = any(enemy.steady and gap(enemy.pos, fighter.pos) <= _HIDES_WITHIN for enemy in battle.enemies(fighter))
        if outlook.wary:
            wise = near or outlook.threats.guns or outlook.ground(fighter).exposure[:, 0].sum() > _WORTH_HIDING
        else:
            wise = near and (outlook.lies_low or not in_view(battle, fighter))
        yield Candidate(_A_TRIFLE * bool(wise), Order(Hide.action, fighter.id))


def best_order(outlook: Outlook, move: Move) -> Order | None:
    """A move, overwatch or a turn on the spot. Whichever the tables favour is put to the rules, until one holds up."""
    fighter = move.fighter
    if mark := outlook.tasks.goal(fighter).mark:
        return turning(fighter, bearing(fighter.pos, mark))
    if order := _right_up(outlook, move):
        return order
    ground = outlook.ground(fighter, move)
    company, places = outlook.company(fighter, ground)[ground.places], ground.places
    scores = outlook.scores(fighter, ground.choices) + company
    sighted, orders = {-1}, dict[int, Order]()
    for look in range(_SECOND_LOOKS * 2):
        if look == _SECOND_LOOKS:
            scores[(ground.deeds >= 0) & ~np.isin(np.arange(len(scores)), list(sighted))] = -np.inf
        column = int(scores.round(6).argmax())
        place, deed = int(places[column]), int(ground.deeds[column])
        if deed >= 0 and column not in sighted:
            sighted.add(column)
            guess, truth = outlook.scores(fighter, _guess_and_truth(outlook, fighter, ground, column))
            scores[column] += truth - guess
        elif not place:
            return _staying(outlook, fighter, ground, deed)
        elif place in orders:
            facing = bearing(ground.points[place], ground.threats.enemies[deed].pos) if deed >= 0 else None
            return move.order(path=orders[place].path, facing=facing)
        elif found := _way_to(move, ground, place):
            orders[place], route = found
            risk = _under_overwatch(move, route) * UNDER_OVERWATCH * ground.own.stake if outlook.wary else 0.0
            scores[places == place] += ground.watched[place] - risk
        else:
            scores[(places == place) | ~_in_reach(move, ground)[places]] = -np.inf
    return _staying(outlook, fighter, ground, STAND)


def _right_up(outlook: Outlook, move: Move) -> Order | None:
    fighter, goal = move.fighter, outlook.tasks.goal(move.fighter)
    if not (goal.right_up and goal.places):
        return None
    place = min(goal.places, key=lambda pos: math.dist(pos, fighter.pos))
    if outlook.support.in_harms_way(np.array([place])).any():
        return None
    if goal.is_urgent and fighter.pos[2] > place[2] + move.paces()[0].allowance / 2:
        down = move.plan([place])  # no spot is on a ladder, and one move may not get him to the foot of it
        return down if down.path else None
    order = move.plan([place]) if _SLACK < math.dist(place, fighter.pos) <= move.paces()[-1].allowance else None
    return order if order and order.path and math.dist(order.path[-1], place) <= 2 * _SLACK else None


def _guess_and_truth(outlook: Outlook, fighter: Fighter, ground: Ground, column: int) -> Choices:
    """Of a shot. True sight counts bystanders, hulls, smoke and a target who is lying flat."""
    place, row, both = ground.places[column], ground.deeds[column], ground.choices.only(np.array([column, column]))
    enemy, pos = outlook.battle.fighters[ground.threats.enemies[row].id], tuple(ground.points[place].tolist())
    seen, apart = cover(outlook.battle, fighter, enemy, source=pos), gap(pos, enemy.pos)
    worth = ground.gun(place)[lane_of(apart, seen)] * (not enemy.hidden or seen == "open" or apart <= ground.own.notice)
    both.harm[row, 1], both.pins[row, 1] = worth * ground.prizes[row], pinning(worth)
    return both


def _staying(outlook: Outlook, fighter: Fighter, ground: Ground, deed: int) -> Order | None:
    if deed == WATCH:
        return Order(Watch.action, fighter.id, facing=ground.watch_facing)
    if shooter_barred(fighter) or (deed < 0 and outlook.lies_low):
        return None
    if deed == STAND and ground.threats.enemies and not outlook.wary:
        # He has no shot and nowhere better to be, so he may as well watch.
        facing, shots = ambush(ground.threats, ground.own)
        if shots.any():
            return Order(Watch.action, fighter.id, facing=facing)
    if deed >= 0:
        return turning(fighter, bearing(fighter.pos, ground.threats.enemies[deed].pos))
    return turning(fighter, facing_the_enemy(outlook.battle, fighter, fighter.pos), FIRE_ARC)


def turning(fighter: Fighter, facing: float, slack: float = FACING_SLACK) -> Order | None:
    return Order(Turn.action, fighter.id, facing=facing) if angle_between(facing, fighter.facing) > slack else None


def _way_to(move: Move, ground: Ground, place: int) -> tuple[Order, Route] | None:
    """Finding the shortest is slow, so the spot map's guesses are tried first."""
    spot_map, pace = ground.threats.known.spot_map, move.paces()[0 if ground.walks[place] else -1]
    spot = int(ground.spots[place])

    def paths() -> Iterator[tuple[Pos, ...]]:
        yield from spot_map.paths(move.fighter.pos, spot)
        yield move.reach(pace).path_to(spot_map.spots[spot]) or ()

    for order in (move.order(path=path) for path in paths()):
        if (route := move.route(order)) and pace.allows(route) and not move.refusal(order):
            made = stop_run(move.battle, move.fighter, route)[0] if pace.move == "run" else route
            return (order, route) if flat_distance(made.end, route.end) <= _SLACK else None
    return None


def _in_reach(move: Move, ground: Ground) -> np.ndarray:
    """Each of his places, by the exact ways."""
    found = np.ones(len(ground.points), dtype=bool)
    for pace, rows in zip(move.paces(), (ground.walks, ~ground.walks), strict=False):
        found[rows] = move.reach(pace).costs(ground.points[rows]) <= pace.allowance
    found[0] = True
    return found


def _under_overwatch(move: Move, route: Route) -> float:
    """The worth of each watcher's best shot on the way, as one of them may stop him before the next."""
    battle, fighter, unharmed = move.battle, move.fighter, 1.0
    for watcher in watchers_of(battle, fighter):
        openly = move.pace_for(route) != move.paces()[0]
        openings = ambushes(battle, watcher, fighter, route, charging=False, openly=openly)
        gun, shots = firepower(watcher, vision=battle.vision), (each.shot for some in openings for each in some)
        tables = ((gun.by_lane if each.reaction == "in view" else gun.on_overwatch, each) for each in shots)
        worths = (table[lane_of(shot.distance, shot.cover)] for table, shot in tables)
        unharmed *= 1 - max(worths, default=0.0)
    return 1 - unharmed
