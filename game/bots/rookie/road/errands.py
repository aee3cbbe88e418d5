"""What a fighter does about the objectives: getting off for them, and walking to them."""

import numpy as np

from game.bots.rookie.road.aims import Aim, way_out
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.missions import Mission, ground_in, mission_of
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.roadwar.loot import REACH
from game.rules.roadwar.movement.moving import Move, Walk
from game.rules.roadwar.vehicles.crews.crew import aboard, driver
from game.rules.roadwar.vehicles.crews.leaving import Dismount
from game.rules.roadwar.vehicles.crews.theft import is_last_thief
from game.scenarios.plot.areas import by_edge, far_along
from game.table.bases import BASE_WIDTH

WALKING_DISTANCE = 14.0
GUARD_RANGE = 6.0
_MOST_TRIED = 4
_A_STEP = 0.5


def step(walk: Walk, spot: Pos) -> Order | None:
    order = walk.plan([spot])
    goes = order.path and flat_distance(order.path[-1], walk.fighter.pos) > _A_STEP
    return order if goes and not walk.refusal(order) else None


def walk_to(hand: Hand, places: list[Pos]) -> Order | None:
    """Onto one of them if he can, or else toward the nearest."""
    if (move := hand.one(Move)) is None:
        return None
    here = hand.fighter.pos
    for place in [each for each in places if flat_distance(each, here) <= move.allowance][: 3 * _MOST_TRIED]:
        if (path := move.reach().path_to(place)) and (order := hand.legal(move.order(path=path))):
            return order
    known, goal = spot_map(hand.battle.table), min(places, key=lambda place: flat_distance(place, here))
    (near,) = (np.linalg.norm(known.points - here, axis=1) <= move.allowance).nonzero()
    to_go = known.distances([goal])
    near = near[to_go[near] < to_go[known.nearest(here)]]
    near = near[move.reach().costs(known.points[near]) <= move.allowance] if len(near) else near
    for index in near[np.argsort(to_go[near], kind="stable")[:_MOST_TRIED]]:
        if order := hand.legal(move.order(path=move.reach().path_to(known.spots[index]) or ())):
            return order
    return step(move, goal)


def run_for_the_edge(hand: Hand, aim: Aim) -> Order | None:
    table, here = hand.battle.table, hand.fighter.pos
    places = [by_edge(table, edge, far_along(edge, here), BASE_WIDTH) for edge in aim.edges]
    return hand.order("leave") or walk_to(hand, places)


def is_there(hand: Hand, mission: Mission) -> bool:
    if mission.job == "hold":
        return mission.is_manned_by(hand.fighter)
    return mission.job == "guard" and flat_distance(hand.fighter.pos, mission.place) <= GUARD_RANGE


def go_on(hand: Hand, mission: Mission) -> Order | None:
    """On foot."""
    battle, here = hand.battle, hand.fighter.pos
    if is_there(hand, mission):
        return None
    if mission.area:
        return walk_to(hand, ground_in(battle.table, mission.area))
    if rig := battle.rigs.get(mission.unit):
        return walk_to(hand, [(*rig.shape.nearest(rig.pose, here[:2], REACH), rig.pos[2])])
    way = bearing(mission.place, here)
    return walk_to(hand, [ahead(mission.place, way + turn, BASE_WIDTH + REACH / 2) for turn in (0, 60, -60, 180)])


def get_off_for_it(hand: Hand, *, stuck: bool = False) -> Order | None:
    """For what no rig can do. Its driver goes only if nobody else can, and it is `stuck`: it will get no nearer."""
    battle, fighter, rig = hand.battle, hand.fighter, hand.rig
    if fighter.actions < 2 or not fighter.seat or (dismount := hand.one(Dismount)) is None:
        return None
    if (runs := way_out(battle, fighter)) and not rig.movement:
        return _land_toward(hand, dismount, by_edge(battle.table, runs.edges[0], far_along(runs.edges[0], rig.pos), 0))
    mission = None if way_out(battle, rig) else mission_of(battle, rig)
    if mission is None or mission.job not in ("hold", "fetch") or is_there(hand, mission):
        return None
    able = [each for each in aboard(battle, rig) if each.side == fighter.side and not each.casualty]
    if (hand.drives and (len(able) > 1 or not stuck)) or (
        is_last_thief(battle, fighter) and not mission.aim.objective.wins
    ):
        return None
    apart = rig.step_to(mission.place)
    on_the_job = sum(
        flat_distance(each.pos, mission.place) < apart + fighter.movement
        for each in battle.on_foot()
        if each.side == fighter.side and not each.casualty
    )
    if on_the_job >= (1 if mission.job == "fetch" else 2) or any(map(mission.is_manned_by, able)):
        return None
    halted = stuck or not rig.movement or driver(battle, rig) is None or (rig.moved < 3 and battle.turn > 1)
    near = apart <= (WALKING_DISTANCE if halted else fighter.movement + BASE_WIDTH + REACH)
    return _land_toward(hand, dismount, mission.place) if near or (stuck and hand.drives) else None


def _land_toward(hand: Hand, dismount: Dismount, place: Pos) -> Order | None:
    way = bearing(place, hand.rig.pos)
    wanted = [ahead(place, way + turn, BASE_WIDTH + REACH / 2) for turn in (0, 60, -60)]
    wanted += [ahead(hand.rig.pos, way + turn, hand.rig.build.hull.length) for turn in (135, 225, 90, 270)]
    return hand.question.first_legal(dismount.plan((x, y, hand.rig.pos[2])) for x, y, _ in wanted)
