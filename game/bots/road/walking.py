"""On foot: walking, getting on and off, and fetching things. Nothing is so deadly there as a rig's front."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from game.bots.navigation.spot_map import spot_map
from game.bots.road.chores import SPARE
from game.bots.road.errands import LATER, Errand, ground_in
from game.bots.road.fighting import desertion
from game.bots.road.ground import from_hull
from game.bots.road.outlook import Hand, Outlook
from game.bots.road.threats import Threats
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.questions import Option
from game.core.space import Pos, bearing, flat_distance, rounded
from game.rules.roadwar.loot import REACH, PickUp, carried_by
from game.rules.roadwar.movement.moving import Move, TakeCover, Walk
from game.rules.roadwar.shooting.sight import eye_at, nearest_enemy
from game.rules.roadwar.state import Fighter
from game.rules.roadwar.vehicles.crews.crew import driver, empty_seats
from game.rules.roadwar.vehicles.crews.leaving import Dismount, too_fast
from game.rules.roadwar.vehicles.crews.seating import MountVehicle
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.areas import by_edge, edge_length
from game.scenarios.roadwar.captives import CutFree
from game.scenarios.roadwar.leaving import Leave
from game.table.bases import BASE_WIDTH
from game.table.predicates import intersects_xy
from game.table.sight_batch import sight_batch
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS
from game.table.zones import inside

_A_WALK = 14.0  # inches: what is this far off is worth a third as much, and what is further is worth a ride
_A_SEAT, _STOWING = 0.6, 0.6  # of a fighter's worth, and of a crate's
AN_INCH_NEARER = 0.008  # to the enemy
_ON_FOOT = 1.5  # times the risk that it can see: he may be left there for a round more
_COVER = 0.02
_WORTH_A_STEP = 0.015
_ABOUT_TO_MOUNT, _ONE_MORE_MOVE = 0.2, 0.8  # of the risk at a spot, when he need not stay there
_WITHIN_REACH = BASE_WIDTH + REACH - 0.05
_MOST_TRIED = 4
_RING = np.array([(np.cos(angle), np.sin(angle), 0.0) for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False)])


def ride_worth(outlook: Outlook, fighter: Fighter, rig: Rig) -> float:
    """Of a seat on one of his side's. Nothing, while he has a better errand within a walk."""
    worth = _STOWING * outlook.crate * len(carried_by(outlook.battle, fighter.id))
    worth += outlook.theft(rig) / 2 * (not outlook.crew(rig))
    errands, goes = outlook.errands_of(fighter), bool(rig.movement and outlook.rounds_left)
    if goes:
        worth += outlook.life(fighter) * (1.0 if outlook.drift else _A_SEAT) + outlook.getaway(fighter) * LATER / 2
        worth += outlook.stall(rig) * (driver(outlook.battle, rig) is None)
    near = (each for each in errands if flat_distance(each.place, fighter.pos) < _A_WALK)
    if any(each.job in ("fetch", "hold") and each.worth > worth for each in near):
        return 0.0
    return worth + goes * max((each.worth * LATER / 2 for each in errands), default=0.0)


def on_foot(hand: Hand) -> Iterator[Candidate]:
    outlook, fighter, move = hand.outlook, hand.fighter, hand.open(Move)
    if move is None:
        return
    errands, known = outlook.errands_of(fighter), spot_map(hand.battle.table)
    here = np.array(fighter.pos)
    for errand in (each for each in errands if each.job == "fetch" and _beyond(hand, each, here[None])[0] <= REACH):
        ride = errand.unit.id if isinstance(errand.unit, Rig) else ""
        action = MountVehicle.action if ride else CutFree.action if errand.unit else PickUp.action
        yield Candidate(2 * errand.worth, hand.order(action, ride))
    yield Candidate(2 * outlook.getaway(fighter), hand.order(Leave.action))
    points = np.concatenate([[here], here + _RING * (move.allowance - 0.02), *_beside(hand, errands), known.points])
    points = points[np.linalg.norm(points - here, axis=1) <= move.allowance]
    dangers, worths = risks(hand, points), _worths(hand, points, fighter.actions - 1)
    staying = _worths(hand, points[:1], 0, rides=False)[0] - dangers[0]
    for rig in _rides(hand) if "dismount" not in fighter.done else ():
        worth = ride_worth(outlook, fighter, rig) + _closing(hand, points[:1])[0]
        yield Candidate(worth - staying - dangers[0] * _ABOUT_TO_MOUNT, hand.order(MountVehicle.action, rig.id))
    if fighter.actions > 1 and outlook.caution:
        mounts = [_from_rig(hand, rig, points) <= 0 for rig in _rides(hand) if not too_fast(hand.battle, rig)]
        dangers[1:] *= np.where(np.any([np.zeros(len(points)), *mounts], axis=0), _ABOUT_TO_MOUNT, _ONE_MORE_MOVE)[1:]
    gains = (worths - dangers - (_worths(hand, points[:1], 0)[0] - dangers[0]) - _WORTH_A_STEP).round(6)
    gains[0] = 0.0
    yield Candidate(gains.max(), partial(_walk, hand, move, points, gains))
    yield from _lying_low(hand)


def getting_off(hand: Hand, *, stranded: bool = False) -> Iterator[Candidate]:
    """For what he can take at once; or, if his rig will get no nearer, for whatever there is to do."""
    outlook, fighter, rig = hand.outlook, hand.fighter, hand.rig
    if fighter.actions < 2 or (outlook.drift and rig.movement) or (dismount := hand.open(Dismount)) is None:
        return
    far = (_A_WALK if rig.movement else np.inf) if stranded else 2 * fighter.movement + rig.build.hull.length
    errands = [e for e in outlook.errands_of(fighter) if e.job == "fetch" or (stranded and e.job == "hold")]
    errands = [each for each in errands if rig.step_to(each.place) <= far and not _is_manned(hand, each)]
    if not errands and ((rig.movement and rig.side == fighter.side) or not stranded):
        return
    ring = [(x, y, rig.pos[2]) for x, y in rig.shape.around(rig.pose, fighter.movement, 2.5)]
    points = np.concatenate([ring, *_beside(hand, errands)])
    steps = from_hull(np.array(rig.pose), rig, *points[:, :2].T) - BASE_RADIUS
    within = (steps > 0.1) & (steps < fighter.movement - 0.01)
    points, steps = points[within], steps[within]
    if stranded:
        worths = _worths(hand, points, 1) - _closing(hand, np.array([fighter.pos]))
    else:
        worths = np.max([each.worth * (_beyond(hand, each, points) <= 0) for each in errands], axis=0)
    if (cost := desertion(outlook, fighter)) < worths.max():
        spoils = np.minimum(worths, 2 * outlook.crate)  # which he would drop again
        gains = (worths - cost - risks(hand, points, spoils) - steps * SPARE / 10).round(6)
        ranked = np.argsort(-gains, kind="stable")[: min(3 * _MOST_TRIED, int((gains > 0).sum()))]
        yield from (Candidate(gains[row], _going(hand, dismount, points[row].tolist())) for row in ranked)


def peril(hand: Hand) -> float:
    """Of staying where he is, on foot."""
    return float(risks(hand, np.array([hand.fighter.pos]))[0])


def _is_manned(hand: Hand, errand: Errand) -> bool:
    return errand.area is not None and any(errand.area.holds(each.pos) for each in hand.outlook.crew(hand.rig))


def _rides(hand: Hand) -> list[Rig]:
    own = (rig for rig in hand.outlook.rigs if rig.side == hand.fighter.side and rig.id != hand.fighter.aboard)
    return [rig for rig in own if empty_seats(hand.battle, rig)]


def _beside(hand: Hand, errands: list[Errand]) -> Iterator[Floats]:
    """Where each could be done from."""
    for errand in errands:
        if errand.area:
            yield np.array(ground_in(hand.battle.table, errand.area))
        elif errand.job == "fetch" and not isinstance(errand.unit, Rig):
            yield errand.place + np.concatenate([_RING * (_WITHIN_REACH - 0.05), _RING[::3] * BASE_WIDTH * 1.05])


def _from_rig(hand: Hand, rig: Rig, points: Floats) -> Floats:
    """How far beyond a step onto it."""
    return from_hull(np.array(rig.pose), rig, points[:, 0], points[:, 1]) - hand.fighter.movement - BASE_RADIUS + 0.05


def _beyond(hand: Hand, errand: Errand, points: Floats) -> Floats:
    """How far each point is from where it could be done, as the crow flies."""
    if isinstance(errand.unit, Rig) and errand.job == "fetch":
        return _from_rig(hand, errand.unit, points)
    apart: Floats = np.linalg.norm(points - errand.place, axis=1)
    if errand.area:
        return np.where(intersects_xy(inside(errand.area.zone), points[:, 0], points[:, 1]), 0.0, apart)
    return apart - (_WITHIN_REACH if errand.job == "fetch" else hand.outlook.close_range)


def _on_foot_to(hand: Hand, places: list[Pos], points: Floats) -> Floats:
    known = spot_map(hand.battle.table)
    spots = known.nearest_to(points)
    straight = np.min([np.linalg.norm(points - place, axis=1) for place in places], axis=0)
    round_about = known.distances(places)[spots] - np.linalg.norm(known.points[spots] - points, axis=1) - BASE_WIDTH
    found: Floats = straight if hand.outlook.drift else np.maximum(straight, round_about)
    return found


def _worths(hand: Hand, points: Floats, actions: int, *, rides: bool = True) -> Floats:
    """Of the best thing that he could go on to from each point, with so many actions left."""
    outlook, fighter, table = hand.outlook, hand.fighter, hand.battle.table
    found, stride = np.zeros(len(points)), actions * fighter.movement
    wanted = [Errand("fetch", ride_worth(outlook, fighter, r), r.pos, unit=r) for r in _rides(hand) if rides]
    for errand in (each for each in (*outlook.errands_of(fighter), *wanted) if each.worth):
        beyond = _beyond(hand, errand, points)
        detour = _on_foot_to(hand, [errand.place], points) - np.linalg.norm(points - errand.place, axis=1)
        left = np.where(beyond > 0, beyond + np.minimum(detour, 4 * _A_WALK), 0.0)
        too_late = not actions or (isinstance(errand.unit, Rig) and bool(too_fast(hand.battle, errand.unit)))
        now = (left <= 0) & (errand.job != "fetch" or not too_late)
        # Of the places from which his other action would get him there, the nearest is still the best.
        later = LATER * bool(outlook.rounds_left or actions) * np.exp(-np.maximum(left / 8, left - stride) / _A_WALK)
        found = np.maximum(found, errand.worth * np.where(now, 1.0, later))
    if aim := outlook.way_out(fighter):
        along = ((edge, far) for edge in aim.edges for far in range(2, int(edge_length(table, edge)), 4))
        ways = [by_edge(table, edge, far, BASE_WIDTH) for edge, far in along]
        found = np.maximum(found, outlook.getaway(fighter) * np.exp(-_on_foot_to(hand, ways, points) / (2 * _A_WALK)))
    if outlook.drift:
        found += outlook.life(fighter) * np.tanh((points[:, 0] + stride - BASE_RADIUS - outlook.drift.pace) / 2) / 2
    return found + _closing(hand, points)


def _closing(hand: Hand, points: Floats) -> Floats:
    """From cover to cover toward the enemy, unless he has something to keep safe."""
    outlook, fighter, known = hand.outlook, hand.fighter, spot_map(hand.battle.table)
    enemies = outlook.enemies or hand.battle.enemies(fighter)
    if not enemies:
        return np.zeros(len(points))
    nearest = min((each.pos for each in enemies), key=lambda pos: flat_distance(pos, fighter.pos))
    cover: Floats = _COVER * known.beside_cover[known.nearest_to(points)]
    if carried_by(hand.battle, fighter.id) or outlook.is_marked(fighter) or outlook.way_out(fighter):
        return cover
    inches = np.minimum(_on_foot_to(hand, [nearest], points), np.linalg.norm(points - nearest, axis=1) + 4 * _A_WALK)
    near = outlook.close_range if outlook.batteries(fighter) and outlook.enemies else BASE_WIDTH
    cover -= AN_INCH_NEARER * outlook.keenness * np.maximum(0.0, inches - near)
    return cover


def risks(hand: Hand, points: Floats, spoils: Floats | float = 0.0) -> Floats:
    outlook, fighter = hand.outlook, hand.fighter
    if not outlook.caution:
        return np.zeros(len(points))
    stake = outlook.life(fighter) + spoils / 2 if fighter.aboard else outlook.of_fighter(fighter)
    return Threats(outlook, points).to_a_walker(fighter) * stake * outlook.caution * _ON_FOOT


def _going(hand: Hand, option: Option, *path: Sequence[float]) -> Order:
    """To end facing any of the fallen who is within reach."""
    stops = tuple(rounded(*each) for each in path)
    fallen = (each for each in hand.battle.enemies(hand.fighter) if each.casualty)
    near = (each for each in fallen if flat_distance(each.pos, stops[-1]) <= _WITHIN_REACH)
    return option.order(path=stops, facing=next((round(bearing(stops[-1], each.pos), 1) for each in near), None))


def _walk(hand: Hand, move: Walk, points: Floats, gains: Floats) -> Order | None:
    """Straight to the best if he can, since to find a way round is dear."""
    ranked = np.argsort(-gains, kind="stable")[: int((gains > 0).sum())]
    straight = (_going(hand, move, spot) for spot in points[ranked[:_MOST_TRIED]].tolist())
    if order := move.first_legal(straight):
        return order
    within = ranked[move.reach().costs(points[ranked]) <= move.allowance] if len(ranked) else ranked
    paths = (move.reach().path_to(rounded(*spot)) for spot in points[within[:_MOST_TRIED]].tolist())
    return move.first_legal(_going(hand, move, *path) for path in paths if path)


def _lying_low(hand: Hand) -> Iterator[Candidate]:
    """Nobody who is Prone in cover can be shot, so whoever has a crate to keep ends his activation that way."""
    fighter, points = hand.fighter, spot_map(hand.battle.table).points
    enemy = nearest_enemy(hand.battle, fighter)
    if fighter.actions == 1 and enemy and carried_by(hand.battle, fighter.id) and (dive := hand.open(TakeCover)):
        near = points[np.linalg.norm(points - fighter.pos, axis=1) <= dive.allowance]
        hidden = sight_batch(hand.battle.terrain).at(near).hidden_points(eye_at(enemy.pos).eye)
        gains = (hidden > 0) - np.linalg.norm(near - fighter.pos, axis=1) * SPARE
        under_fire = flat_distance(enemy.pos, fighter.pos) < 2 * _A_WALK
        yield Candidate(_COVER * under_fire, partial(_walk, hand, dive, near, gains))
