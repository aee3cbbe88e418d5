"""Who goes by boat, and who holds the bridge. It follows from the roster, so nothing need be remembered."""

from collections.abc import Sequence

import shapely

from game.bots.rookie.goals import toward_the_enemy
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos, between, flat_distance
from game.rules.classic.deployment import Deploy
from game.rules.classic.shooting.targeting import attacks, longest_range
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.state import WITHIN_REACH, Boat
from game.rules.classic.vehicles.boats.water import water
from game.scenarios.features.swing_bridge.placing import GuardTheBridge
from game.scenarios.features.swing_bridge.site import home_bank, on_far_bank, span
from game.scenarios.features.swing_bridge.state import TollBridgeState
from game.table.zones import starting_spots

ROWERS = 2
_LAST_TURN_TO_SET_OUT = 6
_WORTH_REDEPLOYING = 2.0  # inches nearer to the boat
_WORTH_A_PASSENGER = 10  # fighters in the gang
_TOO_FEW_TO_SPLIT = 4
_SENTRIES = 3
_SENTRIES_STAY_UNTIL = 14  # after this turn, everyone goes for the enemy
_BEHIND_THE_MIDDLE = 0.07  # of the way back to where he stands


def _rank_and_file(battle: ClassicBattle, side: str) -> list[Fighter]:
    """Those with the shortest guns first: they have least to do on their own bank."""
    riders = {bike.owner for bike in battle.bikes.values()}
    gang = [f for f in battle.gang(side) if f.role not in ("leader", "heavy") and f.id not in riders]
    on_foot = [fighter for fighter in gang if fighter.aboard not in battle.bikes]
    return sorted(on_foot, key=lambda f: max((longest_range(f, attack) for attack in attacks(f)), default=0.0))


def boat_party(battle: ClassicBattle, side: str) -> list[Fighter]:
    size = len(battle.gang(side))
    return _rank_and_file(battle, side)[: 0 if size <= _TOO_FEW_TO_SPLIT else ROWERS + (size >= _WORTH_A_PASSENGER)]


def _sentries(battle: ClassicBattle, side: str) -> list[Fighter]:
    rest = _rank_and_file(battle, side)[len(boat_party(battle, side)) :]
    return [fighter for fighter in rest if not fighter.casualty][:_SENTRIES]


def own_boat(battle: ClassicBattle, side: str) -> Boat:
    return next(boat for boat in battle.boats.values() if boat.side == side)


def boarders(battle: ClassicBattle, side: str) -> list[Fighter]:
    """Those still to get in, if the crossing is still on."""
    boat = own_boat(battle, side)
    if battle.turn > _LAST_TURN_TO_SET_OUT or not boat.on_table or battle.crew_side(boat) not in ("", side):
        return []
    ashore = [f for f in boat_party(battle, side) if f.on_table and f.steady and not f.aboard]
    waiting = [fighter for fighter in ashore if not on_far_bank(battle, fighter)]
    quay = water(battle.table).banks[home_bank(battle, side)]
    in_reach = quay.distance(shapely.Polygon(boat.outline)) <= WITHIN_REACH
    return waiting if in_reach and len(waiting) + sum(f.steady for f in battle.crew(boat)) >= ROWERS else []


def goal(battle: ClassicBattle, fighter: Fighter) -> Sequence[Pos]:
    if fighter in boarders(battle, fighter.side):
        return [own_boat(battle, fighter.side).pos]
    guarding = battle.turn <= _SENTRIES_STAY_UNTIL and not TollBridgeState.of(battle).fighting_out
    if guarding and not on_far_bank(battle, fighter) and fighter in _sentries(battle, fighter.side):
        return [_post(battle, fighter)]
    return toward_the_enemy(battle, fighter)


def _post(battle: ClassicBattle, fighter: Fighter) -> Pos:
    """On his own side of the bridge's middle."""
    centre = span(battle.table).centre
    return between(centre, (fighter.pos[0], fighter.pos[1], centre[2]), _BEHIND_THE_MIDDLE)


def deploy(battle: ClassicBattle, question: Question) -> Order | None:
    return _post_a_guard(battle, question) or _muster_by_the_boat(battle, question)


def _muster_by_the_boat(battle: ClassicBattle, question: Question) -> Order | None:
    boat, zone = own_boat(battle, question.side), battle.table.zones[dict(battle.zones)[question.side]]
    level = (spot for spot in starting_spots(battle.table, zone) if not spot[2])
    spots = sorted(level, key=lambda spot: flat_distance(spot, boat.pos))
    for fighter in boarders(battle, question.side):
        now = flat_distance(fighter.pos, boat.pos) + fighter.pos[2] - _WORTH_REDEPLOYING
        better = (Order(Deploy.action, fighter.id, path=(s,)) for s in spots if flat_distance(s, boat.pos) < now)
        if order := question.first_legal(better):
            return order
    return None


def _post_a_guard(battle: ClassicBattle, question: Question) -> Order | None:
    for fighter in _sentries(battle, question.side)[-1:]:
        guard = question.option(GuardTheBridge.action, fighter.id)
        if isinstance(guard, GuardTheBridge) and fighter.pos[2] != span(battle.table).centre[2]:
            return guard.plan(_post(battle, fighter))
    return None
